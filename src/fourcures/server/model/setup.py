"""A table's seats and settings. Tokens appear here only as their digests."""

from typing import Literal

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

from fourcures.bots.registry import EXPERT, Strength
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.server.model.dealing import ByTheTable, Dealing, FromCardboard
from fourcures.server.model.errors import forbidden
from fourcures.server.model.modes import AnyMode, Feature

Pace = TypeAliasType("Pace", Literal["always", "key", "epidemic", "never"])
"""When a seat wants the table to wait for its events."""


class PushKeys(BaseModel):
    model_config = ConfigDict(frozen=True)

    p256dh: str
    auth: str


class Subscription(BaseModel):
    """A browser's, to Web Push."""

    model_config = ConfigDict(frozen=True)

    endpoint: str
    keys: PushKeys
    language: str
    site: str | None = None
    """The server's public address, if the browser came by it."""


class Seat(BaseModel):
    model_config = ConfigDict(frozen=True)

    holder: str | None = None
    name: str = ""
    pace: Pace = "key"
    bot: bool = False
    strength: Strength = EXPERT
    """The bot's, if it has the seat."""
    kept_for: "Seat | None" = None
    """The seat as it was before it went to the bot. Its holder can take it back."""
    site: str | None = None
    """The public address at which its holder's browser keeps the token."""
    password: str | None = None
    """Hashed with the owner's key."""
    subscriptions: tuple[Subscription, ...] = ()

    @property
    def open(self) -> bool:
        """To anyone who was invited."""
        return not self.holder and not self.bot


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True)

    host: str
    seats: dict[str, Seat]
    options: Json
    consent: bool
    over_days: bool = False
    """Whether the players take their turns when they can, and not in one sitting."""
    rematch: str | None = None
    follows: str | None = None
    """The table whose rematch this is, or a campaign's game before it. Its tokens work here."""
    campaign: str | None = None
    from_record: bool = False
    """Whether the table began with moves already played."""
    box: bool = False
    """Whether the table follows a cardboard game. `dealing` has all that this changes."""
    mode: AnyMode | None = None

    def allows(self, feature: Feature) -> bool:
        return not (self.mode and feature in self.mode.forbids)

    def require(self, feature: Feature) -> None:
        if self.mode and not self.allows(feature):
            raise forbidden(Message("mode-forbids", mode=self.mode.kind, feature=feature))

    @property
    def dealing(self) -> Dealing:
        return FromCardboard() if self.box else ByTheTable()
