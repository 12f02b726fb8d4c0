"""Records, replays and reviews."""
