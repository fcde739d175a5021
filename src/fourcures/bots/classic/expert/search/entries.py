"""The entry points of the expert's compiled code."""

from fourcures.bots.classic.expert.search.decide import appraise, decide
from fourcures.bots.classic.expert.search.hidden_cards import make
from fourcures.bots.classic.expert.search.workspace import Workspace
from fourcures.bots.classic.runs import Run, begin_game, end_game, note_move
from fourcures.core.chance import BOT_STREAM, start
from fourcures.games.classic.rules.state import Result, State


def choose_plan(workspaces: list[Workspace], states: list[State], seed: int) -> None:
    start(workspaces[0].generator, seed, BOT_STREAM, 0)
    decide(workspaces[0], states[0])


def appraise_state(workspaces: list[Workspace], states: list[State], seed: int, move: int) -> float:
    """It samples other worlds than those that chose the plan, which would overrate it."""
    start(workspaces[0].generator, seed, BOT_STREAM, 1)
    return appraise(workspaces[0], states[0], move)


def play_games(runs: list[Run], workspaces: list[Workspace], seed: int, begin: int, end: int) -> None:
    run, w = runs[0], workspaces[0]
    for number in range(begin, end):
        begin_game(run, seed, number)
        start(w.generator, seed, BOT_STREAM, number)
        while run.table.result == Result.RUNNING:
            decide(w, run.table)
            for place in range(w.plan.length):
                make(run.table, w.plan.move[place])
                note_move(run, w.plan.move[place])
        end_game(run)
