import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fourcures
from fourcures.core import records
from fourcures.core.messages import LANGUAGES
from tests.support import position

SAMPLE = Path(__file__).parent.parent / "samples" / "record-format-1.json"
TYPED = position(
    {"role": "medic", "hand": ["sao-paulo"]},
    cubes={"paris": {"blue": 2}},
    quiet_night=True,
    moves=["p1 direct sao-paulo"],
)


def test_the_sample_of_format_1_replays():
    game = fourcures.load(SAMPLE)
    assert (game.result, len(game.moves), game.position()["outbreaks"]) == ("lost-outbreaks", 43, 8)
    assert records.as_text(game.record()) == SAMPLE.read_text(encoding="utf-8")


def test_the_sample_with_expansions_replays():
    sample = SAMPLE.with_name("record-format-1-expansions.json")
    game = fourcures.load(sample)
    assert (game.result, len(game.moves), game.view()["strain"]) == ("lost-cubes", 92, "red")
    assert records.as_text(game.record()) == sample.read_text(encoding="utf-8")


def test_the_rapid_response_sample_of_format_1_replays():
    sample = SAMPLE.with_name("record-format-1-rapid-response.json")
    game = fourcures.load(sample)
    assert (len(game.moves), game.view()["capacity"], game.view()["crisis_cards"]) == (70, 12, 14)
    assert records.as_text(game.record()) == sample.read_text(encoding="utf-8")


def test_a_seed_keeps_dealing_the_same_game():
    record = json.loads(SAMPLE.read_bytes())
    bare = {**record, "position": None, "moves": [move.partition(" = ")[0] for move in record["moves"]]}
    assert fourcures.load(bare).record() == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(TYPED, indent=1).replace("sao-paulo", "São Paulo").replace("\n", "\r\n")
    (tmp_path / "gra.json").write_bytes(text.encode(encoding))
    assert fourcures.load(tmp_path / "gra.json").record() == fourcures.load(TYPED).record()


def test_case_and_spaces_do_not_matter_anywhere():
    sloppy = {
        "Game": " Classic",
        "SEED": "1",
        "Options": {"Edition": 2013, "Hands ": "OPEN"},
        "Position": {
            "Players": [{"Role": "Sanitariusz", "Hand": ["são paulo"]}, {"role": " Scientist "}],
            "Cubes": {"Paříž": {"Blue": "2"}},
            "Quiet night": True,
        },
        "Moves": ["P1  DIRECT  Sao Paulo "],
    }
    assert fourcures.load(sloppy).record() == fourcures.load(TYPED).record()


def test_seeds():
    assert 0 <= fourcures.new("classic").record()["seed"] < 2**53
    assert fourcures.new("classic").seed != fourcures.new("classic").seed
    assert fourcures.new("classic", np.int64(7)).record() == fourcures.new("classic", 7).record()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "the file is empty"),
        (b'{"game": "classic",\n "seed": 1 "moves": []}', "line 2, column 12: this is not valid JSON at"),
        (b'{"game": "classic"', "stops too early"),
        (b'{"game": "classic",\n"moves": ["p1 drive Pary\xbf"]}', "line 2: this is not UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
        (b" " * 2_100_000, "over the limit of 2 MB"),
        (b"[]", "must be a JSON object"),
        (b"{}", "game: this is required"),
        (b'{"game": "clasic"}', "the nearest is “classic”"),
        (b'{"game": "classic", "move": []}', "unknown key “move”; the nearest is “moves”"),
        (b'{"game": "classic", "moves": [], "moves": []}', "“moves” is given twice"),
        (b'{"game": "classic", "format": 2, "corrections": {}}', "newer Four Cures"),
        (b'{"game": "classic", "seed": 1.5}', "seed: this must be a whole number"),
        (b'{"game": "classic", "moves": "p1 continue"}', "moves: this must be a list"),
        (b'{"game": "classic", "moves": [7]}', r"move 1 \(7\): a move must be text"),
        (b'{"game": "classic", "moves": ["\\ud800\\u001b x"]}', r"move 1 \(   x\): unknown seat"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_file_gets_the_cause_and_the_place(content, said):
    with pytest.raises(fourcures.BadRecord, match=said) as caught:
        fourcures.load(content)
    assert len({caught.value.message.text(language) for language in LANGUAGES}) == len(LANGUAGES)


def test_a_bad_move_is_named_by_its_number():
    with pytest.raises(fourcures.BadRecord) as caught:
        fourcures.load(position(moves=["p1 drive miami", "p1 direct lima"]))
    assert str(caught.value) == "move 2 (p1 direct lima): p1 does not hold Lima"


def test_a_missing_file_and_an_oversized_dict(tmp_path):
    with pytest.raises(fourcures.BadRecord, match="cannot read"):
        fourcures.load(tmp_path / "none.json")
    with pytest.raises(fourcures.BadRecord, match="2 MB"):
        fourcures.load({"game": "classic", "moves": ["p1 continue"] * 200_000})


WORDS = st.sampled_from(["lima", "epidemic", "...", "?", "p2", "airlift", "infect", "blue", "medic", "p1 continue"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=6,
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_damaged_record_loads_or_is_refused_in_words(data):
    record = fourcures.load(TYPED).record()
    holder = data.draw(
        st.sampled_from([record, record["options"], record["position"], record["position"]["players"][0]])
    )
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(ANY_JSON)
    try:
        game = fourcures.load(record)
    except fourcures.BadRecord as bad:
        assert str(bad)
    else:
        assert fourcures.load(game.record()).position() == game.position()


def test_a_file_that_is_cut_short_anywhere_says_so():
    record = json.dumps({"game": "classic", "seed": -1.5e3, "position": {"a": [True, None, "Łódź"]}})
    campaign = fourcures.campaign_file(fourcures.new_campaign("season0", seed=1, name="Łódź")).strip()
    for whole in (record.encode(), record.encode().decode("unicode-escape").encode(), campaign.encode()):
        for length in range(1, len(whole)):
            for read in (fourcures.load, fourcures.load_campaign):
                with pytest.raises(fourcures.BadRecord, match="cut short"):
                    read(whole[:length])


def test_a_campaign_opened_as_a_record_is_pointed_to_its_own_button():
    with pytest.raises(fourcures.BadRecord, match="Import a campaign"):
        fourcures.load(fourcures.campaign_file(fourcures.new_campaign("season0", seed=1)).encode())
