"""Reads names as people type them: in any case, with or without accents and spaces, in any of our languages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from fourcures.core import messages
from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES, Message, quoted
from fourcures.core.names.spelling import ALIKE, SYNONYMS, Words, key_of, likeness, same, words_of

__all__ = ["Names", "Words", "same", "words_of"]

LONGEST_NAME = 5  # words
MOST_LISTED = 12  # choices in a message
AS_LIKELY = 0.06  # a second name is suggested if its likeness is within this of the first's
_ENDS_A_NAME = re.compile(r"p\d|with")


def _key(text: str) -> str:
    return key_of(words_of(text)) or text.strip()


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
        self._mistakes = {_key(typed): message for typed, message in (mistakes or {}).items()}
        self.kind = kind
        named = tuple(ids)
        self.ids = (*named, *plain)
        self._translated = named if translated else ()
        self._by_id = {_key(each): each for each in self.ids}

    @cached_property
    def _synonyms(self) -> dict[str, str]:
        return {other: each for row in SYNONYMS for each in row if each in self.ids for other in row}

    @cached_property
    def _by_id_or_synonym(self) -> dict[str, str]:
        return {_key(other): each for other, each in self._synonyms.items()} | self._by_id

    @cached_property
    def spellings(self) -> dict[Words, str]:
        """Loading three languages takes a moment, so this waits until an id alone fails to match."""
        named = {messages.name(each, language): each for language in LANGUAGES for each in self._translated}
        return {words_of(text): each for text, each in (self._synonyms | named | {i: i for i in self.ids}).items()}

    @cached_property
    def _by_any_name(self) -> dict[str, str]:
        return {key_of(words): each for words, each in self.spellings.items() if words} | self._by_id

    def read(self, text: object) -> str:
        """The id that the whole text names."""
        if isinstance(text, str) and text in self.ids:
            return text
        key = _key(typed := quoted(text))
        if found := self._by_id.get(key) or self._by_any_name.get(key):
            return found
        if len(several := self._all_or_none(words_of(typed))) > 1:
            listed = ", ".join(f'"{each}"' for each in several)
            raise Refusal(Message("several-names", typed=typed, listed=listed))
        raise self._unknown([typed], typed)

    def read_list(self, text: str) -> list[str]:
        """The ids that a line names, with commas or only spaces between them."""
        return [each for part in text.split(",") for each in self._all_or_none(words_of(part)) or [self.read(part)]]

    def read_first(self, words: Words) -> tuple[str, Words]:
        """The id that the words begin with, and the words after it."""
        if found := self._first(words):
            return found
        ends = (
            n for n in range(1, len(words)) if _ENDS_A_NAME.fullmatch(words[n]) or self._longest(words[n:], self._by_id)
        )
        length = min(LONGEST_NAME, next(ends, len(words)))
        readings = [quoted(" ".join(words[:end])) for end in range(1, length + 1)] or [""]
        raise self._unknown(readings, readings[-1 if self._translated else 0])

    def read_all(self, words: Words) -> list[str]:
        found = []
        while words:
            name, words = self.read_first(words)
            found.append(name)
        return found

    def begins(self, words: Words) -> bool:
        """Whether the words begin with one of the names."""
        return self._first(words) is not None

    def _first(self, words: Words) -> tuple[str, Words] | None:
        found = self._longest(words, self._by_id_or_synonym)
        if found and key_of(words[: len(words) - len(found[1])]) in self._by_id:
            return found
        return self._longest(words, self._by_any_name)  # a synonym may be only the start of a translated name

    @staticmethod
    def _longest(words: Words, by_key: Mapping[str, str]) -> tuple[str, Words] | None:
        for length in range(min(len(words), LONGEST_NAME), 0, -1):
            if found := by_key.get(key_of(words[:length])):
                return found, words[length:]
        return None

    def _all_or_none(self, words: Words) -> list[str]:
        found = []
        while first := self._first(words):
            found.append(first[0])
            words = first[1]
        return [] if words else found

    def _unknown(self, readings: Sequence[str], typed: str) -> Refusal:
        """Names the reading that is most like something known, or else `typed`."""
        for each in readings:
            if _key(each) in self._mistakes:
                return Refusal(self._mistakes[_key(each)])
        if not self.ids:
            return Refusal(Message("unexpected-name", typed=typed))
        scored = [(likeness(words_of(r), known), r, name) for r in readings for known, name in self.spellings.items()]
        scored.sort(key=lambda each: -each[0])
        best, reading, _ = scored[0]
        likely = [name for score, r, name in scored if r == reading and score >= max(ALIKE, best - AS_LIKELY)]
        match list(dict.fromkeys(likely)):
            case [nearest]:
                return Refusal(Message("unknown-name", kind=self.kind, typed=reading, nearest=nearest))
            case [nearest, other, *_]:
                return Refusal(Message("unknown-name-two", kind=self.kind, typed=reading, nearest=nearest, other=other))
        if len(self.ids) <= MOST_LISTED:
            return Refusal(Message("unknown-name-among", kind=self.kind, typed=typed, choices=", ".join(self.ids)))
        return Refusal(Message("unknown-thing", kind=self.kind, typed=typed))
