"""How long from the command to a playable page, and from a click to its move on the screen."""

import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import typer
from playwright.sync_api import Browser, Page, Playwright, sync_playwright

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
    page.get_by_role("button", name="Start the timer").dispatch_event("click")
    times = []
    for _ in range(7):
        for selector in (".rr-action", ".rr-room:has(.rr-cost) .rr-floor", ".rr-action:nth-child(3)"):
            page.wait_for_timeout(300)
            times.append(page.evaluate(TIME_A_CLICK, selector))
    return times


def _time_start_page(page: Page, url: str) -> float:
    """From asking for it until it can be used, by the browser's own clock."""
    page.goto(url, wait_until="commit")
    usable = page.wait_for_function("() => document.querySelector('.ways .primary') && performance.now()")
    return float(usable.json_value())


def _time_round(browser: Browser, checkout: Path, times: dict[str, list[float]]) -> None:
    page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en")
    launcher = ["uv", "run", "--quiet", "--no-sync", "--project", str(checkout), "fourcures"]
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, server(folder, launcher=launcher) as (url, _):
        times["start page, empty cache"].append(_time_start_page(page, url))
        times["command to start page"].append(1000 * (time.perf_counter() - began))
        times["start page, again"].append(_time_start_page(page, url))
        page.locator(".company .button").last.dispatch_event("click")  # a person, whose moves can be timed
        began = time.perf_counter()
        page.locator(".ways .primary").dispatch_event("click")
        page.wait_for_function("() => document.querySelector('.city.by-land')")
        times["Play now to the table"].append(1000 * (time.perf_counter() - began))
        times["click to painted move"] += _time_moves(page)
        times["the same in Rapid Response"] += _time_taps(page, url)
    page.close()


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )


def main(rounds: int = 5, beside: Path | None = None) -> None:
    """`beside` is another checkout, such as the last release's. The two take turns, so that they share any load."""
    checkouts = [Path(__file__).parents[1], *filter(None, [beside])]
    times: dict[Path, dict[str, list[float]]] = {checkout: defaultdict(list) for checkout in checkouts}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for checkout in checkouts * rounds:
            _time_round(browser, checkout, times[checkout])
    for checkout, measures in times.items():
        print(checkout)
        for what, each in measures.items():
            print(f"  {what}: median {median(each):.0f} ms, 95th percentile {percentile(each, 95):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
