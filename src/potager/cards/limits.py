"""How large a card sheet may be. docs/card-sheets.md states these."""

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
