"""The bots `random`, `casual`, `steady` and `expert`."""

from typing import Annotated

from pydantic import Field

from fourcures.bots.plain_play import PlainBot, random_move_at_a_table
from fourcures.bots.protocol import Advice, Question
from fourcures.bots.season0.between_games import next_step
from fourcures.bots.season0.planner import BETWEEN_STEPS, Planner, Sight
from fourcures.core.chance import Generator, pick
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.core.schema import Form, Number
from fourcures.games.season0.notation import spell
from fourcures.games.season0.rules.referee import legal_moves
from fourcures.games.season0.views import state_behind

Width = Annotated[Number, Field(ge=0, le=100)]
MOST_TOLD = 2
WORTH_ANNOUNCING = ("objective", "gamble", "team", "identify", "site", "tunnel", "checkpoint", "cards", "safehouse")


class Season0Bot(PlainBot):
    game = "season0"

    def between_games(self, view: GameData, players: int, g: Generator) -> Json:
        return next_step(view, players, g)


class RandomBot(Season0Bot):
    def decide(self, question: Question) -> Advice:
        if question.seats is not None:
            return Advice([random_move_at_a_table(self.game, question)])
        moves = legal_moves(state_behind(question.view, question.options))
        return Advice([spell(moves[pick(question.generator(), len(moves))])])


class Expert(Season0Bot):
    class Parameters(Form):
        """As `Sight` explains them."""

        beam: Annotated[Number, Field(ge=1, le=100)] = 3
        replies: Width = 4

    counts_threat_cards = True

    def __init__(self, parameters: Parameters) -> None:
        self._sight = Sight(parameters.beam, parameters.replies)

    def decide(self, question: Question) -> Advice:
        view = question.view
        seats = [
            n for n, player in enumerate(view["players"]) if question.seats is None or player["seat"] in question.seats
        ]
        events = BETWEEN_STEPS.get(view["step"], ())
        has_event = any(card in events for seat in seats for card in view["players"][seat]["hand"])
        if not (has_event or view["step"] == "actions" or view["pending"] or view["discarding"]):
            return Advice([f"{view['turn']} continue"], reason=_saying("season0-reason", ()))
        s = state_behind(view, question.options)
        if view["step"] == "actions" and not (s.pending or self.counts_threat_cards):
            s.threat_deck = tuple(filter(None, [tuple(s.threat_cards())]))
        line = Planner(s, seats, map(SEATS.index, question.unwilling), self._sight).plan()
        intent = _saying("season0-intent", line.aims) if line.aims and view["step"] == "actions" else None
        return Advice(list(map(spell, line.moves)), intent=intent, reason=_saying("season0-reason", line.aims))


class Steady(Expert):
    """It plans its own turn, and no further."""

    class Parameters(Expert.Parameters):
        beam: Annotated[Number, Field(ge=1, le=100)] = 1
        replies: Width = 0


class Casual(Expert):
    """It does one job at a time, and does not count the threat cards."""

    class Parameters(Expert.Parameters):
        beam: Width = 0
        replies: Width = 0

    counts_threat_cards = False


def _saying(key: str, aims: tuple[tuple[str, str], ...]) -> Message:
    """A journey is not told apart from what it was for."""
    told = list(dict.fromkeys(aim for n, aim in enumerate(aims) if aim[0] != "approach" or n == len(aims) - 1))
    chosen = sorted(sorted(told, key=lambda aim: aim[0] not in WORTH_ANNOUNCING)[:MOST_TOLD], key=told.index)
    first, *rest = [Message("season0-aim", aim=aim, place=place) for aim, place in chosen or [("go-on", "")]]
    return Message(key, aims=Message("season0-aim-then", first=first, second=rest[0]) if rest else first)
