"""Everything that reads what people write. To fuzz another reader, add it to `READERS`."""

import base64
import json
import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import fourcures
from fourcures.bots.season0.between_games import next_step
from fourcures.core import schema
from fourcures.core.chance import started
from fourcures.core.errors import Refusal
from fourcures.core.game import Game
from fourcures.core.protocol import Wanted
from fourcures.core.registry import GAMES
from fourcures.games.rapid_response.rules.figures import OURS
from fourcures.games.season0 import missions
from fourcures.server.api.forms import NewBox
from tests.fuzz.damage import Damage
from tests.games.season0.campaigning import advance, at_step, finish, in_month
from tests.support import any_move, random_options

MOVES_AFTERWARDS = 6
LONGEST_GAME = 80

SEASON0_CORRECTIONS = {
    "add_links": [["paris", "lima"], ["havana", "lagos"]],
    "remove_links": [["london", "paris"]],
    "cities": {
        "washington": {
            "surveillance": 2,
            "keypad": 4,
            "incident": {"kind": "lose-cover", "regions": ["asia", "europe"]},
        },
        "moscow": {"incident": {"kind": "recall-teams"}},
    },
}


@dataclass(frozen=True)
class Reader:
    samples: Callable[[], list]
    """Good input, as JSON data."""
    read: Callable[[object], None]
    """Reads some input, and checks whatever it accepts. It may raise `refusal`, and nothing else."""
    refusal: type[Refusal] = fourcures.BadRecord
    spoil: Callable[[Damage, object], object] = Damage.data


def check_playable(game):
    """What has been accepted can be shown, stored, opened again and played on."""
    rng = random.Random(0)
    try:
        for _ in range(MOVES_AFTERWARDS):
            seats = frozenset(game.seats)
            json.dumps([game.situation.view(seats), game.situation.summary()], allow_nan=False)
            assert bool(game.legal_moves()) == (game.result is None)
            if game.result:
                break
            game.play(any_move(game, rng))
        if not game.result:
            game.situation.guide(seats)
        assert fourcures.load(game.record()).position() == game.position()
        assert Game.resume(game.bookmark()).position() == game.position()
    except Refusal as refusal:
        raise AssertionError(f"accepted, and then refused: {refusal}") from refusal


def read_record(record):
    check_playable(fourcures.load(record if isinstance(record, bytes) else json.dumps(record).encode()))


def read_option(game, option, value):
    check_playable(fourcures.new(game, 1, **{option: value}))


@cache
def stages(game):
    """Games under various options, each at every move from its deal on."""
    found = []
    for seed in range(8):
        rng = random.Random(seed)
        options = random_options(GAMES[game], rng)
        if "mission" in options:
            options["mission"] = missions.SHIPPED[seed % len(missions.SHIPPED)]
        played = fourcures.new(game, seed, **options)
        found.append(played.copy())
        while played.result is None and len(played.moves) < LONGEST_GAME:
            played.play(any_move(played, rng))
            found.append(played.copy())
    return found


def records(game):
    return [each.record() for each in stages(game) if len(each.moves) in (0, 5, 15)]


def positions(game):
    return [each.bookmark() for each in stages(game)[::5]]


def spoil_position(damage, bookmark):
    return {key: bookmark[key] for key in ("game", "seed", "options")} | {"position": damage.data(bookmark["position"])}


def moves(game):
    """Each with the number of the stage that it is played at."""
    return [[n, after.moves[-1]] for n, after in enumerate(stages(game)[1:]) if after.moves]


def spoil_move(damage, sample):
    stage, move = sample
    if damage.rng.random() < 0.35:  # a good move at another moment
        return [max(0, stage - damage.rng.randint(0, 6)), move]
    return [stage, damage.data(move)]


def read_move(game, typed):
    stage, move = typed
    before = stages(game)[stage]
    played = before.copy()
    try:
        played.play(move)
    except fourcures.IllegalMove:
        assert (played.position(), played.moves) == (before.position(), before.moves)
        raise
    again = before.copy()
    again.play(played.moves[-1])
    assert again.position() == played.position() == Game.resume(played.bookmark()).position()


def set_ups(game):
    kind, rng, cards = GAMES[game], random.Random(0), []
    while isinstance(wanted := kind.set_up(kind.options(), cards), Wanted):
        cards.append(rng.choice(wanted.possible))
    return [{"options": {"players": 2, "edition": "2013", "epidemics": 4, "first": "p1"}, "cards": cards}]


def read_set_up(game, typed):
    kind = GAMES[game]
    form = schema.read(NewBox, {"game": game} | typed if isinstance(typed, dict) else typed)
    if not isinstance(record := kind.set_up(schema.read(kind.options, form.options), form.cards), Wanted):
        check_playable(fourcures.load(record))


def mission_files():
    return [json.loads(path.read_bytes()) for path in sorted(Path(missions.__file__).parent.glob("*.json"))]


def readers_of(game):
    yield "moves", Reader(partial(moves, game), partial(read_move, game), fourcures.IllegalMove, spoil_move)
    yield "records", Reader(partial(records, game), read_record)
    yield "positions", Reader(partial(positions, game), read_record, spoil=spoil_position)
    yield "files", Reader(partial(records, game), read_record, spoil=Damage.file)
    if GAMES[game].set_up:
        yield "set-ups", Reader(partial(set_ups, game), partial(read_set_up, game), Refusal)


READERS = {f"{game}-{name}": reader for game in GAMES for name, reader in readers_of(game)} | {
    "rapid-response-corrections": Reader(lambda: [OURS], partial(read_option, "rapid-response", "corrections")),
    "season0-corrections": Reader(lambda: [SEASON0_CORRECTIONS], partial(read_option, "season0", "corrections")),
    "season0-missions": Reader(mission_files, partial(read_option, "season0", "mission")),
}


@cache
def campaigns():
    """At each kind of step."""
    playing = in_month(9)
    over = finish(playing, (2,), safehouses=["washington", "kiev"])
    return [fourcures.new_campaign("season0", 1), playing, over, at_step(over, "budget"), at_step(over, "plan")]


def check_goes_on(campaign):
    try:
        json.dumps([campaign.view(), campaign.summary(), campaign.months()], allow_nan=False)
        assert fourcures.load_campaign(fourcures.campaign_file(campaign).encode()).view() == campaign.view()
        if evening := advance(campaign).evening():
            fourcures.load(evening.record)
    except Refusal as refusal:
        raise AssertionError(f"accepted, and then refused: {refusal}") from refusal


def read_campaign(data):
    sealed = base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()
    check_goes_on(fourcures.load_campaign({"format": 1, "holds": "campaign", "game": "season0", "sealed": sealed}))


def campaign_moves():
    return [[n, next_step(each.view(), 3, started(0, 0))] for n, each in enumerate(campaigns())]


def read_campaign_move(typed):
    stage, move = typed
    check_goes_on(campaigns()[stage].after(move if isinstance(move, dict) else {}))


READERS |= {
    "season0-campaigns": Reader(lambda: [each.data() for each in campaigns()], read_campaign),
    "season0-campaign-files": Reader(
        lambda: [json.loads(fourcures.campaign_file(campaigns()[0]))], fourcures.load_campaign, spoil=Damage.file
    ),
    "season0-campaign-moves": Reader(campaign_moves, read_campaign_move, Refusal, spoil_move),
}
