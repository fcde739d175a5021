import pytest

import fourcures
from fourcures.games.classic.race import SURVIVAL
from tests.support import playthrough, prepared

LEFT_OUT = ["forecast", "one-quiet-night", "resilient-population"]


@pytest.mark.parametrize(("epidemics", "piles"), [(4, [12, 12, 11, 11]), (6, [8] * 6)])
def test_the_deal_lacks_the_events_that_touch_the_infection_deck(epidemics, piles):
    view = fourcures.load(SURVIVAL.deal({"epidemics": epidemics}, 5)).view()
    assert (view["player_removed"], view["player_discard"]) == (LEFT_OUT, [])
    assert view["player_piles"] == [{"cards": cards, "epidemics": 1} for cards in piles]
    assert [len(player["hand"]) for player in view["players"]] == [4, 4]


def _steps(deal, seed):
    """What each step revealed, and how far the game then was."""
    game, steps = fourcures.load(deal), []
    for move in playthrough(game, seed):
        if move == SURVIVAL.step(game.situation):
            outcome = game.preview(move)
            drawn = ("card-drawn", "epidemic-struck", "infection-turned")
            cards = [effect for effect in outcome.effects if effect["type"] in drawn]
            steps.append((SURVIVAL.standing(game.situation).progress, cards, outcome.chance))
    return steps


@pytest.mark.parametrize("seed", range(6))
def test_however_teams_play_they_get_the_same_cards_at_the_same_steps(seed):
    deal = SURVIVAL.deal({"epidemics": 6}, seed)
    one, other = _steps(deal, 1), _steps(deal, 2)
    shared = min(len(one), len(other))
    assert one[:shared] == other[:shared]
    assert any(shuffle for _, _, shuffle in one[:shared])
    progress = [each for each, _, _ in one]
    assert progress == sorted(set(progress))


def test_a_forced_discard_spares_events_and_the_best_colour():
    hand = ["paris", "essen", "milan", "london", "lima", "lagos", "tokyo", "airlift"]
    assert SURVIVAL.forced(prepared({"role": "medic", "hand": hand}).situation) == "p1 discard tokyo"
    cured = prepared({"role": "medic", "hand": hand}, cured=["yellow"]).situation
    assert SURVIVAL.step(cured) is None
    assert SURVIVAL.forced(cured) in ("p1 discard lima", "p1 discard lagos")


def test_a_full_city_has_three_cubes_of_one_colour():
    cubes = {"paris": {"blue": 3, "black": 3}, "cairo": {"black": 2, "blue": 1}}
    standing = SURVIVAL.standing(prepared(cubes=cubes, cured=["red"], outbreaks=2).situation)
    assert standing.tie_break == (-1, 2, 1, 9)
