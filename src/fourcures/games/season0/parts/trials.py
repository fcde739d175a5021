"""Trials: disrupt them in two cities at once. Wherever one goes ahead, the city is exposed."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import model_validator

from fourcures.core.protocol import Json
from fourcures.games.season0.rules import effects, ids, objectives
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.ids import refusal, require
from fourcures.games.season0.rules.pieces import INFECTION
from fourcures.games.season0.rules.plugs import Action
from fourcures.games.season0.rules.state import OPEN, Move, Objective, State

ENOUGH = 2


class Trial(Objective):
    part = "trials"

    cities: Annotated[list[ids.City], ids.sized(3, 4), ids.EACH_ONCE]
    intensity: ids.UpToThree = 0

    @model_validator(mode="after")
    def _in_one_region(self) -> Self:
        require(len({REGION[city] for city in self.cities}) == 1, "trial-in-one-region")
        return self

    def covered(self, s: State) -> list[str]:
        return [city for city in self.cities if city in s.active_teams()]

    def notes(self, s: State) -> Json:
        return {"places": self.cities, "covered": self.covered(s)}

    def expose(self, s: State, cities: Iterable[str]) -> None:
        """A city has one infection card, however often it is exposed."""
        for city in cities:
            if city not in s.exposed:
                s.game_end |= {INFECTION + city}
            s.exposed = s.exposed | {city: max(self.intensity, s.exposed.get(city, 0))}
            s.tell(effects.CityExposed(city=city, intensity=s.exposed[city]))

    def lapse(self, s: State) -> None:
        self.expose(s, self.cities)


objectives.KINDS["trial"] = Trial


class Disrupt(Action, verb="disrupt"):
    needs = Trial.part

    def _trial(self, s: State) -> Trial:
        trial = s.objective_of(Trial)
        if trial is None or trial.status != OPEN:
            raise refusal("no-trial")
        return trial

    def check(self, s: State, move: Move) -> None:
        require(self._trial(s).covered(s), "needs-team-at-trial")

    def play(self, s: State, move: Move) -> None:
        trial = self._trial(s)
        disrupted = trial.covered(s)
        s.tell(effects.TrialDisrupted(move.seat, cities=disrupted))
        trial.expose(s, (city for city in trial.cities if city not in disrupted))
        objectives.finish(s, trial, completed=len(disrupted) >= ENOUGH)
