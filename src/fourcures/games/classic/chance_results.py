"""What follows ` = ` in a move: an intensify's shuffle, or the cards drawn in a cardboard game.

Named cards are moved to where the move will find them. That uses no generator, so a record that names its
draws replays the same for ever; and whether they fit is decided by what the players know alone.
"""

from typing import Literal

from fourcures.core.bits import count, set_of
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Words
from fourcures.games.classic.ids import cards_of
from fourcures.games.classic.notation import Reader
from fourcures.games.classic.rules.board import CARDS_PER_DRAW, EPIDEMIC, FORECAST_CARDS
from fourcures.games.classic.rules.move import Verb, verb_of
from fourcures.games.classic.rules.state import State, Step
from fourcures.games.classic.rules.turn import night_is_quiet
from fourcures.games.classic.stacks import layers, spans

Draw = Literal["player", "top", "bottom", "forecast"]


def read(s: State, words: Words) -> list[int]:
    reader = Reader(s, words)
    reader.usage = Message("chance-missing")
    return reader.rest(cards_of(s.edition).deck)


def shuffles(s: State, move: int) -> bool:
    return verb_of(move) == Verb.CONTINUE and s.step == Step.INTENSIFY


def settle_shuffle(before: State, s: State, given: list[int] | None) -> list[int]:
    """After an intensify: puts the new layer in the given order, if there is one, and returns its order."""
    size = count(before.infection_discard)
    if given is not None:
        if len(given) != size or set_of(given) != before.infection_discard:
            cards = " ".join(cards_of(s.edition).cities.alphabetical(before.infection_discard))
            raise Refusal(Message("classic-shuffle-these", cards=cards) if size else Message("chance-unwanted"))
        s.infection_deck[s.infection_cards - size : s.infection_cards] = reversed(given)
    return layers(s)[0] if size else []


def draw_of(s: State, move: int) -> tuple[Draw, int] | None:
    """Which cards a move reveals, and how many. An epidemic among player cards adds its city."""
    going_on = verb_of(move) == Verb.CONTINUE
    if verb_of(move) == Verb.FORECAST:
        return "forecast", min(FORECAST_CARDS, s.infection_cards)
    if going_on and s.step == Step.ACTIONS and s.player_cards >= CARDS_PER_DRAW:
        return "player", CARDS_PER_DRAW
    if going_on and s.step == Step.EPIDEMIC and s.infection_cards:
        return "bottom", 1
    if going_on and s.step == Step.INFECT and s.infection_cards and s.infections_left and not night_is_quiet(s):
        return "top", 1
    return None


def arrange_draw(s: State, move: int, named: list[int]) -> None:
    """Before any move but a shuffle: makes it reveal the named cards."""
    match draw_of(s, move):
        case None:
            raise Refusal(Message("chance-unwanted"))
        case "player", _:
            _arrange_player_cards(s, named)
        case "bottom", number:
            _expect(named, number)
            _arrange_bottom(s, named[0])
        case _, number:
            _arrange_top(s, named, number)


def strikes(s: State, drawn: list[int]) -> bool:
    return EPIDEMIC in drawn and s.infection_cards > 0


def _expect(named: list[int], number: int) -> None:
    if len(named) != number:
        raise Refusal(Message("classic-draw-count", number=number, named=len(named)))


def _expect_once_each(s: State, named: list[int]) -> None:
    for card in named:
        if card != EPIDEMIC and named.count(card) > 1:
            raise Refusal(Message("named-twice", name=cards_of(s.edition).deck.ids[card]))


def _expect_infection_cards(s: State, named: list[int]) -> None:
    _expect_once_each(s, named)
    for card in named:
        if card not in s.infection_deck[: s.infection_cards]:
            raise _cannot(s, "in-infection-deck", card)


def _cannot(s: State, where: str, card: int) -> Refusal:
    return Refusal(Message(f"classic-not-{where}", card=cards_of(s.edition).deck.ids[card]))


def _swap(deck: list[int], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]


def _place_in(deck: list[int], places: range, card: int) -> int | None:
    return next((place for place in places if deck[place] == card), None)


def _arrange_top(s: State, named: list[int], number: int) -> None:
    """Cards picked up together may be named in any order."""
    _expect(named, number)
    _expect_infection_cards(s, named)
    names, left = cards_of(s.edition).cities, list(named)
    for span in spans(s.layer_bottoms, s.infection_cards):
        for depth, place in enumerate(span[: len(left)]):
            found = (_place_in(s.infection_deck, span[depth:], card) for card in left)
            source = next((each for each in found if each is not None), None)
            if source is None:
                layer = set_of(s.infection_deck[each] for each in span[depth:])
                if len(span) - depth <= len(left):
                    raise Refusal(Message("classic-must-be-on-top", cards=" ".join(names.alphabetical(layer))))
                raise _cannot(s, "on-top", left[0])
            left.remove(s.infection_deck[source])
            _swap(s.infection_deck, place, source)


def _arrange_bottom(s: State, city: int) -> None:
    _expect_infection_cards(s, [city])
    source = _place_in(s.infection_deck, spans(s.layer_bottoms, s.infection_cards)[-1], city)
    if source is None:
        raise _cannot(s, "at-bottom", city)
    _swap(s.infection_deck, 0, source)


def _arrange_player_cards(s: State, named: list[int]) -> None:
    """The two cards are drawn together, so they may be named in either order. The city may be left out."""
    drawn, cities = named[:CARDS_PER_DRAW], named[CARDS_PER_DRAW:]
    _expect(named, CARDS_PER_DRAW + bool(cities and strikes(s, drawn)))
    _expect_once_each(s, drawn)
    try:
        s.player_deck = _with_top(s, drawn)
    except Refusal as as_named:
        try:
            s.player_deck = _with_top(s, drawn[::-1])
        except Refusal:
            raise as_named from None
    if cities:
        _arrange_bottom(s, cities[0])


def _with_top(s: State, cards: list[int]) -> list[int]:
    """Any card of the deck can be anywhere in it, but an epidemic stays in its pile."""
    deck = s.player_deck.copy()
    for depth, card in enumerate(cards):
        place = s.player_cards - 1 - depth
        span = next(span for span in spans(s.pile_bottoms, s.player_cards) if place in span)
        pile = range(place, span.stop, -1)
        source = _place_in(deck, pile if card == EPIDEMIC else range(place, -1, -1), card)
        if source is None:
            raise _cannot(s, "in-pile" if card == EPIDEMIC else "in-deck", card)
        if deck[place] == EPIDEMIC and card != EPIDEMIC and source not in pile:
            others = [each for each in pile if deck[each] != EPIDEMIC]
            if not others:
                raise Refusal(Message("classic-epidemic-is-due"))
            _swap(deck, place, others[source % len(others)])
        _swap(deck, place, source)
    return deck
