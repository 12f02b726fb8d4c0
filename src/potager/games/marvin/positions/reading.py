"""Reads a position or a view into a board, refusing any that can't be."""

from typing import Final

from potager.engine.chance import Chance, seeded
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.schemas import read_form
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions.sampling import deal_unseen
from potager.games.marvin.positions.schema import (
    AbilityForm,
    MarkForm,
    PendingForm,
    PlayerForm,
    PositionForm,
    ProgressForm,
    ViewForm,
)
from potager.games.marvin.positions.writing import STEP_NAMES
from potager.games.marvin.rules import resolve
from potager.games.marvin.rules.board import (
    CHOOSING,
    HAND,
    NO_CARD,
    NOT_BEGUN,
    OPENING,
    OVER,
    REMOVING,
    ZONE,
    Board,
    Frame,
    Player,
    empty_board,
)
from potager.games.marvin.rules.options import Options

_PRICED: Final = ["ally", "tool", "boon", "threat"]


def read_position(options: Options, position: object) -> Board:
    form = read_form(position, PositionForm, "Position")
    board = empty_board(
        options, form.seed, seeded(form.seed) if form.chance is None else Chance(int(form.chance, 16))
    )
    _lay_out(board, form)
    board.garden_deck = _pile(board, form.garden_deck, "garden_deck")
    _check_decision(board)
    return board


def sample(options: Options, view: object, seed: int) -> Board:
    form = read_form(view, ViewForm, "View")
    board = empty_board(options, seed, seeded(seed))
    _lay_out(board, form)
    top = _pile(board, [] if form.scouted is None else [form.scouted], "scouted")
    count = form.garden_deck - form.gnomes_in_deck - len(top)
    if count < 0:
        raise BadInput("View, at garden_deck: it is too small to hold the cards known to be in it.")
    deal_unseen(board, count, form.gnomes_in_deck, top)
    _check_decision(board)
    return board


def _fault(where: str, cause: str) -> BadInput:
    return BadInput(f"Position, at {where}: {cause}")


def _number(board: Board, name: str, where: str) -> int:
    return board.options.set.names.number(name, "Position, at " + where)


def _pile(board: Board, names: list[str], where: str) -> list[int]:
    """A position lists the top card first, and a board last."""
    return board.options.set.names.numbers(names, "Position, at " + where)[::-1]


def _lay_out(board: Board, form: ProgressForm) -> None:
    seats = len(board.players)
    if len(form.players) > seats:
        raise _fault("players", f"there are {len(form.players)}, but this game has {seats}.")
    if not 0 <= form.turn < seats:
        raise _fault("turn", f"there is no seat {quoted(form.turn)}; seats run from 0 to {seats - 1}.")
    board.give_turn(form.turn)
    board.turns_taken, board.quiet_turns = form.turns_taken, form.quiet_turns
    for seat, player in enumerate(form.players):
        _read_player(board, board.players[seat], player, f"players[{seat}]")
    board.zone.extend([board.new_slot(card) for card in reversed(_pile(board, form.zone, "zone"))])
    board.garden_discard = _pile(board, form.garden_discard, "garden_discard")
    _read_pending(board, form.pending)


def _read_player(board: Board, player: Player, form: PlayerForm, where: str) -> None:
    if form.health is not None:
        if form.health > player.health:
            raise _fault(f"{where}.health", f"{form.health} is above the maximum, {player.health}.")
        player.health = form.health
    player.hand = [board.new_slot(card) for card in reversed(_pile(board, form.hand, f"{where}.hand"))]
    player.deck = _pile(board, form.deck, f"{where}.deck")
    player.discard = _pile(board, form.discard, f"{where}.discard")
    player.trophies = _pile(board, form.trophies, f"{where}.trophies")
    player.removed = _pile(board, form.removed, f"{where}.removed")
    player.known = min(form.known_top, len(player.deck))
    if form.tie_break is not None:
        player.tie_break = _number(board, form.tie_break, f"{where}.tie_break")


def _read_pending(board: Board, form: PendingForm) -> None:
    board.step = STEP_NAMES.index(form.step)
    if board.step == OPENING and form != PendingForm():
        raise _fault(
            "pending", "nothing is under way at the opening of a turn. Set its step, or leave it out."
        )
    ledger = board.ledger
    ledger.purchase, ledger.combat = form.purchase, form.combat
    ledger.damage, ledger.healing, ledger.rival_damage = form.damage, form.healing, form.rival_damage
    ledger.shield, ledger.removals = form.shield, form.removals
    ledger.zone_changed, ledger.gnome_bought = form.zone_changed, form.gnome_bought
    for kind in form.shifts:
        if kind not in _PRICED:
            raise _fault("pending.shifts", f"there is no key {quoted(kind)}.{suggestion(kind, _PRICED)}")
    ledger.shifts = [form.shifts.get(kind, 0) for kind in c.KINDS]
    ledger.put_down = _pile(board, form.put_down, "pending.put_down")[::-1]
    for card in set(ledger.put_down):
        if ledger.put_down.count(card) > board.player.discard.count(card):
            raise _fault("pending.put_down", f"{board.card(card).name} is not in the discard pile.")
    for number, mark in enumerate(form.marks):
        _read_mark(board, mark, f"pending.marks[{number}]")
    waits = {(mark.place, mark.index): mark.waiting for mark in form.marks}
    for place, index in sorted(waits):
        if waits[place, index]:
            board.waiting.append(board.slots(ZONE if place == "zone" else HAND)[index])
    for number, ability in enumerate(form.abilities):
        board.frames.append(_read_frame(board, ability, f"pending.abilities[{number}]"))


def _read_mark(board: Board, form: MarkForm, where: str) -> None:
    place = ZONE if form.place == "zone" else HAND
    if form.index >= len(board.slots(place)):
        raise _fault(where, f"the {form.place} has no card at index {form.index}.")
    slot = board.mark(place, form.index)
    card = slot.face
    if len(form.uses) > len(card.abilities) or any(
        uses > card.abilities[number].times for number, uses in enumerate(form.uses)
    ):
        raise _fault(where, f"{card.name} can't have been used so often.")
    if form.waiting and not card.has(c.IN_ZONE if form.place == "zone" else c.ON_PLAY):
        raise _fault(where, f"{card.name} has no ability to wait for.")
    if form.waiting and board.step != CHOOSING:
        raise _fault(where, f"{card.name} can be waiting only while the step is 'choosing'.")
    slot.uses = sum([uses << 4 * number for number, uses in enumerate(form.uses)])
    slot.shift, slot.prevented = form.shift, form.prevented


def _read_frame(board: Board, form: AbilityForm, where: str) -> Frame:
    number = _number(board, form.card, where)
    card, slots = board.card(number), board.slots(board.home(number))
    steps = card.abilities[form.ability].steps if form.ability < len(card.abilities) else []
    if (form.step or 0) >= len(steps):
        raise _fault(where, f"{card.name} has no such ability or step.")
    if form.left and (form.step is None or steps[form.step].verb != c.SCOUT):
        raise _fault(where, f"{card.name} is not scouting, so it has no cards left to scout.")
    if form.index is not None and (form.index >= len(slots) or slots[form.index].card != number):
        raise _fault(where, f"{card.name} is not at index {form.index}.")
    serial = 0 if form.index is None else slots[form.index].serial
    return Frame(card, serial, form.ability, NOT_BEGUN if form.step is None else form.step, form.left)


def _has_choice(board: Board, frame: Frame) -> bool:
    """A plain "may" can be answered even if it would do nothing, as earlier rules sometimes asked."""
    step = None if frame.step == NOT_BEGUN or frame.left else frame.rule.steps[frame.step]
    return (step is not None and step.optional and not step.chosen) or resolve.needs_decision(board, frame)


def _check_decision(board: Board) -> None:
    if board.step == CHOOSING and not (board.frames and _has_choice(board, board.frames[-1])):
        raise _fault("pending", "the step is 'choosing', but no ability has a choice to make.")
    if board.step != CHOOSING and board.frames:
        raise _fault("pending", "an ability is under way, so the step must be 'choosing'.")
    for seat, player in enumerate(board.players):
        if player.tie_break != NO_CARD and board.step != OVER:
            raise _fault(f"players[{seat}].tie_break", "a tie is broken only once the game is over.")
    if board.step == REMOVING and board.ledger.removals == 0:
        raise _fault("pending", "the step is 'removing', but there are no removals.")
