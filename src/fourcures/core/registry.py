"""The games by id. `fourcures.games` fills it."""

from fourcures.core.names import Names
from fourcures.core.protocol import GameKind

GAMES: dict[str, GameKind] = {}


def register(kind: GameKind) -> None:
    GAMES[kind.id] = kind


def find(name: object) -> GameKind:
    return GAMES[Names("game", GAMES).read(name)]
