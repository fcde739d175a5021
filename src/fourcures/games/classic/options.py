"""The classic game's options, and the state that they ask for."""

from typing import Annotated

from fourcures.core.moves import SEATS
from fourcures.core.options import RANDOM, ASeat, OneEach, OneOf, Options
from fourcures.core.schema import at
from fourcures.games.classic.ids import EDITIONS, ROLES
from fourcures.games.classic.positions import check_role
from fourcures.games.classic.rules.board import Edition, roles_in
from fourcures.games.classic.rules.state import NOBODY, State

DIFFICULTIES = (4, 5, 6)
_BY_EDITION = {"edition": {"2008": ROLES.listed(roles_in(Edition.OF_2008))}}


class ClassicOptions(Options):
    epidemics: Annotated[int, OneOf("Epidemic cards in the deck.", DIFFICULTIES)] = 4
    edition: Annotated[str, OneOf("Whose rules and board.", tuple(EDITIONS))] = "2013"
    hands: Annotated[str, OneOf("Whether players see each other's cards.", ("open", "hidden"))] = "open"
    roles: Annotated[str | list[str], OneEach("One role a seat, joined by commas.", ROLES, _BY_EDITION)] = RANDOM
    first: Annotated[str | None, ASeat("Who begins. Left out, the edition's rule decides.")] = None

    @property
    def first_seat(self) -> int:
        return NOBODY if self.first is None else SEATS.index(self.first)

    def undealt(self) -> State:
        """A state that is ready for `deal`. Raises `BadRecord` if the options contradict each other."""
        roles = self.for_each_seat("roles")
        players = len(roles)
        self.seat_among("first", players)
        s = State(edition=EDITIONS[self.edition], players=players)
        for seat, role in enumerate(roles):
            if role != RANDOM:
                with at("options.roles"):
                    check_role(ROLES.number(role), s.edition)
                s.seat_by_role[ROLES.number(role)] = seat
        return s
