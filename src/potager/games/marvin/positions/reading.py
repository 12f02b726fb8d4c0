"""Reads a position or a view into a board, and refuses one whose fields don't fit together."""

from typing import Any

from potager.engine.chance import seeded
from potager.games.marvin.positions import extras
from potager.games.marvin.positions.fields import FORMAT
from potager.games.marvin.rules.board import CHOOSING, OPENING, OVER, REMOVING, Board, empty_board
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.sampling import deal_unseen
from potager.model import stack
from potager.model.abilities import NOT_BEGUN
from potager.model.cards import NO_CARD
from potager.model.fields import Field
from potager.model.positions import position_error


def read_position(options: Options, position: object) -> Board:
    board = empty_board(options, 0, seeded(0))
    _check(board, FORMAT.read_position(board, position))
    return board


def read_view(options: Options, view: object, seed: int) -> Board:
    board = empty_board(options, seed, seeded(seed))
    form = FORMAT.read_view(board, view)
    top = board.names.numbers([] if form.scouted is None else [form.scouted], "View, at scouted")
    top = board.names.numbers(form.garden_top[::-1], "View, at garden_top") or top
    hidden_gnomes = form.gnomes_in_deck - top.count(options.set.gnome)
    if len(top) < board.garden_known or hidden_gnomes < 0:
        raise position_error("garden_top", "it must list the cards that are known to be on top.", "View")
    if form.garden_deck < hidden_gnomes + len(top):
        raise position_error("garden_deck", "it is too small to hold the cards known to be in it.", "View")
    deal_unseen(board, hidden_gnomes, top)
    _check(board, form)
    return board


def _check(board: Board, form: Any) -> None:
    board.waiting.sort(key=lambda slot: slot.serial)  # As they lie, in whatever order the marks were typed.
    if board.phase is OPENING and form.pending != type(form.pending)():
        raise position_error(
            "pending", "nothing is under way at the opening of a turn. Set its step, or leave it out."
        )
    if not board.options.is_extended:
        _refuse_extras(board)
    put_down = board.ledger.put_down
    for card in set(put_down):
        if put_down.count(card) > board.player.discard.count(card):
            raise position_error("pending.put_down", f"{board.card(card).name} is not in the discard pile.")
    if board.phase is CHOOSING and not (board.frames and _has_choice(board)):
        raise position_error("pending", "the step is 'choosing', but no ability has a choice to make.")
    if board.phase is not CHOOSING and board.frames:
        raise position_error("pending", "an ability is under way, so the step must be 'choosing'.")
    for seat, player in enumerate(board.players):
        if player.tie_break != NO_CARD and board.phase is not OVER:
            raise position_error(f"players[{seat}].tie_break", "a tie is broken only once the game is over.")
    if board.phase is REMOVING and board.ledger.removals == 0:
        raise position_error("pending", "the step is 'removing', but there are no removals.")


def _refuse_extras(board: Board) -> None:
    owners: list[tuple[str, object, list[Field]]] = [
        ("", board, extras.BOARD),
        ("pending.", board.ledger, extras.LEDGER),
    ]
    owners += [(f"players[{seat}].", player, extras.PLAYER) for seat, player in enumerate(board.players)]
    for where, owner, fields in owners:
        for field in fields:
            if field.is_written(owner):
                raise position_error(where + field.key, "no card of this set has a use for it.")


def _has_choice(board: Board) -> bool:
    """A plain "may" can be answered even if it would do nothing, as stored tables can be asking one."""
    frame = board.frames[-1]
    is_plain_may = (
        frame.at != NOT_BEGUN and not frame.left and frame.step.optional and not frame.step.is_aimed
    )
    return is_plain_may or stack.is_asking(board)
