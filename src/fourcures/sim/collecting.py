"""Bots' games as the source of the daily deals and the puzzles."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from fourcures.bots import registry as bots
from fourcures.bots.protocol import SelfPlay
from fourcures.core import records, registry, schema
from fourcures.core.game import Game
from fourcures.core.modes import DAILIES, PUZZLES
from fourcures.core.moves import without_chance
from fourcures.core.protocol import PACE, WON, Json, Situation


def _self_play(game: str, bot: str, options: Json) -> SelfPlay:
    return bots.find(game, bot).self_play(schema.read(registry.find(game).options, options), PACE)


def won_deals(game: str, days: int, seed: int) -> Iterator[Json]:
    """For each day, the next game that the expert wins at its one try. The seed fixes the deal and every shuffle."""
    week = [_self_play(game, bots.EXPERT, options) for options in DAILIES[game].week]
    numbers = count()
    for play in islice(cycle(week), days):
        played = (play.record(seed, number) for number in numbers)
        record = next(written() for tally, written in played if tally.results[WON])
        moves = list(map(without_chance, record["moves"]))
        yield {"game": game, "options": record["options"], "seed": record["seed"], "moves": moves}


def games_to_mine(game: str, games: int, seed: int) -> Iterator[list[Situation]]:
    plays = [_self_play(game, bot, options) for bot, options in PUZZLES[game].mined_from]
    for number, play in zip(range(games), cycle(plays)):
        record = records.read(play.record(seed, number)[1]())
        replayed = Game(record)
        yield [replayed.situation, *(replayed.situation for _ in replayed.replay(record.moves))]
