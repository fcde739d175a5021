"""Passports: changing alias, the Neutral and Soviet occupations, and the specialisations."""

from fourcures.games.season0.parts import action_tokens, disease
from fourcures.games.season0.rules import cover, effects, fieldwork, hands, travel
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.objectives import Identify
from fourcures.games.season0.rules.pieces import FULL, SIDES, SOVIET
from fourcures.games.season0.rules.plugs import Action, Offers, Rule, When
from fourcures.games.season0.rules.state import Move, Price, State

FIRST_ALIAS = "first-alias"


class StartAs(Action, verb="start-as"):
    usage = "SIDE"
    when = When.ASKED
    answers = FIRST_ALIAS

    def offers(self, s: State, seat: int) -> Offers:
        return ((side,) for side in SIDES if side != s.players[seat].alias)

    def check(self, s: State, move: Move) -> None:
        side = move.args[0]
        usable = any(page.side == side and not page.burned for page in s.players[move.seat].passport)
        require(usable and side != s.players[move.seat].alias, "no-such-alias", side=side)

    def play(self, s: State, move: Move) -> None:
        player = s.players[move.seat]
        player.become(move.args[0])
        s.tell(effects.AliasChanged(move.seat, side=move.args[0], occupation=player.powers[0]))


class ChangeAlias(StartAs, verb="change-alias"):
    when = When.ACTION
    answers = ""
    needs = "aliases"

    def check(self, s: State, move: Move) -> None:
        require(s.player.page, "no-passport")
        require(any(not page.burned and page.side != s.player.alias for page in s.player.passport), "no-other-alias")
        fieldwork.require_safehouse(s)
        super().check(s, move)


class Collect(hands.Take, verb="collect"):
    needs = "art-dealer"
    once_a_turn = True

    def check_terms(self, s: State, move: Move, other: int, giver: int) -> None:
        require(s.players[other].city == s.player.city, "not-together")


class Hop(travel.Journey, verb="hop"):
    needs = "pilot"

    def offers(self, s: State, seat: int) -> Offers:
        return ((city,) for city in sorted(s.safehouses))

    def check_way(self, s: State, city: str) -> None:
        require(city in s.safehouses, "no-safehouse", city=city)


class Cryptographer(Rule, id="cryptographer"):
    def amend(self, s: State, move: Move, price: Price) -> None:
        if move.verb == Identify.verb:
            price.spent = False


class Reporter(Rule, id="reporter"):
    def turn_began(self, s: State, seat: int) -> None:
        if action_tokens.ActionTokens.id in s.parts:
            action_tokens.gain(s, seat, 1)


class Doctor(Rule, id="doctor"):
    def entered(self, s: State, seat: int, verb: str) -> None:
        if SIDE[s.players[seat].city] == SOVIET:
            disease.shed_symptoms(s, seat, s.players[seat].symptoms)


class Retrieve(Action, verb="retrieve"):
    usage = "CITY-CARD"
    needs = "archivist"
    once_a_turn = True

    def offers(self, s: State, seat: int) -> Offers:
        return ((card,) for card in sorted(s.player_discard & s.board.showing[SOVIET]))

    def check(self, s: State, move: Move) -> None:
        require(SIDE[move.args[0]] == SOVIET, "not-soviet", card=move.args[0])
        hands.require_discarded(s, move.args[0])

    def play(self, s: State, move: Move) -> None:
        hands.recover(s, move.seat, move.args[0])


class Colonel(Rule, id="colonel"):
    def entered(self, s: State, seat: int, verb: str) -> None:
        if SIDE[s.players[seat].city] == SOVIET:
            fieldwork.remove_agents(s, s.players[seat].city, FULL, self.id)


class Bribe(Action, verb="bribe"):
    when = When.ASKED
    answers = cover.COVER
    needs = "attache"

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=1)

    def play(self, s: State, move: Move) -> None:
        s.tell(effects.CoverBought(move.seat))


class Disinfect(Action, verb="disinfect"):
    needs = "virology"

    def check(self, s: State, move: Move) -> None:
        require(s.player.city in s.cubes, "no-cube", city=s.player.city)

    def play(self, s: State, move: Move) -> None:
        disease.remove_cube(s, s.player.city)


class Carry(Action, verb="carry"):
    """Straight after the player's own move, so that every way of travelling can take teams along."""

    usage = "TEAM"
    when = When.FREE
    needs = "convoys"

    def offers(self, s: State, seat: int) -> Offers:
        return ((team,) for team in sorted(s.teams))

    def check(self, s: State, move: Move) -> None:
        require(travel.whereabouts(s, move.args[0]) == s.came_from, "carry-after-moving")

    def play(self, s: State, move: Move) -> None:
        travel.place_team(s, move.args[0], s.player.city)


class Purge(fieldwork.Neutralise, verb="purge"):
    needs = "purges"
    agents = FULL


NEUTRALISING = (fieldwork.Neutralise.verb, Purge.verb)
