"""The verbs with which a Gardener picks cards out of a deck or a hand.

Whether one asks never depends on a hidden card, so a search is put even if it can find nothing.
"""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import fighters, library, piles, selectors
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import COMPOST, DECK, HAND, Board, Player
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.extras import OWN_FIGURES
from potager.games.nabis.rules.gardener_verbs import reveal_hand
from potager.games.nabis.rules.pile_verbs import NOT_IN_A_GARDEN
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model import stack
from potager.model.abilities import Ability, Frame, Step
from potager.model.events import Moved
from potager.model.language import Picks, Resource, meanings
from potager.model.zones import Zone, topmost

NO_MORE: Final = stack.option(0)
_IN_A_DECK: Final = (c.TO_TOP, c.TO_BOTTOM, c.TO_DECK)
_REST: Final = "(and|then|) (put|) rest {place}"
_REVEAL: Final = "(reveal it|reveal them|) (and|)"


def send(board: Board, frame: Frame, owner: i64, card: i64, source: Zone, place: i64) -> None:
    """In plain sight. It is then "it"."""
    if source is not COMPOST and (place == c.TO_HAND or place in _IN_A_DECK):
        piles.show(board, card)
        board.emit(NabisEvent.REVEALED, owner)
    frame.it, frame.it_card = piles.send(board, owner, card, source, place, frame.seat), card
    frame.player, frame.last_known = owner, frame.last_known[:OWN_FIGURES]
    fighters.refresh(board)
    board.emit_for(frame, NabisEvent.CARD_SENT, place)


def place_fault(step: Step) -> str:
    """Of a step that moves the cards that it names from a pile to its place."""
    selector = step.selector
    may_be_treatment = selector.tags & 1 << c.TREATMENT and not (
        selector.details or selector.required & c.FIGHTS
    )
    if step.resource in (c.TO_GARDEN, c.TO_GARDEN_TAPPED) and may_be_treatment:
        return "can't put a Treatment in a Garden. Name a kind of card that stays."
    return NOT_IN_A_GARDEN if selector.state else ""


def _glimpse(board: Board, seat: i64, card: i64) -> None:
    """The next event names it to this seat alone."""
    if board.listener is not None:
        board.listener.moved(Moved(card, HAND, seat, HAND, seat, 0))


def _look(board: Board, seat: i64, count: i64) -> i64:
    player = board.player(seat)
    count = min(count, len(player.deck))
    library.look(player, count, 1 << seat)
    for card in _top(player, count)[::-1]:
        _glimpse(board, seat, card)
    if count:
        board.emit(NabisEvent.LOOKED, seat)
    return count


def _top(player: Player, count: i64) -> list[int]:
    return player.deck[max(0, len(player.deck) - count) :]


class Picking(NabisVerb):
    """Its owner takes hidden cards one by one, and may stop."""

    repeats = True

    def cards(self, board: Board, frame: Frame) -> list[int]:
        raise NotImplementedError

    def has_choices(self, board: Board, frame: Frame) -> bool:
        return True

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return [
            *m.by_card(m.TAKE, selectors.among(board, self.cards(board, frame), frame.step.selector)),
            NO_MORE,
        ]

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        return "Take no card"

    def prepare(self, step: Step) -> None:
        step.recalls = True

    def fault(self, step: Step, ability: Ability) -> str:
        return place_fault(step)

    def has_stopped(self, frame: Frame, move: i64) -> bool:
        if move == NO_MORE:
            frame.left, frame.amount = 0, frame.amount - 1
        return move == NO_MORE


@final
class Search(Picking):
    spelling = "search {number} {group} {place}"
    also = (
        f"search your deck for (up to|) {{number}} {{group}} {_REVEAL} put (it|them|that card) {{place}}"
        " (then shuffle|then shuffle your deck|and shuffle|shuffle|)",
        "search your deck for {number} {group} (reveal it|) then shuffle and put (it|that card) {place}",
        "(tutor|fetch|search) (your deck|) (for|) {number} {group} {place}",
    )
    wording = "search your deck for [a|up to {0}] {1} and put [it|them] {2}"
    reminder = "Search: you choose from your deck, and it is then shuffled."
    examples = shown(
        "treatment", "play: search 1 basic canna to garden tapped", "Shown, unless any card will do."
    )

    def cards(self, board: Board, frame: Frame) -> list[int]:
        return board.player(frame.seat).deck

    def cards_searched(self, board: Board) -> i64:
        return len(board.active.deck) + len(board.defender.deck)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = min(amount, len(board.player(frame.seat).deck))

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        player, seat, step = board.player(frame.seat), frame.seat, frame.step
        has_stopped, card = self.has_stopped(frame, move), m.index_of(move)
        if not has_stopped:
            player.deck.remove(card)
        library.shuffle(board, player)
        if frame.left == 0:
            board.emit(NabisEvent.SHUFFLED, seat)
        if not has_stopped:
            _take(board, frame, card, step.resource)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.resource in _IN_A_DECK and (step.number > 1 or step.per is not None):
            return "can put only one card back in the deck."
        return super().fault(step, ability)


def _take(board: Board, frame: Frame, card: i64, place: i64) -> None:
    """From the deck. One that could have been any card needn't be shown."""
    seat, selector = frame.seat, frame.step.selector
    is_any = selector.tags == c.ANY_CARD and not (selector.required or selector.limits or selector.details)
    if is_any and place == c.TO_HAND:
        board.player(seat).hand.append(card)
        board.moved(seat, card, DECK, HAND)
        board.emit_for(frame, NabisEvent.CARD_SENT, place)
    elif is_any and place == c.TO_TOP:
        library.insert(board.player(seat), len(board.player(seat).deck), card, 1 << seat)
        _glimpse(board, seat, card)
        board.emit(NabisEvent.PUT_BACK, seat)
    else:
        send(board, frame, seat, card, DECK, place)


@final
class Dig(Picking):
    spelling = "dig {number} for {taken} {place} rest {place}"
    also = (
        "look at top {number} card of your deck (and|then|) (you may|) put {taken} "
        f"(from among them|) {{place}} {_REST}",
        "look at top {number} card of your deck you may reveal {taken} from among them "
        f"and put (it|them|that card) {{place}} {_REST}",
    )
    wording = "look at your top [card|{0} cards] and put {1} {2} and the rest {3}"
    examples = shown(
        "treatment", "play: dig 4 for up to 1 plant to hand rest to bottom", "The rest keep their order."
    )

    def prepare(self, step: Step) -> None:
        step.recalls, step.resource, step.may_stop = True, _places(step)[0], False  # `NO_MORE` stops it.

    def choices(self, board: Board, frame: Frame) -> list[int]:
        moves = super().choices(board, frame)
        may_stop = frame.step.source.verb.terms[0].phrase.meaning is Picks.UP_TO
        return moves if may_stop or len(moves) == 1 else moves[:-1]

    def cards(self, board: Board, frame: Frame) -> list[int]:
        return _top(board.player(frame.seat), max(0, frame.step.number - frame.amount))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = min(_look(board, frame.seat, amount), frame.step.source.verb.terms[0].numbers[0])

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        player, seat, place = board.player(frame.seat), frame.seat, _places(frame.step)[1]
        if not self.has_stopped(frame, move):
            card = library.take(player, topmost(player.deck, m.index_of(move)))
            _take(board, frame, card, frame.step.resource)
        if frame.left or place == c.TO_TOP:
            return
        for _ in self.cards(board, frame):
            card = library.take(player, len(player.deck) - 1)
            if place in _IN_A_DECK:
                library.insert(player, 0, card, 1 << seat)
                _glimpse(board, seat, card)
            else:
                piles.send(board, seat, card, DECK, place, seat)
        board.emit_for(frame, NabisEvent.CARD_SENT, place)
        if place == c.TO_DECK:
            library.shuffle(board, player)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.per is not None:
            return "looks at a plain number of cards."
        if step.resource in _IN_A_DECK or _places(step)[1] < c.TO_TOP:
            return "takes cards out of the deck, and puts the rest in the deck, the Compost or exile."
        return super().fault(step, ability)


@final
class Sift(NabisVerb):
    spelling = "sift {number} for {kinds} {place} rest {place}"
    also = (
        "reveal top {number} card of your deck (and|then|) put (all|each) {kinds} (revealed this way|"
        "from among "
        "them|) "
        f"{{place}} {_REST}",
    )
    wording = "reveal your top [card|{0} cards] and put all {1} {2} and the rest {3}"
    examples = shown("treatment", "play: sift 1 for canna to hand rest to top", "There is nothing to choose.")

    def prepare(self, step: Step) -> None:
        step.resource = _places(step)[0]

    def cards_searched(self, board: Board) -> i64:
        return len(board.active.deck) + len(board.defender.deck)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        player, step = board.player(frame.seat), frame.step
        cards = [library.take(player, len(player.deck) - 1) for _ in range(min(amount, len(player.deck)))]
        for card in cards:
            piles.show(board, card)
        board.emit(NabisEvent.REVEALED, frame.seat)
        frame.amount = len(selectors.among(board, cards, step.selector))
        for card in reversed(cards):
            place = _places(step)[int(not board.card(card).fits(step.selector))]
            piles.send(board, frame.seat, card, DECK, place, frame.seat)
            fighters.refresh(board)
            board.emit_for(frame, NabisEvent.CARD_SENT, place)

    def fault(self, step: Step, ability: Ability) -> str:
        if _places(step)[1] in (c.TO_GARDEN, c.TO_GARDEN_TAPPED):
            return "can't put the rest in a Garden."
        return place_fault(step)


def _places(step: Step) -> list[int]:
    return [each.number for each, _ in meanings(step.source.verb) if isinstance(each, Resource)]


@final
class FromYourHand(Picking):
    spelling = "place {number} {group} from hand {place}"
    also = ("put {number} {group} from your hand {place}",)
    wording = "put up to {0} {1} from your hand {2}"
    examples = shown("treatment", "play: place 1 canna from hand to garden", "Shown to all, and not played.")

    def cards(self, board: Board, frame: Frame) -> list[int]:
        return board.player(frame.seat).hand

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = min(amount, len(board.player(frame.seat).hand))

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        if not self.has_stopped(frame, move):
            piles.take_from_hand(board, frame.seat, m.index_of(move))
            send(board, frame, frame.seat, m.index_of(move), HAND, frame.step.resource)


class FromEnemyHand(NabisVerb):
    repeats = True

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        reveal_hand(board, 1 - frame.seat)
        frame.left = selectors.count_in(board, board.player(1 - frame.seat).hand, frame.step.selector, amount)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        hand = board.player(1 - frame.seat).hand
        return m.by_card(m.TAKE_ENEMY, selectors.among(board, hand, frame.step.selector))

    def fault(self, step: Step, ability: Ability) -> str:
        return NOT_IN_A_GARDEN if step.selector.state else ""


@final
class Pluck(FromEnemyHand):
    spelling = "pluck {number} {group}"
    also = (
        "(target|your|) (opponent|gardener) reveals their hand you choose {number} {group} from it "
        "(that gardener|they) discards (that card|it|those cards|them)",
    )
    wording = "see your opponent’s hand and make them discard [a|{0}] {1} of your choice"
    examples = shown("treatment", "play: pluck 1 non canna card", "The hand is revealed first.")

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        piles.discard(board, 1 - frame.seat, m.index_of(move))


@final
class PluckToExile(FromEnemyHand):
    spelling = "pluck {number} {group} to exile"
    also = (
        "(target|your|) (opponent|gardener) reveals their hand you choose {number} {group} from it (and|)"
        " exile (that card|it)",
    )
    wording = "see your opponent’s hand and exile [a|{0}] {1} of your choice"
    examples = shown("treatment", "play: pluck 1 fighter to exile", "The hand is revealed first.")

    def prepare(self, step: Step) -> None:
        step.resource = c.TO_EXILE

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        piles.take_from_hand(board, 1 - frame.seat, m.index_of(move))
        send(board, frame, 1 - frame.seat, m.index_of(move), HAND, c.TO_EXILE)


class Sorting(NabisVerb):
    """Its owner puts the top cards back one by one. Those still to be placed lie above those put back."""

    repeats = True
    away: ClassVar[int] = -1  # Where else they can go.

    def would_change(self, board: Board, frame: Frame) -> bool:
        return len(board.player(frame.seat).deck) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = _look(board, frame.seat, amount)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        cards = _top(board.player(frame.seat), frame.left)
        return m.by_card(m.PUT_BACK, cards) + (m.by_card(m.PUT_AWAY, cards) if self.away >= 0 else [])

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        player, seat = board.player(frame.seat), frame.seat
        card, is_kept = (
            library.take(player, topmost(player.deck, m.index_of(move))),
            m.type_of(move) == m.PUT_BACK,
        )
        if is_kept or self.away == c.TO_BOTTOM:
            library.insert(player, max(0, len(player.deck) - frame.left) if is_kept else 0, card, 1 << seat)
            _glimpse(board, seat, card)
            board.emit(NabisEvent.PUT_BACK if is_kept else NabisEvent.PUT_UNDER, seat)
        else:
            send(board, frame, seat, card, DECK, self.away)


@final
class Scry(Sorting):
    spelling = "scry {number}"
    wording = "scry {0}"
    reminder = "Scry: look at so many of your top cards, and put each on top or at the bottom."
    examples = shown("treatment", "play: scry 2; draw 1", "The last that you put back is on top.")
    away = c.TO_BOTTOM


@final
class Surveil(Sorting):
    spelling = "surveil {number}"
    wording = "surveil {0}"
    reminder = "Surveil: look at so many of your top cards, and put each on top or in your Compost."
    examples = shown("treatment", "play: surveil 2", "As `scry`, with the Compost for the bottom.")
    away = c.TO_COMPOST


@final
class Arrange(Sorting):
    spelling = "arrange {number}"
    also = ("look at top {number} card of your deck (then|and) put them back in any order",)
    wording = "look at your top [card|{0} cards] and put [it|them] back in any order"
    examples = shown("treatment", "play: arrange 3", "The last that you put back is on top.")


@final
class Shuffle(NabisVerb):
    spelling = "shuffle"
    wording = "shuffle your deck"
    examples = shown("treatment", "play: arrange 3; may shuffle", "What was known of its order is forgotten.")

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        library.shuffle(board, board.player(frame.seat))
        board.emit(NabisEvent.SHUFFLED, frame.seat)
