"""Dealing again whatever the players cannot know, for those who look ahead by sampling."""

from fourcures.core.bits import bit, has, lowest, without_lowest
from fourcures.core.chance import Generator, pick, pick_member, pick_seed, shuffle
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.board import CITIES
from fourcures.games.classic.rules.cards import CARDS, EMERGENCY_EVENTS, STRAIN_EPIDEMICS, belongs_to_a_pile
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.state import MOST_DRAWN, State, is_expanded


@rule
def unseen_events(s: State) -> int:
    """Each is in the deck or in the box, if hands are open."""
    seen = events_in_play(s) | s.event_discard | s.event_removed | s.lasting
    for place in range(s.player_cards - s.known_cards, s.player_cards):
        seen |= bit(s.player_deck[place] - CITIES) if CITIES <= s.player_deck[place] < CARDS else 0
    return s.event_pool & ~seen


@rule
def unseen_specials(s: State) -> int:
    seen = s.resolved | s.unresolved
    for place in range(MOST_DRAWN):
        seen |= bit(s.pending_epidemic[place])
    for place in range(s.player_cards - s.known_cards, s.player_cards):
        seen |= bit(s.player_deck[place] - CARDS) if s.player_deck[place] >= CARDS else 0
    return ~seen


@routine
def swap_with_the_box(s: State, g: Generator) -> None:
    """Which events, strain epidemics and Emergency Events are in the deck is as unknown as where they lie."""
    events, specials = unseen_events(s), unseen_specials(s)
    for place in range(s.player_cards - s.known_cards):
        card = s.player_deck[place]
        if CITIES <= card < CARDS:
            event = pick_member(g, events)
            events &= ~bit(event)
            s.player_deck[place] = CITIES + event
        elif card >= CARDS and has(STRAIN_EPIDEMICS | EMERGENCY_EVENTS, card - CARDS):
            special = pick_member(
                g, specials & (STRAIN_EPIDEMICS if has(STRAIN_EPIDEMICS, card - CARDS) else EMERGENCY_EVENTS)
            )
            specials &= ~bit(special)
            s.player_deck[place] = CARDS + special


@rule
def shuffle_stacks(g: Generator, deck: list[int], bottoms: int, cards: int) -> None:
    while bottoms:
        bottom = lowest(bottoms)
        bottoms = without_lowest(bottoms)
        shuffle(g, deck, bottom, lowest(bottoms) if bottoms else cards + 0)


@rule
def redeal(s: State, g: Generator) -> None:
    """An epidemic stays in its pile, and an infection card in its layer. Any other card can lie anywhere in its deck."""
    if is_expanded(s):
        swap_with_the_box(s, g)
    for place in range(s.player_cards - s.known_cards):
        if not belongs_to_a_pile(s.player_deck[place]):
            other = pick(g, place + 1)
            while belongs_to_a_pile(s.player_deck[other]):
                other = pick(g, place + 1)
            s.player_deck[place], s.player_deck[other] = s.player_deck[other], s.player_deck[place]
    shuffle_stacks(g, s.player_deck, s.pile_bottoms, s.player_cards - s.known_cards)
    shuffle_stacks(g, s.infection_deck, s.layer_bottoms, s.infection_cards)
    s.seed = pick_seed(g)
