"""The words for what `if`, `per` and X can count."""

import re
from dataclasses import replace
from typing import Final

from potager.abilities.grammar import Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import counts, extras
from potager.model.selectors import Side
from potager.model.vocabulary import THAT_MUCH

_GATED: Final = "end: counter 1 on this if at least 1 {}"
# For those that "heal 1 per" would show poorly, or that need a note.
_EXAMPLES: Final = {
    "your {group}": ("play: heal 1 per your plant", "Any of the words for cards can narrow them."),
    "enemy {group}": ("static if no enemy pests: sneak this", "Cards in their Garden."),
    "{group} in play": ("static: boost this power 1 per vine in play", "In both Gardens."),
    "{group} in compost": ("static: boost this power 1 per 2 plants in compost", "It is rounded down."),
    "[card|cards] in hand": ("end if at most 2 cards in hand: draw 1", "A card being played has left it."),
    "[card|cards] in that hand": ("hit: that gardener mills 1 per card in that hand", ""),
    "[card|cards] in that deck": ("play: chosen gardener mills 1 per 2 cards in that deck", "That is half."),
    "[card|cards] in deck": ("static: sneak this if at most 20 cards in deck", ""),
    "[card|cards] in enemy deck": ("play: mill opponent 1 per 2 cards in enemy deck", "That is half."),
    "hp": ("play: heal 2; draw 1 if at most 10 hp", "As the step happens."),
    "enemy hp": ("attack if at least 20 enemy hp: boost this power 2", ""),
    "hp lead": (
        "static: grant this flying if at least 1 hp lead",
        "How much more you have than your opponent.",
    ),
    "enemy hp lead": ("play: heal 6 if at least 1 enemy hp lead", "How much more they have."),
    "lead in {group}": (
        "end: draw 1 if at least 2 lead in plants",
        "How many more your Garden has than theirs.",
    ),
    "enemy lead in {group}": (
        "play: add extra canna if at least 1 enemy lead in canna",
        "How many more theirs has.",
    ),
    "greatest power": ("play: draw X where X is greatest power", ""),
    "kicked": ("kicker 2 any | play: draw 1 if at least 1 kicked", "1 if its kicker was paid."),
    "{state} bearer": ("equip 1 any | static: grant attached trample if at least 1 green bearer", ""),
    "{state} it": ("block: damage 2 to it if at least 1 red it", ""),
    "{state} this": ("static: boost this toughness 2 if at least 1 untapped this", ""),
    "{group} that is it": (
        "play: destroy chosen card; draw 1 if at least 1 pest that is it",
        "Even if it has left.",
    ),
    "own turn": ("static: grant this first strike if at least 1 own turn", ""),
    "[counter|counters] on this": ("hit: heal 1 per counter on this", "For a fighter that is in the Garden."),
    "[charge|charges] on this": ("start: charge 1 on this; heal 1 per charge on this", ""),
    "[attachment|attachments] on this": ("static: boost this power 1 per attachment on this", ""),
    "[counter|counters] this had": ("dies: heal 1 per counter this had", "As it left the Garden."),
    "[charge|charges] this had": ("start: charge 1 on this | sacrifice this: draw 1 per charge this had", ""),
    "it gone": ("play: damage 2 to chosen plant; draw 1 if at least 1 it gone", "From the Garden."),
    "its power": ("play: exile chosen fighter; heal X where X is its power", "As it was when it left."),
    "its toughness": ("when your plant dies: heal X where X is its toughness", ""),
    "its cost": ("play: destroy chosen heirloom; heal X where X is its cost", "In all colours together."),
    "own power": ("dies: damage X to opponent where X is own power", ""),
    "own toughness": ("dies: heal X where X is own toughness", ""),
    "own cost": ("play: heal X where X is own cost", ""),
}


def _count(
    meaning: object, pattern: str, text: str, *also: str, holds: str = "", clauses: tuple[str, ...] = ()
) -> Phrase:
    spelt = re.sub(r"\[(.*?)\|.*?\]", r"\1", pattern.format(group="plant", state=""))
    usual = (
        _GATED
        if spelt.endswith("this turn")
        else _GATED.replace("end", "start")
        if spelt.endswith("turn")
        else "play: heal 1 per {}"
    )
    cell, note = _EXAMPLES.get(pattern, (usual.format(spelt), ""))
    example = Example("heirloom" if "equip" in cell else "plant", cell, note)
    fails = re.sub(r"\b(is|was)\b", r"\1 not", holds, count=1) if re.search(r"\b(is|was)\b", holds) else ""
    return Phrase(
        meaning, pattern, text, also, holds=holds, fails=fails, clauses=clauses, examples=(example,)
    )


# For each deed: its count, what is said of one or more, and other ways to ask. `@` is the Gardener.
_DEEDS: Final = (
    (extras.HP_LOST, "hp @ lost", "lost HP", "lose HP", "(have|) lost {bound} hp"),
    (extras.HP_GAINED, "hp @ gained", "gained HP", "gain HP", "(have|) gained {bound} hp"),
    (
        extras.DAMAGE_TAKEN,
        "damage to @",
        "took damage",
        "take damage",
        "(was dealt|were dealt|took) {bound} damage",
    ),
    (
        extras.CARDS_DRAWN,
        "[card|cards] @ drew",
        "drew a card",
        "draw a card",
        "(drew|have drawn) {bound} card",
    ),
    (
        extras.CARDS_PLAYED,
        "[card|cards] @ played",
        "played a card",
        "play a card",
        "(played|have played) {bound} card",
    ),
    (
        extras.ATTACKERS,
        "[attacker|attackers] @ sent",
        "attacked",
        "attack",
        "(have|) (attacked|attacked with {bound} fighter)",
    ),
)


def _history() -> list[Phrase]:
    found = []
    for when, first in (("this turn", 0), ("last turn", extras.DEEDS)):
        for side, spelt, who, typed in (
            (Side.YOURS, "you", "you", "you"),
            (Side.ENEMY, "opponent", "your opponent", "(a|your|) opponent"),
        ):
            for deed, pattern, did, do, clause in _DEEDS:
                words = f"{pattern} {when}"
                phrase = _count(
                    (counts.Happened(first + deed), side),
                    words.replace("@", spelt),
                    words.replace("@", who).replace("hp", "HP"),
                    holds=f"{who} {did} {when}",
                    clauses=(f"{typed} {clause} {when}",),
                )
                found.append(replace(phrase, fails=f"{who} didn’t {do} {when}"))
        for deed, spelt, noun in (
            (extras.FIGHTERS_DIED, "", "fighter"),
            (extras.PLANTS_DIED, "plant ", "Plant"),
        ):
            for side, whose, friendly, control in (
                (Side.EITHER, "", "", ""),
                (Side.YOURS, "your ", "friendly ", " you (control|controlled)"),
            ):
                found.append(
                    _count(
                        (counts.Happened(first + deed), side),
                        f"{whose}{spelt}[death|deaths] {when}",
                        f"{friendly}[{noun}|{noun}s] that died {when}",
                        holds=f"a {friendly}{noun} died {when}",
                        clauses=(f"{{bound}} {noun}{control} died {when}",),
                    )
                )
    return found


PHRASES: Final = [
    _count(
        (counts.InGarden(), Side.YOURS),
        "your {group}",
        "friendly {0}",
        "{group} you control",
        clauses=("you (control|have) {bound} {group} (in play|)",),
    ),
    _count(
        (counts.InGarden(), Side.ENEMY),
        "enemy {group}",
        "enemy {0}",
        "{group} (a|your|target|) opponent control",
        clauses=("(a opponent|your opponent|opponent|defending gardener) (control|have) {bound} {group}",),
    ),
    _count(
        (counts.InCompost(), Side.YOURS),
        "{group} in compost",
        "{0} in your Compost",
        clauses=("(there is|you have) {bound} {group} in your compost",),
    ),
    _count((counts.InCompost(), Side.ENEMY), "{group} in enemy compost", "{0} in your opponent’s Compost"),
    _count(
        counts.InCompost(), "{group} in all composts", "{0} in both Composts", "{group} in (each|all) compost"
    ),
    _count((counts.InHand(), Side.YOURS), "[card|cards] in hand", "[card|cards] in your hand"),
    _count(
        (counts.InHand(), Side.ENEMY),
        "[card|cards] in enemy hand",
        "[card|cards] in your opponent’s hand",
        "card in (a|target) opponent hand",
        clauses=("(a|your|) opponent have {bound} card in (their|) hand",),
    ),
    _count(
        counts.OfThatPlayer(False),
        "[card|cards] in that hand",
        "[card|cards] in that Gardener’s hand",
        "card in their hand",
    ),
    _count(
        counts.OfThatPlayer(True),
        "[card|cards] in that deck",
        "[card|cards] in that Gardener’s deck",
        "card in their deck",
    ),
    _count((counts.InDeck(), Side.YOURS), "[card|cards] in deck", "[card|cards] in your deck"),
    _count(
        (counts.InDeck(), Side.ENEMY), "[card|cards] in enemy deck", "[card|cards] in your opponent’s deck"
    ),
    _count((counts.InExile(), Side.YOURS), "{group} in exile", "{0} of yours in exile"),
    _count(
        (counts.InExile(), Side.ENEMY),
        "{group} in enemy exile",
        "{0} of your opponent’s in exile",
        clauses=("(a|your|) opponent (owns|have) {bound} {group} in exile",),
    ),
    _count((counts.Hp(), Side.YOURS), "hp", "HP", "hp total"),
    _count(
        (counts.Hp(), Side.ENEMY), "enemy hp", "enemy HP", clauses=("(a|your|) opponent have {bound} hp",)
    ),
    _count(
        (counts.HpLead(), Side.YOURS),
        "hp lead",
        "HP of your lead",
        holds="you have more HP than your opponent",
        clauses=("you have more hp than a opponent",),
    ),
    _count(
        (counts.HpLead(), Side.ENEMY),
        "enemy hp lead",
        "HP of your opponent’s lead",
        holds="your opponent has more HP than you",
        clauses=("(a|) opponent have more hp than you", "you have less hp than (a|your) opponent"),
    ),
    _count(
        (counts.Lead(), Side.YOURS),
        "lead in {group}",
        "{0} of your lead",
        clauses=("you control more {group} than (a|your|each) opponent",),
    ),
    _count(
        (counts.Lead(), Side.ENEMY),
        "enemy lead in {group}",
        "{0} of your opponent’s lead",
        clauses=("(a|your|) opponent control more {group} than you",),
    ),
    _count(
        (counts.GreatestPower(), Side.YOURS),
        "greatest power",
        "the greatest power among your fighters",
        "(greatest|highest) power among fighter you control",
    ),
    _count(
        counts.Kicked(),
        "kicked",
        "kicker paid",
        holds="this was kicked",
        clauses=("(it|this {kind}) was kicked", "kicked"),
    ),
    _count(
        counts.BearerIs(),
        "{state} bearer",
        "{0} bearer",
        holds="its bearer is {0}",
        clauses=("(enchanted|equipped) {kind} is (a|) {state}",),
    ),
    _count(counts.ItIs(), "{state} it", "{0} it", holds="it is {0}", clauses=("it (was|) {state}",)),
    _count(
        counts.CountersOnThis(),
        "[counter|counters] on this",
        "[counter|counters] on this",
        "(+1/+1|) counter on (it|this|this {kind})",
        clauses=("(it|this|this {kind}) have {bound} (+1/+1|) counter (on it|)",),
    ),
    _count(
        counts.ItIsGone(),
        "it gone",
        "it gone",
        holds="it is gone",
        clauses=("(it|that {kind}) (dies|died) (this way|)", "(this|that) kills it"),
    ),
    _count(counts.Had(False), "[counter|counters] this had", "[counter|counters] that this had"),
    _count(counts.Had(True), "[charge|charges] this had", "[charge|charges] that this had"),
    _count(
        counts.ChargesOnThis(),
        "[charge|charges] on this",
        "[charge|charges] on this",
        "charge counter on (it|this|this {kind})",
    ),
    _count(
        counts.AttachmentsOnThis(), "[attachment|attachments] on this", "[attachment|attachments] on this"
    ),
    _count(counts.InGarden(), "{group} in play", "{0} in play", "{group} (in|on) garden", "{group}"),
    _count(
        counts.YourTurn(),
        "own turn",
        "turn of yours now",
        holds="it is your turn",
        clauses=("it's your turn",),
    ),
    _count(
        counts.ThisIs(),
        "{state} this",
        "{0} this",
        holds="this is {0}",
        clauses=("this {kind} is {state}",),
    ),
    _count(
        counts.ItIs(),
        "{group} that is it",
        "{0} that is it",
        holds="it is a {0}",
        clauses=("it (was|) a {group}", "that {kind} (is|was) a {group}"),
    ),
    *[
        phrase
        for figure, word in ((c.POWER, "power"), (c.TOUGHNESS, "toughness"), (c.COST, "cost"))
        for phrase in (
            _count(
                counts.Figure(figure, False),
                f"its {word}",
                f"its {word}",
                f"(that|sacrificed|exiled|destroyed) {{kind}} {word}",
            ),
            _count(
                counts.Figure(figure, True),
                f"own {word}",
                f"this card’s {word}",
                f"(this|this {{kind}}) {word}",
            ),
        )
    ],
    *_history(),
    replace(
        THAT_MUCH,
        also=(
            *THAT_MUCH.also,
            "hp (lost|gained) this way",
            "{kind} (destroyed|exiled|sacrificed|returned|tapped|discarded) this way",
            "damage dealt to it",
        ),
        examples=(
            Example("plant", "hit: heal X where X is that amount", "Of the trigger, or of the step before."),
        ),
    ),
]
