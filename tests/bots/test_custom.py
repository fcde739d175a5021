import json
import re
from pathlib import Path

import pytest

import fourcures
from fourcures.core.registry import GAMES
from fourcures.games.season0.missions import SHIPPED
from tests.support import playthrough, prepared

MANUAL = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
CUSTOM_BOTS = "tests.bots.custom_bots"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("classic", {"players": 3, "first": "p2", "epidemics": 6, "hands": "hidden"}),
        ("rapid-response", {"crises": True, "difficulty": "hard"}),
        *(("season0", {"mission": mission}) for mission in SHIPPED),
    ],
)
def test_a_sample_shows_the_same_view_and_owes_nothing_to_the_true_cards(name, options):
    game = fourcures.new(name, 2, **options)
    assert game.position() != game.sample(1).position() != game.sample(2).position()
    for number, _ in enumerate(playthrough(game, 3)):
        if number % 4 == 0:
            sample = game.sample(number)
            assert (sample.view("team"), sample.legal_moves()) == (game.view("team"), game.legal_moves())
            assert sample.sample(1).record() == game.sample(1).record()


def test_a_sample_keeps_a_forecast_on_top_and_hides_an_epidemic_anywhere_in_its_pile():
    game = prepared(
        {"role": "medic", "hand": ["forecast"]},
        player_deck=[["epidemic", "?", "?"], ["..."]],
        infection_deck=[["lima", "paris"], ["..."]],
        moves=["p1 forecast"],
    )
    samples = [game.sample(seed) for seed in range(20)]
    assert all(each.view() == game.view() for each in samples)
    assert {each.position()["player_deck"][0].index("epidemic") for each in samples} == {0, 1, 2}


def test_the_manuals_bot_simulates_and_advises_from_the_current_folder(command, tmp_path, monkeypatch):
    source = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[0]
    assert len(source.splitlines()) <= 30
    monkeypatch.chdir(tmp_path)
    Path("mybot.py").write_text(source)
    _, printed, _ = command("simulate", "classic", "--bot", "mybot:Greedy", "--games", 1, "--seed", 1, "--json")
    assert json.loads(printed)["games"] == 1
    Path("game.json").write_text(json.dumps(prepared("medic", cubes={"atlanta": {"blue": 3}}).record()))
    assert json.loads(command("advise", "game.json", "--bot", "mybot:Greedy", "--json")[1])["move"] == "p1 treat blue"


@pytest.mark.parametrize("game", GAMES)
def test_a_custom_bot_plays_any_game(command, game, tmp_path):
    flags = "--games", 1, "--seed", 1, "--pace", 30, "--records", tmp_path, "--json"
    report = json.loads(command("simulate", game, "--bot", f"{CUSTOM_BOTS}:Aimless", *flags)[1])
    assert report["results"] == {fourcures.load(next(tmp_path.iterdir())).result: 1}


def test_a_crash_is_reported_with_the_seed_that_shows_it(command):
    crashing = "simulate", "classic", "--bot", f"{CUSTOM_BOTS}:Crashing"
    code, printed, errors = command(*crashing, "--seed", 4)
    said = errors.splitlines()[-1]
    assert (code, printed) == (1, "")
    assert re.search(r"move 1: .* crashed: ZeroDivisionError: division by zero \(.*custom_bots.py:\d+\)", said)
    assert fourcures.new("classic", int(re.search(r"seed (\d+)", said)[1])).view()["players"][0]["role"] == "medic"
    assert command(*crashing, *said.split()[-4:])[2].splitlines()[-1] == said


@pytest.mark.parametrize(
    ("game", "bot", "said"),
    [
        ("classic", f"{CUSTOM_BOTS}:Lawless", "drive sydney” is illegal: "),
        ("rapid-response", f"{CUSTOM_BOTS}:Cheating", "may not name a chance result"),
        ("classic", "nowhere:Bot", "cannot load the bot nowhere:Bot: ModuleNotFoundError"),
        ("classic", "=1+1:Bot", "cannot load the bot =1+1:Bot"),
        ("classic", f"{CUSTOM_BOTS}:Path", "is not a class with a method move"),
        ("classic", f"{CUSTOM_BOTS}:Tuned,drves=1", "cannot be made with these parameters: missing a required"),
        ("classic", "expert,beam=64", "expert.beam: this must be at most 63"),
        ("classic", "expert,beem=4", "the nearest is “beam”"),
        ("classic", "expert,beam", "as NAME=VALUE"),
        ("classic", "random,beam=4", "has no parameters"),
    ],
)
def test_a_bad_bot_is_refused(game, bot, said):
    with pytest.raises(ValueError, match=re.escape(said)):
        fourcures.advise(fourcures.new(game, 1), bot)


def test_a_sweep_varies_a_bots_parameter_and_keeps_each_runs_records(command, tmp_path):
    flags = "--bot", f"{CUSTOM_BOTS}:Tuned,label=x", "--games", 1, "--seed", 1, "--csv", tmp_path / "games.csv"
    printed = command("sweep", "classic", "--vary", "bot.drives=0,1", *flags, "--records", tmp_path, "--json")[1]
    assert [cell["options"] for cell in json.loads(printed)["cells"]] == [{"bot.drives": 0}, {"bot.drives": 1}]
    first_moves = {path.parent.name: fourcures.load(path).moves[0][3:] for path in tmp_path.glob("*/*.json")}
    assert first_moves == {"1-bot-drives-0": "continue", "2-bot-drives-1": "drive chicago"}
    assert "Tuned,drives=1,label=x" in (tmp_path / "games.csv").read_text()


def test_our_experts_take_parameters(compiled_expert):
    for name, seed in (("classic", 1), ("season0", 1)):
        games = (fourcures.new(name, seed + n) for n in range(30))
        assert any(fourcures.advise(game, "expert, beam=1").plan != fourcures.advise(game).plan for game in games)
