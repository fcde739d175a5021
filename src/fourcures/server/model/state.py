"""A table as it stands at one moment: all that is stored of it. A state never changes; a table swaps it."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

from fourcures.core.effects import Effect
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game, load
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of, without_chance
from fourcures.core.protocol import Json, Moment, Sand
from fourcures.core.records import Record
from fourcures.server.model.errors import conflict
from fourcures.server.model.log import Named, StoredDeal, StoredEntry, StoredMove, UndoEntry, standing

Pace = TypeAliasType("Pace", Literal["always", "key", "never"])
"""When a seat that holds an event wants the table to wait for it."""


class Seat(BaseModel):
    model_config = ConfigDict(frozen=True)

    holder: str | None = None
    """The digest of the seat's token."""
    name: str = ""
    pace: Pace = "key"
    bot: bool = False

    @property
    def open(self) -> bool:
        """To anyone who was invited."""
        return not self.holder and not self.bot


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True)

    host: str
    """The digest of the host's token."""
    seats: dict[str, Seat]
    options: Json
    consent: bool
    rematch: str | None = None
    campaign: str | None = None
    box: bool = False
    """Whether the table follows a cardboard game, whose players name each card as it is drawn."""


@dataclass(frozen=True)
class TableState:
    id: str
    kind: str
    setup: Setup
    game: Game | None = None
    """None in the lobby. Never played on: each change works on a copy."""
    result: str | None = None
    version: int = 0
    log: tuple[StoredEntry, ...] = ()

    @cached_property
    def legal(self) -> list[str]:
        return self.game.legal_moves() if self.game and not self.result else []

    @cached_property
    def moment(self) -> Moment | None:
        return self.game.situation.moment() if self.game and not self.result else None

    @cached_property
    def bots(self) -> frozenset[str]:
        return frozenset(seat for seat, each in self.setup.seats.items() if each.bot)

    @cached_property
    def sand(self) -> Sand | None:
        return self.game.situation.sand() if self.game and not self.result else None

    @property
    def on_the_clock(self) -> bool:
        return bool(self.sand and self.sand.by_the_clock)

    @property
    def turn(self) -> str:
        seat: str = self.begun().situation.view(frozenset())["turn"]
        return seat

    @cached_property
    def awaits_card(self) -> bool:
        """Whether the next step needs a card of the cardboard game."""
        return bool(self.setup.box and self.moment and self.begun().situation.next_card(self.moment.go_on, ()))

    @property
    def holders(self) -> list[str]:
        """The seats that could play an event at this moment, and want to be asked."""
        return [seat for seat in self.moment.holders if self.setup.seats[seat].pace != "never"] if self.moment else []

    def goes_on(self, passed: Container[str] = ()) -> bool:
        """Whether the table takes the next step by itself, once these seats have let it."""
        return bool(self.moment) and not self.awaits_card and all(seat in passed for seat in self.holders)

    def legal_for(self, seats: frozenset[str]) -> list[str]:
        return [move for seat, moves in self._legal_by_seat if seat in seats for move in moves]

    @cached_property
    def _legal_by_seat(self) -> list[tuple[str, list[str]]]:
        return [(seat, list(moves)) for seat, moves in groupby(self.legal, seat_of)]

    def begun(self) -> Game:
        if self.game is None:
            raise conflict(Message("not-started"))
        return self.game

    def running(self) -> Game:
        if self.result:
            raise IllegalMove(Message("game-is-over"))
        return self.begun()

    def logged(self, *entries: StoredEntry) -> Self:
        return replace(self, log=(*self.log, *entries))

    def noted(self, note: Message) -> Self:
        return self.logged({"kind": "note", "message": note.data()})

    def with_setup(self, **changes: object) -> Self:
        return replace(self, setup=self.setup.model_copy(update=changes))

    def with_seat(self, seat: str, **changes: object) -> Self:
        return self.with_setup(seats=self.setup.seats | {seat: self.setup.seats[seat].model_copy(update=changes)})

    def dealt(self, record: Record, named: Named | None = None) -> Self:
        """With the record's game on the table, played as far as the record goes."""
        game = Game(record)
        deal: StoredDeal = {"kind": "deal", "record": game.record(), "effects": game.opening}
        if named:
            deal["named"] = named
        moves = [_move_entry(game, effects) for effects in game.replay(record.moves)]
        return replace(self, kind=game.kind.id, game=game, result=game.result).logged(deal, *moves)

    def played(self, move: str, named: Named | None = None) -> Self:
        game = self.running().copy()
        entry = _move_entry(game, game.play(move))
        if named:
            entry["named"] = named
        elif self.setup.box and self.begun().situation.next_card(without_chance(game.moves[-1]), ()):
            raise IllegalMove(Message("box-needs-cards"))
        return replace(self, game=game, result=game.result, version=self.version + 1).logged(entry)

    def settled(self, passed: Container[str] = ()) -> Self:
        """After every step at which nobody has a choice. `passed` have given theirs up, for this moment alone."""
        state = self
        while state.moment and state.goes_on(passed):
            state, passed = state.played(state.moment.go_on), ()
        if state.sand and not (state.sand.seconds or state.sand.stopped):
            return state.played(state.sand.at_zero)
        return state

    def undone(self) -> Self:
        """Without a person's last move. What the bots or the table did in answer goes too, or they would redo it."""
        if self.setup.box:
            return self._undone_beside_box()
        game, state = self.running().copy(), self
        while True:
            last = game.moves[-1:]
            if state is not self and not game.can_undo:
                raise IllegalMove(Message("undo-bot"))
            game.undo()
            moment = game.situation.moment()
            if moment and moment.go_on == last[0]:
                raise IllegalMove(Message("undo-step"))  # the table would only take the step again
            state = state._back_to(game.copy())
            if seat_of(last[0]) not in self.bots:
                return state

    def _undone_beside_box(self) -> Self:
        """The table knows no card that the players have not seen, so anything can be taken back, even the end."""
        record = self.begun().record()
        if not record["moves"]:
            raise IllegalMove(Message("undo-nothing"))
        state = self._back_to(load(record | {"moves": record["moves"][:-1]}))
        return state._undone_beside_box() if state.goes_on() else state

    def _back_to(self, game: Game) -> Self:
        entry: UndoEntry = {"kind": "undo", "seat": seat_of(self.begun().moves[-1])}
        return replace(self, game=game, result=game.result, version=self.version + 1).logged(entry)

    @cached_property
    def why_no_undo(self) -> Message | None:
        if self.setup.box and self.game and self.game.moves:
            return None  # without replaying the whole game to find out
        try:
            self.undone()
        except Refusal as refusal:
            return refusal.message
        return None


def _move_entry(game: Game, effects: list[Effect]) -> StoredMove:
    return {"kind": "move", "move": game.moves[-1], "effects": effects}


def restored(log: Iterable[StoredEntry], bookmark: Json) -> Game:
    """The game that a log tells. If a rule has been corrected since and it no longer does, the bookmarked one."""
    try:
        deal, entries = standing(log)
        game = Game(Record.model_validate(deal["record"]))
        for entry in entries:
            game.play(entry["move"])
        if game.position() == bookmark["position"]:
            return game
    except Refusal:
        pass
    return Game.resume(bookmark)
