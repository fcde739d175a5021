"""The six ways that an action moves a pawn. The player whose turn it is pays, whoever's pawn it is."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.actions.treatment import contain, medic_clears
from fourcures.games.classic.rules.board import Edition, Role, neighbours
from fourcures.games.classic.rules.boxes.removals import hospital_arrives
from fourcures.games.classic.rules.challenges.quarantines import renew_marker
from fourcures.games.classic.rules.effects import PawnDispatched, PawnMoved
from fourcures.games.classic.rules.modifiers import may_leave, planes_fly
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import State, acts_as, is_role, spend
from fourcures.games.classic.rules.why import Why


@rule
def may_dispatch(s: State) -> bool:
    return check(s, acts_as(s, Role.DISPATCHER), Why.NOT_DISPATCHER)


@rule
def movable(s: State, pawns: int) -> int:
    """The player's own, unless it is the Pilot's; any for the Dispatcher; and those under Special Orders."""
    if acts_as(s, Role.PILOT):
        pawns = only(s, pawns, ~bit(s.turn), Why.PILOT_ONLY_FLIES)
    return pawns if acts_as(s, Role.DISPATCHER) else only(s, pawns, bit(s.turn) | s.ordered, Why.NOT_DISPATCHER)


@rule
def elsewhere(s: State, pawn: int, cities: int) -> int:
    return only(s, cities, ~bit(s.city[pawn]), Why.ALREADY_THERE) if may_leave(s, pawn) else 0


@rule
def by_plane(s: State, pawn: int, cities: int) -> int:
    return elsewhere(s, pawn, cities) if planes_fly(s) else 0


@rule
def drives(s: State, pawn: int, cities: int) -> int:
    return only(s, elsewhere(s, pawn, cities), neighbours(s.city[pawn]), Why.NOT_LINKED)


@rule
def direct_flights(s: State, pawn: int, cities: int) -> int:
    return only(s, by_plane(s, pawn, cities), s.hand[s.payer], Why.CARD_NOT_HELD)


@rule
def charter_flights(s: State, pawn: int, cities: int) -> int:
    return by_plane(s, pawn, cities) if check(s, has(s.hand[s.payer], s.city[pawn]), Why.HERE_NOT_HELD) else 0


@rule
def shuttle_flights(s: State, pawn: int, cities: int) -> int:
    if not check(s, has(s.stations, s.city[pawn]), Why.NO_STATION_HERE):
        return 0
    return only(s, by_plane(s, pawn, cities), s.stations, Why.NO_STATION_THERE)


@rule
def joinings(s: State, pawn: int, cities: int) -> int:
    """The Dispatcher sends any pawn to a city that holds another."""
    if not may_dispatch(s):
        return 0
    occupied = 0
    for seat in range(s.players):
        occupied |= bit(s.city[seat])
    return only(s, elsewhere(s, pawn, cities), occupied, Why.NO_PAWN_THERE)


@rule
def may_deploy(s: State) -> bool:
    """Once a turn the Operations Expert flies from a station to anywhere, for any city card."""
    return (
        check(s, acts_as(s, Role.OPERATIONS_EXPERT), Why.NOT_OPERATIONS_EXPERT)
        and check(s, s.edition != Edition.OF_2008, Why.NO_FLIGHT_IN_2008)
        and check(s, not has(s.used, Role.OPERATIONS_EXPERT), Why.ALREADY_DEPLOYED)
        and check(s, has(s.stations, s.city[s.turn]), Why.NO_STATION_HERE)
    )


@rule
def fares(s: State, cities: int) -> int:
    """The cards that can pay for a power that takes any city card."""
    return only(s, cities, s.hand[s.turn], Why.CARD_NOT_HELD)


@rule
def journeys(s: State, verb: int, detail: int, cities: int) -> int:
    if verb == Verb.DEPLOY:
        return elsewhere(s, s.turn, cities) if may_deploy(s) and fares(s, bit(detail)) else 0
    if not movable(s, bit(detail)):
        return 0
    if verb == Verb.DRIVE:
        return drives(s, detail, cities)
    if verb == Verb.DIRECT:
        return direct_flights(s, detail, cities)
    if verb == Verb.CHARTER:
        return charter_flights(s, detail, cities)
    if verb == Verb.SHUTTLE:
        return shuttle_flights(s, detail, cities)
    return joinings(s, detail, cities)


@rule
def fare_of(s: State, verb: int, city: int, detail: int) -> int:
    """The card that a journey spends, as a set. The Troubleshooter only shows that of a direct flight."""
    if verb == Verb.DIRECT:
        return 0 if acts_as(s, Role.TROUBLESHOOTER) else bit(city)
    if verb == Verb.CHARTER:
        return bit(s.city[detail])
    return bit(detail) if verb == Verb.DEPLOY else 0


@rule
def travel(s: State, verb: int, city: int, detail: int) -> None:
    pawn = s.turn if verb == Verb.DEPLOY else detail
    fare = fare_of(s, verb, city, detail)
    if verb == Verb.DEPLOY:
        s.used |= bit(Role.OPERATIONS_EXPERT)
    if pawn != s.turn:
        tell(s, PawnDispatched(s.turn, pawn))
    move_pawn(s, pawn, city, verb)
    if fare:
        spend(s, fare)
    if s.hospital and verb == Verb.DRIVE and pawn == s.turn:
        hospital_arrives(s)


@rule
def move_pawn(s: State, pawn: int, city: int, verb: int) -> None:
    """Three roles act on arriving, however they came."""
    tell(s, PawnMoved(pawn, s.city[pawn], city, verb))
    s.city[pawn] = city
    if is_role(s, pawn, Role.MEDIC):
        medic_clears(s)
    elif is_role(s, pawn, Role.CONTAINMENT_SPECIALIST):
        contain(s, city)
    elif is_role(s, pawn, Role.COLONEL):
        renew_marker(s, city)
