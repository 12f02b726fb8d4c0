"""Reads an effect cell. docs/reference/effects.md describes the language."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from potager.abilities.faults import Unread, explained
from potager.abilities.glossary import MAX_REFUSED, Bearer, Glossary
from potager.abilities.grammar import (
    MAX_TYPED_LENGTH,
    Ability,
    Effect,
    Vocabulary,
)
from potager.abilities.sentences import CellReader
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput

_MANUAL = re.compile(r"(?:^|(?<=[|\r\n;.:]))\s*(?:manual|by hand)\s*:", re.IGNORECASE)
_LINES = re.compile(r"[|\r\n]")


def parse(vocabulary: Vocabulary, cell: str, bearer: Bearer | None = None) -> Effect:
    """The abilities in a cell, or `BadInput` naming every piece that is wrong."""
    if len(cell) > MAX_TYPED_LENGTH:
        raise BadInput(f"The effect has {len(cell)} characters, and the limit is {MAX_TYPED_LENGTH}.")
    card = bearer or Bearer(glossary=Glossary())
    if cell and card.glossary and card.glossary.refused > MAX_REFUSED:
        raise BadInput("This effect was not checked, as so many before it can't be read. Mend those first.")

    def read(text: str) -> Effect:
        text = unicodedata.normalize("NFKC", text)
        effect = _in_standard_spelling(vocabulary, text, card.kind)
        if not (effect or text[:1].isupper()):  # It may be standard, and have names or tags.
            with suppress(BadInput):
                named = CellReader(vocabulary, text, card._replace(name=""), False).effect()
                effect = named if spelling(named) == text else ()
        if effect and spelling(effect) == text:
            return effect
        reworded = vocabulary.reword(text, card) if vocabulary.reword else text
        if effect and reworded == text:
            return effect
        return CellReader(vocabulary, reworded, card, True).effect()

    automated, manual = _without_manual(cell, read)
    try:
        return read(automated) + ((Ability((), manual=manual),) if manual else ())
    except Unread as unread:
        if card.glossary:
            card.glossary.refused += len(cell)
        raise explained(unread, vocabulary, card, read) from None


@lru_cache(maxsize=4096)
def _in_standard_spelling(vocabulary: Vocabulary, text: str, kind: str) -> Effect:
    """Nothing if it is not. Stored sets are, so no looser wording can ever change what they mean."""
    with suppress(BadInput):
        return CellReader(vocabulary, text, Bearer(kind=kind), False).effect()
    return ()


def _without_manual(cell: str, read: Callable[[str], Effect]) -> tuple[str, str]:
    """The words run to the end of the cell, but for later lines that are abilities in themselves."""
    found = _MANUAL.search(cell)
    if found is None:
        return cell, ""
    before = cell[: found.start()]
    head = _LINES.split(before)[-1] if before.endswith(":") else ""
    automated = [before.removesuffix(head)]
    words, *others = re.split(r"(?=[|\r\n])", cell[found.end() :])
    for line in others:
        effect: Effect = ()
        with suppress(BadInput):
            effect = read(line)
        if effect and (":" in line or all(ability.keyword for ability in effect)):
            automated.append(line)
        else:
            words += _MANUAL.sub(" ", line)
    words = " ".join(f"{head} {words}".split()).strip("| ")
    if not words:
        raise BadInput("'manual:' has nothing after its colon. Say what the card does, in any words.")
    return "|".join(automated), words
