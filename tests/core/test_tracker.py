"""The odds alone, against those of whole games."""

import pytest

import fourcures
from fourcures.core.decks.tracker import TrackerEntry, track
from fourcures.core.errors import Refusal

ACTIONS = {"infection-turned": "draw", "threat-turned": "draw", "epidemic-struck": "epidemic"} | {
    "escalation-struck": "epidemic",
    "incident-turned": "remove",
}


def tracked(game, entries, **options):
    dealt = fourcures.new(game, seed=0, **options)
    typed = [TrackerEntry(action=action, card=card) for action, card in entries]
    return track(game, dealt.kind.decks(dealt.view(), dealt.options), typed)


def chances(tracking):
    return {card["card"]: card["chance"] for pile in (*tracking["layers"], tracking["discards"]) for card in pile}


def set_up():
    return [("draw", city) for city in list(fourcures.new("classic").links())[:9]]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("classic", {"epidemics": 6}),
        ("classic", {"players": 5, "epidemics": 7, "boxes": ["in-the-lab"]}),
        ("season0", {"players": 4}),
    ],
)
def test_it_gives_a_whole_games_odds_at_every_turn(name, options, seed):
    game, turns = fourcures.new(name, seed=seed, **options), 0
    view = game.view()
    entries = [("draw", card) for card in view.get("infection_discard") or view["threat_discard"]]
    while not game.result:
        if game.view()["step"] == "actions" and not game.view()["discarding"]:
            odds, found, turns = game.kind.odds(game.view(), game.options), tracked(name, entries, **options), turns + 1
            assert found["epidemic"] == odds.get("epidemic", odds.get("escalation"))
            assert dict.fromkeys(odds["drawn"], 0) | chances(found) == odds["drawn"]
        move = next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard", "close"))
        entries += [(ACTIONS[e["type"]], e.get("city") or e["card"]) for e in game.play(move) if e["type"] in ACTIONS]
    assert turns > 2


def test_cards_can_join_and_leave_the_deck():
    changes = [("remove", "paris"), ("shuffle-in", "infection-rome"), ("discard", "infection-lima"), ("top", "Tokyo")]
    found = tracked("season0", changes)
    assert [len(layer) for layer in found["layers"]] == [1, 47] and "paris" not in chances(found)
    assert [chances(found)[card] for card in ("tokyo", "infection-rome", "infection-lima")] == [1, 8 / 47, 0]


def test_a_skipped_step_still_takes_a_draw():
    before, after = tracked("classic", set_up()), tracked("classic", [*set_up(), ("skip", "")])
    assert (before["epidemic"], after["epidemic"]) == (2 / 13, 2 / 11)


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ([set_up()[0]], "not-on-top"),
        ([("epidemic", set_up()[0][1])], "not-at-bottom"),
        ([("draw", "tokyo"), ("epidemic", "osaka")], "cards-to-turn"),
        ([("epidemic", "tokyo"), ("epidemic", "osaka")], "no-epidemic-possible"),
        (
            [("skip", "")] * 6 + [("epidemic", "tokyo"), ("epidemic", "osaka"), ("epidemic", "seoul")],
            "no-epidemic-possible",
        ),
        ([("skip", "")] * 7, "epidemic-is-due"),
    ],
)
def test_what_cannot_have_happened_is_refused(more, why):
    with pytest.raises(Refusal) as refusal:
        tracked("classic", set_up() + more)
    assert refusal.value.message.key == f"tracker-{why}"


def test_the_seventh_epidemic_leaves_the_rate_at_four():
    entries, cities = set_up(), list(fourcures.new("classic").links())[9:]
    while (found := tracked("classic", entries, epidemics=7))["epidemics_left"]:
        entries.append(("epidemic", cities.pop()) if found["epidemic"] else ("skip", ""))
    assert found["to_turn"] == 4
