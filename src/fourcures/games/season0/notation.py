"""Moves as text, and text as moves: `SEAT VERB ARGUMENT... [with CARD...]`."""

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import SEAT_NAMES, SEATS, WITH
from fourcures.core.names import Names, Words
from fourcures.games.season0.rules import ids
from fourcures.games.season0.rules.plugs import ACTIONS
from fourcures.games.season0.rules.state import Move, State

VERBS = Names("verb", ACTIONS, translated=False)
ARGUMENTS = {
    "CARD": ids.CARDS,
    "CITY": ids.CITIES,
    "CITY-CARD": ids.CITIES,
    "LIABILITY": ids.LIABILITIES,
    "OBJECTIVE": ids.NUMBERS,
    "OCCUPATION": ids.TEMPORARY_ALIASES,
    "PIECE": ids.PIECES,
    "RESTRICTION": ids.RESTRICTIONS,
    "ROOM": ids.NUMBERS,
    "SEAT": SEAT_NAMES,
    "SIDE": ids.SIDES,
    "TEAM": ids.TEAMS,
    "THREAT": ids.THREAT_CARDS,
}


def spell(move: Move) -> str:
    return " ".join((SEATS[move.seat], move.verb, *move.args, *((WITH, *move.cards) if move.cards else ())))


def read(s: State, words: Words) -> Move:
    """The move that the words mean. It is refused here only if it is malformed."""
    seat, words = SEAT_NAMES.read_first(words)
    verb, words = VERBS.read_first(words)
    action, args = ACTIONS[verb], []
    usage = f"{seat} {verb} {action.usage} [{WITH} CARD ...]".replace("  ", " ")
    words, paid = (words[: words.index(WITH)], words[words.index(WITH) + 1 :]) if WITH in words else (words, ())
    for kind in action.usage.split():
        if words:
            name, words = ARGUMENTS[kind.strip("[]")].read_first(words)
            args.append(name)
        elif not kind.startswith("["):
            raise Refusal(Message("move-usage", usage=usage))
    if words:
        raise Refusal(Message("move-extra-words", typed=quoted(" ".join(words)), usage=usage))
    for name in {seat, *args} & set(SEATS[len(s.players) :]):
        raise Refusal(Message("no-such-seat", seat=name, players=len(s.players)))
    return Move(SEATS.index(seat), verb, action.canonical(tuple(args)), tuple(sorted(ids.CARDS.read_all(paid))))
