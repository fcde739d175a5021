"""What must hold at every moment of every base game."""

import itertools
import random
from collections import Counter
from copy import deepcopy

import pytest

import fourcures
from fourcures.core.effects import visible
from fourcures.core.messages import LANGUAGES
from fourcures.core.registry import GAMES
from fourcures.games.classic.ids import COLOURS, EDITIONS, EVENTS, cards_of
from fourcures.games.classic.rules.cards import BASE_EVENTS
from tests.support import playthrough, random_options

EVENT_IDS = EVENTS.listed(BASE_EVENTS)
TRAVEL = ("drive", "direct", "charter", "shuttle", "join", "deploy")

pytestmark = pytest.mark.parametrize("seed", range(12))


@pytest.fixture
def game(seed):
    """Odd seeds are dealt. Even ones start rich, since random play never reaches a cure or a sixth station."""
    rng = random.Random(seed)
    base = {"boxes": [], "challenges": [], "players": rng.randint(2, 5), "epidemics": rng.randint(4, 6)}
    dealt = fourcures.new("classic", seed, **random_options(GAMES["classic"], rng) | base)
    if seed % 2:
        return dealt
    cities = names(dealt).cities.ids
    players = [{"role": each["role"], "hand": []} for each in dealt.position()["players"]]
    for player, colour in zip(players, rng.sample(range(4), 4), strict=False):
        player["hand"] += rng.sample(cities[colour * 12 :][:12], rng.randint(4, 6))
    for event in EVENT_IDS:
        rng.choice(players)["hand"].append(event)
    position = {
        "players": players,
        "cubes": dealt.position()["cubes"],
        "stations": ["atlanta", *rng.sample(cities[1:], rng.randint(4, 5))],
        "cured": rng.sample(COLOURS.ids, rng.randint(0, 2)),
        "player_deck": [["?", "?", "?", "epidemic"], ["?", "epidemic", "?"], ["epidemic"], ["..."]],
        "infection_discard": sorted(dealt.position()["cubes"]),
    }
    options = {key: dealt.options[key] for key in ("edition", "hands")}
    return fourcures.load({"game": "classic", "seed": seed, "options": options, "position": position})


def names(game):
    return cards_of(EDITIONS[game.options["edition"]])


def flat(stacks):
    return [card for stack in stacks for card in stack]


def test_cubes_and_cards_are_conserved(game, seed):
    def check():
        p, view = game.position(), game.view("team")
        on_board = sum((Counter(cubes) for cubes in p["cubes"].values()), Counter())
        assert all(on_board[colour] + view["supply"][colour] == 24 for colour in COLOURS.ids)
        assert all(1 <= number <= 3 for cubes in p["cubes"].values() for number in cubes.values())
        assert min(view["supply"].values()) >= 0
        held = flat(each["hand"] + [each["stored"]] * bool(each["stored"]) for each in p["players"])
        deck = [card for card in flat(p["player_deck"]) if card != "epidemic"]
        assert sorted(held + deck + p["player_discard"] + p["player_removed"]) == sorted(
            [*names(game).cities.ids, *EVENT_IDS]
        )
        infections = flat(p["infection_deck"]) + p["infection_discard"] + p["infection_removed"]
        assert sorted(infections) == sorted(names(game).cities.ids)
        assert len(p["stations"]) <= 6
        return flat(p["player_deck"]).count("epidemic") + p["epidemics_pending"] + p["rate_step"]

    epidemics = check()
    for _ in playthrough(game, seed):
        assert check() == epidemics
    assert check() == epidemics


def candidates(game, rng):
    """Well-formed moves in canonical spelling, legal or not, leaning to cards and cities that matter."""
    p = game.position()
    held = flat(each["hand"] for each in p["players"])
    cities = names(game).cities.ids
    near = [each["city"] for each in p["players"]] + p["stations"] + [card for card in held if card in cities]
    for seat in game.seats:
        hand = p["players"][int(seat[1]) - 1]["hand"]
        for city in {rng.choice(cities), *rng.sample(near, 3)}:
            other, card = rng.choice(game.seats), rng.choice([*held, *EVENT_IDS, city])
            pawn = "" if other == seat else f" {other}"
            yield from (f"{seat} {verb} {city}{pawn}" for verb in ("drive", "direct", "charter", "shuttle"))
            yield from (f"{seat} {verb} {city} {other}" for verb in ("join", "airlift"))
            yield from (f"{seat} {verb} {card} {other}" for verb in ("give", "take"))
            yield from (f"{seat} {verb} {city}" for verb in ("build", "government-grant", "resilient-population"))
            yield from (f"{seat} {verb} {card}" for verb in ("store", "discard", f"deploy {city}"))
            yield f"{seat} government-grant {city} {rng.choice(near)}"
        yield from (f"{seat} treat {colour}" for colour in COLOURS.ids)
        yield from (f"{seat} {verb}" for verb in ("build", "continue", "forecast", "one-quiet-night"))
        yield f"{seat} order {' '.join(rng.sample(game.view()['forecast'] or cities, 6))}"
        for size in (4, 5):
            cures = list(itertools.combinations(sorted(hand), size))
            yield from (f"{seat} cure {' '.join(cards)}" for cards in rng.sample(cures, min(len(cures), 6)))


def answer(game, move):
    try:
        return game.preview(move).move
    except fourcures.IllegalMove as illegal:
        return illegal


def test_every_listed_move_plays_and_no_other_does(game, seed):
    rng = random.Random(seed)
    told = set()
    for _ in playthrough(game, seed):
        legal = set(game.legal_moves())
        for move in legal.union(candidates(game, rng)):
            said = answer(game, move)
            assert (said == move) == (move in legal), move
            if said != move and said.message.key not in told:
                told.add(said.message.key)
                assert all(said.message.text(language) for language in LANGUAGES)


def reshuffled(game, rng):
    """The same game as far as the players know: only what lies face down differs."""
    bookmark = deepcopy(game.bookmark())
    p = bookmark["position"]
    cards = [card for card in flat(p["player_deck"]) if card != "epidemic"]
    rng.shuffle(cards)
    for pile in p["player_deck"]:
        pile[:] = [card if card == "epidemic" else cards.pop() for card in pile]
        rng.shuffle(pile)
    shown = game.view()["forecast"] or []
    for layer in p["infection_deck"]:
        layer.sort(key=lambda card: (card not in shown, rng.random()))
    return fourcures.Game.resume({**bookmark, "seed": rng.getrandbits(50)})


def test_nothing_depends_on_a_face_down_card(game, seed):
    rng = random.Random(seed)
    for move in playthrough(game, seed):
        twin = reshuffled(game, rng)
        assert twin.legal_moves() == game.legal_moves()
        assert all(twin.view(seat) == game.view(seat) for seat in (*game.seats, "team", None))
        everyone = frozenset(game.seats)
        assert twin.situation.guide(everyone) == game.situation.guide(everyone)
        assert twin.situation.moment() == game.situation.moment()
        assert twin.situation.summary() == game.situation.summary()
        draws = [
            f"{game.position()['turn']} {verb} = {' '.join(rng.choices((*names(game).cities.ids, *EVENT_IDS) + ('epidemic',) * 9, k=size))}"
            for verb, size in (("continue", 1), ("continue", 2), ("continue", 2), ("continue", 3), ("forecast", 6))
        ]
        for tried in (*rng.sample(list(candidates(game, rng)), 10), *draws):
            assert str(answer(twin, tried)) == str(answer(game, tried))
        outcome = game.preview(move)
        if not outcome.revealed or game.position()["step"] == "intensify":
            assert twin.preview(move).effects == outcome.effects


def test_a_spectator_never_learns_a_hidden_hand(game, seed):
    record = game.record()
    game = fourcures.load({**record, "options": {**record["options"], "hands": "hidden"}})
    for move in playthrough(game, seed):
        assert all(player["hand"] == [] for player in game.view(None)["players"])
        for seat in game.seats:
            assert not any(each["hand"] for each in game.view(seat)["players"] if each["seat"] != seat)
        public = visible(game.preview(move).effects, frozenset())
        assert not {"card-drawn", "card-received"} & {effect["type"] for effect in public}


def test_the_guide_agrees_with_the_rules(game, seed):
    verbs = {"share": ("give", "take")}
    for _ in playthrough(game, seed):
        legal = game.legal_moves()
        guide = game.situation.guide(frozenset(game.seats))
        playable = {move.split()[1] for move in legal}
        for action in ("treat", "build", "share", "cure", "store", "continue"):
            refused = {action, "actions" if action != "continue" else action} & guide["refusals"].keys()
            assert bool(refused) == playable.isdisjoint(verbs.get(action, [action]))
        for player in game.position()["players"]:
            for event in set(EVENT_IDS) & {*player["hand"], player["stored"]}:
                assert (event in guide["refusals"]) == (event not in playable)
        for pawn, routes in guide["routes"].items():
            check_routes(game, pawn, routes)


def check_routes(game, pawn, routes):
    """Wherever one legal journey goes, a route of one move goes too. A route ends in its city, and spends its card."""
    journeys = [move.split() for move in game.legal_moves() if move.split()[1] in TRAVEL]
    ours = [words for words in journeys if (words[-1] if words[-1] in game.seats else words[0]) == pawn]
    assert {city for city in routes if any(len(way["moves"]) == 1 for way in routes[city])} == {
        each[2] for each in ours
    }
    for city, route in [(end, way) for end in routes for way in routes[end]][::23]:
        travelled = game.copy()
        effects = [effect for move in route["moves"] for effect in travelled.play(move)]
        spent = [card for effect in effects if effect["type"] == "cards-spent" for card in effect["cards"]]
        assert spent == ([route["card"]] if route["card"] else [])
        assert travelled.view()["players"][game.seats.index(pawn)]["city"] == city
