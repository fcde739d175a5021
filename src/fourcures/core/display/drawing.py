"""A simple picture of a game, which can be written as SVG or as pixels."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from fourcures.core.extras import extra
from fourcures.core.moves import SEATS

Point = tuple[float, float]
Links = dict[str, list[str]]

WIDTH, HEIGHT = 1120, 736
CAPTIONS_AT = 636
BACKGROUND, INK, FAINT = "#10202e", "#eef2f6", "#3d566b"
BLUE, YELLOW, GREY, RED, GREEN = "#3f8fe8", "#e3bd3f", "#9aa5b5", "#e0555a", "#58c27d"
SEAT_COLOURS = dict(zip(SEATS, ("#ff9f45", "#7ee0d2", "#e79cf0", "#c5e86c", "#f4f1e8"), strict=True))


class Line(NamedTuple):
    start: Point
    end: Point


class Box(NamedTuple):
    centre: Point
    size: Point
    radius: float
    colour: str


class Label(NamedTuple):
    at: Point
    text: str
    size: int
    colour: str
    centred: bool


@cache
def places_in(path: Path) -> dict[str, Point]:
    """The cities' places, which `scripts/maps` writes for the page and for this."""
    return {city: (x, y) for city, (x, y) in json.loads(path.read_bytes()).items()}


class Drawing:
    def __init__(self, places: Mapping[str, Point], links: Links) -> None:
        self._places = places
        self._lines = [line for one in links for other in links[one] if one < other for line in self._link(one, other)]
        self._boxes: list[Box] = []
        self._labels: list[Label] = []

    def _link(self, one: str, other: str) -> list[Line]:
        west, east = sorted((self._places[one], self._places[other]))
        if east[0] - west[0] < WIDTH * 2 / 3:
            return [Line(west, east)]
        middle = (west[1] + east[1]) / 2  # it crosses the Pacific
        return [Line(west, (0, middle)), Line(east, (WIDTH, middle))]

    def place(self, name: str, colour: str, has_building: bool = False) -> None:
        x, y = self._places[name]
        if has_building:
            self._boxes.append(Box((x, y), (26, 26), 2, INK))
        self._boxes.append(Box((x, y), (18, 18), 9, colour))
        self._labels.append(Label((x, y + 21), name, 11, INK, centred=True))

    def pieces(self, name: str, colours: Sequence[str]) -> None:
        """Small cubes, in columns of three to the right of the place."""
        x, y = self._places[name]
        for n, colour in enumerate(colours):
            self._boxes.append(Box((x + 20 + 10 * (n // 3), y + 9 - 10 * (n % 3)), (8, 8), 1, colour))

    def note(self, name: str, text: str) -> None:
        x, y = self._places[name]
        self._labels.append(Label((x, y + 34), text, 11, YELLOW, centred=True))

    def pawns(self, places: Mapping[str, str]) -> None:
        """Takes each seat's place."""
        for seat, name in places.items():
            (x, y), company = self._places[name], [each for each in places if places[each] == name]
            at = x + 19 * (company.index(seat) - len(company) + 1), y - 23
            self._boxes.append(Box(at, (18, 18), 6, SEAT_COLOURS[seat]))
            self._labels.append(Label(at, seat, 11, BACKGROUND, centred=True))

    def captions(self, status: Mapping[str, object], players: Mapping[str, str]) -> None:
        """Below the map: a line of figures, and a line for each seat or other heading. Many lines are set smaller."""
        figures = "    ".join(f"{name}: {value}" for name, value in status.items() if value not in (None, ""))
        lines = [(figures, INK), *((f"{seat}  {text}", SEAT_COLOURS.get(seat, INK)) for seat, text in players.items())]
        spacing = min(20, (HEIGHT - CAPTIONS_AT) // len(lines))
        for n, (text, colour) in enumerate(lines):
            self._labels.append(
                Label((16, CAPTIONS_AT + spacing * n), text, min(14, spacing - 2), colour, centred=False)
            )

    def svg(self) -> str:
        shapes = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{BACKGROUND}"/>']
        shapes += [f'<path d="M{a:g} {b:g} {c:g} {d:g}" stroke="{FAINT}"/>' for (a, b), (c, d) in self._lines]
        for (x, y), (width, height), radius, colour in self._boxes:
            corner = f'x="{x - width / 2:g}" y="{y - height / 2:g}"'
            shapes.append(f'<rect {corner} width="{width}" height="{height}" rx="{radius}" fill="{colour}"/>')
        for (x, y), text, size, colour, centred in self._labels:
            style = f'font-size="{size}" fill="{colour}" text-anchor="{"middle" if centred else "start"}"'
            shapes.append(f'<text x="{x:g}" y="{y + size / 3:g}" {style}>{escape(text)}</text>')
        frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" style="max-width:100%;white-space:pre"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {frame} font-family="sans-serif">{"".join(shapes)}</svg>'

    def pixels(self) -> Any:
        """A NumPy array of HEIGHT x WIDTH x 3 bytes."""
        import numpy as np

        with extra("rl"):
            from PIL import Image, ImageDraw

        pen = ImageDraw.Draw(image := Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND))
        for line in self._lines:
            pen.line(line, FAINT)
        for (x, y), (width, height), radius, colour in self._boxes:
            pen.rounded_rectangle((x - width / 2, y - height / 2, x + width / 2, y + height / 2), radius, colour)
        for at, text, size, colour, centred in self._labels:
            pen.text(at, text, colour, anchor="mm" if centred else "lm", font_size=size)
        return np.array(image)
