"""The question for the player to move, and each answer as touches on the table."""

from collections.abc import Sequence
from typing import Final

from potager.abilities.wording import step_text, steps_text
from potager.engine.presenter import Choice, Prompt, button
from potager.games.marvin.rules import card_verbs, legal
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import CHOOSING, DISCARD, HAND, OPENING, REMOVING, TROPHIES, ZONE, Board
from potager.games.marvin.rules.slot import twin_of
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
_TYPE_WORDS: Final = {m.BUY: "buy", m.BEAT: "beat", m.USE_IN_ZONE: "use", m.USE_IN_HAND: "use"}
_CHOSEN: Final[dict[type, str]] = {
    card_verbs.Discount: "Discount",
    card_verbs.MarkUp: "Mark up",
    card_verbs.Weaken: "Weaken",
    card_verbs.Strengthen: "Strengthen",
    card_verbs.Discard: "Discard",
    card_verbs.Take: "Take",
}
_PILE_WORDS: Final = {HAND: "hand", DISCARD: "discard pile", TROPHIES: "trophies"}


def prompt(board: Board, row: Row, names: Sequence[str]) -> Prompt:
    if board.phase is OPENING:
        return _opening(board, row, names)
    choices = _choices(board, row, names)
    if board.phase is CHOOSING:
        return _choosing(board, row, names, choices)
    if board.phase is REMOVING:
        cards = "a card" if board.ledger.removals == 1 else f"up to {board.ledger.removals} cards"
        return Prompt(f"You may remove {cards} from your discard pile for good.", choices)
    return Prompt(_gardening(board), choices, reasons=reasons(board, row))


def _opening(board: Board, row: Row, names: Sequence[str]) -> Prompt:
    """Where laying out the hand changes nothing on the table, the first purchase does it too."""
    choices = _choices(board, row, names)
    rested = f"{health_after_rest(board)} health"
    if board.player.health == 0:
        return Prompt(f"Nothing grows at 0 health. Heal, and end the turn with {rested}.", choices)
    or_rest = f" Or skip it all to heal, ending with {rested}." if len(choices) > 1 else ""
    tended = quietly_tended(board)
    if tended is None:
        return Prompt(f"Play your hand, and let the Zone act.{or_rest}", choices, reasons=reasons(board, row))
    joined = [
        Choice(["tend", *each.moves], each.label, each.picks, each.then)
        for each in _choices(tended, row, names)
    ]
    return Prompt(_gardening(tended) + or_rest, joined + choices[1:], reasons=reasons(tended, row))


def _gardening(board: Board) -> str:
    possible = [_TYPE_WORDS.get(m.type_of(move)) for move in legal.legal_moves(board)]
    *others, last = [word for word in ["buy", "beat", "use"] if word in possible] or [""]
    if not last:
        return "Nothing is within reach."
    return f"{', '.join(others)}{' or ' * bool(others)}{last} a card, or end your turn.".capitalize()


def _choosing(board: Board, row: Row, names: Sequence[str], choices: list[Choice]) -> Prompt:
    if top := card_verbs.scouted(board):
        return Prompt(f"{top.name} would damage your garden. Discard it?", choices, focus="scouted")
    frame = board.frames[-1]
    name, text = board.card(frame.card).name, step_text(frame.step.source)
    which = "Which?"
    if board.to_move != board.turn:  # The card's "you" is its owner, and people may share a screen.
        name, which = f"{names[board.turn]}’s {name}", f"Which, {names[board.to_move]}?"
    if frame.step.is_aimed:
        ask = f"{name}: {text}. {which}"
    else:
        ask = f"{name}: {text.replace('you may ', '', 1)}{f'. {which}' if frame.left else '?'}"
    index = board.index_of(frame)
    focus = "" if index < 0 else touches.face_up(board.home(frame.card), index, row)
    return Prompt(ask, choices, reasons=reasons(board, row), focus=focus)


def _choices(board: Board, row: Row, names: Sequence[str]) -> list[Choice]:
    hand, choices = board.player.hand, []
    firsts = [twin_of(hand, index) for index in range(len(hand))]
    for move in legal.legal_moves(board):
        spelling = [m.spell(board, move)]
        if move in _BUTTONS:
            choices.append(Choice(spelling, _BUTTONS[move], [button(_BUTTONS[move])]))
            continue
        place, owner, index = m.place_of(move), m.owner_of(board, move), m.index_of(move)
        name = m.card_of(board, move).name
        label, short = _label(board, move, names)
        if not m.is_on_a_slot(move) or owner != board.turn:
            choices.append(Choice(spelling, label, [f"{touches.pile(board, place, owner)}:{name}"]))
            continue
        twins = [each for each, first in enumerate(firsts) if place is HAND and first == index]
        for each in twins or [index]:
            picks = [touches.face_up(place, each, row), button(short)]
            choices.append(Choice(spelling, label, picks, f"What will you do with {name}?"))
    return choices


def _label(board: Board, move: int, names: Sequence[str]) -> tuple[str, str]:
    """In full, and on a button for when the card has other uses."""
    card = m.card_of(board, move)
    match m.type_of(move):
        case m.BUY:
            return f"Buy {card.name} for {board.price(board.zone[m.index_of(move)])} purchase", "Buy"
        case m.BEAT:
            return f"Beat {card.name} with {board.price(board.zone[m.index_of(move)])} combat", "Beat"
        case m.REMOVE:
            return f"Remove {card.name}", "Remove"
        case m.CHOOSE:
            label, place = (
                f"{_CHOSEN.get(type(board.frames[-1].step.verb), 'Choose')} {card.name}",
                m.place_of(move),
            )
            owner = m.owner_of(board, move)
            whose = "your" if owner == board.to_move else f"{names[owner]}’s"
            return label if place is ZONE else f"{label} from {whose} {_PILE_WORDS[place]}", "Choose"
    ability = m.ability_used(board, move)
    price = m.price_words(ability.costs[m.cost_of(move)])
    which = f"Ability {card.used_abilities.index(ability) + 1}" if len(card.used_abilities) > 1 else ""
    short = ": ".join(filter(None, [which, price and f"Pay {price}"])) or "Use"
    return f"Use {card.name}{price and f' for {price}'}: {steps_text(ability.source)}", short
