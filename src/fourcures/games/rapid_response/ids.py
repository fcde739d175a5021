"""The names that moves, positions and corrections use."""

from fourcures.core.names import Names
from fourcures.games.rapid_response.rules import figures, pieces
from fourcures.games.rapid_response.rules.referee import Verb
from fourcures.games.rapid_response.rules.state import Step

CITIES = Names("city", figures.CITIES)
ROOMS = Names("room", pieces.ROOMS)
FACES = Names("face", pieces.FACES)
DICE = Names("face", (*pieces.FACES, pieces.HQ))
SUPPLIES = Names("supply", pieces.SUPPLIES)
ROLES = Names("role", map(str, pieces.Role))
CRISES = Names("card", pieces.CRISES)
CHOICES = Names("choice", (*figures.CITIES, *pieces.FACES))
VERBS = Names("verb", map(str, Verb), translated=False)
STEPS = Names("step", map(str, Step), translated=False)
