"""The question for the player to move, and each answer as touches on the table."""

from typing import Final

from potager.abilities.wording import step_text, steps_text
from potager.engine.presenter import Choice, Prompt, button
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions import writing
from potager.games.marvin.rules import legal, resolve
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import CHOOSING, DISCARD, HAND, OPENING, REMOVING, ZONE, Board
from potager.games.marvin.table import touches
from potager.games.marvin.table.reasons import reasons
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.turn_preview import health_after_rest, quietly_tended

_BUTTONS: Final = {
    m.TEND: "Play your hand",
    m.HEAL: "Heal",
    m.END_TURN: "End turn",
    m.ACCEPT: "Yes",
    m.DECLINE: "No",
    m.TURN_AWAY: "Discard it",
    m.KEEP: "Let it in",
    m.STOP_REMOVING: "Keep them all",
}
_VERB_WORDS: Final = {m.BUY: "buy", m.BEAT: "beat", m.USE_IN_ZONE: "use", m.USE_IN_HAND: "use"}
_CHOSEN: Final = {
    c.DISCOUNT: "Discount",
    c.MARK_UP: "Mark up",
    c.WEAKEN: "Weaken",
    c.STRENGTHEN: "Strengthen",
    c.DISCARD: "Discard",
    c.TAKE: "Take",
}


def prompt(board: Board, row: Row) -> Prompt:
    if board.step == OPENING:
        return _opening(board, row)
    choices = _choices(board, row)
    if board.step == CHOOSING:
        return _choosing(board, row, choices)
    if board.step == REMOVING:
        cards = "a card" if board.ledger.removals == 1 else f"up to {board.ledger.removals} cards"
        return Prompt(f"You may remove {cards} from your discard pile for good.", choices)
    return Prompt(_gardening(board), choices, reasons=reasons(board, row))


def _opening(board: Board, row: Row) -> Prompt:
    """Where laying out the hand changes nothing on the table, the first purchase does it too."""
    choices = _choices(board, row)
    rested = f"{health_after_rest(board)} health"
    if board.player.health == 0:
        return Prompt(f"Nothing grows at 0 health. Heal, and end the turn with {rested}.", choices)
    or_rest = f" Or skip it all to heal, ending with {rested}." if len(choices) > 1 else ""
    tended = quietly_tended(board)
    if tended is None:
        return Prompt(f"Play your hand, and let the Zone act.{or_rest}", choices, reasons=reasons(board, row))
    joined = [
        Choice(["tend", *each.moves], each.label, each.picks, each.then) for each in _choices(tended, row)
    ]
    return Prompt(_gardening(tended) + or_rest, joined + choices[1:], reasons=reasons(tended, row))


def _gardening(board: Board) -> str:
    possible = [_VERB_WORDS.get(m.verb_of(move)) for move in legal.legal_moves(board)]
    *others, last = [word for word in ["buy", "beat", "use"] if word in possible] or [""]
    if not last:
        return "Nothing is within reach."
    return f"{', '.join(others)}{' or ' * bool(others)}{last} a card, or end your turn.".capitalize()


def _choosing(board: Board, row: Row, choices: list[Choice]) -> Prompt:
    frame = board.frames[-1]
    if scouted := writing.scouted(board):
        return Prompt(f"{scouted} would damage your garden. Discard it?", choices, focus="scouted")
    index = board.index_of(frame.card, frame.serial)
    step = resolve.current_step(board)
    name, text = board.card(frame.card).name, step_text(step.source)
    ask = f"{name}: {text}. Which?" if step.chosen else f"{name}: {text.replace('you may ', '', 1)}?"
    focus = "" if index < 0 else _thing(board.home(frame.card), index, row)
    return Prompt(ask, choices, reasons=reasons(board, row), focus=focus)


def _thing(place: int, index: int, row: Row) -> str:
    return touches.in_zone(row.spot(index)) if place == ZONE else touches.in_hand(index)


def _choices(board: Board, row: Row) -> list[Choice]:
    moves = legal.legal_moves(board)
    hand, choices = board.player.hand, []
    firsts = [legal.twin_of(hand, index) for index in range(len(hand))]
    for move in moves:
        verb, index, spelling = m.verb_of(move), m.index_of(move), [m.spell(board, move)]
        if verb in _BUTTONS:
            choices.append(Choice(spelling, _BUTTONS[verb], [button(_BUTTONS[verb])]))
        elif verb == m.REMOVE:
            name = board.card(index).name
            choices.append(
                Choice(spelling, f"Remove {name}", [f"{touches.pile(DISCARD, board.turn)}:{name}"])
            )
        else:
            label, short = _label(board, move)
            place, slots = m.place_of(move), board.slots(m.place_of(move))
            then = f"What will you do with {board.card(slots[index].card).name}?"
            twins = [each for each, first in enumerate(firsts) if place == HAND and first == index]
            for each in twins or [index]:
                choices.append(Choice(spelling, label, [_thing(place, each, row), button(short)], then))
    return choices


def _label(board: Board, move: int) -> tuple[str, str]:
    """In full, and on a button for when the card has other uses."""
    verb = m.verb_of(move)
    slot = board.slots(m.place_of(move))[m.index_of(move)]
    card = board.card(slot.card)
    if verb == m.BUY:
        return f"Buy {card.name} for {board.price(slot)} purchase", "Buy"
    if verb == m.BEAT:
        return f"Beat {card.name} with {board.price(slot)} combat", "Beat"
    if verb == m.CHOOSE:
        return f"{_CHOSEN[resolve.current_step(board).verb]} {card.name}", "Choose"
    ability = card.abilities[m.ability_of(move)]
    payment = m.payment_words(ability.payments[m.payment_of(move)])
    usable = [each for each in card.abilities if each.trigger == c.USED]
    which = f"Ability {usable.index(ability) + 1}" if len(usable) > 1 else ""
    short = ": ".join(filter(None, [which, payment and f"Pay {payment}"])) or "Use"
    return f"Use {card.name}{payment and f' for {payment}'}: {steps_text(ability.source)}", short
