"""Following a cardboard game: asks for its cards one at a time, and says which each could be."""

from collections.abc import Iterator, Sequence

from fourcures.core.bits import bit, each
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json, Wanted
from fourcures.games.classic import positions
from fourcures.games.classic.chance_results import Unnamed, play_with, shuffles
from fourcures.games.classic.ids import HANDS, ROLES, Numbered, cards_of, id_of
from fourcures.games.classic.mixes import check_role
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.board import ALL_CITIES, ATLANTA, CITIES, CUBES_PER_CITY
from fourcures.games.classic.rules.cards import CARDS
from fourcures.games.classic.rules.decks import Draw, add_to_hand
from fourcures.games.classic.rules.setup import (
    CITIES_PER_ROUND,
    STARTING_HAND,
    add_epidemics,
    first_player,
    infect_first_cities,
)
from fourcures.games.classic.rules.state import NOBODY, State
from fourcures.games.classic.stacks import stack_up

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


def set_up(options: ClassicOptions, typed: Sequence[str]) -> Wanted | Json:
    """The order is the rulebook's: the infected cities, and then each seat's role and hand."""
    s, left = options.undealt(), list(reversed(typed))
    names = cards_of(s.edition)
    free = {"infection": ALL_CITIES, "role": s.role_pool, "player": ALL_CITIES | s.event_pool << CITIES}
    named: dict[str, list[int]] = {deck: [] for deck in free}
    for deck, prompt in _questions(s):
        of_deck = {"infection": names.cities, "role": ROLES, "player": names.deck}[deck]
        if not left:
            return Wanted(deck, prompt, of_deck.listed(free[deck]))
        named[deck].append(_claimed(s, of_deck, left.pop(), free[deck]))
        free[deck] &= ~(1 << named[deck][-1])
    if left:
        raise Refusal(Message("classic-draw-count", number=len(typed) - len(left), named=len(typed)))

    s.stations = bit(ATLANTA)
    s.layer_bottoms, s.infection_cards = stack_up([[*named["infection"], *each(free["infection"])]], s.infection_deck)
    infect_first_cities(s)
    s.seat_by_role = [named["role"].index(role) if role in named["role"] else NOBODY for role in range(len(ROLES.ids))]
    size = STARTING_HAND[s.players]
    for number, card in enumerate(named["player"]):
        add_to_hand(s, number // size, card)
    _, s.player_cards = stack_up([list(each(free["player"]))], s.player_deck)
    add_epidemics(s, options.epidemics)
    s.turn = first_player(s) if options.first is None else options.first_seat
    position = positions.write(s, positions.public_fields(s))
    position["player_deck"] = [_unknown(pile) for pile in position["player_deck"]]
    position["infection_deck"] = [[THE_REST]]
    return {"game": "classic", "options": {"edition": options.edition}, "position": position}


def _unknown(pile: list[str]) -> list[str]:
    return [card if card == "epidemic" else ANY_ONE for card in pile]


def _questions(s: State) -> Iterator[tuple[str, Message]]:
    for cubes in range(CUBES_PER_CITY, 0, -1):
        for number in range(1, CITIES_PER_ROUND + 1):
            yield "infection", Message("classic-name-infected", cubes=cubes, number=number, of=CITIES_PER_ROUND)
    for seat in range(1, s.players + 1):
        yield "role", Message("classic-name-role", player=seat)
        for number in range(1, STARTING_HAND[s.players] + 1):
            yield "player", Message("classic-name-hand", player=seat, number=number, of=STARTING_HAND[s.players])


def _claimed(s: State, names: Numbered, typed: str, free: int) -> int:
    card = names.number(typed)
    if names is ROLES:
        check_role(s, card)
    if card >= CARDS:
        raise Refusal(Message("classic-epidemic-not-dealt"))
    if not free >> card & 1:
        raise Refusal(Message("classic-named-already", card=names.ids[card]))
    return card
