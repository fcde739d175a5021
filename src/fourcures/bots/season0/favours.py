"""What the favours mean in Season 0."""

from collections.abc import Callable
from typing import cast

from fourcures.bots.favours import FavourRules, player_in
from fourcures.bots.protocol import Adviser, Question
from fourcures.bots.season0.evaluation import Evaluation
from fourcures.core.messages import Message
from fourcures.core.protocol import GameData, Situation
from fourcures.games.season0.rules import pieces, referee
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.state import Move, seat_named
from fourcures.games.season0.situation import Season0Situation
from fourcures.games.season0.views import state_behind

ACTIONS_WORTH_A_WORD = 3


class Season0Favours(FavourRules):
    game = "season0"
    suits = pieces.SIDES
    events = pieces.EVENTS
    cashing = ("assemble",)

    def trouble(self, view: GameData, city: str) -> int:
        return int(view["agents"].get(city, 0))

    def is_built(self, view: GameData, city: str) -> bool:
        return city in view["safehouses"]

    def builds_without_a_card(self, question: Question, seat: str) -> bool:
        s = state_behind(question.view, question.options)
        return referee.price_of(s, Move(seat_named(seat), "build")).card is None

    def cards_of(self, question: Question, suit: str) -> frozenset[str]:
        return frozenset(city for city, side in SIDE.items() if side == suit)

    def cashed(self, view: GameData, suit: str) -> int:
        return sum(pieces.TEAMS[team] == suit for team in view["teams"])

    def is_collected(self, view: GameData, suit: str) -> bool:
        return all(team in view["teams"] for team, side in pieces.TEAMS.items() if side == suit)

    def at_next_turn(self, view: GameData, seat: str) -> GameData | None:
        settled = player_in(view, seat)["alias"] and not player_in(view, view["turn"])["room"]
        if view["step"] != "actions" or view["discarding"] or view["pending"] or not settled:
            return None
        lasting = [event for event in view["lasting"] if event != "dragnet"]
        return {**view, "turn": seat, "actions_left": pieces.ACTIONS, "used": [], "came_from": None, "lasting": lasting}

    def worth(self, bot: Adviser, question: Question) -> Callable[[Situation], float]:
        evaluation = Evaluation(state_behind(question.view, question.options))
        return lambda situation: evaluation.of(cast(Season0Situation, situation).state)

    def price(self, loss: float) -> Message | None:
        actions = round(loss)
        return Message("favour-costs-actions", actions=actions) if actions >= ACTIONS_WORTH_A_WORD else None


RULES = Season0Favours()
