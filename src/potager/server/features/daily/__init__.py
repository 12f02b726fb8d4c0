"""The daily deal, and results against bots."""
