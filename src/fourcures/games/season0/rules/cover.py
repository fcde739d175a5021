"""Surveillance, and losing cover."""

from fourcures.games.season0.rules import effects, hands, passports, pieces
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.plugs import Action, Offers, When, rules
from fourcures.games.season0.rules.state import Move, State, Task
from fourcures.games.season0.rules.travel import move_pawn

COVER, TEMPORARY_ALIAS = "cover", "temporary-alias"


def surveillance(s: State, city: str) -> int:
    lasting = s.surveillance.get(city, s.board.surveillance[city])
    return min(pieces.MOST_SURVEILLANCE, lasting + sum(rule.watching(s, city) for rule in rules(s, s.turn)))


def cover_at_stake(s: State, city: str) -> int:
    """What beginning a turn there costs."""
    return 0 if city in s.safehouses else surveillance(s, city)


def lose_cover(s: State, seat: int, by: str, number: int = 1) -> None:
    s.tell(effects.CoverLost(seat, number=number, by=by, city=s.players[seat].city))
    s.do_next(*[Task(COVER, seat)] * number)


def lose_cover_unless_safe(s: State, seats: list[int], by: str) -> None:
    exposed = [seat for seat in seats if s.players[seat].city not in s.safehouses]
    for seat in seats:
        if seat in exposed:
            s.tell(effects.CoverLost(seat, number=1, by=by, city=s.players[seat].city))
        else:
            s.tell(effects.CoverKept(seat, city=s.players[seat].city))
    s.do_next(*(Task(COVER, seat) for seat in exposed))


class Scratch(Action, verb="scratch"):
    when = When.ASKED
    answers = COVER

    def play(self, s: State, move: Move) -> None:
        player = s.players[move.seat]
        page = player.page
        if page is None:
            s.do_next(Task("discard", move.seat, "temporary"))
            return
        symbol = page.cover[page.scratched]
        player.amend(scratched=page.scratched + 1)
        s.revealed = True
        s.tell(effects.CoverScratched(move.seat, space=page.scratched + 1, symbol=symbol))
        if symbol == passports.BURNED:
            _burn(s, move.seat)
        elif symbol != passports.BLANK:
            s.do_next(Task(symbol, move.seat))


def _burn(s: State, seat: int) -> None:
    player = s.players[seat]
    player.become(None)
    s.pending = tuple(task for task in s.pending if (task.kind, task.seat) != (COVER, seat))
    hands.discard(s, seat, sorted(player.hand))
    if seat == s.turn:
        s.actions_left = 0
    if player.city != pieces.HOME:
        move_pawn(s, seat, pieces.HOME, "burned")


class Assume(Action, verb="assume"):
    usage = "OCCUPATION"
    when = When.ASKED
    answers = TEMPORARY_ALIAS

    def offers(self, s: State, seat: int) -> Offers:
        return ((alias,) for alias in pieces.TEMPORARY_ALIASES)

    def check(self, s: State, move: Move) -> None:
        require(all(player.alias != move.args[0] for player in s.players), "alias-in-use", alias=move.args[0])

    def play(self, s: State, move: Move) -> None:
        s.players[move.seat].become(move.args[0])
        s.tell(effects.AliasAssumed(move.seat, occupation=move.args[0]))
