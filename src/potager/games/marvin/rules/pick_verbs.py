"""The verbs for which players pick cards to move. Each class here with a spelling is part of the language."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.head_phrases import REMOVE
from potager.games.marvin.cards.pick_phrases import UNSPENT
from potager.games.marvin.rules import piles, taking, watchers
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    GARDEN_TOP,
    HAND,
    LASTING,
    REMOVED,
    STOCK,
    TOP,
    TROPHIES,
    ZONE,
    Board,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.picking import PicksCards
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import Chosen, place_mark
from potager.model.abilities import Ability, Frame, Step
from potager.model.zones import Zone

_FREE: Final = "(for free|without paying (its (cost|strength)|for it|combat|))"
_EARLY: Final = "A rival whose cards are touched first draws the hand for their next turn."
_OWN: Final = c.FOR_SALE | 1 << c.STARTER


class Discards(PicksCards):
    event = MarvinEvent.DISCARDED
    deed = p.DISCARDED
    label = "Discard"

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        if place is ZONE:
            return not slot.card.marks & c.ROOTED
        return place is not DISCARD and place is not GARDEN_DISCARD and place is not REMOVED

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        return GARDEN_DISCARD if chosen.place.is_shared or chosen.place is TROPHIES else DISCARD, chosen.owner

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if step.selector.state & f.IN_DISCARD:
            return "can't discard what is in the discard pile already."
        return super().fault(step, ability, card)


@final
class DiscardCards(Discards):
    spelling = "discard {pick}"
    wording = "discard {0}"
    also = ("(toss|sacrifice) {pick}", "put {pick} (into|in) your discard pile")
    is_cost = True
    reacts = True
    examples = (
        Example(
            "ally", "play: discard any number of cards from hand; draw X where X is that amount", UNSPENT
        ),
        Example("ally", "once discard 1 card from hand: draw 2", "As a cost, it must be paid in full."),
        Example("ally", "play: discard top 2 of deck", "Everyone sees them."),
    )


@final
class RivalsDiscard(Discards):
    spelling = "{rivals} discards {their_pick}"
    wording = "{0} discards {1}"
    also = ("{rivals} must discard {their_pick}",)
    reminder = _EARLY
    examples = (
        Example("ally", "play: chosen rival discards 1 card from hand", _EARLY),
        Example("ally", "play: each rival discards all but 3 cards from hand", "They choose which."),
    )


@final
class RivalsDestroy(Discards):
    spelling = "{rivals} destroys {some}"
    wording = "{0} destroys {1} of their own"
    also = ("{rivals} (must|) (destroy|sacrifice) {some} (they control|)",)
    label = "Destroy"
    examples = (
        Example("threat", "beat: each rival destroys 1 lasting card", "Of those that they have out."),
    )

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.OUT


@final
class Destroy(Discards):
    spelling = "destroy {some}"
    wording = "destroy {0} that a rival has out"
    event = MarvinEvent.DESTROYED
    label = "Destroy"
    examples = (Example("ally", "play: may destroy 1 lasting card", "It goes to its owner's discard pile."),)

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.OUT | f.OF_RIVALS


class Removes(PicksCards):
    event = MarvinEvent.REMOVED_AT_ONCE
    deed = p.REMOVED_NOW
    label = "Remove"

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        return not slot.card.marks & c.ROOTED if place is ZONE else place not in (REMOVED, GARDEN_DISCARD)

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        return GARDEN_DISCARD if chosen.place.is_shared else REMOVED, chosen.owner


@final
class RemoveCards(Removes):
    spelling = "remove {pick}"
    wording = "remove {0}"
    also = (f"(permanently|) {REMOVE} {{pick}} (from game|for good|)",)
    is_cost = True
    reacts = True
    examples = (Example("ally", "play: remove up to 2 cards from hand or discard", "At once, and for good."),)


@final
class RivalsRemove(Removes):
    spelling = "{rivals} removes {their_pick}"
    wording = "{0} removes {1}"
    also = (f"{{rivals}} (must|) (permanently|) {REMOVE} {{their_pick}} (from game|)",)
    reminder = _EARLY
    examples = (Example("ally", "play: each rival removes top 1 of deck", "It is gone for good."),)


class Puts(PicksCards):
    """A card that was not the chooser's is gained."""

    reach = _OWN
    event = MarvinEvent.GAINED
    label = "Take"

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        selector = frame.step.selector
        if place is STOCK:
            return slot.card.marks & c.STOCKED != 0 or (
                selector.details is not None and selector.details.name != ""
            )
        if place is REMOVED:
            return p.deed(p.REMOVED_NOW, slot.number) not in board.ledger.deeds
        is_there_already = place is taking.target_of(selector.state) and not selector.state & f.OF_RIVALS
        return place is not LASTING and not (
            is_there_already and (place is HAND or selector.state & f.IT != 0)
        )

    def _is_new(self, chosen: Chosen) -> bool:
        return chosen.place.is_shared or chosen.place is REMOVED or chosen.owner != chosen.chooser

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        target = taking.target_of(frame.step.selector.state)
        if target is DISCARD and chosen.chooser == board.turn:
            target = taking.redirected(board, board.options.slots[chosen.card.number], False)
        return target, chosen.chooser

    def follow_up(self, board: Board, chosen: Chosen, target: Zone) -> None:
        if self._is_new(chosen):
            watchers.done(board, chosen.chooser, p.GAINED, chosen.card.number, place_mark(target))


class Moves(Puts):
    def event_for(self, step: Step) -> MarvinEvent:
        return MarvinEvent.TAKEN_IN_HAND if step.selector.state & f.TO_HAND else MarvinEvent.PUT_BACK

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        state = step.selector.state
        if state & f.OUT:
            return "can't take back a card that is out. Discard it instead."
        if (state & f.IN_HAND and state & f.TO_HAND) or (
            state & f.ON_TOP and state & f.TOPMOST and state & f.TO_DECK
        ):
            return "would leave the cards where they are. Say where they come from."
        return super().fault(step, ability, card)


@final
class PutCards(Moves):
    spelling = "put {pick} {destination}"
    wording = "put {0} {1}"
    also = ("(return|place|add|move|take) {pick} {destination}", "take {pick} and put it {destination}")
    is_cost = True
    reacts = True
    label = "Put"
    examples = (
        Example("ally", "play: put 1 card from discard on deck", "Not one that left your hand this turn."),
        Example(
            "ally", "play: put 1 tool from deck in hand", "A deck is shuffled once it has been searched."
        ),
        Example("ally", "when you buy ally: may put it on deck", "`it` is the card that was last named."),
    )


@final
class Bury(PicksCards):
    spelling = "bury {pick}"
    wording = "put {0} on the bottom of the deck"
    also = ("(put|place|move|return) {pick} (on|at|to) bottom (of (your|garden|that) deck|) (in any order|)",)
    is_cost = True
    reacts = True
    event = MarvinEvent.BURIED
    label = "Bury"
    examples = (
        Example(
            "ally",
            "play: look at 1 of garden deck; may bury it",
            "Under the Garden Deck, or under its owner's.",
        ),
    )

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.TO_DECK

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        """Nothing goes back into the Garden Deck, or the game might not end."""
        return place in (HAND, DISCARD, TOP, GARDEN_TOP)

    def move(self, board: Board, frame: Frame, chosen: Chosen) -> Zone:
        self.take_back(board, chosen)
        piles.bury(board, chosen.place, chosen.owner, chosen.index)
        return GARDEN_DECK if chosen.place.is_shared else DECK

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if step.selector.state & (f.OUT | f.IN_TROPHIES | f.IN_DECK):
            return "works on cards in your hand or discard pile, or turned up."
        return super().fault(step, ability, card)


@final
class Search(Moves):
    spelling = "search deck for {some} {destination}"
    wording = "search your deck for {0} to put {1}"
    also = (
        "search your deck for {some} (reveal it|) (and|) (put|add|place) (it|them) {destination} "
        "((then|and|) shuffle (your deck|)|)",
    )
    reacts = True
    examples = (Example("ally", "play: search deck for 1 boon in hand", "The rest are shuffled."),)

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.IN_DECK


@final
class RivalsPut(Moves):
    spelling = "{rivals} puts {their_pick} {their_destination}"
    wording = "{0} puts {1} {2}"
    label = "Put"
    reminder = _EARLY
    examples = (Example("ally", "play: each rival puts 1 honey card from hand on deck", "If they have one."),)


@final
class GainCards(Puts):
    spelling = "gain {prize} {arrival}"
    wording = "gain {0} {1}"
    also = (
        f"(gain|acquire|take|steal|get|recruit|buy) {{prize}} {_FREE} {{arrival}}",
        "(gain|acquire|take|steal) {prize} {arrival}",
        f"(gain|acquire|take) {{prize}} {{arrival}} {_FREE}",
        f"(gain|acquire|take) {{prize}} ({_FREE}|) (and (put|add|place)|putting) (it|them) {{arrival}}",
    )
    reacts = True
    reminder = "A card that you gain is free, and comes from the Zone or the stock unless the card says."
    examples = (
        Example("ally", "play: gain 1 card costing up to 4 in hand", "For free, from the Zone or the stock."),
        Example(
            "ally",
            "play: remove 1 card from hand; gain 1 card costing up to 2 more",
            "By the printed price of the card that was last named.",
        ),
        Example(
            "ally",
            'play: gain 1 "Seed Packet" on deck',
            "A card that is gained by name has ten spare copies.",
        ),
    )


@final
class RivalsGain(Puts):
    spelling = "{rivals} gains {some} {their_arrival}"
    wording = "{0} gains {1} {2}"
    examples = (
        Example("ally", "play: each rival gains 1 card costing up to 2", "From the Zone or the stock."),
    )

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.IN_ZONE | f.IN_STOCK


@final
class Give(PicksCards):
    spelling = "pass {pick}"
    wording = "pass {0} to the hand of the player on your left"
    also = ("(give|pass) {pick} to (player (on|to) your left|next player)",)
    reach = _OWN
    is_cost = True
    event = MarvinEvent.GIVEN
    label = "Pass"
    examples = (Example("ally", "play: pass 1 starter from hand", "It is theirs from now on."),)

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.selector.state |= f.TO_NEXT_RIVAL

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        return HAND, board.rivals()[0]


@final
class BeatForFree(PicksCards):
    spelling = "beat {prize} for free"
    wording = "beat {0} for free"
    also = (f"(beat|defeat) {{prize}} ({_FREE}|)",)
    reach = 1 << c.THREAT
    event = MarvinEvent.BEATEN_FOR_FREE
    deed = p.BEATEN
    label = "Beat"
    examples = (
        Example(
            "ally",
            "play: beat 1 threat with strength up to 4 for free",
            "Its reward and its honey are yours.",
        ),
    )

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        if (place is ZONE or place is STOCK) and taking.bans_in_force(board, slot):
            return False
        return place.is_shared and (place is not STOCK or slot.card.marks & c.STOCKED != 0)

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        return TROPHIES, chosen.chooser
