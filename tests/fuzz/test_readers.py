"""Spoilt input is accepted and playable, or refused in words. `--fuzz N` tries N times as much, with a fresh seed."""

import random
import traceback

import pytest

from fourcures.core.messages import LANGUAGES
from tests.fuzz.damage import Damage
from tests.fuzz.readers import READERS

CASES = 60


def attempt(reader, typed):
    try:
        reader.read(typed)
    except reader.refusal as refusal:
        for language in LANGUAGES:
            assert refusal.message.text(language).encode()
        return "refused"
    return "accepted"


@pytest.mark.parametrize("name", READERS)
def test_spoilt_input_is_playable_or_refused_in_words(name, fuzzing):
    reader, rng = READERS[name], random.Random(fuzzing.seed)
    samples = reader.samples()
    damage, answers, faults = Damage(samples, rng), set(), {}
    for _ in range(CASES * fuzzing.times):
        typed = reader.spoil(damage, rng.choice(samples))
        try:
            answers.add(attempt(reader, typed))
        except Exception as error:
            where = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
            faults.setdefault((where.filename, where.lineno), f"{traceback.format_exc(-3)}Input: {typed!r}")
    if faults:
        pytest.fail("\n\n".join(faults.values()), pytrace=False)
    assert "refused" in answers
    assert "accepted" in answers or reader.spoil is Damage.file, "nothing gets far enough to test the game"
