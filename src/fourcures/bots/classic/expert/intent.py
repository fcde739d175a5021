"""Puts a plan's purpose into a line. The search has no reasons of its own, so they are read from what the plan does."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from fourcures.bots.classic.expert.weights import distances
from fourcures.core.bits import count, each, has
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.classic.ids import COLOURS, VERBS, cards_of
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    CITIES,
    CUBES_PER_CITY,
    Role,
    around,
    cities_of,
    colour_of,
)
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.move import Verb, detail_of, disease_cured, is_travel, player_of, target_of, verb_of
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Result, State, Step, is_role

DEEDS_ON_THE_SPOT = (Verb.TREAT, Verb.BUILD, Verb.GIVE, Verb.TAKE, Verb.CURE)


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
    merged: dict[tuple[str, int], Aim] = {}
    for aim in aims:
        kind = aim.goal.key.replace("rescue", "treat"), aim.city
        first = merged.setdefault(kind, aim)
        if first is not aim and "which" in aim.goal.args:
            merged[kind] = first._replace(goal=Message(first.goal.key, **first.goal.args | {"which": "several"}))
    return list(merged.values())


def _id(s: State, card: int) -> str:
    return cards_of(s.edition).cards.ids[card]


def _goal(name: str, **args: str | int) -> Message:
    return Message(f"classic-goal-{name}", **args)


def _idle(s: State) -> Aim:
    return Aim(Weight.FILLER, _goal("draw" if s.step == Step.ACTIONS else "go-on"), s.city[s.turn])


def _traveller(move: int) -> int | None:
    if verb_of(move) == Verb.DEPLOY:
        return player_of(move)
    return detail_of(move) if is_travel(verb_of(move)) else None


def _aims(s: State, plan: list[int], unseen: int) -> Iterator[Aim]:
    """Of a pawn's journeys only the last is an aim; of the mover's own, only one that no deed follows."""
    moves = [move for move in plan if verb_of(move) != Verb.CONTINUE]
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
    giver = detail_of(move) if verb_of(move) == Verb.TAKE else s.turn
    if verb_of(move) in (Verb.GIVE, Verb.TAKE):
        return has(unseen, giver)
    return player_of(move) != s.turn and has(unseen, player_of(move)) and s.step == Step.ACTIONS


def _deed(s: State, move: int) -> tuple[Weight, Message]:
    verb, target, detail = Verb(verb_of(move)), target_of(move), detail_of(move)
    here, name = s.city[s.turn], VERBS.ids[verb]
    match verb:
        case Verb.CURE:
            return Weight.CURE, _goal(name, colour=COLOURS.ids[disease_cured(move)])
        case Verb.GIVE | Verb.TAKE:
            which = "this" if target == here else "other"
            return Weight.RESEARCH, _goal(name, seat=SEATS[detail], card=_id(s, target), which=which)
        case Verb.TREAT if s.cubes[target][here] == CUBES_PER_CITY:
            return Weight.RESCUE, _goal("rescue")
        case Verb.TREAT:
            return Weight.CHORE, _goal(name, colour=COLOURS.ids[target])
        case Verb.BUILD | Verb.FORECAST | Verb.ONE_QUIET_NIGHT | Verb.ORDER:
            return Weight.GROUNDWORK, _goal(name)
        case Verb.STORE | Verb.GOVERNMENT_GRANT | Verb.RESILIENT_POPULATION:
            return Weight.GROUNDWORK, _goal(name, card=_id(s, target))
        case Verb.DISCARD:
            return Weight.FILLER, _goal(name, card=_id(s, target))
    if verb == Verb.AIRLIFT and detail == player_of(move):
        return Weight.POSITION, _goal("take-airlift", city=_id(s, target))
    return Weight.POSITION, _goal(
        "airlift" if verb == Verb.AIRLIFT else "dispatch", seat=SEATS[detail], city=_id(s, target)
    )


def _missing(s: State, seat: int, colour: int) -> int:
    return cards_for_a_cure(s, seat, colour) - count(s.hand[seat] & cities_of(colour))


def _purposes_of_standing(s: State, unseen: int) -> Iterator[tuple[Weight, Message]]:
    """What a pawn might have come for when it does nothing on arriving, likeliest first."""
    me, here = s.turn, s.city[s.turn]
    cubes = [max(row[city] for row in s.cubes) for city in range(CITIES)]
    for colour in range(len(COLOURS.ids)):
        if not has(unseen, me) and not has(s.cured, colour) and _missing(s, me, colour) <= 0:
            yield (
                Weight.RESEARCH,
                _goal("await-cure" if has(s.stations, here) else "near-station", colour=COLOURS.ids[colour]),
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
