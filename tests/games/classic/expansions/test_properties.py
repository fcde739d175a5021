"""What must hold at every moment of a game of any mix."""

import json
import random
from collections import Counter

import pytest

import fourcures
from fourcures.core.bits import each
from fourcures.core.effects import data_type, told, type_of
from fourcures.core.messages import LANGUAGES
from fourcures.core.moves import TypedMove
from fourcures.games.classic import notation
from fourcures.games.classic.ids import EVENTS
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.board import CDC, DISEASES, NOWHERE
from fourcures.games.classic.rules.cards import CARDS
from fourcures.games.classic.rules.menu import MOST_OFFERS, Menu, list_moves, nth_move, values_of
from fourcures.games.classic.rules.move import PARTS, Part, Verb, cure_move, move_of, with_extra
from fourcures.games.classic.rules.referee import is_legal
from tests.conformance.test_wire_types import check
from tests.games.classic.expansions.mixing import CITIES, mixed_game
from tests.games.classic.expansions.support import BLUE, YELLOW, seat, table
from tests.support import playthrough

LONGEST_GAME = 1000


def flat(stacks):
    return [card for stack in stacks for card in stack]


def pieces(game):
    """Every card and cube, wherever it is. Plain epidemics are listed nowhere once they are drawn."""
    p, view = game.position(), game.view("team")
    hands = flat([*player["hand"], player.get("stored")] for player in (*p["players"], p.get("cdc") or {"hand": []}))
    face_up = flat(
        p.get(name, ()) for name in ("player_discard", "player_removed", "in_force", "resolved", "unresolved")
    )
    cards = Counter([*hands, *face_up, *flat(p["player_deck"]), *(each["event"] for each in p.get("lasting", ()))])
    infections = [*flat(p["infection_deck"]), *p["infection_discard"], *p["infection_removed"], p.get("patient_zero")]
    cubes = sum(map(Counter, (*p["cubes"].values(), view["supply"], p.get("samples", {}))), Counter())
    cubes[p.get("strain")] += p.get("cubes_lost", 0)
    assert all(1 <= number <= 3 for there in p["cubes"].values() for number in there.values())
    assert min(view["supply"].values()) >= 0 and len(p.get("quarantines", ())) <= 6
    del cards[None], cards["epidemic"]
    return cards, Counter(filter(None, infections)), +cubes


@pytest.mark.parametrize("seed", range(20))
def test_pieces_are_conserved_positions_read_back_and_the_game_ends(seed):
    game = mixed_game(seed)
    cards, infections, cubes = at_first = pieces(game)
    assert set(cards.values()) == {1} and set(CITIES) <= cards.keys() and set(CITIES) <= infections.keys()
    assert [cubes[colour] for colour in ("blue", "yellow", "black", "red")] == [24] * 4
    for number, move in enumerate(playthrough(game, seed)):
        assert number < LONGEST_GAME and pieces(game) == at_first
        outcome, again = game.preview(move), fourcures.Game.resume(game.bookmark())
        assert again.view("team") == game.view("team")
        assert again.preview(move).situation.position() == outcome.situation.position()
        assert "game-ended" not in [effect["type"] for effect in outcome.effects[:-1]]
    assert pieces(game) == at_first
    record = json.loads(json.dumps(game.record()))
    assert fourcures.load(record | {"seed": seed + 1}).position() == game.position()


def any_well_formed_move(s, rng):
    def value(part):
        if part in (Part.STATION, Part.MARKER, Part.AFAR):
            return rng.choice([NOWHERE, *each(s.stations | s.marked | s.hand[s.turn] & ~(1 << s.city[player]))])
        if part in (Part.CITY_CARD, Part.CARD):
            held = each(s.hand[rng.choice([s.turn, s.payer, rng.randrange(s.players)])])
            return rng.choice([*held, rng.randrange(CARDS if part == Part.CARD else NOWHERE)])
        return rng.choice(each(values_of(s, part) & ~(1 << NOWHERE + 1)))

    verb, player = rng.choice(list(Verb)), rng.choice([s.turn, rng.randrange(s.players)])
    if verb == Verb.CURE:
        held = each(s.hand[rng.choice([s.turn, CDC])] or 1)
        cards = rng.sample(held, min(len(held), rng.randint(3, 6)))
        return cure_move(player, rng.randrange(min(s.diseases, DISEASES)), sum(1 << card for card in cards))
    target, detail, extra, *_ = *map(value, PARTS[verb]), 0, 0, 0
    at_home = PARTS[verb][1:] == (Part.AFAR,) and detail == s.city[player]
    return move_of(verb, player, target, with_extra(NOWHERE if at_home else detail, extra))


@pytest.mark.parametrize("seed", range(30, 45))
def test_the_offers_are_exactly_the_legal_moves_and_each_reads_back(seed):
    game, rng, told_why = mixed_game(seed), random.Random(seed), set()
    for _ in playthrough(game, seed):
        s, menu, legal = game.situation.state, Menu(), game.legal_moves()
        list_moves(s, menu)
        assert len(set(legal)) == len(legal) == menu.moves
        for move in (nth_move(menu, n) for n in rng.sample(range(menu.moves), min(menu.moves, 15))):
            spelt = notation.spell(s, move)
            assert is_legal(s, move) and spelt in legal and notation.read(s, TypedMove.read(spelt).words) == move
        for move in (any_well_formed_move(s, rng) for _ in range(30)):
            if is_legal(s, move):
                assert notation.spell(s, move) in legal
            elif (why := refusal(s, move)).key not in told_why:
                told_why.add(why.key)
                assert all(why.text(language) for language in LANGUAGES)


@pytest.mark.parametrize("role", ["archivist", "field-operative", "virologist", "colonel", "dispatcher"])
def test_the_offers_fit_their_buffer_when_every_event_is_held_beside_the_most_cures(role):
    events = [event for event in EVENTS.ids if event != "sequencing-breakthrough"]
    others = ["medic", "researcher", "pilot", "first-responder"]
    game = table(
        seat(role, *BLUE[: 7 + (role == "archivist")]),
        *(seat(other, YELLOW[number], *events[number::4]) for number, other in enumerate(others)),
        challenges="mutation quarantines",
        cubes={city: {"purple": 1, "blue": 1, "yellow": 1, "black": 1, "red": 1} for city in ["atlanta", *BLUE]},
        samples={"blue": 3, "purple": 3} if role == "field-operative" else {},
        stations=["atlanta", *YELLOW[:5]],
        quarantines=dict.fromkeys(YELLOW[:6], 2),
        lasting=[{"event": "sequencing-breakthrough"}],
        player_discard=["atlanta"],
        epidemic_city="paris",
    )
    list_moves(game.situation.state, menu := Menu())
    assert 150 < menu.offers < MOST_OFFERS - 30


@pytest.mark.parametrize("seed", range(45, 51))
def test_nothing_that_is_shown_depends_on_a_face_down_card(seed):
    """Nor can a move be undone whose outcome does."""
    game = mixed_game(seed)
    effects, seen = {type_of(each): data_type(each) for each in game.kind.wire.effects}, set()
    for number, move in enumerate(playthrough(game, seed)):
        twin, seats = game.sample(number), frozenset(game.seats[:1])
        assert twin.view("team") == game.view("team") and twin.legal_moves() == game.legal_moves()
        assert twin.situation.moment() == game.situation.moment()
        outcome = game.preview(move)
        if number % 4 == 0:
            check(game.kind.wire.view, game.view("p1"))
            check(game.kind.wire.guide, game.situation.guide(seats))
            assert twin.situation.guide(seats) == game.situation.guide(seats)
        if not outcome.revealed:
            assert twin.preview(move).effects == outcome.effects
            assert twin.preview(move).situation.view(seats) == outcome.situation.view(seats)
        for effect in outcome.effects:
            check(effects[effect["type"]], effect)
            if effect["type"] not in seen:
                seen.add(effect["type"])
                assert all(told("classic", effect).text(language) for language in LANGUAGES)
