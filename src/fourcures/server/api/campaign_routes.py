"""The HTTP interface of campaigns."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from fourcures.core import records
from fourcures.core.campaigns import campaign_from, load_campaign
from fourcures.server.api import forms
from fourcures.server.api.requests import (
    MOST_LISTED,
    Bearer,
    TheTables,
    body_of,
    content_of,
    described,
    require_owner,
    starting,
)
from fourcures.server.api.wire import CampaignState, OwnedCampaign, StepTaken, Versioned
from fourcures.server.model.limits import TOKENS_AT_ONCE
from fourcures.server.model.tokens import TABLE_ID, digest
from fourcures.server.storage.campaigns import ListedCampaign, StoredCampaign
from fourcures.server.tables.campaigns import Campaigns, OpenedCampaign

router = APIRouter(prefix="/api")


async def _campaigns(request: Request) -> Campaigns:
    campaigns: Campaigns = request.app.state.campaigns
    return campaigns


async def _token(bearer: Bearer) -> str:
    return bearer.credentials if bearer else ""


TheCampaigns = Annotated[Campaigns, Depends(_campaigns)]
Token = Annotated[str, Depends(_token)]


def _seat_tokens(request: Request) -> list[str]:
    """A campaign's devices share one invitation, so each is known by the seat tokens that it was given."""
    return request.headers.get("Seat-Tokens", "").replace(",", " ").split()[:TOKENS_AT_ONCE]


def _seen(
    request: Request, campaigns: Campaigns, stored: StoredCampaign, token: str, new_seat: str | None = None
) -> CampaignState:
    digests = {digest(each) for each in (*_seat_tokens(request), new_seat) if each}
    return {
        "id": stored.id,
        "game": stored.campaign.game,
        "version": stored.version,
        "view": stored.campaign.view(),
        "table": stored.setup.table,
        "last_table": stored.setup.last_table,
        "host": campaigns.is_host(stored, token),
        "invitation": campaigns.invitation(stored),
        "reach": request.app.state.reach.described,
        "line_up": {str(character): player.seen_by(digests) for character, player in stored.setup.line_up.items()},
        "strengths": {str(n): player.strength for n, player in stored.setup.line_up.items() if player.choice == "bot"},
    }


@router.post("/campaigns", status_code=201, **starting(413, body=forms.NewCampaign))
async def begin_campaign(request: Request, campaigns: TheCampaigns) -> OpenedCampaign:
    """Begins a campaign, and returns its id and the host's token."""
    form = await body_of(request, forms.NewCampaign)
    return await campaigns.add(
        await asyncio.to_thread(campaign_from, form.game, form.seed, form.options), form.over_days
    )


@router.post("/campaign-files", status_code=201, **starting(413))
async def import_campaign(request: Request, campaigns: TheCampaigns) -> OpenedCampaign:
    """Makes a new campaign from an exported file, and answers likewise."""
    content = await content_of(request, records.SIZE_LIMIT, records.TOO_LARGE)
    return await campaigns.add(await asyncio.to_thread(load_campaign, content))


@router.get("/campaigns", **described())
async def list_campaigns(
    campaigns: TheCampaigns, ids: Annotated[list[str], Query(alias="id", max_length=MOST_LISTED, default_factory=list)]
) -> list[ListedCampaign]:
    """A summary of each of the named campaigns that exists, newest first."""
    return [facts for _, facts in await campaigns.store.listed(MOST_LISTED, list(filter(TABLE_ID.fullmatch, ids)))]


@router.get("/owned-campaigns", **described(403))
async def list_owned_campaigns(tables: TheTables, campaigns: TheCampaigns, bearer: Bearer) -> list[OwnedCampaign]:
    """For whoever runs the server: the newest campaigns, each with a host's token."""
    require_owner(tables, bearer)
    listing = await campaigns.store.listed(MOST_LISTED)
    return [{**facts, "host": tables.services.key.spare_host_token(setup.host)} for setup, facts in listing]


@router.get("/campaigns/{campaign_id}", **described(401, 404))
async def look_at_campaign(
    campaign_id: str, request: Request, campaigns: TheCampaigns, token: Token, since: int | None = None
) -> CampaignState | Versioned:
    """The campaign as its group sees it. If it is still at the version `since`, only that."""
    async with campaigns.opened(campaign_id, token) as stored:
        if since == stored.version:
            return {"version": since}
        return _seen(request, campaigns, stored, token)


@router.post("/campaigns/{campaign_id}/moves", **described(401, 404, 409, 413, body=forms.CampaignStep))
async def take_step(campaign_id: str, request: Request, campaigns: TheCampaigns, token: Token) -> StepTaken:
    """Takes a step, and answers once it is stored. If it begins a game, `seat` is the token of the seats `here`."""
    form = await body_of(request, forms.CampaignStep)
    async with campaigns.opened(campaign_id, token) as before:
        stored, seat = await campaigns.play(before, form.version, form.move, form.seats)
        return {**_seen(request, campaigns, stored, token), "seat": seat}


@router.post("/campaigns/{campaign_id}/line-up", **described(401, 404, 413, body=forms.Assignment))
async def assign_character(campaign_id: str, request: Request, campaigns: TheCampaigns, token: Token) -> StepTaken:
    """Says who plays a character in the games to come. For `here`, `seat` is the token that will hold its seat."""
    form = await body_of(request, forms.Assignment)
    async with campaigns.opened(campaign_id, token) as before:
        stored, seat = await campaigns.assign(before, form.character, form.holder, _seat_tokens(request))
        return {**_seen(request, campaigns, stored, token, seat), "seat": seat}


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
