"""Four Cures: an unofficial, free implementation of the Pandemic board games.

Its names are imported on first use, so that the command can prepare for Ctrl-C before anything slow is loaded.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would take as long as starting Python

__version__ = "0.1.0"
__all__ = [  # noqa: F405
    "Advice",
    "BadRecord",
    "Campaign",
    "Decision",
    "Game",
    "IllegalMove",
    "advise",
    "campaign_file",
    "load",
    "load_campaign",
    "new",
    "new_campaign",
]

if TYPE_CHECKING:
    from fourcures.public import *  # noqa: F403
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("fourcures.public"), name)

    def __dir__():
        return [*__all__, "__version__"]
