"""The classic game's options, and the state that they ask for."""

from typing import Annotated

from fourcures.core.moves import SEATS
from fourcures.core.options import RANDOM, ASeat, OneEach, OneOf, Options, SomeOf
from fourcures.core.schema import at
from fourcures.games.classic.ids import BOXES, CHALLENGES, EDITIONS, ROLES
from fourcures.games.classic.mixes import NAMED, Mix, check_role, needs_of_roles
from fourcures.games.classic.rules.cards import ROLES_OF_2008
from fourcures.games.classic.rules.challenges.solo import LEFT_OUT
from fourcures.games.classic.rules.state import NOBODY, State

PLAYERS = (1, 2, 3, 4, 5)
DIFFICULTIES = (4, 5, 6, 7)
_NARROWED = {
    "edition": {"2008": ROLES.listed(ROLES_OF_2008)},
    "players": {"1": [role for role in ROLES.ids if role not in ROLES.listed(LEFT_OUT)]},
}


class ClassicOptions(Options):
    players: Annotated[int, OneOf("How many play.", PLAYERS)] = 2
    epidemics: Annotated[int, OneOf("Epidemic cards in the deck.", DIFFICULTIES)] = 4
    edition: Annotated[str, OneOf("Whose rules and board.", tuple(EDITIONS))] = "2013"
    hands: Annotated[str, OneOf("Whether players see each other's cards.", ("open", "hidden"))] = "open"
    roles: Annotated[
        str | list[str],
        OneEach("One role a seat, joined by commas.", ROLES, _NARROWED, players=PLAYERS, needs=needs_of_roles()),
    ] = RANDOM
    first: Annotated[str | None, ASeat("Who begins. Left out, the edition's rule decides.", SEATS)] = None
    boxes: Annotated[list[str], SomeOf("Expansions to add, joined by commas; or all.", BOXES)] = []  # noqa: RUF012
    challenges: Annotated[list[str], SomeOf("Harder rules, joined by commas.", CHALLENGES)] = []  # noqa: RUF012
    mixes = NAMED

    @property
    def first_seat(self) -> int:
        return NOBODY if self.first is None else SEATS.index(self.first)

    @property
    def mix(self) -> Mix:
        return Mix.of(dict(self))

    def check(self) -> None:
        self.undealt()

    def undealt(self) -> State:
        """A state that is ready for `deal`. Raises `BadRecord` if the options contradict each other."""
        roles = self.for_each_seat("roles")
        self.seat_among("first", len(roles))
        s = self.mix.new_state(len(roles))
        for seat, role in enumerate(roles):
            if role != RANDOM:
                with at("options.roles"):
                    check_role(s, ROLES.number(role))
                s.seat_by_role[ROLES.number(role)] = seat
        return s
