"""The map's links, and a picture of a view."""

from pathlib import Path

from fourcures.core.display.drawing import BLUE, GREY, RED, YELLOW, Drawing, Links, places_in
from fourcures.core.protocol import Json
from fourcures.games.classic import wire
from fourcures.games.classic.ids import DISEASES, EDITIONS, cards_of
from fourcures.games.classic.rules.board import CITY_IDS, colour_of, neighbours

TINTS = dict(zip(DISEASES.ids, (BLUE, YELLOW, GREY, RED, "#a970e0"), strict=True))


def links(options: Json) -> Links:
    cities = cards_of(EDITIONS[options["edition"]]).cities
    return {city: cities.alphabetical(neighbours(number)) for number, city in enumerate(cities.ids)}


def draw(view: wire.View, options: Json) -> Drawing:
    linked, places = links(options), places_in(Path(__file__).with_name("places.json"))
    drawing = Drawing({city: places[usual] for city, usual in zip(linked, CITY_IDS, strict=True)}, linked)
    for number, city in enumerate(linked):
        drawing.place(city, TINTS[DISEASES.ids[colour_of(number)]], has_building=city in view["stations"])
    for city, cubes in view["cubes"].items():
        drawing.pieces(city, [TINTS[colour] for colour, number in cubes.items() for _ in range(number)])
    drawing.pawns({player["seat"]: player["city"] for player in view["players"]})
    status = {
        "turn": view["turn"],
        "step": view["step"],
        "actions left": view["actions_left"],
        "outbreaks": view["outbreaks"],
        "rate": view["rate"],
        "cards": sum(pile["cards"] for pile in view["player_piles"]),
        "cured": ", ".join(view["cured"]),
        "result": view["result"],
    }
    drawing.captions(status, {player["seat"]: _caption(player) for player in view["players"]})
    return drawing


def _caption(player: wire.Player) -> str:
    hidden = ["?"] * (player["hand_size"] - len(player["hand"]))
    return f"{player['role']}: {', '.join(player['hand'] + hidden)}"
