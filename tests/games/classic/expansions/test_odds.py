"""The odds with expansions, beside figures worked by hand and beside playing every order of a few cards."""

import random
from collections import Counter
from itertools import permutations
from math import sqrt

import pytest

from fourcures.core.bits import each, lowest
from fourcures.games.classic.ids import cards_of
from fourcures.games.classic.odds import futures, outbreaks
from fourcures.games.classic.rules import effects
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.hooks import first_to_resolve
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.referee import play_other
from fourcures.games.classic.rules.state import Choice, Result, Step
from fourcures.games.classic.rules.turn import go_on
from fourcures.games.classic.stacks import layers
from tests.games.classic.expansions.support import on, seat, table
from tests.games.classic.expansions.test_emergency_events import CONTINUING, DELAYED, IMMEDIATE
from tests.games.classic.expansions.test_mutation import EVENTS
from tests.games.classic.expansions.test_solo import solo
from tests.games.classic.expansions.test_virulent_strain import EPIDEMICS

EMERGENCIES = [*CONTINUING, *DELAYED, *IMMEDIATE]
EVERY_CHALLENGE = "virulent-strain worldwide-panic quarantines emergency-events"
NAMES = cards_of(1)


def odds(game):
    found = game.kind.odds(game.view("team"), game.options)
    return found | {key: {k: v for k, v in found[key].items() if v} for key in ("infection", "drawn", "outbreak")}


def guide(game):
    return game.situation.guide(frozenset(game.seats))


TOP = [["lima"], ["paris"], ["tokyo", "cairo"], ["..."], ["santiago", "osaka"]]
HALVES = {"tokyo": 1 / 2, "cairo": 1 / 2}


@pytest.mark.parametrize(
    ("fields", "drawn"),
    [
        ({"lasting": [{"event": "commercial-travel-ban"}]}, {"lima": 1}),
        ({"strain": "yellow", "in_force": ["rate-effect"]}, {"lima": 1, "paris": 1, **HALVES}),
        ({"strain": "red", "in_force": ["rate-effect"]}, {"lima": 1, "paris": 1}),
        ({"second_infections": True}, dict.fromkeys(["lima", "paris", "tokyo", "cairo"], 1)),
        ({"second_infections": True, "quiet_night": True}, {"lima": 1, "paris": 1}),
        ({"infection_deck": [["mutation"], *TOP]}, {"lima": 1}),
    ],
)
def test_what_changes_the_step_changes_the_cards_that_are_turned(fields, drawn):
    game = table(challenges=EVERY_CHALLENGE, **{"step": "infect", "infection_deck": TOP} | fields)
    assert odds(game)["drawn"] == drawn
    assert guide(game)["next"] == sorted(city for city in drawn if drawn[city] == 1)


def test_an_unseen_emergency_is_any_of_those_not_yet_seen():
    unseen = ["logistics-failure", "time-runs-out", "limited-options", "widespread-panic"]
    deck = [["limited-options"], ["?"], ["epidemic", "?"], ["..."]]
    fields = {"player_deck": deck, "infection_deck": TOP, "resolved": sorted(set(EMERGENCIES) - set(unseen))}
    found = odds(table(challenges="emergency-events", **fields))
    assert found["epidemic"] == 1 / 4 * 1 / 2
    assert found["infection"] == pytest.approx({"lima": 1, "paris": 1, "tokyo": 2 / 7, "cairo": 2 / 7})


def test_resource_planning_makes_the_draw_certain():
    deck = [["lima", "epidemic", "paris", "tokyo", "..."]]
    game = table(seat("medic", "resource-planning"), player_deck=deck, moves=["p1 resource-planning"])
    for order, chance in (("lima paris tokyo epidemic", 0), ("lima epidemic paris tokyo", 1)):
        ordered = game.copy()
        ordered.play(f"p1 order {order}")
        assert odds(ordered)["epidemic"] == chance


def test_before_the_cdcs_action_the_odds_are_those_of_the_next_turn():
    fields = {"player_deck": [["epidemic", "?", "?", "?"], ["..."]], "infection_deck": TOP}
    assert odds(solo(seat("troubleshooter"), **fields)) == odds(solo(seat("medic"), step="actions", **fields))
    assert odds(solo(seat("medic"), **fields, moves=["p1 draw = epidemic osaka"]))["drawn"] == {}


@pytest.mark.parametrize(
    ("fields", "outbreak"),
    [
        ({"cubes": on("purple", lima=3)}, {"lima": 1}),
        ({"cubes": on("yellow", lima=3), "quarantines": {"lima": 1}}, {}),
        ({"cubes": on("purple", osaka=2), "infection_deck": [["mutation"], *TOP]}, {"osaka": 1 / 2}),
        ({"cubes": on("red", seoul=3), "in_force": ["patient-zero"], "patient_zero": "seoul"}, {"seoul": 1}),
    ],
)
def test_the_map_marks_the_cities_that_a_card_would_make_break_out(fields, outbreak):
    game = table(challenges=EVERY_CHALLENGE, **{"step": "infect", "infection_deck": TOP} | fields)
    assert (odds(game)["outbreak"], guide(game)["at_risk"]) == (outbreak, sorted(outbreak))


def by_every_way(s, chance, seen, totals):
    """Plays the rest of the turn with each card that could come at each draw. Nothing ends the game."""
    paths = [()]
    while paths:
        path, taken, ways, now = paths.pop(), [], [1], s.copy()

        def deal(now, draw, number, path=path, taken=taken, ways=ways):
            if draw not in (Draw.TOP, Draw.BOTTOM, Draw.STRAIN):
                return
            choices = each(number) if draw == Draw.STRAIN else sorted(layers(now)[0 if draw == Draw.TOP else -1])
            if len(taken) >= len(path):
                paths.extend((*taken, other) for other in range(1, len(choices)))
            taken.append(path[len(taken)] if len(taken) < len(path) else 0)
            ways[0] *= len(choices)
            if draw == Draw.STRAIN:
                now.strain = choices[taken[-1]]
                return
            deck, place = now.infection_deck, now.infection_cards - 1 if draw == Draw.TOP else 0
            source = deck.index(choices[taken[-1]])
            deck[place], deck[source] = deck[source], deck[place]

        now.dealer = deal
        if now.choice == Choice.DRAWN_CARDS:
            play_other(now, Verb.RESOLVE, lowest(first_to_resolve(now)), 0)
        else:
            go_on(now)
        keys = {effects.InfectionTurned: "drawn", effects.Outbreak: "outbreak"}
        met = seen | {(keys[type(one)], NAMES.cities.ids[one.city]) for one in now.effects if type(one) in keys}
        if now.step == Step.ACTIONS or now.result != Result.RUNNING:
            totals.update(dict.fromkeys(met, chance / ways[0]))
        else:
            by_every_way(now, chance / ways[0], met, totals)


def small_position(rng):
    """A crowded corner of the map, five or six infection cards, and a draw whose cards are known."""
    corner = ["tokyo", "osaka", "seoul", "shanghai", "taipei", "san-francisco", "los-angeles", "manila"]
    cards = rng.sample([*corner, "mutation", "mutation"], rng.randint(5, 6))
    drawn = rng.sample(["lima", rng.choice(EVENTS), *rng.sample(EPIDEMICS, 1), *rng.sample(EMERGENCIES, 2)], 3)
    traits = ["rate-effect", "rate-effect", "chronic-effect", "highly-contagious", "containment-failure"]
    strain = rng.choice([None, "red", "red", "purple"])
    cubes = {city: {} for city in corner}
    for colour, cities in (("red", 6), ("purple", 3), ("blue", 2)):
        for city in rng.sample(corner, cities):
            cubes[city][colour] = rng.choice([1, 2, 3, 3])
    gone = rng.choice([None, None, None, "red", "purple"])
    return table(
        seat(rng.choice(["medic", "quarantine-specialist"]), at=rng.choice(["osaka", "lima", "lima"])),
        challenges=EVERY_CHALLENGE,
        cubes={city: {colour: n for colour, n in there.items() if colour != gone} for city, there in cubes.items()},
        cured=[gone] if gone else rng.sample(["red"], rng.randint(0, 1)),
        strain=strain,
        in_force=sorted(set(rng.sample(traits, 2)) - set(drawn)) if strain else [],
        quarantines={city: rng.randint(1, 2) for city in rng.sample(corner, rng.choice([0, 0, 2]))},
        lasting=[{"event": each} for each in ("advance-team", "infection-zone-ban") if rng.random() < 0.15],
        quiet_night=rng.random() < 0.1,
        player_deck=[[card] for card in drawn] + [["..."]],
        known_cards=3,
        infection_deck=[cards[:2], cards[2:-1]],
        infection_discard=cards[-1:],
        infection_removed=[city for city in NAMES.cities.ids if city not in cards],
    )


def compare_with_every_way(game):
    totals, found = Counter(), odds(game)
    by_every_way(futures.endless(game.situation.state), 1.0, set(), totals)
    assert "estimated" not in found
    assert {(key, city): found[key][city] for key in ("drawn", "outbreak") for city in found[key]} == pytest.approx(
        dict(totals)
    )
    sure = sorted(city for city, chance in found["drawn"].items() if chance == 1)
    assert game.view()["strain"] is None or guide(game)["next"] == sure


@pytest.mark.parametrize("seed", range(120))
def test_the_odds_are_those_of_playing_every_order_of_the_infection_cards(seed):
    compare_with_every_way(small_position(random.Random(seed)))


def test_the_odds_are_the_mean_over_every_order_of_the_player_cards():
    """Two of three strain epidemics and of two emergencies are in the box, and a Mutation Event lies anywhere."""
    strains, emergencies = ["rate-effect", "slippery-slope", "unacceptable-loss"], ["time-runs-out", "disease-hot-spot"]
    fields = {
        "challenges": "virulent-strain mutation emergency-events",
        "strain": "red",
        "resolved": sorted({*EPIDEMICS, *EMERGENCIES} - {*strains, *emergencies}),
        "cubes": on("red", tokyo=3, osaka=1) | on("purple", seoul=1),
        "infection_deck": [["tokyo", "lima", "paris"], ["osaka", "seoul"]],
        "infection_removed": sorted(set(NAMES.cities.ids) - {"tokyo", "lima", "paris", "osaka", "seoul"}),
    }
    tops = [
        top
        for loose in ("the-mutation-threatens", "essen")
        for strain in strains
        for emergency in emergencies
        for top in permutations([loose, strain, emergency])
    ]
    mean = Counter()
    for top in tops:
        found = odds(table(player_deck=[[card] for card in top], known_cards=3, **fields))
        mean["epidemic"] += found["epidemic"] / len(tops)
        mean.update({(key, city): found[key][city] / len(tops) for key in ("drawn", "outbreak") for city in found[key]})
    found = odds(table(player_deck=[["essen", strains[0], emergencies[0]], ["the-mutation-threatens"]], **fields))
    said = {(key, city): found[key][city] for key in ("drawn", "outbreak") for city in found[key]}
    assert said | {"epidemic": found["epidemic"]} == pytest.approx(dict(mean))


def test_where_there_are_too_many_ways_the_odds_are_a_close_estimate_and_say_so(monkeypatch):
    fields = {"cubes": on("purple", tokyo=3, osaka=2, seoul=2) | on("red", shanghai=3), "rate_step": 3}
    deck = [["tokyo", "shanghai", "mutation", "lima"], ["osaka", "seoul", "taipei", "beijing"]]
    game = table(challenges="worldwide-panic", step="infect", infection_deck=deck, **fields)
    exact = odds(game)
    monkeypatch.setattr(outbreaks, "AFFORDABLE", 0)
    monkeypatch.setattr("fourcures.games.classic.odds.branching.SAMPLES", 200)
    estimate = odds(game)
    assert estimate["estimated"] == 1 and "estimated" not in exact and estimate == odds(game)
    assert estimate["outbreak"] == pytest.approx(exact["outbreak"], abs=4 * sqrt(0.25 / 200))
