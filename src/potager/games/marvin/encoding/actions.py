"""Numbers the moves. An action is named just as its move is spelt: by card and copy, not by place."""

from collections import Counter
from collections.abc import Callable
from itertools import product

from potager.engine.encoding import Actions, Copies
from potager.engine.game import State
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.game import MarvinState
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.slot import numbers
from potager.games.marvin.rules.verb import verb_of
from potager.model.abilities import Step


def zone_copies(options: Options) -> Copies:
    return Copies(Counter([*options.set.garden, options.set.gnome]))


def hand_copies(options: Options, is_wanted: Callable[[c.Card], bool]) -> Copies:
    cards = [*options.set.starters, *options.set.garden, options.set.gnome]
    return Copies(Counter(card for card in cards if is_wanted(options.cards[card])))


def is_usable(card: c.Card) -> bool:
    return card.is_played and len(card.used_abilities) > 0


def all_steps(options: Options) -> list[Step]:
    return [step for card in options.cards for ability in card.abilities for step in ability.steps]


def _key(board: Board, move: int) -> tuple[int, int]:
    if move in m.PLAIN:
        return move, 0
    card, copy = m.card_of(board, move).number, m.earlier_copies(board, move)
    if m.type_of(move) == m.CHOOSE:
        return m.choice(m.place_of(move), (m.owner_of(board, move) - board.to_move) % board.seats, card), copy
    return m.with_index(move, card), copy


class MarvinActions(Actions):
    """A seat is counted from the one that is moving, as in "choose Trowel from discard of +1"."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.names = []
        # By the move with the card's number for its index and the seat counted so, and by the copy.
        self._actions: dict[tuple[int, int], int] = {}
        self._zone = zone_copies(options)
        steps = all_steps(options)
        chosen = {
            (place, card.number)
            for step in steps
            if step.is_aimed or step.verb.repeats
            for place in m.CHOSEN_FROM
            for card in options.cards
            if verb_of(step).may_choose(step, place, card)
        }
        for move, name in m.PLAIN.items():
            self._actions[move, 0] = len(self.names)
            self.names.append(name)
        for card in options.cards:
            if card.kind != c.GNOME:
                self._add(m.move(m.REMOVE, card.number))
        for number, copy in self._zone.each:
            card = options.cards[number]
            if card.is_played or card.kind == c.THREAT:
                self._add(m.move(m.BUY if card.is_played else m.BEAT, number), copy)
            if (ZONE, number) in chosen:
                self._add(m.move(m.CHOOSE, number), copy)
            if not card.is_played:
                self._add_uses(m.USE_IN_ZONE, card, copy)
        for number, copy in hand_copies(options, is_usable).each:
            self._add_uses(m.USE_IN_HAND, options.cards[number], copy)
        in_piles = [(card.number, 0) for card in options.cards]
        in_hand = hand_copies(options, lambda card: True).each
        for place, later in product(m.CHOSEN_FROM[1:], range(options.players)):
            for number, copy in in_hand if place is HAND else in_piles:
                if (place, number) in chosen:
                    self._add(m.choice(place, later, number), copy, f"+{later}" if later else "")

    def _add(self, move: int, copy: int = 0, whose: str = "") -> None:
        self._actions[move, copy] = len(self.names)
        self.names.append(
            m.spell_on(self._options.set.names, self._options.cards[m.index_of(move)], copy, move, whose)
        )

    def _add_uses(self, type: int, card: c.Card, copy: int) -> None:
        for ability in card.used_abilities:
            for way in range(len(ability.costs)):
                self._add(m.move(type, card.number, ability.number, way), copy)

    def moves(self, state: State) -> dict[int, int]:
        assert isinstance(state, MarvinState)
        board = state._board
        return {self._actions[_key(board, move)]: move for move in state.legal_moves()}

    def surplus(self, state: State) -> list[str]:
        assert isinstance(state, MarvinState)
        board, starters = state._board, Counter(self._options.set.starters)
        held = Counter(numbers(board.zone) + board.garden_deck + board.garden_discard)
        for player in board.players:
            held += Counter(player.owned() + player.removed) - starters
        return [board.card(card).name for card in held - self._zone.counts]
