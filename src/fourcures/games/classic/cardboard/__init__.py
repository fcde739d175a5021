"""Following a cardboard game, whose players name each card as it comes."""

from fourcures.games.classic.cardboard.draws import next_card
from fourcures.games.classic.cardboard.setting_up import set_up

__all__ = ["next_card", "set_up"]
