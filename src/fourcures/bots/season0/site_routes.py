"""The ways through a site that is only partly known, and what each would take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from fourcures.bots.season0.logistics import Logistics
from fourcures.bots.season0.outlook import Outlook, RouteCost
from fourcures.games.season0.parts.sites import ENTRANCE, Infiltration
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.pieces import ACTIONS

MOST_ROUTES = 5
FACE_DOWN, JUST_TURNED = 5.0, 1.5
"""For each token. The difference is what makes scouting worth its actions."""
UNDISCOVERED = 12.0
HATCHWAY = 7.0
ACTION_SHORT = 7.0
PRIORITY = 3.0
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

    return sorted(onward((start,)), key=lambda way: len(way) + beyond[way[-1]])[:MOST_ROUTES]


def _apart(site: Infiltration, number: int) -> int:
    return site.room(number).steps_to(site.room(site.goal))


def cost(logistics: Logistics, site: Infiltration) -> float:
    """`site` may be further on than the outlook's, but its tokens and doors were only sampled, so they are not read."""
    s, side = logistics.s, SIDE[site.city]
    best: tuple[float, int, tuple[str, ...], str, int] = (200.0, s.turn, (), site.city, 0)
    for seat, player in enumerate(s.players):
        if player.side != side and not any(page.side == side and not page.burned for page in player.passport):
            continue
        paying, missing = logistics.gathering(seat, site.showing, site.cards_needed)
        if paying > best[0]:
            continue
        travel, first_stop = _getting_there(logistics, seat, site.city, missing // 2)
        for passing, actions, symbols in _route_costs(logistics.outlook, site):
            showing = sum(logistics.gathering(seat, symbol, 1)[0] for symbol in symbols)
            short = ACTION_SHORT * max(0, actions - ACTIONS - player.action_tokens)
            best = min(best, (paying + passing + showing + travel + short, seat, symbols, first_stop, missing // 2))
    total, seat, symbols, first_stop, missing = best
    for symbol in symbols:
        logistics.claim(seat, symbol, 1, PRIORITY)
    logistics.claim(seat, site.showing, site.cards_needed, PRIORITY)
    logistics.visit(seat, first_stop, missing, PRIORITY)
    return PRIORITY * (total + 2)


def _getting_there(logistics: Logistics, seat: int, city: str, missing: int) -> tuple[float, str]:
    """And the first stop, which is a safehouse if the alias must be changed."""
    if logistics.s.players[seat].side == SIDE[city]:
        return logistics.journey_cost(seat, city, missing), city
    stops = (
        (3 + logistics.journey_cost(seat, each, missing) + logistics.distance[each][city], each)
        for each in logistics.s.safehouses
    )
    return min(stops, default=(20, city))


def _route_costs(outlook: Outlook, site: Infiltration) -> list[RouteCost]:
    if id(site) not in outlook.route_costs and (known := outlook.site):
        outlook.route_costs[id(site)] = (site, [_through(known, site, way) for way in ways(known, ENTRANCE)])
    return outlook.route_costs[id(site)][1]


def _through(known: Infiltration, site: Infiltration, way: tuple[int, ...]) -> RouteCost:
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
