"""The frame of the language, on a small vocabulary of its own."""

import pytest

import potager
from potager.abilities.glossary import Bearer, Glossary
from potager.abilities.grammar import COST, COUNT, DURATION, KEYWORD, TRIGGER, VERB, Phrase, Vocabulary
from potager.abilities.parser import parse
from potager.abilities.wording import card_text, reminders, spelling
from potager.model.vocabulary import DURATIONS, NAMED, TAGGED, THAT_MUCH


def phrase(pattern, text=None, *also, **more):
    return Phrase(None, pattern, pattern if text is None else text, also, **more)


WORDS = Vocabulary(
    {
        TRIGGER: [
            phrase("play", "", "when this enters"),
            phrase("dies", "when this dies"),
            phrase("attack", "when this attacks"),
        ],
        COST: [phrase("{number} gold", "{0} gold")],
        KEYWORD: [phrase("flying", reminder="Flying: it flies."), phrase("first strike")],
        DURATION: DURATIONS,
        COUNT: [
            phrase(
                "your {group}",
                "friendly {0}",
                "{group} you control",
                clauses=("you control {bound} {group}",),
            ),
            phrase("[attack|attacks]", holds="you attacked this turn", fails="you didn’t attack this turn"),
            THAT_MUCH,
        ],
        VERB: [
            phrase("choose one", opens_modes=True),
            phrase("draw {number}", "draw [a card|{0} cards]"),
            phrase("discard {number}", "discard [a card|{0} cards]", is_cost=True),
            phrase("lose {number}", "lose {0} HP"),
            phrase("{player} draws {number}", "{0} draws [a card|{1} cards]"),
            phrase("{player} loses {number}", "{0} loses {1} HP"),
            phrase(
                "damage {number} to {target}",
                "deal {0} damage to {1}",
                "this deals {number} damage to {target}",
            ),
            phrase(
                "boost {target} by {number}", "give {0} +{1}", "{target} gets +{number}", lasts="this turn"
            ),
            phrase("grant {target} {keyword}", "give {0} {1}", "{target} gains {keyword}", lasts="this turn"),
            phrase("dig {number}", "look at {0} cards. Keep one", reminder="Dig: it digs."),
            phrase("create {name}", "create a {0}"),
        ],
        "player": [
            phrase("chosen player", "a player", "target player", pronoun="that player"),
            phrase("that player"),
        ],
        "target": [
            phrase("chosen {group}", "a {0}", "target {group}", pronoun="it", plural=False),
            phrase("it"),
        ],
        "group": [phrase("{kind} {filter any}", "{0} {1}"), phrase("{known_tag} {kind}", "{0} {1}")],
        "kind": [phrase("[plant|plants]")],
        "filter": [TAGGED, NAMED],
    },
    synonyms={"creature": "plant", "life": "hp"},
    subjects=("player", "target"),
)
IVY = Bearer("Old Ivy", "plant", Glossary(["Old Ivy", "Sprout; Jr."], ["night bloomer", "elf"]))

CELLS = [
    ("When Old Ivy enters, draw a card.", "play: draw 1"),
    (
        "When ~ enters or dies, Old Ivy deals 2 damage to target creature",
        "play: damage 2 to chosen plant | dies: damage 2 to chosen plant",
    ),
    (
        "Flying (it can’t be reached. Ever.), first strike\nDraw a card.",
        "flying | first strike | play: draw 1",
    ),
    ("Flying. (Out of reach.)", "flying"),
    (
        "Target creature gets +2 and gains flying until end of turn.",
        "play: boost chosen plant by 2; grant it flying",
    ),
    (
        "Until your next turn, a plant gets +1 and gains flying",
        "play: boost chosen plant by 1 until your next turn; grant it flying until your next turn",
    ),
    ("Target player draws two cards and loses 2 life.", "play: chosen player draws 2; that player loses 2"),
    ("Target player draws a card and you lose 2 life.", "play: chosen player draws 1; lose 2"),
    (
        "Choose one —\n• Draw a card.\n• Lose 1 HP. Draw 2 cards.",
        "play: choose one: draw 1; or lose 1; draw 2",
    ),
    ("Choose one: draw 1; lose 1", "play: choose one: draw 1; or lose 1"),
    (
        "You may draw a card, lose 1 HP or discard a card",
        "play: may choose one: draw 1; or lose 1; or discard 1",
    ),
    ("Discard a card to draw 2 cards", "play: discard 1; if you do, draw 2"),
    ("You may discard a card. If you don’t, lose 3 life.", "play: may discard 1; otherwise, lose 3"),
    ("Discard 2 cards, then draw that many cards.", "play: discard 2; draw X where X is that amount"),
    ("2 gold, discard a card: draw a card", "once pay 2 gold, discard 1: draw 1"),
    (
        "Deal damage equal to the number of Elves plants you control to a plant",
        "play: damage X to chosen plant where X is your elf plants",
    ),
    (
        "If you control two or more plants tagged night-bloomer, draw a card",
        'play: draw 1 if at least 2 your plants tagged "night bloomer"',
    ),
    ("Draw a card if you didn't attack this turn", "play: draw 1 if no attacks"),
    ("When this dies, look at 3 cards. Keep one. Lose 1 HP.", "dies: dig 3; lose 1"),
    ("Dig 2 (see the rules)", "play: dig 2"),
    ("Create a “Sprout; Jr.”, then create Old Ivy", 'play: create "Sprout; Jr."; create "Old Ivy"'),
    ("dies: manual: flip a coin; if heads, win", "manual: dies: flip a coin; if heads, win"),
]


@pytest.mark.parametrize(("typed", "standard"), CELLS)
def test_a_cell_is_read_and_comes_back_from_its_spelling_and_its_card(typed, standard):
    effect = parse(WORDS, typed, IVY)
    assert spelling(effect) == standard
    assert parse(WORDS, standard, IVY) == effect
    assert parse(WORDS, card_text(effect), IVY) == effect


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Target player draws a card and discards a card", "'discards' is not understood"),
        ("Draw a card (unless it is raining)", "is not understood"),
        ("Draw a card until your next turn", "'until' is not understood"),
        ("Draw a card. Otherwise, lose 1 HP.", "needs a step before it that may not happen"),
        ("Choose one: draw a card", "2 to 6 choices"),
        ("Draw a card or lose 1 HP. Discard a card.", "must end its ability"),
        (
            "Draw 2 cards very slowly",
            "Leaving out 'very slowly', the nearest that can be read is 'play: draw 2'",
        ),
        ("Drwa a card", "The nearest that can be read is 'play: draw 1'"),
        ("Flip a coin", "can't be automated: put 'manual:' before it"),
        ("draw 1, " * 180, "A sentence can have 120 words"),
    ],
)
def test_what_could_be_misread_is_refused(typed, message):
    with pytest.raises(potager.BadInput, match=message):
        parse(WORDS, typed, IVY)


def test_a_card_is_reminded_of_each_word_once():
    assert reminders(parse(WORDS, "flying | play: grant it flying; dig 1", IVY)) == [
        "Flying: it flies.",
        "Dig: it digs.",
    ]
