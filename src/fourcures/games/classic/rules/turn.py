"""The steps of a turn after its actions. Each `continue` resolves one."""

from fourcures.core.bits import count
from fourcures.core.chance import SHUFFLE_STREAM, start
from fourcures.core.compilable import reveal, routine, rule, tell
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    CDC,
    CITIES,
    CUBES_PER_CITY,
    NOWHERE,
    colour_of,
)
from fourcures.games.classic.rules.decks import (
    Draw,
    add_shuffled_layer,
    draw_cards,
    turn_bottom_infection,
    turn_top_infection,
)
from fourcures.games.classic.rules.effects import (
    Cause,
    CdcTurnBegan,
    EpidemicStruck,
    InfectionsRepeated,
    InfectionTurned,
    Intensified,
    NoInfectionCard,
    QuietNightPassed,
    TurnBegan,
)
from fourcures.games.classic.rules.infection import increase_rate, infect
from fourcures.games.classic.rules.modifiers import cards_per_draw, cubes_per_infection, rate
from fourcures.games.classic.rules.state import MOST_DRAWN, Choice, Result, State, Step, is_expanded, is_solo


@rule
def go_on(s: State) -> None:
    if s.step == Step.INFECT:
        infect_next_city(s)
    elif s.step == Step.ACTIONS:
        s.actions_left = 0
        draw_cards(s, cards_per_draw(s))
        resolve_drawn_cards(s)
    elif s.step == Step.INTENSIFY:
        intensify(s)
    elif s.step == Step.CDC:
        begin_turn(s, s.turn)
    else:
        resolve_drawn_cards(s)


@routine
def resolve_drawn_cards(s: State) -> None:
    if s.unresolved:
        hooks.special_cards_drawn(s)
    if s.result != Result.RUNNING or s.choice != Choice.NONE:
        return
    if s.epidemics_pending > 0:
        begin_epidemic(s)
    else:
        end_draw(s)


@rule
def begin_epidemic(s: State) -> None:
    """An epidemic's first two parts: increase, and infect."""
    card = s.pending_epidemic[0]
    for place in range(MOST_DRAWN):
        s.pending_epidemic[place] = s.pending_epidemic[place + 1] if place + 1 < MOST_DRAWN else 0
    s.epidemics_pending -= 1
    s.step = Step.INTENSIFY
    increase_rate(s)
    city = turn_bottom_infection(s)
    if city != NOWHERE:
        tell(s, EpidemicStruck(city, colour_of(city)))
        infect(s, city, colour_of(city), CUBES_PER_CITY, Cause.EPIDEMIC)
    if is_expanded(s):
        hooks.epidemic_struck(s, card, city)


@rule
def intensify(s: State) -> None:
    if is_expanded(s):
        hooks.intensify_begins(s)
    if s.result != Result.RUNNING:
        return
    tell(s, Intensified(count(s.infection_discard)))
    start(s.generator, s.seed, SHUFFLE_STREAM, s.shuffles)
    s.shuffles += 1
    add_shuffled_layer(s, s.infection_discard)
    s.infection_discard = 0
    if s.epidemics_pending > 0:
        s.step = Step.EPIDEMIC
    else:
        end_draw(s)


@rule
def end_draw(s: State) -> None:
    """No infections follow a card that the CDC draws."""
    if s.payer == CDC:
        s.step = Step.CDC
    else:
        hooks.draw_step_ends(s)
        begin_infections(s)


@rule
def begin_infections(s: State) -> None:
    s.step = Step.INFECT
    s.infections_left = rate(s)


@rule
def night_is_quiet(s: State) -> bool:
    """One Quiet Night skips a whole infection step, so played after the first card it waits for the next."""
    return s.quiet_night != 0 and s.infections_turned == 0


@rule
def infect_next_city(s: State) -> None:
    if is_expanded(s):
        hooks.infection_card_is_due(s)
    if s.result != Result.RUNNING:
        return
    if night_is_quiet(s):
        s.quiet_night = False
        s.infections_left = 0
        tell(s, QuietNightPassed())
    elif s.infections_left > 0:
        s.infections_left -= 1
        s.infections_turned += 1
        turn_infection_card(s)
    if s.infections_left == 0 and s.result == Result.RUNNING:
        end_infections(s)


@rule
def turn_infection_card(s: State) -> None:
    if s.infection_cards == 0:
        tell(s, NoInfectionCard())
        return
    reveal(s, Draw.TOP, 1)
    card = turn_top_infection(s)
    if card < CITIES:
        tell(s, InfectionTurned(card, colour_of(card)))
        infect(s, card, colour_of(card), cubes_per_infection(s, card, colour_of(card)), Cause.INFECTION)
    if is_expanded(s):
        hooks.infection_card_resolved(s, card)


@rule
def end_infections(s: State) -> None:
    s.infections_turned = s.extra_infection = 0
    if s.second_infections:
        s.second_infections = False
        tell(s, InfectionsRepeated())
        begin_infections(s)
    elif is_solo(s):
        s.step, s.payer, s.actions_left, s.hospital = Step.CDC, CDC, 1, False
        tell(s, CdcTurnBegan())
    else:
        begin_turn(s, s.turn + 1 if s.turn + 1 < s.players else 0)


@rule
def begin_turn(s: State, seat: int) -> None:
    s.turn = s.payer = seat
    s.step = Step.ACTIONS
    s.actions_left = ACTIONS_PER_TURN
    s.used = 0
    tell(s, TurnBegan(seat))
    if is_expanded(s):
        hooks.turn_begins(s)
