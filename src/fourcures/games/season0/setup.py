"""Setting a mission up."""

from collections.abc import Iterable, Sequence
from typing import Any

from fourcures.core.chance import DEAL_STREAM, Generator, pick, shuffled, started
from fourcures.core.options import LATER, RANDOM
from fourcures.core.schema import at
from fourcures.games.season0.missions import Mission, World
from fourcures.games.season0.parts import disease
from fourcures.games.season0.parts.aliases import FIRST_ALIAS
from fourcures.games.season0.parts.satellites import satellite_cards
from fourcures.games.season0.rules import pieces, referee, threats
from fourcures.games.season0.rules.board import CITIES, Board
from fourcures.games.season0.rules.cover import TEMPORARY_ALIAS
from fourcures.games.season0.rules.objectives import WORDS
from fourcures.games.season0.rules.passports import Alias
from fourcures.games.season0.rules.state import OPEN, Objective, Player, State, Task
from fourcures.games.season0.rules.turn import BEGIN_TURN


def fields_of(world: World) -> dict[str, Any]:
    """As a `State` holds them."""
    sets = {name: frozenset(getattr(world, name)) for name in ("safehouses", "contaminated", "control_centres", "bugs")}
    tables = {name: dict(getattr(world, name)) for name in ("teams", "surveillance", "exposed")}
    return sets | tables | {"restrictions": tuple(sorted(world.restrictions))}


def dealt_objectives(objectives: Sequence[Objective], unnamed: set[str], g: Generator) -> tuple[Objective, ...]:
    """Their cards are taken out of `unnamed`."""
    dealt = []
    for place, objective in enumerate(objectives):
        with at(f"objectives[{place}]"):
            dealt.append(objective.model_copy(update=dict.fromkeys(WORDS)).dealt(unnamed, g))
        unnamed.difference_update(dealt[-1].cards())
    return tuple(dealt)


def deal(board: Board, mission: Mission, aliases: Sequence[str], seed: int) -> State:
    g, set_up = started(seed, DEAL_STREAM), mission.set_up
    cards = {*CITIES, *set_up.events}
    s = State(
        board,
        _players(mission, aliases, g),
        dealt_objectives(mission.objectives, cards, g),
        events=tuple(sorted(set_up.events)),
        parts=tuple(sorted(mission.parts)),
        seed=seed,
        **fields_of(set_up),
    )
    for place, objective in enumerate(s.objectives):
        if objective.status == OPEN:
            with at(f"options.mission.objectives[{place}]"):
                objective.begin(s)
    s.threat_deck = (tuple(shuffled(g, CITIES)),)
    for strength in pieces.FIRST_AGENTS:
        threats.turn_card(s, strength)
    _infect_exposed_cities(s)
    deck = shuffled(g, cards)
    for player in s.players:
        player.hand = [deck.pop() for _ in range(pieces.STARTING_HAND[len(s.players)] + set_up.extra_cards)]
        player.action_tokens = set_up.action_tokens
    s.player_deck = _piles(deck, shuffled(g, satellite_cards(s)), g)
    s.pending = (*_alias_choices(s), Task(BEGIN_TURN, pick(g, len(s.players))))
    referee.settle(s)
    return s


def _players(mission: Mission, aliases: Sequence[str], g: Generator) -> list[Player]:
    spare = {side: shuffled(g, set(pieces.OCCUPATIONS[side]) - set(aliases)) for side in pieces.SIDES}
    dealt = (RANDOM, LATER) if "aliases" in mission.parts else (RANDOM,)  # with a passport, one chooses its page
    chosen = [spare[pieces.ALLIED].pop() if alias in dealt else alias for alias in aliases]
    if "aliases" not in mission.parts:
        return [Player(None) if alias == LATER else Player(alias, powers=(alias,)) for alias in chosen]
    passports = mission.set_up.passports or [
        [
            Alias(occupation=each, specialised=True)
            for each in (alias, spare[pieces.NEUTRAL].pop(), spare[pieces.SOVIET].pop())
        ]
        for alias in chosen
    ]
    return [Player(None, tuple(page.with_cover_dealt(g) for page in passport)) for passport in passports]


def _alias_choices(s: State) -> Iterable[Task]:
    for seat, player in enumerate(s.players):
        if player.alias is None:
            yield Task(TEMPORARY_ALIAS if all(page.burned for page in player.passport) else FIRST_ALIAS, seat)


def _infect_exposed_cities(s: State) -> None:
    """Until the disease is in play, their cards stay out of the game."""
    cards = {pieces.INFECTION + city for city in s.exposed}
    if disease.Disease.id not in s.parts:
        s.game_end |= cards
        return
    s.threat_discard |= cards
    for city, intensity in sorted(s.exposed.items()):
        disease.add_cubes(s, city, intensity, city)


def _piles(deck: list[str], satellites: list[str], g: Generator) -> tuple[tuple[str, ...], ...]:
    """The smaller piles go to the bottom, and so do the satellites. A sixth satellite stays out."""
    piles = [[*deck[first :: pieces.ESCALATIONS], pieces.ESCALATION] for first in range(pieces.ESCALATIONS)]
    for pile, satellite in zip(reversed(piles), satellites, strict=False):
        pile.append(satellite)
    return tuple(tuple(shuffled(g, pile)) for pile in piles)
