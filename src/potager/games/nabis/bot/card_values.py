"""What cards, HP and decks are worth to the greedy bot. A plain 2/2 is about 4, and an unseen card 3."""

from math import sqrt
from typing import Final, final

from potager.abilities.grammar import Link
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import (
    board_verbs,
    compost_verbs,
    deck_verbs,
    dividing_verbs,
    gardener_verbs,
    lasting_verbs,
    mana_verbs,
    marking_verbs,
    ruling_verbs,
)
from potager.games.nabis.rules.board import Permanent
from potager.games.nabis.rules.garden_verbs import (
    Boost,
    ClearCounters,
    Damage,
    Destroy,
    ForbidAttack,
    ForbidBlock,
    PutCounters,
    RemoveCounters,
    Return,
    Sneak,
    Tap,
    Untap,
    Wake,
    Weaken,
)
from potager.games.nabis.rules.gardener_verbs import (
    Discard,
    Draw,
    Heal,
    Mill,
    MillOpponent,
    PlayerDiscards,
    PlayerDraws,
)
from potager.games.nabis.rules.pile_verbs import (
    AddCanna,
    AddExtraCanna,
    Find,
    PreventCombat,
    Recover,
    RecoverThis,
    Replant,
)
from potager.games.nabis.rules.verb import OnGardeners
from potager.model.abilities import MAX_TRIGGERS, USED, Ability, Step
from potager.model.selectors import Scope, Side

UNSEEN_CARD: Final = 3.0
_BODY: Final = 0.8
_POWER: Final = 1.05
_TOUGHNESS: Final = 0.65
_LIFE: Final = 4.8
_HP: Final = 0.55  # One point, at a usual time.
_CANNA_SPENT: Final = 0.5
_USUAL_COUNT: Final = 3  # Of whatever "per" counts.
# A card in the hand has this share of its worth, so it is played only when it does better than that.
_HELD_TREATMENT: Final = 0.75
_HELD_OTHER: Final = 0.55

# How often an ability of a card in the Garden can be expected to happen.
_TIMES: Final = {
    c.ON_PLAY: 0.0,
    c.TO_PLAY: 0.0,
    c.FROM_HAND: 0.0,
    c.FROM_COMPOST: 0.0,
    USED: 2.5,
    c.TAPPED_TO_USE: 2.5,
    c.STATIC: 2.0,
    c.ON_ATTACK: 1.2,
    c.ON_BLOCK: 0.7,
    c.ON_BLOCKED: 0.5,
    c.ON_HIT: 0.9,
    c.ON_DEATH: 0.5,
    c.AT_START: 3.5,
    c.AT_END: 3.5,
    c.WHEN_PLAYING: 2.0,
    c.WHEN_ONE_DIES: 2.0,
    c.WHEN_ONE_ATTACKS: 3.0,
    c.WHEN_HEALING: 1.0,
}
# To its player, for each of its number. A verb with no price is judged only by what comes of trying it.
_ON_PILES: Final[dict[type, float]] = {
    Heal: 0.4,
    Draw: UNSEEN_CARD,
    Find: UNSEEN_CARD,
    PlayerDraws: UNSEEN_CARD,
    Recover: 3.6,
    RecoverThis: 3.0,
    Replant: 7.0,
    Mill: 0.1,
    MillOpponent: 0.2,
    Discard: -1.8,
    PlayerDiscards: -2.0,
    AddCanna: 1.0,
    AddExtraCanna: 1.5,
    PreventCombat: 4.5,
    board_verbs.CreateNamed: 3.5,
    board_verbs.CreateDescribed: 3.0,
    deck_verbs.Search: 3.0,
    deck_verbs.Dig: 0.9,
    compost_verbs.Retrieve: 3.6,
    compost_verbs.RetrieveAll: 7.0,
    deck_verbs.Sift: 0.9,
    dividing_verbs.DivideDamage: 1.6,
    dividing_verbs.DivideDamageAmong: 1.5,
    dividing_verbs.DivideCounters: 1.7,
    gardener_verbs.DiscardOwnAtRandom: -2.6,
    ruling_verbs.Win: 20.0,
    ruling_verbs.Armor: 1.5,
    ruling_verbs.HealMore: 0.5,
    ruling_verbs.HealDouble: 0.8,
    ruling_verbs.DealDouble: 3.0,
    ruling_verbs.NoHandLimit: 0.3,
    ruling_verbs.ForbidHealing: -0.5,
    ruling_verbs.MoreCanna: 0.8,
    deck_verbs.Pluck: 3.0,
    deck_verbs.PluckToExile: 3.0,
    deck_verbs.Scry: 0.4,
    deck_verbs.Surveil: 0.4,
    deck_verbs.Arrange: 0.2,
    gardener_verbs.PlayerHeals: 0.4,
    gardener_verbs.LoseHp: -_HP,
    gardener_verbs.PlayerLosesHp: -_HP,
    gardener_verbs.PlayerMills: -0.2,
    gardener_verbs.PlayerSacrifices: -4.0,
    gardener_verbs.DiscardAtRandom: -2.6,
    gardener_verbs.RevealHand: -0.3,
    gardener_verbs.ExtraTurn: 9.0,
    mana_verbs.AddMana: 0.9,
}
# To the owner of the card that it is done to.
_ON_A_CARD: Final[dict[type, float]] = {
    Destroy: -7.0,
    ClearCounters: -1.0,
    Return: -4.0,
    Tap: -1.2,
    Untap: 0.5,
    Wake: 0.8,
    ForbidAttack: -1.2,
    ForbidBlock: -0.6,
    Sneak: 1.0,
    board_verbs.Exile: -7.0,
    board_verbs.Tuck: -6.0,
    board_verbs.Freeze: -1.2,
    board_verbs.Regenerate: 1.0,
    board_verbs.PreventNext: 0.6,
    board_verbs.Charge: 0.5,
    lasting_verbs.Grant: 0.9,
    lasting_verbs.Strip: -0.4,
    lasting_verbs.Silence: -1.0,
    lasting_verbs.ForbidCombat: -1.8,
    lasting_verbs.KeepTapped: -1.8,
    lasting_verbs.TakeControl: -4.0,
    lasting_verbs.Ward: 1.0,
    lasting_verbs.Disarm: -1.0,
    lasting_verbs.OnlyBlockedBy: 0.7,
    lasting_verbs.Enrich: 1.0,
    marking_verbs.Lure: 0.3,
    marking_verbs.Animate: 1.5,
    marking_verbs.Still: -0.5,
    marking_verbs.ForbidShields: -0.2,
    marking_verbs.ExileIfDying: -0.2,
    marking_verbs.Toll: 0.4,
    marking_verbs.Donate: -4.0,
    marking_verbs.DestroyAfterCombat: -4.0,
}
# Trying these shows nothing of what they are worth: it lies in hidden cards, or in a later turn.
_UNSEEN: Final = (
    deck_verbs.Sorting,
    deck_verbs.FromEnemyHand,
    gardener_verbs.ExtraTurn,
    gardener_verbs.RevealHand,
    board_verbs.Charge,
    ruling_verbs.MoreCanna,
)
# What a keyword adds to a fighter, for each point of its power and one more.
_KEYWORDS: Final = (
    (c.FLYING, 0.35),
    (c.DOUBLE_STRIKE, 0.7),
    (c.DEATHTOUCH | c.INDESTRUCTIBLE | c.WARDED | c.ABSORB, 0.45),
    (c.LIFELINK | c.FIRST_STRIKE, 0.25),
    (
        c.TRAMPLE | c.VIGILANCE | c.REACH | c.HEXPROOF | c.INTIMIDATE | c.PROTECTIONS | c.MENACE | c.WALKS,
        0.12,
    ),
    (c.DEFENDER | c.CANT_ATTACK | c.STAYS_TAPPED, -0.6),
    (c.CANT_BLOCK, -0.4),
)
# What playing a card does, in families, for the search's features.
FAMILIES: Final[list[set[type]]] = [
    {Damage, Weaken},
    {Destroy},
    {Return, Tap, ForbidAttack},
    {Boost, PutCounters},
    {PreventCombat, Heal},
    {Draw, Find, PlayerDiscards},
    {Recover, Replant},
    {ForbidBlock, Sneak, Wake},
]


def body(power: int, toughness: int) -> float:
    return _BODY + _POWER * max(0, power) + _TOUGHNESS * max(0, toughness)


def life(hp: int) -> float:
    """The last points are the dearest."""
    return _LIFE * sqrt(float(hp)) if hp > 0 else 0.0


def stock(cards: int) -> float:
    """Of a deck. Its size matters only once it runs low, and an empty one loses at the next draw."""
    return -200.0 / (cards + 2) if cards > 0 else -300.0


def benefit(step: Step, amount: int) -> float:
    """To the owner of one card that a step acts on. Harm is negative."""
    if isinstance(step.verb, Damage):
        return -min(7.0, 1.2 + 1.3 * amount)
    if isinstance(step.verb, Weaken):
        return max(
            -7.0, (0.4 * int(step.modifier.of(c.POWER)) + 1.5 * int(step.modifier.of(c.TOUGHNESS))) * amount
        )
    if isinstance(step.verb, Boost):
        return (0.65 * int(step.modifier.of(c.POWER)) + 0.45 * int(step.modifier.of(c.TOUGHNESS))) * amount
    if isinstance(step.verb, (PutCounters, RemoveCounters)):
        return (1.7 if isinstance(step.verb, PutCounters) else -0.8) * amount
    return _ON_A_CARD.get(type(step.verb), 0.0)


def step_value(step: Step, it_is_enemy: bool) -> float:
    """To its player, on a usual board."""
    amount: int = step.number if step.per is None else step.number * max(1, _USUAL_COUNT // step.per.number)
    scope, side = step.scope, step.selector.side
    if scope is Scope.NOBODY or isinstance(step.verb, OnGardeners):
        found = _ON_PILES.get(type(step.verb), 0.0) * amount
        if scope is not Scope.NOBODY and scope is not Scope.YOU:
            found = abs(found) if step.is_aimed else 0.0 if scope is Scope.ALL_PLAYERS else -found
    elif step.selector.is_players:
        found = _HP * amount * (1.0 if scope is Scope.OPPONENT else -1.0 if scope is Scope.YOU else 0.1)
    else:
        found = benefit(step, amount)
        if side is Side.ENEMY or (scope is Scope.IT and it_is_enemy):
            found = -found
        elif side is Side.EITHER and scope not in (Scope.THIS, Scope.IT):
            found = abs(found) * (0.7 if scope is Scope.ALL else 1.0)
        if scope is Scope.ALL and not step.selector.state & (c.BEARER | c.AT_RANDOM):
            found *= 2.0
        if c.is_narrowed(step.selector) or not step.selector.tags & (c.FIGHTS | 1 << c.PLANT):
            found *= 0.6
    if step.condition is not None:
        found *= 0.6
    return max(0.0, found) if step.optional else found


def ability_value(ability: Ability) -> float:
    """Of its happening once."""
    found, it_is_enemy = (
        0.0,
        ability.watched.side is Side.ENEMY or ability.trigger in (c.ON_BLOCK, c.ON_BLOCKED),
    )
    for step in ability.steps:
        found += step_value(step, it_is_enemy)
        if step.is_aimed:
            it_is_enemy = step.selector.side is Side.ENEMY or (
                step.selector.side is Side.EITHER and benefit(step, 1) < 0.0
            )
    if ability.trigger.is_used:
        found = max(0.3, found - _CANNA_SPENT * min([int(cost.total) for cost in ability.costs]))
    return found if ability.condition is None else 0.6 * found


def unseen_value(ability: Ability) -> float:
    return sum([step_value(step, False) for step in ability.steps if isinstance(step.verb, _UNSEEN)], 0.0)


def _on_bearer(card: Card) -> list[Step]:
    return [step for ability in card.abilities for step in ability.steps if step.selector.state & c.BEARER]


@final
class Traits:
    """What the bot makes of one card, whatever the board."""

    def __init__(self, card: Card) -> None:
        self.lasting = 0.0  # Of its abilities, while it is in the Garden.
        self.once = [0.0] * MAX_TRIGGERS  # Of each trigger's happening once.
        self.verbs: set[type] = set()  # Those that playing it does.
        self.burn = 0  # Damage that playing it is sure to be able to deal to the opponent.
        self.hp_drain = 0  # HP that it costs its player each turn.
        self.deck_drain = 0  # Cards that it takes from its player's deck each turn.
        self.is_vigilant = False  # Its player's attackers are untapped in time to block.
        self.is_ambush = False  # It can be played only on attackers or blockers.
        self.alters_combat = card.has(c.ON_ATTACK) or card.has(c.ON_BLOCK) or card.has(c.WHEN_ONE_ATTACKS)
        for ability in card.abilities:
            value = ability_value(ability)
            self.once[ability.trigger.number] += value
            self.lasting += value * _TIMES.get(ability.trigger, 1.0) * (0.6 if card.fights else 1.0)
            for step in ability.steps:
                self._note(ability, step)
        self.unseen = sum([unseen_value(each) for each in card.abilities if each.trigger is c.ON_PLAY], 0.0)
        # To its bearer's Gardener. What it does there shows on the bearer, and is not counted twice.
        self.to_bearer = sum([benefit(step, 1) for step in _on_bearer(card)], 0.0)
        self.families = sum([1 << index for index, verbs in enumerate(FAMILIES) if verbs & self.verbs])
        standing = self.lasting + (body(card.power, card.toughness) if card.fights else 0.0)
        share = _HELD_TREATMENT if card.kind == c.TREATMENT else _HELD_OTHER
        self.held = max(0.1, share * (standing + self.once[c.ON_PLAY.number] + self.once[c.TO_PLAY.number]))
        if card.fights:
            self.held = min(self.held, 0.8 * standing)
        if card.is_aura:
            self.lasting = max(0.0, self.lasting - _TIMES[c.STATIC] * abs(self.to_bearer))
            self.held = min(self.held, 0.4 * (self.lasting + abs(self.to_bearer)))
        self.is_trick = card.kind == c.TREATMENT and (self.does(Boost) or self.does(PreventCombat))
        is_aimed = any(
            step.scope is not Scope.NOBODY and not isinstance(step.verb, OnGardeners)
            for ability in card.abilities
            for step in ability.steps
        )
        self.is_study = card.kind == c.TREATMENT and self.does(Draw) and not (is_aimed or self.is_trick)

    def does(self, verb: type) -> bool:
        return verb in self.verbs

    def _note(self, ability: Ability, step: Step) -> None:
        in_combat = step.selector.state & (c.ATTACKING | c.BLOCKING) != 0
        if ability.trigger is c.ON_PLAY:
            self.verbs.add(type(step.verb))
            self.burn += sure_burn(ability, step)
            self.is_ambush = self.is_ambush or in_combat
        elif ability.trigger is c.STATIC:
            self.alters_combat = self.alters_combat or in_combat
        elif ability.trigger in (c.AT_START, c.AT_END) and not step.optional:
            if isinstance(step.verb, Damage) and step.scope in (Scope.YOU, Scope.ALL_PLAYERS):
                self.hp_drain += step.number
            elif isinstance(step.verb, (Draw, Mill)):
                self.deck_drain += step.number
            elif isinstance(step.verb, Untap) and ability.trigger is c.AT_END and step.scope is Scope.ALL:
                self.is_vigilant = step.selector.side is not Side.ENEMY


def sure_burn(ability: Ability, step: Step) -> int:
    is_sure = ability.condition is None and step.condition is None and step.per is None
    is_sure = (
        is_sure and isinstance(step.verb, (Damage, gardener_verbs.PlayerLosesHp)) and not ability.cost_steps
    )
    is_sure = is_sure and step.source.link is Link.THEN and not any(each.modes for each in ability.steps)
    return step.number if is_sure and step.scope in (Scope.OPPONENT, Scope.CHOSEN_TARGET) else 0


def standing(permanent: Permanent, traits: Traits) -> float:
    """Of a card in a Garden, once this turn's boosts have gone."""
    if not permanent.fights:
        return traits.lasting
    figures = body(permanent.power - permanent.power_boost, permanent.toughness - permanent.toughness_boost)
    if permanent.marks >= c.FLYING or permanent.extras.attachments:
        marks = permanent.marks & ~(permanent.extras.fleeting | permanent.modifier.marks)
        power = max(0, int(permanent.power - permanent.power_boost))
        figures += (power + 1) * sum([worth for kinds, worth in _KEYWORDS if marks & kinds], 0.0)
    return max(0.3, figures + traits.lasting)
