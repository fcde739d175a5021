"""Objectives, and the two actions that work on them. A part may add a kind of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self

from pydantic import PlainValidator, SerializeAsAny, model_validator

from fourcures.core import schema
from fourcures.core.chance import Generator, pick
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.core.protocol import WON, Json
from fourcures.games.season0.rules import effects, ids
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.fieldwork import require_safehouse
from fourcures.games.season0.rules.ids import refusal, require
from fourcures.games.season0.rules.plugs import Action, Offers, rules
from fourcures.games.season0.rules.state import COMPLETED, FAILED, OPEN, Move, Objective, Price, State

GRADES = ("success", "adequate", "failure")
"""By how many objectives were not completed."""
MOST_OBJECTIVES = 3
CARDS_TO_IDENTIFY = 3
WORDS = {"title", COMPLETED, FAILED}
"""The fields that only a mission has."""

KINDS: dict[str, type[Objective]] = {}


def _of_its_kind(value: Any) -> Objective:
    if not isinstance(value, dict):
        raise Refusal(Message("wrong-type", expected="object"))
    with schema.at("kind"):
        typed = next((each for key, each in value.items() if key.strip().casefold() == "kind"), None)
        if typed is None:
            raise Refusal(Message("value-missing"))
        kind = Names("kind", KINDS, translated=False).read(typed)
    return KINDS[kind].model_validate(value).model_copy(update={"kind": kind})


AnObjective = Annotated[Objective, PlainValidator(_of_its_kind), SerializeAsAny()]


def mark(s: State, objective: Objective, status: str) -> None:
    s.tell(effects.ObjectiveEnded(number=number_of(s, objective), status=status))
    s.revise(objective, status=status)
    s.revealed = True  # its debrief is read


def finish(s: State, objective: Objective, completed: bool) -> None:
    mark(s, objective, COMPLETED if completed else FAILED)
    if all(each.status != OPEN for each in s.objectives):
        s.end(WON if all(each.status == COMPLETED for each in s.objectives) else "lost-objectives")


def number_of(s: State, objective: Objective) -> int:
    return next(number for number, each in enumerate(s.objectives, start=1) if each is objective)


def grade(statuses: Sequence[str]) -> str:
    """The rulebook's games have at least two objectives. To miss a mission's only one is a failure too."""
    missed = len(statuses) - statuses.count(COMPLETED)
    return GRADES[min(missed, len(GRADES) - 1) if COMPLETED in statuses else -1]


def acquired(s: State, objective: Objective, cities: Sequence[str]) -> None:
    for rule in rules(s, s.turn):
        rule.acquired(s, cities)
    finish(s, objective, completed=True)


class Stakeout(Objective):
    """It needs active teams in known cities, all at once."""

    @property
    def posts(self) -> list[str]:
        """A city for each team."""
        raise NotImplementedError

    def notes(self, s: State) -> Json:
        return {"places": sorted(set(self.posts))}

    def check_acquire(self, s: State) -> None:
        for city in Counter(self.posts) - Counter(s.active_teams()):
            raise refusal("needs-team", city=city, teams=self.posts.count(city))

    def acquire(self, s: State) -> None:
        acquired(s, self, self.posts)


class KnownCity(Stakeout):
    city: ids.City

    @property
    def posts(self) -> list[str]:
        return [self.city]


class TwoTeams(KnownCity):
    @property
    def posts(self) -> list[str]:
        return [self.city, self.city]


class TwoCities(Stakeout):
    cities: ids.TwoCities

    @property
    def posts(self) -> list[str]:
        return self.cities


class UnknownCity(Objective):
    region: ids.Region
    target: ids.City | None = None
    identified: bool = False

    @model_validator(mode="after")
    def _in_its_region(self) -> Self:
        if self.target:
            require(REGION[self.target] == self.region, "target-outside", city=self.target, region=self.region)
        require(self.target or not self.identified, "identified-without-target")
        return self

    def dealt(self, unnamed: Iterable[str], g: Generator) -> Self:
        if self.target or self.status != OPEN:
            return self
        cards = sorted(card for card in unnamed if REGION.get(card) == self.region)
        require(cards, "no-card-for-target", region=self.region)
        return self.model_copy(update={"target": cards[pick(g, len(cards))]})

    def cards(self) -> list[str]:
        return [self.target] if self.target else []

    def known(self) -> Self:
        return self if self.identified or self.status != OPEN else self.model_copy(update={"target": None})

    def candidates(self, s: State) -> list[str]:
        """The cities that can still be the target, from what the players have seen. Each is as likely as the next."""
        return self.cards() if self.identified else sorted(s.board.showing[self.region] - s.seen_cards())

    def notes(self, s: State) -> Json:
        places = self.candidates(s)
        return {"places": places, "chance": len(set(places) & set(s.active_teams())) / max(1, len(places))}

    def check_acquire(self, s: State) -> None:
        require(set(self.candidates(s)) & set(s.active_teams()), "needs-team-at-candidate", region=self.region)

    def reveal(self, s: State) -> Self:
        if not self.identified:
            s.tell(effects.TargetRevealed(number=number_of(s, self), city=self.cards()[0]))
        s.revealed = True
        return s.revise(self, identified=True)

    def acquire(self, s: State) -> None:
        revealed = self.reveal(s)
        if self.target in s.active_teams():
            acquired(s, revealed, self.cards())
        else:
            finish(s, revealed, completed=False)

    def lapse(self, s: State) -> None:
        self.reveal(s)


KINDS.update({"known-city": KnownCity, "unknown-city": UnknownCity, "two-cities": TwoCities, "two-teams": TwoTeams})


class Acquire(Action, verb="acquire"):
    usage = "OBJECTIVE"

    def offers(self, s: State, seat: int) -> Offers:
        return [(str(number),) for number, each in enumerate(s.objectives, start=1) if each.status == OPEN]

    def check(self, s: State, move: Move) -> None:
        require(move.args in self.offers(s, move.seat), "objective-not-open", number=move.args[0])
        named_by(s, move).check_acquire(s)

    def price(self, s: State, move: Move) -> Price:
        return named_by(s, move).price()

    def play(self, s: State, move: Move) -> None:
        s.tell(effects.Acquiring(move.seat, number=int(move.args[0])))
        named_by(s, move).acquire(s)


def named_by(s: State, move: Move) -> Objective:
    return s.objectives[int(move.args[0]) - 1]


class Identify(Action, verb="identify"):
    def _hidden_here(self, s: State) -> list[UnknownCity]:
        unknown = (each for each in s.objectives if isinstance(each, UnknownCity) and each.status == OPEN)
        return [each for each in unknown if not each.identified and each.region == REGION[s.player.city]]

    def check(self, s: State, move: Move) -> None:
        require(self._hidden_here(s), "nothing-to-identify")
        require_safehouse(s)

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=CARDS_TO_IDENTIFY, showing=REGION[s.player.city])

    def play(self, s: State, move: Move) -> None:
        self._hidden_here(s)[0].reveal(s)
