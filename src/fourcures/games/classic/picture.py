"""The map's links, and a picture of a view."""

from pathlib import Path

from fourcures.core.display.drawing import BLUE, GREY, RED, YELLOW, Drawing, Links, places_in
from fourcures.core.protocol import Json
from fourcures.games.classic import wire
from fourcures.games.classic.ids import DISEASES, EDITIONS, cards_of, id_of
from fourcures.games.classic.rules.board import CITY_IDS, Role, colour_of, neighbours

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
    notes = {city: f"quarantine {strength}" for city, strength in view.get("quarantines", {}).items()}
    if patient := view.get("patient_zero"):
        notes[patient] = ", ".join(filter(None, ("patient zero", notes.get(patient))))
    for city, note in notes.items():
        drawing.note(city, note)
    drawing.pawns({player["seat"]: player["city"] for player in view["players"]})
    status = {
        "turn": view["turn"],
        "step": view["step"],
        "actions left": view["actions_left"],
        "outbreaks": view["outbreaks"],
        "rate": view["rate"],
        "cards": sum(pile["cards"] for pile in view["player_piles"]),
        "cured": ", ".join(view["cured"]),
        "strain": view.get("strain"),
        "result": view["result"],
    }
    lines = {player["seat"]: _caption(player, view) for player in view["players"]}
    if cdc := view.get("cdc"):
        lines["cdc"] = ", ".join(cdc["hand"])
    if face_up := [*view.get("in_force", ()), *(lasting["event"] for lasting in view.get("lasting", ()))]:
        lines["in force"] = ", ".join(face_up)
    drawing.captions(status, lines)
    return drawing


def _caption(player: wire.Player, view: wire.View) -> str:
    hidden = ["?"] * (player["hand_size"] - len(player["hand"]))
    samples = view.get("samples", {}) if player["role"] == id_of(Role.FIELD_OPERATIVE) else {}
    kept = [f"{colour} samples {number}" for colour, number in samples.items()]
    return f"{player['role']}: {', '.join(player['hand'] + hidden + kept)}"
