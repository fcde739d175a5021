"""What some seats may know. A view is built up from public facts, never by blanking a position."""

from collections.abc import Iterator

from fourcures.core.bits import count, each, has
from fourcures.core.chance import BOT_STREAM, Generator, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.moves import SEATS
from fourcures.core.protocol import GameData, Json
from fourcures.games.classic import positions, wire
from fourcures.games.classic.ids import DISEASES, EVENTS, HANDS, SPECIALS, cards_of, diseases_of, id_of
from fourcures.games.classic.mixes import Mix
from fourcures.games.classic.rules.board import CITIES
from fourcures.games.classic.rules.cards import (
    CARDS,
    EMERGENCY_EVENTS,
    MUTATION_EVENTS,
    STRAIN_EPIDEMICS,
    Challenge,
    Special,
    is_emergency,
    is_epidemic,
)
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.hands import hand_size, hands_in_play, over_the_limit, seat_in_charge
from fourcures.games.classic.rules.modifiers import cards_per_draw, hand_limit, rate
from fourcures.games.classic.rules.orders import forecast_cards
from fourcures.games.classic.rules.state import Choice, Result, State, is_expanded
from fourcures.games.classic.stacks import layers, piles

EPIDEMIC_ID = id_of(Special.EPIDEMIC)


def result_of(s: State) -> str | None:
    return None if s.result == Result.RUNNING else id_of(Result(s.result))


def table_view(s: State, public: wire.PublicFields, hidden: bool) -> wire.View:
    """What a spectator sees."""
    names = cards_of(s.edition)
    view: wire.View = {
        "hands": "hidden" if hidden else "open",
        "players": players_view(s, frozenset(), hidden),
        **public,  # type: ignore[typeddict-item]
        "discarding": sorted({SEATS[seat_in_charge(hand)] for hand in each(over_the_limit(s))}),
        "forecast": names.infections.alphabetical(forecast_cards(s)) if s.choice == Choice.FORECAST else None,
        "supply": dict(zip(diseases_of(s).ids, s.supply, strict=False)),
        "eradicated": DISEASES.alphabetical(s.eradicated),
        "rate": rate(s),
        "player_piles": [_pile(s, pile) for pile in piles(s)],
        "infection_layers": [sorted(names.infections.ids[card] for card in layer) for layer in layers(s)],
        "result": result_of(s),
    }
    if is_expanded(s):
        deck = s.player_deck[: s.player_cards]
        face_up = events_in_play(s) | s.event_discard | s.event_removed | s.lasting
        view["events"] = count(face_up) + sum(CITIES <= card < CARDS for card in deck)
        view["next_cards"] = [names.deck.ids[card] for card in deck[::-1][: s.known_cards]]
        view["hand_limits"] = {HANDS.ids[hand]: hand_limit(s, hand) for hand in hands_in_play(s)}
        view["cards_per_draw"] = cards_per_draw(s)
    return view


def _pile(s: State, cards: list[int]) -> wire.Pile:
    pile: wire.Pile = {"cards": len(cards), "epidemics": sum(map(is_epidemic, cards))}
    if has(s.challenges, Challenge.EMERGENCY_EVENTS):
        pile["emergencies"] = sum(map(is_emergency, cards))
    return pile


def players_view(s: State, seats: frozenset[str], hidden: bool) -> list[wire.Player]:
    return [_player(s, seat, not hidden or SEATS[seat] in seats) for seat in range(s.players)]


def _player(s: State, seat: int, shows_hand: bool) -> wire.Player:
    return {"seat": SEATS[seat], **positions.player_fields(s, seat, shows_hand), "hand_size": hand_size(s, seat)}


def cards_seen(view: GameData) -> set[str]:
    """The player cards whose place a view shows."""
    hands = [*view["players"], *filter(None, [view.get("cdc")])]
    return {
        *(card for player in hands for card in (*player["hand"], player.get("stored")) if card),
        *(lasting["event"] for lasting in view.get("lasting", ())),
        *(card for name in ("player_discard", "player_removed") for card in view[name]),
        *(card for name in ("in_force", "resolved", "unresolved", "next_cards") for card in view.get(name, ())),
    }


def events_unseen(view: GameData, options: Json, g: Generator) -> list[str]:
    """A guess at those that are in the game, in the deck or a hidden hand."""
    pool, seen = EVENTS.listed(Mix.of(options).new_state(len(view["players"])).event_pool), cards_seen(view)
    unseen = [event for event in pool if event not in seen]
    return shuffled(g, unseen)[: view["events"] - len(pool) + len(unseen)] if "events" in view else unseen


def _player_deck(view: GameData, options: Json, g: Generator) -> list[list[str]]:
    """Each pile's cards, with `?` for whatever a position can leave to its seed."""
    if "events" not in view:
        return [
            [ANY_ONE] * (pile["cards"] - pile["epidemics"]) + [EPIDEMIC_ID] * pile["epidemics"]
            for pile in view["player_piles"]
        ]
    seen, challenges = cards_seen(view), Mix.of(options).challenges

    def unseen(specials: int) -> Iterator[str]:
        return iter(shuffled(g, set(SPECIALS.listed(specials)) - seen))

    face_down = view["player_piles"][len(view["next_cards"]) :]
    sizes = [pile["cards"] - pile["epidemics"] - pile.get("emergencies", 0) for pile in face_down]
    named = [*events_unseen(view, options, g), *unseen(MUTATION_EVENTS if "purple" in view["supply"] else 0)]
    anywhere = iter(shuffled(g, named + [ANY_ONE] * (sum(sizes) - len(named))))
    strains = unseen(STRAIN_EPIDEMICS if has(challenges, Challenge.VIRULENT_STRAIN) else 0)
    emergencies = unseen(EMERGENCY_EVENTS)
    return [[card] for card in view["next_cards"]] + [
        [next(anywhere) for _ in range(size)]
        + [next(strains, EPIDEMIC_ID) for _ in range(pile["epidemics"])]
        + [next(emergencies) for _ in range(pile.get("emergencies", 0))]
        for size, pile in zip(sizes, face_down, strict=True)
    ]


def _with_decks(view: GameData, player_deck: list[list[str]], infection_deck: list[list[str]]) -> Json:
    fields = positions.Position.model_fields.keys() - (set() if "events" in view else {"eradicated"})
    return {name: view[name] for name in positions.Position.model_fields if name in view and name in fields} | {
        "players": [{name: player[name] for name in positions.Player.model_fields} for player in view["players"]],
        "player_deck": player_deck,
        "infection_deck": infection_deck,
    }


def _forecast_first(view: GameData, layers: list[list[str]]) -> list[tuple[list[str], list[str]]]:
    """Each layer's cards, split into those that Forecast shows and the rest."""
    shown, split = list(view["forecast"] or ()), []
    for layer in layers:
        on_top: list[str] = []
        below: list[str] = []
        for card in layer:
            if card in shown:
                shown.remove(card)
                on_top.append(card)
            else:
                below.append(card)
        split.append((on_top, below))
    return split


def state_behind(view: GameData, options: Json) -> State:
    """A state for planning on, which knows what the team's view shows. Its face-down cards lie in a fixed order."""
    below = [rest for _, rest in _forecast_first(view, view["infection_layers"])]
    position = _with_decks(view, _player_deck(view, options, started(0, BOT_STREAM)), [view["forecast"] or [], *below])
    return positions.read(position, Mix.of(options), seed=0)[0]


def position_behind(view: GameData, options: Json, seed: int) -> Json:
    g = started(seed, BOT_STREAM)
    split = _forecast_first(view, [shuffled(g, layer) for layer in view["infection_layers"]])
    piles = [shuffled(g, pile) for pile in _player_deck(view, options, g)]
    return _with_decks(view, piles, [on_top + below for on_top, below in split])
