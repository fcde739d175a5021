"""What a table is waiting to hear, apart from a move. It is stored, so a restart loses none of it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

from fourcures.bots.favours import Favour
from fourcures.server.model.consent import Consent

Call = TypeAliasType("Call", Literal["turn", "answer", "event", "start"])
"""What a table waits for from a seat."""


class Agreement(BaseModel):
    """What a player lets the others do without asking."""

    model_config = ConfigDict(frozen=True)

    gives: frozenset[str] = frozenset()
    """The cards of their hand that anyone may take."""
    receives: bool = False
    moved: bool = False


class Claim(BaseModel):
    """Someone asks for a seat that is taken."""

    model_config = ConfigDict(frozen=True)

    number: int
    seat: str
    name: str
    holder: str
    """The digest of the token that will hold the seat if they are let in."""


class Pending(BaseModel):
    model_config = ConfigDict(frozen=True)

    consent: Consent = Consent()
    passed: frozenset[str] = frozenset()
    """The seats that will play no event at this moment."""
    held: frozenset[str] = frozenset()
    """The seats that have stopped this moment's countdown."""
    until_epidemic: frozenset[str] = frozenset()
    """The seats that want no stop before the next key moment."""
    ready: bool = False
    """In a race: whether the team waits for the next step to be called."""
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0
    favours: tuple[Favour, ...] = ()
    """What the bots have been asked, and have yet to do."""
    unanswered: Favour | None = None
    """The latest of those, until its bot has answered."""
    agreements: dict[str, Agreement] = {}
    awaited: dict[str, Call] = {}
    """Over days: the seats that the table waits for. It is stored so that a list of tables need not replay them."""
    since: float = 0
    """Over days: when the game last moved on, or came to wait for others, in seconds since 1970."""
