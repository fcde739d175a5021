"""The event cards. Each can be played only if all of it can be carried out."""

from collections.abc import Iterable
from itertools import combinations_with_replacement, islice, permutations

from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import effects, fieldwork, hands, threats, travel
from fourcures.games.season0.rules.board import CITIES
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import CARDS_A_TURN
from fourcures.games.season0.rules.plugs import Action, Offers, Rule, When
from fourcures.games.season0.rules.state import Move, State, Step, Task, seat_named
from fourcures.games.season0.rules.turn import RADIO_SILENCE

INTERCEPTED = 6
ORDER = "order"


class Event(Action):
    when = When.EVENT


class Extraction(Event, verb="extraction"):
    usage = "PIECE CITY"

    def offers(self, s: State, seat: int) -> Offers:
        return ((piece, city) for piece in travel.pieces_on_board(s) for city in CITIES)

    def check(self, s: State, move: Move) -> None:
        piece, city = move.args
        require(not travel.stands_in(s, piece, city), "already-there", city=city)

    def play(self, s: State, move: Move) -> None:
        travel.move_piece(s, move.args[0], move.args[1], self.verb)

    def affected(self, s: State, move: Move) -> Iterable[int]:
        return travel.owners_of(move.args[0])


def intercepted(s: State) -> list[str]:
    return sorted(islice(s.threat_cards(), INTERCEPTED))


class Intercept(Event, verb="intercept"):
    def check(self, s: State, move: Move) -> None:
        require(s.threat_deck, "no-threat-cards")

    def play(self, s: State, move: Move) -> None:
        cards = intercepted(s)
        threats.set_aside(s, cards)
        s.threat_deck = (tuple(cards), *s.threat_deck)
        s.do_next(Task(ORDER, move.seat))


class Order(Action, verb="order"):
    usage = "THREAT [THREAT] [THREAT] [THREAT] [THREAT] [THREAT]"
    when = When.ASKED
    answers = ORDER

    def offers(self, s: State, seat: int) -> Offers:
        return permutations(intercepted(s)) if s.threat_deck else ()

    def check(self, s: State, move: Move) -> None:
        require(sorted(move.args) == intercepted(s), "order-them-all", cards=len(intercepted(s)))

    def play(self, s: State, move: Move) -> None:
        threats.put_on_top(s, move.args)
        s.revealed = False
        s.tell(effects.ThreatsOrdered(move.seat))


class FrontCompany(Event, verb="front-company"):
    usage = "CITY [CITY]"

    def offers(self, s: State, seat: int) -> Offers:
        return ((city, *moved) for city in CITIES for moved in fieldwork.spare_safehouses(s))

    def check(self, s: State, move: Move) -> None:
        fieldwork.check_building(s, move.args[0], move.args[1:])

    def play(self, s: State, move: Move) -> None:
        fieldwork.build(s, move.args[0], move.args[1:])


class Disinformation(Event, verb="disinformation"):
    usage = "THREAT"

    def offers(self, s: State, seat: int) -> Offers:
        return ((card,) for card in sorted(s.threat_discard))

    def check(self, s: State, move: Move) -> None:
        require(move.args[0] in s.threat_discard, "threat-not-discarded")

    def play(self, s: State, move: Move) -> None:
        s.threat_discard -= set(move.args)
        s.game_end |= set(move.args)
        s.tell(effects.ThreatRemoved(*threats.city_and_kind(move.args[0])))


class Dragnet(Event, verb="dragnet"):
    def check(self, s: State, move: Move) -> None:
        require(s.step in (Step.SURVEILLANCE, Step.ACTIONS), "actions-are-over")
        require(self._can_reach_an_agent(s) or s.former_rulings, "no-agent-to-drive-to")

    def _can_reach_an_agent(self, s: State) -> bool:
        """With two actions or more, a flight might come first."""
        player = s.player
        actions = s.actions_left + player.action_tokens * bool(player.alias) - bool(player.room)
        near = any(city in s.agents for city in s.board.neighbours[player.city])
        return (actions > 1 and bool(s.agents)) or (actions == 1 and near)

    def play(self, s: State, move: Move) -> None:
        s.lasting += (self.verb,)


class DragnetInForce(Rule, id="dragnet"):
    def entered(self, s: State, seat: int, verb: str) -> None:
        if verb == travel.Drive.verb:
            fieldwork.remove_agents(s, s.players[seat].city, 1, self.id)

    def mopped_up(self, s: State, seat: int) -> None:
        s.lasting = tuple(event for event in s.lasting if event != self.id)


class RadioSilence(Event, verb=RADIO_SILENCE):
    def check(self, s: State, move: Move) -> None:
        about_to_begin = s.step == Step.THREAT and s.threats_left == s.threat_level
        can_draw = sum(map(len, s.player_deck)) >= CARDS_A_TURN
        require(about_to_begin or can_draw or s.former_rulings, "no-threat-step-to-come")

    def play(self, s: State, move: Move) -> None:
        s.lasting += (self.verb,)


class Sting(Event, verb="sting"):
    usage = "CITY CITY"

    def offers(self, s: State, seat: int) -> Offers:
        return combinations_with_replacement(sorted(s.agents), 2)

    def canonical(self, args: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(args))

    def check(self, s: State, move: Move) -> None:
        for city in move.args:
            require(s.agents.get(city, 0) >= move.args.count(city), "too-few-agents", city=city)

    def play(self, s: State, move: Move) -> None:
        for city in move.args:
            fieldwork.remove_agents(s, city, 1, self.verb)


class DeadDrop(Event, verb="dead-drop"):
    """The holder's card, the other player, and theirs."""

    usage = "CITY-CARD SEAT CITY-CARD"

    def offers(self, s: State, seat: int) -> Offers:
        for other in hands.others(s, seat):
            for card in hands.city_cards(s, seat):
                yield from ((card, SEATS[other], theirs) for theirs in hands.city_cards(s, other))

    def check(self, s: State, move: Move) -> None:
        card, other, theirs = move.args
        require(other != SEATS[move.seat], "not-with-oneself")
        hands.require_held(s, move.seat, card)
        hands.require_held(s, seat_named(other), theirs)

    def play(self, s: State, move: Move) -> None:
        card, other, theirs = move.args
        hands.pass_on(s, card, move.seat, seat_named(other))
        hands.pass_on(s, theirs, seat_named(other), move.seat)

    def affected(self, s: State, move: Move) -> Iterable[int]:
        return [seat_named(move.args[1])]


class Rendezvous(Event, verb="rendezvous"):
    usage = "CITY"

    def offers(self, s: State, seat: int) -> Offers:
        return [(city,) for city in sorted({player.city for player in s.players if player.room is None})]

    def check(self, s: State, move: Move) -> None:
        require(move.args in self.offers(s, move.seat), "nobody-there", city=move.args[0])
        require(self.affected(s, move), "already-there", city=move.args[0])

    def affected(self, s: State, move: Move) -> list[int]:
        return [seat for seat in s.seats if not travel.stands_in(s, SEATS[seat], move.args[0])]

    def play(self, s: State, move: Move) -> None:
        for seat in self.affected(s, move):
            travel.move_pawn(s, seat, move.args[0], self.verb)
