"""Asks for the cards that a move reveals one at a time, and says which each could be."""

from collections.abc import Sequence

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Wanted
from fourcures.games.classic.chance_results import Unnamed, play_with, shuffles
from fourcures.games.classic.ids import HANDS, cards_of, id_of
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.state import State

DECKS = {Draw.PLAYER: "player", Draw.PLAN: "player", Draw.STRAIN: "colour"}


def next_card(s: State, move: int, typed: Sequence[str]) -> Wanted | None:
    names = cards_of(s.edition).revealed
    named = [names.number(card) for card in typed]
    if shuffles(s, move) and not named:
        return None
    if (unnamed := _first_unnamed(s, move, named)) is None:
        return None
    then, place, of = unnamed.s, unnamed.named + 1, unnamed.number
    if unnamed.draw == Draw.TOP:
        place, of = then.infections_turned, then.infections_turned + then.infections_left
    prompt = Message("classic-name-card", draw=id_of(unnamed.draw), seat=HANDS.ids[then.payer], number=place, of=of)
    possible = [name for card, name in enumerate(names.ids) if _can_be(s, move, [*named, card])]
    return Wanted(DECKS.get(unnamed.draw, "infection"), prompt, possible)


def _first_unnamed(s: State, move: int, named: list[int]) -> Unnamed | None:
    try:
        play_with(s.copy(), move, named, asking=True)
    except Unnamed as unnamed:
        return unnamed
    return None


def _can_be(s: State, move: int, named: list[int]) -> bool:
    try:
        _first_unnamed(s, move, named)
    except Refusal:
        return False
    return True
