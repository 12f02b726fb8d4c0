"""A game looked back on: the chances, the mistakes and the luck. docs/review.md gives the method."""
