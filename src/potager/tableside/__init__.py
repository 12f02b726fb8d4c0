"""Bots among people, in the browser and the terminal alike: their levels, their pauses and their hints."""
