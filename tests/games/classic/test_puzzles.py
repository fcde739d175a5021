"""`fourcures puzzles classic` proves every shipped puzzle again. Here only the quickest proofs are repeated."""

from collections import Counter
from itertools import combinations

import pytest

import fourcures
from fourcures.core.moves import with_chance
from fourcures.games.classic import notation
from fourcures.games.classic.chance_results import Unnamed, play_with, shuffles
from fourcures.games.classic.ids import EVENTS, ROLES
from fourcures.games.classic.puzzles import PUZZLE_KIND
from fourcures.games.classic.puzzles.goals import GOALS
from fourcures.games.classic.puzzles.solver import Goal, Solver, solution
from fourcures.games.classic.rules.cards import BASE_EVENTS, BASE_ROLES, EPIDEMIC
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.situation import state_of
from tests.support import prepared

SHIPPED = list(PUZZLE_KIND.shipped.values())
every_puzzle = pytest.mark.parametrize("puzzle", SHIPPED, ids=lambda puzzle: puzzle["id"])


def verdict(goal, game):
    return PUZZLE_KIND.verdict(goal, game.first_situation, game.situation)


def play_against_the_worst(goal, game, *moves):
    for move in moves:
        game.play(with_chance(move, PUZZLE_KIND.worst_cards(goal, game.first_situation, game.situation, move)))
    return verdict(goal, game)


def test_the_collection_covers_every_goal_grade_role_and_event():
    assert len(SHIPPED) >= 60
    kinds = Counter((puzzle["goal"], puzzle["grade"]) for puzzle in SHIPPED)
    assert {goal for goal, _ in kinds} == set(GOALS)
    assert min(Counter(grade for _, grade in kinds.elements()).values()) >= 15
    grades = [puzzle["grade"] for puzzle in SHIPPED]
    assert grades == sorted(grades, key=["easy", "medium", "hard"].index)
    assert {puzzle["roles"][int(puzzle["turn"][1]) - 1] for puzzle in SHIPPED} == set(ROLES.listed(BASE_ROLES))
    assert {move.split()[1] for puzzle in SHIPPED for move in puzzle["solution"]} >= set(EVENTS.listed(BASE_EVENTS))


@every_puzzle
def test_the_solution_beats_the_worst_cards(puzzle):
    assert play_against_the_worst(puzzle["goal"], fourcures.load(puzzle["record"]), *puzzle["solution"]) == "solved"


@pytest.mark.parametrize("puzzle", [each for each in SHIPPED if each["goal"] != "turn"], ids=lambda each: each["id"])
def test_a_puzzle_is_solved_with_the_decks_shuffled_afresh(puzzle):
    """The cards come as they lie here, so nothing rests on the solver's own account of them."""
    for seed in range(2):
        game = fourcures.load(puzzle["record"]).sample(seed)
        solver = Solver(GOALS[puzzle["goal"]](state_of(game.situation)))
        for move in puzzle["solution"]:
            game.play(move)
            if not game.can_undo:
                break
        while not verdict(puzzle["goal"], game):
            for move in solver.plan(state_of(game.situation)):
                game.play(notation.spell(state_of(game.situation), move))
        assert verdict(puzzle["goal"], game) == "solved"


@pytest.mark.parametrize("goal", GOALS)
def test_the_easiest_are_proven_again_and_a_spoilt_one_is_not(goal):
    easiest = [puzzle for puzzle in SHIPPED if puzzle["goal"] == goal][:2]
    assert all(map(PUZZLE_KIND.is_proven, easiest))
    record = easiest[0]["record"]
    spoilt = record | {"position": record["position"] | {"actions_left": 0}}
    assert not PUZZLE_KIND.is_proven(easiest[0] | {"record": spoilt})


def draw_of(s, move):
    """The first cards that the move would reveal, and how many."""
    try:
        play_with(s.copy(), move, [], asking=not shuffles(s, move))
    except Unnamed as unnamed:
        return unnamed.draw, unnamed.number
    return None


def exhaustive(goal):
    """The same goal with nothing left out: every move, every card, and no two states alike unless they are equal."""

    class Exhaustive(GOALS[goal]):
        moves, without_the_draw = Goal.moves, Goal.without_the_draw

        def is_hopeless(self, s):
            return False

        def narrowed(self, s, offer, targets):
            return targets

        def key(self, s, acting):
            return repr(s.copy())

        def reveals(self, s, move):
            deck, cities = s.player_deck[: s.player_cards], s.infection_deck[: s.infection_cards]
            match draw_of(s, move):
                case Draw.PLAYER, _:
                    for pair in combinations(deck, 2):
                        yield from ([*pair, city] for city in cities) if EPIDEMIC in pair else [list(pair)]
                case _, number:
                    yield from map(list, combinations(cities, number))
                case _:
                    yield []

    return Exhaustive


SMALL_DECKS = {
    "player_deck": [["lagos", "osaka", "lima"]],
    "infection_deck": [["chicago", "miami", "paris"], ["tokyo"]],
}
TWO_THREATS = {"cubes": {"chicago": {"blue": 3}, "miami": {"yellow": 3}}, **SMALL_DECKS}
BLUES = ["paris", "essen", "milan"]
LAST_CURE = {"cured": ["yellow", "black", "red"], **SMALL_DECKS}


@pytest.mark.parametrize(
    ("goal", "players", "fields"),
    [
        ("outbreaks", ["medic"], TWO_THREATS | {"actions_left": 3}),
        ("outbreaks", ["medic"], TWO_THREATS | {"actions_left": 3, "cured": ["blue"], "turn": "p1"}),
        ("outbreaks", [{"role": "quarantine-specialist", "city": "lima"}], TWO_THREATS | {"actions_left": 2}),
        ("turn", [{"role": "scientist", "hand": BLUES}, {"role": "researcher", "hand": ["london"]}], LAST_CURE),
        (
            "turn",
            [{"role": "scientist", "city": "cairo", "hand": [*BLUES, "london", "government-grant"]}],
            LAST_CURE | {"actions_left": 1},
        ),
    ],
)
def test_the_solver_agrees_with_an_exhaustive_search_after_every_first_move(goal, players, fields):
    s = state_of(prepared(*players, **{"actions_left": 2} | fields).situation)
    quick, slow = Solver(GOALS[goal](s)), Solver(exhaustive(goal)(s))
    assert quick.goal.suits()
    answers = {move: slow.holds_after(s, move) for move in slow.goal.moves(s)}
    assert {move: quick.holds_after(s, move) for move in answers} == answers
    assert quick.holds(s) == any(answers.values())


@pytest.mark.parametrize("seed", range(4))
def test_a_gamble_on_the_infections_always_loses_and_any_safe_answer_wins(seed):
    def after(*moves):
        game = prepared("scientist", cubes={"chicago": {"blue": 3}}, infection_deck=[["..."]]).sample(seed)
        play_against_the_worst("outbreaks", game, *moves)
        while not verdict("outbreaks", game):
            play_against_the_worst("outbreaks", game, "p1 continue")
        return verdict("outbreaks", game)

    assert after() == "failed"
    assert after("p1 drive chicago", "p1 treat blue") == "solved"
    assert after("p1 drive washington", "p1 drive montreal", "p1 drive chicago", "p1 treat blue") == "solved"


def test_an_event_that_the_draw_might_bring_does_not_come():
    partner = {"role": "scientist", "city": "sydney", "hand": [*BLUES, "london"]}
    fields = LAST_CURE | {"player_deck": [["airlift", "government-grant", "lima", "osaka"]], "stations": ["cairo"]}
    game = prepared("medic", partner, **fields)
    assert not Solver(GOALS["round"](state_of(game.situation))).holds(state_of(game.situation))
    play_against_the_worst("round", game, "p1 continue")
    assert game.view()["players"][0]["hand"] == ["lima", "osaka"]


def test_the_solver_waits_to_see_where_an_epidemic_strikes():
    fields = {"player_deck": [["lagos", "osaka", "epidemic"]], "infection_deck": [["..."]], "actions_left": 0}
    fields["infection_discard"] = ["chicago", "milan"]
    s = state_of(prepared({"role": "medic", "hand": ["resilient-population"]}, **fields).situation)
    line = solution(GOALS["outbreaks"](s))
    struck = next(effect.city for effect in line[0].after.effects if type(effect).__name__ == "EpidemicStruck")
    assert line[1].after.infection_removed == 1 << struck
    without = state_of(prepared("medic", **fields).situation)
    assert not Solver(GOALS["outbreaks"](without)).holds(without)


def test_the_miner_finds_a_puzzle_only_where_the_obvious_move_fails():
    def mined(hand):
        miner = PUZZLE_KIND.miner(["turn"])
        miner.examine([prepared({"role": "scientist", "city": "paris", "hand": hand}, **LAST_CURE).situation])
        return miner.best(1)

    assert mined([*BLUES, "london", "madrid"]) == []
    (puzzle,) = mined([*BLUES, "london", "miami"])
    assert (puzzle["obvious"], puzzle["solution"][0]) == (["p1 build"], "p1 direct miami")
