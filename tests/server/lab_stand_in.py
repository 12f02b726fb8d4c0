"""Stands in for `potager lab`, so that a test decides when a study ends: by writing its folder's `ending`."""

import json
import os
import signal
import sys
import time
from pathlib import Path

signal.signal(signal.SIGTERM, lambda *_: sys.exit(130))
with Path("runs").open("a") as runs:
    print(json.dumps({"pid": os.getpid(), "niceness": os.nice(0), "arguments": sys.argv[1:]}), file=runs)
progress = {"stage": "Playing", "done": 25, "total": 100, "fraction": 0.25, "seconds_left": 90}
print(json.dumps({"event": "progress", **progress}), file=sys.stderr, flush=True)
while not (Path("ending").exists() and Path("ending").read_text()):
    time.sleep(0.02)
match Path("ending").read_text():
    case "refuse":
        print("potager: There is no 'Hoe'. `potager lab numbers` lists them.", file=sys.stderr)
        sys.exit(2)
    case "crash":
        raise KeyError("a bug")
Path("result.html").write_text("<p>A report</p>")
print(json.dumps({"games": 100, "findings": [], "too_strong": ["Pitchfork"]}))
