import json
from dataclasses import replace

import pytest

from fourcures.core.errors import Refusal
from fourcures.core.modes.races import Standing
from fourcures.server.model.race import places
from fourcures.server.model.tokens import digest
from fourcures.server.modes.races import entering, registry
from fourcures.server.modes.races.entering import RaceVisit
from fourcures.server.modes.races.race import CHOICE_SECONDS, SHOWING_SECONDS
from fourcures.server.modes.races.standings import standings
from fourcures.server.tables.registry import TableRegistry
from tests.server.tables.evening import evening_test
from tests.serving import RemoteTable, Server


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    monkeypatch.setattr(registry, "fresh_seed", lambda: 5)


class Room:
    """A race in which one person plays each team."""

    def __init__(self, evening):
        self.evening, self.races, self.tokens = evening, registry.Races(evening.tables), {}

    async def open(self, teams=2, start=True, page=False):
        opened = await self.races.add("classic", {}, 75)
        self.race, self.tokens["host"] = await self.races.find(opened["id"]), opened["host"]
        self.tokens["invitation"] = self.visit().invitation
        for team in range(1, teams + 1):
            self.tokens[team] = await self.fill("invitation", team, "p1")
            await self.fill(team, team, "p2")
        if start:
            await entering.start(self.visit("host"), "expert")
            self.players = {team: self.join(team, page) for team in self.race.tables}
        return self

    def visit(self, *who):
        return RaceVisit(self.races, self.race, frozenset(digest(self.tokens[each]) for each in who))

    async def fill(self, who, team, seat, entrant="me"):
        return await entering.fill_seat(self.visit(who), team, seat, entrant, f"Player {team}")

    def join(self, team, page=False):
        self.evening.table, self.evening.tokens = self.race.tables[team], {}
        return self.evening.join(self.tokens[team], page=page)

    async def wait(self, seconds=0):
        self.evening.now += seconds
        await self.race.catch_up()

    async def restart(self):
        self.race.deleted = True  # so that the old server's task does no more
        self.evening.tables = TableRegistry(self.evening.services)
        self.races = registry.Races(self.evening.tables)
        self.race = await self.races.find(self.race.state.id)

    async def end_turn(self, team):
        await self.players[team].play(f"{self.players[team].sees['view']['turn']} continue")
        await self.wait()

    @property
    def shown(self):
        return standings(self.visit())

    @property
    def cards_left(self):
        return [table.state.game.situation.summary()["cards"] for table in self.race.tables.values()]


@evening_test
async def test_nobody_draws_until_everyone_is_ready(evening):
    room = await Room(evening).open(3)
    await room.end_turn(1)
    await room.end_turn(2)
    assert room.cards_left == [48] * 3
    assert len({table.state.bots_seed for table in room.race.tables.values()}) > 1
    assert [team["status"] for team in room.shown["teams"]] == ["ready", "ready", "thinking"]
    await room.players[1].play(f"{room.players[1].sees['view']['turn']} drive miami")
    await room.end_turn(3)
    assert room.cards_left == [48] * 3
    await room.end_turn(1)
    assert room.cards_left == [46] * 3
    assert await room.players[1].refused("undo") == (422, "undo-revealed")


@evening_test
async def test_the_first_turn_has_two_minutes_and_then_unspent_actions_are_lost(evening):
    room = await Room(evening).open()
    await room.wait()
    await room.wait(119)
    assert (room.cards_left, room.shown["clock"]["left"]) == ([48, 48], 1)
    await room.wait(1)
    assert room.cards_left == [46, 46]
    while not room.shown["clock"]["acting"]:
        await room.wait(CHOICE_SECONDS)
    assert room.shown["clock"] == {"turn": 2, "acting": True, "left": 75, "running": True}


@evening_test
async def test_the_clock_waits_a_little_for_pages_and_stands_while_everyone_is_away(evening):
    room = await Room(evening).open(page=True)
    for team in (1, 2):
        await room.end_turn(team)
    await room.players[1].show_everything()
    await room.wait(SHOWING_SECONDS - 1)
    assert (room.cards_left, room.shown["clock"]["running"]) == ([46, 46], False)
    drawn = room.race.latest.progress
    await room.wait(1)
    await room.wait(CHOICE_SECONDS)
    assert room.race.latest.progress > drawn
    for player in room.players.values():
        player.leave()
    await room.wait(20)
    progress = room.race.latest.progress
    await room.wait(3600)
    assert (room.race.latest.progress, room.shown["clock"]["running"]) == (progress, False)


@evening_test
async def test_teams_that_do_nothing_share_the_win_and_only_then_see_the_deal(evening):
    room = await Room(evening).open(12)
    while room.race.playing:
        assert [team["table"] for team in room.shown["teams"]] == [None] * 12
        await room.wait(120)
    assert [team["place"] for team in room.shown["teams"]] == [1] * 12
    assert list(room.shown["teams"][0]["figures"]) == ["cures", "outbreaks", "full-cities", "cubes"]
    evening.table = room.race.tables[1]
    assert evening.join().sees["seed"] == "5"


@evening_test
async def test_a_team_that_is_out_learns_nothing_while_others_play(evening):
    room = await Room(evening).open()
    table = room.race.tables[1]
    async with table.alone():
        await table.commit(replace(table.state, result="lost-cubes"))
    await room.wait()
    sees = room.players[1].sees
    assert (sees["result"], sees["seed"], sees["invitation"]) == ("lost-cubes", None, None)
    assert not table.state.shows_its_deal
    assert {"record", "review", "watching"} <= set(sees["mode"]["forbids"])
    assert await room.players[1].refused("rematch") == (403, "mode-forbids")
    assert [(team["number"], team["status"], team["place"]) for team in room.shown["teams"]] == [
        (2, "thinking", None),
        (1, "out", None),
    ]


@evening_test
async def test_a_restart_keeps_who_is_ready_and_completes_a_step_that_was_cut_short(evening):
    room = await Room(evening).open(3)
    await room.end_turn(1)
    await room.wait(100)
    await room.restart()
    assert [team["status"] for team in room.shown["teams"]] == ["ready", "thinking", "thinking"]
    assert room.shown["clock"]["left"] == 120

    room.race.deleted, table = True, room.race.tables[2]
    async with table.alone():
        await table.commit(room.race._stepped(table.state))
    assert room.cards_left == [48, 46, 48]
    await room.restart()
    assert room.cards_left == [46] * 3


@evening_test
async def test_bots_take_the_seats_that_are_free_at_the_start(evening):
    room = await Room(evening).open(1, start=False)
    await room.fill("invitation", 2, "p1")
    await entering.start(room.visit("host"), "casual")
    assert [[seat["strength"] for seat in team["seats"].values()] for team in room.shown["teams"]] == [
        [None, None],
        [None, "casual"],
    ]


@evening_test
async def test_who_may_arrange_the_lobby(evening):
    room = await Room(evening).open(1, start=False)

    async def refusal(doing):
        with pytest.raises(Refusal) as caught:
            await doing
        return caught.value.message.key

    assert await refusal(entering.start(room.visit("host"), "expert")) == "race-needs-teams"
    assert await refusal(room.fill("invitation", 1, "p1")) == "seat-taken"
    assert await refusal(room.fill("host", 1, "p1", "casual")) == "seat-taken"
    assert await refusal(room.fill("invitation", 1, "p1", "open")) == "host-only"
    assert await refusal(room.fill(1, 2, "p1", "casual")) == "host-only"
    assert await refusal(entering.fill_seat(room.visit(), 2, "p1", "me", "")) == "needs-invitation"
    await room.fill(1, 4, "p2")
    await room.fill(1, 4, "p1", "casual")
    assert room.visit(1).own_seats == [(4, "p2")]
    assert [team["number"] for team in room.shown["teams"]] == [4]
    assert await refusal(entering.start(room.visit(1), "expert")) == "host-only"


@evening_test
async def test_the_organiser_frees_only_an_absent_players_seat_and_no_rival_gets_it(evening):
    room = await Room(evening).open()
    with pytest.raises(Refusal):
        await room.fill("host", 1, "p1", "open")
    room.players[1].leave()
    await room.wait(20)
    await room.fill("host", 1, "p1", "open")
    with pytest.raises(Refusal, match="another team"):
        await room.fill(2, 1, "p1")
    room.tokens[1] = await room.fill("invitation", 1, "p1")
    assert room.join(1).sees["you"]["seats"] == ["p1"]


def test_the_ranking():
    def finish(won, progress, cures=4, outbreaks=0, full=0, cubes=0):
        return won, Standing((progress,), 1, True, {}, {}, (-cures, outbreaks, full, cubes))

    in_order = [
        finish(True, 10, outbreaks=7),
        finish(True, 11, outbreaks=1, full=5),
        finish(True, 11, outbreaks=2, full=0, cubes=40),
        finish(True, 11, outbreaks=2, full=1, cubes=10),
        finish(True, 11, outbreaks=2, full=1, cubes=11),
        finish(True, 11, outbreaks=2, full=1, cubes=11),
        finish(False, 30, cures=0),
        finish(False, 29, cures=3, outbreaks=8),
        finish(False, 29, cures=2),
    ]
    assert list(places(dict(enumerate(in_order))).values()) == [1, 2, 3, 4, 5, 5, 7, 8, 9]


def test_over_http_no_route_shows_a_board_or_a_card_to_come_and_the_race_outlasts_a_crash(tmp_path):
    with Server(tmp_path) as server:
        opened = server.http.post("/api/races", json={"game": "classic"}).json()

        def call(method, path, token, **body):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            return server.http.request(method, f"/api/races/{opened['id']}{path}", headers=headers, json=body or None)

        invitation = call("GET", "", opened["host"]).json()["invitation"]
        tokens = [call("POST", "/seats", invitation, team=team, seat="p1").json()["token"] for team in (1, 2)]
        for team, token in enumerate(tokens, start=1):
            call("POST", "/seats", token, team=team, seat="p2")
        call("POST", "/start", opened["host"])
        seen = [call("GET", "", token).json()["teams"] for token in tokens]
        assert [[bool(team["table"]) for team in teams] for teams in seen] == [[True, False], [False, True]]
        one, two = (
            RemoteTable(server, {"id": seen[n][n]["table"], "host": opened["host"], "seats": {"p1": tokens[n]}})
            for n in (0, 1)
        )
        public = json.dumps(call("GET", "", None).json())
        assert not any(card in public for card in one.look("p1")["view"]["infection_discard"])

        for stranger in (None, "host", invitation, tokens[1]):
            for path in ("", "/odds", "/steps", "/record", "/request", "/hint", "/review", "/next-turn?seat=p2"):
                assert one.call("GET", path, stranger).status_code == 403, (stranger, path)
            with one.device(*filter(None, [stranger])) as device:
                assert device.first["type"] == "closed"
        for path in ("/odds", "/steps", "/record", "/hint", "/review"):
            assert one.call("GET", path, "p1").json()["message"]["key"] == "mode-forbids"
        assert one.call("DELETE", "", "p1").status_code == 403

        ending = f"{one.look('p1')['view']['turn']} continue"
        one.move(ending, "p1", version=0)
        server.restart()
        with one.device("p1") as device:
            assert device.state["mode"]["ready"]
            two.move(ending, "p1", version=0)
            assert device.until(lambda state: state["version"] > 0)["seed"] is None
        assert call("DELETE", "", tokens[0]).status_code == 403
        assert call("DELETE", "", opened["host"]).status_code == 204
        assert call("GET", "", None).status_code == one.call("GET", "", "p1").status_code == 404
