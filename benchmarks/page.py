"""How long from the command to a playable page, and from a click to its move on the screen."""

import shutil
import tempfile
import time
from statistics import median

import typer
from playwright.sync_api import Page, sync_playwright

from benchmarks.support import percentile, server

# From the click until the frame that shows the table's answer has been painted.
TIME_A_CLICK = """async (selector) => {
  const bar = document.querySelector(".action-bar");
  const [before, began] = [bar.dataset.version, performance.now()];
  const changed = new Promise((done) => {
    const watching = new MutationObserver(() => [before, ""].includes(bar.dataset.version) || done(watching.disconnect()));
    watching.observe(bar, { attributes: true });
  });
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def _time_moves(page: Page) -> list[float]:
    times = []
    for _ in range(10):
        for selector in (".city.by-land[aria-label$='1 action']", ".actions .button:last-child"):  # a drive, and Undo
            page.wait_for_timeout(300)
            times.append(page.evaluate(TIME_A_CLICK, selector))
    return times


def _time_taps(page: Page, url: str) -> list[float]:
    """In Rapid Response, against the clock: rolling, walking, and ending the turn."""
    made = page.request.post(f"{url}/api/tables", data={"game": "rapid-response"}).json()
    page.goto(f"{url}/tables/{made['id']}#" + "&".join(f"seat={token}" for token in made["seats"].values()))
    page.locator(".paused .primary").dispatch_event("click")
    times = []
    for _ in range(7):
        for selector in (".rr-action", ".rr-room:has(.rr-cost) .rr-floor", ".rr-action:nth-child(3)"):
            page.wait_for_timeout(300)
            times.append(page.evaluate(TIME_A_CLICK, selector))
    return times


def main(rounds: int = 5) -> None:
    starts, tables, moves, taps = [], [], [], []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(rounds):
            page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en")
            began = time.perf_counter()
            with server(folder, launcher=["uv", "run", "--quiet", "fourcures"]) as (url, _):
                page.goto(url, wait_until="commit")
                page.wait_for_function("() => document.querySelector('.ways .primary')")
                starts.append(time.perf_counter() - began)
                page.locator(".company .button").last.dispatch_event("click")  # a person, whose moves can be timed
                page.locator(".ways .primary").dispatch_event("click")
                page.wait_for_function("() => document.querySelector('.city.by-land')")
                tables.append(time.perf_counter() - began - starts[-1])
                moves += _time_moves(page)
                taps += _time_taps(page, url)
            page.close()
    print(f"command to start page: median {median(starts):.2f} s, slowest {max(starts):.2f} s")
    print(f"Play now to the table: median {median(tables):.2f} s")
    print(f"click to painted move: median {median(moves):.0f} ms, 95th percentile {percentile(moves, 95):.0f} ms")
    print(f"the same in Rapid Response: median {median(taps):.0f} ms, 95th percentile {percentile(taps, 95):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
