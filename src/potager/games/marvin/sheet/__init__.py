"""Reads a card sheet, and checks that its abilities can work."""
