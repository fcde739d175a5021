"""The classic game behind the shell's protocol."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fourcures.core.bits import each
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.protocol import CardRequest, Json, Moment, Outcome, Situation, Wanted
from fourcures.games.classic import (
    cardboard,
    chance_results,
    hidden_hands,
    moments,
    notation,
    positions,
    telling,
    views,
    wire,
)
from fourcures.games.classic.guide import guide
from fourcures.games.classic.ids import DISEASES, cards_of
from fourcures.games.classic.odds.outlook import Outlook, outlook
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.board import CARDS_PER_DRAW, CDC
from fourcures.games.classic.rules.menu import Menu, list_moves
from fourcures.games.classic.rules.move import Part, player_of
from fourcures.games.classic.rules.referee import is_legal, is_running, no_choice_pending, play
from fourcures.games.classic.rules.state import State, Step


@dataclass(frozen=True)
class ClassicSituation:
    state: State
    hidden: bool

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.state.players]

    @property
    def result(self) -> str | None:
        return views.result_of(self.state)

    @property
    def shuffles(self) -> int:
        return self.state.shuffles

    @cached_property
    def _menu(self) -> Menu:
        menu = Menu()
        list_moves(self.state, menu)
        return menu

    def legal_moves(self) -> list[str]:
        return notation.spell_all(self.state, self._menu)

    def after(self, move: TypedMove) -> Outcome:
        if move.time is not None:
            raise Refusal(Message("time-unwanted"))
        s = self.state.copy()
        code = notation.read(s, move.words)
        if not is_legal(s, code):
            raise Refusal(refusal(s, code))
        spelling = notation.spell(s, code)
        chance = None if move.chance is None else chance_results.read(s, move.chance)
        if chance_results.shuffles(s, code):
            play(s, code)
            chance = chance_results.settle_shuffle(self.state, s, chance)
        else:
            chance = chance_results.play_with(s, code, chance or ())
        return Outcome(
            situation=ClassicSituation(s, self.hidden),
            move=spelling,
            chance=[cards_of(s.edition).revealed.ids[card] for card in chance or ()],
            effects=telling.effects(s, self.hidden),
            revealed=telling.revealed(s),
        )

    @cached_property
    def _public(self) -> wire.PublicFields:
        return positions.public_fields(self.state)

    def position(self) -> Json:
        return positions.write(self.state, self._public)

    def view(self, seats: frozenset[str]) -> wire.View:
        if not self.hidden:
            return self._table_view
        return self._table_view | {"players": views.players_view(self.state, seats, self.hidden)}

    @cached_property
    def _table_view(self) -> wire.View:
        return views.table_view(self.state, self._public, self.hidden)

    @cached_property
    def _outlook(self) -> Outlook:
        return outlook(self.state)

    def guide(self, seats: frozenset[str]) -> wire.Guide:
        return guide(self.state, seats, self._card_requests(seats), self._outlook)

    def summary(self) -> wire.Summary:
        s = self.state
        return {
            "roles": [positions.role_of(s, seat) for seat in range(s.players)],
            "cured": DISEASES.listed(s.cured),
            "outbreaks": s.outbreaks,
            "cards": s.player_cards,
        }

    def deciding(self) -> tuple[str, ...]:
        s = self.state
        if not is_running(s):
            return ()
        if not no_choice_pending(s):
            return (SEATS[s.chooser],)
        if moment := self.moment():
            return moment.holders
        return tuple(self._table_view["discarding"]) or (SEATS[s.turn],)

    def consent(self, move: str) -> tuple[str, ...]:
        code = notation.read(self.state, TypedMove.read(move).words)
        parts = list(notation.parts_of(code))
        named = {seat for part, seat in parts if part in (Part.SEAT, Part.PAWN, Part.HAND)}
        going = {seat for part, seats in parts if part == Part.PAWNS for seat in each(seats)}
        return tuple(SEATS[seat] for seat in sorted((going or named) - {player_of(code), CDC}))

    def _card_requests(self, seats: frozenset[str]) -> list[CardRequest]:
        return hidden_hands.card_requests(self.state, seats) if self.hidden else []

    def secret_moves(self, seats: frozenset[str]) -> list[str]:
        return [move for request in self._card_requests(seats) for move in request.choices]

    def card_request(self, move: TypedMove, seats: frozenset[str]) -> CardRequest | None:
        return hidden_hands.card_request(self.state, move, seats) if self.hidden else None

    def next_card(self, move: str, named: Sequence[str]) -> Wanted | None:
        return cardboard.next_card(self.state, notation.read(self.state, TypedMove.read(move).words), named)

    def moment(self) -> Moment | None:
        return moments.between_steps(self.state, self._menu, self.hidden, lambda: self._outlook)

    def interruption(self) -> Moment | None:
        return moments.after_a_cure(self.state, self._menu, self.hidden)

    def sand(self) -> None:
        return None


def state_of(situation: Situation) -> State:
    assert isinstance(situation, ClassicSituation)
    return situation.state


def interruption(situation: Situation) -> Moment | None:
    assert isinstance(situation, ClassicSituation)
    return situation.interruption()


def turn_number(s: State, first_deck: int) -> int:
    """From 1, for a game whose first turn began with so many player cards, or with one more."""
    return (first_deck + 1 - s.player_cards) // CARDS_PER_DRAW + (s.step == Step.ACTIONS)
