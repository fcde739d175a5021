"""What each strength sees, and what it does not."""

import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Question
from tests.games.rapid_response import support as rapid_response
from tests.games.season0 import support as season0
from tests.support import position


@pytest.mark.usefixtures("compiled_expert")
@pytest.mark.parametrize("bot", registry.STRENGTHS)
@pytest.mark.parametrize("name", registry.BOTS)
def test_every_strength_plays_legal_moves_and_the_same_each_time(name, bot):
    game = fourcures.new(name, 3)
    for _ in range(3):
        plan = fourcures.advise(game, bot).plan
        for move in plan:
            game.play(move)
    assert plan and fourcures.advise(game, bot).plan == fourcures.advise(game.copy(), bot).plan


@pytest.mark.parametrize("name", registry.BOTS)
def test_at_a_table_random_plays_only_its_own_seats(name):
    game = fourcures.new(name, 3)
    seat = game.view()["turn"]
    questions = [Question(game.view("team"), game.options, seed, frozenset([seat])) for seed in range(20)]
    assert {registry.find(name, "random").advise(each).move.split()[0] for each in questions} == {seat}


@pytest.mark.usefixtures("compiled_expert")
def test_the_uncompiled_bot_finds_what_the_compiled_search_does():
    game = fourcures.new("classic", 4)
    advice = registry.uncompiled("classic").advise(question_about(game))
    assert advice.plan == fourcures.advise(game, "expert,beam=1,candidates=1").plan and advice.intent


@pytest.mark.usefixtures("compiled_expert")
def test_in_the_classic_game_only_the_expert_counts_the_infection_cards():
    def plans(bot):
        cubes = {"chicago": {"blue": 3}, "miami": {"yellow": 3}}
        records = (
            position({"role": "scientist"}, cubes=cubes, actions_left=2, outbreaks=6, infection_deck=[[city], ["..."]])
            for city in cubes
        )
        return [fourcures.advise(fourcures.load(record), bot).move for record in records]

    assert plans("expert") == ["p1 drive chicago", "p1 drive miami"]
    assert len(set(plans("steady"))) == 1


def test_in_season0_casual_does_not_count_the_threat_cards():
    def moves(bot):
        agents = {"atlanta": 3, "new-york": 3}
        games = (season0.prepared(agents=agents, actions_left=2, threat_deck=[[city], ["..."]]) for city in agents)
        return [fourcures.advise(game, bot).move for game in games]

    assert moves("steady") == ["p1 drive atlanta", "p1 drive new-york"]
    assert len(set(moves("casual"))) == 1


def test_in_rapid_response_casual_sees_no_job_in_another_room():
    hand = rapid_response.acting("analyst", "food", "power power power power power water")
    game = rapid_response.prepared(hand, cities=["delhi"], plane="delhi")
    assert fourcures.advise(game, "steady").plan[-1] == "p1 activate"
    assert fourcures.advise(game, "casual").plan[-1] != "p1 activate"


@pytest.mark.parametrize("bot", ["casual", "steady", "expert"])
@pytest.mark.parametrize(("room", "dice"), [("recycling", "plane water"), ("food", "plane power power")])
def test_in_rapid_response_a_bot_that_walks_to_a_delivery_makes_it(bot, room, dice):
    hand = rapid_response.acting("analyst", room, dice)
    game = rapid_response.prepared(hand, cargo={"food": 1, "power": 3}, cities=["delhi"], plane="delhi", rerolls_left=0)
    list(game.replay(fourcures.advise(game, bot).plan))
    assert game.result == "won"


@pytest.mark.parametrize("bot", ["casual", "steady"])
def test_in_rapid_response_no_turn_ends_while_the_bot_still_sees_something_to_do(bot):
    game, player = fourcures.new("rapid-response", 5), registry.find("rapid-response", bot)
    while len(game.moves) < 150 and not game.result:
        for move in player.advise(question_about(game)).plan:
            if move.endswith("end-turn"):
                assert player.advise(question_about(game)).plan == [move]
            game.play(move)
