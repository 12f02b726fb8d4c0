"""More verbs that last: those that oblige a card, limit its stay, or change what it is or whose."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import verb_base
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.garden_verbs import Lasting
from potager.games.nabis.rules.lasting_verbs import Granting
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Ability, Frame, Step
from potager.model.language import selector_of
from potager.model.modifiers import Duration

_AT_END: Final = "(at end of turn|at end of this turn|at beginning of next end step)"
_ONLY_STATIC: Final = "works only after 'static:'."


@final
class Lure(Granting):
    spelling = "{target} must be blocked"
    also = (
        "{target} must be blocked this turn if able",
        "all fighters able to block {target} (this turn|) do so",
    )
    wording = "{0} must be blocked if able"
    lasting_wording = "{0} must be blocked if able"
    reminder = "Must be blocked: if it is left unblocked, the oldest fighter that can block it does."
    examples = shown("plant", "static: this must be blocked", "A spare fighter goes first.")
    for_fighters = True
    mark = c.MUST_BE_BLOCKED


@final
class NotAlone(Granting):
    spelling = "forbid {target} to fight alone"
    wording = "{0} can’t attack or block alone"
    lasting_wording = "{0} can’t attack or block alone"
    examples = shown("plant", "static: forbid this to fight alone", "If it is sent alone, it stays back.")
    for_fighters = True
    mark = c.NOT_ALONE


@final
class Still(Granting):
    spelling = "forbid {target} to be used"
    also = ("{target} activated abilities can't be activated",)
    wording = "{0} can’t be used for abilities"
    lasting_wording = "{0} can’t be used for abilities"
    examples = shown("treatment", "play: forbid chosen card to be used", "What happens by itself still does.")
    mark = c.STILLED


@final
class ForbidShields(Granting):
    spelling = "forbid {target} to regenerate"
    wording = "stop {0} from regenerating"
    lasting_wording = "{0} can’t be regenerated"
    also = ("{target} can't be regenerated",)
    examples = shown(
        "treatment", "play: forbid chosen fighter to regenerate; destroy it", "No shield saves it."
    )
    mark = c.NO_SHIELDS


@final
class ExileIfDying(Granting):
    spelling = "banish {target}"
    also = ("if {target} would die (this turn|) exile it instead", "{target} will be exiled rather than die")
    wording = "mark {0} for exile instead of death"
    lasting_wording = "{0} will be exiled rather than die"
    examples = shown("treatment", "play: banish chosen fighter; damage 3 to it", "For this turn.")
    mark = c.EXILED_IF_DYING


class ForGood(Granting):
    lasts = ""
    usual = Duration.FOR_GOOD

    def fault(self, step: Step, ability: Ability) -> str:
        return "can't follow 'static:'." if ability.trigger is c.STATIC else super().fault(step, ability)


@final
class Renown(ForGood):
    spelling = "honor {target}"
    also = ("{target} become renowned",)
    wording = "make {0} renowned"
    examples = shown("plant", "attack: honor this", "That does nothing alone, but other words can ask.")
    mark = c.RENOWNED


@final
class SacrificeAtEnd(ForGood):
    spelling = "sacrifice {target} at end"
    also = (f"sacrifice {{target}} {_AT_END}",)
    wording = "sacrifice {0} at the end of the turn"
    examples = shown("plant", "play: sacrifice this at end", "Just before the Discard phase.")
    mark = c.SACRIFICED_AT_END


@final
class ExileAtEnd(ForGood):
    spelling = "exile {target} at end"
    also = (f"exile {{target}} {_AT_END}",)
    wording = "exile {0} at the end of the turn"
    examples = shown(
        "treatment", "play: copy chosen fighter; exile it at end", "Just before the Discard phase."
    )
    mark = c.EXILED_AT_END


@final
class ReturnAtEnd(ForGood):
    spelling = "return {target} to hand at end"
    also = (f"return {{target}} to (your|its owner's|their owner's|) hand {_AT_END}",)
    wording = "return {0} to hand at the end of the turn"
    examples = shown("plant", "attack: return this to hand at end", "Just before the Discard phase.")
    mark = c.RETURNED_AT_END


class AfterCombat(ForGood):
    usual = Duration.THIS_TURN
    for_fighters = True


@final
class SacrificeAfterCombat(AfterCombat):
    spelling = "sacrifice {target} after combat"
    also = ("sacrifice {target} at end of combat",)
    wording = "sacrifice {0} after combat"
    examples = shown(
        "plant", "attack: sacrifice this after combat", "Once this turn’s combat damage is dealt."
    )
    mark = c.SACRIFICED_AFTER_COMBAT


@final
class DestroyAfterCombat(AfterCombat):
    spelling = "destroy {target} after combat"
    also = ("destroy {target} at end of combat",)
    wording = "destroy {0} after combat"
    examples = shown("plant", "block: destroy it after combat", "Once this turn’s combat damage is dealt.")
    mark = c.DESTROYED_AFTER_COMBAT


@final
class Switch(Lasting):
    spelling = "switch {target}"
    also = ("switch {target} power and toughness",)
    wording = "switch the power and toughness of {0}"
    lasting_wording = "{0} [has its|have their] power and toughness switched"
    examples = shown("treatment", "play: switch chosen fighter", "After all boosts and counters.")
    for_fighters = True
    changes_figures = True
    layer = verb_base.ADDING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks ^= c.SWITCHED


@final
class Toll(Lasting):
    spelling = "toll {number} on {target}"
    also = ("{target} (have|gain) ward {number} (any|)",)
    wording = "give {1} ward {0}"
    lasting_wording = "{1} [has|have] ward {0}"
    reminder = "Ward: the other Gardener’s cards can choose it only by paying so much more, in any colour."
    examples = shown(
        "plant", "static: toll 2 on all your plants", "The Canna is tapped as the card is chosen."
    )
    plural = False
    layer = verb_base.ADDING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks |= c.TOLLED
        permanent.edit().toll += times


@final
class Animate(Lasting):
    spelling = "animate {target} as {size}"
    also = (
        "{target} (become|is) a fighter with base power and toughness {size}",
        "{target} (become|is) (a|) {size} fighter",
    )
    wording = "turn {0} into a {1} fighter"
    lasting_wording = "{0} [is a|are] {1} [fighter|fighters]"
    examples = shown(
        "heirloom", "pay 2 any: animate this as 3/3", "It is still what it was, and drowsy if it is new."
    )
    changes_figures = True
    layer = verb_base.SILENCING
    flag = c.ANIMATES

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit()  # So that it is worked out afresh.
        permanent.fights, permanent.tags = True, permanent.tags | c.FIGHTS
        permanent.power = step.modifier.of(c.POWER) * times
        permanent.toughness = step.modifier.of(c.TOUGHNESS) * times


class Coloring(Lasting):
    layer = verb_base.SILENCING

    def prepare(self, step: Step) -> None:
        step.resource = selector_of(step.source.verb.terms[1].terms[0]).required

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit()  # So that its colours are worked out afresh.
        permanent.tags = permanent.tags & ~c.COLORLESS | step.resource


@final
class Recolor(Coloring):
    spelling = "color {target} {dye}"
    also = ("{target} (is|become) {dye}",)
    wording = "turn {0} {1}"
    lasting_wording = "{0} [is|are] {1}"
    examples = shown("treatment", "play: color chosen fighter blue", "In place of its own colours.")

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.tags &= ~c.COLOR_TAGS
        super().apply(permanent, step, times, seat)


@final
class AddColor(Coloring):
    spelling = "color {target} {dye} too"
    wording = "turn {0} {1} too"
    lasting_wording = "{0} [is|are] {1} too"
    also = ("{target} (is|become) {dye} too",)
    examples = shown("treatment", "play: color chosen fighter black too for good", "Besides its own.")


@final
class AddTag(Lasting):
    spelling = "tag {target} as {tag}"
    wording = "give {0} the tag {1}"
    lasting_wording = "{0} [has|have] the tag {1}"
    also = ("{target} (have|gain) tag {tag}",)
    examples = shown("treatment", "play: tag chosen fighter as vine", "Besides its own.")
    layer = verb_base.SILENCING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit().tag_names = [*permanent.extras.tag_names, str(step.source.verb.words[0])]


class Giving(Lasting):
    lasts = ""
    usual = Duration.FOR_GOOD
    layer = verb_base.ADDING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit().ruler = seat

    def fault(self, step: Step, ability: Ability) -> str:
        return "can't follow 'static:'." if ability.trigger is c.STATIC else super().fault(step, ability)


@final
class Donate(Giving):
    spelling = "give {target} to opponent"
    also = ("(your|target|a|) opponent gain control of {target}",)
    wording = "give {0} to your opponent"
    examples = shown("treatment", "play: give chosen your fighter to opponent", "They control it for good.")

    def holder(self, board: Board, frame: Frame) -> i64:
        return 1 - frame.seat


@final
class GiveToThem(Giving):
    spelling = "give {target} to that gardener"
    wording = "give {0} to that Gardener"
    examples = shown(
        "treatment", 'play: destroy chosen card; create 1 "Sativa"; give it to that gardener', "For good."
    )

    def prepare(self, step: Step) -> None:
        step.recalls = True

    def holder(self, board: Board, frame: Frame) -> i64:
        return frame.player if frame.player >= 0 else frame.seat


class ArrivingWith(NabisVerb):
    layer = verb_base.APART
    flag = c.ARRIVES_WITH

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if ability.trigger is c.STATIC else _ONLY_STATIC


@final
class ArrivesWithCounters(ArrivingWith):
    spelling = "this arrives with {number} [counter|counters]"
    also = ("(this|this {kind}|it|) (enters|arrives) (garden|play|) with {number} (+1/+1|) counter (on it|)",)
    wording = "this arrives with [a counter|{0} counters]"
    lasting_wording = "this arrives with [a counter|{0} counters]"
    examples = shown(
        "plant", "static: this arrives with 2 counters", "In time to save one with no toughness."
    )

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.counters += times


@final
class ArrivesWithCharges(ArrivingWith):
    spelling = "this arrives with {number} [charge|charges]"
    also = ("(this|this {kind}|it|) (enters|arrives) (garden|play|) with {number} charge counter (on it|)",)
    wording = "this arrives with [a charge|{0} charges]"
    lasting_wording = "this arrives with [a charge|{0} charges]"
    examples = shown("heirloom", "static: this arrives with 3 charges", "However it comes to the Garden.")

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit().charges += times
