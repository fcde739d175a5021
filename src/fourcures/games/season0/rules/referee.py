"""Moves: which are legal, and carrying one out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import effects, hands, objectives
from fourcures.games.season0.rules.ids import refusal, require
from fourcures.games.season0.rules.plugs import ACTIONS, CHORES, Action, When, rules
from fourcures.games.season0.rules.state import FAILED, OPEN, GameOver, Move, Price, State, Step

BEFORE_THE_SHUFFLE = "disinformation"


def _check_timing(s: State, seat: int, action: Action) -> None:
    require(not s.result, "game-over")
    require(action.is_open_to(s, seat), "not-in-force", thing=action.needs, seat=SEATS[seat])
    if s.pending:
        task = s.pending[0]
        require((task.kind, task.seat) == (action.answers, seat), "answer-first", seat=SEATS[task.seat], task=task.kind)
    elif action.when is When.EVENT:
        hands.require_held(s, seat, action.verb)
        require(s.step != Step.INTENSIFY or action.verb == BEFORE_THE_SHUFFLE, "escalation-first")
        require(s.step != Step.ESCALATION or s.former_rulings, "second-escalation-first")
    elif action.when is When.OVER_THE_LIMIT:
        require(seat in s.over_the_limit, "not-over-limit", seat=SEATS[seat])
    else:
        require(action.when is not When.ASKED, "nothing-asked")
        for other in s.over_the_limit:
            raise refusal("discard-first", seat=SEATS[other])
        require(seat == s.turn, "not-your-turn", seat=SEATS[seat], other=SEATS[s.turn])
        require(action.when is When.STEP or s.step == Step.ACTIONS, "not-the-action-step")
        require(action.when is not When.ACTION or s.actions_left, "no-actions-left")
        require(action.verb not in s.used, "once-a-turn")


def price_of(s: State, move: Move) -> Price:
    price = ACTIONS[move.verb].price(s, move)
    for rule in rules(s, move.seat):
        rule.amend(s, move, price)
    return price


def _check_terms(s: State, move: Move) -> tuple[Price, list[str]]:
    """All but the timing and the choice of cards. Returns the price, and the cards that could be chosen for it."""
    for rule in rules(s, move.seat):
        rule.forbid(s, move)
    ACTIONS[move.verb].check(s, move)
    price = price_of(s, move)
    if price.card:
        hands.require_held(s, move.seat, price.card)
    if price.chosen == 0:
        return price, []
    fitting = sorted(s.board.showing[price.showing].intersection(s.players[move.seat].hand) - {price.card})
    wanted = price.chosen or 1
    require(len(fitting) >= wanted, "too-few-cards", number=wanted, showing=price.showing, held=len(fitting))
    return price, fitting


def check(s: State, move: Move) -> None:
    action = ACTIONS[move.verb]
    _check_timing(s, move.seat, action)
    price, fitting = _check_terms(s, move)
    for card in move.cards:
        hands.require_held(s, move.seat, card)
    right = price.chosen in (None, len(move.cards)) and len(set(move.cards).intersection(fitting)) == len(move.cards)
    require(right, "wrong-cards", number=price.chosen or 0, showing=price.showing)
    action.check_cards(s, move)


def why_not(s: State, move: Move, checking: Callable[[State, Move], object] = check) -> Message | None:
    try:
        checking(s, move)
    except Refusal as refused:
        return refused.message
    return None


def payments(s: State, move: Move) -> Iterator[Move]:
    """The move with each legal choice of cards, at a time when it may be played. Raises why, if its terms fail."""
    price, fitting = _check_terms(s, move)
    if price.chosen is not None:
        return (move._replace(cards=cards) for cards in combinations(fitting, price.chosen))
    action = ACTIONS[move.verb]
    action.check_cards(s, move._replace(cards=tuple(fitting)))
    ways = (move._replace(cards=cards) for size in range(len(fitting)) for cards in combinations(fitting, size + 1))
    return (way for way in ways if not why_not(s, way, action.check_cards))


def _tried(s: State, seat: int, action: Action) -> Iterator[Move | Refusal]:
    try:
        _check_timing(s, seat, action)
    except Refusal as refused:
        yield refused
        return
    for args in action.offers(s, seat):
        try:
            yield from payments(s, Move(seat, action.verb, args))
        except Refusal as refused:
            yield refused


def moves_of(s: State, seat: int, actions: Iterable[Action]) -> Iterator[Move]:
    return (each for action in actions for each in _tried(s, seat, action) if isinstance(each, Move))


def legal_moves(s: State) -> list[Move]:
    return list(chain.from_iterable(moves_of(s, seat, ACTIONS.values()) for seat in s.seats))


def why_none(s: State, seat: int, action: Action) -> Message | None:
    """Why the action cannot be taken in any way."""
    first = None
    for each in _tried(s, seat, action):
        if isinstance(each, Move):
            return None
        first = first or each.message
    return first or refusal("no-use").message


def play(s: State, move: Move) -> None:
    """The move must be legal."""
    try:
        _carry_out(s, move)
        _resolve_pending(s)
    except GameOver as over:
        _wind_up(s, over.result)


def settle(s: State) -> None:
    """Goes on to the first choice."""
    try:
        _resolve_pending(s)
    except GameOver as over:
        _wind_up(s, over.result)


def _carry_out(s: State, move: Move) -> None:
    action, price = ACTIONS[move.verb], price_of(s, move)
    cards = (price.card, *move.cards) if price.card else move.cards
    if s.pending:
        s.pending = s.pending[1:]
    elif action.when is When.EVENT:
        hands.discard(s, move.seat, [move.verb], effects.EventPlayed)
    elif action.when is When.ACTION:
        s.actions_left -= 1
        s.came_from = None
    if action.once_a_turn:
        s.used += (move.verb,)
    if price.spent:
        hands.discard(s, move.seat, cards, effects.CardSpent)
    elif cards:
        s.tell(effects.CardsShown(move.seat, cards=list(cards)))
    action.play(s, move)


def _resolve_pending(s: State) -> None:
    """A choice of one is made, and a choice of none is dropped."""
    while s.pending:
        task = s.pending[0]
        if task.kind in CHORES:
            s.pending = s.pending[1:]
            CHORES[task.kind](s, task)
            continue
        answering = (action for action in ACTIONS.values() if action.answers == task.kind)
        answers = list(islice(moves_of(s, task.seat, answering), 2))
        if len(answers) > 1:
            return
        if answers:
            _carry_out(s, answers[0])
        else:
            s.pending = s.pending[1:]


def _wind_up(s: State, result: str) -> None:
    s.pending = ()
    for place, objective in enumerate(s.objectives):
        if objective.status == OPEN:
            objective.lapse(s)
            objectives.mark(s, s.objectives[place], FAILED)
    s.tell(effects.GameEnded(result=result, grade=objectives.grade([each.status for each in s.objectives])))
