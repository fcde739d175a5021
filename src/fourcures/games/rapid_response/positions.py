"""Positions and views as JSON data, and back. Reading refuses any position that the rules could not stand."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from fourcures.core import decks, schema
from fourcures.core.chance import DEAL_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.errors import bad_record
from fourcures.core.messages import Message
from fourcures.core.moves import FOUR_SEATS, SEAT_NAMES, SEATS
from fourcures.core.names import Names
from fourcures.core.protocol import WON, Json
from fourcures.core.schema import Form, Number, at
from fourcures.games.rapid_response import ids, wire
from fourcures.games.rapid_response.options import TIMERS, RapidResponseOptions
from fourcures.games.rapid_response.rules import pieces
from fourcures.games.rapid_response.rules.dice import in_order, rerolls_of, skip_empty_roll
from fourcures.games.rapid_response.rules.figures import corrected
from fourcures.games.rapid_response.rules.pieces import CRATES_EACH, DICE_EACH, RECYCLING, TOKENS, URGENT, Role
from fourcures.games.rapid_response.rules.rooms import faces_wanted, filled
from fourcures.games.rapid_response.rules.setup import crisis_cards
from fourcures.games.rapid_response.rules.state import LOST_TIME, LOST_WASTE, Locked, Player, State, Step
from fourcures.games.rapid_response.rules.timer import choices_for

Listed = Annotated[list[str], Field(max_length=100)]
Count = Annotated[Number, Field(ge=0, le=100)]


class Seated(Form):
    role: str
    room: str | None = None
    dice: Listed = Field(default_factory=list)
    distracted: bool = False


class Die(Form):
    seat: str
    face: str


class Position(Form):
    players: Annotated[list[Seated], Field(min_length=2, max_length=len(FOUR_SEATS))]
    turn: str = "p1"
    step: str | None = None
    rerolls_left: Count | None = None
    locked: dict[str, Annotated[list[Die], Field(max_length=100)]] = Field(default_factory=dict)
    skipped: bool = False
    hq: str | None = None
    cargo: dict[str, Annotated[Number, Field(ge=0, le=CRATES_EACH)]] = Field(default_factory=dict)
    waste: Count = 0
    tokens: Annotated[Number, Field(ge=0, le=TOKENS)] = pieces.TOKENS_IN_HQ
    reserve: Annotated[Number, Field(ge=0, le=TOKENS - pieces.TOKENS_IN_HQ)] | None = None
    sand: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    out_of_time: bool = False
    plane: str = "london"
    cities: Listed = Field(default_factory=lambda: ["paris"])
    urgent: dict[str, Listed] = Field(default_factory=dict)
    city_deck: Listed = Field(default_factory=list)
    delivered: Listed = Field(default_factory=list)
    crisis_deck: Listed | None = None
    crisis: str | None = None
    choosing: str | None = None


def public_fields(s: State) -> wire.PublicFields:
    """All but the players and the order of the two decks."""
    return {
        "turn": s.seat,
        "step": s.step.value,
        "rerolls_left": s.rerolls_left,
        "locked": {
            room: [{"seat": SEATS[seat], "face": face} for seat, face in dice]
            for room, dice in s.locked.items()
            if dice
        },
        "skipped": s.skipped,
        "hq": s.hq,
        "cargo": {supply: number for supply, number in s.cargo.items() if number},
        "waste": s.waste,
        "tokens": s.tokens,
        "reserve": s.reserve,
        "sand": s.sand,
        "out_of_time": s.result == LOST_TIME,
        "plane": s.plane,
        "cities": list(s.cities),
        "urgent": {city: urgent for city, urgent in s.cities.items() if urgent},
        "delivered": s.delivered,
        "crisis": s.crisis,
        "choosing": s.choosing,
    }


def player_fields(player: Player) -> wire.PlayerFields:
    return {"role": str(player.role), "room": player.room, "dice": player.dice, "distracted": player.distracted}


def write(s: State) -> Json:
    players = list(map(player_fields, s.players))
    return {"players": players, **public_fields(s), "city_deck": s.city_deck, "crisis_deck": s.crisis_deck}


def read(data: Mapping[str, Any], options: RapidResponseOptions, seed: int) -> State:
    position = schema.read(Position, data, "position")
    timer = TIMERS[options.timer]
    sand = timer if position.sand is None else position.sand
    _require(sand <= timer, "sand", "value-too-large", limit=f"{timer:g}")
    s = State(corrected(options.corrections), timer, sand, [], _name(ids.CITIES, position.plane, "plane"), seed)
    _seat_players(s, position)
    _lay_out_dice(s, position)
    _lay_out_supplies(s, position)
    _lay_out_cities(s, position)
    _lay_out_crises(s, position, options.crises)
    return s


def _require(holds: object, place: str, key: str, **args: str | int) -> None:
    if not holds:
        raise bad_record(f"position.{place}", Message(key, **args))


def _name(names: Names, text: str, place: str) -> str:
    with at(f"position.{place}"):
        return names.read(text)


def _by_id(names: Names, entries: dict[str, schema.Value], place: str) -> dict[str, schema.Value]:
    with at(f"position.{place}"):
        return schema.by_id(names, entries)


def _seat(s: State, text: str, place: str) -> int:
    seat = _name(SEAT_NAMES, text, place)
    _require(SEATS.index(seat) < len(s.players), place, "no-such-seat", seat=seat, players=len(s.players))
    return SEATS.index(seat)


def _seat_players(s: State, position: Position) -> None:
    for seat, given in enumerate(position.players):
        place = f"players[{seat}]"
        role = Role(_name(ids.ROLES, given.role, f"{place}.role"))
        _require(all(other.role != role for other in s.players), f"{place}.role", "named-twice", name=role)
        room = _name(ids.ROOMS, given.room or s.figures.starts_in[role], f"{place}.room")
        dice = in_order([_name(ids.FACES, face, f"{place}.dice") for face in given.dice])
        s.players.append(Player(role, room, dice, DICE_EACH - len(dice) - given.distracted, given.distracted))
    s.turn = _seat(s, position.turn, "turn")
    s.step = Step(_name(ids.STEPS, position.step or (Step.ACT if s.player.dice else Step.ROLL), "step"))
    for seat, player in enumerate(s.players):
        acting = seat == s.turn and s.step == Step.ACT
        _require(acting or not player.dice, f"players[{seat}].dice", "rapid-response-dice-not-rolled")
    most = rerolls_of(s.player.role)
    s.rerolls_left = most if position.rerolls_left is None else position.rerolls_left
    _require(s.rerolls_left <= most, "rerolls_left", "value-too-large", limit=str(most))


def _lay_out_dice(s: State, position: Position) -> None:
    roles = [player.role for player in s.players]
    s.skipped = position.skipped
    for room, dice in _by_id(ids.ROOMS, position.locked, "locked").items():
        for die in dice:
            place = f"locked.{room}"
            seat, face = _seat(s, die.seat, place), _name(ids.FACES, die.face, place)
            _require(filled(s, room) < s.figures.rooms[room].ends[-1], place, "rapid-response-why-room-full")
            _require(face in faces_wanted(s, room), place, "rapid-response-die-misplaced", face=face)
            s.locked[room].append(Locked(seat, face))
            s.players[seat].spent -= 1
    _require(
        not s.skipped or (Role.RECYCLER in roles and s.locked[RECYCLING]), "skipped", "rapid-response-nobody-skipped"
    )
    if position.hq is not None:
        s.hq = _name(ids.FACES, position.hq, "hq")
        _require(Role.DIRECTOR in roles, "hq", "rapid-response-why-not-director")
        s.players[s.seat_of(Role.DIRECTOR)].spent -= 1
    for seat, player in enumerate(s.players):
        _require(player.spent >= 0, f"players[{seat}]", "rapid-response-too-many-dice", number=DICE_EACH - player.spent)
    skip_empty_roll(s)


def _lay_out_supplies(s: State, position: Position) -> None:
    s.cargo |= _by_id(ids.SUPPLIES, position.cargo, "cargo")
    _require(
        sum(s.cargo.values()) <= s.figures.capacity, "cargo", "rapid-response-cargo-too-full", number=s.figures.capacity
    )
    s.stock = {supply: CRATES_EACH - number for supply, number in s.cargo.items()}
    s.waste, s.tokens = position.waste, position.tokens
    _require(s.waste <= s.figures.waste_that_loses, "waste", "value-too-large", limit=str(s.figures.waste_that_loses))
    s.reserve = min(s.reserve, TOKENS - s.tokens) if position.reserve is None else position.reserve
    _require(s.tokens + s.reserve <= TOKENS, "reserve", "value-too-large", limit=str(TOKENS - s.tokens))


def _lay_out_cities(s: State, position: Position) -> None:
    unnamed = set(s.figures.ring)

    def claim(text: str, place: str) -> str:
        city = _name(ids.CITIES, text, place)
        _require(city in unnamed, place, "named-twice", name=city)
        unnamed.remove(city)
        return city

    s.cities = {claim(city, "cities"): [] for city in position.cities}
    s.delivered = [claim(city, "delivered") for city in position.delivered]
    deck = [ANY_ONE if text.strip() == ANY_ONE else claim(text, "city_deck") for text in position.city_deck]
    with at("position.city_deck"):
        stacks, _ = decks.filled([deck], unnamed, started(s.seed, DEAL_STREAM))
    s.city_deck = [city for stack in stacks for city in stack]
    if s.waste == s.figures.waste_that_loses:
        s.result = LOST_WASTE
    elif position.out_of_time:
        s.result = LOST_TIME
    elif not s.cities and not s.city_deck:
        s.result = WON


def _lay_out_crises(s: State, position: Position, in_play: bool) -> None:
    left = Counter(crisis_cards(s.figures))

    def claim(text: str, place: str, kind: tuple[str, ...] = pieces.CRISES) -> str:
        crisis = _name(ids.CRISES, text, place)
        _require(crisis in kind, place, "rapid-response-crisis-misplaced", crisis=crisis)
        _require(left[crisis], place, "rapid-response-too-many-copies", crisis=crisis, number=s.figures.crises[crisis])
        left[crisis] -= 1
        return crisis

    for city, urgent in _by_id(ids.CITIES, position.urgent, "urgent").items():
        _require(city in s.cities, f"urgent.{city}", "rapid-response-why-city-needs-nothing", city=city)
        s.cities[city] = [claim(crisis, f"urgent.{city}", tuple(URGENT)) for crisis in urgent]
    s.crisis = None if position.crisis is None else claim(position.crisis, "crisis", pieces.TEMPORARY)
    for seat, player in enumerate(s.players):
        distracted = s.crisis == pieces.DISTRACTION or not player.distracted
        _require(distracted, f"players[{seat}].distracted", "rapid-response-no-distraction")
    if position.choosing is not None:
        s.choosing = _name(ids.CRISES, position.choosing, "choosing")
        if s.choosing != s.crisis:
            claim(s.choosing, "choosing", (*URGENT, *pieces.IMMEDIATE))
        _require(choices_for(s, s.choosing), "choosing", "rapid-response-why-nothing-to-choose")
    if position.crisis_deck is not None:
        s.crisis_deck = [claim(crisis, "crisis_deck") for crisis in position.crisis_deck]
    elif in_play:
        s.crisis_deck = shuffled(started(s.seed, DEAL_STREAM), left.elements())
