"""The goals "win this turn" and "win within the round". Their puzzles are those in which the cubes cannot matter."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations, product

from fourcures.core.bits import count, each, has, set_of
from fourcures.core.modes.puzzles import Verdict
from fourcures.games.classic.puzzles.dangers import epidemics_at_worst, infections_can_lose
from fourcures.games.classic.puzzles.solver import Cards, Goal, events_to_hand, is_acting, useful_now
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import ACTIONS_PER_TURN, ALL_COLOURS, Role, cities_of
from fourcures.games.classic.rules.cards import EPIDEMIC, Event
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.move import Verb, event_of, is_event, verb_of
from fourcures.games.classic.rules.state import Result, State, Step, seat_of
from fourcures.games.classic.situation import turn_number
from fourcures.games.classic.stacks import piles

TRAVEL_EVENTS = set_of((Event.AIRLIFT, Event.GOVERNMENT_GRANT))
TOO_MANY = 99  # actions


def missing_cards(s: State, seat: int, colour: int) -> int:
    return max(0, cards_for_a_cure(s, seat, colour) - count(s.hand[seat] & cities_of(colour)))


def _actions_to_cure(s: State, seat: int, colour: int) -> int:
    """At least, by both players together: one for the cure, and one for each card that must change hands."""
    missing = missing_cards(s, seat, colour)
    others = sum(s.hand) & ~s.hand[seat] & cities_of(colour)
    return 1 + missing if missing <= count(others) else TOO_MANY


def fewest_actions_to_win(s: State, seat: int) -> int:
    """At least, if this seat does everything."""
    uncured = each(ALL_COLOURS & ~s.cured)
    actions = sum(_actions_to_cure(s, seat, colour) for colour in uncured)
    if events_in_play(s) & TRAVEL_EVENTS:
        return actions
    alone = s.city[: s.players].count(s.city[seat]) == 1
    return actions + (not has(s.stations, s.city[seat]) or (alone and actions > len(uncured)))


class WinThisTurn(Goal):
    turns = 1

    def suits(self) -> bool:
        """Playing any other stored event would only make room for a useful one, and the search does not try that."""
        return not self.start.stored & ~TRAVEL_EVENTS

    def _turns_to_come(self, s: State) -> int:
        return self.turns - turn_number(s, self.start.player_cards)

    def verdict(self, s: State) -> Verdict | None:
        if s.result:
            return "solved" if s.result == Result.WON else "failed"
        return None if self._turns_to_come(s) + is_acting(s) > 0 else "failed"

    def is_hopeless(self, s: State) -> bool:
        return fewest_actions_to_win(s, s.turn) > s.actions_left

    def key(self, s: State, acting: bool) -> Hashable:
        step = s.turn, s.step, s.infections_left, (s.actions_left, s.used) if acting else None
        return step, *s.hand, *s.events, *s.city, s.stations, s.cured, s.stored, s.event_discard

    def narrowed(self, s: State, offer: int, targets: int) -> int:
        verb = verb_of(offer)
        if is_event(verb):
            return useful_now(s, offer, targets) if has(TRAVEL_EVENTS, event_of(verb)) else 0
        if verb == Verb.STORE:
            return targets & TRAVEL_EVENTS
        return 0 if verb == Verb.TREAT or (verb == Verb.CONTINUE and not self._turns_to_come(s)) else targets

    def reveals(self, s: State, move: int) -> Iterable[Cards]:
        return [[]]


class WinThisRound(WinThisTurn):
    """For two players: in this turn or the partner's."""

    turns = 2

    def suits(self) -> bool:
        """Nothing can lose the game before the partner's turn, and the draw may be of no use for a cure."""
        s = self.start
        deck = [card for pile in piles(s) for card in pile]
        return (
            super().suits()
            and s.players == self.turns
            and not self.is_hopeless(s)
            and not has(events_to_hand(s, seat_of(s, Role.CONTINGENCY_PLANNER) == s.turn), Event.FORECAST)
            and count(set_of(deck) & _cured_cities(s)) >= board.CARDS_PER_DRAW
            and not epidemics_at_worst(s)
            and not infections_can_lose(s)
        )

    def is_hopeless(self, s: State) -> bool:
        if not self._turns_to_come(s):
            return super().is_hopeless(s)
        partner = 1 - s.turn
        if s.step != Step.ACTIONS:
            return fewest_actions_to_win(s, partner) > ACTIONS_PER_TURN
        uncured = each(ALL_COLOURS & ~s.cured)
        for curers in product((s.turn, partner), repeat=len(uncured)):
            costs = [_actions_to_cure(s, seat, colour) for seat, colour in zip(curers, uncured, strict=True)]
            own = sum(cost for seat, cost in zip(curers, costs, strict=True) if seat == s.turn)
            if own <= s.actions_left and sum(costs) <= s.actions_left + ACTIONS_PER_TURN:
                return False
        return True

    def reveals(self, s: State, move: int) -> Iterator[Cards]:
        if not (self._turns_to_come(s) and s.step == Step.ACTIONS and verb_of(move) == Verb.CONTINUE):
            yield []
            return
        deck = sorted(card for pile in piles(s) for card in pile if card != EPIDEMIC)
        deck.sort(key=lambda card: card not in each(_cured_cities(s)))
        yield from map(list, combinations(deck, board.CARDS_PER_DRAW))

    def without_the_draw(self, s: State, after: State) -> State | None:
        """More cards never hurt, since they can be the first to be discarded."""
        if s.step != Step.ACTIONS:
            return None
        worst = after.copy()
        worst.hand, worst.events = s.hand.copy(), s.events.copy()
        return worst


def _cured_cities(s: State) -> int:
    return sum(map(cities_of, each(s.cured)))
