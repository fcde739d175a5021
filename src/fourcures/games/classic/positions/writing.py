"""Writing a position. A game without expansions has none of their fields."""

from itertools import compress
from typing import cast

from fourcures.core.bits import bit, each, has
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.games.classic import wire
from fourcures.games.classic.ids import CHOICES, DISEASES, EVENTS, HANDS, ROLES, SPECIALS, STEPS, cards_of
from fourcures.games.classic.rules import state
from fourcures.games.classic.rules.board import CDC, CUBES_PER_COLOUR, NO_DISEASE, NOWHERE, Role
from fourcures.games.classic.rules.cards import Special, is_epidemic
from fourcures.games.classic.rules.challenges.quarantines import strength_of
from fourcures.games.classic.rules.state import Choice, State, is_expanded, is_role, is_solo
from fourcures.games.classic.stacks import layers, piles


def role_of(s: State, seat: int) -> str:
    return ROLES.ids[state.role_of(s, seat)]


def epidemics_in_all(s: State) -> int:
    """As far as the rate track tells: on its last space, there can have been more."""
    past = max(0, s.rate_step - has(s.resolved, Special.SANITATION_BREAKDOWN))
    return past + s.epidemics_pending + sum(map(is_epidemic, s.player_deck[: s.player_cards]))


def public_fields(s: State) -> wire.PublicFields:
    """The fields that a position and a view share: all that lies face up on the table."""
    names = cards_of(s.edition)
    cubes: dict[str, dict[str, int]] = {}
    for colour, row in zip(DISEASES.ids, s.cubes, strict=True):
        for city, number in compress(zip(names.cities.ids, row, strict=True), row):
            cubes.setdefault(city, {})[colour] = number
    fields: wire.PublicFields = {
        "turn": SEATS[s.turn],
        "step": cast(wire.Step, STEPS.ids[s.step]),
        "actions_left": s.actions_left,
        "infections_left": s.infections_left,
        "epidemics_pending": s.epidemics_pending,
        "deployed": has(s.used, Role.OPERATIONS_EXPERT),
        "quiet_night": bool(s.quiet_night),
        "forecasting": SEATS[s.chooser] if s.choice == Choice.FORECAST else None,
        "cubes": cubes,
        "stations": names.cities.alphabetical(s.stations),
        "cured": DISEASES.alphabetical(s.cured),
        "outbreaks": s.outbreaks,
        "rate_step": s.rate_step,
        "player_discard": names.held(s.player_discard, s.event_discard),
        "infection_discard": names.infections.alphabetical(s.infection_discard),
        "player_removed": names.held(s.player_removed, s.event_removed & ~s.lasting),
        "infection_removed": names.infections.alphabetical(s.infection_removed),
    }
    return cast(wire.PublicFields, fields | _expansion_fields(s)) if is_expanded(s) else fields


def _expansion_fields(s: State) -> wire.ExpansionFields:
    cities = cards_of(s.edition).cities
    pending = s.pending_epidemic[: s.epidemics_pending]
    return {
        "strain": _disease(s.strain),
        "in_force": SPECIALS.alphabetical(s.in_force),
        "quarantines": dict(sorted((cities.ids[city], strength_of(s, city)) for city in each(s.marked))),
        "samples": {colour: number for colour, number in zip(DISEASES.ids, s.samples, strict=True) if number},
        "cubes_lost": 0 if s.strain == NO_DISEASE else CUBES_PER_COLOUR - s.stock[s.strain],
        "lasting": [_lasting(s, event) for event in each(s.lasting)],
        "choice": _choice(s),
        "known_cards": s.known_cards,
        "unresolved": SPECIALS.listed(s.unresolved) + [SPECIALS.ids[card] for card in pending if any(pending)],
        "resolved": SPECIALS.alphabetical(s.resolved & ~s.in_force),
        "powers_used": ROLES.alphabetical(s.used & ~bit(Role.OPERATIONS_EXPERT)),
        "special_orders": HANDS.listed(s.ordered),
        "mobile_hospital": bool(s.hospital),
        "treated": cities.alphabetical(s.treated),
        "just_cured": _disease(s.just_cured),
        "epidemic_city": None if s.epidemic_city == NOWHERE else cities.ids[s.epidemic_city],
        "responded": bool(s.responded),
        "infections_turned": s.infections_turned,
        "extra_infection": bool(s.extra_infection),
        "second_infections": bool(s.second_infections),
        "patient_zero": None if s.patient_zero == NOWHERE else cities.ids[s.patient_zero],
        "patient_due": bool(s.patient_due),
        "retired": ROLES.alphabetical(s.retired),
        "cdc": {"hand": hand_of(s, CDC), "acting": s.payer == CDC} if is_solo(s) else None,
    }


def _disease(disease: int) -> str | None:
    return None if disease == NO_DISEASE else DISEASES.ids[disease]


def _lasting(s: State, event: int) -> wire.LastingEvent:
    until = next((SEATS[seat] for seat, events in enumerate(s.lasting_until) if has(events, event)), None)
    return {"event": EVENTS.ids[event], "until": until, "stored": has(s.event_removed, event)}


def _choice(s: State) -> wire.PendingChoice | None:
    if s.choice in (Choice.NONE, Choice.FORECAST):
        return None
    return {
        "kind": cast(wire.ChoiceKind, CHOICES.ids[s.choice]),
        "seat": SEATS[s.chooser],
        "cubes_left": s.removals_left,
        "cities": cards_of(s.edition).cities.alphabetical(s.vaccinated),
    }


def hand_of(s: State, hand: int) -> list[str]:
    return cards_of(s.edition).held(s.hand[hand], s.events[hand])


def player_fields(s: State, seat: int, shows_hand: bool) -> wire.PlayerFields:
    stored = EVENTS.listed(s.stored) if is_role(s, seat, Role.CONTINGENCY_PLANNER) else []
    return {
        "role": role_of(s, seat),
        "city": cards_of(s.edition).cities.ids[s.city[seat]],
        "hand": hand_of(s, seat) if shows_hand else [],
        "stored": stored[0] if stored else None,
    }


def write(s: State, public: wire.PublicFields) -> Json:
    """`public` are the state's `public_fields`."""
    names = cards_of(s.edition)
    return {
        "players": [player_fields(s, seat, True) for seat in range(s.players)],
        **public,
        **({"eradicated": DISEASES.alphabetical(s.eradicated)} if is_expanded(s) else {}),
        "player_deck": [[names.deck.ids[card] for card in pile] for pile in piles(s)],
        "infection_deck": [[names.infections.ids[card] for card in layer] for layer in layers(s)],
    }
