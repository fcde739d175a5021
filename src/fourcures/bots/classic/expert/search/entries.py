"""The ways into the expert's compiled code."""

from fourcures.bots.classic.expert.search.decide import appraise, decide
from fourcures.bots.classic.expert.search.mind import Mind
from fourcures.bots.classic.expert.search.unseen import make
from fourcures.bots.classic.runs import Run, begin_game, end_game, note_move
from fourcures.core.chance import BOT_STREAM, start
from fourcures.games.classic.rules.state import Result, State


def answer(minds: list[Mind], states: list[State], seed: int) -> None:
    start(minds[0].generator, seed, BOT_STREAM, 0)
    decide(minds[0], states[0])


def judge(minds: list[Mind], states: list[State], seed: int, move: int) -> float:
    """Its worlds are not those that chose the plan, which would flatter it."""
    start(minds[0].generator, seed, BOT_STREAM, 1)
    return appraise(minds[0], states[0], move)


def play_games(runs: list[Run], minds: list[Mind], seed: int, begin: int, end: int) -> None:
    run, m = runs[0], minds[0]
    for number in range(begin, end):
        begin_game(run, seed, number)
        start(m.generator, seed, BOT_STREAM, number)
        while run.table.result == Result.RUNNING:
            decide(m, run.table)
            for place in range(m.plan.length):
                make(run.table, m.plan.move[place])
                note_move(run, m.plan.move[place])
        end_game(run)
