"""How much the Lab page takes. docs/lab-page.md lists these."""

MOST_GAMES = 1_000_000
MOST_WAITING = 5
MOST_KEPT = 200
MOST_VALUES = 25  # Of one number that is swept or tuned.
MOST_TUNED = 8  # Numbers, and targets too.
LEAST_FREE_BYTES = 500_000_000  # Tables need the same disk.
MOST_LISTING_SECONDS = 60
NICENESS = 19
