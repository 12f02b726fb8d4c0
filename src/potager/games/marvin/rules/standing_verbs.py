"""The verbs that go on applying (see standing.py). Each class with a spelling is part of the language."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import standing
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.verb import MAX_AMOUNT, NO_NUMBER, MarvinVerb, stand
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import Duration

_ALL: Final = "(all|each|your|) {all_cards} (in zone|you (buy|purchase|acquire) (this turn|)|)"
_THREATS: Final = 1 << c.THREAT


class Stands(MarvinVerb):
    what: ClassVar[int]
    reach: ClassVar[int] = c.FOR_SALE
    has_amount: ClassVar[bool] = True
    plural = True

    def stands(self, step: Step) -> i64:
        return self.what

    def prepare(self, step: Step) -> None:
        details = step.selector.details
        may_be_gnome = details is not None and bool(details.name) and self.reach & c.FOR_SALE != 0
        step.selector.tags &= self.reach | (1 << c.GNOME if may_be_gnome else 0)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        stand(board, frame, self.what, amount)
        board.emit_for(frame)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if not step.selector.tags:
            return "names no card that it can act on."
        if step.selector.state & (f.OF_SEVERAL | f.BESIDE_IT | f.SHARES_TAG):
            return "applies to cards as they come, so it can't compare them with others."
        if (
            step.duration is not Duration.USUAL
            and self.what > standing.DEARER
            and self.what != standing.FORBIDDEN
        ):
            return "lasts only for this turn. A lasting card can do it in each of your turns."
        if step.duration is Duration.FOR_GOOD and self.what == standing.FORBIDDEN:
            return "can last until your next turn at most."
        return NO_NUMBER if step.per and not self.has_amount else ""


@final
class CostLess(Stands):
    spelling = "{all_cards} cost {number} less"
    wording = "{0} cost {1} less"
    also = (f"{_ALL} cost (you|) {{number}} less (to buy|)",)
    lasts = "this turn"
    what = standing.CHEAPER
    examples = (
        Example("boon", "play: tools cost 1 less for good", "For everyone, in the Zone and the stock."),
    )


@final
class CostMore(Stands):
    spelling = "{all_cards} cost {number} more"
    wording = "{0} cost {1} more"
    also = (f"{_ALL} cost (+ {{number}}|{{number}} more) (to buy|)",)
    lasts = "this turn"
    what = standing.DEARER
    examples = (Example("boon", "play: cards cost 1 more until your next turn", "Your rivals pay it too."),)


@final
class Weaker(Stands):
    spelling = "{all_cards} have {number} less strength"
    wording = "{0} have {1} less strength"
    also = (
        "(all|each|) {all_cards} (in zone|) (get|have) - {number} strength",
        "(all|each|) {all_cards} (in zone|) (need|take|require) {number} less combat (to (beat|defeat)|)",
    )
    lasts = "this turn"
    what = standing.CHEAPER
    reach = _THREATS
    examples = (Example("tool", "play: threats have 1 less strength", "In the Zone and the stock."),)


@final
class Stronger(Stands):
    spelling = "{all_cards} have {number} more strength"
    wording = "{0} have {1} more strength"
    also = (
        "(all|each|) {all_cards} (in zone|) (get|have|gain) + {number} strength",
        "(all|each|) {all_cards} (in zone|) (need|take|require) {number} more combat (to (beat|defeat)|)",
    )
    lasts = "this turn"
    what = standing.DEARER
    reach = _THREATS
    examples = (Example("threat", "zone: other threats have 1 more strength", "All but itself."),)


@final
class NextCostsLess(Stands):
    spelling = "next {cards} costs {number} less"
    wording = "the next {0} you buy this turn costs {1} less"
    also = ("(your|) next {cards} (you (buy|purchase|acquire)|) (this turn|) costs {number} less",)
    plural = False
    what = standing.NEXT_IS_CHEAPER
    examples = (Example("ally", "play: next tool costs 2 less", "It is used up by the first that you buy."),)


@final
class NextGoes(Stands):
    spelling = "next {cards} you {getting} goes {destination}"
    wording = "put the next {0} you {1} this turn {2}"
    also = (
        "next {cards} you {getting} this turn goes {destination} (instead of your discard pile|)",
        "put next {cards} you {getting} {destination}",
    )
    plural = False
    has_amount = False
    what = standing.NEXT_GOES
    examples = (
        Example("ally", "play: next card you buy goes on deck", "With `gain`, a free card counts too."),
    )


@final
class Earmark(Stands):
    spelling = "gain {number} {pool} only for {all_cards}"
    wording = "gain {0} {1} to spend only on {2}"
    also = (
        "(gain|+) {number} {pool} (you may|) spend (it|this) "
        "only (on|to (buy|acquire|defeat|beat)) {all_cards}",
        "(gain|+) {number} {pool} (that can only be (spent|used)|usable only|only|to spend only|to spend) "
        "(on|against|for|to (buy|defeat|beat)) {all_cards} (only|)",
        "(gain|+) {number} {pool} against {all_cards}",
    )
    what = standing.EARMARKED
    reach = c.FOR_SALE | _THREATS
    examples = (
        Example(
            "tool", "play: gain 2 purchase only for lasting cards", "It is spent first, where it can be."
        ),
    )

    def prepare(self, step: Step) -> None:
        step.selector.tags &= c.FOR_SALE if step.resource == c.PURCHASE else _THREATS


@final
class SpendAsOther(Stands):
    spelling = "{pool} pays for either"
    wording = "{0} can be spent as the other pool this turn"
    also = ("(spend|use) {pool} as (though it were|if it were|) {pool} (this turn|)",)
    has_amount = False
    what = standing.SPENT_AS_OTHER
    examples = (
        Example("tool", "play: purchase pays for either", "On cards, once their usual pool is empty."),
    )


@final
class Boost(Stands):
    spelling = "{all_cards} give {number} more {pool}"
    wording = "your {0} give {1} more {2} this turn"
    also = (
        "(all|all of|each of|) (your|) {all_cards} (you control|) "
        "(get|give|have) + {number} {pool} (this turn|)",
        "your {all_cards} (each|) (produce|give) {number} (extra|more) {pool} (this turn|)",
    )
    what = standing.BOOSTED
    reach = c.FOR_SALE | 1 << c.STARTER
    examples = (
        Example("tool", "play: allies give 1 more combat", "Those in play, and those that you draw later."),
    )

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for slot in board.player.in_play():
            if board.fits(slot, frame.step.selector, frame.serial):
                board.ledger.add(frame.step.resource, amount)
        super().perform(board, frame, amount, move)


@final
class Forbid(Stands):
    spelling = "forbid {all_cards}"
    wording = "{0} can’t be bought or beaten"
    also = (
        "(players|you|) (can't|may not) (buy|purchase|beat|defeat) {all_cards}",
        "{all_cards} can't be (bought|purchased|beaten|defeated)",
    )
    lasts = "this turn"
    has_amount = False
    what = standing.FORBIDDEN
    reach = c.FOR_SALE | _THREATS
    examples = (
        Example(
            "effect",
            "zone: forbid boons",
            "They can still be had for free, but after `while in zone:` not beaten.",
        ),
    )


_FROM: Final = "(from|dealt by|caused by) (all|any|) {all_cards} (this turn|)"


class PreventFrom(Stands):
    spelling = "prevent {number} from {all_cards}"
    wording = "prevent {0} damage from {1} this turn"
    also: ClassVar[tuple[str, ...]] = (
        f"(prevent|block|ignore) (next|first|up to|) {{number}} damage {_FROM}",
        f"(take|your garden takes) {{number}} less damage {_FROM}",
        f"reduce (all|) damage (you take|taken|) {_FROM} by {{number}} (this turn|)",
    )
    what = standing.WARDED
    reach = c.GARDEN_CARD | 1 << c.STARTER
    examples = (Example("tool", "play: prevent 2 from threats", "In all, of what such cards do to you."),)


@final
class PreventAllFrom(PreventFrom):
    spelling = "prevent all from {all_cards}"
    wording = "prevent all damage from {0} this turn"
    also = (
        f"(prevent|block|ignore) (all|any|) damage (to (you|your garden)|you would take|) {_FROM}",
        f"(take|your garden takes) no damage {_FROM}",
        "{all_cards} (deal|do) no damage (to (you|your garden)|) (this turn|)",
        "{all_cards} can't (damage|harm|hurt) (you|your garden) (this turn|)",
    )
    has_amount = False
    examples = (Example("tool", "play: prevent all from meteorological", "Those that come later too."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        super().perform(board, frame, MAX_AMOUNT, move)


class OfThis(MarvinVerb):
    """It is never performed: `Board.in_force` reads it."""

    what: ClassVar[int]

    def prepare(self, step: Step) -> None:
        step.selector.state |= f.ITSELF

    def upholds(self, step: Step) -> i64:
        return self.what

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger is not c.WHILE_IN_ZONE:
            return "belongs after 'while in zone:'."
        if card.kind == c.EFFECT or (card.kind == c.THREAT and self.what == standing.DEARER):
            return "is for a card that is bought. A threat can have 'strengthen this threat by 1'."
        return NO_NUMBER if step.per and self.what == standing.FORBIDDEN else ""


@final
class ForbidThis(OfThis):
    spelling = "forbid this"
    wording = "this can’t be bought or beaten"
    what = standing.FORBIDDEN
    examples = (
        Example(
            "threat",
            "while in zone: forbid this if no tools in play",
            "`Can only be beaten if you have a tool in play` can be typed.",
        ),
    )


@final
class ThisCostsMore(OfThis):
    spelling = "this costs {number} more"
    wording = "this costs {0} more"
    what = standing.DEARER
    examples = (Example("boon", "while in zone: this costs 1 more per trophy", "For whoever's turn it is."),)


@final
class CountAs(Stands):
    spelling = "{all_cards} count as {tag}"
    wording = "{0} have the tag {1} this turn"
    also = ("treat (all|) (your|) {all_cards} as {tag}",)
    has_amount = False
    what = standing.TAGGED
    reach = c.GARDEN_CARD | 1 << c.STARTER
    examples = (Example("tool", "play: lasting cards count as bee", "As well as their own."),)
