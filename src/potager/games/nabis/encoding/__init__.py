"""Numbered actions and observation arrays, for learning programs."""
