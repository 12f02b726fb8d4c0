"""The web app. It holds the only true state of each table, and no rule of any game."""
