"""Puts each decision as a question."""

from collections.abc import Sequence

from potager.engine.presenter import Prompt
from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    CURMUDGEON,
    FIRST_VICTORY,
    LANDSCAPER,
    NAMES,
    PESTILENCE,
    POLLINATOR,
)
from potager.games.vicious.positions.writing import BAN_BITS, flag_names
from potager.games.vicious.rules import payment
from potager.games.vicious.rules.board import BUYING, GARDENING, NO_SEAT, PAYING, PLACING, RESUPPLYING, Board
from potager.games.vicious.rules.moves import BUY, PLANT, USE, verb_of, what_of
from potager.games.vicious.rules.places import IN_PLAY, NOWHERE, PLANT_DECK, SPECIALIST_DECK, at, place_name
from potager.games.vicious.table.choices import Choices
from potager.games.vicious.table.faces import cost_words, text_of, title
from potager.games.vicious.table.payments import next_picks, picked_so_far, whole_payments
from potager.games.vicious.table.reasons import reasons

_DECKS = (place_name(PLANT_DECK), place_name(SPECIALIST_DECK))
_ONE_AT_A_TIME = "Touch one card at a time: any discounts, then your Plots in order, from Fruit to Herb."
_MARKER_QUESTIONS = {
    POLLINATOR: "Choose a Plot or Victory Card for the Pollinator to shield from rivals.",
    PESTILENCE: "Choose a Plot for Pestilence to spoil, or a Victory Card for it to switch off.",
    BIRD_BATH: "Choose a Plot for the Bird Bath, which doubles its points.",
}
_QUESTIONS = {
    "Beebeard": "Choose a Pollinator or Pestilence to move.",
    "Botanist": "Take a Specialist from the Retired Pile.",
    "Curmudgeon": "Choose a card back to steal from another hand.",
    "Hareman of the Gourd": "Choose a Victory Card to swap.",
    "Landscaper": "Choose a Plot to take from.",
    "Mother Nature": "Choose a Plot to swap.",
    "Wormsworth": "Take a card from the Compost.",
    "Weedledee": "Choose who can’t plant next turn.",
    "Weedledum": "Choose who can’t harvest next turn.",
    "Mister Bumbles": "Choose which of your Plots gives a Plant.",
    "Manure": "Choose a Victory Card to take.",
    "Greenhouse": "Choose a Victory Card to swap it for.",
    "Dubious Apple": "Choose the Plot that you give for it.",
}


def prompt(board: Board, legal: list[int], names: Sequence[str]) -> Prompt:
    if board.step == GARDENING:
        choices = Choices(board, legal, names).all()
        live = {choice.picks[0] for choice in choices}
        last = "Your last turn. " if board.token != NO_SEAT else ""
        ask = last + _what_is_possible(board, legal, can_draw=not live.isdisjoint(_DECKS))
        return Prompt(ask, choices, reasons=reasons(board, live), focus=_focus(board))
    ask, gather = _question(board), False
    if board.step not in (BUYING, PAYING):
        choices = Choices(board, legal, names).all()
    elif (payments := whole_payments(board)) is not None:
        choices, gather = payments, True
    else:
        choices, ask = next_picks(board), f"{ask} {_ONE_AT_A_TIME}"
    if board.paid:
        ask += f" So far: {picked_so_far(board)}."
    live = {pick for choice in choices for pick in (choice.picks if gather else choice.picks[:1])}
    is_routine = gather and board.step == PAYING and board.card < FIRST_VICTORY
    return Prompt(ask, choices, gather, reasons(board, live), _focus(board), routine=is_routine)


def _question(board: Board) -> str:
    card, options = board.card, board.options
    if board.step == RESUPPLYING:
        most = "up to " if options.stashing else ""
        cards = "1 card: choose a deck" if board.left == 1 else f"{board.left} cards: choose a deck for each"
        return f"Draw {most}{cards}."
    if board.step in (BUYING, PAYING):
        if board.step == PAYING and card >= FIRST_VICTORY:
            return f"{NAMES[card]}: {text_of(card, options)}"
        price = f"{NAMES[card]} costs {cost_words(payment.cost_due(board))}."
        return price if board.step == BUYING else f"{price} {text_of(card, options)}"
    if board.step == PLACING:
        held = board.pile(IN_PLAY)[-1]
        where = "a Plot or Victory Card" if held in (POLLINATOR, PESTILENCE) else "a Plot"
        if board.origin == NOWHERE and held in _MARKER_QUESTIONS:
            return _MARKER_QUESTIONS[held]
        return f"Choose {where} for the {title(held)}."
    question = _QUESTIONS[NAMES[card]]
    if card == CURMUDGEON and options.solo:
        question = "Choose a deck to draw from. Then Fern loses a Plant."
    if card == LANDSCAPER and board.left == 1:
        question = "Move a second Plant, or stop."
    return f"{NAMES[card]}: {question}"


def _what_is_possible(board: Board, legal: list[int], can_draw: bool) -> str:
    actions: dict[str, None] = {}
    for move in legal:
        verb, card = verb_of(move), what_of(move)
        if verb == USE:
            actions["play a Specialist" if card < FIRST_VICTORY else f"use {NAMES[card]}"] = None
        elif verb in (PLANT, BUY):
            actions["plant" if verb == PLANT else "buy a Victory Card"] = None
    bans = " or ".join(flag_names(board.garden.banned, BAN_BITS))
    banned = f"You can’t {bans} this turn. " if bans else ""
    if not actions:
        return f"{banned}There is nothing more to play.{' Draw to end your turn.' * can_draw}"
    possible = ", ".join(actions)
    return f"{banned}{possible[0].upper()}{possible[1:]}, or {'draw to ' * can_draw}end your turn."


def _focus(board: Board) -> str:
    if board.step == BUYING:
        return place_name(board.pile_of(board.card))
    return place_name(at(board.turn, board.card)) if board.card >= FIRST_VICTORY else ""
