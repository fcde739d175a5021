"""The daily deal's tables, and how a finished one compares with the bot."""

from datetime import UTC, date, datetime, timedelta

from typing_extensions import TypedDict

from fourcures.core import records
from fourcures.core.errors import Refusal
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.modes import DAILIES
from fourcures.core.modes.daily import Score
from fourcures.core.protocol import Json
from fourcures.server.model.errors import conflict
from fourcures.server.model.modes import DailyTry
from fourcures.server.model.state import TableState
from fourcures.server.tables.registry import Opened, TableRegistry

EARLIEST_ZONE = timedelta(hours=14)


class DailyDeal(TypedDict):
    day: str
    options: Json
    roles: list[str]


class DailyResult(TypedDict):
    yours: Score
    bots: Score
    bots_game: Json
    """Its record."""


def day_of(tables: TableRegistry, asked: date | None) -> date:
    """A player's own date, once it has begun anywhere on Earth. Without one, today's in UTC."""
    now = datetime.fromtimestamp(tables.services.database.clock(), UTC)
    if asked and asked > (now + EARLIEST_ZONE).date():
        raise Refusal(Message("daily-not-yet", day=asked.isoformat(), today=now.date().isoformat()))
    return asked or now.date()


def _deal(game: str, day: date) -> Json:
    return DAILIES[game].bots_game(day) | {"moves": []}


def described(game: str, day: date) -> DailyDeal:
    dealt = load(_deal(game, day))
    return {"day": day.isoformat(), "options": dealt.options, "roles": dealt.situation.summary()["roles"]}


async def open_table(tables: TableRegistry, game: str, day: date, practice: bool) -> Opened:
    record = records.read(_deal(game, day))
    return await tables.open_table(record, consent=True, bots={}, mode=DailyTry(id=day, practice=practice))


def result(state: TableState) -> DailyResult:
    if not isinstance(state.setup.mode, DailyTry):
        raise conflict(Message("not-a-daily-deal"))
    if not state.result:
        raise conflict(Message("not-over"))
    kind = DAILIES[state.kind]
    record = kind.bots_game(state.setup.mode.id)
    return {"yours": kind.score(state.begun()), "bots": kind.score(load(record)), "bots_game": record}
