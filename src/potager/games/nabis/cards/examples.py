"""An example for each word that names cards, Gardeners or places, by its standard spelling."""

from typing import Final

from potager.abilities.grammar import Example

# A Treatment's, after `play:`.
_PLAYED: Final = {
    "it": ("counter 1 on chosen plant; untap it", "The card last chosen, made or replanted."),
    "them": ("tap up to 2 fighters; freeze them", "All that have been chosen or made."),
    "chosen {group}": ("destroy chosen pest", "From either Garden. Without one, the card can’t be played."),
    "chosen your {group}": ("counter 2 on chosen your plant", ""),
    "chosen enemy {group}": ("may destroy chosen enemy pest", "With `may`, it can be played anyway."),
    "different {sided}": ("tap chosen plant; untap different plant", "Not one that has been chosen already."),
    "up to {number} {sided}": ("return up to 2 enemy fighters to hand", "Different cards, one by one."),
    "any number of {sided}": ("untap any number of your plants", ""),
    "{number} chosen {sided}": ("tap 2 chosen canna", "There must be so many."),
    "all {group}": ("damage 1 to all fighters", "In both Gardens."),
    "all your {group}": ("boost all your plants power 2", ""),
    "all enemy {group}": ("destroy all enemy heirlooms or pesticides", ""),
    "random {sided}": ("damage 3 to random enemy fighter", "Hexproof is no help against it."),
    "chosen target": ("damage 3 to chosen target", "Any fighter, or your opponent."),
    "different target": ("damage 1 to chosen target; damage 2 to different target", ""),
    "up to {number} [target|targets]": ("damage 1 to up to 3 targets", "Fighters, or your opponent."),
    "you": ("draw 3; damage 2 to you", ""),
    "opponent": ("damage 4 to opponent", ""),
    "both gardeners": ("damage 2 to both gardeners", "At the same moment, so it can draw the game."),
    "chosen gardener": ("damage 5 to chosen gardener", ""),
    "that gardener": (
        "destroy chosen canna; that gardener loses 2 hp",
        "The one last chosen, or whose card was.",
    ),
    "[plant|plants]": ("destroy chosen plant", ""),
    "[pest|pests]": ("destroy all pests", "Whether they fight or not."),
    "[fighter|fighters]": ("tap chosen fighter", "Any card with power and toughness."),
    "fighting [pest|pests]": ("tap all fighting pests", ""),
    "[heirloom|heirlooms]": ("recover chosen heirloom", ""),
    "[pesticide|pesticides]": ("destroy all pesticides", ""),
    "[treatment|treatments]": ("recover chosen treatment", "This one is not yet in the Compost."),
    "canna": ("untap up to 3 canna", ""),
    "[aura|auras]": ("destroy all auras", "Cards that attach only as they arrive."),
    "equipment": ("destroy chosen equipment", "Any other card that attaches."),
    "[card|cards]": ("return chosen card to hand", "Any kind."),
    "{state any} {tags} {cap any}": ("boost all your vine power 2", "A tag can stand for a kind."),
    "{state any} [token|tokens] {cap any}": ("destroy all tokens", ""),
    "attacking": ("boost all attacking fighters power 2", "Only once attackers are declared."),
    "blocking": ("damage 4 to chosen blocking fighter", "Only once blockers are declared."),
    "attacking or blocking": ("damage 3 to chosen attacking or blocking fighter", ""),
    "tapped": ("destroy chosen tapped fighter", ""),
    "untapped": ("heal 1 per your untapped canna", ""),
    "damaged": ("destroy chosen damaged fighter", "This turn."),
    "awake": ("tap all enemy awake fighters", "Not drowsy, or with haste."),
    "renowned": ("boost all your renowned fighters power 2", ""),
    "green": ("untap all green fighters", "A card has the colours of its cost and of its `color` cell."),
    "black": ("destroy chosen black card", ""),
    "blue": ("tap all blue red fighters", "With two colours, it must have both."),
    "red": ("damage 1 to all red fighters", ""),
    "colorless": ("destroy chosen colorless card", ""),
    "{hue} or {hue}": ("destroy chosen green or blue fighter", ""),
    "non {sort}": ("destroy chosen non black fighter", "Any colour, kind or tag can follow."),
    "token": ("boost all your token plants power 1", ""),
    "basic": ("untap chosen basic canna", "Canna of one colour, with no effect."),
    "{known_tag noun}": ("tap all bee fighters", "A tag that some card of the set has."),
    "costing up to {number}": ("destroy chosen plant costing up to 2", "By its whole printed cost."),
    "costing at least {number}": ("return chosen card costing at least 4 to hand", ""),
    "with power up to {number}": ("sneak chosen fighter with power up to 2", "With counters and boosts."),
    "with power at least {number}": ("destroy chosen fighter with power at least 4", ""),
    "with toughness up to {number}": ("destroy all fighters with toughness up to 2", ""),
    "with toughness at least {number}": ("destroy chosen fighter with toughness at least 4", ""),
    "with {trait}": ("destroy chosen fighter with flying", ""),
    "without {lacked}": ("damage 2 to all fighters without flying", ""),
    "with an attachment": ("destroy chosen fighter with an attachment", ""),
    "with counters": ("grant all your fighters with counters trample", ""),
    "dealt damage this turn": ("destroy chosen fighter dealt damage this turn", ""),
    "you control": ("untap all fighters you control", "The same as `your`."),
    "opponent controls": ("tap chosen fighter opponent controls", "The same as `enemy`."),
    "that gardener controls": ("name chosen gardener; tap all fighters that gardener controls", ""),
    "tagged {tag}": ("counter 1 on all plants tagged vine", "From the `tags` column."),
    "named {name}": ('heal 2 per your card named "Sativa"', ""),
    "to hand": ("search 1 plant to hand", ""),
    "to garden": ("search 1 heirloom to garden", "Yours, whoever owns the card."),
    "to garden tapped": ("place 1 plant from hand to garden tapped", ""),
    "to top": ("retrieve chosen card from compost to top", "Of its owner’s deck."),
    "to bottom": ("tuck chosen attacking fighter to bottom", ""),
    "to deck": ("tuck chosen pesticide to deck", "Which is then shuffled."),
    "to compost": ("search 1 plant to compost", ""),
    "to exile": ("dig 3 for 1 card to hand rest to exile", ""),
}
_OTHERS: Final = {
    "this": Example("plant", "attack: counter 1 on this", "The card itself."),
    "other": Example("plant", "attack: boost all your other attacking plants power 1", "Not this card."),
    "attached": Example("pesticide", "enchant fighter | static: grant attached flying", "Its bearer."),
    "awake attached": Example(
        "pesticide", "enchant fighter | tap awake attached: draw 1", "To tap it as a cost."
    ),
    "bearer's gardener": Example("pesticide", "enchant fighter | end: bearer's gardener loses 1 hp"),
    "attached to this": Example("plant", "attack: heal 1 per your aura attached to this"),
    "damaged by this": Example("plant", "when enemy fighter damaged by this dies: counter 1 on this"),
}


def examples_of(pattern: str) -> tuple[Example, ...]:
    if pattern in _PLAYED:
        steps, note = _PLAYED[pattern]
        return (Example("treatment", f"play: {steps}", note),)
    return (_OTHERS[pattern],) if pattern in _OTHERS else ()
