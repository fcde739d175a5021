"""The campaign's machinery, its story and its file."""

import base64
import json
import zlib
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

import fourcures
from fourcures.bots.season0.between_games import next_step
from fourcures.core.campaigns import kind_of
from fourcures.core.chance import started
from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES
from fourcures.games.season0.campaign.story import story
from fourcures.games.season0.rules.board import CITIES
from fourcures.games.season0.rules.pieces import EVENTS, PARTS
from tests.games.season0.campaigning import advance, at_step, ended, finish
from tests.games.season0.campaigning import in_month as fresh_month
from tests.support import playthrough

SAMPLE = Path(__file__).parents[2] / "samples" / "campaign-format-1.json"
FACE = [0, 1, 2, 3, 4, 5]

in_month = cache(fresh_month)


def refusal(campaign, **move):
    with pytest.raises(Refusal) as caught:
        campaign.after(move)
    assert all(caught.value.message.text(language) for language in LANGUAGES)
    return str(caught.value)


def laid_out(campaign):
    return fourcures.load(campaign.evening().record).position()


def shopping(month=3, completed=(1, 2, 3), **fields):
    return at_step(finish(in_month(month), completed, **fields), "budget")


@pytest.mark.parametrize(
    ("completed", "grade", "funding", "next_month"),
    [((1, 2), "success", 4, 2), ((2,), "adequate", 6, 2), ((), "failure", 7, 1)],
)
def test_the_grade_decides_the_funding_and_the_next_month(completed, grade, funding, next_month):
    view = advance(finish(in_month(1), completed)).view()
    assert (view["calendar"][0]["grade"], view["funding"], view["month"]) == (grade, funding, next_month)
    assert (view["calendar"][0]["funding"], view["calendar"][0]["day"]) == (5, "1962-01-31")


def test_a_second_try_keeps_what_was_completed_and_there_is_no_third():
    again = advance(finish(in_month(5), (3,)))
    assert again.view()["second_try"]
    assert [each["status"] for each in laid_out(again)["objectives"]] == ["open", "open", "completed"]
    assert again.view()["opened"].count(in_month(5).view()["opened"][-1]) == 1
    over = finish(again, ())
    assert over.view()["calendar"][-1]["grade"] == "failure"
    assert over.months()[4] == {"objectives": 5, "objectives_completed": 1}
    assert advance(over).view()["month"] == 6


def test_a_line_of_the_calendar_names_its_debriefs_even_if_one_was_read_before():
    view = advance(finish(advance(finish(in_month(1), ())), (2,))).view()
    named = [each["debrief"] for each in view["calendar"][-1]["objectives"]]
    assert named == ["january-1-failed", "january-2-completed"]
    assert set(named) <= {item["id"] for item in view["opened"]}


def test_funding_stays_between_one_and_ten_and_going_past_ten_opens_a_door_once():
    assert [game["funding"] for game in in_month(7).view()["calendar"]] == [5, 4, 3, 2, 1, 1]
    assert len(laid_out(in_month(7))["events"]) == 1
    poor = in_month(4, ())
    assert [game["funding"] for game in poor.view()["calendar"]] == [5, 7, 9, 10, 10, 10]
    assert [item["id"] for item in poor.view()["opened"]].count("door-14") == 1
    assert len(laid_out(poor)["players"][0]["hand"]) == 5


@pytest.mark.parametrize("month", [1, 12])
def test_the_six_steps_come_in_order(month):
    campaign, steps = finish(in_month(month)), []
    while (view := campaign.view())["step"] not in ("plan", "ended"):
        steps.append(view["step"])
        campaign = campaign.after({"verb": "open" if view["sealed"] else "go-on"})
    assert list(dict.fromkeys(steps)) == ["objectives", "cities", "story", "game-end", "budget", "clean-up"]


@pytest.mark.parametrize(("month", "players", "lent"), [(1, 2, 0), (1, 3, 1), (2, 3, 0), (2, 4, 1), (3, 4, 0)])
def test_a_month_lends_its_teams_by_the_size_of_the_table(month, players, lent):
    assert len(laid_out(in_month(month, players=players))["teams"]) == lent


def test_incidents_add_one_surveillance_up_to_three():
    later = advance(finish(in_month(1), incidents={"lima": 2, "paris": 1, "moscow": 1}))
    watched = fourcures.load(later.evening().record).view()["watched"]
    assert (watched["lima"], watched["paris"], watched["moscow"]) == (1, 2, 3)
    assert laid_out(later)["incidents"] == {}


def test_outbreaks_contaminate_once_and_symptoms_and_cubes_are_returned():
    def sicken(position):
        position["players"][0]["symptoms"] = 2

    later = advance(finish(in_month(7), change=sicken, outbreaks={"lima": 2}, cubes={"paris": 3}))
    position = laid_out(advance(finish(later, outbreaks={"lima": 1})))
    assert (position["contaminated"], position["outbreaks"]) == (["lima"], {})
    assert "paris" not in laid_out(later)["cubes"]
    assert laid_out(later)["players"][0]["symptoms"] == 0


def test_an_exposed_city_is_infected_from_the_month_in_which_the_disease_arrives():
    campaign = advance(finish(in_month(6), exposed={"lima": 2}))
    position = laid_out(campaign)
    assert position["cubes"]["lima"] == 2
    assert "infection-lima" in position["threat_discard"]
    assert laid_out(advance(finish(in_month(3), exposed={"lima": 2})))["cubes"] == {}


def test_cover_liabilities_and_burns_stay_in_the_passport():
    def wear_out(position):
        first, second = (player["passport"][0] for player in position["players"])
        first.update(scratched=2, liabilities=[{"kind": "gun-shy"}])
        second["scratched"] = len(second["cover"])
        position["players"][1]["alias"] = "neutral"

    later = advance(finish(in_month(2), change=wear_out))
    first, second = (passport[0] for passport in later.view()["characters"])
    assert (len(first["cover"]), first["liabilities"][0]["kind"], second["burned"]) == (2, "gun-shy", True)
    assert (
        laid_out(later)["players"][0]["passport"][0]["cover"]
        == laid_out(in_month(1))["players"][0]["passport"][0]["cover"]
    )
    game = fourcures.load(later.evening().record)
    game.play("p1 start-as allied")
    assert game.view()["players"][1]["alias"] == "neutral"


def test_tunnels_discoveries_and_bugs_last_and_security_is_reset():
    def dig(position):
        site = position["objectives"][0]
        site["discovered"] = ["c"]
        for passage in site["passages"]:
            passage.update(tunnel=passage["rooms"] == [6, 7], revealed=not passage["hatchway"])

    november = advance(finish(advance(finish(in_month(9), change=dig, bugs=["tokyo"]))))
    site = laid_out(november)["objectives"][1]
    assert [each["rooms"] for each in site["passages"] if each["tunnel"]] == [[6, 7]]
    assert (site["discovered"], laid_out(november)["bugs"]) == (["c"], ["tokyo"])
    assert not any(each["revealed"] for each in site["passages"])


@pytest.mark.parametrize(("players", "completed", "budget"), [(2, (2,), 2), (4, (2,), 4), (3, (1, 2), 4)])
def test_the_budget_is_the_players_and_one_for_a_success_and_is_lost_if_unspent(players, completed, budget):
    campaign = at_step(finish(in_month(2, (1, 2), players), completed), "budget")
    assert campaign.view()["budget"] == budget
    assert advance(campaign).view()["budget"] == 0


def test_upgrades_last():
    campaign = shopping(safehouses=["washington", "kiev"])
    assert "needs a city" in refusal(campaign, verb="buy", upgrade="safehouse", city="lima")
    campaign = campaign.after({"verb": "buy", "upgrade": "safehouse", "city": "Kijów"})
    assert "has 1 left" in refusal(campaign, verb="buy", upgrade="informant", city="lima", character=0, side="allied")
    assert "needs a city" in refusal(campaign, verb="buy", upgrade="counter-surveillance", city="lima")
    position = laid_out(advance(campaign.after({"verb": "buy", "upgrade": "counter-surveillance", "city": "moscow"})))
    assert (position["safehouses"], position["surveillance"]["moscow"]) == (["kiev", "washington"], 2)


def test_an_alias_has_three_slots_there_are_three_visas_and_an_absent_character_can_be_bought_for():
    planning = at_step(finish(in_month(1)), "plan")
    for occupation, character in (("pilot", 0), ("reporter", 1)):
        planning = planning.after(
            {"verb": "make-alias", "character": character, "occupation": occupation, "name": "N", "portrait": FACE}
        )
    absent = {
        "character": 2,
        "occupation": planning.view()["occupations"]["allied"][0],
        "name": "Absent",
        "portrait": FACE,
    }
    campaign = at_step(finish(advance(planning.after({"verb": "make-alias", **absent}))), "budget")
    assert "exists" in refusal(campaign, verb="buy", upgrade="camera", character=2, side="neutral")
    for city in ("lima", "kiev", "rome"):
        campaign = campaign.after({"verb": "buy", "upgrade": "visa", "city": city, "character": 2, "side": "allied"})
    campaign = at_step(finish(advance(campaign)), "budget")
    assert "not on sale" in refusal(campaign, verb="buy", upgrade="visa", city="lima", character=0, side="allied")
    assert "free slot" in refusal(campaign, verb="buy", upgrade="camera", character=2, side="allied")


def test_steps_out_of_turn_are_refused():
    new = fourcures.new_campaign("season0", 1)
    alias = {"verb": "make-alias", "character": 0, "occupation": "courier", "name": " Ada\0<b> ", "portrait": FACE}
    assert "open first" in refusal(new, **alias)
    planning = at_step(new, "plan")
    assert "nothing to open" in refusal(planning, verb="open")
    assert "cannot be made yet" in refusal(planning, **alias | {"occupation": "pilot"})
    assert "needs a name" in refusal(planning, **alias | {"name": " "})
    assert "no character 2" in refusal(planning, **alias | {"character": 1})
    planning = planning.after(alias)
    assert planning.view()["characters"][0][0]["name"] == "Ada <b>"
    assert "someone else" in refusal(planning, **alias | {"character": 1})
    planning = planning.after(alias | {"character": 1, "occupation": "architect"})
    assert "at least 2" in refusal(planning, verb="begin", cast=[0], events=EVENTS[:5])
    assert "exactly 5" in refusal(planning, verb="begin", cast=[0, 1], events=EVENTS[1:6])
    assert "not done at this step" in refusal(planning, verb="go-on")
    assert "still to make" in refusal(
        at_step(finish(in_month(1)), "plan"), verb="begin", cast=[0, 1], events=EVENTS[:4]
    )
    with pytest.raises(Refusal, match="not the game"):
        in_month(1).with_game(ended(in_month(2).evening().record, ()))


def test_the_year_brings_in_each_part_alone_and_has_three_objectives_from_may():
    positions = [laid_out(in_month(month)) for month in range(1, 13)]
    assert [len(each["objectives"]) for each in positions] == [2] * 4 + [3] * 8
    assert [len(each["parts"]) for each in positions[:8]] == list(range(1, len(PARTS) + 1))
    assert set(in_month(12).view()["events"]) == set(EVENTS)


def outcomes(objectives):
    return [each for size in range(objectives + 1) for each in combinations(range(1, objectives + 1), size)]


def test_every_branch_of_the_story_is_reached_and_none_is_a_dead_end():
    """Campaigns are told apart by all that can still decide a card or an objective."""
    conditional = [[*month.before, *month.objectives, *month.after] for month in story().months]
    campaigns, reached, endings = [in_month(1)], set(), set()
    for month in range(1, 13):
        deciding = {name for cards in conditional[month:] for card in cards for name in (*card.when, *card.unless)}
        distinct = {}
        for campaign in campaigns:
            for completed in outcomes(len(campaign.view()["objectives"])):
                later = advance(finish(campaign, completed))
                later = advance(finish(later, ())) if later.view()["second_try"] and later.evening() else later
                reached.update(later.ledger.opened)
                distinct.setdefault(frozenset(deciding & later.ledger.completed), later)
                if month == 12:
                    assert later.view()["step"] == "ended"
                    endings.add(next(item["id"] for item in later.view()["opened"] if item["kind"] == "ending"))
                else:
                    assert (later.view()["month"], later.view()["step"]) == (month + 1, "playing")
        campaigns = list(distinct.values())
    assert reached == story().sealed.keys()
    assert len(endings) == 4


def test_every_word_of_the_story_is_in_three_languages():
    texts = [text for item in story().sealed.values() for text in (item.title, item.text)]
    texts += [room[key] for room in story().large_site["rooms"] for key in ("name", "text") if key in room]
    assert [text for text in texts if tuple(text) != LANGUAGES or not all(text.values())] == []


def test_the_final_score_counts_the_grades_and_the_world():
    score = advance(finish(in_month(12), incidents={"lima": 1}, outbreaks={"lima": 1})).view()["score"]
    points = {line["for"]: line["points"] for line in score["lines"] if line["count"]}
    assert points == {"success": 240, "surveillance": -1, "exposed": -4, "contaminated": -3}
    assert score["total"] == 232


@pytest.mark.parametrize("month", [1, 9, 12])
def test_nothing_sealed_is_in_a_view_or_a_finished_games_record(month):
    campaign = in_month(month)
    game = fourcures.load(campaign.evening().record)
    shown = [campaign.view(), campaign.summary(), campaign.evening().shown_options, game.view("team")]
    for _ in playthrough(game, month):
        pass
    record = kind_of("season0").shareable(game)
    replayed = fourcures.load(json.dumps(record).encode())
    assert (replayed.moves, replayed.view()) == (game.moves, game.view())
    later = campaign.with_game(game)
    read = {*later.ledger.opened, *later.ledger.waiting}
    text = json.dumps([*shown, record], ensure_ascii=False)
    assert [name for name, item in story().sealed.items() if name not in read and item.text["en"][:50] in text] == []
    assert '"burned"]' not in json.dumps(shown)
    for seated, player in zip(record["position"]["players"], game.view()["players"], strict=True):
        assert [page["cover"] for page in seated["passport"]] == [page["cover"] for page in player["passport"]]
    assert "smells of bread" not in text


def test_a_file_holds_the_whole_campaign_with_its_game_in_play():
    game = fourcures.load(in_month(9).evening().record)
    game.play(game.legal_moves()[0])
    text = fourcures.campaign_file(in_month(9).with_game(game))
    for saved in (text.encode(), text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig")):
        again = fourcures.load_campaign(saved)
        assert again.view() == in_month(9).view()
        assert fourcures.load(again.evening().record).position() == game.position()


def repacked(change):
    data = in_month(2).data()
    change(data)
    sealed = base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()
    return {"format": 1, "holds": "campaign", "game": "season0", "sealed": sealed}


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file | {"sealed": file["sealed"][:-40]}, "damaged or cut short"),
        (lambda file: file | {"sealed": file["sealed"][:99] + "AAAA" + file["sealed"][103:]}, "damaged or cut short"),
        (lambda file: file | {"format": 3}, "newer Four Cures"),
        (lambda file: file | {"game": "classic"}, "has no campaign"),
        (lambda file: fourcures.new("season0").record(), "not a campaign"),
        (lambda file: file | {"sealed": base64.b64encode(zlib.compress(b" " * 10**8)).decode()}, "limit of 2 MB"),
        (lambda file: repacked(lambda data: data.update(funding=11)), "campaign.funding: this must be at most 10"),
        (lambda file: repacked(lambda data: data.update(characters=[])), "campaign.characters: this does not fit"),
        (lambda file: repacked(lambda data: data["in_play"]["record"].update(moves=["p1 fly lima"])), "move 1"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(spoil, reason):
    with pytest.raises(fourcures.BadRecord, match=reason):
        fourcures.load_campaign(spoil(json.loads(fourcures.campaign_file(in_month(2)))))


def test_the_sample_of_format_1_opens_and_goes_on_to_an_ending():
    campaign = fourcures.load_campaign(SAMPLE)
    view = campaign.view()
    assert (view["name"], view["month"], len(view["characters"])) == ("Thursdays", 9, 3)
    while campaign.evening():
        campaign = advance(finish(campaign), players=3)
    assert campaign.view()["step"] == "ended"


def planning(month, completed=(1, 2, 3), players=2):
    """Ready for the game after that month's first."""
    campaign = at_step(finish(in_month(month, (1, 2, 3), players), completed), "plan")
    while (move := next_step(campaign.view(), players, started(0, 0)))["verb"] != "begin":
        campaign = campaign.after(move)
    return campaign


@pytest.mark.parametrize(("month", "players"), [(1, 2), (6, 3), (8, 4)])
def test_events_are_funded_with_the_agents_in_sight_and_characters_chosen_with_the_hands(month, players):
    campaign = planning(month, players=players)
    before, events = campaign.view()["set_up"], campaign.view()["events"][-campaign.view()["funded"] :]
    assert (before["hands"], sum(before["agents"].values())) == (None, 18)
    dealt = campaign.after({"verb": "deal", "players": players, "events": events})
    hands, cast = dealt.view()["set_up"]["hands"], [*reversed(range(players))]
    assert "dealt already" in refusal(dealt, verb="deal", players=2, events=events)
    assert "dealt already" in refusal(dealt, verb="begin", cast=cast, events=["dragnet"])
    assert "not done at this step" in refusal(dealt, verb="adjust-funding", funding=3)
    assert players == 2 or "for each hand" in refusal(dealt, verb="begin", cast=[0, 1])
    dealt = fourcures.load_campaign(fourcures.campaign_file(dealt).encode())
    position = laid_out(dealt.after({"verb": "begin", "cast": cast}))
    assert (position["agents"], position["cubes"]) == (before["agents"], before["cubes"])
    assert [player["hand"] for player in position["players"]] == hands
    assert position["players"][0]["passport"][0]["name"] == f"Agent {players}"


def test_the_funding_always_buys_as_many_events():
    for month in (1, 2, 3):
        campaign = in_month(month, ())
        for each in (campaign, advance(finish(campaign, ()))):
            assert len(laid_out(each)["events"]) == each.view()["funding"]


def test_the_funding_can_be_adjusted_between_games():
    campaign = planning(1, completed=())
    assert "9 at most" in refusal(campaign, verb="adjust-funding", funding=10)
    assert "at least 1" in refusal(campaign, verb="adjust-funding", funding=0)
    assert "not done at this step" in refusal(in_month(1), verb="adjust-funding", funding=4)
    for funding in (2, 9):
        assert (
            len(laid_out(advance(campaign.after({"verb": "adjust-funding", "funding": funding})))["events"]) == funding
        )


@pytest.mark.parametrize(("cities", "cubes"), [(6, 18), (12, 28)])
def test_a_game_starts_with_up_to_all_the_cubes(cities, cubes):
    campaign = planning(6)
    data = campaign.data() | {"exposed": dict.fromkeys(CITIES[:cities], 3)}
    assert sum(laid_out(advance(kind_of("season0").read(data)))["cubes"].values()) == cubes
