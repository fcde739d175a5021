"""The search's memory, in one record, and the value of a single state."""

from dataclasses import dataclass

from fourcures.bots.classic.expert.network.facts import Facts
from fourcures.bots.classic.expert.network.features import log_odds
from fourcures.bots.classic.expert.network.nodes import Network, chance_from
from fourcures.bots.classic.expert.search.follow_ups import make_whole
from fourcures.bots.classic.expert.search.heuristic import heuristic_value
from fourcures.core.bits import count, has
from fourcures.core.chance import Generator
from fourcures.core.compilable import Flat, assign, index, part, parts, real, routine, rule, word
from fourcures.games.classic.rules.board import COLOURS, FORECAST_CARDS, cities_of
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.modifiers import cards_per_draw
from fourcures.games.classic.rules.state import Result, State, Step

NO_MOVE = -1
LEVELS = 14  # of actions left: a position can have nine, and two events can add to them
WIDEST_BEAM = 64
MOST_BRANCHES = 2 * (LEVELS + 1) * WIDEST_BEAM
LONGEST_PLAN = 8 * LEVELS  # an action can have a free move before it, and each can bring a discard or removals
SEEN = 2**14
TIE = 1e-7  # what a float of 32 bits loses of a chance
SHORT_OF_CERTAIN = 0.99999  # so that a win in hand beats any hope of one


@dataclass(slots=True)
class Effort(Flat):
    """How much to search. It is counted in work, never in seconds, so that advice does not depend on the clock."""

    beam: int = word()
    """States kept for each number of actions left."""
    candidates: int = word()
    """Ways to end the turn that are evaluated again by looking ahead."""
    worlds: int = word()
    """Draws sampled for each candidate in the first round. Each later round has twice as many."""
    deep_worlds: int = word()
    """Likewise, but played on for some turns."""
    samples: int = word()
    """Infection steps sampled for each way to meet one."""


@dataclass(slots=True)
class Option(Flat):
    """A move from a branch, the discard that it forces if any, and the value of where they lead."""

    branch: int = word()
    move: int = word()
    discard: int = word()
    value: float = real()


@dataclass(slots=True)
class Shortlist(Flat):
    """The best options so far, best first."""

    size: int = word()
    room: int = word()
    option: list[Option] = parts(Option, WIDEST_BEAM + 1)


@dataclass(slots=True)
class Branch(Flat):
    """A state whose moves the search has tried."""

    state: State = part(State)
    origin: Option = part(Option)
    best_value: float = real()


@dataclass(slots=True)
class Plan(Flat):
    length: int = word()
    move: list[int] = word(LONGEST_PLAN)


@dataclass(slots=True)
class Candidate(Flat):
    state: State = part(State)
    plan: Plan = part(Plan)
    value: float = real()
    ahead: float = real()
    error: float = real()
    score: float = real()


@dataclass(slots=True)
class Workspace(Flat):
    net: Network = part(Network)
    facts: Facts = part(Facts)
    effort: Effort = part(Effort)
    generator: Generator = part(Generator)
    world: Generator = part(Generator)
    """Restarted for each sampled world, so that all plans meet the same cards."""

    seats: int = word()
    """Those whose events the bot may count on."""
    unwilling: int = word()
    """Those who have said no: their pawns and cards are to be left alone."""
    casual: int = word()
    """Those whose turns are expected to be played by the heuristic."""
    uses_heuristic: int = word()
    """Whether to use the heuristic, as `casual` and the first games of training do."""
    forgets_layers: int = word()
    """Whether to plan the actions as if the whole infection deck were shuffled."""
    loss_credit: float = real()
    """The value of each cure in a lost game. Early training needs some, to tell one loss from another."""
    evaluated: int = word()

    level: list[Shortlist] = parts(Shortlist, LEVELS)
    branch: list[Branch] = parts(Branch, MOST_BRANCHES)
    branches: int = word()
    search_number: int = word()
    seen: list[int] = word(SEEN)
    seen_value: list[float] = real(SEEN)
    candidate: list[Candidate] = parts(Candidate, WIDEST_BEAM)
    ranking: list[int] = index(WIDEST_BEAM)
    shortlist: Shortlist = part(Shortlist)
    plan: Plan = part(Plan)

    # Compiled code allocates nothing, so each depth of the search has its own scratch space.
    backwards: Plan = part(Plan)
    menu: Menu = part(Menu)
    discard_menu: Menu = part(Menu)
    forecast: list[int] = word(FORECAST_CARDS)
    root: State = part(State)
    simulated: State = part(State)
    child: State = part(State)
    tried: State = part(State)
    chosen: State = part(State)
    sampled: State = part(State)


@rule
def is_lost(s: State) -> bool:
    out_of_cards = s.step == Step.ACTIONS and s.actions_left == 0 and s.player_cards < cards_per_draw(s)
    return s.result != Result.WON and (s.result != Result.RUNNING or out_of_cards)


@rule
def progress(s: State) -> float:
    """Cures, with a tenth for each card towards another."""
    cures = count(s.cured) + 0.0
    for colour in range(COLOURS):
        most = 0
        for seat in range(s.players):
            most = max(most, count(s.hand[seat] & cities_of(colour)))
        cures += 0 if has(s.cured, colour) else 0.1 * min(most, 5)
    return cures


@routine
def value(w: Workspace, s: State) -> float:
    """The chance that a quick search would win from here."""
    if s.result == Result.WON:
        return 1.0
    if is_lost(s):
        return w.loss_credit * progress(s)
    w.evaluated += 1
    if w.uses_heuristic:
        return heuristic_value(w.facts, s)
    return SHORT_OF_CERTAIN * chance_from(log_odds(w.net, w.facts, s))


@routine
def value_after(w: Workspace, s: State, move: int) -> float:
    assign(w.tried, s)
    make_whole(w.tried, move)
    return value(w, w.tried)


@rule
def empty(shortlist: Shortlist, room: int) -> None:
    shortlist.size = 0
    shortlist.room = room


@routine
def propose(shortlist: Shortlist, branch: int, move: int, discard: int, its_value: float) -> None:
    """Of two equal options the earlier stays ahead."""
    place = shortlist.size
    while place > 0 and shortlist.option[place - 1].value + TIE < its_value:
        assign(shortlist.option[place], shortlist.option[place - 1])
        place -= 1
    option = shortlist.option[place]
    option.branch, option.move, option.discard, option.value = branch, move, discard, its_value
    shortlist.size = min(shortlist.size + 1, shortlist.room)


@rule
def append(plan: Plan, move: int) -> None:
    if move != NO_MOVE:
        plan.move[plan.length] = move
        plan.length += 1
