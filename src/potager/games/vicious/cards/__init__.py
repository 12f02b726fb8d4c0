"""The kinds of card, their costs, and the built-in sheet."""
