"""More verbs for cards in the Gardens: tokens, attachments, exile, sacrifices, shields and fights."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import damage, fighters, limits, piles, triggers
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import AFTER_ATTACKERS, BOX, EXILE, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.garden_verbs import Hurt
from potager.games.nabis.rules.verb import OnPermanents, seats_of, targets
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import Duration
from potager.model.selectors import Scope, Selector, Side

_TOKEN: Final = "Token: a card that an ability makes. It vanishes when it leaves the Garden."


def create(board: Board, frame: Frame, card: i64, count: i64) -> None:
    made = len([each for each in board.permanents() if each.is_token and each.number == card])
    frame.amount = 0
    count = board.capped(made + count, limits.MAX_TOKENS, "tokens of one name", frame.card) - made
    while frame.amount < count and piles.can_arrive(board, frame.seat, card):
        token = piles.arrive(board, frame.seat, card, BOX)
        frame.it, frame.it_card, frame.amount = token.serial, card, frame.amount + 1
        if frame.ability.recalls:
            frame.chosen = [*frame.chosen, token.serial]
    if frame.amount:
        board.emit_for(frame, NabisEvent.CREATED)
    if frame.amount < count:
        board.emit(NabisEvent.TOO_MANY_TOKENS, frame.seat, card)


class Creating(NabisVerb):
    """The reader of the set makes its step's `resource` the token's number."""

    reminder = _TOKEN

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        create(board, frame, frame.step.resource, amount)


@final
class CreateNamed(Creating):
    spelling = "create {number} {name}"
    also = ("(create|summon|make|spawn) {number} {name} (token|)",)
    wording = "create [a|{0}] {1} [token|tokens]"
    examples = shown(
        "treatment", 'play: create 2 "Sativa"', "Of any card that stays, or a row of kind `token`."
    )


@final
class CreateDescribed(Creating):
    spelling = "create {number} {size} {hue any} {words} [token|tokens] {traits}"
    also = ("(summon|make|spawn) {number} {size} {hue any} {words} token {traits}",)
    wording = "create [a|{0}] {1} {2} {3} [token|tokens] {4}"
    examples = shown(
        "treatment", 'play: create 1 1/1 green "Shoot" token with flying', "A Plant with that tag."
    )

    def prepare(self, step: Step) -> None:
        step.other, step.selector = step.selector, Selector()

    def fault(self, step: Step, ability: Ability) -> str:
        return "needs plain numbers for the token's size." if step.source.verb.terms[0].has_x else ""


@final
class Copy(OnPermanents):
    spelling = "copy {target}"
    also = ("(create|make) a (token that's a|token that is a|token|) copy of {target}",)
    wording = "create a token copy of {0}"
    examples = shown("treatment", "play: copy chosen your fighter", "As it is printed.")
    reminder = _TOKEN

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        for permanent in permanents:
            create(board, frame, permanent.number, 1)


@final
class Attach(OnPermanents):
    spelling = "attach to {target}"
    also = ("attach (this|this {kind}|it) to {target}",)
    wording = "attach this to {0}"
    reminder = "Attach: a card that attaches only as it arrives goes with its bearer. Any other stays."
    examples = shown("heirloom", "play: attach to chosen fighter", "That card is then `attached`.")

    def prepare(self, step: Step) -> None:
        step.selector.state |= c.OTHER if step.is_aimed else 0

    def would_change(self, board: Board, frame: Frame) -> bool:
        source = board.find(frame.serial)
        bearer = 0 if source is None else source.extras.bearer
        return not frame.step.is_aimed or any(each.serial != bearer for each in self.able(board, frame))

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        source, bearer = board.find(frame.serial), permanents[0]
        if source is not None and source is not bearer and source.extras.bearer != bearer.serial:
            source.edit().bearer = bearer.serial
            board.changed |= c.FIGURES
            fighters.refresh(board)
            board.point_at(bearer)
            board.emit_for(frame, NabisEvent.ATTACHED)
            triggers.tell(board, c.WHEN_ATTACHED, bearer)
            if source.card.is_aura:
                triggers.tell(board, c.WHEN_ATTACHED_AURA, bearer)

    def fault(self, step: Step, ability: Ability) -> str:
        is_one = (
            step.picks == 1 and step.scope in (Scope.CHOSEN, Scope.IT) and not step.selector.state & c.THEM
        )
        return "" if is_one else "needs one other card: 'chosen' something, or 'it'."


@final
class Exile(OnPermanents):
    spelling = "exile {target}"
    also = ("remove {target} from game",)
    wording = "exile {0}"
    reminder = "Exile: the card is set aside, face up, out of the game."
    examples = shown(
        "treatment", "play: exile chosen fighter; exile this", "It doesn’t die. A Treatment can exile itself."
    ) + shown("treatment", "play: exile chosen fighter this turn", "It comes back before the Discard phase.")
    is_cost = True
    lasts = " "  # It takes a duration, but "for good" goes without saying.
    event = NabisEvent.EXILED

    def _is_of_treatment(self, board: Board, frame: Frame) -> bool:
        return frame.step.scope is Scope.THIS and board.card(frame.card).kind == c.TREATMENT

    def can_act(self, board: Board, frame: Frame) -> bool:
        return self._is_of_treatment(board, frame) or super().can_act(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        source, is_held = board.find(frame.serial), frame.step.duration is Duration.WHILE_THIS_STAYS
        if self._is_of_treatment(board, frame):
            board.edit().exiles_in_play = board.in_play == frame.card
            board.emit_for(frame)
        elif source is not None or not is_held:
            permanents = [each for each in targets(board, frame, move) if not (is_held and each is source)]
            held: list[int] = [2 * each.number + each.owner for each in permanents if not each.is_token]
            if source is not None and is_held:
                source.edit().holds = source.extras.holds + held
            elif frame.step.duration is Duration.THIS_TURN:
                board.edit().holds = board.extras.holds + held
            if permanents:
                self.act(board, frame, permanents, amount)

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.remove(board, permanents, c.TO_EXILE)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.duration is Duration.UNTIL_YOUR_NEXT_TURN:
            return "lasts for good, 'this turn' or 'until this leaves'."
        return super().fault(step, ability)


@final
class Blink(OnPermanents):
    spelling = "blink {target}"
    wording = "blink {0}"
    also = ("flicker {target}",)
    reminder = "Blink: the card is exiled, and at once arrives in its owner’s Garden as if new."
    examples = shown("treatment", "play: blink chosen your fighter", "It leaves, and arrives as if new.")

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        piles.remove(board, permanents, c.TO_EXILE)
        board.emit_for(frame, NabisEvent.EXILED)
        for each in permanents:
            if not each.is_token and piles.can_arrive(board, each.owner, each.number):
                board.player(each.owner).edit().exile.remove(each.number)
                frame.it = piles.arrive(board, each.owner, each.number, EXILE).serial
                board.emit(NabisEvent.RELEASED, each.owner, each.number)


@final
class Tuck(OnPermanents):
    spelling = "tuck {target} {place}"
    also = ("(shuffle|return) {target} {place}",)
    wording = "put {0} {1}"
    examples = shown("treatment", "play: tuck chosen fighter to top", "Of its owner’s deck.")

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.remove(board, permanents, step.resource)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.resource not in (c.TO_TOP, c.TO_BOTTOM, c.TO_DECK):
            return "puts a card in a deck. Did you mean 'return', 'destroy', 'exile' or 'control'?"
        return super().fault(step, ability)


@final
class Sacrifice(OnPermanents):
    spelling = "sacrifice {target}"
    also = ("sac {target}",)
    wording = "sacrifice {0}"
    reminder = "Sacrifice: one of your own cards dies, and nothing can save it."
    examples = shown("heirloom", "once sacrifice this: heal 3", "Only your own cards.")
    is_cost = True
    is_targeted = False
    event = NabisEvent.SACRIFICED

    def prepare(self, step: Step) -> None:
        if step.selector.side is Side.EITHER and not step.selector.state & c.BEARER:
            step.selector.side = Side.YOURS

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.sacrifice(board, permanents)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.selector.side is Side.ENEMY:
            return "works only on your own cards. Did you mean 'opponent sacrifices 1 fighter'?"
        return super().fault(step, ability)


@final
class Regenerate(OnPermanents):
    spelling = "regenerate {target}"
    wording = "regenerate {0}"
    reminder = "Regenerate: when next destroyed this turn, it is healed, tapped and out of combat."
    examples = shown("plant", "once pay 1 green: regenerate this", "It gets a shield for the turn.")

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.edit().shields += 1


@final
class PreventNext(OnPermanents):
    spelling = "prevent {number} damage to {target}"
    also = ("prevent (next|) {number} damage (that would be|) dealt to {target}",)
    wording = "prevent the next {0} damage to {1}"
    examples = shown("treatment", "play: prevent 3 damage to you", "To fighters or to Gardeners, this turn.")
    lasts = "this turn"
    for_fighters = True
    for_gardeners = True

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if frame.step.selector.is_players or move == m.CHOOSE_OPPONENT:
            for seat in seats_of(board, frame) if move != m.CHOOSE_OPPONENT else [1 - frame.seat]:
                board.player(seat).edit().prevents += amount
            board.emit_for(frame)
        super().perform(board, frame, amount, move)

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.edit().prevents += amount

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if step.duration is Duration.USUAL else "lasts only for this turn."


@final
class Freeze(OnPermanents):
    spelling = "freeze {target}"
    also = (
        "{target} don't untap (next turn|during their next turn|on their next turn)",
        "{target} don't untap during (its controller|their controller|that gardener|your) next untap step",
    )
    wording = "make {0} miss the next untapping"
    examples = shown("treatment", "play: tap chosen fighter; freeze it", "In its Gardener’s next turn.")

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.edit().frozen = True


@final
class Charge(OnPermanents):
    spelling = "charge {number} on {target}"
    also = ("put {number} charge counter on {target}",)
    wording = "put [a charge|{0} charges] on {1}"
    examples = shown("heirloom", "start: charge 1 on this", "Any card can hold them. They do nothing alone.")

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.edit().charges += amount


@final
class Discharge(OnPermanents):
    spelling = "remove {number} [charge|charges] from {target}"
    also = ("remove {number} charge counter from {target}",)
    wording = "remove [a charge|{0} charges] from {1}"
    examples = shown(
        "heirloom",
        "start: charge 1 on this | once remove 2 charges from this: draw 1",
        "As a cost, all must be there.",
    )
    is_cost = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.edit().charges = max(0, permanent.extras.charges - amount)

    def pays(self, permanent: Permanent, step: Step) -> bool:
        return permanent.extras.charges >= step.number


@final
class Choose(OnPermanents):
    spelling = "pick {target}"
    wording = "pick {0}"
    also = ("choose {target}",)
    examples = shown(
        "treatment", "play: pick chosen your fighter; it fights chosen enemy fighter", "It is “it”."
    )

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        permanent = permanents[0]
        frame.it, frame.it_card, frame.player = permanent.serial, permanent.number, permanent.seat
        triggers.note_figures(frame, permanent)
        board.point_at(permanent)
        board.emit_for(frame)

    def fault(self, step: Step, ability: Ability) -> str:
        is_bearer = step.scope is Scope.ALL and step.selector.state & c.BEARER
        return "" if step.scope is Scope.CHOSEN or is_bearer else "needs a card to choose."


@final
class ItDeals(Hurt):
    spelling = "it deals {number} damage to {target}"
    wording = "have it deal {0} damage to {1}"
    also = ("that {kind} deals {number} damage to {target}",)
    examples = shown(
        "pest", "when your plant enters: it deals 1 damage to opponent", "With its own keywords."
    )

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.recalls = True

    def source(self, board: Board, frame: Frame) -> Permanent | None:
        found = board.find(frame.it)
        if found is None and frame.it_card >= 0:
            return Permanent(board.card(frame.it_card), frame.seat, 0, -1)
        return found

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        if m.type_of(move) in (m.CHOOSE_OWN, m.CHOOSE_ENEMY):
            self.pick(board, frame, move)
        else:
            frame.player = 1 - frame.seat if move == m.CHOOSE_OPPONENT else frame.seat
        return frame.it

    def fault(self, step: Step, ability: Ability) -> str:
        return "can choose only one target." if step.picks > 1 else ""


class Fighting(OnPermanents):
    reminder = "Fight: each deals damage equal to its power to the other."
    for_fighters = True
    is_own: ClassVar[bool] = True

    def able(self, board: Board, frame: Frame) -> list[Permanent]:
        first = frame.serial if self.is_own else frame.it
        return [each for each in super().able(board, frame) if each.serial != first]

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        one, other = board.find(frame.serial if self.is_own else frame.it), permanents[0]
        if one is not None and one is not other and one.fights:
            blows = damage.Blows(board, False)
            blows.to_fighter(one, other, one.power)
            blows.to_fighter(other, one, other.power)
            board.point_at(one)
            board.point_at(other)
            board.emit_for(frame, NabisEvent.FOUGHT)
            blows.finish()

    def fault(self, step: Step, ability: Ability) -> str:
        is_many = step.scope is Scope.ALL and not step.selector.state & (c.BEARER | c.AT_RANDOM)
        if is_many or step.picks > 1 or step.selector.state & c.THEM:
            return "needs one fighter to fight."
        return super().fault(step, ability)


@final
class ThisFights(Fighting):
    spelling = "fight {target}"
    also = ("(this|this {kind}) fights {target}",)
    wording = "have this fight {0}"
    examples = shown("plant", "play: may fight chosen enemy fighter", "Each deals its power to the other.")


@final
class ItFights(Fighting):
    spelling = "it fights {target}"
    wording = "have it fight {0}"
    also = ("that {kind} fights {target}",)
    examples = shown(
        "pest", "when your plant enters: it fights chosen enemy fighter", "As `fight`, for “it”."
    )
    is_own = False

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        self.pick(board, frame, move)
        return frame.it


@final
class JoinAttack(OnPermanents):
    spelling = "send {target} attacking"
    wording = "add {0} to the attack, tapped"
    examples = shown(
        "plant", "attack: copy this; send it attacking", "Only between attackers and blockers, drowsy or not."
    )
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        if board.phase is AFTER_ATTACKERS and permanent.seat == board.turn:
            permanent.attacking = True
            board.active.set_tapped(permanent, True)
