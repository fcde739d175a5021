"""The links between cities and between rooms, and a picture of a view."""

from math import cos, sin, tau

from fourcures.core.display.drawing import BLUE, GREEN, GREY, INK, RED, WIDTH, YELLOW, Drawing, Links
from fourcures.core.protocol import Json
from fourcures.games.rapid_response import wire
from fourcures.games.rapid_response.rules.figures import corrected
from fourcures.games.rapid_response.rules.pieces import DOORS, ROOMS, SUPPLIES

TINTS = dict(zip(SUPPLIES, (GREEN, "#c98a4b", YELLOW, RED, BLUE), strict=True))
CABIN = dict(
    zip(ROOMS, ((280, 240), (280, 370), (420, 305), (560, 240), (560, 370), (700, 305), (840, 305)), strict=True)
)


def links(options: Json) -> Links:
    figures = corrected(options.get("corrections"))
    ring = {city: sorted(figures.onward(city, step) for step in (-1, 1)) for city in figures.ring}
    return ring | {room: sorted(other for other in ROOMS if {room, other} in DOORS) for room in ROOMS}


def draw(view: wire.View, options: Json) -> Drawing:
    angles = {city: tau * n / len(view["ring"]) for n, city in enumerate(view["ring"])}
    ring = {city: (WIDTH / 2 + 490 * sin(angle), 305 - 265 * cos(angle)) for city, angle in angles.items()}
    drawing = Drawing({**ring, **CABIN}, links(options))
    for city in ring:
        drawing.place(city, RED if city in view["needs"] else GREY, has_building=city == view["plane"])
        drawing.pieces(city, _crates(view["needs"].get(city, {})))
    drawing.note(view["plane"], "plane")
    for room, spaces in view["rooms"].items():
        drawing.place(room, TINTS.get(room, INK))
        drawing.note(room, f"{spaces['filled']} of {sum(spaces['groups'])}")
    drawing.pieces(ROOMS[-1], _crates(view["cargo"]))
    drawing.pawns({player["seat"]: player["room"] for player in view["players"]})
    status = {
        "turn": view["turn"],
        "sand": f"{view['sand']:.0f} s",
        "tokens": view["tokens"],
        "waste": f"{view['waste']} of {view['waste_that_loses']}",
        "cities to come": view["city_cards"],
        "crisis": view["crisis"],
        "result": view["result"],
    }
    drawing.captions(status, {each["seat"]: f"{each['role']}: {', '.join(each['dice'])}" for each in view["players"]})
    return drawing


def _crates(by_supply: dict[str, int]) -> list[str]:
    return [TINTS[supply] for supply, number in by_supply.items() for _ in range(number)]
