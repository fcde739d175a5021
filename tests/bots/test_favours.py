"""A bot does as it is asked."""

import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.bots.favour_search import oblige
from fourcures.bots.favours import Favour, rules_of
from fourcures.bots.protocol import Advice
from tests.games.season0 import support as season0
from tests.support import position

pytestmark = pytest.mark.usefixtures("compiled_expert")
DECK = [["lagos", "osaka", "...", "epidemic"]]


def classic(bot, other=None, **fields):
    return fourcures.load(
        position({"role": "scientist"} | bot, {"role": "medic"} | (other or {}), **{"player_deck": DECK} | fields)
    )


def obliged(game, *favours):
    """Plays the plan, short of going on."""
    name = game.kind.id
    asked = [Favour("p1", kind, about, "p2", *more) for kind, about, *more in favours]
    found = oblige(registry.find(name, "steady"), rules_of(name), question_about(game), asked)
    for move in found.advice.plan:
        if move != "p1 continue":
            game.play(move)
    return found


def own(game):
    return game.view("team")["players"][0]


def test_it_goes_where_it_is_sent_and_says_what_that_costs():
    danger = {"cubes": {"chicago": {"blue": 3}, "montreal": {"blue": 3}}, "outbreaks": 5, "cured": ["red", "black"]}
    game = classic({}, {"city": "sydney"}, infection_deck=[["chicago", "montreal"], ["..."]], **danger)
    found = obliged(game, ("go", "santiago"))
    assert own(game)["city"] == "santiago"
    assert found.price.args["points"] >= 3 and "Santiago" in found.advice.intent.text("en")


def test_a_long_journey_is_begun():
    game = classic({})
    obliged(game, ("go", "kolkata"))
    game.play("p1 continue")
    while game.view()["turn"] != "p1" or game.view()["step"] != "actions":
        game.play(f"{game.view()['turn']} continue")
    obliged(game, ("go", "kolkata"))
    assert own(game)["city"] == "kolkata"


def test_it_treats_and_builds():
    game = classic({}, cubes={"bogota": {"yellow": 2}, "chicago": {"blue": 3}})
    obliged(game, ("treat", "bogota"))
    assert "bogota" not in game.view()["cubes"]
    game = classic({"hand": ["lima"]})
    obliged(game, ("build", "lima"))
    assert "lima" in game.view()["stations"]


@pytest.mark.parametrize(("giver", "receiver"), [(0, 1), (1, 0)])
def test_it_meets_to_pass_a_card_either_way(giver, receiver):
    players = [{}, {"city": "london"}]
    players[giver]["hand"] = ["london"]
    game = classic(*players)
    obliged(game, ("meet", "london", f"p{receiver + 1}"))
    assert game.view()["players"][receiver]["hand"] == ["london"]


def test_it_waits_at_the_meeting_place_with_the_card():
    game = classic({"hand": ["london"]})
    obliged(game, ("meet", "london", "p2"))
    assert (own(game)["city"], own(game)["hand"]) == ("london", ["london"])


def test_it_discards_neither_a_kept_card_nor_one_that_it_collects():
    hand = ["essen", "london", "madrid", "lima", "miami", "cairo", "delhi", "tokyo"]
    game = classic({"hand": hand}, step="infect")
    obliged(game, ("collect", "blue"), *(("keep", card) for card in hand[3:] if card != "miami"))
    assert set(hand) - set(own(game)["hand"]) == {"miami"}


def test_it_fetches_a_card_of_the_colour_that_it_collects():
    game = classic({}, {"city": "bogota", "hand": ["bogota", "lima", "miami"]})
    obliged(game, ("collect", "yellow"))
    assert own(game)["hand"] == ["bogota"]


def test_it_does_not_give_up_a_win():
    game = classic({"hand": ["essen", "london", "madrid", "milan"]}, cured=["yellow", "black", "red"])
    obliged(game, ("go", "lima"))
    assert game.result == "won"


def test_season_0s_bot_clears_a_city_and_opens_a_safehouse():
    game = season0.prepared({}, agents={"havana": 2, "toronto": 3})
    obliged(game, ("treat", "havana"))
    assert "havana" not in game.view()["agents"]
    game = season0.prepared({"hand": ["havana"]})
    obliged(game, ("build", "havana"))
    assert "havana" in game.view()["safehouses"]


def test_a_bot_takes_its_turn_when_another_keeps_the_event_that_it_wanted():
    game = classic({"city": "lima"}, {"hand": ["government-grant"]}, actions_left=1)
    bot = registry.find("classic", "steady")
    bot.advise = lambda _: Advice(["p2 government-grant lima", "p1 drive bogota", "p1 continue"])
    favours = [Favour("p2", "keep", "government-grant", "p3"), Favour("p1", "go", "santiago", "p3")]
    found = oblige(bot, rules_of("classic"), question_about(game), favours)
    assert found.advice.plan == ["p1 drive santiago", "p1 continue"]


def test_the_pilot_declines_to_build():
    game = classic({"role": "pilot", "hand": ["lima"]}, options={"boxes": ["in-the-lab"]})
    obstacle = rules_of("classic").obstacle(question_about(game), Favour("p1", "build", "lima", "p2"))
    assert obstacle.text("en").endswith("my role does not build.")


def test_the_generalists_next_turn_has_five_actions_and_every_power_afresh():
    game = classic(
        {"role": "archivist"}, {"role": "generalist"}, options={"boxes": ["on-the-brink"]}, powers_used=["archivist"]
    )
    view = rules_of("classic").at_next_turn(game.view("team"), "p2")
    assert (view["actions_left"], view["powers_used"]) == (5, [])
