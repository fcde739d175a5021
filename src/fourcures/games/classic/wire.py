"""The classic game's JSON data, as programs and the page receive it. `docs/formats.md` explains the fields."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fourcures.core.messages import MessageData
from fourcures.core.moves import MoveData
from fourcures.core.routes import RouteData

Step = Literal["actions", "intensify", "epidemic", "infect", "draw", "cdc"]
ChoiceKind = Literal[
    "resource-planning",
    "infection-rumor",
    "remote-treatment",
    "rapid-vaccine-deployment",
    "mobile-hospital",
    "drawn-cards",
]


class PlayerFields(TypedDict):
    role: str
    city: str
    hand: list[str]
    stored: str | None


class Player(PlayerFields):
    seat: str
    hand_size: int


class LastingEvent(TypedDict):
    event: str
    until: str | None
    stored: bool


class PendingChoice(TypedDict):
    kind: ChoiceKind
    seat: str
    cubes_left: int
    cities: list[str]


class Cdc(TypedDict):
    hand: list[str]
    acting: bool


class ExpansionFields(TypedDict, total=False):
    """A game with boxes or challenges, or a solo game, has all of these. Any other has none."""

    strain: str | None
    in_force: list[str]
    quarantines: dict[str, int]
    samples: dict[str, int]
    cubes_lost: int
    lasting: list[LastingEvent]
    choice: PendingChoice | None
    known_cards: int
    unresolved: list[str]
    resolved: list[str]
    powers_used: list[str]
    special_orders: list[str]
    mobile_hospital: bool
    treated: list[str]
    just_cured: str | None
    epidemic_city: str | None
    responded: bool
    infections_turned: int
    extra_infection: bool
    second_infections: bool
    patient_zero: str | None
    patient_due: bool
    retired: list[str]
    cdc: Cdc | None


class PublicFields(ExpansionFields):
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
    emergencies: NotRequired[int]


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
    events: NotRequired[int]
    """How many the game has, where nobody knows which."""
    next_cards: NotRequired[list[str]]
    """The top player cards, as Resource Planning showed them."""
    hand_limits: NotRequired[dict[str, int]]
    cards_per_draw: NotRequired[int]


class Route(RouteData):
    passenger: NotRequired[str]
    """Who flies along with the Pilot."""


class CardGroup(TypedDict):
    """Cards that count towards a cure. A card counts in the first group that it fits."""

    of: str
    """A colour; `purple` for cities that hold a purple cube; or `any`."""
    most: NotRequired[int]
    pairs: NotRequired[bool]
    """Whether two count as one."""


class Recipe(TypedDict):
    """One way to pay for a cure."""

    needed: int
    groups: list[CardGroup]


class Modifiers(TypedDict):
    """What the expansions' roles and cards have made of the rules. Hands include the CDC's."""

    recipes: dict[str, dict[str, list[Recipe]]]
    """By hand and disease, where that takes other than `cards_for_a_cure` cards of its colour."""
    actions_to_treat: dict[str, int]
    markers_left: int | None
    pinning: list[str]
    """The cities that no pawn can leave just now."""


class Guide(TypedDict):
    routes: dict[str, dict[str, list[Route]]]
    asks: list[MoveData]
    next: list[str]
    """The cities whose cards this turn's infection step is sure to turn."""
    in_reach: list[str]
    """Those that were put back on top of the deck, and that it can turn."""
    at_risk: list[str]
    """The cities whose cards it can turn, and which would then break out."""
    cards_for_a_cure: dict[str, int]
    refusals: dict[str, MessageData]
    modifiers: NotRequired[Modifiers]


class Summary(TypedDict):
    roles: list[str]
    cured: list[str]
    outbreaks: int
    cards: int


class CardOdds(TypedDict):
    epidemic: float
    infection: dict[str, float]
    drawn: dict[str, float]
    estimated: NotRequired[float]
    """The chance of those ways for the turn to go that were too many to follow, and were sampled. Absent if none."""


class Odds(CardOdds):
    outbreak: dict[str, float]
