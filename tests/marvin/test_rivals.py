"""Abilities that act on rivals, and the rivals' reactions."""

import pytest

import potager
from potager.engine.events import plain
from tests.marvin.contest import KIT, ally, boon, effect, marvin, tended, threat, tool

NAMES = ["Ada", "Bo", "Cy"]
DECK = ["Purse", "Coin", "Stick", "Hive", "Rake", "Blank", "Blank"]
SHIELD = tool("when attacked: may ignore the attack", "Shield")
RAID = ally("play: each rival discards 1 card from hand")


def greedy(table):
    state = table.state
    return state.move_text(potager.bot("greedy", seed=1).choose(table.game, state.view(state.to_move)))


def test_a_rival_draws_early_chooses_a_discard_and_plays_with_what_is_left():
    table = tended(RAID, rivals=[{"deck": DECK}])
    assert (table.state.to_move, table.rival.hand) == (1, DECK[:5])
    table.play("choose Purse from hand", "end turn")
    assert (table.rival.hand, table.rival.discard) == (DECK[1:5], ["Purse"])
    assert len(table.idle(2).rival.hand) == 5


@pytest.mark.parametrize(
    ("words", "sizes"),
    [
        ("each rival discards all but 3 cards from hand", [3, 3]),
        ("next rival discards 1 random card from hand", [4, 0]),
        ("previous rival draws 2", [0, 7]),
        ("each rival ahead puts 1 card from hand on deck", [0, 4]),
        ("gain 1 random card from each rival's hand in hand", [4, 4]),
        ("pass 1 starter from hand", [6, 0]),
    ],
)
def test_whose_hands_change(words, sizes):
    table = tended(ally(f"play: {words}"), "Coin", rivals=[{}, {"earned_honey": 1}])
    assert [len(seat["hand"]) for seat in table.players[1:]] == sizes


def test_a_chosen_rival_is_that_player_afterwards():
    table = tended(ally("play: chosen rival takes 2 damage; that player loses 1 honey"), rivals=[{}, {}])
    assert [choice.label for choice in KIT.presenter(table.state.copy()).prompt(NAMES).choices] == [
        "Choose Bo",
        "Choose Cy",
    ]
    table.play("option 2", "end turn")
    assert ([seat["health"] for seat in table.players], table.state.scores()) == ([10, 10, 8], [0, 0, -1])


def test_stealing_honey_and_a_card_from_the_top_of_each_deck():
    assert tended(ally("play: steal 2 honey from each rival"), rivals=[{}, {}]).state.scores() == [4, -2, -2]
    row = ally("play: each rival turns up 2; gain 1 card from each rival's top; discard the rest")
    table = tended(row, rivals=[{"deck": ["Blank"] * 5 + DECK}] * 2)
    table.play("choose Purse from top of 2", "choose Coin from top of 3")
    assert [seat["discard"] for seat in table.players] == [["Coin", "Purse"], ["Coin"], ["Purse"]]


def test_a_reaction_from_the_hand_spares_only_its_owner_and_only_from_that_attack():
    table = tended(RAID, RAID, rivals=[{"deck": [SHIELD, *["Blank"] * 9]}, {}])
    assert (table.state.to_move, table.choices()) == (1, ["accept", "decline"])
    table.play("accept", "decline", "choose Blank from hand")
    assert [len(seat["hand"]) for seat in table.players[1:]] == [4, 3]


@pytest.mark.parametrize(
    ("reaction", "health", "purchase"),
    [("ignore the attack", 10, 0), ("prevent 1", 8, 0), ("gain 2 purchase", 7, 2)],
)
def test_a_lasting_card_reacts_to_damage(reaction, health, purchase):
    rival = {"lasting": [tool(f"lasting | when attacked: {reaction}", "Wall")]}
    table = tended(ally("play: damage 3 to rivals"), rivals=[rival]).play("end turn", "tend")
    assert (table.rival.health, table.purchase) == (health, purchase)


def test_gifts_and_the_zones_own_doings_are_not_attacks():
    rivals = [{"deck": [SHIELD] * 9}]
    assert tended(ally("play: each rival draws 1"), rivals=rivals).step == "gardening"
    assert tended(zone=[effect("zone: each player loses 1 honey")], rivals=rivals).state.scores() == [-1, -1]
    table = tended("Stick", zone=[threat("beat: each rival loses 1 honey")], rivals=rivals)
    assert table.play("beat It").state.to_move == 1


def test_a_discarded_cards_ability_waits_for_its_owners_turn():
    table = tended(RAID, rivals=[{"deck": [boon("when a rival discards this: gain 3 combat", "Burr")] * 5}])
    assert table.play("end turn", "tend").combat == 3


def test_the_log_and_the_terminal_show_an_attack():
    table = marvin(RAID, lasting=[tool("lasting", "Pond")], rivals=[{"deck": ["Coin"] * 5}])
    presenter = KIT.presenter(table.state)
    events = presenter.play(table.state.parse_move("tend"))
    assert [plain(event.public.words, NAMES, None) for event in events][1:] == [
        "Bo drew Coin ×5 early, as the hand for next turn.",
        "Bo discarded Coin for It.",
    ]
    above = presenter.text_scene(0, NAMES).above
    assert {"Ada has out:", "  Pond (tool): Lasting.", "Bo: has drawn Coin, Coin, Coin, Coin."} <= set(above)


def test_greedy_defends_itself_and_discards_its_worst_card():
    real = {"garden_deck": ["Palace"] * 60}
    assert (
        greedy(tended(RAID, rivals=[{"deck": ["Purse", "Blank", *["Spade"] * 8]}], **real))
        == "choose Blank from hand"
    )
    table = tended(
        ally("play: each rival discards 3 cards from hand"),
        rivals=[{"deck": [SHIELD, *["Purse"] * 9]}],
        **real,
    )
    assert greedy(table) == "accept"


@pytest.mark.parametrize(
    ("row", "others", "move"),
    [
        (ally("play: remove 1 card from hand"), ["Blank", "Hive"], "choose Blank from hand"),
        (ally("play: gain 1 card"), [], "choose Hive"),
        (ally("play: choose one: lose 1 honey; or gain 1 honey"), [], "option 2"),
        (ally("once: extra turn"), ["Coin"], "use It"),
        (ally("once remove this: gain 4 combat"), [], "use It"),
        (ally("once remove this: gain 1 combat", honey=3), [], "end turn"),
        (ally("once: chosen rival gains 2 honey"), [], "end turn"),
        (
            ally("once pay 1 action: gain 1 honey"),
            [ally("once pay 1 action: gain 2 actions", "Mill")],
            "use Mill",
        ),
    ],
)
def test_greedy_aims_the_new_verbs_the_right_way(row, others, move):
    second = [ally("once pay 1 action: gain 1 honey", "Twin")] * ("action" in row["effect"])
    table = tended(
        row, *others, *second, zone=["Hive", "Rake", "Mole"], deck=["Coin"] * 10, garden_deck=["Palace"] * 60
    )
    assert greedy(table) == move
