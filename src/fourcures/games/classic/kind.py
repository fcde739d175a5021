"""The classic game's entry in the registry: starting one from a deal or from a position."""

from collections.abc import Mapping
from typing import Any

from fourcures.core.compilable import tell
from fourcures.core.effects import declared_in
from fourcures.core.errors import bad_record
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.options import contradiction
from fourcures.core.protocol import GameKind, Start, WireTypes
from fourcures.games.classic import cardboard, picture, positions, telling, views, wire
from fourcures.games.classic.odds.draws import decks, odds_with_outbreaks
from fourcures.games.classic.options import DIFFICULTIES, ClassicOptions
from fourcures.games.classic.rollouts import rollouts
from fourcures.games.classic.rules import effects
from fourcures.games.classic.rules.board import LAST_RATE_STEP
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.situation import ClassicSituation, interruption


def start(options: ClassicOptions, seed: int, position: Mapping[str, Any] | None, shuffles: int) -> Start:
    if position is None:
        s = options.undealt()
        deal(s, seed, options.epidemics, options.first_seat)
    else:
        s, read = positions.read(position, options.mix, seed)
        _check_agreement(options, s, has_deck="player_deck" in read.model_fields_set)
        s.shuffles = shuffles
        tell(s, effects.TurnBegan(s.turn))
    epidemics = positions.epidemics_in_all(s)
    if s.rate_step == LAST_RATE_STEP and options.given("epidemics"):
        epidemics = max(epidemics, options.epidemics)
    decided = {"players": s.players, "epidemics": epidemics if epidemics in DIFFICULTIES else None}
    written = {name: value for name, value in (dict(options) | decided).items() if value not in (None, [])}
    hidden = options.hands == "hidden" and s.players > 1
    return Start(ClassicSituation(s, hidden), written, telling.effects(s, hidden))


def _check_agreement(options: ClassicOptions, s: State, has_deck: bool) -> None:
    options.check_seats("roles", [positions.role_of(s, seat) for seat in range(s.players)])
    if options.first not in (None, SEATS[s.turn]):
        raise contradiction("first", SEATS[s.turn])
    if options.given("epidemics") and not has_deck:
        raise bad_record("options.epidemics", Message("classic-epidemics-need-deck"))


CLASSIC = GameKind(
    id="classic",
    options=ClassicOptions,
    wire=WireTypes(wire.View, wire.Guide, wire.Summary, declared_in(effects), wire.Odds),
    start=start,
    position_behind=views.position_behind,
    links=picture.links,
    draw=picture.draw,
    rollouts=rollouts,
    interruption=interruption,
    decks=decks,
    odds=odds_with_outbreaks,
    set_up=cardboard.set_up,
)
