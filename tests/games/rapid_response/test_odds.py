"""The chance that rerolls fill a group."""

import pytest

from tests.games.rapid_response.support import acting, prepared


def groups(game, room):
    """By the number of spaces up to each group's end."""
    sizes = game.view()["rooms"][room]["groups"]
    chances = game.kind.odds(game.view(), game.options)["groups"][room]
    return {sum(sizes[: n + 1]): chance for n, chance in enumerate(chances)}


@pytest.mark.parametrize(("role", "faces"), [("director", 1), ("engineer", 2)])
def test_each_die_that_does_not_fit_has_every_reroll(role, faces):
    found = groups(prepared(acting(role, "water", "water water food food"), rerolls_left=2), "water")
    hit = 1 - (1 - faces / 6) ** 2
    expected = {1: 1, 2: 1, 3: 1 - (1 - hit) ** 2, 4: hit**2}
    assert found == pytest.approx({spaces: expected.get(spaces, 0) for spaces in found})


def test_the_walk_takes_dice_too():
    first = min(groups(prepared("director"), "water"))
    dice = " ".join(["water"] * first)
    assert groups(prepared(acting("director", "water", dice)), "water")[first] == 1
    assert groups(prepared(acting("director", "vaccine", dice)), "water")[first] == 0


def test_recycling_wants_faces_that_differ():
    found = groups(prepared(acting("director", "recycling", "water water water"), rerolls_left=1), "recycling")
    expected = {1: 1, 2: 1 - 1 / 36, 3: 5 / 6 * 4 / 6}
    assert found == pytest.approx({spaces: expected.get(spaces, 0) for spaces in found})
