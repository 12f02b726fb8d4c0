"""Deck lists, as people type them and deck tools export them."""
