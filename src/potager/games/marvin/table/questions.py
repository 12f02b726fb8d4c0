"""What is asked while an ability resolves."""

from collections.abc import Sequence

from potager.abilities.wording import step_text, steps_text
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import legal
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.deck_verbs import Order
from potager.games.marvin.rules.picking import PicksCards
from potager.games.marvin.rules.verb import verb_of
from potager.games.marvin.table.faces import with_articles
from potager.model import stack
from potager.model.abilities import Frame


def question(board: Board, names: Sequence[str]) -> str:
    frame = board.frames[-1]
    step, name = frame.step, board.card(frame.card).name
    # The card's "you" is its owner, and people may share a screen.
    asked = names[board.to_move] if board.to_move != board.turn else ""
    if asked:
        name = f"{names[frame.seat]}’s {name}"
    if m.TURN_AWAY in legal.legal_moves(board):
        return f"{name}: {board.card(board.player.deck[-1]).name} would come into your hand. Discard it?"
    text = with_articles(step_text(step.source))
    if not step.is_aimed:
        text = text.replace("you may ", "", 1)
    if step.is_cost and step.after < len(frame.ability.steps) and _says_what_follows(frame):
        text += f", and then {step_text(frame.ability.steps[step.after].source)}"
    if step.modes and step.is_aimed:
        ask = f"{name}: {text}."
    elif step.is_aimed or frame.left > 0:
        ask = f"{name}: {text}. {_which(board, frame)}{asked and ', '}{asked}?"
    else:
        ask = f"{name}: {text}?"
    return _attack(board, names) + ask if frame.ability.trigger is c.ATTACKED else ask


def _says_what_follows(frame: Frame) -> bool:
    return isinstance(frame.step.verb, PicksCards) or not (frame.step.is_aimed or frame.left > 0)


def _which(board: Board, frame: Frame) -> str:
    verb = verb_of(frame.step)
    if any(stack.is_option(move) for move in legal.legal_moves(board)):
        return "Which rival"
    if isinstance(verb, Order):
        return "The last ends on top. Which goes back now"
    if not isinstance(verb, PicksCards):
        return "Which other" if frame.picked > 0 and frame.left == 0 else "Which"
    is_further = frame.amount > 0 and board.to_move == frame.seat
    return f"Which will you {'choose' if verb.label == 'Put' else verb.label.lower()}{' next' * is_further}"


def _attack(board: Board, names: Sequence[str]) -> str:
    """The one that is being answered."""
    attacks = [each for each in board.frames if each.seat == board.turn][-1:]
    return "".join(
        f"{names[each.seat]}’s {board.card(each.card).name} attacks: {steps_text(each.ability.source)}. "
        for each in attacks
    )
