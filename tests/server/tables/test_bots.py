"""Bots at a table, and the coach's routes."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

import fourcures
from fourcures.server.model.line_up import Player
from fourcures.server.model.setup import Seat
from tests.serving import FOURCURES, Server
from tests.support import position

BLUE = ["essen", "london", "madrid", "milan", "paris"]
THREE_CURES = ["yellow", "black", "red"]
NO_EVENTS = [["lagos", "osaka", "lima", "cairo", "..."]]


@pytest.fixture(scope="module", autouse=True)
def _the_server_has_loaded_the_expert(compiled_expert, server):
    table = server.table(position())
    table.call("GET", "/hint", "p1")
    with table.device("p1") as person:
        person.until(lambda state: state["preparing"] is None)


def intents(device):
    return [entry["message"] for entry in device.log if entry["kind"] == "intent"]


def show_everything(device, until):
    """As a page does."""
    while not until(device.now()):
        device.send("seen", log=len(device.log))
        if not until(device.state):
            seen = len(device.log)
            device.until(lambda state, seen=seen: until(state) or len(device.log) > seen)
    return device.state


def test_a_bot_says_what_it_intends_and_moves_only_when_the_page_has_caught_up(server):
    record = position({"role": "medic", "city": "chicago", "hand": BLUE}, cured=THREE_CURES)
    table = server.table(record, bots="p1")
    assert table.tokens.keys() == {"host", "p2"}
    with table.device("p2", paced=True) as person:
        assert person.state["seats"]["p1"] | {"bot": True, "open": False} == person.state["seats"]["p1"]
        person.send("seen", log=len(person.log))
        person.until(lambda _: intents(person))
        assert intents(person)[0]["args"]["goal"] == {"key": "classic-goal-cure", "args": {"colour": "blue"}}
        assert table.call("GET", "/odds", None).json()["version"] == 0 == person.now()["version"]
        assert show_everything(person, lambda state: state["result"])["result"] == "won"
        assert len(intents(person)) == 1


def test_a_bot_waits_while_a_player_reads(server):
    record = position({"role": "medic", "hand": BLUE}, cured=THREE_CURES)
    with server.table(record).device("p2", "host", paced=True) as person:
        person.send("reading", reading=True)
        person.send("seen", log=99)
        assert person.send("seat-bot", seat="p1")["status"] == 200
        time.sleep(1.5)
        assert (person.now()["version"], intents(person)) == (0, [])
        person.send("reading", reading=False)
        person.until(lambda state: state["result"] == "won")


def asking_table(server):
    bot = {"role": "medic", "city": "paris", "hand": BLUE[:4]}
    person = {"role": "scientist", "city": "paris", "hand": ["paris"]}
    record = position(bot, person, cured=THREE_CURES, stations=["paris"], actions_left=2, player_deck=NO_EVENTS)
    return server.table(record, consent=True, bots="p1")


def test_a_bot_asks_before_it_takes_a_card(server):
    with asking_table(server).device("p2", paced=True) as person:
        request = show_everything(person, lambda state: state["request"])["request"]
        assert (request["moves"], request["waiting"], person.state["version"]) == (["p1 take paris p2"], ["p2"], 0)
        person.send("answer", request=request["number"], agree=True)
        assert show_everything(person, lambda state: state["result"])["result"] == "won"


def test_a_bot_takes_no_for_an_answer_and_thinks_again(server):
    with asking_table(server).device("p2", paced=True) as person:
        request = show_everything(person, lambda state: state["request"])["request"]
        person.send("answer", request=request["number"], agree=False)
        state = show_everything(person, lambda state: state["request"] or state["view"]["turn"] == "p2")
        assert state["request"] is None and "paris" in state["view"]["players"][1]["hand"]
        assert len(intents(person)) == 2


def test_a_bot_replans_when_a_person_plays_an_event_in_its_turn(server):
    bot = {"role": "medic", "city": "mexico-city", "hand": BLUE}
    record = position(bot, {"role": "scientist", "hand": ["government-grant"]}, cured=THREE_CURES)
    with server.table(record, bots="p1").device("p2", paced=True) as person:
        show_everything(person, lambda _: intents(person))
        assert person.play("p2 government-grant mexico-city")["played"]
        state = show_everything(person, lambda state: state["result"])
        assert state["view"]["players"][0]["city"] == "mexico-city"
        assert [intent["args"]["where"] for intent in intents(person)] == ["away", "here"]


def test_a_bot_plays_an_event_out_of_turn_and_otherwise_lets_the_moment_pass(server):
    fields = {"cubes": {"lima": {"yellow": 3}}, "outbreaks": 7, "player_deck": NO_EVENTS, "turn": "p2"}
    record = position(
        {"role": "medic", "hand": ["one-quiet-night", "resilient-population"]},
        infection_deck=[["lima"], ["..."]],
        **fields,
    )
    with server.table(record, bots="p1").device("p2", paced=True) as person:
        person.play("p2 continue")
        state = show_everything(person, lambda state: state["view"]["turn"] == "p1" or state["result"])
        assert (state["result"], state["view"]["players"][0]["hand"]) == (None, ["resilient-population"])


def test_a_bot_offers_an_event_on_a_persons_turn_and_only_once(server):
    person = {"role": "medic", "city": "lima", "hand": BLUE}
    fields = {"cured": THREE_CURES, "actions_left": 2, "player_deck": [["osaka"]]}
    table = server.table(position(person, {"role": "scientist", "hand": ["government-grant"]}, **fields), True, "p2")
    with table.device("p1", paced=True) as device:
        request = show_everything(device, lambda state: state["request"])["request"]
        assert request["moves"][0].startswith("p2 government-grant") and request["waiting"] == ["p1"]
        device.send("answer", request=request["number"], agree=False)
        device.play("p1 drive bogota")
        assert table.call("GET", "/hint", "p1").json()["plan"][0].startswith("p1")
        assert device.now()["request"] is None


def test_undo_takes_back_a_bots_answer_with_the_move_but_never_a_bots_own_turn(server):
    full = {"role": "medic", "hand": [*BLUE, "lima", "cairo"]}
    table = server.table(position(full, {"role": "scientist", "hand": ["atlanta"]}, turn="p2"), bots="p1")
    with table.device("p2", paced=True) as person:
        before = person.now()["view"]
        person.play("p2 give atlanta p1")
        show_everything(person, lambda state: state["version"] == 2)
        assert person.act("undo")["played"]
        assert person.now()["view"] == before
    busy = position(cubes={"atlanta": {"blue": 3}}, outbreaks=6, player_deck=NO_EVENTS)
    with server.table(busy, bots="p1").device("p2", paced=True) as person:
        assert show_everything(person, lambda state: state["version"])["no_undo"]["key"] == "undo-bot"


def test_a_seat_goes_to_a_bot_and_back_in_mid_game_and_bots_outlive_the_server(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(position(player_deck=NO_EVENTS))
        with table.device("p2") as other, table.device("p1") as person:
            assert other.send("seat-bot", seat="p1")["status"] == 403
            assert person.send("seat-bot", seat="p1")["status"] == 200
            assert person.now()["you"]["seats"] == []
            other.until(lambda state: state["version"])
        workers = psutil.Process(server.process.pid).children()
        server.restart()
        assert workers and psutil.wait_procs(workers, timeout=10)[1] == []
        with table.device("host", "p2", paced=True) as host:
            show_everything(host, lambda state: state["view"]["turn"] == "p2")
            assert host.send("sit", seat="p1")["status"] == 409
            host.send("vacate", seat="p1")
            assert host.send("sit", seat="p1")["status"] == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_server_that_is_told_to_end_closes_its_bots_and_says_nothing(tmp_path):
    with Server(tmp_path, program=FOURCURES) as server:
        server.table({"game": "season0", "seed": 1}).call("GET", "/hint", "p1")
        assert psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait() == 0
        assert server.log() == server.printed


def test_a_lobby_starts_with_a_bot_in_a_seat(server):
    with server.lobby().device("host", "p1") as host:
        host.send("seat-bot", seat="p2")
        assert host.send("start")["status"] == 200


@pytest.mark.parametrize("bots", ["p3", "somebody"])
def test_a_bot_needs_a_real_seat(server, bots):
    refused = server.http.post("/api/tables", json={"game": "classic"}, params={"bots": bots})
    assert refused.status_code == 422 and bots in refused.json()["detail"]


def test_each_seat_has_its_own_strength_which_the_host_can_change(server):
    table = server.table({"game": "rapid-response", "options": {"players": 4}}, bots="p2: Casual,p3,p4:steady")
    with table.device("host") as host, table.device("p1") as player:
        assert [seat["strength"] for seat in host.state["seats"].values()] == [None, "casual", "expert", "steady"]
        assert host.send("seat-bot", seat="p3", strength="casual")["status"] == 200
        assert host.now()["seats"]["p3"]["strength"] == "casual"
        assert player.send("seat-bot", seat="p3", strength="expert")["status"] == 403
        assert host.send("seat-bot", seat="p3", strength="masterful")["status"] == 422
    refused = server.http.post("/api/tables", json={"game": "classic"}, params={"bots": "p2:masterful"})
    assert refused.status_code == 422 and "masterful" in refused.json()["detail"]


def test_a_bot_plays_at_the_strength_of_its_seat(server):
    game = fourcures.new("rapid-response", 3, timer="practice")
    game.play("p1 roll")
    assert fourcures.advise(game, "expert").intent
    with server.table(game.record(), bots="p1:random").device("p2") as person:
        person.until(lambda state: state["version"] > 1)
        assert not any(entry["kind"] == "intent" for entry in person.log)  # `random` says nothing


def test_a_seat_stored_without_a_strength_is_the_experts():
    assert Seat.model_validate({"bot": True}).strength == "expert"
    assert Player.model_validate({"choice": "bot"}).seat("Ada").strength == "expert"
    assert Player.chosen("casual", "a device").seat("Ada") == Seat(name="Ada", bot=True, strength="casual")


def test_hints_and_moves_come_while_the_bots_compile(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    record = fourcures.new("classic", 4, first="p1").record()
    with Server(tmp_path) as server, server.table(record, bots="p1:casual").device("p2") as person:
        assert person.until(lambda state: state["version"])["preparing"] is not None
        hint = server.table(record).call("GET", "/hint", "p1").json()
        assert hint["plan"][0] in fourcures.load(record).legal_moves() and 0 < hint["win_chance"] < 1
        assert person.now()["preparing"] is not None


def test_a_hint_is_the_experts_advice_and_only_for_players(server):
    record = fourcures.new("classic", 4).record()
    table, advice = server.table(record), fourcures.advise(fourcures.load(record))
    hint = table.call("GET", "/hint", "p2").json()
    assert [move["text"] for move in hint.pop("plan_data")] == advice.plan
    assert hint.pop("margin") is None
    assert hint == {"version": 0, "plan": advice.plan, "reason": advice.reason.data(), "win_chance": advice.win_chance}
    assert table.call("GET", "/hint", None).status_code == 401
    with table.device("host") as host:
        assert table.call("GET", "/hint", host.state["invitation"]).status_code == 403
    assert table.call("GET", "/odds", None).json()["infection"] == advice.odds["infection"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs the priorities of processes")
def test_a_hint_does_not_wait_for_reviews(tmp_path):
    won = position({"role": "medic", "hand": BLUE}, cured=THREE_CURES, moves=[f"p1 cure {' '.join(BLUE)}"])
    with Server(tmp_path, "--limit=bot_questions=1") as server, ThreadPoolExecutor() as threads:
        server.table(won).call("GET", "/review", "p1")
        reviewer = max(psutil.Process(server.process.pid).children(), key=psutil.Process.nice)
        reviewer.suspend()
        try:
            reviews = [threads.submit(server.table(won).call, "GET", "/review", "p1") for _ in range(2)]
            assert next(as_completed(reviews)).result().status_code == 503
            assert server.table(position()).call("GET", "/hint", "p1").status_code == 200
        finally:
            reviewer.resume()
        assert sorted(each.result().status_code for each in reviews) == [200, 503]


def test_with_hidden_hands_a_bot_passes_and_leaves_people_their_stop(server):
    hands = ({"role": "medic", "hand": ["lima"]}, {"role": "scientist", "hand": ["cairo"]})
    record = position(*hands, options={"hands": "hidden"}, step="infect", infection_discard=["paris"])
    with server.table(record, bots="p1").device("p2") as person:
        assert person.state["waiting"] == ["p1", "p2"]
        assert person.until(lambda state: state["waiting"] != ["p1", "p2"])["version"] == 0


def test_steps_and_the_review_wait_for_the_end(server):
    table = server.table(position({"role": "medic", "hand": BLUE}, cured=THREE_CURES, options={"hands": "hidden"}))
    assert [table.call("GET", path, "host").status_code for path in ("/steps", "/review")] == [409, 409]
    table.move(f"p1 cure {' '.join(BLUE)}")
    start, end = table.call("GET", "/steps", None).json()
    assert (start["view"]["players"][0]["hand"], end["view"]["result"]) == (BLUE, "won")
    assert table.call("GET", "/review", "p2").json()["end"] == 1
    assert table.call("GET", "/hint", "p1").status_code == 422


def test_with_hidden_hands_a_hint_is_for_the_player_who_decides_and_plays_no_card_of_another(server):
    hands = ({"role": "medic", "city": "lima", "hand": BLUE}, {"role": "scientist", "hand": ["government-grant"]})
    table = server.table(position(*hands, cured=THREE_CURES, actions_left=1, options={"hands": "hidden"}))
    assert table.call("GET", "/hint", "p2").status_code == 409
    assert [table.call("GET", "/hint?seat=p1", who).status_code for who in ("host", "p2", "p1")] == [403, 403, 200]
    assert table.call("GET", "/hint", "host").status_code == 403
    assert "government-grant" not in table.call("GET", "/hint", "p1").text
