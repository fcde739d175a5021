"""What the group knows of its campaign. Of a sealed thing that is only its kind."""

from typing import cast

from fourcures.core import schema
from fourcures.games.season0 import missions
from fourcures.games.season0.campaign import ledger, planning, shop, wire
from fourcures.games.season0.campaign.debriefing import ADEQUATE, FAILURE, SUCCESS
from fourcures.games.season0.campaign.ledger import Ledger, Played
from fourcures.games.season0.campaign.story import debrief_id, story
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, corrected
from fourcures.games.season0.rules.objectives import KINDS

GRADE_POINTS = {SUCCESS: 20, ADEQUATE: 12, FAILURE: 4}
POINTS = {"second-tries": -4, "safehouses": 2, "surveillance": -1, "exposed": -2, "contaminated": -3, "burned": -5}
ON_AN_OBJECTIVES_FACE = set(wire.ObjectiveCard.__annotations__)


def view(c: Ledger) -> wire.CampaignView:
    briefed = c.step in (ledger.PLAN, ledger.PLAYING) and not c.waiting
    in_play = _mission_in_play(c)
    taken = {page.occupation for page in c.pages()}
    planned = briefed and c.step == ledger.PLAN
    events = planning.fundable(c, c.funding) if planned else list(c.events)
    shown: wire.CampaignView = {
        "name": c.name,
        "month": c.month,
        "step": c.step,
        "funding": c.funding,
        "budget": c.budget,
        "sides": list(c.sides),
        "parts": list(c.parts),
        "events": events,
        "restrictions": list(c.restrictions),
        "just_opened": list(c.just_opened),
        "marked": list(c.marked),
        "aftermath": cast(wire.Aftermath, c.aftermath.model_dump()),
        "second_try": c.gets_a_second_try,
        "funded": min(c.funding, len(events)),
        "sealed": story().sealed[c.waiting[0]].kind if c.waiting else None,
        "opened": [_opened(c, name, in_play) for name in c.opened],
        "calendar": list(map(_played, c.calendar)),
        "characters": [[page.shown() for page in passport] for passport in c.characters],
        "occupations": {side: [each for each in pieces.OCCUPATIONS[side] if each not in taken] for side in c.sides},
        "objectives": _objectives(c, in_play) if briefed else [],
        "world": _world(c),
        "shop": shop.offers(c) if c.step == ledger.BUDGET else [],
        "score": score(c) if c.step == ledger.ENDED else None,
    }
    if planned:
        shown["set_up"] = planning.table_so_far(c)
    if c.calendar and c.step not in (ledger.PLAYING, ledger.ENDED) and not (c.dealt or c.waiting):
        shown["most_funding"] = planning.most_funding(c)
    return shown


def _mission_in_play(c: Ledger) -> missions.Mission | None:
    """A game keeps the briefing and objectives with which it began, even if the month has been revised since."""
    return missions.find(c.in_play.record["options"]["mission"]) if c.in_play else None


def _opened(c: Ledger, name: str, in_play: missions.Mission | None) -> wire.Opened:
    item = story().sealed[name]
    is_briefing = item is story().months[c.month - 1].before[0]
    text = (in_play.briefing if in_play and is_briefing else None) or item.text
    does = cast(wire.Changes, item.does.model_dump(exclude={"opens"}, exclude_defaults=True))
    return {"id": item.id, "kind": item.kind, "title": dict(item.title), "text": dict(text), "does": does}


def _played(game: Played) -> wire.PlayedGame:
    titled = [
        {"title": story().assignments[name].card["title"], "status": status, "debrief": debrief_id(name, status)}
        for name, status in game.objectives.items()
    ]
    return cast(wire.PlayedGame, game.model_dump() | {"objectives": titled})


def _objectives(c: Ledger, in_play: missions.Mission | None) -> list[wire.ObjectiveCard]:
    planned = (planning.objective(c, each) for each in c.assignments)
    cards = in_play.objectives if in_play else [schema.read(KINDS[card["kind"]], card) for card in planned]
    return [cast(wire.ObjectiveCard, card.model_dump(include=ON_AN_OBJECTIVES_FACE)) for card in cards]


def _world(c: Ledger) -> wire.World:
    watched = {city: c.surveillance_in(city) for city in CITIES if c.surveillance_in(city)}
    lasting = c.model_dump(include={"safehouses", "contaminated", "control_centres", "bugs", "tunnels"})
    return cast(wire.World, lasting | {"watched": watched, "exposed": planning.starting_intensity(c)})


def score(c: Ledger) -> wire.Score:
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
    lines: list[wire.ScoreLine] = [
        {"for": name, "count": count, "points": points[name]} for name, count in counted.items()
    ]
    return {"lines": lines, "total": sum(points.values())}
