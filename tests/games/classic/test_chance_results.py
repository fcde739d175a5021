"""Shuffles and draws that a move names."""

import random

import pytest

import fourcures
from tests.support import any_move, prepared, refusal


def test_a_record_holds_shuffles_always_and_draws_only_where_given():
    game = prepared(player_deck=[["epidemic", "..."]], infection_discard=["paris"])
    game.play("p1 continue = Epidemic, Nowy Jork, Lima")
    game.play("p1 continue")
    game.play("p1 continue")
    draw, shuffle, infection = game.record()["moves"]
    assert draw == "p1 continue = epidemic new-york lima"
    assert shuffle in ("p1 continue = lima paris", "p1 continue = paris lima")
    assert infection == "p1 continue"


@pytest.mark.parametrize("seed", range(15))
def test_a_cardboard_game_can_be_followed_from_any_deal(seed):
    """Names every card that one game reveals to a twin whose face-down cards lie otherwise."""
    cardboard = fourcures.new("classic", seed, players=3, epidemics=6)
    start = cardboard.position()
    start["player_deck"] = [["?"] * (len(pile) - 1) + ["epidemic"] for pile in start["player_deck"]]
    start["infection_deck"] = [["..."]]
    twin = fourcures.load({"game": "classic", "seed": seed + 100, "position": start})
    rng = random.Random(seed)
    while cardboard.result is None:
        move = any_move(cardboard, rng)
        named = []
        for effect in cardboard.play(move):
            match effect["type"]:
                case "card-drawn" | "epidemic-drawn":
                    named.append(effect.get("card", "epidemic"))
                case "epidemic-struck" | "infection-turned":
                    named.append(effect["city"])
                case "forecast-shown":
                    named += effect["cards"]
        twin.play(f"{move} = {' '.join(named)}" if named else move)
        assert twin.view("team") == cardboard.view("team")
    assert fourcures.load({**twin.record(), "seed": 0}).position() == twin.position()


@pytest.mark.parametrize(
    ("fields", "named", "said"),
    [
        ({"player_discard": ["lima"]}, "lima paris", "Lima is not in the player deck"),
        ({}, "lima lima", "Lima is named twice"),
        (
            {"player_deck": [["?", "?"], ["epidemic", "..."]]},
            "lima epidemic osaka",
            "does not hold that many epidemics",
        ),
        ({"player_deck": [["?", "epidemic"], ["..."]]}, "lima paris", "must be an epidemic"),
        ({}, "lima", "reveals 2 cards, not 1"),
        ({}, "lima paris osaka", "reveals 2 cards, not 3"),
        ({}, "", "nothing follows"),
        ({"step": "infect", "infection_deck": [["lima"], ["..."]]}, "paris", "must include: Lima"),
        (
            {"step": "infect", "infection_deck": [["lima", "osaka"], ["..."]]},
            "paris",
            "Paris cannot be that near the top",
        ),
        ({"step": "infect", "infection_discard": ["lima"]}, "lima", "Lima is not in the infection deck"),
        ({"step": "infect"}, "airlift", "Airlift is not in the infection deck"),
        ({"step": "infect", "quiet_night": True}, "paris", "reveals nothing"),
        ({"step": "epidemic", "epidemics_pending": 1, "infection_deck": [["lima"], ["..."]]}, "lima", "at the bottom"),
        (
            {"step": "intensify", "infection_discard": ["lima", "paris"]},
            "lima lima",
            "exactly these cards: Lima, Paris",
        ),
        ({"step": "intensify", "infection_discard": ["lima"]}, "lima lima", "exactly these cards: Lima"),
    ],
)
def test_an_impossible_result_is_refused(fields, named, said):
    game = prepared(**fields)
    before = game.position()
    assert said in refusal(game, f"p1 continue = {named}")
    assert game.position() == before


def test_a_given_shuffle_still_counts():
    def second_shuffle(first):
        game = prepared(step="intensify", infection_discard=["lima"], player_deck=[["epidemic", "..."]], moves=[first])
        for move in ["p1 continue"] * 2 + ["p2 continue"] * 2:
            game.play(move)
        return game.situation.shuffles, game.record()["moves"][-1]

    assert second_shuffle("p1 continue = lima") == second_shuffle("p1 continue")
    assert second_shuffle("p1 continue")[0] == 2
