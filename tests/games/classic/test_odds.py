"""The exact odds, beside figures worked by hand and beside playing every possible order of cards."""

from collections import Counter
from itertools import permutations
from math import sqrt

import pytest

import fourcures
from tests.support import position, prepared


def odds(game):
    found = game.kind.odds(game.view("team"), game.options)
    return found | {
        key: {city: chance for city, chance in found[key].items() if chance}
        for key in ("infection", "drawn", "outbreak")
    }


@pytest.mark.parametrize(
    ("deck", "chance"),
    [
        ([["?"] * 9 + ["epidemic"], ["..."]], 2 / 10),
        ([["?", "?"], ["epidemic", "..."]], 0),
        ([["?"], ["epidemic", "?", "?", "?"]], 1 / 4),
        ([["epidemic"], ["..."]], 1),
        ([["epidemic", "epidemic", "?", "?"]], 1 - 2 / 4 * 1 / 3),
        ([["epidemic"]], 0),
    ],
)
def test_the_chance_of_an_epidemic(deck, chance):
    assert odds(prepared(player_deck=deck))["epidemic"] == pytest.approx(chance)


DECK = [["lima"], ["cairo", "osaka", "paris"], ["tokyo", "essen"]]
THIRDS = dict.fromkeys(DECK[1], 1 / 3)


@pytest.mark.parametrize(
    ("fields", "chances"),
    [
        ({}, {"lima": 1, **THIRDS}),
        ({"quiet_night": True}, {}),
        ({"player_deck": [["?"]]}, {}),
        ({"step": "infect", "infections_left": 1}, {"lima": 1}),
        ({"step": "infect", "infections_left": 1, "quiet_night": True}, {"lima": 1}),
        ({"step": "infect", "quiet_night": True}, {}),
        ({"step": "intensify", "rate_step": 3}, {"miami": 1, "milan": 1, "lima": 1}),
        (
            {"step": "intensify", "rate_step": 1, "epidemics_pending": 1},
            dict.fromkeys(["tokyo", "essen", "miami", "milan"], 1 / 2),
        ),
        (
            {"step": "epidemic", "rate_step": 1, "epidemics_pending": 1},
            {"tokyo": 1 / 3, "essen": 1 / 3, "miami": 2 / 3, "milan": 2 / 3},
        ),
    ],
)
def test_the_chance_that_each_card_is_turned(fields, chances):
    removed = sorted(set(fourcures.advise(prepared(), "random").odds["infection"]) - {*sum(DECK, []), "miami", "milan"})  # noqa: RUF017
    game = prepared(infection_deck=DECK, infection_discard=["miami", "milan"], infection_removed=removed, **fields)
    assert odds(game)["infection"] == pytest.approx(chances)
    assert odds(game)["epidemic"] == 0


def test_the_chance_of_breaking_out_is_that_of_playing_every_order():
    """Algiers can break out in blue and in black, Madrid only after a chain, and Tehran is guarded."""
    layer = ["madrid", "algiers", "paris", "osaka", "tehran", "cairo"]
    cubes = {"madrid": {"blue": 1}, "algiers": {"black": 2, "blue": 3}, "cairo": {"black": 3}, "tehran": {"black": 3}}
    cubes["paris"] = {"blue": 3}

    def game_with(order):
        guard = {"role": "quarantine-specialist", "city": "delhi"}
        return fourcures.load(position(guard, step="infect", cubes=cubes, infection_deck=[order, ["..."]]))

    broken, orders = Counter(), list(permutations(layer, 2))
    for top in orders:
        game = game_with([*top, *(city for city in layer if city not in top)])
        effects = []
        while not game.result and game.view()["step"] == "infect":
            effects += game.play("p1 continue")
        assert not game.result
        broken.update({effect["city"] for effect in effects if effect["type"] == "outbreak"})
    assert "madrid" in broken and "tehran" not in broken
    assert odds(game_with(layer))["outbreak"] == pytest.approx({city: n / len(orders) for city, n in broken.items()})


def test_a_second_epidemic_can_itself_cause_an_outbreak():
    game = prepared(
        step="epidemic", epidemics_pending=1, quiet_night=True, cubes={"tokyo": {"red": 1}}, infection_deck=DECK
    )
    assert odds(game)["outbreak"] == {"tokyo": 1 / 2}


def test_a_certain_epidemic_puts_the_discards_in_reach():
    game = prepared(
        player_deck=[["epidemic"], ["..."]],
        infection_deck=[["..."], ["tokyo", "essen"]],
        infection_discard=["miami", "milan"],
        cubes={"miami": {"yellow": 3}, "tokyo": {"red": 1}},
    )
    found = odds(game)
    assert found["drawn"] == pytest.approx({"miami": 2 / 3, "milan": 2 / 3, "tokyo": 1 / 3, "essen": 1 / 3})
    assert found["outbreak"] == pytest.approx({"miami": 2 / 3, "tokyo": 1 / 2, "essen": 1 / 3})
    assert "miami" not in found["infection"]


def rest_of_the_turn(game):
    """The cities that are turned and that break out, and whether an epidemic is drawn, if everyone only goes on."""
    turn, effects = game.view()["turn"], []
    while game.view()["turn"] == turn:
        assert not game.result
        effects += game.play(next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard")))
    kinds = {"infection-turned": "drawn", "outbreak": "outbreak", "epidemic-drawn": "epidemic"}
    return {(kinds[each["type"]], each.get("city")) for each in effects if each["type"] in kinds}


def test_the_odds_agree_with_simulation_at_every_step_of_a_turn():
    """The draw can hold one epidemic or two, and this deal has two. Madrid and Algiers can break out in two colours."""
    cubes = {"madrid": {"blue": 3, "black": 3}, "algiers": {"black": 3}, "lima": {"yellow": 1}, "osaka": {"red": 2}}
    game = prepared(
        player_deck=[["epidemic"], ["epidemic", "?", "?"], ["..."]],
        infection_deck=[["seoul", "cairo"], ["..."], ["lima", "osaka", "essen", "delhi", "miami"]],
        infection_discard=["madrid", "algiers", "sydney", "chicago"],
        cubes=cubes,
    )
    games, steps = 300, []
    while game.view()["turn"] == "p1":
        found, seen = odds(game), Counter()
        for seed in range(games):
            seen.update(rest_of_the_turn(game.sample(seed)))
        said = {(key, city): chance for key in ("drawn", "outbreak") for city, chance in found[key].items()}
        said["epidemic", None] = found["epidemic"]
        for event in {*said, *seen}:
            chance = said.get(event, 0)
            assert abs(seen[event] / games - chance) <= 4 * sqrt(chance * (1 - chance) / games), (steps, event)
        steps.append(game.view()["step"])
        game.play("p1 continue")
    assert steps == ["actions", "intensify", "epidemic", "intensify", "infect", "infect"]


def test_each_future_of_a_second_epidemic_starts_from_the_real_board():
    game = fourcures.new("classic", 464, epidemics=6)
    while not game.view()["epidemics_pending"]:
        game.play(next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard")))
    assert 0.02 < odds(game)["outbreak"]["sydney"] < 0.04
