"""The expert. Its strength is measured in docs/bot.md; these show that it is fair, legal and sane."""

import json
import os
import random
import subprocess
import sys

import numpy as np
import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.bots.classic.expert.network.layout import WEIGHTS
from fourcures.bots.classic.expert.search.hidden_cards import conceal
from fourcures.bots.classic.expert.weights import by_name
from fourcures.bots.protocol import Question
from fourcures.bots.review import review
from fourcures.core.compiler import compiled, pool
from fourcures.core.messages import LANGUAGES
from fourcures.games.classic.rules.board import CITY_IDS
from fourcures.games.classic.views import state_behind
from fourcures.sim.simulation import Run, simulate
from tests.support import any_move, playthrough, position, prepared

pytestmark = pytest.mark.usefixtures("compiled_expert")

BLUE = ["essen", "london", "madrid", "milan", "paris"]
EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"]


def reshuffled(game, rng):
    """The same view, over other face-down cards and another seed."""
    hidden = game.position()
    cards = [card for pile in hidden["player_deck"] for card in pile if card != "epidemic"]
    rng.shuffle(cards)
    hidden["player_deck"] = [
        rng.sample([card if card == "epidemic" else cards.pop() for card in pile], len(pile))
        for pile in hidden["player_deck"]
    ]
    if not hidden["forecasting"]:
        hidden["infection_deck"] = [rng.sample(layer, len(layer)) for layer in hidden["infection_deck"]]
    options = {"edition": game.options["edition"]}
    return fourcures.load({"game": "classic", "seed": rng.randrange(2**53), "options": options, "position": hidden})


def moments(seeds, share):
    """Games in all sorts of trouble, as random play leaves them."""
    for seed in seeds:
        rng = random.Random(seed)
        edition = ("2008", "2013", "2018")[seed % 3]
        game = fourcures.new("classic", seed, players=2 + seed // 3 % 3, epidemics=rng.choice((4, 6)), edition=edition)
        yield from (game.copy() for _ in playthrough(game, seed) if rng.random() < share)


def test_the_face_down_order_changes_nothing():
    rng = random.Random(1)
    for game in moments(range(9), 0.1):
        twin = reshuffled(game, rng)
        assert twin.view("team") == game.view("team")
        assert fourcures.advise(twin, seed=5).data() == fourcures.advise(game, seed=5).data()


def conceal_all(states):
    for number in range(len(states)):
        conceal(states[number])


def test_in_compiled_games_the_bot_gets_exactly_what_a_view_holds():
    games = list(moments(range(18), 0.3))
    assert any(game.view()["forecast"] for game in games)
    true = pool(*(game.situation.state for game in games))
    from_views = pool(*(state_behind(game.view("team"), game.options) for game in games))
    assert not np.array_equal(true, from_views)
    for states in (true, from_views):
        compiled(conceal_all)(states)
    assert np.array_equal(true, from_views)


def test_every_plan_is_legal_reveals_only_at_its_end_and_has_words_in_every_language():
    for game in moments(range(20, 38), 0.15):
        advice = fourcures.advise(game)
        assert advice.move in game.legal_moves()
        assert 0 <= advice.win_chance <= 1
        assert all(
            line.text(language).endswith(".") for line in (advice.intent, advice.reason) for language in LANGUAGES
        )
        for move in advice.plan[:-1]:
            game.play(move)
            assert game.can_undo
        game.play(advice.plan[-1])


ALL_CITIES = list(CITY_IDS)
CROWDED = {city: {"blue": 1, "yellow": 1, "black": 1, "red": 1} for city in ALL_CITIES[::2]}
ODD_POSITIONS = {
    "no station": {"stations": []},
    "no cards": {"player_deck": []},
    "no infection cards": {"infection_deck": [], "player_deck": [["epidemic", "epidemic", "..."]]},
    "only epidemics": {"player_deck": [["epidemic"] * 3, ["epidemic"], ["epidemic", "..."]]},
    "a card a pile": {"player_deck": [["?"]] * 20, "infection_deck": [["?"]] * 48},
    "every cube out": {"cubes": CROWDED, "stations": ALL_CITIES[:6]},
    "huge hands": {"players": [{"role": "researcher", "hand": ALL_CITIES[::2]}, {"role": "medic", "hand": ALL_CITIES[1::2] + EVENTS}]},
    "every event": {"players": [{"role": "contingency-planner", "hand": EVENTS[1:], "stored": "airlift"}, {"role": "dispatcher"}]},
    "no infections left": {"step": "infect", "infections_left": 0},
    "between epidemics": {"step": "epidemic", "epidemics_pending": 1, "infection_discard": ["lima"]},
    "a short forecast": {"forecasting": "p2", "infection_deck": [["lima", "cairo"]]},
    "a medic on cured cubes": {"players": [{"role": "medic"}, {"role": "scientist"}], "cured": ["blue"], "cubes": {"atlanta": {"blue": 3}}},
}  # fmt: skip


@pytest.mark.parametrize("name", ODD_POSITIONS)
def test_it_plays_any_legal_position_to_the_end(name):
    record = position()
    game = fourcures.load(record | {"position": record["position"] | ODD_POSITIONS[name]})
    while plan := fourcures.advise(game).plan:
        for move in plan:
            game.play(move)
    assert game.result


def test_it_finds_a_win_that_takes_the_whole_turn_and_an_event():
    game = prepared(
        {"role": "medic", "city": "lima", "hand": BLUE[1:]},
        {"role": "scientist", "city": "essen", "hand": ["essen", "airlift"]},
        cured=["yellow", "black", "red"],
        stations=["paris"],
        actions_left=3,
    )
    advice = fourcures.advise(game)
    assert advice.plan == ["p2 airlift essen p1", "p1 take essen p2", "p1 drive paris", f"p1 cure {' '.join(BLUE)}"]
    assert advice.win_chance == 1
    assert (
        advice.reason.text()
        == "Go to Essen to take the Essen card from p2. Then on to Paris to discover the blue cure."
    )

    expert, view = registry.find("classic", "expert"), game.view("team")
    alone = expert.advise(Question(view, game.options, seats=frozenset({"p1"})))
    assert not any(move.startswith("p2") for move in alone.plan)
    refused = expert.advise(Question(view, game.options, unwilling=frozenset({"p2"})))
    assert not any(move.startswith("p1 take") for move in refused.plan)


def test_it_saves_the_game_with_an_event_out_of_turn():
    doomed = {"cubes": {"lima": {"yellow": 3}}, "outbreaks": 7, "step": "infect", "infection_deck": [["lima"], ["..."]]}
    assert fourcures.advise(prepared("medic", {"role": "scientist", "hand": ["one-quiet-night"]}, **doomed)).plan == [
        "p2 one-quiet-night"
    ]
    game = prepared("medic", {"role": "scientist", "hand": ["forecast"]}, **doomed)
    assert fourcures.advise(game).plan == ["p2 forecast"]
    game.play("p2 forecast")
    assert "lima" not in fourcures.advise(game).move.split()[2:4]


def test_a_finished_game_has_no_move():
    advice = fourcures.advise(prepared(outbreaks=8))
    assert (advice.move, advice.plan, advice.win_chance, advice.odds["epidemic"]) == (None, [], 0, 0)


@pytest.mark.parametrize("seed", [-1, 2**63])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(ValueError, match="seed"):
        fourcures.advise(prepared(), seed=seed)


@pytest.mark.parametrize("edition", ["2008", "2013", "2018"])
def test_its_compiled_games_are_legal_and_the_same_however_they_are_split(tmp_path, edition):
    alike = "classic", {"players": 3, "epidemics": 5, "edition": edition}, "expert,candidates=3", 4
    report = simulate(Run(*alike, tmp_path), 2).data()
    games = [fourcures.load(path) for path in sorted(tmp_path.iterdir())]
    assert report["moves"] == sum(len(game.moves) for game in games)
    assert report["wins"] == sum(game.result == "won" for game in games) > 0
    alone = Run(*alike).play(range(1, 2))
    assert alone.tally.moves == len(games[1].moves)


def test_looking_ahead_finds_a_win_that_the_network_misses_and_counts_a_later_one_less(tmp_path):
    np.save(tmp_path / "ignorant.npy", by_name(np.zeros(WEIGHTS, np.float32)))
    expert = registry.find("classic", "expert", tmp_path / "ignorant.npy")

    def chance(seat_with_the_cure):
        roles = ["medic", "contingency-planner", "operations-expert", "quarantine-specialist"]
        game = prepared(
            *({"role": role, "hand": BLUE if seat == seat_with_the_cure else []} for seat, role in enumerate(roles)),
            cured=["yellow", "black", "red"],
            player_deck=[["?"] * 20],
        )
        return expert.appraise(question_about(game), ["p1 continue"])

    assert chance(1) > chance(2) > chance(3) > chance(None)


def test_a_review_blames_the_turn_that_threw_the_win_away_and_adds_up():
    record = position(
        {"role": "medic", "hand": BLUE},
        cured=["yellow", "black", "red"],
        player_deck=[["lima", "cairo", "osaka"]],
        moves=["p1 drive chicago", "p1 continue", "p1 continue", "p1 continue", "p2 continue"],
    )
    found = review(registry.find("classic", "expert"), fourcures.load(record).record())
    first, second = found["turns"]
    assert (found["costliest"], found["end"]) == ([0], 0)
    assert first["chance"] == 1 and first["decisions"] < -0.8
    assert first["better"]["played"] == ["p1 drive chicago", "p1 continue"]
    assert first["better"]["plan"] == [f"p1 cure {' '.join(BLUE)}"]
    assert first["chance"] + first["decisions"] + first["luck"] == pytest.approx(second["chance"])
    assert (second["seat"], second["start"], second["better"]) == ("p2", 4, None)


def test_a_turns_cost_is_the_sum_of_the_decisions_shown_beginning_with_its_actions():
    game = fourcures.new("classic", 464, epidemics=6)
    while len(game.moves) < 10:
        game.play(next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard")))
    turn = review(registry.find("classic", "expert"), game.record())["turns"][2]
    faults = [each for each in turn["stretches"] if each["better"]]
    assert [each["better"]["played"][0].split()[1] for each in faults] == ["continue", "discard"]
    assert turn["better"] == faults[0]["better"] and turn["chance"] == faults[0]["chance"]
    assert all(each["better"]["chances"] == {"played": each["played"], "plan": each["chance"]} for each in faults)
    assert turn["decisions"] == pytest.approx(sum(each["played"] - each["chance"] for each in faults))


def test_a_review_finds_no_fault_with_the_bots_own_play_and_some_with_random_play():
    expert, rng = registry.find("classic", "expert"), random.Random(2)
    own, careless = fourcures.new("classic", 8, epidemics=6), fourcures.new("classic", 8, epidemics=6)
    while plan := expert.advise(question_about(own)).plan:
        list(own.replay(plan))
    while not careless.result:
        careless.play(any_move(careless, rng))
    assert review(expert, own.record())["costliest"] == []
    assert len(review(expert, careless.record())["costliest"]) == 3


def test_the_command_prints_what_the_function_returns(tmp_path):
    game = fourcures.new("classic", 3, players=3)
    (tmp_path / "game.json").write_text(json.dumps(game.record()))

    def advise(*flags):
        command = [sys.executable, "-m", "fourcures", "advise", tmp_path / "game.json", *flags]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"LANGUAGE": "en"})

    assert json.loads(advise("--json", "--seed", "2").stdout) == fourcures.advise(game, seed=2).data()
    assert json.loads(advise("--json", "--bot", "random").stdout)["move"] in game.legal_moves()
    assert "Chance to win: " in advise().stdout
    refused = advise("--bot", "genius")
    assert refused.returncode == 1 and "genius" in refused.stderr and "Traceback" not in refused.stderr
