"""Run by compile.py in its work folder: translates each group of modules to C, and builds its library."""

import json
import os
import sys
import tempfile
from pathlib import Path

from mypyc.build import build_using_shared_lib, get_cflags, include_dir, mypyc_build, setup_mypycify_vars
from mypyc.options import CompilerOptions
from setuptools import Extension, setup

Groups = list[tuple[list[str], str | None]]

# On files this long, GCC spends a third of its time on that one warning.
_FLAGS = ["-Wno-misleading-indentation", *(["-fno-plt"] if sys.platform == "linux" else [])]


def _join(groups: Groups) -> None:
    """The first group imports the others, for the type checker alone, so that mypyc takes all at once."""
    names = [paths[0].removesuffix(".py").replace("/", ".") for paths, _ in groups[1:]]
    with Path(groups[0][0][0]).open("a", encoding="utf-8") as first:
        first.write(f"\nimport typing\nif typing.TYPE_CHECKING: import {', '.join(names)}\n")


def _translate(groups: Groups) -> list[Extension]:
    """As `mypycify` does, except that separate libraries are optimised as one program.

    mypyc otherwise allows for subclasses that it hasn't seen, and checks every attribute that it reads. It
    sees them all here, as the groups are joined and nothing is cached.
    """
    _join(groups)
    options = CompilerOptions(separate=True)
    options.global_opts = True
    with tempfile.TemporaryDirectory() as cache:
        arguments = ["--ignore-missing-imports", "--follow-imports=silent", "--cache-dir", cache]
        arguments += [path for paths, _ in groups for path in paths]
        libraries, files, runtime = mypyc_build(arguments, options, separate=groups)
    setup_mypycify_vars()
    flags = get_cflags(opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"), debug_level="0") + _FLAGS
    headers = [str(Path(include_dir(), folder)) for part in runtime for folder in part.include_dirs]
    return [
        module
        for (sources, name), (c_files, depends) in zip(libraries, files, strict=True)
        for module in build_using_shared_lib(sources, str(name), c_files, depends, "build", flags, headers)
    ]


def main() -> None:
    groups: Groups = [(paths, name) for name, paths in json.loads(sys.argv[1]).items()]
    # The libraries all start at once, ahead of the modules that only load them, so that no core ends idle.
    modules = sorted(_translate(groups), key=lambda module: not module.name.endswith("__mypyc"))
    jobs = str(max(os.cpu_count() or 1, len(groups)))
    arguments = ["-q", "build_ext", "--build-lib", "lib", "--parallel", jobs]
    setup(name="potager", packages=[], ext_modules=modules, script_args=arguments)
    Path("built.json").write_text(json.dumps([module.name for module in modules]))


if __name__ == "__main__":
    main()
