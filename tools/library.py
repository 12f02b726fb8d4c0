"""Run by compile.py in its work folder: translates these modules to C, and builds their library.

All are in one library, so that the C compiler can inline the model's small methods in the games' rules.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# On files this long, GCC spends a third of its time on that one warning.
_FLAGS = ["-Wno-misleading-indentation", *(["-fno-plt"] if sys.platform == "linux" else [])]


def main() -> None:
    paths, library_flags = json.loads(sys.argv[1]), sys.argv[2:]
    with tempfile.TemporaryDirectory() as cache:
        modules = mypycify(
            ["--ignore-missing-imports", "--follow-imports=silent", "--cache-dir", cache, *paths],
            group_name="potager._compiled",
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
            debug_level="0",
        )
    library = modules[0]  # The others only load it.
    library.extra_compile_args = [*library.extra_compile_args, *_FLAGS, *library_flags]
    library.extra_link_args = library_flags
    arguments = ["-q", "build_ext", "--build-lib", "lib", "--parallel", str(max(os.cpu_count() or 1, 2))]
    setup(name="potager", packages=[], ext_modules=modules, script_args=arguments)
    Path("built.json").write_text(json.dumps([module.name for module in modules]))


if __name__ == "__main__":
    main()
