"""Choosing a move word by word, so that a few hundred actions can express any number of moves."""

from collections.abc import Iterable

PASS, PLAY = "<pass>", "<play>"
"""Two actions that are not words: to make no move now, and to end a move that could go on."""


class Spelling:
    """One seat's choice among some moves. After the first word, any that is the only one possible is filled in."""

    def __init__(self, seat: str, moves: Iterable[str], may_pass: bool) -> None:
        self.seat = seat
        self.chosen: list[str] = []
        self._left = {move: (*move.split()[1:], PLAY) for move in moves}
        self._may_pass = may_pass

    def choices(self) -> set[str]:
        words = {each[len(self.chosen)] for each in self._left.values()}
        return words | {PASS} if self._may_pass and not self.chosen else words

    def offers(self, move: str) -> bool:
        return move in self._left

    def next_word(self, move: str) -> str:
        return self._left[move][len(self.chosen)]

    def choose(self, word: str) -> str | None:
        """Returns the move, once only one is left."""
        self._left = {move: words for move, words in self._left.items() if words[len(self.chosen)] == word}
        self.chosen.append(word)
        if len(self._left) == 1:
            return next(iter(self._left))
        following = self.choices()
        return self.choose(*following) if len(following) == 1 else None
