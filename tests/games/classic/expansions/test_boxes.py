"""What the boxes change in the set-up, and which mixes cannot be played."""

from collections import Counter

import pytest

import fourcures
from fourcures.games.classic.ids import BOXES, EVENTS
from tests.games.classic.expansions.support import BLUE, RED, drawing, end_turn, field, go_on, moves, seat, table
from tests.support import position, prepared, refusal

BASE = {"contingency-planner", "dispatcher", "medic", "operations-expert", "quarantine-specialist", "researcher"}
BASE |= {"scientist", "airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"}
ADDED = {
    "on-the-brink": """archivist containment-specialist epidemiologist field-operative generalist troubleshooter
        borrowed-time commercial-travel-ban mobile-hospital new-assignment rapid-vaccine-deployment
        re-examined-research remote-treatment special-orders""",
    "in-the-lab": """field-director local-liaison pilot virologist
        improved-sanitation infection-zone-ban sequencing-breakthrough""",
    "state-of-emergency": """first-responder gene-splicer pharmacist
        advance-team emergency-conference emergency-response infection-rumor resource-planning sample-delivery""",
}


def dealt(seed, **options):
    return fourcures.new("classic", seed, **options).position()


def events_in(p):
    cards = [card for each in (*(player["hand"] for player in p["players"]), *p["player_deck"]) for card in each]
    return [card for card in cards if card in EVENTS.ids]


def roles_and_events(**options):
    deals = [dealt(seed, players=5, **options) for seed in range(25)]
    return {name for p in deals for name in (*events_in(p), *(each["role"] for each in p["players"]))}


@pytest.mark.parametrize("box", ADDED)
def test_a_box_adds_its_roles_and_events(box):
    assert roles_and_events(boxes=[box]) == BASE | set(ADDED[box].split())


def test_the_colonel_and_local_initiative_come_only_with_quarantines():
    found = roles_and_events(boxes=["state-of-emergency"], challenges=["quarantines"])
    assert found - BASE - set(ADDED["state-of-emergency"].split()) == {"colonel", "local-initiative"}


def test_a_challenge_needs_no_box_and_adds_no_role_or_event():
    assert roles_and_events(challenges=["quarantines", "mutation"]) == BASE


@pytest.mark.parametrize(("players", "hand", "left"), [(2, 4, 44), (3, 3, 45), (4, 2, 48), (5, 2, 48)])
def test_there_are_two_events_a_player(players, hand, left):
    p = dealt(players, players=players, boxes=list(BOXES.ids))
    assert [len(each["hand"]) for each in p["players"]] == [hand] * players
    assert (len(set(events_in(p))), sum(map(len, p["player_deck"])) - 4) == (2 * players, left)


def test_a_pool_with_too_few_events_gives_all_that_it_has():
    assert len(events_in(dealt(1, players=5, boxes=["in-the-lab"]))) == 8
    assert len(events_in(dealt(1, players=5))) == 5


def test_five_players_take_turns_and_keep_the_limit_of_seven():
    others = ("medic", "scientist", "researcher", "dispatcher")
    game = prepared(*others, seat("operations-expert", *BLUE[:6]), turn="p5", **drawing(*RED[:2]))
    go_on(game)
    assert "p5 must first get down to 7" in refusal(game, "p5 continue")
    end_turn(game)
    assert field(game, "turn") == "p1"


def test_seven_epidemics_make_seven_piles_with_the_smaller_at_the_bottom():
    deck = dealt(1, players=5, epidemics=7, boxes=["on-the-brink"])["player_deck"]
    assert [len(pile) for pile in deck] == [8] * 6 + [7]
    assert all(Counter(pile)["epidemic"] == 1 for pile in deck)


def test_the_seventh_epidemic_leaves_the_marker_on_the_last_space():
    game = prepared(rate_step=6, **drawing("epidemic"))
    go_on(game, 2)
    assert [field(game, name) for name in ("rate_step", "rate", "infections_left")] == [6, 4, 4]


def test_an_event_waits_while_an_epidemic_is_unresolved_but_fits_between_two():
    game = table(seat("scientist", "advance-team"), **drawing("epidemic", "epidemic"))
    go_on(game)
    assert "only Resilient Population" in refusal(game, "p1 advance-team")
    go_on(game)
    assert (field(game, "step"), moves(game, "advance-team")) == ("epidemic", [""])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"challenges": ["mutation", "worldwide-panic"]}, "options.challenges: Worldwide Panic is a harder form"),
        ({"edition": "2008", "boxes": ["on-the-brink"]}, "options.edition: the expansions and the solo game"),
        ({"edition": "2008", "challenges": ["mutation"]}, "follow the rules of 2013"),
        ({"edition": "2008", "players": 1}, "follow the rules of 2013"),
        ({"roles": ["pilot", "medic"]}, "options.roles: Pilot needs the box In the Lab"),
        ({"roles": ["colonel", "medic"], "boxes": ["state-of-emergency"]}, "Colonel needs the challenge Quarantines"),
        ({"roles": ["dispatcher"], "players": 1}, "the solo game leaves out Dispatcher"),
        ({"roles": ["veterinarian", "medic"]}, "unknown role “veterinarian”"),
        ({"boxes": ["on-the-brnk"]}, "the nearest is “on-the-brink”"),
        ({"challenges": ["bio-terrorist"]}, "unknown challenge “bio-terrorist”"),
        ({"players": 6}, "“6” is not one of"),
        ({"epidemics": 8}, "“8” is not one of"),
    ],
)
def test_a_forbidden_mix_is_refused_with_the_reason(options, said):
    with pytest.raises(fourcures.BadRecord, match=said):
        fourcures.new("classic", **options)


def test_in_a_position_the_dots_stand_for_city_cards_only():
    p = table(challenges="mutation").position()
    assert (sum(map(len, p["player_deck"])), sum(map(len, p["infection_deck"]))) == (48, 48)
    assert p["player_discard"] == []


@pytest.mark.parametrize(
    ("challenges", "fields", "said"),
    [
        ([], {"player_discard": ["advance-team"]}, "Advance Team needs the box State of Emergency"),
        ([], {"player_deck": [["rate-effect"]]}, "Rate Effect needs the challenge Virulent Strain"),
        ([], {"infection_discard": ["mutation"]}, "Mutation needs the challenge Mutation"),
        ([], {"cubes": {"lima": {"purple": 1}}}, "no purple disease without Mutation"),
        ([], {"quarantines": {"lima": 2}}, "quarantines: this needs the challenge Quarantines"),
        ([], {"samples": {"red": 1}}, "only the Field Operative"),
        ([], {"step": "cdc"}, "belongs to the solo game"),
        (["quarantines"], {"quarantines": {"lima": 3}}, "at most 2"),
        (["mutation"], {"infection_discard": ["mutation"] * 3}, "only two Mutation cards"),
        (["mutation"], {"cubes": {city: {"purple": 3} for city in BLUE[:5]}}, "15 purple cubes"),
        (["mutation", "virulent-strain"], {"strain": "purple"}, "needs the challenge Worldwide Panic"),
        (["virulent-strain"], {"in_force": ["rate-effect"]}, "the strain must be named"),
        (["virulent-strain"], {"strain": "red", "in_force": ["unacceptable-loss"]}, "never stays in force"),
        (["emergency-events"], {"player_discard": ["patient-zero"]}, "never joins a hand or a pile"),
        (["emergency-events"], {"patient_zero": "lima"}, "Patient Zero must be in force"),
        (["emergency-events"], {"step": "draw", "unresolved": ["time-runs-out"], "epidemics_pending": 3}, "at most 2"),
        ([], {"choice": {"kind": "remote-treatment", "seat": "p1"}}, "could not be waiting"),
    ],
)
def test_an_impossible_position_is_refused(challenges, fields, said):
    with pytest.raises(fourcures.BadRecord, match=said):
        fourcures.load(position(options={"boxes": ["on-the-brink"], "challenges": challenges}, **fields))
