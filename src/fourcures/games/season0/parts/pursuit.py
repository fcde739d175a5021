"""Pursuit: a fugitive's trail spreads at each escalation, until teams have closed it all or it reaches the Soviets."""

from collections.abc import Sequence

from fourcures.core.protocol import Json
from fourcures.games.season0.rules import effects, ids, objectives
from fourcures.games.season0.rules.board import SIDE, link
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import ALLIED, CHECKPOINTS, PURSUIT_TOKENS, SOVIET
from fourcures.games.season0.rules.plugs import Action, Offers, Rule
from fourcures.games.season0.rules.state import Move, Objective, Price, State
from fourcures.games.season0.rules.travel import require_link


def next_spread(s: State) -> list[str]:
    """The cities that an escalation would add a token to."""
    open_roads = {
        other for city in s.pursuit for other in s.board.neighbours[city] if link(city, other) not in s.checkpoints
    }
    return sorted(open_roads.difference(s.pursuit, s.active_teams()))


def escapes(s: State, spread: Sequence[str]) -> bool:
    return any(SIDE[city] == SOVIET for city in spread) or len(s.pursuit) + len(spread) > PURSUIT_TOKENS


class Pursuit(Objective):
    part = "pursuit"

    city: ids.City

    def begin(self, s: State) -> None:
        fair = SIDE[self.city] == ALLIED and all(SIDE[city] != SOVIET for city in s.board.neighbours[self.city])
        require(fair and self.city not in s.active_teams(), "pursuit-start", city=self.city)
        s.pursuit = frozenset((self.city,))

    def notes(self, s: State) -> Json:
        spread = next_spread(s)
        return {"places": sorted(s.pursuit), "spread": spread, "escapes": escapes(s, spread)}


objectives.KINDS["pursuit"] = Pursuit


def _end(s: State, caught: bool) -> None:
    s.pursuit = frozenset()
    if objective := s.objective_of(Pursuit):
        objectives.finish(s, objective, caught)


class PursuitTokens(Rule, id=Pursuit.part):
    def escalated(self, s: State) -> None:
        spread = next_spread(s)
        if escapes(s, spread):
            east = [city for city in spread if SIDE[city] == SOVIET]
            s.tell(effects.FugitiveEscaped(city=(east or spread)[0], by="border" if east else "tokens"))
            _end(s, caught=False)
        elif spread:
            s.pursuit |= set(spread)
            s.tell(effects.PursuitSpread(cities=spread))

    def team_entered(self, s: State, city: str) -> None:
        if city in s.pursuit:
            s.pursuit -= {city}
            s.tell(effects.PursuitRemoved(city=city, left=len(s.pursuit)))
            if not s.pursuit:
                _end(s, caught=True)


class CreateCheckpoint(Action, verb="checkpoint"):
    """Towards a city; and once all are out, the two ends of the one that is moved."""

    usage = "CITY [CITY] [CITY]"
    needs = Pursuit.part

    def _spare(self, s: State) -> list[tuple[str, ...]]:
        return [()] if len(s.checkpoints) < CHECKPOINTS else [*sorted(s.checkpoints)]

    def offers(self, s: State, seat: int) -> Offers:
        return ((city, *moved) for city in s.board.neighbours[s.player.city] for moved in self._spare(s))

    def canonical(self, args: tuple[str, ...]) -> tuple[str, ...]:
        return (args[0], *sorted(args[1:]))

    def check(self, s: State, move: Move) -> None:
        require(s.pursuit or s.former_rulings, "no-pursuit")
        require_link(s, s.player.city, move.args[0])
        require(link(s.player.city, move.args[0]) not in s.checkpoints, "has-checkpoint")
        require(move.args[1:] in self._spare(s), "move-a-checkpoint", limit=CHECKPOINTS)

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=1, showing=SIDE[s.player.city])

    def play(self, s: State, move: Move) -> None:
        city, *moved = move.args
        if moved:
            s.checkpoints -= {link(*moved)}
            s.tell(effects.CheckpointRemoved(origin=moved[0], city=moved[1]))
        s.checkpoints |= {link(s.player.city, city)}
        s.tell(effects.CheckpointCreated(origin=s.player.city, city=city))
