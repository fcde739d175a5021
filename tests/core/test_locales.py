"""Every word exists in every language. Fluent drops what it cannot parse without a sound, so this looks."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, serialize

import fourcures
from fourcures.core import messages
from fourcures.core.messages import LANGUAGES
from fourcures.games.classic.ids import id_of
from fourcures.games.classic.rules.why import Why


def entries(language):
    body = FluentParser().parse(messages.source(language)).body
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    found = [each for each in body if isinstance(each, ast.Message)]
    by_id = {each.id.name: each for each in found}
    assert len(by_id) == len(found), "a message is defined twice"
    return by_id


def variables(message):
    return set(re.findall(r"\$[a-z_]+", serialize(ast.Resource([ast.Message(message.id, message.value)]))))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_messages_as_english(language):
    english, other = entries("en"), entries(language)
    assert other.keys() == english.keys()
    assert {key: variables(each) for key, each in other.items()} == {
        key: variables(each) for key, each in english.items()
    }


def test_every_message_that_the_code_names_exists():
    package = Path(fourcures.__file__).parent
    code = "".join(path.read_text(encoding="utf-8") for path in package.rglob("*") if path.suffix in (".py", ".js"))
    named = set(re.findall(r"""\b(?:Message|words|say|t)\(\s*"([a-z]+(?:-[a-z0-9]+)+)["]""", code))
    named |= set(re.findall(r'"(classic-[a-z0-9-]+)"', code)) | {f"classic-why-{id_of(why)}" for why in Why}
    assert len(named) > 100
    assert named - entries("en").keys() == set()
