"""The HTTP interface of campaigns."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from fourcures.core import records
from fourcures.core.campaigns import campaign_from, load_campaign
from fourcures.core.protocol import Json
from fourcures.core.schema import Form
from fourcures.server.api import forms
from fourcures.server.api.guard import address_of
from fourcures.server.api.requests import MOST_LISTED, Bearer, TheTables, body_of, content_of, described, require_owner
from fourcures.server.model.tokens import TABLE_ID
from fourcures.server.tables.campaigns import Campaigns, Holder

router = APIRouter(prefix="/api")


class NewCampaign(Form):
    game: str
    seed: records.Seed | None = None
    options: dict[str, Any] = Field(default_factory=dict)


class Step(forms.AtVersion):
    move: dict[str, Any]
    seats: Annotated[list[Holder], Field(max_length=4)] = Field(default_factory=list)


async def _campaigns(request: Request) -> Campaigns:
    campaigns: Campaigns = request.app.state.campaigns
    return campaigns


async def _token(bearer: Bearer) -> str:
    return bearer.credentials if bearer else ""


TheCampaigns = Annotated[Campaigns, Depends(_campaigns)]
Token = Annotated[str, Depends(_token)]


@router.post("/campaigns", status_code=201, **described(413, body=NewCampaign))
async def begin_campaign(request: Request, campaigns: TheCampaigns) -> Json:
    """Begins a campaign, and returns its id and the host's token."""
    request.app.state.new_tables.spend(address_of(request.scope))
    form = await body_of(request, NewCampaign)
    return await campaigns.add(await asyncio.to_thread(campaign_from, form.game, form.seed, form.options))


@router.post("/campaign-files", status_code=201, **described(413))
async def import_campaign(request: Request, campaigns: TheCampaigns) -> Json:
    """Makes a new campaign from an exported file, and answers likewise."""
    request.app.state.new_tables.spend(address_of(request.scope))
    content = await content_of(request, records.SIZE_LIMIT, records.TOO_LARGE)
    return await campaigns.add(await asyncio.to_thread(load_campaign, content))


@router.get("/campaigns", **described())
async def list_campaigns(
    campaigns: TheCampaigns, ids: Annotated[list[str], Query(alias="id", max_length=MOST_LISTED, default_factory=list)]
) -> list[Json]:
    """A summary of each of the named campaigns that exists, newest first."""
    return [facts for _, facts in await campaigns.store.listed(MOST_LISTED, list(filter(TABLE_ID.fullmatch, ids)))]


@router.get("/owned-campaigns", **described(403))
async def list_owned_campaigns(tables: TheTables, campaigns: TheCampaigns, bearer: Bearer) -> list[Json]:
    """For whoever runs the server: the newest campaigns, each with a host's token."""
    require_owner(tables, bearer)
    listing = await campaigns.store.listed(MOST_LISTED)
    return [facts | {"host": tables.services.key.spare_host_token(setup.host)} for setup, facts in listing]


@router.get("/campaigns/{campaign_id}", **described(401, 404))
async def look_at_campaign(
    campaign_id: str, request: Request, campaigns: TheCampaigns, token: Token, since: int | None = None
) -> Json:
    """The campaign as its group sees it. If it is still at the version `since`, only that."""
    async with campaigns.opened(campaign_id, token) as stored:
        if since == stored.version:
            return {"version": since}
        return campaigns.seen(stored, token) | {"reach": request.app.state.reach.described}


@router.post("/campaigns/{campaign_id}/moves", **described(401, 404, 409, 413, body=Step))
async def take_step(campaign_id: str, request: Request, campaigns: TheCampaigns, token: Token) -> Json:
    """Takes a step, and answers once it is stored. If it begins a game, `seat` is the token of the seats `here`."""
    form = await body_of(request, Step)
    async with campaigns.opened(campaign_id, token) as before:
        stored, seat = await campaigns.play(before, form.version, form.move, form.seats)
        return campaigns.seen(stored, token) | {"seat": seat}


@router.get("/campaigns/{campaign_id}/file", response_class=Response, **described(401, 403, 404))
async def export_campaign(campaign_id: str, campaigns: TheCampaigns, token: Token) -> Response:
    """The whole campaign as one file, with any game in play. For the host only."""
    async with campaigns.opened(campaign_id, token, host_only=True) as stored:
        return Response(await campaigns.file_of(stored), media_type="application/json")


@router.delete("/campaigns/{campaign_id}", status_code=204, **described(401, 403, 404))
async def delete_campaign(campaign_id: str, campaigns: TheCampaigns, token: Token) -> None:
    """Deletes the campaign for good. For the host only."""
    async with campaigns.opened(campaign_id, token, host_only=True) as stored:
        await campaigns.delete(stored)
