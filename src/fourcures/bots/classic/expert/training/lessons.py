"""Plays one game, and turns it into lessons: states, each with the worth that the network should have given it.

A turn gives a chain of three states: its start, the end of its actions, and after the draw. Each is backed by its
worth one stage later, searched or averaged over imagined cards. A target is that backing plus a share of the next
link's error, which takes most of the cards' luck out of it.
"""

from dataclasses import dataclass

from fourcures.bots.classic.expert.search.decide import decide
from fourcures.bots.classic.expert.search.lookahead import THROUGH_DRAW, THROUGH_TURN, mean_worth
from fourcures.bots.classic.expert.search.mind import Mind, is_lost, worth
from fourcures.bots.classic.expert.search.unseen import conceal, make
from fourcures.core.chance import BOT_STREAM, TRAINING_STREAM, pick, pick_seed, start
from fourcures.core.compilable import Flat, assign, part, parts, real, routine, rule, word
from fourcures.games.classic.rules.board import ACTIONS_PER_TURN
from fourcures.games.classic.rules.move import Verb, move_of, verb_of
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step

MOST_LINKS = 3 * 27
DRAWS_IMAGINED = 20
INFECTIONS_IMAGINED = 10


@dataclass(slots=True)
class Lesson(Flat):
    """One state; or two rivals from one search, whose difference is to be learnt."""

    states: int = word()
    state: list[State] = parts(State, 2)
    target: list[float] = real(2)
    link: int = word()
    """The link whose error the targets take on."""


@dataclass(slots=True)
class Notebook(Flat):
    table: State = part(State)
    seen: State = part(State)
    watching: int = word()
    """Whether the rule of thumb chooses the moves. The network judges the states either way."""
    carry: float = real()
    """The share of the next link's error that a target takes."""
    links: int = word()
    error: list[float] = real(MOST_LINKS + 1)
    lessons: int = word()
    lesson: list[Lesson] = parts(Lesson, 2 * MOST_LINKS)


@rule
def go_on(s: State) -> None:
    make(s, move_of(Verb.CONTINUE, s.turn, 0, 0))


@rule
def choose(m: Mind, book: Notebook) -> None:
    m.untrained = book.watching
    decide(m, book.table)
    m.untrained = False


@routine
def add_link(m: Mind, book: Notebook, s: State) -> int:
    """Returns the number of its lesson, for `back`."""
    lesson = book.lesson[book.lessons]
    lesson.states, lesson.link, lesson.target[0] = 1, book.links, worth(m, s)
    assign(lesson.state[0], s)
    book.links += 1
    book.lessons += 1
    return book.lessons - 1


@rule
def back(book: Notebook, number: int, backing: float) -> None:
    lesson = book.lesson[number]
    book.error[lesson.link] = backing - lesson.target[0]


@routine
def back_by_chance(m: Mind, book: Notebook, number: int, through: int, worlds: int) -> None:
    assign(book.seen, book.table)
    conceal(book.seen)
    back(book, number, mean_worth(m, book.seen, through, worlds, pick_seed(m.generator)))


@routine
def add_rivals(m: Mind, book: Notebook, actions_left: int) -> None:
    """Two branches of the search just made."""
    first = rivals = 0
    for number in range(m.branches - 1, 0, -1):
        if m.branch[number].state.actions_left == actions_left and m.branch[number].best_worth >= 0:
            first, rivals = number, rivals + 1
    if rivals < 2:
        return
    lesson = book.lesson[book.lessons]
    book.lessons += 1
    lesson.states, lesson.link = 2, book.links
    rival = pick(m.generator, rivals)
    for side in range(2):
        assign(lesson.state[side], m.branch[first + rival].state)
        lesson.target[side] = m.branch[first + rival].best_worth
        rival = (rival + 1 + pick(m.generator, rivals - 1)) % rivals


@rule
def study_actions(m: Mind, book: Notebook) -> None:
    s = book.table
    number = add_link(m, book, s)
    choose(m, book)
    for actions_left in range(1, 1 if book.watching else ACTIONS_PER_TURN):
        add_rivals(m, book, actions_left)
    for place in range(m.plan.length):
        if verb_of(m.plan.move[place]) != Verb.CONTINUE:
            make(s, m.plan.move[place])
    s.actions_left = 0
    back(book, number, worth(m, s))


@rule
def study_draw(m: Mind, book: Notebook) -> None:
    s = book.table
    if not is_lost(s):
        back_by_chance(m, book, add_link(m, book, s), THROUGH_DRAW, DRAWS_IMAGINED)
    go_on(s)
    while s.result == Result.RUNNING and s.epidemics_pending:
        go_on(s)


@rule
def study_infections(m: Mind, book: Notebook) -> None:
    s = book.table
    assign(book.seen, s)
    if s.step == Step.INTENSIFY:
        go_on(book.seen)  # without Resilient Population, like the imagined draws that this link follows
    number = add_link(m, book, book.seen)
    choose(m, book)
    while s.step != Step.INFECT or verb_of(m.plan.move[0]) != Verb.CONTINUE:
        make(s, m.plan.move[0])
        choose(m, book)
    back_by_chance(m, book, number, THROUGH_TURN, INFECTIONS_IMAGINED)
    while s.result == Result.RUNNING and s.step == Step.INFECT:
        go_on(s)


@rule
def set_targets(book: Notebook) -> None:
    book.error[book.links] = 0
    for link in range(book.links - 1, -1, -1):
        book.error[link] += book.carry * book.error[link + 1]
    for number in range(book.lessons):
        lesson = book.lesson[number]
        for side in range(lesson.states):
            lesson.target[side] += book.error[lesson.link]


def study_game(minds: list[Mind], books: list[Notebook], seed: int, number: int, epidemics: int) -> None:
    """The notebook's table must be ready for `deal`. Training has a stream of its own, so no run shares its deals."""
    m, book = minds[0], books[0]
    start(m.generator, seed, TRAINING_STREAM, number)
    deal(book.table, pick_seed(m.generator), epidemics, NOBODY)
    start(m.generator, seed, BOT_STREAM, number)
    book.links = book.lessons = 0
    while book.table.result == Result.RUNNING:
        if book.table.step == Step.ACTIONS:
            study_actions(m, book)
            if book.table.result == Result.RUNNING:
                study_draw(m, book)
        else:
            study_infections(m, book)
    set_targets(book)
