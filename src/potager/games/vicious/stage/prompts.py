"""Puts each decision as a question, and each legal move as things to touch."""

from collections.abc import Sequence

from potager.engine.events import plain
from potager.engine.stage import Choice, Prompt
from potager.games.vicious import payment, turn
from potager.games.vicious.board import BUYING, GARDENING, NO_SEAT, PAYING, PLACING, RESUPPLYING, Board
from potager.games.vicious.cards import (
    CATEGORIES,
    CURMUDGEON,
    DUBIOUS_APPLE,
    FIRST_VICTORY,
    GREENHOUSE,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    NAMES,
    PESTILENCE,
    POLLINATOR,
    TERRARIUM,
    WILD,
    is_plant,
)
from potager.games.vicious.moves import (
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
from potager.games.vicious.places import (
    COMPOST,
    FIRST_PILE,
    HAND,
    IN_PLAY,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    at,
    back_name,
    place_name,
    seat_of,
    slot_of,
)
from potager.games.vicious.stage.faces import cost_words, text_of, title
from potager.games.vicious.stage.payments import payment_choices
from potager.games.vicious.stage.phrases import place_words
from potager.games.vicious.stage.things import button, card_in, gardener
from potager.games.vicious.stage.why_not import reasons
from potager.games.vicious.targets import apple_owner

_SWAP_OR_GIVE = "Choose a card to swap it with, or a teammate to give it to."
_QUESTIONS = {
    "Beebeard": "Choose a Pollinator or Pestilence to move.",
    "Botanist": "Take a Specialist from the Retired Pile.",
    "Curmudgeon": "Choose a card back to steal from another hand.",
    "Hareman of the Gourd": "Choose a Victory Card to swap.",
    "Landscaper": "Choose a Plot to take from.",
    "Mother Nature": "Choose a Plot to swap.",
    "Wormsworth": "Take a card from the Compost.",
    "Weedledee": "Choose who can’t plant next turn.",
    "Weedledum": "Choose who can’t harvest next turn.",
    "Mister Bumbles": "Choose which of your Plots gives a Plant.",
    "Manure": "Choose a Victory Card to take.",
    "Greenhouse": "Choose a Victory Card to swap it for.",
    "Dubious Apple": "Choose the Plot that you give for it.",
}


def prompt(board: Board, names: Sequence[str]) -> Prompt:
    gather = board.step in (BUYING, PAYING)
    choices = payment_choices(board) if gather else _Choices(board, names).all()
    live = {pick for choice in choices for pick in (choice.picks if gather else choice.picks[:1])}
    why_not = {thing: reason for thing, reason in reasons(board).items() if thing not in live}
    return Prompt(_question(board), choices, gather, why_not, _focus(board))


def _question(board: Board) -> str:
    card = board.card
    if board.step == GARDENING:
        last = "Your last turn. " if board.token != NO_SEAT else ""
        return f"{last}Plant, play Specialists or buy a Victory Card."
    if board.step == RESUPPLYING:
        most = "up to " if board.options.stashing else ""
        return f"Draw {most}{board.left} {'card' if board.left == 1 else 'cards'}, from either deck."
    if board.step == BUYING:
        return f"{NAMES[card]} costs {cost_words(payment.cost_due(board))}."
    if board.step == PAYING:
        cost = {MANURE: "seven cards from one Plot", TERRARIUM: "a Wild Bloom"}.get(card)
        return f"{NAMES[card]} costs {cost or cost_words(payment.cost_due(board))}. {text_of(card)}"
    if board.step == PLACING:
        held = board.pile(IN_PLAY)[-1]
        where = "a Plot or Victory Card" if held in (POLLINATOR, PESTILENCE) else "a Plot"
        return f"Choose {where} for the {title(held)}." + (
            f" {text_of(held)}" if board.origin == NOWHERE else ""
        )
    question = _QUESTIONS[NAMES[card]]
    if card == CURMUDGEON and board.options.solo:
        question = "Draw from either deck. Then Fern loses a Plant."
    if card == LANDSCAPER and board.left == 1:
        question = "Move a second Plant, or stop."
    return f"{NAMES[card]}: {question}"


def _focus(board: Board) -> str:
    if board.step == BUYING:
        return place_name(FIRST_PILE if board.card in board.pile(FIRST_PILE) else FIRST_PILE + 1)
    return place_name(at(board.turn, board.card)) if board.card >= FIRST_VICTORY else ""


class _Choices:
    def __init__(self, board: Board, names: Sequence[str]) -> None:
        self._board = board
        self._names = names
        self._legal = turn.legal_moves(board)

    def all(self) -> list[Choice]:
        board = self._board
        choices = self._plant_all() if board.step == GARDENING else []
        for move in self._legal:
            label, gestures, then = self._describe(verb_of(move), what_of(move), where_of(move))
            choices += [Choice([spell(board, move)], label, picks, then) for picks in gestures]
            if verb_of(move) == BUY:
                choices += self._discounted(move)
            if board.step == RESUPPLYING and what_of(move) == PLANT_DECK:
                choices += self._fill_hand(move)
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
        if verb == END_TURN:
            return "End the turn", [[button("End turn")]], ""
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
        label = "Stop drawing" if board.step == RESUPPLYING else "Stop at one"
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
        if not any(verb_of(move) == PLANT and seat_of(where_of(move)) == board.turn for move in self._legal):
            return []
        moves = [f"plant {NAMES[card]}" for card in garden.hand_cards() if card < CATEGORIES]
        plots = [plot.slot for plot in garden.plots if plot.plants or garden.hand[plot.slot]]
        if len(plots) == 1:
            moves += [f"plant wild as {NAMES[plots[0]]}"] * garden.hand[WILD]
        return [Choice(moves, "Plant all", [button("Plant all")])] if moves else []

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

    def _fill_hand(self, draw: int) -> list[Choice]:
        board = self._board
        count = min(board.left, len(board.pile(PLANT_DECK)) + len(board.pile(COMPOST)))
        label = f"Draw {count} Plants"
        return [Choice([spell(board, draw)] * count, label, [button(label)])] if count > 1 else []
