"""Liabilities: gaining one, and what each does to its alias."""

from collections.abc import Sequence

from fourcures.games.season0.parts.aliases import NEUTRALISING
from fourcures.games.season0.rules import cover, effects, hands, passports, pieces, threats, travel
from fourcures.games.season0.rules.board import REGION, SIDE
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.occupations import Escort
from fourcures.games.season0.rules.passports import Liability
from fourcures.games.season0.rules.plugs import Action, Offers, Rule, When
from fourcures.games.season0.rules.state import Move, State, Task

WARY_OF = {pieces.ALLIED: pieces.SOVIET, pieces.NEUTRAL: pieces.NEUTRAL, pieces.SOVIET: pieces.ALLIED}
"""By an alias's side, the cities that its liabilities are about."""


def sticker(s: State, seat: int, kind: str) -> Liability:
    """As that player would gain it now."""
    player = s.players[seat]
    if kind in pieces.REGION_LIABILITIES:
        return Liability(kind=kind, where=REGION[player.city])
    return Liability(kind=kind, where=WARY_OF[player.side] if kind in pieces.SIDE_LIABILITIES else None)


class Accept(Action, verb="accept"):
    """A sticker that is on any passport at the table is used up, unless all are."""

    usage = "LIABILITY"
    when = When.ASKED
    answers = passports.LIABILITY

    def offers(self, s: State, seat: int) -> Offers:
        page = s.players[seat].page
        if page is None or len(page.liabilities) == pieces.LIABILITY_SLOTS:
            return []
        used = [each for player in s.players for alias in player.passport for each in alias.liabilities]
        new = [kind for kind in pieces.LIABILITIES if kind not in page.powers]
        return [(kind,) for kind in [kind for kind in new if sticker(s, seat, kind) not in used] or new]

    def check(self, s: State, move: Move) -> None:
        require(move.args in self.offers(s, move.seat), "liability-used", thing=move.args[0])

    def play(self, s: State, move: Move) -> None:
        player = s.players[move.seat]
        earlier = player.page.liabilities if player.page else []
        player.amend(liabilities=[*earlier, sticker(s, move.seat, move.args[0])])
        s.tell(effects.LiabilityGained(move.seat, thing=move.args[0]))


class Weakness(Rule):
    def bites_in(self, s: State, seat: int, city: str | None = None) -> bool:
        """By default, in the player's own city."""
        player = s.players[seat]
        city = city or player.city
        stickers = player.page.liabilities if player.page else ()
        return any(each.kind == self.id and each.where in (SIDE[city], REGION[city]) for each in stickers)

    def stand_in_the_way(self, if_so: object) -> None:
        require(not if_so, "hampered", thing=self.id)


class Watched(Weakness, id="watched"):
    def drew(self, s: State, seat: int, cards: Sequence[str]) -> None:
        if all(card in SIDE and self.bites_in(s, seat, card) for card in cards):
            cover.lose_cover(s, seat, self.id)


class Tailed(Weakness, id="tailed"):
    def turn_ended(self, s: State, seat: int) -> None:
        if self.bites_in(s, seat) and s.player.city not in s.agents:
            threats.add_agents(s, [s.player.city], 1, self.id)


class Blackmailed(Weakness, id="blackmailed"):
    def turn_ended(self, s: State, seat: int) -> None:
        if self.bites_in(s, seat) and s.player.city not in s.safehouses and s.player.hand:
            s.tell(effects.Blackmailed(seat))
            s.do_next(Task("discard", seat, self.id))


class Grounded(Weakness, id="grounded"):
    def forbid(self, s: State, move: Move) -> None:
        self.stand_in_the_way(move.verb == travel.UnrecordedFlight.verb and self.bites_in(s, move.seat))


class GunShy(Weakness, id="gun-shy"):
    def forbid(self, s: State, move: Move) -> None:
        self.stand_in_the_way(move.verb in NEUTRALISING and s.player.city in s.incidents)


class Overheard(Weakness, id="overheard"):
    def forbid(self, s: State, move: Move) -> None:
        self.stand_in_the_way(move.verb in hands.SHARING and self.bites_in(s, move.seat))


class CutOff(Weakness, id="cut-off"):
    def forbid(self, s: State, move: Move) -> None:
        driving = move.verb in (travel.DriveTeam.verb, Escort.verb) and move.args[0] in pieces.TEAMS
        self.stand_in_the_way(driving and self.bites_in(s, move.seat))


class Suspected(Weakness, id="suspected"):
    def incident(self, s: State, seat: int, city: str) -> None:
        if self.bites_in(s, seat) and REGION[city] == REGION[s.players[seat].city]:
            cover.lose_cover(s, seat, self.id)
