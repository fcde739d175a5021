"""Following a cardboard game: asks for its cards one at a time, and says which each could be."""

from collections.abc import Iterator, Sequence

from fourcures.core.bits import bit, each, set_of
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json, Wanted
from fourcures.games.classic import positions
from fourcures.games.classic.chance_results import arrange_draw, draw_of, strikes
from fourcures.games.classic.ids import ROLES, Numbered, cards_of
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.board import (
    ALL_CARDS,
    ALL_CITIES,
    ATLANTA,
    CARDS_PER_DRAW,
    CUBES_PER_CITY,
    EPIDEMIC,
    roles_in,
)
from fourcures.games.classic.rules.setup import (
    CITIES_PER_ROUND,
    STARTING_HAND,
    add_epidemics,
    first_player,
    infect_first_cities,
)
from fourcures.games.classic.rules.state import NOBODY, State, rate
from fourcures.games.classic.stacks import stack_up


def next_card(s: State, move: int, typed: Sequence[str]) -> Wanted | None:
    names, draw = cards_of(s.edition).deck, draw_of(s, move)
    named = [names.number(card) for card in typed]
    if named and (why := _why_not(s, move, named)):
        raise why
    if draw is None:
        return None
    kind, number = draw
    if kind == "player" and len(named) == number and strikes(s, named):
        kind, number = "bottom", number + 1
    if len(named) >= number:
        return None
    place, of = (rate(s) - s.infections_left, rate(s)) if kind == "top" else (len(named), number)
    prompt = Message("classic-name-card", draw=kind, seat=SEATS[s.turn], number=place + 1, of=of)
    possible = [name for card, name in enumerate(names.ids) if not _why_not(s, move, [*named, card])]
    return Wanted("player" if kind == "player" else "infection", prompt, possible)


def _why_not(s: State, move: int, named: list[int]) -> Refusal | None:
    """Cards can be the first of a draw if some way of finishing it fits."""
    why = None
    for finished in _finished(s, move, named):
        try:
            arrange_draw(s.copy(), move, finished)
        except Refusal as refusal:
            why = why or refusal
        else:
            return None
    return why


def _finished(s: State, move: int, named: list[int]) -> Iterator[list[int]]:
    kind, number = draw_of(s, move) or ("", 0)
    if kind == "player" and len(named) < CARDS_PER_DRAW:
        others = set(s.player_deck[: s.player_cards]) - {EPIDEMIC, *named}
        yield from ([*named, other] for other in (*sorted(others)[:1], EPIDEMIC))
    else:
        from_top = (city for city in reversed(s.infection_deck[: s.infection_cards]) if city not in named)
        yield [*named, *from_top][: max(number, len(named))]


def set_up(options: ClassicOptions, typed: Sequence[str]) -> Wanted | Json:
    """The order is the rulebook's: the infected cities, and then each seat's role and hand."""
    s, left = options.undealt(), list(reversed(typed))
    names = cards_of(s.edition)
    free = {"infection": ALL_CITIES, "role": roles_in(s.edition), "player": ALL_CARDS}
    named: dict[str, list[int]] = {deck: [] for deck in free}
    for deck, prompt in _questions(s):
        of_deck = {"infection": names.cities, "role": ROLES, "player": names.deck}[deck]
        if not left:
            return Wanted(deck, prompt, of_deck.listed(free[deck]))
        named[deck].append(_claimed(s, of_deck, left.pop(), free[deck]))
        free[deck] &= ~bit(named[deck][-1])
    if left:
        raise Refusal(Message("classic-draw-count", number=len(typed) - len(left), named=len(typed)))

    s.stations = bit(ATLANTA)
    s.layer_bottoms, s.infection_cards = stack_up([[*named["infection"], *each(free["infection"])]], s.infection_deck)
    infect_first_cities(s)
    s.seat_by_role = [named["role"].index(role) if role in named["role"] else NOBODY for role in range(len(ROLES.ids))]
    size = STARTING_HAND[s.players]
    s.hand[: s.players] = (set_of(named["player"][seat * size : (seat + 1) * size]) for seat in range(s.players))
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
        positions.check_role(card, s.edition)
    if card == EPIDEMIC:
        raise Refusal(Message("classic-epidemic-not-dealt"))
    if not free & bit(card):
        raise Refusal(Message("classic-named-already", card=names.ids[card]))
    return card
