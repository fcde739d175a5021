"""Virulent Strain, with the rulings on each of its ten epidemics."""

from functools import partial

import pytest

import fourcures
from tests.games.classic.expansions.support import (
    BLUE,
    YELLOW,
    cubes,
    drawing,
    end_turn,
    field,
    go_on,
    infecting,
    moves,
    on,
    play,
    seat,
    table,
)
from tests.support import refusal

EPIDEMICS = [
    "chronic-effect",
    "complex-molecular-structure",
    "government-interference",
    "hidden-pocket",
    "highly-contagious",
    "rate-effect",
    "resistant-to-treatment",
    "slippery-slope",
    "unacceptable-loss",
    "uncounted-populations",
]

virulent = partial(table, challenges="virulent-strain")


def under(card, *players, strain="red", **fields):
    return virulent(*players, strain=strain, in_force=[card], **fields)


def test_each_pile_hides_a_different_one_of_the_ten():
    seen = set()
    for seed in range(12):
        deck = fourcures.new("classic", seed, epidemics=6, challenges=["virulent-strain"]).position()["player_deck"]
        hidden = [[card for card in pile if card in (*EPIDEMICS, "epidemic")] for pile in deck]
        assert len({card for (card,) in hidden}) == 6
        seen.update(*hidden)
    assert seen == set(EPIDEMICS)


def test_the_strain_is_the_largest_colour_after_the_first_infect_and_stays():
    game = virulent(cubes=on("blue", paris=2), **drawing("rate-effect", "chronic-effect", bottom=["essen", "lima"]))
    assert field(game, "strain") is None
    go_on(game)
    assert field(game, "strain") == "yellow"
    go_on(game, 3)
    assert (field(game, "strain"), field(game, "in_force")) == ("yellow", ["chronic-effect", "rate-effect"])


def test_a_tie_is_broken_at_random_and_the_record_holds_the_result():
    tied = virulent(cubes=on("blue", paris=3) | on("red", tokyo=2), **drawing("rate-effect", bottom=["lima"])).record()
    games = [fourcures.load(tied | {"seed": seed, "moves": ["p1 continue"]}) for seed in range(12)]
    assert {field(game, "strain") for game in games} == {"blue", "yellow"}
    for game in games:
        assert game.moves == (f"p1 continue = {field(game, 'strain')}",)
        assert fourcures.load(game.record() | {"seed": 0}).position() == game.position()
    assert "not one of the diseases with the most" in refusal(fourcures.load(tied), "p1 continue = red")


@pytest.mark.parametrize(("challenge", "strain"), [("mutation", "yellow"), ("worldwide-panic", "purple")])
def test_purple_can_be_the_strain_only_in_worldwide_panic(challenge, strain):
    fields = drawing("rate-effect", bottom=["lima"], cubes=on("purple", paris=3, tokyo=3), moves=["p1 continue"])
    assert field(table(challenges=f"virulent-strain {challenge}", **fields), "strain") == strain


def test_a_continuing_effect_misses_its_own_outbreak_but_governs_that_turns_infections():
    game = virulent(cubes=on("red", osaka=1), **drawing("slippery-slope", bottom=["osaka"]), moves=["p1 continue"])
    assert field(game, "outbreaks") == 1
    go_on(game, 2)
    assert field(game, "outbreaks") == 3


def test_a_continuing_effect_survives_the_cure():
    game = under("slippery-slope", seat("scientist", *BLUE[:4]), strain="blue")
    game.play(" ".join(("p1 cure", *BLUE[:4])))
    assert field(game, "in_force") == ["slippery-slope"]


def test_chronic_effect_doubles_only_a_cards_first_cube_of_the_strain():
    fields = infecting("seoul", "sydney", "lima", "osaka", cubes=on("red", sydney=1, osaka=3), rate_step=5)
    game = under("chronic-effect", **fields)
    end_turn(game)
    assert field(game, "cubes") == on("red", seoul=2, sydney=2, osaka=3, tokyo=1, taipei=1) | on("yellow", lima=1)


@pytest.mark.parametrize(("role", "sizes"), [("medic", {6}), ("scientist", {5}), ("field-operative", {4, 6})])
def test_a_complex_structure_adds_a_card_to_the_strains_cure(role, sizes):
    samples = {"blue": 3} if role == "field-operative" else {}
    game = under("complex-molecular-structure", seat(role, *BLUE[:7]), strain="blue", samples=samples)
    assert {len(cards.split()) for cards in moves(game, "cure")} == sizes
    assert moves(under("complex-molecular-structure", seat("medic", *BLUE[:5])), "cure")


def pinned(*players, **fields):
    return under("government-interference", *players, cubes=on("red", atlanta=3, miami=3), **fields)


def test_interference_pins_a_pawn_until_the_strain_is_treated_there_in_this_turn():
    game = pinned("generalist", quiet_night=True)
    assert "Government Interference" in refusal(game, "p1 drive chicago")
    play(game, "p1 treat red", "p1 drive chicago", "p1 drive atlanta", "p1 drive miami")
    assert not moves(game, "drive")
    end_turn(game)
    assert not moves(game, "drive")


@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("dispatcher", "drive chicago p2"),
        ("dispatcher", "join lima p2"),
        ("scientist", "airlift paris p2"),
        ("scientist", "drive chicago p3"),
        ("scientist", "emergency-conference p4 p2"),
        ("field-director", "send chicago p2"),
        ("pilot", "fly chicago"),
        ("first-responder", "rush paris"),
        ("operations-expert", "deploy paris lima"),
    ],
)
def test_interference_pins_every_way_of_moving(role, move):
    mover = seat(role, "airlift", "emergency-conference", "lima")
    others = "medic", "researcher", seat("archivist", at="lima")
    game = pinned(mover, *others, special_orders=["p3"], stations=["atlanta", "paris"])
    assert "Government Interference" in refusal(game, f"p1 {move}")
    play(game, "p1 treat red", f"p1 {move}")


@pytest.mark.parametrize(
    ("role", "played"),
    [
        ("field-operative", ["p1 sample red"]),
        ("medic", ["p1 remote-treatment atlanta red", "p1 remove atlanta red"]),
        ("containment-specialist", ["p1 treat red", "p1 drive miami"]),
        ("virologist", ["p1 suppress atlanta tokyo"]),
    ],
)
def test_a_removal_does_not_lift_interference(role, played):
    assert not moves(pinned(seat(role, "remote-treatment", "tokyo"), moves=played), "drive")


def test_a_mobile_hospital_or_a_quarantine_lifts_interference():
    played = ["p1 treat red", "p1 mobile-hospital", "p1 drive miami"]
    assert moves(pinned(seat("scientist", "mobile-hospital"), moves=played), "drive")
    assert moves(pinned(challenges="virulent-strain quarantines", moves=["p1 quarantine"]), "drive")


def pocket(*players, bottom="osaka", **fields):
    fields = {"strain": "red", "cured": ["red"], "infection_discard": ["tokyo", "paris"], **fields}
    return virulent(*players, **drawing("hidden-pocket", bottom=[bottom]), moves=["p1 continue"], **fields)


def test_a_hidden_pocket_brings_an_eradicated_strain_back_in_each_discarded_city():
    game = pocket()
    go_on(game)
    assert (cubes(game, "red"), field(game, "eradicated")) == ({"tokyo": 1, "osaka": 1}, [])
    assert (field(game, "cured"), field(game, "in_force")) == (["red"], [])


def test_a_hidden_pocket_does_nothing_unless_the_strain_is_eradicated():
    game = pocket(bottom="lima", cubes=on("red", seoul=1))
    go_on(game)
    assert cubes(game, "red") == {"seoul": 1}


def test_resilient_population_can_come_before_a_hidden_pocket():
    game = pocket(seat("scientist", "resilient-population"), bottom="lima")
    play(game, "p1 resilient-population tokyo", "p1 continue")
    assert (cubes(game, "red"), field(game, "eradicated")) == ({}, ["red"])


def test_a_hidden_pocket_whose_cubes_are_all_stopped_leaves_the_strain_eradicated():
    game = pocket(seat("quarantine-specialist", at="osaka"))
    go_on(game)
    assert (cubes(game, "red"), field(game, "eradicated")) == ({}, ["red"])


def test_a_hidden_pocket_breaks_out_in_a_city_that_patient_zero_has_filled():
    filled = {"cubes": on("red", osaka=3), "eradicated": ["red"], "resolved": ["patient-zero"]}
    game = pocket(challenges="virulent-strain emergency-events", **filled)
    go_on(game)
    assert (field(game, "outbreaks"), cubes(game, "red")) == (1, {"osaka": 3, "tokyo": 2, "taipei": 1})


@pytest.mark.parametrize(
    ("cards", "fields", "turned"),
    [
        (["lima", "paris"], {}, 2),
        (["lima", "tokyo"], {}, 3),
        (["osaka", "tokyo", "seoul"], {}, 3),
        (["tokyo"], {"cured": ["red"]}, 2),
        (["tokyo"], {"cured": ["red"], "cubes": on("red", seoul=1)}, 3),
        (["tokyo"], {"quiet_night": True}, 0),
        (["tokyo"], {"lasting": [{"event": "commercial-travel-ban"}]}, 2),
        (["mutation", "lima"], {"challenges": "virulent-strain mutation", "bottom": ["tokyo"]}, 1),
    ],
)
def test_rate_effect_adds_one_card_to_a_step_that_turns_a_city_of_the_strain(cards, fields, turned):
    assert end_turn(under("rate-effect", **infecting(*cards, **fields))).count("infection-turned") == turned


def test_a_blocked_card_triggers_rate_effect_and_a_rumored_one_does_not():
    game = under("rate-effect", seat("quarantine-specialist", at="tokyo"), **infecting("tokyo"))
    assert end_turn(game).count("infection-turned") == 3
    game = under("rate-effect", seat("medic", "infection-rumor"), **infecting("tokyo", "lima"))
    play(game, "p1 infection-rumor", "p1 dismiss tokyo")
    assert end_turn(game).count("infection-turned") == 1


def test_a_hidden_pocket_switches_rate_effect_back_on():
    assert end_turn(pocket(in_force=["rate-effect"])).count("infection-turned") == 3


def test_a_slippery_slope_counts_every_outbreak_of_the_strain_twice():
    there = on("red", osaka=3, tokyo=3) | on("yellow", santiago=3)
    game = under("slippery-slope", **infecting("osaka", "santiago", cubes=there))
    end_turn(game)
    assert field(game, "outbreaks") == 5
    game = under("slippery-slope", **infecting("osaka", cubes=there, outbreaks=7), moves=["p1 continue"])
    assert (game.result, field(game, "outbreaks")) == ("lost-outbreaks", 8)


def test_unacceptable_loss_takes_four_cubes_or_all_and_is_no_defeat_by_itself():
    fields = drawing("unacceptable-loss", bottom=["paris"], strain="yellow", moves=["p1 continue"])
    assert field(virulent(**fields), "supply")["yellow"] == 20
    game = virulent(cubes={city: {"yellow": 3} for city in YELLOW[:7]}, **fields)
    assert (field(game, "supply")["yellow"], game.result) == (0, None)
    game.play("p1 continue")
    assert field(fourcures.Game.resume(game.bookmark()), "supply")["yellow"] == 0


def test_uncounted_populations_raise_every_single_cube_of_the_strain_to_two():
    there = on("red", tokyo=1, paris=1, osaka=2, miami=1) | on("black", cairo=1)
    fields = drawing("uncounted-populations", bottom=["lima"], strain="red", cubes=there, moves=["p1 continue"])
    game = virulent("quarantine-specialist", **fields)
    assert (cubes(game, "red"), cubes(game, "black")) == (
        {"tokyo": 2, "paris": 2, "osaka": 2, "miami": 1},
        {"cairo": 1},
    )


def test_a_highly_contagious_outbreak_sends_two_cubes_and_its_chain_one():
    game = under("highly-contagious", **infecting("osaka", cubes=on("red", osaka=3, tokyo=2)), moves=["p1 continue"])
    chain = {"seoul": 1, "shanghai": 1, "san-francisco": 1}
    assert (cubes(game, "red"), field(game, "outbreaks")) == ({"osaka": 3, "taipei": 2, "tokyo": 3, **chain}, 2)


@pytest.mark.parametrize(("role", "left"), [("scientist", {"atlanta": 2}), ("medic", {})])
def test_treating_a_resistant_strain_takes_two_actions_of_one_turn(role, left):
    there = {"atlanta": {"red": 3, "blue": 1}}
    game = under("resistant-to-treatment", role, cubes=there, moves=["p1 treat red"])
    assert (cubes(game, "red"), field(game, "actions_left")) == (left, 2)
    assert moves(under("resistant-to-treatment", role, cubes=there, actions_left=1), "treat") == ["blue"]


def test_resistance_ends_with_the_cure_and_costs_a_removal_nothing():
    game = under("resistant-to-treatment", seat("virologist", *BLUE[:6]), strain="blue", cubes=on("blue", atlanta=3))
    play(game, "p1 suppress atlanta montreal", " ".join(("p1 cure", *BLUE[:5])), "p1 treat blue")
    assert (field(game, "in_force"), field(game, "actions_left")) == ([], 1)


def test_a_position_cannot_make_a_cured_strain_resist():
    game = under("resistant-to-treatment", cured=["red"], cubes=on("red", atlanta=2), moves=["p1 treat red"])
    assert field(game, "actions_left") == 3


def test_lost_cubes_mean_that_unacceptable_loss_has_been_drawn():
    assert field(virulent(strain="red", cubes_lost=4), "resolved") == ["unacceptable-loss"]
    with pytest.raises(ValueError, match="Unacceptable Loss"):
        virulent(strain="red", cubes_lost=4, player_deck=[["unacceptable-loss", "..."]])


def test_a_free_treat_cannot_touch_a_resistant_strain():
    fields = drawing("resistant-to-treatment", bottom=["tokyo"], moves=["p1 continue"] * 2)
    game = virulent(seat("first-responder", "emergency-response"), **fields)
    assert "resists treatment" in refusal(game, "p1 respond red")
    assert "resists treatment" in refusal(game, "p1 emergency-response p2 red")
    game.play("p1 respond")
    assert (game.position()["players"][0]["city"], cubes(game, "red")) == ("tokyo", {"tokyo": 3})
