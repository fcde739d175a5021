"""A seat or a spectator learns nothing of another's hand that the cardboard would not show."""

import json
import random
from unittest.mock import AsyncMock

import pytest

import fourcures
from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Question
from fourcures.bots.registry import find
from fourcures.server.tables.bots.pool import BotPool
from fourcures.server.tables.bots.teammates import Memory, Teammate, Teammates
from tests.server.tables.evening import evening_test
from tests.support import position

HIDDEN = {"hands": "hidden"}
BLUE = ["chicago", "essen", "london", "madrid"]


def beside(role, hand, own=("paris",)):
    """p1 stands in Atlanta with a player whose hand is hidden. Their draws are the same whatever that hand is."""
    deck = ["osaka", "tokyo", "epidemic", "seoul", "delhi", "miami", "lagos", "sydney", "manila", "taipei"]
    players = {"role": "medic", "hand": list(own)}, {"role": role, "hand": hand}
    record = position(*players, options=HIDDEN, player_deck=[deck[:6], [*deck[6:], "..."]], player_discard=["milan"])
    return record | {"seed": 5}


@pytest.mark.parametrize("role", ["researcher", "scientist"])
@pytest.mark.parametrize("seed", range(3))
@evening_test
async def test_two_games_that_differ_in_a_hidden_hand_send_the_same_messages(evening, role, seed):
    async def messages(hand):
        """p1 asks for what the guide offers, is refused, and plays at random. It ends before p2 shows a card."""
        await evening.open(beside(role, hand))
        first, second, spectator = evening.join("p1", page=True), evening.join("p2", page=True), evening.join()
        rng, sent = random.Random(seed), []

        async def note(reply):
            while evening.now in evening.table.countdowns.values():  # no event could matter, so the table goes on
                await evening.wait(0)
            sent.append([reply, *(each.sees | {"id": "", "invitation": ""} for each in (first, spectator))])

        while not (state := first.sees)["result"] and "p2" not in state["view"]["discarding"]:
            for ask in [each["text"] for each in state["guide"]["asks"]] + ["p1 take lima p2"]:
                await note(await first.refused("move", moves=[ask]))
                if request := second.sees["request"]:
                    await note(await second.send("answer", request=request["number"], agree=False))
            if state["moment"]:
                await note(await (first if "p1" in state["waiting"] else second).send("pass"))
            elif state["waiting"] == ["p1"]:
                await note(await first.play(rng.choice([move for move in state["legal"] if " give " not in move][-4:])))
            else:
                await note(await second.play("p2 continue"))
        assert len(sent) > 30
        return json.dumps(sent)

    assert await messages(["atlanta", "lima", "airlift"]) == await messages(["cairo", "essen", "kinshasa"])


@evening_test
async def test_the_researcher_is_asked_and_picks_the_card(evening):
    await evening.open(beside("researcher", ["cairo", "lima", "airlift"]), consent=False)
    asker, researcher = evening.join("p1"), evening.join("p2")
    assert [each["text"] for each in asker.sees["guide"]["asks"]] == ["p1 take ? p2"]
    assert not await asker.play("p1 take ? p2")
    await evening.restart()
    asker, researcher = evening.join("p1"), evening.join("p2")
    assert asker.sees["request"]["choices"] is None
    assert {each["args"][0] for each in researcher.sees["request"]["choices"]} == {"cairo", "lima"}
    for choice in (None, "p1 take airlift p2"):
        assert await researcher.refused("answer", request=1, agree=True, choice=choice) == (422, "pick-a-card")
    await researcher.send("answer", request=1, agree=True, choice="p1 take lima p2")
    assert asker.sees["view"]["players"][0]["hand"] == ["lima", "paris"]
    assert "lima" not in json.dumps(evening.join().sees["log"])


@evening_test
async def test_a_player_who_lacks_the_card_can_only_say_no(evening):
    await evening.open(beside("scientist", ["cairo"]))
    asker, holder = evening.join("p1"), evening.join("p2")
    assert await asker.refused("move", moves=["p1 take atlanta p2", "p1 drive miami"]) == (422, "request-ends-moves")
    assert not await asker.play("p1 take atlanta p2")
    assert holder.sees["request"]["choices"] == []
    assert await holder.refused("answer", request=1, agree=True) == (422, "no-card-to-give")


@pytest.mark.usefixtures("compiled_expert")
def test_a_bot_that_is_asked_gives_the_card_that_cures(server):
    table = server.table(beside("researcher", ["cairo", "lima", "paris"], own=BLUE), bots="p2")
    with table.device("p1") as person:
        assert not person.send("move", version=0, moves=["p1 take ? p2"])["played"]
        assert "paris" in person.until(lambda state: state["version"])["view"]["players"][0]["hand"]


@pytest.mark.usefixtures("compiled_expert")
def test_a_hint_is_the_same_whatever_a_teammate_holds(server):
    hands = ["paris", "airlift"], ["cairo", "lima"]
    hints = [server.table(beside("researcher", hand, own=BLUE)).call("GET", "/hint", "p1").json() for hand in hands]
    assert hints[0] == hints[1]
    assert hints[0]["plan"] and not any(" take " in move for move in hints[0]["plan"])


@pytest.mark.usefixtures("compiled_expert")
def test_a_bot_does_not_say_which_card_it_will_take():
    game = fourcures.load(beside("researcher", ["paris"], own=BLUE))
    advice = find("classic", "expert").advise(question_about(game))
    assert "p1 take paris p2" in advice.plan
    assert advice.intent.text() == "I am going to see to the cards."
    assert (
        "Paris"
        in find("classic", "expert").advise(Question(game.view("team") | {"hands": "open"}, game.options)).intent.text()
    )


@pytest.mark.parametrize(("hands", "offers"), [("open", 1), ("hidden", 0)])
@evening_test
async def test_a_bot_offers_no_event_from_a_hidden_hand(evening, monkeypatch, hands, offers):
    offering = AsyncMock()
    monkeypatch.setattr(Teammate, "_offer_event", offering)
    monkeypatch.setattr(BotPool, "ready", True)
    monkeypatch.setattr(Teammates, "wake", lambda *_: None)
    await evening.open(beside("scientist", ["government-grant"]) | {"options": {"hands": hands}}, bots={"p2": "expert"})
    await Teammate(evening.table, Memory()).do_something()
    assert offering.await_count == offers


def with_boxes(role, own, hand):
    players = {"role": role, "hand": own}, {"role": "medic", "hand": hand}, {"role": "pilot", "city": "lima"}
    return position(*players, options=HIDDEN | {"boxes": "all"})


@evening_test
async def test_the_expansions_ways_to_take_a_card_show_nothing_of_a_hidden_hand(evening):
    async def seen(hand):
        await evening.open(with_boxes("epidemiologist", ["sample-delivery"], hand))
        asker = evening.join("p1")
        before = asker.sees
        replies = [await asker.refused("move", moves=[f"p1 {move}"]) for move in ("collect lima p2", "collect lima p3")]
        return [
            replies,
            *({key: state[key] for key in ("legal", "guide", "request")} for state in (before, asker.sees)),
        ]

    holding = await seen(["lima", "cairo"])
    assert holding == await seen(["airlift", "forecast"])
    assert [each["text"] for each in holding[1]["guide"]["asks"]] == [
        "p1 take atlanta p2",
        "p1 collect ? p2",
        "p1 sample-delivery ? p2 p1",
        "p1 sample-delivery ? p2 p3",
    ]


@evening_test
async def test_a_delivery_between_two_others_asks_both_and_shows_its_card_to_them_alone(evening):
    await evening.open(with_boxes("scientist", ["sample-delivery"], ["cairo", "sydney"]))
    asker, giver, receiver = map(evening.join, ("p1", "p2", "p3"))
    assert not await asker.play("p1 sample-delivery ? p2 p3")
    await giver.send("answer", request=1, agree=True, choice="p1 sample-delivery sydney p2 p3")
    assert asker.sees["request"]["waiting"] == ["p3"] and "sydney" not in json.dumps(asker.sees["request"])
    await evening.restart()
    asker, receiver = evening.join("p1"), evening.join("p3")
    await receiver.send("answer", request=1, agree=True)
    assert receiver.sees["view"]["players"][2]["hand"] == ["sydney"]
    assert "sydney" not in json.dumps(asker.sees["log"])
