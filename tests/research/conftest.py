import sys

import pytest

from fourcures.cli import main


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `fourcures` in this process, which saves starting Python. Gives its exit code, output and errors."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["fourcures", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run
