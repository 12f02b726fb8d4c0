"""Card sets that people upload."""
