"""A table's log, as it is stored. A `move` holds shuffles, and a `deal` replaces all the play before it."""

from collections.abc import Iterable
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fourcures.core.effects import Effect
from fourcures.core.messages import MessageData
from fourcures.core.protocol import Json

Named = list[list[str]]
"""The cards that the players of a cardboard game entered, each as `[deck, card]`."""


class StoredDeal(TypedDict):
    kind: Literal["deal"]
    record: Json
    effects: list[Effect]
    named: NotRequired[Named]


class StoredMove(TypedDict):
    kind: Literal["move"]
    move: str
    effects: list[Effect]
    named: NotRequired[Named]


class UndoEntry(TypedDict):
    kind: Literal["undo"]
    seat: str


class Predecessor(TypedDict):
    seat: str
    name: str


class NoteEntry(TypedDict):
    kind: Literal["note"]
    message: MessageData
    predecessor: NotRequired[Predecessor]
    """If a seat changed hands or names here: the name that earlier entries must go on using."""


class IntentEntry(TypedDict):
    """What a bot says that it will do."""

    kind: Literal["intent"]
    seat: str
    message: MessageData


class Speaker(TypedDict):
    seat: str | None
    """Null for a spectator."""
    name: str


class ChatEntry(Speaker):
    kind: Literal["chat"]
    text: str


StoredEntry = StoredDeal | StoredMove | UndoEntry | NoteEntry | IntentEntry | ChatEntry


def standing(log: Iterable[StoredEntry]) -> tuple[StoredDeal, list[StoredMove]]:
    """The latest deal, and the moves since that have not been taken back."""
    deals: list[StoredDeal] = []
    moves: list[StoredMove] = []
    for entry in log:
        if entry["kind"] == "deal":
            deals.append(entry)
            moves = []
        elif entry["kind"] == "move":
            moves.append(entry)
        elif entry["kind"] == "undo":
            moves.pop()
    return deals[-1], moves
