"""Setting up from a cardboard game: asks for the cards that its players can see, one at a time."""

from collections.abc import Sequence

from fourcures.core.bits import bit, count, each
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json, Wanted
from fourcures.games.classic import positions
from fourcures.games.classic.ids import ROLES, cards_of, id_of
from fourcures.games.classic.mixes import check_event, check_role
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    ATLANTA,
    CDC,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    Role,
    cities_of,
)
from fourcures.games.classic.rules.cards import CARDS
from fourcures.games.classic.rules.challenges.mutation import is_panic
from fourcures.games.classic.rules.challenges.solo import CITIES_DISCARDED, MOST_OF_A_COLOUR
from fourcures.games.classic.rules.decks import Draw, add_to_hand
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.setup import (
    CITIES_PER_ROUND,
    STARTING_HAND,
    events_dealt,
    first_player,
    infect_first_cities,
    stack_deck,
)
from fourcures.games.classic.rules.state import NOBODY, State, is_role, is_solo
from fourcures.games.classic.rules.turn import begin_turn
from fourcures.games.classic.stacks import stack_up


class _Unanswered(Exception):
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class _Answers:
    """The cards that have been typed so far. Asking for one more raises `_Unanswered`."""

    def __init__(self, s: State, typed: Sequence[str]) -> None:
        self._s, self.left = s, list(reversed(typed))
        self._names = {"infection": cards_of(s.edition).cities, "role": ROLES, "player": cards_of(s.edition).deck}
        self.free = {"infection": ALL_CITIES, "role": s.role_pool, "player": ALL_CITIES | s.event_pool << CITIES}

    def ask(self, deck: str, prompt: Message, barred: int = 0, why: Message | None = None) -> int:
        names = self._names[deck]
        if not self.left:
            raise _Unanswered(Wanted(deck, prompt, names.listed(self.free[deck] & ~barred)))
        card = names.number(self.left.pop())
        if deck == "role":
            check_role(self._s, card)
        elif card >= CARDS:
            raise Refusal(Message("classic-epidemic-not-dealt"))
        elif card >= CITIES:
            check_event(self._s, card - CITIES)
        if not self.free[deck] >> card & 1:
            raise Refusal(Message("classic-named-already", card=names.ids[card]))
        if why and barred >> card & 1:
            raise Refusal(why)
        self.free[deck] &= ~(1 << card)
        return card


def set_up(options: ClassicOptions, typed: Sequence[str]) -> Wanted | Json:
    """The order is the rulebook's: the infected cities, and then each seat's role and hand."""
    s = options.undealt()
    answers = _Answers(s, typed)
    try:
        infected = _ask_for_infected_cities(s, answers)
        if is_solo(s):
            _discard_cities(s, answers, CITIES_DISCARDED[options.epidemics])
        _seat_players(s, answers)
        first = first_player(s) if options.first is None else options.first_seat
        looks = rate(s) if is_role(s, first, Role.TROUBLESHOOTER) else 0
        prompts = (Message("classic-name-card", draw=id_of(Draw.LOOK), number=n + 1, of=looks) for n in range(looks))
        seen = [answers.ask("infection", prompt) for prompt in prompts]
    except _Unanswered as unanswered:
        return unanswered.wanted
    if answers.left:
        raise Refusal(Message("classic-draw-count", number=len(typed) - len(answers.left), named=len(typed)))

    s.stations = bit(ATLANTA)
    deck = [*infected, *seen, *each(answers.free["infection"])]
    s.layer_bottoms, s.infection_cards = stack_up([deck], s.infection_deck)
    infect_first_cities(s)
    _stack_player_deck(s, answers.free["player"], options.epidemics)
    begin_turn(s, first)
    position, cities = positions.write(s, positions.public_fields(s)), cards_of(s.edition).cities.ids
    position["player_deck"] = [
        [ANY_ONE if card in cities else card for card in pile] for pile in position["player_deck"]
    ]
    position["infection_deck"][-1] = [THE_REST]
    mix = options.model_dump(include={"edition", "boxes", "challenges"})
    return {"game": "classic", "options": mix, "position": position}


def _ask_for_infected_cities(s: State, answers: _Answers) -> list[int]:
    cities = []
    for cubes in range(CUBES_PER_CITY, 0, -1):
        for number in range(1, CITIES_PER_ROUND + 1):
            prompt = Message("classic-name-infected", cubes=cubes, number=number, of=CITIES_PER_ROUND)
            if is_panic(s) and number == 1:
                prompt = Message("classic-name-with-purple", prompt=prompt)
            cities.append(answers.ask("infection", prompt))
    return cities


def _discard_cities(s: State, answers: _Answers, cities: int) -> None:
    for number in range(1, cities + 1):
        colours = (cities_of(colour) for colour in range(COLOURS))
        full = sum(colour for colour in colours if count(s.player_discard & colour) == MOST_OF_A_COLOUR)
        prompt = Message("classic-name-discarded", number=number, of=cities)
        why = Message("classic-discards-are-cities", most=MOST_OF_A_COLOUR)
        s.player_discard |= bit(answers.ask("player", prompt, full | ~ALL_CITIES, why))


def _seat_players(s: State, answers: _Answers) -> None:
    s.seat_by_role, size = [NOBODY] * len(s.seat_by_role), STARTING_HAND[s.players]
    for hand in (*range(s.players), *[CDC] * is_solo(s)):
        if hand != CDC:
            s.seat_by_role[answers.ask("role", Message("classic-name-role", player=hand + 1))] = hand
        for number in range(1, size + 1):
            key = "classic-name-cdc-hand" if hand == CDC else "classic-name-hand"
            prompt = Message(key, player=hand + 1, number=number, of=size)
            barred = ~ALL_CITIES if count(events_in_play(s)) == events_dealt(s) else 0
            why = Message("classic-no-more-events", number=events_dealt(s))
            add_to_hand(s, hand, answers.ask("player", prompt, barred, why))


def _stack_player_deck(s: State, free: int, epidemics: int) -> None:
    """Any events, strain epidemics and Emergency Events will do: a card that is named takes the place of its like."""
    events = each(free & ~ALL_CITIES)[: events_dealt(s) - count(events_in_play(s))]
    _, s.player_cards = stack_up([[*each(free & ALL_CITIES), *events]], s.player_deck)
    stack_deck(s, epidemics)
