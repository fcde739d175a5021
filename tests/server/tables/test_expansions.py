"""Tables of one seat and of five, with the expansions."""

import random

import pytest

import fourcures
from tests.serving import Server
from tests.support import EVERYTHING, any_move


@pytest.mark.parametrize("players", [1, 5])
def test_a_table_survives_a_restart_is_played_out_and_has_a_rematch(tmp_path, players):
    record, rng = (
        {"game": "classic", "seed": 2, "options": {"players": players, "epidemics": 7, **EVERYTHING}},
        random.Random(1),
    )
    with Server(tmp_path) as server:
        table, played = server.table(record), 0
        assert list(table.tokens) == ["host", *fourcures.load(record).seats]
        while not (game := fourcures.load(table.call("GET", "/record", "host").json())).result:
            assert table.look(game.seats[-1])["view"] == game.view(game.seats[-1])
            assert table.move(any_move(game, rng)).status_code == 200
            if (played := played + 1) == 10:
                server.restart()
        assert played > 10
        (listed,) = server.http.get("/api/tables", params={"id": table.id}).json()
        assert (listed["result"], len(listed["summary"]["roles"])) == (game.result, players)
        assert listed["options"]["challenges"] == EVERYTHING["challenges"]
        with table.device("host") as host:
            table.id = host.send("rematch")["table"]
        again = table.call("GET", "/record", "host").json()
        assert (again["options"], again["moves"]) == (game.options, [])
        assert table.look(game.seats[-1])["view"]["result"] is None


@pytest.mark.parametrize(("players", "fields"), [(1, {"step": "cdc"}), (5, {"turn": "p5", "step": "actions"})])
def test_a_bot_takes_the_fifth_seat_and_acts_for_the_cdc(server, players, fields):
    roles = ["medic", "scientist", "generalist", "archivist", "virologist"][:players]
    start = {"players": [{"role": role} for role in roles], "actions_left": 1, **fields}
    record = {"game": "classic", "seed": 3, "options": {"boxes": "all"}, "position": start}
    table = server.table(record, bots=f"p{players}:random")
    with table.device("host") as host:
        host.until(lambda state: state["version"])
    assert table.call("GET", "/record", "host").json()["moves"][0].startswith(f"p{players} ")


def test_a_lobby_grows_to_five_shrinks_to_one_and_refuses_a_forbidden_mix(server):
    lobby = server.lobby("Ola")
    with lobby.device("host", "p1") as host:

        def refusal(kind, **body):
            return host.send(kind, **body)["message"]["args"]["cause"]["key"]

        host.send("configure", options={"players": 5, "boxes": ["in-the-lab"]})
        host.send("choose", seat="p5", option="roles", choice="pilot")
        assert list(host.now()["seats"]) == ["p1", "p2", "p3", "p4", "p5"]
        assert refusal("choose", seat="p4", option="roles", choice="archivist") == "classic-needs-box"
        assert refusal("configure", options={"challenges": ["mutation", "worldwide-panic"]}) == "classic-one-mutation"
        assert refusal("configure", options={"players": 1, "edition": "2008"}) == "classic-expansions-not-in-2008"
        assert host.now()["options"]["roles"] == [*["random"] * 4, "pilot"]
        host.send("configure", options={"players": 1})
        assert refusal("choose", seat="p1", option="roles", choice="dispatcher") == "classic-not-in-solo"
        host.send("choose", seat="p1", option="roles", choice="medic")
        host.send("start")
        view = host.now()["view"]
        assert ([player["role"] for player in view["players"]], len(view["cdc"]["hand"])) == (["medic"], 4)


def test_the_list_of_games_says_what_cannot_go_together(server):
    classic, *others = server.http.get("/api/games").json()
    pairs = [sorted(str(each["choice"]) for each in conflict["between"]) for conflict in classic["conflicts"]]
    assert [pair for pair in pairs if "2008" not in pair] == [["mutation", "worldwide-panic"]]
    assert len(pairs) == 1 + 1 + 3 + 5
    roles = next(option for option in classic["options"] if option["name"] == "roles")
    assert roles["needs"]["colonel"] == {"boxes": "state-of-emergency", "challenges": "quarantines"}
    assert all(fourcures.new("classic", 1, **mix).result is None for mix in classic["mixes"].values())
    assert [(each["conflicts"], each["mixes"]) for each in others] == [([], {})] * 2


def test_the_odds_alone_count_a_boxs_events_and_refuse_what_they_cannot_follow(server):
    def tracked(**options):
        return server.http.post("/api/odds", json={"game": "classic", "options": options})

    assert tracked(players=5, epidemics=7, boxes=["on-the-brink"]).json()["player_cards"] == 48
    for options in ({"players": 1}, {"challenges": ["mutation"]}):
        assert "cannot follow a challenge or the solo game" in tracked(**options).json()["detail"]


@pytest.mark.parametrize("game", ["season0", "rapid-response"])
def test_the_other_games_have_no_fifth_seat(server, game):
    record = {"game": game, "options": {"players": 4}}
    assert server.http.post("/api/tables?bots=p5", json=record).status_code == 422
    assert server.table(record).move("p5 continue", who="p1").status_code in (403, 422)
