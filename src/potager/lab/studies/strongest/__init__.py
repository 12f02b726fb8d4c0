"""`potager lab decks`: the search for the strongest decks, buying plans and pairs of cards."""
