"""A data folder has one server, is private, and comes back whole from a backup."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from potager.engine.errors import BadInput
from potager.server.store import Store
from potager.server.store.backup import back_up
from potager.server.store.data_folder import DATABASE, locked
from tests.server.lab_server import STAND_IN, ask, lab_server, start
from tests.server.own_server import eventually
from tests.server.test_hosting import potager

FIXTURES = Path(__file__).parents[1] / "fixtures"
[STUDY] = (FIXTURES / "study-v1").iterdir()


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def load(folder, *fixtures):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        for name in fixtures:
            db.executescript((FIXTURES / name).read_text("utf-8"))


def restore(backup, folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(backup, folder / DATABASE)
    Store(folder).close()
    return folder


@pytest.fixture
def data(tmp_path):
    """As an earlier release left it."""
    load(tmp_path / "data", "tables-v4.sql")
    shutil.copytree(STUDY, tmp_path / "data/lab" / STUDY.name)
    return tmp_path / "data"


def test_a_second_server_is_told_where_the_first_is(server, tmp_path):
    (tmp_path / "link").symlink_to(server.data)
    ran = potager("serve", "--port", server.port, "--data", tmp_path / "link")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert f"{server.url}/ (process {server.process.pid})" in ran.stderr
    assert server.table("Ada")


def test_a_killed_server_leaves_no_lock_though_its_child_lives(tmp_path):
    code = """if True:
        import os, pathlib, sys, time
        from potager.server.store.data_folder import locked
        with locked(pathlib.Path(sys.argv[1])):
            if child := os.fork():
                print(child, flush=True)
            time.sleep(60)
    """
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], stdout=subprocess.PIPE) as server:
        child = int(server.stdout.readline())
        server.kill()
    try:
        with locked(tmp_path):
            pass
    finally:
        os.kill(child, signal.SIGKILL)


def test_all_that_is_ours_is_private_whether_old_or_new_and_nothing_else_is_touched(data):
    (data / "notes.txt").touch()
    (data / "lab/link").symlink_to(data / "notes.txt")
    for path in data, *data.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    server = lab_server(data, command=STAND_IN)
    try:
        new = data / "lab" / start(server)
        eventually(lambda: len(list(new.glob("**/[!.]*.*"))) > 1)
    finally:
        server.kill()
    open_to_others = {path.name for path in [data, *data.rglob("*")] if path.stat().st_mode & 0o077}
    assert open_to_others - {"log"} == {"data", "notes.txt", "link"}


def test_a_server_started_on_a_backup_has_its_studies(data, tmp_path):
    (tmp_path / "backups").mkdir()
    assert "and 1 study to" in potager("backup", tmp_path / "backups", "--data", data).stdout
    [backup] = (tmp_path / "backups").iterdir()
    (tmp_path / "new").mkdir()
    shutil.copy(backup, tmp_path / "new" / DATABASE)
    server = lab_server(tmp_path / "new")
    try:
        assert "Golden Spade" in ask(server, "GET", f"/studies/{STUDY.name}/files/csv").text
        assert files_in(server.data / "lab") == files_in(data / "lab")
        assert ask(server, "DELETE", f"/studies/{STUDY.name}").is_success
    finally:
        server.kill()
    Store(server.data).close()
    assert not files_in(server.data / "lab")


def test_a_backup_is_private_even_in_place_of_a_file_that_was_not(data, tmp_path):
    (tmp_path / "old").touch()
    (tmp_path / "old").chmod(0o644)
    for name in "old", "new":
        back_up(data, tmp_path / name, replace=True)
        assert (tmp_path / name).stat().st_mode & 0o777 == 0o600


def test_a_backup_does_not_go_among_the_servers_files(data):
    before = files_in(data)
    for name in f"{DATABASE}-wal", "host-key.txt", f"lab/{STUDY.name}/study.json":
        with pytest.raises(BadInput, match="server's files"):
            back_up(data, data / name, replace=True)
    assert files_in(data) == before


def test_a_study_that_ends_during_a_backup_is_copied_as_it_ended(data, tmp_path, monkeypatch):
    study, read = data / "lab" / STUDY.name, Path.read_bytes
    (study / "result.resume").write_text("Half")

    def ending(path):
        if path.name == "study.json" and not (study / "result.html").exists():
            (study / "result.html").write_text("The report")
            (study / "result.resume").unlink()
        return read(path)

    monkeypatch.setattr(Path, "read_bytes", ending)
    back_up(data, tmp_path / "copy", replace=False)
    assert files_in(restore(tmp_path / "copy", tmp_path / "new") / "lab") == files_in(data / "lab")


def test_a_study_that_cannot_be_read_fails_the_backup_and_keeps_the_old_one(data, tmp_path, monkeypatch):
    def refusing(path):
        raise PermissionError(13, "Permission denied", str(path))

    (tmp_path / "copy").write_text("Yesterday")
    monkeypatch.setattr(Path, "read_bytes", refusing)
    with pytest.raises(BadInput, match=r"Planted\.csv could not be copied: Permission denied"):
        back_up(data, tmp_path / "copy", replace=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "data"]
    assert (tmp_path / "copy").read_text() == "Yesterday"


def test_a_backup_without_studies_restores_and_leaves_those_that_are_there(data, tmp_path):
    load(tmp_path / "old", "tables-v4.sql")
    (data / DATABASE).unlink()
    assert files_in(restore(tmp_path / "old" / DATABASE, data) / "lab" / STUDY.name) == files_in(STUDY)


def test_a_stored_backup_restores_and_replaces_no_file(data):
    load(data, "backup-files-v1.sql")
    (data / "lab/first").mkdir()
    (data / "lab/first/result.csv").write_text("Newer")
    Store(data).close()
    assert files_in(data / "lab/first") == {Path("result.csv"): b"Newer", Path("cards/Mine.csv"): b"name\n"}


@pytest.mark.parametrize(
    ("name", "version", "cause"),
    [("lab/../../out", 1, "damaged"), ("host-key.txt", 1, "damaged"), ("lab/next/file", 2, "newer")],
)
def test_a_backup_that_is_damaged_or_newer_is_refused(data, name, version, cause):
    load(data, "backup-files-v1.sql")
    with closing(sqlite3.connect(data / DATABASE)) as db, db:
        db.execute("INSERT INTO backup_files VALUES (?, ?, x'00')", (name, version))
    with pytest.raises(BadInput, match=cause):
        Store(data)
    assert not (data / name).exists()
