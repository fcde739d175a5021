"""Cards in hand: discarding them, and passing them on."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.plugs import Action, Offers, When, rules
from fourcures.games.season0.rules.state import Move, State, seat_named


def city_cards(s: State, seat: int) -> list[str]:
    return sorted(card for card in s.players[seat].hand if card in SIDE)


def others(s: State, seat: int) -> list[int]:
    return [other for other in s.seats if other != seat]


def require_held(s: State, seat: int, card: str) -> None:
    require(card in s.players[seat].hand, "not-held", seat=SEATS[seat], card=card)


def require_discarded(s: State, card: str) -> None:
    require(card in s.player_discard, "not-discarded", card=card)


def discard(
    s: State, seat: int, cards: Iterable[str], told: Callable[[int, str], NamedTuple] = effects.CardDiscarded
) -> None:
    for card in cards:
        s.players[seat].hand.remove(card)
        s.player_discard |= {card}
        s.tell(told(seat, card))


def recover(s: State, seat: int, card: str) -> None:
    s.player_discard -= {card}
    s.players[seat].hand.append(card)
    s.tell(effects.CardRecovered(seat, card=card))


def pass_on(s: State, card: str, giver: int, taker: int) -> None:
    s.players[giver].hand.remove(card)
    s.players[taker].hand.append(card)
    s.tell(effects.CardGiven(giver, card=card, other=taker))


class Discard(Action, verb="discard"):
    usage = "CARD"
    when = When.OVER_THE_LIMIT
    answers = "discard"

    def offers(self, s: State, seat: int) -> Offers:
        return ((card,) for card in sorted(s.players[seat].hand))

    def check(self, s: State, move: Move) -> None:
        require_held(s, move.seat, move.args[0])

    def play(self, s: State, move: Move) -> None:
        discard(s, move.seat, move.args)


class Transfer(Action):
    """A city card goes from one hand to another."""

    usage = "CITY-CARD SEAT"

    def direction(self, seat: int, other: int) -> tuple[int, int]:
        """The giver and the taker."""
        return seat, other

    def offers(self, s: State, seat: int) -> Offers:
        for other in sorted(others(s, seat), key=lambda other: s.players[other].city != s.players[seat].city):
            yield from ((card, SEATS[other]) for card in city_cards(s, self.direction(seat, other)[0]))

    def check(self, s: State, move: Move) -> None:
        other = seat_named(move.args[1])
        require(other != move.seat, "not-with-oneself")
        giver, _ = self.direction(move.seat, other)
        self.check_terms(s, move, other, giver)
        require_held(s, giver, move.args[0])

    def check_terms(self, s: State, move: Move, other: int, giver: int) -> None:
        require(s.players[other].city == s.player.city, "not-together")
        for rule in rules(s, other):  # it takes two to share, so what hampers either stops it
            rule.forbid(s, Move(other, self.verb, (move.args[0], SEATS[move.seat])))
        any_card = any(rule.shares_any_card() for rule in rules(s, giver))
        require(any_card or move.args[0] == s.player.city, "share-this-city", city=s.player.city)

    def play(self, s: State, move: Move) -> None:
        pass_on(s, move.args[0], *self.direction(move.seat, seat_named(move.args[1])))

    def affected(self, s: State, move: Move) -> Iterable[int]:
        return [seat_named(move.args[1])]


class Give(Transfer, verb="give"):
    pass


class Take(Transfer, verb="take"):
    def direction(self, seat: int, other: int) -> tuple[int, int]:
        return other, seat


SHARING = (Give.verb, Take.verb)
