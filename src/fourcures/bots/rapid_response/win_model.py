"""What tells how a game of Rapid Response will end: the crates still to make, the sand for them, and the waste."""

from collections import Counter
from math import log
from pathlib import Path
from statistics import fmean

from fourcures.bots.rapid_response.evaluation import whole_order
from fourcures.bots.rollouts import Features, WinModel
from fourcures.core.protocol import GameData, Json
from fourcures.games.rapid_response.rules.pieces import CARGO_BAY, SUPPLIES
from fourcures.games.rapid_response.rules.referee import Move, Verb, play
from fourcures.games.rapid_response.rules.rooms import filled, lacking
from fourcures.games.rapid_response.views import state_behind


def features(view: GameData, options: Json) -> Features:
    s = state_behind(view, options)
    if s.plane in view["ready"] and filled(s, CARGO_BAY):  # the expert never leaves this undone, so no fit has seen it
        s.player.room = CARGO_BAY
        play(s, Move(Verb.ACTIVATE))
    orders = {city: whole_order(s, city) for city in s.cities}
    wanted, cities = sum(orders.values(), Counter[str]()), len(s.cities) + len(s.city_deck)
    usual_order = fmean(sum(needs.values()) for needs in s.figures.needs.values())
    missing = len(lacking(s, wanted))
    begun = sum(filled(s, room) for room in SUPPLIES if wanted[room] > s.cargo[room])
    nearest = min(
        (len(lacking(s, order)) + s.figures.distance(s.plane, city) / 3 for city, order in orders.items()), default=0
    )
    work = missing + usual_order * len(s.city_deck) + cities + nearest / 2 - begun / 3 - filled(s, CARGO_BAY) / 2
    minutes = (s.sand + s.timer * s.tokens) / 60
    earned = s.timer * max(cities - 1, 0) / 60  # each delivery gives a token
    waste = s.waste / s.figures.waste_that_loses
    return {
        "constant": 1,
        "work": work / 20,
        "log work": log(max(work, 0) + 1),
        "log minutes": log(minutes + 0.1),
        "log minutes with those earned": log(minutes + earned + 0.1),
        "minutes": minutes / 5,
        "minutes to be earned": earned / 10,
        "nearest delivery": nearest / 5,
        "nearest delivery a minute": nearest / (minutes + 0.5) / 5,
        "cities face up": len(s.cities) / 4,
        "crates aboard": sum(s.cargo.values()) / s.figures.capacity,
        "waste": waste,
        "waste squared": waste**2,
        "crises by work": bool(s.crisis_deck) * work / 20,
        "players by work": (len(s.players) - 2) * work / 20,
    }


MODEL = WinModel(features, Path(__file__).with_suffix(".json"), "expert", rollouts=8)
