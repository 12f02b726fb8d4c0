"""How much the Lab page takes. docs/reference/lab-page.md lists these."""

MAX_GAMES = 1_000_000
MAX_WAITING = 5
MAX_KEPT = 200
MAX_VALUES = 25  # Of one number that is swept or tuned.
MAX_TUNED = 8  # Numbers, and targets too.
MAX_DECKS = 8  # Of the player's own.
MIN_FREE_BYTES = 500_000_000  # Tables need the same disk.
MAX_LISTING_SECONDS = 60
NICENESS = 19
