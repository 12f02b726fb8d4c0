"""Runs a command at low priority, and stops it when standard input closes, as it does if the server dies.

Usage: supervisor.py NICENESS COMMAND...  It is run by its path, and imports nothing of Potager.
"""

import os
import signal
import subprocess
import sys
import threading
import time

STOPPED = 130
_GRACE_SECONDS = 20


def main() -> None:
    niceness, *command = sys.argv[1:]
    if sys.platform == "win32":
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, creationflags=subprocess.IDLE_PRIORITY_CLASS
        )
    else:
        import fcntl

        # A group of its own, but no session: Linux weighs niceness only within a session.
        os.setpgid(0, 0)
        # The command of a server that was killed may still be saving its work in this folder.
        fcntl.flock(os.open(".", os.O_RDONLY), fcntl.LOCK_EX)
        os.nice(int(niceness))
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
    threading.Thread(target=_stop_when_told, args=[child], daemon=True).start()
    status = child.wait()
    _kill(child)  # Its workers, if it died before them.
    os._exit(status if status >= 0 else STOPPED if status == -signal.SIGTERM else 128 - status)


def _stop_when_told(child: "subprocess.Popen[bytes]") -> None:
    sys.stdin.buffer.read()
    child.terminate()
    time.sleep(_GRACE_SECONDS)
    _kill(child)


def _kill(child: "subprocess.Popen[bytes]") -> None:
    try:
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return


if __name__ == "__main__":
    main()
