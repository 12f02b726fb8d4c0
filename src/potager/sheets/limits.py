"""How large a card sheet or a deck list may be. docs/card-sheets.md and docs/decks.md state these."""

MOST_FILE_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_WORKSHEETS = 50
# Of all the worksheets together.
MOST_CELLS = 500_000
# Where the last filled cell may lie.
MOST_ROWS = 10_000
MOST_COLUMNS = 200
# Rows that are cards or settings.
MOST_CARDS = 2_000
# In a column that the game reads.
MOST_CELL_LENGTH = 1_000
MOST_LIST_CELL_LENGTH = 10_000

# Of a deck list.
MOST_LIST_BYTES = 1_000_000
MOST_LINES = 6_000
MOST_LINE_LENGTH = 1_000
MOST_COPIES = 5_000
# Of a block that has no heading.
MOST_SIDEBOARD_CARDS = 15
# Of one list, and of a sheet's lists together.
MOST_FAULTS = 100
