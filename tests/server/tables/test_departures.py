"""Whoever leaves, and however, the players who stay can get on with what their pages show them."""

import asyncio
import random

import pytest

from fourcures.bots.protocol import Advice
from fourcures.bots.season0.between_games import next_step
from fourcures.core.campaigns import new_campaign
from fourcures.core.chance import started
from fourcures.core.moves import CLOCK, seat_of
from fourcures.server.tables.bots import teammates
from fourcures.server.tables.campaigns import Campaigns
from tests.server.tables.evening import LIMITS, evening_test

SEEDS = 3
ROUNDS = 40
STEP_SECONDS = 5
# The longest chain is a request to one idle player, and then the turn of another.
PATIENCE_SECONDS = 3 * (LIMITS.nudge_seconds + 2 * STEP_SECONDS)
LOBBIES = {
    "classic": {"players": 3, "roles": ["dispatcher", "researcher", "random"]},
    "classic-hidden": {"players": 4, "hands": "hidden", "epidemics": 6},
    "season0": {"players": 3},
    "rapid-response": {"players": 3},
}


def a_move(legal, rng):
    """Each verb is as likely as any other, so that turns end, and rare moves are made."""
    verb = rng.choice(sorted({move.split()[1] for move in legal}))
    return rng.choice([move for move in legal if move.split()[1] == verb])


class RandomBots:
    """In place of the worker pool, whose expert would take minutes over these games."""

    ready, preparing = True, None

    def __init__(self, evening, rng):
        self.evening, self.rng = evening, rng

    async def advise(self, question, _strength, _on_progress):
        state = self.evening.table.state
        legal = state.legal_for(state.bots & set(state.waiting)) + ([state.moment.go_on] if state.moment else [])
        willing = [move for move in legal if not question.unwilling & set(state.game.situation.consent(move))]
        return Advice([a_move(willing, self.rng)] if willing else [])


async def do_what_the_page_offers(person, rng):
    state = person.sees
    mine, seats, request = set(state["you"]["seats"]), state["seats"], state["request"]
    waiting = request["waiting"] if request else state["waiting"]
    people = [seat for seat in waiting if not seats[seat]["bot"]]
    if state["result"] or not mine:
        return
    await person.send("here")
    if state["view"] is None:
        await person.send("start" if person.sees["rights"]["in_charge"] else "nudge")
    elif request and (mine & set(waiting) or any(seats[seat]["absent"] for seat in waiting)):
        await person.send("answer", request=request["number"], agree=bool(mine & set(waiting)) and rng.random() < 0.8)
    elif not request and state["moment"] and (mine & set(waiting) or any(seats[seat]["absent"] for seat in waiting)):
        await person.send("pass", for_others=not mine & set(waiting))
    elif not request and mine & set(waiting):
        if state["no_undo"] is None and rng.random() < 0.1:
            await person.send("undo")
        else:
            await person.play(a_move(state["legal"], rng))
    elif people and people[0] in state["rights"]["hand_on"]:
        if rng.random() < 0.5:
            await person.send("seat-bot", seat=people[0])
        else:
            await person.send("vacate", seat=people[0])
            await person.send("sit", seat=people[0])
    elif people:
        if state["timer"] and state["timer"]["running"]:
            await person.send("pause", paused=True)
        await person.send("nudge", seat=people[0])
    elif state["timer"] and state["timer"]["paused"]:
        await person.send("pause", paused=False)


async def come_back(evening, person, steadfast):
    """To a seat that is still theirs, or with the bot, or that they must ask for."""
    back = evening.join(*person.tokens, page=True)
    back.seat = person.seat
    if back.seat in back.sees["rights"]["take_back"]:
        await back.send("take-back", seat=back.seat)
    elif back.seat not in back.sees["you"]["seats"]:
        await back.send("claim", seat=back.seat)
        admission = {"claim": back.sees["claims"][-1]["number"], "agree": True}
        if await steadfast.refused("admit", **admission):  # someone else has taken the seat over, and is connected
            await steadfast.send("nudge", seat=back.seat)
            await evening.wait(LIMITS.nudge_seconds)
            await steadfast.send("admit", **admission)
    assert back.seat in back.sees["you"]["seats"]
    return back


async def open_campaign_game(evening):
    campaigns, campaign = Campaigns(evening.tables), new_campaign("season0", 7)
    while not campaign.evening():
        campaign = campaign.after(next_step(campaign.view(), 3, started(0, 0)))
    opened = await campaigns.add(campaign)
    async with campaigns.opened(opened["id"], opened["host"]) as stored:
        return {"id": stored.setup.table, "host": opened["host"], "seats": {}}


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", [*LOBBIES, "campaign"])
@evening_test
async def test_those_present_can_always_get_on(evening, game, seed, monkeypatch):
    rng = random.Random(f"{game} {seed}")
    monkeypatch.setattr("fourcures.core.game.fresh_seed", lambda: seed)
    for wait in ("UNWATCHED_SECONDS", "LONGEST_WAIT_SECONDS", "DISCREET_SECONDS", "PACE"):
        monkeypatch.setattr(teammates, wait, 0)
    for kind in evening.services.pools:
        evening.services.pools[kind] = RandomBots(evening, rng)
    if game == "campaign":
        await evening.adopt(await open_campaign_game(evening))
    else:
        await evening.adopt(await evening.tables.open_lobby(game.removesuffix("-hidden"), LOBBIES[game], ""))

    attentive, idle, gone = [], [], []
    for seat, each in evening.table.state.setup.seats.items():
        tokens = ["invitation", *["host"] * (seat == "p1"), *[seat] * (not each.open)]
        attentive.append(person := evening.join(*tokens, page=True))
        person.seat = seat
        if each.open:
            await person.send("sit", seat=seat)
    steadfast = attentive.pop(1)

    def progress():
        state = evening.table.state
        moves = [entry for entry in state.log if entry["kind"] == "move" and seat_of(entry["move"]) != CLOCK]
        return state.result or (bool(state.game), len(moves))

    for number in range(ROUNDS):
        if attentive and rng.random() < (0.3 if number else 0.8):
            person = attentive.pop(rng.randrange(len(attentive)) if number else 0)
            if rng.random() < 0.5:
                idle.append(person)  # they have walked off, or their socket is half open
            else:
                person.leave(cleanly=rng.random() < 0.5)
                gone.append(person)
        elif gone and rng.random() < 0.2:
            person = gone.pop()
            person.tokens = person.tokens if rng.random() < 0.5 else ["invitation"]
            attentive.append(await come_back(evening, person, steadfast))
        elif idle and rng.random() < 0.2:
            gone.append(person := idle.pop())
            person.leave(cleanly=False)

        await come_to_rest(evening)
        before, began = progress(), evening.now
        while progress() == before and not evening.table.state.result:
            state = steadfast.sees
            assert state["waiting"] or state["view"] is None, "the table waits, and does not say for whom"
            assert evening.now - began < PATIENCE_SECONDS, {key: state[key] for key in ("waiting", "seats", "request")}
            for person in (steadfast, *attentive):
                await come_to_rest(evening)
                await do_what_the_page_offers(person, rng)
            await come_to_rest(evening)
            if progress() == before:
                await evening.wait(STEP_SECONDS)
                await come_to_rest(evening)
    assert evening.table.state.version > 10


async def come_to_rest(evening):
    """Lets the bots and the table do all that they can without time passing, so that nobody acts on a stale state."""
    while True:
        if working := [task for task in asyncio.all_tasks() if task.get_coro().__name__ in ("_work", "_catch_up")]:
            await asyncio.wait_for(asyncio.gather(*working), 20)
        elif evening.table.next_deadline() <= evening.now:
            await evening.wait(0)
        else:
            return
