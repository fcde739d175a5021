"""The table's stops for events: the countdown, and what they show of hidden hands."""

import json

import pytest

from fourcures.server.tables.bots.pool import BotPool
from fourcures.server.tables.bots.teammates import Memory, Teammate, Teammates
from fourcures.server.tables.countdown import COUNTDOWN_SECONDS, LONGEST_SHOWING_SECONDS
from tests.server.tables.evening import evening_test
from tests.support import position

AT_RISK = {
    "infection_discard": ["lima"],
    "infection_deck": [["paris", "cairo", "osaka"], ["..."]],
    "cubes": {"osaka": {"red": 3}},
}
HOLDING = position("medic", {"role": "scientist", "hand": ["forecast"]}, step="infect", **AT_RISK)


@evening_test
async def test_the_table_counts_down_from_when_the_holders_page_has_shown_the_moment(evening):
    await evening.open(HOLDING)
    holder = evening.join("p2", page=True)
    await evening.wait(10)
    assert (holder.sees["version"], holder.sees["moment"]["counting"]) == (0, ["p2"])
    await holder.show_everything()
    await evening.wait(COUNTDOWN_SECONDS - 0.5)
    await holder.show_everything()
    assert holder.sees["version"] == 0
    await evening.wait(0.5)
    assert holder.sees["version"] == 1
    await evening.wait(LONGEST_SHOWING_SECONDS + COUNTDOWN_SECONDS)  # the page has frozen
    assert holder.sees["view"]["turn"] == "p2"


@pytest.mark.parametrize("holder", ["holds", "has left", "is a program", "always waits"])
@evening_test
async def test_no_countdown_decides_for_a_holder_who(evening, holder):
    await evening.open(HOLDING)
    person = evening.join("p2", page=holder != "is a program")
    if holder == "holds":
        await person.send("hold")
        await evening.restart()
        person = evening.join("p2", page=True)
    if holder == "always waits":
        await person.send("adjust", seat="p2", pace="always")
    if holder == "has left":
        person.leave()
    await evening.wait(1000)
    assert (person.sees["version"], person.sees["waiting"], person.sees["moment"]["counting"]) == (0, ["p2"], [])


def test_the_countdown_ends_by_itself_on_a_real_server(server):
    with server.table(HOLDING).device("p2", paced=True) as holder:
        holder.send("seen", log=len(holder.log))
        assert holder.until(lambda state: state["version"])["view"]["infections_left"] == 1


@evening_test
async def test_with_hidden_hands_the_stops_are_the_same_whoever_holds_an_event(evening):
    async def watched(card):
        hands = [{"role": "medic", "hand": ["paris"]}, {"role": "scientist", "hand": [card]}, "researcher"]
        decks = {"player_deck": [["epidemic", "osaka"], ["essen", "milan", "..."]], "infection_discard": ["lima"]}
        await evening.open(position(*hands, options={"hands": "hidden"}, **decks))
        first, second, spectator = evening.join("p1", page=True), evening.join("p2", page=True), evening.join()
        await first.play("p1 continue")
        seen = []
        while first.sees["moment"]:
            for step in (first.show_everything, second.show_everything, lambda: evening.wait(COUNTDOWN_SECONDS)):
                await step()
                seen += [each.sees | {"id": "", "invitation": ""} for each in (first, spectator)]
            while first.sees["moment"] and first.sees["moment"]["key"]:
                await (first if "p1" in first.sees["waiting"] else second).send("pass")
                seen += [each.sees | {"id": "", "invitation": ""} for each in (first, spectator)]
        return seen

    without, holding = await watched("cairo"), await watched("airlift")
    assert json.dumps(without) == json.dumps(holding)
    assert {tuple(state["waiting"]) for state in holding if state["moment"]} == {("p1", "p2"), ("p2",)}


@evening_test
async def test_with_hidden_hands_the_table_stops_no_more_once_every_event_is_in_sight(evening):
    events = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"]
    hand = {"role": "medic", "hand": ["paris"]}
    await evening.open(position(hand, options={"hands": "hidden"}, step="infect", player_discard=events))
    assert evening.join().sees["view"]["turn"] == "p2"


@pytest.mark.parametrize(
    ("event", "fields", "stops"),
    [
        ("forecast", {}, False),
        ("forecast", {"cubes": {"paris": {"blue": 3}}}, True),
        ("government-grant", {"cubes": {"paris": {"blue": 3}}}, False),
        ("airlift", {"cubes": {"paris": {"blue": 3}}}, False),
        ("one-quiet-night", {"cubes": {"paris": {"blue": 3}}, "infections_left": 1}, False),
        ("resilient-population", {"step": "intensify", "rate_step": 1}, True),
    ],
)
@evening_test
async def test_a_page_is_stopped_only_where_its_event_could_matter(evening, event, fields, stops):
    fields = {"step": "infect", "infection_discard": ["lima"], "infection_deck": [["paris"], ["..."]]} | fields
    await evening.open(position("medic", {"role": "scientist", "hand": [event]}, **fields))
    holder = evening.join("p2", page=True)
    await evening.wait(0)
    assert (holder.sees["version"] == 0) == stops


@evening_test
async def test_a_player_can_skip_every_stop_until_the_next_epidemic(evening):
    deck = {"player_deck": [["osaka", "tokyo", "epidemic", "seoul"], ["..."]], "infection_discard": ["lima"]}
    await evening.open(position("medic", {"role": "scientist", "hand": ["forecast"]}, step="infect", **deck))
    both = evening.join("p1", "p2")
    await both.send("pass", until_epidemic=True)
    await both.play("p2 continue")
    assert (both.sees["view"]["turn"], both.sees["moment"]) == ("p1", None)
    await both.play("p1 continue")
    assert (both.sees["moment"]["key"], both.sees["waiting"]) == (True, ["p2"])


@evening_test
async def test_undo_takes_back_a_route_or_all_that_it_can(evening):
    await evening.open(position())
    person = evening.join("p1", "p2")
    await person.play("p1 drive chicago", "p1 drive montreal", "p1 drive new-york")
    for steps, city in ((2, "chicago"), (100, "atlanta")):
        await person.send("undo", steps=steps)
        assert person.sees["view"]["players"][0]["city"] == city


BOXES = {"boxes": "all"}
CURE = "p1 cure chicago essen london madrid"


def curing(held, hands="open"):
    players = {"role": "scientist", "hand": [*CURE.split()[2:], "lima"]}, {"role": "medic", "hand": [held]}
    return position(*players, options=BOXES | {"hands": hands}, cubes={"paris": {"blue": 2}})


@pytest.mark.parametrize("vaccinates", [True, False])
@evening_test
async def test_the_table_stops_after_a_cure_for_a_vaccine(evening, vaccinates):
    await evening.open(curing("rapid-vaccine-deployment"))
    first, holder = evening.join("p1", page=True), evening.join("p2", page=True)
    await first.play(CURE)
    await evening.wait(1000)
    assert (first.sees["waiting"], first.sees["moment"]["key"]) == (["p2"], True)
    await (holder.play("p2 rapid-vaccine-deployment paris", "p2 done") if vaccinates else holder.send("pass"))
    assert (first.sees["waiting"], first.sees["moment"], first.sees["view"]["actions_left"]) == (["p1"], None, 3)
    assert first.sees["view"]["cubes"] == {"paris": {"blue": 2 - vaccinates}}


@evening_test
async def test_a_bot_that_has_cured_waits_for_a_persons_vaccine(evening, monkeypatch):
    monkeypatch.setattr(BotPool, "ready", True)
    monkeypatch.setattr(Teammates, "wake", lambda *_: None)
    await evening.open(curing("rapid-vaccine-deployment") | {"moves": [CURE]}, bots={"p1": "random"})
    assert not await Teammate(evening.table, Memory()).do_something()
    await evening.join("p2").send("pass")
    assert evening.table.state.waiting == ("p1",)


@pytest.mark.parametrize(
    ("held", "hands", "waiting"),
    [("tokyo", "open", None), ("tokyo", "hidden", ["p1", "p2"]), ("rapid-vaccine-deployment", "hidden", ["p1", "p2"])],
)
@evening_test
async def test_a_stop_after_a_cure_shows_nothing_of_a_hidden_hand(evening, held, hands, waiting):
    await evening.open(curing(held, hands))
    await evening.join("p1").play(CURE)
    seen = evening.join().sees
    assert (seen["moment"] and seen["waiting"]) == waiting
