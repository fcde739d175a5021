"""Friends at one table, as their pages talk to it."""

import pytest

from tests.support import position

DISPATCHING = position({"role": "dispatcher", "hand": ["atlanta"]}, "medic", "scientist")
HOLDING = position(
    "medic",
    {"role": "scientist", "hand": ["airlift"]},
    {"role": "researcher", "hand": ["forecast"]},
    step="infect",
    infection_discard=["lima"],
)


def key_of(reply):
    return reply.get("message", {}).get("key")


def test_a_lobby_from_invitation_to_deal(server):
    table = server.lobby("Ola", players=3)
    with table.device("host", "p1") as host, table.device(host.state["invitation"], name="Kim") as guest:
        assert table.look() == {"version": 0, "view": None, "legal": [], "result": None}
        assert host.now()["spectators"] == ["Kim"]
        assert key_of(guest.send("sit", seat="p1")) == "seat-taken"
        token = guest.send("sit", seat="p2", name="Jan")["token"]
        assert key_of(host.send("start")) == "seats-open"
        guest.send("sit", seat="p3")
        assert key_of(host.send("configure", options={"players": 2})) == "seat-in-the-way"
        assert host.send("configure", options={"players": 3, "epidemics": 6, "hands": "hidden"})["status"] == 200
        assert guest.send("choose", seat="p2", option="roles", choice="medic")["status"] == 200
        assert host.send("choose", seat="p1", option="roles", choice="medic")["status"] == 422
        assert guest.send("choose", seat="p1", option="roles", choice="scientist")["status"] == 403
        assert guest.send("choose", seat="p2", option="epidemics", choice="4")["status"] == 403
        assert host.send("start")["status"] == 200

        state = guest.now()
        assert state["you"] == {"seats": ["p2", "p3"], "host": False, "invited": True}
        assert [(seat["name"], seat["connected"]) for seat in state["seats"].values()] == [
            ("Ola", True),
            ("Jan", True),
            ("", True),
        ]
        assert [bool(player["hand"]) for player in state["view"]["players"]][1:] == [True, True]
        assert state["view"]["players"][1]["role"] == "medic"
        assert len(state["view"]["player_piles"]) == 6
        assert table.look(token)["view"]["players"][1]["hand"] == state["view"]["players"][1]["hand"]
        assert key_of(host.send("configure", options={})) == "already-started"


def test_a_route_for_anothers_pawn_is_asked_once(server):
    table = server.table(DISPATCHING, consent=True)
    route = ("p1 drive miami p2", "p1 drive bogota p2")
    with table.device("p1") as mover, table.device("p2") as owner:
        assert mover.play(*route)["played"] is False
        owner.send("answer", request=owner.now()["request"]["number"], agree=False)
        assert mover.now()["request"] is None
        assert "declined" in [key_of(message) for message in mover.heard]
        mover.play(*route)
        with table.device("p2") as second_tab:
            second_tab.send("answer", request=second_tab.state["request"]["number"], agree=True)
        assert mover.now()["view"]["players"][1]["city"] == "bogota"


def test_a_request_lapses_when_the_game_moves_on_or_is_replaced(server):
    table = server.table(DISPATCHING, consent=True)
    with table.device("p1") as mover, table.device("p2") as owner:
        mover.play("p1 drive miami p2")
        shown = owner.now()["request"]["number"]
        mover.play("p1 drive chicago p2")
        assert key_of(owner.send("answer", request=shown, agree=True)) == "request-lapsed"
        mover.play("p1 drive miami")
        assert key_of(owner.send("answer", request=shown + 1, agree=True)) == "request-lapsed"


def test_nobody_is_asked_on_one_device_or_when_asking_is_off(server):
    table = server.table(DISPATCHING, consent=True)
    with table.device("host", "p1", "p2") as device:
        assert device.play("p1 give atlanta p2")["played"] is True
        assert device.play("p1 drive miami p3")["played"] is False
        device.send("consent", asking=False)
        assert device.play("p1 drive miami p3")["played"] is True


def test_anothers_move_is_undone_only_if_they_agree(server):
    table = server.table(position(moves=["p1 drive miami"]), consent=True)
    with table.device("p1") as mover, table.device("p2") as other:
        assert other.act("undo")["played"] is False
        mover.send("answer", request=mover.now()["request"]["number"], agree=True)
        assert other.now()["view"]["players"][0]["city"] == "atlanta"


def test_moves_sent_together_are_all_or_nothing_and_give_no_free_look(server):
    table = server.table(position(player_deck=[["airlift", "lima", "..."]]))
    with table.device("p1") as device:
        assert device.play("p1 drive miami", "p1 drive tokyo")["status"] == 422
        assert key_of(device.play("p1 continue", "p1 airlift lima p1")) == "reveal-ends-moves"
        assert key_of(device.play("p1 continue", "p1 forecast")) == "reveal-ends-moves"
        assert device.now()["version"] == 0


def test_the_table_waits_for_every_holder_of_an_event(server):
    table = server.table(HOLDING)
    with table.device("p1") as idle, table.device("p2") as one, table.device("p3") as other:
        assert (idle.now()["waiting"], idle.state["moment"]["key"]) == (["p2", "p3"], False)
        one.act("pass")
        idle.act("pass", for_others=True)
        assert (idle.now()["waiting"], idle.state["version"]) == (["p3"], 0)
        other.act("pass")
        assert (idle.now()["waiting"], idle.state["view"]["infections_left"]) == (["p2", "p3"], 1)


def test_the_table_holds_for_a_dropped_holder_until_the_others_go_on(server):
    table = server.table(HOLDING)
    with table.device("p1") as idle, table.device("p2") as present:
        present.act("pass")
        assert idle.now()["version"] == 0
        idle.act("pass", for_others=True)
        assert idle.now()["version"] == 1


def test_a_holder_who_never_wants_asking_is_not_waited_for(server):
    table = server.table(HOLDING)
    with table.device("p2", "p3") as device:
        device.send("adjust", seat="p2", pace="never")
        assert device.now()["waiting"] == ["p3"]
        device.send("adjust", seat="p3", pace="never")
        assert (device.now()["view"]["turn"], device.state["moment"]) == ("p2", None)


def test_the_host_hands_on_an_abandoned_seat(server):
    table = server.table(position({"role": "medic", "hand": ["lima"]}, options={"hands": "hidden"}))
    with table.device("host", "p2") as host, table.device(host.state["invitation"]) as newcomer:
        with table.device("p1"):
            assert key_of(host.send("vacate", seat="p1")) == "seat-in-use"
        host.until(lambda state: not state["seats"]["p1"]["connected"])
        assert newcomer.send("vacate", seat="p1")["status"] == 403
        host.send("vacate", seat="p1")
        assert newcomer.now()["view"]["players"][0]["hand"] == []
        newcomer.send("sit", seat="p1", name="Eva")
        assert newcomer.now()["view"]["players"][0]["hand"] == ["lima"]
        assert [key_of(entry) for entry in newcomer.log[-2:]] == ["note-seat-opened", "note-seat-taken"]
    assert table.move("p1 drive miami").status_code == 401


def test_a_device_catches_up_from_where_its_log_ends(server):
    table = server.table(position())
    with table.device("p2") as before:
        had = len(before.log)
    table.move("p1 drive miami")
    with table.device("p2", log_from=had) as after:
        assert [entry["effects"][0]["city"] for entry in after.log] == ["miami"]


def test_chat_is_kept_as_text_and_pointing_is_passed_on(server):
    table = server.table(position())
    with table.device("p1") as speaker, table.device("p2") as listener:
        speaker.send("adjust", seat="p1", name=" <b>Łucja\u202e</b>\x00 ")
        speaker.send("say", text="<img src=x> { $seat }\n\ud800ok")
        speaker.send("point", places=["cairo", "riyadh"])
        listener.now()
        assert listener.log[-1] == {
            "kind": "chat",
            "seat": "p1",
            "name": "<b>Łucja</b>",
            "text": "<img src=x> { $seat } ok",
        }
        assert {
            "type": "pointing",
            "seat": "p1",
            "name": "<b>Łucja</b>",
            "places": ["cairo", "riyadh"],
        } in listener.heard
        assert listener.state["version"] == 0


def test_a_rematch_keeps_the_people_and_deals_afresh(server):
    table = server.table(position(player_deck=[]))
    with table.device("p1") as one, table.device("p2") as other:
        one.send("adjust", seat="p1", name="Ola")
        assert key_of(one.send("rematch")) == "not-over"
        one.play("p1 continue")
        assert one.now()["seed"] == "1"
        table.id = one.send("rematch")["table"]
        assert other.send("rematch")["table"] == other.state["rematch"] == table.id
    with table.device("host", "p1") as again:
        assert (again.state["you"]["host"], again.state["seats"]["p1"]["name"]) == (True, "Ola")
        assert (again.state["result"], len(again.state["view"]["cubes"])) == (None, 9)


@pytest.mark.parametrize(
    "sent",
    [
        "not json",
        "[]",
        b"\xff",
        '{"type": "dance"}',
        '{"type": {}, "id": []}',
        '{"type": "start", "now": true}',
        '{"type": "say", "text": "  "}',
        '{"type": "say", "text": "' + "x" * 301 + '"}',
        '{"type": "adjust", "seat": "p1", "name": "' + "x" * 25 + '"}',
        '{"type": "adjust", "seat": "p1", "pace": "slow"}',
        '{"type": "move", "version": 0, "moves": []}',
        '{"type": "point", "places": ["<b>"]}',
        '{"type": "sit", "seat": "p9"}',
    ],
    ids=lambda sent: str(sent)[:50],
)
def test_a_bad_message_is_refused_and_the_socket_lives_on(server, sent):
    with server.table(position()).device("p1") as device:
        device.socket.send(sent)
        assert device.receive()["status"] == 422
        assert device.play("p1 drive miami")["status"] == 200
