"""The commands for one game: `new` and `replay`."""

import json

import fourcures
from fourcures.cli.flags import GameArgument, JsonFlag, RecordArgument, SeedFlag, read_record, with_game_options
from fourcures.cli.terminal import sentence, words
from fourcures.core import records
from fourcures.core.effects import told
from fourcures.core.protocol import Json


@with_game_options
def new(game: GameArgument, options: Json, seed: SeedFlag = None) -> None:
    """Deal a game and print its record."""
    print(records.as_text(fourcures.new(game, seed, **options).record()), end="")


def replay(file: RecordArgument, as_json: JsonFlag = False) -> None:
    """Check every move of a record, and tell the game."""
    record = read_record(file)
    game = fourcures.Game(record)
    happenings = list(game.replay(record.moves))
    if as_json:
        print(json.dumps({"position": game.position(), "legal": game.legal_moves(), "result": game.result}))
        return
    print(words("replay-heading", game=game.kind.id, players=len(game.seats), seed=str(game.seed)))
    headings = ["", *(f"{number:>4}. {move}\n" for number, move in enumerate(game.moves, start=1))]
    for heading, effects in zip(headings, [game.opening, *happenings], strict=True):
        print(heading + "".join(f"        {sentence(told(game.kind.id, effect))}\n" for effect in effects), end="")
    if game.result:
        print(words("replay-result", result=game.result))
    else:
        print(words("replay-unfinished", moves=len(game.legal_moves())))
