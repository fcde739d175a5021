"""What a table is waiting to hear, apart from a move. It is stored, so a restart loses none of it."""

from pydantic import BaseModel, ConfigDict

from fourcures.bots.favours import Favour
from fourcures.server.model.consent import Consent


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
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0
    favours: tuple[Favour, ...] = ()
    """What the bots have been asked, and have yet to do."""
    unanswered: Favour | None = None
    """The latest of those, until its bot has answered."""
