"""The rules' effects as JSON data, and who may see each."""

from functools import cache

from fourcures.core.effects import SEAT_WRITER, Effect, Writers, as_data
from fourcures.games.classic.ids import COLOURS, VERBS, cards_of, id_of
from fourcures.games.classic.rules import effects as e
from fourcures.games.classic.rules.state import Result, State

REVEALING = (e.CardsDrawn, e.EpidemicStruck, e.ForecastShown, e.InfectionTurned, e.Intensified)


def revealed(s: State) -> bool:
    return any(isinstance(effect, REVEALING) for effect in s.effects)


def effects(s: State, hidden: bool) -> list[Effect]:
    told = [as_data(effect, _writers(s.edition)) for effect in s.effects]
    for effect, data in zip(s.effects, told, strict=True):
        if hidden and isinstance(effect, e.CardDrawn):
            data["seen_by"] = [data["seat"]]
        elif hidden and isinstance(effect, e.CardReceived):
            data["seen_by"] = [data["giver"], data["seat"]]
    return told


@cache
def _writers(edition: int) -> Writers:
    cards = cards_of(edition).cards
    return {
        **SEAT_WRITER,
        e.CARD: cards.ids.__getitem__,
        e.CARDS: cards.alphabetical,
        e.COLOUR: COLOURS.ids.__getitem__,
        e.VERB: VERBS.ids.__getitem__,
        e.CAUSE: lambda number: id_of(e.Cause(number)),
        e.SHIELD: lambda number: id_of(e.Shield(number)),
        e.RESULT: lambda number: id_of(Result(number)),
    }
