"""The deck builder, and saved decks."""
