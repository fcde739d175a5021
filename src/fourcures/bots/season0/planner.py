"""Choosing: a beam search over candidates for the actions, and a comparison of the answers for everything else."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from fourcures.bots.season0.candidates import Candidates, Line
from fourcures.bots.season0.evaluation import EVENTS, OTHER_EVENT, Evaluation
from fourcures.bots.season0.outlook import OBJECTIVE
from fourcures.games.season0.rules import events, hands, pieces, referee
from fourcures.games.season0.rules.plugs import ACTIONS
from fourcures.games.season0.rules.state import Move, State, Step

ACTION = 0.5
"""What each action is worth that is left after something has been revealed."""
MILDEST_FIRST = ("watched", "grounded", "tailed", "suspected", "blackmailed", "overheard", "gun-shy", "cut-off")
AGAINST_THREATS = ("disinformation", "intercept", "radio-silence")
BETWEEN_STEPS = {Step.INTENSIFY: ("disinformation",), Step.THREAT: ("intercept", "radio-silence", "sting")}
"""The only events that are played outside the actions, unless a hand is too full."""


REPLY_WEIGHT = 0.7
MOST_BEHIND = 6.0
"""How far a way to end the actions may trail the best, and still have the next turn searched."""


NARROW_AFTER, NO_REPLY_AFTER = 450, 900
"""Lines tried in a decision. These keep the longest turns short, and advice does not depend on the clock."""

Valued = tuple[float, Line]


class Sight(NamedTuple):
    """How far a bot looks."""

    beam: int
    """Lines kept for each number of actions spent. With none, it takes the best job, and then looks for the next."""
    replies: int
    """Ways to end the actions after which the next player's turn is searched too."""


class Planner:
    def __init__(self, s: State, seats: Iterable[int], unwilling: Iterable[int], sight: Sight) -> None:
        self.s, self.sight = s, sight
        self.evaluation = Evaluation(s)
        self.candidates = Candidates(self.evaluation, seats, unwilling)
        self._tried = 0
        self.go_on = Move(s.turn, "continue")

    def plan(self) -> Line:
        s = self.s
        if s.pending:
            return self._answer()
        if s.over_the_limit:
            return self._make_room()
        if s.step != Step.ACTIONS:
            return self._between_steps()
        if not referee.why_not(s, listen := Move(s.turn, "listen")):
            return Line(s, (listen,), (("listen", ""),))
        best = self._actions()
        return best if best.is_over or best.gamble else Line(best.s, (*best.moves, self.go_on), best.aims)

    def _value(self, line: Line) -> float:
        s = line.s
        if line.gamble is not None:
            return self.evaluation.of(s) + OBJECTIVE * (line.gamble - (1 - self._chance_of_ending(s)))
        if line.is_over and not s.result and (over := s.over_the_limit):
            s = s.copy()
            hands.discard(s, over[0], [min(sorted(s.players[over[0]].hand), key=self.evaluation.work(s)[1].use_of)])
        bonus = ACTION * s.actions_left * (line.is_over and not s.result) - 0.01 * len(line.moves)
        return self.evaluation.of(s) + bonus

    def _chance_of_ending(self, s: State) -> float:
        """About the chance that the game ends before the next turn."""
        outlook = self.evaluation.outlook
        if not outlook.turns:
            return 1
        soon = outlook.turned_within(s.threat_level)
        return min(0.9, sum(soon.get(city, 0) for city, number in s.agents.items() if number == pieces.FULL)) * (
            not s.tokens_left
        )

    def _actions(self) -> Line:
        root = Line(self.s)
        starts = [root, *self._timely(self.candidates.events(root))]
        ends = self._search(starts, self.sight.beam) if self.sight.beam else self._job_by_job(starts)
        best = max(ends, key=lambda end: end[0])[1]
        if best.can_go_on and self.sight.replies and self.evaluation.outlook.turns:
            best = self._best_with_reply(ends)
        if best.can_go_on:
            best = max([best, *self._timely(self.candidates.events(best))], key=self._value)
        return best

    def _valued(self, lines: Iterable[Line | None]) -> list[Valued]:
        valued = [(self._value(line), line) for line in lines if line]
        self._tried += len(valued)
        return valued

    def _job_by_job(self, starts: list[Line]) -> list[Valued]:
        best = max(self._valued(starts), key=lambda end: end[0])
        while best[1].can_go_on:
            before, best = best, max([best, *self._valued(self.candidates.after(best[1]))], key=lambda end: end[0])
            if best is before:
                break
        return [best]

    def _search(self, starts: list[Line], beam: int) -> list[Valued]:
        """Every line that was tried. The first of the starts has no moves."""
        root, ends = starts[0], list[Valued]()
        levels: dict[int, dict[object, Valued]] = {}

        def consider(lines: Iterable[Line | None]) -> None:
            for value, line in self._valued(lines):
                ends.append((value, line))
                if line.can_go_on:
                    s = line.s
                    priority = value + ("dragnet" in s.lasting) * ACTION * s.actions_left
                    key = (s.player.city, *sorted(s.teams.values()), round(value, 1))
                    levels.setdefault(line.spent, {}).setdefault(key, (priority, line))

        consider(starts)
        for spent in range(root.s.actions_left + min(1, root.s.player.action_tokens)):
            lines = [line for _, line in sorted(levels.get(spent, {}).values(), key=lambda each: -each[0])[:beam]]
            lines = lines[: 1 if spent >= root.s.actions_left or self._tried > NARROW_AFTER else None]
            for line in lines if spent or any(line is root for line in lines) else [root, *lines[:-1]]:
                consider(self.candidates.after(line))
        return ends

    def _best_with_reply(self, ends: list[Valued]) -> Line:
        """The cards in between are left out. What the next turn shows is whether a meeting or a team is of use."""
        least = max(value for value, _ in ends) - MOST_BEHIND
        distinct: dict[object, Valued] = {}
        for value, line in sorted(ends, key=lambda end: -end[0]):
            if value > least and line.can_go_on and len(distinct) < self.sight.replies:
                held = (frozenset(player.hand) for player in line.s.players)
                distinct.setdefault((line.s.player.city, *line.s.teams.items(), *held), (value, line))

        def score(end: Valued) -> float:
            reply = max(value for value, _ in self._search([Line(_next_turn(end[1].s))], 1))
            return (1 - REPLY_WEIGHT) * end[0] + REPLY_WEIGHT * reply

        worth_it = takewhile(lambda _: len(distinct) > 1 and self._tried < NO_REPLY_AFTER, distinct.values())
        return max(worth_it, key=score, default=next(iter(distinct.values())))[1]

    def _timely(self, lines: Iterable[Line | None]) -> list[Line]:
        """Events against threat cards wait until those are about to be turned."""
        return [line for line in lines if line and line.moves[-1].verb not in AGAINST_THREATS]

    def _answer(self) -> Line:
        s, task = self.s, self.s.pending[0]
        if task.kind == events.ORDER:
            harm = {card: _harm(s, card) for card in events.intercepted(s)}
            return Line(
                s, (Move(task.seat, "order", tuple(sorted(harm, key=lambda card: harm[card]))),), (("order", ""),)
            )
        answers = list(referee.moves_of(s, task.seat, (each for each in ACTIONS.values() if each.answers == task.kind)))
        return Line(s, (max(answers, key=self._merit),), (("choice", ""),))

    def _merit(self, move: Move) -> float:
        """Nothing is played here, since what follows an answer can be a card that nobody has seen."""
        s = self.s.copy()
        player = s.players[move.seat]
        match move.verb:
            case "accept":
                return -MILDEST_FIRST.index(move.args[0])
            case "scratch":
                return self.evaluation.of(s) - 1 - (player.page.scratched if player.page else 0)
            case "start-as" | "assume":
                player.become(move.args[0])
                return self.evaluation.of(s) - (player.page.scratched**2 / 12 if player.page else 0)
            case "close":
                s.safehouses -= set(move.args)
            case _:
                hands.discard(s, move.seat, move.cards or move.args)
        return self.evaluation.of(s)

    def _make_room(self) -> Line:
        s, root = self.s, Line(self.s)
        seat = next((each for each in s.over_the_limit if each in self.candidates.seats), s.over_the_limit[0])
        lines = [
            self.candidates.then(root, [Move(seat, "discard", (card,))], "discard", card)
            for card in sorted(s.players[seat].hand)
        ]
        lines += [line for line in self.candidates.events(root) if line and line.moves[0].seat == seat]
        return max(
            filter(None, lines),
            key=lambda line: self.evaluation.of(line.s) + 2 * (line.moves[0].verb in AGAINST_THREATS),
        )

    def _between_steps(self) -> Line:
        s, outlook = self.s, self.evaluation.outlook
        soon = outlook.turned_within(s.threats_left)
        incidents = sum(chance * (_harm(s, card) >= pieces.FULL) for card, chance in soon.items())
        gains = {"disinformation": 9.0 * (s.step == Step.INTENSIFY)}
        if s.step == Step.THREAT and s.threats_left == s.threat_level:
            saved = incidents * outlook.incident
            safe_order = sum(_harm(s, card) < pieces.FULL for card in soon) >= s.threat_level
            known = len(s.threat_deck[0]) == 1 if s.threat_deck else True
            gains |= {"intercept": saved * (safe_order and not known), "radio-silence": saved * (not s.lasting)}
        if s.step == Step.THREAT:
            gains["sting"] = incidents * outlook.incident / 2
        worthwhile = [
            (
                gains.get(card, 0) - EVENTS.get(card, OTHER_EVENT) * min(1, outlook.turns / 8),
                self.evaluation.of(line.s),
                -n,
                line,
            )
            for n, line in enumerate(filter(None, self.candidates.events(Line(s))))
            if gains.get(card := line.moves[0].verb)
        ]
        gain, *_, line = max(worthwhile, default=(0, 0, 0, None))
        return line if line and gain > 0 else Line(s, (self.go_on,))


def _next_turn(s: State) -> State:
    """After the teams have mopped up, as if no card were drawn."""
    s = s.copy()
    for city in s.active_teams():
        s.agents.pop(city, None)
    s.turn, s.actions_left, s.used, s.came_from = (s.turn + 1) % len(s.players), pieces.ACTIONS, (), None
    s.lasting = tuple(event for event in s.lasting if event != "dragnet")
    return s


def _harm(s: State, card: str) -> float:
    """How full the city is that a threat card would add to."""
    if card.startswith(pieces.INFECTION):
        return s.cubes.get(card.removeprefix(pieces.INFECTION), 0) + 0.5
    return s.agents.get(card, 0)
