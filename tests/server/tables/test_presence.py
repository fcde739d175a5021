"""Players who leave or stop answering, and those who come back."""

from tests.server.tables.evening import LIMITS, evening_test
from tests.support import position

HIDDEN = position({"role": "dispatcher", "hand": ["lima"]}, "medic", "scientist", options={"hands": "hidden"})


@evening_test
async def test_the_hosts_rights_pass_to_the_players_and_come_back(evening):
    await evening.adopt(await evening.tables.open_lobby("classic", {}, "Ola"))
    host, friend, guest = evening.join("host", "p1"), evening.join("invitation"), evening.join("invitation")
    await friend.send("sit", seat="p2")
    host.leave()
    await evening.wait(LIMITS.away_seconds - 1)
    assert await friend.refused("start") == (403, "host-only")
    await evening.wait(1)
    assert friend.sees["host"] == {"connected": False, "absent": True, "nudged": None}
    assert [each.sees["rights"]["in_charge"] for each in (friend, guest)] == [True, False]
    await friend.send("start")
    assert not friend.table.caller(friend.device.digests).host
    evening.join("host", "p1")
    assert await friend.refused("consent", asking=False) == (403, "host-only")


@evening_test
async def test_any_player_hands_on_a_seat_but_not_during_a_reload(evening):
    await evening.open(HIDDEN)
    host, friend, guest = evening.join("host", "p1"), evening.join("p2"), evening.join("invitation")
    await evening.wait(100)
    host.leave()
    assert await friend.refused("vacate", seat="p1") == (403, "seat-in-use")
    await evening.wait(LIMITS.away_seconds)
    assert await guest.refused("vacate", seat="p1") == (403, "needs-a-seat")
    assert friend.sees["rights"]["hand_on"] == ["p1", "p2", "p3"]
    await friend.send("vacate", seat="p1")


@evening_test
async def test_a_connected_player_loses_the_seat_only_after_ignoring_a_nudge(evening):
    await evening.open(HIDDEN)
    idle, host = evening.join("p1"), evening.join("host", "p2")
    await host.send("nudge", seat="p1")
    await evening.wait(LIMITS.nudge_seconds - 1)
    assert idle.sees["seats"]["p1"]["nudged"] == 1
    assert await host.refused("vacate", seat="p1") == (403, "seat-in-use")
    await idle.send("here")
    await evening.wait(100)
    assert host.sees["seats"]["p1"] | {"nudged": None, "absent": False} == host.sees["seats"]["p1"]

    await host.send("nudge", seat="p1")
    await evening.wait(LIMITS.nudge_seconds / 2)
    idle.leave()
    await evening.join("p1").send("ping")  # a page reconnects and pings with nobody in front of it
    await evening.wait(LIMITS.nudge_seconds / 2)
    await host.send("vacate", seat="p1")


@evening_test
async def test_a_program_that_keeps_calling_is_not_absent(evening):
    await evening.open(HIDDEN)
    friend, program = evening.join("p2"), evening.join("p1")
    program.leave()
    for _ in range(3):
        await evening.wait(LIMITS.away_seconds - 1)
        evening.table.note_call(program.device.digests)
        assert not friend.sees["seats"]["p1"]["absent"]


@evening_test
async def test_a_request_outlives_a_restart_and_an_absent_players_answer_is_no(evening):
    await evening.open(HIDDEN)
    assert not await evening.join("p1").play("p1 drive miami p2")
    await evening.restart()
    third = evening.join("p3")
    assert third.sees["request"]["waiting"] == ["p2"]
    assert await third.refused("answer", request=1, agree=False) == (403, "not-asked")
    await evening.wait(LIMITS.away_seconds)
    assert await third.refused("answer", request=1, agree=True) == (403, "not-asked")
    await third.send("answer", request=1, agree=False)
    assert third.device.news[-1]["message"] == {"key": "declined-in-absence", "args": {"seat": "p2"}}

    await evening.join("p1").play("p1 drive chicago p2")
    await evening.restart()
    asked = evening.join("p2")
    await asked.send("answer", request=2, agree=True)
    assert asked.sees["view"]["players"][1]["city"] == "chicago"


@evening_test
async def test_a_friend_on_a_new_device_asks_for_their_seat_and_any_player_lets_them_in(evening):
    await evening.open(HIDDEN)
    old = evening.join("p1")
    await old.send("adjust", seat="p1", name="Jan", pace="never")
    jan = evening.join("invitation")
    await jan.send("claim", seat="p1")
    assert await jan.refused("admit", claim=1, agree=True) == (403, "needs-a-seat")
    assert await evening.join("p2").refused("admit", claim=1, agree=True) == (403, "seat-in-use")
    assert (evening.join().sees["claims"], jan.sees["view"]["players"][0]["hand"]) == ([], [])

    await evening.restart()
    friend, jan = evening.join("p2"), evening.join(*jan.tokens)
    assert friend.sees["claims"] == [{"number": 1, "seat": "p1", "name": "Jan", "yours": False}]
    await friend.send("admit", claim=1, agree=True)
    assert (jan.sees["you"]["seats"], jan.sees["claims"]) == (["p1"], [])
    assert (jan.sees["seats"]["p1"]["name"], jan.sees["seats"]["p1"]["pace"]) == ("Jan", "never")
    assert evening.join("p1").sees["you"]["seats"] == []


@evening_test
async def test_a_player_cannot_let_themselves_into_a_seat_that_they_could_not_hand_on(evening):
    await evening.open(HIDDEN)
    greedy = evening.join("p2")
    await greedy.send("claim", seat="p1")
    assert await greedy.refused("admit", claim=1, agree=True) == (403, "seat-in-use")
    await greedy.send("admit", claim=1, agree=False)
    assert greedy.sees["claims"] == []


@evening_test
async def test_a_seat_given_to_a_bot_is_taken_back_and_the_log_keeps_who_played_when(evening):
    await evening.open(HIDDEN)
    ola, other = evening.join("p3"), evening.join("p2")
    await ola.send("adjust", seat="p3", name="Ola")
    await ola.send("seat-bot", seat="p3")
    assert (ola.sees["rights"]["take_back"], other.sees["seats"]["p3"]["kept_for"]) == (["p3"], "Ola")
    assert await other.refused("take-back", seat="p3") == (403, "not-your-seat")
    await ola.send("take-back", seat="p3")
    assert (ola.sees["you"]["seats"], ola.sees["seats"]["p3"]["name"]) == (["p3"], "Ola")
    await ola.send("adjust", seat="p3", name="Eva")
    assert [entry["predecessor"]["name"] for entry in other.sees["log"][1:]] == ["Ola", "", "Ola"]
