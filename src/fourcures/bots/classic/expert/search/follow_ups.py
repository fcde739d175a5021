"""The cubes that an event removes after its first. They are picked by a rule of thumb, which keeps the search small."""

from fourcures.bots.classic.expert.search.hidden_cards import make
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.core.lanes import above, read
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, CUBES_PER_CITY, cities_of, neighbours
from fourcures.games.classic.rules.boxes.removals import removals
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import Choice, State, cubes_on_board


@rule
def more_than(s: State, disease: int, cubes: int) -> int:
    return above(read(s.cubes[disease], 0, CITIES), cubes)


@rule
def drawn_before(s: State) -> int:
    """The infection cards that are discarded, or have been put back on top."""
    cards = s.infection_discard
    for place in range(lowest(without_lowest(s.layer_bottoms) | bit(s.infection_cards)), s.infection_cards):
        cards |= bit(s.infection_deck[place])
    return cards


@rule
def is_removing(s: State) -> bool:
    return Choice.REMOTE_TREATMENT <= s.choice <= Choice.MOBILE_HOSPITAL


@routine
def best_removal(s: State) -> int:
    best, most = move_of(Verb.DONE, s.chooser, 0, 0), -1
    recent = drawn_before(s)
    for disease in range(s.diseases):
        cities = removals(s, disease, ALL_CITIES)
        eradicates = has(s.cured, disease) and cubes_on_board(s, disease) <= s.removals_left
        while cities:
            city = lowest(cities)
            cities = without_lowest(cities)
            cubes = s.cubes[disease][city]
            urgency = 4 * cubes + 3 * has(recent & cities_of(disease), city) + 4 * (cubes == CUBES_PER_CITY)
            urgency += 20 * eradicates + count(neighbours(city) & more_than(s, disease, 1))
            if urgency > most:
                best, most = move_of(Verb.REMOVE, s.chooser, city, disease), urgency
    return best


@routine
def make_whole(s: State, move: int) -> None:
    """A move, and the removals that it asks for."""
    make(s, move)
    while is_removing(s):
        make(s, best_removal(s))
