import gc
import os
import signal
import sys
from pathlib import Path

import pytest

# Hundreds of processes are started, and without bytecode each would compile all that it imports.
# Where none is wanted beside the source, it is kept apart.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.environ.setdefault(
        "PYTHONPYCACHEPREFIX", str(Path(__file__).parents[1] / "build/bytecode")
    )

# A run in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Thousands of collected tests would otherwise be scanned again and again.
gc.set_threshold(50_000, 20, 100)

# The tests choose their own games.
os.environ.pop("POTAGER_GAMES", None)
PEBBLES = Path(__file__).with_name("pebbles")
NIBBLERS = Path(__file__).with_name("nibblers")


@pytest.fixture
def pebbles(monkeypatch):
    """Adds the tiny game as docs/reference/add-a-game.md says, for this process and those that it starts."""
    monkeypatch.setenv("POTAGER_GAMES", str(PEBBLES))
    return PEBBLES


@pytest.fixture
def nibblers(monkeypatch):
    """Adds the deduction game, beside the tiny one."""
    monkeypatch.setenv("POTAGER_GAMES", f"{PEBBLES}{os.pathsep}{NIBBLERS}")
    return NIBBLERS


@pytest.fixture
def pebbles_server(pebbles, tmp_path):
    yield from _own_server(tmp_path)


@pytest.fixture
def nibblers_server(nibblers, tmp_path, monkeypatch):
    from potager.server.registry import GameRegistry

    # For the tables that this process deals, which listed its games as it started.
    monkeypatch.setattr("potager.server.registry.GAMES", ["nibblers"])
    monkeypatch.setattr("tests.hosting.GameRegistry", lambda: GameRegistry(["nibblers"]))
    yield from _own_server(tmp_path)


def _own_server(tmp_path):
    from tests.hosting import ServerProcess

    server = ServerProcess(tmp_path / "data")
    yield server
    server.kill()
    assert "ERROR" not in server.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.hosting import ServerProcess  # Only now is there bytecode for it.

    running = ServerProcess(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def _is_slow(item):
    mark = item.get_closest_marker("slow")
    return mark is not None and (not mark.args or item.callspec.id in mark.args)


def pytest_collection_modifyitems(config, items):
    """The longest test starts first, and browser tests are spread among the early ones, so none is last."""
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]
    longest = [item for item in items if item.name.startswith("test_a_wheel_is_compiled")]
    in_browser = [item for item in items if item.path.parent.name == "browser"]
    taken = {*longest, *in_browser}
    rest = [item for item in items if item not in taken]
    places = {item: 0.7 * at / len(in_browser) for at, item in enumerate(in_browser)}
    places |= {item: at / len(rest) for at, item in enumerate(rest)}
    items[:] = longest + sorted(places, key=places.get)
