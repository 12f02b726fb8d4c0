"""The pictures of NABIS: The Gardening, a module for each subject."""
