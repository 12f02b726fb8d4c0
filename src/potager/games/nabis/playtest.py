"""NABIS in the lab. A card is tried by swapping it into a deck that can pay for it, against the same deck."""

from collections.abc import Callable, Iterable

from potager.engine.chance import Chance
from potager.engine.decks import Counts
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit, Row
from potager.engine.playtest import Playtest, Pool
from potager.games.nabis import styles
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import decks
from potager.games.nabis.cards.decks import Deck
from potager.games.nabis.game import Nabis, NabisState
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules import piles
from potager.games.nabis.rules.board import DISCARDING, Board
from potager.games.nabis.rules.options import Options
from potager.games.nabis.sheet.reading import DECK, DECK_LIST

_BY_HP, _RAN_DRY, _DRAWN = "A player ran out of HP", "A player had no card to draw", "Drawn at the turn limit"
_CANNA, _SIZE = "canna", "deck size"
_DEPTH = 14  # Cards this near the top of a deck are drawn in nearly every game.
_OWN_PEERS = 8  # A pool of this many cards is its own yardstick.
_METHOD = (
    "Two copies replace other cards, never Canna, among a player’s first 14. Both players have this deck."
)


def _board(state: State) -> Board:
    assert isinstance(state, NabisState)
    return state._board


def _by_label(listed: Iterable[Deck]) -> dict[str, Deck]:
    """Decks may share a name, and the lab tells them apart by label alone."""
    found: dict[str, Deck] = {}
    for deck in listed:
        label = deck.name
        while label in found:
            label += " (2)"
        found[label] = deck
    return found


class NabisPlaytest(Playtest):
    score_word = "HP"
    taken_word = "played"
    is_won_on_points = False
    endings = (_BY_HP, _RAN_DRY, _DRAWN)
    stalls = (_RAN_DRY, _DRAWN)
    loop_rounds = 5
    plain_kinds = ("canna",)
    lays_cards_out = is_balanced = True
    deck_numbers = (_CANNA, _SIZE)
    styles = styles.STYLES
    search_games = 60_000

    def __init__(self, kit: Kit, options: Json, game: Game) -> None:
        super().__init__(kit, options, game)
        assert isinstance(game, Nabis)
        self._set = game._options.set
        self._cards = self._set.cards
        self._names_by_number = [card.name for card in self._cards]
        self._is_chosen = options.get("decks") is not None
        self._decks = game._options.deck_lists if self._is_chosen else self._set.decks

    def _load(self, options: Json) -> Game:
        return Nabis(Options(options, self._set))

    def slowness(self) -> float:
        return 1 + 2 * sum(card.is_rich for card in self._cards) / len(self._cards)

    def turn(self, state: State) -> int:
        return _board(state).turn

    def ending(self, state: State) -> str:
        players = _board(state).players
        if any(player.hp <= 0 for player in players):
            return _BY_HP
        return _RAN_DRY if any(player.ran_dry for player in players) else _DRAWN

    def offered(self, state: State) -> Iterable[str]:
        return map(self._names_by_number.__getitem__, _board(state).active.hand)

    def taken(self, state: State, move: int) -> str | None:
        return self._names_by_number[m.index_of(move)] if m.type_of(move) == m.PLAY else None

    def pools(self) -> list[Pool]:
        """A card goes to the deck that best suits its colours. If none can pay for it, one is made up."""
        homes = [(deck, decks.canna_by_color(deck, self._cards)) for deck in dict.fromkeys(self._decks)]
        housed: dict[Deck, list[int]] = {}
        for number in self._spells(range(len(self._cards))):
            colors = self._colors(number)
            if not any(all(canna[color] for color in colors) for _, canna in homes):
                if self._is_chosen:
                    continue
                deck = self._made_up(colors)
                homes.append((deck, decks.canna_by_color(deck, self._cards)))
            fits = [
                (sum(canna[color] for color in colors) / max(1, sum(canna)), deck.counts.get(number, 0), -at)
                for at, (deck, canna) in enumerate(homes)
                if all(canna[color] for color in colors)
            ]
            housed.setdefault(homes[-max(fits)[2]][0], []).append(number)
        named = _by_label(deck for deck, _ in homes)
        return [self._pool(label, deck, housed[deck]) for label, deck in named.items() if deck in housed]

    def _spells(self, numbers: Iterable[int]) -> list[int]:
        return [number for number in numbers if self._cards[number].kind != c.CANNA]

    def _colors(self, number: int) -> list[int]:
        return [color for color in range(c.ANY_COLOR) if self._cards[number].cost[color]]

    def _made_up(self, colors: list[int]) -> Deck:
        spells = [
            each for each in self._spells(range(len(self._cards))) if {*self._colors(each)} <= {*colors}
        ]
        return decks._filled("All " + " and ".join(c.COLORS[color] for color in colors), spells, self._cards)

    def _pool(self, label: str, deck: Deck, numbers: list[int]) -> Pool:
        others = [number for number in self._spells(deck.counts) if number not in numbers]
        peers = others if len(numbers) < min(_OWN_PEERS, len(others)) else []
        option = self.deck_option(deck.name, deck.by_name(self._cards))
        return Pool(
            f"In {label}",
            [self._names_by_number[number] for number in numbers],
            _METHOD,
            [self._names_by_number[number] for number in peers],
            {"decks": [option, option], "max_copies": None},
            copies=2,
            at_once=3,
        )

    def deal_in(self, state: State, seat: int, cards: list[str], chance: Chance) -> bool:
        assert isinstance(state, NabisState)
        player = state._board.players[seat]
        order = player.hand + player.deck[::-1]
        names = [self._names_by_number[card] for card in order]
        places = [at for at, card in enumerate(order) if self._cards[card].kind != c.CANNA]
        places = places[: max(len(cards), len([at for at in places if at < _DEPTH]))]
        chance.shuffle(places)
        for at, name in zip(places, cards, strict=False):
            names[at] = name
        self.stack_deck(state, seat, names)
        return True

    def stack_deck(self, state: State, seat: int, order: list[str]) -> None:
        assert isinstance(state, NabisState)
        player = state._board.players[seat]
        numbers, held = [self._set.names.exact[name] for name in order], len(player.hand)
        player.hand, player.deck = numbers[:held], numbers[held:][::-1]
        state._legal = None

    def withhold(self, state: State, seat: int, card: str) -> bool:
        assert isinstance(state, NabisState)
        board, number = state._board, self._set.names.exact[card]
        if number not in board.players[seat].hand or board.frames or board.owed or board.phase is DISCARDING:
            return False
        piles.take_from_hand(board, seat, number)
        state._legal = None
        return True

    def means(self, state: State, seat: int) -> tuple[int, ...]:
        players = _board(state).players
        player = players[seat]
        untapped = [each.card.kind == c.CANNA for each in player.garden if not each.tapped]
        in_play = sum(len(each.garden) for each in players)
        return sum(untapped), len(untapped), in_play, len(player.extras.pool), len(player.hand)

    def decks(self) -> dict[str, Counts]:
        return {label: deck.by_name(self._cards) for label, deck in _by_label(self._decks).items()}

    def deck_option(self, name: str, cards: Counts) -> object:
        return super().deck_option(name[:60], cards)

    def styled_move(self, state: State, style: str, usual: Callable[[], int]) -> int:
        assert isinstance(state, NabisState)
        return styles.move_in(style, state, usual)

    def deck_number(self, cards: Counts, number: str) -> int:
        return sum(count for name, count in cards.items() if number == _SIZE or self._is_canna(name))

    def _is_canna(self, name: str) -> bool:
        return self._cards[self._set.names.exact[name]].kind == c.CANNA

    def deck_with(self, cards: Counts, number: str, value: int, offset: float) -> Counts:
        """More Canna leave room for fewer other cards. A larger deck keeps its share of Canna."""
        size, had = self.deck_number(cards, _SIZE), self.deck_number(cards, _CANNA)
        canna, size = (value, size) if number == _CANNA else (round(value * had / size), value)
        if not (0 <= canna <= size <= decks.MAX_CARDS and 0 < had < self.deck_number(cards, _SIZE)):
            raise BadInput(f"This deck can't be made into {size} cards of which {canna} are Canna.")
        found: Counts = {}
        for is_canna, wanted in ((True, canna), (False, size - canna)):
            line = [
                name
                for name, count in cards.items()
                if self._is_canna(name) == is_canna
                for _ in range(count)
            ]
            for place in range(wanted):
                name = line[int((place + offset) * len(line) / wanted)]
                found[name] = found.get(name, 0) + 1
        return found

    def rows_with_deck(self, name: str, cards: Counts) -> list[Row]:
        """Decks that were made up become rows too, or they would be gone."""
        listed = {deck.name: deck.by_name(self._cards) for deck in self._set.decks}
        rows = [row for row in self._set.checked.rows if row["kind"] != DECK]
        had = {row["name"]: row for row in self._set.checked.rows if row["kind"] == DECK}
        for title, counts in (listed | {name: cards}).items():
            row = had.get(title, {"name": title, "kind": DECK})
            rows.append(row | {DECK_LIST: self._set.lists.write("", counts)})
        return rows
