"""The five steps of a turn."""

from fourcures.games.season0.rules import cover, effects, pieces, threats
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.fieldwork import remove_agents
from fourcures.games.season0.rules.plugs import Action, When, chore, rules
from fourcures.games.season0.rules.state import Move, State, Step, Task

BEGIN_TURN, WATCH, ESCALATE, END_TURN, NEXT_TURN = "begin-turn", "watch", "escalate", "end-turn", "next-turn"
RADIO_SILENCE = "radio-silence"


@chore(BEGIN_TURN)
def _begin_turn(s: State, task: Task) -> None:
    if s.step == Step.ACTIONS:  # no turn has ended, so the first player is being drawn
        s.revealed = True
    s.turn = task.seat
    s.step, s.actions_left, s.threats_left, s.used, s.came_from = Step.ACTIONS, pieces.ACTIONS, 0, (), None
    s.tell(effects.TurnBegan(s.turn))
    s.do_next(Task(WATCH, s.turn))
    if s.player.alias is None:
        s.do_next(Task(cover.TEMPORARY_ALIAS, s.turn))


@chore(WATCH)
def _watch(s: State, _: Task) -> None:
    for rule in rules(s, s.turn):
        rule.turn_began(s, s.turn)
    if cover.cover_at_stake(s, s.player.city):
        s.step = Step.SURVEILLANCE


def _check_surveillance(s: State) -> None:
    s.step = Step.ACTIONS
    if number := cover.cover_at_stake(s, s.player.city):
        cover.lose_cover(s, s.turn, "surveillance", number)


def clear_with_teams(s: State) -> None:
    for city in sorted(s.active_teams()):
        remove_agents(s, city, pieces.FULL, "team")
    for rule in rules(s, s.turn):
        rule.mopped_up(s, s.turn)


def _mop_up(s: State) -> None:
    """If it changes nothing, an event could as well have been played before it, so the draw follows at once."""
    s.step, s.actions_left, s.came_from = Step.DRAW, 0, None
    clear_with_teams(s)
    if not s.effects and not s.over_the_limit:
        _draw(s)


def _draw(s: State) -> None:
    if sum(map(len, s.player_deck)) < pieces.CARDS_A_TURN:
        s.end("lost-cards")
    cards = []
    for _ in range(pieces.CARDS_A_TURN):
        (card, *rest), *piles = s.player_deck
        s.player_deck = tuple(filter(None, (tuple(rest), *piles)))
        cards.append(card)
        if card == pieces.ESCALATION:
            s.escalations_pending += 1
            s.tell(effects.EscalationDrawn(s.turn))
        elif card in SIDE or card in pieces.EVENTS:
            s.player.hand.append(card)
            s.tell(effects.CardDrawn(s.turn, card=card))
    s.revealed = True
    s.do_next(Task(ESCALATE, s.turn))
    for rule in rules(s, s.turn):
        rule.drew(s, s.turn, cards)


@chore(ESCALATE)
def _escalate_or_go_on(s: State, _: Task) -> None:
    if s.escalations_pending:
        threats.escalate(s)
    else:
        _begin_threats(s)


def _begin_threats(s: State) -> None:
    s.step, s.threats_left = Step.THREAT, s.threat_level


def _intensify(s: State) -> None:
    threats.intensify(s)
    if s.escalations_pending:
        s.step = Step.ESCALATION
    else:
        _begin_threats(s)


def _turn_threat(s: State) -> None:
    silent = RADIO_SILENCE in s.lasting and s.threats_left == s.threat_level
    s.threats_left = 0 if silent else s.threats_left - 1
    if not s.threats_left:
        s.do_next(Task(END_TURN, s.turn))
    if silent:
        s.lasting = tuple(event for event in s.lasting if event != RADIO_SILENCE)
        s.tell(effects.ThreatsSkipped())
    else:
        threats.turn_card(s)


@chore(END_TURN)
def _end_turn(s: State, _: Task) -> None:
    s.do_next(Task(NEXT_TURN, s.turn))
    for rule in rules(s, s.turn):
        rule.turn_ended(s, s.turn)


@chore(NEXT_TURN)
def _next_turn(s: State, _: Task) -> None:
    s.do_next(Task(BEGIN_TURN, (s.turn + 1) % len(s.players)))


STEPS = {
    Step.SURVEILLANCE: _check_surveillance,
    Step.ACTIONS: _mop_up,
    Step.DRAW: _draw,
    Step.INTENSIFY: _intensify,
    Step.ESCALATION: threats.escalate,
    Step.THREAT: _turn_threat,
}


class Continue(Action, verb="continue"):
    when = When.STEP

    def play(self, s: State, move: Move) -> None:
        STEPS[s.step](s)
