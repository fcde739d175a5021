"""Moves as text, and text as moves. A verb's arguments are its `PARTS`, in order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from fourcures.core.bits import count, each, has, lowest, set_of, under
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.names import Names, Words
from fourcures.games.classic.ids import DISEASES, HANDS, ROLES, SPECIALS, VERBS, Numbered, cards_of, diseases_of
from fourcures.games.classic.rules.actions.cures import pays_for_a_cure
from fourcures.games.classic.rules.actions.treatment import treatable
from fourcures.games.classic.rules.board import CDC, COLOURS, NO_DISEASE, NOWHERE, cities_of
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.move import (
    PARTS,
    Part,
    Verb,
    aimed_at,
    cards_paid,
    cure_move,
    detail_of,
    disease_cured,
    extra_in,
    move_of,
    player_of,
    target_of,
    verb_of,
    with_extra,
    without_extra,
)
from fourcures.games.classic.rules.orders import ORDERS_PER_DETAIL, order_move, rank_in_order, shown_at, shown_count
from fourcures.games.classic.rules.referee import answering_verbs, may_answer
from fourcures.games.classic.rules.state import Choice, State, is_expanded, is_solo

USAGE = {
    **dict.fromkeys((Part.CITY, Part.INFECTION_CARD), "CITY"),
    **dict.fromkeys((Part.CITY_CARD, Part.CARD, Part.SPECIAL), "CARD"),
    **dict.fromkeys((Part.SEAT, Part.HAND), "SEAT"),
    **dict.fromkeys((Part.STATION, Part.MARKER), "[FROM]"),
    Part.DISEASE: "COLOUR",
    Part.ROLE: "ROLE",
    Part.PAWNS: "SEAT SEAT ...",
    Part.PAWN: "[SEAT]",
    Part.AFAR: "[CITY]",
    Part.TREATED: "[COLOUR]",
}
OWN_USAGE = {Verb.CURE: "CARD CARD ...", Verb.ORDER: "CITY CITY ...", Verb.STORE: "EVENT"}
UNSAID = {Part.STATION: NOWHERE, Part.MARKER: NOWHERE, Part.AFAR: NOWHERE, Part.TREATED: NO_DISEASE}


def parts_of(move: int) -> Iterator[tuple[Part, int]]:
    """Each with its value."""
    values = target_of(move), without_extra(detail_of(move)), extra_in(detail_of(move))
    return zip(PARTS[Verb(verb_of(move))], values, strict=False)


def names_of(part: Part, edition: int) -> Numbered:
    cards = cards_of(edition)
    return {
        **dict.fromkeys((Part.SEAT, Part.HAND, Part.PAWN, Part.PAWNS), HANDS),
        **dict.fromkeys((Part.DISEASE, Part.TREATED), DISEASES),
        Part.CARD: cards.cards,
        Part.INFECTION_CARD: cards.infections,
        Part.SPECIAL: SPECIALS,
        Part.ROLE: ROLES,
    }.get(part, cards.cities)


def shown_names(s: State) -> Numbered:
    return cards_of(s.edition).deck if s.choice == Choice.RESOURCE_PLANNING else cards_of(s.edition).infections


def shown(s: State) -> list[str]:
    """The cards that are to be put in order, by rank."""
    return [shown_names(s).ids[card] for card in sorted(shown_at(s, depth) for depth in range(shown_count(s)))]


def spell(s: State, move: int) -> str:
    if verb_of(move) != Verb.ORDER:
        return _spelling(s.edition, move)
    cards, number = shown(s), detail_of(move) * ORDERS_PER_DETAIL + target_of(move)
    return _order(s, [cards[rank_in_order(len(cards), number, depth)] for depth in range(len(cards))])


def _order(s: State, cards: Sequence[str]) -> str:
    return " ".join((SEATS[s.chooser], VERBS.ids[Verb.ORDER], *cards))


def spell_all(s: State, menu: Menu) -> list[str]:
    """A busy server lists hundreds of moves for each that it plays, so this spells each offer only once."""
    if has(answering_verbs(s), Verb.ORDER) and menu.moves:
        return [_order(s, cards) for cards in dict.fromkeys(permutations(sorted(shown(s))))]
    offers = zip(menu.move[: menu.offers], menu.targets, strict=False)
    return [move for offer, targets in offers for move in _spellings(s.edition, offer, targets)]


@lru_cache(maxsize=2**12)
def _spellings(edition: int, offer: int, targets: int) -> list[str]:
    return [_spelling(edition, aimed_at(offer, target)) for target in each(targets)]


@lru_cache(maxsize=2**14)
def _spelling(edition: int, move: int) -> str:
    return " ".join((SEATS[player_of(move)], VERBS.ids[verb_of(move)], *_arguments(edition, move)))


def _arguments(edition: int, move: int) -> Iterator[str]:
    if verb_of(move) == Verb.CURE:
        if _commonest_colours(cards_paid(move)) != [disease_cured(move)]:
            yield DISEASES.ids[disease_cured(move)]
        yield from cards_of(edition).cities.alphabetical(cards_paid(move))
    for part, value in parts_of(move):
        if part == Part.PAWNS:
            yield from HANDS.listed(value)
        elif value != (player_of(move) if part == Part.PAWN else UNSAID.get(part)):
            yield names_of(part, edition).ids[value]


def _commonest_colours(cards: int) -> list[int]:
    most = max(count(cards & cities_of(colour)) for colour in range(COLOURS))
    return [colour for colour in range(COLOURS) if count(cards & cities_of(colour)) == most]


class Reader:
    """Takes names off the front of a move's words."""

    def __init__(self, s: State, words: Words) -> None:
        self.words = words
        self.usage = Message("move-incomplete")
        self._s = s

    def name(self, names: Names) -> int:
        if not self.words:
            raise Refusal(self.usage)
        found, self.words = names.read_first(self.words)
        return names.ids.index(found)

    def seat(self, names: Names = SEAT_NAMES) -> int:
        seat = self.name(names)
        if seat >= self._s.players and not (seat == CDC and is_solo(self._s)):
            raise Refusal(Message("no-such-seat", seat=HANDS.ids[seat], players=self._s.players))
        return seat

    def rest(self, names: Numbered) -> list[int]:
        found = [self.name(names)]
        while self.words:
            found.append(self.name(names))
        return found

    def part(self, part: Part, seat: int) -> int:
        if part in UNSAID and not self.words:
            return UNSAID[part]
        match part:
            case Part.PAWN:
                return self._pawn(seat)
            case Part.SEAT:
                return self.seat()
            case Part.HAND:
                return self.seat(HANDS)
            case Part.PAWNS:
                pawn = 1 << self.seat()
                return pawn | self.part(part, seat) if self.words else pawn
            case Part.DISEASE | Part.TREATED:
                return self.name(diseases_of(self._s))
        value = self.name(names_of(part, self._s.edition))
        return NOWHERE if part == Part.AFAR and value == self._s.city[seat] else value

    def _pawn(self, seat: int) -> int:
        if not self.words or (self.words[0].isalpha() and not SEAT_NAMES.begins(self.words)):
            return seat
        pawn = self.seat()
        if pawn == seat:
            raise Refusal(Message("classic-own-pawn-named"))
        return pawn


def read(s: State, words: Words) -> int:
    """The move that the words mean, legal or not."""
    reader = Reader(s, words)
    seat = reader.seat()
    verb = Verb(reader.name(VERBS))
    said = [part for part in PARTS[verb] if part != Part.AFAR or is_expanded(s)]
    usage = " ".join((SEATS[seat], VERBS.ids[verb], OWN_USAGE.get(verb) or " ".join(map(USAGE.__getitem__, said))))
    reader.usage = Message("move-usage", usage=usage.strip())
    if verb == Verb.CURE:
        return _read_cure(s, reader, seat)
    if verb == Verb.ORDER:
        return _read_order(s, reader, seat)
    values = [reader.part(part, seat) if part in said else UNSAID[part] for part in PARTS[verb]]
    if reader.words:
        raise Refusal(Message("move-extra-words", typed=quoted(" ".join(reader.words)), usage=usage.strip()))
    if Part.TREATED in said and values[-1] == NO_DISEASE:
        values[-1] = _only_treatment(s)
    target, detail, extra, *_ = *values, 0, 0, 0
    return move_of(verb, seat, target, with_extra(detail, extra))


def _only_treatment(s: State) -> int:
    """In the epidemic's city, the colour need not be named if there is no other."""
    diseases = 0 if s.epidemic_city == NOWHERE else treatable(s, s.epidemic_city, 1, under(s.diseases))
    return lowest(diseases) if count(diseases) == 1 else NO_DISEASE


def _read_cure(s: State, reader: Reader, seat: int) -> int:
    """If the colour is not named, it is the cards' commonest, or else another that they pay for."""
    named = [reader.name(diseases_of(s))] if DISEASES.begins(reader.words) else []
    cities = cards_of(s.edition).cities
    cards = set_of(_distinct(cities, reader.rest(cities)))
    likeliest = named or _commonest_colours(cards)
    paid_for = (colour for colour in (*likeliest, *range(COLOURS)) if pays_for_a_cure(s, colour, cards))
    return cure_move(seat, named[0] if named else next(paid_for, likeliest[0]), cards)


def _distinct(names: Numbered, cards: list[int]) -> list[int]:
    for card in cards:
        if cards.count(card) > 1:
            raise Refusal(Message("named-twice", name=names.ids[card]))
    return cards


def _read_order(s: State, reader: Reader, seat: int) -> int:
    names = shown_names(s)
    cards = reader.rest(names)
    _distinct(names, [card for card in cards if card < NOWHERE])
    # With no such choice the top cards are face down, so the referee must refuse before we look.
    if not may_answer(s, seat, Verb.ORDER):
        return move_of(Verb.ORDER, seat, 0, 0)
    if sorted(names.ids[card] for card in cards) != sorted(shown(s)):
        raise Refusal(Message("classic-order-these", cards=" ".join(shown(s))))
    return order_move(s, cards)
