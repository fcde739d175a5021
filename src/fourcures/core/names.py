"""Reads names as people type them: any case, with or without accents, in any of our languages."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from fourcures.core import messages
from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES, Message, quoted

Words = tuple[str, ...]

LONGEST_NAME = 5  # words
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_JOINERS = re.compile(r"[\s_.,\-\u2010-\u2015\u200b\ufeff]+")


def words_of(text: str) -> Words:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return tuple(filter(None, _JOINERS.split(_ACCENTS.sub("", letters))))


def _folded(text: str) -> str:
    return " ".join(words_of(text)) or text.strip()


class Names:
    """The ids of one kind of thing. `kind` picks the noun in the message for an unknown one.

    `mistakes` has a better message for words that mean something in the game, but not here. `plain` are more ids,
    which have no name in any language.
    """

    def __init__(
        self,
        kind: str,
        ids: Iterable[str],
        *,
        translated: bool = True,
        plain: Iterable[str] = (),
        mistakes: Mapping[str, Message] | None = None,
    ) -> None:
        self._mistakes = {_folded(typed): message for typed, message in (mistakes or {}).items()}
        self.kind = kind
        named = tuple(ids)
        self.ids = (*named, *plain)
        self._translated = named if translated else ()
        self._by_id = {words_of(each): each for each in self.ids}

    @cached_property
    def _by_any_name(self) -> dict[Words, str]:
        """Loading three languages takes a moment, so it waits until an id alone fails to match."""
        named = {words_of(messages.name(each, language)): each for language in LANGUAGES for each in self._translated}
        return named | self._by_id

    def read(self, text: object) -> str:
        """The id that the whole text names."""
        if isinstance(text, str) and text in self.ids:
            return text
        words = words_of(quoted(text))
        found = self._by_id.get(words) or self._by_any_name.get(words)
        if found is None:
            raise self._unknown([quoted(text)])
        return found

    def read_first(self, words: Words) -> tuple[str, Words]:
        """The id that the words begin with, and the words after it."""
        heads = [words[:length] for length in range(min(len(words), LONGEST_NAME), 0, -1)]
        for head in heads:
            if head in self._by_id:
                return self._by_id[head], words[len(head) :]
        for head in heads:
            if head in self._by_any_name:
                return self._by_any_name[head], words[len(head) :]
        raise self._unknown([quoted(" ".join(head)) for head in reversed(heads)])

    def read_all(self, words: Words) -> list[str]:
        found = []
        while words:
            name, words = self.read_first(words)
            found.append(name)
        return found

    def _unknown(self, readings: Sequence[str]) -> Refusal:
        """Names the reading that comes nearest to something known."""

        def likeness(pair: tuple[str, Words]) -> float:
            return difflib.SequenceMatcher(None, _folded(pair[0]), " ".join(pair[1])).ratio()

        for each in readings:
            if _folded(each) in self._mistakes:
                return Refusal(self._mistakes[_folded(each)])
        if not self.ids:
            return Refusal(Message("unexpected-name", typed=readings[0]))
        typed, nearest = max(((each, known) for each in readings for known in self._by_any_name), key=likeness)
        return Refusal(Message("unknown-name", kind=self.kind, typed=typed, nearest=self._by_any_name[nearest]))
