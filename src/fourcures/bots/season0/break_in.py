"""The ways through a site that is only partly known, and what each would take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from fourcures.bots.season0.outlook import Outlook, Weighed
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
PRIORITY = 1.5
"""A site takes several visits, each a whole turn, so it is begun early."""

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
    return site.room(number).steps_to(site.room(site.goal))


def cost(work: "Work", site: Infiltration) -> float:
    """`site` may be further on than the outlook's, but its tokens and doors were only imagined, so they are not read."""
    s, side = work.s, SIDE[site.city]
    best: tuple[float, int, tuple[str, ...], str, int] = (200.0, s.turn, (), site.city, 0)
    for seat, player in enumerate(s.players):
        if player.side != side and not any(page.side == side and not page.burned for page in player.passport):
            continue
        paying, missing = work.gathering(seat, site.showing, site.cards_needed)
        travel, first_stop = _getting_there(work, seat, site.city, missing // 2)
        for passing, actions, symbols in _weighed(work.outlook, site):
            showing = sum(work.gathering(seat, symbol, 1)[0] for symbol in symbols)
            short = ACTION_SHORT * max(0, actions - ACTIONS - player.action_tokens)
            best = min(best, (paying + passing + showing + travel + short, seat, symbols, first_stop, missing // 2))
    total, seat, symbols, first_stop, missing = best
    for symbol in symbols:
        work.claim(seat, symbol, 1)
    work.claim(seat, site.showing, site.cards_needed)
    work.visit(seat, first_stop, missing, PRIORITY)
    return PRIORITY * (total + 2)


def _getting_there(work: "Work", seat: int, city: str, missing: int) -> tuple[float, str]:
    """And the first stop, which is a safehouse if the alias must be changed."""
    if work.s.players[seat].side == SIDE[city]:
        return work.unhurried(seat, city, missing), city
    stops = ((3 + work.unhurried(seat, each, missing) + work.distance[each][city], each) for each in work.s.safehouses)
    return min(stops, default=(20, city))


def _weighed(outlook: Outlook, site: Infiltration) -> list[Weighed]:
    if id(site) not in outlook.weighed and (known := outlook.site):
        outlook.weighed[id(site)] = (site, [_through(known, site, way) for way in ways(known, ENTRANCE)])
    return outlook.weighed[id(site)][1]


def _through(known: Infiltration, site: Infiltration, way: tuple[int, ...]) -> Weighed:
    total, symbols = float(len(way)), set[str]()
    for room, other in pairwise(way):
        before, now = dict(known.exits(room))[other], dict(site.exits(room))[other]
        if now.hatchway:
            total += HATCHWAY * (not now.tunnel)
        elif before.revealed:
            symbols.update(before.security)
        else:
            total += now.tokens * (JUST_TURNED if now.revealed else FACE_DOWN)
    beyond = _apart(known, way[-1])
    total += UNDISCOVERED * (beyond + (not site.is_discovered(way[-1])))
    return total, len(way) + beyond + 1, tuple(sorted(symbols))
