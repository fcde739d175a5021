"""How long a quiet round beside the bot takes, and how smoothly a chain of outbreaks plays, at normal speed."""

import tempfile
import time
from statistics import median
from typing import Any

import typer
from playwright.sync_api import Page, sync_playwright

import fourcures
from benchmarks.page import launch
from benchmarks.support import server

SEED = 20270101
EVENTS = {"classic": "one-quiet-night", "season0": "radio-silence"}
ALARMS = ("epidemic", "escalation")
CHAIN = ["paris", "london", "madrid", "essen", "milan"]

# Counts the frames from the first outbreak's banner until the last has gone.
FRAMES_A_SECOND = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector(".banner")) await frame();
  let [frames, began] = [0, performance.now()];
  for (; document.querySelector(".banner"); frames++) await frame();
  return (1000 * frames) / (performance.now() - began);
}"""


def _sit(page: Page, url: str, record: dict[str, Any], query: str = "") -> None:
    """At the first seat, with the turn's actions spent."""
    made = page.request.post(f"{url}/api/tables{query}", data=record).json()
    page.goto(f"{url}/tables/{made['id']}#seat={made['seats']['p1']}")
    page.locator(".end-turn").wait_for()
    page.keyboard.press("Escape")  # a briefing


def _quiet(game: str, seed: int) -> dict[str, Any]:
    """A dealt game with its epidemics at the bottom, in which the player holds nothing but an event."""
    position = fourcures.new(game, seed, players=2).position()
    event = EVENTS[game]
    cards = [card for pile in position["player_deck"] for card in pile if card != event]
    for player in position["players"]:
        player["hand"] = [card for card in player["hand"] if card != event]
    position["players"][0]["hand"] = [event]
    piles = [[card for card in cards if card not in ALARMS], *([card] for card in cards if card in ALARMS)]
    position |= {"player_deck": piles, "turn": "p1", "actions_left": 0}
    if game == "season0":
        position["events"] = sorted({*position["events"], event})
    return {"game": game, "seed": seed, "position": position}


def _time_round(page: Page, url: str, record: dict[str, Any]) -> float:
    """From ending the turn until the player can act again."""
    _sit(page, url, record, "?bots=p2:steady")
    began = time.perf_counter()
    page.locator(".end-turn").click()
    page.locator(".action-bar:not([data-version='']):has(.end-turn) .action-pips i.on").first.wait_for()
    return time.perf_counter() - began


def _frame_rate(page: Page, url: str) -> float:
    position = {
        "players": [{"role": "medic"}, {"role": "scientist"}],
        "cubes": {city: {"blue": 3} for city in CHAIN},
        "actions_left": 0,
        "player_deck": [["lima", "cairo", "..."]],
        "infection_deck": [["paris", "tokyo", "..."]],
    }
    _sit(page, url, {"game": "classic", "position": position})
    page.locator(".end-turn").click()
    return float(page.evaluate(FRAMES_A_SECOND))


def main(rounds: int = 7) -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, server(folder) as (url, _):
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768}, locale="en")
        measures = {
            f"a quiet round of {game}, seconds": [_time_round(page, url, _quiet(game, SEED + n)) for n in range(rounds)]
            for game in EVENTS
        }
        measures["a chain of outbreaks, frames a second"] = [_frame_rate(page, url) for _ in range(rounds)]
    for what, each in measures.items():
        print(f"{what}: median {median(each):.1f}, from {min(each):.1f} to {max(each):.1f}")


if __name__ == "__main__":
    typer.run(main)
