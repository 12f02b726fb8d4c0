"""NABIS for the deck builder."""
