"""The four studies: which games to play, and what to make of them."""
