"""The odds against a count over every order of a small deck, played by the rules."""

from collections import Counter
from itertools import permutations

import pytest

import fourcures
from fourcures.games.season0.rules.board import CITIES
from tests.games.season0.support import prepared

TOP, BOTTOM, DISCARDS = ["paris"], ["lima", "cairo", "tokyo", "rome"], ["london"]
GONE = sorted(set(CITIES) - {*TOP, *BOTTOM, *DISCARDS})


def game_with(player_deck, bottom=BOTTOM, **fields):
    decks = {"player_deck": player_deck, "threat_deck": [TOP, list(bottom)], "threat_discard": DISCARDS}
    return prepared({}, game_end=GONE, **{"agents": {"london": 3, "lima": 3, "cairo": 1}} | decks | fields)


def odds(game):
    return game.kind.odds(game.view("team"), game.options)


def endings(game, chance):
    """Each way for the turn to end, with its chance and effects."""
    view = game.view()
    if view["turn"] != "p1" or game.result:
        yield chance, []
        return
    moves = [move for move in game.legal_moves() if move.split()[1] in ("continue", "close", "discard")][:1]
    if view["step"] == "intensify" and not view["pending"]:
        moves = [f"p1 continue = {' '.join(order)}" for order in permutations(view["threat_discard"])]
    for move in moves:
        effects = (twin := game.copy()).play(move)
        yield from ((each, effects + later) for each, later in endings(twin, chance / len(moves)))


def test_the_odds_are_the_share_of_all_orders():
    pile, counted = ["escalation", "madrid", "havana"], Counter()
    for last in pile:
        for bottom in permutations(BOTTOM):
            game = game_with([[*(card for card in pile if card != last), last], ["peking", "hanoi"]], bottom)
            for chance, effects in endings(game, 1 / 3 / 24):
                kinds = {effect["type"] for effect in effects}
                counted.update(
                    {"escalation": chance * ("escalation-drawn" in kinds), "incident": chance * ("incident" in kinds)}
                )
                counted.update({effect["city"]: chance for effect in effects if effect["type"] == "threat-turned"})
    found = odds(game)
    assert (found["escalation"], found["incident"]) == pytest.approx((counted["escalation"], counted["incident"]))
    assert found["drawn"] == pytest.approx({city: counted[city] for city in CITIES})
    assert found["threat"] == dict.fromkeys(CITIES, 0) | dict.fromkeys(BOTTOM, 0.25) | {"paris": 1}


def test_a_team_that_will_clear_a_full_city_takes_its_danger_away():
    calm = {"player_deck": [["madrid", "havana"]], "agents": {"paris": 3}}
    assert odds(game_with(**calm))["incident"] == 1
    assert odds(game_with(**calm, teams={"allied-1": "paris"}))["incident"] == 0


def test_radio_silence_turns_no_card():
    found = odds(game_with([["madrid", "havana"]], lasting=["radio-silence"], player_discard=["radio-silence"]))
    assert not any(found["drawn"].values())


def test_advice_has_the_odds_with_those_of_infection_cards():
    game = fourcures.new("season0", seed=3, mission="disease")
    found = fourcures.advise(game, "casual").odds
    assert found == odds(game) and sum(found["threat"].values()) == pytest.approx(2)
    assert found["infection"].keys() == game.view()["exposed"].keys()
