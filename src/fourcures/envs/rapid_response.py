"""Rapid Response's words and observations, which are made from the view alone."""

from math import ceil

from fourcures.core.game import Game
from fourcures.core.moves import FOUR_SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.envs.features import Encoding, Feature, Features, counted, looked_up, marked, one_hot, seated
from fourcures.games.rapid_response import ids
from fourcures.games.rapid_response.options import TIMERS
from fourcures.games.rapid_response.rules.pieces import (
    CRATES_EACH,
    CRISES,
    DICE_EACH,
    FACES,
    ROOMS,
    SUPPLIES,
    TOKENS,
    URGENT,
)

NOBODY: Json = {"role": None, "room": None, "dice": [], "spent": 0, "distracted": False}
MOST = 100  # of anything that a corrections file may change


def encoding(_options: Json) -> Encoding:
    return Encoding([*ids.VERBS.ids, *ids.ROOMS.ids, *ids.DICE.ids, *ids.CITIES.ids], observe)


def observe(game: Game, seat: str) -> Features:
    view = game.situation.view(frozenset([seat]))
    return _crew(view) | _cabin(view) | _world(view)


def _crew(view: GameData) -> Features:
    players = seated(view, NOBODY)
    return {
        "roles": Feature([one_hot(ids.ROLES.ids, each["role"]) for each in players]),
        "pawns": Feature([one_hot(ROOMS, each["room"]) for each in players]),
        "dice": Feature([counted(FACES, each["dice"]) for each in players], DICE_EACH),
        "spent": Feature([each["spent"] for each in players], DICE_EACH),
        "distracted": Feature([each["distracted"] for each in players]),
        "turn": Feature(one_hot(FOUR_SEATS, view["turn"])),
        "step": Feature(one_hot(ids.STEPS.ids, view["step"])),
        "rerolls_left": Feature(view["rerolls_left"], DICE_EACH),
    }


def _cabin(view: GameData) -> Features:
    locked, all_dice = [view["locked"].get(room, []) for room in ROOMS], DICE_EACH * len(FOUR_SEATS)
    return {
        "locked": Feature([counted(FOUR_SEATS, [die["seat"] for die in dice]) for dice in locked], DICE_EACH),
        "locked_faces": Feature([counted(FACES, [die["face"] for die in dice]) for dice in locked], all_dice),
        "pays": Feature([view["rooms"][room]["pays"] for room in ROOMS], MOST),
        "skipped": Feature(view["skipped"]),
        "hq": Feature(one_hot(FACES, view["hq"])),
        "cargo": Feature(looked_up(SUPPLIES, view["cargo"]), CRATES_EACH),
        "waste": Feature(view["waste"], view["waste_that_loses"]),
        "tokens": Feature(view["tokens"], TOKENS),
        "reserve": Feature(view["reserve"], TOKENS),
        "sand": Feature(ceil(view["sand"]), ceil(max(TIMERS.values()))),
    }


def _world(view: GameData) -> Features:
    ring = view["ring"]
    return {
        "plane": Feature(one_hot(ring, view["plane"])),
        "needs": Feature([looked_up(SUPPLIES, view["needs"].get(city, {})) for city in ring], MOST),
        "urgent": Feature([counted(URGENT, view["urgent"].get(city, [])) for city in ring], MOST),
        "delivered": Feature(marked(ring, view["delivered"])),
        "city_cards": Feature(view["city_cards"], len(ring)),
        "crisis_cards": Feature(view["crisis_cards"], MOST * len(CRISES)),
        "crisis": Feature(one_hot(CRISES, view["crisis"])),
        "choosing": Feature(one_hot(CRISES, view["choosing"])),
    }
