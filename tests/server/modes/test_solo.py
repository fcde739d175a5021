from datetime import UTC, date, datetime

import pytest

from fourcures.core.errors import Refusal
from fourcures.core.modes import DAILIES, PUZZLES
from fourcures.server.modes import daily, puzzles
from tests.server.tables.evening import evening_test
from tests.serving import RemoteTable

DAY = "2020-03-02"
SHIPPED = list(PUZZLES["classic"].shipped.values())


def opened(server, path, **body):
    made = server.http.post(f"/api/{path}", json={"game": "classic", **body})
    assert made.status_code == 201, made.text
    return RemoteTable(server, made.json())


def key(response):
    return response.status_code, response.json()["message"]["key"]


@evening_test
async def test_a_days_deal_is_out_once_that_day_has_begun_anywhere(evening):
    def day_at(hour, asked):
        evening.services.database.clock = datetime(2027, 1, 31, hour, tzinfo=UTC).timestamp
        return daily.day_of(evening.tables, asked)

    assert day_at(23, None) == date(2027, 1, 31)
    assert day_at(10, date(2027, 2, 1)) == date(2027, 2, 1)
    assert day_at(10, date(2027, 1, 30)) == date(2027, 1, 30)
    with pytest.raises(Refusal, match="not out yet"):
        day_at(9, date(2027, 2, 1))


@evening_test
async def test_whoever_plays_as_the_bot_did_gets_its_score(evening):
    await evening.adopt(await daily.open_table(evening.tables, "classic", date.fromisoformat(DAY), practice=False))
    player = evening.join("p1", "p2")
    for seat in ("p1", "p2"):
        await player.send("adjust", seat=seat, pace="always")
    record = DAILIES["classic"].bots_game(date.fromisoformat(DAY))
    while not evening.table.state.result:
        await player.play(record["moves"][len(evening.table.state.game.moves)])
    await evening.restart()
    result = daily.result(evening.table.state)
    assert result["yours"] == result["bots"]
    assert result["yours"]["won"]
    assert await evening.join("host").refused("rematch") == (403, "mode-forbids")


def test_the_first_try_has_undo_but_no_help_and_practice_has_both(server):
    first, practice = opened(server, "daily", day=DAY), opened(server, "daily", day=DAY, practice=True)
    view = first.look()["view"]
    assert view == practice.look()["view"]
    described = server.http.get("/api/daily", params={"game": "classic", "day": DAY}).json()
    assert described["roles"] == [player["role"] for player in view["players"]]
    assert first.move(f"{view['turn']} drive miami").status_code == first.undo("p1").status_code == 200
    assert key(first.call("GET", "/hint", "p1")) == key(first.call("GET", "/record", "host")) == (403, "mode-forbids")
    assert key(first.call("GET", "/daily", "p1")) == (409, "not-over")
    with first.device("host", "p1") as device:
        assert device.send("seat-bot", seat="p1")["status"] == 403
    with practice.device("p1") as device:
        assert device.state["mode"]["forbids"] == ["rematch"]
    assert practice.call("GET", "/record", "host").status_code == 200


@pytest.mark.parametrize(
    ("path", "body", "refusal"),
    [
        ("daily", {"day": "31.1.2027"}, "is not a date"),
        ("daily", {"day": "9999-12-31"}, "not out yet"),
        ("daily", {"game": "season0"}, "has no daily deal"),
        ("puzzles", {"id": "nothing"}, "there is no puzzle"),
        ("races", {"options": {"players": 4}}, "unknown key"),
        ("races", {"options": {"epidemics": 9}}, "epidemics"),
        ("races", {"seed": 1}, "unknown key"),
        ("races", {"seconds": 1}, "seconds"),
    ],
)
def test_a_bad_request_is_told_why(server, path, body, refusal):
    refused = server.http.post(f"/api/{path}", json={"game": "classic", **body})
    assert refused.is_client_error
    assert refusal in refused.json()["detail"]


@pytest.mark.parametrize("goal", PUZZLES["classic"].goals)
@evening_test
async def test_a_puzzles_table_leads_through_the_solution_and_then_stops(evening, goal):
    puzzle = [each for each in SHIPPED if each["goal"] == goal][-1]
    await evening.adopt(await puzzles.open_table(evening.tables, "classic", puzzle["id"]))
    player = evening.join(*evening.table.state.setup.seats, page=True)
    while not (state := evening.table.state).verdict:
        await player.play(puzzles.solution(state, state.setup.mode)["plan"][0])
    await evening.restart()
    player = evening.join("p1")
    assert (player.sees["mode"]["verdict"], player.sees["legal"], player.sees["waiting"]) == ("solved", [], [])
    assert await player.refused("move", moves=["p1 continue"]) == (422, "game-is-over")


def test_the_obvious_move_meets_the_cards_that_punish_it(server):
    puzzle = next(each for each in SHIPPED if each["goal"] == "outbreaks")
    table = opened(server, "puzzles", id=puzzle["id"])
    before = table.look()["view"]["outbreaks"]
    table.move(puzzle["obvious"][0])
    assert key(table.call("GET", "/hint", "p1")) == (409, "puzzle-off-course")
    with table.device(*table.tokens) as device:
        while legal := device.now()["legal"]:
            device.play(next(move for move in legal if move.split()[1] in ("continue", "discard")))
        assert device.state["mode"]["verdict"] == "failed"
        assert device.state["view"]["outbreaks"] > before
