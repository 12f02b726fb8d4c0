"""The pictures of NABIS: The Gardening."""
