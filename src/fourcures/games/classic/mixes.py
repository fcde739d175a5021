"""Which edition, boxes and challenges a game is played with, and which of them cannot go together."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from fourcures.core.bits import bit, has, under
from fourcures.core.errors import Refusal, bad_record
from fourcures.core.messages import Message
from fourcures.games.classic.ids import BOXES, CHALLENGES, EDITIONS, EVENTS, ROLES, id_of
from fourcures.games.classic.rules.board import Edition
from fourcures.games.classic.rules.cards import BASE_EVENTS, BASE_ROLES, EVENTS_IN, ROLES_IN, Box, Challenge
from fourcures.games.classic.rules.challenges.solo import LEFT_OUT
from fourcures.games.classic.rules.setup import new_state
from fourcures.games.classic.rules.state import State, is_expanded, is_solo

NAMED: dict[str, Mapping[str, list[str]]] = {
    "base-game": {"boxes": [], "challenges": []},
    "more-roles": {"boxes": list(BOXES.ids), "challenges": []},
    "on-the-brink": {"boxes": ["on-the-brink"], "challenges": ["virulent-strain", "mutation"]},
    "state-of-emergency": {"boxes": ["state-of-emergency"], "challenges": ["quarantines", "emergency-events"]},
    "everything": {
        "boxes": list(BOXES.ids),
        "challenges": [each for each in CHALLENGES.ids if each != "worldwide-panic"],
    },
}


class Mix(NamedTuple):
    edition: int
    boxes: int = 0
    challenges: int = 0

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Mix":
        """From options as a record writes them."""
        boxes, challenges = BOXES.set_of(options.get("boxes", ())), CHALLENGES.set_of(options.get("challenges", ()))
        return cls(EDITIONS[options["edition"]], boxes, challenges)

    def new_state(self, players: int) -> State:
        """Raises `BadRecord` if the rules forbid the mix."""
        s = new_state(self.edition, players, self.boxes, self.challenges)
        if s.edition == Edition.OF_2008 and is_expanded(s):
            raise bad_record("options.edition", Message("classic-expansions-not-in-2008"))
        if has(s.challenges, Challenge.MUTATION) and has(s.challenges, Challenge.WORLDWIDE_PANIC):
            raise bad_record("options.challenges", Message("classic-one-mutation"))
        return s


def needs_of_roles() -> dict[str, dict[str, str]]:
    """By role, the box and the challenge without which a game lacks it."""
    whole, found = Mix(Edition.OF_2013, under(len(Box)), under(len(Challenge))), defaultdict[str, dict[str, str]](dict)
    for option, parts in (("boxes", BOXES), ("challenges", CHALLENGES)):
        for number, part in enumerate(parts.ids):
            edition, boxes, challenges = whole._replace(**{option: getattr(whole, option) & ~bit(number)})
            for role in ROLES.listed(under(len(ROLES.ids)) & ~new_state(edition, 2, boxes, challenges).role_pool):
                found[role][option] = part
    return dict(found)


def check_role(s: State, role: int) -> None:
    if has(s.role_pool, role):
        return
    if s.edition == Edition.OF_2008:
        raise Refusal(Message("classic-role-not-in-2008", role=ROLES.ids[role]))
    raise _left_out(s, ROLES.ids[role], _box_of(role, BASE_ROLES, ROLES_IN), is_solo(s) and has(LEFT_OUT, role))


def check_event(s: State, event: int) -> None:
    if not has(s.event_pool, event):
        box = _box_of(event, BASE_EVENTS, EVENTS_IN)
        raise _left_out(s, EVENTS.ids[event], box, is_solo(s) and box == Box.ON_THE_BRINK)


def _box_of(member: int, base: int, boxes: Mapping[Box, int]) -> Box | None:
    return None if has(base, member) else next(box for box, members in boxes.items() if has(members, member))


def _left_out(s: State, name: str, box: Box | None, by_solo: bool) -> Refusal:
    if box is not None and not has(s.boxes, box):
        return Refusal(Message("classic-needs-box", name=name, box=id_of(box)))
    return Refusal(Message("classic-not-in-solo", name=name)) if by_solo else needs(name, Challenge.QUARANTINES)


def needs(name: str, challenge: Challenge) -> Refusal:
    return Refusal(Message("classic-needs-challenge", name=name, challenge=id_of(challenge)))
