"""The search over one turn's actions: a beam for each number of actions left."""

from fourcures.bots.classic.expert.search.choices import (
    FOR_ANYONE,
    FOR_THE_MOVER,
    clear_menu,
    list_actions,
    list_ways_to_shed,
    offer_events,
)
from fourcures.bots.classic.expert.search.mind import (
    LEVELS,
    NO_MOVE,
    SEEN,
    Mind,
    Option,
    Plan,
    append,
    empty,
    propose,
    worth,
    worth_after,
)
from fourcures.bots.classic.expert.search.unseen import make
from fourcures.core.bits import bit, lowest, under, without_lowest
from fourcures.core.compilable import assign, routine, rule
from fourcures.core.lanes import above, read
from fourcures.games.classic.rules.board import (
    AIRLIFT,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    GOVERNMENT_GRANT,
    MOST_PLAYERS,
    Role,
)
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.menu import nth_move
from fourcures.games.classic.rules.move import aimed_at
from fourcures.games.classic.rules.state import Result, State, is_role, over_the_limit

STAY, PASS = -2, -3  # beside real moves: to do nothing yet, and to give up the actions that are left
FREE_MOVES = bit(AIRLIFT) | bit(GOVERNMENT_GRANT)
ROOT = 0
MIXER = 0x5851F42D4C957F2D


@rule
def mixed(mark: int, number: int) -> int:
    mark = (mark ^ number) * MIXER & under(63)
    return mark ^ mark >> 29


@rule
def fingerprint(s: State) -> int:
    """Of all that actions can change. Two orders of the same actions share one."""
    mark = mixed(1, s.actions_left << 40 | s.deployed << 48 | s.quiet_night << 52 | s.cured << 56)
    mark = mixed(mixed(mixed(mark, s.stations), s.infection_discard), s.stored)
    for seat in range(MOST_PLAYERS):
        mark = mixed(mark, s.hand[seat] | s.city[seat] << 56)
    for colour in range(COLOURS):
        for number in range(CUBES_PER_CITY):
            mark = mixed(mark, above(read(s.cubes[colour], 0, CITIES), number))
    return mark


@rule
def take(s: State, move: int) -> None:
    if move == PASS:
        s.actions_left = 0
    elif move >= 0:
        make(s, move)


@routine
def follow(m: Mind, option: Option, s: State) -> None:
    """Sets `s` to where the option leads."""
    assign(s, m.branch[option.branch].state)
    take(s, option.move)
    take(s, option.discard)


@routine
def best_way_to_shed(m: Mind, s: State) -> int:
    list_ways_to_shed(m, s, m.discard_menu)
    best, best_worth = NO_MOVE, -1.0
    for n in range(m.discard_menu.moves):
        move = nth_move(m.discard_menu, n)
        its_worth = worth_after(m, s, move)
        if its_worth > best_worth:
            best, best_worth = move, its_worth
    return best


@routine
def try_move(m: Mind, number: int, move: int) -> None:
    branch, s = m.branch[number], m.child
    assign(s, branch.state)
    take(s, move)
    # The slot must not depend on earlier searches, or they would change which duplicates this one misses.
    slot, mark = fingerprint(s) % SEEN, mixed(fingerprint(s), m.search_number)
    if m.seen[slot] != mark:
        discard = best_way_to_shed(m, s) if over_the_limit(s) else NO_MOVE
        take(s, discard)
        m.seen[slot], m.seen_worth[slot] = mark, worth(m, s)
        level = s.actions_left + 0 if s.result == Result.RUNNING else 0
        propose(m.level[level], number, move, discard, m.seen_worth[slot])
    branch.best_worth = max(branch.best_worth, m.seen_worth[slot])


@rule
def try_menu(m: Mind, number: int) -> None:
    for place in range(m.menu.offers):
        targets = m.menu.targets[place]
        while targets:
            try_move(m, number, aimed_at(m.menu.move[place], lowest(targets)))
            targets = without_lowest(targets)


@rule
def open_branches(m: Mind, level: int, most: int) -> int:
    """Makes a branch of each of a level's best options, and returns the number of the first."""
    first = m.branches
    for place in range(min(most, m.level[level].size)):
        branch = m.branch[m.branches]
        m.branches += 1
        assign(branch.origin, m.level[level].option[place])
        follow(m, branch.origin, branch.state)
        branch.best_worth = -1
    return first


@rule
def try_free_moves(m: Mind, level: int, most: int, whom: int) -> None:
    first = open_branches(m, level, most)
    for number in range(first, m.branches):
        if m.branch[number].state.result == Result.RUNNING:
            clear_menu(m.menu)
            offer_events(m, m.branch[number].state, m.menu, m.seats, FREE_MOVES, whom)
            try_menu(m, number)
        m.branch[number].best_worth = -1  # its actions have not been tried


@routine
def search(m: Mind, s: State, beam: int, ends: int) -> None:
    """Leaves the best ways to end the actions in `m.level[0]`. Nobody may be over the hand limit."""
    m.search_number += 1
    for level in range(LEVELS):
        empty(m.level[level], ends if level == 0 else beam + (level == s.actions_left))
    assign(m.branch[ROOT].state, s)
    m.branches = 1
    propose(m.level[s.actions_left], ROOT, STAY, NO_MOVE, 2.0 if s.actions_left else worth(m, s))
    for level in range(s.actions_left, -1, -1):
        if is_role(s, s.turn, Role.CONTINGENCY_PLANNER) or (level and events_in_play(s) & FREE_MOVES):
            try_free_moves(m, level, (beam + 2) // 3, FOR_ANYONE if level == s.actions_left else FOR_THE_MOVER)
        if level:
            first = open_branches(m, level, beam + 1)
            for number in range(first, m.branches):
                list_actions(m, m.branch[number].state, m.menu)
                try_menu(m, number)
                try_move(m, number, PASS)


@routine
def trace(m: Mind, end: Option, plan: Plan) -> None:
    """The moves from the search's start to one of its options."""
    plan.length = 0
    branch, move, discard = end.branch, end.move, end.discard
    while True:
        append(plan, discard)
        append(plan, max(move, NO_MOVE))
        if branch == ROOT:
            break
        origin = m.branch[branch].origin
        branch, move, discard = origin.branch, origin.move, origin.discard
    for place in range(plan.length // 2):
        other = plan.length - 1 - place
        plan.move[place], plan.move[other] = plan.move[other], plan.move[place]
