"""Reading where a position puts the cards of both decks."""

from fourcures.core.bits import MOST_MEMBERS, bit, each, has, set_of
from fourcures.core.chance import Generator, shuffle
from fourcures.core.decks import ANY_ONE, THE_REST
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.schema import at
from fourcures.games.classic.ids import MUTATION_ID, SPECIALS, cards_of
from fourcures.games.classic.mixes import check_event, needs
from fourcures.games.classic.positions.form import Claims, Position, require, seat_in
from fourcures.games.classic.rules.board import ALL_CITIES, CDC, CITIES, DISEASES, MOST_EPIDEMICS, NOWHERE, Role
from fourcures.games.classic.rules.boxes.lasting import FOR_A_ROUND, LASTING
from fourcures.games.classic.rules.cards import (
    CARDS,
    EMERGENCY_EVENTS,
    EPIDEMIC,
    MUTATION,
    MUTATION_EVENTS,
    STRAIN_EPIDEMICS,
    Challenge,
    Special,
    is_epidemic,
)
from fourcures.games.classic.rules.challenges import emergencies_in_force, virulent_strain
from fourcures.games.classic.rules.decks import turn_bottom_infection
from fourcures.games.classic.rules.state import MOST_DRAWN, State, is_expanded, is_role, is_solo
from fourcures.games.classic.stacks import Stacks, stack_up

CAN_BE_IN_FORCE = (
    virulent_strain.CONTINUING
    | bit(Special.HIDDEN_POCKET)
    | emergencies_in_force.CONTINUING
    | emergencies_in_force.DELAYED
)


class PlayerCards(Claims):
    def __init__(self, s: State) -> None:
        super().__init__(cards_of(s.edition).deck)
        self._s = s

    def claim(self, member: int) -> int:
        if CITIES <= member < CARDS:
            check_event(self._s, member - CITIES)
        elif member > EPIDEMIC:
            _check_special(self._s, member - CARDS)
        return member if member == EPIDEMIC else super().claim(member)

    def held(self, texts: list[str], place: str) -> tuple[int, int]:
        """The city cards, and the events."""
        cards = self.all(texts, place)
        for card in each(cards >> CARDS):
            key = "classic-epidemic-outside-deck" if card == Special.EPIDEMIC else "classic-never-held"
            require(False, place, key, card=SPECIALS.ids[card])
        return cards & ALL_CITIES, cards >> CITIES

    def specials(self, texts: list[str], place: str) -> list[int]:
        cards = [self.one(text, place) for text in texts]
        for card in cards:
            require(card >= CARDS, place, "classic-not-a-challenge-card", card=self.names.ids[card])
        return [card - CARDS for card in cards]


class InfectionCards(Claims):
    def __init__(self, s: State) -> None:
        super().__init__(cards_of(s.edition).infections)
        self._s = s

    def claim(self, member: int) -> int:
        if member != MUTATION:
            return super().claim(member)
        if self._s.diseases != DISEASES:
            raise needs(MUTATION_ID, Challenge.MUTATION)
        if MUTATION + 1 in self.named:
            raise Refusal(Message("classic-two-mutation-cards"))
        return super().claim(MUTATION + (MUTATION in self.named))


def _check_special(s: State, card: int) -> None:
    if has(MUTATION_EVENTS, card):
        challenge, is_on = Challenge.MUTATION, s.diseases == DISEASES
    else:
        challenge = Challenge.VIRULENT_STRAIN if has(STRAIN_EPIDEMICS, card) else Challenge.EMERGENCY_EVENTS
        is_on = has(s.challenges, challenge)
    if not is_on:
        raise needs(SPECIALS.ids[card], challenge)


def lay_out_player_cards(s: State, position: Position) -> None:
    cards = PlayerCards(s)
    _fill_hands(s, position, cards)
    s.player_discard, s.event_discard = cards.held(position.player_discard, "player_discard")
    s.player_removed, s.event_removed = cards.held(position.player_removed, "player_removed")
    _lay_out_lasting_events(s, position, cards)
    _lay_out_special_cards(s, position, cards)
    # Where some events stay in the box, an event is in the game only if the position names it.
    anywhere = ALL_CITIES | (0 if is_expanded(s) else s.event_pool << CITIES)
    stacks, unnamed = _fill_deck(position.player_deck, cards, anywhere, s.generator, "player_deck")
    s.player_discard |= unnamed & ALL_CITIES
    s.event_discard |= unnamed >> CITIES
    if s.diseases == DISEASES:
        s.resolved |= MUTATION_EVENTS & ~(set_of(cards.named) >> CARDS)
    _check_epidemics(s, sum(is_epidemic(card) for stack in stacks for card in stack))
    s.pile_bottoms, s.player_cards = stack_up(stacks, s.player_deck)
    s.known_cards = position.known_cards
    require(s.known_cards <= s.player_cards, "known_cards", "value-too-large", limit=str(s.player_cards))
    s.pile_bottoms &= (1 << s.player_cards - s.known_cards) - 1
    require(s.pile_bottoms.bit_length() <= MOST_MEMBERS, "player_deck", "classic-top-pile-too-high", limit=MOST_MEMBERS)


def _fill_hands(s: State, position: Position, cards: PlayerCards) -> None:
    for seat, player in enumerate(position.players):
        s.hand[seat], s.events[seat] = cards.held(player.hand, f"players[{seat}].hand")
        if player.stored is not None:
            place = f"players[{seat}].stored"
            _, s.stored = cards.held([player.stored], place)
            require(is_role(s, seat, Role.CONTINGENCY_PLANNER), place, "classic-why-not-planner")
            require(s.stored, place, "classic-stored-not-event")
    if position.cdc:
        require(is_solo(s), "cdc", "classic-only-in-solo")
        s.hand[CDC], s.events[CDC] = cards.held(position.cdc.hand, "cdc.hand")


def _lay_out_lasting_events(s: State, position: Position, cards: PlayerCards) -> None:
    for number, lasting in enumerate(position.lasting):
        place = f"lasting[{number}]"
        _, event = cards.held([lasting.event], f"{place}.event")
        require(event & LASTING, f"{place}.event", "classic-not-lasting")
        s.lasting |= event
        s.lasting_until[seat_in(s, lasting.until or position.turn, f"{place}.until")] |= event & FOR_A_ROUND
        s.event_removed |= event if lasting.stored else 0


def _lay_out_special_cards(s: State, position: Position, cards: PlayerCards) -> None:
    s.in_force = set_of(cards.specials(position.in_force, "in_force"))
    for card in each(s.in_force & ~CAN_BE_IN_FORCE):
        require(False, "in_force", "classic-never-in-force", card=SPECIALS.ids[card])
    s.resolved = (s.in_force | set_of(cards.specials(position.resolved, "resolved"))) & ~bit(Special.EPIDEMIC)
    if position.cubes_lost and not has(s.resolved, Special.UNACCEPTABLE_LOSS):
        s.resolved |= set_of(cards.specials([SPECIALS.ids[Special.UNACCEPTABLE_LOSS]], "cubes_lost"))
    waiting = cards.specials(position.unresolved, "unresolved")
    s.unresolved = set_of(waiting) & (EMERGENCY_EVENTS | MUTATION_EVENTS)
    epidemics = [card for card in waiting if is_epidemic(CARDS + card)]
    s.epidemics_pending = max(position.epidemics_pending, len(epidemics))
    most = MOST_DRAWN - has(s.unresolved, Special.TIME_RUNS_OUT) if has(s.challenges, Challenge.EMERGENCY_EVENTS) else 1
    require(s.epidemics_pending <= most, "epidemics_pending", "value-too-large", limit=str(most))
    s.pending_epidemic[: len(epidemics)] = epidemics


def _check_epidemics(s: State, in_deck: int) -> None:
    room = MOST_EPIDEMICS - s.rate_step + has(s.challenges, Challenge.EMERGENCY_EVENTS)  # for Sanitation Breakdown
    to_come = s.epidemics_pending + in_deck
    require(to_come <= room, "player_deck", "classic-too-many-epidemics", number=to_come, room=room)


def lay_out_infection_cards(s: State, position: Position) -> None:
    cards = InfectionCards(s)
    s.infection_discard = cards.all(position.infection_discard, "infection_discard")
    s.infection_removed = cards.all(position.infection_removed, "infection_removed")
    has_patient = has(s.in_force, Special.PATIENT_ZERO)
    if position.patient_zero is not None:
        require(has_patient, "patient_zero", "classic-no-patient-zero")
        with at("position.patient_zero"):
            s.patient_zero = cards.claim(cards_of(s.edition).cities.number(position.patient_zero))
    stacks, unnamed = _fill_deck(position.infection_deck, cards, ALL_CITIES, s.generator, "infection_deck")
    s.infection_discard |= unnamed
    s.layer_bottoms, s.infection_cards = stack_up(stacks, s.infection_deck)
    if has_patient and "patient_zero" not in position.model_fields_set:
        s.patient_zero = turn_bottom_infection(s)
        s.infection_discard &= ~bit(s.patient_zero) | bit(NOWHERE)


def _fill_deck(deck: list[list[str]], cards: Claims, whole: int, g: Generator, place: str) -> tuple[Stacks, int]:
    """The deck with `...` and `?` filled in from the whole set, and those of its cards that are still nowhere."""

    def entry(text: str, place: str) -> int | str:
        mark = text.strip().replace("…", THE_REST)
        return mark if mark in (THE_REST, ANY_ONE) else cards.one(text, place)

    entries = [[entry(text, f"{place}[{n}]") for text in stack] for n, stack in enumerate(deck)]
    marks = [each for stack in entries for each in stack]
    unnamed = [card for card in each(whole) if card not in cards.named]
    require(marks.count(THE_REST) <= 1, place, "classic-rest-twice")
    require(marks.count(ANY_ONE) <= len(unnamed), place, "too-many-unknown", number=len(unnamed))
    shuffle(g, unnamed, 0, len(unnamed))
    singles = [unnamed.pop() for _ in range(marks.count(ANY_ONE))]

    def filled(entry: int | str) -> list[int]:
        if isinstance(entry, int):
            return [entry]
        return unnamed if entry == THE_REST else [singles.pop()]

    stacks = [[card for entry in stack for card in filled(entry)] for stack in entries]
    return stacks, 0 if THE_REST in marks else set_of(unnamed)
