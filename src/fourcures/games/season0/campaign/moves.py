"""Season 0's campaign behind the shell's protocol, and the moves that it takes."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from fourcures.core import schema
from fourcures.core.campaigns import CampaignKind, Evening
from fourcures.core.game import Game
from fourcures.core.names import same
from fourcures.core.protocol import Json
from fourcures.core.schema import Form
from fourcures.core.texts import OneLine
from fourcures.games.season0 import corrections, missions
from fourcures.games.season0.campaign import debriefing, ledger, opening, planning, sharing, shop, views, wire
from fourcures.games.season0.campaign.ledger import AFTER_A_GAME, Cast, Character, Dealt, Funding, InPlay, Ledger
from fourcures.games.season0.campaign.story import MONTHS, story
from fourcures.games.season0.rules import ids, passports
from fourcures.games.season0.rules.ids import named, refusal, require
from fourcures.games.season0.rules.state import COMPLETED


class Open(Form):
    def play(self, c: Ledger) -> None:
        opening.open_next(c)


class MakeAlias(Form):
    character: Character
    occupation: Annotated[str, named(ids.OCCUPATIONS)]
    name: Annotated[OneLine, Field(max_length=passports.LONGEST_NAME)]
    portrait: passports.Portrait

    def play(self, c: Ledger) -> None:
        _require_step(c, ledger.PLAN, ledger.BUDGET)
        require(self.name, "alias-needs-a-name")
        planning.make_alias(c, self.character, self.occupation, self.name, self.portrait)


class AdjustFunding(Form):
    funding: Funding

    def play(self, c: Ledger) -> None:
        _require_step(c, ledger.PLAN, *AFTER_A_GAME)
        planning.adjust_funding(c, self.funding)


class Deal(Dealt):
    def play(self, c: Ledger) -> None:
        _require_step(c, ledger.PLAN)
        planning.deal(c, self.players, self.events)


class Begin(Form):
    cast: Cast
    events: ids.Events | None = None

    def play(self, c: Ledger) -> None:
        _require_step(c, ledger.PLAN)
        planning.begin(c, self.cast, self.events)


class GoOn(Form):
    def play(self, c: Ledger) -> None:
        _require_step(c, *AFTER_A_GAME)
        debriefing.go_on(c)


class Buy(Form):
    upgrade: Annotated[str, named(ledger.UPGRADES)]
    city: ids.City | None = None
    character: Character | None = None
    side: ids.Side | None = None

    def play(self, c: Ledger) -> None:
        _require_step(c, ledger.BUDGET)
        shop.buy(c, self.upgrade, self.city, self.character, self.side)


MOVES: dict[str, type[Open | MakeAlias | AdjustFunding | Deal | Begin | GoOn | Buy]] = {
    "open": Open,
    "make-alias": MakeAlias,
    "adjust-funding": AdjustFunding,
    "deal": Deal,
    "begin": Begin,
    "go-on": GoOn,
    "buy": Buy,
}


class _Verb(Form):
    verb: Annotated[str, ids.one_of("verb", *MOVES)]


class _Options(Form):
    name: str = ""
    corrections: Any = None


def _require_step(c: Ledger, *steps: str) -> None:
    require(not c.waiting, "open-first")
    require(c.step in steps, "not-at-this-step")


@dataclass(frozen=True)
class Season0Campaign:
    ledger: Ledger
    game: str = "season0"

    def data(self) -> Json:
        return self.ledger.model_dump()

    def view(self) -> wire.CampaignView:
        return views.view(self.ledger)

    def summary(self) -> wire.CampaignSummary:
        c = self.ledger
        return {"name": c.name, "month": c.month, "step": c.step, "names": [each[0].name for each in c.characters]}

    def months(self) -> list[Json]:
        months = [
            [status for game in self.ledger.calendar if game.month == month for status in game.objectives.values()]
            for month in range(1, MONTHS + 1)
        ]
        return [{"objectives": len(each), "objectives_completed": each.count(COMPLETED)} for each in months]

    def after(self, move: Json) -> "Season0Campaign":
        verbs = {key: value for key, value in move.items() if same(str(key), "verb")}
        verb = schema.read(_Verb, verbs, "move").verb
        read = schema.read(MOVES[verb], {key: value for key, value in move.items() if key not in verbs}, "move")
        c = self.ledger.model_copy(deep=True)
        read.play(c)
        return Season0Campaign(c)

    def evening(self) -> Evening | None:
        c = self.ledger
        if c.in_play is None:
            return None
        names = [c.characters[character][0].name for character in c.in_play.cast]
        return Evening(c.in_play.record, names, c.in_play.cast, {"players": len(names), "mission": {"parts": c.parts}})

    def with_game(self, game: Game, day: str = "") -> "Season0Campaign":
        c = self.ledger.model_copy(deep=True)
        if c.in_play is None:
            raise refusal("not-at-this-step")
        _require_the_evenings(c.in_play, game)
        if game.result:
            debriefing.take_back(c, c.in_play, sharing.state_of(game), day)
        else:
            c.in_play = c.in_play.model_copy(update={"record": game.record()})
        return Season0Campaign(c)


def _require_the_evenings(in_play: InPlay, game: Game) -> None:
    require(game.kind.id == "season0" and game.seed == in_play.record.get("seed"), "another-game")
    s = sharing.state_of(game)
    fits = len(s.players) == len(in_play.cast) and len(s.objectives) == len(in_play.objectives)
    require(fits and all(player.passport for player in s.players), "another-game")


def new(seed: int, options: Json) -> Season0Campaign:
    given = schema.read(_Options, options, "options")
    with schema.within("options.corrections"):
        corrected = None if given.corrections is None else corrections.read(given.corrections)
    waiting = [card.id for card in story().months[0].before]
    return Season0Campaign(
        schema.read(Ledger, {"seed": seed, "name": given.name, "corrections": corrected, "waiting": waiting})
    )


def read(data: Any) -> Season0Campaign:
    c = schema.read(Ledger, data, "campaign")
    with schema.within("campaign.corrections"):
        c.corrections = c.corrections and corrections.read(c.corrections)
    with schema.within("campaign"):
        missions.require_parts(c.parts, c)
    return Season0Campaign(c)


CAMPAIGN = CampaignKind(new, read, sharing.shareable, wire.CampaignView, wire.CampaignSummary)
