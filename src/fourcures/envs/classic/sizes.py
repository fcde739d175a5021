"""How much an environment has room for: the base game alone, or everything that the expansions add."""

from typing import NamedTuple

from fourcures.core.bits import count
from fourcures.core.protocol import Json
from fourcures.games.classic.rules import board, cards
from fourcures.games.classic.rules.move import Verb, event_of, is_base_action, is_event
from fourcures.games.classic.rules.state import State, is_expanded


class Sizes(NamedTuple):
    seats: int
    roles: int
    events: int
    diseases: int
    hand_limit: int
    piles: int
    verbs: tuple[Verb, ...]

    @property
    def cards(self) -> int:
        return board.CITIES + self.events


def _is_base_verb(verb: Verb) -> bool:
    if is_event(verb):
        return event_of(verb) < count(cards.BASE_EVENTS)
    return is_base_action(verb) or verb in (Verb.ORDER, Verb.DISCARD, Verb.CONTINUE)


BASE = Sizes(
    seats=4,
    roles=count(cards.BASE_ROLES),
    events=count(cards.BASE_EVENTS),
    diseases=board.COLOURS,
    hand_limit=board.HAND_LIMIT,
    piles=6,
    verbs=tuple(filter(_is_base_verb, Verb)),
)
"""People have trained agents on these spaces, so they never change."""

EXPANDED = Sizes(
    seats=board.MOST_PLAYERS,
    roles=board.ROLES,
    events=cards.EVENTS,
    diseases=board.DISEASES,
    hand_limit=board.HAND_LIMIT + 1,  # the Archivist's
    piles=board.MOST_EPIDEMICS,
    verbs=tuple(Verb),
)


def sizes_for(options: Json) -> Sizes:
    """From the options of a game that has started."""
    beyond = not 1 < options["players"] <= BASE.seats or options.get("epidemics", 0) > BASE.piles
    return EXPANDED if beyond or options.get("boxes") or options.get("challenges") else BASE


def has_room(sizes: Sizes, s: State) -> bool:
    """A position can have other players than the options, and any number of piles."""
    return s.players <= sizes.seats and count(s.pile_bottoms) <= sizes.piles and (sizes != BASE or not is_expanded(s))
