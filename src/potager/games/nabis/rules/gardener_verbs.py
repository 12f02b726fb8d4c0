"""The verbs that a Gardener does. Most come in two: one for the ability's owner, and one that says who."""

from typing import final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import damage, library, piles, selectors, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import COMPOST, DECK, HAND, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb import OnGardeners, seats_of
from potager.games.nabis.rules.verb_base import shown
from potager.model import memory
from potager.model.abilities import Ability, Frame, Step
from potager.model.language import selector_of
from potager.model.selectors import Scope


class Healing(OnGardeners):
    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        frame.amount = damage.gain_hp(board, seat, frame.card, amount)


@final
class Heal(Healing):
    spelling = "heal {number}"
    also = ("(gain|+|heal|restore) {number} hp",)
    wording = "gain {0} HP"
    examples = shown("treatment", "play: heal 3", "HP can rise above 25.")
    is_basic = True


@final
class PlayerHeals(Healing):
    spelling = "{player} heals {number}"
    wording = "{0} gains {1} HP"
    examples = shown("treatment", "play: chosen gardener heals 3", "Either Gardener.")


class LosingHp(OnGardeners):
    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return all(board.player(seat).hp >= amount for seat in seats_of(board, frame))

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        damage.lose_hp(board, seat, amount)
        frame.amount = amount
        board.emit(NabisEvent.HP_LOST, seat, frame.card, amount)


@final
class LoseHp(LosingHp):
    spelling = "lose {number} hp"
    also = ("(pay|-) {number} hp",)
    wording = "lose {0} HP"
    examples = shown("heirloom", "once lose 2 hp: draw 1", "It is not damage, so nothing prevents it.")
    is_cost = True


@final
class PlayerLosesHp(LosingHp):
    spelling = "{player} loses {number} hp"
    wording = "{0} loses {1} HP"
    examples = shown("treatment", "play: opponent loses 2 hp", "It is not damage.")


class Drawing(OnGardeners):
    is_basic = True

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        frame.amount = piles.draw(board, seat, amount)
        if frame.amount:
            board.emit_for(frame, NabisEvent.OWNER_DREW if seat == frame.seat else NabisEvent.OPPONENT_DREW)


@final
class Draw(Drawing):
    spelling = "draw {number}"
    also = ("(draw|+) {number} (additional|extra|) card",)
    wording = "draw [a card|{0} cards]"
    examples = shown("treatment", "play: draw 2", "Drawing from an empty deck loses the game.")


@final
class PlayerDraws(Drawing):
    spelling = "{player} draws {number}"
    also = ("{player} draws {number} (additional|extra|) card",)
    wording = "make {0} draw [a card|{1} cards]"
    examples = shown("treatment", "play: chosen gardener draws 2", "Either Gardener.")


class Milling(OnGardeners):
    is_basic = True

    def would_change(self, board: Board, frame: Frame) -> bool:
        return frame.step.is_aimed or any(board.player(seat).deck for seat in seats_of(board, frame))

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return all(len(board.player(seat).deck) >= amount for seat in seats_of(board, frame))

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        frame.amount = piles.mill(board, seat, amount)
        if frame.amount:
            board.emit_for(
                frame, NabisEvent.OWNER_MILLED if seat == frame.seat else NabisEvent.OPPONENT_MILLED
            )


@final
class Mill(Milling):
    spelling = "mill {number}"
    also = ("mill {number} card", "put top {number} card of your deck into your compost")
    wording = "compost the top [card|{0} cards] of your deck"
    examples = shown("treatment", "play: mill 2", "As many as there are.")


@final
class MillOpponent(Milling):
    spelling = "mill opponent {number}"
    wording = "compost the top [card|{0} cards] of the enemy deck"
    examples = shown("treatment", "play: mill opponent 2", "As many as there are.")

    def would_change(self, board: Board, frame: Frame) -> bool:
        return len(board.player(1 - frame.seat).deck) > 0

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(board.player(1 - frame.seat).deck) >= amount

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.do(board, frame, 1 - frame.seat, amount)


@final
class PlayerMills(Milling):
    spelling = "{player} mills {number}"
    also = (
        "{player} mills {number} card",
        "mill {player} (for|) {number} (card|)",
        "{player} (put|compost) top {number} card of their deck (into their compost|)",
    )
    wording = "make {0} compost the top [card|{1} cards] of their deck"
    examples = shown("treatment", "play: both gardeners mills 2", "From their own decks.")


class GivingUp(OnGardeners):
    """Each of its Gardeners chooses cards of their own, one by one."""

    repeats = True

    def held(self, board: Board, frame: Frame, seat: i64) -> i64:
        raise NotImplementedError

    def answers(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        raise NotImplementedError

    def chooser(self, board: Board, frame: Frame) -> i64:
        if frame.choosers:
            return frame.choosers[0]
        return 1 - frame.seat if frame.step.scope is Scope.OPPONENT else frame.seat

    def can_act(self, board: Board, frame: Frame) -> bool:
        return frame.step.is_aimed or any(self.held(board, frame, seat) for seat in seats_of(board, frame))

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return all(self.held(board, frame, seat) >= amount for seat in seats_of(board, frame))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        seats = seats_of(board, frame)
        frame.ask([seat for seat in seats for _ in range(min(amount, self.held(board, frame, seat)))])
        if frame.step.scope is Scope.NOBODY or frame.step.scope is Scope.OPPONENT:
            frame.choosers = []  # The words say who.

    def choices(self, board: Board, frame: Frame) -> list[int]:
        if frame.left == 0:
            return super().choices(board, frame)
        return self.answers(board, frame, self.chooser(board, frame))


class FromHand(GivingUp):
    is_basic = True

    def held(self, board: Board, frame: Frame, seat: i64) -> i64:
        return len(board.player(seat).hand)

    def answers(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        return m.by_card(m.COMPOST, board.player(seat).hand)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        piles.discard(board, self.chooser(board, frame), m.index_of(move))


@final
class Discard(FromHand):
    spelling = "discard {number}"
    wording = "discard [a card|{0} cards]"
    examples = shown("treatment", "play: draw 2; discard 1", "You choose which.")
    is_cost = True


@final
class PlayerDiscards(FromHand):
    spelling = "{player} discards {number}"
    also = ("{player} discards {number} card",)
    wording = "make {0} discard [a card|{1} cards]"
    examples = shown("treatment", "play: opponent discards 1", "They choose which.")


@final
class PlayerSacrifices(GivingUp):
    spelling = "{player} sacrifices {number} {owned}"
    also = ("{player} sacrifices {number} {owned} (of their choice|they control)",)
    wording = "make {0} sacrifice [a|{1}] {2}"
    examples = shown("treatment", "play: opponent sacrifices 1 fighter", "They choose which.")

    def prepare(self, step: Step) -> None:
        step.other = selector_of(step.source.verb.terms[1].terms[0])

    def _able(self, board: Board, frame: Frame, seat: i64) -> list[Permanent]:
        group = frame.step.other
        assert group is not None
        return [
            each for each in board.player(seat).garden if selectors.is_in(board, each, group, frame.serial)
        ]

    def held(self, board: Board, frame: Frame, seat: i64) -> i64:
        return len(self._able(board, frame, seat))

    def answers(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        moves: list[int] = []
        twins.add_one_of_each(board, moves, m.CHOOSE_OWN, self._able(board, frame, seat))
        return moves

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        permanent = m.permanent_of(board, self.chooser(board, frame), move)
        frame.it, frame.it_card = permanent.serial, permanent.number
        piles.sacrifice(board, [permanent])
        board.emit_for(frame, NabisEvent.SACRIFICED)


class DiscardingAtRandom(OnGardeners):
    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return all(len(board.player(seat).hand) >= amount for seat in seats_of(board, frame))

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        hand = board.player(seat).hand
        frame.amount = min(amount, len(hand))
        for _ in range(frame.amount):
            piles.discard(board, seat, sorted(hand)[board.chance.below(len(hand))])


@final
class DiscardOwnAtRandom(DiscardingAtRandom):
    spelling = "discard {number} at random"
    wording = "discard [a card|{0} cards] at random"
    examples = shown("treatment", "play: draw 2; discard 1 at random", "Chance chooses.")
    is_cost = True


@final
class DiscardAtRandom(DiscardingAtRandom):
    spelling = "{player} discards {number} at random"
    also = ("{player} discards {number} card at random",)
    wording = "make {0} discard [a card|{1} cards] at random"
    examples = shown("treatment", "play: opponent discards 1 at random", "Chance chooses.")


class DiscardingHand(OnGardeners):
    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        hand = board.player(seat).hand
        frame.amount = len(hand)
        for card in sorted(hand):
            piles.discard(board, seat, card)


@final
class DiscardHand(DiscardingHand):
    spelling = "discard hand"
    wording = "discard your hand"
    examples = shown("treatment", "play: discard hand; draw 3", "“That many” is how many there were.")
    is_cost = True


@final
class PlayerDiscardsHand(DiscardingHand):
    spelling = "{player} discards hand"
    wording = "make {0} discard their hand"
    also = ("{player} discards their hand",)
    examples = shown("treatment", "play: both gardeners discards hand", "All of it.")


def reveal_hand(board: Board, seat: i64) -> None:
    player = board.player(seat)
    player.seen = []
    for card in sorted(player.hand):
        memory.remember(player.seen, card)
        piles.show(board, card)
    board.emit(NabisEvent.REVEALED, seat)


@final
class RevealHand(OnGardeners):
    spelling = "{player} reveals hand"
    also = ("{player} reveals their hand", "look at {player} hand")
    wording = "make {0} reveal their hand"
    examples = shown("treatment", "play: opponent reveals hand", "All may remember it.")

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        reveal_hand(board, seat)


class ClearingCompost(OnGardeners):
    def would_change(self, board: Board, frame: Frame) -> bool:
        return frame.step.is_aimed or any(board.player(seat).compost for seat in seats_of(board, frame))

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        player, place = board.player(seat), frame.step.resource
        cards, player.compost = player.compost, []
        board.changed |= c.COMPOSTS
        frame.amount = len(cards)
        for card in cards:
            piles.send(board, seat, card, COMPOST, c.TO_EXILE if place == c.TO_EXILE else c.TO_BOTTOM, seat)
        if place == c.TO_DECK:
            library.shuffle(board, player)
        board.emit_for(frame, NabisEvent.CARD_SENT, place)


@final
class ExileCompost(ClearingCompost):
    spelling = "exile compost of {player}"
    also = ("exile (all cards from|) {player} compost",)
    wording = "exile the Compost of {0}"
    examples = shown("heirloom", "once sacrifice this: exile compost of chosen gardener", "All of it.")

    def prepare(self, step: Step) -> None:
        step.resource = c.TO_EXILE


@final
class Recycle(ClearingCompost):
    spelling = "recycle compost"
    wording = "shuffle your Compost into your deck"
    examples = shown("treatment", "play: recycle compost", "All of it.")

    def prepare(self, step: Step) -> None:
        step.resource = c.TO_DECK


@final
class PlayerRecycles(ClearingCompost):
    spelling = "{player} recycles compost"
    also = ("{player} shuffles their compost into their deck",)
    wording = "make {0} shuffle their Compost into their deck"
    examples = shown("treatment", "play: chosen gardener recycles compost", "All of it.")

    def prepare(self, step: Step) -> None:
        step.resource = c.TO_DECK


@final
class PickGardener(OnGardeners):
    spelling = "name {player}"
    wording = "name {0}"
    examples = shown(
        "treatment",
        "play: name chosen gardener; tap all fighters that gardener controls",
        "That is then “that Gardener”.",
    )

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        board.emit(NabisEvent.NAMED, seat, frame.card)

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if step.is_aimed else "needs 'chosen gardener'."


@final
class ExtraTurn(OnGardeners):
    spelling = "extra turn"
    also = ("take (a extra|another) turn (after this one|)",)
    wording = "take an extra turn after this one"
    examples = shown("treatment", "play: extra turn; exile this", "It counts towards the limit on turns.")

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        """The turn that was due waits beneath it."""
        turns = board.extras.extra_turns or [int(1 - board.turn)]
        if len(turns) > c.MAX_X:
            board.reach_limit(c.MAX_X, "extra turns in waiting", frame.card)
        board.edit().extra_turns = [*turns[-c.MAX_X :], int(seat)]
        board.emit_for(frame)


@final
class PutBack(GivingUp):
    spelling = "put back {number}"
    also = ("put {number} card from your hand on top of your deck",)
    wording = "put [a card|{0} cards] from your hand on your deck, unseen"
    examples = shown("treatment", "play: draw 3; put back 2", "The last is on top.")

    def held(self, board: Board, frame: Frame, seat: i64) -> i64:
        return len(board.player(seat).hand)

    def answers(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        return m.by_card(m.PUT_BACK, board.player(seat).hand)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        """The opponent can't tell whether a card that they had seen is still in the hand."""
        player, card = board.player(frame.seat), m.index_of(move)
        piles.take_from_hand(board, frame.seat, card)
        player.seen = []
        library.insert(player, len(player.deck), card, 1 << frame.seat)
        board.moved(frame.seat, card, HAND, DECK)
        board.emit(NabisEvent.PUT_BACK, frame.seat)
