"""Each screen, as a function that takes a server and a player, and brings the player's page there."""

from tests.browser.screens import classic, rapid_response

SCREENS = {**classic.SCREENS, **rapid_response.SCREENS}
