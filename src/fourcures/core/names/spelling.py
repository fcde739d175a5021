"""Which spellings mean the same, and which are merely alike."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

Words = tuple[str, ...]

ALIKE = 0.7  # the least likeness at which a name is suggested
SHARES_A_PART = 0.78  # the likeness of names that share a word or a beginning
_IGNORED = re.compile(r"[\u0300-\u036f'\u2019]")
_JOINERS = re.compile(r"[\s_.,:;+\"\u201c-\u201e\-\u2010-\u2015\u200b\ufeff]+")
_BRITISH = {"liz": "lis", "center": "centre", "color": "colour"}

SYNONYMS = (
    ("beijing", "peking"),
    ("chennai", "madras"),
    ("delhi", "new delhi"),
    ("east-berlin", "berlin"),
    ("ho-chi-minh-city", "saigon", "ho chi minh", "hcmc"),
    ("kiev", "kyiv"),
    ("kinshasa", "leopoldville"),
    ("kolkata", "calcutta"),
    ("los-angeles", "la"),
    ("mexico-city", "mexico"),
    ("mumbai", "bombay"),
    ("new-york", "new york city", "nyc", "ny"),
    ("san-francisco", "sf"),
    ("st-petersburg", "leningrad", "saint petersburg", "petersburg"),
    ("tehran", "teheran"),
    ("washington", "washington dc", "dc"),
    ("operations-expert", "operation expert", "ops expert"),
    *((f"p{number}", f"player {number}", f"seat {number}") for number in range(1, 10)),
)
"""Whichever of a row is an id, the others name it too."""


def words_of(text: str) -> Words:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return tuple(filter(None, _JOINERS.split(_IGNORED.sub("", letters))))


@lru_cache(maxsize=2**14)
def key_of(words: Words) -> str:
    """The same for `New York` and `NewYork`. Two numbers stay apart, so that `1 2` is not 12."""
    key = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    for american, british in _BRITISH.items():
        key = key.replace(american, british)
    return key


def same(one: str, other: str) -> bool:
    return key_of(words_of(one)) == key_of(words_of(other))


def likeness(typed: Words, known: Words) -> float:
    """From 0 to 1."""

    def ratio(one: str, other: str) -> float:
        return SequenceMatcher(None, one, other).ratio()

    begins = len(key_of(typed)) >= 3 and key_of(known).startswith(key_of(typed))
    shares_a_word = any(len(word) > 4 and ratio(word, other) > 0.85 for word in typed for other in known)
    return max(ratio(key_of(typed), key_of(known)), SHARES_A_PART * (begins or shares_a_word))
