"""A bot's turn. It prices one job for each room and one for flying, rerolls included, and starts on the best."""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from fourcures.bots.rapid_response import evaluation as prices
from fourcures.bots.rapid_response.evaluation import Evaluation, binomial
from fourcures.games.rapid_response import errands
from fourcures.games.rapid_response.rules import travel
from fourcures.games.rapid_response.rules.dice import may_take_back
from fourcures.games.rapid_response.rules.pieces import (
    CARGO_BAY,
    FACES,
    HQ,
    PLANE,
    RECYCLING,
    ROOMS,
    SUPPLIES,
    WALKS,
    Role,
)
from fourcures.games.rapid_response.rules.referee import Move, Verb, activations, legal_moves, play, why_not
from fourcures.games.rapid_response.rules.rooms import filled, would_skip
from fourcures.games.rapid_response.rules.state import State, Step

FLYING = "flying"
WORTH_DOING = 0.001
DOOR = 0.25  # what a room that is out of sight is worth less, for each step to it


class Job(NamedTuple):
    worth: float
    place: str
    """A room, FLYING, or "" for a move that needs no reason."""
    spaces: int = 0
    activates: bool = False
    keep: list[str] | None = None
    """The dice to keep, if the job begins with a reroll."""


_WORTH = attrgetter("worth")


class Sight(NamedTuple):
    """How far a bot looks."""

    cities: int
    """Those in line for which it makes crates."""
    doors: int
    """How far from its pawn it looks for a room to fill."""


def steps(s: State, sight: Sight) -> Iterator[tuple[Job, Move]]:
    """The moves up to the next throw or the turn's end, each with the job that it serves. `s` is played on."""
    if s.choosing or s.step == Step.ROLL:
        yield Job(0, ""), _choice(s) if s.choosing else Move(Verb.ROLL, pieces=(HQ,) * may_take_back(s))
        return
    while True:
        evaluation = Evaluation(s, sight.cities)
        job = max(_jobs(s, evaluation, sight.doors), key=_WORTH)
        if job.worth < WORTH_DOING:
            if not (stop := _way_to_work(s, evaluation, sight.doors)):
                yield from ((Job(0, ""), move) for move in _last_moves(s))
                return
            yield from ((Job(0, ""), move) for move in errands.walk(s, stop))
        elif _has_spare_planes(s, evaluation, job):
            yield Job(0, FLYING), errands.hop(s, evaluation.destination)
        elif job.keep is not None:
            yield job, Move(Verb.REROLL, pieces=tuple(_without(s.player.dice, job.keep)))
            return
        elif job.place == FLYING:
            yield job, errands.hop(s, evaluation.destination)
        else:
            yield from ((job, move) for move in errands.walk(s, job.place))
            yield from ((job, move) for move in errands.fill(s, job.spaces))
            if job.activates:
                yield job, (activation := _activation(s))
                if job.place in SUPPLIES:
                    return
                play(s, activation)
                if s.result:
                    return


def _without(dice: list[str], kept: list[str]) -> list[str]:
    rest = list(dice)
    for die in kept:
        if die in rest:
            rest.remove(die)
    return rest


def _walk_price(s: State, room: str) -> int:
    return len(errands.stops(s, room)) * travel.price_of_step(s)


def _has_spare_planes(s: State, evaluation: Evaluation, job: Job) -> bool:
    """Planes that the job would only reroll or walk with."""
    if job.place == FLYING or evaluation.destination == s.plane:
        return False
    price, kept = travel.price_of_flight(s), errands.fitting(s, job.place)
    spare = _without(errands.usable(s), kept)
    needed = _walk_price(s, job.place) + (job.keep is not None)
    return len(_without(errands.planes(s), kept)) >= price and len(spare) - price >= needed


def _jobs(s: State, evaluation: Evaluation, doors: int) -> Iterator[Job]:
    yield Job(0, "")
    for room in ROOMS:
        if len(WALKS[s.player.room][room]) <= doors:
            yield from _room_jobs(s, evaluation, room)
    if evaluation.destination != s.plane:
        yield from _flying_jobs(s, evaluation)


def _rerolling(s: State, worths: list[float], rolled: int, faces: float) -> float:
    """A reroll now, and further ones while they pay. `worths` has the job's worth with no hits, one hit and so on."""
    chance, most = faces / len(FACES), min(rolled, len(worths) - 1)
    best = stopping = [max(0.0, worth) for worth in worths[: most + 1]]
    for _ in range(s.rerolls_left):
        going_on = [
            sum(p * best[min(most, hits + n)] for n, p in enumerate(binomial(rolled - hits, chance)))
            + prices.REROLLED_DIE * (rolled - hits)
            - prices.REROLL
            for hits in range(most)
        ]
        best = [*map(max, stopping, going_on), stopping[-1]]
    return going_on[0]


def _room_jobs(s: State, evaluation: Evaluation, room: str) -> Iterator[Job]:
    free = len(errands.usable(s)) - _walk_price(s, room)
    if free < 0:
        return
    kept = errands.fitting(s, room)
    with_dice = list(islice(_best_fillings(s, evaluation, room, kept), free + 1))
    in_hand = min(len(kept), len(with_dice) - 1)
    yield with_dice[in_hand]
    rolled = len(_without(s.player.dice, kept))
    if s.rerolls_left and rolled and in_hand < len(with_dice) - 1 and with_dice[-1].worth > 0:
        faces = 1.0 + (s.player.role == Role.ENGINEER and room != CARGO_BAY)
        if room == RECYCLING:
            faces += len(FACES) - len(s.locked[room]) - len(kept) - 1 - (rolled - 1) / 4
        worths = [job.worth for job in with_dice[in_hand:]]
        yield Job(_rerolling(s, worths, rolled, min(max(faces, 0.5), len(FACES))), room, keep=kept)


def _best_fillings(s: State, evaluation: Evaluation, room: str, kept: list[str]) -> Iterator[Job]:
    """The best that can be done in a room with no fitting dice, with one, with two and so on."""
    start, ends = filled(s, room), s.figures.rooms[room].ends
    first = start + would_skip(s, room)
    cost = evaluation.now(room) + prices.STEP * len(errands.stops(s, room))
    best = Job(0, "")
    for dice in range(ends[-1] - first + 1):
        spaces = first + dice if dice else start
        if dice and room in SUPPLIES and kept[dice - 1 : dice] == [PLANE]:
            cost += prices.MOVE  # the Engineer must turn it
        if not dice or spaces in ends or s.player.role == Role.SUPPLY_SPECIALIST:
            if dice:
                cost += prices.MOVE
                best = max(best, Job(evaluation.waiting(room, spaces) - cost, room, spaces), key=_WORTH)
            if (gain := evaluation.activating(room, spaces)) is not None:
                best = max(best, Job(gain - cost - prices.MOVE, room, spaces, activates=True), key=_WORTH)
        yield best


def _flying_jobs(s: State, evaluation: Evaluation) -> Iterator[Job]:
    distance, planes = s.figures.distance(s.plane, evaluation.destination), errands.planes(s)
    a_city = prices.FLIGHT + prices.FLIGHT_WHEN_LOADED / (1 + evaluation.missing[evaluation.destination])

    def flown(dice: int) -> float:
        cities = min(distance, dice // travel.price_of_flight(s) * travel.flight_range(s))
        return a_city * cities - prices.MOVE * ceil(cities / travel.flight_range(s))

    yield Job(flown(len(planes)), FLYING)
    if s.rerolls_left and (rolled := len(_without(s.player.dice, planes))):
        worths = [flown(len(planes) + hits) for hits in range(rolled + 1)]
        yield Job(_rerolling(s, worths, rolled, 1), FLYING, keep=planes)


def _way_to_work(s: State, evaluation: Evaluation, doors: int) -> str | None:
    """With nothing to do in sight: the first stop towards the most promising room, if that is out of sight."""
    room = max(ROOMS, key=lambda room: _potential(s, evaluation, room))
    if len(WALKS[s.player.room][room]) > doors and len(errands.usable(s)) >= travel.price_of_step(s):
        return errands.stops(s, room)[0]
    return None


def _last_moves(s: State) -> Iterator[Move]:
    if not why_not(s, leaving := Move(Verb.LEAVE, PLANE)):
        yield leaving
    yield Move(Verb.END_TURN)


def _potential(s: State, evaluation: Evaluation, room: str) -> float:
    """What a room could still give, shared among the pawns that stand in it."""
    ends = s.figures.rooms[room].ends
    gain = max(evaluation.activating(room, end) or 0.0 for end in ends if end >= filled(s, room))
    others = sum(player.room == room for player in s.players if player is not s.player)
    return gain / (1 + others / 2) - DOOR * len(errands.stops(s, room))


def _cargo_worth(s: State) -> float:
    evaluation = Evaluation(s)
    return sum(sum(evaluation.prices[supply][: s.cargo[supply]]) for supply in SUPPLIES)


def _activation(s: State) -> Move:
    """With the least needed crates left out."""

    def kept(move: Move) -> float:
        after = s.copy()
        play(after, move)
        return _cargo_worth(after)

    ways = [move for move in activations(s) if not why_not(s, move)]
    return max(ways, key=kept) if ways[1:] else ways[0]


def _choice(s: State) -> Move:
    def kept(move: Move) -> float:
        after = s.copy()
        play(after, move)
        distance = after.figures.distance(after.plane, Evaluation(after).destination)
        return (
            _cargo_worth(after)
            - (prices.FLIGHT + prices.FLIGHT_WHEN_LOADED) * distance
            + len(errands.fitting(after, after.player.room)) / 10
        )

    return max(legal_moves(s), key=kept)
