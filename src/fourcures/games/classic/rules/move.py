"""A move as one int: a verb, the seat that plays it, a target, and a detail.

`PARTS` says what they mean for each verb. A few verbs have a second detail, the extra, which lies above the first.
A cure has no room for that layout: its set of cards follows its disease directly.
"""

from enum import IntEnum, auto

from fourcures.core.bits import MOST_MEMBERS, under
from fourcures.core.compilable import rule, table
from fourcures.games.classic.rules.board import CITIES, DISEASES, MOST_PLAYERS
from fourcures.games.classic.rules.cards import CARDS, Event

SEAT_SHIFT = 6
TARGET_SHIFT = 9
DETAIL_SHIFT = 16
CURE_SHIFT = 12
EXTRA_SHIFT = 6  # within the detail
NO_TARGET = 1  # the set of targets of a verb that takes none


class Verb(IntEnum):
    DRIVE = 0
    DIRECT = auto()
    CHARTER = auto()
    SHUTTLE = auto()
    JOIN = auto()
    DEPLOY = auto()
    BUILD = auto()
    TREAT = auto()
    GIVE = auto()
    TAKE = auto()
    CURE = auto()
    STORE = auto()

    DRAW = auto()  # the CDC's own actions
    EXCHANGE = auto()
    REASSIGN = auto()
    QUARANTINE = auto()

    FLY = auto()  # the powers of the expansions' roles that take an action
    RUSH = auto()
    RECOVER = auto()
    SAMPLE = auto()
    RELAY = auto()
    SUPPRESS = auto()
    DISPENSE = auto()
    IMPOSE = auto()
    COLLECT = auto()  # those that are free in the role's own actions
    SEND = auto()
    RESPOND = auto()  # those that are timed like events
    RELEASE = auto()

    AIRLIFT = auto()  # events are in the order of their cards
    FORECAST = auto()
    GOVERNMENT_GRANT = auto()
    ONE_QUIET_NIGHT = auto()
    RESILIENT_POPULATION = auto()
    BORROWED_TIME = auto()
    COMMERCIAL_TRAVEL_BAN = auto()
    MOBILE_HOSPITAL = auto()
    NEW_ASSIGNMENT = auto()
    RAPID_VACCINE_DEPLOYMENT = auto()
    RE_EXAMINED_RESEARCH = auto()
    REMOTE_TREATMENT = auto()
    SPECIAL_ORDERS = auto()
    IMPROVED_SANITATION = auto()
    INFECTION_ZONE_BAN = auto()
    SEQUENCING_BREAKTHROUGH = auto()
    ADVANCE_TEAM = auto()
    EMERGENCY_CONFERENCE = auto()
    EMERGENCY_RESPONSE = auto()
    INFECTION_RUMOR = auto()
    LOCAL_INITIATIVE = auto()
    RESOURCE_PLANNING = auto()
    SAMPLE_DELIVERY = auto()

    ORDER = auto()  # the answers to a choice
    DISMISS = auto()
    REMOVE = auto()
    DONE = auto()
    RESOLVE = auto()

    DISCARD = auto()
    CONTINUE = auto()


class Part(IntEnum):
    """What a target, a detail or an extra stands for."""

    NOTHING = 0
    CITY = auto()
    CITY_CARD = auto()
    CARD = auto()  # a city card or an event
    INFECTION_CARD = auto()
    SPECIAL = auto()
    DISEASE = auto()
    ROLE = auto()
    SEAT = auto()
    HAND = auto()  # a seat or the CDC
    PAWNS = auto()  # a set of seats
    PAWN = auto()  # a seat, left unsaid if it is the player's own
    STATION = auto()  # the city that a station comes from, or NOWHERE for the supply
    MARKER = auto()  # likewise a quarantine marker
    AFAR = auto()  # a city, or NOWHERE for the player's own
    TREATED = auto()  # a disease, or NO_DISEASE


PARTS: dict[Verb, tuple[Part, ...]] = dict.fromkeys(Verb, ()) | {
    **dict.fromkeys((Verb.DRIVE, Verb.DIRECT, Verb.CHARTER, Verb.SHUTTLE, Verb.FLY), (Part.CITY, Part.PAWN)),
    **dict.fromkeys((Verb.JOIN, Verb.AIRLIFT, Verb.SEND), (Part.CITY, Part.SEAT)),
    **dict.fromkeys((Verb.DEPLOY, Verb.SUPPRESS), (Part.CITY, Part.CITY_CARD)),
    **dict.fromkeys((Verb.GIVE, Verb.TAKE), (Part.CARD, Part.SEAT)),
    **dict.fromkeys((Verb.RELAY, Verb.COLLECT), (Part.CITY_CARD, Part.SEAT)),
    **dict.fromkeys((Verb.DISPENSE, Verb.REMOTE_TREATMENT, Verb.REMOVE), (Part.CITY, Part.DISEASE)),
    **dict.fromkeys((Verb.RUSH, Verb.RESILIENT_POPULATION, Verb.RAPID_VACCINE_DEPLOYMENT), (Part.CITY,)),
    **dict.fromkeys((Verb.SAMPLE, Verb.RELEASE), (Part.DISEASE,)),
    **dict.fromkeys((Verb.STORE, Verb.DISCARD), (Part.CARD,)),
    Verb.BUILD: (Part.STATION,),
    Verb.TREAT: (Part.DISEASE, Part.AFAR),
    Verb.EXCHANGE: (Part.CITY_CARD, Part.CITY_CARD),  # the player's card, and the CDC's
    Verb.REASSIGN: (Part.ROLE,),
    Verb.QUARANTINE: (Part.MARKER,),
    Verb.IMPOSE: (Part.CITY, Part.CITY_CARD, Part.MARKER),
    Verb.RESPOND: (Part.TREATED,),
    Verb.GOVERNMENT_GRANT: (Part.CITY, Part.STATION),
    Verb.NEW_ASSIGNMENT: (Part.ROLE, Part.SEAT),
    Verb.RE_EXAMINED_RESEARCH: (Part.CITY_CARD, Part.HAND),
    Verb.SPECIAL_ORDERS: (Part.SEAT,),
    Verb.EMERGENCY_CONFERENCE: (Part.SEAT, Part.PAWNS),  # whose city, and who goes there
    Verb.EMERGENCY_RESPONSE: (Part.SEAT, Part.TREATED),
    Verb.LOCAL_INITIATIVE: (Part.CITY, Part.MARKER),
    Verb.SAMPLE_DELIVERY: (Part.CITY_CARD, Part.HAND, Part.HAND),  # from whom, and to whom
    Verb.DISMISS: (Part.INFECTION_CARD,),
    Verb.RESOLVE: (Part.SPECIAL,),
}
"""The target, the detail and the extra, as far as a verb has them. `cure` and `order` have lists of cards instead."""

target_part, detail_part, extra_part = (
    table((*PARTS[verb], *[Part.NOTHING] * 3)[place] + 0 for verb in Verb) for place in range(3)
)

assert len(Verb) <= min(2**SEAT_SHIFT, MOST_MEMBERS)
assert 2 ** (TARGET_SHIFT - SEAT_SHIFT) >= MOST_PLAYERS
assert 2 ** (DETAIL_SHIFT - TARGET_SHIFT) >= CARDS
assert 2 ** (CURE_SHIFT - TARGET_SHIFT) >= DISEASES
assert CURE_SHIFT + CITIES <= MOST_MEMBERS
assert max(CITIES, under(MOST_PLAYERS)) < 2**EXTRA_SHIFT
assert all(Verb(Verb.AIRLIFT + event).name == event.name for event in Event)


@rule
def move_of(verb: int, seat: int, target: int, detail: int) -> int:
    return verb + (seat << SEAT_SHIFT) + (target << TARGET_SHIFT) + (detail << DETAIL_SHIFT)


@rule
def cure_move(seat: int, disease: int, cards: int) -> int:
    return move_of(Verb.CURE, seat, disease, 0) + (cards << CURE_SHIFT)


@rule
def disease_cured(move: int) -> int:
    return (move & under(CURE_SHIFT)) >> TARGET_SHIFT


@rule
def cards_paid(move: int) -> int:
    return move >> CURE_SHIFT


@rule
def with_extra(detail: int, extra: int) -> int:
    return detail + (extra << EXTRA_SHIFT)


@rule
def without_extra(detail: int) -> int:
    return detail & under(EXTRA_SHIFT)


@rule
def extra_in(detail: int) -> int:
    return detail >> EXTRA_SHIFT


@rule
def aimed_at(move: int, target: int) -> int:
    """Adds to the target of a move that has none yet, or that counts its targets from the first event."""
    return move + (target << TARGET_SHIFT)


@rule
def verb_of(move: int) -> int:
    return move & under(SEAT_SHIFT)


@rule
def player_of(move: int) -> int:
    return (move & under(TARGET_SHIFT)) >> SEAT_SHIFT


@rule
def target_of(move: int) -> int:
    return (move & under(DETAIL_SHIFT)) >> TARGET_SHIFT


@rule
def detail_of(move: int) -> int:
    return move >> DETAIL_SHIFT


@rule
def is_travel(verb: int) -> bool:
    return verb <= Verb.DEPLOY


@rule
def is_base_action(verb: int) -> bool:
    return verb <= Verb.STORE


@rule
def is_action(verb: int) -> bool:
    return verb <= Verb.IMPOSE


@rule
def is_power(verb: int) -> bool:
    return Verb.FLY <= verb <= Verb.RELEASE


@rule
def is_event(verb: int) -> bool:
    return Verb.AIRLIFT <= verb <= Verb.SAMPLE_DELIVERY


@rule
def is_base_event(verb: int) -> bool:
    return Verb.AIRLIFT <= verb <= Verb.RESILIENT_POPULATION


@rule
def is_answer(verb: int) -> bool:
    return Verb.ORDER <= verb <= Verb.RESOLVE


@rule
def event_of(verb: int) -> int:
    return verb - Verb.AIRLIFT


@rule
def verb_to_play(event: int) -> int:
    return Verb.AIRLIFT + event
