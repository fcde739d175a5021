"""Disease: infection cards, cubes and outbreaks, symptoms and their treatment."""

from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.fieldwork import require_safehouse
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import CUBES, FULL, INFECTION, SYMPTOMS
from fourcures.games.season0.rules.plugs import Action, Rule
from fourcures.games.season0.rules.state import Move, State


def add_cubes(s: State, city: str, number: int, origin: str) -> bool:
    """Whether the city had no room for them all. `origin` is the city that broke out, or this one for its card."""
    room = FULL - s.cubes.get(city, 0)
    placed = min(number, room, CUBES - sum(s.cubes.values()))
    if placed:
        s.cubes[city] = s.cubes.get(city, 0) + placed
        by = "card" if origin == city else "outbreak"
        s.tell(effects.CubesPlaced(city=city, number=placed, now=s.cubes[city], origin=origin, by=by))
    if placed < min(number, room):
        s.end("lost-cubes")
    return number > room


def remove_cube(s: State, city: str) -> None:
    left = s.cubes.pop(city) - 1
    if left:
        s.cubes[city] = left
    s.tell(effects.CubeRemoved(city=city, left=left))


def _break_out(s: State, first: str) -> None:
    chain = [first]
    for city in chain:
        if not s.tokens_left:
            s.end("lost-outbreaks")
        s.outbreaks += (city,)
        s.tell(effects.Outbreak(city=city, left=s.tokens_left))
        for neighbour in s.board.neighbours[city]:
            if neighbour not in chain and add_cubes(s, neighbour, 1, city):
                chain.append(neighbour)


def symptoms_in(s: State, city: str) -> int:
    """What entering it gives."""
    return (city in s.cubes) + (city in s.contaminated)


def shed_symptoms(s: State, seat: int, number: int) -> None:
    if number:
        s.players[seat].symptoms -= number
        s.tell(effects.SymptomsShed(seat, number=number))


class Disease(Rule, id="disease"):
    def threat_turned(self, s: State, card: str, strength: int) -> None:
        city = card.removeprefix(INFECTION)
        s.tell(effects.InfectionTurned(city=city))
        if add_cubes(s, city, strength, city):
            _break_out(s, city)

    def entered(self, s: State, seat: int, verb: str) -> None:
        player = s.players[seat]
        if number := min(symptoms_in(s, player.city), SYMPTOMS - sum(each.symptoms for each in s.players)):
            player.symptoms += number
            s.tell(effects.SymptomsTaken(seat, number=number, city=player.city))


class GetTreatment(Action, verb="treatment"):
    needs = Disease.id

    def check(self, s: State, move: Move) -> None:
        require(s.player.symptoms, "no-symptom")
        require_safehouse(s)

    def play(self, s: State, move: Move) -> None:
        shed_symptoms(s, move.seat, 1)
