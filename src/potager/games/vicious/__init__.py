"""Vicious Gardens, by Ross Bruggink. Marks such as V12 name the rulings in docs/rules/vicious-gardens.md."""
