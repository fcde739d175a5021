"""A cardboard game with every box and four challenges, entered card by card."""

from fourcures.games.classic.rules.board import FACTS
from tests.browser.screens.start import choose_everything, newcomer

SUITS = {city["id"]: city["colour"] for city in FACTS["cities"]} | {"epidemic": "epidemic", "mutation": "purple"}
INFECTED = ["paris", "london", "essen", "lima", "lagos", "miami", "tokyo", "osaka", "seoul"]
HANDS = ["colonel", "cairo", "delhi", "milan", "madrid", "virologist", "sydney", "manila", "moscow", "tehran"]


def pick(player, card, suit=None):
    """Its suit first, unless it is in sight. A suit of one card needs no second tap."""
    picker = player.page.locator(".card-picker").last
    asked, chip = picker.element_handle(), picker.locator(f"[data-card={card}]")
    if not chip.count():
        picker.locator(f"[data-suit={suit or SUITS.get(card, 'event')}]").click()
        if card in ("epidemic", "mutation"):
            return asked
    chip.click()
    return asked


def enter(player, *cards, suit=None):
    for card in cards:
        pick(player, card, suit).wait_for_element_state("hidden")


def options(server, player):
    newcomer(server, player)
    player.page.locator(".setting-up > .buttons > button").nth(1).click()
    choose_everything(player.dialog)


def roles(server, player):
    options(server, player)
    player.dialog.locator(".button.primary").click()
    enter(player, *INFECTED)


def drawing(server, player):
    roles(server, player)
    enter(player, *HANDS)
    player.bar.wait_for()
    player.page.keyboard.press("n")
    if player.dialog.count():
        player.dialog.locator(".button.primary").click()
    player.page.locator("[data-suit=event]").click()


def tie(server, player):
    """Blue and yellow have nine cubes each."""
    drawing(server, player)
    enter(player, "slippery-slope", suit="epidemic")
    enter(player, "limited-options", suit="emergency")
    enter(player, "bogota")


SCREENS = {f"box-{each.__name__}": each for each in (options, roles, drawing, tie)}
