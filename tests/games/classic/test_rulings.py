"""Corners of the rules that the cases leave out, and the rulings of `docs/rules.md`."""

import pytest

from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.menu import Menu, list_moves, nth_move
from tests.support import prepared, refusal

SIX = ["atlanta", "lima", "paris", "cairo", "tokyo", "delhi"]
SEVEN = ["essen", "london", "madrid", "lagos", "miami", "cairo", "tokyo"]


def holding(*cards, role="scientist", **more):
    return {"role": role, "hand": list(cards), **more}


def test_a_quiet_night_played_after_the_first_card_waits_a_turn():
    game = prepared(
        holding("one-quiet-night"), step="infect", moves=["p1 continue", "p1 one-quiet-night", "p1 continue"]
    )
    assert len(game.position()["infection_discard"]) == 2
    game.play("p2 continue")
    assert [effect["type"] for effect in game.play("p2 continue")] == ["quiet-night-passed", "turn-began"]


def test_quiet_nights_do_not_stack():
    game = prepared(holding("one-quiet-night"), quiet_night=True)
    assert refusal(game, "p1 one-quiet-night") == "a quiet night is already on its way"


def test_a_grant_moves_a_station_only_when_all_six_stand():
    game = prepared(holding("government-grant"), stations=SIX)
    assert "name the one to move" in refusal(game, "p1 government-grant lagos")
    game.play("p1 government-grant lagos lima")
    assert game.position()["stations"] == ["atlanta", "cairo", "delhi", "lagos", "paris", "tokyo"]
    assert "only once all six" in refusal(prepared(holding("government-grant")), "p1 government-grant lagos atlanta")


def test_a_stored_event_cannot_be_swapped_and_is_outside_the_limit():
    game = prepared(holding(*SEVEN, role="contingency-planner", stored="airlift"), player_discard=["forecast"])
    assert "already stores" in refusal(game, "p1 store forecast")
    assert "p1 drive miami" in game.legal_moves()


def test_an_event_drawn_with_an_epidemic_can_be_played_before_its_shuffle():
    game = prepared(player_deck=[["epidemic", "resilient-population", "..."]], infection_deck=[["...", "lima"]])
    game.play("p1 continue")
    assert game.legal_moves() == ["p1 continue", "p1 resilient-population lima"]


def test_an_event_can_be_played_instead_of_discarding():
    game = prepared(holding(*SEVEN[:6]), player_deck=[["one-quiet-night", "lima", "..."]], moves=["p1 continue"])
    assert "p1 continue" not in game.legal_moves()
    game.play("p1 one-quiet-night")
    assert game.legal_moves() == ["p1 continue"]


@pytest.mark.parametrize("move", ["p1 airlift paris p2", "p1 direct paris p2", "p1 join paris p2"])
def test_the_medic_clears_however_he_arrives(move):
    dispatcher = holding("airlift", "paris", role="dispatcher", city="paris")
    game = prepared(dispatcher, "medic", cured=["blue"], cubes={"paris": {"blue": 3, "black": 1}})
    assert "disease-eradicated" in [effect["type"] for effect in game.play(move)]
    assert game.position()["cubes"] == {"paris": {"black": 1}}


def test_the_quarantine_specialist_stops_an_epidemic_next_door():
    game = prepared("quarantine-specialist", player_deck=[["epidemic", "..."]], infection_deck=[["...", "miami"]])
    assert game.play("p1 continue")[-1]["shield"] == "quarantine"
    assert (game.position()["cubes"], game.position()["rate_step"]) == ({}, 1)


def test_a_cube_that_is_blocked_needs_no_supply():
    full = {
        city: {"yellow": 3}
        for city in ("lagos", "lima", "bogota", "santiago", "kinshasa", "khartoum", "cairo", "delhi")
    }
    game = prepared("quarantine-specialist", step="infect", cubes=full, infection_deck=[["miami", "..."]])
    game.play("p1 continue")
    assert game.result is None


def test_forecast_orders_what_is_left_and_makes_layers():
    game = prepared(holding("forecast"), infection_deck=[["lima"], ["paris", "cairo"]], moves=["p1 forecast"])
    assert len(game.legal_moves()) == 6
    assert "exactly these cards: Paris, Lima, Cairo" in refusal(game, "p1 order lima paris")
    game.play("p1 order cairo lima paris")
    assert game.position()["infection_deck"] == game.view()["infection_layers"] == [["cairo"], ["lima"], ["paris"]]


def test_an_empty_infection_deck_turns_nothing():
    game = prepared(holding("forecast"), infection_deck=[], player_deck=[["epidemic", "..."]])
    assert "nothing to forecast" in refusal(game, "p1 forecast")
    game.play("p1 continue")
    assert (game.position()["cubes"], game.position()["rate_step"]) == ({}, 1)
    game = prepared(step="infect", infection_deck=[], moves=["p1 continue", "p1 continue"])
    assert (game.position()["cubes"], game.position()["turn"]) == ({}, "p2")


def test_the_operations_expert_flies_again_next_turn():
    game = prepared(holding("lima", role="operations-expert"), deployed=True)
    for move in ["p1 continue"] * 3 + ["p2 continue"] * 3:
        game.play(move)
    assert "p1 deploy tokyo lima" in game.legal_moves()


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("p1 direct lima", "p1 does not hold Lima"),
        ("p1 drive tokyo", "Atlanta is not linked to Tokyo"),
        ("p2 drive miami", "it is p1’s turn, not p2’s"),
        ("p1 drive miami p2", "only the Dispatcher can move a pawn that way"),
        ("p1 drive miami p1", "name a seat only to move another player’s pawn"),
        ("p3 drive miami", "there is no seat p3 in a 2-player game"),
        ("p1 drive", "the move is incomplete; write it as “p1 drive CITY [SEAT]”"),
        ("p1 continue now", "“now” does not belong in this move; write it as “p1 continue”"),
        ("p1 drive chicgo", "unknown city “chicgo”; the nearest is “chicago”"),
        ("p1 drive new yrok", "unknown city “new yrok”; the nearest is “new-york”"),
        ("p1 driev miami", "unknown move “driev”; the nearest is “drive”"),
        ("p1 cure lima lima", "Lima is named twice"),
        ("p1 drive miami @ 20", "this game has no clock, so a move cannot have “@”"),
        ("", "a move needs a seat and a verb, such as “p1 continue”"),
        (None, "a move must be text, such as “p1 continue”"),
        ("p1 " * 1000, "a move can have at most 2,000 characters"),
    ],
)
def test_a_refusal_says_why(move, said):
    assert refusal(prepared(), move) == said


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("São-Paulo", "sao-paulo"),
        ("Nowy Jork", "new-york"),
        ("pariz", "paris"),
        ("STAMBUŁ", "istanbul"),
        ("stambul", "istanbul"),
        ("St. Petersburg", "st-petersburg"),
        ("Ho Chi Minh", "ho-chi-minh-city"),
        ("Ho Či Minovo město", "ho-chi-minh-city"),
        ("Tchaj-pej", "taipei"),
    ],
)
def test_a_city_is_read_in_any_language(typed, city):
    game = prepared(holding("atlanta", role="dispatcher"), moves=[f" P1  Charter {typed} p2 "])
    assert game.record()["moves"] == [f"p1 charter {city} p2"]


def test_move_counts_from_fixed_positions():
    """Counted on paper: a change to the listing shows here first."""
    assert len(prepared().legal_moves()) == 3 + 1
    assert len(prepared(holding("atlanta", "lima")).legal_moves()) == 3 + 1 + 47 + 1 + 1  # the last two: give, continue
    assert len(prepared(holding("airlift", "government-grant"), stations=SIX).legal_moves()) == 3 + 5 + 94 + 42 * 6 + 1
    assert len(prepared(holding("forecast"), moves=["p1 forecast"]).legal_moves()) == 720


def test_the_compiled_bots_orders_are_the_listed_ones():
    game = prepared(holding("forecast"), moves=["p1 forecast"])
    s, menu = game.situation.state, Menu()
    list_moves(s, menu)
    assert sorted(spell(s, nth_move(menu, n)) for n in range(menu.moves)) == sorted(game.legal_moves())


def test_consent_and_key_moments():
    game = prepared(holding("atlanta", "airlift"), player_deck=[["epidemic", "..."]], infection_discard=["lima"])
    asks = game.situation.consent
    assert (asks("p1 give atlanta p2"), asks("p1 airlift lima p2"), asks("p1 airlift lima p1")) == (
        ("p2",),
        ("p2",),
        (),
    )
    moments = []
    for _ in range(3):
        game.play("p1 continue")
        moments.append((game.situation.moment().key, "p1" in game.situation.moment().holders))
    assert moments == [(True, False), (True, True), (False, True)]
