"""The stickers about pursuit, sentence by sentence."""

import pytest

from fourcures.games.season0.rules.board import corrected
from tests.games.season0.support import (
    FAR_OFF,
    dealt,
    played,
    prepared,
    status,
    types,
)
from tests.support import refusal

PURSUIT = {"kind": "pursuit", "city": "london"}


def pursuit(*players, **fields):
    return prepared(*players, parts=["pursuit"], objectives=[PURSUIT, FAR_OFF], **fields)


def spread(**fields):
    return pursuit(step="intensify", moves=["p1 continue"], **fields)


def test_a_pursuit_begins_with_one_token():
    assert dealt(["pursuit"], objectives=[PURSUIT]).view()["pursuit"] == ["london"]


def test_the_trail_spreads_one_link_after_an_escalations_shuffle_and_at_no_other_time():
    game = pursuit(player_deck=[["escalation", "lima"]])
    assert played(game, "continue")["pursuit"] == ["london"]
    assert types(game.play("p1 continue")) == ["intensified", "pursuit-spread"]
    assert played(game, "continue", "continue")["pursuit"] == ["london", "new-york", "paris"]


def test_a_checkpoint_blocks_its_own_road_only():
    closed = [["london", "new-york"], ["london", "paris"]]
    assert spread(checkpoints=closed).view()["pursuit"] == ["london"]
    assert "new-york" in spread(checkpoints=closed, pursuit=["london", "toronto"]).view()["pursuit"]


def test_an_active_team_keeps_the_trail_out_and_an_inactive_one_does_not():
    assert spread(teams={"allied-1": "paris", "soviet-1": "new-york"}).view()["pursuit"] == ["london", "new-york"]


def test_the_pursuit_fails_in_a_soviet_city_and_its_tokens_leave():
    game = spread(pursuit=["paris"])
    assert (status(game), game.view()["pursuit"], game.result) == ("failed", [], None)


@pytest.mark.parametrize(("guards", "outcome"), [({"allied-1": "sydney"}, "open"), ({}, "failed")])
def test_the_pursuit_fails_when_it_needs_a_thirteenth_token(guards, outcome):
    trail = ["london", "santiago", "johannesburg", "jakarta"]
    assert status(spread(pursuit=trail, teams=guards | {"neutral-1": "manila"})) == outcome


@pytest.mark.parametrize(
    "move",
    [
        "drive-team allied-1 london",
        "escort allied-1 london paris",
        "extraction allied-1 london",
        "assemble with atlanta paris rome sydney toronto",
    ],
)
def test_an_active_team_removes_a_token_however_it_enters_and_the_last_completes_the_pursuit(move):
    hand = ["atlanta", "paris", "rome", "sydney", "toronto", "extraction"]
    fields = {"teams": {"allied-1": "new-york"}, "safehouses": ["london"], "moves": [f"p1 {move}"]}
    player = {"alias": "travel-agent", "city": "london", "hand": hand}
    more = pursuit(player, pursuit=["london", "lima"], **fields)
    assert (more.view()["pursuit"], status(more), status(pursuit(player, **fields))) == (["lima"], "open", "completed")


def test_an_inactive_team_removes_no_token():
    assert played(pursuit(teams={"soviet-1": "paris"}), "drive-team soviet-1 london")["pursuit"] == ["london"]


def test_a_recalled_team_removes_a_token_too():
    fields = {"threat_deck": [["rome", "...", "sydney"]], "agents": {"rome": 3}, "teams": {"allied-1": "moscow"}}
    assert status(pursuit(step="threat", pursuit=["washington"], moves=["p1 continue"], **fields)) == "completed"


def test_a_checkpoint_costs_a_card_of_the_citys_side_and_closes_a_road_from_it():
    game = pursuit({"hand": ["rome", "paris", "lima"]})
    assert "Allied" in refusal(game, "p1 checkpoint atlanta with lima")
    assert "not linked" in refusal(game, "p1 checkpoint london with rome")
    view = played(game, "checkpoint atlanta with rome")
    assert (view["checkpoints"], view["player_discard"]) == ([["atlanta", "washington"]], ["rome"])
    assert "already" in refusal(game, "p1 checkpoint atlanta with paris")


def test_a_thirteenth_checkpoint_is_taken_from_the_board():
    twelve = [list(each) for each in sorted(corrected(None).links)[:12]]
    game = pursuit({"hand": ["rome"]}, checkpoints=twelve)
    assert "all 12" in refusal(game, "p1 checkpoint toronto with rome")
    view = played(game, "checkpoint toronto cairo algiers with rome")
    assert view["checkpoints"] == [*twelve[1:], ["toronto", "washington"]]
