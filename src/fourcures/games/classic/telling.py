"""The rules' effects as JSON data, and who may see each."""

from functools import cache

from fourcures.core.effects import SEAT, Effect, Writers, as_data
from fourcures.games.classic.ids import DISEASES, HANDS, ROLES, SPECIALS, VERBS, cards_of, id_of
from fourcures.games.classic.rules import effects as e
from fourcures.games.classic.rules.state import Result, State

REVEALING = (
    *(e.CardsDrawn, e.EpidemicStruck, e.ForecastShown, e.InfectionTurned, e.Intensified),
    *(e.InfectionSeen, e.PlayerCardSeen, e.MutationTurned, e.BottomTurned, e.StrainNamed),
)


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
    names = cards_of(edition)
    return {
        SEAT: HANDS.ids.__getitem__,
        e.CARD: names.deck.ids.__getitem__,
        e.CARDS: names.cities.alphabetical,
        e.INFECTION_CARD: names.infections.ids.__getitem__,
        e.INFECTION_CARDS: names.infections.alphabetical,
        e.SPECIAL: SPECIALS.ids.__getitem__,
        e.ROLE: ROLES.ids.__getitem__,
        e.REMOVER: lambda number: id_of(e.Remover(number)),
        e.COLOUR: DISEASES.ids.__getitem__,
        e.VERB: VERBS.ids.__getitem__,
        e.CAUSE: lambda number: id_of(e.Cause(number)),
        e.SHIELD: lambda number: id_of(e.Shield(number)),
        e.RESULT: lambda number: id_of(Result(number)),
    }
