"""Games of random moves from a view, compiled."""

from typing import Any

from fourcures.core.chance import BOT_STREAM, Generator, pick, start
from fourcures.core.compilable import assign
from fourcures.core.protocol import GameData, Json
from fourcures.games.classic.rules.face_down import redeal
from fourcures.games.classic.rules.menu import Menu, list_moves, nth_move
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.views import state_behind

BATCH = 20_000  # games between two chances for Python to notice Ctrl-C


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
