"""When a table stops for an event: who might play one, and whether it could matter. Only `holders` reads a hidden hand."""

from collections.abc import Callable

from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Moment
from fourcures.games.classic import notation
from fourcures.games.classic.odds.outlook import Outlook
from fourcures.games.classic.rules.board import CDC, CITIES, NO_DISEASE, NOWHERE, PURPLE, Role
from fourcures.games.classic.rules.boxes.powers import TIMELY_POWERS, powers_of, sampled
from fourcures.games.classic.rules.boxes.roles import free_roles
from fourcures.games.classic.rules.challenges.mutation import cubes_per_mutation
from fourcures.games.classic.rules.events import events_of
from fourcures.games.classic.rules.hands import hand_size
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.modifiers import cubes_per_infection, rate
from fourcures.games.classic.rules.move import Verb, move_of, player_of, verb_of
from fourcures.games.classic.rules.referee import is_legal, is_running, no_choice_pending
from fourcures.games.classic.rules.state import NOBODY, State, Step, cubes_on_board, seat_of

VACCINE = bit(Verb.RAPID_VACCINE_DEPLOYMENT)
ANSWERS_TO_AN_EPIDEMIC = bit(Verb.EMERGENCY_RESPONSE) | bit(Verb.RESPOND)
CUBES_FOR_A_CHAIN = 10  # with fewer in the supply, an outbreak could use them up


def between_steps(s: State, menu: Menu, hidden: bool, outlook: Callable[[], Outlook]) -> Moment | None:
    go_on = move_of(Verb.CONTINUE, s.turn, 0, 0)
    if s.step == Step.ACTIONS or (s.step == Step.CDC and s.actions_left) or not is_legal(s, go_on):
        return None
    holders, possible = _holders(s, menu, hidden, ~bit(Verb.CONTINUE))
    timely = _timely(s, outlook()) if possible else 0
    concerned = tuple(seat for seat, verbs in possible.items() if verbs & timely)
    key = _follows_an_epidemic(s) or bool(timely & VACCINE)
    return Moment(notation.spell(s, go_on), holders, tuple(possible), concerned, key)


def after_a_cure(s: State, menu: Menu, hidden: bool) -> Moment | None:
    """The next move, whatever it is, would end the chance to play Rapid Vaccine Deployment."""
    if not (_can_vaccinate(s) and is_running(s) and no_choice_pending(s)):
        return None
    holders, possible = _holders(s, menu, hidden, VACCINE)
    return Moment("", holders, tuple(possible), tuple(possible), key=True) if possible else None


def _holders(s: State, menu: Menu, hidden: bool, verbs: int) -> tuple[tuple[str, ...], dict[str, int]]:
    """The seats that can play one of the verbs now; and those that might for all that a spectator sees, with which."""
    able = set_of(player_of(move) for move in menu.move[: menu.offers] if has(verbs, verb_of(move)))
    unseen = s.event_pool & ~(s.event_discard | s.event_removed | s.lasting | s.stored) if hidden else 0
    possible = {}
    for seat in range(s.players):
        guessed = (unseen if hand_size(s, seat) else 0) << Verb.AIRLIFT & verbs
        if guessed or has(able, seat):
            possible[SEATS[seat]] = guessed | events_of(s, seat) << Verb.AIRLIFT | powers_of(s, seat) & TIMELY_POWERS
    return tuple(SEATS[seat] for seat in each(able)), possible


def _can_vaccinate(s: State) -> bool:
    return s.just_cured != NO_DISEASE and cubes_on_board(s, s.just_cured) > 0


def _follows_an_epidemic(s: State) -> bool:
    """Whether one has come, and no infection card has been turned since."""
    reshuffled = s.step == Step.INFECT and not s.infections_turned and count(s.infection_discard) == 0
    return reshuffled or s.step in (Step.INTENSIFY, Step.EPIDEMIC) or s.epidemic_city != NOWHERE


def _timely(s: State, coming: Outlook) -> int:
    """The events and powers that could do now what they could not do in the next turn."""
    if s.step == Step.INTENSIFY:
        return bit(Verb.RESILIENT_POPULATION)
    answers = ANSWERS_TO_AN_EPIDEMIC if s.epidemic_city != NOWHERE else 0
    if s.responded:
        answers &= ~bit(Verb.RESPOND)
    if s.payer == CDC:
        return answers | (VACCINE if _can_vaccinate(s) else 0)
    short = set_of(disease for disease in range(s.diseases) if s.supply[disease] < _most_needed(s, disease))
    outbreaks = bool(coming.at_risk) or s.step == Step.EPIDEMIC
    if not (_follows_an_epidemic(s) or outbreaks or short):
        return 0
    whole_step = s.step == Step.EPIDEMIC or not s.infections_turned
    guards = bit(Role.QUARANTINE_SPECIALIST) | (bit(Role.MEDIC) if s.cured else 0)
    arrivals = guards | bit(Role.CONTAINMENT_SPECIALIST) | (bit(Role.COLONEL) if s.worn else 0)
    pawns_help = any(seat_of(s, role) != NOBODY for role in each(arrivals))
    scarce = set_of(disease for disease in range(s.diseases) if outbreaks and s.supply[disease] < CUBES_FOR_A_CHAIN)
    timely = {
        **dict.fromkeys((Verb.FORECAST, Verb.REMOTE_TREATMENT, Verb.LOCAL_INITIATIVE), True),
        **dict.fromkeys((Verb.AIRLIFT, Verb.EMERGENCY_CONFERENCE), pawns_help),
        **dict.fromkeys((Verb.ADVANCE_TEAM, Verb.INFECTION_ZONE_BAN), outbreaks),
        Verb.ONE_QUIET_NIGHT: whole_step or bool(s.second_infections),
        Verb.COMMERCIAL_TRAVEL_BAN: rate(s) > 1,
        Verb.INFECTION_RUMOR: s.step == Step.INFECT and whole_step,
        Verb.NEW_ASSIGNMENT: bool(free_roles(s, guards)),
        Verb.RELEASE: bool(sampled(s) & (short | scarce)),
    }
    return answers | set_of(verb for verb in timely if timely[verb])


def _most_needed(s: State, disease: int) -> int:
    """The cubes that the step's cards could take without an outbreak."""
    most = max(cubes_per_infection(s, city, disease) for city in range(CITIES)) if disease == s.strain else 1
    return s.infections_left * (cubes_per_mutation(s) if disease == PURPLE else most) + s.patient_due
