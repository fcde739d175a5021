"""Getting a seat back with nobody's help."""

from fourcures.server.api.visitors import Visitor
from fourcures.server.tables.returning import GUESSES, GUESSES_SECONDS
from tests.server.tables.evening import evening_test
from tests.support import position


@evening_test
async def test_a_password_opens_its_seat_to_the_invited_and_cannot_be_guessed_at_speed(evening):
    await evening.open(position())
    player, guest = evening.join("p2"), evening.join("invitation")
    assert await guest.refused("unlock", seat="p2", password="anything") == (409, "seat-has-no-password")
    assert await player.refused("set-password", password="a b") == (422, "password-too-short")
    await player.send("set-password", password="żółta łódź")
    assert "żółta" not in evening.table.state.setup.model_dump_json()
    assert await evening.join().refused("unlock", seat="p2", password="żółta łódź") == (403, "needs-invitation")
    for guess in range(GUESSES):
        guessing = evening.join("invitation")
        assert await guessing.refused("unlock", seat="p2", password=f"guess {guess}") == (403, "wrong-password")
    assert await guest.refused("unlock", seat="p2", password="żółta łódź") == (429, "too-many-guesses")
    await evening.wait(GUESSES_SECONDS)
    await guest.send("unlock", seat="p2", password="Żółta łódź ")
    assert (guest.sees["you"]["seats"], player.sees["you"]["seats"]) == (["p2"], [])


@evening_test
async def test_a_seat_remembers_the_address_that_its_player_came_by(evening):
    await evening.open(position())
    await evening.join("p1").send("note-site")
    evening.visitor = Visitor(site="https://old.example.org")
    await evening.join("p2").send("note-site")
    await evening.restart()
    assert evening.join("invitation").sees["ways_back"] == {"p2": {"site": evening.visitor.site, "password": False}}
    assert evening.join().sees["ways_back"] == {}
