"""The server's log. It never holds a token, a name, a line of chat or a whole address."""

import logging


def short(table_id: str) -> str:
    """Enough to follow a table through the log, and too little to open it."""
    return repr(table_id[:5])[1:-1]


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log = logging.getLogger("potager")
    log.addHandler(handler)
    log.setLevel(level.upper())
