"""A campaign: games in a row that change each other. It hands out the next game's record, and takes the game back."""

import base64
import binascii
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field

from fourcures.core import records, registry, schema
from fourcures.core.chance import fresh_seed
from fourcures.core.errors import BadRecord
from fourcures.core.game import Game, load
from fourcures.core.messages import Message, quoted
from fourcures.core.protocol import GameData, Json

FORMAT = 2


class Campaign(Protocol):
    """One instant of a campaign. It never changes."""

    @property
    def game(self) -> str:
        """The id of its game."""

    def data(self) -> Json:
        """The whole state, sealed things included, as `CampaignKind.read` takes it."""

    def view(self) -> GameData:
        """What the group may know. Its `step` is `ended` at last, and `sealed` says if something waits to be opened."""

    def summary(self) -> GameData:
        """A few facts for a list, with its `name`."""

    def months(self) -> list[Json]:
        """For each, how many `objectives` its games began with open, and how many were `objectives_completed`."""

    def after(self, move: Json) -> "Campaign":
        """Takes a step between games, or raises a `Refusal`."""

    def evening(self) -> "Evening | None":
        """The game that is being played, if one is."""

    def with_game(self, game: Game, day: str = "") -> "Campaign":
        """Takes the evening's game back: to go on from if it is over, and otherwise to keep as it stands."""


@dataclass(frozen=True)
class Evening:
    record: Json
    names: list[str]
    """Of whoever plays in each seat."""
    characters: list[int]
    """In each seat, by the numbers that they keep for the whole campaign."""
    shown_options: Json
    """Without what is sealed."""


@dataclass(frozen=True)
class CampaignKind:
    new: Callable[[int, Json], Campaign]
    """Takes a seed, and options."""
    read: Callable[[Any], Campaign]
    """Raises `BadRecord`."""
    shareable: Callable[[Game], Json]
    """A finished game's record without anything that is still sealed. It replays by itself."""
    view_type: type
    summary_type: type


CAMPAIGNS: dict[str, CampaignKind] = {}
"""By the id of their game. `fourcures.games` fills it."""


class _File(schema.Form):
    format: Annotated[schema.Number, Field(ge=1)]
    holds: Literal["campaign"]
    game: str
    name: str = ""
    sealed: str


def kind_of(game: object) -> CampaignKind:
    with schema.at("game"):
        kind = registry.find(game)
    if kind.id not in CAMPAIGNS:
        raise BadRecord(Message("no-campaign", game=kind.id))
    return CAMPAIGNS[kind.id]


def new_campaign(game: str, seed: int | None = None, **options: Any) -> Campaign:
    """Without a seed, a fresh one is drawn."""
    return campaign_from(game, seed, options)


def campaign_from(game: str, seed: int | None, options: Json) -> Campaign:
    return kind_of(game).new(fresh_seed() if seed is None else seed, options)


def campaign_file(campaign: Campaign) -> str:
    """Packed, so that a glance at it spoils nothing, and so that its checksum shows any damage."""
    sealed = base64.b64encode(zlib.compress(json.dumps(campaign.data()).encode())).decode()
    outside = {"format": FORMAT, "holds": "campaign", "game": campaign.game, "name": campaign.summary()["name"]}
    return json.dumps(outside | {"sealed": sealed}, indent=2) + "\n"


def load_campaign(source: records.Source) -> Campaign:
    """Opens what `campaign_file` wrote: its bytes, or its path. Raises `BadRecord`."""
    data = records.parse(records.content_of(source))
    if not isinstance(data, dict) or "sealed" not in map(str.lower, data):
        raise BadRecord(Message("not-a-campaign"))
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise BadRecord(Message("format-too-new", version=quoted(version), known=FORMAT))
    file, unpacking = schema.read(_File, data), zlib.decompressobj()
    try:
        content = unpacking.decompress(base64.b64decode(file.sealed), records.SIZE_LIMIT + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise BadRecord(Message("campaign-damaged")) from None
    if not unpacking.eof and len(content) <= records.SIZE_LIMIT:
        raise BadRecord(Message("campaign-damaged"))
    campaign = kind_of(file.game).read(records.parse(content))
    if evening := campaign.evening():
        with schema.at("campaign"):
            return campaign.with_game(load(evening.record))
    return campaign
