"""The steps of a turn after its actions. Each `continue` resolves one."""

from fourcures.core.bits import bit, count
from fourcures.core.chance import SHUFFLE_STREAM, start
from fourcures.core.compilable import rule, tell
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    CARDS_PER_DRAW,
    CUBES_PER_CITY,
    EPIDEMIC,
    colour_of,
)
from fourcures.games.classic.rules.decks import (
    add_shuffled_layer,
    draw_player_card,
    turn_bottom_infection,
    turn_top_infection,
)
from fourcures.games.classic.rules.effects import (
    CardDrawn,
    CardsDrawn,
    Cause,
    EpidemicDrawn,
    EpidemicStruck,
    InfectionTurned,
    Intensified,
    NoInfectionCard,
    QuietNightPassed,
    RateIncreased,
    TurnBegan,
)
from fourcures.games.classic.rules.infection import infect
from fourcures.games.classic.rules.state import Result, State, Step, end_game, rate


@rule
def go_on(s: State) -> None:
    if s.step == Step.INFECT:
        infect_next_city(s)
    elif s.step == Step.ACTIONS:
        draw_cards(s)
    elif s.step == Step.INTENSIFY:
        intensify(s)
    else:
        begin_epidemic(s)


@rule
def draw_cards(s: State) -> None:
    """Both cards come together, so an event drawn with an epidemic is already in hand."""
    s.actions_left = 0
    if s.player_cards < CARDS_PER_DRAW:
        end_game(s, Result.LOST_CARDS)
        return
    tell(s, CardsDrawn(s.turn))
    for _ in range(CARDS_PER_DRAW):
        card = draw_player_card(s)
        if card == EPIDEMIC:
            s.epidemics_pending += 1
            tell(s, EpidemicDrawn(s.turn))
        else:
            s.hand[s.turn] |= bit(card)
            tell(s, CardDrawn(s.turn, card))
    if s.epidemics_pending > 0:
        begin_epidemic(s)
    else:
        begin_infections(s)


@rule
def begin_epidemic(s: State) -> None:
    """An epidemic's first two parts: increase, and infect."""
    s.epidemics_pending -= 1
    s.step = Step.INTENSIFY
    s.rate_step += 1
    tell(s, RateIncreased(s.rate_step, rate(s)))
    if s.infection_cards == 0:
        tell(s, NoInfectionCard())
        return
    city = turn_bottom_infection(s)
    tell(s, EpidemicStruck(city, colour_of(city)))
    infect(s, city, CUBES_PER_CITY, Cause.EPIDEMIC)


@rule
def intensify(s: State) -> None:
    tell(s, Intensified(count(s.infection_discard)))
    start(s.generator, s.seed, SHUFFLE_STREAM, s.shuffles)
    s.shuffles += 1
    add_shuffled_layer(s, s.infection_discard)
    s.infection_discard = 0
    if s.epidemics_pending > 0:
        s.step = Step.EPIDEMIC
    else:
        begin_infections(s)


@rule
def begin_infections(s: State) -> None:
    s.step = Step.INFECT
    s.infections_left = rate(s)


@rule
def night_is_quiet(s: State) -> bool:
    """One Quiet Night skips a whole infection step, so played after the first card it waits a turn."""
    return s.quiet_night != 0 and s.infections_left == rate(s)


@rule
def infect_next_city(s: State) -> None:
    if night_is_quiet(s):
        s.quiet_night = False
        s.infections_left = 0
        tell(s, QuietNightPassed())
    elif s.infections_left > 0:
        s.infections_left -= 1
        if s.infection_cards == 0:
            tell(s, NoInfectionCard())
        else:
            city = turn_top_infection(s)
            tell(s, InfectionTurned(city, colour_of(city)))
            infect(s, city, 1, Cause.INFECTION)
    if s.infections_left == 0 and s.result == Result.RUNNING:
        begin_turn(s, s.turn + 1 if s.turn + 1 < s.players else 0)


@rule
def begin_turn(s: State, seat: int) -> None:
    s.turn = seat
    s.step = Step.ACTIONS
    s.actions_left = ACTIONS_PER_TURN
    s.deployed = False
    tell(s, TurnBegan(seat))
