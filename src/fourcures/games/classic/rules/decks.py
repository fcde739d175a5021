"""Drawing from the two decks and adding to them, while keeping track of piles and layers."""

from enum import IntEnum

from fourcures.core.bits import MOST_MEMBERS, bit, lowest, under, without_lowest
from fourcures.core.chance import shuffle
from fourcures.core.compilable import reveal, rule, tell
from fourcures.games.classic.rules.board import CITIES, NOWHERE
from fourcures.games.classic.rules.cards import CARDS, is_epidemic
from fourcures.games.classic.rules.effects import (
    BottomTurned,
    CardDrawn,
    CardsDrawn,
    EpidemicDrawn,
    InfectionSeen,
    NoInfectionCard,
    SpecialDrawn,
)
from fourcures.games.classic.rules.state import Result, State, Step, end_game


class Draw(IntEnum):
    """The ways in which the rules `reveal` something."""

    PLAYER = 0  # cards from the top of the player deck, in any order
    TOP = 1
    BOTTOM = 2
    FORECAST = 3  # cards from the top of the infection deck, in any order
    LOOK = 4  # likewise, in the order in which they stay
    PLAN = 5  # cards from the top of the player deck, which stay there
    STRAIN = 6  # which of several diseases becomes the strain; the number is their set


@rule
def places_under(top: int) -> int:
    """No pile begins too high for a set, though the top one can reach past that."""
    return under(min(top, MOST_MEMBERS))


@rule
def add_to_hand(s: State, hand: int, card: int) -> None:
    if card < CITIES:
        s.hand[hand] |= bit(card)
    else:
        s.events[hand] |= bit(card - CITIES)


@rule
def draw_player_card(s: State) -> int:
    s.player_cards -= 1
    s.known_cards = max(0, s.known_cards - 1)
    s.pile_bottoms &= places_under(s.player_cards)
    return s.player_deck[s.player_cards]


@rule
def draw_cards(s: State, number: int) -> None:
    """They come together, so an event drawn with an epidemic is already in hand. Too few in the deck lose the game."""
    if s.player_cards < number:
        end_game(s, Result.LOST_CARDS)
        return
    reveal(s, Draw.PLAYER, number)
    tell(s, CardsDrawn(s.payer))
    for _ in range(number):
        card = draw_player_card(s)
        if card < CARDS:
            add_to_hand(s, s.payer, card)
            tell(s, CardDrawn(s.payer, card))
        elif is_epidemic(card):
            s.pending_epidemic[s.epidemics_pending] = card - CARDS
            s.epidemics_pending += 1
            tell(s, EpidemicDrawn(s.payer))
        else:
            s.unresolved |= bit(card - CARDS)
            s.step = Step.DRAW
            tell(s, SpecialDrawn(s.payer, card - CARDS))


@rule
def turn_top_infection(s: State) -> int:
    s.infection_cards -= 1
    s.layer_bottoms &= under(s.infection_cards)
    card = s.infection_deck[s.infection_cards]
    s.infection_discard |= bit(card)
    return card


@rule
def turn_bottom_infection(s: State) -> int:
    """Its city; or NOWHERE, if the deck is empty or the card is a Mutation card."""
    if s.infection_cards == 0:
        tell(s, NoInfectionCard())
        return NOWHERE
    reveal(s, Draw.BOTTOM, 1)
    card = s.infection_deck[0]
    s.infection_cards -= 1
    for place in range(s.infection_cards):
        s.infection_deck[place] = s.infection_deck[place + 1]
    s.layer_bottoms = ((s.layer_bottoms >> 1) | bit(0)) & under(s.infection_cards)
    s.infection_discard |= bit(card)
    if card >= CITIES:
        tell(s, BottomTurned(card))
    return min(card + 0, NOWHERE)


@rule
def show_bottom_infection(s: State) -> int:
    """As a card other than an epidemic turns it."""
    city = turn_bottom_infection(s)
    if city != NOWHERE:
        tell(s, BottomTurned(city))
    return city


@rule
def top_infections(s: State, number: int) -> int:
    cards = 0
    for depth in range(min(number, s.infection_cards)):
        cards |= bit(s.infection_deck[s.infection_cards - 1 - depth])
    return cards


@rule
def look_at_infections(s: State, number: int) -> None:
    """Everyone then knows where these cards lie, so each is a layer of its own."""
    seen = min(number, s.infection_cards)
    reveal(s, Draw.LOOK, seen)
    for depth in range(seen):
        place = s.infection_cards - 1 - depth
        s.layer_bottoms |= bit(place)
        tell(s, InfectionSeen(s.infection_deck[place], depth))


@rule
def add_shuffled_layer(s: State, cards: int) -> None:
    """The cards go on top of the infection deck. They are sorted first, so only the generator orders them."""
    bottom = s.infection_cards
    top = bottom
    while cards:
        s.infection_deck[top] = lowest(cards)
        top += 1
        cards = without_lowest(cards)
    shuffle(s.generator, s.infection_deck, bottom, top)
    s.infection_cards = top
    s.layer_bottoms |= bit(bottom) & under(top)


@rule
def add_player_cards(s: State, first: int, cards: int) -> None:
    """On top of the deck, in order. `first` is the card that the set counts from."""
    top = s.player_cards + 0
    while cards:
        s.player_deck[top] = first + lowest(cards)
        top += 1
        cards = without_lowest(cards)
    s.player_cards = top
