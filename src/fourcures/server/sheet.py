"""A table as it stands at one moment: all that is stored of it. A sheet never changes; a table swaps it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of
from fourcures.core.protocol import Effect, Json, Moment
from fourcures.core.records import Record
from fourcures.server.errors import conflict

Pace = Literal["always", "key", "never"]
"""When a seat that holds an event wants the table to wait for it."""

Entry = Json
"""A line of the log, by its `kind`: `deal`, `move`, `undo`, `note` or `chat`. A `move` holds shuffles."""


class Seat(BaseModel):
    model_config = ConfigDict(frozen=True)

    holder: str | None = None
    """The digest of the seat's token. A seat without one is open to anyone who was invited."""
    name: str = ""
    pace: Pace = "key"


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True)

    host: str
    """The digest of the host's token."""
    seats: dict[str, Seat]
    options: Json
    consent: bool
    rematch: str | None = None


@dataclass(frozen=True)
class Sheet:
    id: str
    kind: str
    setup: Setup
    game: Game | None = None
    """None in the lobby. Never played on: each change works on a copy."""
    result: str | None = None
    version: int = 0
    log: tuple[Entry, ...] = ()

    @cached_property
    def legal(self) -> list[str]:
        return self.game.legal_moves() if self.game and not self.result else []

    @cached_property
    def moment(self) -> Moment | None:
        return self.game.situation.moment() if self.game and not self.result else None

    @property
    def holders(self) -> list[str]:
        """The seats that could play an event at this moment, and want to be asked."""
        return [seat for seat in self.moment.holders if self.setup.seats[seat].pace != "never"] if self.moment else []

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

    def logged(self, *entries: Entry) -> Self:
        return replace(self, log=(*self.log, *entries))

    def noted(self, note: Message) -> Self:
        return self.logged({"kind": "note", "message": note.data()})

    def with_setup(self, **changes: object) -> Self:
        return replace(self, setup=self.setup.model_copy(update=changes))

    def with_seat(self, seat: str, **changes: object) -> Self:
        return self.with_setup(seats=self.setup.seats | {seat: self.setup.seats[seat].model_copy(update=changes)})

    def dealt(self, record: Record) -> Self:
        """With the record's game on the table, played as far as the record goes."""
        game = Game(record)
        entries = [{"kind": "deal", "record": game.record(), "effects": game.opening}]
        entries += [_move_entry(game, effects) for effects in game.replay(record.moves)]
        return replace(self, kind=game.kind.id, game=game, result=game.result).logged(*entries)

    def played(self, move: str) -> Self:
        game = self.running().copy()
        entry = _move_entry(game, game.play(move))
        return replace(self, game=game, result=game.result, version=self.version + 1).logged(entry)

    def settled(self) -> Self:
        """After every step at which nobody has a choice."""
        sheet = self
        while sheet.moment and not sheet.holders:
            sheet = sheet.played(sheet.moment.go_on)
        return sheet

    def undone(self) -> Self:
        game = self.running().copy()
        game.undo()
        moment = game.situation.moment()
        if moment and moment.go_on == self.running().moves[-1]:
            raise IllegalMove(Message("undo-step"))  # the table would only take the step again
        entry = {"kind": "undo", "seat": self.last_mover}
        return replace(self, game=game, version=self.version + 1).logged(entry)

    @property
    def last_mover(self) -> str:
        return seat_of(self.running().moves[-1])

    @cached_property
    def why_no_undo(self) -> Message | None:
        try:
            self.undone()
        except Refusal as refusal:
            return refusal.message
        return None


def _move_entry(game: Game, effects: list[Effect]) -> Entry:
    return {"kind": "move", "move": game.moves[-1], "effects": effects}


def restored(log: Iterable[Entry], bookmark: Json) -> Game:
    """The game that a log tells. If a rule has been corrected since and it no longer does, the bookmarked one."""
    try:
        deal, *entries = (entry for entry in log if entry["kind"] in ("deal", "move", "undo"))
        game = Game(Record.model_validate(deal["record"]))
        for entry in entries:
            if entry["kind"] == "move":
                game.play(entry["move"])
            else:
                game.undo()
        if game.position() == bookmark["position"]:
            return game
    except Refusal:
        pass
    return Game.resume(bookmark)
