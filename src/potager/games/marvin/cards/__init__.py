"""The kinds of card, the built-in set, and the checks of a sheet."""
