"""A board as JSON and back: positions, views, and states sampled from a view."""
