"""The HTTP interface of games and tables."""

import asyncio
import json
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from fourcures.bots.registry import EXPERT, strength_named
from fourcures.bots.review import Verdicts
from fourcures.core import records, schema
from fourcures.core.campaigns import CAMPAIGNS, kind_of
from fourcures.core.decks import tracker
from fourcures.core.errors import Refusal
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.modes import MODES
from fourcures.core.moves import SEAT_NAMES
from fourcures.core.protocol import GameData, Wanted
from fourcures.core.registry import GAMES
from fourcures.server.api import forms, snapshots
from fourcures.server.api.requests import (
    MOST_LISTED,
    Bearer,
    TheTables,
    body_of,
    content_of,
    data_of,
    described,
    require_owner,
    starting,
)
from fourcures.server.api.visitors import visitor_of
from fourcures.server.api.wire import CardWanted, ListedGame, OwnedTable, RequestData, Seen, Turns
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import Denied, forbidden
from fourcures.server.model.modes import PuzzleTry
from fourcures.server.model.timer import TimerData
from fourcures.server.model.tokens import TABLE_ID, digest
from fourcures.server.modes import puzzles
from fourcures.server.storage.tables import ListedTable
from fourcures.server.tables import consent, play, timekeeping
from fourcures.server.tables.bots import coach
from fourcures.server.tables.days import catching_up
from fourcures.server.tables.days.arranging import can_take_days
from fourcures.server.tables.registry import Opened
from fourcures.server.tables.table import Table

router = APIRouter(prefix="/api")


@dataclass
class Visit:
    table: Table
    digests: list[str]

    @property
    def caller(self) -> Caller:
        return self.table.caller(self.digests)

    def seen(self) -> Seen:
        return snapshots.brief(self.table, self.caller)


async def _anyone(table_id: str, tables: TheTables, bearer: Bearer) -> Visit:
    visit = Visit(await tables.find(table_id), [digest(bearer.credentials)] if bearer else [])
    visit.table.require_sight(visit.caller)
    visit.table.note_call(visit.digests)
    return visit


async def _member(visit: Annotated[Visit, Depends(_anyone)]) -> Visit:
    if not visit.caller.invited:
        raise Denied(HTTPStatus.UNAUTHORIZED, Message("needs-token"))
    return visit


async def _member_or_spectator(visit: Annotated[Visit, Depends(_anyone)]) -> Visit:
    """A wrong token is refused, so that a program does not watch when it believes that it plays."""
    return await _member(visit) if visit.digests else visit


Member = Annotated[Visit, Depends(_member)]
MemberOrSpectator = Annotated[Visit, Depends(_member_or_spectator)]


@router.get("/games")
async def list_games() -> list[ListedGame]:
    """The games, each with its options."""
    return [
        {
            "id": kind.id,
            "over_days": can_take_days(kind.id),
            "options": kind.options.describe(),
            "conflicts": kind.options.conflicts(),
            "mixes": kind.options.mixes,
            "odds": bool(kind.odds),
            "tracker": bool(kind.decks),
            "box": bool(kind.set_up),
            "campaign": kind.id in CAMPAIGNS,
            "modes": [mode.name for mode in MODES if kind.id in mode],
        }
        for kind in GAMES.values()
    ]


@router.post("/tables", status_code=201, **starting(413, body=records.Record))
async def open_table(
    request: Request,
    tables: TheTables,
    asking: Annotated[bool, Query(alias="consent")] = False,
    bots: str = "",
    over_days: bool = False,
) -> Opened:
    """Starts a table from a record, and returns every token. `bots` are `SEAT` or `SEAT:STRENGTH`, joined by commas."""
    with schema.at("bots"):
        named = (each.partition(":") for each in bots.split(",") if each.strip())
        seats = {SEAT_NAMES.read(seat): strength_named(name) if colon else EXPERT for seat, colon, name in named}
    content = await content_of(request, records.SIZE_LIMIT, records.TOO_LARGE)
    return await tables.open_table(await asyncio.to_thread(records.read, content), asking, seats, over_days)


@router.post("/lobbies", status_code=201, **starting(413, body=forms.NewLobby))
async def open_lobby(request: Request, tables: TheTables) -> Opened:
    """Makes a table that waits for friends, and returns the host's token and the first seat's."""
    form = await body_of(request, forms.NewLobby)
    return await tables.open_lobby(form.game, form.options, form.name, form.over_days)


@router.post("/json", **described(413))
async def read_json(request: Request) -> Response:
    """Reads a small file as forgivingly as a record, for a page that must put it among a game's options."""
    return Response(json.dumps(await data_of(request)), media_type="application/json")


@router.post("/odds", **described(403, 413, body=forms.Tracked))
async def track_decks(request: Request) -> tracker.Tracking:
    """The odds of a cardboard game, from its infection cards and epidemics alone. Nothing is stored."""
    visitor_of(request.scope).require_right_to_start()
    form = await body_of(request, forms.Tracked)
    return await asyncio.to_thread(_tracking, form)


def _tracking(form: forms.Tracked) -> tracker.Tracking:
    game = load({"game": form.game, "seed": 0, "options": form.options})
    if game.kind.decks is None:
        raise Refusal(Message("no-odds"))
    decks = game.kind.decks(game.view(), game.options)
    decks = replace(decks, player_cards=form.player_cards or decks.player_cards)
    return tracker.track(game.kind.id, decks, form.entries)


@router.post("/boxes", **starting(413, body=forms.NewBox))
async def open_box(request: Request, response: Response, tables: TheTables) -> Opened | CardWanted:
    """Asks for the next card of a cardboard game's set-up. Given them all, it starts a table and returns every token."""
    form = await body_of(request, forms.NewBox)
    answer = await tables.open_box(form.game, form.options, form.cards)
    if isinstance(answer, Wanted):
        return {"wanted": answer.data()}
    response.status_code = HTTPStatus.CREATED
    return answer


@router.get("/tables", **described())
async def list_tables(
    tables: TheTables, ids: Annotated[list[str], Query(alias="id", max_length=MOST_LISTED, default_factory=list)]
) -> list[ListedTable]:
    """A summary of each of the named tables that exists, newest first."""
    return [facts for _, facts in await tables.services.table_store.listed(list(filter(TABLE_ID.fullmatch, ids)))]


@router.post("/turns", **described(413, body=forms.Held))
async def list_turns(request: Request, tables: TheTables) -> Turns:
    """Which of these games over days wait for the holder of these tokens, and for what."""
    form = await body_of(request, forms.Held)
    held = {each.id: {digest(token.partition("~")[2]) for token in each.tokens} for each in form.tables}
    return {
        "calls": {
            facts["id"]: call
            for setup, facts in await tables.services.table_store.listed(list(held))
            for seat, call in facts["awaited"].items()
            if setup.seats[seat].holder in held[facts["id"]]
        }
    }


@router.get("/owned-tables", **described(403))
async def list_owned_tables(tables: TheTables, bearer: Bearer) -> list[OwnedTable]:
    """For whoever runs the server: the newest unfinished tables, each with a host's token."""
    require_owner(tables, bearer)
    listing = await tables.services.table_store.resumable(MOST_LISTED)
    return [{**facts, "host": tables.services.key.spare_host_token(setup.host)} for setup, facts in listing]


@router.get("/tables/{table_id}", **described(401, 404))
async def look(visit: MemberOrSpectator) -> Seen:
    """The table as the caller's seat sees it. Without a token, as a spectator does."""
    return visit.seen()


@router.delete("/tables/{table_id}", status_code=204, **described(401, 403, 404))
async def delete_table(visit: Member, tables: TheTables) -> None:
    """Deletes the table for good. For the host only."""
    async with visit.table.changing(visit.digests) as caller:
        await tables.delete(visit.table, caller)


PLAYING = (202, 401, 403, 404, 409, 413)


@router.post("/tables/{table_id}/moves", **described(*PLAYING, body=forms.OneMove))
async def move(visit: Member, request: Request, response: Response) -> Seen:
    """Plays a move, and answers once it is stored. The table then takes every step at which nobody has a choice."""
    form = await body_of(request, forms.OneMove)
    async with visit.table.changing(visit.digests) as caller:
        if not await play.move(visit.table, caller, form.version, [form.move]):
            response.status_code = HTTPStatus.ACCEPTED
        return visit.seen()


@router.post("/tables/{table_id}/undo", **described(*PLAYING, body=forms.AtVersion))
async def undo(visit: Member, request: Request, response: Response) -> Seen:
    """Takes back the last move."""
    form = await body_of(request, forms.AtVersion)
    async with visit.table.changing(visit.digests) as caller:
        if not await play.undo(visit.table, caller, form.version):
            response.status_code = HTTPStatus.ACCEPTED
        return visit.seen()


@router.post("/tables/{table_id}/pause", **described(*PLAYING[1:], body=forms.Pausing))
async def pause(visit: Member, request: Request) -> TimerData | None:
    """Pauses or resumes the timer, and returns it. A table begins paused, and any move resumes it too."""
    form = await body_of(request, forms.Pausing)
    async with visit.table.changing(visit.digests) as caller:
        timekeeping.set_paused(visit.table, caller, form.paused)
        return visit.table.timer.data()


@router.get("/tables/{table_id}/request", **described(401, 404))
async def look_at_request(visit: MemberOrSpectator) -> RequestData | None:
    """The move or undo that waits for consent, or null."""
    return snapshots.request(visit.table, visit.caller)


@router.post("/tables/{table_id}/answer", **described(*PLAYING[1:], body=forms.Verdict))
async def answer(visit: Member, request: Request) -> Seen:
    """Agrees to a request, or declines it."""
    form = await body_of(request, forms.Verdict)
    async with visit.table.changing(visit.digests) as caller:
        await consent.answer(visit.table, caller, form.request, form.agree, form.choice)
        return visit.seen()


@router.post("/tables/{table_id}/withdraw", **described(*PLAYING[1:], body=forms.OfRequest))
async def withdraw(visit: Member, request: Request) -> Seen:
    """Takes back one's own request."""
    form = await body_of(request, forms.OfRequest)
    async with visit.table.changing(visit.digests) as caller:
        await consent.withdraw(visit.table, caller, form.request)
        return visit.seen()


@router.get("/tables/{table_id}/hint", **described(401, 403, 404, 409))
async def hint(visit: Member, seat: str | None = None) -> coach.Hint:
    """What the expert would do now, why, and the chance to win. Until the expert is compiled, a narrower search answers.

    With `seat`, which must be the token's, the hint treats the token's other seats as other people's.
    """
    caller, state = visit.caller, visit.table.state
    if isinstance(state.setup.mode, PuzzleTry):
        return puzzles.solution(state, state.setup.mode)
    if seat is not None:
        with schema.at("seat"):
            seat = SEAT_NAMES.read(seat)
        caller.require_seat(seat)
        caller = replace(caller, seats=frozenset({seat}))
    return await coach.hint(visit.table, caller)


@router.get("/tables/{table_id}/next-turn", **described(401, 404, 409))
async def next_turn(visit: Member, seat: str) -> coach.NextTurn:
    """What a bot would do if its turn began now."""
    with schema.at("seat"):
        seat = SEAT_NAMES.read(seat)
    return await coach.next_turn(visit.table, seat)


@router.get("/tables/{table_id}/odds", **described(404, 409))
async def odds(visit: Annotated[Visit, Depends(_anyone)]) -> GameData:
    """The exact odds of the rest of this turn."""
    return await coach.odds(visit.table)


@router.get("/tables/{table_id}/missed", **described(401, 404, 409))
async def missed(visit: Member, entry: Annotated[int, Query(ge=0)] = 0) -> list[catching_up.MissedMove]:
    """The latest moves from that entry of the log on, each with the caller's view before it."""
    async with visit.table.changing(visit.digests) as caller:  # for its rate, since this replays the game
        return await catching_up.missed(visit.table, caller, entry)


@router.get("/tables/{table_id}/steps", **described(404, 409))
async def steps(visit: Annotated[Visit, Depends(_anyone)]) -> Response:
    """A finished game from its deal on: each move's effects, and the view after it."""
    return Response(await coach.steps(visit.table), media_type="application/json")


@router.get("/tables/{table_id}/review", **described(401, 404, 409))
async def review(visit: Member) -> Verdicts:
    """The expert's verdict on each turn of a finished game."""
    return await coach.review(visit.table)


@router.get("/tables/{table_id}/review/progress", **described(401, 404))
async def review_progress(visit: Member) -> coach.ReviewProgress:
    """How far a review that has been asked for has got."""
    return {"share": visit.table.pool.reviewed(visit.table.state.id)}


@router.get("/tables/{table_id}/record", response_class=Response, **described(403, 404, 409))
async def take_record(visit: Annotated[Visit, Depends(_anyone)]) -> Response:
    """The game's record. While the game runs only the host may have it, and the log says that they did."""
    state = visit.table.state
    if not state.shows_its_deal:
        state.setup.require("record")
    if state.result:
        game = state.begun()
        record = kind_of(state.kind).shareable(game) if state.setup.campaign else game.record()
    elif state.setup.campaign:
        raise forbidden(Message("record-is-sealed"))
    else:
        visit.caller.require_host()
        async with visit.table.changing(visit.digests) as caller:
            record = await play.take_record(visit.table, caller)
    return Response(records.as_text(record), media_type="application/json")
