"""Numbers the moves. An action is named just as its move is spelt: by card and copy, not by place."""

from collections import Counter

from potager.engine.encoding import Actions, Copies
from potager.engine.game import State
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.game import NabisState
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.options import Options
from potager.model.cards import NO_CARD


def either_deck(options: Options) -> Counter[int]:
    """As many of each card as either deck has, so that one agent can play both seats."""
    return Counter(options.decks[0]) | Counter(options.decks[1])


def garden_copies(options: Options) -> Copies:
    cards = either_deck(options).elements()
    return Copies(Counter(card for card in cards if options.cards[card].kind != c.TREATMENT))


class NabisActions(Actions):
    def __init__(self, options: Options) -> None:
        self._options = options
        self._copies = garden_copies(options)
        named = {move: spelling for move, spelling in m.SPELLINGS.items() if move < m.PAY}
        named |= {m.move(m.PAY, color): f"pay {word}" for color, word in enumerate(c.COLORS)}
        for move_type in (m.PLAY, m.COMPOST, m.TAKE):
            for number in sorted(either_deck(options)):
                named[m.move(move_type, number)] = f"{m.SPELLINGS[move_type]} {options.cards[number].name}"
        self._fixed = {move: action for action, move in enumerate(named)}
        for row, (number, copy) in enumerate(self._copies.each):
            named |= self._in_garden(row, options.cards[number], copy)
        # A move on a card in a Garden has a row of the copies for its index.
        self._placed = {move: action for action, move in enumerate(named)}
        self.names = list(named.values())

    def _in_garden(self, row: int, card: c.Card, copy: int) -> dict[int, str]:
        move_types = [m.ATTACK_WITH, m.BLOCK_WITH] * card.fights + [m.CHOOSE_OWN, m.CHOOSE_ENEMY]
        moves = [m.move(move_type, row) for move_type in move_types]
        for ability in card.used_abilities:
            moves += [m.move(m.USE, row, ability.number, way) for way in range(len(ability.costs))]
        return {move: m.spell_on(self._options.set.names, card, copy, move) for move in moves}

    def moves(self, state: State) -> dict[int, int]:
        fixed = self._fixed
        return {
            fixed[move] if move in fixed else self._on_a_permanent(state, move): move
            for move in state.legal_moves()
        }

    def _on_a_permanent(self, state: State, move: int) -> int:
        assert isinstance(state, NabisState)
        permanent = m.permanent_of(state._board, state.to_move, move)
        number, place, earlier = permanent.number, permanent.place, 0
        for each in state._board.players[permanent.seat].garden[:place]:
            earlier += each.number == number
        return self._placed[move + m.move(0, self._copies.row(number, earlier)) - m.move(0, place)]

    def surplus(self, state: State) -> list[str]:
        assert isinstance(state, NabisState)
        board, found = state._board, Counter[int]()
        for seat, player in enumerate(board.players):
            held = (
                player.hand + player.deck + player.compost + [permanent.number for permanent in player.garden]
            )
            held += [board.in_play] * (board.in_play != NO_CARD and board.payer == seat)
            found |= Counter(held) - either_deck(self._options)
        found.update({frame.card for frame in board.frames} - set(either_deck(self._options)))
        return [board.card(number).name for number in found]
