"""The ways through a site that is only partly known, and what each would take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from fourcures.games.season0.parts.sites import ENTRANCE, Infiltration
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.pieces import ACTIONS

if TYPE_CHECKING:
    from fourcures.bots.season0.work import Work

WAYS_WEIGHED = 5
FACE_DOWN, JUST_TURNED = 5.0, 1.5
"""For each token. The difference is what makes scouting worth its actions."""
UNDISCOVERED = 12.0
HATCHWAY = 7.0
ACTION_SHORT = 7.0

Plan = tuple[tuple[int, int], ...]


def ways(site: Infiltration, start: int) -> list[tuple[int, ...]]:
    """The likeliest, as rooms. Each ends at the goal, or at a door behind which the rest must lie."""
    plan = tuple((each.rooms[0], each.rooms[1]) for each in site.passages)
    ends = {
        number: _apart(site, number)
        for number in range(1, len(site.rooms) + 1)
        if number == site.goal or not site.is_discovered(number)
    }
    return _ways(plan, start, tuple(ends.items()))


@lru_cache(maxsize=256)
def _ways(plan: Plan, start: int, ends: tuple[tuple[int, int], ...]) -> list[tuple[int, ...]]:
    beyond = dict(ends)

    def onward(way: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if way[-1] in beyond:
            yield way
        elif len(way) <= 2 * ACTIONS:
            for other in (sum(rooms) - way[-1] for rooms in plan if way[-1] in rooms):
                if other not in way:
                    yield from onward((*way, other))

    return sorted(onward((start,)), key=lambda way: len(way) + beyond[way[-1]])[:WAYS_WEIGHED]


def _apart(site: Infiltration, number: int) -> int:
    room, goal = site.room(number), site.room(site.goal)
    return abs(room.column - goal.column) + abs(room.row - goal.row)


def cost(work: "Work", site: Infiltration) -> float:
    """`site` may be further on than the outlook's, but its tokens and doors were only imagined, so they are not read."""
    s, known = work.s, work.outlook.site
    if known is None:
        return 0
    best: tuple[float, int, list[str]] = (200.0, s.turn, [])
    for seat, player in enumerate(s.players):
        side = SIDE[site.city]
        if player.side != side and not any(page.side == side and not page.burned for page in player.passport):
            continue
        paying, missing = work.gathering(seat, site.showing, site.cards_needed)
        for way in ways(known, ENTRANCE):
            passing, symbols = _through(work, known, site, seat, way)
            short = len(way) + _apart(known, way[-1]) + 1 - ACTIONS - player.action_tokens
            travel = _getting_there(work, seat, site.city, missing * (way[-1] == site.goal) // 2)
            best = min(best, (paying + passing + travel + ACTION_SHORT * max(0, short), seat, symbols))
    total, seat, symbols = best
    for symbol in symbols:
        work.claim(seat, symbol, 1)
    work.claim(seat, site.showing, site.cards_needed)
    work.visits += [(seat, city) for city in (site.city, *sorted(s.safehouses))]
    return total + 2


def _getting_there(work: "Work", seat: int, city: str, missing: int) -> float:
    if work.s.players[seat].side == SIDE[city]:
        return work.unhurried(seat, city, missing)
    by_safehouse = (work.journey(seat, each) + work.distance[each][city] for each in work.s.safehouses)
    return 3 + max(work.unhurried(seat, city, missing), min(by_safehouse, default=12))


def _through(
    work: "Work", known: Infiltration, site: Infiltration, seat: int, way: tuple[int, ...]
) -> tuple[float, list[str]]:
    total, symbols = float(len(way)), set[str]()
    for room, other in pairwise(way):
        before, now = dict(known.exits(room))[other], dict(site.exits(room))[other]
        if now.hatchway:
            total += HATCHWAY * (not now.tunnel)
        elif before.revealed:
            symbols.update(before.security)
        else:
            total += now.tokens * (JUST_TURNED if now.revealed else FACE_DOWN)
    total += sum(work.gathering(seat, symbol, 1)[0] for symbol in sorted(symbols))
    total += UNDISCOVERED * (_apart(known, way[-1]) + (not site.is_discovered(way[-1])))
    return total, sorted(symbols)
