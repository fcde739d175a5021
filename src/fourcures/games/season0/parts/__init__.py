"""The rules that stickers add, one module each. A mission switches them on by name."""

from fourcures.games.season0.parts import (  # noqa: F401
    action_tokens,
    aliases,
    assets,
    disease,
    infiltration,
    liabilities,
    pursuit,
    restrictions,
    satellites,
    trials,
)
from fourcures.games.season0.rules import events, occupations, turn  # noqa: F401
