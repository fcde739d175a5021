"""The chance that each city breaks out, found by playing the infection rules on every order of the cards.

Only the cities that could break out matter, and their cards. Each disease is followed alone, unless a city could break
out in several, or they share a quarantine marker or a card that the first outbreak uses up.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from math import inf, perm
from typing import NamedTuple

from fourcures.core.bits import bit, count, each, has, lowest, set_of, under
from fourcures.core.chance import Generator
from fourcures.games.classic.odds.branching import pick_by_weight, sampler, samples_for
from fourcures.games.classic.odds.futures import EACH_CITY, Future, endless, futures, turn_ahead
from fourcures.games.classic.odds.infection_cards import ON_THE_DECK, ON_THE_STRAIN
from fourcures.games.classic.odds.player_cards import draws, player_deck
from fourcures.games.classic.odds.turning import Infections, Turning, turns
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    CITIES,
    CUBES_PER_CITY,
    DISEASES,
    NO_DISEASE,
    PURPLE,
    cities_of,
    neighbours,
)
from fourcures.games.classic.rules.boxes.removals import next_to
from fourcures.games.classic.rules.cards import Event, Special
from fourcures.games.classic.rules.challenges.mutation import cubes_per_mutation
from fourcures.games.classic.rules.cubes import shield_of
from fourcures.games.classic.rules.effects import Outbreak, Shield
from fourcures.games.classic.rules.modifiers import cubes_per_infection, cubes_per_neighbour
from fourcures.games.classic.rules.state import Result, State, Step
from fourcures.games.classic.rules.turn import turn_infection_card

TRAITS = set_of((Special.CHRONIC_EFFECT, Special.HIGHLY_CONTAGIOUS))
ON_THE_CUBES = ON_THE_DECK | ON_THE_STRAIN | TRAITS | bit(Special.UNCOUNTED_POPULATIONS)
WORTH_NARROWING = 12  # cities that could break out
AFFORDABLE = 30_000  # orders of cards, in a game with challenges


class Board(NamedTuple):
    """What an infection can change in a region."""

    cubes: tuple[int, ...]
    marked: int
    worn: int
    in_force: int
    lasting: int


class Region(NamedTuple):
    """Some diseases in some cities, which nothing outside can reach."""

    diseases: int
    cities: int
    strain: int
    eradicated: int

    def board(self, s: State) -> Board:
        cubes = tuple(s.cubes[disease][city] for disease in each(self.diseases) for city in each(self.cities))
        in_force = s.in_force & (bit(Special.CONTAINMENT_FAILURE) | (TRAITS if self.strain != NO_DISEASE else 0))
        return Board(cubes, s.marked & self.cities, s.worn & self.cities, in_force, s.lasting)

    def lay_out(self, s: State, board: Board) -> None:
        s.cubes, cubes = [[0] * CITIES for _ in range(DISEASES)], iter(board.cubes)
        for disease in each(self.diseases):
            for city in each(self.cities):
                s.cubes[disease][city] = next(cubes)
        _, s.marked, s.worn, s.in_force, s.lasting = board
        s.strain, s.eradicated, s.effects = self.strain, self.eradicated, []


class Question(NamedTuple):
    """Many futures ask the same one."""

    region: Region
    board: Board
    turning: Turning
    orders: int
    """Roughly how many ways its cards can come."""


class Prospect:
    """A future's infections."""

    def __init__(self, future: Future) -> None:
        self.chance, self.sampled, self._s = float(future.chance), future.sampled, future.s
        s = future.s
        if s.step == Step.INFECT and s.result == Result.RUNNING:
            hooks.infection_card_is_due(s)
        self.broken = _broken(s)
        self._infections = Infections.of(s)
        self._top, self._bottom = self._infections.within_reach()
        self._at_risk = [self._could_break_out(disease) for disease in range(s.diseases)]
        threats = set_of(disease for disease, cities in enumerate(self._at_risk) if cities)
        shared = any(cities & s.marked for cities in self._at_risk)
        if threats and (shared or has(s.in_force, Special.CONTAINMENT_FAILURE) or has(s.lasting, Event.ADVANCE_TEAM)):
            self.questions = [self.question(under(s.diseases))]
        else:
            self.questions = [self.question(bit(disease)) for disease in each(threats)]

    def _could_break_out(self, disease: int) -> int:
        s = self._s
        if disease == PURPLE:
            added = dict.fromkeys(each(self._top & ALL_CITIES), 1)
            added |= dict.fromkeys(each(self._bottom & ALL_CITIES), cubes_per_mutation(s))
        else:
            added = {city: cubes_per_infection(s, city, disease) for city in each(self._top & cities_of(disease))}
        cubes = s.cubes[disease]
        first = set_of(
            city
            for city, number in added.items()
            if cubes[city] + number > CUBES_PER_CITY and shield_of(s, city, disease) == Shield.NONE
        )
        if not first:
            return 0
        spread = cubes_per_neighbour(s, disease, starts_the_chain=True)
        return _with_chains(first, tuple(cubes), tuple(added.items()), spread, self._infections.start.most_cards)

    def question(self, diseases: int) -> Question:
        s, cities, cards = self._s, 0, 0
        for disease in each(diseases):
            cities |= self._at_risk[disease]
            cards |= self._at_risk[disease] & (s.marked | (ALL_CITIES if disease == PURPLE else cities_of(disease)))
        region = Region(diseases, cities, s.strain if has(diseases, s.strain) else NO_DISEASE, s.eradicated)
        turning = self._infections.naming(cards & (self._top | self._bottom))
        mutations, most = count(self._top & turning.mutations), turning.most_cards
        named = count(cards & self._top) + mutations
        orders = most * perm(named, min(named, most)) * (1 + count(cards & self._bottom)) ** mutations
        return Question(region, region.board(s), turning, orders)


@lru_cache(maxsize=2**10)
def _with_chains(
    cities: int, cubes: tuple[int, ...], added: tuple[tuple[int, int], ...], spread: int, most: int
) -> int:
    """It errs towards too many: each card is taken to come, and to set off all that lies next to its city."""
    cards = set_of(city for city, _ in added)
    while count(cities) <= WORTH_NARROWING:
        coming = Counter(dict(added))
        for cluster in _clusters(cities):
            chains = min(count(cluster & cards), most)
            for origin in each(cluster):
                for city in each(neighbours(origin) & ~cities):
                    coming[city] += chains * spread
        more = set_of(city for city in coming if cubes[city] + coming[city] > CUBES_PER_CITY) & next_to(cities)
        if not more & ~cities:
            return cities
        cities |= more
    return ALL_CITIES


@lru_cache(maxsize=2**10)
def _clusters(cities: int) -> list[int]:
    found = []
    while cities:
        cluster = bit(lowest(cities))
        while more := next_to(cluster) & cities & ~cluster:
            cluster |= more
        found.append(cluster)
        cities &= ~cluster
    return found


def _broken(s: State) -> int:
    return set_of(effect.city for effect in s.effects if isinstance(effect, Outbreak))


class Answers:
    def __init__(self, s: State) -> None:
        self._scratch, self._g = s.copy(), sampler()
        self._after = cache(self._turn_card)
        self.to: dict[Question, Mapping[int, float]] = {}
        self.sampled: set[Question] = set()

    def work_out(self, asked: list[tuple[Question, float]]) -> None:
        """Each question comes with the chance of a future that asks it."""
        chances: dict[Question, float] = defaultdict(float)
        for question, chance in asked:
            chances[question] += chance
        trees = [(chance, question.orders) for question, chance in chances.items()]
        affordable = AFFORDABLE if self._scratch.challenges else inf
        for question, samples in zip(chances, samples_for(trees, affordable), strict=True):
            breaking: dict[int, float] = defaultdict(float)
            self.to[question] = breaking
            for _ in range(samples or 1):
                self._follow(question, 1 / (samples or 1), breaking, self._g if samples else None)
            if samples:
                self.sampled.add(question)

    def _follow(self, question: Question, weight: float, breaking: dict[int, float], g: Generator | None) -> None:
        """Every order of the cards, with like ones merged; or with `g`, one at random."""
        ways = {(question.turning, question.board, 0): weight}
        while ways:
            before, ways = ways, defaultdict(float)
            for (turning, board, broken), chance in before.items():
                coming = turns(turning)
                if g and coming:
                    out_of = max(turn.out_of for turn in coming)
                    one = coming[pick_by_weight(g, [turn.ways * out_of // turn.out_of for turn in coming])]
                    coming = [one._replace(ways=1, out_of=1)]
                for turn in coming:
                    after, broke = self._after(question.region, board, turn.card, turn.bottom)
                    share = chance * turn.ways / turn.out_of
                    for city in each(broke & ~broken):
                        breaking[city] += share
                    if turn.after.left or turn.after.second:
                        ways[turn.after, after, broken | broke] += share

    def _turn_card(self, region: Region, board: Board, card: int, bottom: int) -> tuple[Board, int]:
        """The board afterwards, and the cities that broke out. A card that is only counted changes nothing."""
        if card < 0 or (card >= CITIES and bottom < 0):
            return board, 0
        s = self._scratch
        region.lay_out(s, board)
        s.infection_deck = [card] if bottom < 0 else [bottom, card]
        s.infection_cards = len(s.infection_deck)
        turn_infection_card(s)
        return region.board(s), _broken(s)


def outbreak_chances(s: State) -> tuple[dict[int, float], float]:
    """By city, if it can break out; and the chance of the futures that were only sampled."""
    s = endless(turn_ahead(s))
    deck = player_deck(s)
    every = futures(s, draws(deck, ON_THE_CUBES) if deck.suffices else {}, lambda _: EACH_CITY, bool(s.challenges))
    prospects, answers = list(map(Prospect, every)), Answers(s)
    answers.work_out([(question, prospect.chance) for prospect in prospects for question in prospect.questions])
    deciding = [_deciding(prospect, answers) for prospect in prospects]
    answers.work_out(
        [
            (question, prospect.chance)
            for prospect, by_city in zip(prospects, deciding, strict=True)
            for question in dict.fromkeys(by_city.values())
            if question not in answers.to
        ]
    )
    breaking: dict[int, float] = defaultdict(float)
    for prospect, by_city in zip(prospects, deciding, strict=True):
        for city in each(prospect.broken):
            breaking[city] += prospect.chance
        for city, question in by_city.items():
            breaking[city] += prospect.chance * answers.to[question].get(city, 0)
    sampled = (
        prospect.chance
        for prospect, by_city in zip(prospects, deciding, strict=True)
        if prospect.sampled or not answers.sampled.isdisjoint((*prospect.questions, *by_city.values()))
    )
    return breaking, sum(sampled)


def _deciding(prospect: Prospect, answers: Answers) -> dict[int, Question]:
    """For each city that the infections could yet make break out, the question about all the diseases that could."""
    threats: dict[int, int] = defaultdict(int)
    for question in prospect.questions:
        for city in answers.to[question]:
            threats[city] |= question.region.diseases
    asked = {question.region.diseases: question for question in prospect.questions}
    asked |= {diseases: prospect.question(diseases) for diseases in set(threats.values()) - asked.keys()}
    return {city: asked[diseases] for city, diseases in threats.items() if not has(prospect.broken, city)}
