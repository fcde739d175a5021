"""Satellites: each watches a whole region, until it is disabled from its bugged control centre."""

from collections.abc import Sequence

from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import SATELLITE
from fourcures.games.season0.rules.plugs import Action, Rule
from fourcures.games.season0.rules.state import Move, State


def satellite_cards(s: State) -> list[str]:
    return sorted(SATELLITE + REGION[city] for city in s.control_centres)


class Satellites(Rule, id="satellites"):
    def drew(self, s: State, seat: int, cards: Sequence[str]) -> None:
        for card in cards:
            if card.startswith(SATELLITE):
                region = card.removeprefix(SATELLITE)
                s.satellites |= {region}
                s.player_discard |= {card}
                s.tell(effects.SatelliteDrawn(seat, region=region))

    def watching(self, s: State, city: str) -> int:
        return int(REGION[city] in s.satellites)

    def acquired(self, s: State, cities: Sequence[str]) -> None:
        for city in sorted(s.control_centres.intersection(cities) - s.bugs):
            s.bugs |= {city}
            s.tell(effects.BugPlanted(city=city))


class DisableSatellite(Action, verb="disable"):
    needs = Satellites.id

    def check(self, s: State, move: Move) -> None:
        require(s.player.city in s.bugs, "no-bug-here")
        require(REGION[s.player.city] in s.satellites, "no-satellite", region=REGION[s.player.city])

    def play(self, s: State, move: Move) -> None:
        s.satellites -= {REGION[s.player.city]}
        s.tell(effects.SatelliteDisabled(move.seat, region=REGION[s.player.city]))
