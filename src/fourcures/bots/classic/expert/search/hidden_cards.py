"""The face-down cards as the bot has them: sorted, so that they say nothing, and drawn at random when it looks ahead."""

from fourcures.bots.classic.expert.network.facts import (
    cards_between,
    emergencies_between,
    epidemics_between,
    highest,
    pile_under,
)
from fourcures.core.bits import bit, count, has, lowest, under, without_lowest
from fourcures.core.chance import LOW_32, Generator, next_32_bits, pick, pick_seed
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import CITIES, FORECAST_CARDS
from fourcures.games.classic.rules.cards import (
    CARDS,
    EMERGENCY_EVENTS,
    EPIDEMIC,
    INFECTION_CARDS,
    MUTATION,
    MUTATION_CARDS,
    MUTATION_EVENTS,
    PLAYER_CARDS,
    STRAIN_EPIDEMICS,
    Challenge,
    belongs_to_a_pile,
)
from fourcures.games.classic.rules.face_down import swap_with_the_box, unseen_events, unseen_specials
from fourcures.games.classic.rules.modifiers import cards_per_draw
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.orders import PLANNED_CARDS
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Choice, State, Step, is_expanded

MOST_FROM_THE_BOTTOM = 5  # in one move, but for the rarest draws


@routine
def make(s: State, move: int) -> None:
    """The rules, compiled once for the whole bot."""
    play(s, move)


@rule
def go_on(s: State) -> None:
    make(s, move_of(Verb.CONTINUE, s.turn, 0, 0))


@rule
def sort_player_deck(s: State) -> None:
    """Each pile's own cards go to its bottom, and the others fill the deck in order.

    Where nobody knows which cards of a kind are in the deck, they become the first that nobody has seen.
    """
    top = s.player_cards - s.known_cards
    cities = mutations = 0
    for place in range(top):
        card = s.player_deck[place]
        cities |= bit(card) if card < CITIES else 0
        mutations |= bit(card - CARDS) & MUTATION_EVENTS if card >= CARDS else 0
    events, events_left, emergencies = unseen_events(s), cards_between(s, CITIES, CARDS - 1, 0, top), unseen_specials(s)
    strains = emergencies & STRAIN_EPIDEMICS if has(s.challenges, Challenge.VIRULENT_STRAIN) else 0
    emergencies &= EMERGENCY_EVENTS
    while top:
        bottom = pile_under(s, top)
        epidemics = bottom + epidemics_between(s, bottom, top)
        own = epidemics + emergencies_between(s, bottom, top)
        for place in range(bottom, top):
            if place < epidemics:
                card, strains = CARDS + lowest(strains) if strains else EPIDEMIC + 0, without_lowest(strains)
            elif place < own:
                card, emergencies = CARDS + lowest(emergencies), without_lowest(emergencies)
            elif cities:
                card, cities = lowest(cities), without_lowest(cities)
            elif events_left:
                card, events, events_left = CITIES + lowest(events), without_lowest(events), events_left - 1
            else:
                card, mutations = CARDS + lowest(mutations), without_lowest(mutations)
            s.player_deck[place] = card
        top = bottom
    for place in range(s.player_cards, PLAYER_CARDS):
        s.player_deck[place] = 0


@rule
def sort_infection_deck(s: State) -> None:
    """The two Mutation cards are numbered from the bottom of the deck, and then in the discard pile."""
    if s.choice == Choice.FORECAST:
        s.layer_bottoms |= bit(max(0, s.infection_cards - FORECAST_CARDS))  # everyone has seen which those are
    bottom, cards, mutation = 0, 0, MUTATION
    for place in range(INFECTION_CARDS):
        if place >= s.infection_cards:
            s.infection_deck[place] = 0
            continue
        cards |= bit(s.infection_deck[place] + 0 if s.infection_deck[place] < MUTATION else mutation)
        mutation += s.infection_deck[place] >= MUTATION
        if has(s.layer_bottoms | bit(s.infection_cards), place + 1):
            while cards:
                s.infection_deck[bottom] = lowest(cards)
                cards = without_lowest(cards)
                bottom += 1
    s.infection_discard = (
        s.infection_discard & under(CITIES) | under(count(s.infection_discard & MUTATION_CARDS)) << mutation
    )


@routine
def conceal(s: State) -> None:
    """Wipes all that the players cannot know. States that look the same to them become the same."""
    s.seed = s.shuffles = 0
    s.generator.a = s.generator.b = s.generator.c = s.generator.counter = 0
    sort_player_deck(s)
    sort_infection_deck(s)


@rule
def fraction(g: Generator) -> float:
    return next_32_bits(g) / (LOW_32 + 1)


@rule
def swap(deck: list[int], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]


@rule
def any_place(s: State, g: Generator, bottom: int, top: int, of_the_pile: bool) -> int:
    place = bottom + pick(g, top - bottom)
    while belongs_to_a_pile(s.player_deck[place]) != of_the_pile:
        place = bottom + pick(g, top - bottom)
    return place


@routine
def sample_player_cards(s: State, g: Generator, cards: int, quantile: float) -> None:
    """Brings so many to the top. `quantile`, from 0 to 1, decides on epidemics, so that a few draws can cover the odds."""
    if is_expanded(s):
        swap_with_the_box(s, g)
    for top in range(s.player_cards - s.known_cards, max(0, s.player_cards - cards), -1):
        bottom = pile_under(s, top)
        chance = (epidemics_between(s, bottom, top) + emergencies_between(s, bottom, top)) / (top - bottom)
        if quantile < chance or chance == 1:
            quantile /= chance
            swap(s.player_deck, top - 1, any_place(s, g, bottom, top, True))
        else:
            quantile = (quantile - chance) / (1 - chance)
            if belongs_to_a_pile(s.player_deck[top - 1]):
                swap(s.player_deck, top - 1, any_place(s, g, bottom, top, False))
            swap(s.player_deck, top - 1, any_place(s, g, 0, top, False))


@rule
def sample_top(s: State, g: Generator, cards: int) -> None:
    for top in range(s.infection_cards, max(0, s.infection_cards - cards), -1):
        bottom = highest(s.layer_bottoms & under(top))
        swap(s.infection_deck, top - 1, bottom + pick(g, top - bottom))


@rule
def sample_bottom(s: State, g: Generator, cards: int) -> None:
    top = lowest(without_lowest(s.layer_bottoms) | bit(s.infection_cards))
    for place in range(min(cards, top)):
        swap(s.infection_deck, place, place + pick(g, top - place))


@routine
def simulate(s: State, move: int, g: Generator, quantile: float) -> None:
    """Plays a move that reveals cards in a concealed state, with cards that could come."""
    if not is_expanded(s) and move == move_of(Verb.CONTINUE, s.turn, 0, 0):
        if s.step == Step.ACTIONS:
            sample_player_cards(s, g, cards_per_draw(s), quantile)
        sample_bottom(s, g, 1 if s.step == Step.ACTIONS or s.step == Step.EPIDEMIC else 0)
        sample_top(s, g, 1 if s.step == Step.INFECT else 0)
    else:
        s.seed = pick_seed(g)
        if s.step != Step.INFECT or move != move_of(Verb.CONTINUE, s.turn, 0, 0):
            sample_player_cards(s, g, PLANNED_CARDS, quantile)
        sample_bottom(s, g, MOST_FROM_THE_BOTTOM)
        sample_top(s, g, FORECAST_CARDS)
    make(s, move)


@rule
def next_step(s: State) -> int:
    """The move that goes on, with no thought of which drawn card should come first."""
    if s.choice == Choice.DRAWN_CARDS:
        return move_of(Verb.RESOLVE, s.turn, lowest(hooks.first_to_resolve(s)), 0)
    return move_of(Verb.CONTINUE, s.turn, 0, 0)
