"""What the expansions tell a table: whose consent a move needs, when to stop for an event, and the picture."""

import pytest

from fourcures.core.display.drawing import HEIGHT
from tests.games.classic.expansions.support import BLUE, drawing, infecting, on, seat, table
from tests.games.classic.expansions.test_solo import solo


@pytest.mark.parametrize(
    ("role", "move", "asked"),
    [
        ("epidemiologist", "collect lima p2", "p2"),
        ("local-liaison", "relay essen p3", "p3"),
        ("field-director", "send miami p2", "p2"),
        ("pilot", "fly miami p2", "p2"),
        ("pilot", "fly miami", ""),
        ("medic", "special-orders p3", "p3"),
        ("medic", "drive miami p2", "p2"),
        ("medic", "sample-delivery lima p2 p3", "p2 p3"),
        ("medic", "sample-delivery essen p1 p3", "p3"),
        ("medic", "new-assignment pilot p2", "p2"),
        ("medic", "new-assignment pilot p1", ""),
        ("medic", "re-examined-research tokyo p3", "p3"),
        ("medic", "emergency-conference p3 p1 p2", "p2"),
        ("medic", "emergency-conference p3 p1", ""),
        ("medic", "emergency-response p2 red", "p2"),
    ],
)
def test_a_move_needs_the_consent_of_those_whose_pawn_hand_or_role_it_changes(role, move, asked):
    events = (
        "special-orders sample-delivery new-assignment re-examined-research emergency-conference emergency-response"
    )
    players = seat(role, "essen", *events.split()), seat("scientist", "lima"), seat("researcher", at="paris")
    fields = {"player_discard": ["tokyo"], "special_orders": ["p2"], "epidemic_city": "osaka"}
    game = table(*players, cubes=on("red", osaka=3), **fields)
    assert f"p1 {move}" in game.legal_moves()
    assert game.situation.consent(f"p1 {move}") == tuple(asked.split())


CALM = infecting("paris", "lima", infection_discard=["cairo"], cubes=on("red", tokyo=1))
AT_RISK = CALM | {"cubes": on("blue", paris=3)}
AFTER_AN_EPIDEMIC = drawing("epidemic", bottom=["lima"], infection_discard=["cairo"], moves=["p1 continue"] * 2)
AGAINST_AN_OUTBREAK = [
    "commercial-travel-ban",
    "remote-treatment",
    "infection-zone-ban",
    "advance-team",
    "infection-rumor",
    "local-initiative",
    "new-assignment",
]
AS_GOOD_LATER = ["improved-sanitation", "sequencing-breakthrough", "resource-planning", "sample-delivery"]


def stops(player, fields):
    game = table(seat("scientist", "essen"), player, challenges="quarantines", **fields)
    moment = game.situation.moment()
    return "p2" in moment.concerned


@pytest.mark.parametrize("event", [*AGAINST_AN_OUTBREAK, *AS_GOOD_LATER])
def test_a_table_stops_only_for_an_event_that_could_matter(event):
    holder = seat("researcher", event)
    assert [stops(holder, fields) for fields in (CALM, AT_RISK, AFTER_AN_EPIDEMIC)] == [
        False,
        event in AGAINST_AN_OUTBREAK,
        event in AGAINST_AN_OUTBREAK,
    ]


@pytest.mark.parametrize("player", ["first-responder", seat("medic", "emergency-response")])
def test_it_stops_after_an_epidemic_for_those_who_can_answer_it(player):
    assert (stops(player, AT_RISK), stops(player, AFTER_AN_EPIDEMIC)) == (False, True)


@pytest.mark.parametrize("event", ["airlift", "emergency-conference"])
def test_it_stops_for_moving_a_pawn_only_if_one_acts_on_arriving(event):
    assert [stops(seat(role, event, at="lima"), AT_RISK) for role in ("pilot", "containment-specialist")] == [
        False,
        True,
    ]


def test_it_stops_for_samples_only_when_the_supply_is_short():
    assert [stops("field-operative", CALM | {"samples": {"blue": kept}}) for kept in (3, 23)] == [False, True]


def test_it_stops_after_the_cdcs_cure_for_a_vaccine_and_otherwise_goes_on():
    def moment(move):
        game = solo(seat("medic", "rapid-vaccine-deployment", "forecast"), *BLUE[:5], cubes=on("blue", paris=3))
        game.play(move)
        return game.situation.moment().concerned, game.situation.moment().key

    assert (moment(" ".join(("p1 cure", *BLUE[:5]))), moment("p1 drive miami")) == ((("p1",), True), ((), False))


def test_the_picture_shows_the_expansions_pieces_within_its_frame():
    roles = "field-operative", "medic", "pilot", "colonel", "scientist"
    fields = {"strain": "red", "in_force": ["patient-zero"], "patient_zero": "lima", "quarantines": {"lima": 1}}
    game = table(*roles, challenges="virulent-strain quarantines emergency-events", samples={"red": 2}, **fields)
    picture = game._repr_svg_()
    for words in (
        "strain: red",
        "in force  patient-zero",
        "patient zero, quarantine 1",
        "red samples 2",
        "p5  scientist",
    ):
        assert words in picture
    assert max(float(each.split('"')[0]) for each in picture.split(' y="')[1:]) < HEIGHT
    assert "cdc  lima" in solo(seat("medic"), "lima")._repr_svg_()
