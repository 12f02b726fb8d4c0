"""Numbers the moves. An action is named just as its move is spelt: by card and copy, not by place."""

from collections import Counter

from potager.abilities.grammar import MAX_MODES
from potager.engine.encoding import Actions, Copies
from potager.engine.game import State
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.game import NabisState
from potager.games.nabis.rules import limits
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board_verbs import Copy, Creating
from potager.games.nabis.rules.options import Options
from potager.model import stack
from potager.model.cards import NO_CARD


def either_deck(options: Options) -> Counter[int]:
    """As many of each card as either deck has, so that one agent can play both seats."""
    return Counter(options.decks[0]) | Counter(options.decks[1])


def every_card(options: Options) -> Counter[int]:
    """As many of each as one Garden could come to hold, with tokens and the other deck's cards."""
    if not options.is_rich:
        return either_deck(options)
    found = Counter(options.decks[0] + options.decks[1])
    tokens, waiting = set[int](), list(found)
    while waiting:
        for step in [step for each in options.cards[waiting.pop()].abilities for step in each.steps]:
            made = (
                {step.resource}
                if isinstance(step.verb, Creating)
                else set(found)
                if isinstance(step.verb, Copy)
                else set()
            )
            waiting += made - tokens
            tokens |= made
    return found + Counter(dict.fromkeys(tokens, limits.MAX_TOKENS))


def garden_copies(options: Options) -> Copies:
    cards = every_card(options).elements()
    return Copies(Counter(card for card in cards if options.cards[card].kind != c.TREATMENT))


def _xs(costs_x: bool) -> range:
    return range(1, c.MAX_X + 1) if costs_x else range(1)


class NabisActions(Actions):
    def __init__(self, options: Options) -> None:
        self._options = options
        self._copies = garden_copies(options)
        named = {move: spelling for move, spelling in m.SPELLINGS.items() if move < m.PAY}
        named |= {m.move(m.PAY, color): f"pay {word}" for color, word in enumerate(c.COLORS)}
        for move_type in (m.PLAY, m.COMPOST, m.TAKE):
            for number in sorted(either_deck(options)):
                named[m.move(move_type, number)] = f"{m.SPELLINGS[move_type]} {options.cards[number].name}"
        if options.is_rich:
            named |= {
                stack.option(each): stack.option_spelling(stack.option(each)) for each in range(MAX_MODES)
            }
            for number in sorted(either_deck(options)):
                card, play = options.cards[number], m.move(m.PLAY, number)
                moves = [m.move(move_type, number) for move_type in (m.TAKE_ENEMY, m.PUT_BACK, m.PUT_AWAY)]
                moves += [m.kicked(number)] * (card.kicker is not None)
                moves += [m.move(m.USE_IN_HAND, number)] * (card.from_hand is not None)
                moves += [m.move(m.USE_IN_COMPOST, number)] * (card.from_compost is not None)
                for move in moves + [m.with_x(play, x) for x in _xs(card.costs_x) if x]:
                    named[move] = f"{m.x_words(move)}{m.SPELLINGS[m.type_of(move)]} {card.name}"
        self._fixed = {move: action for action, move in enumerate(named)}
        for row, (number, copy) in enumerate(self._copies.each):
            named |= self._in_garden(row, options.cards[number], copy)
        # A move on a card in a Garden has a row of the copies for its index.
        self._placed = {move: action for action, move in enumerate(named)}
        self.names = list(named.values())

    def _in_garden(self, row: int, card: c.Card, copy: int) -> dict[int, str]:
        move_types = [m.ATTACK_WITH, m.BLOCK_WITH] * (card.fights or self._options.set.animates) + [
            m.CHOOSE_OWN,
            m.CHOOSE_ENEMY,
        ]
        moves = [m.move(move_type, row) for move_type in move_types + [m.PAY_WITH] * self._options.is_rich]
        for ability in card.used_abilities:
            moves += [
                m.with_x(m.move(m.USE, row, ability.number, way), x)
                for way in range(len(ability.costs))
                for x in _xs(ability.costs_x)
            ]
        return {move: m.spell_on(self._options.set.names, card, copy, move) for move in moves}

    def moves(self, state: State) -> dict[int, int]:
        fixed = self._fixed
        return {
            fixed[move] if move in fixed else self._on_a_permanent(state, move): move
            for move in state._moves()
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
            held = player.hand + player.deck + player.compost + player.extras.exile
            held += [each.number for each in board.permanents() if each.owner == seat and not each.is_token]
            held += [board.in_play] * (board.in_play != NO_CARD and board.payer == seat)
            found |= Counter(held) - either_deck(self._options)
        tokens = {each.number for each in board.permanents() if each.is_token}
        found.update(({frame.card for frame in board.frames} | tokens) - set(every_card(self._options)))
        return [board.card(number).name for number in found]
