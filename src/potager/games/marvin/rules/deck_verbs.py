"""The verbs that look at decks. Each class with a spelling is part of the language."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import looking, piles
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import DECK, DISCARD, GARDEN_TOP, TOP, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.picking import ByPlayers
from potager.games.marvin.rules.verb import MAX_CHOSEN, NO_NUMBER, MarvinVerb
from potager.model.abilities import Ability, Frame, Step
from potager.model.cards import NO_CARD
from potager.model.zones import Zone

_LOOK: Final = "(look at|reveal|peek at|turn up)"
_ONE_BY_ONE: Final = "meets cards one by one, so it can't compare them with others."
_IN_SIGHT: Final = "Cards that are turned up are seen by all, and stay on their deck unless the card says."


def _deck_of(step: Step) -> Zone:
    return GARDEN_TOP if step.selector.state & f.ON_GARDEN_TOP else TOP


class Looks(ByPlayers):
    names_a_card = True
    reminder = _IN_SIGHT

    def can_act_for(self, board: Board, frame: Frame, seat: i64) -> bool:
        return looking.depth(board, _deck_of(frame.step), seat) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        looking.stop(board)
        frame.it, frame.it_card = 0, NO_CARD
        super().perform(board, frame, amount, move)

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        piles.draw_early(board, seat)
        looking.turn_up(board, _deck_of(frame.step), seat, amount)
        looking.report(board, frame, _deck_of(frame.step), seat)


@final
class Look(Looks):
    spelling = "look at {number} of {deck}"
    wording = "turn up the top [card|{0} cards] of {1}"
    also = (
        f"{_LOOK} top ({{number}}|) (cards|) (of|from) {{deck}}",
        f"{_LOOK} top ({{number}}|) cards",
        f"{_LOOK} {{number}} cards from (top of|) {{deck}}",
    )
    reacts = True
    examples = (
        Example("ally", "play: look at 3 of deck; put 1 of them in hand; discard the rest", _IN_SIGHT),
    )


@final
class RivalsLook(Looks):
    spelling = "{rivals} turns up {number}"
    wording = "{0} turns up the top [card|{1} cards] of their deck"
    also = (f"{{rivals}} {_LOOK} top ({{number}}|) (cards|) of their deck",)
    examples = (
        Example(
            "ally", "play: each player turns up 1; discard any number of them", "You choose, for every deck."
        ),
    )


@final
class LookUntil(Looks):
    spelling = "dig for {number} {cards} in {deck}"
    wording = "turn up cards from {2} until you find [a|{0}] {1}"
    also = (
        f"{_LOOK} cards from (top of|) {{deck}} until you (reveal|find) {{number}} {{cards}}",
        "search {deck} for {number} {cards}",
    )
    reacts = True
    examples = (
        Example(
            "ally", "play: dig for 1 ally in garden deck; gain it", "This is how the Garden Deck is searched."
        ),
    )

    def prepare(self, step: Step) -> None:
        step.recalls = True

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if step.selector.state & (f.OF_SEVERAL | f.BESIDE_IT):
            return _ONE_BY_ONE
        return ""

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        place = _deck_of(frame.step)
        found: i64 = 0
        for count in range(1, min(int(looking.depth(board, place, seat)), MAX_CHOSEN) + 1):
            looking.turn_up(board, place, seat, count)
            if board.fits_for(
                frame, board.options.slots[board.cards_in(place, seat)[0]], frame.step.selector
            ):
                found += 1
                if found == amount:
                    break
        looking.report(board, frame, place, seat)
        if found < amount:
            frame.it, frame.it_card = 0, NO_CARD


@final
class Order(MarvinVerb):
    """Each answer is the card that goes back next, so the last ends on top."""

    label = "Put back"
    spelling = "order the rest"
    wording = "put the turned-up cards back in any order"
    also = (
        "(put|return) (them|rest|those cards|) (back|) (on top|on top of your deck|on your deck|) in any "
        "order",
        "(reorder|rearrange) (them|rest) (as you like|in any order|)",
    )
    repeats = True
    reacts = True
    examples = (
        Example("ally", "play: look at 3 of garden deck; order the rest", "The last to go back is on top."),
    )

    def _open(self, board: Board) -> list[tuple[Zone, int]]:
        decks = [(GARDEN_TOP, board.turn), *[(TOP, seat) for seat in range(board.seats)]]
        return [(place, seat) for place, seat in decks if len(set(board.cards_in(place, seat))) > 1]

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(self._open(board)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = sum([len(board.cards_in(place, seat)) for place, seat in self._open(board)])

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return [
            m.choice(place, seat, card)
            for place, seat in self._open(board)[:1]
            for card in sorted(set(board.cards_in(place, seat)))
        ]

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        place, seat, card = m.place_of(move), m.owner_of(board, move), m.index_of(move)
        rest, player = board.cards_in(place, seat), board.players[seat]
        size = len(rest)
        rest.remove(card)
        if place is TOP:
            player.deck, player.looking = [*player.deck[:-size], card, *rest], size - 1
        else:
            board.garden_deck, board.garden_looking = [*board.garden_deck[:-size], card, *rest], size - 1
        board.moved(seat, card, place, place)
        board.emit_for(frame, MarvinEvent.ORDERED)

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        return place is TOP or place is GARDEN_TOP

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""


@final
class Shuffle(MarvinVerb):
    spelling = "shuffle deck"
    wording = "shuffle your deck"
    reacts = True
    examples = (
        Example("ally", "play: look at 2 of deck; may shuffle deck", "Nobody knows its top any more."),
    )

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.players[frame.seat].known > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        piles.shuffle(board, frame.seat)
        board.emit_for(frame, MarvinEvent.SHUFFLED)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""


@final
class Reshuffle(MarvinVerb):
    spelling = "reshuffle"
    wording = "shuffle your discard pile into your deck"
    also = ("(shuffle|reshuffle) your discard (pile|) (back|) into your (deck|draw pile)",)
    reacts = True
    examples = (Example("ally", "buy: reshuffle", "But for cards that have left your hand this turn."),)

    def can_act(self, board: Board, frame: Frame) -> bool:
        return piles.drawable(board, frame.seat) > len(board.players[frame.seat].deck)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        piles.reshuffle(board, frame.seat)
        piles.shuffle(board, frame.seat)
        board.emit_for(frame)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""


@final
class DrawSkipping(MarvinVerb):
    """The card that is on offer is the one turned up."""

    spelling = "fill hand to {number} skipping {every_card}"
    wording = "draw until you have {0} [card|cards] in your hand, discarding any {1} that you choose to skip"
    also = (
        "draw (cards|) until you have {number} cards in (your|) hand skipping any {every_card} "
        "(you choose (to|)|)",
    )
    repeats = True
    examples = (
        Example(
            "boon",
            "play: fill hand to 7 skipping tools",
            "Those that you skip sit out this turn's reshuffles.",
        ),
    )

    def order(self, step: Step) -> i64:
        return c.DRAWING

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(board.player.hand) < frame.step.number and piles.can_draw(board, board.turn)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        """Draws as far as the next card that may be skipped."""
        looking.stop(board)
        while self.can_act(board, frame):
            looking.turn_up(board, TOP, board.turn, 1)
            if board.fits_for(frame, board.slots_in(TOP, board.turn)[0], frame.step.selector):
                looking.report(board, frame, TOP, board.turn)
                frame.left = 1
                return
            self._draw(board, frame)

    def _draw(self, board: Board, frame: Frame) -> None:
        piles.draw(board, board.turn, 1)
        board.emit_for(frame, MarvinEvent.DREW)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return [m.TURN_AWAY, m.KEEP] if board.player.looking else []

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        if move == m.KEEP:
            self._draw(board, frame)
        else:
            board.ledger.put_down = piles.topped(board.ledger.put_down, board.player.deck[-1])
            piles.move_own(board, DECK, len(board.player.deck) - 1, DISCARD)
            board.emit_for(frame, MarvinEvent.DISCARDED)
        self.perform(board, frame, 1, move)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if step.selector.state & (f.OF_SEVERAL | f.BESIDE_IT):
            return _ONE_BY_ONE
        return "takes a fixed number." if step.per else ""
