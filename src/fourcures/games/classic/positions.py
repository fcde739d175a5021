"""Positions: a whole state as JSON data, and back. Reading refuses any that the rules could not stand."""

from collections.abc import Mapping
from itertools import compress
from typing import Annotated, Any, cast

from pydantic import Field

from fourcures.core import schema
from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.core.chance import DEAL_STREAM, Generator, shuffle, start
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.errors import Refusal, bad_record
from fourcures.core.messages import Message
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number, at
from fourcures.games.classic import wire
from fourcures.games.classic.ids import COLOURS, ROLES, STEPS, Numbered, cards_of
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import EPIDEMIC, Edition, Role
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step, is_role, rate
from fourcures.games.classic.stacks import Stacks, layers, piles, stack_up

LONGEST_LIST = 100

Listed = Annotated[list[str], Field(max_length=LONGEST_LIST)]
Deck = Annotated[list[Listed], Field(max_length=LONGEST_LIST)]


class Player(Form):
    role: str
    city: str = "atlanta"
    hand: Listed = Field(default_factory=list)
    stored: str | None = None


class Position(Form):
    players: Annotated[list[Player], Field(min_length=2, max_length=board.MOST_PLAYERS)]
    turn: str = "p1"
    step: str = "actions"
    actions_left: Annotated[Number, Field(ge=0, le=board.ACTIONS_PER_TURN)] | None = None
    infections_left: Annotated[Number, Field(ge=0, le=max(board.INFECTION_RATES))] | None = None
    epidemics_pending: Annotated[Number, Field(ge=0, le=board.CARDS_PER_DRAW - 1)] = 0
    deployed: bool = False
    quiet_night: bool = False
    forecasting: str | None = None
    cubes: dict[str, dict[str, Annotated[Number, Field(ge=0)]]] = Field(default_factory=dict)
    stations: Listed = Field(default_factory=lambda: ["atlanta"])
    cured: Listed = Field(default_factory=list)
    outbreaks: Annotated[Number, Field(ge=0, le=board.LOSING_OUTBREAK)] = 0
    rate_step: Annotated[Number, Field(ge=0, le=board.MOST_EPIDEMICS)] = 0
    player_deck: Deck = Field(default_factory=lambda: [[THE_REST]])
    infection_deck: Deck = Field(default_factory=lambda: [[THE_REST]])
    player_discard: Listed = Field(default_factory=list)
    infection_discard: Listed = Field(default_factory=list)
    player_removed: Listed = Field(default_factory=list)
    infection_removed: Listed = Field(default_factory=list)


def role_of(s: State, seat: int) -> str:
    return ROLES.ids[s.seat_by_role.index(seat)]


def epidemics_in_all(s: State) -> int:
    return s.rate_step + s.epidemics_pending + s.player_deck[: s.player_cards].count(EPIDEMIC)


def public_fields(s: State) -> wire.PublicFields:
    """The fields that a position and a view share: all that lies face up on the table."""
    names = cards_of(s.edition)
    cubes: dict[str, dict[str, int]] = {}
    for colour, row in zip(COLOURS.ids, s.cubes, strict=True):
        for city, number in compress(zip(names.cities.ids, row, strict=True), row):
            cubes.setdefault(city, {})[colour] = number
    return {
        "turn": SEATS[s.turn],
        "step": cast(wire.Step, STEPS.ids[s.step]),
        "actions_left": s.actions_left,
        "infections_left": s.infections_left,
        "epidemics_pending": s.epidemics_pending,
        "deployed": bool(s.deployed),
        "quiet_night": bool(s.quiet_night),
        "forecasting": None if s.forecasting == NOBODY else SEATS[s.forecasting],
        "cubes": cubes,
        "stations": names.cities.alphabetical(s.stations),
        "cured": COLOURS.alphabetical(s.cured),
        "outbreaks": s.outbreaks,
        "rate_step": s.rate_step,
        "player_discard": names.cards.alphabetical(s.player_discard),
        "infection_discard": names.cities.alphabetical(s.infection_discard),
        "player_removed": names.cards.alphabetical(s.player_removed),
        "infection_removed": names.cities.alphabetical(s.infection_removed),
    }


def player_fields(s: State, seat: int, shown: int) -> wire.PlayerFields:
    names = cards_of(s.edition)
    stored = names.cards.listed(s.stored) if is_role(s, seat, Role.CONTINGENCY_PLANNER) else []
    return {
        "role": role_of(s, seat),
        "city": names.cities.ids[s.city[seat]],
        "hand": names.cards.alphabetical(shown),
        "stored": stored[0] if stored else None,
    }


def write(s: State, public: wire.PublicFields) -> Json:
    """`public` are the state's `public_fields`."""
    card = cards_of(s.edition).deck.ids
    return {
        "players": [player_fields(s, seat, s.hand[seat]) for seat in range(s.players)],
        **public,
        "player_deck": [[card[each] for each in pile] for pile in piles(s)],
        "infection_deck": [[card[each] for each in layer] for layer in layers(s)],
    }


def read(data: Mapping[str, Any], edition: int, seed: int) -> tuple[State, Position]:
    position = schema.read(Position, data, "position")
    s = State(edition=edition, seed=seed, players=len(position.players))
    start(s.generator, seed, DEAL_STREAM, 0)
    _seat_players(s, position)
    _lay_out_board(s, position)
    _lay_out_player_cards(s, position)
    _lay_out_infection_cards(s, position)
    _set_turn(s, position)
    return s, position


def _require(holds: object, place: str, key: str, **args: str | int) -> None:
    if not holds:
        raise bad_record(f"position.{place}", Message(key, **args))


class Claims:
    """The members of one set of things, each of which can be in only one place."""

    def __init__(self, names: Numbered) -> None:
        self.names = names
        self.named = 0

    def one(self, text: str, place: str) -> int:
        with at(f"position.{place}"):
            member = self.names.number(text)
            if member == EPIDEMIC:
                raise Refusal(Message("classic-epidemic-outside-deck"))
            if has(self.named, member):
                raise Refusal(Message("named-twice", name=self.names.ids[member]))
        self.named |= bit(member)
        return member

    def all(self, texts: list[str], place: str) -> int:
        return set_of(self.one(text, place) for text in texts)


def check_role(role: int, edition: int) -> None:
    if not has(board.roles_in(edition), role):
        raise Refusal(Message("classic-role-not-in-2008", role=ROLES.ids[role]))


def _seat_players(s: State, position: Position) -> None:
    roles = Claims(ROLES)
    for seat, player in enumerate(position.players):
        role = roles.one(player.role, f"players[{seat}].role")
        with at(f"position.players[{seat}].role"):
            check_role(role, s.edition)
        s.seat_by_role[role] = seat
        with at(f"position.players[{seat}].city"):
            s.city[seat] = cards_of(s.edition).cities.number(player.city)


def _lay_out_board(s: State, position: Position) -> None:
    cities = cards_of(s.edition).cities
    with at("position.cubes"):
        by_city = schema.by_id(cities, position.cubes)
    for city, cubes in by_city.items():
        with at(f"position.cubes.{city}"):
            by_colour = schema.by_id(COLOURS, cubes)
        for colour, number in by_colour.items():
            _require(number <= board.CUBES_PER_CITY, f"cubes.{city}.{colour}", "classic-too-many-in-city")
            s.cubes[COLOURS.number(colour)][cities.number(city)] = number
            s.supply[COLOURS.number(colour)] -= number
    for colour, left in zip(COLOURS.ids, s.supply, strict=True):
        _require(left >= 0, "cubes", "classic-too-many-cubes", colour=colour, number=board.CUBES_PER_COLOUR - left)
    s.stations = Claims(cities).all(position.stations, "stations")
    _require(count(s.stations) <= board.STATIONS, "stations", "classic-too-many-stations", number=count(s.stations))
    s.cured = Claims(COLOURS).all(position.cured, "cured")
    s.outbreaks = position.outbreaks
    s.rate_step = position.rate_step
    if s.cured == board.ALL_COLOURS:
        _require(s.outbreaks < board.LOSING_OUTBREAK, "outbreaks", "classic-won-and-lost")
        s.result = Result.WON
    elif s.outbreaks == board.LOSING_OUTBREAK:
        s.result = Result.LOST_OUTBREAKS


def _lay_out_player_cards(s: State, position: Position) -> None:
    cards = Claims(cards_of(s.edition).deck)
    for seat, player in enumerate(position.players):
        s.hand[seat] = cards.all(player.hand, f"players[{seat}].hand")
        if player.stored is not None:
            place = f"players[{seat}].stored"
            s.stored = cards.all([player.stored], place)
            _require(is_role(s, seat, Role.CONTINGENCY_PLANNER), place, "classic-why-not-planner")
            _require(s.stored & board.ALL_EVENTS, place, "classic-stored-not-event")
    s.player_discard = cards.all(position.player_discard, "player_discard")
    s.player_removed = cards.all(position.player_removed, "player_removed")
    stacks, unnamed = _fill_deck(position.player_deck, cards, board.ALL_CARDS, s.generator, "player_deck")
    s.player_discard |= unnamed
    to_come = position.epidemics_pending + sum(stack.count(EPIDEMIC) for stack in stacks)
    room = board.MOST_EPIDEMICS - s.rate_step
    _require(
        position.epidemics_pending <= room, "epidemics_pending", "classic-too-many-epidemics", number=to_come, room=room
    )
    _require(to_come <= room, "player_deck", "classic-too-many-epidemics", number=to_come, room=room)
    s.pile_bottoms, s.player_cards = stack_up(stacks, s.player_deck)


def _lay_out_infection_cards(s: State, position: Position) -> None:
    cards = Claims(cards_of(s.edition).cities)
    s.infection_discard = cards.all(position.infection_discard, "infection_discard")
    s.infection_removed = cards.all(position.infection_removed, "infection_removed")
    stacks, unnamed = _fill_deck(position.infection_deck, cards, board.ALL_CITIES, s.generator, "infection_deck")
    s.infection_discard |= unnamed
    s.layer_bottoms, s.infection_cards = stack_up(stacks, s.infection_deck)


def _fill_deck(deck: list[list[str]], cards: Claims, whole: int, g: Generator, place: str) -> tuple[Stacks, int]:
    """The deck with `...` and `?` filled in, and the cards that are still nowhere."""

    def entry(text: str, place: str) -> int | str:
        mark = text.strip().replace("…", THE_REST)
        if mark in (THE_REST, ANY_ONE):
            return mark
        with at(f"position.{place}"):
            if cards.names.number(text) == EPIDEMIC:
                return EPIDEMIC
        return cards.one(text, place)

    entries = [[entry(text, f"{place}[{n}]") for text in stack] for n, stack in enumerate(deck)]
    marks = [each for stack in entries for each in stack]
    unnamed = list(each(whole & ~cards.named))
    _require(marks.count(THE_REST) <= 1, place, "classic-rest-twice")
    _require(marks.count(ANY_ONE) <= len(unnamed), place, "too-many-unknown", number=len(unnamed))
    shuffle(g, unnamed, 0, len(unnamed))
    singles = [unnamed.pop() for _ in range(marks.count(ANY_ONE))]

    def filled(entry: int | str) -> list[int]:
        if isinstance(entry, int):
            return [entry]
        return unnamed if entry == THE_REST else [singles.pop()]

    stacks = [[card for entry in stack for card in filled(entry)] for stack in entries]
    return stacks, 0 if THE_REST in marks else set_of(unnamed)


def _read_seat(s: State, text: str, place: str) -> int:
    with at(f"position.{place}"):
        seat = SEAT_NAMES.read(text)
    _require(SEATS.index(seat) < s.players, place, "no-such-seat", seat=seat, players=s.players)
    return SEATS.index(seat)


def _set_turn(s: State, position: Position) -> None:
    s.turn = _read_seat(s, position.turn, "turn")
    with at("position.step"):
        s.step = STEPS.number(position.step)

    def fits_step(holds: bool, place: str) -> None:
        _require(holds, place, "classic-wrong-for-step", step=STEPS.ids[s.step])

    most_actions = board.ACTIONS_PER_TURN if s.step == Step.ACTIONS else 0
    s.actions_left = most_actions if position.actions_left is None else position.actions_left
    fits_step(s.actions_left <= most_actions, "actions_left")

    most_infections = rate(s) if s.step == Step.INFECT else 0
    s.infections_left = most_infections if position.infections_left is None else position.infections_left
    fits_step(s.step == Step.INFECT or s.infections_left == 0, "infections_left")
    _require(s.infections_left <= rate(s), "infections_left", "value-too-large", limit=str(rate(s)))

    s.epidemics_pending = position.epidemics_pending
    _require(s.epidemics_pending or s.step != Step.EPIDEMIC, "epidemics_pending", "classic-epidemic-not-pending")
    fits_step(not s.epidemics_pending or s.step in (Step.INTENSIFY, Step.EPIDEMIC), "epidemics_pending")

    s.quiet_night = position.quiet_night
    s.deployed = position.deployed
    flies = is_role(s, s.turn, Role.OPERATIONS_EXPERT) and s.edition != Edition.OF_2008
    _require(flies or not s.deployed, "deployed", "classic-nobody-deployed")

    if position.forecasting is not None:
        s.forecasting = _read_seat(s, position.forecasting, "forecasting")
        fits_step(s.step != Step.INTENSIFY, "forecasting")
        _require(s.infection_cards, "forecasting", "classic-why-nothing-to-forecast")
