"""Puts each decision as a question."""

from collections.abc import Sequence

from potager.engine.presenter import Prompt
from potager.games.vicious.cards.card_types import is_marker
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import payment
from potager.games.vicious.rules.board import (
    BUYING,
    GARDENING,
    PAYING,
    PLACING,
    RESOLVING,
    RESUPPLYING,
    Board,
)
from potager.games.vicious.rules.garden import action_names
from potager.games.vicious.rules.moves import type_of, what_of
from potager.games.vicious.rules.places import IN_PLAY, NOWHERE, PLANT_DECK, SPECIALIST_DECK, at
from potager.games.vicious.table.card_prompts import prompts_of
from potager.games.vicious.table.choices import Choices
from potager.games.vicious.table.faces import cost_words, text_of
from potager.games.vicious.table.payments import next_picks, picked_so_far, whole_payments
from potager.games.vicious.table.questions import question
from potager.games.vicious.table.reasons import reasons
from potager.model.board import NO_SEAT

_ONE_AT_A_TIME = "Touch one card at a time: any discounts, then your Plots in order, from Fruit to Herb."


def prompt(board: Board, legal: list[int], names: Sequence[str]) -> Prompt:
    if board.phase is GARDENING:
        choices = Choices(board, legal, names).all()
        live = {choice.picks[0] for choice in choices}
        last = "Your last turn. " if board.ends_at != NO_SEAT else ""
        can_draw = board.path(PLANT_DECK) in live or board.path(SPECIALIST_DECK) in live
        ask = last + _what_is_possible(board, legal, can_draw)
        return Prompt(ask, choices, reasons=reasons(board, legal, live), focus=_focus(board))
    if board.phase is RESOLVING:
        return question(board, legal, names)
    ask, gather = _question(board), False
    if board.phase not in (BUYING, PAYING):
        choices = Choices(board, legal, names).all()
    elif (payments := whole_payments(board)) is not None:
        choices, gather = payments, True
    else:
        choices, ask = next_picks(board), f"{ask} {_ONE_AT_A_TIME}"
    if board.paid:
        ask += f" So far: {picked_so_far(board)}."
    live = {pick for choice in choices for pick in (choice.picks if gather else choice.picks[:1])}
    is_routine = gather and board.phase is PAYING and not _uses_victory_card(board)
    return Prompt(ask, choices, gather, reasons(board, legal, live), _focus(board), routine=is_routine)


def _question(board: Board) -> str:
    options = board.options
    if board.phase is RESUPPLYING:
        most, left = "up to " if options.stashing else "", board.draws_left
        cards = "1 card: choose a deck" if left == 1 else f"{left} cards: choose a deck for each"
        return f"Draw {most}{cards}."
    card = board.card(board.pending_card)
    if board.phase in (BUYING, PAYING):
        if board.phase is PAYING and card.is_victory:
            return f"{card.name}: {text_of(card, options)}"
        price = f"{card.name} costs {cost_words(payment.cost_due(board))}{_lowered(board)}."
        return price if board.phase is BUYING else f"{price} {text_of(card, options)}"
    own = prompts_of(card)
    if board.phase is PLACING:
        held = board.card(board.pile(IN_PLAY)[-1])
        if board.origin == NOWHERE and held is card and own.question:
            return own.question
        return (
            f"Choose {'a Plot or Victory Card' if is_marker(held.number) else 'a Plot'} for the {held.title}."
        )
    ask = own.question or text_of(card, options)
    if options.solo and own.solo_question:
        ask = own.solo_question
    if board.frames[-1].left == 1 and own.second_question:
        ask = own.second_question
    return f"{card.name}: {ask}"


def _lowered(board: Board) -> str:
    card = board.card(board.pending_card)
    waived = (
        payment.price(board, card).waived
        if board.phase is BUYING
        else payment.cost_to_use(board, card).waived
    )
    return f", less any {waived}" if waived else ""


def _what_is_possible(board: Board, legal: list[int], can_draw: bool) -> str:
    actions: dict[str, None] = {}
    for move in legal:
        move_type, card = type_of(move), what_of(move)
        if move_type == m.USE:
            actions[
                f"use {board.card(card).name}" if board.card(card).is_victory else "play a Specialist"
            ] = None
        elif move_type == m.USE_ABILITY:
            actions[f"use {board.card(card).name}"] = None
        elif move_type in (m.PLANT, m.BUY):
            actions["plant" if move_type == m.PLANT else "buy a Victory Card"] = None
    bans = " or ".join(action_names(board.garden.banned))
    banned = f"You can’t {bans} this turn. " if bans else ""
    if not actions:
        return f"{banned}There is nothing more to play.{' Draw to end your turn.' * can_draw}"
    possible = ", ".join(actions)
    return f"{banned}{possible[0].upper()}{possible[1:]}, or {'draw to ' * can_draw}end your turn."


def _uses_victory_card(board: Board) -> bool:
    return len(board.frames) > 0 and board.card(board.pending_card).is_victory


def _focus(board: Board) -> str:
    if board.phase is BUYING:
        return board.path(board.pile_of(board.pending_card))
    return board.path(at(board.turn, board.pending_card)) if _uses_victory_card(board) else ""
