"""The bots `random`, `casual`, `steady` and `expert`. None plays the clock's move, unless it is the only one."""

from itertools import islice
from math import ceil

from fourcures.bots.plain_play import PlainBot
from fourcures.bots.protocol import Advice, Question
from fourcures.bots.rapid_response.evaluation import Evaluation
from fourcures.bots.rapid_response.planner import FLYING, Job, Sight, steps
from fourcures.core.chance import pick
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE
from fourcures.games.rapid_response.notation import spell
from fourcures.games.rapid_response.options import PRACTICE
from fourcures.games.rapid_response.rules.figures import CITIES
from fourcures.games.rapid_response.rules.pieces import ROOMS, SUPPLIES
from fourcures.games.rapid_response.rules.referee import Move, Verb, legal_moves
from fourcures.games.rapid_response.rules.state import State
from fourcures.games.rapid_response.views import state_behind


class RandomBot(PlainBot):
    game = "rapid-response"

    def decide(self, question: Question) -> Advice:
        s = state_behind(question.view, question.options)
        moves = [move for move in legal_moves(s) if move.verb != Verb.RUNS_OUT] or [Move(Verb.RUNS_OUT)]
        return Advice([spell(s, moves[pick(question.generator(), len(moves))])])


class Expert(PlainBot):
    game = "rapid-response"
    sight = Sight(cities=len(CITIES), doors=len(ROOMS))

    def decide(self, question: Question) -> Advice:
        s = state_behind(question.view, question.options)
        if not (s.sand or s.choosing):
            return Advice([spell(s, Move(Verb.RUNS_OUT))])
        in_time = ceil(s.sand / PACE) if question.view["timer"] == PRACTICE and not s.choosing else None
        planned = list(islice(steps(s.copy(), self.sight), in_time))
        job, move = max(planned, key=lambda step: (step[0].worth, bool(step[0].place)))
        aim = _aim(s, job, move if job.place else planned[-1][1])
        intent = Message("rapid-response-intent", aim=aim) if job.place else None
        return Advice(
            [spell(s, move) for _, move in planned], intent=intent, reason=Message("rapid-response-reason", aim=aim)
        )


class Steady(Expert):
    sight = Sight(cities=1, doors=1)


class Casual(Expert):
    sight = Sight(cities=1, doors=0)


def _aim(s: State, job: Job, move: Move) -> Message:
    rerolls = "yes" if job.keep is not None else "no"
    if job.place == FLYING:
        return Message("rapid-response-aim-fly", city=Evaluation(s).destination, rerolls=rerolls)
    if job.place in SUPPLIES:
        return Message(
            "rapid-response-aim-make" if job.activates else "rapid-response-aim-fill", crate=job.place, rerolls=rerolls
        )
    if job.place:
        return Message(
            "rapid-response-aim-use", room=job.place, activates="yes" if job.activates else "no", rerolls=rerolls
        )
    return Message("rapid-response-aim-other", verb=str(move.verb))
