"""Numbers the moves. An action is named just as its move is spelt: by card and copy, not by place."""

from collections import Counter
from collections.abc import Callable
from itertools import product

from potager.engine.encoding import Actions, Copies
from potager.engine.game import State
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.game import MarvinState
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import LASTING, PLACES, STOCK, ZONE, Board, has_slots
from potager.games.marvin.rules.copy_verbs import Become
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.slot import numbers
from potager.games.marvin.rules.verb import verb_of
from potager.model import stack
from potager.model.abilities import Step
from potager.model.selectors import Scope


def zone_copies(options: Options) -> Copies:
    return Copies(Counter([*options.set.garden, options.set.gnome]))


def hand_copies(options: Options, is_wanted: Callable[[c.Card], bool]) -> Copies:
    cards = options.set
    counts = Counter(
        [*cards.starters * (options.players if options.is_extended else 1), *cards.garden, cards.gnome]
    )
    counts.update(cards.stock)
    if options.is_extended:  # Starters change hands, and a card can become a copy of any other.
        mimics = sum(counts[card.number] for card in options.cards if _mimics(card))
        counts = Counter({card: min(count + mimics, c.MAX_IN_HAND) for card, count in counts.items()})
    return Copies(Counter({card: count for card, count in counts.items() if is_wanted(options.cards[card])}))


def _mimics(card: c.Card) -> bool:
    return any(isinstance(step.verb, Become) for ability in card.abilities for step in ability.steps)


def is_usable(card: c.Card) -> bool:
    return card.is_played and len(card.used_abilities) > 0


def all_steps(options: Options) -> list[Step]:
    return [step for card in options.cards for ability in card.abilities for step in ability.steps]


def _key(board: Board, move: int) -> tuple[int, int]:
    if move in m.PLAIN or stack.is_option(move):
        return move, 0
    card, copy = m.card_of(board, move).number, m.earlier_copies(board, move)
    later = (m.owner_of(board, move) - board.to_move) % board.seats
    if m.type_of(move) == m.CHOOSE:
        return m.choice(m.place_of(move), later, card), copy
    if m.type_of(move) == m.BEAT and m.place_of(move) is LASTING:
        return m.there(LASTING, m.move(m.BEAT, card, later)), copy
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
            for place in PLACES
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
        for place, later in product(PLACES[1:], range(options.players)):
            for number, copy in in_hand if has_slots(place) else in_piles:
                is_there = not (later and place.is_shared) and (
                    place is not LASTING or options.cards[number].lasts
                )
                if is_there and (place, number) in chosen:
                    self._add(m.choice(place, later, number), copy, f"+{later}" if later else "")
        self._add_extras(steps)

    def _add_extras(self, steps: list[Step]) -> None:
        """Those that only an extended set has."""
        options = self._options
        for card in options.cards:
            if card.marks & c.STOCKED:
                self._add(m.there(STOCK, m.move(m.BUY if card.is_played else m.BEAT, card.number)))
        for number, copy in hand_copies(options, lambda card: card.lasts > 0).each:
            self._add_uses(m.there(LASTING, m.USE_IN_HAND), options.cards[number], copy)
            for later in range(1, options.players if options.cards[number].defence else 1):
                self._add(m.there(LASTING, m.move(m.BEAT, number, later)), copy, f"+{later}")
        answers = [
            options.players - 1 if step.scope is Scope.CHOSEN_PLAYER else len(step.modes) for step in steps
        ]
        for number in range(max(answers, default=0)):
            self._actions[stack.option(number), 0] = len(self.names)
            self.names.append(stack.option_spelling(stack.option(number)))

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
        return {self._actions[_key(board, move)]: move for move in state._moves()}

    def surplus(self, state: State) -> list[str]:
        assert isinstance(state, MarvinState)
        board, starters = state._board, Counter(self._options.set.starters)
        held = Counter(numbers(board.zone) + board.garden_deck + board.garden_discard)
        for player in board.players:
            held += Counter(player.owned() + player.removed) - starters
        if board.options.is_extended:  # Cards change hands, and come from the stock.
            held = Counter(numbers(board.zone) + board.garden_deck + board.garden_discard + board.stock)
            held += Counter(card for player in board.players for card in player.owned() + player.removed)
            held -= Counter(self._options.set.starters * board.seats + self._options.set.stock)
        return [board.card(card).name for card in held - self._zone.counts]
