"""What a game really sends has the types that it declares, and from which the page's are generated."""

import random
from functools import cache

import pytest
from pydantic import TypeAdapter

import fourcures
from fourcures.core.campaigns import CAMPAIGNS
from fourcures.core.effects import data_type, type_of
from fourcures.core.registry import GAMES
from tests.games.season0.campaigning import advance, finish
from tests.support import playthrough, random_options

adapter = cache(TypeAdapter)


def check(declared, data):
    assert adapter(declared).validate_python(data, strict=True, extra="forbid") == data


@pytest.mark.parametrize("name", GAMES)
def test_a_games_data_has_its_declared_types(name):
    kind = GAMES[name]
    effects = {type_of(each): data_type(each) for each in kind.wire.effects}
    for seed in range(16):
        game = fourcures.new(name, seed, **random_options(kind, random.Random(seed)))
        for move in playthrough(game, seed):
            check(kind.wire.view, game.view("p1"))
            check(kind.wire.guide, game.situation.guide(frozenset(game.seats)))
            check(kind.wire.summary, game.situation.summary())
            for effect in game.preview(move).effects:
                check(effects[effect["type"]], effect)
        if kind.odds:
            check(kind.wire.odds, kind.odds(game.view("team"), game.options))


def test_a_campaigns_data_has_its_declared_types():
    kind, steps = CAMPAIGNS["season0"], set()

    def look(view):
        check(kind.view_type, view)
        steps.add(view["step"])

    campaign = advance(fourcures.new_campaign("season0", 7), look)
    while campaign.evening():
        campaign = advance(finish(campaign), look)
        check(kind.summary_type, campaign.summary())
    assert {"plan", "budget", "ended"} <= steps
