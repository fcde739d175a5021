"""Action tokens: each buys one more action."""

from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.events import Event
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import ACTION_TOKENS
from fourcures.games.season0.rules.plugs import Action, Offers, Rule, When
from fourcures.games.season0.rules.state import Move, State, seat_named

MOST_KEPT = 3
OVERTIME_TOKENS = 2


def in_supply(s: State) -> int:
    return ACTION_TOKENS - sum(player.action_tokens for player in s.players)


def gain(s: State, seat: int, most: int) -> None:
    if number := min(most, in_supply(s)):
        s.players[seat].action_tokens += number
        s.tell(effects.TokensGained(seat, number=number))


class ActionTokens(Rule, id="action-tokens"):
    def mopped_up(self, s: State, seat: int) -> None:
        if s.player.action_tokens > MOST_KEPT:
            s.tell(effects.TokensDiscarded(seat, number=s.player.action_tokens - MOST_KEPT))
            s.player.action_tokens = MOST_KEPT


class SpendToken(Action, verb="spend-token"):
    when = When.FREE
    needs = ActionTokens.id

    def check(self, s: State, move: Move) -> None:
        require(s.player.action_tokens, "no-action-token")
        require(s.player.alias, "burned-this-turn")

    def play(self, s: State, move: Move) -> None:
        s.player.action_tokens -= 1
        s.actions_left += 1
        s.tell(effects.TokenSpent(move.seat))


class Overtime(Event, verb="overtime"):
    usage = "SEAT"
    needs = ActionTokens.id

    def offers(self, s: State, seat: int) -> Offers:
        return ((SEATS[each],) for each in s.seats)

    def check(self, s: State, move: Move) -> None:
        require(in_supply(s) >= OVERTIME_TOKENS, "no-tokens-in-supply")

    def play(self, s: State, move: Move) -> None:
        gain(s, seat_named(move.args[0]), OVERTIME_TOKENS)
