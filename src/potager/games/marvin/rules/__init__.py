"""The board, the turn and what is legal. A number such as M19 is a ruling: see docs/rules."""
