"""The Specialists that stay in a garden. Their order is that of their numbers in card_types.py."""

from mypy_extensions import i64

from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import BIRD_BATH, PESTILENCE
from potager.games.vicious.rules import effects
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.fern_garden import YOU, largest, plots
from potager.games.vicious.rules.gardening import can_place
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import IN_PLAY, RETIRED
from potager.games.vicious.rules.targets import Targets
from potager.games.vicious.rules.verb import Specialist
from potager.model.abilities import Frame


class Placed(Specialist):
    def find_targets(self, board: Board, targets: Targets) -> None:
        targets.offer_destinations(board, targets.card)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        effects.ask_where(board, frame)

    def fern_plays(self, board: Board, card: i64) -> bool:
        return fern_places(board, card, IN_PLAY)

    def fern_prefers(self, board: Board, card: i64) -> list[list[int]]:
        """The groups of Plots that she wants it on, best first."""
        raise NotImplementedError


class Pollinator(Placed):
    name = "Pollinator"
    text = "Shields a Plot or Victory Card from rivals, and lets you send its Pestilence elsewhere."

    def fern_prefers(self, board: Board, card: i64) -> list[list[int]]:
        hers = _open_to(board, card, FERN)
        return [_with_bird_bath(board, hers), [plot for plot in hers if board.spot(plot).afflicted], hers]


class Pestilence(Placed):
    name = "Pestilence"
    text = "Stops a Plot from scoring or being harvested, or switches off a Victory Card."

    def fern_prefers(self, board: Board, card: i64) -> list[list[int]]:
        yours = _open_to(board, card, YOU)
        return [_with_bird_bath(board, yours), [plot for plot in yours if not board.spot(plot).markers]]


class BirdBath(Placed):
    name = "Bird Bath"
    text = "Put it on a Plot. The Plants there score double, unless Afflicted."

    def fern_prefers(self, board: Board, card: i64) -> list[list[int]]:
        hers = _open_to(board, card, FERN)
        return [[plot for plot in hers if board.spot(plot).pollinated], hers]


def fern_places(board: Board, card: i64, source: i64) -> bool:
    """Move one of these three to the largest of the Plots that she prefers, if there is one."""
    verb = board.card(card).verb
    assert isinstance(verb, Placed)
    for group in verb.fern_prefers(board, card):
        if group:
            plot = largest(board, group)
            board.move_card(card, source, plot)
            board.emit_own(ViciousEvent.PLACED if source == IN_PLAY else ViciousEvent.MOVED)
            if card != BIRD_BATH:
                board.note(t.ON_MARK, FERN, card, plot)
            if effects.displace_pestilence(board, card, plot):
                fern_passes_pestilence_on(board, IN_PLAY)
            return True
    return False


def fern_passes_pestilence_on(board: Board, source: i64) -> None:
    if not fern_places(board, PESTILENCE, source):
        board.move_card(PESTILENCE, source, RETIRED)
        board.emit_own(ViciousEvent.COULD_NOT_PLACE)


def _open_to(board: Board, card: i64, seat: i64) -> list[int]:
    garden = board.gardens[seat]
    return [plot for plot in plots(board, seat) if can_place(board, card, garden, board.spot(plot))]


def _with_bird_bath(board: Board, places: list[int]) -> list[int]:
    return [plot for plot in places if board.spot(plot).bird_bath]
