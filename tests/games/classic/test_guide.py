"""What the page is told of the expansions: routes, ways to cure, and why a button is grey."""

import random
from itertools import combinations

import pytest

import fourcures
from fourcures.core.messages import LANGUAGES, Message
from fourcures.games.classic.ids import DISEASES
from fourcures.games.classic.rules.board import CITY_IDS, colour_of
from tests.support import playthrough, prepared

BOXES = ["on-the-brink", "in-the-lab", "state-of-emergency"]
CHALLENGES = ["virulent-strain", "mutation", "quarantines", "emergency-events"]
OPTIONS = {"boxes": BOXES, "challenges": CHALLENGES}


def guide_of(game):
    return game.situation.guide(frozenset(game.seats))


def routes_to(city, *players, **fields):
    routes = guide_of(prepared(*players, options=OPTIONS, **fields))["routes"]["p1"].get(city, [])
    return [(route["moves"], route["card"]) for route in routes]


def test_the_pilot_flies_alone_or_with_a_passenger():
    assert routes_to("lima", {"role": "pilot", "hand": ["lima"]}, "medic") == [
        (["p1 fly lima"], None),
        (["p1 fly lima p2"], None),
    ]


def test_the_first_responder_rushes_and_the_troubleshooter_keeps_her_card():
    assert routes_to("tokyo", "first-responder", stations=["tokyo"]) == [(["p1 rush tokyo"], None)]
    assert routes_to("cairo", {"role": "troubleshooter", "hand": ["cairo"]}) == [(["p1 direct cairo"], None)]


def test_no_route_flies_while_planes_are_grounded():
    assert routes_to("delhi", {"role": "medic", "hand": ["delhi"]}, in_force=["cdc-planes-grounded"]) == []


def test_a_route_passes_no_city_that_would_hold_its_pawn():
    pinning = {"strain": "blue", "in_force": ["government-interference"], "cubes": {"chicago": {"blue": 1}}}
    assert routes_to("montreal", "pharmacist", **pinning) == [(["p1 drive washington", "p1 drive montreal"], None)]
    assert routes_to("san-francisco", "medic", cured=["blue"], **pinning)[0][0][0] == "p1 drive chicago"


@pytest.mark.parametrize("city", ["chicago", "washington"])
@pytest.mark.parametrize(
    ("role", "fields"),
    [
        ("containment-specialist", lambda city: {"cubes": {city: {"blue": 2}}}),
        ("colonel", lambda city: {"quarantines": {city: 1}}),
        ("pharmacist", lambda city: {"cubes": {city: {"blue": 1}}, "mobile_hospital": True}),
    ],
)
def test_of_two_equal_routes_the_one_that_does_good_is_offered(role, fields, city):
    assert routes_to("montreal", role, **fields(city))[0][0][0] == f"p1 drive {city}"


def test_a_route_ends_where_mobile_hospital_asks_for_a_colour():
    fields = {"cubes": {"chicago": {"blue": 1, "red": 1}}, "mobile_hospital": True}
    assert routes_to("montreal", "pharmacist", **fields)[0][0][0] == "p1 drive washington"


def worth(recipe, cards, purple):
    """As the page counts."""
    left, total = set(cards), 0
    for group in recipe["groups"]:
        fits = {
            card
            for card in left
            if group["of"] in ("any", DISEASES.ids[colour_of(CITY_IDS.index(card))], card in purple and "purple")
        }
        left -= fits
        total += min(len(fits) // (1 + group.get("pairs", False)), group.get("most", len(fits)))
    return total


@pytest.mark.parametrize("role", ["medic", "scientist", "virologist", "gene-splicer", "field-operative"])
@pytest.mark.parametrize("in_force", [[], ["complex-molecular-structure"]])
def test_a_hand_meets_a_recipe_exactly_when_it_can_cure(role, in_force):
    cards = ["essen", "london", "milan", "paris", "madrid", "lima", "miami", "cairo", "tokyo"]
    fields = {"cubes": {"lima": {"purple": 1}}, "strain": "blue", "in_force": in_force, "options": OPTIONS}
    fields["samples"] = {"blue": 3, "purple": 3} if role == "field-operative" else {}
    hands = [hand for size in range(3, 8) for hand in combinations(cards, size)]
    for hand in random.Random(1).sample(hands, 25):
        game = prepared({"role": role, "hand": list(hand)}, "pilot", **fields)
        guide, cures = guide_of(game), [move for move in game.legal_moves() if " cure " in move]
        for colour in ("blue", "purple"):
            plain = {"needed": guide["cards_for_a_cure"]["p1"], "groups": [{"of": colour}]}
            recipes = guide["modifiers"]["recipes"]["p1"].get(colour, [plain])
            met = any(worth(recipe, hand, ["lima"]) >= recipe["needed"] for recipe in recipes)
            assert met == any(("purple" in move) == (colour == "purple") for move in cures), (hand, colour)


@pytest.mark.parametrize(
    ("player", "fields", "verb", "words"),
    [
        ("field-operative", {}, "sample", "no cube here"),
        ("archivist", {"powers_used": ["archivist"]}, "recover", "once a turn"),
        ("medic", {"quarantines": {"atlanta": 1}}, "quarantine", "already in quarantine"),
        ({"role": "medic", "hand": ["emergency-response"]}, {}, "emergency-response", "only after an epidemic"),
        ({"role": "medic", "hand": ["re-examined-research"]}, {}, "re-examined-research", "no city card"),
        (
            "medic",
            {
                "strain": "blue",
                "in_force": ["resistant-to-treatment"],
                "cubes": {"atlanta": {"blue": 1}},
                "actions_left": 1,
            },
            "treat",
            "two actions",
        ),
    ],
)
def test_a_grey_button_gives_the_true_reason(player, fields, verb, words):
    reason = guide_of(prepared(player, options=OPTIONS, **fields))["refusals"][verb]
    assert words in Message(reason["key"], **reason["args"]).text("en")


@pytest.mark.parametrize("seed", range(10))
def test_every_route_can_be_played_and_nothing_legal_is_called_impossible(seed):
    game, rng = fourcures.new("classic", seed, players=1 + seed % 5, **OPTIONS), random.Random(seed)
    for _ in playthrough(game, seed):
        guide = guide_of(game)
        routes = [route for cities in guide["routes"].values() for ways in cities.values() for route in ways]
        for route in rng.sample(routes, min(2, len(routes))):
            trial = game.copy()
            for move in route["moves"]:
                trial.play(move)
        assert not {move.split()[1] for move in game.legal_moves()} & guide["refusals"].keys()
        for reason in guide["refusals"].values():
            assert "{" not in Message(reason["key"], **reason["args"]).text(rng.choice(list(LANGUAGES)))
