"""Season 0 behind the shell's protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fourcures.core.effects import as_data
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.options import RANDOM, contradiction
from fourcures.core.protocol import Json, Moment, Outcome, Start
from fourcures.games.season0 import missions, notation, positions, setup, views, wire
from fourcures.games.season0.guide import guide
from fourcures.games.season0.options import Season0Options
from fourcures.games.season0.outlook import follows_an_escalation, timely_events
from fourcures.games.season0.rules import effects, ids, pieces, referee
from fourcures.games.season0.rules.board import corrected
from fourcures.games.season0.rules.plugs import ACTIONS
from fourcures.games.season0.rules.state import Move, Player, State, Step
from fourcures.games.season0.rules.turn import Continue


@dataclass(frozen=True)
class Season0Situation:
    state: State
    mission: missions.Mission

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: len(self.state.players)]

    @property
    def result(self) -> str | None:
        return self.state.result

    @property
    def shuffles(self) -> int:
        return self.state.shuffles

    @cached_property
    def _legal(self) -> list[str]:
        return list(map(notation.spell, referee.legal_moves(self.state)))

    def legal_moves(self) -> list[str]:
        return self._legal.copy()

    def after(self, typed: TypedMove) -> Outcome:
        if typed.time is not None:
            raise Refusal(Message("time-unwanted"))
        s = self.state.copy()
        move = notation.read(s, typed.words)
        s.former_rulings = typed.former_rulings
        referee.check(s, move)
        s.former_rulings = False
        if typed.chance is not None:
            if move.verb != Continue.verb or s.step != Step.INTENSIFY:
                raise Refusal(Message("chance-unwanted"))
            s.shuffled = tuple(ids.THREAT_CARDS.read_all(typed.chance))
        referee.play(s, move)
        return Outcome(
            Season0Situation(s, self.mission),
            notation.spell(move),
            s.shuffled or (),
            list(map(as_data, s.effects)),
            s.revealed,
        )

    def position(self) -> Json:
        return positions.write(self.state)

    @cached_property
    def _view(self) -> wire.View:
        return views.view(self.state, self.mission)

    def view(self, seats: frozenset[str]) -> wire.View:
        return self._view

    def guide(self, seats: frozenset[str]) -> wire.Guide:
        return guide(self.state, seats) if seats else {}

    def summary(self) -> wire.Summary:
        s = self.state
        return {
            "title": self.mission.title,
            "roles": [player.powers[0] if player.powers else _allied_alias(player) for player in s.players],
            "objectives": [each.status for each in s.objectives],
            "cards": sum(map(len, s.player_deck)),
        }

    def deciding(self) -> tuple[str, ...]:
        s = self.state
        if s.result:
            return ()
        if moment := self.moment():
            return moment.holders
        return tuple(SEATS[seat] for seat in ([s.pending[0].seat] if s.pending else s.over_the_limit or [s.turn]))

    def consent(self, move: str) -> tuple[str, ...]:
        read = notation.read(self.state, TypedMove.read(move).words)
        return tuple(SEATS[seat] for seat in ACTIONS[read.verb].affected(self.state, read) if seat != read.seat)

    def secret_moves(self, seats: frozenset[str]) -> list[str]:
        return []

    def card_request(self, move: TypedMove, seats: frozenset[str]) -> None:
        return None

    def next_card(self, move: str, named: Sequence[str]) -> None:
        return None

    def moment(self) -> Moment | None:
        s, go_on = self.state, Move(self.state.turn, Continue.verb)
        if s.step == Step.ACTIONS or referee.why_not(s, go_on):
            return None
        playable = {
            SEATS[seat]: {
                card for card in pieces.EVENTS if card in hand and not referee.why_none(s, seat, ACTIONS[card])
            }
            for seat, hand in enumerate(player.hand for player in s.players)
        }
        holders = tuple(seat for seat in playable if playable[seat])
        concerned = tuple(seat for seat in holders if playable[seat] & timely_events(s))
        return Moment(notation.spell(go_on), holders, holders, concerned, follows_an_escalation(s))

    def sand(self) -> None:
        return None


def _allied_alias(player: Player) -> str:
    return next((page.occupation for page in player.passport if page.side == pieces.ALLIED), player.alias or RANDOM)


def start(options: Season0Options, seed: int, position: Mapping[str, Any] | None, shuffles: int) -> Start:
    board, mission = corrected(options.corrections), missions.find(options.mission)
    passports = mission.set_up.passports
    if position is not None:
        s = positions.read(position, board, mission, seed)
        s.shuffles = shuffles
        if not s.pending:
            s.tell(effects.TurnBegan(s.turn))
        referee.settle(s)
    elif passports and options.given("players") and options.players != len(passports):
        raise contradiction("players", str(len(passports)))
    else:
        s = setup.deal(
            board, mission, [RANDOM] * len(passports) if passports else options.for_each_seat("aliases"), seed
        )
    options.check_seats("aliases", list(map(_allied_alias, s.players)))
    written = {name: value for name, value in dict(options).items() if value is not None}
    return Start(Season0Situation(s, mission), written | {"players": len(s.players)}, list(map(as_data, s.effects)))
