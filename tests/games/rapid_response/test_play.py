"""What holds in every game, and the bots."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fourcures
from fourcures.bots.advising import question_about
from fourcures.bots.rapid_response.bots import Expert
from fourcures.core.messages import LANGUAGES
from fourcures.sim.simulation import Run, simulate
from tests.games.rapid_response.support import acting, dice, prepared
from tests.support import any_move


def lively(seed, players):
    """The expert's moves keep a game going and the hold full; random ones take it everywhere else."""
    rng, game = (
        random.Random(seed),
        fourcures.new("rapid-response", seed, players=players, difficulty="hard", crises=True, timer="long"),
    )
    while not game.result and len(game.moves) < 250:
        yield game
        move = Expert().advise(question_about(game)).move if rng.random() < 0.7 else any_move(game, rng)
        if move != "clock runs-out" or rng.random() < 0.4:
            game.play(move)
    yield game


@settings(max_examples=20, deadline=None)
@given(st.integers(0, 2**32), st.integers(2, 4))
def test_dice_crates_tokens_and_cards_are_conserved(seed, players):
    for game in lively(seed, players):
        view = game.view()
        locked = Counter(die["seat"] for room in view["locked"].values() for die in room)
        for player in view["players"]:
            in_hq = player["role"] == "director" and view["hq"] is not None
            assert player["spent"] >= 0
            assert len(player["dice"]) + player["spent"] + player["distracted"] + locked[player["seat"]] + in_hq == 6
        assert all(left >= 0 and left + view["cargo"].get(crate, 0) == 4 for crate, left in view["stock"].items())
        assert min(view["cargo"].values(), default=0) >= 0 and sum(view["cargo"].values()) <= 9
        boxed = sum(move.startswith("clock") for move in game.moves) - (game.result == "lost-time")
        assert view["tokens"] + view["reserve"] + boxed == 9
        assert len({*view["cities"], *view["delivered"]}) + view["city_cards"] == 10


@pytest.mark.parametrize("seed", range(6))
def test_every_tap_and_plan_is_legal_and_nothing_depends_on_the_decks(seed):
    for number, game in enumerate(lively(seed, 2 + seed % 3)):
        if number % 4 or game.result:
            continue
        guide, advice = game.situation.guide(frozenset(game.seats)), fourcures.advise(game)
        taps = [
            *guide["cities"].values(),
            *(tap for room in guide["rooms"].values() for tap in (room["walk"], *room["groups"])),
        ]
        for moves in (advice.plan, *(tap["moves"] for tap in taps if tap and "moves" in tap)):
            list(game.copy().replay(moves))
        assert all(advice.reason.text(language) for language in LANGUAGES)

        bookmark = game.bookmark()
        decks = {
            "city_deck": ["?"] * game.view()["city_cards"],
            "crisis_deck": bookmark["position"]["crisis_deck"][::-1],
        }
        twin = fourcures.Game.resume(bookmark | {"seed": seed + 1, "position": bookmark["position"] | decks})
        assert (twin.view(), twin.legal_moves()) == (game.view(), game.legal_moves())
        assert (twin.situation.guide(frozenset(game.seats)), fourcures.advise(twin).data()) == (guide, advice.data())


def taps(game):
    return game.situation.guide(frozenset(game.seats))["rooms"]


def test_a_walk_is_paid_with_the_least_useful_dice():
    game = prepared(acting("analyst", "water", "plane power power food vaccine"))
    assert taps(game)["power"]["walk"]["moves"] == ["p1 move vaccine vaccine", "p1 move power food"]
    game = prepared(acting("analyst", "recycling", "food food food water"))
    assert taps(game)["cargo-bay"]["walk"]["moves"] == ["p1 move cargo-bay water"]


def test_a_tap_on_a_group_walks_borrows_turns_and_fills_all_before_it():
    game = prepared(acting("engineer", "food", "plane power food"), "director", hq="power")
    assert taps(game)["power"]["groups"][0]["moves"] == [
        "p1 move power food",
        "p1 turn power",
        "p1 assign power power hq",
    ]
    assert taps(game)["power"]["groups"][1]["why"]["key"] == "rapid-response-why-too-few-faces"


def test_the_supply_specialist_fills_part_of_a_group_with_a_tap():
    game = prepared(acting("supply-specialist", "power", "power power food"))
    assert taps(game)["power"]["groups"][0]["moves"] == ["p1 assign power", "p1 assign power"]
    assert taps(game)["water"]["groups"][0]["why"]["args"]["number"] == 1


@pytest.mark.parametrize(("group", "price"), [(0, 3), (1, 4), (2, 5)])
def test_a_refused_group_names_its_whole_price(group, price):
    game = prepared(acting("analyst", "power", "power " * (price - 1) + "food"))
    assert taps(game)["power"]["groups"][group]["why"]["args"] == {"face": "power", "number": price}


def test_the_expert_delivers_when_it_can_and_does_not_risk_the_game_for_a_crate():
    paris = {"food": 1, "power": 1, "first-aid": 1, "water": 1}
    game = prepared(acting("analyst", "recycling", "plane plane food"), cargo=paris)
    list(game.replay(fourcures.advise(game).plan))
    assert game.result == "won"
    risky = prepared(acting("analyst", "power", "food"), locked={"power": dice("power " * 3)}, waste=10)
    assert "p1 activate" not in fourcures.advise(risky).plan


@pytest.mark.parametrize(("bot", "pace", "moves_a_timer"), [("expert", 2, 60), ("random", 7, 17)])
def test_a_simulation_keeps_virtual_time(tmp_path, bot, pace, moves_a_timer):
    report = simulate(Run("rapid-response", {"players": 3}, bot, 5, tmp_path, pace=pace), 3).data()
    games = [fourcures.load(path) for path in sorted(tmp_path.iterdir())]
    assert report["results"] == Counter(game.result for game in games)
    assert (report["wins"] > 0) == (bot == "expert")
    assert games[0].moves[0].endswith(f"@ {120 - pace}")
    assert games[0].moves.index("clock runs-out @ 0") == moves_a_timer


@pytest.mark.parametrize("pace", [0, -1, float("nan"), 1e9])
def test_a_pace_out_of_range_is_refused(pace):
    with pytest.raises(ValueError, match="--pace"):
        Run("rapid-response", {}, "random", 1, pace=pace)
