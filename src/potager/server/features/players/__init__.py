"""A player's lists."""
