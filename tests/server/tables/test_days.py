"""A game over days."""

import pytest

from fourcures.server.model.tokens import digest
from fourcures.server.tables.days import catching_up
from fourcures.server.tables.table import DAY_SECONDS
from tests.server.campaigning import RemoteCampaign, play_out
from tests.server.tables.evening import evening_test
from tests.serving import RemoteTable
from tests.support import position

CALM = {"infection_discard": ["lima"], "infection_deck": [["paris", "cairo", "osaka"], ["..."]]}
HOLDER = {"role": "scientist", "hand": ["forecast"]}
RESEARCHER = {"role": "researcher", "hand": ["lima", "paris"]}


@evening_test
async def test_no_countdown_runs_even_at_an_open_page_and_nobody_can_pass_for_a_player_for_days(evening):
    await evening.open(position("medic", HOLDER, step="infect", cubes={"osaka": {"red": 3}}, **CALM), over_days=True)
    holder, other = evening.join("p2", page=True), evening.join("p1")
    await holder.show_everything()
    await evening.wait(DAY_SECONDS)
    holder.leave()
    await evening.wait(DAY_SECONDS)
    await other.send("pass", for_others=True)
    assert (other.sees["version"], other.sees["waiting"], other.sees["rights"]["in_charge"]) == (0, ["p2"], False)
    assert await other.refused("seat-bot", seat="p2") == (403, "seat-in-use")

    await evening.restart()  # the days go on counting
    other = evening.join("p1")
    await other.send("say", text="Anyone?")
    await evening.wait(DAY_SECONDS + 1)
    assert (other.sees["version"], other.sees["rights"]["hand_on"]) == (0, ["p1", "p2"])
    await other.send("pass", for_others=True)
    assert (other.sees["version"], other.sees["seats"]["p2"]["absent"]) == (1, False)


@pytest.mark.parametrize(
    ("pace", "stops"),
    [
        ("always", ["calm", "risk", "epidemic"]),
        ("key", ["risk", "epidemic"]),
        ("epidemic", ["epidemic"]),
        ("never", []),
    ],
)
@evening_test
async def test_a_player_who_is_away_is_waited_for_only_when_they_have_said(evening, pace, stops):
    holder = {"role": "scientist", "hand": ["forecast", "one-quiet-night", "resilient-population"]}
    quiet = [["bogota", "miami", "..."]]
    cases = {
        "calm": {"player_deck": quiet},
        "risk": {"player_deck": quiet, "cubes": {"osaka": {"red": 3}}},
        "epidemic": {"player_deck": [["epidemic", "miami", "..."]]},
    }
    stopped = []
    for case, fields in cases.items():
        await evening.open(position("medic", holder, **CALM, **fields), over_days=True)
        player, away = evening.join("p1"), evening.join("p2")
        await away.send("adjust", seat="p2", pace=pace)
        away.leave()
        await player.play("p1 continue")
        stopped += [case] if player.sees["moment"] else []
    assert stopped == stops


@pytest.mark.parametrize("hands", ["open", "hidden"])
@evening_test
async def test_an_offered_card_is_taken_without_asking_and_only_that_card(evening, hands):
    await evening.open(position("medic", RESEARCHER, options={"hands": hands}), over_days=True)
    giver = evening.join("p2")
    assert (await giver.refused("agree", seat="p2", gives=["cairo"]))[0] == 422
    assert await giver.refused("agree", seat="p1", moved=True) == (403, "not-your-seat")
    await giver.send("agree", seat="p2", gives=["Lima"])
    await evening.restart()
    taker = evening.join("p1")
    assert ("p1 take paris p2" in taker.sees["legal"]) == (hands == "open")
    assert "p1 take lima p2" in taker.sees["legal"]
    assert await taker.play("p1 take lima p2")
    assert taker.sees["seats"]["p2"]["agreement"]["gives"] == []

    assert not await taker.play("p1 take paris p2")
    await evening.wait(DAY_SECONDS)
    await evening.restart()
    assert await evening.join("p1").refused("answer", request=1, agree=False) == (403, "not-asked")
    await evening.join("p2").send("answer", request=1, agree=True)
    assert evening.table.state.hand("p1") == {"lima", "paris"}


S0 = {
    "game": "season0",
    "seed": 1,
    "position": {"players": [{"alias": "recruiter", "hand": ["washington"]}, {"alias": "courier"}]},
}
S0_APART = S0 | {
    "position": {
        "players": [{"alias": "recruiter", "hand": ["rendezvous"]}, {"alias": "courier", "city": "paris"}],
        "events": ["rendezvous"],
    }
}


@pytest.mark.parametrize(
    ("record", "move", "needs"),
    [
        (position({"role": "medic", "hand": ["atlanta"]}, "scientist"), "p1 give atlanta p2", "receives"),
        (position("dispatcher", "scientist"), "p1 drive chicago p2", "moved"),
        (S0, "p1 give washington p2", "receives"),
        (S0_APART, "p1 rendezvous washington", "moved"),
    ],
)
@evening_test
async def test_each_agreement_covers_its_own_kind_of_move(evening, record, move, needs):
    await evening.open(record, over_days=True)
    player, other = evening.join("p1"), evening.join("p2")
    await other.send("agree", seat="p2", **{kind: kind != needs for kind in ("receives", "moved")})
    assert not await player.play(move)
    await other.send("agree", seat="p2", **{needs: True})
    assert await player.play(move)
    await other.send("vacate", seat="p2")
    assert player.sees["seats"]["p2"]["agreement"] is None


@evening_test
async def test_no_agreement_covers_a_change_of_role(evening):
    await evening.open(
        position({"role": "medic", "hand": ["new-assignment"]}, options={"boxes": "all"}), over_days=True
    )
    await evening.join("p2").send("agree", seat="p2", receives=True, moved=True)
    assert not await evening.join("p1").play("p1 new-assignment pilot p2")


@evening_test
async def test_the_moves_that_were_missed_come_with_the_seats_own_view_and_without_those_undone(evening):
    record = position({"role": "medic", "hand": ["essen"]}, RESEARCHER, options={"hands": "hidden"})
    await evening.open(record, over_days=True)
    player = evening.join("p1")
    await player.play("p1 drive chicago", "p1 drive montreal")
    await player.send("undo")
    await player.play("p1 drive atlanta")
    caller = evening.table.caller([digest(evening.tokens["p2"])])
    missed = await catching_up.missed(evening.table, caller, 0)
    assert [(each["entry"], each["before"]["players"][0]["city"]) for each in missed] == [
        (1, "atlanta"),
        (4, "chicago"),
    ]
    assert "essen" not in str([each["before"]["players"] for each in missed])
    assert await catching_up.missed(evening.table, caller, 2) == missed[1:]


@evening_test
async def test_a_restart_wakes_only_the_tables_that_wait_for_a_bot(evening):
    for turn, over_days in (("p1", True), ("p2", False), ("p2", True)):
        await evening.open(position(turn=turn), over_days=over_days)
        state = evening.table.state.with_seat("p2", bot=True, holder=None)
        await evening.services.database.write(evening.services.table_store.saving(state, evening.table.state))
    assert await evening.services.table_store.awaiting_bots() == [state.id]


def test_it_is_chosen_at_the_start_and_the_list_says_whose_turn_it_is(server):
    def calls(*seats):
        tables = [{"id": table.id, "tokens": [f"seat~{table.tokens[seat]}" for seat in seats]}]
        return list(server.http.post("/api/turns", json={"tables": tables}).json()["calls"].values())

    assert {each["id"] for each in server.http.get("/api/games").json() if each["over_days"]} == {"classic", "season0"}
    assert server.http.post("/api/lobbies", json={"game": "rapid-response", "over_days": True}).status_code == 409
    lobby = {"game": "classic", "over_days": True, "options": {"first": "p2"}}
    table = RemoteTable(server, server.http.post("/api/lobbies", json=lobby).json())
    with table.device("p1") as host, table.device(host.state["invitation"]) as friend:
        assert calls("p1") == []
        table.tokens["p2"] = friend.send("sit", seat="p2")["token"]
        assert calls("p1") == ["start"]
        assert friend.send("tempo", over_days=False)["status"] == 403
        assert friend.send("start")["status"] == 200
    assert (calls("p1"), calls("p2")) == ([], ["turn"])


def test_a_campaigns_next_game_keeps_the_tempo_and_each_devices_settings(server):
    made = server.http.post("/api/campaigns", json={"game": "season0", "seed": 7, "over_days": True}).json()
    campaign, token = RemoteCampaign(server, made=made), ""

    def begun():
        while not (now := campaign.step().json())["table"]:
            pass
        return RemoteTable(server, {"id": now["table"], "host": token, "seats": {"p1": token, "p2": token}})

    for character in range(2):
        token = campaign.call("POST", "/line-up", seat=token, json={"character": character, "holder": "here"}).json()[
            "seat"
        ]
    with (table := begun()).device("p1") as player:
        player.send("set-password", password="green tram")
    play_out(table)
    with begun().device("p1") as player:
        assert player.state["id"] != table.id
        assert player.state["over_days"]["patient"] and player.state["ways_back"]["p1"]["password"]
