"""Who deals a table's cards: the table itself, or players who name each card as they draw it from their own box."""

from collections.abc import Callable, Iterator
from typing import Protocol

from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game, load
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of, without_chance
from fourcures.server.model.errors import conflict

GoesOn = Callable[[Game], bool]
"""Whether the table would take the game's next step by itself."""


class Dealing(Protocol):
    """All that differs between the two kinds of table."""

    def needs_cards(self, game: Game, move: str) -> bool:
        """Whether the players must name cards before the move can be played."""

    def undoing(self, game: Game, bots: frozenset[str], goes_on: GoesOn) -> Iterator[Game]:
        """The game after each move that one undo takes back. Raises `IllegalMove` if there can be no undo."""

    def why_no_undo(self, game: Game, bots: frozenset[str]) -> Message | None: ...

    def seed_of(self, game: Game) -> str | None: ...

    def require_named_cards(self) -> None: ...

    def require_bots(self) -> None: ...

    def require_rematch(self) -> None: ...


class ByTheTable:
    def needs_cards(self, game: Game, move: str) -> bool:
        return False

    def undoing(self, game: Game, bots: frozenset[str], goes_on: GoesOn | None = None) -> Iterator[Game]:
        """What the bots did in answer to a person's move goes with it, or they would only do it again."""
        if game.result:
            raise IllegalMove(Message("game-is-over"))
        while True:
            move, game = game.last_move or "", game.copy()
            game.undo()
            moment = game.situation.moment()
            if moment and moment.go_on == move:
                raise IllegalMove(Message("undo-step"))  # the table would only take the step again
            yield game
            if seat_of(move) not in bots:
                return
            if not game.can_undo:
                raise IllegalMove(Message("undo-bot"))

    def why_no_undo(self, game: Game, bots: frozenset[str]) -> Message | None:
        try:
            list(self.undoing(game, bots))
        except Refusal as refusal:
            return refusal.message
        return None

    def seed_of(self, game: Game) -> str | None:
        return str(game.seed)

    def require_named_cards(self) -> None:
        raise conflict(Message("not-a-box"))

    def require_bots(self) -> None:
        pass

    def require_rematch(self) -> None:
        pass


class FromCardboard:
    def needs_cards(self, game: Game, move: str) -> bool:
        return game.situation.next_card(without_chance(move), ()) is not None

    def undoing(self, game: Game, bots: frozenset[str], goes_on: GoesOn) -> Iterator[Game]:
        """The table knows no card that the players have not seen, so anything can be taken back, even the end."""
        while True:
            if why := self.why_no_undo(game, bots):
                raise IllegalMove(why)
            game = load(game.record() | {"moves": game.moves[:-1]})
            yield game
            if not goes_on(game):
                return

    def why_no_undo(self, game: Game, bots: frozenset[str]) -> Message | None:
        return None if game.last_move else Message("undo-nothing")

    def seed_of(self, game: Game) -> str | None:
        return None

    def require_named_cards(self) -> None:
        pass

    def require_bots(self) -> None:
        raise conflict(Message("box-has-no-bots"))

    def require_rematch(self) -> None:
        raise conflict(Message("box-has-no-rematch"))
