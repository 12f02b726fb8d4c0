"""Turns what the rules report into events.

A rule's sentence is a template. `who` is the seat that it came with, as are `card` and `amount`, and `cards`
are those just moved or pointed at. `_field` gives the rest.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.abridging import MoveEvents
from potager.engine.events import (
    NOBODY,
    TURN,
    CardName,
    Event,
    Mention,
    Narration,
    Shift,
    Words,
    counted,
    filled,
    listed,
    so_many,
)
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions import writing
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import resolve
from potager.games.nabis.rules.board import NO_CARD, Board, Listener
from potager.games.nabis.rules.turn import DROPPED
from potager.games.nabis.table import touches
from potager.games.nabis.table.status import status

_VERB_SENTENCES: Final = {
    c.DAMAGE: "{card} dealt {amount} damage to {owned}.",
    c.BOOST: "{card} gave {owned} {change} for the turn.",
    c.WEAKEN: "{card} gave {owned} {change} for the turn.",
    c.COUNTER: "{card} put {counters} on {owned}.",
    c.REMOVE_COUNTER: "{card} took up to {counters} off {owned}.",
    c.DESTROY: "{card} destroyed {owned}.",
    c.RETURN: "{card} returned {owned} to hand.",
    c.TAP: "{card} tapped {owned}.",
    c.UNTAP: "{card} untapped {owned}.",
    c.WAKE: "{card} woke {owned}.",
    c.FORBID_ATTACK: "{card} stopped {owned} from attacking.",
    c.FORBID_BLOCK: "{card} stopped {owned} from blocking.",
    c.SNEAK: "{card} made {owned} unblockable.",
}


@final
class _Step:
    def __init__(self, seat: int, card: int, source: int, target: int) -> None:
        self.seat = seat
        self.card = card
        self.source = source
        self.target = target
        self.is_secret = (source, target) in ((b.DECK, b.HAND), (b.HAND, b.DECK))


class Narrator(Listener):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._steps: list[_Step] = []
        self._move_events = MoveEvents(lambda: status(board))

    def take_events(self) -> list[Event]:
        return self._move_events.take()

    def moved(self, seat: i64, card: i64, source: i64, target: i64) -> None:
        # A card that is paid for at once goes straight from the hand to the Garden.
        if source == b.IN_PLAY and self._steps and self._steps[-1].target == b.IN_PLAY:
            source = self._steps.pop().source
        self._steps.append(_Step(seat, card, source, target))

    def told(self, seat: i64, sentence: str, card: i64, amount: int) -> None:
        board, steps = self._board, self._steps
        reveals = sentence == TURN or board.phase == b.OVER or any(step.source == b.DECK for step in steps)
        is_in_chain = sentence not in ("", DROPPED) and (board.chain > 0 or len(board.frames) > 0)
        if is_in_chain and "{chain}" not in sentence and not self._move_events.has_room(self._cards_shown()):
            self._move_events.leave_out(seat, reveals)
        else:
            self._move_events.add(self._event(seat, sentence, card, amount, reveals))
        self._steps = []

    def _cards_shown(self) -> int:
        return sum(len(player.garden) + len(player.seen) for player in self._board.players)

    def _event(self, seat: int, sentence: str, card: int, amount: int, reveals: bool) -> Event:
        if sentence == "{verb}":
            step = resolve.current_step(self._board)
            sentence = _VERB_SENTENCES[step.verb].replace(
                "{owned}", "itself" if step.scope == c.THIS else "{owned}"
            )
        holders = sorted({step.seat for step in self._steps if step.is_secret or step.source == b.HAND})
        return Event(
            actor=seat,
            public=self._narration(seat, sentence, card, amount, False),
            status=status(self._board),
            private=self._narration(seat, sentence, card, amount, True) if holders else None,
            seen_by=holders,
            opens_turn=sentence == TURN,
            reveals=reveals,
        )

    def say(self, words: Words) -> None:
        self._move_events.add(Event(NOBODY, Narration(words, []), status(self._board)))

    def recall_draw(self, seat: int, card: int) -> None:
        """The card is in the hand already, so nothing moves."""
        public = Narration([Mention(seat), " drew a card."], [])
        private = Narration([Mention(seat), " drew ", self._name(card), "."], [])
        self._move_events.add(Event(seat, public, status(self._board), private, [seat]))

    def _shift(self, step: _Step, is_owner: bool) -> Shift:
        """To others, a card that is played comes out of `held`, and turns over on its way."""
        card = self._board.card(step.card)
        source = touches.pile(step.source, step.seat)
        if step.source == b.HAND and not is_owner and step.target != b.DECK:
            is_shown_off = step.target != b.COMPOST and card.kind != c.CANNA
            source = f"held/{step.seat}" if is_shown_off else source
        is_canna_pile = card.kind == c.CANNA and step.target == b.GARDEN
        target = (
            touches.canna(step.seat, card.color) if is_canna_pile else touches.pile(step.target, step.seat)
        )
        return Shift(touches.BACK if step.is_secret and not is_owner else card.name, source, target)

    def _narration(self, seat: int, sentence: str, card: int, amount: int, is_owner: bool) -> Narration:
        words = filled(sentence, seat, lambda field: self._field(field, seat, card, amount, is_owner))
        shifts = [self._shift(step, is_owner) for step in self._steps if step.source != step.target]
        return Narration(words, shifts)

    def _name(self, card: int) -> CardName:
        return CardName(self._board.card(card).name if card != NO_CARD else "")

    def _counted(self, cards: list[int]) -> Words:
        return counted(writing.names(self._board, cards))

    def _field(self, field: str, seat: int, card: int, amount: int, is_owner: bool) -> Words:
        board, steps = self._board, self._steps
        match field:
            case "rival" | "rivals":
                return [Mention(1 - seat, "name" if field == "rival" else "possessive")]
            case "hp" | "rival_hp":
                return [str(board.players[seat if field == "hp" else 1 - seat].hp)]
            case "card":
                return [self._name(card)]
            case "cards":
                if not is_owner and any(step.is_secret for step in steps):
                    return [so_many(len(steps), "card")]
                return self._counted([step.card for step in steps])
            case "owned":
                owners: dict[int, list[int]] = {}
                for moved in steps:
                    owners.setdefault(moved.seat, []).append(moved.card)
                return listed(
                    [
                        [Mention(each, "possessive"), " ", *self._counted(cards)]
                        for each, cards in owners.items()
                    ]
                )
            case "blocks":
                pairs = zip(steps[::2], steps[1::2], strict=True)
                return listed(
                    [[self._name(one.card), " with ", self._name(other.card)] for one, other in pairs]
                )
            case "chain":
                return self._counted(board.chain_cards)
            case "counters":
                return [so_many(amount, "counter")]
            case "change":
                step = resolve.current_step(board)
                sign = "+" if step.verb == c.BOOST else "−"
                return [f"{sign}{abs(step.power) * amount}/{sign}{abs(step.toughness) * amount}"]
            case _:
                return [str(amount)]
