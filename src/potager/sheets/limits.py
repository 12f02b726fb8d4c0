"""Size limits of sheets and deck lists. card-sheets.md and decks.md in docs/reference state these."""

MAX_FILE_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_WORKSHEETS = 50
# Of all the worksheets together.
MAX_CELLS = 500_000
# Where the last filled cell may lie.
MAX_ROWS = 10_000
MAX_COLUMNS = 200
# Rows that are cards or settings.
MAX_CARDS = 2_000
# In a column that the game reads.
MAX_CELL_LENGTH = 1_000
MAX_LIST_CELL_LENGTH = 10_000

# Of a deck list.
MAX_LIST_BYTES = 1_000_000
MAX_LINES = 6_000
MAX_LINE_LENGTH = 1_000
MAX_COPIES = 5_000
# Of a block that has no heading.
MAX_SIDEBOARD_CARDS = 15
# Of one list, and of a sheet's lists together.
MAX_FAULTS = 100
