"""Drawing from the two decks and adding to them, while keeping track of piles and layers."""

from fourcures.core.bits import bit, lowest, under, without_lowest
from fourcures.core.chance import shuffle
from fourcures.core.compilable import rule
from fourcures.games.classic.rules.state import State


@rule
def draw_player_card(s: State) -> int:
    s.player_cards -= 1
    s.pile_bottoms &= under(s.player_cards)
    return s.player_deck[s.player_cards]


@rule
def turn_top_infection(s: State) -> int:
    s.infection_cards -= 1
    s.layer_bottoms &= under(s.infection_cards)
    city = s.infection_deck[s.infection_cards]
    s.infection_discard |= bit(city)
    return city


@rule
def turn_bottom_infection(s: State) -> int:
    city = s.infection_deck[0]
    s.infection_cards -= 1
    for place in range(s.infection_cards):
        s.infection_deck[place] = s.infection_deck[place + 1]
    s.layer_bottoms = ((s.layer_bottoms >> 1) | bit(0)) & under(s.infection_cards)
    s.infection_discard |= bit(city)
    return city


@rule
def add_shuffled_layer(s: State, cities: int) -> None:
    """The cards go on top of the infection deck. They are sorted first, so only the generator orders them."""
    bottom = s.infection_cards
    top = bottom
    while cities:
        s.infection_deck[top] = lowest(cities)
        top += 1
        cities = without_lowest(cities)
    shuffle(s.generator, s.infection_deck, bottom, top)
    s.infection_cards = top
    s.layer_bottoms |= bit(bottom) & under(top)
