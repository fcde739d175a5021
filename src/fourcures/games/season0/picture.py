"""The map's links, and a picture of a view."""

from pathlib import Path

from fourcures.core.display.drawing import BLUE, GREEN, GREY, RED, YELLOW, Drawing, Links, places_in
from fourcures.core.protocol import Json
from fourcures.games.season0 import wire
from fourcures.games.season0.rules.board import SIDE, corrected
from fourcures.games.season0.rules.pieces import SIDES

TINTS = dict(zip(SIDES, (BLUE, GREY, RED), strict=True))


def links(options: Json) -> Links:
    return {city: list(others) for city, others in corrected(options.get("corrections")).neighbours.items()}


def draw(view: wire.View, options: Json) -> Drawing:
    drawing = Drawing(places_in(Path(__file__).with_name("places.json")), links(options))
    for city, side in SIDE.items():
        drawing.place(city, TINTS[side], has_building=city in view["safehouses"])
        counts = {RED: view["agents"], GREEN: view["cubes"], YELLOW: view["incidents"]}
        drawing.pieces(city, [colour for colour, by_city in counts.items() for _ in range(by_city.get(city, 0))])
        notes = [team for team, at in view["teams"].items() if at == city] + ["pursuit"] * (city in view["pursuit"])
        if notes:
            drawing.note(city, ", ".join(notes))
    drawing.pawns({player["seat"]: player["city"] for player in view["players"]})
    status = {
        "turn": view["turn"],
        "step": view["step"],
        "actions left": view["actions_left"],
        "cards": sum(pile["cards"] for pile in view["player_piles"]),
        "objectives": ", ".join(f"{each['kind']} ({each['status']})" for each in view["objectives"]),
        "result": view["result"],
    }
    hands = {each["seat"]: f"{', '.join(each['powers'][:1])}: {', '.join(each['hand'])}" for each in view["players"]}
    drawing.captions(status, hands)
    return drawing
