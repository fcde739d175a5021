"""What the favours mean in the classic game."""

from collections.abc import Callable
from dataclasses import replace

from fourcures.bots.favours import FavourRules, player_in
from fourcures.bots.protocol import Adviser, Question
from fourcures.core.bits import each
from fourcures.core.messages import Message
from fourcures.core.protocol import GameData, Situation
from fourcures.games.classic.ids import COLOURS, EDITIONS, EVENTS, cards_of
from fourcures.games.classic.rules.board import ACTIONS_PER_TURN, cities_of

POINTS_WORTH_A_WORD = 3
AT_A_TURNS_START: GameData = {
    **dict.fromkeys(("deployed", "mobile_hospital"), False),
    **{name: [] for name in ("powers_used", "special_orders", "treated")},
    "just_cured": None,
}


class ClassicFavours(FavourRules):
    game = "classic"
    suits = COLOURS.ids
    events = EVENTS.ids
    cashing = ("cure",)

    def trouble(self, view: GameData, city: str) -> int:
        return sum(view["cubes"].get(city, {}).values())

    def is_built(self, view: GameData, city: str) -> bool:
        return city in view["stations"]

    def builds_without_a_card(self, question: Question, seat: str) -> bool:
        return bool(player_in(question.view, seat)["role"] == "operations-expert")

    def may_build(self, view: GameData, seat: str) -> bool:
        return bool(player_in(view, seat)["role"] != "pilot")

    def cards_of(self, question: Question, suit: str) -> frozenset[str]:
        cities = cards_of(EDITIONS[question.options["edition"]]).cities.ids
        return frozenset(cities[city] for city in each(cities_of(COLOURS.ids.index(suit))))

    def cashed(self, view: GameData, suit: str) -> int:
        return self.is_collected(view, suit)

    def is_collected(self, view: GameData, suit: str) -> bool:
        return suit in view["cured"]

    def at_next_turn(self, view: GameData, seat: str) -> GameData | None:
        if view["step"] != "actions" or view["discarding"] or view["forecasting"] or view.get("choice"):
            return None
        actions = ACTIONS_PER_TURN + (player_in(view, seat)["role"] == "generalist")
        fresh = {name: value for name, value in AT_A_TURNS_START.items() if name in view}
        return {**view, **fresh, "turn": seat, "actions_left": actions}

    def worth(self, bot: Adviser, question: Question) -> Callable[[Situation], float]:
        def chance(situation: Situation) -> float:
            view = {**situation.view(frozenset(situation.seats)), "actions_left": 0}
            return bot.appraise(replace(question, view=view), []) or 0.0

        return chance

    def price(self, loss: float) -> Message | None:
        points = round(100 * loss)
        return Message("favour-costs-points", points=points) if points >= POINTS_WORTH_A_WORD else None


RULES = ClassicFavours()
