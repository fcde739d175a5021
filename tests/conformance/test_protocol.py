"""The contracts of `fourcures.core.protocol`, for every registered game."""

import json
import random
from itertools import islice

import pytest

import fourcures
from fourcures.bots.registry import BOTS
from fourcures.core.effects import told, visible
from fourcures.core.messages import LANGUAGES
from fourcures.core.moves import seat_of
from fourcures.core.registry import GAMES
from tests.support import playthrough, random_options

pytestmark = [pytest.mark.parametrize("seed", range(8)), pytest.mark.parametrize("name", GAMES)]


@pytest.fixture
def game(name, seed):
    return fourcures.new(name, seed, **random_options(GAMES[name], random.Random(seed)))


def everything(game):
    return game.position(), game.record(), game.legal_moves(), game.result, game.can_undo


def test_a_seed_fixes_the_game(name, seed, game):
    twin = fourcures.new(name, seed, **game.options)
    for move in playthrough(game, seed):
        twin.play(move)
    assert everything(twin) == everything(game)
    assert fourcures.new(name, seed + 1, **game.options).record()["position"] != game.record()["position"]


def test_listed_moves_play_and_are_canonical(game, seed):
    rng = random.Random(seed)
    for _ in playthrough(game, seed):
        moves = game.legal_moves()
        assert moves
        assert len(set(moves)) == len(moves)
        for move in rng.sample(moves, min(len(moves), 25)):
            assert game.preview(move).move == move
            assert game.preview(f"  {move.upper().replace(' ', '  ')}\r\n").move == move
    assert game.legal_moves() == []


def test_unlisted_moves_are_refused_and_change_nothing(game, seed):
    rng = random.Random(seed)
    seen = []
    for _ in playthrough(game, seed):
        before = everything(game)
        legal = game.legal_moves()
        for move in set(rng.sample(seen, min(len(seen), 20))) - set(legal):
            try:
                assert game.preview(move).move in legal  # such as a treatment that names the player's own city
            except fourcures.IllegalMove as illegal:
                assert all(illegal.message.text(language) for language in LANGUAGES)
                with pytest.raises(fourcures.IllegalMove):
                    game.play(move)
        assert everything(game) == before
        seen += rng.sample(legal, min(len(legal), 10))
    for move in seen[-20:]:
        with pytest.raises(fourcures.IllegalMove):
            game.play(move)


def test_a_record_replays_whatever_the_seed(game, seed):
    for _ in playthrough(game, seed):
        pass
    record = json.loads(json.dumps(game.record()))
    assert everything(fourcures.load(record)) == everything(game)
    assert fourcures.load({**record, "seed": seed + 1}).position() == game.position()


def test_loading_does_not_change_the_future(game, seed):
    for number, move in enumerate(playthrough(game, seed)):
        if number % 5 == 0:
            expected = game.preview(move).situation.position()
            assert fourcures.load(game.record()).preview(move).situation.position() == expected
            assert fourcures.Game.resume(game.bookmark()).preview(move).situation.position() == expected


def test_a_position_reads_back(game, seed):
    for _ in playthrough(game, seed):
        again = fourcures.Game.resume(json.loads(json.dumps(game.bookmark())))
        assert again.position() == game.position()
        assert again.legal_moves() == game.legal_moves()
        assert again.view("p1") == game.view("p1")
    assert fourcures.Game.resume(game.bookmark()).position() == game.position()


def test_undo_restores_unless_something_was_revealed(game, seed):
    for move in playthrough(game, seed):
        trial = game.copy()
        trial.play(move)
        if game.preview(move).revealed:
            with pytest.raises(fourcures.IllegalMove):
                trial.undo()
        else:
            trial.undo()
            assert everything(trial) == everything(game)


def test_what_a_game_hands_out_is_not_its_own_state(game, seed):
    def wreck(data):
        for each in data.values() if isinstance(data, dict) else data:
            if isinstance(each, dict | list):
                wreck(each)
        data.clear()

    before = json.dumps([everything(game), game.view("team"), game.opening])
    for data in (game.position(), game.record(), game.view("team"), game.legal_moves(), game.opening):
        wreck(data)
    for _ in playthrough(game.copy(), seed):
        pass
    assert json.dumps([everything(game), game.view("team"), game.opening]) == before


def test_effects_are_json_and_can_be_told_in_every_language(game, seed):
    effects = game.opening + [effect for move in playthrough(game, seed) for effect in game.preview(move).effects]
    assert json.loads(json.dumps(effects)) == effects
    assert visible(effects, frozenset(game.seats)) == effects
    assert all("seen_by" not in effect for effect in visible(effects, frozenset()))
    for language in LANGUAGES:
        assert all(told(game.kind.id, effect).text(language) for effect in effects)


def test_the_random_bot_plays_from_the_teams_view_and_never_for_the_clock(game, seed):
    assert {"random", "casual", "steady", "expert"} == BOTS[game.kind.id].keys()
    for _ in islice(playthrough(game, seed), 0, None, 10):
        move = fourcures.advise(game, "random", seed).move
        assert move in game.legal_moves() and seat_of(move) in game.seats
        assert game.view("team")["turn"] in game.seats


def test_what_the_shell_is_told_agrees_with_the_legal_moves(game, seed):
    for move in playthrough(game, seed):
        situation, legal = game.situation, game.legal_moves()
        movers = {seat_of(each) for each in legal}
        assert set(situation.deciding()) <= movers
        assert set(situation.consent(move)) <= set(game.seats) - {seat_of(move)}
        if moment := situation.moment():
            assert moment.go_on in legal
            assert set(moment.holders) == {seat_of(each) for each in legal if each != moment.go_on}
            assert set(moment.holders) <= set(moment.possible_holders)
        else:
            assert situation.deciding()
        if sand := situation.sand():
            assert (sand.at_zero in legal) != sand.stopped
        for data in (game.view(None), situation.guide(frozenset(game.seats)), situation.summary()):
            assert json.loads(json.dumps(data)) == data
    assert (game.situation.deciding(), game.situation.moment()) == ((), None)
