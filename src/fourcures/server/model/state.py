"""All that is stored of a table. A `TableState` never changes: each method returns a new one."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Self

from fourcures.bots.favours import player_in
from fourcures.core.effects import Effect
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game
from fourcures.core.messages import Message
from fourcures.core.modes.puzzles import Verdict
from fourcures.core.moves import TypedMove, move_data, seat_of
from fourcures.core.protocol import CardRequest, GameData, Json, Moment, Sand
from fourcures.core.records import Record
from fourcures.server.model.consent import Request
from fourcures.server.model.errors import conflict
from fourcures.server.model.log import Named, StoredDeal, StoredEntry, StoredMove, standing
from fourcures.server.model.modes import RaceTable
from fourcures.server.model.pending import Call, Pending
from fourcures.server.model.setup import Seat, Setup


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
    pending: Pending = field(default_factory=Pending)

    @cached_property
    def verdict(self) -> Verdict | None:
        """A puzzle's, which ends play as a result does."""
        return self.setup.mode.verdict(self.game) if self.setup.mode and self.game else None

    @cached_property
    def legal(self) -> list[str]:
        return self.game.legal_moves() if self.game and not (self.result or self.verdict) else []

    @cached_property
    def moment(self) -> Moment | None:
        if self.game is None or self.result or self.verdict:
            return None
        return self.game.situation.moment() or self._interruption(self.game)

    def _interruption(self, game: Game) -> Moment | None:
        """It lasts while a person has not passed. A bot needs none, since it looks at the table after every move."""
        if not (moment := game.kind.interruption and game.kind.interruption(game.situation)):
            return None
        moment = replace(moment, possible_holders=tuple(sorted(self.people(moment.possible_holders))))
        return moment if self._asked(moment) else None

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
        return bool(
            self.moment and self.moment.go_on and self.setup.dealing.needs_cards(self.begun(), self.moment.go_on)
        )

    @cached_property
    def waiting(self) -> tuple[str, ...]:
        """The seats that the game waits for. At a moment, that is everyone who might still play an event."""
        if self.pending.ready or self.verdict:
            return ()
        if self.moment is None:
            return self.game.situation.deciding() if self.game and not self.result else ()
        return self._asked(self.moment)

    def _asked(self, moment: Moment) -> tuple[str, ...]:
        asked = (seat for seat in moment.possible_holders if self._stops_for(seat, moment))
        return tuple(seat for seat in asked if seat not in self.pending.passed | self.pending.until_epidemic)

    def _stops_for(self, seat: str, moment: Moment) -> bool:
        """In one sitting, the `Countdown` passes for a player whose event cannot matter. Over days there is none."""
        player = self.setup.seats[seat]
        if player.pace == "epidemic":
            return moment.key and seat in moment.concerned
        if player.pace == "key" and self.setup.over_days and not player.bot:
            return seat in moment.concerned
        return player.pace != "never"

    @property
    def _awaited(self) -> dict[str, Call]:
        if self.game is None:
            full = not any(seat.open for seat in self.setup.seats.values())
            return dict.fromkeys(sorted(self.people(self.setup.seats)), "start") if full else {}
        if self.request:
            return dict.fromkeys(sorted(self.request.waiting), "answer")
        return dict.fromkeys(self.waiting, "event" if self.moment else "turn")

    def dated(self, now: float, before: "TableState | None" = None) -> Self:
        """As a game over days is stored: with whom it waits for, and since when."""
        if not self.setup.over_days:
            return self
        same = before and before.setup.over_days and (before.version, before._awaited) == (self.version, self._awaited)
        agreements = {
            seat: each.model_copy(update={"gives": each.gives & self.hand(seat)})
            for seat, each in self.pending.agreements.items()
        }
        return self.with_pending(
            awaited=self._awaited, since=self.pending.since if same else now, agreements=agreements
        )

    def _player(self, seat: str) -> GameData:
        return player_in(self.begun().situation.view(frozenset([seat])), seat)

    def hand(self, seat: str) -> frozenset[str]:
        return frozenset(self._player(seat)["hand"])

    def agreed_in_advance(self, seat: str, after: "TableState") -> bool:
        """Whether the seat's agreement covers all that one move does to it. If no card changes hands, its pawn moves."""
        agreement = self.pending.agreements.get(seat)
        if agreement is None or self._player(seat).get("role") != after._player(seat).get("role"):
            return False
        lost, gained = self.hand(seat) - after.hand(seat), after.hand(seat) - self.hand(seat)
        moved = not (lost or gained) or self._player(seat)["city"] != after._player(seat)["city"]
        return lost <= agreement.gives and (agreement.receives or not gained) and (agreement.moved or not moved)

    def is_offered(self, take: str) -> bool:
        """Whether a move takes a card that its holder has offered to everyone, and so has shown."""
        card, holder = move_data(take)["args"][:2]
        return holder in self.pending.agreements and card in self.pending.agreements[holder].gives

    @property
    def goes_on(self) -> bool:
        """Whether the table takes the next step by itself."""
        return bool(self.moment and not (self.awaits_card or self.waiting or self.holds(self.moment.go_on)))

    def holds(self, move: str) -> bool:
        """Whether the move is a step that a race must call."""
        return bool(self.setup.mode and self.setup.mode.is_held(self.running(), move))

    @property
    def request(self) -> Request | None:
        return self.pending.consent.request

    @property
    def bots_seed(self) -> int:
        """In a race each table has its own, or bots of one strength would all play the same game."""
        return zlib.crc32(self.id.encode()) if isinstance(self.setup.mode, RaceTable) else 0

    @property
    def shows_its_deal(self) -> bool:
        """Whether anyone may have its seed and its record."""
        return bool(self.result) and self.setup.allows("watching")

    def hides_from(self, seats: frozenset[str] = frozenset()) -> bool:
        """Whether the team knows something that these seats, or with none a spectator, may not."""
        situation = self.begun().situation
        return situation.view(seats) != situation.view(frozenset(self.setup.seats))

    def people(self, seats: Iterable[str]) -> frozenset[str]:
        """Those of the seats that a person holds."""
        return frozenset(seat for seat in seats if self.setup.seats[seat].holder)

    def legal_for(self, seats: frozenset[str]) -> list[str]:
        """Without those that would show them a card of a hidden hand."""
        legal = [move for seat, moves in self._legal_by_seat if seat in seats for move in moves]
        secret = self.begun().situation.secret_moves(seats) if legal else []
        return [move for move in legal if move not in secret or self.is_offered(move)] if secret else legal

    @cached_property
    def card_request(self) -> CardRequest | None:
        """If the open request ends by asking for a card of a hidden hand."""
        if not (self.request and self.request.moves):
            return None
        game, (*before, last) = self.begun().copy(), self.request.moves
        for move in before:
            game.play(move)
        return game.situation.card_request(TypedMove.read(last), frozenset([self.request.seat]))

    @cached_property
    def _legal_by_seat(self) -> list[tuple[str, list[str]]]:
        return [(seat, list(moves)) for seat, moves in groupby(self.legal, seat_of)]

    def seat(self, seat: str) -> Seat:
        if seat not in self.setup.seats:
            raise conflict(Message("no-such-seat", seat=seat, players=len(self.setup.seats)))
        return self.setup.seats[seat]

    def begun(self) -> Game:
        if self.game is None:
            raise conflict(Message("not-started"))
        return self.game

    def running(self) -> Game:
        if self.result or self.verdict:
            raise IllegalMove(Message("game-is-over"))
        return self.begun()

    def logged(self, *entries: StoredEntry) -> Self:
        return replace(self, log=(*self.log, *entries))

    def noted(self, note: Message) -> Self:
        return self.logged({"kind": "note", "message": note.data()})

    def with_setup(self, **changes: object) -> Self:
        return replace(self, setup=self.setup.model_copy(update=changes))

    def with_pending(self, **changes: object) -> Self:
        return replace(self, pending=self.pending.model_copy(update=changes))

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
        entry = _move_entry(game, game.play(self.setup.mode.with_cards(game, move) if self.setup.mode else move))
        if named:
            entry["named"] = named
        elif self.setup.dealing.needs_cards(self.begun(), entry["move"]):
            raise IllegalMove(Message("box-needs-cards"))
        return self._moved_to(game).logged(entry)

    def settled(self) -> Self:
        """After every step at which nobody has a choice."""
        state = self
        while state.moment and state.goes_on:
            state = state.played(state.moment.go_on)
        if state.sand and not (state.sand.seconds or state.sand.stopped):
            return state.played(state.sand.at_zero)
        return state

    def undone(self, steps: int = 1) -> Self:
        """Without a person's last move, and up to `steps` in all, as far as they can be taken back."""
        state = self._undone_once()
        with suppress(IllegalMove):
            for _ in range(steps - 1):
                state = state._undone_once()
        return state

    def _undone_once(self) -> Self:
        state = self
        for game in self.setup.dealing.undoing(self.begun(), self.bots, lambda game: self._moved_to(game).goes_on):
            state = state._moved_to(game).logged({"kind": "undo", "seat": seat_of(state.begun().last_move or "")})
        return state

    @cached_property
    def why_no_undo(self) -> Message | None:
        return self.setup.dealing.why_no_undo(self.game, self.bots) if self.game else Message("not-started")

    def _moved_to(self, game: Game) -> Self:
        """Whatever was waiting on the game as it stood lapses."""
        state = replace(self, game=game, result=game.result, version=self.version + 1)
        consent = self.pending.consent
        if self.pending.ready:
            state = state.with_pending(ready=False)
        if self.pending.until_epidemic and state.moment and state.moment.key:
            state = state.with_pending(until_epidemic=frozenset())
        if not (consent.request or consent.refusals or self.pending.passed or self.pending.held):
            return state
        consent = consent.after_move(new_turn=state.turn != self.turn)
        return state.with_pending(consent=consent, passed=frozenset(), held=frozenset())


def _move_entry(game: Game, effects: list[Effect]) -> StoredMove:
    return {"kind": "move", "move": game.last_move or "", "effects": effects}


def restored(log: Iterable[StoredEntry], bookmark: Json) -> Game:
    """Replays the log. If a rule has been corrected since, so that this fails, it resumes from the bookmark."""
    try:
        deal, entries = standing(log)
        game = Game(Record.model_validate(deal["record"]))
        list(game.replay([entry["move"] for entry in entries]))
        if game.position() == bookmark["position"]:
            return game
    except Refusal:
        pass
    return Game.resume(bookmark)
