"""Reads a card sheet, checks that its abilities can work, and words them for the card."""
