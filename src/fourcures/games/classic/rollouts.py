"""Games of random moves from a view, compiled."""

from typing import Any

from fourcures.core.bits import bit, has, lowest, without_lowest
from fourcures.core.chance import BOT_STREAM, Generator, pick, pick_seed, shuffle, start
from fourcures.core.compilable import assign, rule
from fourcures.core.protocol import GameData, Json
from fourcures.games.classic.rules.board import EPIDEMIC
from fourcures.games.classic.rules.menu import Menu, list_moves, nth_move
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.views import state_behind

BATCH = 20_000  # games between two chances for Python to notice Ctrl-C


@rule
def shuffle_stacks(g: Generator, deck: list[int], bottoms: int, cards: int) -> None:
    while bottoms:
        bottom = lowest(bottoms)
        bottoms = without_lowest(bottoms)
        shuffle(g, deck, bottom, lowest(bottoms | bit(cards)))


@rule
def redeal(s: State, g: Generator) -> None:
    """An epidemic stays in its pile, and an infection card in its layer. Any other card can lie anywhere in its deck."""
    epidemics = 0
    for place in range(s.player_cards):
        if s.player_deck[place] == EPIDEMIC:
            epidemics |= bit(place)
            continue
        other = pick(g, place + 1)
        while has(epidemics, other):
            other = pick(g, place + 1)
        s.player_deck[place], s.player_deck[other] = s.player_deck[other], s.player_deck[place]
    shuffle_stacks(g, s.player_deck, s.pile_bottoms, s.player_cards)
    shuffle_stacks(g, s.infection_deck, s.layer_bottoms, s.infection_cards)
    s.seed = pick_seed(g)


def play_rollouts(
    states: list[State], menus: list[Menu], generators: list[Generator], seed: int, first: int, won: list[bool]
) -> None:
    """The first of the two states is where each game starts, and the second is played on."""
    s, menu, g = states[1], menus[0], generators[0]
    for number in range(len(won)):
        start(g, seed, BOT_STREAM, first + number)
        assign(s, states[0])
        redeal(s, g)
        while s.result == Result.RUNNING:
            list_moves(s, menu)
            play(s, nth_move(menu, pick(g, menu.moves)))
        won[number] = s.result == Result.WON


def rollouts(view: GameData, options: Json, seed: int, won: Any) -> None:
    from fourcures.core.compiler import blank, compiled, pool

    states, menus, generators = pool(state_behind(view, options)).repeat(2), blank(Menu), blank(Generator)
    for first in range(0, len(won), BATCH):
        compiled(play_rollouts)(states, menus, generators, seed, first, won[first : first + BATCH])
