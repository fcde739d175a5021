"""Each screen, as a function that takes a server and a player, and brings the player's page there."""

from tests.browser.screens import box, classic, coach, expansions, modes, rapid_response, season0, start

SCREENS = {**classic.SCREENS, **season0.SCREENS, **rapid_response.SCREENS, **start.SCREENS, **coach.SCREENS}
SCREENS |= expansions.SCREENS | box.SCREENS | modes.SCREENS
