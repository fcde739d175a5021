"""Each kind of legal move can be made by taps, in positions from random games of every game and mission."""

import random
from collections import defaultdict
from pathlib import Path

import pytest

import fourcures
from fourcures.games.classic.ids import VERBS
from fourcures.games.rapid_response.rules.referee import Verb
from fourcures.games.season0.missions import SHIPPED
from fourcures.games.season0.rules.plugs import ACTIONS
from tests.browser.screens import expansions
from tests.games.season0.support import everything_at_once
from tests.support import any_move

SELDOM_REACHED = ("enter", "infiltrate", "unlock", "assemble", "assign", "build")
BY_ROUTE = ("drive", "join", "shuttle", "charter", "fly", "rush", "site-visit", "hop", "visa", "drive-team", "turn")
"""The table picks these itself, where they are the best way to the city or the group that was tapped."""
OPTIONS = {
    "classic": [{"players": 4}, {"players": 2}] * 20,
    "rapid-response": [{"players": 4, "crises": True, "timer": "practice"}] * 20,
    "season0": [{"mission": mission} for mission in [*SHIPPED, everything_at_once(), everything_at_once()]] * 6,
}
ALL_VERBS = {"classic": VERBS.ids, "rapid-response": set(Verb) - {Verb.RUNS_OUT}, "season0": ACTIONS}


def moves_by_kind(game):
    """A kind is a verb, with the powers that change how it is offered."""
    view, found = game.view(), defaultdict(list)
    role = next(each.get("role") for each in view["players"] if each["seat"] == view["turn"])
    guide = str(game.situation.guide(frozenset(game.seats)))
    for move in game.legal_moves():
        seat, verb, *args = move.split()
        if verb in BY_ROUTE and f"'{move}'" not in guide:
            continue
        if game.kind.id == "classic":
            found[verb, verb != "order" and len(args)].append(move)
        elif seat != "clock":
            found[verb, role if verb in ("assign", "move", "fly") else verb == "roll" and len(args)].append(move)
    return found


def positions(name):
    """A few that between them have every kind that came up, each with the moves of the kinds to try there."""
    seen, met = [], set()
    for seed, options in enumerate(OPTIONS[name]):
        game, rng = fourcures.new(name, seed, **options), random.Random(seed)
        while not game.result and len(game.moves) < 100:
            verbs = {(move.split()[1], len(move.split()), move[:2], seed) for move in game.legal_moves()}
            if not game.situation.moment() and verbs - met:
                seen.append((game.copy(), moves_by_kind(game)))
                met |= verbs
            keen = [move for move in game.legal_moves() if move.split()[1] in SELDOM_REACHED]
            game.play(rng.choice(keen) if keen and rng.random() < 0.6 else any_move(game, rng))
    if name == "classic":
        seen += [(game, moves_by_kind(game)) for game in map(fourcures.load, expansions.with_every_verb())]
    left = {kind for _, kinds in seen for kind in kinds}
    while left:
        game, kinds = max(seen, key=lambda each: len(left & each[1].keys()))
        yield game, {kind: moves for kind, moves in kinds.items() if kind in left}
        left -= kinds.keys()


@pytest.mark.parametrize("name", OPTIONS)
def test_each_kind_of_legal_move_can_be_tapped(server, visitor, name):
    page, tried, missed = visitor(server.url).page, set(), []
    page.add_init_script(path=Path(__file__).with_name("tap-everything.js"))
    for game, kinds in positions(name):
        page.goto(server.table(game.record()).link())
        page.locator(".action-bar").wait_for()
        missed += page.evaluate("wanted => tapEverything(wanted, 1500)", list(kinds.values()))
        tried |= {verb for verb, _ in kinds}
    assert not missed, missed
    assert set(ALL_VERBS[name]) - tried <= {"assume"}  # which comes only after a temporary alias is burned
