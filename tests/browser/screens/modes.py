"""The daily deal, the puzzles and races."""

import json
from datetime import date, timedelta

from fourcures.games.classic.daily import DAILY
from fourcures.games.classic.puzzles import PUZZLE_KIND
from tests.serving import RemoteTable

SHIPPED = list(PUZZLE_KIND.shipped.values())
NAMES = ["Alexandra", "Bartłomiej", "Čeněk", "Dana", "Eva", "Filip"]


def table_on_show(server, player):
    """With the page's own tokens."""
    player.bar.wait_for()
    table = player.page.url.rpartition("/")[2]
    kept = json.loads(player.page.evaluate(f"localStorage['fourcures.table.{table}']"))["tokens"]
    seats = {f"p{n}": token for n, token in enumerate((token for kind, token in kept if kind == "seat"), start=1)}
    return RemoteTable(server, {"id": table, "host": dict(kept)["host"], "seats": seats})


def daily(server, player):
    player.page.goto(server.url)
    today = date.fromisoformat(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    score = {"turns": 15, "cures": 4, "outbreaks": 2}
    days = {str(today - timedelta(ago)): {"table": "", "yours": score | {"won": ago != 2}} for ago in (1, 2, 3, 5)}
    player.page.evaluate("(days) => localStorage['fourcures.daily'] = JSON.stringify({classic: days})", days)
    player.page.goto(f"{server.url}/daily/classic")
    player.page.locator(".week").wait_for()
    return today


def daily_end(server, player):
    today = daily(server, player)
    player.page.locator(".halves .primary").click()
    table, moves = table_on_show(server, player), DAILY.bots_game(today)["moves"]
    address = player.page.url
    player.page.goto(server.url)  # or its countdowns would take steps too
    with table.device("host") as device:
        device.send("consent", asking=False)
    while not (seen := table.look())["result"]:
        table.move(moves[seen["version"]], version=seen["version"]).raise_for_status()
    player.page.goto(address)
    player.page.locator(".share-result").wait_for()


def puzzles(server, player):
    player.page.goto(server.url)
    marks = {puzzle["id"]: "seen" if n == 2 else "solved" for n, puzzle in enumerate(SHIPPED[:5])}
    player.page.evaluate("(marks) => localStorage['fourcures.puzzles'] = JSON.stringify({classic: marks})", marks)
    player.page.goto(f"{server.url}/puzzles/classic")
    player.page.locator(".puzzle-tile").first.wait_for()


def puzzle(server, player):
    puzzles(server, player)
    hardest = max(n for n, each in enumerate(SHIPPED) if each["goal"] == "outbreaks")
    player.page.locator(".puzzle-tile").nth(hardest).click()
    player.page.locator(".mode-strip strong", has_text=f"{hardest + 1}.").wait_for()


def puzzle_hint(server, player):
    puzzle(server, player)
    player.page.locator(".mode-strip > .button").first.click()
    player.dialog.locator(".buttons .button").first.click()
    player.dialog.locator(".plan").wait_for()


def puzzle_solution(server, player):
    puzzle(server, player)
    player.page.locator(".mode-strip > .button").nth(1).click()
    player.page.locator("dialog .plan").first.wait_for()


def puzzle_failed(server, player):
    puzzle(server, player)
    table = table_on_show(server, player)
    with table.device(*table.tokens) as device:
        while legal := device.now()["legal"]:
            device.play(next(move for move in legal if move.split()[1] in ("continue", "discard")))
    player.page.locator(".ending").wait_for()


def race_new(server, player):
    player.page.goto(f"{server.url}/races/classic")
    player.page.locator(".race-rules").wait_for()


class RemoteRace:
    """Teams of one person each, of which the page is to play the first."""

    def __init__(self, server, teams):
        self.server, self.opened = server, server.http.post("/api/races", json={"game": "classic"}).json()
        invitation = self.call("GET", "", self.opened["host"])["invitation"]
        self.tokens = []
        for team in range(1, teams + 1):
            entry = {"team": team, "name": NAMES[(team - 1) % len(NAMES)]}
            self.tokens.append(self.call("POST", "/seats", invitation, seat="p1", **entry)["token"])
            self.call("POST", "/seats", self.tokens[-1], seat="p2", **entry)
        self.link = f"{server.url}/races/{self.opened['id']}#host={self.opened['host']}&seat={self.tokens[0]}"

    def call(self, method, path, token, **body):
        address, headers = f"/api/races/{self.opened['id']}{path}", {"Authorization": f"Bearer {token}"}
        return self.server.http.request(method, address, headers=headers, json=body or None).json()

    def device(self, token):
        table = next(team["table"] for team in self.call("GET", "", token)["teams"] if team["table"])
        return RemoteTable(self.server, {"id": table, "host": "", "seats": {}}).device(token)


def race_lobby(server, player, teams=4):
    race = RemoteRace(server, teams)
    player.page.goto(race.link)
    player.page.locator(".race-lobby .qr").wait_for()
    return race


def race(server, player, teams=12):
    started = race_lobby(server, player, teams)
    player.page.locator(".race-lobby .primary.large").click()
    player.page.locator(".rivals li").last.wait_for(state="attached")
    for token in started.tokens[1::2]:
        with started.device(token) as device:
            device.play(f"{device.state['view']['turn']} continue")
    player.page.locator(".rivals [data-status=ready]").first.wait_for(state="attached")
    return started


def race_end(server, player):
    started = race(server, player, 3)
    devices = list(map(started.device, started.tokens))
    while playing := [device for device in devices if not device.now()["result"]]:
        for device in playing:
            wanted = ("treat", "drive", "continue", "discard") if device is devices[0] else ("continue", "discard")
            state = device.now()
            moves = [move for verb in wanted for move in state["legal"] if move.split()[1] == verb]
            if state["waiting"] and moves:
                device.send("move", version=state["version"], moves=moves[:1])
        player.page.wait_for_timeout(150)  # which keeps under the limit on messages
    for device in devices:
        device.close()
    player.dialog.locator(".standings .place").first.wait_for()


def race_results(server, player):
    race_end(server, player)
    player.dialog.locator("a.button").click()
    player.page.locator(".race-heading").wait_for()


SCREENS = {
    each.__name__.replace("_", "-"): each
    for each in (
        *(daily, daily_end, puzzles, puzzle, puzzle_hint, puzzle_solution, puzzle_failed),
        *(race_new, race_lobby, race, race_end, race_results),
    )
}
