"""Restores a position's half-made choice, and checks that the game can be played on from it."""

from typing import Any

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.positions.naming import card_named, index_among
from potager.games.vicious.rules import board as b
from potager.games.vicious.rules import lasting
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import TO_FERNS_BUYING, TO_FERNS_TURN, TO_GARDEN, TO_RESUPPLY
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.games.vicious.rules.targets import Targets
from potager.games.vicious.rules.turn import legal_moves
from potager.games.vicious.rules.verb import verb_of
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Frame
from potager.model.cards import NO_CARD
from potager.model.fields import FieldError
from potager.model.positions import position_error


def resume(board: Board, form: Any, what: str) -> None:
    """`form` is the JSON's `pending`, and `what` says whether that is a position or a view."""
    card, origin, key = NO_CARD, p.NOWHERE, "card"
    try:
        if form.card is not None:
            card = card_named(
                form.card,
                sum(c.KINDS) if board.phase is b.RESOLVING else c.ANY_SPECIALIST | c.ANY_VICTORY,
                board,
            )
        if form.origin is not None:
            key = "origin"
            places = [p.at(garden.seat, plot.slot) for garden in board.gardens for plot in garden.plots]
            places += [*board.spots(), p.PLANT_DECK, p.SPECIALIST_DECK]
            origin = places[index_among(form.origin, [board.path(place) for place in places])]
    except FieldError as error:
        raise position_error(f"pending.{key}", error.cause, what) from None
    is_consistent = _restore_choice(board, card, form.left, origin)
    if board.phase is not b.RESOLVING and (not board.frames or not _has_acted(board)):
        check_plots(board, what)
    if not is_consistent:
        raise _no_such_choice(what)


def check_is_open(board: Board, what: str) -> None:
    """Once the hidden cards are in their places."""
    if board.has_effects:
        _check_effects(board, what)
    if not board.is_over and not legal_moves(board):
        raise _no_such_choice(what)


def _check_effects(board: Board, what: str) -> None:
    extras = board.extras
    for deck in (p.PLANT_DECK, p.SPECIALIST_DECK):
        for card in [board.card(number) for number in board.pile(deck)]:
            if card.kind == c.EVENT and card.is_among_plants != (deck == p.PLANT_DECK):
                raise position_error(board.path(deck), f"{card.name} belongs in the other deck.", what)
    is_mid_action = board.phase is not b.RESOLVING and board.phase is not b.GARDENING
    if (
        (extras.stage in (TO_FERNS_TURN, TO_FERNS_BUYING) and not board.garden.is_fern)
        or (extras.stage is TO_RESUPPLY and board.garden.is_fern)
        or (is_mid_action and extras.stage is not TO_GARDEN)
        or (board.phase is b.RESOLVING and board.garden.is_fern and extras.stage is TO_GARDEN)
    ):
        raise position_error("effects.then", "that can't follow here. Leave the key out.", what)
    lasting.refresh(board)
    if board.phase is b.RESOLVING and not _could_be_asked(board):
        raise position_error("effects.resolving", "this is not a choice that the table allows.", what)


def _could_be_asked(board: Board) -> bool:
    frame = board.frames[-1]
    verb = frame.step.verb
    if board.gardens[stack.chooser(board)].is_fern or not (frame.left or frame.step.asks):
        return False
    return not isinstance(verb, SheetVerb) or verb.could_ask(board, frame)


def check_plots(board: Board, what: str = "Position") -> None:
    for garden in board.gardens:
        for plot in garden.plots:
            if not plot.plants and not plot.is_bare:
                held = "only Wild Blooms" if plot.wilds else "a marker or Bird Bath but no Plant"
                where = f"gardeners[{garden.seat}].plots.{c.PLANT_NAMES[plot.slot]}"
                raise position_error(where, f"a Plot can't hold {held}.", what)


def _no_such_choice(what: str) -> Exception:
    return position_error("pending", "this is not a choice that the table allows. Leave the key out.", what)


def _has_acted(board: Board) -> bool:
    """Plots are tidied only once a card has finished (V9)."""
    frame = board.frames[-1]
    return frame.it != p.NOWHERE or 0 < frame.left < verb_of(board.card(frame.card)).choices_asked


def _restore_choice(board: Board, card: int, left: int, origin: int) -> bool:
    """Whether the fields are consistent."""
    phase, in_play = board.phase, board.pile(p.IN_PLAY)
    if phase is b.RESOLVING:
        return len(board.frames) == 1 and not board.paid and not left and origin == p.NOWHERE
    if any(board.card(played).is_victory for played in in_play):
        return False
    if board.garden.is_fern and phase not in (b.GARDENING, b.OVER):
        return False
    if phase in (b.BUYING, b.PAYING):
        if board.paid != sorted(board.paid) or left or origin != p.NOWHERE:
            return False
    elif board.paid:
        return False
    if phase is b.RESUPPLYING:
        board.draws_left, board.only_deck = left, origin
        return card == NO_CARD and not in_play and not p.in_garden(origin)
    if phase in (b.GARDENING, b.OVER):
        return card == NO_CARD and not in_play and not left and origin == p.NOWHERE
    if phase is b.BUYING:
        board.buying = card
        return card in board.offers() and all(board.card(played).discount > 0 for played in in_play)
    if card == NO_CARD or not board.card(card).is_usable or not (origin == p.NOWHERE or p.in_garden(origin)):
        return False
    if board.card(card).is_typed:
        board.buying = card
        return phase is b.PAYING and in_play == [card]
    return _push_frame(board, board.card(card), left, origin)


def _push_frame(board: Board, card: c.Card, left: int, origin: int) -> bool:
    frame = Frame(board.turn, card.number, 0, card.abilities[0], NOT_BEGUN)
    if board.phase is not b.PAYING:
        frame.at, frame.left, frame.it = 0, max(left, 1), origin
    board.frames.append(frame)
    if frame.left > verb_of(card).choices_asked:
        return False
    if card.is_victory and not (card.is_used_by_rivals or board.garden.has_ability(card.number)):
        return False
    in_play = board.pile(p.IN_PLAY)
    itself: list[int] = [] if card.is_victory else [card.number]
    if board.phase is not b.PLACING:
        return in_play == itself and (board.phase is b.PAYING or not c.is_placed(card.number))
    if c.is_placed(card.number):
        return in_play == itself or (card.number == c.POLLINATOR and in_play == [c.PESTILENCE])
    return len(in_play) > 0 and in_play[:-1] == itself and _could_lift(board, card, in_play[-1], origin)


def _could_lift(board: Board, card: c.Card, lifted: int, origin: int) -> bool:
    if origin == p.NOWHERE or lifted > c.BIRD_BATH or c.FURTHER <= lifted < c.POLLINATOR:
        return False
    if lifted == c.PESTILENCE and board.spot(origin).pollinators:
        return True  # It was displaced.
    before = board.copy()
    before.move_unseen(lifted, p.IN_PLAY, origin)
    moves: list[int] = []
    verb_of(card).find_targets(before, Targets(card.number, moves, p.NOWHERE, 0))
    return m.move(m.TAKE, lifted, origin) in moves
