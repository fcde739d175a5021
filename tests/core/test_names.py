"""Names as people type them, in every reader."""

import gc

import pytest

import fourcures
from fourcures.core.messages import LANGUAGES
from fourcures.core.names import Names
from tests.games.rapid_response import support as rapid_response
from tests.games.season0 import support as season0
from tests.games.season0.campaigning import at_step, finish, in_month
from tests.support import prepared


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("p1 charter NewYork", "p1 charter new-york"),
        ("p1 charter New York City", "p1 charter new-york"),
        ("P1 charter NYC", "p1 charter new-york"),
        ("Player 1: drive Washington, D.C.", "p1 drive washington"),
        ("p1 charter Saint Petersburg", "p1 charter st-petersburg"),
        ("p1 charter Saigon", "p1 charter ho-chi-minh-city"),
        ("p2 Airlift New York City p1", "p2 airlift new-york p1"),
        ("p2 GovernmentGrant Mexico", "p2 government-grant mexico-city"),
    ],
)
def test_a_classic_move(typed, meant):
    events = {"role": "scientist", "hand": ["airlift", "GovernmentGrant"]}
    assert prepared({"role": "OperationsExpert", "hand": ["atlanta"]}, events).preview(typed).move == meant


def test_the_other_games_moves():
    game = season0.prepared({"hand": ["washington"]}, agents={"WashingtonDC": 1})
    for typed, city in [("Berlin Wschodni", "east-berlin"), ("Berlin", "east-berlin"), ("Mumbai", "bombay")]:
        assert game.preview(f"p1 charter {typed}").move == f"p1 charter {city}"
    assert game.preview("p1 neutralize").move == "p1 neutralise"
    game = rapid_response.prepared(
        rapid_response.acting("FlightPlanner", "CargoBay", "plane FirstAid"), plane="Atlanta"
    )
    assert game.preview("p1 fly LA plane").move == "p1 fly los-angeles plane"
    assert game.preview("p1 EndTurn").move == "p1 end-turn"


def test_options_keys_missions_and_corrections():
    assert fourcures.new("Pandemic", roles="OperationsExpert medic").options["roles"] == ["operations-expert", "medic"]
    assert fourcures.new("RapidResponse", crises="yes", corrections={"startsIn": {"SupplySpecialist": "CargoBay"}})
    assert prepared(actionsLeft=1).view()["actions_left"] == 1
    mission = {"title": "T", "parts": ["ActionTokens"], "objectives": [{"Kind": "KnownCity", "city": "NYC"}]}
    game = fourcures.new(
        "Season 0", mission=mission | {"setUp": {"Safehouses": ["Kyiv"]}}, aliases="TravelAgent+random"
    )
    assert (game.view()["objectives"][0]["city"], game.view()["safehouses"]) == ("new-york", ["kiev"])
    assert "lima" in fourcures.new("season0", corrections={"addLinks": [["NewYork", "Lima"]]}).links()["new-york"]


def test_a_campaigns_moves():
    campaign = at_step(finish(in_month(1)), "budget")
    bought = campaign.after({"Verb": "Buy", "Upgrade": "CounterSurveillance", "city": "St. Petersburg"})
    assert bought.view()["world"]["watched"]["leningrad"] == 1
    assert bought.after({"verb": "GoOn"}).view()["step"] == "clean-up"


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda: prepared("Operation Specialist"), "the nearest are “operations-expert” and “quarantine-specialist”"),
        (lambda: prepared("wizard"), "unknown role “wizard”"),
        (lambda: prepared({"role": "medic", "hand": ["Lima, Paris"]}), 'its own quotes: "lima", "paris"'),
        (lambda: season0.prepared({"hand": ["Lima Paris"]}), 'its own quotes: "lima", "paris"'),
        (lambda: prepared().play("p1 drive xyzzy"), "unknown city “xyzzy”"),
        (lambda: prepared().play("p1 give rio de janeiro p2"), "unknown card “rio de janeiro”"),
        (lambda: prepared().play("p1 cure qwerty paris"), "unknown city “qwerty”"),
        (lambda: prepared().play("p1 drive johan"), "the nearest is “johannesburg”"),
        (lambda: prepared().play("p1 drive Miami Beach"), "“beach” does not belong in this move; write it as .*"),
        (lambda: prepared().play("p1 drive miami p7"), "unknown seat “p7”; the choices are: p1, p2, p3, p4, p5"),
        (lambda: prepared().play("drive miami"), "a move begins with its seat, as in “p1 drive miami”"),
        (lambda: season0.prepared().play("p1 acquire 1 2"), "“2” does not belong in this move; write it as .*"),
        (lambda: fourcures.new("classic", players="-2"), "“-2” is not one of: 1, 2, 3, 4, 5"),
    ],
)
def test_a_refusal_names_the_cause_and_only_a_likely_word(attempt, said):
    with pytest.raises(ValueError, match=f"{said}$") as caught:
        attempt()
    assert all(caught.value.message.text(language) for language in LANGUAGES)


def test_no_spelling_has_two_meanings():
    every = [each for each in gc.get_objects() if issubclass(type(each), Names)]
    assert len(every) > 30
    for names in every:
        for words, meant in names.spellings.items():
            assert not words or names.read(" ".join(words)) == names.read_first(words)[0] == meant
