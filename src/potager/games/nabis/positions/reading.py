"""Reads a position or a view into a board, refusing any that can't be."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from potager.engine.chance import Chance, seeded
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.schemas import read_form
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions.schema import (
    AbilityForm,
    PendingForm,
    PermanentForm,
    PositionForm,
    ProgressForm,
    SideForm,
    ViewForm,
)
from potager.games.nabis.positions.writing import MARKS, unseen
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, turn
from potager.games.nabis.rules.board import NO_CARD, NOT_BEGUN, Board, Frame, Permanent, Player, new_players
from potager.games.nabis.rules.options import Options

_WITH_BLOCKERS: Final = (b.DECLARING_BLOCKERS, b.AFTER_BLOCKERS, b.OVER)
_WITH_ATTACKERS: Final = (b.DECLARING_ATTACKERS, b.AFTER_ATTACKERS, *_WITH_BLOCKERS)


def read_position(options: Options, position: object) -> Board:
    board = as_typed(options, position)
    turn.take_up(board)
    return board


def as_typed(options: Options, position: object) -> Board:
    """The board before the rules have run on to a decision."""
    form = read_form(position, PositionForm, "Position")
    chance = seeded(form.seed) if form.chance is None else Chance(int(form.chance, 16))
    board = Board(options, form.seed, chance, new_players())
    gardens: list[Sequence[PermanentForm]] = []
    for seat, side in enumerate(form.players):
        _read_side(board, seat, side)
        board.players[seat].deck = _numbers(board, side.deck, f"players[{seat}].deck")[::-1]
        gardens.append([PermanentForm(each) if isinstance(each, str) else each for each in side.garden])
    _lay_out(board, form, gardens)
    return board


def sample(options: Options, view: object, seed: int) -> Board:
    form = read_form(view, ViewForm, "View")
    board = Board(options, seed, seeded(seed), new_players())
    for seat, side in enumerate(form.players):
        _read_side(board, seat, side)
        player = board.players[seat]
        cards = _numbers(board, side.unseen, f"players[{seat}].unseen")
        if len(cards) < side.deck or len(cards) + len(player.hand) != side.deck + side.hand_size:
            raise BadInput(f"View, at players[{seat}].unseen: these cards don't fill the hand and the deck.")
        _deal_out(board, player, cards, side.deck)
    _lay_out(board, form, [side.garden for side in form.players])
    turn.take_up(board)
    return board


def resample(board: Board, seat: int, seed: int) -> Board:
    """What `sample` makes of this seat's view."""
    twin = board.copy()
    twin.seed, twin.chance = seed, seeded(seed)
    for owner, player in enumerate(twin.players):
        cards = unseen(player, owner == seat)
        if owner != seat:
            player.hand = player.seen.copy()
        _deal_out(twin, player, cards, len(player.deck))
    return twin


def _deal_out(board: Board, player: Player, cards: list[int], deck_size: int) -> None:
    board.chance.shuffle(cards)
    player.deck = cards[:deck_size]
    player.hand += cards[deck_size:]


def _fault(where: str, cause: str) -> BadInput:
    return BadInput(f"Position, at {where}: {cause}")


def _numbers(board: Board, names: list[str], where: str) -> list[int]:
    return board.options.set.names.numbers(names, "Position, at " + where)


def _read_side(board: Board, seat: int, form: SideForm) -> None:
    player, where = board.players[seat], f"players[{seat}]"
    player.hp, player.ran_dry = form.hp, form.ran_dry
    player.canna_added, player.cards_played = form.canna_added, form.cards_played
    player.abilities_used = form.abilities_used
    player.hand = _numbers(board, form.hand, where + ".hand")
    player.compost = _numbers(board, form.compost, where + ".compost")[::-1]
    player.seen = _numbers(board, form.seen, where + ".seen")
    for card in Counter(player.seen) - Counter(player.hand) if player.seen else ():
        raise _fault(where + ".seen", f"{board.card(card).name} is not in the hand so often.")


def _lay_out(board: Board, form: ProgressForm, gardens: Sequence[Sequence[PermanentForm]]) -> None:
    board.give_turn(form.turn)
    board.turns_taken = form.turns_taken
    if form.pending.phase not in b.PHASES:
        nearest = suggestion(form.pending.phase, b.PHASES)
        raise _fault("pending.phase", f"there is no phase {quoted(form.pending.phase)}.{nearest}")
    board.phase = b.PHASES.index(form.pending.phase)
    for seat, garden in enumerate(gardens):
        for index, each in enumerate(garden):
            _read_permanent(board, seat, each, f"players[{seat}].garden[{index}]")
    for seat, garden in enumerate(gardens):
        for index, each in enumerate(garden):
            if each.attacking or each.blocked or each.blocking is not None:
                _join_combat(
                    board, board.players[seat].garden[index], each, f"players[{seat}].garden[{index}]"
                )
    _read_pending(board, form.pending)


def _read_permanent(board: Board, seat: int, form: PermanentForm, where: str) -> None:
    permanent = board.new_permanent(seat, _numbers(board, [form.name], where)[0])
    card = permanent.card
    if card.kind == c.TREATMENT:
        raise _fault(where, f"{card.name} is a Treatment, and is never in a Garden.")
    if form.counters and not card.fights:
        raise _fault(where, f"{card.name} has no power and toughness, so it takes no counters.")
    permanent.tapped, permanent.drowsy = form.tapped, form.drowsy
    permanent.counters, permanent.damage = form.counters, form.damage
    permanent.power_boost, permanent.toughness_boost = form.boost
    for mark in form.marks:
        permanent.turn_marks |= MARKS[mark]
    for number, uses in enumerate(form.uses):
        if number >= len(card.abilities) or uses > card.abilities[number].times:
            raise _fault(where, f"{card.name} can't have been used so often.")
        permanent.uses |= uses << 4 * number
    board.player(seat).plant(permanent)


def _join_combat(board: Board, permanent: Permanent, form: PermanentForm, where: str) -> None:
    name, attackers = permanent.card.name, board.active.garden
    if not permanent.card.fights:
        raise _fault(where, f"{name} has no power and toughness, so it can't fight.")
    if form.blocking is None:
        is_late_enough = board.phase in (_WITH_BLOCKERS if form.blocked else _WITH_ATTACKERS)
        if permanent.seat != board.turn or not is_late_enough or not form.attacking:
            raise _fault(where, f"{name} can't be attacking, or blocked, at this point of the turn.")
        permanent.attacking, permanent.blocked = True, form.blocked or permanent.blocked
        return
    if permanent.seat == board.turn or board.phase not in _WITH_BLOCKERS or form.attacking or form.blocked:
        raise _fault(where, f"{name} can't be blocking at this point of the turn.")
    if form.blocking >= len(attackers):
        raise _fault(where, f"{name} blocks index {form.blocking}, and the other Garden has no card there.")
    permanent.blocking = -1 if form.blocking < 0 else attackers[form.blocking].serial
    if form.blocking >= 0:
        attackers[form.blocking].blocked = True


def _read_pending(board: Board, form: PendingForm) -> None:
    blocked = [permanent.blocking for permanent in board.defender.garden if permanent.blocking > 0]
    attacking = [permanent.serial for permanent in board.active.garden if permanent.attacking]
    if len(set(blocked) & set(attacking)) != len(blocked):
        raise _fault("players", "each blocker must block an attacker of its own.")
    if board.phase == b.DECLARING_ATTACKERS and not attacking:
        raise _fault("pending.phase", "attackers are being declared, but no card is attacking.")
    in_window = b.is_window(board.phase) and not turn.alternates(board.phase)
    board.priority = (
        form.priority if form.priority is not None else 1 - board.turn if in_window else board.turn
    )
    board.passes, board.cursor, board.chain = form.passes, form.cursor, form.chain
    board.has_attacked, board.combat_prevented = form.has_attacked or bool(attacking), form.combat_prevented
    board.chain_cards = _numbers(board, form.chain_cards, "pending.chain_cards")
    _read_payment(board, form)
    for number, ability in enumerate(form.abilities):
        board.frames.append(_read_frame(board, ability, f"pending.abilities[{number}]"))
    if board.phase == b.OVER and (board.frames or board.owed or board.in_play != NO_CARD):
        raise _fault("pending", "the game is over, so nothing can be under way.")


def _read_payment(board: Board, form: PendingForm) -> None:
    if form.in_play is not None:
        board.in_play = _numbers(board, [form.in_play], "pending.in_play")[0]
        if form.paid and board.card(board.in_play).kind != c.TREATMENT:
            raise _fault("pending.in_play", f"{form.in_play} is paid for, so it belongs in the Garden.")
    elif not form.paid:
        raise _fault("pending.paid", "no card is in play to be paid for.")
    board.is_paid, board.payer, board.owed, board.pay_from = form.paid, form.payer, form.owed, form.pay_from
    if board.owed and not canna.ways_to_pay(board):
        raise _fault("pending.owed", "there is not enough untapped Canna to pay it.")


def _read_frame(board: Board, form: AbilityForm, where: str) -> Frame:
    number = _numbers(board, [form.card], where)[0]
    card = board.card(number)
    ability = card.abilities[form.ability] if form.ability < len(card.abilities) else None
    if ability is None or ability.trigger == c.STATIC or (form.step or 0) >= len(ability.steps):
        raise _fault(where, f"{card.name} has no such ability or step to resolve.")
    if form.left and (
        form.step is None or ability.steps[form.step].verb not in (c.DISCARD, c.OPPONENT_DISCARDS)
    ):
        raise _fault(where, f"{card.name} is making nobody discard, so no cards are left to discard.")
    source = None if form.index is None else _at(board, form.seat, form.index, where)
    if source is not None and source.number != number:
        raise _fault(where, f"{card.name} is not at index {form.index}.")
    it = 0 if form.it is None else _at(board, form.it[0], form.it[1], where).serial
    frame = Frame(form.seat, number, 0 if source is None else source.serial, form.ability, it)
    frame.step, frame.left = NOT_BEGUN if form.step is None else form.step, form.left
    return frame


def _at(board: Board, seat: int, index: int, where: str) -> Permanent:
    if index >= len(board.players[seat].garden):
        raise _fault(where, f"seat {seat} has no card at index {index} of its Garden.")
    return board.players[seat].garden[index]
