"""The odds of a cardboard game of which only the infection deck is entered: no moves, and no hands.

The turns are counted from the cards, so the player deck needs no entries of its own.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from typing_extensions import TypedDict

from fourcures.core import schema
from fourcures.core.decks import odds as deck_odds
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.core.protocol import Decks

CARDS_A_DRAW = 2
SET_UP_CARDS = 9

TrackerAction = Literal["draw", "epidemic", "skip", "remove", "discard", "shuffle-in", "top"]


class TrackerEntry(schema.Form):
    action: TrackerAction
    card: str = ""
    """Every action but `skip` names one. An epidemic's is the bottom card."""


class TrackedCard(TypedDict):
    card: str
    city: str
    suit: str
    chance: float
    """Of being turned in the coming infection step, whether or not an epidemic comes first."""


class Tracking(TypedDict):
    stage: Literal["set-up", "draw", "infect", "over"]
    """With `draw`, a turn's player cards come next."""
    to_turn: int
    """The infection cards that come next, if no epidemic does."""
    epidemic: float
    """The chance of one before the next infection card."""
    epidemics_left: int
    player_cards: int
    """The player deck's size before the epidemics were added."""
    draws_left: int
    layers: list[list[TrackedCard]]
    """The deck from the top. Nobody knows the order within a layer."""
    discards: list[TrackedCard]
    outside: list[TrackedCard]


class Tracker:
    def __init__(self, game: str, decks: Decks) -> None:
        self._game, self._decks = game, decks
        self._names = Names("card", decks.cards, plain=decks.spare)
        self._layers, self._discards = [frozenset(decks.cards)], frozenset[str]()
        self._piles = [len(range(first, decks.player_cards, decks.epidemics)) + 1 for first in range(decks.epidemics)]
        self._draws = 0
        """Those of finished turns, and this turn's once its first infection card is turned."""
        self._epidemics = self._in_this_draw = 0
        self._to_turn = SET_UP_CARDS

    def enter(self, entry: TrackerEntry) -> None:
        if entry.action == "skip":
            self._require(self._draws or not self._to_turn, "setting-up")
            self._begin_infections()
            self._to_turn = 0
            return
        card = self._names.read(entry.card)
        match entry.action:
            case "draw":
                self._draw(card)
            case "epidemic":
                self._epidemic(card)
            case "remove":
                self._take(card)
            case "discard":
                self._take(card)
                self._discards |= {card}
            case "shuffle-in":
                self._take(card)
                self._layers = [frozenset({card}).union(*self._layers)]
            case "top":
                self._take(card)
                self._layers.insert(0, frozenset({card}))

    def _require(self, holds: object, why: str, **args: str | int) -> None:
        if not holds:
            raise Refusal(Message(f"tracker-{why}", game=self._game, **args))

    def _take(self, card: str) -> None:
        self._layers = [rest for layer in self._layers if (rest := layer - {card})]
        self._discards -= {card}

    def _draw(self, card: str) -> None:
        self._require(self._layers and card in self._layers[0], "not-on-top", card=self._city(card))
        self._begin_infections()
        self._take(card)
        self._discards |= {card}
        self._to_turn -= 1

    def _begin_infections(self) -> None:
        if not self._to_turn:
            self._require(self._draws_left, "no-draws-left")
            self._require(0 in self._epidemics_to_come(), "epidemic-is-due")
            self._draws, self._in_this_draw, self._to_turn = self._draws + 1, 0, self._rate(0)

    def _epidemic(self, card: str) -> None:
        self._require(not self._to_turn, "cards-to-turn", cards=self._to_turn)
        self._require(any(self._epidemics_to_come()), "no-epidemic-possible")
        self._require(self._layers and card in self._layers[-1], "not-at-bottom", card=self._city(card))
        self._take(card)
        self._layers, self._discards = [self._discards | {card}, *self._layers], frozenset()
        self._epidemics, self._in_this_draw = self._epidemics + 1, self._in_this_draw + 1

    @property
    def _draws_left(self) -> int:
        return sum(self._piles) // CARDS_A_DRAW - self._draws

    def _rate(self, more_epidemics: int) -> int:
        return self._decks.rates[self._epidemics + more_epidemics]

    def _epidemics_to_come(self) -> dict[int, Fraction]:
        """The chance of each number before the next infection card, given those entered for this draw."""
        if self._to_turn:
            return {0: Fraction(1)}
        if not self._draws_left:
            return {}
        gone, piles = CARDS_A_DRAW * self._draws, []
        for number, size in enumerate(self._piles):
            piles.append((max(0, size - gone), int(number >= self._epidemics - self._in_this_draw)))
            gone = max(0, gone - size)
        in_all = deck_odds.epidemics_drawn(piles, CARDS_A_DRAW)
        more = {number - self._in_this_draw: each for number, each in in_all.items() if number >= self._in_this_draw}
        return {number: chance / sum(more.values()) for number, chance in more.items()}

    def _city(self, card: str) -> str:
        return self._decks.spare.get(card, card)

    def tracking(self) -> Tracking:
        coming, decks = self._epidemics_to_come(), self._decks
        cases = tuple(
            deck_odds.Case(chance, tuple(self._layers), self._discards, number, self._to_turn or self._rate(number))
            for number, chance in coming.items()
        )
        drawn = deck_odds.chances_drawn(cases)

        def listed(cards: frozenset[str]) -> list[TrackedCard]:
            return [
                {
                    "card": card,
                    "city": self._city(card),
                    "suit": decks.cards.get(card, "spare"),
                    "chance": float(drawn.get(card, 0)),
                }
                for card in sorted(cards)
            ]

        return {
            "stage": self._stage,
            "to_turn": self._to_turn or self._rate(0),
            "epidemic": float(sum(chance for number, chance in coming.items() if number)),
            "epidemics_left": decks.epidemics - self._epidemics,
            "player_cards": decks.player_cards,
            "draws_left": self._draws_left - bool(self._in_this_draw),
            "layers": list(map(listed, self._layers)),
            "discards": listed(self._discards),
            "outside": listed(frozenset(self._names.ids).difference(self._discards, *self._layers)),
        }

    @property
    def _stage(self) -> Literal["set-up", "draw", "infect", "over"]:
        if self._to_turn or self._in_this_draw:
            return "infect" if self._draws or self._in_this_draw else "set-up"
        return "draw" if self._draws_left else "over"


def track(game: str, decks: Decks, entries: Sequence[TrackerEntry]) -> Tracking:
    tracker = Tracker(game, decks)
    for entry in entries:
        tracker.enter(entry)
    return tracker.tracking()
