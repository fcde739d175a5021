"""What holds at every moment of whole games: the prologue, and a mission with every part on."""

import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import fourcures
from fourcures.core import messages
from fourcures.core.effects import told
from fourcures.core.errors import IllegalMove
from fourcures.games.season0 import missions, views
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, REGION
from tests.games.season0.support import crowded, effect_types, everything_at_once, refusal_keys
from tests.support import any_move

GAMES = [("prologue", 0), ("prologue", 1), *(("everything", seed) for seed in range(3))]
each_game = pytest.mark.parametrize(("mission", "seed"), GAMES)


def new(mission, seed):
    if mission == "prologue":
        return fourcures.new("season0", seed, players=2 + seed)
    return fourcures.new("season0", seed, mission=everything_at_once())


@cache
def history(mission, seed):
    """Each game in turn, with the effects that led to it. Random play alone would seldom enter the site."""
    game, rng = new(mission, seed), random.Random(seed)
    moments = [(game.copy(), game.opening)]
    while not game.result:
        keen = [move for move in game.legal_moves() if move.split()[1] in ("enter", "infiltrate", "unlock", "assemble")]
        effects = game.play(rng.choice(keen) if keen and rng.random() < 0.6 else any_move(game, rng))
        moments.append((game.copy(), effects))
    return moments


def twin_of(game, seed):
    """The same for all that the players know, with everything face down dealt afresh."""
    position = views.position_behind(game.view(), {}, seed)
    return fourcures.load({"game": "season0", "options": game.options, "seed": seed, "position": position})


def answer(game, move):
    try:
        return game.preview(move).move
    except IllegalMove as illegal:
        return str(illegal)


@each_game
def test_every_card_is_in_exactly_one_place(mission, seed):
    satellites = None
    for game, _ in history(mission, seed):
        p = game.position()
        places = [*p["player_deck"], p["player_discard"], *(each["hand"] for each in p["players"])]
        cards = Counter(card for place in places for card in place)
        cards.update(each["target"] for each in p["objectives"] if "target" in each)
        assert cards.pop("escalation", 0) + p["escalations"] + p["escalations_pending"] == 5
        satellites = satellites or [card for card in cards if card.startswith("satellite-")]
        assert cards == Counter([*CITIES, *p["events"], *satellites])
        threats = [card for place in (*p["threat_deck"], p["threat_discard"], p["game_end"]) for card in place]
        assert sorted(threats) == sorted([*CITIES, *(f"infection-{city}" for city in p["exposed"])])
    assert len(satellites) == 5 * (mission == "everything")


TOLD = {
    "agents-placed": ("agents", 1),
    "agents-removed": ("agents", -1),
    "cubes-placed": ("cubes", 1),
    "cube-removed": ("cubes", -1),
    "incident": ("incidents", 1),
    "outbreak": ("outbreaks", 1),
    "symptoms-taken": ("symptoms", 1),
    "symptoms-shed": ("symptoms", -1),
    "tokens-gained": ("action_tokens", 1),
    "tokens-discarded": ("action_tokens", -1),
    "token-spent": ("action_tokens", -1),
}


@each_game
def test_pieces_come_and_go_only_as_told_and_never_outnumber_the_box(mission, seed):
    ledger = Counter(action_tokens=12 * (mission == "everything"))
    for game, effects in history(mission, seed):
        for effect in effects:
            if effect["type"] in TOLD:
                kind, sign = TOLD[effect["type"]]
                ledger[kind] += sign * effect.get("number", 1)
        view = game.view()
        out = Counter({kind: sum(view[kind].values()) for kind in ("agents", "cubes", "incidents", "outbreaks")})
        out.update({kind: sum(each[kind] for each in view["players"]) for kind in ("symptoms", "action_tokens")})
        assert out == ledger
        assert out["agents"] + view["supply"]["agents"] == 36
        assert out["incidents"] + out["outbreaks"] + view["supply"]["tokens"] == 7
        assert min(view["supply"].values()) >= 0
        assert out["cubes"] <= 28 and len(view["safehouses"]) <= 8
        assert max(out["symptoms"], out["action_tokens"], len(view["pursuit"]), len(view["checkpoints"])) <= 12
        assert {*view["agents"].values(), *view["cubes"].values(), *view["watched"].values()} <= {1, 2, 3}


@each_game
def test_positions_read_back_and_effects_can_be_told(mission, seed):
    for game, effects in history(mission, seed)[::-4]:
        assert fourcures.Game.resume(json.loads(json.dumps(game.bookmark()))).position() == game.position()
        assert all(told("season0", effect).text(language) for effect in effects for language in messages.LANGUAGES)


@each_game
def test_nothing_that_players_are_shown_depends_on_what_is_face_down(mission, seed):
    rng, tried = random.Random(seed), ["p1 acquire 1", "p1 infiltrate 2", "p1 unlock 7", "p1 order lima", "p1 identify"]
    for number, (game, _) in enumerate(history(mission, seed)[::6]):
        twin, seats = twin_of(game, number + 100), frozenset(game.seats)
        assert twin.position() != game.position()
        assert twin.view("team") == game.view("team") == game.view(None)
        assert twin.legal_moves() == game.legal_moves()
        assert twin.situation.guide(seats) == game.situation.guide(seats)
        assert (twin.situation.summary(), twin.situation.moment()) == (
            game.situation.summary(),
            game.situation.moment(),
        )
        for move in (game.view()["turn"] + each[2:] for each in tried[:5] + tried[-8:]):
            assert answer(twin, move) == answer(game, move)
        tried += rng.choices(game.legal_moves() or tried, k=3)


def test_the_twins_differ_in_every_kind_of_secret():
    def secrets(game):
        p = game.position()
        return p["objectives"][0], p["player_deck"], p["threat_deck"], [each["passport"] for each in p["players"]]

    everything, prologue = new("everything", 0), new("prologue", 0)
    assert all(one != other for one, other in zip(secrets(everything), secrets(twin_of(everything, 7)), strict=True))
    targets = {secrets(twin_of(prologue, seed))[0]["target"] for seed in range(6)}
    assert len(targets) > 1 and {REGION[city] for city in targets} == {"europe"}


@each_game
def test_a_move_that_can_be_undone_has_shown_nothing_face_down(mission, seed):
    moments = [game for game, _ in history(mission, seed)]
    for number in range(1, len(moments), 3):
        if moments[number].can_undo:
            twin = twin_of(moments[number - 1], 50)
            twin.play(moments[number].moves[-1])
            assert twin.view() == moments[number].view()


@each_game
def test_each_route_that_the_guide_offers_leads_there_unless_a_symptom_overfills_a_hand(mission, seed):
    rng = random.Random(seed)
    for game, _ in history(mission, seed)[::7]:
        for piece, cities in game.situation.guide(frozenset(game.seats))["routes"].items():
            for city in rng.sample(sorted(cities), min(len(cities), 2)):
                trial = game.copy()
                for move in rng.choice(cities[city])["moves"]:
                    trial.play(move)
                    if (view := trial.view())["discarding"]:
                        break
                else:
                    assert (view["teams"] | {each["seat"]: each["city"] for each in view["players"]})[piece] == city


@pytest.mark.parametrize(("mission", "seed"), [GAMES[0], GAMES[2]])
def test_the_experts_plans_are_legal_and_blind_to_what_is_face_down(mission, seed):
    moments = history(mission, seed)[:-1]
    for number, (game, _) in enumerate(moments[:: len(moments) // 6]):
        advice, trial = fourcures.advise(game, "expert"), game.copy()
        for move in advice.plan:
            assert move in trial.legal_moves()
            trial.play(move)
        if number == 2:
            other = fourcures.advise(twin_of(game, 9), "expert")
            assert (other.plan, other.reason.text("en")) == (advice.plan, advice.reason.text("en"))


def test_games_and_advice_are_the_same_whatever_the_order_of_sets():
    script = """
import json, sys, fourcures
for game in map(fourcures.load, json.load(sys.stdin)):
    for move in fourcures.advise(game, "expert").plan:
        print(move, game.play(move))
    print(game.record(), game.legal_moves(), game.view(), game.situation.guide(frozenset(game.seats)))
"""
    dealt = [
        {"game": "season0", "seed": 5, "options": {"mission": each}} for each in ("prologue", everything_at_once())
    ]
    records = json.dumps([*dealt, crowded(actions_left=2)]).encode()

    def output(hash_seed):
        command, environment = [sys.executable, "-c", script], os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, input=records, env=environment, capture_output=True, check=True).stdout

    assert output("1") == output("2") != b""


@pytest.mark.parametrize("mission", missions.SHIPPED)
def test_a_shipped_mission_is_written_in_every_language(mission):
    found = missions.find(mission)
    texts = [found.title, found.briefing, *(t for o in found.objectives for t in (o.title, o.completed, o.failed))]
    assert {tuple(sorted(text)) for text in texts} == {tuple(sorted(messages.LANGUAGES))}


def test_every_effect_refusal_and_card_has_its_words():
    english = set(re.findall(r"(?m)^([a-z0-9-]+) =", messages.source("en")))
    occupations = [each for listed in pieces.OCCUPATIONS.values() for each in listed]
    things = [*occupations, *pieces.SPECIALISATIONS.values(), *pieces.EVENTS, *pieces.ASSETS]
    things += [*pieces.LIABILITIES, *pieces.RESTRICTIONS]
    assert {f"{kind}-{each}" for each in things for kind in ("name", "season0-about")} <= english
    assert {f"season0-{each}" for each in effect_types()} <= english
    assert {f"season0-why-{each}" for each in refusal_keys()} <= english
    refusals = (Path(fourcures.__file__).parent / "locales/en/season0/refusals.ftl").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^season0-why-([a-z-]+) =", refusals)) == refusal_keys()
