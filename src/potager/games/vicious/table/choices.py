"""Each legal move as things to touch, and the shortcuts that make several moves at once."""

from collections.abc import Sequence

from potager.engine.events import plain
from potager.engine.presenter import Choice, button
from potager.games.vicious.cards.card_types import (
    DUBIOUS_APPLE,
    FIRST_VICTORY,
    GREENHOUSE,
    MANURE,
    MISTER_BUMBLES,
    NAMES,
    WILD,
    is_plant,
)
from potager.games.vicious.rules import payment, turn
from potager.games.vicious.rules.board import BUYING, GARDENING, RESUPPLYING, Board
from potager.games.vicious.rules.moves import (
    BAN,
    BUY,
    COMPOST_WILDS,
    DISCARD,
    DISCOUNT_WITH,
    DRAW,
    END_TURN,
    GIVE,
    PLANT,
    PUT,
    STEAL,
    SWAP,
    TAKE,
    USE,
    spell,
    verb_of,
    what_of,
    where_of,
)
from potager.games.vicious.rules.moves import move as pack
from potager.games.vicious.rules.places import (
    COMPOST,
    HAND,
    PLANT_DECK,
    RETIRED,
    at,
    back_name,
    place_name,
    seat_of,
    slot_of,
)
from potager.games.vicious.rules.resupply import draws_due
from potager.games.vicious.rules.targets import apple_owner
from potager.games.vicious.table.faces import title
from potager.games.vicious.table.phrases import place_words
from potager.games.vicious.table.touches import card_in, gardener

_SWAP_OR_GIVE = "Choose a card to swap it with, or a teammate to give it to."


class Choices:
    def __init__(self, board: Board, legal: list[int], names: Sequence[str]) -> None:
        self._board = board
        self._names = names
        self._legal = legal

    def all(self) -> list[Choice]:
        board = self._board
        choices = self._plant_all() if board.step == GARDENING else []
        for move in self._legal:
            if verb_of(move) == END_TURN:
                choices += [self._end_turn(move), *self._first_draws(move)]
                continue
            if board.step == RESUPPLYING and verb_of(move) == DRAW:
                choices.append(_draw_button(board, move))
            label, gestures, then = self._describe(verb_of(move), what_of(move), where_of(move))
            choices += [Choice([spell(board, move)], label, picks, then) for picks in gestures]
            if verb_of(move) == BUY:
                choices += self._discounted(move)
        return choices

    def _place(self, place: int) -> str:
        return plain(["", *place_words(place)], self._names, self._board.turn)

    def _describe(self, verb: int, what: int, where: int) -> tuple[str, list[list[str]], str]:
        """A move's label, the ways to make it, and what to ask between two picks."""
        board, hand = self._board, self._board.hand
        if verb == PLANT:
            label = f"Plant {title(what)} in {self._place(where)}"
            return label, [[card_in(hand, what), place_name(where)]], "Choose a Plot for it."
        if verb == BUY:
            return f"Buy {NAMES[what]}", [[place_name(where)]], ""
        if verb == USE and what < FIRST_VICTORY:
            return f"Play {NAMES[what]}", [[card_in(hand, what)]], ""
        if verb == USE:
            owner = apple_owner(board) if what == DUBIOUS_APPLE else board.turn
            return f"Use {NAMES[what]}", [[place_name(at(owner, what))]], ""
        if verb == DISCARD:
            picks = [button("Discard…"), card_in(hand, what)]
            return (
                f"Discard {NAMES[what]} and end the turn",
                [picks],
                "Choose a Specialist to discard. That ends your turn.",
            )
        if verb == COMPOST_WILDS:
            return "Compost your Wild Blooms and end the turn", [[button("Compost Wild Blooms")]], ""
        if verb == TAKE and board.card == MANURE:
            return f"Take {self._place(where)}", [[place_name(where)]], ""
        if verb == TAKE:
            return f"Take {title(what)} from {self._place(where)}", [[card_in(where, what)]], ""
        if verb == PUT and where == RETIRED:
            return f"Retire the {title(what)}", [[button("Retire it")], [place_name(where)]], ""
        if verb == PUT:
            return (
                f"Put the {title(what)} {'in' if is_plant(what) else 'on'} {self._place(where)}",
                [[place_name(where)]],
                "",
            )
        if verb == SWAP:
            return self._swap(what, where)
        if verb == GIVE:
            picks = [place_name(what)] if board.card == DUBIOUS_APPLE else [place_name(what), gardener(where)]
            return f"Give {self._place(what)} to {self._names[where]}", [picks], _SWAP_OR_GIVE
        if verb == STEAL:
            thing = f"{place_name(at(where, HAND))}:{back_name(what)}"
            return f"Steal a {back_name(what).title()} from {self._names[where]}", [[thing]], ""
        if verb == BAN:
            return f"Choose {self._names[where]}", [[gardener(where)]], ""
        if verb == DRAW:
            return f"Draw a {back_name(what).title()}", [[place_name(what)]], ""
        label = "Stop" if board.step == RESUPPLYING else "Stop at one"
        return label, [[button(label)]], ""

    def _swap(self, one: int, other: int) -> tuple[str, list[list[str]], str]:
        picks = [place_name(one), place_name(other)]
        if self._board.card == MISTER_BUMBLES:
            label = f"Trade one {title(slot_of(one))} for one from {self._place(other)}"
            return label, [picks], "Choose the Plot to take a Plant from."
        label = f"Swap {self._place(one)} with {self._place(other)}"
        if self._board.card == GREENHOUSE:
            return label, [picks[1:]], ""
        gives = any(verb_of(move) == GIVE for move in self._legal)
        return label, [picks, picks[::-1]], _SWAP_OR_GIVE if gives else "Choose what to swap it with."

    def _plant_all(self) -> list[Choice]:
        """Wild Blooms are included only when there is one Plot for them."""
        board, garden = self._board, self._board.garden
        own = [
            move for move in self._legal if verb_of(move) == PLANT and seat_of(where_of(move)) == board.turn
        ]
        if not own:
            return []
        moves = [move for move in own if what_of(move) != WILD for _ in range(garden.hand[what_of(move)])]
        plots = [plot.slot for plot in garden.plots if plot.plants or garden.hand[plot.slot]]
        if len(plots) == 1:
            moves += [pack(PLANT, WILD, at(board.turn, plots[0]))] * garden.hand[WILD]
        texts = [spell(board, move) for move in moves]
        return [Choice(texts, "Plant all", [button("Plant all")])] if texts else []

    def _discounted(self, buy: int) -> list[Choice]:
        """A purchase can also begin at the discount Specialist."""
        board = self._board.copy()
        board.step, board.card = BUYING, what_of(buy)
        return [
            Choice(
                [spell(board, buy), spell(board, move)],
                f"Buy {NAMES[board.card]} with {NAMES[what_of(move)]}",
                [card_in(board.hand, what_of(move)), place_name(where_of(buy))],
                "Choose the Victory Card to buy.",
            )
            for move in payment.payment_moves(board)
            if verb_of(move) == DISCOUNT_WITH and payment.cost_due(board).total
        ]

    def _end_turn(self, end: int) -> Choice:
        board = self._board
        moves = [spell(board, end)]
        # The resupply that ends the game changes nothing, so it is not asked about.
        if _is_last_turn(board):
            board = board.copy()
            turn.play(board, end)
            while board.step == RESUPPLYING:
                draw = turn.legal_moves(board)[-1]
                moves.append(spell(board, draw))
                turn.play(board, draw)
        is_final = len(moves) > 1 or not draws_due(self._board)
        if is_final and any(verb_of(move) == PLANT for move in self._legal):
            picks = [button("End turn"), button("End it anyway")]
            return Choice(moves, "End the turn", picks, "You still hold Plants, and this can’t be undone.")
        return Choice(moves, "End the turn", [button("End turn")])

    def _first_draws(self, end: int) -> list[Choice]:
        """A draw ends the turn too, but for good, so it waits until nothing is left to plant or buy."""
        board = self._board
        if any(verb_of(move) in (PLANT, BUY) for move in self._legal):
            return []
        if _is_last_turn(board) or not draws_due(board):
            return []
        ended, ending, choices = board.copy(), spell(board, end), []
        turn.play(ended, end)
        for draw in turn.legal_moves(ended) if ended.step == RESUPPLYING else []:
            if verb_of(draw) == DRAW:
                deck = what_of(draw)
                label = f"End the turn and draw a {back_name(deck).title()}"
                choices.append(Choice([ending, spell(ended, draw)], label, [place_name(deck)]))
                if deck == PLANT_DECK:
                    moves = _draw_button(ended, draw).moves
                    cards = _cards(len(moves), deck)
                    label = f"End the turn and draw {cards}"
                    choices.append(Choice([ending, *moves], label, [button(f"End, +{cards}")]))
        return choices


def _is_last_turn(board: Board) -> bool:
    return (board.turn + 1) % board.options.seats == board.ends_at


def _cards(count: int, deck: int) -> str:
    return f"{count} {back_name(deck).title()}{'s' if count > 1 else ''}"


def _draw_button(board: Board, draw: int) -> Choice:
    """Plants are drawn all at once, and Specialists one at a time."""
    deck = what_of(draw)
    count = min(board.left, len(board.pile(deck)) + len(board.pile(COMPOST))) if deck == PLANT_DECK else 1
    cards = _cards(count, deck)
    return Choice([spell(board, draw)] * count, f"Draw {cards}", [button(f"+{cards}")])
