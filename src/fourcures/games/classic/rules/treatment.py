"""Taking cubes off the board: treating, the Medic, cures and eradication."""

from fourcures.core.bits import bit, count, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import ALL_COLOURS, CARDS_PER_CURE, COLOURS, Role, cities_of
from fourcures.games.classic.rules.effects import CubesCleared, CubesTreated, CureDiscovered, DiseaseEradicated
from fourcures.games.classic.rules.state import NOBODY, Result, State, end_game, is_eradicated, is_role, seat_of, spend
from fourcures.games.classic.rules.why import Why


@rule
def treatments(s: State, colours: int) -> int:
    present = 0
    for colour in range(COLOURS):
        if s.cubes[colour][s.city[s.turn]] > 0:
            present |= bit(colour)
    return only(s, colours, present, Why.NO_SUCH_CUBE)


@rule
def treat(s: State, colour: int) -> None:
    """One cube goes; or all of that colour, with a cure or for the Medic."""
    city = s.city[s.turn]
    there = s.cubes[colour][city]
    number = there if has(s.cured, colour) or is_role(s, s.turn, Role.MEDIC) else 1
    tell(s, CubesTreated(s.turn, city, colour, number, there - number))
    remove_cubes(s, city, colour, number)


@rule
def remove_cubes(s: State, city: int, colour: int, number: int) -> None:
    s.cubes[colour][city] -= number
    s.supply[colour] += number
    if is_eradicated(s, colour):
        tell(s, DiseaseEradicated(colour))


@rule
def medic_clears(s: State) -> None:
    """Cured colours leave the Medic's city at once, and for no action."""
    medic = seat_of(s, Role.MEDIC)
    if s.cured == 0 or medic == NOBODY:
        return
    city = s.city[medic]
    for colour in range(COLOURS):
        there = s.cubes[colour][city]
        if has(s.cured, colour) and there > 0:
            tell(s, CubesCleared(medic, city, colour, there, 0))
            remove_cubes(s, city, colour, there)


@rule
def cards_for_a_cure(s: State, seat: int) -> int:
    return CARDS_PER_CURE - 1 if is_role(s, seat, Role.SCIENTIST) else CARDS_PER_CURE


@rule
def may_cure(s: State, colour: int, cards: int) -> bool:
    return (
        check(s, count(cards) == cards_for_a_cure(s, s.turn), Why.CURE_CARD_COUNT)
        and check(s, cards & ~cities_of(colour) == 0, Why.CURE_ONE_COLOUR)
        and check(s, cards & ~s.hand[s.turn] == 0, Why.CARD_NOT_HELD)
        and check(s, not has(s.cured, colour), Why.ALREADY_CURED)
        and check(s, has(s.stations, s.city[s.turn]), Why.NO_STATION_HERE)
    )


@rule
def cure(s: State, colour: int, cards: int) -> None:
    s.cured |= bit(colour)
    tell(s, CureDiscovered(s.turn, colour))
    spend(s, cards)
    if is_eradicated(s, colour):
        tell(s, DiseaseEradicated(colour))
    medic_clears(s)
    if s.cured == ALL_COLOURS:
        end_game(s, Result.WON)
