"""Correcting a slip at a cardboard game. The game is played again from its deal, with the slip put right."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from fourcures.core.effects import Effect
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game
from fourcures.core.messages import Message
from fourcures.core.moves import without_chance
from fourcures.core.protocol import Wanted, WantedData
from fourcures.core.records import Record
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.log import StoredDeal, StoredMove, standing
from fourcures.server.model.state import TableState
from fourcures.server.tables import cardboard
from fourcures.server.tables.table import Table


@dataclass(frozen=True)
class Slip:
    entry: int
    """Its place in the log."""
    place: int
    """Its place among the entry's named cards."""
    card: str
    """What it really was."""


async def correct_card(
    table: Table, caller: Caller, version: int, slip: Slip, answers: Sequence[str] | None, take_back: bool
) -> WantedData | None:
    """Changes nothing if it is refused, or if it returns a card to be named first.

    A correction can call for cards that were never entered, or rule out later ones. Given `answers`, it asks for each.
    With `take_back`, a later move that is no longer legal is dropped, with everything after it.
    """
    cardboard.require_box(table, caller, version)
    table.require_room_in_log()
    try:
        await table.commit(await asyncio.to_thread(_with_card, table.state, slip, answers, take_back))
    except _Unanswered as question:
        return question.wanted.data()
    return None


async def correct_first(table: Table, caller: Caller, version: int, seat: str) -> None:
    """Says who really went first."""
    cardboard.require_box(table, caller, version)
    table.require_room_in_log()
    replay = _Replay(table.state, answers=None, take_back=False)
    await table.commit(await asyncio.to_thread(replay.played, seat, Message("note-first-corrected", seat=seat)))


def _with_card(before: TableState, slip: Slip, answers: Sequence[str] | None, take_back: bool) -> TableState:
    replay = _Replay(before, answers, take_back)
    stored = before.log[slip.entry] if slip.entry < len(before.log) else None
    entered = next((each for each in (replay.deal, *replay.moves) if each.stored is stored), None)
    if entered is None or slip.place >= len(entered.cards):
        raise conflict(Message("box-no-such-card"))
    was = entered.correct(slip.place, slip.card)
    return replay.played(replay.first, Message("note-corrected", card=slip.card, was=was))


class _Unanswered(Exception):
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class _Entered:
    """The deal or a move, with the cards that were named for it."""

    def __init__(self, stored: StoredDeal | StoredMove, is_step: bool = False) -> None:
        self.stored = stored
        self.move = without_chance(stored["move"]) if stored["kind"] == "move" else ""
        self.cards = [card for _, card in stored.get("named", ())]
        self.is_step = is_step
        """Whether the table took it by itself, like an infection. An epidemic changes which steps a turn has."""
        self.slip: int | None = None

    def correct(self, place: int, card: str) -> str:
        """Returns the card that it replaces. If this entry has the new card in another place, the two swap."""
        named = self.stored["named"]
        deck, was = named[place]
        if self.stored["kind"] == "deal" and [deck, card] in named:
            self.cards[named.index([deck, card])] = was
        self.cards[place], self.slip = card, place
        return was


def _kind(effects: Sequence[Effect]) -> list[str]:
    """A step is known by its first effect."""
    return [effect["type"] for effect in effects[:1]]


class _Replay:
    def __init__(self, before: TableState, answers: Sequence[str] | None, take_back: bool) -> None:
        self._before, self._take_back = before, take_back
        self._answers = None if answers is None else deque(answers)
        self._past_slip = False
        deal, moves = standing(before.log)
        game = Game(Record.model_validate(deal["record"]))
        self.first: str | None = game.situation.view(frozenset())["turn"] if moves else None
        """Once play has begun, whoever went first stays first."""
        self.deal, self.moves = _Entered(deal), deque[_Entered]()
        for stored in moves:
            moment = game.situation.moment()
            self.moves.append(_Entered(stored, bool(moment and moment.go_on == without_chance(stored["move"]))))
            list(game.replay([stored["move"]]))

    def played(self, first: str | None, note: Message) -> TableState:
        state = self._before
        if first:
            state = state.with_setup(options=state.setup.options | {"first": first})
        state = _whole(cardboard.set_up(state, self._cards(cardboard.asking_for_set_up(state), self.deal)))
        try:
            while self.moves:
                state = self._next(state)
        except Refusal as refusal:
            if not self._past_slip:
                raise
            if not self._take_back:
                raise IllegalMove(Message("box-later-move", cause=refusal.message)) from None
        return replace(state, version=self._before.version + 1).noted(note).settled()

    def _next(self, state: TableState) -> TableState:
        """Plays the next move that was entered; or takes a step that is now due, or drops one that no longer is."""
        entered, moment = self.moves[0], state.begun().situation.moment()
        if moment:
            later_steps = (each for each in self.moves if each.is_step)
            this_turn = list(takewhile(lambda step: step.move == moment.go_on, later_steps))
            due = _kind(state.begun().preview(moment.go_on).effects)
            match = next((step for step in this_turn if _kind(step.stored["effects"]) == due), None)
            if match is entered:
                return self._play(state, entered.move, self.moves.popleft())
            if match is None and (entered.is_step or not _allowed(partial(state.begun().preview, entered.move))):
                return self._play(state, moment.go_on)
        self.moves.popleft()
        return state if entered.is_step else self._play(state, entered.move, entered)

    def _play(self, state: TableState, move: str, entered: _Entered | None = None) -> TableState:
        game = state.running()
        ask = partial(game.situation.next_card, game.preview(move).move)
        return _whole(cardboard.drawn(state, move, self._cards(ask, entered)))

    def _cards(self, ask: Callable[[Sequence[str]], object], entered: _Entered | None) -> list[str]:
        """As many as are now wanted: those that were entered, where they still fit, and otherwise the answers."""
        cards: list[str] = []
        old, slip = (entered.cards, entered.slip) if entered else ([], None)
        while isinstance(wanted := ask(cards), Wanted):
            was = old[len(cards)] if len(cards) < len(old) else None
            is_slip = len(cards) == slip
            if was and (self._answers is None or is_slip or _allowed(partial(ask, [*cards, was]))):
                cards.append(was)
            else:
                cards.append(self._answer(wanted, was))
        self._past_slip |= slip is not None
        return cards

    def _answer(self, wanted: Wanted, was: str | None) -> str:
        if self._answers is None:
            raise IllegalMove(Message("box-needs-cards"))
        if self._answers:
            return self._answers.popleft()
        prompt = Message("box-instead-of", prompt=wanted.prompt, card=was) if was else wanted.prompt
        raise _Unanswered(replace(wanted, prompt=prompt))


def _whole(state: TableState | Wanted) -> TableState:
    assert isinstance(state, TableState), "every card has been named"
    return state


def _allowed(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except Refusal:
        return False
    return True
