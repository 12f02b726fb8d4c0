"""The verbs that give keywords, set figures, limit blocks or take control, for a while or after `static:`."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import evasion, verb_base
from potager.games.nabis.rules.board import Permanent
from potager.games.nabis.rules.garden_verbs import Lasting
from potager.games.nabis.rules.mana_verbs import unit_of
from potager.games.nabis.rules.verb_base import shown
from potager.model.abilities import Ability, Step
from potager.model.language import selector_of
from potager.model.modifiers import Duration, Modifier

_WOULD_BE: Final = "(that would be|) dealt"


class Granting(Lasting):
    layer = verb_base.GRANTING
    mark: ClassVar[int] = 0  # Besides any that its words name.

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.modifier = Modifier([], step.modifier.marks | self.mark)

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks |= step.modifier.marks

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return not permanent.has_marks(step.modifier.marks) or step.duration is not Duration.USUAL


@final
class Grant(Granting):
    spelling = "grant {target} {trait and}"
    also = ("{target} (each|also|) (gain|have|get) {trait and}",)
    wording = "give {0} {1}"
    lasting_wording = "{0} [has|have] {1}"
    examples = shown("treatment", "play: grant chosen fighter flying and trample", "For this turn.")


@final
class Strip(Lasting):
    spelling = "strip {target} of {trait and}"
    also = ("{target} lose {trait and}",)
    wording = "make {0} lose {1}"
    lasting_wording = "{0} [loses|lose] {1}"
    examples = shown("treatment", "play: strip chosen fighter of flying", "Unless it is given again later.")
    layer = verb_base.REMOVING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks &= ~step.modifier.marks

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.marks & step.modifier.marks != 0


@final
class Silence(Lasting):
    spelling = "silence {target}"
    also = ("{target} lose all abilities",)
    wording = "make {0} lose all abilities"
    lasting_wording = "{0} [loses|lose] all abilities"
    examples = shown("treatment", "play: silence chosen fighter", "Its printed keywords and abilities.")
    layer = verb_base.SILENCING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks = c.SILENCED


@final
class ForbidCombat(Granting):
    spelling = "forbid {target} to attack or block"
    wording = "stop {0} from attacking or blocking"
    lasting_wording = "{0} can’t attack or block"
    also = ("{target} can't attack or block",)
    examples = shown("pesticide", "static: forbid attached to attack or block", "Both at once.")
    for_fighters = True
    mark = c.CANT_ATTACK | c.CANT_BLOCK


@final
class Goad(Granting):
    spelling = "goad {target}"
    also = (
        "{target} (must attack|attack) (each turn|each combat|) if able",
        "{target} must attack (each turn|)",
    )
    wording = "make {0} attack if able"
    lasting_wording = "{0} must attack if able"
    examples = shown("plant", "static: goad this", "It joins any attack, and ending the turn starts one.")
    for_fighters = True
    mark = c.MUST_ATTACK


@final
class KeepTapped(Granting):
    spelling = "keep {target} tapped"
    also = ("{target} don't untap (during (its controller's|their controller's|your) untap step|)",)
    wording = "keep {0} from untapping"
    lasting_wording = "{0} [doesn’t|don’t] untap"
    examples = shown("pesticide", "static: keep attached tapped", "An ability can still untap it.")
    lasts = "for good"
    usual = Duration.FOR_GOOD
    mark = c.STAYS_TAPPED


@final
class EntersTapped(Granting):
    spelling = "{target} arrives tapped"
    also = ("{target} enter (garden|play|) tapped", "{target} comes in tapped")
    wording = "{0} [arrives|arrive] tapped"
    lasting_wording = "{0} [arrives|arrive] tapped"
    examples = shown("plant", "static: this arrives tapped", "However it comes to the Garden.")
    lasts = ""
    mark = c.ENTERS_TAPPED

    def fault(self, step: Step, ability: Ability) -> str:
        return super().fault(step, ability) if ability.trigger is c.STATIC else "works only after 'static:'."


@final
class Ward(Granting):
    spelling = "ward {target}"
    also = (f"prevent all damage {_WOULD_BE} to {{target}}",)
    wording = "prevent all damage to {0}"
    lasting_wording = "prevent all damage to {0}"
    examples = shown("treatment", "play: ward chosen fighter", "For this turn.")
    for_fighters = True
    mark = c.WARDED


@final
class WardInCombat(Granting):
    spelling = "ward {target} in combat"
    also = (f"prevent all combat damage {_WOULD_BE} to {{target}}",)
    wording = "prevent all combat damage to {0}"
    lasting_wording = "prevent all combat damage to {0}"
    examples = shown("plant", "static: ward this in combat", "Other damage is still dealt.")
    for_fighters = True
    mark = c.COMBAT_WARDED


@final
class Disarm(Granting):
    spelling = "disarm {target}"
    also = (f"prevent all combat damage {_WOULD_BE} by {{target}}",)
    wording = "prevent all combat damage by {0}"
    lasting_wording = "prevent all combat damage by {0}"
    examples = shown("treatment", "play: disarm chosen fighter", "For this turn.")
    for_fighters = True
    mark = c.HARMLESS


class BlockRule(Lasting):
    for_fighters = True
    layer = verb_base.ADDING
    limit: ClassVar[int]

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.other, step.resource = selector_of(step.source.verb.terms[1].terms[0]), self.limit

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.marks |= c.RESTRICTED
        permanent.edit().block_rules = [*permanent.extras.block_rules, step]

    def fault(self, step: Step, ability: Ability) -> str:
        if step.other is not None and step.other.state:
            return "can go by what a blocker or an attacker is, but not by what it is doing."
        return super().fault(step, ability)


@final
class OnlyBlockedBy(BlockRule):
    spelling = "{target} is blocked only by {others}"
    also = (
        "{target} can't be blocked except by {others}",
        "only {others} can block {target}",
        "{target} can only be blocked by {others}",
    )
    wording = "{0} can be blocked only by {1}"
    lasting_wording = "{0} can be blocked only by {1}"
    examples = shown("plant", "static: this is blocked only by pests", "No other fighter can block it.")
    limit = evasion.ONLY_BLOCKED_BY


@final
class NotBlockedBy(BlockRule):
    spelling = "{target} is not blocked by {others}"
    wording = "{0} can’t be blocked by {1}"
    lasting_wording = "{0} can’t be blocked by {1}"
    examples = shown("plant", "static: this is not blocked by plants with power up to 2", "Others can.")
    limit = evasion.NOT_BLOCKED_BY


@final
class BlocksOnly(BlockRule):
    spelling = "{target} blocks only {others}"
    wording = "{0} can block only {1}"
    lasting_wording = "{0} can block only {1}"
    also = ("{target} can only block {others}",)
    examples = shown("plant", "static: this blocks only fighters with flying", "It can block no others.")
    limit = evasion.BLOCKS_ONLY


@final
class NeverBlocks(BlockRule):
    spelling = "{target} never blocks {others}"
    wording = "{0} can’t block {1}"
    lasting_wording = "{0} can’t block {1}"
    examples = shown(
        "plant", "static: this never blocks fighters with power at least 3", "It can block others."
    )
    limit = evasion.NEVER_BLOCKS


@final
class SetFigures(Lasting):
    changes_figures = True
    spelling = "set {target} to {size}"
    also = ("{target} (have base power and toughness|become|become a|is) {size}",)
    wording = "make {0} {1}"
    lasting_wording = "{0} [is|are] {1}"
    examples = shown(
        "plant", "static: set this to X/X where X is your plants", "Boosts and counters are added."
    )
    for_fighters = True
    layer = verb_base.SETTING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.power = step.modifier.of(c.POWER) * times
        permanent.toughness = step.modifier.of(c.TOUGHNESS) * times


@final
class SetBoth(Lasting):
    changes_figures = True
    spelling = "size {target} at {number}"
    also = (
        "{target} power and toughness (is|is each|each) {number}",
        "power and toughness of {target} is (each|) {number}",
    )
    wording = "make the power and toughness of {0} each {1}"
    lasting_wording = "the power and toughness of {0} are each {1}"
    examples = shown("plant", "static: size this at X where X is cards in hand", "The same, for one number.")
    for_fighters = True
    plural = False
    layer = verb_base.SETTING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.power = permanent.toughness = times


@final
class SetPower(Lasting):
    changes_figures = True
    spelling = "set power of {target} to {number}"
    also = ("{target} power (is|become) {number}", "power of {target} is {number}")
    wording = "make the power of {0} {1}"
    lasting_wording = "the power of {0} is {1}"
    examples = shown("plant", "static: set power of this to X where X is your plants", "Toughness stays.")
    for_fighters = True
    plural = False
    layer = verb_base.SETTING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.power = times


@final
class SetToughness(Lasting):
    spelling = "set toughness of {target} to {number}"
    also = ("{target} toughness (is|become) {number}", "toughness of {target} is {number}")
    wording = "make the toughness of {0} {1}"
    lasting_wording = "the toughness of {0} is {1}"
    examples = shown("plant", "static: set toughness of this to X where X is your canna", "Power stays.")
    for_fighters = True
    changes_figures = True
    plural = False
    layer = verb_base.SETTING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.toughness = times


@final
class TakeControl(Lasting):
    spelling = "control {target}"
    also = ("(gain control of|steal) {target}", "you control {target}")
    wording = "take control of {0}"
    lasting_wording = "you control {0}"
    examples = shown("treatment", "play: control chosen enemy fighter this turn", "It arrives drowsy.")
    lasts = "for good"
    usual = Duration.FOR_GOOD
    layer = verb_base.ADDING

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit().ruler = seat

    def fault(self, step: Step, ability: Ability) -> str:
        selector = step.selector
        is_steady = selector.state == c.BEARER and step.condition is None and ability.condition is None
        if ability.trigger is c.STATIC and not is_steady:
            return "can follow 'static:' only as 'control attached', with no condition."
        return super().fault(step, ability)


@final
class Enrich(Lasting):
    spelling = "{target} taps for {number} more {mana or}"
    also = ("{target} (tap for|make) {number} (additional|extra) {mana or}",)
    wording = "{0} taps for {1} more {2}"
    lasting_wording = "{0} taps for {1} more {2}"
    examples = shown(
        "pesticide", "static: attached taps for 1 more any", "Besides whatever else it taps for."
    )
    plural = False
    layer = verb_base.ADDING

    def prepare(self, step: Step) -> None:
        step.resource = unit_of(step)

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        permanent.edit().mana = permanent.extras.mana + [int(step.resource)] * min(times, c.MAX_X)

    def fault(self, step: Step, ability: Ability) -> str:
        return super().fault(step, ability) if ability.trigger is c.STATIC else "works only after 'static:'."
