"""How well a turn will have gone, if the pools are now spent as well as they can be."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.bot import holdings
from potager.games.marvin.bot.best_buys import Item, best_basket
from potager.games.marvin.bot.card_values import CardValues
from potager.games.marvin.bot.masking import blank_of
from potager.games.marvin.bot.rivals import Rivals
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules import health, scoring, taking
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.player import NO_HAND, NOTHING
from potager.games.marvin.rules.slot import Slot, numbers

_DECISIVE: Final = 1e6
_LAST_TURN: Final = 0.6  # Of a usual turn's worth: it starts from a Zone that is not full.
_SOONER: Final = 0.1  # What going on top of the deck adds to a card's use.
_DENIAL: Final = 0.25  # How much of the honey left in the Zone counts against the player.


def is_plain(card: c.Card) -> bool:
    """Whether taking it does nothing else, so that it can be weighed without being tried."""
    if not card.triggers:
        return card.kind != c.GNOME
    if card.kind == c.THREAT:
        return not card.has(c.ON_BEAT) and not card.has(c.AT_END)
    return card.kind != c.GNOME and not (card.has(c.ON_BUY) or card.has(c.ON_GAIN))


@final
class Evaluator:
    """Rates boards that have come from one masked board. Only differences mean anything."""

    def __init__(self, card_values: CardValues, masked: Board) -> None:
        self._card_values: Final = card_values
        self._forecast: Final = card_values.forecast
        self._masked: Final = masked
        self._others: Final = Rivals(card_values.forecast, masked)
        self._blank: Final[i64] = blank_of(masked)
        self._rivals: Final = float(masked.options.players - 1)
        self._denial: Final = _DENIAL / self._rivals
        # These are worked out when first needed.
        self._unseen_honey: list[int] | None = None
        self._standing: float | None = None
        self._removal_gains: list[float] | None = None

    def standing(self) -> float:
        """The outcome of ending the turn now."""
        if self._standing is None:
            self._standing = self.outcome(self._masked, False)
        return self._standing

    def is_near_the_end(self) -> bool:
        return self._masked.ledger.gnome_bought or len(self._masked.garden_deck) <= ZONE_SIZE

    def taking(self, index: i64) -> float:
        """The outcome of taking a plain card and then spending the rest, unless it `is_near_the_end`."""
        masked, slot = self._masked, self._masked.zone[index]
        pool, other = (c.COMBAT, c.PURCHASE) if slot.card.kind == c.THREAT else (c.PURCHASE, c.COMBAT)
        budget = masked.ledger.pool(pool) - masked.price(slot)
        rest = best_basket(self._items(masked, pool, budget, False, index), budget)
        return self.standing() + self._gain(slot) + rest + self._spend(masked, other, False)

    def outcome(self, board: Board, spending: bool) -> float:
        """With `spending`, the pools first go on the Zone's plain cards. Without, the turn ends here."""
        damage, healing, harm = health.health_change(board)
        return self._weigh(board, spending, health.health_with(board, damage, healing), harm)

    def for_rival(self, board: Board, seat: i64) -> float:
        """The outcome as a rival sees it: what they have gained, less what the others have on average."""
        own, all_rivals = self._others.gain(board, seat), self._others.total_gain(board)
        players_own = self.outcome(board, True) + all_rivals / self._rivals
        return own - (players_own + all_rivals - own) / self._rivals

    def rested(self) -> float:
        """The outcome of healing the land."""
        resting = self._masked.copy()
        resting.player.hand = NO_HAND
        damage, healing, harm = health.health_change(resting)
        left = min(resting.options.full_health, health.health_with(resting, damage, healing) + 1)
        return self._weigh(self._masked, False, left, harm)

    def _weigh(self, board: Board, spending: bool, left: i64, harm: i64) -> float:
        if board.ledger.gnome_bought or not board.garden_deck:
            return self._ending(board, spending)
        value = (
            self._gains(board) + self._forecast.health(left) - self._others.total_gain(board) / self._rivals
        )
        if board.ledger.removals:
            value += self._removals(board.ledger.removals)
        if harm:
            value += self._harm_done(board, harm)
        for slot in board.zone:
            value -= self._denial * float(slot.card.honey)
        if not spending:
            return value - self._last_word(board, 0)
        gain = self._spend(board, c.PURCHASE, False) + self._spend(board, c.COMBAT, False)
        return value + max(gain - self._last_word(board, 1), -self._last_word(board, 0))

    def _ending(self, board: Board, spending: bool) -> float:
        """Only honey counts now, and the score is known. A tie without the Gnome is left to luck."""
        lead, hoped = float(self._lead(board)), 0.0
        if spending:
            for pool in (c.PURCHASE, c.COMBAT):
                budget = board.ledger.pool(pool)
                sure = best_basket(self._items(board, pool, budget, True), budget)
                lead += sure
                hoped += self._spend(board, pool, True) - sure
        if lead > 0 or (lead == 0 and board.ledger.gnome_bought):
            return _DECISIVE + lead + hoped
        return hoped if lead == 0 else lead + hoped - _DECISIVE

    def _lead(self, board: Board) -> int:
        if self._unseen_honey is None:
            seen = scoring.scores(self._masked)
            self._unseen_honey = [
                score - seen[seat] for seat, score in enumerate(scoring.scores(self._forecast.board))
            ]
        scores = [score + self._unseen_honey[seat] for seat, score in enumerate(scoring.scores(board))]
        mine = scores.pop(board.turn)
        return mine - max(scores)

    def _last_word(self, board: Board, more_taken: int) -> float:
        """The cost of leaving the only rival a refill that empties the deck, and so the last turn."""
        if board.options.players > 2 or len(board.garden_deck) > ZONE_SIZE:
            return 0.0
        staying = len([slot for slot in board.zone if slot.card.kind != c.EFFECT]) - more_taken
        return (
            _LAST_TURN * self._forecast.turn_value if ZONE_SIZE - staying >= len(board.garden_deck) else 0.0
        )

    def _gains(self, board: Board) -> float:
        """What the player's cards have gained in worth. A pile that is still shared has not changed."""
        if board.options.is_extended:
            due = sum([honey for _, honey in health.honey_at_end(board)])
            return holdings.gain(self._card_values, self._masked, board, board.turn) + float(due)
        before, now, total = self._masked.player, board.player, 0.0
        if now.trophies is not before.trophies:
            total += self._difference(before.trophies, now.trophies, 0.0)
        if now.discard is not before.discard:
            total += self._difference(before.discard, now.discard, 0.0)
        if now.deck is not before.deck or len(now.hand) != len(before.hand):
            total += self._difference(numbers(before.hand), numbers(now.hand), 0.0)
        if now.deck is not before.deck:  # A card that is not a blank is on top, so what it does comes sooner.
            total += self._difference(before.deck, now.deck, _SOONER)
        return total

    def _difference(self, before: list[int], now: list[int], bonus: float) -> float:
        alike, most = 0, min(len(before), len(now))
        while alike < most and before[alike] == now[alike]:
            alike += 1
        return self._value_from(now, alike, bonus) - self._value_from(before, alike, bonus)

    def _value_from(self, cards: list[int], start: int, bonus: float) -> float:
        total = 0.0
        for index in range(start, len(cards)):
            card = cards[index]
            if card != self._blank:
                value = self._card_values.value(card)
                total += value + bonus * (value - self._masked.options.honey[card])
        return total

    def _removals(self, count: int) -> float:
        if self._removal_gains is None:
            discard = self._masked.player.discard
            self._removal_gains = [gain for card in discard if (gain := self._card_values.removal(card)) > 0]
            self._removal_gains.sort()
        gains, total = self._removal_gains, 0.0
        for index in range(max(0, len(gains) - count), len(gains)):
            total += gains[index]
        return total

    def _harm_done(self, board: Board, harm: i64) -> float:
        total = 0.0
        for rival in board.players:
            if rival is not board.player and not rival.is_guarded():
                total += self._forecast.health(rival.health)
                total -= self._forecast.health(max(NOTHING, rival.health - harm))
        return total / self._rivals

    def _spend(self, board: Board, pool: i64, is_last: bool) -> float:
        """Blanks in the hand add what a card usually does, and those in the Zone may be worth having."""
        budget = board.ledger.pool(pool)
        if board.serials == self._masked.serials:  # No card has been turned up.
            return best_basket(self._items(board, pool, budget, is_last), budget)
        usual = self._blanks(board.player.hand) * self._forecast.usual(pool)
        most = budget + int(usual * 1.75 + 0.5)
        items, revealed = self._items(board, pool, most, is_last), self._blanks(board.zone)
        if revealed:
            averages = self._forecast.averages
            price = int(averages.prices[pool] * 0.75)
            odds = min(1.0, revealed * averages.share(_bought_with(pool)))
            items = Item(price, price * averages.yields[pool] * odds, items)
        if most == budget:
            return best_basket(items, budget)
        unlucky, middling = budget + int(usual * 0.5 + 0.5), budget + int(usual + 0.5)
        return (best_basket(items, unlucky) + best_basket(items, middling) + best_basket(items, most)) / 3

    def _blanks(self, slots: list[Slot]) -> float:
        found = 0.0
        for slot in slots:
            if slot.number == self._blank:
                found += 1
        return found

    def _items(self, board: Board, pool: i64, budget: i64, is_last: bool, taken: i64 = -1) -> Item | None:
        mask = _bought_with(pool)
        items: Item | None = None
        if board.options.is_extended:
            return self._extended_items(board, pool, budget, is_last)
        for index, slot in enumerate(board.zone):
            if slot.card.tags & mask and index != taken:
                price = board.price(slot)
                if price <= budget and is_plain(slot.card):
                    value = float(slot.card.honey) if is_last else self._gain(slot)
                    if value > 0:
                        items = Item(price, value, items)
        return items

    def _extended_items(self, board: Board, pool: i64, budget: i64, is_last: bool) -> Item | None:
        """With few buys left, only the best so many are thought of."""
        offers: list[tuple[float, int]] = []
        for slot in board.zone + taking.stock_for_sale(board):
            if (
                slot.card.tags & _bought_with(pool)
                and is_plain(slot.card)
                and not taking.why_barred(board, slot)
            ):
                price = max(NOTHING, board.price(slot) - taking.funds(board, slot) + board.ledger.pool(pool))
                value = float(slot.card.honey) if is_last else self._card_values.value(slot.number)
                if price <= budget and value > 0:
                    offers.append(
                        (
                            value
                            + (
                                0.0
                                if is_last or slot.card.marks & c.STOCKED
                                else self._denial * float(slot.card.honey)
                            ),
                            price,
                        )
                    )
        offers.sort(reverse=True)
        items: Item | None = None
        for value, cost in (
            offers[: taking.buys_left(board)] if board.options.buys and pool == c.PURCHASE else offers
        ):
            items = Item(cost, value, items)
        return items

    def _gain(self, slot: Slot) -> float:
        return self._card_values.value(slot.number) + self._denial * float(slot.card.honey)


def _bought_with(pool: i64) -> i64:
    return c.FOR_SALE if pool == c.PURCHASE else 1 << c.THREAT
