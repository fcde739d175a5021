"""Choosing: a beam search over candidates for the actions, and a comparison of the answers for everything else."""

from collections.abc import Iterable

from fourcures.bots.season0.candidates import Candidates, Line
from fourcures.bots.season0.evaluation import EVENTS, OTHER_EVENT, Evaluation
from fourcures.bots.season0.outlook import OBJECTIVE
from fourcures.games.season0.rules import events, hands, pieces, referee
from fourcures.games.season0.rules.plugs import ACTIONS
from fourcures.games.season0.rules.state import Move, State, Step

ACTION = 0.9
"""What each action is worth that is left after something has been revealed."""
MILDEST_FIRST = ("watched", "grounded", "tailed", "suspected", "blackmailed", "overheard", "gun-shy", "cut-off")
AGAINST_THREATS = ("disinformation", "intercept", "radio-silence")


class Planner:
    def __init__(self, s: State, seats: Iterable[int], unwilling: Iterable[int], beam: int) -> None:
        self.s, self.beam = s, beam
        self.evaluation = Evaluation(s)
        self.candidates = Candidates(self.evaluation, seats, unwilling)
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
        if not s.result and (over := s.over_the_limit):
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
        levels: dict[int, dict[object, tuple[float, Line]]] = {}
        best = (self._value(root), root)

        def consider(lines: Iterable[Line | None]) -> None:
            nonlocal best
            for line in filter(None, lines):
                value, s = self._value(line), line.s
                if value > best[0]:
                    best = (value, line)
                if not line.is_over and line.gamble is None:
                    priority = value + ("dragnet" in s.lasting) * ACTION * s.actions_left
                    key = (s.player.city, *sorted(s.teams.values()), round(value, 1))
                    levels.setdefault(line.spent, {}).setdefault(key, (priority, line))

        consider([root, *self._timely(self.candidates.events(root))])
        for spent in range(self.s.actions_left + min(1, self.s.player.action_tokens)):
            lines = [line for _, line in sorted(levels.get(spent, {}).values(), key=lambda each: -each[0])[: self.beam]]
            lines = lines[: 1 if spent >= self.s.actions_left else None]
            for line in lines if spent or any(line is root for line in lines) else [root, *lines[:-1]]:
                consider(self.candidates.after(line))
        if not best[1].is_over and best[1].gamble is None:
            consider(self._timely(self.candidates.events(best[1])))
        return best[1]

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


def _harm(s: State, card: str) -> float:
    """How full the city is that a threat card would add to."""
    if card.startswith(pieces.INFECTION):
        return s.cubes.get(card.removeprefix(pieces.INFECTION), 0) + 0.5
    return s.agents.get(card, 0)
