"""Tries out one action on a copy of the board, taking the best-looking choice at each of its steps."""

from typing import Final, final

from potager.games.vicious import effects, turn
from potager.games.vicious.board import BUYING, GARDENING, NO_SEAT, PAYING, PLACING, Board
from potager.games.vicious.cards import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    FIRST_DISCOUNT,
    FIRST_VICIOUS,
    HAREMAN,
    LANDSCAPER,
    MANURE,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    TERRARIUM,
    WEEDLEDEE,
    WILD,
)
from potager.games.vicious.garden import PLANTING, Spot
from potager.games.vicious.gardening import claim_token, may
from potager.games.vicious.moves import (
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
from potager.games.vicious.options import FERN
from potager.games.vicious.payment import PICKS, can_use, card_of, cost_due, pick_of
from potager.games.vicious.places import (
    COMPOST,
    PLANT_DECK,
    RETIRED,
    at,
    in_garden,
    seat_of,
    slot_of,
)
from potager.games.vicious.scoring import score
from potager.games.vicious.worth import Outlook, overtime

SILLY: Final = -1000
# A card that is drawn or stolen. A Plant counts high, because it pays for whatever else the turn holds.
_UNSEEN_PLANT: Final = 2.2
_UNSEEN_SPECIALIST: Final = 0.61
# Ending the season is worth this for each point of the expected lead.
_PER_LEAD: Final = 2.0
# A gardener who trails would play on for ever, so each later round makes a worse end acceptable.
_IMPATIENCE: Final = 2.0
# How many retired Specialists the Botanist tries out, shared among the seats to keep a big table quick.
_BOTANIST_TRIES: Final = 18
_FAVOURITES: Final = (
    PESTILENCE, BIRD_BATH, POLLINATOR, LANDSCAPER, CURMUDGEON, MOTHER_NATURE, WEEDLEDEE, BEEBEARD, HAREMAN,
)  # fmt: skip


@final
class Trial:
    """A board that could follow from a decision, and its `value`: the gain since that decision."""

    def __init__(self, outlook: Outlook, board: Board, worths: list[float], unseen: float) -> None:
        self.outlook = outlook
        self.board = board
        self.worths = worths
        self.unseen = unseen  # A guess at the cards drawn or stolen on the way.
        self.value = outlook.advantage(worths) - outlook.advantage(outlook.worths) + unseen
        if board.token != NO_SEAT and not outlook.last_round:
            self.value = _PER_LEAD * (outlook.lead_at_end(board) + _IMPATIENCE * overtime(board))

    def outcome(self, choice: int) -> "Trial":
        """The end of the action that this move begins."""
        trial = self.step(choice)
        while trial.board.step != GARDENING:
            trial = trial._best_step()
        return trial

    def step(self, choice: int) -> "Trial":
        """This move, and as much more as it takes to judge it."""
        board = self.board
        if verb_of(choice) == PAY and len(board.paid) + 1 < cost_due(board).total:
            return self._paid_in_full(choice)
        trial = self._after(choice)
        if verb_of(choice) == TAKE and where_of(choice) == COMPOST:
            return trial._planted()
        if verb_of(choice) == TAKE and where_of(choice) == RETIRED:
            card = what_of(choice)
            if card < FIRST_DISCOUNT and card != BOTANIST and can_use(trial.board, card):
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
            abandoned = board.copy()
            effects.finish(abandoned)
            return Trial(self.outlook, abandoned, self.worths, self.unseen + SILLY)
        return _best([self.step(choice) for choice in sensible])

    def _after(self, choice: int) -> "Trial":
        board = self.board.copy()
        verb, what = verb_of(choice), what_of(choice)
        turn.play(board, choice)
        unseen = self.unseen
        if verb in (STEAL, DRAW) or (verb == PAY and self.board.card == TERRARIUM):
            # Which cards came is an accident of the sample, so only their backs count.
            drawn = sum(board.garden.hand) - sum(self.board.garden.hand)
            board.garden.hand = self.board.garden.hand.copy()
            unseen += self._guess(board, PLANT_DECK if verb == PAY else what) * drawn
        return self._judged(board, _seats_touched(self.board, choice), unseen)

    def _guess(self, board: Board, deck: int) -> float:
        if deck != PLANT_DECK:
            return _UNSEEN_SPECIALIST
        if not may(board, PLANTING):
            return 0.0
        return _UNSEEN_PLANT if self.outlook.turns[board.turn] else 1.0

    def _judged(self, board: Board, seats: list[int], unseen: float) -> "Trial":
        worths = self.worths.copy()
        for seat in seats:
            worths[seat] = self.outlook.worth(board, seat)
        return Trial(self.outlook, board, worths, unseen)

    def _planted(self) -> "Trial":
        """With Wormsworth's cards in the garden, where they show what they are good for."""
        if not may(self.board, PLANTING):
            return self
        board = self.board.copy()
        for category in range(CATEGORIES):
            while board.garden.hand[category]:
                board.carry(category, board.hand, at(board.turn, category))
        if not board.garden.hand[WILD] or not board.garden.plant_count():
            return self._judged(board, [board.turn], self.unseen)
        trials: list[Trial] = []
        for plot in board.garden.plots:
            if plot.plants:
                twin = board.copy()
                while twin.garden.hand[WILD]:
                    twin.carry(WILD, twin.hand, at(twin.turn, plot.slot))
                trials.append(self._judged(twin, [board.turn], self.unseen))
        return _best(trials)

    def _paid_in_full(self, choice: int) -> "Trial":
        """The best whole payment that goes on with this pick."""
        board = self.board
        paid = [*board.paid, pick_of(what_of(choice), where_of(choice))]
        payments = _payments(board, paid)
        picks = payments[0]
        if len(payments) > 1:
            picks = self._least_missed(payments)
        twin = board.copy()
        for pick in picks[len(board.paid) :]:
            turn.play(twin, move(PAY, card_of(pick), at(board.turn, pick >> 1)))
        return self._judged(twin, [board.turn], self.unseen)

    def _least_missed(self, payments: list[list[int]]) -> list[int]:
        board, seat = self.board.copy(), self.board.turn
        if board.step == BUYING:
            board.garden.victory.append(Spot(board.card))
            claim_token(board, seat)
        ending = board.token != self.board.token
        worths: list[float] = []
        for picks in payments:
            for pick in picks:
                board.garden.plots[pick >> 1].add(card_of(pick), -1)
            worths.append(float(score(board, seat)) if ending else self.outlook.worth(board, seat))
            for pick in picks:
                board.garden.plots[pick >> 1].add(card_of(pick), 1)
        return payments[worths.index(max(worths))]


def first_trial(board: Board) -> Trial:
    outlook = Outlook(board)
    return Trial(outlook, board, outlook.worths, 0.0)


def is_sensible(board: Board, choice: int) -> bool:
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


def _seats_touched(board: Board, choice: int) -> list[int]:
    verb, what, where = verb_of(choice), what_of(choice), where_of(choice)
    seats = [board.turn]
    if verb in (STEAL, BAN, GIVE):
        seats.append(where)
    elif verb in (PLANT, TAKE, PUT, SWAP) and in_garden(where):
        seats.append(seat_of(where))
    elif verb == DRAW:
        seats.append(FERN)
    if verb in (SWAP, GIVE):
        seats.append(seat_of(what))
    return sorted(set(seats))


def _payments(board: Board, paid: list[int]) -> list[list[int]]:
    """The ways to finish a payment. Wild Blooms go before their Plot's Plants, so that none is stranded."""
    cost = cost_due(board)
    stock = [0] * PICKS
    one_plot = board.step == PAYING and board.card == MANURE
    for plot in board.garden.plots:
        if board.garden.can_harvest(plot) and (not one_plot or plot.slot == paid[0] >> 1):
            stock[2 * plot.slot] = plot.plants
            stock[2 * plot.slot + 1] = plot.wilds
    for pick in paid:
        stock[pick] -= 1
    stock[: paid[-1]] = [0] * paid[-1]
    spare = [stock[2 * category] + stock[2 * category + 1] for category in range(CATEGORIES)]
    payments = [paid]
    for category in range(paid[-1] >> 1, CATEGORIES):
        most, spare[category] = spare[category], 0
        longer: list[list[int]] = []
        for picks in payments:
            counted = [picks.count(2 * each) + picks.count(2 * each + 1) for each in range(CATEGORIES)]
            for count in range(min(most, cost.total - len(picks)) + 1):
                if cost.can_be_met(counted, spare):
                    wilds = min(count, stock[2 * category + 1])
                    longer.append(picks + [2 * category] * (count - wilds) + [2 * category + 1] * wilds)
                counted[category] += 1
        payments = longer
    return payments
