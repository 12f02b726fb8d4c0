"""Vicious Gardens in the lab. Cards are only moved, so a trial has no more copies than the box."""

from collections.abc import Iterable

from potager.engine.chance import Chance
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit
from potager.engine.playtest import Difficulty, Playtest, Pool
from potager.games.vicious.cards.card_types import ANY_SPECIALIST, ANY_VICTORY, is_plant
from potager.games.vicious.game import ViciousGardens, ViciousState
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import payment
from potager.games.vicious.rules.board import GARDENING, Board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import FIRST_PILE, SECOND_PILE, SPECIALIST_DECK
from potager.games.vicious.rules.turn import MAX_ROUNDS
from potager.games.vicious.table.about import ABOUT
from potager.model.board import NO_SEAT

_CLAIMED, _OUT_OF_TIME = "A gardener ended the season", f"Time ran out after {MAX_ROUNDS} rounds"


def _board(state: State) -> Board:
    assert isinstance(state, ViciousState)
    return state._board


class ViciousPlaytest(Playtest):
    taken_word = "bought or used"
    endings = (_CLAIMED, _OUT_OF_TIME)
    stalls = (_OUT_OF_TIME,)
    loop_rounds = 6
    lays_cards_out = is_balanced = True
    search_games = 36_000

    def __init__(self, kit: Kit, options: Json, game: Game) -> None:
        super().__init__(kit, options, game)
        assert isinstance(game, ViciousGardens)
        self._rules = game._options

    def _load(self, options: Json) -> Game:
        return ViciousGardens(Options(options, self._rules.set))

    def slowness(self) -> float:
        typed = sum(card.is_typed for card in self._rules.set.listed)
        return min(5.0, 1.4 + typed / 6) if typed else 1.0

    def ending(self, state: State) -> str:
        return _OUT_OF_TIME if _board(state).ends_at == NO_SEAT else _CLAIMED

    def offered(self, state: State) -> Iterable[str]:
        board = _board(state)
        return [board.card(card).name for card in board.garden.hand + board.offers() if not is_plant(card)]

    def taken(self, state: State, move: int) -> str | None:
        move_type = m.type_of(move)
        if move_type not in (m.BUY, m.USE, m.DISCOUNT_WITH):
            return None
        card = self._rules.cards[m.what_of(move)]
        return card.name if move_type == m.BUY or not card.is_victory else None

    def pools(self) -> list[Pool]:
        def present(kinds: int) -> list[str]:
            return [card.name for card in self._rules.set.of_kind(kinds) if self._rules.counts[card.number]]

        dealt = "A gardener is dealt the card in place of one of the opening Specialists."
        bought = (
            "A gardener is made to buy the card as soon as it can be paid for, wherever it lies in the piles."
        )
        return [
            Pool("Specialists", present(ANY_SPECIALIST), dealt, at_once=2),
            Pool("Victory Cards", present(ANY_VICTORY), bought, at_once=2),
        ]

    def deal_in(self, state: State, seat: int, cards: list[str], chance: Chance) -> bool:
        assert isinstance(state, ViciousState)
        wanted = [self._rules.set.names.exact[name] for name in cards]
        if self._rules.cards[wanted[0]].is_victory:
            return False
        garden, deck = state._board.gardens[seat], state._board.pile(SPECIALIST_DECK)
        spare = [card for card in garden.hand if not is_plant(card)]
        chance.shuffle(spare)
        for card in [card for card in wanted if card in spare]:
            spare.remove(card)
            wanted.remove(card)
        for card, other in zip([card for card in wanted if card in deck], spare, strict=False):
            deck[deck.index(card)] = other
            garden.remove_from_hand(other)
            garden.add_to_hand(card)
        state._legal = None
        return True

    def offer(self, state: State, card: str) -> int | None:
        assert isinstance(state, ViciousState)
        board, number = state._board, self._rules.set.names.exact[card]
        if board.phase is not GARDENING or not payment.can_buy(board, number, payment.spendable_now(board)):
            return None
        for place in (FIRST_PILE, SECOND_PILE):
            pile = board.pile(place)
            if number in pile:
                pile.remove(number)
                pile.append(number)
                state._legal = None
                return m.move(m.BUY, number, place)
        return None

    def withhold(self, state: State, seat: int, card: str) -> bool:
        assert isinstance(state, ViciousState)
        board, number = state._board, self._rules.set.names.exact[card]
        if number not in board.gardens[seat].hand or board.phase is not GARDENING:
            return False
        board.gardens[seat].remove_from_hand(number)
        board.pile(SPECIALIST_DECK).insert(0, number)  # Its bottom, as a bot counts the cards.
        state._legal = None
        return True

    def means(self, state: State, seat: int) -> tuple[int, ...]:
        board = _board(state)
        garden = board.gardens[seat]
        return len(board.extras.waiting), len(garden.hand) + sum(plot.plants for plot in garden.plots)

    def ladder(self) -> list[Difficulty]:
        choices = next(field.choices for field in ABOUT.fields if field.key == "fern")
        easier, harder = (
            [(choice.label, [choice.value]) for choice in choices if choice.label.startswith(word)]
            for word in ("Easier", "Harder")
        )
        steps = [
            ("All the easier variations", [key for _, (key,) in easier]),
            *easier,
            ("The usual Fern", []),
            *harder,
            ("All the harder variations", [key for _, (key,) in harder]),
        ]
        return [
            Difficulty(label, {"players": 1, "teams": None, "first": None, "fern": keys})
            for label, keys in steps
        ]
