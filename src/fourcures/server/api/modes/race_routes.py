"""The HTTP interface of races."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request

from fourcures.bots.registry import EXPERT, strength_named
from fourcures.core import schema
from fourcures.core.modes import RACES
from fourcures.core.protocol import Json
from fourcures.server.api.modes import forms
from fourcures.server.api.modes.wire import RaceData
from fourcures.server.api.requests import Bearer, body_of, described, starting
from fourcures.server.model.limits import TOKENS_AT_ONCE
from fourcures.server.model.tokens import digest
from fourcures.server.modes.races import entering
from fourcures.server.modes.races.entering import RaceVisit
from fourcures.server.modes.races.registry import OpenedRace, Races
from fourcures.server.modes.races.standings import standings

router = APIRouter(prefix="/api/races")


async def _visit(
    request: Request, race_id: str, bearer: Bearer, seat_tokens: Annotated[str, Header()] = ""
) -> RaceVisit:
    races: Races = request.app.state.races
    tokens = [*seat_tokens.split(",")[:TOKENS_AT_ONCE], bearer.credentials if bearer else ""]
    return RaceVisit(races, await races.find(race_id), frozenset(digest(token.strip()) for token in tokens))


Visit = Annotated[RaceVisit, Depends(_visit)]


def _shown(request: Request, visit: RaceVisit, token: str | None = None) -> RaceData:
    if token:
        visit = RaceVisit(visit.races, visit.race, visit.digests | {digest(token)})
    reach = request.app.state.reach.described if visit.is_invited else None
    return {**standings(visit), "reach": reach, "token": token}


@router.get("", **described())
async def list_race_options(game: str) -> Json:
    """The options that a race of this game can choose, with their defaults."""
    return dict(RACES[RACES.game_named(game)].options)


@router.post("", status_code=201, **starting(413, body=forms.NewRace))
async def open_race(request: Request) -> OpenedRace:
    """Deals a race and opens its lobby. Returns the organiser's token."""
    form = await body_of(request, forms.NewRace)
    races: Races = request.app.state.races
    return await races.add(form.game, form.options, form.seconds)


@router.get("/{race_id}", **described(404))
async def look_at_race(request: Request, visit: Visit) -> RaceData:
    """The teams, their public figures and the clock. Anyone who has the id may look."""
    return _shown(request, visit)


@router.post("/{race_id}/seats", **described(403, 404, 409, 413, body=forms.RaceEntry))
async def fill_race_seat(request: Request, visit: Visit) -> RaceData:
    """Takes a seat, frees it, or gives it to a bot."""
    form = await body_of(request, forms.RaceEntry)
    return _shown(request, visit, await entering.fill_seat(visit, form.team, form.seat, form.holder, form.name))


@router.post("/{race_id}/start", **described(403, 404, 409))
async def start_race(request: Request, visit: Visit, bots: str = EXPERT) -> RaceData:
    """Gives each team its table, and each free seat a bot of that strength. For the organiser."""
    with schema.at("bots"):
        strength = strength_named(bots)
    await entering.start(visit, strength)
    return _shown(request, visit)


@router.delete("/{race_id}", status_code=204, **described(403, 404))
async def delete_race(visit: Visit) -> None:
    """Deletes the race and its tables. For the organiser."""
    visit.require_host()
    await visit.races.delete(visit.race)
