"""All that a campaign remembers. It is stored as it stands, and never rebuilt from the year's games."""

import hashlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from fourcures.core import records
from fourcures.core.chance import SEED_BITS
from fourcures.core.names import Names
from fourcures.core.schema import Form, Number, at
from fourcures.core.texts import OneLine
from fourcures.games.season0.campaign.story import MONTHS, Assignment, story
from fourcures.games.season0.missions import MOST_FUNDING, World
from fourcures.games.season0.parts.sites import Area, RoomNumber
from fourcures.games.season0.rules import ids, pieces
from fourcures.games.season0.rules.board import corrected
from fourcures.games.season0.rules.ids import between, require, sized
from fourcures.games.season0.rules.objectives import GRADES
from fourcures.games.season0.rules.passports import Alias, Passport
from fourcures.games.season0.rules.state import COMPLETED, FAILED

FIRST_FUNDING = 5
CHARACTERS = 4
LONGEST_NAME = 40
AFTER_A_GAME = OBJECTIVES, CITIES, STORY, GAME_END, BUDGET, CLEAN_UP = (
    "objectives",
    "cities",
    "story",
    "game-end",
    "budget",
    "clean-up",
)
PLAN, PLAYING, ENDED = "plan", "playing", "ended"
SAFEHOUSE, COUNTER_SURVEILLANCE = "safehouse", "counter-surveillance"
UPGRADES = Names("upgrade", (SAFEHOUSE, COUNTER_SURVEILLANCE, *pieces.ASSETS))


def _known(among: str) -> AfterValidator:
    def check(name: str) -> str:
        return (
            Names("entry", getattr(story(), among), translated=False).read(name)
            if name not in getattr(story(), among)
            else name
        )

    return AfterValidator(check)


def listed() -> Any:
    return Field(default_factory=list)


SealedIds = Annotated[list[Annotated[str, _known("sealed")]], sized(0, 400)]
AssignmentId = Annotated[str, _known("assignments")]
Character = Annotated[Number, between(0, CHARACTERS - 1)]
Cast = Annotated[list[Character], sized(2, CHARACTERS), ids.EACH_ONCE]
Funding = Annotated[Number, between(1, MOST_FUNDING)]
Units = Annotated[Number, between(0, 50)]


class Played(Form):
    """A line of the calendar."""

    month: Annotated[Number, between(1, MONTHS)]
    day: Annotated[str, Field(pattern=r"^(\d{4}-\d\d-\d\d)?$")] = ""
    funding: Funding
    cast: Cast
    objectives: dict[AssignmentId, Annotated[str, ids.one_of("status", COMPLETED, FAILED)]]
    """Those that were open when it began."""
    grade: Annotated[str, ids.one_of("grade", *GRADES)]


class Dealt(Form):
    """The hands are on the table, and the characters are still to be chosen."""

    players: Annotated[Number, between(2, CHARACTERS)]
    events: ids.Events


class InPlay(Form):
    cast: Cast
    objectives: Annotated[list[AssignmentId], sized(1, 3)]
    record: dict[str, Any]


class Aftermath(Form):
    """The board as the last game left it, for the steps that follow."""

    incidents: ids.Cities = listed()
    outbreaks: ids.Cities = listed()
    safehouses: ids.Cities = listed()
    exposed: ids.Cities = listed()
    set_aside: Annotated[Number, between(0, 100)] = 0


class Ledger(World):
    """Its world holds the permanent safehouses, and the teams with which every game begins."""

    model_config = ConfigDict(frozen=False)

    format: Literal[1] = 1
    name: Annotated[OneLine, Field(max_length=LONGEST_NAME)] = ""
    seed: records.Seed
    corrections: dict[str, Any] | None = None

    month: Annotated[Number, between(1, MONTHS)] = 1
    step: Annotated[str, ids.one_of("step", PLAN, PLAYING, *AFTER_A_GAME, ENDED)] = PLAN
    funding: Funding = FIRST_FUNDING
    budget: Units = 0
    calendar: Annotated[list[Played], sized(0, 2 * MONTHS)] = listed()
    dealt: Dealt | None = None
    in_play: InPlay | None = None
    aftermath: Aftermath = Field(default_factory=Aftermath)
    marked: ids.Cities = listed()
    """The cities that gained surveillance at the latest check."""

    opened: SealedIds = listed()
    just_opened: SealedIds = listed()
    waiting: SealedIds = listed()

    characters: Annotated[list[Annotated[Passport, sized(1, 3)]], sized(0, CHARACTERS)] = listed()
    sides: Annotated[list[ids.Side], ids.EACH_ONCE] = listed()
    specialisations: bool = False
    parts: ids.Parts = listed()
    events: ids.Events = Field(default_factory=lambda: list(pieces.FIRST_EVENTS))
    upgrades: list[Annotated[str, ids.named(UPGRADES)]] = listed()
    action_tokens: ids.UpToThree = 0
    extra_cards: ids.UpToThree = 0
    tunnels: list[Annotated[list[RoomNumber], sized(2, 2)]] = listed()
    discovered: list[Area] = listed()

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        with at("step"):
            require((self.step == PLAYING) == bool(self.in_play), "campaign-contradicted")
            require(self.step in (PLAN, PLAYING) or self.tries, "campaign-contradicted")
            require(not self.dealt or (self.step == PLAN and not self.waiting), "campaign-contradicted")
        with at("characters"):
            casts = [each.cast for each in (*self.calendar, self.in_play) if each]
            require(all(max(cast) < len(self.characters) for cast in casts), "campaign-contradicted")
            require({page.side for page in self.pages()} <= set(self.sides), "campaign-contradicted")
            require(all(passport[0].side == pieces.ALLIED for passport in self.characters), "campaign-contradicted")
            ids.distinct(page.occupation for page in self.pages())
        with at("calendar"):
            for game in self.calendar:
                cards = {each.id for each in story().months[game.month - 1].objectives}
                require(game.month <= self.month and game.objectives.keys() <= cards, "campaign-contradicted")
            if self.gets_a_second_try or self.step == PLAN:
                require(any(each.id not in self.completed for each in self.assignments), "campaign-contradicted")
        with at("opened"):
            self._check_story()
        return self

    def _check_story(self) -> None:
        """Without the cards so far, and the rules that they brought, a later month could not be set up."""
        done = [story().sealed[name].does for name in self.opened]
        due = {month.before[0].id for month in story().months[: self.month]}.union(*(does.opens for does in done))
        require(due <= {*self.opened, *self.waiting}, "campaign-contradicted")
        for name in ("parts", "sides"):
            brought = {each for does in done for each in getattr(does, name)}
            require(brought == set(getattr(self, name)), "campaign-contradicted")

    @property
    def tries(self) -> list[Played]:
        """At this month."""
        return [game for game in self.calendar if game.month == self.month]

    @property
    def gets_a_second_try(self) -> bool:
        return [game.grade for game in self.tries] == [GRADES[-1]]

    @property
    def completed(self) -> set[str]:
        return {name for game in self.calendar for name, status in game.objectives.items() if status == COMPLETED}

    @property
    def assignments(self) -> list[Assignment]:
        """This month's. Earlier months alone decide them, so a second try has the same."""
        return [each for each in story().months[self.month - 1].objectives if each.applies(self.completed)]

    def pages(self) -> Iterator[Alias]:
        return (page for passport in self.characters for page in passport)

    def surveillance_in(self, city: str) -> int:
        return self.surveillance.get(city, corrected(self.corrections).surveillance[city])

    def watch(self, city: str, more: int) -> None:
        self.surveillance[city] = min(pieces.MOST_SURVEILLANCE, self.surveillance_in(city) + more)

    def seed_for(self, purpose: str) -> int:
        """Hashed, so that a game's seed, which is shown when it ends, tells nothing of the campaign's."""
        return int.from_bytes(hashlib.sha256(f"{self.seed} {purpose}".encode()).digest()) % (1 << SEED_BITS)
