"""The one way to write a file: afterwards it is whole, or else as it was before."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def write_whole(path: Path, data: bytes, *, replace: bool = True, mode: int = 0o666) -> None:
    """Raises OSError, which names `path`; without `replace`, FileExistsError if there is such a file."""
    if path.exists() and not path.is_file() and not path.is_dir():
        # A pipe or a device, such as /dev/stdout, has no old content to keep, and must stay what it is.
        with _blaming(path):
            path.write_bytes(data)
        return
    with whole_file(path, replace=replace, mode=mode) as draft:
        draft.write_bytes(data)


@contextmanager
def whole_file(path: Path, *, replace: bool = True, mode: int = 0o666) -> Iterator[Path]:
    """Gives an empty draft to fill, which takes the place of `path` if the block ends without an error.

    `mode` is for a new file. One that is replaced keeps its own.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".potager-{secrets.token_hex(6)}.tmp")
    with _blaming(path):
        _check_target(target, replace)
        draft.touch(mode, exist_ok=False)
        try:
            if target.exists():
                shutil.copymode(target, draft)
            yield draft
            with draft.open("rb+") as stream:
                os.fsync(stream)
            # Filling the draft may have taken a while.
            _check_target(target, replace)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _check_target(target: Path, replace: bool) -> None:
    if not target.exists():
        return
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not replace:
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
    # A rename would pass over the file's own write protection.
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = str(path), None
        raise
