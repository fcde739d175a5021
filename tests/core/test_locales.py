"""Every word exists in every language. Fluent drops what it cannot parse without a sound, so this looks."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, serialize
from fluent.syntax.serializer import serialize_expression
from fluent.syntax.visitor import Visitor

from fourcures.core import messages
from fourcures.core.messages import LANGUAGES
from fourcures.games.classic.ids import id_of
from fourcures.games.classic.rules.why import Why

ROOT = Path(__file__).parents[2]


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


class Counting(Visitor):
    """A message's choices by a number, and the numbers that it puts before a word with no such choice."""

    def __init__(self, message):
        self.choices, self.before_a_word = [], set()
        self.visit(message)
        self.counted = {selector for selector, _ in self.choices}

    def visit_SelectExpression(self, node):  # noqa: N802
        forms = {getattr(variant.key, "name", None) or variant.key.value for variant in node.variants}
        if forms & {"1", "one", "few", "many"}:
            self.choices.append((serialize_expression(node.selector), forms))
        self.generic_visit(node)

    def visit_Pattern(self, node):  # noqa: N802
        for element, after in pairwise(node.elements):
            if isinstance(element, ast.Placeable) and re.match(r" \w{3}", getattr(after, "value", "")):
                self.before_a_word.add(serialize_expression(element.expression))
        self.generic_visit(node)


# A city holds at most three cubes of a colour.
NEVER_FIVE = {"classic-cubes", "classic-cubes-cleared", "classic-cubes-placed", "classic-cubes-treated"}
# In these the noun has the same form for two as for five, or does not follow the number.
ONE_PLURAL = {
    "pl": {"rapid-response-why-price-of-flight", "rapid-response-why-price-of-step", "rapid-response-why-whole-group"},
    "cs": set(),
    "both": {"classic-intensified", "classic-name-infected", "classic-pile", "play-now-hint"},
}


@pytest.mark.parametrize("language", ["pl", "cs"])
def test_a_counted_word_has_a_form_for_two_to_four_and_another_for_five(language):
    english, lacking = entries("en"), set()
    for key, message in entries(language).items():
        counting = Counting(message)
        if any("few" not in forms or not forms & {"many", "other"} for _, forms in counting.choices):
            lacking.add(key)
        if (Counting(english[key]).counted - counting.counted) & counting.before_a_word:
            lacking.add(key)
    assert lacking - NEVER_FIVE - ONE_PLURAL["both"] - ONE_PLURAL[language] == set()


@pytest.mark.parametrize(("language", "words"), [("pl", "Zostało 5 akcji"), ("cs", "Zbývá 5 akcí")])
def test_five_actions(language, words):
    assert messages.Message("actions-left", actions=5).text(language) == words


def test_every_message_that_the_code_names_exists():
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "web").rglob("*.ts*")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources if ".test." not in path.name)
    named = set(re.findall(r"""\b(?:Message|words|say|t)\(\s*"([a-z]+(?:-[a-z0-9]+)+)["]""", code))
    named |= set(re.findall(r'"(classic-[a-z0-9-]+)"', code)) | {f"classic-why-{id_of(why)}" for why in Why}
    assert len(named) > 100
    assert named - entries("en").keys() == set()
