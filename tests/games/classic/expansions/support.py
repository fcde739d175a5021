"""Short ways to set a position up with every box, and to look at what came of it."""

from fourcures.games.classic.ids import BOXES
from tests.support import prepared

BLUE = ["chicago", "essen", "london", "madrid", "milan", "montreal", "paris", "washington"]
YELLOW = ["bogota", "lagos", "lima", "miami", "santiago", "kinshasa", "khartoum", "johannesburg"]
BLACK = ["cairo", "delhi", "moscow", "tehran"]
RED = ["osaka", "seoul", "sydney", "tokyo"]


def seat(role, *hand, at="atlanta", **more):
    return {"role": role, "city": at, "hand": list(hand), **more}


def table(*players, challenges="", **fields):
    return prepared(*players, options={"boxes": list(BOXES.ids), "challenges": challenges.split()}, **fields)


def infecting(*cards, bottom=(), **fields):
    """The fields of a position just before its infections, with these cards on top and at the bottom, lowest last."""
    return {"step": "infect", "infection_deck": [[*cards, "...", *bottom]], **fields}


def drawing(*cards, top=(), bottom=(), **fields):
    """The fields of a position whose player deck begins with these cards."""
    return {"player_deck": [[*cards, "..."]], "infection_deck": [[*top, "...", *bottom]], **fields}


def play(game, *moves):
    """Returns the types of their effects."""
    return [effect["type"] for move in moves for effect in game.play(move)]


def go_on(game, times=1):
    return [kind for _ in range(times) for kind in play(game, f"{game.view()['turn']} continue")]


def end_turn(game):
    """Goes on, discarding where it must, until the next player's actions. Returns the types of the effects."""
    kinds = []
    while "turn-began" not in kinds and not game.result:
        kinds += play(game, next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard")))
    return kinds


def moves(game, verb):
    """The arguments of its legal uses."""
    return sorted(" ".join(move.split()[2:]) for move in game.legal_moves() if move.split()[1] == verb)


def cubes(game, colour):
    return {city: there[colour] for city, there in game.view()["cubes"].items() if colour in there}


def on(colour, **cities):
    """A position's cubes of one colour."""
    return {city.replace("_", "-"): {colour: number} for city, number in cities.items()}


def player(game, number=1):
    return game.position()["players"][number - 1]


def field(game, name):
    return game.view("team")[name]
