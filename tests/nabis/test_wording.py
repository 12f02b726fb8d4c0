"""Card text, in the cases that the examples in docs/reference/effects.md leave out."""

import pytest

from tests.nabis.duel import KIT, card, heirloom, load, plant, treatment


def face(row):
    return next(each for each in KIT.cards(load(row)) if each.name == row["name"])


@pytest.mark.parametrize(
    ("row", "text"),
    [
        (plant("play: tap chosen other plant"), "On arrival: tap another Plant."),
        (plant("play: tap chosen enemy other plant"), "On arrival: tap another enemy Plant."),
        (plant("play: heal 1 per your other pest"), "On arrival: gain 1 HP for each other friendly Pest."),
        (treatment("play: damage 1 to all your plants"), "Deal 1 damage to each of your Plants."),
        (treatment("play: destroy all your plants"), "Destroy all your Plants."),
        (treatment("play: tap chosen untapped canna"), "Tap an untapped Canna."),
        (treatment("play: tap all enemy plants, pests or canna"), "Tap all enemy Plants, Pests and Canna."),
        (treatment("play if no your plants: draw 1"), "With no friendly Plants: draw a card."),
        (plant("static: weaken all other plants power 1"), "Other Plants have −1/−0."),
        (plant("static: forbid all pests to block"), "All Pests can’t block."),
        (plant("static: sneak this; forbid this to block"), "This can’t be blocked. This can’t block."),
        (plant("static: sneak this if no enemy pests"), "With no enemy Pests, this can’t be blocked."),
        (plant("play: wake this if at most 9 hp"), "On arrival: with at most 9 HP, wake this."),
        (
            plant("static if no enemy pests: sneak this; forbid this to block"),
            "With no enemy Pests: this can’t be blocked, and this can’t block.",
        ),
        (
            treatment("play: heal 1 if no your pests; draw 1"),
            "With no friendly Pests, gain 1 HP. Then, either way, draw a card.",
        ),
        (plant("when you play plant: heal 1"), "When you play another Plant: gain 1 HP."),
        (plant("when your plant dies: heal 1"), "When another friendly Plant dies: gain 1 HP."),
        (plant("when enemy plant dies: heal 1"), "When an enemy Plant dies: gain 1 HP."),
        (heirloom("when your plant dies: heal 1"), "When a friendly Plant dies: gain 1 HP."),
        (card("canna", "play: tap this", color="red"), "Tap for 1 red.\nOn arrival: tap this."),
    ],
)
def test_the_words_on_a_card(row, text):
    assert face(row).text == text


def test_a_face_has_its_colours_and_figures():
    shown = face(plant(cost="1 red, 2 green, 1 any", power=3))
    assert (shown.type_line, shown.colors) == ("Green-red Plant", ["green", "red"])
    assert shown.figures == {"green": 2, "red": 1, "any": 1, "power": 3, "toughness": 1}
