"""The campaign's JSON data, as programs and the page receive it."""

from typing import NotRequired

from typing_extensions import TypedDict

from fourcures.games.season0.wire import Alias, ByCity, Text


class Changes(TypedDict, total=False):
    """What opening something did. `story.Changes` explains the fields."""

    parts: list[str]
    events: list[str]
    sides: list[str]
    specialisations: bool
    upgrades: list[str]
    restrict: list[str]
    lift: list[str]
    control_centres: list[str]
    watch: list[str]
    expose: ByCity
    intensify: int
    teams: dict[str, str]
    action_tokens: int
    extra_cards: int
    budget: int


class Opened(TypedDict):
    id: str
    kind: str
    title: Text
    text: Text
    does: Changes


class PlayedObjective(TypedDict):
    title: Text
    status: str
    debrief: str


class PlayedGame(TypedDict):
    month: int
    day: str
    funding: int
    cast: list[int]
    objectives: list[PlayedObjective]
    grade: str


class ObjectiveCard(TypedDict):
    """The face of the card, before its game is set up."""

    kind: str
    status: str
    title: Text | None
    city: NotRequired[str]
    cities: NotRequired[list[str]]
    region: NotRequired[str]
    goal: NotRequired[int]
    cards_needed: NotRequired[int]
    showing: NotRequired[str]


class PassportPage(TypedDict):
    character: int
    side: str


class Offer(TypedDict):
    upgrade: str
    cost: int
    left: int
    cities: list[str] | None
    pages: list[PassportPage] | None


class Aftermath(TypedDict):
    incidents: list[str]
    outbreaks: list[str]
    safehouses: list[str]
    exposed: list[str]
    set_aside: int


class World(TypedDict):
    """What of the board lasts from game to game."""

    watched: ByCity
    exposed: ByCity
    safehouses: list[str]
    contaminated: list[str]
    control_centres: list[str]
    bugs: list[str]
    tunnels: list[list[int]]


ScoreLine = TypedDict("ScoreLine", {"for": str, "count": int, "points": int})


class Score(TypedDict):
    lines: list[ScoreLine]
    total: int


class SetUp(TypedDict):
    """The next game, as far as it has been laid out. `events` and `hands` are null until the deal."""

    agents: ByCity
    cubes: ByCity
    events: list[str] | None
    hands: list[list[str]] | None


class CampaignView(TypedDict):
    name: str
    month: int
    step: str
    second_try: bool
    funding: int
    funded: int
    budget: int
    sides: list[str]
    parts: list[str]
    events: list[str]
    restrictions: list[str]
    sealed: str | None
    opened: list[Opened]
    just_opened: list[str]
    calendar: list[PlayedGame]
    characters: list[list[Alias]]
    occupations: dict[str, list[str]]
    objectives: list[ObjectiveCard]
    marked: list[str]
    aftermath: Aftermath
    world: World
    shop: list[Offer]
    score: Score | None
    set_up: NotRequired[SetUp]
    most_funding: NotRequired[int]
    """There whenever the funding can be adjusted."""


class CampaignSummary(TypedDict):
    name: str
    month: int
    step: str
    names: list[str]
