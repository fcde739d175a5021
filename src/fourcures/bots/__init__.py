"""Players made of code. Importing this package registers them."""

from fourcures.bots.classic.random_bot import RandomBot
from fourcures.bots.registry import register

register("classic", "random", RandomBot)
