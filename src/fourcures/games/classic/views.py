"""What some seats may know. A view is built up from public facts, never by blanking a position."""

from fourcures.core.bits import count, each
from fourcures.core.chance import BOT_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.moves import SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.games.classic import positions, wire
from fourcures.games.classic.ids import COLOURS, EDITIONS, cards_of, id_of
from fourcures.games.classic.rules.board import EPIDEMIC
from fourcures.games.classic.rules.forecast import forecast_cards
from fourcures.games.classic.rules.state import NOBODY, Result, State, is_eradicated, over_the_limit, rate
from fourcures.games.classic.stacks import layers, piles


def result_of(s: State) -> str | None:
    return None if s.result == Result.RUNNING else id_of(Result(s.result))


def table_view(s: State, public: wire.PublicFields, hidden: bool) -> wire.View:
    """What a spectator sees."""
    cities = cards_of(s.edition).cities
    return {
        "hands": "hidden" if hidden else "open",
        "players": players_view(s, frozenset(), hidden),
        **public,
        "discarding": [SEATS[seat] for seat in each(over_the_limit(s))],
        "forecast": None if s.forecasting == NOBODY else cities.alphabetical(forecast_cards(s)),
        "supply": dict(zip(COLOURS.ids, s.supply, strict=True)),
        "eradicated": sorted(colour for n, colour in enumerate(COLOURS.ids) if is_eradicated(s, n)),
        "rate": rate(s),
        "player_piles": [{"cards": len(pile), "epidemics": pile.count(EPIDEMIC)} for pile in piles(s)],
        "infection_layers": [sorted(cities.ids[city] for city in layer) for layer in layers(s)],
        "result": result_of(s),
    }


def players_view(s: State, seats: frozenset[str], hidden: bool) -> list[wire.Player]:
    return [_player(s, seat, seats, hidden) for seat in range(s.players)]


def _player(s: State, seat: int, seats: frozenset[str], hidden: bool) -> wire.Player:
    shown = s.hand[seat] if not hidden or SEATS[seat] in seats else 0
    return {"seat": SEATS[seat], **positions.player_fields(s, seat, shown), "hand_size": count(s.hand[seat])}


def _with_decks(view: GameData, player_deck: list[list[str]], infection_deck: list[list[str]]) -> Json:
    return {name: view[name] for name in positions.Position.model_fields if name in view} | {
        "players": [{name: player[name] for name in positions.Player.model_fields} for player in view["players"]],
        "player_deck": player_deck,
        "infection_deck": infection_deck,
    }


def _piles(view: GameData) -> list[list[str]]:
    return [
        [ANY_ONE] * (pile["cards"] - pile["epidemics"]) + ["epidemic"] * pile["epidemics"]
        for pile in view["player_piles"]
    ]


def state_behind(view: GameData, options: Json) -> State:
    """A state for planning on, which knows what the team's view shows. Its face-down cards lie in a fixed order."""
    on_top = set(view["forecast"] or ())
    below = ([city for city in layer if city not in on_top] for layer in view["infection_layers"])
    position = _with_decks(view, _piles(view), [sorted(on_top), *below])
    return positions.read(position, EDITIONS[options["edition"]], seed=0)[0]


def position_behind(view: GameData, _options: Json, seed: int) -> Json:
    g, on_top = started(seed, BOT_STREAM), view["forecast"] or ()
    stacked = [sorted(shuffled(g, layer), key=lambda city: city not in on_top) for layer in view["infection_layers"]]
    return _with_decks(view, [shuffled(g, pile) for pile in _piles(view)], stacked)
