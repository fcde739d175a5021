import locale

import pytest

from fourcures.cli import terminal


@pytest.mark.parametrize(
    ("name", "language"),
    [("Polish_Poland", "pl"), ("Czech_Czechia", "cs"), ("cs_CZ", "cs"), ("Thai", "en"), (None, "en")],
)
def test_without_the_usual_variables_the_locale_names_the_language(monkeypatch, name, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "getlocale", lambda: (name, "1250"))
    assert terminal.language() == language
