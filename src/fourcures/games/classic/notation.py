"""Moves as text, and text as moves."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from fourcures.core.bits import count, each, has, set_of
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.names import Names, Words
from fourcures.games.classic.ids import COLOURS, VERBS, Numbered, cards_of
from fourcures.games.classic.rules.board import ALL_CITIES, NOWHERE, colour_of
from fourcures.games.classic.rules.forecast import card_in_order, forecast_cards, may_order, order_move
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.move import Verb, aimed_at, detail_of, move_of, player_of, target_of, verb_of
from fourcures.games.classic.rules.state import NOBODY, State

FOR_ANY_PAWN = (Verb.DRIVE, Verb.DIRECT, Verb.CHARTER, Verb.SHUTTLE)
NAMING_A_SEAT = (*FOR_ANY_PAWN, Verb.JOIN, Verb.AIRLIFT, Verb.GIVE, Verb.TAKE)

ARGUMENTS = {
    **dict.fromkeys(FOR_ANY_PAWN, "CITY [SEAT]"),
    Verb.JOIN: "CITY SEAT",
    Verb.DEPLOY: "CITY CARD",
    Verb.BUILD: "[FROM]",
    Verb.TREAT: "COLOUR",
    Verb.GIVE: "CARD SEAT",
    Verb.TAKE: "CARD SEAT",
    Verb.CURE: "CARD CARD ...",
    Verb.STORE: "EVENT",
    Verb.AIRLIFT: "CITY SEAT",
    Verb.GOVERNMENT_GRANT: "CITY [FROM]",
    Verb.RESILIENT_POPULATION: "CITY",
    Verb.ORDER: "CITY CITY ...",
    Verb.DISCARD: "CARD",
}


def spell(s: State, move: int) -> str:
    return _spelling(s.edition, move, forecast_cards(s) if verb_of(move) == Verb.ORDER else 0)


def spell_all(s: State, menu: Menu) -> list[str]:
    """A busy server lists hundreds of moves for each that it plays, so this spells each offer only once."""
    if s.forecasting != NOBODY and menu.moves:
        shown = cards_of(s.edition).cities.alphabetical(forecast_cards(s))
        return [" ".join((SEATS[s.forecasting], VERBS.ids[Verb.ORDER], *order)) for order in permutations(shown)]
    offers = zip(menu.move[: menu.offers], menu.targets, strict=False)
    return [move for offer, targets in offers for move in _spellings(s.edition, offer, targets)]


@lru_cache(maxsize=2**12)
def _spellings(edition: int, offer: int, targets: int) -> list[str]:
    return [_spelling(edition, aimed_at(offer, target), 0) for target in each(targets)]


@lru_cache(maxsize=2**14)
def _spelling(edition: int, move: int, shown: int) -> str:
    """`shown` are a forecast's cards."""
    return " ".join((SEATS[player_of(move)], VERBS.ids[verb_of(move)], *_arguments(edition, move, shown)))


def _arguments(edition: int, move: int, shown: int) -> Sequence[str]:
    cards = cards_of(edition).cards
    card, target, detail = cards.ids, target_of(move), detail_of(move)
    match verb_of(move):
        case verb if verb in FOR_ANY_PAWN and detail == player_of(move):
            return [card[target]]
        case verb if verb in NAMING_A_SEAT:
            return [card[target], SEATS[detail]]
        case Verb.DEPLOY:
            return [card[target], card[detail]]
        case Verb.BUILD:
            return [] if target == NOWHERE else [card[target]]
        case Verb.GOVERNMENT_GRANT:
            return [card[target]] if detail == NOWHERE else [card[target], card[detail]]
        case Verb.TREAT:
            return [COLOURS.ids[target]]
        case Verb.CURE:
            return cards.alphabetical(detail)
        case Verb.STORE | Verb.DISCARD | Verb.RESILIENT_POPULATION:
            return [card[target]]
        case Verb.ORDER:
            return [card[card_in_order(shown, target, detail, depth)] for depth in range(count(shown))]
    return []


class Reader:
    """Takes names off the front of a move's words."""

    def __init__(self, s: State, words: Words) -> None:
        self.words = words
        self.usage = Message("move-incomplete")
        self._players = s.players

    def name(self, names: Names) -> int:
        if not self.words:
            raise Refusal(self.usage)
        found, self.words = names.read_first(self.words)
        return names.ids.index(found)

    def optional(self, names: Names, otherwise: int) -> int:
        return self.name(names) if self.words else otherwise

    def seat(self) -> int:
        seat = self.name(SEAT_NAMES)
        if seat >= self._players:
            raise Refusal(Message("no-such-seat", seat=SEATS[seat], players=self._players))
        return seat

    def rest(self, names: Numbered) -> list[int]:
        found = [self.name(names)]
        while self.words:
            found.append(self.name(names))
        return found

    def distinct(self, names: Numbered) -> list[int]:
        found = self.rest(names)
        for card in found:
            if found.count(card) > 1:
                raise Refusal(Message("named-twice", name=names.ids[card]))
        return found


def read(s: State, words: Words) -> int:
    """The move that the words mean, legal or not."""
    reader = Reader(s, words)
    seat = reader.seat()
    verb = Verb(reader.name(VERBS))
    usage = f"{SEATS[seat]} {VERBS.ids[verb]} {ARGUMENTS.get(verb, '')}".strip()
    reader.usage = Message("move-usage", usage=usage)
    target, detail = _read_arguments(s, reader, verb, seat)
    if reader.words:
        raise Refusal(Message("move-extra-words", typed=quoted(" ".join(reader.words)), usage=usage))
    return move_of(verb, seat, target, detail)


def _read_arguments(s: State, reader: Reader, verb: Verb, seat: int) -> tuple[int, int]:
    names = cards_of(s.edition)
    match verb:
        case _ if verb in FOR_ANY_PAWN:
            return reader.name(names.cities), _read_pawn(reader, seat)
        case Verb.JOIN | Verb.AIRLIFT:
            return reader.name(names.cities), reader.seat()
        case Verb.GIVE | Verb.TAKE:
            return reader.name(names.cards), reader.seat()
        case Verb.DEPLOY:
            return reader.name(names.cities), reader.name(names.cards)
        case Verb.BUILD:
            return reader.optional(names.cities, NOWHERE), 0
        case Verb.GOVERNMENT_GRANT:
            return reader.name(names.cities), reader.optional(names.cities, NOWHERE)
        case Verb.TREAT:
            return reader.name(COLOURS), 0
        case Verb.CURE:
            cards = reader.distinct(names.cards)
            return colour_of(cards[0]) if has(ALL_CITIES, cards[0]) else 0, set_of(cards)
        case Verb.STORE | Verb.DISCARD:
            return reader.name(names.cards), 0
        case Verb.RESILIENT_POPULATION:
            return reader.name(names.cities), 0
        case Verb.ORDER:
            cities = reader.distinct(names.cities)
            # Out of a forecast the top cards are face down, so the referee must refuse before we look.
            return _number_order(s, cities) if may_order(s, seat) else (0, 0)
    return 0, 0


def _read_pawn(reader: Reader, seat: int) -> int:
    if not reader.words or (reader.words[0].isalpha() and not SEAT_NAMES.begins(reader.words)):
        return seat
    pawn = reader.seat()
    if pawn == seat:
        raise Refusal(Message("classic-own-pawn-named"))
    return pawn


def _number_order(s: State, cities: list[int]) -> tuple[int, int]:
    shown = forecast_cards(s)
    if set_of(cities) != shown:
        raise Refusal(Message("classic-order-these", cards=" ".join(cards_of(s.edition).cities.listed(shown))))
    move = order_move(s, cities)
    return target_of(move), detail_of(move)
