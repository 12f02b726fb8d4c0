"""Numbers the moves. An action is named just as its move is spelt: by card and copy, not by place."""

from collections import Counter

from potager.engine.encoding import Actions, Copies
from potager.engine.game import State
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.game import MarvinState
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.options import Options


def zone_copies(options: Options) -> Copies:
    return Copies(Counter([*options.set.garden, options.set.gnome]))


def usable_copies(options: Options) -> Copies:
    """Those that can be used from a hand."""
    cards = [*options.set.starters, *options.set.garden, options.set.gnome]
    return Copies(Counter(card for card in cards if is_usable(options.cards[card])))


def is_usable(card: c.Card) -> bool:
    return card.is_played and card.has(c.USED)


class MarvinActions(Actions):
    def __init__(self, options: Options) -> None:
        self._options = options
        self._zone, self._hand = zone_copies(options), usable_copies(options)
        self.names = []
        self._fixed: dict[int, int] = {}  # By move.
        self._placed: dict[int, int] = {}  # By move, with a row of the copies for its index.
        for verb in range(m.BUY):
            self._add(self._fixed, verb, m._SPELLINGS[verb])
        for card in options.cards:
            if card.kind != c.GNOME:
                self._add(self._fixed, m.move(m.REMOVE, card.number), f"remove {card.name}")
        steps = [step for card in options.cards for ability in card.abilities for step in ability.steps]
        chosen = {step.mask for step in steps if step.chosen}
        for row, (number, copy) in enumerate(self._zone.each):
            card = options.cards[number]
            if card.is_played or card.kind == c.THREAT:
                self._add_placed(m.move(m.BUY if card.is_played else m.BEAT, row), card, copy)
            if any(card.tags & mask for mask in chosen):
                self._add_placed(m.move(m.CHOOSE, row), card, copy)
            if not card.is_played:
                self._add_uses(m.USE_IN_ZONE, row, card, copy)
        for row, (number, copy) in enumerate(self._hand.each):
            self._add_uses(m.USE_IN_HAND, row, options.cards[number], copy)

    def _add(self, table: dict[int, int], move: int, name: str) -> None:
        table[move] = len(self.names)
        self.names.append(name)

    def _add_placed(self, move: int, card: c.Card, copy: int) -> None:
        self._add(self._placed, move, m.spell_on(self._options.set.names, card, copy, move))

    def _add_uses(self, verb: int, row: int, card: c.Card, copy: int) -> None:
        for number in m.used_abilities(card):
            for way in range(len(card.abilities[number].payments)):
                self._add_placed(m.move(verb, row, number, way), card, copy)

    def moves(self, state: State) -> dict[int, int]:
        fixed = self._fixed
        return {
            fixed[move] if move in fixed else self._on_a_card(state, move): move
            for move in state.legal_moves()
        }

    def _on_a_card(self, state: State, move: int) -> int:
        assert isinstance(state, MarvinState)
        board, index = state._board, m.index_of(move)
        in_hand = m.verb_of(move) == m.USE_IN_HAND
        slots, copies = (board.player.hand, self._hand) if in_hand else (board.zone, self._zone)
        card, earlier = slots[index].card, 0
        for slot in slots[:index]:
            earlier += slot.card == card
        return self._placed[move + m.move(0, copies.row(card, earlier)) - m.move(0, index)]

    def surplus(self, state: State) -> list[str]:
        assert isinstance(state, MarvinState)
        board, starters = state._board, Counter(self._options.set.starters)
        held = Counter([slot.card for slot in board.zone] + board.garden_deck + board.garden_discard)
        for player in board.players:
            held += Counter(player.owned() + player.removed) - starters
        return [board.card(card).name for card in held - self._zone.counts]
