"""The ids that records use for the rules' numbers, and back."""

from collections.abc import Sequence
from enum import IntEnum

from fourcures.core.bits import each
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.games.classic.rules.board import CITY_IDS, COLOUR_IDS, EVENT_IDS, FACTS, Edition, Role
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import Step

EPIDEMIC_ID = "epidemic"


def id_of(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


class Numbered(Names):
    """Names whose places in the list are the rules' numbers."""

    def number(self, text: object) -> int:
        return self.ids.index(self.read(text))

    def listed(self, members: int) -> list[str]:
        """In the rules' order, which for cards is colour by colour."""
        return [self.ids[member] for member in each(members)]

    def alphabetical(self, members: int) -> list[str]:
        return sorted(self.listed(members))


class Cards:
    """One edition's names: the 2008 board has Toronto for Montreal."""

    def __init__(self, cities: Sequence[str], other_editions: Sequence[str]) -> None:
        mistakes = {
            theirs: Message("classic-other-edition", city=theirs, instead=ours)
            for ours, theirs in zip(cities, other_editions, strict=True)
            if ours != theirs
        }
        mistakes |= dict.fromkeys((THE_REST, ANY_ONE), Message("classic-marks-in-decks"))
        events = {event: Message("classic-why-not-a-city-card", card=event) for event in EVENT_IDS}
        self.cities = Numbered("city", cities, mistakes=mistakes | events)
        self.cards = Numbered("card", (*cities, *EVENT_IDS), mistakes=mistakes)
        self.deck = Numbered("card", (*self.cards.ids, EPIDEMIC_ID), mistakes=mistakes)


_CITY_IDS_OF_2008 = [FACTS["in_2008"][city]["id"] if city in FACTS["in_2008"] else city for city in CITY_IDS]
_FIRST = Cards(_CITY_IDS_OF_2008, CITY_IDS)
_LATER = Cards(CITY_IDS, _CITY_IDS_OF_2008)

EDITIONS = {"2013": Edition.OF_2013, "2008": Edition.OF_2008, "2018": Edition.OF_2018}
COLOURS = Numbered("colour", COLOUR_IDS)
ROLES = Numbered("role", map(id_of, Role))
STEPS = Numbered("step", map(id_of, Step), translated=False)
VERBS = Numbered("verb", map(id_of, Verb), translated=False)


def cards_of(edition: int) -> Cards:
    return _FIRST if edition == Edition.OF_2008 else _LATER
