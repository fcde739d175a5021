"""Setting a game up."""

from collections.abc import Sequence

from fourcures.core.chance import DEAL_STREAM, shuffled, started
from fourcures.core.options import RANDOM
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.dice import begin_turn
from fourcures.games.rapid_response.rules.figures import Figures
from fourcures.games.rapid_response.rules.pieces import CRATES_EACH, DIFFICULTIES, SUPPLIES, Role
from fourcures.games.rapid_response.rules.state import Player, State


def crisis_cards(figures: Figures) -> list[str]:
    return [crisis for crisis, copies in figures.crises.items() for _ in range(copies)]


def deal(
    figures: Figures, timer: float, seed: int, difficulty: str, crises: bool, roles: Sequence[str], first: int
) -> State:
    """Any of the roles may be `RANDOM`. They are dealt last, so a seed gives the same cards whichever were chosen."""
    g, (face_up, face_down) = started(seed, DEAL_STREAM), DIFFICULTIES[difficulty]
    start_city, *cities = shuffled(g, figures.ring)
    crisis_deck = shuffled(g, crisis_cards(figures))
    free = shuffled(g, set(Role) - set(roles))
    dealt = [Role(free.pop() if role == RANDOM else role) for role in roles]
    s = State(figures, timer, timer, [Player(role, figures.starts_in[role]) for role in dealt], start_city, seed)
    s.stock = dict.fromkeys(SUPPLIES, CRATES_EACH)
    s.city_deck, s.crisis_deck = cities[face_up : face_up + face_down], crisis_deck if crises else []
    for city in cities[:face_up]:
        s.cities[city] = []
        s.tell(effects.CityDrawn(city=city))
    begin_turn(s, first)
    return s
