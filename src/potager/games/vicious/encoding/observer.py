"""A seat's view as numbers. Piles are counted, so no order shows."""

from potager.engine.encoding import Numbers, Observer, seat_names
from potager.engine.game import State
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.encoding.sheet_parts import SheetParts
from potager.games.vicious.game import ViciousState
from potager.games.vicious.positions import fields
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules import scoring
from potager.games.vicious.rules.board import PHASES, RESOLVING, Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.rules.options import Options
from potager.model.cards import NO_CARD
from potager.model.fields import Context
from potager.model.summaries import Columns

# A column that is no field of the state is marked with a star, and is given where its row is filled.
_GARDENER = Columns(
    fields.GARDENER,
    [
        "*score",
        "*turn",
        "*friendly",
        "*token",
        "*game ends here",
        "*may not plant",
        "*may not harvest",
        "*plants in hand",
        "*specialists in hand",
    ],
    without=["face_down", "hand"],
)
_PLOT = Columns(fields.PLOT, ["plants", "wilds", "bird bath", "pollinators", "pestilence", "*origin"])
_WON = Columns(fields.WON, ["*owned", "pollinators", "pestilence", "*origin"])
_TABLE = Columns(
    fields.TABLE,
    [
        "*round",
        "plant deck",
        "specialist deck",
        "*first pile",
        "*second pile",
        "*left",
        "*bound to plants",
        "*bound to specialists",
    ],
    without=["turn", "turns_taken", "compost", "retired"],
)


class ViciousObserver(Observer):
    def __init__(self, options: Options) -> None:
        super().__init__()
        cards = options.set.of_kind(c.PLANT | c.ANY_SPECIALIST)
        seats, held = seat_names(options.seats), [card.name for card in cards]
        victories = [card.name for card in options.victory_cards]
        self._column = {
            card.number: column
            for column, card in enumerate(cards + options.victory_cards + options.set.events)
        }
        self._row = {card.number: row for row, card in enumerate(options.victory_cards)}
        self._done_names = fields.can_be_done(options.set.listed)
        self._gardeners = self._part("gardeners", seats, _GARDENER.labels)
        self._hands = self._part("hands", seats, held)
        self._plots = self._part("plots", seats, c.PLANT_NAMES[:CATEGORIES], _PLOT.labels)
        self._victory = self._part("victory", seats, victories, _WON.labels)
        self._offers = self._part("offers", ("first pile", "second pile"), victories)
        self._discards = self._part("discards", held)
        self._face_down = self._part("face down", c.PLANT_NAMES if options.solo else ())
        self._table = self._part("table", _TABLE.labels)
        self._done = self._part("done", self._done_names)
        self._step = self._part("step", [phase.name for phase in PHASES + [RESOLVING] * options.has_effects])
        self._card = self._part("card", [*held, *victories, *[card.name for card in options.set.events]])
        self._in_play = self._part("in play", held)
        self._paid = self._part("paid", fields.PICK_NAMES)
        self._sheet = SheetParts(options, self._part) if options.has_effects else None

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        assert isinstance(state, ViciousState)
        board = state._board
        context, origin = Context(board, seat), board.origin
        for context.seat, garden in enumerate(board.gardens):
            self._fill_garden(out, board, garden, context)
        piles = [board.pile(p.FIRST_PILE), board.pile(p.SECOND_PILE)]
        for row, pile in enumerate(piles):
            self._offers.count(out, [self._row[top] for top in pile[-1:]], row)
        self._discards.count(out, self._columns(board.pile(p.COMPOST) + board.pile(p.RETIRED)))
        bound = [origin == p.PLANT_DECK, origin == p.SPECIALIST_DECK]
        others = [board.round, *map(len, piles), fields.left_in(board), *bound]
        self._table.put(out, _TABLE.of(board, context, others))
        self._done.count(out, [self._done_names.index(name) for name in fields.done_in(board)])
        self._step.count(out, [board.phase.number])
        if board.pending_card != NO_CARD:
            self._card.count(out, [self._column[board.pending_card]])
        self._in_play.count(
            out, self._columns([card for card in board.pile(p.IN_PLAY) if not board.card(card).is_victory])
        )
        if self._sheet is not None:
            self._sheet.fill(out, board, seat)
        self._paid.count(out, board.paid)

    def _columns(self, cards: list[int]) -> list[int]:
        return [self._column[card] for card in cards]

    def _fill_garden(self, out: Numbers, board: Board, garden: Garden, context: Context) -> None:
        seat, options = garden.seat, board.options
        row = (seat - context.viewer) % options.seats
        figures = [
            scoring.score(board, seat),
            seat == board.turn,
            options.friendly(context.viewer, seat),
            seat == board.token,
            seat == board.ends_at,
            garden.banned & PLANTING != 0,
            garden.banned & HARVESTING != 0,
            garden.plants_held,
            garden.specialists_held,
        ]
        self._gardeners.put(out, _GARDENER.of(garden, context, figures), row)
        self._hands.count(out, self._columns(fields.HAND.known(garden, context)), row)
        if garden.is_fern:
            self._face_down.count(out, garden.face_down)
        origin = p.slot_of(board.origin) if p.seat_of(board.origin) == seat else None
        for plot in garden.plots:
            self._plots.put(out, _PLOT.of(plot, context, [plot.slot == origin]), row * CATEGORIES + plot.slot)
        for won in garden.victory:
            figures = _WON.of(won, context, [1, won.slot == origin])
            self._victory.put(out, figures, row * len(self._row) + self._row[won.slot])
