"""The engine compiles with mypyc, and the compiled build plays the same games."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.compile import can_compile, compile_into

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not can_compile(), reason="needs a C compiler and Python's headers")
def test_the_compiled_build_plays_the_same_games(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")  # The C compiler's optimiser takes most of the time.
    compile_into(tmp_path)

    def python(*arguments, compiled=True):
        environment = os.environ | ({"PYTHONPATH": str(tmp_path)} if compiled else {})
        result = subprocess.run(
            [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
        return result.stdout

    for game, bots in [
        ("vicious", "greedy,greedy,random"),
        ("marvin", "greedy,greedy,random"),
        ("nabis", "greedy,random"),
    ]:
        module = python("-c", f"from potager.games.{game} import turn; print(turn.__file__)").strip()
        assert module.startswith(str(tmp_path))
        assert not module.endswith(".py")
        match = ["-m", "potager", "sim", game, "--games", "6", "--bots", bots, "--json"]
        assert python(*match) == python(*match, compiled=False)
    # The contract's golden transcripts hold both builds to the same moves.
    rules = ["tests/vicious", "tests/marvin", "tests/nabis", "tests/test_contract.py", "tests/test_chance.py"]
    slow = "--ignore=tests/nabis/test_random_sets.py"  # Its time goes on the stage, which is not compiled.
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", slow, *rules)
