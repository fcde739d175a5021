"""The compiled rules play exactly as the plain ones do."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest

import fourcures
from fourcures.bots.classic.random_bot import Chooser, RandomSelfPlay, choose
from fourcures.core.bits import count, nth
from fourcures.core.chance import BOT_STREAM, pick, start
from fourcures.core.compilable import rule
from fourcures.core.compiler import compiled, pool
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.menu import list_moves
from fourcures.games.classic.rules.move import Verb, aimed_at, verb_of
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import Result
from tests.games.classic.expansions.mixing import mixed_game, random_mix
from tests.support import prepared

BASE_GAMES, MIXED_GAMES = 150, 250


@rule
def choose_an_offer_first(menu, g):
    place = pick(g, menu.offers)
    return aimed_at(menu.move[place], nth(menu.targets[place], pick(g, count(menu.targets[place]))))


def step(states, choosers, dealing, seed):
    s, chooser = states[0], choosers[0]
    if dealing:
        deal(s, seed, 4 + seed // 9 % 4, -1)
        return 0
    list_moves(s, chooser.menu)
    move = choose(chooser) if seed % 3 == 0 else choose_an_offer_first(chooser.menu, chooser.generator)
    play(s, move)
    return move


def rich_state(seed):
    roles = ["medic", "dispatcher", "scientist", "contingency-planner", "operations-expert", "researcher"]
    hands = [
        ["essen", "london", "madrid", "milan", "paris", "atlanta", "airlift"],
        ["lima", "lagos", "miami", "bogota", "santiago", "forecast"],
        ["cairo", "delhi", "moscow", "tehran", "riyadh", "mumbai", "government-grant"],
    ]
    return prepared(
        *({"role": roles[(seed + n) % 6], "hand": hand} for n, hand in enumerate(hands)),
        stations=["atlanta", "chicago", "miami", "washington", "tokyo", "lima"],
        cubes={"atlanta": {"blue": 3, "red": 1}, "chicago": {"blue": 2}},
        cured=["red", "black", "yellow"][: seed % 4],
        player_deck=[["?", "?", "epidemic"], ["epidemic", "?"], ["?"] * 6],
    ).situation.state.copy()


def compare_every_state():
    fast = compiled(step)
    verbs, results = set(), set()
    for seed in range(BASE_GAMES + MIXED_GAMES):
        options = ClassicOptions(players=2 + seed % 3, edition=("2008", "2013", "2018")[seed // 3 % 3])
        s = rich_state(seed // 2) if seed % 2 else options.undealt()
        if seed >= BASE_GAMES:
            mix = ClassicOptions(**random_mix(random.Random(seed), seed))
            s = mix.undealt() if seed % 4 == 0 else mixed_game(seed).situation.state.copy()
        chooser = Chooser()
        start(chooser.generator, seed, BOT_STREAM, 0)
        states, choosers = pool(s), pool(chooser)
        dealing = seed % (2 if seed < BASE_GAMES else 4) == 0
        while s.result == Result.RUNNING:
            big_seed = seed * 22_517_998_136_852
            move = step([s], [chooser], dealing, big_seed)
            assert fast(states, choosers, dealing, big_seed) == move
            assert np.array_equal(states, pool(s))
            verbs.add(verb_of(move))
            dealing = False
        results.add(s.result)
    assert verbs == set(Verb)
    assert results == set(Result) - {Result.RUNNING}


def test_both_forms_reach_the_same_states():
    """In a process of its own, so that every index can be bounds-checked."""
    code = "from tests.games.classic.test_compiled import compare_every_state; compare_every_state()"
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, check=False)
    assert done.returncode == 0


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4},
        {"edition": "2008", "epidemics": 6, "first": "p2"},
        {"players": 1, "boxes": "all", "challenges": "mutation+virulent-strain+emergency-events"},
    ],
)
def test_the_compiled_bot_counts_the_games_that_it_records(options):
    bot = RandomSelfPlay(ClassicOptions(**options))
    games = [fourcures.load(bot.record(5, number)[1]()) for number in range(40)]
    tally = bot.tally(5, range(40))
    assert sorted(tally.results.elements()) == sorted(game.result for game in games)
    assert tally.moves == sum(len(game.moves) for game in games)


def test_the_random_bot_is_uniform_over_all_seats_moves():
    game = prepared({"role": "medic", "hand": ["lima"]}, {"role": "scientist", "hand": ["one-quiet-night"]})
    chooser = Chooser()
    start(chooser.generator, 1, BOT_STREAM, 0)
    list_moves(game.situation.state, chooser.menu)
    picks = [choose(chooser) for _ in range(6000)]
    assert len(set(picks)) == len(game.legal_moves()) == 6
    assert all(880 < picks.count(move) < 1120 for move in set(picks))
