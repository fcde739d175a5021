from collections import Counter

import pytest

import fourcures
from fourcures.games.classic.rules.board import FACTS


def dealt(seed, **options):
    return fourcures.new("classic", seed, **options).position()


def test_the_board_has_48_cities_and_93_links():
    assert Counter(city["colour"] for city in FACTS["cities"]) == dict.fromkeys(("blue", "yellow", "black", "red"), 12)
    assert len({frozenset(link) for link in FACTS["links"]}) == 93


@pytest.mark.parametrize(
    ("players", "epidemics", "hand", "piles"),
    [
        (2, 4, 4, [13, 12, 12, 12]),
        (3, 5, 3, [10, 10, 10, 10, 9]),
        (4, 6, 2, [9, 9, 9, 8, 8, 8]),
        (3, 6, 3, [9, 9, 8, 8, 8, 8]),
    ],
)
def test_hands_and_piles(players, epidemics, hand, piles):
    p = dealt(1, players=players, epidemics=epidemics)
    assert [len(each["hand"]) for each in p["players"]] == [hand] * players
    assert [len(pile) for pile in p["player_deck"]] == piles
    assert all(pile.count("epidemic") == 1 for pile in p["player_deck"])


def test_an_epidemic_is_as_likely_anywhere_in_its_pile():
    places = Counter(dealt(seed, players=4, epidemics=6)["player_deck"][0].index("epidemic") for seed in range(900))
    assert sorted(places) == list(range(9))
    assert all(65 < number < 135 for number in places.values())


def test_nine_cities_are_infected_whoever_plays():
    colours = {city["id"]: city["colour"] for city in FACTS["cities"]}
    for seed in range(40):
        p = dealt(seed, roles=["quarantine-specialist", "medic"])
        assert sorted(p["cubes"][city][colours[city]] for city in p["infection_discard"]) == [1, 1, 1, 2, 2, 2, 3, 3, 3]
        assert p["stations"] == ["atlanta"]


@pytest.mark.parametrize("edition", ["2013", "2018"])
def test_the_holder_of_the_most_populous_city_begins(edition):
    population = {city["id"]: city["population"][edition] for city in FACTS["cities"]}
    for seed in range(200):
        p = dealt(seed, players=4, edition=edition)
        largest = [max(population.get(card, 0) for card in each["hand"]) for each in p["players"]]
        assert p["turn"] == f"p{largest.index(max(largest)) + 1}"


def test_2008_has_five_roles_and_toronto_and_p1_begins():
    games = [dealt(seed, players=4, edition=2008) for seed in range(40)]
    roles = {each["role"] for p in games for each in p["players"]}
    assert roles == {"dispatcher", "medic", "operations-expert", "researcher", "scientist"}
    assert {p["turn"] for p in games} == {"p1"}
    assert all("toronto" in str(p) and "montreal" not in str(p) for p in games)


def test_roles_and_first_player_can_be_chosen_without_changing_the_cards():
    chosen = dealt(3, roles=["medic", "random", "scientist"], first="p3")
    assert [each["role"] for each in chosen["players"]][::2] == ["medic", "scientist"]
    assert chosen["turn"] == "p3"
    assert chosen["player_deck"] == dealt(3, players=3)["player_deck"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"players": 6}, "options.players: “6” is not one of: 1, 2, 3, 4, 5"),
        ({"players": True}, "“True” is not one of"),
        ({"epidemic": 5}, "unknown key “epidemic”; the nearest is “epidemics”"),
        ({"roles": ["medic"]}, "names 1 player, but “players” is 2"),
        ({"roles": ["medic", "Medic"]}, "Medic is named twice"),
        ({"roles": ["medic", "sientist"]}, "the nearest is “scientist”"),
        ({"roles": ["medic", "scientist"], "players": 3}, "names 2 players, but “players” is 3"),
        ({"roles": ["medic", "quarantine-specialist"], "edition": 2008}, "2008 edition has no Quarantine Specialist"),
        ({"first": "p3"}, "no seat p3 in a 2-player game"),
        ({"seed": -1}, "seed: this must be at least 0"),
    ],
)
def test_bad_options_are_refused(options, said):
    with pytest.raises(fourcures.BadRecord, match=said):
        fourcures.new("classic", **options)
