import random
import re

import pytest

import potager
from potager.abilities.grammar import TRIGGER, VERB, Phrase, Vocabulary
from potager.abilities.parser import parse
from potager.abilities.wording import card_text, spelling
from potager.games.marvin.sheet.language import LANGUAGE
from tests.abilities.phrases import phrases_in
from tests.marvin.random_sets import WRITTEN, MarvinAuthor, sound_effects

_AUTHOR = MarvinAuthor(LANGUAGE.vocabulary, random.Random(1), numbers=(1, 1, 2, 8, 11, 999))
SOUND = sound_effects(_AUTHOR)
EFFECTS = [effect for effect, _ in SOUND]

ONE = r"(starter|ally|tool|boon|threat|effect|card|disease|trophy)"
MANY = r"(starters|allies|tools|boons|threats|effects|cards|diseases|trophies)"
ADJECTIVE = r"((non-effect|removed|\w+ical) )?"
BAD_ENGLISH = [
    r"\ba [aeiou]",
    r"\ban [^aeiou“]",
    rf"\b(1|an?|each) {ADJECTIVE}{MANY}\b",
    rf"\b([2-9]|\d\d+|all|no) {ADJECTIVE}{ONE}\b",
    rf"{MANY}(,| or| and) {ADJECTIVE}{ONE}\b",
    rf"{ONE}(,| or| and) {ADJECTIVE}{MANY}\b",
    r"[][{}|]|;(?! or )|  | [.,:]|[.,:]{2}",
    r"\b(\w+) \1\b(?!-)",
    r"(^|\. )[a-z]",
    r"[^.]$",
]


def test_every_phrase_is_generated():
    assert phrases_in(tuple(EFFECTS)) == WRITTEN


def test_an_effect_comes_back_from_its_spelling():
    for effect, kind in SOUND:
        assert parse(LANGUAGE.vocabulary, spelling(effect), _AUTHOR.bearer(kind)) == effect


def test_card_text_is_well_formed_english():
    for effect in EFFECTS:
        lines = card_text(effect).split("\n")
        assert [(fault, line) for line in lines for fault in BAD_ENGLISH if re.search(fault, line)] == []


def test_an_effect_comes_back_from_its_printed_words():
    for effect, kind in SOUND:
        assert spelling(parse(LANGUAGE.vocabulary, card_text(effect), _AUTHOR.bearer(kind))) == spelling(
            effect
        )


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("", ""),
        (" ; | ", ""),
        ("PLAY :  Draw\xa0two cards.", "play: draw 2"),
        ("play\uff1a draw \uff12", "play: draw 2"),
        ("play: draw 2.0; heal 3,00;", "play: draw 2; heal 3"),
        ("play: draw a card\r\nend: take 1 damage", "play: draw 1 | end: damage 1"),
        ("play: draw 1; end: heal 1\nheal 2", "play: draw 1 | end: heal 1; heal 2"),
        ("pay 2 gardening: gain 1 purchase power", "once pay 2 combat: gain 1 purchase"),
        ("Twice a turn, pay 1 combat or 1 combat: draw 1", "twice pay 1 combat: draw 1"),
        ("2 times per turn: draw 1", "twice: draw 1"),
        ("whenever you buy an ally, tool, or ally: draw 1", "when you buy ally or tool: draw 1"),
        ("play: if no trophy, you may draw 1", "play: may draw 1 if no trophies"),
        ("play: heal 1 for every 2 ally in your hand", "play: heal 1 per 2 allies in hand"),
        ("play: heal 1 for each card in your discard pile", "play: heal 1 per card in discard"),
        ("zone: discard each ally, tool, boon", "zone: discard all allies, tools and boons"),
        ("zone: discard all geological effects", "zone: discard all geological"),
        ("once: discard chosen non-effect card", "once: discard chosen non-effect"),
        ("draw 1", "play: draw 1"),
        ("if no health: draw 1", "play if no health: draw 1"),
        ("Draw a card, then heal 1.", "play: draw 1; heal 1"),
        (
            "If you have 3 or more trophies, draw a card and heal 1.",
            "play if at least 3 trophies: draw 1; heal 1",
        ),
        ("You may draw a card and heal 1. Take 1 damage.", "play: may draw 1; and heal 1; damage 1"),
        (
            "Heal 1. If your health is less than 4, heal 3 instead.",
            "play: heal 3 if at most 3 health; otherwise, heal 1",
        ),
        ("Draw cards equal to the number of allies in your hand", "play: draw X where X is allies in hand"),
        ("Draw a card whenever you beat a threat", "when you beat threat: draw 1"),
        ("Pay 1 combat: draw a card. Use only twice per turn.", "twice pay 1 combat: draw 1"),
        ("Take 1 damage unless you have a tool in your hand", "play: damage 1 if no tools in hand"),
        ("manual: a: b; c | d | buy: draw 1", "buy: draw 1 | manual: a: b; c | d"),
        ("Draw a card.\nBy hand: Sing.", "play: draw 1 | manual: Sing."),
        ("end: deal 1 damage to each rival", "end: damage 1 to rivals"),
    ],
)
def test_a_cell_may_be_typed_loosely(typed, standard):
    assert spelling(parse(LANGUAGE.vocabulary, typed)) == standard


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (": draw 1", "A colon has nothing before it"),
        ("play:", "'play:' has nothing after its colon."),
        ("paly: draw 1", "'paly' is not understood. Did you mean 'play'?"),
        (
            "play: discard all alies",
            "In 'discard all alies', 'alies' is not understood. Did you mean 'allies'?",
        ),
        ("play: gain 2 mana", "'mana' is not understood"),
        ("play: draw", "'draw' stops too soon. It needs a whole number from 1 to 999."),
        ("play: draw 0", "'0' is not understood. It needs a whole number"),
        ("play: draw -1", "'-1' is not understood"),
        ("play: draw 1.5", "'1.5' is not understood"),
        ("play: draw 1,000", "'1,000' is not understood"),
        ("play: draw 1000", "'1000' is not understood"),
        ("play: draw 1 per ally", "'draw 1 per ally' stops too soon."),
        ("play: draw 1, end: heal 1", "has two colons. Put '|' between abilities."),
        ("10 times: draw 1", "at most 9 times"),
        (f"pay {' or '.join(f'{n} combat' for n in range(1, 6))}: draw 1", "more than 4 ways to pay"),
        ("once: draw 1 | " * 7, "can have 6 abilities, and this has 7"),
        ("x" * 1501, "has 1501 characters, and the limit is 1500"),
    ],
)
def test_a_fault_says_what_to_type(cell, message):
    with pytest.raises(potager.BadInput, match=re.escape(message)):
        parse(LANGUAGE.vocabulary, cell)


def test_every_faulty_piece_is_named():
    with pytest.raises(potager.BadInput, match=r"'paly'.*'drwa'.*'hael'"):
        parse(LANGUAGE.vocabulary, "paly: drwa 1 | end: hael 1")


SHORT = [effect for effect in EFFECTS if len(spelling(effect)) < 90]


def mangled(chooser):
    words = re.findall(r"\w+|\S", spelling(chooser.choice(SHORT)))
    strays = [*words, *":;|,.-{}[]'\n\0", "\ud800", "²", "٣", "İ", "\ufdfa", "9" * 30, "a", "if", "per", ""]
    for _ in range(chooser.randint(1, 3)):
        at = chooser.randrange(len(words) + 1)
        words[at : at + chooser.randint(0, 2)] = [chooser.choice(strays)]
    return " ".join(words)


def test_a_mangled_cell_is_read_or_refused():
    chooser, refused, bearer = random.Random(2), 0, _AUTHOR.bearer()
    for _ in range(400):
        try:
            effect = parse(LANGUAGE.vocabulary, mangled(chooser), bearer)
        except potager.BadInput:
            refused += 1
        else:
            assert parse(LANGUAGE.vocabulary, spelling(effect), bearer) == effect
    assert 200 < refused < 400


DUEL = Vocabulary(
    {
        TRIGGER: [Phrase(0, "play", ""), Phrase(1, "static", "")],
        VERB: [
            Phrase(0, "damage {number} to {target}", "deal {0} damage to {1}"),
            Phrase(1, "draw {number}", "draw [a card|{0} cards]"),
            Phrase(2, "boost {target} {figure} {number}", "{0} [gets|get] +{2} {1}", plural=True),
        ],
        "target": [
            Phrase(0, "chosen {kind or}", "a {0}", plural=False),
            Phrase(1, "all your {kind and}", "your {0}", plural=True),
            Phrase(2, "opponent", "your opponent"),
        ],
        "kind": [Phrase(0, "[plant|plants]", "[plant|plants]"), Phrase(1, "[pest|pests]", "[pest|pests]")],
        "figure": [Phrase(0, "power", "power"), Phrase(1, "toughness", "toughness")],
    }
)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("play: damage 2 to chosen plant; draw 1", "Deal 2 damage to a plant, then draw a card."),
        ("static: boost all your plants power 1", "Your plants get +1 power."),
        ("play: damage 3 to opponent", "Deal 3 damage to your opponent."),
    ],
)
def test_another_game_brings_its_own_words(cell, text):
    effect = parse(DUEL, cell)
    assert (spelling(effect), card_text(effect)) == (cell, text)


@pytest.mark.parametrize(
    "cell", ["play: heal 1", "pay 1 combat: draw 1", "play: draw 1 per pest", "play if no: draw 1"]
)
def test_another_game_refuses_words_that_it_lacks(cell):
    with pytest.raises(potager.BadInput, match="is not understood"):
        parse(DUEL, cell)
