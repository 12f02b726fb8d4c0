"""Card pictures, drawn as SVG from a card's name and kind.

The same name and kind always give the same picture. A name that has no drawing of its own gets an
invented one. To draw a new species or card, write a function in the module for its kind, from the
marks in `pen` and the parts in `botany`, and add it to the table at the foot of that module.
In `marvin` and `nabis`, name the function after its card, and list it with the words for what it shows.
"""

from potager.art.catalogue import picture

__all__ = ["picture"]
