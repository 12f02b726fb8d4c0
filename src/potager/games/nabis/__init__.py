"""NABIS: The Gardening."""
