"""Plays one game, and turns it into examples: states, each with the value that the network should have given it.

A turn gives a chain of three states: its start, the end of its actions, and after the draw. Each is backed up by its
value one stage later, searched or averaged over sampled cards. A target is that backup plus a share of the next
link's error, which takes most of the cards' luck out of it.
"""

from dataclasses import dataclass

from fourcures.bots.classic.expert.search.between_steps import value_of_revealing
from fourcures.bots.classic.expert.search.decide import decide, is_acting
from fourcures.bots.classic.expert.search.hidden_cards import conceal, go_on, make
from fourcures.bots.classic.expert.search.lookahead import THROUGH_DRAW, THROUGH_TURN, is_drawing, mean_value
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, Workspace, is_lost, value
from fourcures.core.chance import BOT_STREAM, TRAINING_STREAM, pick, pick_seed, start
from fourcures.core.compilable import Flat, assign, part, parts, real, routine, rule, word
from fourcures.games.classic.rules.board import ACTIONS_PER_TURN
from fourcures.games.classic.rules.move import Verb, verb_of
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step

MOST_LINKS = 7 * 33  # a solo turn has up to seven
DRAWS_SAMPLED = 20
INFECTIONS_SAMPLED = 10


@dataclass(slots=True)
class Example(Flat):
    """One state; or two siblings from one search, whose difference is to be learnt."""

    states: int = word()
    state: list[State] = parts(State, 2)
    target: list[float] = real(2)
    link: int = word()
    """The link whose error the targets take on."""


@dataclass(slots=True)
class Episode(Flat):
    table: State = part(State)
    seen: State = part(State)
    heuristic_plays: int = word()
    """Whether the heuristic chooses the moves. The network evaluates the states either way."""
    trace_decay: float = real()
    """The share of the next link's error that a target takes."""
    links: int = word()
    error: list[float] = real(MOST_LINKS + 1)
    examples: int = word()
    example: list[Example] = parts(Example, 3 * MOST_LINKS)


@rule
def choose(w: Workspace, episode: Episode) -> None:
    w.uses_heuristic = episode.heuristic_plays
    decide(w, episode.table)
    w.uses_heuristic = False


@routine
def add_link(w: Workspace, episode: Episode, s: State) -> int:
    """Returns the number of its example, for `back_up`."""
    example = episode.example[episode.examples]
    example.states, example.link, example.target[0] = 1, episode.links, value(w, s)
    assign(example.state[0], s)
    episode.links += 1
    episode.examples += 1
    return episode.examples - 1


@rule
def back_up(episode: Episode, number: int, backup: float) -> None:
    example = episode.example[number]
    episode.error[example.link] = backup - example.target[0]


@routine
def back_up_by_sampling(w: Workspace, episode: Episode, number: int, through: int, worlds: int) -> None:
    assign(episode.seen, episode.table)
    conceal(episode.seen)
    back_up(episode, number, mean_value(w, episode.seen, through, worlds, pick_seed(w.generator)))


@routine
def add_sibling_pair(w: Workspace, episode: Episode, actions_left: int) -> None:
    """Two branches of the search just made."""
    first = siblings = 0
    for number in range(w.branches - 1, 0, -1):
        if w.branch[number].state.actions_left == actions_left and w.branch[number].best_value >= 0:
            first, siblings = number, siblings + 1
    if siblings < 2:
        return
    example = episode.example[episode.examples]
    episode.examples += 1
    example.states, example.link = 2, episode.links
    sibling = pick(w.generator, siblings)
    for side in range(2):
        assign(example.state[side], w.branch[first + sibling].state)
        example.target[side] = w.branch[first + sibling].best_value
        sibling = (sibling + 1 + pick(w.generator, siblings - 1)) % siblings


@routine
def play_until_cards(w: Workspace, episode: Episode) -> int:
    """Plays the bot's plans until it wants to go on, or the CDC to draw. Returns that move, or NO_MOVE at the end."""
    s = episode.table
    while s.result == Result.RUNNING:
        choose(w, episode)
        for actions_left in range(1, ACTIONS_PER_TURN if w.branches and not episode.heuristic_plays else 1):
            add_sibling_pair(w, episode, actions_left)
        for place in range(w.plan.length):
            move = w.plan.move[place]
            if verb_of(move) == Verb.CONTINUE or verb_of(move) == Verb.DRAW:
                return move
            make(s, move)
    return NO_MOVE


@rule
def play_step(w: Workspace, episode: Episode) -> None:
    """One decision within a draw."""
    choose(w, episode)
    make(episode.table, w.plan.move[0])


@rule
def record_cdc_draw(w: Workspace, episode: Episode, number: int, draw: int) -> None:
    assign(episode.seen, episode.table)
    conceal(episode.seen)
    back_up(episode, number, value_of_revealing(w, episode.seen, draw, DRAWS_SAMPLED, pick_seed(w.generator)))
    make(episode.table, draw)
    while is_drawing(episode.table):
        play_step(w, episode)


@rule
def record_actions(w: Workspace, episode: Episode) -> None:
    s = episode.table
    number = add_link(w, episode, s)
    move = play_until_cards(w, episode)
    if move != NO_MOVE and verb_of(move) == Verb.DRAW:
        record_cdc_draw(w, episode, number, move)
        return
    s.actions_left = 0
    back_up(episode, number, value(w, s))
    if move != NO_MOVE:
        record_draw(w, episode)


@rule
def record_draw(w: Workspace, episode: Episode) -> None:
    s = episode.table
    if not is_lost(s):
        back_up_by_sampling(
            w, episode, add_link(w, episode, s), THROUGH_DRAW, DRAWS_SAMPLED if s.step == Step.ACTIONS else 2
        )
    go_on(s)
    while is_drawing(s) and (s.epidemics_pending or s.step == Step.DRAW):
        play_step(w, episode)


@rule
def record_infections(w: Workspace, episode: Episode) -> None:
    s = episode.table
    assign(episode.seen, s)
    if s.step == Step.INTENSIFY:
        go_on(episode.seen)  # without Resilient Population, like the sampled draws that this link follows
    number = add_link(w, episode, episode.seen)
    while is_drawing(s):
        play_step(w, episode)
    play_until_cards(w, episode)
    back_up_by_sampling(w, episode, number, THROUGH_TURN, INFECTIONS_SAMPLED)
    while s.result == Result.RUNNING and s.step == Step.INFECT:
        go_on(s)


@rule
def set_targets(episode: Episode) -> None:
    episode.error[episode.links] = 0
    for link in range(episode.links - 1, -1, -1):
        episode.error[link] += episode.trace_decay * episode.error[link + 1]
    for number in range(episode.examples):
        example = episode.example[number]
        for side in range(example.states):
            example.target[side] += episode.error[example.link]


def collect_examples(
    workspaces: list[Workspace], episodes: list[Episode], seed: int, number: int, epidemics: int
) -> None:
    """The episode's table must be ready for `deal`. Training has a stream of its own, so no run shares its deals."""
    w, episode = workspaces[0], episodes[0]
    start(w.generator, seed, TRAINING_STREAM, number)
    deal(episode.table, pick_seed(w.generator), epidemics, NOBODY)
    start(w.generator, seed, BOT_STREAM, number)
    episode.links = episode.examples = 0
    while episode.table.result == Result.RUNNING:
        if is_acting(episode.table):
            record_actions(w, episode)
        else:
            record_infections(w, episode)
    set_targets(episode)
