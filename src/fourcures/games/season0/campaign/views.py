"""What the group knows of its campaign. Of a sealed thing that is only its kind."""

from fourcures.core import schema
from fourcures.core.protocol import Json
from fourcures.games.season0.campaign import ledger, planning, shop
from fourcures.games.season0.campaign.debriefing import ADEQUATE, FAILURE, SUCCESS
from fourcures.games.season0.campaign.ledger import Ledger, Played
from fourcures.games.season0.campaign.story import Assignment, debrief_id, story
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, corrected
from fourcures.games.season0.rules.objectives import KINDS

GRADE_POINTS = {SUCCESS: 20, ADEQUATE: 12, FAILURE: 4}
POINTS = {"second-tries": -4, "safehouses": 2, "surveillance": -1, "exposed": -2, "contaminated": -3, "burned": -5}
ON_AN_OBJECTIVES_FACE = {"kind", "status", "title", "city", "cities", "region", "goal", "cards_needed", "showing"}


def view(c: Ledger) -> Json:
    same = ("name", "month", "step", "funding", "budget", "sides", "parts", "events", "restrictions", "just_opened")
    briefed = c.step in (ledger.PLAN, ledger.PLAYING) and not c.waiting
    taken = {page.occupation for page in c.pages()}
    return c.model_dump(include={*same, "marked", "aftermath"}) | {
        "second_try": c.gets_a_second_try,
        "funded": planning.funded(c),
        "sealed": story().sealed[c.waiting[0]].kind if c.waiting else None,
        "opened": [_opened(name) for name in c.opened],
        "calendar": list(map(_played, c.calendar)),
        "characters": [[page.shown() for page in passport] for passport in c.characters],
        "occupations": {side: [each for each in pieces.OCCUPATIONS[side] if each not in taken] for side in c.sides},
        "objectives": [_objective(c, each) for each in c.assignments] if briefed else [],
        "world": _world(c),
        "shop": shop.offers(c) if c.step == ledger.BUDGET else [],
        "score": score(c) if c.step == ledger.ENDED else None,
    }


def _opened(name: str) -> Json:
    item = story().sealed[name]
    does = item.does.model_dump(exclude={"opens"}, exclude_defaults=True)
    return item.model_dump(include={"id", "kind", "title", "text"}) | {"does": does}


def _played(game: Played) -> Json:
    titled = [
        {"title": story().assignments[name].card["title"], "status": status, "debrief": debrief_id(name, status)}
        for name, status in game.objectives.items()
    ]
    return game.model_dump() | {"objectives": titled}


def _objective(c: Ledger, assignment: Assignment) -> Json:
    card = planning.objective(c, assignment)
    return schema.read(KINDS[card["kind"]], card).model_dump(include=ON_AN_OBJECTIVES_FACE)


def _world(c: Ledger) -> Json:
    watched = {city: c.surveillance_in(city) for city in CITIES if c.surveillance_in(city)}
    lasting = c.model_dump(include={"safehouses", "contaminated", "control_centres", "bugs", "tunnels"})
    return lasting | {"watched": watched, "exposed": planning.starting_intensity(c)}


def score(c: Ledger) -> Json:
    """Each month's last grade, and the state in which the world was left."""
    grades = {game.month: game.grade for game in c.calendar}
    printed = corrected(c.corrections).surveillance
    counts = {
        "second-tries": len(c.calendar) - len(grades),
        "safehouses": len(c.safehouses) - 1,
        "surveillance": sum(number - printed[city] for city, number in c.surveillance.items()),
        "exposed": len(c.exposed),
        "contaminated": len(c.contaminated),
        "burned": sum(page.burned for page in c.pages()),
    }
    counted = {grade: list(grades.values()).count(grade) for grade in GRADE_POINTS} | counts
    points = {name: count * (GRADE_POINTS | POINTS)[name] for name, count in counted.items()}
    lines = [{"for": name, "count": count, "points": points[name]} for name, count in counted.items()]
    return {"lines": lines, "total": sum(points.values())}
