"""Season 0's table, and its campaign."""

import json
import re
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

import fourcures
from fourcures.core.messages import LANGUAGES
from tests.games.season0.campaigning import at_step, finish, in_month
from tests.games.season0.support import SITE, crowded, holder, record
from tests.server.campaigning import RemoteCampaign, play_out
from tests.serving import RemoteTable

QUICK_PROLOGUE = "102"

OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".city")].flatMap((city) =>
    [...city.querySelectorAll(".label, .s0-spot, .s0-sign, .s0-agent, .cube")].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [city.dataset.city, new DOMRect(x + 1, y + height * 0.2, width - 2, height * 0.6)];
    }),
  );
  const meet = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  return parts.flatMap(([name, one]) => parts.filter(([next, other]) => name < next && meet(one, other)).map(([next]) => `${name} / ${next}`));
}"""


def seated(server, visitor, game, **device):
    """At a table that is all this device's, past its briefing."""
    table = server.table(game)
    player = visitor(table.link(), **device)
    player.dialog.locator(".primary").click()
    return table, player


def follow_hints(player):
    """Does what the coach says, and closes whatever it is asked to read, until the game ends."""
    page = player.page
    ended, dialog, play = page.locator("dialog.ending[open]"), page.locator("dialog[open]"), player.button("Play it")
    while not ended.count():
        try:
            if dialog.count():
                page.locator("dialog[open]:not(.ending) > header .button").last.click(timeout=500)
            elif page.locator(".hint-card").count():
                play.click(timeout=2000)
            else:
                player.button("Hint").click(timeout=500)
        except TimeoutError:
            pass  # the table moved on first


def end_turns(player):
    """Does nothing at all, which loses a game in a few turns."""
    page = player.page
    ended = page.locator("dialog.ending[open]")
    choices = "dialog[open] .way:enabled, dialog[open] .button.primary, .picking .offered .s0-spot"
    anything = page.locator(".action-bar :is(.end-turn, .primary, .offered .chip), .hand .offered")
    while not ended.count():
        asked = page.locator(f"body:not(:has(.ending[open])) :is({choices})")
        with suppress(TimeoutError):  # the table moved on first
            (asked if page.locator(choices).count() else anything).last.click(timeout=500)


def test_a_prologue_is_played_from_the_start_page_to_its_debrief(server, visitor):
    player = visitor(server.url)
    player.page.get_by_label("Season 0").click()
    expect(player.page.get_by_label("Prologue")).to_be_checked()
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Seed").fill(QUICK_PROLOGUE)
    for seat in (1, 2):
        expect(alias := player.page.get_by_label(f"Alias in seat {seat}")).to_have_value("later")
        alias.select_option("random")  # with which this seed's game is short
    player.play_without_bots()
    expect(player.dialog).to_contain_text("A steward on the night ferry")
    player.check_accessibility()
    player.press("Got it")
    player.press("Hint")
    expect(player.page.locator(".hint-card")).to_contain_text("Best now:", timeout=60_000)
    follow_hints(player)
    expect(player.dialog.locator(".s0-debrief > .s0-stamp")).to_have_text(re.compile("Success|Adequate|Failure"))
    expect(player.dialog.locator(".s0-file .s0-stamp")).to_have_count(2)
    player.check_accessibility()


def test_the_guided_turn_completes_an_objective(server, visitor):
    player = visitor(server.table({"game": "season0", "seed": 1}).link())
    player.press("Try a guided turn first")
    lesson = player.page.locator(".lesson")
    for words, act in [
        ("Press Neutralise", lambda: player.press("Neutralise")),
        ("Press Team", lambda: (player.press("Team"), player.press("Confirm"))),
        ("red van", lambda: player.page.locator("[data-piece=soviet-1]").click()),
        ("choose Novosibirsk", lambda: player.city("novosibirsk").locator(".reach-of").click()),
        ("Press Acquire", lambda: (player.press("Acquire"), player.press("Confirm"))),
    ]:
        expect(lesson).to_contain_text(words)
        act()
    expect(player.dialog).to_contain_text("Nightjar")
    player.press("Close")
    player.press("End turn")
    expect(lesson).to_contain_text("rules one out")


def test_the_table_keeps_the_books_and_warns_of_a_gamble_and_of_lost_cover(server, visitor):
    seen = ["east-berlin", "istanbul", "kiev", "leningrad", "london", "madrid", "moscow", "warsaw"]
    unknown = {"kind": "unknown-city", "region": "europe", "target": "paris"}
    game = record(
        {"city": "leningrad"},
        objectives=[unknown],
        player_discard=seen,
        teams={"soviet-1": "prague", "allied-1": "algiers"},
    )
    _, player = seated(server, visitor, game)
    expect(player.page.locator(".s0-objectives")).to_contain_text("In one of 3 cities · teams in 1")
    player.press("Allied team 1, Algiers")
    player.city("rome").locator(".reach-of").click()
    expect(player.page.locator(".s0-objectives")).to_contain_text("teams in 2")
    expect(player.page.locator(".end-turn")).to_contain_text("costs 2 cover")
    player.press("Acquire")
    expect(player.dialog).to_contain_text("succeeds is 67%")
    player.press("Confirm")
    expect(player.dialog).to_contain_text("Not every objective was completed")


def test_an_incident_plays_out_with_its_reasons_and_asks_which_safehouse_goes(server, visitor):
    fields = {"step": "threat", "threats_left": 1, "threat_deck": [["lima"], ["..."], ["havana"]]}
    game = record(
        {"city": "lima", "hand": ["sting", "rome"]}, agents={"lima": 3}, safehouses=["delhi", "hanoi"], **fields
    )
    table, player = seated(server, visitor, game, speed="fast")
    player.press("Go on")
    expect(player.bar).to_contain_text("Incident in Lima")
    player.page.locator(".hand .offered[data-card=rome]").click()
    expect(player.page.locator(".incident-card")).to_contain_text("A safehouse in Asia is lost")
    expect(player.bar).to_contain_text("Choose the safehouse that is lost")
    player.page.keyboard.press("Tab")
    player.city("hanoi").press("Enter")
    expect(player.log).to_contain_text("The safehouse in Hanoi closes")
    assert table.look()["view"]["safehouses"] == ["delhi"]


def test_a_site_is_infiltrated_and_a_hatchway_unlocked_by_pointing(server, visitor):
    hand = ["paris", "saigon", "lima", "kiev", "toronto", "osaka", "tokyo"]
    parts = ["infiltration", "aliases", "action-tokens"]
    game = record(holder("courier", city="london", hand=hand) | {"action_tokens": 1}, parts=parts, objectives=[SITE])
    _, player = seated(server, visitor, game, phone=True)
    player.press("Enter")
    player.press("Confirm")
    player.page.locator("[data-room='4']").click()
    player.choose("Lima")
    expect(player.dialog).to_contain_text("So far: 7")
    player.choose("Kiev")
    player.press("Confirm")
    expect(player.page.locator(".s0-passage.tunnel")).to_have_count(1)
    for room in (2, 3):
        with player.moving():
            player.page.locator(f"[data-room='{room}']").click()
    expect(player.bar).to_contain_text("Spend a token, and you can complete an objective")
    expect(player.bar.locator(".primary")).to_have_text("Token")
    player.page.locator("[data-room='1']").click()
    expect(player.page.get_by_role("alert")).to_contain_text("No actions")
    player.press("End turn")
    expect(player.dialog).to_contain_text("puts you out of the site")
    player.press("Cancel")
    with player.moving():
        player.press("Token")
    player.press("Acquire")
    for card in ("Toronto", "Osaka", "Tokyo"):
        player.choose(card)
    player.press("Confirm")
    expect(player.dialog).to_contain_text("Mission accomplished")


def test_a_route_announces_its_symptoms_and_a_trial_has_its_button(server, visitor):
    trial = {"kind": "trial", "cities": ["cairo", "lagos", "khartoum"]}
    board = {"cubes": {"lima": 1}, "teams": {"soviet-1": "cairo", "neutral-1": "lagos"}}
    game = record({"city": "santiago"}, parts=["trials", "disease"], objectives=[trial], **board)
    table, player = seated(server, visitor, game)
    expect(player.bar.locator(".primary")).to_have_text("Disrupt")
    player.city("lima").locator(".reach-of").click()
    expect(player.dialog).to_contain_text("Symptoms caught on the way: 1")
    assert table.look()["version"] == 0


def test_the_floor_plan_gives_way_when_an_event_asks_for_a_city(server, visitor):
    game = record(
        holder("courier", city="london", hand=["extraction"]), parts=["infiltration", "aliases"], objectives=[SITE]
    )
    table, player = seated(server, visitor, game)
    table.move("p1 enter")
    expect(player.city("lima")).to_be_hidden()
    player.card("extraction").click()
    player.choose("Play this event")
    player.choose("Courier")
    player.city("lima").locator(".reach-of").click()
    expect(player.log).to_contain_text("Courier goes to Lima")


def test_a_mission_of_ones_own_stays_text_and_a_bad_one_says_where(server, visitor):
    player = visitor(server.url)
    player.page.get_by_label("Season 0").click()
    expect(player.page.get_by_label("Prologue")).to_be_checked()
    player.page.get_by_text("More options").click()
    mission = {"title": "<b>Mine</b>", "objectives": [{"kind": "known-city", "city": "atlantis"}]}
    for city, says in (("atlantis", ".failure"), ("lima", "dialog[open] h2")):
        mission["objectives"][0]["city"] = city
        field = player.page.locator(".field", has_text="A mission of your own")
        field.locator("input").set_input_files(
            {"name": "m.json", "mimeType": "text/plain", "buffer": json.dumps(mission).encode()}
        )
        expect(field).to_contain_text("in use")
        player.button(re.compile("Play now")).click()
        expect(player.page.locator(says)).to_contain_text("objectives[0].city" if city == "atlantis" else "<b>Mine</b>")
        if city == "atlantis":
            player.press("Remove")


@pytest.mark.parametrize(("language", "phone"), [("en", False), ("pl", True), ("cs", False)])
def test_a_crowded_table_fits_and_reads(server, visitor, language, phone):
    table, player = seated(server, visitor, crowded(), language=language, phone=phone)
    page = player.page
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERLAPS) == []
    player.check_fit()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for opener in page.locator(".gauge, .s0-objectives button, .featured .role:visible, [data-action=more]").all():
        opener.click()
        expect(player.dialog).to_be_in_viewport(ratio=1)
        player.check_fit()
        page.keyboard.press("Escape")
    player.check_accessibility()
    if phone:
        drawer = page.locator(".drawer-tabs button").last
        drawer.press("Enter")
        assert page.locator(".happenings").bounding_box()["height"] > 250
        drawer.press("Enter")
    table.move("p1 enter")
    for room in (1, 18):
        expect(page.locator(f"[data-room='{room}']")).to_be_in_viewport(ratio=0.99)
    player.check_accessibility()


def make_alias(player, name, side):
    expect(player.dialog).to_contain_text(side)
    player.page.get_by_label("The name in the passport").fill(name)
    player.press("Hair +")
    player.dialog.locator("[data-occupation]").first.click()
    player.press("Stamp the passport")
    expect(player.dialog).to_contain_text("permanent")
    player.press("Confirm")
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def go_on(player, until):
    """Opens what is sealed and takes each step, as far as the thing that is awaited."""
    now = player.page.locator(".s0-now")
    while True:
        version = now.get_attribute("data-version")
        if player.page.locator(until).count():
            return
        player.page.locator("[data-next]").click()
        expect(now).not_to_have_attribute("data-version", version)
        expect(player.page.locator(".s0-now:focus-within")).to_have_count(1)


def test_january_the_steps_after_it_and_februarys_set_up(server, visitor):
    player = visitor(server.url)
    player.page.get_by_label("Season 0").click()
    player.press("New campaign")
    expect(player.dialog).to_contain_text("not the story in the box")
    player.press("Begin the campaign")
    go_on(player, ".s0-file")
    for name in ("Ada <i>Finch", "Bo Novak"):
        player.press("A new character")
        make_alias(player, name, "Allied")
    player.check_accessibility()
    for attempt in ("first", "second"):
        player.press("Deal the cards")
        player.press("Confirm")
        player.press("Set up the game")
        expect(player.page.locator(".players")).to_contain_text("Ada <i>Finch")
        if attempt == "first":
            end_turns(player)
        else:  # the same again, and faster
            table = player.page.url.rpartition("/")[2]
            tokens = dict(json.loads(player.page.evaluate(f"localStorage['fourcures.table.{table}']"))["tokens"])
            play_out(
                RemoteTable(server, {"id": table, "host": "", "seats": dict.fromkeys(["p1", "p2"], tokens["seat"])})
            )
        player.button("Back to the campaign", player.page.locator("dialog.ending")).click()
        expect(player.page.locator(".s0-calendar .s0-failure")).to_have_count(1 if attempt == "first" else 2)
        go_on(player, ".s0-shop")
        player.page.locator("[data-upgrade=visa]").click()
        player.dialog.get_by_label("City").select_option(label="Kiev")
        player.dialog.get_by_label("For which alias").select_option(index=1)
        player.press("Buy for 1")
        expect(player.page.locator(".s0-budget")).to_have_text("Budget: 1")
        player.press("Go on")
        player.press("Confirm")
        expect(player.page.locator(".s0-shop")).to_have_count(0)
        go_on(player, ".s0-cast")
    expect(player.page.locator(".s0-now > h2")).to_have_text("February 1962")
    for name in ("Ingrid Berg", "Luis Prado"):
        player.button("Make a Neutral alias").first.click()
        make_alias(player, name, "Neutral")
    player.page.locator(".s0-cast li").last.get_by_label("Bot").click()
    player.press("Adjust the funding")
    player.dialog.get_by_label("3", exact=True).click()
    player.press("Confirm")
    expect(player.page.locator(".s0-now [aria-pressed=true]")).to_have_count(3)
    expect(player.page.locator(".s0-first-agents .s0-agents")).to_have_count(9)
    player.press("Deal the cards")
    player.press("Confirm")
    player.page.locator(".s0-dealt li").first.get_by_label("Bo Novak").click()
    player.check_accessibility()
    player.press("Set up the game")
    expect(player.dialog.locator(".chip")).not_to_have_count(0)
    player.choose("Begin as: Neutral")
    expect(player.page.locator(".players > *").first).to_contain_text("Bo Novak")
    expect(player.page.locator(".s0-mission")).to_contain_text("February")
    expect(player.page.locator(".presence.bot")).to_have_count(1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_friend_follows_the_campaign_on_a_phone_and_its_file_goes_to_another_browser(server, visitor, language):
    year = at_step(finish(in_month(11, ()), (1,), incidents={"lima": 1}), "budget")
    campaign = RemoteCampaign(server, year)
    address = f"{server.url}/campaigns/{campaign.id}"
    friend = visitor(f"{address}#invite={campaign.look()['invitation']}", phone=True, language=language)
    expect(friend.page.locator(".s0-shop")).to_be_visible()
    for drawer in friend.page.locator(".s0-drawers .segments input").all():
        drawer.click()
        friend.check_fit()
        if language == "en":
            friend.check_accessibility()
    campaign.step(move={"verb": "go-on"})
    expect(friend.page.locator(".s0-now")).to_have_attribute("data-step", "clean-up")
    if language == "en":
        host = visitor(f"{address}#host={campaign.host}")
        host.press("Menu")
        with host.page.expect_download() as download:
            host.press("Export")
        assert fourcures.load_campaign(download.value.path()).view() == campaign.look()["view"]
        other = visitor(server.url)
        other.page.get_by_label("Season 0").click()
        other.page.get_by_label("Import a campaign").set_input_files(download.value.path())
        expect(other.page.locator(".s0-now > h2")).to_have_text("November 1962")
