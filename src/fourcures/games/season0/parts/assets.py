"""Assets: the contacts, visas and gear that an alias has been bought."""

from itertools import islice

from fourcures.games.season0.rules import effects, fieldwork, hands, threats, travel
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.plugs import Action, Offers, When
from fourcures.games.season0.rules.state import Move, Price, State

TAPPED_CARDS = 2


def cities_of(s: State, asset: str) -> list[str]:
    """Those written on the player's assets of that kind."""
    page = s.player.page
    return sorted({each.city for each in page.assets if each.kind == asset and each.city}) if page else []


def _require_at_contact(s: State, asset: str) -> None:
    cities = cities_of(s, asset)
    require(s.player.city in cities, "contact-elsewhere", cities=" ".join(cities))


class Fence(Action, verb="fence"):
    usage = "CITY-CARD"
    needs = "fence"

    def offers(self, s: State, seat: int) -> Offers:
        return ((card,) for card in sorted(s.player_discard) if card in SIDE)

    def check(self, s: State, move: Move) -> None:
        _require_at_contact(s, self.needs)
        hands.require_discarded(s, move.args[0])

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=2)

    def play(self, s: State, move: Move) -> None:
        hands.recover(s, move.seat, move.args[0])


class Spot(Action, verb="spot"):
    usage = "CITY"
    needs = "binoculars"
    once_a_turn = True

    def reach(self, s: State) -> set[str]:
        return set(s.board.neighbours[s.player.city])

    def offers(self, s: State, seat: int) -> Offers:
        return ((city,) for city in sorted(self.reach(s)))

    def check(self, s: State, move: Move) -> None:
        require(move.args[0] in self.reach(s), "out-of-reach", city=move.args[0])
        fieldwork.require_agent(s, move.args[0])

    def play(self, s: State, move: Move) -> None:
        fieldwork.remove_agents(s, move.args[0], 1, self.needs)


class Inform(Spot, verb="inform"):
    needs = "informant"

    def reach(self, s: State) -> set[str]:
        return {each for city in cities_of(s, self.needs) for each in (city, *s.board.neighbours[city])}


class Post(hands.Transfer, verb="post"):
    needs = "postmaster"
    once_a_turn = True

    def check_terms(self, s: State, move: Move, other: int, giver: int) -> None:
        _require_at_contact(s, self.needs)


class Visa(travel.Journey, verb="visa"):
    needs = "visa"

    def offers(self, s: State, seat: int) -> Offers:
        return ((city,) for city in cities_of(s, self.needs))

    def check_way(self, s: State, city: str) -> None:
        require(city in cities_of(s, self.needs), "no-visa", city=city)


class Photograph(Action, verb="photograph"):
    needs = "camera"

    def check(self, s: State, move: Move) -> None:
        hands.require_discarded(s, s.player.city)

    def play(self, s: State, move: Move) -> None:
        hands.recover(s, move.seat, s.player.city)


class Listen(Action, verb="listen"):
    when = When.FREE
    needs = "wiretap"
    once_a_turn = True

    def check(self, s: State, move: Move) -> None:
        require(s.threat_deck, "no-threat-cards")

    def play(self, s: State, move: Move) -> None:
        cards = list(islice(s.threat_cards(), TAPPED_CARDS))
        threats.put_on_top(s, cards)
        for place, card in enumerate(cards, start=1):
            s.tell(effects.ThreatSeen(move.seat, place, *threats.city_and_kind(card)))
