"""The review of a game: chances, mistakes and luck. docs/reference/review.md gives the method."""
