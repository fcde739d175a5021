"""The HTTP interface of the daily deal and the puzzles."""

import asyncio

from fastapi import APIRouter, Request

from fourcures.core.modes import DAILIES, PUZZLES
from fourcures.server.api.modes import forms
from fourcures.server.api.requests import TheTables, body_of, described, starting
from fourcures.server.api.routes import MemberOrSpectator
from fourcures.server.modes import daily, puzzles
from fourcures.server.tables.registry import Opened

router = APIRouter(prefix="/api")


@router.get("/daily", **described())
async def describe_daily_deal(tables: TheTables, game: str, day: str | None = None) -> daily.DailyDeal:
    """A day's options and roles. `day` is as in 2027-01-31, and by default today's date in UTC."""
    asked = daily.day_of(tables, None if day is None else forms.read_day(day))
    return await asyncio.to_thread(daily.described, DAILIES.game_named(game), asked)


@router.post("/daily", status_code=201, **starting(413, body=forms.NewDailyTry))
async def open_daily_deal(request: Request, tables: TheTables) -> Opened:
    """Starts a table with a day's deal, and returns every token."""
    form = await body_of(request, forms.NewDailyTry)
    return await daily.open_table(tables, form.game, daily.day_of(tables, form.day), form.practice)


@router.get("/tables/{table_id}/daily", **described(401, 403, 404, 409))
async def compare_with_the_bot(visit: MemberOrSpectator) -> daily.DailyResult:
    """For a daily deal that is over: its score, and the bot's."""
    return await visit.table.once("daily", lambda: asyncio.to_thread(daily.result, visit.table.state))


@router.get("/puzzles", **described())
async def list_puzzles(game: str) -> list[puzzles.PuzzleData]:
    """A game's puzzles, easiest first."""
    return puzzles.listed(PUZZLES.game_named(game))


@router.post("/puzzles", status_code=201, **starting(404, 413, body=forms.NewPuzzleTry))
async def open_puzzle(request: Request, tables: TheTables) -> Opened:
    """Starts a table with a puzzle, and returns every token."""
    form = await body_of(request, forms.NewPuzzleTry)
    return await puzzles.open_table(tables, form.game, form.id)
