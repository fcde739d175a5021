"""Correcting slips at a cardboard game. Each result is compared with a table where the right cards were entered."""

import pytest

from tests.server.tables.test_cardboard import SET_UP, box, why

PLAIN = [["osaka", "lima"], ["moscow"], ["madrid"]]
EPIDEMIC = [["epidemic", "lima", "sydney"], ["cairo"], ["sydney"]]


def enter(device, *steps):
    """A step is a move, or the cards that the table's next step reveals."""
    for step in steps:
        if isinstance(step, str):
            assert device.play(step)["status"] == 200
        else:
            reply = device.act("draw", move=f"{device.now()['view']['turn']} continue", cards=step)
            assert reply["wanted"] is None


def view_after(server, *steps, cards=SET_UP, **options):
    with box(server, cards, **options).device("p1", "p2") as device:
        enter(device, *steps)
        return device.now()["view"]


def correct(device, deck, was, card, **more):
    device.now()
    entry = max(n for n, each in enumerate(device.log) if [deck, was] in each.get("named", ()))
    return device.act("correct", entry=entry, place=device.log[entry]["named"].index([deck, was]), card=card, **more)


def with_cards(**changes):
    return [changes.get(card, card) for card in SET_UP]


@pytest.fixture
def device(server):
    with box(server).device("p1", "p2") as device:
        yield device


def test_whoever_went_first_stays_first(server, device):
    enter(device, "p2 drive chicago")
    assert correct(device, "player", "jakarta", "essen")["status"] == 200
    assert view_after(server, cards=with_cards(jakarta="essen"))["turn"] == "p1"
    assert device.now()["view"] == view_after(server, "p2 drive chicago", cards=with_cards(jakarta="essen"), first="p2")


def test_the_first_player_can_be_chosen_until_another_has_moved(server, device):
    assert why(device.act("correct-first", seat="p3")) == "at-place"
    assert device.act("correct-first", seat="p1")["status"] == 200
    enter(device, "p1 drive chicago")
    assert device.act("correct-first", seat="p2")["status"] != 200
    assert device.now()["view"] == view_after(server, "p1 drive chicago", first="p1")


@pytest.mark.parametrize(
    ("deck", "one", "other"),
    [("infection", "lima", "seoul"), ("player", "milan", "sydney"), ("role", "medic", "scientist")],
)
def test_two_set_up_cards_swap(server, device, deck, one, other):
    enter(device, *PLAIN)
    assert correct(device, deck, one, other)["status"] == 200
    assert device.now()["view"] == view_after(server, *PLAIN, cards=with_cards(**{one: other, other: one}))


@pytest.mark.parametrize(
    ("entered", "slip", "answers", "real"),
    [
        (PLAIN, ("player", "osaka", "epidemic"), ["sydney", "cairo", "sydney"], EPIDEMIC),
        (EPIDEMIC, ("player", "epidemic", "osaka"), ["moscow"], [*PLAIN[:2], ["sydney"]]),
        (PLAIN, ("infection", "moscow", "madrid"), ["moscow"], [PLAIN[0], PLAIN[2], PLAIN[1]]),
    ],
)
def test_it_asks_for_each_card_that_is_missing_or_no_longer_fits(server, device, entered, slip, answers, real):
    enter(device, *entered, "p1 drive chicago")
    version = device.now()["version"]
    assert "message" in correct(device, *slip)
    for n, answer in enumerate(answers):
        assert answer in correct(device, *slip, cards=answers[:n])["wanted"]["possible"]
    assert device.now()["version"] == version
    assert correct(device, *slip, cards=answers)["wanted"] is None
    assert device.now()["view"] == view_after(server, *real, "p1 drive chicago")


def test_a_move_that_is_no_longer_legal_is_taken_back_only_if_asked(server, device):
    enter(device, *PLAIN, "p1 drive chicago", "p1 direct lagos", "p1 drive khartoum")
    assert why(correct(device, "player", "lagos", "algiers", cards=[])) == "box-later-move"
    assert correct(device, "player", "lagos", "algiers", take_back=True)["status"] == 200
    assert device.now()["view"] == view_after(server, *PLAIN, "p1 drive chicago", cards=with_cards(lagos="algiers"))
