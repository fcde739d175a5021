import copy
import random
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import fourcures
from fourcures.core.game import seats_moves
from fourcures.core.registry import GAMES
from fourcures.envs import aec
from fourcures.envs.classic.actions import numbering_for
from fourcures.envs.classic.sizes import BASE, EXPANDED
from fourcures.envs.spelling import PASS, Spelling
from fourcures.games.classic.ids import EVENTS as ALL_EVENTS
from fourcures.games.classic.ids import ROLES, cards_of, id_of
from fourcures.games.classic.rules.menu import list_moves
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import Choice
from fourcures.games.classic.situation import state_of
from fourcures.games.season0.missions import SHIPPED
from tests.support import EVERYTHING, any_move, prepared

MANUAL = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
CLASSIC = "fourcures/Classic-v0"
TABLES = [
    ("classic", {"players": 5, "epidemics": 7, "hands": "hidden", **EVERYTHING}),
    ("classic", {"players": 1, "boxes": "all", "challenges": "worldwide-panic"}),
    ("classic", {"players": 4, "hands": "hidden"}),
    ("classic", {"players": 3, "edition": "2008"}),
    ("rapid-response", {"players": 3, "crises": True, "pace": 12}),
    *(("season0", {"mission": mission}) for mission in SHIPPED),
]


def offered(env):
    return {env.words[action] for action in np.flatnonzero(env.last()[0]["action_mask"])}


def say(env, *words):
    for word in words:
        env.step(env.words.index(word))


def seats_at(game):
    env = aec("classic", players=len(game.seats))
    env.reset(seed=0)
    env.game = game
    env._ask_next()
    return env


def team_at(game):
    env = gymnasium.make(CLASSIC, **game.options).unwrapped
    env.reset()
    env.game = game
    list_moves(state_of(game.situation), env._menu)
    return env


def spellable(spelling):
    found = []
    for word in spelling.choices():
        further = copy.copy(spelling)
        further.chosen = spelling.chosen.copy()
        found += [move] if (move := further.choose(word)) else spellable(further)
    return found


# They advise against an observation that is a dict, which a mask needs, and against our seats' names.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_checks(game):
    api_test(aec(game, players=3), num_cycles=30)
    seed_test(lambda: aec(game, players=3), num_cycles=10)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{"players": 3}, {"players": 1, **EVERYTHING}])
def test_gymnasiums_own_checks(options):
    check_env(gymnasium.make(CLASSIC, render_mode="ansi", **options).unwrapped)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_seats_can_spell_every_move_and_see_nothing_face_down(game, options):
    env, rng = aec(game, render_mode="ansi", **options), random.Random(1)
    env.reset(seed=5)
    assert env.game.position() == fourcures.new(game, 5, **env._options).position()
    for step, seat in enumerate(env.agent_iter()):
        seen, reward, ended, _, info = env.last()
        assert env.observation_space(seat).contains(seen)
        if ended:
            assert (reward, info) == (0, {"result": env.game.result})
            env.step(None)
            continue
        moves = [move for move in seats_moves(env.game.situation) if move.startswith(seat)]
        assert {word for move in moves for word in move.split()[1:]} <= set(env.words)
        if step % 10 == 0:
            assert sorted(spellable(Spelling(seat, moves, may_pass=False))) == sorted(moves)
            true, env.game = env.game, env.game.sample(step)
            assert np.array_equal(env.observe(seat)["observation"], seen["observation"])
            env.game = true
            assert "turn: p" in env.render()
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    assert fourcures.load(env.game.record()).result == env.game.result is not None
    assert [name for name in env.layout.shapes if f"`{name}`" not in MANUAL] == []


def test_a_hidden_hand_is_only_counted():
    def seen_by_p1(card):
        env = seats_at(prepared("medic", {"role": "scientist", "hand": [card]}, options={"hands": "hidden"}))
        return env.layout.unpack(env.observe("p1")["observation"]), env.observe("p2")["observation"]

    (one, own), (other, others_own) = seen_by_p1("lima"), seen_by_p1("paris")
    assert all(np.array_equal(one[name], other[name]) for name in one)
    assert (one["hands"].sum(), one["hand_sizes"].tolist()) == (0, [0, 1, 0, 0])
    assert not np.array_equal(own, others_own)


def test_holders_of_events_are_asked_in_seat_order_and_may_pass():
    holders = {"role": "scientist", "hand": ["one-quiet-night"]}, {"role": "researcher", "hand": ["airlift"]}
    env = seats_at(prepared("medic", *holders))
    assert (env.agent_selection, offered(env)) == ("p2", {PASS, "one-quiet-night"})
    say(env, PASS, "airlift", "lima", "p1", PASS)
    assert list(env.game.moves) == ["p3 airlift lima p1"]
    assert env.agent_selection == "p1"
    with pytest.raises(fourcures.IllegalMove, match=r"action 0 \(<pass>\) is masked for p1"):
        say(env, PASS)
    with pytest.raises(ValueError, match="a whole number from 0 to"):
        env.step(-1)


def test_a_win_rewards_every_seat_and_the_team():
    def almost_won():
        hand = ["chicago", "essen", "london", "paris"]
        return prepared({"role": "scientist", "hand": hand}, "medic", cured=["yellow", "black", "red"])

    say(seats := seats_at(almost_won()), "cure")
    assert seats.rewards == {"p1": 1, "p2": 1}
    team = team_at(almost_won())
    assert team.step(team.legal_actions()["p1 cure chicago essen london paris"])[1:4] == (1, True, False)


STATIONS = ["atlanta", "lima", "paris", "cairo", "tokyo", "sydney"]
BLUE = ["atlanta", "chicago", "essen", "london", "madrid", "milan", "paris"]
EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"]


@pytest.mark.parametrize(
    ("role", "city", "moves"),
    [
        ("operations-expert", "atlanta", []),
        ("scientist", "atlanta", []),
        ("dispatcher", "essen", []),
        ("contingency-planner", "atlanta", ["p2 one-quiet-night"]),
        ("medic", "atlanta", ["p2 forecast"]),
        ("medic", "atlanta", ["p1 take lima p2"]),
    ],
)
def test_the_team_has_one_action_for_each_move(role, city, moves):
    players = {"role": role, "city": city, "hand": BLUE}, {"role": "researcher", "hand": [*EVENTS, "lima"]}
    game = prepared(*players, "quarantine-specialist", stations=STATIONS, infection_discard=["osaka"], moves=moves)
    assert sorted(team_at(game).legal_actions()) == sorted(game.legal_moves())


def test_every_game_beyond_the_base_box_has_the_same_spaces():
    mixes = {"players": 1}, {"players": 5}, {"epidemics": 7}, {"boxes": "in-the-lab"}, {"challenges": "mutation"}
    first, *others = (gymnasium.make(CLASSIC, **options) for options in mixes)
    assert all(
        (each.observation_space, each.action_space) == (first.observation_space, first.action_space) for each in others
    )
    assert f"{first.action_space.n:,} actions" in MANUAL
    assert len({aec("classic", **options).words for options in mixes}) == 1


def crowded(role, events):
    """Five players with full hands, all stations and markers out, and every kind of cube, just after an epidemic."""
    hand = ["atlanta", "chicago", "essen", "london", "lima", "cairo", "tokyo", "osaka"][: 7 + (role == "archivist")]
    others = [each for each in ("medic", "colonel", "scientist", "generalist") if each != role]
    players = {"role": role, "hand": hand}, {"role": "researcher", "hand": [*events, "milan"]}, *others[:3]
    cubes = {"atlanta": {"blue": 2, "purple": 1}, "lima": {"yellow": 1, "red": 1}, "miami": {"purple": 2}}
    markers = dict.fromkeys(["sydney", "paris", "moscow", "delhi", "lagos", "bogota"], 2)
    fields = {"stations": STATIONS, "cubes": cubes, "quarantines": markers, "player_discard": ["madrid"]}
    return prepared(*players, options=EVERYTHING, cured=["red"], **fields)


@pytest.mark.parametrize("role", ROLES.ids[7:])
def test_the_team_has_one_action_for_each_move_of_the_expansions(role):
    place = ROLES.ids.index(role) % 4 * 6
    game = crowded(role, ALL_EVENTS.ids[place : place + 6])
    assert sorted(team_at(game).legal_actions()) == sorted(game.legal_moves())


def test_an_expanded_observation_shows_the_view():
    env = team_at(game := crowded("archivist", ["borrowed-time", "commercial-travel-ban", "resource-planning"]))
    for move in ("p2 borrowed-time", "p2 commercial-travel-ban", "p2 resource-planning"):
        seen = env.layout.unpack(env.step(env.legal_actions()[move])[0])
    view, cards = game.view("team"), cards_of(state_of(game.situation).edition).deck.ids
    assert [cards[each] for each in seen["next_cards"].argmax(axis=1)] == view["next_cards"]
    assert seen["hand_sizes"].tolist() == [8, 1, 0, 0, 0, 0]
    assert (seen["actions_left"], seen["cubes"][4].sum(), seen["quarantines"].sum()) == (6, 3, 12)
    assert (
        seen["lasting_until"][0].argmax() == seen["lasting"].argmax() == ALL_EVENTS.ids.index("commercial-travel-ban")
    )
    assert (seen["choice"].argmax(), seen["chooser"].argmax()) == (Choice.RESOURCE_PLANNING, 1)


def test_a_masked_action_changes_nothing():
    env = gymnasium.make(CLASSIC)
    before, info = env.reset(seed=3)
    after, reward, ended, _, info = env.step(info["action_mask"].argmin())
    assert (info["illegal"], reward, ended, env.unwrapped.game.moves) == (True, 0, False, ())
    assert np.array_equal(before, after)


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 5, **EVERYTHING}, {"players": 1, **EVERYTHING}])
def test_the_vector_environment_plays_the_games_of_single_ones(options):
    fast, slow = (
        gymnasium.make_vec(CLASSIC, 3, vectorization_mode=mode, epidemics=6, render_mode="ansi", **options)
        for mode in ("vector_entry_point", "sync")
    )
    ours, theirs, rng, finished = fast.reset(seed=11), slow.reset(seed=11), random.Random(0), 0
    for step in range(120):
        assert fast.observation_space.contains(ours[0])
        assert all(np.array_equal(one, other) for one, other in zip(ours[:-1], theirs[:-1], strict=True))
        assert all(np.array_equal(ours[-1][name], theirs[-1][name]) for name in theirs[-1])
        singles = [each.unwrapped for each in slow.envs]
        wanted = [0 if each.game.result else each.legal_actions()[any_move(each.game, rng)] for each in singles]
        actions = np.array(wanted) + (step % 9 == 0) * np.array([-1 if wanted[0] else 1, 0, 0])
        ours, theirs = fast.step(actions), slow.step(actions)
        finished += ours[2].sum()
    assert finished > 2
    assert all(whole.endswith(table) for table, whole in zip(fast.render(), slow.render(), strict=True))
    for bad in ([0, 0], [0.0, 0.0, 0.0], [0, 0, 10**6]):
        with pytest.raises(ValueError, match="whole number"):
            fast.step(bad)


def test_the_manuals_training_learns():
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names := {})
    assert names["scores"][-1] > 1.5 * names["scores"][0]


def test_the_manual_lists_where_each_verbs_actions_start():
    base, expanded = numbering_for(BASE), numbering_for(EXPANDED)
    assert [verb for verb in BASE.verbs if f"| `{id_of(verb)}` | {base.start[verb]} |" not in MANUAL] == []
    blocks = gymnasium.make(CLASSIC, players=5).unwrapped.blocks
    assert blocks["fly"] == (expanded.start[Verb.FLY], 5, 48)
    assert sum(rows * columns for _, rows, columns in blocks.values()) == expanded.actions
