"""Rapid Response behind the shell's protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fourcures.core.effects import as_data
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import CLOCK, SEATS, TypedMove, read_seconds
from fourcures.core.options import contradiction
from fourcures.core.protocol import PACE, Json, Outcome, Sand, Start
from fourcures.games.rapid_response import ids, notation, positions, views, wire
from fourcures.games.rapid_response.guide import guide, same_tap
from fourcures.games.rapid_response.options import PRACTICE, TIMERS, RapidResponseOptions
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.figures import corrected
from fourcures.games.rapid_response.rules.referee import Verb, check, legal_moves, play
from fourcures.games.rapid_response.rules.setup import deal
from fourcures.games.rapid_response.rules.state import State


@dataclass(frozen=True)
class RapidResponseSituation:
    state: State
    timer: str

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: len(self.state.players)]

    @property
    def result(self) -> str | None:
        return self.state.result

    @property
    def shuffles(self) -> int:
        return self.state.rolls

    def legal_moves(self) -> list[str]:
        return [notation.spell(self.state, move) for move in legal_moves(self.state)]

    def after(self, typed: TypedMove) -> Outcome:
        s = self.state.copy()
        move = notation.read(s, typed.words)
        check(s, move, typed.former_rulings)
        if typed.chance == ():
            raise Refusal(Message("chance-missing"))
        seconds = None if typed.time is None else read_seconds(typed.time, s.sand)
        if seconds is not None:
            s.sand = seconds
        elif self.timer == PRACTICE and not s.choosing:
            s.sand = max(0.0, s.sand - PACE)
        faces = play(s, move, typed.chance and ids.FACES.read_all(typed.chance))
        revealed = bool(faces) or move.verb == Verb.RUNS_OUT
        return Outcome(
            RapidResponseSituation(s, self.timer),
            notation.spell(self.state, move),
            faces,
            list(map(as_data, s.effects)),
            revealed,
            seconds,
        )

    def position(self) -> Json:
        return positions.write(self.state)

    @cached_property
    def _view(self) -> wire.View:
        return views.view(self.state, self.timer)

    def view(self, seats: frozenset[str]) -> wire.View:
        return self._view

    def guide(self, seats: frozenset[str]) -> wire.Guide:
        return guide(self.state, seats)

    def summary(self) -> wire.Summary:
        s = self.state
        return {
            "roles": [str(player.role) for player in s.players],
            "delivered": len(s.delivered),
            "cities": len(s.delivered) + len(s.cities) + len(s.city_deck),
            "tokens": s.tokens,
            "timer": self.timer,
        }

    def deciding(self) -> tuple[str, ...]:
        return () if self.result else (self.state.seat,)

    def consent(self, move: str) -> tuple[str, ...]:
        return ()

    def secret_moves(self, seats: frozenset[str]) -> list[str]:
        return []

    def card_request(self, move: TypedMove, seats: frozenset[str]) -> None:
        return None

    def next_card(self, move: str, named: Sequence[str]) -> None:
        return None

    def moment(self) -> None:
        return None

    def sand(self) -> Sand | None:
        if self.result:
            return None
        s = self.state
        return Sand(s.sand, f"{CLOCK} {Verb.RUNS_OUT}", same_tap, self.timer != PRACTICE, bool(s.choosing))


def start(options: RapidResponseOptions, seed: int, position: Mapping[str, Any] | None, shuffles: int) -> Start:
    if position is None:
        figures, roles = corrected(options.corrections), options.for_each_seat("roles")
        first = SEATS.index(options.seat_among("first", len(roles)) or SEATS[0])
        s = deal(figures, TIMERS[options.timer], seed, options.difficulty, options.crises, roles, first)
    else:
        s = positions.read(position, options, seed)
        options.check_seats("roles", [player.role for player in s.players])
        if options.first not in (None, s.seat):
            raise contradiction("first", s.seat)
        s.rolls = shuffles
        s.tell(effects.TurnBegan(s.turn))
    written = {
        name: value for name, value in (dict(options) | {"players": len(s.players)}).items() if value is not None
    }
    return Start(RapidResponseSituation(s, options.timer), written, list(map(as_data, s.effects)))
