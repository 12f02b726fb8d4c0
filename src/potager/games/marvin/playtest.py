"""Marvin's Gardens in the lab. A card is tried by making a player buy or beat it, at its price."""

from collections.abc import Iterable

from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit
from potager.engine.playtest import Playtest, Pool
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.game import MarvinsGardens, MarvinState
from potager.games.marvin.rules import legal, piles, taking
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import GARDENING, LASTING, Board
from potager.games.marvin.rules.options import Options
from potager.games.marvin.sheet.traits import is_extended

_GNOME, _RAN_OUT, _WITHERED = (
    "The Gnome was bought",
    "The Garden Deck ran out",
    "The Garden Deck withered away",
)
_METHOD = (
    "A player is made to {} three copies, each from a round picked by chance, as soon as it can be paid for."
)
# A turn uses up about three of the Garden Deck's cards, so this spreads copies over two thirds of a game.
_CARDS_A_TURN = 4.5


def _board(state: State) -> Board:
    assert isinstance(state, MarvinState)
    return state._board


class MarvinPlaytest(Playtest):
    score_word = "honey"
    endings = (_GNOME, _RAN_OUT, _WITHERED)
    stalls = (_WITHERED,)
    loop_rounds = 5
    lays_cards_out = is_balanced = True
    price_columns = ("cost", "strength")
    search_games = 90_000

    def __init__(self, kit: Kit, options: Json, game: Game) -> None:
        super().__init__(kit, options, game)
        assert isinstance(game, MarvinsGardens)
        self._rules = game._options

    def _load(self, options: Json) -> Game:
        return MarvinsGardens(Options(options, self._rules.set))

    def slowness(self) -> float:
        """In an extended set, greedy tries every move on a copy of the board."""
        extended = sum(map(is_extended, self._rules.cards))
        return min(15.0, 5 + extended / 3) if self._rules.is_extended else 1.0

    def ending(self, state: State) -> str:
        """It has withered if the players took less than a fifth of it."""
        rules = self._rules
        owned = [card for player in _board(state).players for card in player.owned() + player.removed]
        if rules.set.gnome in owned:
            return _GNOME
        taken = (
            len(owned)
            - rules.players * len(rules.set.starters)
            - len(rules.set.stock)
            + len(_board(state).stock)
        )
        return _WITHERED if 5 * taken < rules.deck_size else _RAN_OUT

    def offered(self, state: State) -> Iterable[str]:
        board = _board(state)
        return [slot.card.name for slot in board.zone + taking.stock_for_sale(board)]

    def taken(self, state: State, move: int) -> str | None:
        if m.type_of(move) in (m.BUY, m.BEAT) and m.place_of(move) is not LASTING:
            return m.card_of(_board(state), move).name
        return None

    def pools(self) -> list[Pool]:
        rules = self._rules
        rounds = max(1, round(int(rules.deck_size) / int(rules.players) / _CARDS_A_TURN))
        kinds = [("Allies, tools and boons", c.FOR_SALE, "buy"), ("Threats", 1 << c.THREAT, "beat")]
        return [
            Pool(
                name,
                [card.name for card in rules.cards if card.tags & mask and card.count],
                _METHOD.format(verb),
                copies=3,
                at_once=2,
                rounds=rounds,
            )
            for name, mask, verb in kinds
        ]

    def offer(self, state: State, card: str) -> int | None:
        assert isinstance(state, MarvinState)
        board, slot = state._board, self._rules.slots[self._rules.set.names.exact[card]]
        is_threat = slot.card.kind == c.THREAT
        if board.phase is not GARDENING or not legal.can_take(board, slot):
            return None
        board.zone.append(board.new_slot(slot.number))
        state._legal = None
        return m.move(m.BEAT if is_threat else m.BUY, len(board.zone) - 1)

    def means(self, state: State, seat: int) -> tuple[int, ...]:
        board = _board(state)
        ledger, left = board.ledger, (len(board.waiting), len(board.garden_deck), len(board.zone))
        return ledger.purchase, ledger.combat, piles.drawable(board, seat), *left

    def aliases(self) -> dict[str, str]:
        return {"deck size": f"{self._rules.length} game.{self._rules.players} players"}
