"""What follows ` = ` in a move: an intensify's shuffle, or the cards drawn in a cardboard game.

Named cards are moved to where the move will find them. That uses no generator, so a record that names its
draws replays the same for ever; and whether they fit is decided by what the players know alone.
Cards are numbered here as in `Cards.revealed`.
"""

from collections.abc import Callable, Sequence
from itertools import permutations

from fourcures.core.bits import count, has, set_of
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Words
from fourcures.games.classic.ids import MUTATION_ID, cards_of
from fourcures.games.classic.notation import Reader
from fourcures.games.classic.rules.board import CITIES, Edition
from fourcures.games.classic.rules.cards import (
    CARDS,
    EMERGENCY_EVENTS,
    EPIDEMIC,
    MUTATION,
    STRAIN_EPIDEMICS,
    belongs_to_a_pile,
    is_epidemic,
)
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.move import Verb, verb_of
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import State, Step
from fourcures.games.classic.stacks import layers, pile_spans, spans

MUTATION_NAME = cards_of(Edition.OF_2013).revealed.ids.index(MUTATION_ID)
FIRST_DISEASE = MUTATION_NAME + 1


def read(s: State, words: Words) -> list[int]:
    reader = Reader(s, words)
    reader.usage = Message("chance-missing")
    return reader.rest(cards_of(s.edition).revealed)


def _as_named(infection_card: int) -> int:
    return MUTATION_NAME if infection_card >= MUTATION else infection_card


def shuffles(s: State, move: int) -> bool:
    return verb_of(move) == Verb.CONTINUE and s.step == Step.INTENSIFY


def settle_shuffle(before: State, s: State, given: list[int] | None) -> list[int]:
    """After an intensify: puts the new layer in the given order, if there is one, and returns its order."""
    size = count(before.infection_discard) if s.shuffles > before.shuffles else 0  # Hidden Pocket can lose first
    layer = layers(s)[0] if size else []
    if given is None:
        return list(map(_as_named, layer))
    if sorted(given) != sorted(map(_as_named, layer)):
        cards = " ".join(cards_of(s.edition).infections.alphabetical(before.infection_discard))
        raise Refusal(Message("classic-shuffle-these", cards=cards) if size else Message("chance-unwanted"))
    mutations = [card for card in layer if card >= MUTATION]
    ordered = [mutations.pop() if card == MUTATION_NAME else card for card in given]
    s.infection_deck[s.infection_cards - size : s.infection_cards] = reversed(ordered)
    return given


class Unnamed(Exception):
    """The move reveals more than has been named. `named` of this draw's `number` cards have been."""

    def __init__(self, s: State, draw: Draw, number: int, named: int) -> None:
        self.s, self.draw, self.number, self.named = s, draw, number, named


def play_with(s: State, move: int, named: Sequence[int], asking: bool = False) -> list[int]:
    """Plays any move but a shuffle so that it reveals the named cards. Its last draws may be left out.

    Returns what a record must hold: those cards, and the strain if a tie for it was broken. That can be named alone.
    With `asking`, it raises `Unnamed` for the first card that is not named, if the others can be.
    """
    used, tied = 0, False

    def deal(s: State, draw: Draw, number: int) -> None:
        nonlocal used, tied
        tied = draw == Draw.STRAIN
        wanted = 1 if tied else number
        cards = [card for card in named[used : used + wanted] if tied or asking or card < FIRST_DISEASE]
        if 0 < len(cards) < wanted and not asking:
            raise Refusal(Message("classic-draw-count", number=used + wanted, named=len(named)))
        if cards:
            _expect_once_each(s, cards)
            ARRANGERS[draw](s, cards, number)
        if len(cards) < wanted and asking:
            raise Unnamed(s, draw, wanted, len(cards))
        used += len(cards)

    s.dealer = deal
    play(s, move)
    s.dealer = None
    if used < len(named):
        raise Refusal(
            Message("classic-draw-count", number=used, named=len(named)) if used else Message("chance-unwanted")
        )
    return [*(card for card in named if card < FIRST_DISEASE), *[FIRST_DISEASE + s.strain] * tied]


def _expect_once_each(s: State, named: list[int]) -> None:
    for card in named:
        if card not in (EPIDEMIC, MUTATION_NAME) and named.count(card) > 1:
            raise Refusal(Message("named-twice", name=cards_of(s.edition).revealed.ids[card]))


def _expect_infection_cards(s: State, named: list[int]) -> None:
    deck = list(map(_as_named, s.infection_deck[: s.infection_cards]))
    for card in named:
        if named.count(card) > deck.count(card):
            raise _cannot(s, "in-infection-deck", card)


def _cannot(s: State, where: str, card: int) -> Refusal:
    return Refusal(Message(f"classic-not-{where}", card=cards_of(s.edition).revealed.ids[card]))


def _swap(deck: list[int], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]


def _infection_place(s: State, places: range, card: int) -> int | None:
    return next((place for place in places if _as_named(s.infection_deck[place]) == card), None)


def _arrange_top(s: State, named: list[int], number: int, under: int = 0) -> None:
    """Cards picked up together may be named in any order. `under` cards on top are left alone."""
    _expect_infection_cards(s, named)
    left, unnamed = list(named), number - len(named)
    for span in spans(s.layer_bottoms, s.infection_cards - under):
        for depth, place in enumerate(span[: len(left) + unnamed]):
            found = (_infection_place(s, span[depth:], card) for card in left)
            source = next((each for each in found if each is not None), None)
            if source is not None:
                left.remove(_as_named(s.infection_deck[source]))
                _swap(s.infection_deck, place, source)
            elif unnamed:
                unnamed -= 1
            elif len(span) - depth <= len(left):
                layer = cards_of(s.edition).infections.alphabetical(
                    set_of(s.infection_deck[each] for each in span[depth:])
                )
                raise Refusal(Message("classic-must-be-on-top", cards=" ".join(layer)))
            else:
                raise _cannot(s, "on-top", left[0])


def _arrange_look(s: State, named: list[int], _number: int) -> None:
    for depth, card in enumerate(named):
        _arrange_top(s, [card], 1, under=depth)


def _arrange_bottom(s: State, named: list[int], _number: int) -> None:
    _expect_infection_cards(s, named)
    source = _infection_place(s, spans(s.layer_bottoms, s.infection_cards)[-1], named[0])
    if source is None:
        raise _cannot(s, "at-bottom", named[0])
    _swap(s.infection_deck, 0, source)


def _name_strain(s: State, named: list[int], tied: int) -> None:
    if named[0] < FIRST_DISEASE or not has(tied, named[0] - FIRST_DISEASE):
        raise _cannot(s, "tied", named[0])
    s.strain = named[0] - FIRST_DISEASE


def _arrange_player_cards(s: State, named: list[int], number: int) -> None:
    """They are drawn together, so they may be named in any order."""
    refusals = []
    for places in permutations(range(s.player_cards - 1, s.player_cards - 1 - number, -1), len(named)):
        try:
            s.player_deck = _with_cards_at(s, sorted(zip(places, named, strict=True), reverse=True))
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]


def _with_cards_at(s: State, wanted: list[tuple[int, int]]) -> list[int]:
    """An epidemic or an Emergency Event stays in its pile, and a card that has been seen stays in its place."""
    deck, free = s.player_deck.copy(), list(range(s.player_cards - s.known_cards - 1, -1, -1))
    for place, card in wanted:
        if place not in free:
            if deck[place] != card:
                raise Refusal(Message("classic-known-card-is-due", card=cards_of(s.edition).deck.ids[deck[place]]))
            continue
        pile = [each for each in next(span for span in pile_spans(s) if place in span) if each in free]
        within = pile if card < MUTATION_NAME and belongs_to_a_pile(card) else free
        _bring_into_deck(s, deck, card, within, free)
        source = next((each for each in within if deck[each] == card), None)
        if source is None:
            raise _cannot(s, "in-pile" if card == EPIDEMIC else "in-deck", card)
        if belongs_to_a_pile(deck[place]) and source not in pile:
            others = [each for each in pile if not belongs_to_a_pile(deck[each])]
            if not others:
                raise Refusal(
                    Message("classic-epidemic-is-due")
                    if is_epidemic(deck[place])
                    else Message("classic-emergency-is-due")
                )
            _swap(deck, place, others[source % len(others)])
        _swap(deck, place, source)
        free.remove(place)
    return deck


def _bring_into_deck(s: State, deck: list[int], card: int, within: list[int], free: list[int]) -> None:
    """Nobody knows which events, strain epidemics and Emergency Events were left in the box, or which pile has which."""
    seen_events = events_in_play(s) | s.event_discard | s.event_removed | s.lasting
    seen = s.resolved | s.unresolved | set_of(s.pending_epidemic)
    kinds = (
        (s.event_pool & ~seen_events) << CITIES,
        (STRAIN_EPIDEMICS & ~seen) << CARDS,
        (EMERGENCY_EVENTS & ~seen) << CARDS,
    )
    alike = next((kind for kind in kinds if kind >> card & 1), 0)
    stand_in = next((place for place in within if alike >> deck[place] & 1), None)
    lies_at = next((place for place in range(s.player_cards) if deck[place] == card), None)
    if stand_in is None or lies_at in within:
        return
    if lies_at is None:
        deck[stand_in] = card
    elif lies_at in free:
        _swap(deck, stand_in, lies_at)


ARRANGERS: dict[Draw, Callable[[State, list[int], int], None]] = {
    Draw.PLAYER: _arrange_player_cards,
    Draw.PLAN: _arrange_player_cards,
    Draw.TOP: _arrange_top,
    Draw.FORECAST: _arrange_top,
    Draw.LOOK: _arrange_look,
    Draw.BOTTOM: _arrange_bottom,
    Draw.STRAIN: _name_strain,
}
