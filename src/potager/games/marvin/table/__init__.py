"""Marvin's Gardens as people see it."""
