"""Players made of code."""

from fourcures import games as games  # registers them
