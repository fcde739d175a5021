"""The classic game's JSON data, as programs and the page receive it. `docs/formats.md` explains the fields."""

from typing import Literal

from typing_extensions import TypedDict

from fourcures.core.messages import MessageData
from fourcures.core.moves import MoveData
from fourcures.core.routes import RouteData

Step = Literal["actions", "intensify", "epidemic", "infect"]


class PlayerFields(TypedDict):
    role: str
    city: str
    hand: list[str]
    stored: str | None


class Player(PlayerFields):
    seat: str
    hand_size: int


class PublicFields(TypedDict):
    """What lies face up on the table. A position and a view both have these."""

    turn: str
    step: Step
    actions_left: int
    infections_left: int
    epidemics_pending: int
    deployed: bool
    quiet_night: bool
    forecasting: str | None
    cubes: dict[str, dict[str, int]]
    stations: list[str]
    cured: list[str]
    outbreaks: int
    rate_step: int
    player_discard: list[str]
    infection_discard: list[str]
    player_removed: list[str]
    infection_removed: list[str]


class Pile(TypedDict):
    cards: int
    epidemics: int


class View(PublicFields):
    hands: Literal["open", "hidden"]
    players: list[Player]
    discarding: list[str]
    forecast: list[str] | None
    supply: dict[str, int]
    eradicated: list[str]
    rate: int
    player_piles: list[Pile]
    infection_layers: list[list[str]]
    result: str | None


class Guide(TypedDict):
    routes: dict[str, dict[str, list[RouteData]]]
    asks: list[MoveData]
    next: list[str]
    """The cities whose cards this turn's infection step is sure to turn."""
    in_reach: list[str]
    """Those that were put back on top of the deck, and that it can turn."""
    at_risk: list[str]
    """The cities whose cards it can turn, and which would then break out."""
    cards_for_a_cure: dict[str, int]
    refusals: dict[str, MessageData]


class Summary(TypedDict):
    roles: list[str]
    cured: list[str]
    outbreaks: int
    cards: int


class CardOdds(TypedDict):
    epidemic: float
    infection: dict[str, float]
    drawn: dict[str, float]


class Odds(CardOdds):
    outbreak: dict[str, float]
