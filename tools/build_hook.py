"""Puts the web page and the compiled games in the wheel, so that it needs no Node or compiler."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # The Makefile builds a checkout's page in place, and compiles a copy.
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building Potager from source needs Node 20 or newer, with npm. A wheel needs neither."
            )
        # Built in a copy, so that the checkout is left as it was.
        self._scratch = tempfile.TemporaryDirectory(prefix="potager-page-")
        scratch = Path(self._scratch.name)
        for folder in ("web", "docs", "tools", "src/potager/art"):
            shutil.copytree(
                Path(self.root, folder), scratch / folder, ignore=shutil.ignore_patterns("node_modules")
            )
        page = scratch / "page"
        subprocess.run([npm, "ci", "--include=dev", "--ignore-scripts"], cwd=scratch / "web", check=True)
        subprocess.run(
            [npm, "run", "build", "--", "--outDir", str(page)],
            cwd=scratch / "web",
            env=os.environ | {"PYTHON": sys.executable},
            check=True,
        )
        build_data["force_include"][str(page)] = "potager/server/page"
        compiler = runpy.run_path(str(Path(self.root, "tools", "compile.py")))
        if compiler["can_compile"]():
            modules = compiler["compiled_files"](scratch / "compiled")
            build_data["force_include"] |= {str(built): path for path, built in modules.items()}
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch is not None:
            self._scratch.cleanup()
