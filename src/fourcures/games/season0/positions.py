"""Positions: the whole state as JSON data, and back."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fourcures.core import decks, schema
from fourcures.core.chance import DEAL_STREAM, Generator, started
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.moves import SEATS
from fourcures.core.names import Names
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number, at
from fourcures.games.season0 import missions, plausibility, setup, wire
from fourcures.games.season0.parts.satellites import satellite_cards
from fourcures.games.season0.parts.sites import RoomNumber
from fourcures.games.season0.rules import ids, pieces
from fourcures.games.season0.rules.board import CITIES, Board, link
from fourcures.games.season0.rules.ids import between, named, one_of, require, sized
from fourcures.games.season0.rules.objectives import WORDS
from fourcures.games.season0.rules.passports import Passport
from fourcures.games.season0.rules.plugs import ACTIONS, CHORES
from fourcures.games.season0.rules.state import OPEN, RESULTS, Objective, Player, State, Step, Task

_ALIASES = Names("alias", (*pieces.TEMPORARY_ALIASES, *pieces.SIDES))
_PLAYER_CARDS = Names("card", (*ids.CARDS.ids, pieces.ESCALATION), plain=(*ids.SATELLITE_CARDS, ANY_ONE))
_THREAT_CARDS = Names("card", CITIES, plain=(*ids.INFECTION_CARDS, ANY_ONE))
TASKS = sorted({*CHORES, *(action.answers for action in ACTIONS.values())} - {""})


def _or_the_rest(names: Names) -> Any:
    return BeforeValidator(lambda card: THE_REST if str(card).strip() in (THE_REST, "…") else names.read(card))


PlayerCards = Annotated[list[Annotated[str, _or_the_rest(_PLAYER_CARDS)]], sized(0, 100)]
ThreatCards = Annotated[list[Annotated[str, _or_the_rest(_THREAT_CARDS)]], sized(0, 100)]
ThreatPile = Annotated[list[Annotated[str, named(ids.THREAT_CARDS)]], sized(0, 100)]
Tokens = Annotated[dict[str, Annotated[Number, between(0, pieces.INCIDENT_TOKENS)]], ids.keyed(ids.CITIES)]


class Seated(Form):
    alias: Annotated[str, named(_ALIASES)] | None = None
    passport: Passport = Field(default_factory=list)
    city: ids.City = pieces.HOME
    hand: Annotated[list[Annotated[str, named(ids.CARDS)]], sized(0, 12)] = Field(default_factory=list)
    symptoms: Annotated[Number, between(0, pieces.SYMPTOMS)] = 0
    action_tokens: Annotated[Number, between(0, pieces.ACTION_TOKENS)] = 0
    room: RoomNumber | None = None


class Pending(Form):
    task: Annotated[str, one_of("task", *TASKS)]
    seat: ids.Seat
    about: Annotated[str, one_of("task", *pieces.REGIONS, "temporary", "blackmailed")] | None = None


class Position(missions.World):
    """What is None here comes from the mission, or from the step."""

    players: Annotated[list[Seated], sized(2, 4)]
    objectives: missions.Objectives | None = None
    parts: ids.Parts | None = None
    events: ids.Events | None = None

    turn: ids.Seat = SEATS[0]
    step: Annotated[str, one_of("step", *Step)] = Step.ACTIONS
    actions_left: Annotated[Number, between(0, pieces.ACTIONS + 2 * pieces.ACTION_TOKENS)] | None = None
    threats_left: Annotated[Number, between(0, max(pieces.THREAT_LEVELS))] | None = None
    escalations: Annotated[Number, between(0, pieces.ESCALATIONS)] = 0
    escalations_pending: Annotated[Number, between(0, 2)] = 0
    pending: Annotated[list[Pending], sized(0, 60)] = Field(default_factory=list)
    used: list[Annotated[str, one_of("verb", *(verb for verb in ACTIONS if ACTIONS[verb].once_a_turn))]] = Field(
        default_factory=list
    )
    lasting: Annotated[list[Annotated[str, one_of("card", "dragnet", "radio-silence")]], ids.EACH_ONCE] = Field(
        default_factory=list
    )
    came_from: ids.City | None = None

    agents: ids.ByCity = Field(default_factory=dict)
    incidents: Tokens = Field(default_factory=dict)
    cubes: ids.ByCity = Field(default_factory=dict)
    outbreaks: Tokens = Field(default_factory=dict)
    pursuit: Annotated[ids.Cities, sized(0, pieces.PURSUIT_TOKENS)] | None = None
    checkpoints: Annotated[list[ids.TwoCities], sized(0, pieces.CHECKPOINTS)] = Field(default_factory=list)
    satellites: Annotated[list[ids.Region], ids.EACH_ONCE] = Field(default_factory=list)

    player_deck: Annotated[list[PlayerCards], sized(0, 70)] = Field(default_factory=lambda: [[THE_REST]])
    player_discard: PlayerCards = Field(default_factory=list)
    threat_deck: Annotated[list[ThreatCards], sized(0, 100)] = Field(default_factory=lambda: [[THE_REST]])
    threat_discard: ThreatPile = Field(default_factory=list)
    game_end: ThreatPile = Field(default_factory=list)
    result: Annotated[str, one_of("result", *RESULTS)] | None = None


def _counted(cities: tuple[str, ...]) -> dict[str, int]:
    return {city: cities.count(city) for city in sorted(set(cities))}


def _spread_out(tokens: dict[str, int]) -> tuple[str, ...]:
    return tuple(city for city, number in tokens.items() for _ in range(number))


def _without_zeros(numbers: dict[str, int]) -> dict[str, int]:
    return {city: number for city, number in numbers.items() if number}


def public_fields(s: State) -> wire.PublicFields:
    """Those that hold nothing face down."""
    return {
        "parts": list(s.parts),
        "events": list(s.events),
        "turn": SEATS[s.turn],
        "step": s.step.value,
        "actions_left": s.actions_left,
        "threats_left": s.threats_left,
        "escalations": s.escalations,
        "escalations_pending": s.escalations_pending,
        "pending": [{"task": task.kind, "seat": SEATS[task.seat], "about": task.about or None} for task in s.pending],
        "used": list(s.used),
        "lasting": list(s.lasting),
        "came_from": s.came_from,
        "incidents": _counted(s.incidents),
        "outbreaks": _counted(s.outbreaks),
        "restrictions": list(s.restrictions),
        "checkpoints": [list(each) for each in sorted(s.checkpoints)],
        "agents": dict(sorted(s.agents.items())),
        "cubes": dict(sorted(s.cubes.items())),
        "teams": dict(sorted(s.teams.items())),
        "surveillance": dict(sorted(s.surveillance.items())),
        "exposed": dict(sorted(s.exposed.items())),
        "safehouses": sorted(s.safehouses),
        "contaminated": sorted(s.contaminated),
        "control_centres": sorted(s.control_centres),
        "bugs": sorted(s.bugs),
        "pursuit": sorted(s.pursuit),
        "satellites": sorted(s.satellites),
        "player_discard": sorted(s.player_discard),
        "threat_discard": sorted(s.threat_discard),
        "game_end": sorted(s.game_end),
        "result": s.result,
    }


def player_fields(player: Player) -> wire.PlayerFields:
    """All but the passport."""
    return {
        "alias": player.alias,
        "city": player.city,
        "hand": sorted(player.hand),
        "symptoms": player.symptoms,
        "action_tokens": player.action_tokens,
        "room": player.room,
    }


def objective_fields(objective: Objective) -> Json:
    return objective.model_dump(exclude=WORDS)


def write(s: State) -> Json:
    return {
        "players": [{**player_fields(p), "passport": [page.model_dump() for page in p.passport]} for p in s.players],
        "objectives": list(map(objective_fields, s.objectives)),
        **public_fields(s),
        "player_deck": list(map(list, s.player_deck)),
        "threat_deck": list(map(list, s.threat_deck)),
    }


def read(data: Mapping[str, Any], board: Board, mission: missions.Mission | None, seed: int) -> State:
    """Raises `BadRecord`. Without a mission, the position must leave out nothing that one would give."""
    position = schema.read(Position, data, "position")
    with schema.within("position"):
        s = _state(position, board, mission, seed)
        plausibility.check(s)
    return s


def _state(p: Position, board: Board, mission: missions.Mission | None, seed: int) -> State:
    g = started(seed, DEAL_STREAM)
    parts = p.parts if p.parts is not None or not mission else mission.parts
    events = p.events if p.events is not None or not mission else mission.set_up.events
    missions.require_parts(parts or (), p)
    acting = p.step in (Step.SURVEILLANCE, Step.ACTIONS)
    s = State(
        board,
        [_player(each, g) for each in p.players],
        (),
        events=tuple(sorted(events or ())),
        parts=tuple(sorted(parts or ())),
        seed=seed,
        turn=SEATS.index(p.turn),
        step=Step(p.step),
        actions_left=pieces.ACTIONS * acting if p.actions_left is None else p.actions_left,
        escalations=p.escalations,
        escalations_pending=p.escalations_pending,
        pending=tuple(Task(each.task, SEATS.index(each.seat), each.about or "") for each in p.pending),
        used=tuple(p.used),
        lasting=tuple(p.lasting),
        came_from=p.came_from,
        agents=_without_zeros(p.agents),
        incidents=_spread_out(p.incidents),
        cubes=_without_zeros(p.cubes),
        outbreaks=_spread_out(p.outbreaks),
        pursuit=frozenset(p.pursuit or ()),
        checkpoints=frozenset(link(*each) for each in p.checkpoints),
        satellites=frozenset(p.satellites),
        result=p.result,
        **setup.fields_of(p),
    )
    s.threats_left = s.threat_level * (s.step == Step.THREAT) if p.threats_left is None else p.threats_left
    objectives = p.objectives or (mission.objectives if mission else [])
    _lay_player_cards(s, p, objectives, g)
    _lay_threat_cards(s, p, g)
    if p.pursuit is None:
        for objective in s.objectives:
            if objective.status == OPEN:
                with at("objectives"):
                    objective.begin(s)
    return s


def _player(seated: Seated, g: Generator) -> Player:
    passport = tuple(page.with_cover_dealt(g) for page in seated.passport)
    player = Player(None, passport, seated.city, list(seated.hand), seated.symptoms, seated.action_tokens, seated.room)
    player.become(seated.alias)
    return player


def _unnamed(listed: list[str], in_game: set[str], repeatable: tuple[str, ...]) -> set[str]:
    cards = [card for card in listed if card not in repeatable]
    for card in cards:
        require(card in in_game, "card-not-in-game", card=card)
        require(cards.count(card) == 1, "card-twice", card=card)
    return in_game - set(cards)


def _lay_player_cards(s: State, p: Position, objectives: list[Objective], g: Generator) -> None:
    with at("player_discard"):
        for card in {ANY_ONE, THE_REST, pieces.ESCALATION} & set(p.player_discard):
            raise ids.refusal("card-not-in-game", card=card)
    places = [*p.player_deck, p.player_discard, *(each.hand for each in p.players), *(o.cards() for o in objectives)]
    satellites = set(satellite_cards(s))
    listed = [card for place in places for card in place]
    unnamed = _unnamed(listed, {*CITIES, *s.events, *satellites}, (ANY_ONE, THE_REST, pieces.ESCALATION)) - satellites
    s.objectives = setup.dealt_objectives(objectives, unnamed, g)
    with at("player_deck"):
        piles, left_over = decks.filled(p.player_deck, unnamed, g)
    s.player_deck, s.player_discard = tuple(map(tuple, piles)), frozenset((*p.player_discard, *left_over))


def _lay_threat_cards(s: State, p: Position, g: Generator) -> None:
    infections = {pieces.INFECTION + city for city in s.exposed}
    listed = [card for place in (*p.threat_deck, p.threat_discard, p.game_end) for card in place]
    unnamed = _unnamed(listed, {*CITIES, *infections}, (ANY_ONE, THE_REST))
    out = set() if "disease" in s.parts else unnamed & infections
    with at("threat_deck"):
        layers, left_over = decks.filled(p.threat_deck, unnamed - out, g)
    s.threat_deck, s.threat_discard = tuple(map(tuple, layers)), frozenset((*p.threat_discard, *left_over))
    s.game_end = frozenset((*p.game_end, *out))
