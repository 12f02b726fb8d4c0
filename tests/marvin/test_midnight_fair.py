"""What the table asks, shows and tells of the expansion's cards."""

import pytest

import potager
from tests.marvin import contest
from tests.marvin.test_presenter import KIT, NAMES, play, said

DECK = ["Seed Packet", "Egg Money", "Old Hoe", "Hand Trowel", "Moon Moth"]


def position(*hand, rivals=({},), zone=("Wild Boar", "Bold Rabbit", "Sky Rocket"), **me):
    players = [{"deck": DECK * 2} | each for each in ({"hand": list(hand), **me}, *rivals)]
    return {"players": players, "zone": list(zone), "garden_deck": ["Scythe", "Late Frost", "Barn Owl"] * 3}


def tended(*hand, **settings):
    laid_out = position(*hand, **settings)
    game = potager.load("marvin", players=len(laid_out["players"]), expansion=True)
    presenter = KIT.presenter(game.from_position(laid_out))
    play(presenter, "tend")
    return presenter


def asked(presenter):
    prompt = presenter.prompt(NAMES)
    return prompt.ask, [choice.picks[0] for choice in prompt.choices]


def touch(presenter, thing):
    choice = next(each for each in presenter.prompt(NAMES).choices if each.picks[0] == thing)
    return said(play(presenter, *choice.moves))


@pytest.mark.parametrize("length", ["short", "long"])
def test_a_fifth_of_any_garden_deck_is_from_the_fair(length):
    usual = {card.name for card in KIT.cards(KIT.load({}))}
    game = potager.load("marvin", length=length, expansion=True)
    dealt = [name for seed in range(5) for name in game.new(seed).position()["garden_deck"]]
    assert len([name for name in dealt if name not in usual]) > len(dealt) / 5


def test_modes_are_offered_in_the_tray():
    assert asked(tended("Lucky Dip")) == (
        "Lucky Dip: choose one.",
        ["option:Draw a card", "option:Gain 2 purchase", "option:Gain 2 combat"],
    )


def test_a_rival_reacts_and_another_is_picked_by_name_and_discards():
    rivals = [{"hand": [name, "Old Hoe"], "drew_early": True} for name in ("Dozing Dormouse", "Egg Money")]
    presenter = tended("Pickpocket Weasel", rivals=[*rivals, {}])
    prompt = presenter.prompt(NAMES)
    assert prompt.ask.startswith("Ada’s Pickpocket Weasel attacks: ")
    assert prompt.ask.endswith("Bo’s Dozing Dormouse: ignore the attack?")
    assert prompt.focus == "rival_hand/1:Dozing Dormouse"
    touch(presenter, "button:Yes")
    ask, things = asked(presenter)
    assert (ask.endswith("Which rival?"), things) == (True, ["gardener/2", "gardener/3"])
    touch(presenter, "gardener/2")
    assert asked(presenter)[0].endswith("Which will you discard, Cy?")
    assert touch(presenter, "rival_hand/2:Old Hoe") == ["Cy discarded Old Hoe for Pickpocket Weasel."]


def test_a_cost_says_what_it_pays_for():
    presenter = tended("Midnight Oil", "Old Hoe", "Egg Money")
    touch(presenter, "hand/0")
    assert "remove a card from your hand, and then gain a card" in asked(presenter)[0]


def test_a_further_pick_is_told_from_the_first():
    presenter = tended("Juggling Frog", "Old Hoe", "Egg Money")
    touch(presenter, "hand/0")
    assert asked(presenter)[0].endswith("Which will you discard?")
    touch(presenter, "hand/1")
    ask, things = asked(presenter)
    assert (ask.endswith("Which will you discard next?"), things) == (True, ["hand/1", "button:Done"])


def test_the_last_card_to_be_ordered_ends_on_top_as_the_question_says():
    presenter = tended("Fortune Teller")
    assert "The last ends on top" in asked(presenter)[0]
    touch(presenter, "garden_top:Scythe")
    touch(presenter, "garden_top:Barn Owl")
    assert presenter.status().garden_top == ["Late Frost", "Barn Owl", "Scythe"]


def test_a_standing_change_shows_its_whole_amount():
    presenter = tended("Tinker's Bench", lasting=["Tinker's Bench"])
    assert [each.text for each in presenter.status().standing] == ["tools cost 2 less this turn"]
    assert "1 action left." in presenter.text_scene(0, NAMES).below


def test_the_abilities_of_one_card_are_told_apart_by_their_words():
    table = contest.tended(contest.ally("once: gain 1 combat | once pay 1 purchase: draw 1"), "Coin")
    assert [choice.picks[1:] for choice in KIT.presenter(table.state).prompt(NAMES).choices][:2] == [
        ["option:1. Gain 1 combat"],
        ["option:2. Pay 1 purchase: draw a card"],
    ]


def test_a_card_that_may_be_skipped_is_named():
    table = contest.tended(contest.boon("play: fill hand to 7 skipping tools"), deck=["Rake", "Coin"])
    assert asked(KIT.presenter(table.state)) == (
        "It: Rake would come into your hand. Discard it?",
        ["button:Discard it", "button:Let it in"],
    )
