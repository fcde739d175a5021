"""The face-down cards as the bot has them: sorted, so that they say nothing, and drawn at random when it looks ahead."""

from fourcures.bots.classic.expert.network.facts import epidemics_between, highest, pile_under
from fourcures.core.bits import bit, has, lowest, under, without_lowest
from fourcures.core.chance import LOW_32, Generator, next_32_bits, pick
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.board import CARDS, CARDS_PER_DRAW, CITIES, EPIDEMIC, FORECAST_CARDS, MOST_EPIDEMICS
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import NOBODY, State, Step
from fourcures.games.classic.rules.turn import go_on


@routine
def make(s: State, move: int) -> None:
    """The rules, compiled once for the whole bot."""
    play(s, move)


@rule
def sort_player_deck(s: State) -> None:
    """Each pile's epidemics go to its bottom, and the other cards fill the deck in order."""
    cards, epidemic_places, top = 0, 0, s.player_cards + 0
    for place in range(top):
        cards |= bit(s.player_deck[place])
    while top:
        bottom = pile_under(s, top)
        epidemic_places |= under(epidemics_between(s, bottom, top)) << bottom
        top = bottom
    for place in range(CARDS + MOST_EPIDEMICS):
        if place >= s.player_cards:
            s.player_deck[place] = 0
        elif has(epidemic_places, place):
            s.player_deck[place] = EPIDEMIC
        else:
            s.player_deck[place] = lowest(cards)
            cards = without_lowest(cards)


@rule
def sort_infection_deck(s: State) -> None:
    if s.forecasting != NOBODY:
        s.layer_bottoms |= bit(max(0, s.infection_cards - FORECAST_CARDS))  # everyone has seen which those are
    bottom, cards = 0, 0
    for place in range(CITIES):
        if place >= s.infection_cards:
            s.infection_deck[place] = 0
            continue
        cards |= bit(s.infection_deck[place])
        if has(s.layer_bottoms | bit(s.infection_cards), place + 1):
            while cards:
                s.infection_deck[bottom] = lowest(cards)
                cards = without_lowest(cards)
                bottom += 1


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
def sample_player_cards(s: State, g: Generator, quantile: float) -> None:
    """Brings two cards to the top. `quantile`, from 0 to 1, decides on epidemics, so that a few draws can cover the odds."""
    for top in range(s.player_cards, max(0, s.player_cards - CARDS_PER_DRAW), -1):
        bottom = pile_under(s, top)
        epidemics = epidemics_between(s, bottom, top)
        chance = epidemics / (top - bottom)
        if quantile < chance or chance == 1:
            quantile /= chance
            swap(s.player_deck, top - 1, bottom + epidemics - 1)
        else:
            quantile = (quantile - chance) / (1 - chance)
            place = pick(g, top)
            while s.player_deck[place] == EPIDEMIC:
                place = pick(g, top)
            swap(s.player_deck, top - 1, place)


@rule
def sample_top(s: State, g: Generator, cards: int) -> None:
    for top in range(s.infection_cards, max(0, s.infection_cards - cards), -1):
        bottom = highest(s.layer_bottoms & under(top))
        swap(s.infection_deck, top - 1, bottom + pick(g, top - bottom))


@rule
def sample_bottom(s: State, g: Generator) -> None:
    if s.infection_cards:
        swap(s.infection_deck, 0, pick(g, lowest(without_lowest(s.layer_bottoms) | bit(s.infection_cards))))


@routine
def simulate_step(s: State, g: Generator, quantile: float) -> None:
    """Plays `continue` in a concealed state, with cards that could come."""
    if s.step == Step.INFECT:
        sample_top(s, g, 1)
    elif s.step != Step.INTENSIFY:
        if s.step == Step.ACTIONS:
            sample_player_cards(s, g, quantile)
        sample_bottom(s, g)
    go_on(s)
