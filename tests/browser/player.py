"""A person at the page, who does everything by clicking."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


class Player:
    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("dialog[open]").last
        self.bar = page.locator(".action-bar")
        self.log = page.get_by_role("log")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        """In the open dialog, if there is one."""
        self.button(name, self.dialog if self.dialog.count() else None).click()

    def play_without_bots(self):
        self.press("Seat 2: Bot")
        self.press("Play now everyone on this device")

    def choose(self, text):
        self.dialog.locator(".way, .chip", has_text=text).first.click()

    def city(self, city):
        return self.page.locator(f"[data-city={city}]")

    def click_city(self, city):
        self.city(city).locator(".spot").click()

    def card(self, card):
        return self.page.locator(f"[data-card={card}]:visible").first

    def version(self):
        expect(self.bar).not_to_have_attribute("data-version", "")
        return self.bar.get_attribute("data-version")

    @contextmanager
    def moving(self):
        """Waits afterwards until the page shows the table's answer."""
        before = self.version()
        yield
        self.page.locator(f".action-bar:not([data-version='{before}'], [data-version=''])").wait_for()

    def end_turn(self):
        with self.moving():
            self.press("End turn")
            if self.dialog.count():
                self.press("End turn")

    @contextmanager
    def painted(self):
        """For whatever looks at colours: the tests' pages are otherwise left unpainted."""
        self.page.evaluate("document.documentElement.style.opacity = 1")
        yield
        self.page.evaluate("document.documentElement.style.opacity = 0")

    def check_accessibility(self):
        self.page.wait_for_function(
            "() => document.getAnimations().every((each) => each.effect.getTiming().iterations > 1 || each.effect.getTiming().duration > 1000)"
        )
        axe = Axe("null") if self.page.evaluate("'axe' in window") else Axe()  # a page needs the script only once
        # Preloading would break our content policy, and describing all that passes takes longer than checking it.
        with self.painted():
            report = axe.run(self.page, options={"preload": False, "resultTypes": ["violations"]})
        assert not report.violations_count, report.generate_report()

    def check_fit(self):
        """Nothing makes the page scroll sideways, and no button's words are cut off."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        spilling = """[...document.querySelectorAll(".button, .gauge, .segments label, .status, .action-bar")]
            .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""
        spilt = self.page.evaluate(spilling)
        assert not spilt, spilt

    def clipped_text(self):
        """Words that spill out of their box, or out of the screen where nothing scrolls. A map's own are left out."""
        return self.page.evaluate("""() => [...document.querySelectorAll("body :not(svg, svg *, .unseen, .unseen *)")]
            .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
            .filter((each) => each.checkVisibility() && !each.closest(".short .log-lines, .stacked-cards, .zoomed"))
            .filter((each) => {
                const { left, right, width } = each.getBoundingClientRect();
                const spills = each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
                return width > 1 && (spills || left < -1 || right > innerWidth + 1);
            })
            .map((each) => each.textContent.slice(0, 40))""")
