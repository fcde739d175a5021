"""Notifications, sent to a push service of the tests' own."""

import asyncio
import re

import jwt
import pytest

from fourcures.core.errors import Refusal
from fourcures.server.api.visitors import Visitor
from fourcures.server.push import sender
from fourcures.server.push.endpoints import PushServices
from fourcures.server.push.sender import PushSender
from fourcures.server.tables.days.notifier import REMINDER_SECONDS
from tests.server.push.service import PushService, public_key
from tests.server.tables.evening import evening_test
from tests.support import position

TWO = position({"role": "medic", "hand": ["atlanta"]}, "scientist")


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(sender, "PAUSES_SECONDS", (0, 0, 0))
    with PushService() as running:
        yield running


async def subscribed(evening, service, record=TWO, site=lambda: None):
    evening.push = PushSender(evening.services.key, PushServices([service.origin]), site)
    await evening.open(record, over_days=True)
    await evening.restart()
    first, second = evening.join("p1", page=True), evening.join("p2", page=True)
    await first.send("adjust", seat="p1", name="Ola")
    await second.send("subscribe", **service.subscription(), language="pl")
    return first, second


async def delivered(evening, service):
    await asyncio.gather(*evening.tables.notifier.sending)
    return [service.received.get() for _ in range(service.received.qsize())]


def test_only_the_addresses_of_known_push_services_are_taken():
    """This only reads the addresses."""
    services = PushServices()
    for host in (
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "a1.notify.windows.com",
    ):
        assert services.split(f"https://{host}/w/?token=a%2Fb") == (f"https://{host}", "/w/?token=a%2Fb")
    for endpoint in (
        *(f"https://{host}/a" for host in ("127.0.0.1", "localhost", "[::1]", "10.0.0.1", "example.org")),
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://evilpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "",
    ):
        with pytest.raises(Refusal, match="does not know"):
            services.split(endpoint)
    with pytest.raises(Refusal, match="must be like"):
        PushServices(["https://push.example.org/path"])


@evening_test
async def test_by_default_a_table_stores_no_address_on_loopback(evening, service):
    await evening.open(TWO, over_days=True)
    assert await evening.join("p2").refused("subscribe", **service.subscription()) == (422, "push-service-unknown")
    assert await evening.join("invitation").refused("subscribe", **service.subscription()) == (403, "needs-a-seat")


@evening_test
async def test_a_player_is_told_once_in_their_language_when_they_are_not_looking(evening, service):
    first, second = await subscribed(evening, service)
    await first.play("p1 continue")
    assert (second.sees["waiting"], await delivered(evening, service)) == (["p2"], [])
    await second.send("watching", watching=False)
    [note] = await delivered(evening, service)
    assert (note["title"], note["body"], note["url"]) == ("Twoja tura", "Pandemic · Ola", f"tables/{note['table']}")
    token, key = re.fullmatch("vapid t=(.*), k=(.*)", note["headers"]["authorization"]).groups()
    assert key == evening.push.public_key()
    assert jwt.decode(token, public_key(key), ["ES256"], audience="http://127.0.0.1")["sub"].startswith("mailto:")

    second.leave()
    await first.send("say", text="Your go")
    await evening.restart()
    first = evening.join("p1", page=True)
    assert await delivered(evening, service) == []

    await first.send("nudge", seat="p2")
    assert await first.refused("nudge", seat="p2") == (409, "already-reminded")
    assert len(await delivered(evening, service)) == 1
    await evening.wait(REMINDER_SECONDS)
    await first.send("nudge", seat="p2")
    assert len(await delivered(evening, service)) == 1


@evening_test
async def test_a_request_and_the_end_are_told_and_the_link_follows_the_servers_address(evening, service):
    evening.visitor = Visitor(site="https://old.example.org")
    record = position({"role": "medic", "hand": ["atlanta"]}, "scientist", player_deck=[])
    first, second = await subscribed(evening, service, record, lambda: "https://new.example.org")
    second.leave()
    await first.play("p1 give atlanta p2")
    [note] = await delivered(evening, service)
    assert note["title"] == "Pytanie do ciebie"
    assert note["url"] == f"https://new.example.org/tables/{note['table']}#invite={evening.table.invitation}"
    await first.play("p1 continue")
    assert [each["title"] for each in await delivered(evening, service)] == ["Gra się skończyła"]


@evening_test
async def test_a_rematch_is_told_with_the_table_whose_tokens_it_takes(evening, service):
    first, second = await subscribed(evening, service, position(player_deck=[]))
    await evening.table.commit(evening.table.state.with_setup(options={"first": "p2"}))
    await first.play("p1 continue")
    second.leave()
    rematch = (await first.send("rematch"))["table"]
    [note] = await delivered(evening, service)
    assert note["url"] == f"tables/{rematch}#follows={evening.table.state.id}"


@pytest.mark.parametrize(("statuses", "tries", "kept"), [([503, 429], 3, True), ([307], 1, True), ([410], 1, False)])
@evening_test
async def test_a_failure_is_tried_again_no_redirect_is_followed_and_a_void_subscription_goes(
    evening, service, statuses, tries, kept
):
    first, second = await subscribed(evening, service)
    service.statuses += statuses
    second.leave()
    await first.play("p1 continue")
    assert [each["path"] for each in await delivered(evening, service)] == ["/send"] * tries
    assert first.sees["seats"]["p2"]["notified"] == kept


@evening_test
async def test_a_seat_has_few_subscriptions_and_they_go_with_its_player(evening, service):
    first, second = await subscribed(evening, service)
    for number in range(5):
        await second.send("subscribe", **service.subscription(f"/{number}"))
    await second.send("unsubscribe", endpoint=f"{service.origin}/3")
    second.leave()
    await first.play("p1 give atlanta p2")
    assert {each["path"] for each in await delivered(evening, service)} == {"/2", "/4"}
    await evening.join("p2").send("vacate", seat="p2")
    await evening.join("invitation").send("sit", seat="p2")
    await first.play("p1 continue")
    assert await delivered(evening, service) == []
