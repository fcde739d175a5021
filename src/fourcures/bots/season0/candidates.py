"""The candidates that the search tries in a turn, each of one or more moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from fourcures.bots.season0 import site_routes
from fourcures.bots.season0.evaluation import Evaluation
from fourcures.core.errors import Refusal
from fourcures.core.moves import SEATS
from fourcures.core.routes import Route
from fourcures.games.season0 import routes
from fourcures.games.season0.parts.sites import ENTRANCE
from fourcures.games.season0.parts.trials import ENOUGH, Trial
from fourcures.games.season0.rules import cover, hands, objectives, referee
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.pieces import EVENTS, INFECTION, TEAMS
from fourcures.games.season0.rules.plugs import ACTIONS, When
from fourcures.games.season0.rules.state import OPEN, Move, State

HOT_SPOTS = 4
MOST_VISITS = 4
WAYS_TO_PAY = 2
ON_THE_SPOT = {
    "agents": ("purge", "spot"),
    "cards": ("give", "take", "collect", "photograph", "post"),
    "safehouse": ("build",),
    "team": ("assemble",),
    "identify": ("identify",),
    "alias": ("change-alias",),
    "checkpoint": ("checkpoint",),
    "treatment": ("treatment",),
    "satellite": ("disable",),
}
FROM_ANYWHERE = {"agents": ("inform",), "cards": ("retrieve",)}


@dataclass(slots=True)
class Line:
    """The start of a turn, as far as it has been searched."""

    s: State
    moves: tuple[Move, ...] = ()
    aims: tuple[tuple[str, str], ...] = ()
    """What each candidate is for, and in which city."""
    spent: int = 0
    gamble: float | None = None
    """The chance, if it ends by acquiring a target that is not known."""
    is_over: bool = field(init=False)
    """Whether what follows depends on something that cannot be known or chosen yet."""

    def __post_init__(self) -> None:
        s = self.s
        self.is_over = bool(s.revealed or s.result or s.pending or s.over_the_limit)

    @property
    def can_go_on(self) -> bool:
        return not self.is_over and self.gamble is None


class Candidates:
    def __init__(self, evaluation: Evaluation, seats: Iterable[int], unwilling: Iterable[int]) -> None:
        self.evaluation = evaluation
        self.seats, self.unwilling = list(seats), set(unwilling)
        self._open: dict[tuple[str, ...], list[tuple[str, list[str]]]] = {}

    def then(self, line: Line | None, moves: Iterable[Move], aim: str = "", city: str = "") -> Line | None:
        """None if any of it cannot be done. Action tokens are spent as they are needed."""
        if line is None:
            return None
        s, played, spent = line.s.copy(), list(line.moves), line.spent
        s.revealed = line.s.revealed
        for move in moves:
            action = ACTIONS[move.verb]
            short = action.when is When.ACTION and not s.actions_left
            for each in (Move(s.turn, "spend-token"), move) if short else (move,):
                if (
                    s.revealed
                    or referee.why_not(s, each)
                    or (self.unwilling and (set(action.affected(s, move)) - {move.seat}) & self.unwilling)
                ):
                    return None
                referee.play(s, each)
                played.append(each)
            spent += action.when is When.ACTION
        return Line(s, tuple(played), (*line.aims, (aim, city)) if aim else line.aims, spent)

    def _ways(self, line: Line, verb: str) -> Iterator[Move]:
        """Each way to take an action now, paid for with the least useful cards."""
        s, action = line.s, ACTIONS[verb]
        seat = s.turn
        if not action.is_open_to(s, seat):
            return
        for args in action.offers(s, seat):
            if verb in hands.SHARING and s.players[SEATS.index(args[1])].city != s.player.city:
                continue
            yield from self._paid(s, Move(seat, verb, args))

    def _paid(self, s: State, move: Move) -> list[Move]:
        try:
            ways = list(referee.payments(s, move))
        except Refusal:
            return []
        if len(ways) < 2:
            return ways
        use = self.evaluation.work(s)[1].use_of
        return sorted(ways, key=lambda way: sum(0.5 + use(card) for card in way.cards))[:WAYS_TO_PAY]

    def after(self, line: Line) -> Iterator[Line | None]:
        s = line.s
        actions = s.actions_left + min(1, s.player.action_tokens)
        yield from self._objectives(line)
        if s.player.room:
            yield from self._through_the_site(line)
            yield self.then(line, [Move(s.turn, "exit")])
            return
        if not actions:
            return
        yield from self._actions_here(line)
        for aim, verbs in FROM_ANYWHERE.items():
            yield from (self.then(line, [m], aim, m.args[0]) for verb in verbs for m in self._ways(line, verb))
        yield from self._team_drives(line, actions)
        for arrived in self._journeys(line, actions):
            yield arrived
            if not arrived.is_over and (arrived.s.actions_left or arrived.s.player.action_tokens):
                yield from self._actions_here(arrived)

    def _objectives(self, line: Line) -> Iterator[Line | None]:
        s = line.s
        for number, objective in enumerate(s.objectives, start=1):
            if objective.status != OPEN:
                continue
            if isinstance(objective, Trial):
                if len(objective.covered(s)) >= (ENOUGH if self.evaluation.outlook.turns else 1):
                    yield self.then(line, [Move(s.turn, "disrupt")], "objective", objective.covered(s)[0])
                continue
            places = objective.notes(s)["places"]
            if isinstance(objective, objectives.UnknownCity):
                places = self.evaluation.outlook.candidates[objective.region]
                chance = len(set(places) & set(s.active_teams())) / len(places)
                if chance < 1:
                    if chance and (tried := self.then(line, [Move(s.turn, "acquire", (str(number),))], "gamble")):
                        yield Line(line.s, tried.moves, tried.aims, tried.spent, chance)
                    continue
            for move in self._paid(s, Move(s.turn, "acquire", (str(number),))):
                yield self.then(line, [move], "objective", places[0])

    def _actions_here(self, line: Line) -> Iterator[Line | None]:
        s = line.s
        city, seat = s.player.city, s.turn
        for verb, aim, number in (("neutralise", "agents", s.agents), ("disinfect", "cubes", s.cubes)):
            done: Line | None = line
            for again in range(number.get(city, 0)):
                yield (done := self.then(done, [Move(seat, verb)], "" if again else aim, city))
        for aim, verbs in self._on_the_spot(s):
            if self._is_a_place_for(s, aim):
                yield from (self.then(line, [move], aim, city) for verb in verbs for move in self._ways(line, verb))
        if self._is_a_place_for(s, "safehouse"):
            yield from self._open_and_use_a_safehouse(line)
        if self.evaluation.outlook.site and self.evaluation.outlook.site.city == city:
            yield from self._through_the_site(self.then(line, [Move(seat, "enter")], "site", city))

    def _on_the_spot(self, s: State) -> list[tuple[str, list[str]]]:
        """The aims and verbs that the parts in play and the player's powers allow."""
        if s.player.powers not in self._open:
            allowed = {verb for verb, action in ACTIONS.items() if action.is_open_to(s, s.turn)}
            aims = ((aim, [verb for verb in verbs if verb in allowed]) for aim, verbs in ON_THE_SPOT.items())
            self._open[s.player.powers] = [(aim, verbs) for aim, verbs in aims if verbs]
        return self._open[s.player.powers]

    def _is_a_place_for(self, s: State, aim: str) -> bool:
        """A quick guess, which saves trying most things in most cities."""
        city = s.player.city
        match aim:
            case "cards":
                company = any(player.city == city for player in s.players if player is not s.player)
                return company or bool({"camera", "postmaster"}.intersection(s.player.powers))
            case "safehouse":
                return city not in s.safehouses and self._can_build(s) and self._wants_a_safehouse(s)
            case "team" | "identify" | "alias" | "treatment":
                return city in s.safehouses
            case "checkpoint":
                return not s.pursuit.isdisjoint((city, *s.board.neighbours[city]))
        return True

    def _can_build(self, s: State) -> bool:
        return (
            s.player.city in s.player.hand
            or not self.evaluation.outlook.price(s, s.turn, "build").card
            or any("front-company" in s.players[seat].hand for seat in self.seats)
        )

    def _wants_a_safehouse(self, s: State) -> bool:
        city = s.player.city
        return (
            len(s.board.showing[SIDE[city]].intersection(s.player.hand)) > 3
            or cover.cover_at_stake(s, city) > 0
            or any(city == each for _, each, _ in self.evaluation.work(s)[1].visits)
        )

    def _open_and_use_a_safehouse(self, line: Line) -> Iterator[Line | None]:
        s, city = line.s, line.s.player.city
        grants = [
            Move(seat, "front-company", (city,)) for seat in self.seats if "front-company" in s.players[seat].hand
        ]
        for opening in (*grants, *self._ways(line, "build")):
            if opened := self.then(line, [opening]):
                for aim in ("team", "identify"):
                    yield from (
                        self.then(opened, [move], aim, city) for move in self._ways(opened, ON_THE_SPOT[aim][0])
                    )

    def _through_the_site(self, inside: Line | None) -> Iterator[Line | None]:
        site = self.evaluation.outlook.site
        yield inside
        if inside is None or inside.is_over or site is None:
            return
        for way in site_routes.ways(site, inside.s.player.room or ENTRANCE):
            line: Line | None = inside
            for room in way[1:]:
                if line is None or line.is_over:
                    break
                seat, args = line.s.turn, (str(room),)
                for unlock in islice(self._paid(line.s, Move(seat, "unlock", args)), 1):
                    yield (line := self.then(line, [unlock], "tunnel"))
                line = self.then(line, [Move(seat, "infiltrate", args)], "" if inside.aims else "site", site.city)
            yield line
            if line and not line.is_over:
                yield from self._objectives(line)

    def _journeys(self, line: Line, actions: int) -> Iterator[Line]:
        s, work = line.s, self.evaluation.work(line.s)[1]
        spare = frozenset(card for card in s.player.hand if work.use_of(card) < 3 or card == s.player.city)
        visits = list(
            dict.fromkeys(city for seat, city, _ in sorted(work.visits, key=lambda visit: -visit[2]) if seat == s.turn)
        )[:MOST_VISITS]
        hazards = sorted({*s.agents, *s.cubes}, key=lambda city: (-self.evaluation.hazard(s, city), city))
        wanted = [*visits, *(player.city for player in s.players), *hazards[:2]]
        found = routes.pawn_routes(s, actions, spare, {*wanted, *hazards[:HOT_SPOTS]})
        near = [city for city in hazards if city in found and len(found[city][-1].moves) < actions]
        wanted += sorted(near, key=lambda city: -self.evaluation.hazard(s, city) / (1 + len(found[city][0].moves)))[
            :HOT_SPOTS
        ]
        wanted += [city for city in sorted(s.safehouses) if city in found and (s.player.symptoms or city in s.bugs)]
        if s.actions_left == 1 or cover.cover_at_stake(s, s.player.city):
            wanted += s.board.neighbours[s.player.city]
        chosen: dict[Route[Move], str] = {}
        for city in wanted:
            if city == s.player.city or not found:
                continue
            distance = s.board.distance[city]
            end = city if city in found else min(found, key=lambda each: (bool(found[each][0].card), distance[each]))
            for route in found[end][:WAYS_TO_PAY]:
                chosen.setdefault(route, city)
        for route, city in chosen.items():
            if arrived := self.then(line, self._with_teams(s, route), "approach", city):
                yield arrived

    def _with_teams(self, s: State, route: Route[Move]) -> Iterator[Move]:
        """A convoy takes along the teams that are wanted nearer to its end."""
        drives = self.evaluation.work(s)[1].drives if "convoys" in s.player.powers else []
        distance = s.board.distance
        here = s.player.city
        along = {
            team for team, goal in drives if s.teams[team] == here and distance[goal][route.city] < distance[goal][here]
        }
        for move in route.moves:
            yield move
            yield from (Move(s.turn, "carry", (team,)) for team in sorted(along))

    def _team_drives(self, line: Line, actions: int) -> Iterator[Line | None]:
        s, drives = line.s, self.evaluation.work(line.s)[1].drives
        scratch = s.copy()
        scratch.actions_left = actions
        for team in sorted(s.teams):
            found = routes.piece_routes(scratch, team, actions)
            own = [city for city in found if SIDE[city] == TEAMS[team]]
            goals = [goal for each, goal in drives if each == team]
            goals += [
                city
                for cities in self.evaluation.outlook.candidates.values()
                for city in cities
                if city in own and len(cities) < 4
            ]
            busy = sorted(
                (city for city in own if city in s.agents), key=lambda city: -self.evaluation.hazard(s, city)
            )[:2]
            aims = dict.fromkeys(busy, "mop-up")
            for goal in goals:
                distance = s.board.distance[goal]
                for most in range(1, actions + 1):
                    nearer = [
                        city
                        for city in found
                        if len(found[city].moves) == most and distance[city] < distance[s.teams[team]]
                    ]
                    if nearer and goal not in aims:
                        aims.setdefault(min(nearer, key=lambda city: (distance[city], city not in own)), "position")
            for city, aim in aims.items():
                moved = self.then(line, found[city].moves, aim, city)
                yield moved
                if moved and not moved.is_over:
                    yield from self._objectives(moved)

    def events(self, line: Line) -> Iterator[Line | None]:
        s = line.s
        for seat in self.seats:
            for card in sorted(set(s.players[seat].hand).intersection(EVENTS)):
                for args in self._uses(s, seat, card):
                    yield self.then(line, [Move(seat, card, args)], "event", card)

    def _uses(self, s: State, seat: int, card: str) -> Iterable[tuple[str, ...]]:
        work, offers = self.evaluation.work(s)[1], ACTIONS[card].offers(s, seat)
        worst = sorted(s.agents, key=lambda city: (-self.evaluation.hazard(s, city), city))[:3]
        match card:
            case "extraction":
                pawns = [(SEATS[each], city) for each, city, weight in dict.fromkeys(work.visits) if weight > 0.5][:3]
                return [*work.drives, *pawns, *((SEATS[s.turn], city) for city in worst[:2])]
            case "front-company":
                return [
                    (city,)
                    for city in dict.fromkeys(
                        [*(city for _, city, weight in work.visits if weight > 0.5), s.player.city]
                    )
                ][:5]
            case "sting":
                return [args for args in offers if set(args) <= set(worst)]
            case "dead-drop":
                return sorted(offers, key=lambda args: -max(work.use_of(args[0]), work.use_of(args[2])))[:20]
            case "disinformation":
                danger = {
                    each: max(
                        s.agents.get(each, 0),
                        s.cubes.get(each.removeprefix(INFECTION), 0) * (each not in SIDE) * 1.5,
                    )
                    for each in s.threat_discard
                }
                return [(max(sorted(danger), key=lambda each: danger[each]),)] if danger else []
        return offers
