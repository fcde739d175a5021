"""What the players know. Hands are open, so they all know the same."""

from typing import cast

from fourcures.core.chance import BOT_STREAM, pick, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.moves import SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.games.season0 import positions, wire
from fourcures.games.season0.missions import Mission
from fourcures.games.season0.rules import cover, objectives, pieces
from fourcures.games.season0.rules.board import CITIES, REGION, corrected
from fourcures.games.season0.rules.objectives import WORDS
from fourcures.games.season0.rules.state import OPEN, Objective, Player, State
from fourcures.games.season0.rules.turn import BEGIN_TURN

_NOTES = {"places", "chance", "covered", "spread", "escapes", "debrief", *WORDS}


def view(s: State, mission: Mission) -> wire.View:
    watched, ours = {city: cover.surveillance(s, city) for city in CITIES}, corrected(None)
    public = positions.public_fields(s)
    return {
        **public,
        "pending": _with_first_player(public["pending"], public["turn"]),
        "mission": {"title": mission.title, "briefing": mission.briefing},
        "players": [_player(seat, player) for seat, player in zip(SEATS, s.players, strict=False)],
        "objectives": [
            _objective(s, each, words) for each, words in zip(s.objectives, _words(s, mission), strict=True)
        ],
        "discarding": [SEATS[seat] for seat in s.over_the_limit],
        "watched": {city: number for city, number in watched.items() if number},
        "threat_level": s.threat_level,
        "supply": {"agents": pieces.AGENTS - sum(s.agents.values()), "tokens": s.tokens_left},
        "player_piles": [_pile(pile) for pile in s.player_deck],
        "threat_layers": [sorted(layer) for layer in s.threat_deck],
        "grade": objectives.grade([each.status for each in s.objectives]) if s.result else None,
        # A page has our own board already, so it is sent only corrections.
        "links": None if s.board.links == ours.links else [list(each) for each in sorted(s.board.links)],
        "keypad": {city: digit for city, digit in s.board.keypad.items() if digit != ours.keypad[city]},
    }


def _with_first_player(pending: list[wire.Pending], seat: str) -> list[wire.Pending]:
    """The first player is drawn after the aliases are chosen. Until then the task that begins their turn hides who."""
    return [task | {"seat": seat} if task["task"] == BEGIN_TURN else task for task in pending]


def _player(seat: str, player: Player) -> wire.Player:
    passport = [page.shown() for page in player.passport]
    return {"seat": seat, **positions.player_fields(player), "passport": passport, "powers": list(player.powers)}


def _words(s: State, mission: Mission) -> list[Objective | None]:
    """A position may have other objectives than its mission, and those have no title or debrief."""
    alike = [each.kind for each in s.objectives] == [each.kind for each in mission.objectives]
    return [*mission.objectives] if alike else [None] * len(s.objectives)


def _objective(s: State, objective: Objective, words: Objective | None) -> wire.Objective:
    debrief = getattr(words, objective.status) if words and objective.status != OPEN else None
    told = {"title": words and words.title, "debrief": debrief}
    return cast(wire.Objective, positions.objective_fields(objective.known()) | objective.notes(s) | told)


def _pile(pile: tuple[str, ...]) -> wire.Pile:
    satellites = sum(card.startswith(pieces.SATELLITE) for card in pile)
    return {"cards": len(pile), "escalations": pile.count(pieces.ESCALATION), "satellites": satellites}


def position_behind(view: GameData, _options: Json, seed: int) -> Json:
    """A position that would show this view. `seed` orders each pile, and a record's own deals the rest."""
    g = started(seed, BOT_STREAM)
    cards = {pieces.SATELLITE + REGION[city] for city in view["control_centres"]}
    satellites = shuffled(g, cards.difference(view["player_discard"]))

    def pile(known: Json) -> list[str]:
        special = [pieces.ESCALATION] * known["escalations"] + [satellites.pop() for _ in range(known["satellites"])]
        return shuffled(g, special + [ANY_ONE] * (known["cards"] - len(special)))

    def player(seen: Json) -> Json:
        pages = [{key: page[key] for key in page if key not in ("side", "burned")} for page in seen["passport"]]
        return {name: seen[name] for name in positions.Seated.model_fields} | {"passport": pages}

    return {name: view[name] for name in positions.Position.model_fields if name in view} | {
        "players": list(map(player, view["players"])),
        "pending": _with_first_player(view["pending"], SEATS[pick(started(seed, BOT_STREAM, 1), len(view["players"]))]),
        "objectives": [{key: each[key] for key in each if key not in _NOTES} for each in view["objectives"]],
        "player_deck": list(map(pile, view["player_piles"])),
        "threat_deck": [shuffled(g, layer) for layer in view["threat_layers"]],
    }


def state_behind(view: GameData, options: Json) -> State:
    """A state that would show this view, with all that is face down dealt afresh."""
    return positions.read(position_behind(view, options, 0), corrected(options.get("corrections")), None, seed=0)
