"""What is known of a hidden pile, from cards that were seen to go into it.

A memory is a list of entries, each a card and a set of viewers. A viewer is sure of one copy of that card
for each entry that includes them.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from potager.model.zones import EVERYONE, SPECTATOR

Memory: TypeAlias = list[int]

_CARD: Final = SPECTATOR + 1  # Where an entry's card begins, above its viewers.


def remember(memory: Memory, card: i64, viewers: i64 = EVERYONE) -> None:
    memory.append(card << _CARD | viewers)


def forget(memory: Memory, card: i64, viewers: i64 = EVERYONE) -> None:
    """Make each viewer sure of one copy fewer."""
    index: i64 = 0
    while viewers and index < len(memory):
        entry: i64 = memory[index]
        if entry >> _CARD == card:
            forgetting = entry & viewers
            viewers ^= forgetting
            if entry & EVERYONE == forgetting:
                memory.pop(index)
                continue
            memory[index] = entry ^ forgetting
        index += 1


def entries(memory: Memory) -> list[tuple[int, int]]:
    """Each card, with its viewers."""
    return [(entry >> _CARD, entry & EVERYONE) for entry in memory]


def known(memory: Memory, viewer: i64 = SPECTATOR) -> list[int]:
    """In the order in which they were seen."""
    return [entry >> _CARD for entry in memory if entry >> viewer & 1]
