"""A wheel is compiled, and plays the same games as the source."""

import json
import os
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest

import potager
from potager.bots.weights import evaluator_for
from potager.games import GAMES, kit
from tests.conftest import PEBBLES
from tests.hosting import ServerProcess
from tests.installing import install, run
from tests.server.client import connect_client
from tools.compile import can_compile, sources


def busy_modules(name):
    """Those whose functions are called again and again while bots play at a table."""
    calls, game, root = Counter(), potager.load(name), Path(potager.__file__).parents[1]
    presenter, bots = (
        kit(name).presenter(game.new(1)),
        [potager.bot("search", 1, iterations=2), potager.bot("greedy", 1)],
    )
    evaluator_for(game, presenter.state)
    sys.setprofile(lambda frame, event, _: event == "call" and calls.update([frame.f_code.co_filename]))
    try:
        for _ in range(30):
            presenter.prompt(["Ada", "Bo"])
            presenter.play(bots[presenter.state.to_move]._choose_at(game, presenter.state))
    finally:
        sys.setprofile(None)
    busy = [Path(file) for file, count in calls.items() if count > calls.total() / 500]
    return {file.relative_to(root).as_posix() for file in busy if file.is_relative_to(root)}


@pytest.mark.parametrize("name", GAMES)
def test_every_module_that_is_busy_in_play_is_compiled(name):
    busy = busy_modules(name)
    assert len(busy) > 10
    # msgspec needs its Structs to be ordinary classes, as `Presenter` does its subclasses.
    structs = {"potager/engine/events.py", "potager/engine/abridging.py"}
    structs.add(f"potager/games/{name}/table/presenter.py")
    on_numpy = {"potager/bots/batch.py"}
    assert busy - structs - on_numpy - set(sources()) == set()


@pytest.mark.skipif(not can_compile(), reason="needs a C compiler and Python's headers")
def test_a_wheel_is_compiled_plays_the_same_games_and_its_search_beats_greedy(tmp_path):
    # The C compiler's optimiser would take most of the time, and next the page, which another test builds.
    (tmp_path / "npm").write_text('#!/bin/sh\n[ "$1" = ci ] || mkdir "$5"\n')
    (tmp_path / "npm").chmod(0o755)
    quickly = {"MYPYC_OPT_LEVEL": "0", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, **quickly)
    wheel = next(tmp_path.glob("*.whl"))
    installed = install(wheel, tmp_path)
    assert not wheel.name.endswith("none-any.whl")
    assert "(compiled)" in run(installed, "--version")

    server = ServerProcess(tmp_path / "data", [installed])
    try:
        added = {"POTAGER_GAMES": str(PEBBLES)}
        match = ["sim", "pebbles", "--games", "2", "--bots", "search,easy", "--iterations", "4", "--json"]
        assert run(installed, *match, **added) == run(sys.executable, "-m", "potager", *match, **added)
        for game in GAMES:
            assert list(tmp_path.glob(f"venv/lib/*/site-packages/potager/games/{game}/rules/turn.*.so"))
            match = ["sim", game, "--games", "2", "--bots", "search,easy", "--iterations", "4", "--json"]
            assert run(installed, *match) == run(sys.executable, "-m", "potager", *match)
            match = ["sim", game, "--expansion", "--games", "6", "--bots", "random,random", "--json"]
            assert run(installed, *match) == run(sys.executable, "-m", "potager", *match)
            with connect_client(
                server, server.table(("Al", "greedy"), ("Bo", "greedy"), game=game)
            ) as watcher:
                watcher.play_to_the_end()
    finally:
        server.kill()
    assert "ERROR" not in server.log

    # Plain Python would take too long over this. Two equal bots get there one time in twenty.
    match = ["sim", "vicious", "--games", "20", "--bots", "search,greedy", "--iterations", "6", "--seed", "1"]
    assert json.loads(run(installed, *match, "--json"))["wins"][0] >= 14

    # The transcripts hold both builds to the same moves.
    zipfile.ZipFile(wheel).extractall(tmp_path / "wheel")
    rules = [
        "tests/test_transcripts.py",
        "tests/test_chance.py",
        "tests/vicious/test_bad_input.py",
    ]
    rules += ["tests/marvin/test_positions.py", "tests/nabis/test_positions.py"]
    rules += ["tests/test_copying.py", "tests/prototype/test_effects.py", "tests/prototype/test_turns.py"]
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", *rules]
    assert "(compiled)" in run(
        sys.executable, "-m", "potager", "--version", PYTHONPATH=str(tmp_path / "wheel")
    )
    run(*command, PYTHONPATH=str(tmp_path / "wheel"))
