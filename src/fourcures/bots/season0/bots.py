from fourcures.bots.plain_play import PlainBot
from fourcures.bots.protocol import Advice, Question
from fourcures.core.chance import pick
from fourcures.games.season0.notation import spell
from fourcures.games.season0.rules.referee import legal_moves
from fourcures.games.season0.views import state_behind


class RandomBot(PlainBot):
    game = "season0"

    def decide(self, question: Question) -> Advice:
        moves = legal_moves(state_behind(question.view, question.options))
        return Advice([spell(moves[pick(question.generator(), len(moves))])])


Expert = RandomBot
