"""What tells how a game of Season 0 will end: the work that is left, the time for it, and the incidents to spare."""

from math import log
from pathlib import Path

from fourcures.bots.rollouts import Features, WinModel
from fourcures.bots.season0.evaluation import Evaluation
from fourcures.core.protocol import GameData, Json
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.state import FAILED, OPEN
from fourcures.games.season0.views import state_behind

MOST_WORK = 150  # actions; more is as hopeless
PARTS = ("trials", "disease", "pursuit", "infiltration", "satellites")


def features(view: GameData, options: Json) -> Features | None:
    statuses = [each["status"] for each in view["objectives"]]
    if FAILED in statuses:
        return None
    s = state_behind(view, options)
    evaluation = Evaluation(s)
    cost, plan = evaluation.work(s)
    work = min(max(cost + plan.after_walking(s.player.city), 0), MOST_WORK)
    turns, spare = evaluation.outlook.turns + 1, s.tokens_left + 1
    lasting = min(work, pieces.ACTIONS * turns) / 50
    agents = sum(s.agents.values()) / pieces.AGENTS
    return {
        "constant": 1,
        "work": work / 50,
        "log work": log(work + 3),
        "log turns": log(turns),
        "work a turn": min(work / turns / pieces.ACTIONS, 4),
        "open objectives": statuses.count(OPEN),
        "log tokens": log(spare),
        "work a token": lasting / spare,
        "agents": agents,
        "agents by work": agents * lasting,
        "cubes by work": sum(s.cubes.values()) / pieces.CUBES * lasting,
        "full cities a token": [*s.agents.values(), *s.cubes.values()].count(pieces.FULL) / spare,
        "escalations to come by work": (pieces.ESCALATIONS - s.escalations) / pieces.ESCALATIONS * lasting,
        "teams": len(s.teams) / 3,
        "events": sum(card in pieces.EVENTS for player in s.players for card in player.hand) / 3,
        "players by work": (len(s.players) - 2) * lasting,
        **{f"{part} by work": (part in s.parts) * lasting for part in PARTS},
    }


MODEL = WinModel(features, Path(__file__).with_suffix(".json"), "steady", rollouts=12)
