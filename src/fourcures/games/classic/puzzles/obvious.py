"""The obvious first moves: what a player does who follows a rule of thumb and does not look ahead."""

from fourcures.core.bits import bit, each, has, set_of
from fourcures.games.classic.puzzles.containing import StopOutbreaks
from fourcures.games.classic.puzzles.dangers import full_cities
from fourcures.games.classic.puzzles.solver import Goal
from fourcures.games.classic.puzzles.winning import missing_cards
from fourcures.games.classic.rules.board import ALL_COLOURS, NOWHERE, cities_of, colour_of, neighbours
from fourcures.games.classic.rules.move import Verb, move_of, verb_of
from fourcures.games.classic.rules.referee import is_legal
from fourcures.games.classic.rules.state import State


def obvious_moves(goal: Goal) -> list[int]:
    """Several if they are equally obvious."""
    s = goal.start
    if isinstance(goal, StopOutbreaks):
        return _against_outbreaks(s, set_of(goal.threats) & full_cities(s) or full_cities(s))
    return _towards_a_cure(s, goal)


def _against_outbreaks(s: State, cities: int) -> list[int]:
    """Treat the nearest city that is about to break out."""
    here = s.city[s.turn]
    return [move_of(Verb.TREAT, s.turn, colour_of(here), NOWHERE)] if has(cities, here) else _towards(s, cities)


def _towards_a_cure(s: State, goal: Goal) -> list[int]:
    """Cure, or head for a station with a full set. Otherwise hand a card to whoever is nearest to one, or go to meet."""
    uncured = each(ALL_COLOURS & ~s.cured)
    if cures := [move for move in goal.moves(s) if verb_of(move) == Verb.CURE]:
        return cures
    if any(not missing_cards(s, s.turn, colour) for colour in uncured):
        build = move_of(Verb.BUILD, s.turn, NOWHERE, 0)
        return [build] if is_legal(s, build) else _towards(s, s.stations)
    handovers, partners = [], 0
    for colour in uncured:
        collector = min(range(s.players), key=lambda seat: (missing_cards(s, seat, colour), seat != s.turn))
        others = [seat for seat in range(s.players) if seat != s.turn and collector in (seat, s.turn)]
        verb = Verb.TAKE if collector == s.turn else Verb.GIVE
        for other in others:
            cards = s.hand[other if verb == Verb.TAKE else s.turn] & cities_of(colour)
            handovers += [move_of(verb, s.turn, card, other) for card in each(cards)]
            partners |= bit(s.city[other]) if cards else 0
    return [move for move in handovers if is_legal(s, move)] or _towards(s, partners & ~bit(s.city[s.turn]))


def _towards(s: State, cities: int) -> list[int]:
    """The first legs to the nearest of them: a drive next door, else a flight straight there, else a longer drive."""
    if not cities:
        return []
    next_door = neighbours(s.city[s.turn])
    flights = [move_of(verb, s.turn, city, s.turn) for verb in (Verb.SHUTTLE, Verb.DIRECT) for city in each(cities)]
    if not cities & next_door and (flights := [move for move in flights if is_legal(s, move)]):
        return flights
    while not cities & next_door:
        cities |= set_of(city for near in each(cities) for city in each(neighbours(near)))
    return [move_of(Verb.DRIVE, s.turn, city, s.turn) for city in each(cities & next_door)]
