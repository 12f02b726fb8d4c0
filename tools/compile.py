"""Makes a copy of the package with its engine, games and bots compiled: python tools/compile.py [FOLDER]

Afterwards, `PYTHONPATH=FOLDER` selects the copy. It is never done in place, because a stale compiled module
silently shadows its edited source. With no C compiler, the copy is plain Python.
"""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src" / "potager"
_ENGINE = ["engine/chance.py", "engine/features.py", "engine/game.py", "engine/inputs.py"]
_ENGINE += ["engine/options.py", "model/*.py"]
_GAME = ["game.py", "cards/*.py", "rules/*.py", "positions/*.py", "bot/*.py", "table/*.py"]
# Only compiled classes can extend the model's. What a designer's own classes extend is plain Python.
_PROTOTYPE = ["board", "bot", "narrator", "place", "reading", "state", "turn"]
# msgspec needs its Structs to be ordinary classes, as `Presenter` does its subclasses. The rest seldom run.
_INTERPRETED = {"schema.py", "status_schema.py", "presenter.py", "weights.py", "hints.py", "pauses.py"}
_INTERPRETED |= {"__init__.py", "about.py", "faces.py", "terminal.py", "levels.py"}
_INTERPRETED |= {"dead_abilities.py", "language.py", "vocabulary.py", "groups.py", "by_hand_prompt.py"}
_INTERPRETED |= {"head_phrases.py", "pick_phrases.py", "count_phrases.py", "by_hand_words.py"}
_INTERPRETED |= {"descriptions.py", "batch.py", "network.py", "network_evaluator.py", "threads.py"}
_INTERPRETED |= {"explanations.py", "findings.py", "outcomes.py", "quick_player.py"}
_INTERPRETED |= {"quick_player.py", "outcomes.py", "findings.py", "explanations.py"}
# Compiled code is typed against these too.
_READ = [
    "engine/**/*.py",
    "abilities/*.py",
    "model/*.py",
    "prototype/*.py",
    "sheets/**/*.py",
    "bots/**/*.py",
    "games/*/**/*.py",
]
_ON_EVERY_CORE = "-flto=auto"  # The library is one C file, which GCC otherwise optimises on one core.
_BUILDER = Path(__file__).with_name("library.py")


def can_compile(*flags: str) -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    command = [*compiler, *flags, "-I", sysconfig.get_path("include"), "-x", "c", "-", "-o", os.devnull]
    program = b"#include <Python.h>\nint main(void) { return 0; }\n"
    try:
        return subprocess.run(command, input=program, capture_output=True).returncode == 0
    except OSError:
        return False


def compiled_files(work: Path) -> dict[str, Path]:
    """Each compiled module by its path in a wheel. What is unchanged since the last time is kept."""
    stamp = work / "stamp"
    while not stamp.exists() or stamp.read_text() != _fingerprint():  # The source can change meanwhile.
        print(
            "Compiling the games. This takes a few minutes, once. To do without, run with CC=false.",
            flush=True,
        )
        if not stamp.exists() or stamp.read_text().split()[0] != _fingerprint().split()[0]:
            shutil.rmtree(work, ignore_errors=True)
        stamp.unlink(missing_ok=True)
        fingerprint = _fingerprint()
        _copy(work, "page")
        is_optimised = os.environ.get("MYPYC_OPT_LEVEL") != "0"
        flags = [_ON_EVERY_CORE] if is_optimised and can_compile(_ON_EVERY_CORE) else []
        if subprocess.run([sys.executable, _BUILDER, json.dumps(sources()), *flags], cwd=work).returncode:
            stamp.write_text(fingerprint.split()[0])
            raise SystemExit("The games could not be compiled. To do without, set CC=false.")
        stamp.write_text(fingerprint)
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    paths = [name.replace(".", "/") + suffix for name in json.loads((work / "built.json").read_text())]
    return {path: work / "lib" / path for path in paths}


def compile_into(folder: Path) -> None:
    modules = compiled_files(folder / ".potager-work") if can_compile() else {}
    if not modules:
        print("There is no C compiler with Python's headers, so the games run as plain Python.")
    _copy(folder)
    for path, built in modules.items():
        shutil.copy(built, folder / path)


def _copy(folder: Path, *left_out: str) -> None:
    shutil.rmtree(folder / "potager", ignore_errors=True)
    shutil.copytree(PACKAGE, folder / "potager", ignore=shutil.ignore_patterns("__pycache__", *left_out))


def sources() -> list[str]:
    """The modules to compile, by their paths in a wheel."""
    games = [f"games/{kit.parent.name}/{each}" for kit in PACKAGE.glob("games/*/kit.py") for each in _GAME]
    found = _found([*_ENGINE, "bots/*.py", *games, *[f"prototype/{name}.py" for name in _PROTOTYPE]])
    return [path.relative_to(PACKAGE.parent).as_posix() for path in found if path.name not in _INTERPRETED]


def _found(patterns: list[str]) -> list[Path]:
    """A pattern that finds nothing has been left behind by a move, and would leave code uncompiled."""
    found = {pattern: list(PACKAGE.glob(pattern)) for pattern in patterns}
    if stale := [pattern for pattern, paths in found.items() if not paths]:
        raise SystemExit(f"No module matches {stale[0]}. Mend the patterns in tools/compile.py.")
    return sorted(path for paths in found.values() for path in paths)


def _fingerprint() -> str:
    """Of the tools, and then of the source."""
    tools = [sys.version, version("mypy"), os.environ.get("MYPYC_OPT_LEVEL")]
    tools += [path.read_text("utf-8") for path in (Path(__file__), _BUILDER)]
    source = [(path.relative_to(PACKAGE).as_posix(), path.read_bytes()) for path in _found(_READ)]
    return " ".join(hashlib.sha256(repr(part).encode()).hexdigest() for part in (tools, source))


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve() if len(sys.argv) == 2 else ROOT / "build" / "compiled"
    if len(sys.argv) > 2 or target.name.startswith("-") or PACKAGE.is_relative_to(target / "potager"):
        sys.exit(__doc__)
    if (target / "potager").exists() and not (target / "potager" / "py.typed").exists():
        sys.exit(f"{target / 'potager'} is in the way, and is not a copy of the package.")
    compile_into(target)
