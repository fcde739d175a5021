"""Writes a seeded game down as text: each move, its effects, and what it changed in a seat's view and guide.

`uv run python -m tests.playthroughs.recording` renews the files beside this one. Read the diff before you commit it.
"""

import hashlib
import json
import random
from pathlib import Path

import fourcures
from tests.support import any_move

FOLDER = Path(__file__).parent
MOST_MOVES = 120
LONGEST_VALUE = 100
"""A longer one is written as its digest, so that the files stay short enough to read."""

EVERY_CHALLENGE = "virulent-strain,worldwide-panic,quarantines,emergency-events"
GAMES = {
    "classic": ("classic", 1, {"roles": ["dispatcher", "medic", "operations-expert", "contingency-planner"]}),
    "classic-hidden": ("classic", 2, {"roles": ["researcher", "scientist"], "hands": "hidden", "epidemics": 6}),
    "classic-2008": ("classic", 3, {"edition": "2008", "players": 3}),
    "classic-expansions": ("classic", 4, {"players": 5, "boxes": "all", "challenges": EVERY_CHALLENGE}),
    "classic-solo": ("classic", 5, {"players": 1, "boxes": "all", "challenges": "mutation"}),
    "rapid-response": ("rapid-response", 1, {"players": 4}),
    "rapid-response-crises": ("rapid-response", 2, {"players": 3, "crises": True}),
    **{
        f"season0-{mission}": ("season0", seed, {"mission": mission})
        for seed, mission in enumerate(["prologue", "trial", "pursuit", "infiltration", "disease", "satellites"])
    },
}


def written(value):
    text = json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return text.replace('"', "") if len(text) <= LONGEST_VALUE else "#" + hashlib.sha256(text.encode()).hexdigest()[:8]


def changes(before, after, depth, path=""):
    if isinstance(after, list) and after and isinstance(after[0], dict) and depth:
        before, after = dict(enumerate(before or ())), dict(enumerate(after))
    if isinstance(after, dict) and after and depth:
        before = before or {}
        yield from (f"{path}{key} gone" for key in before if key not in after)
        for key in sorted(after):
            if key not in before or before[key] != after[key]:
                yield from changes(before.get(key), after[key], depth - 1, f"{path}{key}.")
    else:
        yield f"{path[:-1]}={written(after)}"


def effect_line(effect):
    fields = (f"{name}={written(value)}" for name, value in sorted(effect.items()) if name != "type")
    return " ".join(("  >", effect["type"], *fields))


def a_move(game, rng):
    """It seldom ends a turn early or lets the sand run out, so that more kinds of thing happen."""
    moves = [any_move(game, rng) for _ in range(3)]
    return next((move for move in moves if move.split()[1] not in ("continue", "end-turn", "runs-out")), moves[0])


def recording(name):
    kind, seed, options = GAMES[name]
    game, rng = fourcures.new(kind, seed, **options), random.Random(seed)
    lines, before = [], {"view": {}, "guide": {}}

    def note(heading, effects):
        lines.extend([heading, *map(effect_line, effects)])
        now = {"view": game.view("p1"), "guide": game.situation.guide(frozenset(game.seats))}
        for part, depth in (("view", 3), ("guide", 1)):
            if now[part] != before[part]:
                lines.append(f"  {part}: " + "  ".join(changes(before[part], now[part], depth)))
        before.update(now)

    note(f"{kind}, seed {seed}, {written(options)}", game.opening)
    while game.result is None and len(game.moves) < MOST_MOVES:
        move = a_move(game, rng)
        note(move, game.play(move))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_bytes(recording(name).encode())
