"""A prototype's moves, and how they are spelt."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple


class Move(NamedTuple):
    """A player touches the card in its zone, or else the zone, or else a button with the verb on it.

    Then they choose whichever targets it has: a card in its zone or a whole zone, a seat, and an option.
    """

    verb: str
    card: str = ""
    zone: str = ""
    target: str = ""
    target_zone: str = ""
    seat: int | None = None
    option: str = ""

    @property
    def has_targets(self) -> bool:
        return self.seat is not None or bool(self.target or self.target_zone or self.option)


def numbered(seat: int) -> str:
    return f"player {seat + 1}"


def spelling(move: Move, name_of: Callable[[int], str] = numbered, with_zones: bool = False) -> str:
    """As in "pick Agate (stall)" and "accuse player 2, Vole"."""
    verb, card, zone, target, target_zone, seat, option = move
    if not move.has_targets:
        return f"{verb} {card}".strip() + (f" ({zone})" if zone and with_zones else "")
    parts = [
        _in_zone(card, zone if with_zones else ""),
        _in_zone(target, target_zone if with_zones or not target else ""),
        "" if seat is None else name_of(seat),
        option,
    ]
    return f"{verb} {', '.join(filter(None, parts))}".strip()


def spellings(moves: list[Move], name_of: Callable[[int], str] = numbered) -> list[str]:
    """A card's zone is named only to tell two moves apart."""
    short = [spelling(move, name_of) for move in moves]
    uses = Counter(short)
    return [
        text if uses[text] == 1 else spelling(move, name_of, with_zones=True)
        for text, move in zip(short, moves, strict=True)
    ]


def _in_zone(card: str, zone: str) -> str:
    return f"{card} ({zone})" if card and zone else card or zone
