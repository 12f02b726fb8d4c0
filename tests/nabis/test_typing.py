"""What people type is read as they mean it, what is printed reads back, and nothing typed can crash."""

import csv
import random
import re
from pathlib import Path

import pytest

from potager.games.nabis.sheet.language import LANGUAGE
from tests.abilities.phrases import every_phrase
from tests.nabis.duel import KIT, PLAIN, card, plant
from tests.nabis.printing_back import meaning, printed
from tests.nabis.random_sets import VERBS, card_using, phrases_of, random_card, stored

TAGGED = plant(name="Tagged", tags="vine, wall, elf, goblin, zombie, sliver")


def sample(name):
    with (Path(__file__).parents[1] / "fixtures" / "typed" / name).open(encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows))


# The first has our own words for sixty abilities that were drawn at random from a published game.
SAMPLES = sample("nabis-drawn.csv") + sample("nabis-designed.csv")


def row_of(kind, effect):
    cells = {"color": "green"} if kind == "canna" else {}
    cells |= (
        {"cost": "X any"}
        if kind != "canna" and re.search(r"\bX\b", effect) and "here X" not in effect and ":" not in effect
        else {}
    )
    return card(kind, effect, "Bramble Beast", **cells)


def checked(kind, effect):
    return KIT.check_rows([*PLAIN[:5], TAGGED, row_of(kind, effect)])


@pytest.mark.parametrize(("kind", "typed", "kept"), [each.values() for each in SAMPLES])
def test_a_card_is_read_as_it_is_meant(kind, typed, kept):
    found = checked(kind, typed)
    assert (found.faults, found.rows[6]["effect"]) == ([], kept)


@pytest.mark.parametrize(
    ("column", "typed", "kept"),
    [
        ("cost", "{2}{G}{G}", "2 green, 2 any"),
        ("cost", "1UB", "1 black, 1 blue, 1 any"),
        ("cost", "XR", "1 red, X any"),
        ("kind", "Creature", "plant"),
    ],
)
def test_the_usual_costs_and_kinds(column, typed, kept):
    assert KIT.check_rows([plant() | {column: typed}]).rows[0][column] == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Counter target Treatment.", "no stack"),
        ("Destroy target white Plant.", "no white"),
        ("Target Plant can block an additional creature this turn.", "one blocker"),
        ("Your Plants can't be targeted by your opponent's Treatments.", "hexproof"),
        ("Flip a coin.", "can't be automated"),
    ],
)
def test_what_cannot_be_automated_says_so(typed, cause):
    (fault,) = checked("treatment", typed).faults
    assert cause in fault.text
    assert "manual:" in fault.text


def test_composting_that_could_mean_either_garden_is_not_guessed():
    assert "Whose card" in checked("treatment", "Compost a Plant.").faults[0].text


def test_a_tag_that_no_card_has_is_taken_with_a_notice_but_a_slip_is_not():
    found = checked("plant", "Other Thistles you control get +1/+0.")
    assert (found.faults, "tag 'thistle'" in found.notices[0].text) == ([], True)
    assert "Did you mean" in checked("treatment", "Destroy target Heirlom.").faults[0].text


@pytest.mark.slow
def test_whatever_is_printed_types_back_as_the_same_effect():
    chooser, unused = random.Random(1), every_phrase(LANGUAGE.vocabulary)
    for phrase in [phrase for phrases in LANGUAGE.vocabulary.categories.values() for phrase in phrases][::-1]:
        if phrase in unused:
            row = random_card(chooser, "Card", phrase) if phrase in VERBS else card_using(chooser, phrase)
            assert stored(row) == row
            assert meaning(row | {"effect": printed(row)}) == meaning(row), row["effect"]
            unused -= phrases_of(row)
    assert unused == set()


def mangled(chooser):
    words = chooser.choice(SAMPLES)["typed"].split(" ")
    strays = [
        *chooser.choice(SAMPLES)["typed"].split(" "),
        *['"', "{", "}", "(", ")", ":", "|", ".", ",", "—", "~", "X", "0", "-1", "\\1", "\ue000", "\n"],
    ]
    for _ in range(chooser.randint(1, 3)):
        at = chooser.randrange(len(words) + 1)
        words[at : at + chooser.randint(0, 1)] = chooser.choices(strays, k=chooser.choice([0, 1, 1, 2]))
    return " ".join(words)


def check_mangled_card(chooser):
    """It is refused, with a rewrite that works if with any, or else it is kept so that it reads the same."""
    kind, text = chooser.choice(["plant", "treatment", "heirloom", "pesticide", "canna"]), mangled(chooser)
    found, row = checked(kind, text), row_of(kind, text)
    rewrites = [
        each for fault in found.faults for each in re.findall(r"can be read is '(.*)'\. What", fault.text)
    ]
    for cell in rewrites if found.faults else [found.rows[6]["effect"]]:
        again = KIT.check_rows([*PLAIN[:5], TAGGED, row | {"effect": cell}])
        assert again.faults == [], (text, cell)
        assert found.faults or again.rows[6]["effect"] == cell, text
    return "rewritten" if rewrites else "refused" if found.faults else "kept"


def test_a_mangled_card_is_kept_or_refused():
    chooser = random.Random(1)
    assert {check_mangled_card(chooser) for _ in range(80)} == {"kept", "refused", "rewritten"}
