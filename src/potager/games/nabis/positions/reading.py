"""Reads a position or a view into a board, and refuses one whose fields don't fit together."""

from typing import Any, Final

from potager.engine.chance import seeded
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions import extras
from potager.games.nabis.positions.fields import FORMAT, HIDDEN
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, fighters, sources, turn
from potager.games.nabis.rules.board import Board, Permanent, new_players
from potager.games.nabis.rules.options import Options
from potager.model import sampling
from potager.model.cards import NO_CARD
from potager.model.fields import Context
from potager.model.positions import position_error
from potager.model.zones import viewer_of

_WITH_BLOCKERS: Final = (b.DECLARING_BLOCKERS, b.AFTER_BLOCKERS, b.OVER)
_WITH_ATTACKERS: Final = (b.DECLARING_ATTACKERS, b.AFTER_ATTACKERS, *_WITH_BLOCKERS)


def read_position(options: Options, position: object) -> Board:
    board = as_typed(options, position)
    turn.resume(board)
    return board


def as_typed(options: Options, position: object) -> Board:
    """The board before the rules have run on to a decision."""
    board = Board(options, 0, seeded(0), new_players())
    _check(board, FORMAT.read_position(board, position))
    return board


def read_view(options: Options, view: object, seed: int) -> Board:
    board = Board(options, seed, seeded(seed), new_players())
    form = FORMAT.read_view(board, view)
    for seat, player in enumerate(board.players):
        context, where = Context(board, viewer_of(form.seat), seat), f"players[{seat}].unseen"
        cards = board.names.numbers(form.players[seat].unseen, f"View, at {where}")
        if len(cards) != sampling.unknown_count(HIDDEN, player, context):
            raise position_error(where, "these cards don't fill the hand and the deck.", "View")
        board.chance.shuffle(cards)
        sampling.deal(HIDDEN, player, context, cards)
    _check(board, form)
    turn.resume(board)
    return board


def redeal(board: Board, viewer: int) -> None:
    for seat, player in enumerate(board.players):
        sampling.redeal(HIDDEN, player, Context(board, viewer, seat))


def _check(board: Board, form: Any) -> None:
    for seat, side in enumerate(form.players):
        for permanent, each in zip(board.players[seat].garden, side.garden, strict=True):
            if each.more is not None:
                extras.join(board, permanent, each.more, f"players[{seat}].garden[{permanent.place}].more")
    if board.options.set.animates:
        fighters.refresh(board)  # To see which cards fight.
        board.changed |= c.FIGURES
    for seat, side in enumerate(form.players):
        for permanent, each in zip(board.players[seat].garden, side.garden, strict=True):
            if each.attacking or each.blocked or each.blocking is not None:
                _join_combat(board, permanent, each, f"players[{seat}].garden[{permanent.place}]")
    blocked = [permanent.blocking for permanent in board.defender.garden if permanent.blocking > 0]
    attacking = [permanent.serial for permanent in board.active.garden if permanent.attacking]
    if len(set(blocked) & set(attacking)) != len(blocked):
        raise position_error("players", "each blocker must block an attacker of its own.")
    if board.phase is b.DECLARING_ATTACKERS and not attacking:
        raise position_error("pending.phase", "attackers are being declared, but no card is attacking.")
    board.has_attacked = board.has_attacked or bool(attacking)
    _check_payment(board)
    for number, frame in enumerate(board.frames):
        if frame.ability.trigger is c.STATIC:
            cause = f"{board.card(frame.card).name} has no such ability or step to resolve."
            raise position_error(f"pending.abilities[{number}]", cause)
    if board.is_over and (board.frames or board.owed or board.in_play != NO_CARD):
        raise position_error("pending", "the game is over, so nothing can be under way.")


def _join_combat(board: Board, permanent: Permanent, form: Any, where: str) -> None:
    name, attackers = permanent.card.name, board.active.garden
    if not permanent.fights:
        raise position_error(where, f"{name} has no power and toughness, so it can't fight.")
    if form.blocking is None:
        is_late_enough = board.phase in (_WITH_BLOCKERS if form.blocked else _WITH_ATTACKERS)
        if permanent.seat != board.turn or not is_late_enough or not form.attacking:
            raise position_error(where, f"{name} can't be attacking, or blocked, at this point of the turn.")
        return
    if permanent.seat == board.turn or board.phase not in _WITH_BLOCKERS or form.attacking or form.blocked:
        raise position_error(where, f"{name} can't be blocking at this point of the turn.")
    if form.blocking >= len(attackers):
        raise position_error(
            where, f"{name} blocks index {form.blocking}, and the other Garden has no card there."
        )
    permanent.blocking = -1 if form.blocking < 0 else attackers[form.blocking].serial
    if form.blocking >= 0:
        attackers[form.blocking].blocked = True


def _check_payment(board: Board) -> None:
    if board.in_play == NO_CARD:
        if not board.is_paid:
            raise position_error("pending.paid", "no card is in play to be paid for.")
    elif board.is_paid and board.card(board.in_play).kind != c.TREATMENT:
        name = board.card(board.in_play).name
        raise position_error("pending.in_play", f"{name} is paid for, so it belongs in the Garden.")
    if board.extras.due:
        fighters.refresh(board)
        if len(board.extras.due) <= c.ANY_COLOR or not sources.can_finish(board):
            raise position_error("pending.more.due", "it does not fit what is owed, or can't be paid.")
    elif board.owed and not canna.ways_to_pay(board):
        raise position_error("pending.owed", "there is not enough untapped Canna to pay it.")
