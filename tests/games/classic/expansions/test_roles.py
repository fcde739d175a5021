"""The expansions' roles, with the rulings on each."""

import pytest

from tests.games.classic.expansions.support import (
    BLACK,
    BLUE,
    RED,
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
    player,
    seat,
    table,
)
from tests.support import refusal


def cure(*cards):
    return " ".join(("p1 cure", *cards))


def test_the_archivist_holds_eight_cards_and_cannot_discard_at_will():
    game = table(seat("archivist", *BLUE))
    assert (field(game, "discarding"), moves(game, "discard")) == ([], [])


def test_the_archivist_recovers_his_citys_card_once_a_turn_and_then_meets_the_limit():
    game = table(seat("archivist", *BLUE), player_discard=["atlanta", "miami"], moves=["p1 recover"])
    assert "atlanta" in player(game)["hand"]
    assert (field(game, "actions_left"), field(game, "discarding")) == (3, ["p1"])
    play(game, "p1 discard essen", "p1 drive miami")
    assert "only once a turn" in refusal(game, "p1 recover")
    assert "Atlanta is not in the player discard pile" in refusal(table("archivist"), "p1 recover")


def test_the_containment_specialist_takes_one_of_each_colour_with_two_on_every_arrival():
    game = table("containment-specialist", cubes={"miami": {"yellow": 3, "blue": 2, "red": 1}})
    assert "cubes-treated" not in play(game, "p1 drive miami")
    assert (field(game, "cubes")["miami"], field(game, "actions_left")) == ({"yellow": 2, "blue": 1, "red": 1}, 3)
    play(game, "p1 drive atlanta", "p1 drive miami")
    assert cubes(game, "yellow") == {"miami": 1}


@pytest.mark.parametrize(
    ("role", "played"),
    [
        ("dispatcher", ["p1 drive miami p2"]),
        ("scientist", ["p1 airlift miami p2"]),
        ("scientist", ["p1 special-orders p2", "p1 drive miami p2"]),
        ("field-director", ["p1 send miami p2"]),
        ("pilot", ["p1 fly miami p2"]),
        ("scientist", ["p1 drive miami", "p1 emergency-conference p1 p2"]),
    ],
)
def test_the_powers_of_arriving_act_whoever_moves_the_pawn(role, played):
    def arrived(moved, **fields):
        mover = seat(role, "airlift", "special-orders", "emergency-conference")
        return table(mover, moved, challenges="quarantines", cubes=on("yellow", miami=3), moves=played, **fields)

    assert cubes(arrived("containment-specialist"), "yellow") == {"miami": 2}
    assert cubes(arrived("medic", cured=["yellow"]), "yellow") == {}
    assert field(arrived("colonel", quarantines={"miami": 1}), "quarantines") == {"miami": 2}


def test_the_containment_specialist_does_nothing_by_standing_still_or_by_taking_the_role():
    game = table("containment-specialist", cubes=on("blue", atlanta=2), **infecting("atlanta", "lima"))
    end_turn(game)
    assert cubes(game, "blue") == {"atlanta": 3}
    game = table(seat("medic", "new-assignment"), cubes=on("blue", atlanta=2))
    game.play("p1 new-assignment containment-specialist p1")
    assert cubes(game, "blue") == {"atlanta": 2}


def test_the_epidemiologist_takes_any_city_card_for_free_once_in_her_actions():
    others = seat("medic", "lima", "tokyo", "airlift"), seat("scientist", "cairo", at="paris")
    game = table(seat("epidemiologist", *BLUE[:7]), *others, actions_left=0)
    assert moves(game, "collect") == ["lima p2", "tokyo p2"]
    assert "not a city card" in refusal(game, "p1 collect airlift p2")
    game.play("p1 collect lima p2")
    assert (field(game, "actions_left"), field(game, "discarding")) == (0, ["p1"])
    game.play("p1 discard essen")
    assert "only once a turn" in refusal(game, "p1 collect tokyo p2")
    assert not moves(table("epidemiologist", *others, turn="p2"), "collect")
    assert not moves(table("epidemiologist", *others, step="infect"), "collect")


def test_the_field_operative_keeps_one_cube_a_turn_out_of_the_supply():
    game = table("field-operative", cubes=on("blue", atlanta=3), cured=["blue"])
    assert "cubes-treated" not in play(game, "p1 sample blue")
    assert (cubes(game, "blue"), field(game, "samples")) == ({"atlanta": 2}, {"blue": 1})
    assert (field(game, "supply")["blue"], field(game, "actions_left")) == (21, 3)
    assert "only once a turn" in refusal(game, "p1 sample blue")


def test_sampling_the_last_cube_of_a_cured_disease_eradicates_it():
    game = table("field-operative", cubes=on("blue", atlanta=1), cured=["blue"], moves=["p1 sample blue"])
    assert field(game, "eradicated") == ["blue"]


def test_three_samples_stand_in_for_exactly_two_cards():
    game = table(seat("field-operative", *BLUE[:5]), samples={"blue": 6})
    assert {len(cards.split()) for cards in moves(game, "cure")} == {3, 5}
    with_cards = game.copy()
    with_cards.play(cure(*BLUE[:5]))
    game.play(cure(*BLUE[:3]))
    assert (field(with_cards, "samples"), field(game, "samples")) == ({"blue": 6}, {"blue": 3})
    assert field(game, "supply")["blue"] == 21
    assert not moves(table(seat("field-operative", *BLUE[:3]), samples={"blue": 2, "red": 3}), "cure")


def test_samples_can_be_returned_whenever_an_event_could_be_played():
    game = table("medic", "field-operative", samples={"red": 2}, step="infect", moves=["p2 release red"])
    assert (field(game, "samples"), field(game, "supply")["red"]) == ({"red": 1}, 23)
    assert not moves(table("field-operative", samples={"red": 2}, step="intensify"), "release")


def test_samples_bring_the_loss_by_cubes_closer():
    game = table("field-operative", samples={"red": 24}, **infecting("tokyo"), moves=["p1 continue"])
    assert game.result == "lost-cubes"


def test_the_generalist_has_five_actions():
    game = table("medic", "generalist", step="infect")
    end_turn(game)
    assert field(game, "actions_left") == field(table("generalist"), "actions_left") == 5


def seen_as_the_turn_opens(**fields):
    """By the Troubleshooter, after p1's last infection card."""
    deck = infecting("cairo", "lima", "mutation", "paris", "tokyo", bottom=["osaka"], infections_left=1)
    game = table("medic", "troubleshooter", challenges="mutation virulent-strain", **deck | fields)
    seen = [effect["card"] for effect in game.play("p1 continue") if effect["type"] == "infection-seen"]
    assert field(game, "infection_layers")[: len(seen)] == [[card] for card in seen]
    assert ["osaka"] not in field(game, "infection_layers")
    return seen


def test_the_troubleshooter_sees_as_many_cards_as_the_rate_and_never_the_bottom_one():
    assert seen_as_the_turn_opens() == ["lima", "mutation"]
    assert seen_as_the_turn_opens(rate_step=3) == ["lima", "mutation", "paris"]
    assert seen_as_the_turn_opens(strain="yellow", in_force=["rate-effect"]) == ["lima", "mutation"]


def test_a_travel_ban_shortens_her_look_unless_it_ends_on_her_turn():
    assert seen_as_the_turn_opens(lasting=[{"event": "commercial-travel-ban", "until": "p1"}]) == ["lima"]
    assert len(seen_as_the_turn_opens(lasting=[{"event": "commercial-travel-ban", "until": "p2"}])) == 2


def test_the_troubleshooter_only_shows_the_card_of_a_direct_flight():
    game = table(seat("troubleshooter", "lima", "tokyo", "special-orders"))
    play(game, "p1 direct lima", "p1 direct tokyo", "p1 special-orders p2", "p1 direct lima p2")
    assert (player(game)["hand"], field(game, "actions_left")) == (["lima", "tokyo"], 1)
    game.play("p1 charter paris")
    assert player(game)["hand"] == ["lima"]
    assert not player(table(seat("dispatcher", "lima"), "troubleshooter", moves=["p1 direct lima p2"]))["hand"]


def test_the_field_director_treats_next_door():
    game = table("field-director", cubes=on("yellow", miami=2, bogota=1), moves=["p1 treat yellow miami"])
    assert (cubes(game, "yellow"), player(game)["city"]) == ({"miami": 1, "bogota": 1}, "atlanta")
    assert "cannot treat in Bogotá" in refusal(game, "p1 treat yellow bogota")
    assert "cannot treat in Miami" in refusal(table("medic", cubes=on("yellow", miami=2)), "p1 treat yellow miami")


def test_the_field_director_sends_a_nearby_pawn_one_step_for_free_but_not_the_pilot():
    game = table("field-director", seat("medic", at="miami"), seat("scientist", at="bogota"), "pilot")
    assert moves(game, "send") == ["atlanta p2", "bogota p2", "mexico-city p2", "washington p2"]
    game.play("p1 send atlanta p2")
    assert field(game, "actions_left") == 4
    assert "only once a turn" in refusal(game, "p1 send miami p2")


def test_the_local_liaison_relays_a_card_within_one_colour_once_a_turn():
    liaison = seat("local-liaison", "essen", "milan", "lima")
    game = table(liaison, seat("medic", *YELLOW[3:], *RED[:2], at="paris"), seat("scientist", at="lima"))
    assert moves(game, "relay") == ["essen p2", "milan p2"]
    game.play("p1 relay essen p2")
    assert (field(game, "actions_left"), field(game, "discarding")) == (3, ["p2"])
    game.play("p2 discard essen")
    assert "only once a turn" in refusal(game, "p1 relay milan p2")


def test_the_pilot_has_no_ordinary_moves_and_cannot_build():
    game = table(seat("pilot", "atlanta", "lima"), stations=["paris", "tokyo"])
    assert {move.split()[1] for move in game.legal_moves()} == {"fly", "give", "continue"}
    assert refusal(game, "p1 build") == "the Pilot cannot build"
    assert "only by their own flight" in refusal(game, "p1 drive miami")


def test_the_pilot_flies_three_links_with_one_passenger_who_acts_only_on_landing():
    pawns = seat("pilot", at="santiago"), seat("containment-specialist", at="santiago"), "medic"
    game = table(*pawns, cubes=on("yellow", lima=3, miami=3))
    reach = ["bogota", "buenos-aires", "chicago", "lima", "los-angeles", "mexico-city", "miami", "sao-paulo"]
    assert moves(game, "fly") == sorted([*reach, *(f"{city} p2" for city in reach)])
    game.play("p1 fly miami p2")
    assert (cubes(game, "yellow"), field(game, "actions_left")) == ({"lima": 3, "miami": 2}, 3)


def test_others_move_the_pilot_in_the_ordinary_ways():
    game = table(seat("dispatcher", "airlift", at="lima"), seat("pilot", "government-grant"))
    assert not moves(game, "fly")
    play(game, "p1 drive miami p2", "p1 join lima p2", "p1 airlift tokyo p2", "p2 government-grant tokyo")
    assert (player(game, 2)["city"], field(game, "stations")) == ("tokyo", ["atlanta", "tokyo"])


def test_the_virologist_counts_a_pair_of_another_colour_as_one_card():
    hand = [*RED[:3], *BLUE[:2], *YELLOW[:2]]
    assert field(table(seat("virologist", *hand), moves=[cure(*hand)]), "cured") == ["red"]
    odd = [*RED, "essen", "lima"]
    assert "a pair of another colour" in refusal(table(seat("virologist", *odd)), cure(*odd))
    assert not moves(table(seat("medic", *hand)), "cure")


def test_a_cure_names_its_colour_first_where_the_cards_do_not_show_it():
    hand = sorted([*RED[:3], *BLUE[:4]])
    game = table(seat("virologist", *hand), moves=[cure(*hand)])
    assert (game.moves, field(game, "cured")) == ((cure("red", *hand),), ["red"])


def test_the_virologist_spends_a_card_to_remove_a_cube_of_its_colour_anywhere():
    there = {"tokyo": {"yellow": 3, "purple": 1}, "cairo": {"black": 1}}
    game = table(seat("virologist", "lima", "lagos"), challenges="mutation", cubes=there, cured=["yellow"])
    assert moves(game, "suppress") == ["tokyo lagos", "tokyo lima"]
    assert "cubes-treated" not in play(game, "p1 suppress tokyo lima", "p1 suppress tokyo lagos")
    assert (cubes(game, "yellow"), player(game)["hand"], field(game, "actions_left")) == ({"tokyo": 1}, [], 2)


def test_the_colonel_quarantines_any_unmarked_city_for_any_city_card():
    game = table(seat("colonel", "lima", "essen"), challenges="quarantines", moves=["p1 impose tokyo lima"])
    assert (field(game, "quarantines"), field(game, "actions_left")) == ({"tokyo": 2}, 3)
    assert player(game)["hand"] == ["essen"]
    assert "already in quarantine" in refusal(game, "p1 impose tokyo essen")


def test_the_first_responder_goes_to_any_station():
    game = table(seat("first-responder", at="lima"), stations=["atlanta", "tokyo"])
    assert moves(game, "rush") == ["atlanta", "tokyo"]
    game.play("p1 rush tokyo")
    assert (player(game)["city"], field(game, "actions_left")) == ("tokyo", 3)


def test_the_first_responder_answers_each_epidemic_once_between_its_end_and_the_infections():
    game = table("medic", "first-responder", **drawing("epidemic", "epidemic", bottom=["tokyo", "lima"]))
    go_on(game)
    assert not moves(game, "respond")
    play(game, "p1 continue", "p2 respond yellow")
    assert (player(game, 2)["city"], cubes(game, "yellow")) == ("lima", {"lima": 2})
    assert "already answered" in refusal(game, "p2 respond yellow")
    go_on(game, 2)
    assert moves(game, "respond") == ["red"]
    go_on(game)
    assert not moves(game, "respond")


SPLICED = ["essen", "paris", "lima", "cairo", "tokyo"]


def test_the_gene_splicer_cures_with_two_cards_and_one_of_each_other_colour_in_a_city_of_the_colour():
    assert field(table(seat("gene-splicer", *SPLICED), moves=[cure(*SPLICED)]), "cured") == ["blue"]
    assert not moves(table(seat("gene-splicer", *SPLICED, at="miami"), stations=["miami"]), "cure")
    assert not moves(table(seat("gene-splicer", *SPLICED, at="chicago")), "cure")
    assert not moves(table(seat("gene-splicer", *BLUE[:3], *BLACK[:1], *RED[:1])), "cure")
    assert field(table(seat("gene-splicer", *YELLOW[:5]), moves=[cure(*YELLOW[:5])]), "cured") == ["yellow"]


def test_the_gene_splicer_adds_a_card_of_the_strain_and_with_a_breakthrough_leaves_out_any_one():
    strain = {"challenges": "virulent-strain", "strain": "blue", "in_force": ["complex-molecular-structure"]}
    hand = [*SPLICED, "milan"]
    assert moves(table(seat("gene-splicer", *hand, "lagos"), **strain), "cure") == [
        "cairo essen lagos milan paris tokyo",
        "cairo essen lima milan paris tokyo",
    ]
    game = table(seat("gene-splicer", *SPLICED), lasting=[{"event": "sequencing-breakthrough"}])
    left_out = [set(SPLICED) - set(cards.split()) for cards in moves(game, "cure")]
    assert sorted(card for (card,) in left_out) == sorted(SPLICED)


def test_the_pharmacist_treats_where_he_shows_the_card():
    game = table(seat("pharmacist", "lima"), cubes=on("yellow", lima=3, lagos=1))
    assert moves(game, "treat") == ["yellow lima"]
    play(game, "p1 treat yellow lima", "p1 treat yellow lima")
    assert (cubes(game, "yellow")["lima"], player(game)["hand"]) == (1, ["lima"])
    game = table(seat("pharmacist", "lima"), cubes=on("yellow", lima=3), cured=["yellow"])
    assert "disease-eradicated" in play(game, "p1 treat yellow lima")


def test_the_pharmacist_removes_one_cube_of_a_cured_disease_anywhere():
    game = table("pharmacist", cubes=on("yellow", lima=3) | on("red", tokyo=1), cured=["yellow"])
    assert moves(game, "dispense") == ["lima yellow"]
    assert "cubes-treated" not in play(game, "p1 dispense lima yellow", "p1 dispense lima yellow")
    assert (cubes(game, "yellow"), field(game, "actions_left")) == ({"lima": 1}, 2)


def test_a_power_belongs_to_its_role():
    assert refusal(table("medic", "pilot"), "p1 fly miami") == "only the Pilot can do that"
    assert "p1’s turn" in refusal(table("medic", "pilot"), "p2 fly miami")
