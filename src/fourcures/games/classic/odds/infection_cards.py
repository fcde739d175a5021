"""The chance of an epidemic, and that each infection card is turned.

Cards of one layer that the rules treat alike have one chance, so one of them is followed for all.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.games.classic.odds.futures import BOTTOM_CARDS, EACH_CITY, Kinds, endless, futures, turn_ahead
from fourcures.games.classic.odds.player_cards import FOR_THE_HAND, PlayerDeck, draws, player_deck
from fourcures.games.classic.odds.turning import PLAIN, TRIGGER, Infections, Turning, turns
from fourcures.games.classic.rules.board import ALL_CITIES, COLOURS, NO_DISEASE, PURPLE, cities_of, colour_of
from fourcures.games.classic.rules.cards import CARDS, MUTATION_CARDS, Challenge, Special, is_epidemic
from fourcures.games.classic.rules.cubes import guard_of
from fourcures.games.classic.rules.state import State, Step, diseases_in, is_eradicated
from fourcures.games.classic.stacks import layers, stack_up

OF_THE_TURN = (
    *("players", "challenges", "diseases", "turn", "payer", "step", "rate_step", "player_cards", "infection_discard"),
    *("infections_left", "infections_turned", "extra_infection", "second_infections", "quiet_night", "lasting"),
    *("epidemics_pending", "pending_epidemic", "unresolved", "in_force", "strain", "eradicated", "patient_zero"),
)
"""The fields of a state that decide which cards are turned. Few actions change any, so an answer serves a whole turn."""
OF_THE_BOARD = ("cubes", "stock", "supply", "samples", "cured", "marked", "worn", "seat_by_role", "city")
"""Those that decide which disease becomes the strain, or whether Hidden Pocket brings it back: and so Rate Effect."""
ON_THE_DECK = set_of(BOTTOM_CARDS) | set_of(
    (Special.RATE_EFFECT, Special.LOGISTICS_FAILURE, Special.SANITATION_BREAKDOWN, Special.TIME_RUNS_OUT)
)
ON_THE_STRAIN = set_of(
    (Special.HIDDEN_POCKET, Special.DISEASE_ZONES_EXPAND, Special.CONTAINMENT_FAILURE, Special.THE_MUTATION_INTENSIFIES)
)


class CardChances(NamedTuple):
    epidemic: Fraction
    calm: dict[int, Fraction]
    """By card, if it can be turned: the chance of that if no epidemic comes."""
    drawn: dict[int, Fraction]
    sampled: Fraction
    """The chance of the futures that were only sampled."""


NONE = CardChances(Fraction(0), {}, {}, Fraction(0))


def card_chances(s: State, exactly: bool = True) -> CardChances:
    """Without `exactly` it ignores the board, which is enough to tell which cards can come and which must."""
    s = turn_ahead(s)
    undecided = s.strain == NO_DISEASE or is_eradicated(s, s.strain)
    by_board = exactly and undecided and has(s.challenges, Challenge.VIRULENT_STRAIN) and s.step != Step.INFECT
    fields = OF_THE_TURN + OF_THE_BOARD if by_board else OF_THE_TURN
    values = tuple(_converted(value, tuple) for value in attrgetter(*fields)(s))
    return _card_chances(fields, values, tuple(map(set_of, layers(s))), player_deck(s))


def _converted(value: Any, kind: type) -> Any:
    return kind(_converted(each, kind) for each in value) if isinstance(value, list | tuple) else value


@lru_cache(maxsize=1024)
def _card_chances(
    fields: tuple[str, ...], values: tuple[object, ...], stacked: tuple[int, ...], deck: PlayerDeck
) -> CardChances:
    if not deck.suffices:
        return NONE  # the draw loses the game
    s = endless(State(**dict(zip(fields, _converted(values, list), strict=True))))
    s.layer_bottoms, s.infection_cards = stack_up([list(each(layer)) for layer in stacked], s.infection_deck)
    by_board = fields != OF_THE_TURN
    origins = (*stacked, s.infection_discard, bit(s.patient_zero) & ALL_CITIES)
    kinds_for = partial(_kinds, s, origins, by_board)
    every = draws(deck, ON_THE_DECK | (ON_THE_STRAIN if by_board else 0))
    calm = {cards: chance for cards, chance in every.items() if not any(map(is_epidemic, cards))}
    epidemic = 1 - sum(calm.values(), Fraction(0))

    drawn, calmly, sampled = defaultdict[int, Fraction](Fraction), defaultdict[int, Fraction](Fraction), Fraction(0)
    only_if_calm = {} if calm else {(FOR_THE_HAND,) * deck.due: Fraction(1)}
    for future in futures(s, every | only_if_calm, kinds_for, sparing=by_board):
        sampled += future.chance * future.sampled
        for alike, chance in _chances_turned(future.s, kinds_for(future.cards)):
            if future.cards in every:
                drawn[alike] += future.chance * chance
            if future.cards in (calm or only_if_calm):
                calmly[alike] += future.chance * chance / (1 - epidemic or 1)
    return CardChances(epidemic, _by_card(calmly), _by_card(drawn), sampled)


def _by_card(chances: dict[int, Fraction]) -> dict[int, Fraction]:
    by_card: dict[int, Fraction] = {}
    for alike, chance in chances.items():
        for card in each(alike):
            by_card[card] = by_card[card] + chance if card in by_card else chance
    return by_card


def _kinds(s: State, origins: tuple[int, ...], by_board: bool, cards: tuple[int, ...]) -> Kinds:
    coming = set_of((*s.pending_epidemic, *(card - CARDS for card in cards if card >= CARDS)))
    kinds: Kinds = (ALL_CITIES, MUTATION_CARDS)
    if has(s.in_force | coming, Special.RATE_EFFECT):
        strain = cities_of(s.strain)
        kinds = _kinds_on_the_board(s) if by_board else (strain, ALL_CITIES & ~strain, MUTATION_CARDS)
    return [kind & origin for origin in origins for kind in kinds if kind & origin]


def _kinds_on_the_board(s: State) -> Kinds:
    """Until the strain is named, a city's place on the map matters only if something can break out."""
    deck = set_of(s.infection_deck[: s.infection_cards]) & ALL_CITIES
    foreign = any(diseases_in(s, city) & ~bit(colour_of(city)) & ~bit(PURPLE) for city in each(ALL_CITIES))
    if s.strain == NO_DISEASE and (foreign or any(diseases_in(s, city) for city in each(deck))):
        return EACH_CITY
    kinds: dict[object, int] = defaultdict(int)
    for colour in range(COLOURS):
        for city in each(cities_of(colour)):
            kinds[colour, guard_of(s, city, colour), guard_of(s, city, PURPLE), has(s.marked, city)] |= bit(city)
    return (*kinds.values(), MUTATION_CARDS)


def _chances_turned(s: State, kinds: Kinds) -> list[tuple[int, Fraction]]:
    """For each kind, shared evenly among its cards."""
    infections = Infections.of(s)
    triggers, found = infections.start.triggers, []
    for (layer, card), number in _numbers_turned(infections.naming(0)).items():
        cards = {PLAIN: ALL_CITIES & ~triggers, TRIGGER: ALL_CITIES & triggers}.get(card) or bit(card)
        cards &= infections.layers[layer]
        found += [(kind, number * count(kind & cards) / count(cards) / count(kind)) for kind in kinds if kind & cards]
    return found


@lru_cache(maxsize=2**12)
def _numbers_turned(turning: Turning) -> dict[tuple[int, int], Fraction]:
    """The mean number, by layer and card."""
    numbers: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for turn in turns(turning):
        chance = Fraction(turn.ways, turn.out_of)
        numbers[turn.layer, turn.card] += chance
        for later, number in _numbers_turned(turn.after).items():
            numbers[later] += chance * number
    return numbers
