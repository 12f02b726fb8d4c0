"""Trains the search bot's network by self-play."""
