"""Season 0's words and observations, which are made from the view alone. Every mission has the same layout."""

from fourcures.core.game import Game
from fourcures.core.moves import FOUR_SEATS, SEATS, WITH
from fourcures.core.protocol import GameData, Json
from fourcures.envs.features import Encoding, Feature, Features, counted, looked_up, marked, one_hot, padded, seated
from fourcures.games.season0 import notation
from fourcures.games.season0.parts.sites import MOST_ROOMS, Infiltration
from fourcures.games.season0.positions import TASKS
from fourcures.games.season0.rules import ids, objectives, passports, pieces
from fourcures.games.season0.rules.board import CITIES
from fourcures.games.season0.rules.state import COMPLETED, FAILED, OPEN, Step

VERBS = sorted(notation.VERBS.ids)
CARDS, THREAT_CARDS, SYMBOLS = ids.CARDS.ids, ids.THREAT_CARDS.ids, ids.SYMBOLS.ids
STATUSES = (OPEN, COMPLETED, FAILED)
COVER = (passports.BLANK, passports.DISCARD, passports.LIABILITY, passports.BURNED)
ROOMS = range(1, MOST_ROOMS + 1)
NO_SEATS = SEATS[len(FOUR_SEATS) :]
SEVERAL = 100  # of a count that has no limit of its own

NOBODY: Json = dict.fromkeys(("alias", "city", "room")) | {
    "hand": [],
    "passport": [],
    "symptoms": 0,
    "action_tokens": 0,
}
NO_PAGE: Json = {"occupation": None, "specialised": False, "assets": [], "liabilities": [], "cover": []}
NO_PASSAGE: Json = {"rooms": [], "tokens": 0, "security": [], "hatchway": False, "tunnel": False}
NO_SITE: Json = {"passages": [], "goal": None, "cards_needed": 0, "showing": None}
NO_PILE: Json = {"cards": 0, "escalations": 0, "satellites": 0}


def encoding(_options: Json) -> Encoding:
    arguments = (word for names in notation.ARGUMENTS.values() for word in names.ids if word not in NO_SEATS)
    return Encoding([*VERBS, WITH, *arguments], observe)


def observe(game: Game, seat: str) -> Features:
    view = game.situation.view(frozenset([seat]))
    parts = (_players, _passports, _turn, _board, _decks, _objectives, _site)
    return {name: feature for part in parts for name, feature in part(view).items()}


def _players(view: GameData) -> Features:
    players = seated(view, NOBODY)
    return {
        "pawns": Feature([one_hot(CITIES, each["city"]) for each in players]),
        "rooms": Feature([one_hot(ROOMS, each["room"]) for each in players]),
        "hands": Feature([marked(CARDS, each["hand"]) for each in players]),
        "aliases": Feature([one_hot((*pieces.TEMPORARY_ALIASES, *pieces.SIDES), each["alias"]) for each in players]),
        "symptoms": Feature([each["symptoms"] for each in players], pieces.SYMPTOMS),
        "action_tokens": Feature([each["action_tokens"] for each in players], pieces.ACTION_TOKENS),
    }


def _passports(view: GameData) -> Features:
    """Seat by seat, and within a seat side by side."""
    by_side = [{page["side"]: page for page in player["passport"]} for player in seated(view, NOBODY)]
    pages = [passport.get(side, NO_PAGE) for passport in by_side for side in pieces.SIDES]
    places = (*pieces.SIDES, *pieces.REGIONS)

    def stickers(page: Json, field: str, slots: int, kinds: tuple[str, ...], tie: str, ties: tuple[str, ...]) -> object:
        stuck = padded(page[field], slots, {"kind": None, tie: None})
        return [one_hot(kinds, each["kind"]) + one_hot(ties, each[tie]) for each in stuck]

    return {
        "occupations": Feature([one_hot(ids.OCCUPATIONS.ids, page["occupation"]) for page in pages]),
        "specialised": Feature([page["specialised"] for page in pages]),
        "scratched": Feature([counted(COVER, page["cover"]) for page in pages], passports.SPACES),
        "assets": Feature(
            [stickers(page, "assets", pieces.ASSET_SLOTS, pieces.ASSETS, "city", ids.CITIES.ids) for page in pages]
        ),
        "liabilities": Feature(
            [
                stickers(page, "liabilities", pieces.LIABILITY_SLOTS, pieces.LIABILITIES, "where", places)
                for page in pages
            ]
        ),
    }


def _turn(view: GameData) -> Features:
    task = view["pending"][0] if view["pending"] else {}
    return {
        "parts": Feature(marked(pieces.PARTS, view["parts"])),
        "events": Feature(marked(pieces.EVENTS, view["events"])),
        "restrictions": Feature(marked(pieces.RESTRICTIONS, view["restrictions"])),
        "turn": Feature(one_hot(FOUR_SEATS, view["turn"])),
        "step": Feature(one_hot(Step, view["step"])),
        "actions_left": Feature(view["actions_left"], SEVERAL),
        "threats_left": Feature(view["threats_left"], max(pieces.THREAT_LEVELS)),
        "escalations": Feature(view["escalations"], pieces.ESCALATIONS),
        "escalations_pending": Feature(view["escalations_pending"], pieces.CARDS_A_TURN),
        "task": Feature(one_hot(TASKS, task.get("task"))),
        "task_region": Feature(one_hot(pieces.REGIONS, task.get("about"))),
        "pending": Feature(counted(TASKS, [each["task"] for each in view["pending"]]), SEVERAL),
        "used": Feature(marked(VERBS, view["used"])),
        "lasting": Feature(marked(pieces.EVENTS, view["lasting"])),
        "came_from": Feature(one_hot(CITIES, view["came_from"])),
    }


def _board(view: GameData) -> Features:
    numbers = {
        **dict.fromkeys(("agents", "cubes"), pieces.FULL),
        **dict.fromkeys(("incidents", "outbreaks"), pieces.INCIDENT_TOKENS),
        "watched": SEVERAL,
    }
    sets = ("safehouses", "contaminated", "pursuit", "control_centres", "bugs")
    checkpoints: list[list[str]] = [*view["checkpoints"], *[[]] * (pieces.CHECKPOINTS - len(view["checkpoints"]))]
    return {
        **{name: Feature(looked_up(CITIES, view[name]), most) for name, most in numbers.items()},
        **{name: Feature(marked(CITIES, view[name])) for name in sets},
        "exposed": Feature([view["exposed"].get(city, -1) + 1 for city in CITIES], pieces.FULL + 1),
        "teams": Feature([one_hot(CITIES, view["teams"].get(team)) for team in pieces.TEAMS]),
        "checkpoints": Feature([marked(CITIES, ends) for ends in checkpoints]),
        "satellites": Feature(marked(pieces.REGIONS, view["satellites"])),
    }


def _decks(view: GameData) -> Features:
    layer_of = {card: depth for depth, layer in enumerate(view["threat_layers"], start=1) for card in layer}
    piles = padded(view["player_piles"], pieces.ESCALATIONS, NO_PILE)
    return {
        "player_piles": Feature([[pile[count] for count in NO_PILE] for pile in piles], SEVERAL),
        "player_discard": Feature(marked((*CARDS, *ids.SATELLITE_CARDS), view["player_discard"])),
        "threat_layer": Feature(looked_up(THREAT_CARDS, layer_of), len(THREAT_CARDS)),
        "threat_discard": Feature(marked(THREAT_CARDS, view["threat_discard"])),
        "game_end": Feature(marked(THREAT_CARDS, view["game_end"])),
    }


def _objectives(view: GameData) -> Features:
    cards = padded(view["objectives"], objectives.MOST_OBJECTIVES, {})
    return {
        "objective_kinds": Feature([one_hot(sorted(objectives.KINDS), each.get("kind")) for each in cards]),
        "objective_status": Feature([one_hot(STATUSES, each.get("status")) for each in cards]),
        "objective_places": Feature([marked(CITIES, each.get("places", ())) for each in cards]),
        "objective_intensity": Feature([each.get("intensity", 0) for each in cards], pieces.FULL),
    }


def _site(view: GameData) -> Features:
    site = next((each for each in view["objectives"] if objectives.KINDS[each["kind"]] is Infiltration), NO_SITE)
    passages = padded(site["passages"], 2 * MOST_ROOMS, NO_PASSAGE)
    return {
        "goal": Feature(one_hot(ROOMS, site["goal"])),
        "goal_cards": Feature([site["cards_needed"] * (site["showing"] == each) for each in (pieces.ANY, *SYMBOLS)], 5),
        "passage_rooms": Feature([[*each["rooms"], 0, 0][:2] for each in passages], MOST_ROOMS),
        "passage_security": Feature([marked(SYMBOLS, each["security"]) for each in passages]),
        "passages": Feature([[each["tokens"], each["hatchway"], each["tunnel"]] for each in passages], pieces.FULL),
    }
