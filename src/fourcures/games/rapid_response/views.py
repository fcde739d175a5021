"""What the players know. They all know the same: everything but the cities in their deck, and the crises' order."""

from fourcures.core.chance import BOT_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.moves import SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.games.rapid_response import positions, wire
from fourcures.games.rapid_response.options import TIMERS
from fourcures.games.rapid_response.rules.figures import corrected
from fourcures.games.rapid_response.rules.pieces import ROOMS, SUPPLIES, Role
from fourcures.games.rapid_response.rules.rooms import filled, lacking, order_at, payoff, waste_dice
from fourcures.games.rapid_response.rules.state import Locked, Player, State, Step


def view(s: State, timer: str) -> wire.View:
    figures, seated = s.figures, zip(SEATS, s.players, strict=False)
    crises: wire.Crises = {"crises_to_come": sorted(s.crisis_deck)} if s.crisis_deck else {}
    return {
        "players": [{"seat": seat, **positions.player_fields(each), "spent": each.spent} for seat, each in seated],
        **positions.public_fields(s),
        "city_cards": len(s.city_deck),
        "crisis_cards": len(s.crisis_deck),
        **crises,
        "stock": s.stock,
        "needs": {city: figures.needs[city] for city in s.cities},
        "ready": [city for city in s.cities if not lacking(s, order_at(s, city))],
        "rooms": {room: _room(s, room) for room in ROOMS},
        "ring": list(figures.ring),
        "capacity": figures.capacity,
        "waste_that_loses": figures.waste_that_loses,
        "timer": timer,
        "timer_seconds": s.timer,
        "result": s.result,
    }


def _room(s: State, room: str) -> wire.Room:
    spaces = s.figures.rooms[room]
    return {
        "groups": list(spaces.groups),
        "payoffs": list(spaces.payoffs),
        "filled": filled(s, room),
        "pays": payoff(s, room),
        "waste_dice": waste_dice(s, room),
    }


def position_behind(view: GameData, _options: Json, seed: int) -> Json:
    return {name: view[name] for name in positions.Position.model_fields if name in view} | {
        "players": [{name: player[name] for name in positions.Seated.model_fields} for player in view["players"]],
        "city_deck": [ANY_ONE] * view["city_cards"],
        "crisis_deck": shuffled(started(seed, BOT_STREAM), view.get("crises_to_come", ())),
    }


def state_behind(view: GameData, options: Json) -> State:
    """A state for planning a turn on. Its decks have the right sizes, and only `?` in them."""
    same = ("rerolls_left", "skipped", "hq", "waste", "tokens", "reserve", "crisis", "choosing", "result")
    players = [
        Player(Role(p["role"]), p["room"], list(p["dice"]), p["spent"], p["distracted"]) for p in view["players"]
    ]
    return State(
        corrected(options.get("corrections")),
        TIMERS[view["timer"]],
        view["sand"],
        players,
        view["plane"],
        turn=SEATS.index(view["turn"]),
        step=Step(view["step"]),
        locked={
            room: [Locked(SEATS.index(die["seat"]), die["face"]) for die in view["locked"].get(room, ())]
            for room in ROOMS
        },
        stock=dict(view["stock"]),
        cargo={supply: view["cargo"].get(supply, 0) for supply in SUPPLIES},
        cities={city: list(view["urgent"].get(city, ())) for city in view["cities"]},
        city_deck=[ANY_ONE] * view["city_cards"],
        delivered=list(view["delivered"]),
        crisis_deck=[ANY_ONE] * view["crisis_cards"],
        **{name: view[name] for name in same},
    )
