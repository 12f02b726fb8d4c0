"""The names of the cards in each zone."""

from typing import final

from potager.engine.presenter import Zones
from potager.games.nabis.positions.fields import HIDDEN
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import library
from potager.games.nabis.rules.board import Board, Player
from potager.games.nabis.table import touches
from potager.games.nabis.table.offers import offered
from potager.model import sampling
from potager.model.cards import NO_CARD
from potager.model.fields import Context
from potager.model.zones import SPECTATOR


@final
class Unseen:
    """One player's cards that a viewer can't place. Every step asks for them, and few change them."""

    def __init__(self, owner: int, is_own: bool) -> None:
        self._owner = owner
        self._is_own = is_own
        self._made_from: list[list[int]] = []
        self._names: list[str] = []

    def names(self, board: Board) -> list[str]:
        player = board.players[self._owner]
        piles = [player.deck] if self._is_own else [player.deck, player.hand, player.seen]
        piles.append(player.extras.sights)
        if piles != self._made_from:
            self._made_from = [cards.copy() for cards in piles]
            context = Context(board, self._owner if self._is_own else SPECTATOR, self._owner)
            self._names = board.named(sampling.unseen(HIDDEN, player, context))
        return self._names.copy()


@final
class Viewers:
    def __init__(self) -> None:
        self._to_owner = [Unseen(0, True), Unseen(1, True)]
        self._to_others = [Unseen(0, False), Unseen(1, False)]

    def own_zones(self, board: Board, seat: int | None) -> Zones:
        zones: Zones = {}
        for owner in range(2):
            hidden = self._to_owner[owner] if owner == seat else self._to_others[owner]
            zones[f"unseen/{owner}"] = hidden.names(board)
        if seat is not None:
            zones[b.HAND.path(seat)] = board.named(board.players[seat].hand)
        if seat is not None and board.is_rich:
            zones[f"{touches.OFFER}/{seat}"] = board.named(offered(board, seat))
        for owner, player in enumerate(board.players if board.is_rich else []):
            zones[f"top/{owner}"] = board.named(_known_top(player, SPECTATOR if seat is None else seat))
        return zones


def _known_top(player: Player, viewer: int) -> list[int]:
    """As far down as this viewer knows every card."""
    known, place = library.known_places(player, viewer), len(player.deck)
    while place - 1 in known:
        place -= 1
    return player.deck[place:]


def shared_zones(board: Board) -> Zones:
    zones = {b.IN_PLAY.name: [] if board.in_play == NO_CARD else [board.card(board.in_play).name]}
    for owner, player in enumerate(board.players):
        zones[b.COMPOST.path(owner)] = board.named(player.compost)
        if board.is_rich:
            zones[b.EXILE.path(owner)] = board.named(player.extras.exile)
    return zones
