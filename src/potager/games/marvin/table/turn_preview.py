"""What the opening of a turn leads to, as far as that can be shown without turning up a card."""

from potager.games.marvin.rules import health, moves, turn
from potager.games.marvin.rules.board import GARDENING, OPENING, Board


def quietly_tended(board: Board) -> Board | None:
    """The board once the hand is laid out, if that moves no card and asks nothing."""
    if board.phase is not OPENING or board.player.health == 0:
        return None
    after = board.copy()
    turn.play(after, moves.TEND)
    is_still = (
        after.serials == board.serials
        and len(after.garden_deck) == len(board.garden_deck)
        and len(after.zone) == len(board.zone)
        and all(now.has_same_cards(was) for now, was in zip(after.players, board.players, strict=True))
    )
    return after if after.phase is GARDENING and is_still else None


def health_after_rest(board: Board) -> int:
    resting = board.copy()
    resting.player.hand = []
    return min(board.options.full_health, health.health_after(resting) + 1)
