"""Ways to make and play games that many tests share."""

import random
from contextlib import suppress

import pytest

import fourcures
from fourcures.games.classic.mixes import NAMED

EVERYTHING = NAMED["everything"]


def position(*players, options=None, moves=(), **fields):
    """A classic record. A player is a role, or a dict; with fewer than two, bystanders fill the seats."""
    seated = [{"role": each} if isinstance(each, str) else each for each in players]
    spare = [role for role in ("scientist", "researcher") if role not in (each["role"] for each in seated)]
    seated += [{"role": role} for role in spare[: max(0, 2 - len(seated))]]
    return {
        "game": "classic",
        "seed": 1,
        "options": options or {},
        "position": {"players": seated, **fields},
        "moves": list(moves),
    }


def prepared(*players, **fields):
    return fourcures.load(position(*players, **fields))


def refusal(game, move):
    with pytest.raises(fourcures.IllegalMove) as caught:
        game.play(move)
    return str(caught.value)


def any_move(game, rng):
    """Picks a verb first, so that rare moves are not drowned out by 47 charter flights."""
    by_verb = {}
    for move in game.legal_moves():
        by_verb.setdefault(move.split()[1], []).append(move)
    return rng.choice(by_verb[rng.choice(sorted(by_verb))])


def random_options(kind, rng):
    """Any that the rules allow together. Half of the time, every list of additions is left empty."""
    share = None
    while True:
        options = {}
        for each in kind.options.describe():
            if each["kind"] == "one-of":
                options[each["name"]] = rng.choice(each["choices"])
            elif each["kind"] == "some-of":
                share = rng.choice([0, 0.5]) if share is None else share
                options[each["name"]] = [choice for choice in each["choices"] if rng.random() < share]
        with suppress(fourcures.BadRecord):
            kind.options(**options).check()
            return options


def playthrough(game, seed):
    """Yields each move before it is played, until the game ends."""
    rng = random.Random(seed)
    while game.result is None:
        move = any_move(game, rng)
        yield move
        game.play(move)
