"""Tries out one action on a copy of the board, taking the best-looking choice at each of its steps."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.bot.card_values import Evaluator, overtime
from potager.games.vicious.cards.card_types import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    FIRST_DISCOUNT,
    FIRST_VICIOUS,
    HAREMAN,
    LANDSCAPER,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    TERRARIUM,
    WEEDLEDEE,
    WILD,
)
from potager.games.vicious.cards.plant_counts import PlantCounts, count_in, counts_of, onward
from potager.games.vicious.rules import card_effects, turn
from potager.games.vicious.rules.board import BUYING, GARDENING, NO_SEAT, PAYING, PLACING, Board
from potager.games.vicious.rules.garden import PLANTING, Spot
from potager.games.vicious.rules.gardening import claim_token, may
from potager.games.vicious.rules.moves import (
    BAN,
    DRAW,
    GIVE,
    PAY,
    PLANT,
    PUT,
    STEAL,
    SWAP,
    TAKE,
    USE,
    move,
    verb_of,
    what_of,
    where_of,
)
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.payment import can_use, cost_due, spendable_left, spendable_now
from potager.games.vicious.rules.places import COMPOST, PLANT_DECK, RETIRED, at, in_garden, seat_of, slot_of
from potager.games.vicious.rules.scoring import score
from potager.games.vicious.rules.spendable import card_of, pick_of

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
_FAVOURITES: Final = (
    PESTILENCE, BIRD_BATH, POLLINATOR, LANDSCAPER, CURMUDGEON, MOTHER_NATURE, WEEDLEDEE, BEEBEARD, HAREMAN,
)  # fmt: skip


@final
class Trial:
    """A board that could follow from a decision, and its `value`: the gain since that decision."""

    def __init__(self, evaluator: Evaluator, board: Board, values: list[float], unseen: float) -> None:
        self.evaluator = evaluator
        self.board = board
        self.values = values
        self.unseen = unseen  # A guess at the cards drawn or stolen on the way.
        self.value = evaluator.advantage(values) - evaluator.at_first + unseen
        if board.token != NO_SEAT and not evaluator.last_round:
            self.value = _PER_LEAD * (evaluator.lead_at_end(board) + _OVERTIME_BONUS * overtime(board))

    def outcome(self, choice: i64) -> "Trial":
        """The end of the action that this move begins."""
        trial = self.step(choice)
        while trial.board.step != GARDENING:
            trial = trial._best_step()
        return trial

    def step(self, choice: i64) -> "Trial":
        """This move, and as much more as it takes to judge it."""
        board = self.board
        if verb_of(choice) == PAY and len(board.paid) + 1 < cost_due(board).total:
            return self._paid_in_full(choice)
        trial = self._after(choice)
        if verb_of(choice) == TAKE and where_of(choice) == COMPOST:
            return trial._planted()
        if verb_of(choice) == TAKE and where_of(choice) == RETIRED:
            card = what_of(choice)
            if (
                card < FIRST_DISCOUNT
                and card != BOTANIST
                and can_use(trial.board, card, spendable_now(trial.board))
            ):
                return _best([trial, trial.outcome(move(USE, card))])
        # Paying for Mother Nature can shrink or empty the Plot that she would trade away.
        if trial.board.step in (BUYING, PLACING) or (board.step == PAYING and board.card == MOTHER_NATURE):
            return trial._best_step()
        return trial

    def _best_step(self) -> "Trial":
        board = self.board
        if board.step == GARDENING:
            return self
        moves = turn.legal_moves(board)
        if board.card == BOTANIST and board.step != PAYING:
            favourites = [move(TAKE, card, RETIRED) for card in _FAVOURITES if card in board.pile(RETIRED)]
            moves = favourites[: _BOTANIST_TRIES // board.options.seats] or moves
        sensible = [choice for choice in moves if is_sensible(board, choice)]
        if not sensible:
            abandoned = board.copy(own_decks=False)
            card_effects.finish(abandoned)
            return Trial(self.evaluator, abandoned, self.values, self.unseen + SILLY)
        return _best([self.step(choice) for choice in sensible])

    def _after(self, choice: i64) -> "Trial":
        verb, what = verb_of(choice), what_of(choice)
        draws = verb == DRAW or (verb == PAY and self.board.card == TERRARIUM)
        board = self.board.copy(own_decks=draws)
        turn.play(board, choice)
        unseen = self.unseen
        if draws or verb == STEAL:
            # Which cards came is an accident of the sample, so only their backs count.
            drawn = board.garden.hand_size - self.board.garden.hand_size
            board.garden.replace_hand(self.board.garden.hand_cards())
            unseen += self._guess(board, PLANT_DECK if verb == PAY else what) * float(drawn)
        return self._evaluated(board, _seats_touched(self.board, choice), unseen)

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
        board = self.board.copy(own_decks=False)
        for category in range(CATEGORIES):
            while board.garden.hand[category]:
                board.carry(category, board.hand, at(board.turn, category))
        if not board.garden.hand[WILD] or not board.garden.plant_count():
            return self._evaluated(board, 1 << board.turn, self.unseen)
        trials: list[Trial] = []
        for plot in board.garden.plots:
            if plot.plants:
                twin = board.copy(own_decks=False)
                while twin.garden.hand[WILD]:
                    twin.carry(WILD, twin.hand, at(twin.turn, plot.slot))
                trials.append(self._evaluated(twin, 1 << board.turn, self.unseen))
        return _best(trials)

    def _paid_in_full(self, choice: i64) -> "Trial":
        """The best whole payment that goes on with this pick."""
        board = self.board
        payments = _payments(board, pick_of(what_of(choice), where_of(choice)))
        picks = payments[0]
        if len(payments) > 1:
            picks = self._least_missed(payments)
        twin = board.copy(own_decks=False)
        for pick in picks[len(board.paid) :]:
            turn.play(twin, move(PAY, card_of(pick), at(board.turn, pick >> 1)))
        return self._evaluated(twin, 1 << board.turn, self.unseen)

    def _least_missed(self, payments: list[list[i64]]) -> list[i64]:
        board, seat = self.board.copy(own_decks=False), self.board.turn
        if board.step == BUYING:
            board.garden.victory.append(Spot(board.card))
            claim_token(board, seat)
        ending = board.token != self.board.token
        values: list[float] = []
        for picks in payments:
            for pick in picks:
                board.garden.plots[pick >> 1].add(card_of(pick), -1)
            values.append(float(score(board, seat)) if ending else self.evaluator.value(board, seat))
            for pick in picks:
                board.garden.plots[pick >> 1].add(card_of(pick), 1)
        return payments[values.index(max(values))]


def first_trial(board: Board) -> Trial:
    evaluator = Evaluator(board)
    return Trial(evaluator, board, evaluator.values, 0.0)


def is_sensible(board: Board, choice: i64) -> bool:
    """Weeds out the choices that help a rival, harm a friend or concern only rivals."""
    verb, what, where = verb_of(choice), what_of(choice), where_of(choice)
    if verb in (STEAL, BAN):
        return not board.options.friendly(board.turn, where)
    if verb == SWAP:
        return board.is_friendly(what) or board.is_friendly(where)
    if verb == PUT and where != RETIRED:
        if what == PESTILENCE:
            return not board.is_friendly(where) or slot_of(where) >= FIRST_VICIOUS
        return board.is_friendly(where)
    if verb == TAKE and board.card == LANDSCAPER:
        return not board.is_friendly(where) or what == BIRD_BATH
    if verb == TAKE and board.card == BEEBEARD and what == PESTILENCE:
        return board.is_friendly(where) or board.options.seats == 2
    return True


def _best(trials: list[Trial]) -> Trial:
    best = trials[0]
    for trial in trials:
        if trial.value > best.value:
            best = trial
    return best


def _seats_touched(board: Board, choice: i64) -> i64:
    verb, what, where = verb_of(choice), what_of(choice), where_of(choice)
    seats = 1 << board.turn
    if verb in (STEAL, BAN, GIVE):
        seats |= 1 << where
    elif verb in (PLANT, TAKE, PUT, SWAP) and in_garden(where):
        seats |= 1 << seat_of(where)
    elif verb == DRAW:
        seats |= 1 << FERN
    if verb in (SWAP, GIVE):
        seats |= 1 << seat_of(what)
    return seats


def _payments(board: Board, pick: i64) -> list[list[i64]]:
    """The ways to finish a payment. Wild Blooms go before their Plot's Plants, so that none is stranded."""
    cost, spendable = cost_due(board), spendable_left(board).after(pick)
    payments = [[*board.paid, pick]]
    for category in range(pick >> 1, CATEGORIES):
        most, later = count_in(spendable.spare, category), onward(spendable.spare, category + 1)
        longer: list[list[i64]] = []
        for picks in payments:
            paid: PlantCounts = 0
            for each in picks:
                paid += counts_of(each >> 1, 1)
            for count in range(min(most, cost.total - len(picks)) + 1):
                if cost.can_be_met(paid + counts_of(category, count), later):
                    wilds = min(count, count_in(spendable.wilds, category))
                    longer.append(picks + [2 * category] * (count - wilds) + [2 * category + 1] * wilds)
        payments = longer
    return payments
