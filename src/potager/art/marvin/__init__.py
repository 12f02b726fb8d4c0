"""The pictures of Marvin's Gardens, a module for each subject."""
