"""Vicious Gardens, by Ross Bruggink. Comments such as V12 name the rulings in docs/vicious-gardens.md."""
