"""The moves that only one role of the expansions can make."""

from fourcures.core.bits import bit, has, set_of
from fourcures.core.compilable import check, only, routine, rule, table, tell
from fourcures.games.classic.rules.actions.cures import return_samples
from fourcures.games.classic.rules.actions.travel import drives, elsewhere, fares, move_pawn
from fourcures.games.classic.rules.board import CITIES, DISEASES, ROLES, Role, around, cities_of, colour_of
from fourcures.games.classic.rules.boxes.removals import infected, next_to
from fourcures.games.classic.rules.boxes.roles import respond, responses
from fourcures.games.classic.rules.challenges.quarantines import marker_sites, place_marker
from fourcures.games.classic.rules.cubes import remove_cube
from fourcures.games.classic.rules.effects import PawnDispatched, Remover
from fourcures.games.classic.rules.hands import may_share, recover, share
from fourcures.games.classic.rules.move import Verb, extra_in, without_extra
from fourcures.games.classic.rules.state import State, diseases_in, is_role, role_of, seat_of, spend
from fourcures.games.classic.rules.why import Why

OWNERS = {
    Verb.FLY: Role.PILOT,
    Verb.RUSH: Role.FIRST_RESPONDER,
    Verb.RECOVER: Role.ARCHIVIST,
    Verb.SAMPLE: Role.FIELD_OPERATIVE,
    Verb.RELAY: Role.LOCAL_LIAISON,
    Verb.SUPPRESS: Role.VIROLOGIST,
    Verb.DISPENSE: Role.PHARMACIST,
    Verb.IMPOSE: Role.COLONEL,
    Verb.COLLECT: Role.EPIDEMIOLOGIST,
    Verb.SEND: Role.FIELD_DIRECTOR,
    Verb.RESPOND: Role.FIRST_RESPONDER,
    Verb.RELEASE: Role.FIELD_OPERATIVE,
}
FREE_POWERS = bit(Verb.COLLECT) | bit(Verb.SEND)
TIMELY_POWERS = bit(Verb.RESPOND) | bit(Verb.RELEASE)
ACTION_POWERS = set_of(map(int, OWNERS)) & ~FREE_POWERS & ~TIMELY_POWERS
ONCE_A_TURN = bit(Verb.RECOVER) | bit(Verb.SAMPLE) | bit(Verb.RELAY) | FREE_POWERS

owner_of = table(OWNERS.get(verb, 0) + 0 for verb in Verb)
powers_by_role = table(set_of(verb + 0 for verb in OWNERS if OWNERS[verb] == role) for role in range(ROLES))
within_three_links = table(next_to(next_to(around(city)) | around(city)) for city in range(CITIES))


@rule
def powers_of(s: State, seat: int) -> int:
    return powers_by_role(role_of(s, seat))


@rule
def has_power(s: State, seat: int, verb: int) -> bool:
    return check(s, is_role(s, seat, owner_of(verb)), Why.NOT_YOUR_POWER)


@rule
def flights(s: State, passenger: int, cities: int) -> int:
    """The Pilot's own seat stands for no passenger."""
    if not check(s, s.city[passenger] == s.city[s.turn], Why.NOT_TOGETHER):
        return 0
    return only(s, elsewhere(s, s.turn, cities), within_three_links(s.city[s.turn]), Why.TOO_FAR)


@rule
def relays(s: State, receiver: int, cards: int) -> int:
    """The Local Liaison's card, her city and the receiver's are all of one colour."""
    region = cities_of(colour_of(s.city[s.turn]))
    if check(s, receiver != s.turn, Why.SHARE_WITH_SELF) and check(
        s, has(region, s.city[receiver]), Why.NOT_ONE_COLOUR
    ):
        return fares(s, only(s, cards, region, Why.NOT_ONE_COLOUR))
    return 0


@rule
def sendings(s: State, pawn: int, cities: int) -> int:
    """The Field Director moves another pawn one step, from his city or the next."""
    if (
        check(s, pawn != s.turn, Why.ANOTHER_PAWN)
        and check(s, not is_role(s, pawn, Role.PILOT), Why.PILOT_NOT_SENT)
        and check(s, has(around(s.city[s.turn]), s.city[pawn]), Why.NOT_NEARBY)
    ):
        return drives(s, pawn, cities)
    return 0


@rule
def sampled(s: State) -> int:
    diseases = 0
    for disease in range(DISEASES):
        diseases |= bit(disease) if s.samples[disease] else 0
    return diseases


@routine
def uses(s: State, verb: int, detail: int, targets: int) -> int:
    here = s.city[s.turn]
    if has(ONCE_A_TURN, verb) and not check(s, not has(s.used, owner_of(verb)), Why.POWER_USED):
        return 0
    if verb == Verb.FLY:
        return flights(s, detail, targets)
    if verb == Verb.RUSH:
        return only(s, elsewhere(s, s.turn, targets), s.stations, Why.NO_STATION_THERE)
    if verb == Verb.RECOVER:
        return targets if check(s, has(s.player_discard, here), Why.CITY_NOT_DISCARDED) else 0
    if verb == Verb.SAMPLE:
        return only(s, targets, diseases_in(s, here), Why.NO_SUCH_CUBE)
    if verb == Verb.RELAY:
        return relays(s, detail, targets)
    if verb == Verb.SUPPRESS:
        return infected(s, colour_of(detail), targets) if fares(s, bit(detail)) else 0
    if verb == Verb.DISPENSE:
        return infected(s, detail, targets) if check(s, has(s.cured, detail), Why.NOT_CURED) else 0
    if verb == Verb.IMPOSE:
        return marker_sites(s, extra_in(detail), targets) if fares(s, bit(without_extra(detail))) else 0
    if verb == Verb.COLLECT:
        return only(s, targets, s.hand[detail], Why.GIVER_LACKS_CARD) if may_share(s, detail) else 0
    if verb == Verb.SEND:
        return sendings(s, detail, targets)
    if verb == Verb.RESPOND:
        pawn = seat_of(s, Role.FIRST_RESPONDER)
        return responses(s, pawn, targets) if check(s, not s.responded, Why.ALREADY_RESPONDED) else 0
    return only(s, targets, sampled(s), Why.NO_SAMPLE)


@routine
def use(s: State, verb: int, target: int, detail: int) -> None:
    here = s.city[s.turn]
    if has(ONCE_A_TURN, verb):
        s.used |= bit(owner_of(verb))
    if verb == Verb.FLY or verb == Verb.RUSH:
        move_pawn(s, s.turn, target, verb)
        if verb == Verb.FLY and detail != s.turn:
            move_pawn(s, detail, target, verb)
    elif verb == Verb.RECOVER:
        recover(s, s.turn, here)
    elif verb == Verb.SAMPLE:
        remove_cube(s, here, target, Remover.FIELD_OPERATIVE)
        s.supply[target] -= 1
        s.samples[target] += 1
    elif verb == Verb.RELAY:
        share(s, s.turn, detail, target)
    elif verb == Verb.SUPPRESS:
        spend(s, bit(detail))
        remove_cube(s, target, colour_of(detail), Remover.VIROLOGIST)
    elif verb == Verb.DISPENSE:
        remove_cube(s, target, detail, Remover.PHARMACIST)
    elif verb == Verb.IMPOSE:
        spend(s, bit(without_extra(detail)))
        place_marker(s, target, extra_in(detail))
    elif verb == Verb.COLLECT:
        share(s, detail, s.turn, target)
    elif verb == Verb.SEND:
        tell(s, PawnDispatched(s.turn, detail))
        move_pawn(s, detail, target, verb)
    elif verb == Verb.RESPOND:
        s.responded = True
        respond(s, seat_of(s, Role.FIRST_RESPONDER), target, verb)
    else:
        return_samples(s, seat_of(s, Role.FIELD_OPERATIVE), target, 1)
