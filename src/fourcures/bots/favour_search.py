"""Planning with favours. A bot's own plan stands if it serves them; otherwise a small beam search finds one that does.

The search puts the favours first, whatever they cost. The bot's own judgement only chooses among the plans that serve
them equally.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from fourcures.bots.favours import JOURNEYS, Favour, FavourRules, hand_of, player_in
from fourcures.bots.protocol import Advice, Adviser, Question
from fourcures.core import registry
from fourcures.core.game import Game
from fourcures.core.messages import Message
from fourcures.core.moves import TypedMove, move_data, seat_of
from fourcures.core.protocol import WON, GameData, Situation

BEAM = 3
MOST_MOVES = 8
MOST_OF_A_VERB = 8
ACTIONS_A_TURN = 4
CARDS_A_SET = 10  # more than any set has, so that turning one in never counts as losing cards
SHARING = ("give", "take")


class Shortfall(NamedTuple):
    """How far a state is from what was asked. Less is better, field by field."""

    unwon: bool
    distance: int
    deeds: int
    """The actions still needed on the spot."""
    uncollected: int
    distance_to_card: int
    """To a teammate who could hand over a card that is being collected. It only steers the search."""

    @property
    def in_turns(self) -> "Shortfall":
        """It is not worth a card to come a little nearer, if the journey takes as many turns."""
        return self._replace(distance=ceil(self.distance / ACTIONS_A_TURN), distance_to_card=0)


class Line(NamedTuple):
    moves: tuple[str, ...]
    situation: Situation
    shortfall: Shortfall
    worth: float


class Obliging(NamedTuple):
    advice: Advice
    price: Message | None
    """What the favours cost, if it is much."""


def oblige(bot: Adviser, rules: FavourRules, question: Question, favours: Sequence[Favour]) -> Obliging:
    own = bot.advise(question)
    if not (favours and own.plan):
        return Obliging(own, None)
    return _Search(bot, rules, question, favours, own).run()


class _Search:
    def __init__(
        self, bot: Adviser, rules: FavourRules, question: Question, favours: Sequence[Favour], own: Advice
    ) -> None:
        self._rules, self._question, self._own = rules, question, own
        self._worth = rules.worth(bot, question)
        self._game = Game.behind(registry.find(rules.game), question.view, question.options, question.seed)
        self._go_on = f"{question.view['turn']} continue"
        self._acting = question.view["step"] == "actions" and self._go_on in self._game.legal_moves()
        self._seat = seat_of(self._go_on if self._acting else own.plan[0])  # a plan can begin with another bot's event
        self._all_favours = favours
        self._favours = [each for each in favours if each.seat == self._seat]
        self._journey = next((each for each in self._favours if each.kind in JOURNEYS and self._acting), None)

    def run(self) -> Obliging:
        own, allowed = self._followed(self._own.plan)
        if allowed and not (self._acting and any(each.kind != "keep" for each in self._favours)):
            return Obliging(self._own, None)
        best = min(self._ends(), key=lambda line: (line.shortfall.in_turns, -line.worth), default=None)
        if best is None or not own.shortfall.unwon or (allowed and own.shortfall.in_turns <= best.shortfall.in_turns):
            return Obliging(self._own, None)
        goes_on = self._go_on in best.situation.legal_moves() and (self._acting or not best.moves)
        plan = [*best.moves, self._go_on] if goes_on else list(best.moves)
        hidden = self._question.view.get("hands") == "hidden"  # a price would tell something of the cards
        price = None if hidden else self._rules.price(own.worth - best.worth)
        if not (best.moves and self._favours):
            return Obliging(Advice(plan), price)
        intent = Message("favour-intent", goal=self._rules.goal(self._journey or self._favours[-1]))
        return Obliging(Advice(plan, intent=with_price(intent, price)), price)

    def _line(self, moves: tuple[str, ...], situation: Situation) -> Line:
        return Line(moves, situation, self._shortfall(_view(situation)), self._worth(situation))

    def _followed(self, plan: list[str]) -> tuple[Line, bool]:
        """The plan as far as it reveals nothing, and whether all of it spares the protected cards."""
        situation, allowed = self._game.situation, True
        for move in plan:
            if move == self._go_on:
                break
            outcome = situation.after(TypedMove.read(move))
            allowed &= self._allows(situation, move, outcome.situation)
            if not outcome.revealed:
                situation = outcome.situation
        return self._line(tuple(plan), situation), allowed

    def _ends(self) -> Iterator[Line]:
        """The lines after which the bot has nothing more to decide. Half of the beam hurries, and half does not."""
        lines = [self._line((), self._game.situation)]
        for _ in range(MOST_MOVES):
            for line in lines:
                must_go_on = self._seat in line.situation.deciding() and not line.situation.moment()
                if not must_go_on or self._go_on in line.situation.legal_moves():
                    yield line
            longer = {(each.shortfall, each.worth): each for line in lines for each in self._longer(line)}.values()
            hurrying = sorted(longer, key=lambda line: (line.shortfall, -line.worth))
            lines = hurrying[:BEAM] + sorted(hurrying[BEAM:], key=lambda line: -line.worth)[:BEAM]

    def _longer(self, line: Line) -> Iterator[Line]:
        for move in self._moves(line.situation):
            outcome = line.situation.after(TypedMove.read(move))
            if not outcome.revealed and self._allows(line.situation, move, outcome.situation):
                yield self._line((*line.moves, move), outcome.situation)

    def _moves(self, situation: Situation) -> Iterator[str]:
        """No event is tried, and no move of another's pawn. Of a verb's many moves, those to a place of interest are."""
        of_interest = {each.about for each in self._favours}.union(
            *(move_data(each)["args"] for each in self._own.plan)
        )
        by_verb = defaultdict(list)
        for move in map(move_data, situation.legal_moves()):
            if move["seat"] == self._seat and move["text"] != self._go_on and move["verb"] not in self._rules.events:
                asked = frozenset(situation.consent(move["text"]))
                if not asked or (move["verb"] in SHARING and not asked & self._question.unwilling):
                    by_verb[move["verb"]].append(move)
        for moves in by_verb.values():
            moves.sort(key=lambda move: (self._distance_of(move["args"]), of_interest.isdisjoint(move["args"])))
            yield from (move["text"] for move in moves[:MOST_OF_A_VERB])

    def _distance_of(self, places: list[str]) -> int:
        return min((self._distances[place] for place in places if place in self._distances), default=0)

    @cached_property
    def _distances(self) -> dict[str, int]:
        """In links: from the journey's city, or with no journey from the nearest card to collect."""
        view, links = self._question.view, self._game.links()
        suits = (each.about for each in self._favours if each.kind == "collect")
        wanted = {card for suit in suits for card in self._rules.cards_of(self._question, suit)}
        others = (each for each in view["players"] if each["seat"] not in {self._seat, *self._question.unwilling})
        offers = [each["city"] for each in others if each["city"] in wanted.intersection(each["hand"])]
        queue = [self._journey.about] if self._journey else offers
        found = dict.fromkeys(queue, 0)
        for city in queue:
            for other in links[city]:
                if other not in found:
                    found[other] = found[city] + 1
                    queue.append(other)
        return found

    def _allows(self, before: Situation, move: str, after: Situation) -> bool:
        then, now = _view(before), _view(after)
        for favour in self._all_favours:
            spent = hand_of(then, favour.seat) - hand_of(now, favour.seat)
            if spent and spent & self._rules.protected(self._question, favour):
                kept_for_this = favour.kind not in JOURNEYS and move_data(move)["verb"] in self._rules.cashing
                if not (kept_for_this or self._rules.is_done(now, favour)):
                    return False
        return True

    def _shortfall(self, view: GameData) -> Shortfall:
        rules, journey, distance, deeds = self._rules, self._journey, 0, 0
        away = self._distances.get(player_in(view, self._seat)["city"], len(self._distances))
        if journey and not rules.is_done(view, journey):
            distance = away
            deeds = rules.trouble(view, journey.about) if journey.kind == "treat" else 1
        collected = sum(
            len(hand_of(view, self._seat) & rules.cards_of(self._question, each.about))
            + CARDS_A_SET * rules.cashed(view, each.about)
            for each in self._favours
            if each.kind == "collect"
        )
        return Shortfall(view["result"] != WON, distance, deeds, -collected, 0 if journey else away)


def _view(situation: Situation) -> GameData:
    return situation.view(frozenset(situation.seats))


def with_price(line: Message, price: Message | None) -> Message:
    return Message("favour-with-price", line=line, price=price) if price else line
