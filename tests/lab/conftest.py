import json
import sys

import pytest

from potager.cli import main


class Lab:
    """Runs `potager lab` in this process, in a folder of its own."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def run(self, *arguments):
        self._monkeypatch.setattr(sys, "argv", ["potager", "lab", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *self._capsys.readouterr()

    def json(self, *arguments, status=0, workers=1):
        """The search bot is slow, so it checks verdicts only for a test that gives --check-games."""
        if "--check-games" not in arguments:
            arguments += ("--check-games", 0)
        code, out, errors = self.run(*arguments, "--json", "--workers", workers)
        assert code == status, errors
        return json.loads(out)

    def refusal(self, *arguments):
        code, _, errors = self.run(*arguments)
        assert code == 2
        return errors


@pytest.fixture
def lab(monkeypatch, capsys, tmp_path, pebbles):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Lab(monkeypatch, capsys)
