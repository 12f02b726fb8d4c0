"""The types of card, the built-in set, and the nouns of the effect language."""
