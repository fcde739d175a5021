"""What must hold of any position. A hand-written one is refused at the first fault."""

from itertools import chain

from fourcures.core.moves import SEATS
from fourcures.core.protocol import WON
from fourcures.core.schema import at
from fourcures.games.season0.missions import require_part
from fourcures.games.season0.parts.aliases import FIRST_ALIAS
from fourcures.games.season0.parts.infiltration import site_of
from fourcures.games.season0.parts.pursuit import Pursuit
from fourcures.games.season0.rules import cover, events, ids, pieces, threats, turn
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.state import COMPLETED, OPEN, Player, State, Step
from fourcures.games.season0.rules.travel import require_link

STEP_OF = {
    turn.BEGIN_TURN: Step.ACTIONS,
    turn.WATCH: Step.ACTIONS,
    turn.ESCALATE: Step.DRAW,
    turn.END_TURN: Step.THREAT,
    turn.NEXT_TURN: Step.THREAT,
}
"""The tasks that carry a turn on, and the step in which each can wait."""


def check(s: State) -> None:
    _check_supplies(s)
    _check_turn(s)
    _check_objectives(s)
    with at("players"):
        ids.distinct(player.alias for player in s.players if player.alias in pieces.TEMPORARY_ALIASES)
    for seat, player in enumerate(s.players):
        with at(f"players[{seat}]"):
            _check_player(s, seat, player)
    with at("checkpoints"):
        for ends in sorted(s.checkpoints):
            require_link(s, *ends)
    if any(card.startswith(pieces.INFECTION) for card in chain(s.threat_cards(), s.threat_discard)):
        with at("threat_deck"):
            require_part(s.parts, "disease")


def _check_supplies(s: State) -> None:
    to_come = sum(pile.count(pieces.ESCALATION) for pile in s.player_deck) + s.escalations_pending
    for place, thing, number, limit in (
        ("agents", "agents", sum(s.agents.values()), pieces.AGENTS),
        ("cubes", "cubes", sum(s.cubes.values()), pieces.CUBES),
        ("incidents", "tokens", len(s.incidents) + len(s.outbreaks), pieces.INCIDENT_TOKENS),
        ("players", "symptoms", sum(player.symptoms for player in s.players), pieces.SYMPTOMS),
        ("players", "action-tokens", sum(player.action_tokens for player in s.players), pieces.ACTION_TOKENS),
        ("player_deck", "escalations", s.escalations + to_come, pieces.ESCALATIONS),
    ):
        with at(place):
            require(number <= limit, "too-many", thing=thing, limit=limit)


def _check_turn(s: State) -> None:
    for place, seats in (("turn", [s.turn]), ("pending", [task.seat for task in s.pending])):
        with at(place):
            for seat in seats:
                require(seat in s.seats, "seat-not-playing", seat=SEATS[seat])
    with at("pending"):
        _check_pending(s)
    if s.result:
        return
    with at("step"):
        acting = s.step in (Step.SURVEILLANCE, Step.ACTIONS)
        escalating = s.step in (Step.INTENSIFY, Step.ESCALATION)
        turning = s.step == Step.THREAT and not any(task.kind in STEP_OF for task in s.pending)
        require(acting or not s.actions_left, "step-contradicted")
        require(0 < s.threats_left <= s.threat_level if turning else not s.threats_left, "step-contradicted")
        require(s.escalations_pending or s.step != Step.ESCALATION, "step-contradicted")
        require(escalating or not s.escalations_pending, "step-contradicted")


def _check_pending(s: State) -> None:
    for place, task in enumerate(s.pending, start=1):
        require(not s.result, "game-over")
        require((task.kind == threats.LOSE_SAFEHOUSE) == (task.about in pieces.REGIONS), "task-contradicted")
        if task.kind in STEP_OF:
            require(s.step == STEP_OF[task.kind] and place == len(s.pending), "task-contradicted")
        if task.kind == events.ORDER:
            require(s.threat_deck and sorted(s.threat_deck[0]) == events.intercepted(s), "task-contradicted")


def _check_objectives(s: State) -> None:
    for place, objective in enumerate(s.objectives):
        with at(f"objectives[{place}]"):
            require_part(s.parts, objective.part)
    statuses = {each.status for each in s.objectives}
    with at("result"):
        require((OPEN in statuses) != bool(s.result), "result-contradicted")
        require((s.result == WON) == (statuses == {COMPLETED}), "result-contradicted")
    pursuit = s.objective_of(Pursuit)
    with at("pursuit"):
        require(s.result or bool(s.pursuit) == bool(pursuit and pursuit.status == OPEN), "pursuit-contradicted")
        require(s.pursuit.isdisjoint(s.active_teams()), "pursuit-contradicted")


def _check_player(s: State, seat: int, player: Player) -> None:
    asked = {task.kind for task in s.pending if task.seat == seat}
    choosing = cover.TEMPORARY_ALIAS in asked or (player.passport and FIRST_ALIAS in asked)
    require(player.alias or choosing or any(page.burned for page in player.passport), "needs-an-alias")
    if player.alias in pieces.SIDES:
        require(player.page and not player.page.burned, "no-such-alias", side=player.side)
    for held, part in (
        (player.passport, "aliases"),
        (player.symptoms, "disease"),
        (player.action_tokens, "action-tokens"),
    ):
        if held:
            require_part(s.parts, part)
    if player.room:
        site = site_of(s)
        require(player.room <= len(site.rooms), "no-such-room", room=player.room)
        require(seat == s.turn and s.step == Step.ACTIONS and player.city == site.city, "cannot-be-inside")
        seen = all(each.revealed or each.hatchway for _, each in site.exits(player.room))
        require(seen and site.is_discovered(player.room), "cannot-be-inside")
