"""The Survival tournament format. `docs/rules.md` lists our rulings."""

from fourcures.core.bits import count, each, has, lowest, set_of
from fourcures.core.chance import DEAL_STREAM, shuffle, started
from fourcures.core.game import load
from fourcures.core.modes.races import RaceKind, Standing
from fourcures.core.protocol import Json, Situation
from fourcures.games.classic import notation, positions
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, CUBES_PER_CITY, cities_of, colour_of
from fourcures.games.classic.rules.cards import BASE_EVENTS, Event
from fourcures.games.classic.rules.hands import over_the_limit
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.referee import is_legal
from fourcures.games.classic.rules.setup import STARTING_HAND, add_epidemics, first_player
from fourcures.games.classic.rules.state import State, Step
from fourcures.games.classic.situation import state_of, turn_number

PLAYERS = 2
LEFT_OUT = set_of((Event.FORECAST, Event.ONE_QUIET_NIGHT, Event.RESILIENT_POPULATION))
"""Without these, every table has the same infection discards at each Intensify, and so the seed fixes its order."""
CARDS = ALL_CITIES | (BASE_EVENTS & ~LEFT_OUT) << CITIES


def deal(options: Json, seed: int) -> Json:
    """An ordinary deal, with the player cards dealt again."""
    game = load({"game": "classic", "seed": seed, "options": options | {"players": PLAYERS}})
    s, cards = state_of(game.situation).copy(), list(each(CARDS))
    s.generator = started(seed, DEAL_STREAM, 1)
    shuffle(s.generator, cards, 0, len(cards))
    for seat in range(PLAYERS):
        hand = set_of(cards.pop() for _ in range(STARTING_HAND[PLAYERS]))
        s.hand[seat], s.events[seat] = hand & ALL_CITIES, hand >> CITIES
    s.player_deck[: len(cards)], s.player_cards, s.pile_bottoms = cards, len(cards), 0
    add_epidemics(s, game.options["epidemics"])
    s.event_removed, s.turn = LEFT_OUT, first_player(s)
    position = positions.write(s, positions.public_fields(s))
    return {"game": "classic", "seed": seed, "options": game.options, "position": position}


def step(situation: Situation) -> str | None:
    s = state_of(situation)
    go_on = move_of(Verb.CONTINUE, s.turn, 0, 0)
    return notation.spell(s, go_on) if is_legal(s, go_on) else None


def forced(situation: Situation) -> str:
    """Discards a city of a cured colour, or else of the colour of which the hand has fewest."""
    s = state_of(situation)
    seat = lowest(over_the_limit(s))

    def worth(card: int) -> int:
        return 0 if has(s.cured, colour_of(card)) else count(s.hand[seat] & cities_of(colour_of(card)))

    return notation.spell(s, move_of(Verb.DISCARD, seat, min(each(s.hand[seat]), key=worth), 0))


def _progress(s: State) -> tuple[int, ...]:
    """After a draw come its epidemics, then each infection card, and then the next turn's actions."""
    return (
        -s.player_cards,
        s.step == Step.ACTIONS,
        s.step == Step.INFECT,
        -s.epidemics_pending,
        s.step == Step.EPIDEMIC,
        -s.infections_left,
    )


def standing(situation: Situation) -> Standing:
    s = state_of(situation)
    first_deck = count(CARDS) - PLAYERS * STARTING_HAND[PLAYERS] + positions.epidemics_in_all(s)
    full_cities = sum(CUBES_PER_CITY in cubes for cubes in zip(*s.cubes, strict=True))
    cubes = sum(map(sum, s.cubes))
    return Standing(
        progress=_progress(s),
        turn=turn_number(s, first_deck),
        acting=s.step == Step.ACTIONS,
        public={"cures": count(s.cured), "outbreaks": s.outbreaks},
        private={"full-cities": full_cities, "cubes": cubes},
        tie_break=(-count(s.cured), s.outbreaks, full_cities, cubes),
    )


SURVIVAL = RaceKind(options={"epidemics": 6}, deal=deal, step=step, forced=forced, standing=standing)
