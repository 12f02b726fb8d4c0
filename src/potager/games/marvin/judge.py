"""How well a turn will have gone, if the pools are now spent as well as they can be."""

from typing import Final, final

from potager.games.marvin import cards as c
from potager.games.marvin import health, scoring
from potager.games.marvin.blindfold import blank_of
from potager.games.marvin.board import Board
from potager.games.marvin.card_set import ZONE_SIZE
from potager.games.marvin.worth import Appraiser

_DECISIVE: Final = 1e6
_LAST_TURN: Final = 0.6  # Of a usual turn's worth: it starts from a Zone that is not full.
_SOONER: Final = 0.1  # What going on top of the deck adds to a card's use.
_DENIAL: Final = 0.25  # How much of the honey left in the Zone counts against the player.


def is_plain(card: c.Card) -> bool:
    """Whether taking it does nothing else, so that it can be weighed without being tried."""
    if card.kind == c.THREAT:
        return not card.has(c.ON_BEAT) and not card.has(c.AT_END)
    return card.kind != c.GNOME and not card.has(c.ON_BUY)


def best_basket(prices: list[int], worths: list[float], budget: int) -> float:
    """The most that a budget can buy."""
    if sum(prices) <= budget:
        return sum(worths, 0.0)
    best = {0: 0.0}  # By what is spent.
    for index, price in enumerate(prices):
        for spent, worth in list(best.items()):
            if spent + price <= budget and worth + worths[index] > best.get(spent + price, 0.0):
                best[spent + price] = worth + worths[index]
    return max(best.values())


@final
class Judge:
    """Judges boards that have come from one blindfolded board. Only differences mean anything."""

    def __init__(self, appraiser: Appraiser, blind: Board) -> None:
        self._appraiser = appraiser
        self._prospects = appraiser.prospects
        self._blank = blank_of(blind)
        scores = scoring.scores(appraiser.prospects.board)
        mine = scores.pop(blind.turn)
        self._unseen_lead = mine - max(scores) - blind.honey(blind.player.owned())
        self._denial = _DENIAL / (blind.options.players - 1)
        self._held = self._holdings(blind)

    def outcome(self, board: Board, spending: bool) -> float:
        """With `spending`, the pools first go on the Zone's plain cards. Without, the turn ends here."""
        return self.with_health(board, spending, health.health_after(board))

    def with_health(self, board: Board, spending: bool, left: int) -> float:
        if board.ledger.gnome_bought or not board.garden_deck:
            return self._ending(board, spending)
        worth = self._holdings(board) - self._held + self._prospects.health(left) + self._removals(board)
        worth += self._harm_done(board)
        for slot in board.zone:
            worth -= self._denial * board.options.honey[slot.card]
        if not spending:
            return worth - self._last_word(board, 0)
        gain = self._spend(board, c.PURCHASE, False) + self._spend(board, c.COMBAT, False)
        return worth + max(gain - self._last_word(board, 1), -self._last_word(board, 0))

    def _ending(self, board: Board, spending: bool) -> float:
        """Only honey counts now, and the score is known. A tie without the Gnome is left to luck."""
        lead = float(self._unseen_lead + board.honey(board.player.owned()))
        hoped = 0.0
        if spending:
            for pool in (c.PURCHASE, c.COMBAT):
                sure = self._basket(board, pool, board.ledger.pools[pool], True, 0)
                lead += sure
                hoped += self._spend(board, pool, True) - sure
        if lead > 0 or (lead == 0 and board.ledger.gnome_bought):
            return _DECISIVE + lead + hoped
        return hoped if lead == 0 else lead + hoped - _DECISIVE

    def _last_word(self, board: Board, more_taken: int) -> float:
        """The cost of leaving the only rival a refill that empties the deck, and so the last turn."""
        if board.options.players > 2 or len(board.garden_deck) > ZONE_SIZE:
            return 0.0
        staying = len([slot for slot in board.zone if board.card(slot.card).kind != c.EFFECT]) - more_taken
        return (
            _LAST_TURN * self._prospects.turn_worth if ZONE_SIZE - staying >= len(board.garden_deck) else 0.0
        )

    def _holdings(self, board: Board) -> float:
        player = board.player
        total = float(board.honey(player.trophies))
        for card in player.discard:
            total += self._appraiser.worth(card)
        for slot in player.hand:
            if slot.card != self._blank:
                total += self._appraiser.worth(slot.card)
        for card in player.deck:
            if card != self._blank:  # It is on top, so what it does comes sooner.
                worth = self._appraiser.worth(card)
                total += worth + _SOONER * (worth - board.options.honey[card])
        return total

    def _removals(self, board: Board) -> float:
        if board.ledger.removals == 0:
            return 0.0
        gains = sorted([self._appraiser.removal(card) for card in board.player.discard], reverse=True)
        return sum([gain for gain in gains[: board.ledger.removals] if gain > 0], 0.0)

    def _harm_done(self, board: Board) -> float:
        harm, total = health.rival_damage_due(board), 0.0
        if harm:
            for rival in board.players:
                if rival is not board.player:
                    total += self._prospects.health(rival.health)
                    total -= self._prospects.health(max(0, rival.health - harm))
        return total / (board.options.players - 1)

    def _spend(self, board: Board, pool: int, is_last: bool) -> float:
        """Blanks in the hand add what a card usually does, and those in the Zone may be worth having."""
        drawn = revealed = 0
        for slot in board.player.hand:
            drawn += slot.card == self._blank
        for slot in board.zone:
            revealed += slot.card == self._blank
        budget = board.ledger.pools[pool]
        if drawn == 0:
            return self._basket(board, pool, budget, is_last, revealed)
        usual = drawn * self._prospects.usual[pool]
        total = 0.0
        for luck in (0.5, 1.0, 1.75):
            total += self._basket(board, pool, budget + int(usual * luck + 0.5), is_last, revealed)
        return total / 3

    def _basket(self, board: Board, pool: int, budget: int, is_last: bool, revealed: int) -> float:
        mask = c.FOR_SALE if pool == c.PURCHASE else 1 << c.THREAT
        prices: list[int] = []
        worths: list[float] = []
        for slot in board.zone:
            card = board.card(slot.card)
            if card.tags & mask and board.price(slot) <= budget and is_plain(card):
                worth = float(card.honey)
                if not is_last:
                    worth = self._appraiser.worth(slot.card) + self._denial * card.honey
                if worth > 0:
                    prices.append(board.price(slot))
                    worths.append(worth)
        if revealed:
            climate = self._prospects.climate
            price = int(climate.prices[pool] * 0.75)
            prices.append(price)
            worths.append(price * climate.yields[pool] * min(1.0, revealed * climate.share(mask)))
        return best_basket(prices, worths, budget)
