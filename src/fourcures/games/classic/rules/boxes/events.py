"""The eighteen events of the expansions."""

from fourcures.core.bits import bit, has, lowest, under, without_lowest
from fourcures.core.compilable import check, only, routine, rule, tell
from fourcures.games.classic.rules.actions.travel import elsewhere, move_pawn
from fourcures.games.classic.rules.board import CITIES, NO_DISEASE
from fourcures.games.classic.rules.boxes import lasting, removals
from fourcures.games.classic.rules.boxes.roles import change_role, free_roles, respond, responses
from fourcures.games.classic.rules.cards import MUTATION, MUTATION_CARDS
from fourcures.games.classic.rules.challenges.quarantines import marker_sites, place_marker
from fourcures.games.classic.rules.decks import look_at_infections, top_infections, turn_top_infection
from fourcures.games.classic.rules.effects import ActionsAdded, InfectionDismissed, PawnOrdered
from fourcures.games.classic.rules.hands import recover, share
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.move import Verb, event_of, extra_in, without_extra
from fourcures.games.classic.rules.orders import plan_resources
from fourcures.games.classic.rules.state import Choice, State, Step, ask, end_choice
from fourcures.games.classic.rules.why import Why

BORROWED_ACTIONS = 2


@rule
def conferences(s: State, pawns: int, hosts: int) -> int:
    """The seats to whose city all those pawns can go."""
    for host in range(s.players):
        going = pawns if has(hosts, host) else 0
        while going:
            if not elsewhere(s, lowest(going), bit(s.city[host])):
                hosts &= ~bit(host)
            going = without_lowest(going)
    return hosts


@rule
def responders(s: State, disease: int, pawns: int) -> int:
    for pawn in range(s.players):
        if has(pawns, pawn) and not responses(s, pawn, bit(disease)):
            pawns &= ~bit(pawn)
    return pawns


@rule
def may_spread_rumor(s: State) -> bool:
    """Just before a step that is going to turn cards."""
    return (
        check(s, s.step == Step.INFECT and s.infections_turned == 0, Why.NOT_BEFORE_INFECTIONS)
        and check(s, not s.quiet_night, Why.ALREADY_QUIET)
        and check(s, s.infection_cards > 0, Why.NOTHING_TO_FORECAST)
    )


@routine
def uses(s: State, verb: int, detail: int, targets: int) -> int:
    acting = s.step == Step.ACTIONS
    if verb == Verb.BORROWED_TIME:
        return targets if check(s, acting or s.step == Step.CDC, Why.ONLY_IN_ACTIONS) else 0
    if verb == Verb.MOBILE_HOSPITAL:
        return (
            targets if check(s, acting, Why.ONLY_IN_ACTIONS) and check(s, not s.hospital, Why.ALREADY_IN_EFFECT) else 0
        )
    if verb == Verb.SPECIAL_ORDERS:
        others = only(s, targets if check(s, acting, Why.ONLY_IN_ACTIONS) else 0, ~bit(s.turn), Why.ANOTHER_PAWN)
        return only(s, others, ~s.ordered, Why.ALREADY_IN_EFFECT)
    if verb == Verb.NEW_ASSIGNMENT:
        return free_roles(s, targets)
    if verb == Verb.RAPID_VACCINE_DEPLOYMENT:
        cured = check(s, s.just_cured != NO_DISEASE, Why.NOT_AFTER_CURE)
        return removals.infected(s, s.just_cured, targets) if cured else 0
    if verb == Verb.RE_EXAMINED_RESEARCH:
        return only(s, targets, s.player_discard, Why.CITY_NOT_DISCARDED)
    if verb == Verb.REMOTE_TREATMENT:
        return removals.infected(s, detail, targets)
    if verb == Verb.EMERGENCY_CONFERENCE:
        return conferences(s, detail, targets)
    if verb == Verb.EMERGENCY_RESPONSE:
        return responders(s, detail, targets)
    if verb == Verb.INFECTION_RUMOR:
        return targets if may_spread_rumor(s) else 0
    if verb == Verb.LOCAL_INITIATIVE:
        return marker_sites(s, detail, targets)
    if verb == Verb.RESOURCE_PLANNING:
        return targets if check(s, s.player_cards > 0, Why.NO_PLAYER_CARDS) else 0
    if verb == Verb.SAMPLE_DELIVERY:
        apart = check(s, without_extra(detail) != extra_in(detail), Why.SHARE_WITH_SELF)
        return only(s, targets, s.hand[without_extra(detail)], Why.GIVER_LACKS_CARD) if apart else 0
    return targets


@routine
def take_effect(s: State, seat: int, verb: int, target: int, detail: int) -> None:
    if has(lasting.LASTING, event_of(verb)):
        lasting.begin_event(s, event_of(verb))
        if verb == Verb.COMMERCIAL_TRAVEL_BAN and s.step == Step.INFECT:
            s.infections_left = 0 if s.infections_turned else rate(s)
    elif verb == Verb.BORROWED_TIME:
        s.actions_left += BORROWED_ACTIONS
        tell(s, ActionsAdded(s.payer, BORROWED_ACTIONS))
    elif verb == Verb.MOBILE_HOSPITAL:
        s.hospital = True
    elif verb == Verb.SPECIAL_ORDERS:
        s.ordered |= bit(target)
        tell(s, PawnOrdered(s.turn, target))
    elif verb == Verb.NEW_ASSIGNMENT:
        change_role(s, detail, target)
    elif verb == Verb.RAPID_VACCINE_DEPLOYMENT:
        removals.begin(s, seat, Choice.RAPID_VACCINE_DEPLOYMENT, removals.VACCINE_CUBES)
        removals.remove(s, target, s.just_cured)
    elif verb == Verb.RE_EXAMINED_RESEARCH:
        recover(s, detail, target)
    elif verb == Verb.REMOTE_TREATMENT:
        removals.begin(s, seat, Choice.REMOTE_TREATMENT, removals.REMOTE_CUBES)
        removals.remove(s, target, detail)
    elif verb == Verb.EMERGENCY_CONFERENCE:
        while detail:
            move_pawn(s, lowest(detail), s.city[target], verb)
            detail = without_lowest(detail)
    elif verb == Verb.EMERGENCY_RESPONSE:
        respond(s, target, detail, verb)
    elif verb == Verb.INFECTION_RUMOR:
        look_at_infections(s, rate(s))
        ask(s, seat, Choice.INFECTION_RUMOR)
    elif verb == Verb.LOCAL_INITIATIVE:
        place_marker(s, target, detail)
    elif verb == Verb.RESOURCE_PLANNING:
        plan_resources(s, seat)
    else:
        share(s, without_extra(detail), extra_in(detail), target)


@rule
def dismissals(s: State, cards: int) -> int:
    """The cards that Infection Rumor shows. MUTATION stands for either Mutation card."""
    shown = top_infections(s, rate(s))
    return only(s, cards, shown & under(CITIES) | (bit(MUTATION) if shown & MUTATION_CARDS else 0), Why.NOT_AMONG_THOSE)


@rule
def dismiss(s: State, card: int) -> None:
    """It counts as one of the step's cards. The others keep their order."""
    place = top = s.infection_cards - 1
    while min(s.infection_deck[place], MUTATION) != card:
        place -= 1
    for higher in range(place, top):
        s.infection_deck[higher], s.infection_deck[higher + 1] = s.infection_deck[higher + 1], s.infection_deck[higher]
    tell(s, InfectionDismissed(turn_top_infection(s)))
    s.infections_left = max(0, s.infections_left - 1)
    s.infections_turned += 1
    end_choice(s)
