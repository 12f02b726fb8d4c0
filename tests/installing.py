"""Installs Potager in a new venv outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def run(*command, **environment):
    result = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def install(source, folder, **environment):
    """Returns the path of its command."""
    uv, venv = next(ROOT.glob(".tools/uv-*/bin/uv")), folder / "venv"
    run(uv, "venv", "--python", sys.executable, venv)
    run(
        uv,
        "pip",
        "install",
        "--refresh-package",
        "potager",
        "--python",
        venv / "bin/python",
        source,
        **environment,
    )
    return venv / "bin/potager"
