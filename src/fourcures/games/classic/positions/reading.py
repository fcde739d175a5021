"""Reading a position: its players and its board here, and its cards and its turn in the modules beside this one."""

from collections.abc import Mapping
from typing import Any

from fourcures.core import schema
from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.core.chance import DEAL_STREAM, start
from fourcures.core.schema import at
from fourcures.games.classic.ids import DISEASES, ROLES, cards_of, diseases_of, id_of
from fourcures.games.classic.mixes import Mix, check_role
from fourcures.games.classic.positions.cards import lay_out_infection_cards, lay_out_player_cards
from fourcures.games.classic.positions.form import Claims, Position, number_in, require
from fourcures.games.classic.positions.turn import set_turn
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.actions.cures import is_won
from fourcures.games.classic.rules.board import NO_DISEASE, PURPLE, Role
from fourcures.games.classic.rules.cards import STRAIN_EPIDEMICS, Challenge, Special
from fourcures.games.classic.rules.challenges.quarantines import MARKERS_WITH_COLONEL
from fourcures.games.classic.rules.state import NOBODY, Result, State, cubes_on_board, is_solo, seat_of


def read(data: Mapping[str, Any], mix: Mix, seed: int) -> tuple[State, Position]:
    position = schema.read(Position, data, "position")
    s = mix.new_state(len(position.players))
    s.seed = seed
    start(s.generator, seed, DEAL_STREAM, 0)
    _seat_players(s, position)
    _name_strain(s, position)
    _lay_out_cubes(s, position)
    _lay_out_board(s, position)
    lay_out_player_cards(s, position)
    require(s.strain != NO_DISEASE or not s.in_force & STRAIN_EPIDEMICS, "strain", "classic-strain-unnamed")
    lay_out_infection_cards(s, position)
    _settle_diseases(s, position)
    set_turn(s, position)
    s.effects.clear()
    return s, position


def _require_challenge(s: State, challenge: Challenge, place: str) -> None:
    require(has(s.challenges, challenge), place, "classic-field-needs-challenge", challenge=id_of(challenge))


def _seat_players(s: State, position: Position) -> None:
    roles = Claims(ROLES)
    for seat, player in enumerate(position.players):
        role = roles.one(player.role, f"players[{seat}].role")
        with at(f"position.players[{seat}].role"):
            check_role(s, role)
        s.seat_by_role[role] = seat
        s.city[seat] = number_in(cards_of(s.edition).cities, player.city, f"players[{seat}].city")
    s.retired = roles.all(position.retired, "retired")
    require(is_solo(s) or not s.retired, "retired", "classic-only-in-solo")


def _name_strain(s: State, position: Position) -> None:
    if position.strain is None:
        require(not position.cubes_lost, "strain", "classic-strain-unnamed")
        return
    _require_challenge(s, Challenge.VIRULENT_STRAIN, "strain")
    s.strain = number_in(diseases_of(s), position.strain, "strain")
    if s.strain == PURPLE:
        _require_challenge(s, Challenge.WORLDWIDE_PANIC, "strain")
    s.stock[s.strain] -= position.cubes_lost
    s.supply[s.strain] -= position.cubes_lost


def _lay_out_cubes(s: State, position: Position) -> None:
    cities, diseases = cards_of(s.edition).cities, diseases_of(s)
    with at("position.cubes"):
        by_city = schema.by_id(cities, position.cubes)
    for city, cubes in by_city.items():
        with at(f"position.cubes.{city}"):
            by_colour = schema.by_id(diseases, cubes)
        for colour, number in by_colour.items():
            require(number <= board.CUBES_PER_CITY, f"cubes.{city}.{colour}", "classic-too-many-in-city")
            s.cubes[diseases.number(colour)][cities.number(city)] = number
            s.supply[diseases.number(colour)] -= number
    with at("position.samples"):
        samples = schema.by_id(diseases, position.samples)
    for colour, number in samples.items():
        require(not number or seat_of(s, Role.FIELD_OPERATIVE) != NOBODY, "samples", "classic-nobody-samples")
        s.samples[diseases.number(colour)] = number
        s.supply[diseases.number(colour)] -= number
    for colour, left, stock in zip(DISEASES.ids, s.supply, s.stock, strict=True):
        require(left >= 0, "cubes", "classic-too-many-cubes", colour=colour, number=stock - left, limit=stock)


def _lay_out_board(s: State, position: Position) -> None:
    cities = cards_of(s.edition).cities
    s.stations = Claims(cities).all(position.stations, "stations")
    require(count(s.stations) <= board.STATIONS, "stations", "classic-too-many-stations", number=count(s.stations))
    s.outbreaks, s.rate_step = position.outbreaks, position.rate_step
    with at("position.quarantines"):
        markers = schema.by_id(cities, position.quarantines)
    for city, strength in markers.items():
        _require_challenge(s, Challenge.QUARANTINES, "quarantines")
        s.marked |= bit(cities.number(city))
        s.worn |= bit(cities.number(city)) if strength == 1 else 0
    most = MARKERS_WITH_COLONEL  # he may since have taken another role
    require(len(markers) <= most, "quarantines", "list-too-long", limit=most)


def _settle_diseases(s: State, position: Position) -> None:
    s.cured = Claims(diseases_of(s)).all(position.cured, "cured")
    s.eradicated = set_of(disease for disease in each(s.cured) if not cubes_on_board(s, disease))
    named = Claims(diseases_of(s)).all(position.eradicated or [], "eradicated")
    possible = s.cured if has(s.resolved, Special.PATIENT_ZERO) else s.eradicated
    require(not named & ~possible, "eradicated", "classic-not-eradicated")
    s.eradicated |= named
    if is_won(s):
        require(s.outbreaks < board.LOSING_OUTBREAK, "outbreaks", "classic-won-and-lost")
        s.result = Result.WON
    elif s.outbreaks == board.LOSING_OUTBREAK:
        s.result = Result.LOST_OUTBREAKS
