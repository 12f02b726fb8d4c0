"""A wheel is compiled, and plays the same games as the source."""

import os
import sys
import zipfile

import pytest

from potager.games import GAMES
from tests.conftest import PEBBLES
from tests.hosting import Host
from tests.installing import install, run
from tests.server.client import sitting
from tools.compile import can_compile


@pytest.mark.skipif(not can_compile(), reason="needs a C compiler and Python's headers")
def test_a_wheel_is_compiled_and_plays_the_same_games(tmp_path):
    # The C compiler's optimiser would take most of the time, and next the page, which another test builds.
    (tmp_path / "npm").write_text('#!/bin/sh\n[ "$1" = ci ] || mkdir "$5"\n')
    (tmp_path / "npm").chmod(0o755)
    quickly = {"MYPYC_OPT_LEVEL": "0", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, **quickly)
    wheel = next(tmp_path.glob("*.whl"))
    potager = install(wheel, tmp_path)
    assert not wheel.name.endswith("none-any.whl")
    assert "(compiled)" in run(potager, "--version")

    host = Host(tmp_path / "data", [potager])
    try:
        added = {"POTAGER_GAMES": str(PEBBLES)}
        match = ["sim", "pebbles", "--games", "2", "--bots", "search,easy", "--iterations", "4", "--json"]
        assert run(potager, *match, **added) == run(sys.executable, "-m", "potager", *match, **added)
        for game in GAMES:
            assert list(tmp_path.glob(f"venv/lib/*/site-packages/potager/games/{game}/turn.*.so"))
            match = ["sim", game, "--games", "2", "--bots", "search,easy", "--iterations", "4", "--json"]
            assert run(potager, *match) == run(sys.executable, "-m", "potager", *match)
            with sitting(host, host.table(("Al", "greedy"), ("Bo", "greedy"), game=game)) as watcher:
                watcher.play_to_the_end()
    finally:
        host.kill()
    assert "ERROR" not in host.log

    # The contract's golden transcripts hold both builds to the same moves.
    zipfile.ZipFile(wheel).extractall(tmp_path / "wheel")
    rules = ["tests/test_contract.py", "tests/test_chance.py", "tests/vicious/test_bad_input.py"]
    rules += ["tests/marvin/test_positions.py", "tests/nabis/test_positions.py"]
    rules += ["tests/test_copying.py"]
    rules += [f"tests/{game}/test_stage.py" for game in GAMES]
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", *rules]
    assert "(compiled)" in run(
        sys.executable, "-m", "potager", "--version", PYTHONPATH=str(tmp_path / "wheel")
    )
    run(*command, PYTHONPATH=str(tmp_path / "wheel"))
