"""Following a cardboard game of any mix, from its set-up to its end."""

import random

import pytest

import fourcures
from fourcures.core.errors import Refusal
from fourcures.core.protocol import Wanted
from fourcures.games.classic.kind import CLASSIC
from tests.games.classic.expansions.mixing import CITIES, random_mix
from tests.support import playthrough

INFECTED = ["lima", "cairo", "osaka", "paris", "delhi", "tokyo", "miami", "essen", "seoul"]
SOLO = {"players": 1, "boxes": ["on-the-brink"]}


def set_up(cards, **options):
    return CLASSIC.set_up(CLASSIC.options(**options), cards)


def set_up_cards(game):
    placed = [each for each in game.opening if each["type"] == "cubes-placed" and each["colour"] != "purple"]
    p = game.position()
    return [
        *(effect["city"] for effect in placed),
        *p["player_discard"],
        *(card for player in p["players"] for card in (player["role"], *player["hand"])),
        *(p.get("cdc") or {"hand": []})["hand"],
        *(effect["card"] for effect in game.opening if effect["type"] == "infection-seen"),
    ]


def revealed_cards(game, outcome):
    """In the order in which people at the box would see them."""
    deck, cards = (card for pile in game.position()["player_deck"] for card in pile), []
    for effect in outcome.effects:
        match effect["type"]:
            case "card-drawn" | "special-drawn" | "epidemic-drawn":
                cards.append(next(deck))
            case "bottom-turned" | "infection-seen" | "player-card-seen":
                cards.append(effect["card"])
            case "epidemic-struck" | "infection-turned":
                cards.append(effect["city"])
            case "mutation-turned":
                cards.append("mutation")
            case "forecast-shown":
                cards += effect["cards"]
            case "strain-named":
                cards += outcome.chance
    return cards


@pytest.mark.parametrize("seed", range(20))
def test_a_game_can_be_followed_card_by_card(seed):
    options = random_mix(random.Random(seed), seed) | {"hands": "open"}
    cardboard = fourcures.new("classic", seed, **options)
    cards = set_up_cards(cardboard)
    assert all(card in set_up(cards[:n], **options).possible for n, card in enumerate(cards))
    twin = fourcures.load(set_up(cards, **options) | {"seed": seed + 100})
    for number, move in enumerate(playthrough(cardboard, seed)):
        assert twin.view() == cardboard.view()
        cards = revealed_cards(cardboard, cardboard.preview(move))
        assert twin.situation.next_card(move, cards) is None
        if cards and (number + seed) % 12 == 0:
            assert cards[-1] in twin.situation.next_card(move, cards[:-1]).possible
        twin.play(f"{move} = {' '.join(cards)}" if cards else move)
    assert twin.view() == cardboard.view()
    assert fourcures.load(twin.record() | {"seed": 0}).view() == twin.view()


def test_a_troubleshooter_who_begins_names_the_cards_that_she_sees():
    cards = [*INFECTED, "troubleshooter", *CITIES[:4], "medic", *CITIES[4:8]]
    options = {"boxes": ["on-the-brink"], "first": "p1"}
    assert "Seen on the infection deck: card 1 of 2" in set_up(cards, **options).prompt.text()
    game = fourcures.load(set_up([*cards, "lagos", "sydney"], **options))
    assert game.view()["infection_layers"][:2] == [["lagos"], ["sydney"]]
    assert not isinstance(set_up(cards, **options | {"first": "p2"}), Wanted)


def test_worldwide_panic_says_which_cities_get_purple():
    prompts = [set_up(INFECTED[:n], challenges=["worldwide-panic"]).prompt.text() for n in range(9)]
    assert [n for n, prompt in enumerate(prompts) if "purple" in prompt] == [0, 3, 6]


def test_a_tie_for_the_strain_is_asked_for():
    cards = [*INFECTED[:3], "paris", "moscow", "tokyo", "miami", "essen", "seoul", "medic", *CITIES[:4], "scientist"]
    game = fourcures.load(set_up([*cards, *CITIES[4:8]], challenges=["virulent-strain"], first="p1"))
    wanted = game.situation.next_card("p1 continue", ["rate-effect", "lagos", "london"])
    assert (wanted.deck, wanted.possible) == ("colour", ["blue", "red"])


@pytest.mark.parametrize(
    ("cards", "options", "said"),
    [
        (CITIES[:7], SOLO, "at most 6 of one colour"),
        (["airlift"], SOLO, "must be city cards"),
        ([*CITIES[8:16], "dispatcher"], SOLO, "the solo game leaves out Dispatcher"),
        (["medic", "advance-team"], {"boxes": ["on-the-brink"]}, "needs the box State of Emergency"),
        (["medic", "the-mutation-spreads"], {"challenges": ["mutation"]}, "hands are dealt before"),
        (
            ["medic", "airlift", "forecast", "borrowed-time", "special-orders", "scientist", "new-assignment"],
            {"boxes": ["on-the-brink"]},
            "only 4 events",
        ),
    ],
)
def test_an_impossible_set_up_is_refused_with_the_reason(cards, options, said):
    with pytest.raises(Refusal, match=said):
        set_up([*INFECTED, *cards], **options)
