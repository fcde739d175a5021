"""Restrictions: cards from headquarters, each of which hampers one action for everyone."""

from typing import ClassVar

from fourcures.games.season0.parts.aliases import NEUTRALISING, ChangeAlias
from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.events import Event
from fourcures.games.season0.rules.fieldwork import Assemble, Build
from fourcures.games.season0.rules.hands import SHARING
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.objectives import Identify
from fourcures.games.season0.rules.pieces import HOME, NEUTRAL, SOVIET
from fourcures.games.season0.rules.plugs import Offers, Rule
from fourcures.games.season0.rules.state import Move, Price, State
from fourcures.games.season0.rules.travel import ScheduledFlight, UnrecordedFlight


class Surcharge(Rule):
    verb: ClassVar[str]

    def amend(self, s: State, move: Move, price: Price) -> None:
        if move.verb == self.verb:
            price.one_more()


class Audit(Surcharge, id="audit"):
    verb = Build.verb


class SecondSource(Surcharge, id="second-source"):
    verb = Identify.verb


class Vetting(Surcharge, id="vetting"):
    verb = Assemble.verb


class EconomyClass(Rule, id="economy-class"):
    def amend(self, s: State, move: Move, price: Price) -> None:
        if move.verb == ScheduledFlight.verb:
            price.spent = True


class Ban(Rule):
    """In Washington, unless it says otherwise."""

    verbs: ClassVar[tuple[str, ...]]

    def applies(self, s: State, move: Move) -> bool:
        return s.player.city == HOME

    def forbid(self, s: State, move: Move) -> None:
        require(move.verb not in self.verbs or not self.applies(s, move), "hampered", thing=self.id)


class NeedToKnow(Ban, id="need-to-know"):
    verbs = SHARING


class HiringFreeze(Ban, id="hiring-freeze"):
    verbs = (Assemble.verb,)


class DeskDuty(Ban, id="desk-duty"):
    verbs = (ChangeAlias.verb,)


class ClosedSkies(Ban, id="closed-skies"):
    verbs = (UnrecordedFlight.verb,)

    def applies(self, s: State, move: Move) -> bool:
        return SIDE[move.args[0]] == SOVIET


class TravelBan(Ban, id="travel-ban"):
    verbs = (ScheduledFlight.verb,)

    def applies(self, s: State, move: Move) -> bool:
        return SIDE[s.player.city] == NEUTRAL


class LowProfile(Ban, id="low-profile"):
    verbs = NEUTRALISING

    def applies(self, s: State, move: Move) -> bool:
        return s.player.city in s.safehouses


class Waiver(Event, verb="waiver"):
    usage = "RESTRICTION"

    def offers(self, s: State, seat: int) -> Offers:
        return ((each,) for each in s.restrictions)

    def check(self, s: State, move: Move) -> None:
        require(move.args[0] in s.restrictions, "not-restricted", thing=move.args[0])

    def play(self, s: State, move: Move) -> None:
        s.restrictions = tuple(each for each in s.restrictions if each != move.args[0])
        s.tell(effects.RestrictionLifted(thing=move.args[0]))
