"""Tries out one action on a copy of the board, taking the best-looking choice at each of its steps."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.bot import prices
from potager.games.vicious.bot.answering import resolve_all
from potager.games.vicious.bot.card_values import Evaluator, overtime
from potager.games.vicious.bot.prices import BEEBEARD, BOTANIST, LANDSCAPER, MOTHER_NATURE, TERRARIUM
from potager.games.vicious.cards.card_types import BIRD_BATH, PESTILENCE, VICIOUS, WILD
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in, counts_of, onward
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import turn, using
from potager.games.vicious.rules.board import BUYING, GARDENING, PAYING, PLACING, Board
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.gardening import claim_token, may
from potager.games.vicious.rules.moves import move, type_of, what_of, where_of
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.payment import can_use, cost_due, pay_move, spendable_left, spendable_now
from potager.games.vicious.rules.places import COMPOST, PLANT_DECK, RETIRED, at, in_garden, seat_of, slot_of
from potager.games.vicious.rules.scoring import score
from potager.games.vicious.rules.spendable import card_of, category_of, pick_of
from potager.model.board import NO_SEAT

SILLY: Final = -1000
# A card that is drawn or stolen. A Plant counts high, because it pays for whatever else the turn holds.
_UNSEEN_PLANT: Final = 2.2
_UNSEEN_SPECIALIST: Final = 0.61
# Ending the season is worth this for each point of the expected lead.
_PER_LEAD: Final = 2.0
# A gardener who trails would play on for ever, so each later round makes a worse end acceptable.
_OVERTIME_BONUS: Final = 2.0
# How many retired Specialists the Botanist tries out, shared among the seats to keep a big table quick.
_BOTANIST_TRIES: Final = 18
# Any other card may draw, and may reach any garden, so it is tried in full.
_FAMILIAR: Final = prices.columns(prices.SPECIALISTS + prices.VICTORY_CARDS)
_ALL_SEATS: Final = -1


@final
class Trial:
    """A board that could follow from a decision, and its `value`: the gain since that decision."""

    def __init__(self, evaluator: Evaluator, board: Board, values: list[float], unseen: float) -> None:
        self.evaluator = evaluator
        self.board = board
        self.values = values
        self.unseen = unseen  # A guess at the cards drawn or stolen on the way.
        self.value = evaluator.advantage(values) - evaluator.at_first + unseen
        if board.ends_at != NO_SEAT and not evaluator.last_round:
            self.value = _PER_LEAD * (evaluator.lead_at_end(board) + _OVERTIME_BONUS * overtime(board))

    def outcome(self, choice: i64) -> "Trial":
        """The end of the action that this move begins."""
        trial = self.step(choice)
        while trial.board.phase is not GARDENING:
            trial = trial._best_step()
        return trial

    def step(self, choice: i64) -> "Trial":
        """This move, and as much more as it takes to judge it."""
        board = self.board
        if type_of(choice) == m.PAY and len(board.paid) + 1 < cost_due(board).total:
            return self._paid_in_full(choice)
        trial = self._after(choice)
        if type_of(choice) == m.TAKE and where_of(choice) == COMPOST:
            return trial._planted()
        if type_of(choice) == m.TAKE and board.pending_card == BOTANIST:
            after, card = trial.board, board.card(what_of(choice))
            if card.is_usable and card.number != BOTANIST and can_use(after, card, spendable_now(after)):
                return _best([trial, trial.outcome(move(m.USE, card.number))])
        # Paying for Mother Nature can shrink or empty the Plot that she would trade away.
        if trial.board.phase in (BUYING, PLACING) or (
            board.phase is PAYING and board.pending_card == MOTHER_NATURE
        ):
            return trial._best_step()
        return trial

    def _best_step(self) -> "Trial":
        board = self.board
        if board.phase is GARDENING:
            return self
        moves = turn.legal_moves(board)
        if board.pending_card == BOTANIST and board.phase is not PAYING:
            favourites = [
                move(m.TAKE, card, RETIRED) for card in prices.FAVOURITES if card in board.pile(RETIRED)
            ]
            moves = favourites[: _BOTANIST_TRIES // board.options.seats] or moves
        sensible = [choice for choice in moves if is_sensible(board, choice)]
        if not sensible:
            abandoned = board.copy_sharing_decks()
            abandoned.frames.clear()
            using.finish(abandoned)
            return Trial(self.evaluator, abandoned, self.values, self.unseen + SILLY)
        return _best([self.step(choice) for choice in sensible])

    def _after(self, choice: i64) -> "Trial":
        move_type, what = type_of(choice), what_of(choice)
        draws = move_type == m.DRAW or (move_type == m.PAY and self.board.pending_card == TERRARIUM)
        is_familiar = _is_familiar(self.board, choice) and not self.board.has_effects
        board = self.board.copy() if draws or not is_familiar else self.board.copy_sharing_decks()
        _play(board, choice)
        unseen = self.unseen
        if draws or move_type == m.STEAL:
            # Which cards came is an accident of the sample, so only their backs count.
            drawn = len(board.garden.hand) - len(self.board.garden.hand)
            board.garden.replace_hand(self.board.garden.hand)
            unseen += self._guess(board, PLANT_DECK if move_type == m.PAY else what) * float(drawn)
        return self._evaluated(
            board, _seats_touched(self.board, choice) if is_familiar else _ALL_SEATS, unseen
        )

    def _guess(self, board: Board, deck: i64) -> float:
        if deck != PLANT_DECK:
            return _UNSEEN_SPECIALIST
        if not may(board, PLANTING):
            return 0.0
        return _UNSEEN_PLANT if self.evaluator.turns[board.turn] else 1.0

    def _evaluated(self, board: Board, seats: i64, unseen: float) -> "Trial":
        """`seats` has a bit for each one whose worth may have changed."""
        values = self.values.copy()
        for garden in board.gardens:
            if seats >> garden.seat & 1:
                values[garden.seat] = self.evaluator.value(board, garden.seat)
        return Trial(self.evaluator, board, values, unseen)

    def _planted(self) -> "Trial":
        """With Wormsworth's cards in the garden, where they show what they are good for."""
        if not may(self.board, PLANTING):
            return self
        board = self.board.copy_sharing_decks()
        for category in range(CATEGORIES):
            while board.garden.copies(category):
                board.move_card(category, board.hand, at(board.turn, category))
        if not board.garden.copies(WILD) or not board.garden.plant_count():
            return self._evaluated(board, 1 << board.turn, self.unseen)
        trials: list[Trial] = []
        for plot in board.garden.plots:
            if plot.plants:
                twin = board.copy_sharing_decks()
                while twin.garden.copies(WILD):
                    twin.move_card(WILD, twin.hand, at(twin.turn, plot.slot))
                trials.append(self._evaluated(twin, 1 << board.turn, self.unseen))
        return _best(trials)

    def _paid_in_full(self, choice: i64) -> "Trial":
        """The best whole payment that goes on with this pick."""
        board = self.board
        payments = _payments(board, pick_of(what_of(choice), where_of(choice)))
        picks = payments[0]
        if len(payments) > 1:
            picks = self._least_missed(payments)
        is_familiar = _is_familiar(board, choice) and not board.has_effects
        twin = board.copy_sharing_decks() if is_familiar else board.copy()
        for pick in picks[len(board.paid) :]:
            _play(twin, pay_move(board, pick))
        return self._evaluated(twin, 1 << board.turn if is_familiar else _ALL_SEATS, self.unseen)

    def _least_missed(self, payments: list[list[i64]]) -> list[i64]:
        board, seat = self.board.copy_sharing_decks(), self.board.turn
        if board.phase is BUYING:
            board.garden.win(board.card(board.buying))
            claim_token(board, seat)
        ending = board.ends_at != self.board.ends_at
        values: list[float] = []
        for picks in payments:
            for pick in picks:
                board.garden.plots[category_of(pick)].add(card_of(pick), -1)
            values.append(float(score(board, seat)) if ending else self.evaluator.value(board, seat))
            for pick in picks:
                board.garden.plots[category_of(pick)].add(card_of(pick), 1)
        return payments[values.index(max(values))]


def _play(board: Board, choice: i64) -> None:
    turn.play(board, choice)
    if board.has_effects:
        resolve_all(board)


def first_trial(board: Board) -> Trial:
    evaluator = Evaluator(board)
    return Trial(evaluator, board, evaluator.values, 0.0)


def is_sensible(board: Board, choice: i64) -> bool:
    """Weeds out the choices that help a rival, harm a friend or concern only rivals."""
    move_type, what, where = type_of(choice), what_of(choice), where_of(choice)
    if not _is_familiar(board, choice):
        return True
    if move_type in (m.STEAL, m.BAN):
        return not board.options.friendly(board.turn, where)
    if move_type == m.SWAP:
        return board.is_friendly(what) or board.is_friendly(where)
    if move_type == m.PUT and where != RETIRED:
        if what == PESTILENCE:
            return not board.is_friendly(where) or board.card(slot_of(where)).kind == VICIOUS
        return board.is_friendly(where)
    if move_type == m.TAKE and board.pending_card == LANDSCAPER:
        return not board.is_friendly(where) or what == BIRD_BATH
    if move_type == m.TAKE and board.pending_card == BEEBEARD and what == PESTILENCE:
        return board.is_friendly(where) or board.options.seats == 2
    return True


def _is_familiar(board: Board, choice: i64) -> bool:
    """Whether the move uses no card, or one that these rules of thumb were written for."""
    if type_of(choice) == m.USE:
        return _FAMILIAR[what_of(choice)] >= 0
    return not board.frames or _FAMILIAR[board.pending_card] >= 0


def _best(trials: list[Trial]) -> Trial:
    best = trials[0]
    for trial in trials:
        if trial.value > best.value:
            best = trial
    return best


def _seats_touched(board: Board, choice: i64) -> i64:
    move_type, what, where = type_of(choice), what_of(choice), where_of(choice)
    seats = 1 << board.turn
    if move_type in (m.STEAL, m.BAN, m.GIVE):
        seats |= 1 << where
    elif move_type in (m.PLANT, m.TAKE, m.PUT, m.SWAP) and in_garden(where):
        seats |= 1 << seat_of(where)
    elif move_type == m.DRAW:
        seats |= 1 << FERN
    if move_type in (m.SWAP, m.GIVE):
        seats |= 1 << seat_of(what)
    return seats


def _payments(board: Board, pick: i64) -> list[list[i64]]:
    """The ways to finish a payment. Wild Blooms go before their Plot's Plants, so that none is stranded."""
    cost, spendable = cost_due(board), spendable_left(board).after(pick)
    payments = [[*board.paid, pick]]
    for category in range(category_of(pick), CATEGORIES):
        most, later = count_in(spendable.spare, category), onward(spendable.spare, category + 1)
        longer: list[list[i64]] = []
        for picks in payments:
            paid: PlantCounts = 0
            for each in picks:
                paid += counts_of(category_of(each), 1)
            for count in range(min(most, cost.total - len(picks)) + 1):
                if cost.can_be_met(paid + counts_of(category, count), later):
                    wilds = min(count, count_in(spendable.wilds, category))
                    longer.append(picks + [2 * category] * (count - wilds) + [2 * category + 1] * wilds)
        payments = longer
    return payments
