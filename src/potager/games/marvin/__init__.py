"""Marvin's Gardens."""
