"""Card sheets, for any game."""
