"""The classic bot with the expansions: it is legal and fair, uses every power and event, and has words for each."""

import random

import numpy as np
import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.classic.expert.intent import explain
from fourcures.bots.protocol import Question
from fourcures.core.compiler import compiled, pool
from fourcures.core.messages import LANGUAGES
from fourcures.core.moves import TypedMove
from fourcures.games.classic import notation
from fourcures.games.classic.ids import BOXES, VERBS
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.move import verb_of
from fourcures.games.classic.views import state_behind
from tests.bots.test_expert import BLUE, conceal_all
from tests.support import playthrough, prepared

pytestmark = pytest.mark.usefixtures("compiled_expert")

EVERY_BOX = {"boxes": list(BOXES.ids)}
MIXES = [
    EVERY_BOX | {"players": 5, "epidemics": 7, "challenges": ["quarantines"]},
    EVERY_BOX | {"players": 4, "challenges": ["virulent-strain", "quarantines", "worldwide-panic", "emergency-events"]},
    EVERY_BOX | {"players": 3, "challenges": ["mutation", "emergency-events"]},
    EVERY_BOX | {"players": 1, "challenges": ["mutation", "virulent-strain"]},
]


def moments(seeds, share, **options):
    for seed in seeds:
        game, rng = fourcures.new("classic", seed, **MIXES[seed % len(MIXES)], **options), random.Random(seed)
        yield from ((game.copy(), move) for move in playthrough(game, seed) if rng.random() < share)


def test_in_compiled_games_the_bot_gets_exactly_what_a_view_holds():
    games = [game for game, _ in moments(range(24), 0.3)]
    true = pool(*(game.situation.state for game in games))
    from_views = pool(*(state_behind(game.view("team"), game.options) for game in games))
    assert not np.array_equal(true, from_views)
    for states in (true, from_views):
        compiled(conceal_all)(states)
    assert [name for name in true.dtype.names if not np.array_equal(true[name], from_views[name])] == []


def test_every_plan_is_legal_and_reveals_only_at_its_end():
    for game, _ in moments(range(24, 44), 0.15):
        plan = fourcures.advise(game, "steady").plan
        for move in plan[:-1]:
            game.play(move)
            assert game.can_undo
        game.play(plan[-1])


def test_advice_for_one_seat_with_hidden_hands_is_legal_and_takes_no_unseen_card():
    steady, asked = registry.find("classic", "steady"), 0
    for game, _ in moments([0, 1, 2, 4, 5, 6], 0.15, hands="hidden"):
        seat = game.view()["turn"]
        if game.view()["step"] == "actions" and f"{seat} continue" in game.legal_moves():
            plan = steady.advise(Question(game.view(seat), game.options, seats=frozenset([seat]))).plan
            list(game.replay(plan))
            asked += 1
            assert {move.split()[1] for move in plan}.isdisjoint({"take", "collect"})
    assert asked


def test_it_makes_every_kind_of_move_and_its_records_replay():
    made = set()
    for options in MIXES:
        self_play = registry.find("classic", "steady").self_play(ClassicOptions(**options), 0)
        for number in range(60):
            run = self_play._played(1, range(number, number + 1))
            made |= {VERBS.ids[verb_of(move)] for move in run["last_game"][: run["last_length"]].tolist()}
        assert fourcures.load(self_play.record(1, 0)[1]()).result
    assert set(VERBS.ids) - made <= {
        "done",
        "release",
    }  # a cube is always worth removing, and a sample seldom returning


def test_every_kind_of_move_is_explained_in_every_language():
    lines = {}
    for game, _ in moments(range(60), 1):
        s = game.situation.state
        for verb, move in {move.split()[1]: move for move in game.legal_moves()}.items():
            if verb not in lines:
                lines[verb], _ = explain(s, [notation.read(s, TypedMove.read(move).words)])
    assert len(lines) > 0.9 * len(VERBS.ids)
    for line in lines.values():
        texts = {line.text(language) for language in LANGUAGES}
        assert len(texts) == len(LANGUAGES) and not any("{" in text or "classic-" in text for text in texts)


LAST_CURE = {"cured": ["yellow", "black", "red"], "options": EVERY_BOX, "actions_left": 1, "stations": ["atlanta"]}


@pytest.mark.parametrize(
    ("first", "second", "fields", "verb"),
    [
        ({"role": "epidemiologist", "hand": BLUE[1:]}, {"hand": BLUE[:1]}, {}, "collect"),
        ({"role": "archivist", "hand": BLUE[1:]}, {}, {"player_discard": ["atlanta"], "actions_left": 2}, "recover"),
        ({"role": "pilot", "city": "madrid", "hand": BLUE}, {}, {"actions_left": 2}, "fly"),
        ({"role": "first-responder", "city": "delhi", "hand": BLUE}, {}, {"actions_left": 2}, "rush"),
        ({"role": "virologist", "hand": [*BLUE[1:], "lima", "lagos"]}, {}, {}, "cure"),
        ({"role": "gene-splicer", "hand": [*BLUE[3:], "lima", "cairo", "osaka"]}, {}, {}, "cure"),
        ({"role": "field-operative", "hand": BLUE[2:]}, {}, {"samples": {"blue": 3}}, "cure"),
        ({"city": "chicago", "hand": BLUE}, {"hand": ["borrowed-time"]}, {}, "borrowed-time"),
        ({"hand": BLUE[1:]}, {"hand": ["new-assignment"]}, {}, "new-assignment"),
        ({"hand": BLUE[1:]}, {"hand": ["sequencing-breakthrough"]}, {}, "sequencing-breakthrough"),
        ({"hand": BLUE[1:]}, {"hand": ["re-examined-research"]}, {"player_discard": BLUE[:1]}, "re-examined-research"),
        ({"hand": BLUE[1:]}, {"city": "lima", "hand": ["sample-delivery", BLUE[0]]}, {}, "sample-delivery"),
        ({"city": "lima", "hand": BLUE}, {"hand": ["emergency-conference"]}, {}, "emergency-conference"),
    ],
)
def test_it_finds_the_power_or_event_that_wins(first, second, fields, verb):
    game = prepared({"role": "medic"} | first, {"role": "dispatcher"} | second, **LAST_CURE | fields)
    plan = fourcures.advise(game).plan
    list(game.replay(plan))
    assert game.result == "won" and verb in (move.split()[1] for move in plan)


def test_it_returns_samples_to_a_supply_that_would_run_out():
    cubes = {city: {"blue": 3} for city in ["atlanta", "chicago", *BLUE]}
    game = prepared(
        "field-operative", options=EVERY_BOX, cubes=cubes, samples={"blue": 3}, step="infect",
        infection_deck=[["washington", "lima"], ["..."]],
    )  # fmt: skip
    assert fourcures.advise(game).plan == ["p1 release blue"]


def test_it_wins_by_removing_the_last_purple_cube():
    cured, options = ["blue", "yellow", "black", "red"], {"challenges": ["mutation"]}
    game = prepared("medic", cured=cured, cubes={"chicago": {"purple": 1}}, options=options, actions_left=2)
    assert fourcures.advise(game).plan == ["p1 drive chicago", "p1 treat purple"]
