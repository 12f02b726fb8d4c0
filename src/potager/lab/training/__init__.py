"""Learns the search bot's value function by self-play."""
