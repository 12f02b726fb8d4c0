"""The examples of an effect language, as rows of a sheet."""

import re
from collections.abc import Mapping

from potager.abilities.grammar import Example, Vocabulary
from potager.engine.kit import Row

TAGS = "vine, bee"  # Those that examples speak of.


def example_rows(vocabulary: Vocabulary, cells: Mapping[str, Row]) -> list[Row]:
    phrases = [phrase for listed in vocabulary.categories.values() for phrase in listed]
    return [
        example_row(example, cells) for example in dict.fromkeys(each for p in phrases for each in p.examples)
    ]


def example_row(example: Example, cells: Mapping[str, Row]) -> Row:
    row = {"kind": example.on, "effect": example.cell, "tags": TAGS} | cells.get(example.on, cells[""])
    if re.search(r"\bX\b", example.cell) and not re.search("where X|pay X", example.cell):
        row["cost"] = "X any"
    return row
