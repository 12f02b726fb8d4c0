"""The one way to write files: afterwards they are whole, or else as they were before."""

import errno
import os
import secrets
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_USUAL_MODE = 0o666


def write_whole(path: Path, data: bytes, *, replace: bool = True, mode: int = _USUAL_MODE) -> None:
    """Raises OSError, which names `path`; without `replace`, FileExistsError if there is such a file."""
    with _blaming(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
    with whole_file(path, replace=replace, mode=mode) as draft:
        draft.write_bytes(data)


@contextmanager
def whole_file(path: Path, *, replace: bool = True, mode: int = _USUAL_MODE) -> Iterator[Path]:
    """Gives an empty draft to fill, which takes the place of `path` if the block ends without an error.

    `mode` is for a new file. One that is replaced keeps its own.
    """
    with _blaming(path), _draft_for(path, replace, mode) as draft:
        yield draft
        _sync(draft)
        # Filling the draft may have taken a while.
        draft.replace(_target(path, replace))
        _sync_folder(draft.parent)


def write_together(
    files: Mapping[Path, bytes], *, remove: Iterable[Path] = (), keep: Iterable[Path] = ()
) -> None:
    """Writes all of `files`, with any folders that they need, and deletes `remove`; or else changes nothing.

    Raises OSError, which names the file; FileExistsError for one that exists and is in `keep`.
    """
    keep, drafts, targets = set(keep), {}, {}
    with ExitStack() as undo:
        for path, data in files.items():
            with _blaming(path):
                if _is_stream(path):
                    path.write_bytes(data)
                    continue
                _make_folder(path.parent, undo)
                drafts[path] = undo.enter_context(_draft_for(path, path not in keep, _USUAL_MODE))
                drafts[path].write_bytes(data)
                _sync(drafts[path])
        for path in drafts:
            with _blaming(path):
                targets[path] = _target(path, path not in keep)
        # The old files all leave before a new one comes, so that not even a kill leaves some of each.
        leaving = [*targets.values(), *(path for path in remove if path not in files)]
        old = {path: _spare_name(path) for path in leaving if os.path.lexists(path)}
        for path, spare in old.items():
            with _blaming(path):
                _move(path, spare, undo)
        for path, draft in drafts.items():
            with _blaming(path):
                _move(draft, targets[path], undo)
        undo.pop_all()
    for folder in {path.parent for path in targets.values()}:
        _sync_folder(folder)
    for spare in old.values():
        spare.unlink()


def check_writable(path: Path, *, replace: bool = True) -> None:
    """Raises what a write would, if that can be known now. It leaves nothing behind."""
    with _blaming(path):
        if not _is_stream(path):
            with _draft_for(path, replace, _USUAL_MODE):
                pass


def _is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout, has no old content to keep, and must stay what it is."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _target(path: Path, replace: bool) -> Path:
    """The file that a link leads to, if it may be written."""
    if path.is_dir():
        raise _error(errno.EISDIR)
    if os.path.lexists(path) and (not replace or _is_stream(path)):
        raise _error(errno.EEXIST)
    # A rename would pass over the file's own write protection.
    if path.exists() and not os.access(path, os.W_OK):
        raise _error(errno.EACCES)
    return Path(os.path.realpath(path))


@contextmanager
def _draft_for(path: Path, replace: bool, mode: int) -> Iterator[Path]:
    target = _target(path, replace)
    draft, is_new = _spare_name(target), not target.exists()
    mode = mode if is_new else stat.S_IMODE(target.stat().st_mode)
    draft.touch(mode, exist_ok=False)
    try:
        if not is_new:
            draft.chmod(mode)  # The umask may have taken from it.
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _spare_name(path: Path) -> Path:
    return path.with_name(f".potager-{secrets.token_hex(6)}.tmp")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        each.mkdir()
        undo.callback(each.rmdir)


def _move(source: Path, to: Path, undo: ExitStack) -> None:
    """It is ready to be undone before it is done, since Ctrl-C may come in between."""

    def move_back() -> None:
        with suppress(FileNotFoundError):
            to.replace(source)

    undo.callback(move_back)
    source.replace(to)


def _sync(file: Path) -> None:
    with file.open("rb+") as stream:
        os.fsync(stream)


def _sync_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Windows and some network drives can't, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        del error.filename2
        raise
