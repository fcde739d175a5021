"""The game as it stood at each move that a returning player has missed, so that the page can replay them."""

import asyncio

from typing_extensions import TypedDict

from fourcures.core.game import Game
from fourcures.core.protocol import GameData
from fourcures.core.records import Record
from fourcures.server.model.caller import Caller
from fourcures.server.model.log import StoredEntry, standing
from fourcures.server.tables.table import Table

MOST_MOVES = 80


class MissedMove(TypedDict):
    entry: int
    """Its place in the log."""
    before: GameData
    """The caller's view before it."""


async def missed(table: Table, caller: Caller, entry: int) -> list[MissedMove]:
    """The moves that stand, from that entry of the log on."""
    table.state.begun()
    return await asyncio.to_thread(_missed, table.state.log, caller.seats, entry)


def _missed(log: tuple[StoredEntry, ...], seats: frozenset[str], first: int) -> list[MissedMove]:
    deal, moves = standing(log)
    places = {id(entry): place for place, entry in enumerate(log)}
    game, found = Game(Record.model_validate(deal["record"])), list[MissedMove]()
    for number, move in enumerate(moves):
        if places[id(move)] >= first and len(moves) - number <= MOST_MOVES:
            found.append({"entry": places[id(move)], "before": game.situation.view(seats)})
        list(game.replay([move["move"]]))
    return found
