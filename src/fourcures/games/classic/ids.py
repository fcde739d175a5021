"""The ids that records use for the rules' numbers, and back."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from fourcures.core.bits import each
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.names import Names
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import CITIES, CITY_IDS, DISEASE_IDS, FACTS, Edition, Role
from fourcures.games.classic.rules.cards import Box, Challenge, Event, Special
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import Choice, State, Step

MUTATION_ID, CDC_ID = "mutation", "cdc"


def id_of(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


class Numbered(Names):
    """Names whose places in the list are the rules' numbers."""

    def number(self, text: object) -> int:
        return self.ids.index(self.read(text))

    def set_of(self, ids: Iterable[str]) -> int:
        return sum(1 << self.ids.index(each) for each in ids)

    def listed(self, members: int) -> list[str]:
        """In the rules' order, which for cards is colour by colour."""
        return [self.ids[member] for member in each(members)]

    def alphabetical(self, members: int) -> list[str]:
        return sorted(self.listed(members))


EVENTS = Numbered("card", map(id_of, Event))
SPECIALS = Numbered("card", map(id_of, Special))


class Cards:
    """One edition's names: the 2008 board has Toronto for Montreal."""

    def __init__(self, cities: Sequence[str], other_editions: Sequence[str]) -> None:
        mistakes = {
            theirs: Message("classic-other-edition", city=theirs, instead=ours)
            for ours, theirs in zip(cities, other_editions, strict=True)
            if ours != theirs
        }
        mistakes |= dict.fromkeys((THE_REST, ANY_ONE), Message("classic-marks-in-decks"))
        events = {event: Message("classic-why-not-a-city-card", card=event) for event in EVENTS.ids}
        mutation = {MUTATION_ID: Message("classic-why-not-a-city-card", card=MUTATION_ID)}
        self.cities = Numbered("city", cities, mistakes=mistakes | events | mutation)
        self.infections = Numbered("city", (*cities, MUTATION_ID, MUTATION_ID), mistakes=mistakes | events)
        self.cards = Numbered("card", (*cities, *EVENTS.ids), mistakes=mistakes)
        self.deck = Numbered("card", (*self.cards.ids, *SPECIALS.ids), mistakes=mistakes)
        self.revealed = Numbered("card", (*self.deck.ids, MUTATION_ID, *DISEASE_IDS), mistakes=mistakes)
        """All that can follow ` = ` in a move."""

    def held(self, cities: int, events: int) -> list[str]:
        """A hand or a pile, in alphabetical order."""
        return self.cards.alphabetical(cities | events << CITIES)


_CITY_IDS_OF_2008 = [FACTS["in_2008"][city]["id"] if city in FACTS["in_2008"] else city for city in CITY_IDS]
_FIRST = Cards(_CITY_IDS_OF_2008, CITY_IDS)
_LATER = Cards(CITY_IDS, _CITY_IDS_OF_2008)

EDITIONS = {"2013": Edition.OF_2013, "2008": Edition.OF_2008, "2018": Edition.OF_2018}
BOXES = Numbered("box", map(id_of, Box))
CHALLENGES = Numbered("challenge", map(id_of, Challenge))
DISEASES = Numbered("colour", DISEASE_IDS)
COLOURS = Numbered("colour", DISEASE_IDS[: board.COLOURS], mistakes={"purple": Message("classic-no-purple")})
ROLES = Numbered("role", map(id_of, Role))
HANDS = Numbered("seat", (*SEATS, CDC_ID), translated=False)
STEPS = Numbered("step", map(id_of, Step), translated=False)
CHOICES = Numbered("choice", map(id_of, Choice), translated=False)
VERBS = Numbered("verb", map(id_of, Verb), translated=False)


def cards_of(edition: int) -> Cards:
    return _FIRST if edition == Edition.OF_2008 else _LATER


def diseases_of(s: State) -> Numbered:
    return COLOURS if s.diseases == board.COLOURS else DISEASES
