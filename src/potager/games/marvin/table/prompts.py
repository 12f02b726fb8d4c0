"""The question for the player to move, and each answer as touches on the table."""

from collections.abc import Sequence
from typing import Final

from potager.abilities.wording import steps_text, term_text
from potager.engine.presenter import Choice, Prompt, button, option
from potager.games.marvin.rules import card_verbs, legal
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import (
    CHOOSING,
    DECK,
    DISCARD,
    GARDEN_DISCARD,
    GARDEN_TOP,
    HAND,
    LASTING,
    OPENING,
    REMOVED,
    REMOVING,
    STOCK,
    TOP,
    TROPHIES,
    ZONE,
    Board,
)
from potager.games.marvin.rules.picking import rival_chosen
from potager.games.marvin.rules.verb import verb_of
from potager.games.marvin.table import touches
from potager.games.marvin.table.faces import with_articles
from potager.games.marvin.table.questions import question
from potager.games.marvin.table.reasons import reasons
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.turn_preview import health_after_rest, quietly_tended
from potager.model import stack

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
_PILE_WORDS: Final = {
    HAND: "{} hand",
    DISCARD: "{} discard pile",
    TROPHIES: "{} trophies",
    LASTING: "{} lasting cards",
    DECK: "{} deck",
    TOP: "the top of {} deck",
    REMOVED: "{} removed cards",
    GARDEN_TOP: "the top of the Garden Deck",
    STOCK: "the stock",
    GARDEN_DISCARD: "the Garden discards",
}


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
    return Prompt(question(board, names), choices, reasons=reasons(board, row), focus=_asking(board, row))


def _asking(board: Board, row: Row) -> str:
    """The card whose ability it is, if it is in sight."""
    frame = board.frames[-1]
    place, index = board.place_of(frame), board.index_of(frame)
    if index < 0:
        return ""
    if touches.is_laid_out(board, place, frame.seat):
        return touches.face_up(place, frame.seat, index, row)
    return f"{touches.pile(board, place, frame.seat)}:{board.card(frame.card).name}"


def _choices(board: Board, row: Row, names: Sequence[str]) -> list[Choice]:
    choices: list[Choice] = []
    for move in legal.legal_moves(board):
        spelling = [m.spell(board, move)]
        if move in _BUTTONS or stack.is_option(move):
            choices.append(_worded(board, move, names, choices))
            continue
        place, owner, index = m.place_of(move), m.owner_of(board, move), m.index_of(move)
        name = m.card_of(board, move).name
        label, answer = _label(board, move, names)
        if not touches.is_laid_out(board, place, owner):
            choices.append(Choice(spelling, label, [f"{touches.pile(board, place, owner)}:{name}"]))
            continue
        slots = board.slots_in(place, owner)
        twins = [] if place is ZONE else [at for at, slot in enumerate(slots) if slot.is_like(slots[index])]
        for each in twins or [index]:
            picks = [touches.face_up(place, owner, each, row), answer]
            choices.append(Choice(spelling, label, picks, f"What will you do with {name}?"))
    return choices


def _worded(board: Board, move: int, names: Sequence[str], earlier: list[Choice]) -> Choice:
    """A button, a rival, or a mode of "choose one"."""
    spelling = [m.spell(board, move)]
    if not stack.is_option(move):
        is_enough = move == m.DECLINE and (board.frames[-1].left > 0 or board.frames[-1].picked > 0)
        label = "Done" if is_enough else _BUTTONS[move]
        return Choice(spelling, label, [button(label)])
    frame = board.frames[-1]
    if not frame.step.modes:
        rival = rival_chosen(board, frame, move)
        return Choice(spelling, f"Choose {names[rival]}", [touches.gardener(rival)])
    label = stack.option_text(board, move)
    if any(choice.label == label for choice in earlier):
        label += f" ({len(earlier) + 1})"
    return Choice(spelling, label, [option(label)])


def _label(board: Board, move: int, names: Sequence[str]) -> tuple[str, str]:
    """In full, and the thing to touch next if the card has other uses."""
    card, place, owner = m.card_of(board, move), m.place_of(move), m.owner_of(board, move)
    whose = "your" if owner == board.to_move else f"{names[owner]}’s"
    match m.type_of(move):
        case m.BUY:
            return f"Buy {card.name} for {board.price(m.slot_of(board, move))} purchase", button("Buy")
        case m.BEAT if place is LASTING:
            return f"Knock out {whose} {card.name} with {card.defence} combat", button("Knock out")
        case m.BEAT:
            return f"Beat {card.name} with {board.price(m.slot_of(board, move))} combat", button("Beat")
        case m.REMOVE:
            return f"Remove {card.name}", button("Remove")
        case m.CHOOSE:
            label = f"{verb_of(board.frames[-1].step).label} {card.name}"
            source = "" if place is ZONE else f" from {_PILE_WORDS[place].format(whose)}"
            return label + source, button("Choose")
    ability = m.ability_used(board, move)
    price = m.price_words(ability.costs[m.cost_of(move)])
    costs = [term_text(action) for action in ability.source.actions]
    steps = with_articles(steps_text(ability.source))
    label = f"Use {', '.join([card.name + (price and f' for {price}'), *costs])}: {steps}"
    if len(card.used_abilities) == 1:
        return label, button(f"Pay {price}" if price else "Use")
    paid = ", ".join(filter(None, [price and f"pay {price}", *costs]))
    words = f"{paid}: {steps}" if paid else steps
    return label, option(f"{card.used_abilities.index(ability) + 1}. {words[0].upper()}{words[1:]}")
