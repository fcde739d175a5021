"""The rules' effects as JSON data: `CubesPlaced(city=3, ...)` is `{"type": "cubes-placed", "city": "london", ...}`."""

import re
from functools import cache
from typing import Any, NamedTuple

from fourcures.core.moves import SEATS
from fourcures.core.protocol import Effect
from fourcures.games.classic.ids import COLOURS, VERBS, Cards, cards_of, id_of
from fourcures.games.classic.rules.effects import (
    CardDrawn,
    CardReceived,
    CardsDrawn,
    Cause,
    EpidemicStruck,
    ForecastShown,
    InfectionTurned,
    Intensified,
    Shield,
)
from fourcures.games.classic.rules.state import Result, State

REVEALING = (CardsDrawn, EpidemicStruck, ForecastShown, InfectionTurned, Intensified)


def revealed(s: State) -> bool:
    return any(isinstance(effect, REVEALING) for effect in s.effects)


def effects(s: State, hidden: bool) -> list[Effect]:
    return [_effect(effect, cards_of(s.edition), hidden) for effect in s.effects]


def _effect(effect: NamedTuple, names: Cards, hidden: bool) -> Effect:
    told: Effect = {"type": type_of(type(effect).__name__)}
    told |= {field: _value(field, value, names) for field, value in effect._asdict().items()}
    if hidden and isinstance(effect, CardDrawn):
        told["seen_by"] = [told["seat"]]
    elif hidden and isinstance(effect, CardReceived):
        told["seen_by"] = [told["giver"], told["seat"]]
    return told


@cache
def type_of(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


def _value(field: str, value: int, names: Cards) -> Any:
    match field:
        case "seat" | "pawn" | "giver":
            return SEATS[value]
        case "city" | "origin" | "card":
            return names.cards.ids[value]
        case "cards":
            return names.cards.alphabetical(value)
        case "colour":
            return COLOURS.ids[value]
        case "verb":
            return VERBS.ids[value]
        case "cause":
            return id_of(Cause(value))
        case "shield":
            return id_of(Shield(value))
        case "result":
            return id_of(Result(value))
    return value
