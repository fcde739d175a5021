"""A table that follows a cardboard game."""

import random

import pytest

import fourcures
from tests.serving import RemoteTable, Server
from tests.support import any_move

INFECTED = ["lima", "cairo", "osaka", "paris", "delhi", "tokyo", "miami", "essen", "seoul"]
SET_UP = [
    *INFECTED,
    "medic",
    "london",
    "milan",
    "lagos",
    "forecast",
    "scientist",
    "jakarta",
    "sydney",
    "bogota",
    "riyadh",
]


def enter(server, cards, **options):
    return server.http.post("/api/boxes", json={"game": "classic", "options": options, "cards": cards})


def box(server, cards=SET_UP, **options):
    made = enter(server, cards, **options)
    assert made.status_code == 201, made.text
    return RemoteTable(server, made.json())


def why(reply):
    return reply["message"]["key"]


def test_the_set_up_is_asked_for_card_by_card_and_makes_the_same_game(server):
    wanted = [enter(server, SET_UP[:n]).json()["wanted"] for n in range(len(SET_UP))]
    assert [each["deck"] for each in wanted] == ["infection"] * 9 + (["role"] + ["player"] * 4) * 2
    assert all(card in each["possible"] for card, each in zip(SET_UP, wanted, strict=True))
    assert "lima" not in wanted[1]["possible"] and "lima" in wanted[10]["possible"]
    view = box(server, epidemics=5).look("p1")["view"]
    assert [sum(view["cubes"][city].values()) for city in INFECTED] == [3, 3, 3, 2, 2, 2, 1, 1, 1]
    assert (view["turn"], view["players"][1]["role"]) == ("p2", "scientist")
    assert view["player_piles"] == fourcures.new("classic", epidemics=5).view()["player_piles"]
    assert box(server, first="p1").look()["view"]["turn"] == "p1"


@pytest.mark.parametrize(
    ("cards", "options", "words"),
    [
        (["lima", "Lima"], {}, "Lima has been entered already"),
        (["airlift"], {}, "Airlift is not a city card"),
        ([*INFECTED, "medic", "epidemic"], {}, "before the epidemics"),
        ([*INFECTED, "quarantine-specialist"], {"edition": "2008"}, "2008 edition has no"),
        ([*SET_UP, "lima"], {}, "19 cards, not 20"),
        ([], {"players": 9}, "players"),
    ],
)
def test_an_impossible_set_up_is_refused_with_the_reason(server, cards, options, words):
    refused = enter(server, cards, **options)
    assert refused.status_code == 422 and words in refused.json()["detail"]


def test_each_card_is_asked_for_and_an_impossible_one_is_refused(server):
    with box(server).device("p1", "p2") as device:
        assert why(device.play("p2 continue")) == "box-needs-cards"

        def draw(*cards):
            return device.act("draw", move="p2 continue", cards=cards)

        assert "london" not in draw()["wanted"]["possible"]
        assert why(draw("london")) == "classic-not-in-deck"
        assert why(draw("epidemic", "epidemic")) == "classic-not-in-pile"
        assert draw("epidemic", "lima")["wanted"]["deck"] == "infection"
        assert why(draw("epidemic", "lima", "cairo")) == "classic-not-in-infection-deck"
        assert device.now()["version"] == 0
        assert draw("epidemic", "lima", "madrid")["wanted"] is None
        assert device.now()["moment"]["draws"] and why(device.act("pass")) == "box-needs-cards"
        assert sorted(draw()["wanted"]["possible"]) == sorted([*INFECTED, "madrid"])
        assert why(draw("moscow")) == "classic-not-on-top"
        assert why(device.send("seat-bot", seat="p1")) == "box-has-no-bots"


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_can_be_followed_and_the_true_card_is_always_offered(tmp_path, seed):
    rng, real = random.Random(seed), fourcures.new("classic", seed, players=2 + seed % 3, epidemics=6)
    cards = [effect["city"] for effect in real.opening if effect["type"] == "cubes-placed"]
    cards += [card for player in real.view()["players"] for card in (player["role"], *player["hand"])]
    with Server(tmp_path, "--limit", "messages_per_second=1000", "--limit", "changes_per_second=1000") as server:
        table = box(server, cards, players=len(real.seats), epidemics=6)
        with table.device(*real.seats) as device:
            while not real.result:
                moment = real.situation.moment()
                automatic = moment and not moment.holders and not real.situation.next_card(moment.go_on, ())
                move = any_move(real, rng)
                named = [card for effect in real.play(move) for card in revealed_by(effect)]
                for n, card in enumerate(named):
                    assert card in device.act("draw", move=move, cards=named[:n])["wanted"]["possible"]
                if not automatic:
                    assert device.act("draw", move=move, cards=named)["wanted"] is None
            assert device.now()["view"] == real.view("team")
        server.restart()
        assert len(table.call("GET", "/record", "host").json()["moves"]) == len(real.moves)


def revealed_by(effect):
    match effect["type"]:
        case "card-drawn":
            return [effect["card"]]
        case "epidemic-drawn":
            return ["epidemic"]
        case "epidemic-struck" | "infection-turned":
            return [effect["city"]]
    return effect["cards"] if effect["type"] == "forecast-shown" else []


def test_a_slip_is_undone_or_corrected_later_and_the_correction_is_stored(tmp_path):
    with Server(tmp_path) as server:
        table = box(server)
        with table.device("p1", "p2") as device:
            device.act("draw", move="p2 continue", cards=["epidemic", "lima", "madrid"])
            assert device.act("undo")["played"]
            assert (device.now()["view"]["step"], device.state["view"]["rate_step"]) == ("actions", 0)

            device.act("draw", move="p2 continue", cards=["osaka", "lima"])
            for city in ("moscow", "madrid"):
                device.act("draw", move="p2 continue", cards=[city])
            device.play("p1 direct lagos")

            def correct(was, card, deck):
                place = max(
                    (n, entry["named"].index([deck, was]))
                    for n, entry in enumerate(device.log)
                    if [deck, was] in entry.get("named", ())
                )
                return device.act("correct", entry=place[0], place=place[1], card=card)

            version = device.now()["version"]
            assert why(correct("moscow", "cairo", "infection")) == "classic-not-in-infection-deck"
            assert why(correct("moscow", "madrid", "infection")) == "box-later-move"
            assert why(correct("lagos", "manila", "player")) == "box-later-move"
            assert why(device.act("correct", entry=999, place=0, card="lima")) == "box-no-such-card"
            assert device.now()["version"] == version
            assert correct("moscow", "manila", "infection")["status"] == 200
            assert correct("cairo", "algiers", "infection")["status"] == 200
            assert correct("osaka", "taipei", "player")["status"] == 200
            view = device.now()["view"]
        assert (view["cubes"]["manila"], view["cubes"]["algiers"]) == ({"red": 1}, {"black": 3})
        assert not {"moscow", "cairo"} & view["cubes"].keys()
        assert view["players"][0]["city"] == "lagos" and "taipei" in view["players"][1]["hand"]
        server.restart()
        assert table.look("p1")["view"] == view
        assert table.undo("p1").json()["view"]["players"][0]["city"] == "atlanta"


def test_an_ordinary_table_never_lets_a_player_name_a_card(server):
    with server.table({"game": "classic", "options": {"first": "p1"}}).device("p1") as device:
        assert why(device.act("draw", move="p1 continue", cards=["lima"])) == "not-a-box"
        assert why(device.act("correct", entry=0, place=0, card="lima")) == "not-a-box"


def test_anyone_enters_a_card_but_only_its_seat_makes_a_move(server):
    with box(server).device("p1") as other:
        assert other.act("draw", move="p2 drive chicago")["status"] == 403
        assert other.act("draw", move="p2 continue", cards=["lima", "osaka"])["wanted"] is None


def test_the_odds_alone_need_no_table(server):
    def tracked(game, **more):
        return server.http.post("/api/odds", json={"game": game, **more})

    found = tracked("classic", player_cards=20, entries=[{"action": "draw", "card": "New York"}]).json()
    assert (found["to_turn"], found["draws_left"], found["discards"][0]["card"]) == (8, 12, "new-york")
    assert tracked("rapid-response").json()["message"]["key"] == "no-odds"
    assert tracked("season0", entries=[{"action": "draw"}]).status_code == 422
