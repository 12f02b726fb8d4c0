"""Cards in a Garden that are just alike, of which only the first needs a move."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent

_CROWD: Final = 48  # Among more cards than this, twins are found by hashing.

Likeness = tuple[i64, i64, i64, i64, i64, i64, i64, i64]


def likeness(board: Board, permanent: Permanent) -> Likeness:
    """Equal for cards in one Garden that are interchangeable."""
    is_referenced = permanent.blocked or permanent.blocking != 0
    for frame in board.frames:
        is_referenced = is_referenced or permanent.serial in (frame.serial, frame.it)
        is_referenced = is_referenced or permanent.serial in frame.chosen
    if board.is_rich and not is_referenced:
        is_referenced = (
            permanent.has_extras or permanent.extras.attachments > 0 or _sustains(board, permanent)
        )
    return (
        permanent.number,
        i64(permanent.tapped)
        + 2 * i64(permanent.drowsy)
        + 4 * i64(permanent.attacking)
        + 8 * i64(permanent.is_token)
        + 16 * permanent.modifier.marks,
        permanent.counters,
        permanent.damage,
        permanent.power_boost,
        permanent.toughness_boost,
        permanent.uses,
        permanent.serial if is_referenced else 0,
    )


def _sustains(board: Board, permanent: Permanent) -> bool:
    """Whether an effect lasts for as long as it stays, or it remembers a card that it has damaged."""
    return permanent.card.is_rich and any(
        permanent.serial in each.extras.hurt_by + [effect.source for effect in each.extras.effects]
        for each in board.permanents()
    )


def firsts_of(board: Board, able: list[Permanent]) -> list[Permanent]:
    """These cards of one Garden, leaving out each that is just like an earlier one."""
    if len(able) < 2:
        return able
    if len(able) > _CROWD:
        by_likeness: dict[Likeness, Permanent] = {}
        last = likeness(board, able[0])
        by_likeness[last] = able[0]
        for permanent in able:
            own = likeness(board, permanent)
            if own != last:  # Comparing is far quicker than hashing.
                by_likeness.setdefault(own, permanent)
                last = own
        return list(by_likeness.values())
    met: i64 = 0  # A bit for each card so far. Only cards with the same bit can be twins.
    firsts = able
    for permanent in able:
        bit = 1 << (permanent.number + 17 * permanent.counters) % 61
        if met & bit != 0 and _has_earlier_twin(board, permanent, able):
            firsts = [each for each in firsts if each is not permanent]
        met |= bit
    return firsts


def _has_earlier_twin(board: Board, permanent: Permanent, others: list[Permanent]) -> bool:
    for other in others:
        if other is permanent:
            break
        if other.number == permanent.number and likeness(board, other) == likeness(board, permanent):
            return True
    return False


def add_one_of_each(board: Board, moves: list[int], move_type: i64, able: list[Permanent]) -> None:
    for permanent in firsts_of(board, able):
        moves.append(m.move(move_type, permanent.place))
