"""What this game adds to the shared bots: greedy's choices, and the search's features and weights."""
