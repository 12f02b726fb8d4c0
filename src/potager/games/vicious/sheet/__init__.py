"""From the rows of a sheet, and the cards' classes, to a set."""
