"""Many games at once, for measuring."""
