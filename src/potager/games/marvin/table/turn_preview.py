"""What the opening of a turn leads to, as far as that can be shown without turning up a card."""

from potager.games.marvin.rules import health, moves, turn
from potager.games.marvin.rules.board import GARDENING, OPENING, Board
from potager.games.marvin.rules.player import Player
from potager.games.marvin.rules.slot import numbers


def quietly_tended(board: Board) -> Board | None:
    """The board once the hand is laid out, if that moves no card and asks nothing."""
    if board.phase is not OPENING or board.player.health == 0:
        return None
    after = board.copy()
    after.by_hand = board.by_hand
    turn.play(after, moves.TEND)
    is_still = (
        after.serials == board.serials
        and len(after.garden_deck) == len(board.garden_deck)
        and len(after.zone) == len(board.zone)
        and after.chance.state == board.chance.state
        and after.garden_known == board.garden_known
        and not after.by_hand.due
        and after.stock is board.stock
        and all(_looks_alike(now, was) for now, was in zip(after.players, board.players, strict=True))
    )
    return after if after.phase is GARDENING and is_still else None


def _looks_alike(now: Player, was: Player) -> bool:
    return (
        (now.deck is was.deck and now.discard is was.discard and now.trophies is was.trophies)
        and (now.known, now.honey, now.health) == (was.known, was.honey, was.health)
        and (now.hand is was.hand or numbers(now.hand) == numbers(was.hand))
        and len(now.lasting) == len(was.lasting)
    )


def health_after_rest(board: Board) -> int:
    resting = board.copy()
    resting.player.hand = []
    return min(board.options.full_health, health.health_after(resting) + 1)
