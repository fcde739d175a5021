"""A game in play: its situation, its record and its undo, the same for every game."""

import operator
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import Field
from pydantic_core import from_json, to_json

from fourcures.core import records, registry, schema
from fourcures.core.chance import BOT_STREAM, Generator, fresh_seed, pick, pick_seed, started
from fourcures.core.display.drawing import Links
from fourcures.core.display.text import as_text
from fourcures.core.effects import Effect
from fourcures.core.errors import BadRecord, IllegalMove, Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import CLOCK, SEATS, TypedMove, seat_of, with_chance, with_time
from fourcures.core.names import Names
from fourcures.core.options import ASeat
from fourcures.core.protocol import PACE, WON, GameData, GameKind, Json, Outcome, Situation
from fourcures.core.virtual_clock import clocks_move, timed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_ROLLOUTS = 100_000_000
TEAM = "team"
VIEWERS = Names("seat", (*SEATS, TEAM), translated=False)


Data = TypeVar("Data")


def _own(data: Data) -> Data:
    """A deep copy of JSON data, for a caller who may change it. This is faster than `deepcopy`."""
    copied: Data = from_json(to_json(data))
    return copied


class _Rollouts(schema.Form):
    n: Annotated[int, Field(ge=0, le=MOST_ROLLOUTS)]


class Game:
    """Made by `fourcures.new` and `fourcures.load`."""

    def __init__(self, record: records.Record, shuffles: int = 0) -> None:
        """The game before any of the record's moves. `shuffles` is for a position taken in mid-game."""
        with schema.at("game"):
            self.kind = registry.find(record.game)
        self._format = record.format or self.kind.record_format
        options = schema.read(self.kind.options, record.options, "options")
        self.seed = fresh_seed() if record.seed is None else record.seed
        self._start = self.kind.start(options, self.seed, record.position, shuffles)
        self.situation: Situation = self._start.situation
        self._moves: list[str] = []
        self._undoable: list[Situation] = []

    @property
    def result(self) -> str | None:
        return self.situation.result

    @property
    def seats(self) -> tuple[str, ...]:
        return self.situation.seats

    @property
    def options(self) -> Json:
        return _own(self._start.options)

    @property
    def first_situation(self) -> Situation:
        return self._start.situation

    @property
    def opening(self) -> list[Effect]:
        """What happened while dealing."""
        return _own(self._start.effects)

    @property
    def moves(self) -> Sequence[str]:
        """The moves so far, as a record holds them: with shuffles."""
        return tuple(self._moves)

    @property
    def last_move(self) -> str | None:
        return self._moves[-1] if self._moves else None

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def legal_moves(self) -> list[str]:
        """Every seat's legal moves, in canonical spelling."""
        return self.situation.legal_moves()

    def preview(self, move: str) -> Outcome:
        """What playing the move would do, face-down cards included. The game stays as it is."""
        return self._outcome(move, former_rulings=False)

    def _outcome(self, move: str, former_rulings: bool) -> Outcome:
        try:
            return self.situation.after(TypedMove.read(move, former_rulings))
        except Refusal as refusal:
            raise IllegalMove(refusal.message) from None

    def play(self, move: str) -> list[Effect]:
        """Returns what happened, or raises `IllegalMove` and changes nothing."""
        return self._adopt(self.preview(move))

    def _adopt(self, outcome: Outcome) -> list[Effect]:
        if outcome.revealed:
            self._undoable.clear()
        else:
            self._undoable.append(self.situation)
        self._moves.append(with_time(with_chance(outcome.move, outcome.chance), outcome.seconds))
        self.situation = outcome.situation
        return outcome.effects

    def replay(self, moves: Sequence[Any]) -> Iterator[list[Effect]]:
        """Plays a record's moves one at a time, by the rulings of its format. A `BadRecord` names the move at fault."""
        for number, move in enumerate(moves, start=1):
            try:
                yield self._adopt(self._outcome(move, former_rulings=self._format < self.kind.record_format))
            except IllegalMove as illegal:
                raise BadRecord(Message("at-move", number=number, move=quoted(move), cause=illegal.message)) from None

    def undo(self) -> None:
        """Takes back the last move, unless it revealed, shuffled or rolled anything."""
        if not self._undoable:
            raise IllegalMove(Message("undo-revealed" if self._moves else "undo-nothing"))
        self.situation = self._undoable.pop()
        self._moves.pop()

    def position(self) -> Json:
        """The whole state, face-down cards included."""
        return _own(self.situation.position())

    def view(self, seat: str | None = None) -> Json:
        """What a seat may know. `"team"` sees every hand; None, a spectator, sees no hidden one.

        Raises `ValueError` for a seat that is not in the game.
        """
        return _own(dict(self.situation.view(frozenset(() if seat is None else self._seats_of(seat)))))

    def _seats_of(self, typed: str) -> Sequence[str]:
        viewer = VIEWERS.read(typed)
        if viewer not in (TEAM, *self.seats):
            raise Refusal(Message("no-such-seat", seat=viewer, players=len(self.seats)))
        return self.seats if viewer == TEAM else [viewer]

    def record(self) -> Json:
        """Data that `fourcures.load` turns back into this game."""
        return {
            "format": self._format,
            "game": self.kind.id,
            "options": self.options,
            "seed": self.seed,
            "position": _own(self._start.situation.position()),
            "moves": list(self._moves),
        }

    def bookmark(self) -> Json:
        """Where the game stands, without how it got there: enough to go on if its moves no longer replay.

        It shares parts with the game, so it is to be stored or resumed, and not changed.
        """
        options = in_mid_game(self.kind, self._start.options)
        now = {"position": self.situation.position(), "shuffles": self.situation.shuffles}
        return {"format": self._format, "game": self.kind.id, "options": options, "seed": self.seed, **now}

    @classmethod
    def resume(cls, bookmark: Json) -> "Game":
        record = {key: value for key, value in bookmark.items() if key != "shuffles"}
        return cls(records.read(record), bookmark["shuffles"])

    @classmethod
    def behind(cls, kind: GameKind, view: GameData, options: Json, seed: int) -> "Game":
        """A game that shows the team this view, with everything face down dealt by the seed."""
        position = kind.position_behind(view, options, seed)
        return cls(records.Record(game=kind.id, options=in_mid_game(kind, options), seed=seed, position=position))

    def sample(self, seed: int | None = None) -> "Game":
        """Another game that the team could not tell from this one. It has no moves behind it."""
        if self.result:
            return self.copy()
        return self.behind(self.kind, self.view(TEAM), self.options, self._checked(seed))

    def _checked(self, seed: int | None) -> int:
        checked = records.read({"game": self.kind.id, "seed": seed}).seed
        return fresh_seed() if checked is None else checked

    def rollouts(self, n: int, seed: int | None = None) -> "NDArray[np.bool_]":
        """Whether each of `n` games of random moves is won, each from its own sample of this one."""
        import numpy as np

        seed, n = self._checked(seed), schema.read(_Rollouts, {"n": operator.index(n)}).n
        won = np.full(n, self.result == WON)
        if self.result:
            return won
        if self.kind.rollouts:
            self.kind.rollouts(self.view(TEAM), self.options, seed, won)
            return won
        for number in range(n):
            g = started(seed, BOT_STREAM, number)
            won[number] = _result_of_random_moves(self.sample(pick_seed(g)).situation, g) == WON
        return won

    def links(self) -> Links:
        """Each city's neighbours, and in Rapid Response each room's too."""
        return self.kind.links(self._start.options)

    def copy(self) -> "Game":
        """Everything that a game holds is immutable, apart from its two lists."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _moves=self._moves.copy(), _undoable=self._undoable.copy())
        return twin

    __copy__ = copy

    def __str__(self) -> str:
        return as_text(self.view())

    def _repr_svg_(self) -> str:
        """Notebooks show this."""
        return self.kind.draw(self.view(), self._start.options).svg()

    def __repr__(self) -> str:
        return f"<Game {self.kind.id}: {len(self._moves)} moves, {self.result or 'running'}>"


def in_mid_game(kind: GameKind, options: Json) -> Json:
    """Without who began, which a later position would contradict."""
    return {name: value for name, value in options.items() if not isinstance(kind.options.kinds()[name], ASeat)}


def seats_moves(situation: Situation) -> list[str]:
    """The legal moves, without the clock's."""
    return [move for move in situation.legal_moves() if seat_of(move) != CLOCK]


def _result_of_random_moves(situation: Situation, g: Generator) -> str:
    while not situation.result:
        if not (move := clocks_move(situation, PACE)):
            moves = seats_moves(situation)
            move = timed(situation, moves[pick(g, len(moves))], PACE)
        situation = situation.after(TypedMove.read(move)).situation
    return situation.result


def new(game: str, seed: int | None = None, **options: Any) -> Game:
    """Deals a game. Without a seed, a fresh one is drawn."""
    return load({"game": game, "seed": seed, "options": options})


def load(source: records.Source) -> Game:
    """Opens a record: JSON data, a file's bytes, or its path."""
    record = records.read(source)
    game = Game(record)
    for _ in game.replay(record.moves):
        pass
    return game
