"""Season 0's JSON data, as programs and the page receive it. `docs/season0-formats.md` explains the fields."""

from typing import Literal

from typing_extensions import TypedDict

from fourcures.core.messages import MessageData
from fourcures.core.routes import RouteData

Text = dict[str, str]
"""Words from a data file, by language."""

ByCity = dict[str, int]


class Asset(TypedDict):
    kind: str
    city: str | None


class Liability(TypedDict):
    kind: str
    where: str | None


class Alias(TypedDict):
    occupation: str
    side: str
    name: str
    portrait: list[int] | None
    specialised: bool
    assets: list[Asset]
    liabilities: list[Liability]
    cover: list[str]
    scratched: int
    burned: bool


class PlayerFields(TypedDict):
    alias: str | None
    city: str
    hand: list[str]
    symptoms: int
    action_tokens: int
    room: int | None


class Player(PlayerFields):
    seat: str
    passport: list[Alias]
    powers: list[str]


class ObjectiveFields(TypedDict):
    status: Literal["open", "completed", "failed"]
    title: Text | None
    debrief: Text | None
    places: list[str]


class OneCity(ObjectiveFields):
    kind: Literal["known-city", "two-teams"]
    city: str


class TwoCities(ObjectiveFields):
    kind: Literal["two-cities"]
    cities: list[str]


class UnknownCity(ObjectiveFields):
    kind: Literal["unknown-city"]
    region: str
    target: str | None
    identified: bool
    chance: float


class Trial(ObjectiveFields):
    kind: Literal["trial"]
    cities: list[str]
    intensity: int
    covered: list[str]


class Pursuit(ObjectiveFields):
    kind: Literal["pursuit"]
    city: str
    spread: list[str]
    escapes: bool


class Room(TypedDict):
    column: int
    row: int
    name: Text | None
    text: Text | None
    area: str | None


class Passage(TypedDict):
    rooms: list[int]
    tokens: int
    security: list[str]
    revealed: bool
    hatchway: bool
    tunnel: bool


class Infiltration(ObjectiveFields):
    kind: Literal["infiltration"]
    city: str
    rooms: list[Room]
    passages: list[Passage]
    goal: int
    cards_needed: int
    showing: str
    discovered: list[str]


Objective = OneCity | TwoCities | UnknownCity | Trial | Pursuit | Infiltration


class Pending(TypedDict):
    task: str
    seat: str
    about: str | None


class PublicFields(TypedDict):
    """What holds nothing face down. A position and a view both have these."""

    parts: list[str]
    events: list[str]
    turn: str
    step: Literal["surveillance", "actions", "draw", "intensify", "escalation", "threat"]
    actions_left: int
    threats_left: int
    escalations: int
    escalations_pending: int
    pending: list[Pending]
    used: list[str]
    lasting: list[str]
    came_from: str | None
    agents: ByCity
    incidents: ByCity
    cubes: ByCity
    outbreaks: ByCity
    surveillance: ByCity
    exposed: ByCity
    teams: dict[str, str]
    restrictions: list[str]
    checkpoints: list[list[str]]
    safehouses: list[str]
    contaminated: list[str]
    control_centres: list[str]
    bugs: list[str]
    pursuit: list[str]
    satellites: list[str]
    player_discard: list[str]
    threat_discard: list[str]
    game_end: list[str]
    result: str | None


class Mission(TypedDict):
    title: Text
    briefing: Text | None


class Supply(TypedDict):
    agents: int
    tokens: int


class Pile(TypedDict):
    cards: int
    escalations: int
    satellites: int


class View(PublicFields):
    mission: Mission
    players: list[Player]
    objectives: list[Objective]
    discarding: list[str]
    watched: ByCity
    threat_level: int
    supply: Supply
    player_piles: list[Pile]
    threat_layers: list[list[str]]
    grade: str | None
    links: list[list[str]] | None
    keypad: ByCity


class Route(RouteData):
    at_once: int
    symptoms: int


class Guide(TypedDict, total=False):
    """Empty for a spectator."""

    usage: dict[str, list[str]]
    actions: list[str]
    refusals: dict[str, MessageData]
    routes: dict[str, dict[str, list[Route]]]
    cover_at_stake: int
    stickers: dict[str, str | None]
    rooms: dict[str, MessageData]
    completing: str | None
    cards_for_a_team: dict[str, int]
    next: list[str]
    in_reach: list[str]
    at_risk: list[str]


class Odds(TypedDict):
    """Of the rest of this turn. `docs/programming.md` explains the fields."""

    escalation: float
    incident: float
    threat: dict[str, float]
    drawn: dict[str, float]
    infection: dict[str, float]


class Summary(TypedDict):
    title: Text
    roles: list[str]
    objectives: list[str]
    cards: int
