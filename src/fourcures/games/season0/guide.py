"""What a page needs to offer the moves: each verb's arguments, why it is grey, the routes, and what is at stake."""

from fourcures.core.messages import MessageData
from fourcures.core.moves import SEATS
from fourcures.core.routes import Route
from fourcures.games.season0 import routes, wire
from fourcures.games.season0.notation import spell
from fourcures.games.season0.outlook import outlook
from fourcures.games.season0.parts.action_tokens import SpendToken
from fourcures.games.season0.parts.disease import symptoms_in
from fourcures.games.season0.parts.infiltration import Infiltrate, site_of
from fourcures.games.season0.parts.liabilities import sticker
from fourcures.games.season0.parts.trials import ENOUGH, Disrupt, Trial
from fourcures.games.season0.rules import cover, pieces, referee, travel
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.fieldwork import Assemble
from fourcures.games.season0.rules.objectives import Acquire, named_by
from fourcures.games.season0.rules.plugs import ACTIONS, When
from fourcures.games.season0.rules.state import Move, State


def guide(s: State, seats: frozenset[str]) -> wire.Guide:
    own = [
        action
        for action in ACTIONS.values()
        if action.when in (When.ACTION, When.FREE, When.STEP) and action.is_open_to(s, s.turn)
    ]
    tried = [(s.turn, action) for action in own]
    tried += [(seat, ACTIONS[card]) for seat in s.seats for card in s.players[seat].hand if card in pieces.EVENTS]
    reasons = {action.verb: referee.why_none(s, seat, action) for seat, action in tried}
    asked = s.pending[0].seat if s.pending else s.turn
    coming = outlook(s)
    return {
        "usage": {verb: action.usage.replace("[", "").replace("]", "").split() for verb, action in ACTIONS.items()},
        "actions": [action.verb for action in own],
        "refusals": {verb: why.data() for verb, why in reasons.items() if why},
        "routes": _routes(s) if SEATS[s.turn] in seats else {},
        "cover_at_stake": cover.cover_at_stake(s, s.player.city),
        "stickers": {kind: sticker(s, asked, kind).where for kind in pieces.LIABILITIES} if s.pending else {},
        "rooms": _refused_rooms(s),
        "completing": _completing(s),
        "cards_for_a_team": {
            SEATS[seat]: referee.price_of(s, Move(seat, Assemble.verb)).chosen or 0 for seat in s.seats
        },
        "next": coming.next,
        "in_reach": coming.in_reach,
        "at_risk": coming.at_risk,
    }


def _refused_rooms(s: State) -> dict[str, MessageData]:
    """By number: why the player inside the site cannot go there."""
    if not s.player.room:
        return {}
    numbers = [str(number) for number in range(1, len(site_of(s).rooms) + 1)]
    reasons = {number: referee.why_not(s, Move(s.turn, Infiltrate.verb, (number,))) for number in numbers}
    return {number: why.data() for number, why in reasons.items() if why}


def _completing(s: State) -> str | None:
    """The action that is sure to complete an objective now, if need be after a token is spent."""
    if not s.actions_left and not referee.why_not(s, Move(s.turn, SpendToken.verb)):
        s = s.copy()
        s.actions_left = 1
    for move in referee.moves_of(s, s.turn, [ACTIONS[Acquire.verb]]):
        if named_by(s, move).notes(s).get("chance", 1) == 1:
            return move.verb
    trial = s.objective_of(Trial)
    if trial and len(trial.covered(s)) >= ENOUGH and not referee.why_not(s, Move(s.turn, Disrupt.verb)):
        return Disrupt.verb
    return None


def _routes(s: State) -> dict[str, dict[str, list[wire.Route]]]:
    """By piece and city."""
    if referee.why_not(s, Move(s.turn, travel.Drive.verb, s.board.neighbours[s.player.city][:1])):
        return {}

    def data(piece: str, route: Route[Move]) -> wire.Route:
        path = [place for move in route.moves for place in move.args if place in REGION]
        return {
            "moves": list(map(spell, route.moves)),
            "verbs": [move.verb for move in route.moves],
            "path": path,
            "card": route.card,
            "at_once": _at_once(s, route),
            "symptoms": sum(symptoms_in(s, city) for city in path) if piece in SEATS else 0,
        }

    found = {
        piece: {city: [data(piece, route)] for city, route in routes.piece_routes(s, piece, s.actions_left).items()}
        for piece in travel.pieces_on_board(s)
    }
    pawn = SEATS[s.turn]
    found[pawn] = {
        city: [data(pawn, route) for route in each] for city, each in routes.pawn_routes(s, s.actions_left).items()
    }
    return {piece: cities for piece, cities in found.items() if cities}


def _at_once(s: State, route: Route[Move]) -> int:
    """How many of its moves can be played in a row: a symptom may force a discard, and a team may end a pursuit."""
    if len(route.moves) > 1 and (s.cubes or s.contaminated or s.pursuit):
        s = s.copy()
        for number, move in enumerate(route.moves, start=1):
            referee.play(s, move)
            if s.over_the_limit or s.revealed:
                return number
    return len(route.moves)
