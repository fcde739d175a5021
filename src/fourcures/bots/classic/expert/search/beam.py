"""The search over one turn's actions: a beam for each number of actions left."""

from fourcures.bots.classic.expert.search.choices import clear_menu, list_actions
from fourcures.bots.classic.expert.search.follow_ups import best_removal, is_removing, make_whole, more_than
from fourcures.bots.classic.expert.search.free_moves import (
    AT_THE_END,
    BEFORE_ACTIONS,
    BETWEEN_ACTIONS,
    FOR_ANYONE,
    FOR_THE_MOVER,
    has_free_power,
    list_discards,
    offer_events,
    offer_free_powers,
)
from fourcures.bots.classic.expert.search.hidden_cards import make
from fourcures.bots.classic.expert.search.workspace import (
    LEVELS,
    NO_MOVE,
    SEEN,
    Option,
    Plan,
    Workspace,
    append,
    empty,
    propose,
    value,
    value_after,
)
from fourcures.core.bits import lowest, under, without_lowest
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.board import CDC, CUBES_PER_CITY, Role
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.hands import over_the_limit
from fourcures.games.classic.rules.menu import nth_move
from fourcures.games.classic.rules.move import aimed_at
from fourcures.games.classic.rules.state import Result, State, acts_as, is_expanded, role_of

STAY, PASS = -2, -3  # beside real moves: to do nothing yet, and to give up the actions that are left
ROOT = 0
MIXER = 0x5851F42D4C957F2D


@rule
def mixed(mark: int, number: int) -> int:
    mark = (mark ^ number) * MIXER & under(63)
    return mark ^ mark >> 29


@rule
def fingerprint(s: State) -> int:
    """Of all that actions can change. Two orders of the same actions share one."""
    mark = mixed(1, s.used | s.actions_left << 32 | s.hospital << 40 | s.quiet_night << 48 | s.cured << 56)
    mark = mixed(mixed(mixed(mark, s.stations), s.infection_discard), s.stored | s.lasting << 32)
    for seat in range(s.players):
        mark = mixed(mixed(mark, s.hand[seat] | s.city[seat] << 56), s.events[seat])
    for disease in range(s.diseases):
        for number in range(CUBES_PER_CITY):
            mark = mixed(mark, more_than(s, disease, number))
    if is_expanded(s):
        mark = mixed(mixed(mixed(mark, s.marked | s.ordered << 56), s.worn | s.just_cured << 56), s.treated)
        mark = mixed(mixed(mark, s.hand[CDC]), s.events[CDC] | role_of(s, s.turn) << 32)
    return mark


@rule
def take(s: State, move: int) -> None:
    if move == PASS:
        s.actions_left = 0
    elif move >= 0:
        make_whole(s, move)


@routine
def follow(w: Workspace, option: Option, s: State) -> None:
    """Sets `s` to where the option leads."""
    assign(s, w.branch[option.branch].state)
    take(s, option.move)
    take(s, option.discard)


@routine
def best_discard(w: Workspace, s: State) -> int:
    list_discards(w, s, w.discard_menu)
    best, best_value = NO_MOVE, -1.0
    for n in range(w.discard_menu.moves):
        move = nth_move(w.discard_menu, n)
        its_value = value_after(w, s, move)
        if its_value > best_value:
            best, best_value = move, its_value
    return best


@routine
def try_move(w: Workspace, number: int, move: int) -> None:
    branch, s = w.branch[number], w.child
    assign(s, branch.state)
    take(s, move)
    # The slot must not depend on earlier searches, or they would change which duplicates this one misses.
    mark = fingerprint(s)
    slot, mark = mark % SEEN, mixed(mark, w.search_number)
    if w.seen[slot] != mark:
        discard = best_discard(w, s) if over_the_limit(s) else NO_MOVE
        take(s, discard)
        if s.result == Result.RUNNING and over_the_limit(s):
            return
        w.seen[slot], w.seen_value[slot] = mark, value(w, s)
        level = s.actions_left + 0 if s.result == Result.RUNNING else 0
        propose(w.level[level], number, move, discard, w.seen_value[slot])
    branch.best_value = max(branch.best_value, w.seen_value[slot])


@rule
def try_menu(w: Workspace, number: int) -> None:
    for place in range(w.menu.offers):
        targets = w.menu.targets[place]
        while targets:
            try_move(w, number, aimed_at(w.menu.move[place], lowest(targets)))
            targets = without_lowest(targets)


@rule
def open_branches(w: Workspace, level: int, most: int) -> int:
    """Makes a branch of each of a level's best options, and returns the number of the first."""
    first = w.branches
    for place in range(min(most, w.level[level].size)):
        branch = w.branch[w.branches]
        w.branches += 1
        assign(branch.origin, w.level[level].option[place])
        follow(w, branch.origin, branch.state)
        branch.best_value = -1
    return first


@rule
def try_free_moves(w: Workspace, level: int, most: int, events: int, whom: int) -> None:
    first = open_branches(w, level, most)
    for number in range(first, w.branches):
        if w.branch[number].state.result == Result.RUNNING:
            clear_menu(w.menu)
            offer_events(w, w.branch[number].state, w.menu, w.seats, events, whom)
            offer_free_powers(w, w.branch[number].state, w.menu)
            try_menu(w, number)
        w.branch[number].best_value = -1  # its actions have not been tried


@routine
def search(w: Workspace, s: State, beam: int, ends: int) -> None:
    """Leaves the best ways to end the actions in `w.level[0]`. Nobody may be over the hand limit."""
    w.search_number += 1
    for level in range(LEVELS):
        empty(w.level[level], ends if level == 0 else beam + (level == s.actions_left))
    assign(w.branch[ROOT].state, s)
    w.branches = 1
    propose(w.level[s.actions_left], ROOT, STAY, NO_MOVE, 2.0 if s.actions_left else value(w, s))
    try_free_moves(w, s.actions_left, 1, BEFORE_ACTIONS if s.actions_left else AT_THE_END, FOR_ANYONE)
    for level in range(LEVELS - 1, -1, -1):
        events = BETWEEN_ACTIONS if level or acts_as(s, Role.CONTINGENCY_PLANNER) else AT_THE_END
        could_help = events_in_play(s) & events or acts_as(s, Role.CONTINGENCY_PLANNER) or has_free_power(s)
        if level != s.actions_left and could_help:
            try_free_moves(w, level, (beam + 2) // 3, events, FOR_THE_MOVER)
        if level:
            first = open_branches(w, level, beam + 1)
            for number in range(first, w.branches):
                list_actions(w, w.branch[number].state, w.menu)
                try_menu(w, number)
                try_move(w, number, PASS)


@routine
def trace(w: Workspace, end: Option, plan: Plan) -> None:
    """The moves from the search's start to one of its options."""
    backwards = w.backwards
    backwards.length = 0
    branch, move, discard = end.branch, end.move, end.discard
    while True:
        append(backwards, discard)
        append(backwards, max(move, NO_MOVE))
        if branch == ROOT:
            break
        origin = w.branch[branch].origin
        branch, move, discard = origin.branch, origin.move, origin.discard
    plan.length = 0
    assign(w.child, w.branch[ROOT].state)
    for place in range(backwards.length - 1, -1, -1):
        move = backwards.move[place]
        while move != NO_MOVE:
            append(plan, move)
            make(w.child, move)
            move = best_removal(w.child) if is_removing(w.child) else NO_MOVE
