"""Every file is whole or as it was, and a command says so when there is no room."""

import errno
import os
import resource
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from potager.files import check_writable, whole_file, write_together, write_whole


def contents(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def fail_at(monkeypatch, name, nth, error):
    real, calls = getattr(os, name), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == nth:
            raise error
        return real(*arguments)

    monkeypatch.setattr(os, name, failing)


def potager(*arguments, most_bytes=resource.RLIM_INFINITY, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-B", "-m", "potager", *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )


@pytest.mark.parametrize("old", [{}, {"a": b"old"}])
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_write_changes_nothing_and_names_the_file(tmp_path, monkeypatch, old, call):
    write_together({tmp_path / name: data for name, data in old.items()})
    fail_at(monkeypatch, call, 1, OSError(errno.ENOSPC, "No space"))
    with pytest.raises(OSError, match=r"No space: '.*/a'$"):
        write_whole(tmp_path / "a", b"new")
    assert contents(tmp_path) == old


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    with pytest.raises(FileExistsError), whole_file(tmp_path / "a", replace=False):
        (tmp_path / "a").write_bytes(b"theirs")
    assert contents(tmp_path) == {"a": b"theirs"}


def test_a_replaced_file_keeps_its_mode_and_the_link_to_it(tmp_path):
    write_whole(tmp_path / "a", b"old", mode=0o600)
    (tmp_path / "link").symlink_to("a")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert ((tmp_path / "a").read_bytes(), (tmp_path / "a").stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_pipe_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    check_writable(pipe)
    threading.Thread(target=write_whole, args=(pipe, b"data"), daemon=True).start()
    assert (pipe.read_bytes(), pipe.is_fifo()) == (b"data", True)


@pytest.mark.parametrize("name", ["folder", "missing/a", "a/b", "x" * 300])
def test_a_name_that_cannot_be_written_is_known_beforehand(tmp_path, name):
    write_together({tmp_path / "a": b"", tmp_path / "folder/b": b""})
    before = contents(tmp_path)
    with pytest.raises(OSError, match=name):
        check_writable(tmp_path / name)
    check_writable(tmp_path / "new")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize(("call", "nth"), [("fsync", 3), *(("replace", nth) for nth in range(1, 7))])
def test_a_set_is_all_old_or_all_new(tmp_path, monkeypatch, call, nth, error):
    monkeypatch.chdir(tmp_path)
    write_together({Path(name): b"old" for name in ("a", "b", "gone")})
    before, new = contents(tmp_path), {Path(name): b"new" for name in ("a", "deep/er/c", "b")}
    fail_at(monkeypatch, call, nth, error)
    with pytest.raises(type(error)):
        write_together(new, remove=[Path("gone")])
    assert contents(tmp_path) == before
    write_together(new, remove=[Path("gone"), Path("a")])
    assert contents(tmp_path) == {"deep": False, "deep/er": False} | {str(path): b"new" for path in new}


def test_an_export_with_no_room_leaves_the_old_file(tmp_path):
    (out := tmp_path / "cards.csv").write_bytes(b"old")
    done = potager("cards", "export", "nabis", "--out", out, "--force", most_bytes=1000)
    assert (done.returncode, done.stderr) == (2, f"potager: {out} can't be written: File too large.\n")
    assert contents(tmp_path) == {"cards.csv": b"old"}


def test_printing_with_no_room_for_its_own_files_says_so(tmp_path):
    done = potager("print", "marvin", "--out", tmp_path / "a.pdf", most_bytes=1000, TMPDIR=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n"), contents(tmp_path)) == (2, 1, {})
    assert "can't be written: File too large" in done.stderr


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.slow("1")
def test_standard_output_that_is_full_is_an_error_and_one_that_is_closed_is_not(tmp_path, unbuffered):
    with (tmp_path / "out").open("wb") as out:
        done = potager("cards", "export", "nabis", most_bytes=1000, stdout=out, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (2, "potager: The output can't be written: File too large.\n")
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as out:
        assert potager("deck", "export", "Hothouse", stdout=out, PYTHONUNBUFFERED=unbuffered).stderr == ""
