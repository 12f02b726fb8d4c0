"""The board, the turn and what is legal. A number such as V12 is a ruling: see docs/rules."""
