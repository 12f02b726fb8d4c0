"""What stands in for a class, for a card whose effect is typed in a sheet."""

from typing import final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import GARDENING, Board
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.games.vicious.rules.spot_verbs import PlaceThis
from potager.games.vicious.rules.triggering import can_do_something, frames_of
from potager.games.vicious.rules.verb import CardVerb
from potager.model.events import Common


@final
class SheetCard(CardVerb):
    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        """As things stand once it has left the hand, though its payment may stock the Compost."""
        garden = board.garden
        is_held = board.phase is GARDENING and card in garden.hand
        if is_held:
            garden.remove_from_hand(card)
        has_target = _has_target(board, board.card(card))
        if is_held:
            garden.add_to_hand(card)
        return has_target

    def fern_plays(self, board: Board, card: i64) -> bool:
        is_blank = not board.card(card).abilities and board.card(card).points <= 0
        if is_blank or not _has_target(board, board.card(card)):
            return False
        begin(board, board.card(card))
        return True


def _has_target(board: Board, card: c.Card) -> bool:
    """A helper needs one only if it must be put somewhere."""
    frames = frames_of(card, board.turn, t.ON_PLAY) + [
        frame
        for frame in frames_of(card, board.turn, t.ON_ENTER)
        if isinstance(frame.ability.steps[0].verb, PlaceThis)
    ]
    for frame in frames:
        verb = frame.ability.steps[0].verb
        digs = isinstance(verb, SheetVerb) and verb.query.zone == q.COMPOST
        if (digs and card.cost.total > 0) or can_do_something(board, frame):
            return True
    return not frames or card.manual != ""


def begin(board: Board, card: c.Card) -> None:
    """A Specialist or helper that is in play has been paid for. Its abilities go ahead of any others."""
    if card.kind == c.HELPER:
        board.move_card(card.number, p.IN_PLAY, p.at(board.turn, p.HELPERS))
        board.emit_own(Common.CARDS_MOVED)
    entering = frames_of(card, board.turn, t.ON_ENTER)
    board.extras.waiting[:0] = entering + frames_of(card, board.turn, t.ON_PLAY)
