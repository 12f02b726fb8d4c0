"""Tutorials, played on the engine."""
