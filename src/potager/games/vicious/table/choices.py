"""Each legal move as things to touch, and the shortcuts that make several moves at once."""

from collections.abc import Sequence

from potager.engine.events import plain
from potager.engine.presenter import Choice, button
from potager.games.vicious.cards.card_types import FURTHER, WILD, is_plant
from potager.games.vicious.cards.query import Query
from potager.games.vicious.cards.triggers import ON_PLANT, TURN_END
from potager.games.vicious.rules import lasting, payment, turn
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import BUYING, GARDENING, RESUPPLYING, Board
from potager.games.vicious.rules.garden import NO_ADDING
from potager.games.vicious.rules.moves import spell, type_of, what_of, where_of
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.games.vicious.rules.resupply import draws_due
from potager.games.vicious.rules.verb import verb_of
from potager.games.vicious.table.phrases import place_words
from potager.games.vicious.table.questions import ability_choice
from potager.games.vicious.table.touches import card_in, gardener
from potager.model.abilities import Trigger

_NAMING_A_CARD = (m.PLANT, m.BUY, m.USE, m.DISCARD, m.TAKE, m.PUT)
_SWAP_OR_GIVE = "Choose a card to swap it with, or a teammate to give it to."


class Choices:
    def __init__(self, board: Board, legal: list[int], names: Sequence[str]) -> None:
        self._board = board
        self._names = names
        self._legal = legal

    def all(self) -> list[Choice]:
        board = self._board
        choices = self._plant_all() if board.phase is GARDENING else []
        for move in self._legal:
            if type_of(move) == m.END_TURN:
                choices += [self._end_turn(move), *self._first_draws(move)]
                continue
            if type_of(move) == m.USE_ABILITY:
                choices.append(ability_choice(board, move, self._legal))
                continue
            if board.phase is RESUPPLYING and type_of(move) == m.DRAW:
                choices.append(_draw_button(board, move))
            label, gestures, then = self._describe(type_of(move), what_of(move), where_of(move))
            choices += [Choice([spell(board, move)], label, picks, then) for picks in gestures]
            if type_of(move) == m.BUY:
                choices += self._discounted(move)
        return choices

    def _place(self, place: int) -> str:
        return plain(["", *place_words(self._board, place)], self._names, self._board.turn)

    def _describe(self, move_type: int, what: int, where: int) -> tuple[str, list[list[str]], str]:
        """A move's label, the ways to make it, and what to ask between two picks."""
        board, hand = self._board, self._board.hand
        title = board.card(what).title if move_type in _NAMING_A_CARD else ""
        if move_type == m.PLANT:
            label = f"Plant {title} in {self._place(where)}"
            return label, [[card_in(board, hand, what), board.path(where)]], "Choose a Plot for it."
        if move_type == m.BUY:
            return f"Buy {title}", [[board.path(where)]], ""
        if move_type == m.USE and not board.card(what).is_victory:
            return f"Play {title}", [[card_in(board, hand, what)]], ""
        if move_type == m.USE:
            return f"Use {title}", [[board.path(at(board.turn, what))]], ""
        if move_type == m.DISCARD:
            picks = [button("Discard…"), card_in(board, hand, what)]
            return (
                f"Discard {title} and end the turn",
                [picks],
                "Choose a Specialist to discard. That ends your turn.",
            )
        if move_type == m.COMPOST_WILDS:
            return "Compost your Wild Blooms and end the turn", [[button("Compost Wild Blooms")]], ""
        if move_type == m.TAKE and board.card(what).is_victory:
            return f"Take {self._place(where)}", [[board.path(where)]], ""
        if move_type == m.TAKE:
            return (f"Take {title} from {self._place(where)}", [[card_in(board, where, what)]], "")
        if move_type == m.PUT and where == p.RETIRED:
            return f"Retire the {title}", [[button("Retire it")], [board.path(where)]], ""
        if move_type == m.PUT:
            return (
                f"Put the {title} {'in' if is_plant(what) else 'on'} {self._place(where)}",
                [[board.path(where)]],
                "",
            )
        if move_type == m.SWAP:
            return self._swap(what, where)
        if move_type == m.GIVE:
            goes_to_owner = board.card(board.pending_card).is_used_by_rivals
            picks = [board.path(what)] if goes_to_owner else [board.path(what), gardener(where)]
            then = "Choose who gets it." if p.is_plot(what) and not goes_to_owner else _SWAP_OR_GIVE
            return f"Give {self._place(what)} to {self._names[where]}", [picks], then
        if move_type == m.STEAL:
            thing = f"{board.path(at(where, p.HAND))}:{p.back_name(what)}"
            return f"Steal a {p.back_name(what).title()} from {self._names[where]}", [[thing]], ""
        if move_type == m.BAN:
            return f"Choose {self._names[where]}", [[gardener(where)]], ""
        if move_type == m.DRAW:
            return f"Draw a {p.back_name(what).title()}", [[board.path(what)]], ""
        label = "Stop at one" if board.frames and _answers_given(board) == 1 else "Stop"
        return label, [[button(label)]], ""

    def _swap(self, one: int, other: int) -> tuple[str, list[list[str]], str]:
        board = self._board
        picks = [board.path(one), board.path(other)]
        if p.is_plot(one) and slot_of(one) != slot_of(other):
            label = f"Trade one {board.card(slot_of(one)).title} for one from {self._place(other)}"
            return label, [picks], "Choose the Plot to take a Plant from."
        label = f"Swap {self._place(one)} with {self._place(other)}"
        if slot_of(one) == board.pending_card:
            return label, [picks[1:]], ""
        gives = any(type_of(move) == m.GIVE for move in self._legal)
        return label, [picks, picks[::-1]], _SWAP_OR_GIVE if gives else "Choose what to swap it with."

    def _plant_all(self) -> list[Choice]:
        """Wild Blooms are included only when there is one Plot for them."""
        board, garden = self._board, self._board.garden
        own = [
            move for move in self._legal if type_of(move) == m.PLANT and seat_of(where_of(move)) == board.turn
        ]
        if not own:
            return []
        if board.has_effects and (_is_planting_watched(board) or _is_restricted(board)):
            return []  # Something may come between two of them.
        moves = [move for move in own if what_of(move) < WILD for _ in range(garden.copies(what_of(move)))]
        plots = [plot.slot for plot in garden.plots if plot.plants or garden.copies(plot.slot)]
        if len(plots) == 1:
            moves += [m.move(m.PLANT, WILD, at(board.turn, plots[0]))] * garden.copies(WILD)
        texts = [spell(board, move) for move in moves]
        return [Choice(texts, "Plant all", [button("Plant all")])] if texts else []

    def _discounted(self, buy: int) -> list[Choice]:
        """A purchase can also begin at the discount Specialist."""
        board = self._board.copy()
        board.phase, board.buying = BUYING, what_of(buy)
        return [
            Choice(
                [spell(board, buy), spell(board, move)],
                f"Buy {board.card(board.pending_card).name} with {board.card(what_of(move)).name}",
                [card_in(board, board.hand, what_of(move)), board.path(where_of(buy))],
                "Choose the Victory Card to buy.",
            )
            for move in payment.payment_moves(board)
            if type_of(move) == m.DISCOUNT_WITH and payment.cost_due(board).total
        ]

    def _end_turn(self, end: int) -> Choice:
        board = self._board
        moves = [spell(board, end)]
        # The resupply that ends the game changes nothing, so it is not asked about.
        if _is_last_turn(board) and not board.has_effects:
            board = board.copy()
            turn.play(board, end)
            while board.phase is RESUPPLYING:
                draw = turn.legal_moves(board)[-1]
                moves.append(spell(board, draw))
                turn.play(board, draw)
        is_final = len(moves) > 1 or not draws_due(self._board)
        if is_final and any(type_of(move) == m.PLANT for move in self._legal):
            picks = [button("End turn"), button("End it anyway")]
            return Choice(moves, "End the turn", picks, "You still hold Plants, and this can’t be undone.")
        return Choice(moves, "End the turn", [button("End turn")])

    def _first_draws(self, end: int) -> list[Choice]:
        """A draw ends the turn too, but for good, so it waits until nothing is left to plant or buy."""
        board = self._board
        if any(type_of(move) in (m.PLANT, m.BUY) for move in self._legal):
            return []
        if _is_last_turn(board) or not draws_due(board) or _watchers(board, TURN_END):
            return []
        ended, ending, choices = board.copy(), spell(board, end), []
        turn.play(ended, end)
        for draw in turn.legal_moves(ended) if ended.phase is RESUPPLYING else []:
            if type_of(draw) == m.DRAW:
                deck = what_of(draw)
                label = f"End the turn and draw a {p.back_name(deck).title()}"
                choices.append(Choice([ending, spell(ended, draw)], label, [board.path(deck)]))
                if deck == p.PLANT_DECK:
                    moves = _draw_button(ended, draw).moves
                    cards = _cards(len(moves), deck)
                    label = f"End the turn and draw {cards}"
                    choices.append(Choice([ending, *moves], label, [button(f"End, +{cards}")]))
        return choices


def _is_restricted(board: Board) -> bool:
    """Whether some lasting effect, in force or not, could stop a planting."""
    cards = {rule.card for rule in board.extras.timed} | {
        card for seat in range(board.seats) for card, _ in lasting.working(board, seat)
    }
    verbs = [step.verb for card in cards for each in board.card(card).abilities for step in each.steps]
    return any(
        query.what in (lasting.NO_PLANTING, lasting.CAPACITY)
        or (query.what == lasting.GUARD and query.which & NO_ADDING)
        for query in [verb.query for verb in verbs if isinstance(verb, lasting.Lasting)]
    )


def _watchers(board: Board, trigger: Trigger) -> list[Query]:
    """What each ability in the gardens that has this trigger waits for."""
    seats = range(board.seats if board.has_effects else 0)
    cards = [board.card(card) for seat in seats for card, _ in lasting.working(board, seat)]
    return [card.watched[each.number] for card in cards for each in card.abilities if each.trigger is trigger]


def _is_planting_watched(board: Board) -> bool:
    """Plants of the further category are planted one by one anyway."""
    return any(query.sorts != 1 << FURTHER for query in _watchers(board, ON_PLANT))


def _is_last_turn(board: Board) -> bool:
    return (board.turn + 1) % board.options.seats == board.ends_at


def _answers_given(board: Board) -> int:
    return verb_of(board.card(board.pending_card)).choices_asked - board.frames[-1].left


def _cards(count: int, deck: int) -> str:
    return f"{count} {p.back_name(deck).title()}{'s' if count > 1 else ''}"


def _draw_button(board: Board, draw: int) -> Choice:
    """Plants are drawn all at once, and Specialists one at a time."""
    deck = what_of(draw)
    count = (
        min(board.draws_left, len(board.pile(deck)) - len(board.events_in(deck)) + len(board.pile(p.COMPOST)))
        if deck == p.PLANT_DECK
        else 1
    )
    cards = _cards(count, deck)
    return Choice([spell(board, draw)] * count, f"Draw {cards}", [button(f"+{cards}")])
