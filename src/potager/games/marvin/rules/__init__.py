"""The board, the turn and what is legal. It reads like the rulebook."""
