"""Compiles a copy of the package with mypyc: python tools/compile.py FOLDER

Never in place, because a stale compiled module silently shadows its edited source.
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src" / "potager"
# msgspec needs its Structs to be ordinary classes, and a kit runs once.
_INTERPRETED = {"__init__.py", "position_form.py", "kit.py"}


def can_compile() -> bool:
    compiler = str(sysconfig.get_config_var("CC") or "cc").split()[0]
    return shutil.which(compiler) is not None and Path(sysconfig.get_path("include"), "Python.h").exists()


def compile_into(folder: Path) -> None:
    """Afterwards, `PYTHONPATH=folder` selects the compiled build."""
    copy = folder / "potager"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    modules = [
        copy / "engine/chance.py",
        copy / "engine/game.py",
        copy / "engine/options.py",
        *copy.glob("bots/*.py"),
        *copy.glob("games/*/*.py"),
    ]
    paths = sorted(str(path.relative_to(folder)) for path in modules if path.name not in _INTERPRETED)
    subprocess.run([sys.executable, "-m", "mypyc", *paths], cwd=folder, check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    compile_into(Path(sys.argv[1]))
