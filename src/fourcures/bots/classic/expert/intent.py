"""Puts a plan's purpose into a line. The search has no reasons of its own, so they are read from what the plan does."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from fourcures.bots.classic.expert.weights import distances
from fourcures.core.bits import count, each, has
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.classic.ids import DISEASES, ROLES, SPECIALS, VERBS, cards_of
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    NOWHERE,
    Role,
    around,
    cities_of,
    colour_of,
)
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.move import (
    Verb,
    detail_of,
    disease_cured,
    is_event,
    is_travel,
    player_of,
    target_of,
    verb_of,
    without_extra,
)
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Choice, Result, State, Step, is_role

DEEDS_ON_THE_SPOT = (
    *(Verb.TREAT, Verb.BUILD, Verb.GIVE, Verb.TAKE, Verb.CURE),
    *(Verb.QUARANTINE, Verb.RECOVER, Verb.SAMPLE, Verb.RELAY, Verb.COLLECT),
)


class Weight(IntEnum):
    FILLER = 0
    CHORE = 1
    POSITION = 2
    GROUNDWORK = 3
    RESCUE = 4
    RESEARCH = 5
    CURE = 6


class Aim(NamedTuple):
    weight: Weight
    goal: Message
    city: int
    """Where the pawn whose turn it is will stand."""


def explain(s: State, plan: list[int], unseen: int = 0) -> tuple[Message, Message]:
    """The plan's two weightiest aims, in the order that they come: as a teammate would say them, and as a coach.

    `unseen` are the seats whose hands the listener cannot see. Nothing is said that rests on their cards.
    """
    aims = _merged(_aims(s.copy(), plan, unseen))
    weightiest = sorted(aims, key=lambda aim: -aim.weight)[:2]
    first, *second = [aim for aim in aims if aim in weightiest] or [_idle(s)]

    def said(key: str, aim: Aim, start: int) -> Message:
        return Message(key, where="here" if aim.city == start else "away", city=_id(s, aim.city), goal=aim.goal)

    def line(key: str) -> Message:
        opening = said(key, first, s.city[s.turn])
        if not second:
            return opening
        return Message("classic-two-aims", first=opening, second=said("classic-next-aim", second[0], first.city))

    return line("classic-intent"), line("classic-reason")


def _merged(aims: Iterator[Aim]) -> list[Aim]:
    """Treating a city twice is one aim, and so is passing two cards."""
    merged: dict[tuple[object, ...], Aim] = {}
    for aim in aims:
        kind = aim.goal.key.replace("rescue", "treat"), aim.goal.args.get("event"), aim.city
        first = merged.setdefault(kind, aim)
        if first is not aim and "which" in aim.goal.args:
            merged[kind] = first._replace(goal=Message(first.goal.key, **first.goal.args | {"which": "several"}))
    return list(merged.values())


def _id(s: State, card: int) -> str:
    return cards_of(s.edition).cards.ids[card]


def _goal(name: str, **args: str | int) -> Message:
    return Message(f"classic-goal-{name}", **args)


def _idle(s: State) -> Aim:
    goal = "draw" if s.step == Step.ACTIONS else "cdc-waits" if s.step == Step.CDC and s.actions_left else "go-on"
    return Aim(Weight.FILLER, _goal(goal), s.city[s.turn])


def giver_in(move: int) -> int | None:
    """The hand that gives up a card, if the move passes one face down."""
    match verb_of(move):
        case Verb.GIVE | Verb.RELAY:
            return player_of(move)
        case Verb.TAKE | Verb.COLLECT | Verb.SAMPLE_DELIVERY:
            return without_extra(detail_of(move))
    return None


def _traveller(move: int) -> int | None:
    if verb_of(move) in (Verb.DEPLOY, Verb.RUSH):
        return player_of(move)
    return detail_of(move) if is_travel(verb_of(move)) or verb_of(move) in (Verb.FLY, Verb.SEND) else None


def _aims(s: State, plan: list[int], unseen: int) -> Iterator[Aim]:
    """Of a pawn's journeys only the last is an aim; of the mover's own, only one that no deed follows."""
    moves = [move for move in plan if verb_of(move) not in (Verb.CONTINUE, Verb.DONE)]
    arrived = False
    for place, move in enumerate(moves):
        if _shows_a_card(s, move, unseen):
            yield Aim(Weight.FILLER, _goal("be-placed" if arrived else "look-at-cards"), s.city[s.turn])
            return
        pawn = _traveller(move)
        if pawn == s.turn:
            arrived = True
        elif pawn is None or pawn not in map(_traveller, moves[place + 1 :]):
            arrived &= verb_of(move) not in DEEDS_ON_THE_SPOT
            yield Aim(*_deed(s, move), s.city[s.turn])
        play(s, move)
    if arrived and s.result == Result.RUNNING:
        yield Aim(*next(_purposes_of_standing(s, unseen)), s.city[s.turn])


def _shows_a_card(s: State, move: int, unseen: int) -> bool:
    """A shared card stays a secret. Any other card that a move uses is about to lie face up."""
    if (giver := giver_in(move)) is not None:
        return has(unseen, giver)
    return player_of(move) != s.turn and has(unseen, player_of(move)) and s.step == Step.ACTIONS


def _deed(s: State, move: int) -> tuple[Weight, Message]:
    verb, target, detail = Verb(verb_of(move)), target_of(move), detail_of(move)
    here, name = s.city[s.turn], VERBS.ids[verb]
    match verb:
        case Verb.CURE:
            return Weight.CURE, _goal(name, colour=DISEASES.ids[disease_cured(move)])
        case Verb.GIVE | Verb.RELAY | Verb.TAKE | Verb.COLLECT:
            way, which = "give" if giver_in(move) == s.turn else "take", "this" if target == here else "other"
            return Weight.RESEARCH, _goal(way, seat=SEATS[detail], card=_id(s, target), which=which)
        case Verb.TREAT:
            return _treatment(s, here if detail == NOWHERE else detail, target)
        case Verb.ORDER if s.choice == Choice.RESOURCE_PLANNING:
            return Weight.GROUNDWORK, _goal("plan-draws")
        case Verb.BUILD | Verb.ORDER:
            return Weight.GROUNDWORK, _goal(name)
        case Verb.STORE:
            return Weight.GROUNDWORK, _goal(name, card=_id(s, target))
        case Verb.DISCARD:
            return Weight.FILLER, _goal(name, card=_id(s, target))
    if _traveller(move) is not None:
        return Weight.POSITION, _goal("dispatch", seat=SEATS[detail], city=_id(s, target))
    return _event(s, move) if is_event(verb) else _deed_of_an_expansion(s, move)


def _treatment(s: State, city: int, disease: int) -> tuple[Weight, Message]:
    urgent = s.cubes[disease][city] == CUBES_PER_CITY
    if city != s.city[s.turn]:
        return Weight.RESCUE if urgent else Weight.CHORE, _goal("relieve", city=_id(s, city))
    return (Weight.RESCUE, _goal("rescue")) if urgent else (Weight.CHORE, _goal("treat", colour=DISEASES.ids[disease]))


def _event(s: State, move: int) -> tuple[Weight, Message]:
    verb, target, detail = Verb(verb_of(move)), target_of(move), detail_of(move)
    name = VERBS.ids[verb]
    match verb:
        case Verb.AIRLIFT if detail == player_of(move):
            return Weight.POSITION, _goal("take-airlift", city=_id(s, target))
        case Verb.AIRLIFT:
            return Weight.POSITION, _goal(name, seat=SEATS[detail], city=_id(s, target))
        case Verb.FORECAST | Verb.ONE_QUIET_NIGHT:
            return Weight.GROUNDWORK, _goal(name)
        case Verb.GOVERNMENT_GRANT | Verb.RESILIENT_POPULATION:
            return Weight.GROUNDWORK, _goal(name, card=_id(s, target))
        case Verb.RE_EXAMINED_RESEARCH | Verb.SAMPLE_DELIVERY:
            return Weight.RESEARCH, _goal("event", event=name, thing=_id(s, target))
        case Verb.NEW_ASSIGNMENT:
            return Weight.RESEARCH, _goal("event", event=name, thing=ROLES.ids[target])
        case Verb.LOCAL_INITIATIVE | Verb.REMOTE_TREATMENT:
            return Weight.RESCUE, _goal("event", event=name, thing=_id(s, target))
    return Weight.RESCUE, _goal("event", event=name)


def _deed_of_an_expansion(s: State, move: int) -> tuple[Weight, Message]:
    """A role's power, an action of the CDC, or the answer to a choice."""
    verb, target, detail = Verb(verb_of(move)), target_of(move), detail_of(move)
    name = VERBS.ids[verb]
    match verb:
        case Verb.DRAW:
            return Weight.GROUNDWORK, _goal("cdc-draws")
        case Verb.EXCHANGE:
            return Weight.RESEARCH, _goal(name, card=_id(s, target), other=_id(s, detail))
        case Verb.REASSIGN:
            return Weight.RESEARCH, _goal(name, role=ROLES.ids[target])
        case Verb.RECOVER:
            return Weight.RESEARCH, _goal(name, card=_id(s, s.city[s.turn]))
        case Verb.QUARANTINE | Verb.IMPOSE:
            return Weight.GROUNDWORK, _goal(
                "quarantine", city=_id(s, target if verb == Verb.IMPOSE else s.city[s.turn])
            )
        case Verb.SAMPLE | Verb.RELEASE:
            return Weight.GROUNDWORK, _goal(name, colour=DISEASES.ids[target])
        case Verb.SUPPRESS | Verb.DISPENSE | Verb.REMOVE:
            return Weight.CHORE if verb == Verb.REMOVE else Weight.GROUNDWORK, _goal("relieve", city=_id(s, target))
        case Verb.RESPOND:
            return Weight.RESCUE, _goal(name, city=_id(s, s.epidemic_city))
        case Verb.DISMISS:
            return Weight.RESCUE, _goal(name, card=cards_of(s.edition).infections.ids[target])
    return Weight.FILLER, _goal("resolve", card=SPECIALS.ids[target])


def _missing(s: State, seat: int, colour: int) -> int:
    return cards_for_a_cure(s, seat, colour) - count(s.hand[seat] & cities_of(colour))


def _purposes_of_standing(s: State, unseen: int) -> Iterator[tuple[Weight, Message]]:
    """What a pawn might have come for when it does nothing on arriving, likeliest first."""
    me, here = s.turn, s.city[s.turn]
    cubes = [max(row[city] for row in s.cubes) for city in range(CITIES)]
    for colour in range(COLOURS):
        if not has(unseen, me) and not has(s.cured, colour) and _missing(s, me, colour) <= 0:
            yield (
                Weight.RESEARCH,
                _goal("await-cure" if has(s.stations, here) else "near-station", colour=DISEASES.ids[colour]),
            )
    for other in () if unseen else set(range(s.players)) - {me}:
        colour = colour_of(here)
        for giver, taker, goal in ((me, other, "offer"), (other, me, "await-card")):
            if has(s.hand[giver], here) and not has(s.cured, colour) and _missing(s, taker, colour) <= 3:
                yield Weight.RESEARCH, _goal(goal, seat=SEATS[other])
        researcher = next((seat for seat in (me, other) if is_role(s, seat, Role.RESEARCHER)), None)
        if researcher is not None and s.hand[researcher] & ALL_CITIES and has(around(here), s.city[other]):
            yield Weight.POSITION, _goal("meet", seat=SEATS[other])
    if is_role(s, me, Role.QUARANTINE_SPECIALIST) and any(cubes[city] for city in each(around(here))):
        yield Weight.POSITION, _goal("guard")
    if is_role(s, me, Role.MEDIC) and has(s.cured, colour_of(here)):
        yield Weight.POSITION, _goal("sweep")
    if cubes[here]:
        yield Weight.POSITION, _goal("await-treating")
    trouble = max(range(CITIES), key=lambda city: cubes[city] and cubes[city] - distances()[here][city])
    if cubes[trouble] and distances()[here][trouble] <= 2:
        yield Weight.POSITION, _goal("near-trouble", city=_id(s, trouble))
    yield Weight.CHORE, _goal("be-placed")
