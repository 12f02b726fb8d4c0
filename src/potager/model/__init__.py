"""What every game is made of: cards, zones, abilities, the stack that runs them, events and positions."""
