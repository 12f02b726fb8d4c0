"""What the server's benchmarks share: a server of their own, and games to play on it."""
