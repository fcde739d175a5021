"""The goal "stop every outbreak": none may happen before the next turn begins.

Until the first outbreak, a city that is not full can do no harm, so one such card stands for all of them in its layer.
"""

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import combinations, permutations

from fourcures.core.bits import each, has, set_of
from fourcures.core.modes.puzzles import Verdict
from fourcures.games.classic.puzzles.dangers import cards_in_reach, epidemics_at_worst, full_cities
from fourcures.games.classic.puzzles.solver import Cards, Goal, events_to_hand, is_acting, useful_now
from fourcures.games.classic.puzzles.winning import fewest_actions_to_win
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import CUBES_PER_CITY, HAND_LIMIT, Role, colour_of
from fourcures.games.classic.rules.cards import EPIDEMIC, Event
from fourcures.games.classic.rules.cubes import shield_of
from fourcures.games.classic.rules.effects import Shield
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.hands import hand_size, over_the_limit
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.move import Verb, detail_of, verb_of
from fourcures.games.classic.rules.orders import forecast_cards, order_move
from fourcures.games.classic.rules.state import NOBODY, Choice, Result, State, Step, is_role, seat_of
from fourcures.games.classic.rules.turn import night_is_quiet
from fourcures.games.classic.stacks import layers, piles

DECK_EVENTS = set_of((Event.FORECAST, Event.ONE_QUIET_NIGHT, Event.RESILIENT_POPULATION))
MOST_THREATS = 3


def _is_planners_turn(s: State) -> bool:
    return is_role(s, s.turn, Role.CONTINGENCY_PLANNER) and is_acting(s)


def _cubes(s: State, city: int) -> int:
    return s.cubes[colour_of(city)][city]


class StopOutbreaks(Goal):
    def suits(self) -> bool:
        """No supply can run out, at most one epidemic comes, and Forecast cannot see the card that it would strike."""
        s, epidemics = self.start, epidemics_at_worst(self.start)
        forecasts = has(events_to_hand(s, _is_planners_turn(s)), Event.FORECAST)
        return (
            epidemics <= 1
            and len(self._city_cards) >= board.CARDS_PER_DRAW
            and min(s.supply) >= board.infection_rate(s.rate_step + epidemics) + CUBES_PER_CITY * epidemics
            and not (epidemics and forecasts and cards_in_reach(s, board.FORECAST_CARDS) & set_of(layers(s)[-1]))
        )

    def is_promising(self) -> bool:
        """For the miner: few threats, and an answer to the city that an epidemic would strike."""
        s = self.start
        events = events_to_hand(s, _is_planners_turn(s))
        can_shield = has(events, Event.AIRLIFT) and seat_of(s, Role.QUARANTINE_SPECIALIST) != NOBODY
        has_answer = bool(events & DECK_EVENTS) or can_shield or not epidemics_at_worst(s)
        few = 0 < len(self.threats) <= MOST_THREATS + has(events, Event.FORECAST)
        return has_answer and few

    @cached_property
    def _city_cards(self) -> list[int]:
        return sorted(card for pile in piles(self.start) for card in pile if card < board.CITIES)

    @cached_property
    def threats(self) -> tuple[int, ...]:
        """The cities at which the draw and the infections could start an outbreak if nothing were done."""
        s = self.start
        cities = cards_in_reach(s, rate(s))
        if epidemics_at_worst(s):
            cities |= s.infection_discard
        struck = set_of(city for city in layers(s)[-1] if _cubes(s, city)) if epidemics_at_worst(s) else 0
        return each(cities & full_cities(s) | struck)

    @cached_property
    def _sure_threats(self) -> tuple[int, ...]:
        """Those whose cards can come whether or not an epidemic does."""
        s = self.start
        return each(0 if epidemics_at_worst(s) or s.quiet_night else cards_in_reach(s, rate(s)) & full_cities(s))

    def verdict(self, s: State) -> Verdict | None:
        if s.outbreaks > self.start.outbreaks or s.result not in (Result.RUNNING, Result.WON):
            return "failed"
        return "solved" if s.result or s.turn != self.start.turn else None

    def is_hopeless(self, s: State) -> bool:
        """Unless an event or the Quarantine Specialist can help, each threat takes a journey and a treatment."""
        events = events_to_hand(s, _is_planners_turn(s))
        specialist, medic = seat_of(s, Role.QUARANTINE_SPECIALIST), seat_of(s, Role.MEDIC)
        dispatching, airlifting = is_role(s, s.turn, Role.DISPATCHER), has(events, Event.AIRLIFT)
        if s.step != Step.ACTIONS or events & DECK_EVENTS or s.quiet_night or s.choice != Choice.NONE:
            return False
        if s.layer_bottoms != self.start.layer_bottoms or s.infection_deck != self.start.infection_deck:
            return False  # Forecast has been played
        if specialist != NOBODY and (specialist == s.turn or dispatching or airlifting):
            return False
        walking = medic != NOBODY and (medic == s.turn or dispatching)  # the Medic clears cured colours on arrival
        attended = (s.city[s.turn], s.city[medic] if medic != NOBODY else NOBODY)
        actions = sum(
            1 if walking or city in attended else 2
            for city in self._sure_threats
            if _cubes(s, city) == CUBES_PER_CITY and shield_of(s, city, colour_of(city)) == Shield.NONE
        )
        free = 2 * airlifting * (1 + _is_planners_turn(s)) + (medic != NOBODY)  # a cure can clear the Medic's city
        return actions - free > s.actions_left and fewest_actions_to_win(s, s.turn) > s.actions_left

    def key(self, s: State, acting: bool) -> Hashable:
        step = s.step, s.infections_left, s.quiet_night, s.chooser
        infections = bytes(s.infection_deck[: s.infection_cards]), s.layer_bottoms, s.infection_discard
        common = step, infections, s.cured, *map(bytes, s.cubes)
        if acting:
            cards = *s.hand, *s.events, s.stored, s.event_discard
            return common, cards, s.actions_left, s.used, s.stations, *s.city
        excess = (max(0, hand_size(s, seat) - HAND_LIMIT) for seat in range(s.players))
        return common, events_in_play(s), *excess, *(s.city[seat] for seat in _protectors(s))

    def moves(self, s: State) -> Iterator[int]:
        """After Forecast the harmless cards go on top, in any one order."""
        if s.choice == Choice.NONE:
            yield from super().moves(s)
            return
        cards, full = forecast_cards(s), full_cities(s)
        yield from (order_move(s, [*each(cards & ~full), *rest]) for rest in permutations(each(cards & full)))

    def narrowed(self, s: State, offer: int, targets: int) -> int:
        verb = verb_of(offer)
        if verb == Verb.GOVERNMENT_GRANT or (verb == Verb.AIRLIFT and detail_of(offer) not in _protectors(s)):
            return useful_now(s, offer, targets)
        if verb == Verb.RESILIENT_POPULATION and not (s.step == Step.INTENSIFY or over_the_limit(s)):
            return (
                targets if _is_planners_turn(s) else 0
            )  # it does as much inside the epidemic, unless it is used twice
        return targets

    def reveals(self, s: State, move: int) -> Iterator[Cards]:
        if verb_of(move) == Verb.FORECAST:
            yield from _top_cards(s, min(board.FORECAST_CARDS, s.infection_cards))
        elif s.step == Step.ACTIONS:
            yield from self._draws(s)
        elif s.step == Step.INFECT and s.infection_cards and s.infections_left and not night_is_quiet(s):
            yield from _top_cards(s, 1)
        else:
            yield []

    def _draws(self, s: State) -> Iterator[Cards]:
        """Once the actions are over all city cards are alike, and an event can only help."""
        cards = self._city_cards[: board.CARDS_PER_DRAW]
        if epidemics_at_worst(s):
            exposed = set_of(city for city in layers(s)[-1] if shield_of(s, city, colour_of(city)) == Shield.NONE)
            for city in sorted(layers(s)[-1], key=lambda city: (not has(exposed, city), -_cubes(s, city), city)):
                yield [cards[0], EPIDEMIC, city]
        yield cards


def _protectors(s: State) -> list[int]:
    return [seat for seat in (seat_of(s, Role.QUARANTINE_SPECIALIST), seat_of(s, Role.MEDIC)) if seat != NOBODY]


def _top_cards(s: State, number: int) -> Iterator[Cards]:
    sure: Cards = []
    for layer in layers(s):
        if (left := number - len(sure)) < len(layer):
            full, harmless = each(set_of(layer) & full_cities(s)), each(set_of(layer) & ~full_cities(s))
            for size in range(min(left, len(full)), max(0, left - len(harmless)) - 1, -1):
                yield from ([*sure, *chosen, *harmless[: left - size]] for chosen in combinations(full, size))
            return
        sure += sorted(layer)
    yield sure
