"""Asking a bot at a table."""

import pytest

from tests.server.tables.test_bots import NO_EVENTS, intents, show_everything
from tests.support import position

pytestmark = pytest.mark.usefixtures("compiled_expert")


def beside_a_bot(server, **fields):
    players = {"role": "medic", "hand": ["paris"]}, {"role": "scientist", "hand": ["essen"]}
    return server.table(position(*players, player_deck=NO_EVENTS, **fields), bots="p2")


def test_a_bot_answers_shows_its_next_turn_and_then_does_as_asked(server):
    table = beside_a_bot(server)
    with table.device("p1", paced=True) as device:
        device.send("ask", seat="p2", kind="go", about="Paris")
        device.send("ask", seat="p2", kind="go", about="Lima")
        device.until(lambda _: any("'lima'" in str(line) for line in intents(device)))
        assert [(each["kind"], each["about"]) for each in device.now()["favours"]] == [("go", "lima")]
        plan = table.call("GET", "/next-turn?seat=p2", "p1").json()["plan_data"]
        assert [move for move in plan if move["verb"] == "drive"][-1]["args"] == ["lima"]
        device.play("p1 continue")
        state = show_everything(device, lambda state: not state["favours"])
        assert state["view"]["players"][1]["city"] == "lima"


def test_a_bot_says_why_it_cannot_and_a_favour_can_be_withdrawn(server):
    with beside_a_bot(server).device("p1", paced=True) as device:
        for kind, about in ("go", "atlanta"), ("treat", "lima"), ("build", "lima"), ("meet", "lima"), ("keep", "paris"):
            device.send("ask", seat="p2", kind=kind, about=about)
        assert device.now()["favours"] == []
        assert [line["key"] for line in intents(device)] == ["favour-needless"] * 2 + ["favour-lacks-card"] * 3
        device.send("ask", seat="p2", kind="keep", about="essen")
        assert len(device.now()["favours"]) == 1
        device.send("never-mind", seat="p2", kind="keep", about="essen")
        assert device.now()["favours"] == []
        assert device.send("ask", seat="p1", kind="go", about="lima")["message"]["key"] == "favour-needs-bot"
        assert device.send("ask", seat="p2", kind="go", about="atlantis")["message"]["key"].startswith("unknown-name")


def test_with_hidden_hands_no_answer_rests_on_a_card(server):
    table = beside_a_bot(server, options={"hands": "hidden"})
    with table.device("p1", paced=True) as device:
        for kind in ("build", "meet", "keep"):
            for card in ("essen", "lima"):
                assert (
                    device.send("ask", seat="p2", kind=kind, about=card)["message"]["key"] == "favour-would-show-a-hand"
                )
        assert table.call("GET", "/next-turn?seat=p2", "p1").status_code == 409
