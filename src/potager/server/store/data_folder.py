"""The data folder: what a server keeps in it, private to its user and for one server at a time."""

import logging
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from potager.engine.errors import BadInput
from potager.files import write_whole

DATABASE = "potager.sqlite3"
STUDIES = "lab"
HOST_KEY = "host-key.txt"
_LOCK = "server.lock"
_ADDRESS = "server-address.txt"
_OUR_NAMES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", STUDIES, HOST_KEY, _LOCK, _ADDRESS)
_LOCK_WAIT_SECONDS = 1  # Time for a server that has just started to leave its address.
_GROUP_AND_OTHERS = 0o077
_log = logging.getLogger(__name__)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Refuses a folder that another server has locked.

    The lock is a transaction on an empty database. The system ends it with this process, and no child
    inherits it.
    """
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / _LOCK, _LOCK_WAIT_SECONDS, isolation_level=None)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        (folder / _ADDRESS).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise BadInput(_in_use(folder)) from None
        raise BadInput(f"Games can't be kept in {folder}: {error}.") from None
    with closing(lock):
        yield


def write_address(folder: Path, url: str) -> None:
    """For a second server's refusal. A full disk need not stop this one."""
    with suppress(OSError):
        write_whole(folder / _ADDRESS, f"{url} (process {os.getpid()})\n".encode())


def make_private(folder: Path) -> None:
    """Covers what is there, and all that this process and its children write from now on.

    The folder itself is left as it is, as it may hold other things too.
    """
    os.umask(_GROUP_AND_OTHERS)
    for path in _our_paths(folder):
        try:
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & _GROUP_AND_OTHERS:
                path.chmod(mode & ~_GROUP_AND_OTHERS)
        except FileNotFoundError:
            continue
        except OSError as error:
            _log.warning("%s could not be made private: %s", path.name, error.strerror)


def is_ours(folder: Path, path: Path) -> bool:
    """Whether a server keeps, or would keep, something at this path."""
    target = Path(os.path.realpath(path))
    return any(target.is_relative_to(os.path.realpath(folder / name)) for name in _OUR_NAMES)


def _our_paths(folder: Path) -> Iterator[Path]:
    for name in _OUR_NAMES:
        yield folder / name
    yield from (path for path in (folder / STUDIES).rglob("*") if not path.is_symlink())


def _in_use(folder: Path) -> str:
    where = ""
    with suppress(OSError):
        where = f", at {(folder / _ADDRESS).read_text('utf-8', 'replace').strip()}"
    return (
        f"Another Potager server is already using {folder}{where}. "
        "Use that one, stop it, or give this one another folder with --data."
    )
