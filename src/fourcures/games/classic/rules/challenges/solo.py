"""The solo game: after each turn the CDC, a second hand without a pawn or a role, takes one action."""

from fourcures.core.bits import bit, count, has, set_of
from fourcures.core.chance import pick_members
from fourcures.core.compilable import check, only, routine, rule
from fourcures.games.classic.rules.actions.travel import fares
from fourcures.games.classic.rules.board import ALL_CITIES, CDC, COLOURS, Role, cities_of, colour_of
from fourcures.games.classic.rules.boxes.roles import change_role, free_roles
from fourcures.games.classic.rules.cards import Event
from fourcures.games.classic.rules.decks import draw_cards
from fourcures.games.classic.rules.hands import share
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import State, is_solo, role_of
from fourcures.games.classic.rules.turn import resolve_drawn_cards
from fourcures.games.classic.rules.why import Why

LEFT_OUT = set_of(map(int, (Role.DISPATCHER, Role.RESEARCHER, Role.EPIDEMIOLOGIST, Role.LOCAL_LIAISON)))
CITIES_DISCARDED = (0, 0, 0, 0, 8, 12, 14, 16)  # by the number of epidemics
MOST_OF_A_COLOUR = 6
OWN_ACTIONS = set_of(map(int, (Verb.DRAW, Verb.EXCHANGE, Verb.REASSIGN)))
ACTIONS = OWN_ACTIONS | set_of(map(int, (Verb.DRIVE, Verb.DIRECT, Verb.CHARTER, Verb.SHUTTLE, Verb.CURE)))


def narrow_pools(s: State) -> None:
    if is_solo(s):
        s.role_pool &= ~LEFT_OUT
        s.event_pool &= ~bit(Event.SPECIAL_ORDERS)


@routine
def discard_cities(s: State, epidemics: int) -> None:
    most = MOST_OF_A_COLOUR + 1
    while most > MOST_OF_A_COLOUR:
        s.player_discard, most = pick_members(s.generator, ALL_CITIES, CITIES_DISCARDED[epidemics]), 0
        for colour in range(COLOURS):
            most = max(most, count(s.player_discard & cities_of(colour)))


@rule
def is_open(s: State, verb: int) -> bool:
    """Whether an action is one for whoever acts now."""
    if s.payer == CDC:
        return check(s, has(ACTIONS, verb), Why.NOT_FOR_THE_CDC)
    return check(s, not has(OWN_ACTIONS, verb), Why.ONLY_THE_CDC)


@rule
def uses(s: State, verb: int, detail: int, targets: int) -> int:
    here = s.city[s.turn]
    if verb == Verb.DRAW:
        return targets if check(s, s.player_cards > 0, Why.NO_PLAYER_CARDS) else 0
    if not check(s, has(s.stations, here), Why.NO_STATION_HERE):
        return 0
    if verb == Verb.REASSIGN:
        return only(s, free_roles(s, targets), ~s.retired, Why.ROLE_RETIRED)
    if check(s, has(s.hand[CDC], detail), Why.CDC_LACKS_CARD) and check(
        s, colour_of(detail) == colour_of(here), Why.NOT_THIS_COLOUR
    ):
        return fares(s, targets)
    return 0


@rule
def act(s: State, verb: int, target: int, detail: int) -> None:
    if verb == Verb.DRAW:
        draw_cards(s, 1)
        resolve_drawn_cards(s)
    elif verb == Verb.EXCHANGE:
        share(s, s.turn, CDC, target)
        share(s, CDC, s.turn, detail)
    else:
        s.retired |= bit(role_of(s, s.turn))
        change_role(s, s.turn, target)
