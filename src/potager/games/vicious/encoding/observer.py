"""A seat's view as numbers, read straight from the board."""

from potager.engine.encoding import Numbers, Observer, seat_names
from potager.engine.game import State
from potager.games.vicious.cards.card_types import CATEGORIES, FIRST_SPECIALIST, FIRST_VICTORY, NAMES, NO_CARD
from potager.games.vicious.encoding.actions import victory_cards
from potager.games.vicious.game import ViciousState
from potager.games.vicious.positions.writing import DONE_BITS, PICK_NAMES, STEP_NAMES, known_hand
from potager.games.vicious.rules import scoring
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    IN_PLAY,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    at,
)

_GARDENER = (
    "score", "turn", "friendly", "token", "game ends here", "may not plant", "may not harvest",
    "plants in hand", "specialists in hand",
)  # fmt: skip
_PLOT = ("plants", "wilds", "bird bath", "pollinators", "pestilence", "origin")
_VICTORY = ("owned", "pollinators", "pestilence", "origin")
_TABLE = (
    "round", "plant deck", "specialist deck", "first pile", "second pile",
    "left", "bound to plants", "bound to specialists",
)  # fmt: skip
_PILES = (PLANT_DECK, SPECIALIST_DECK, FIRST_PILE, FIRST_PILE + 1)


class ViciousObserver(Observer):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self._column = {card: column for column, card in enumerate(victory_cards(options))}
        seats, held = seat_names(options.seats), NAMES[:FIRST_VICTORY]
        victories = [NAMES[card] for card in self._column]
        self._gardeners = self._part("gardeners", seats, _GARDENER)
        self._hands = self._part("hands", seats, held)
        self._plots = self._part("plots", seats, NAMES[:CATEGORIES], _PLOT)
        self._victory = self._part("victory", seats, victories, _VICTORY)
        self._offers = self._part("offers", ("first pile", "second pile"), victories)
        self._discards = self._part("discards", held)
        self._face_down = self._part("face down", NAMES[:FIRST_SPECIALIST] if options.solo else ())
        self._table = self._part("table", _TABLE)
        self._done = self._part("done", list(DONE_BITS))
        self._step = self._part("step", STEP_NAMES)
        self._card = self._part("card", [*held, *victories])
        self._in_play = self._part("in play", held)
        self._paid = self._part("paid", PICK_NAMES)

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        assert isinstance(state, ViciousState)
        board = state._board
        for garden in board.gardens:
            self._garden(out, board, garden, seat)
        for row in range(2):
            self._offers.count(out, [self._column[top] for top in board.pile(FIRST_PILE + row)[-1:]], row)
        self._discards.count(out, board.pile(COMPOST) + board.pile(RETIRED))
        sizes = [len(board.pile(place)) for place in _PILES]
        bound = [board.origin == PLANT_DECK, board.origin == SPECIALIST_DECK]
        self._table.put(out, [board.round, *sizes, board.left, *bound])
        self._done.put(out, [board.done & bit != 0 for bit in DONE_BITS.values()])
        self._step.count(out, [board.step])
        if board.card != NO_CARD:
            card = board.card
            self._card.count(out, [card if card < FIRST_VICTORY else FIRST_VICTORY + self._column[card]])
        self._in_play.count(out, board.pile(IN_PLAY))
        self._paid.count(out, board.paid)

    def _garden(self, out: Numbers, board: Board, garden: Garden, viewer: int) -> None:
        seat, options = garden.seat, board.options
        row = (seat - viewer) % options.seats
        figures = [
            scoring.score(board, seat),
            seat == board.turn,
            options.friendly(viewer, seat),
            seat == board.token,
            seat == board.ends_at,
            garden.banned & PLANTING != 0,
            garden.banned & HARVESTING != 0,
            garden.plants_held,
            garden.specialists_held,
        ]
        self._gardeners.put(out, figures, row)
        self._hands.count(out, known_hand(board, seat, viewer), row)
        if garden.is_fern:
            self._face_down.count(out, garden.face_down)
        origin = -1 if board.origin == NOWHERE else board.origin - at(seat, 0)  # As a slot of this garden.
        for plot in garden.plots:
            cards = [plot.plants, plot.wilds, plot.bird_bath, plot.pollinators, plot.pestilence]
            self._plots.put(out, [*cards, plot.slot == origin], row * CATEGORIES + plot.slot)
        for won in garden.victory:
            markers = [1, won.pollinators, won.pestilence, won.slot == origin]
            self._victory.put(out, markers, row * len(self._column) + self._column[won.slot])
