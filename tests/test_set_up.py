"""`make play` and `make test` say plainly what a machine lacks."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "tools/set_up.sh"
OLD_NODE = '#!/bin/sh\n[ "$1" = --version ] && echo v18.0.0 || exit 1\n'


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ([], "needs Python 3.11 or newer"),
        (["python3"], "needs Node 20 or newer to build its page, and none was found"),
        (["python3", "old node"], "but this is v18.0.0"),
        (["python3", "node"], "needs npm"),
    ],
)
def test_a_missing_program_is_named(tmp_path, programs, message):
    for program in programs:
        if program == "old node":
            (tmp_path / "node").write_text(OLD_NODE)
            (tmp_path / "node").chmod(0o755)
        elif program == "node":
            real = subprocess.check_output(["node", "-p", "process.execPath"], text=True).strip()
            (tmp_path / "node").symlink_to(real)
        else:
            (tmp_path / program).symlink_to(Path(sys.executable).resolve())
    command = [shutil.which("sh"), SCRIPT]
    result = subprocess.run(
        command, cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert message in result.stderr
