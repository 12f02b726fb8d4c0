"""Abilities that give up, move, gain, look at and copy cards."""

import pytest

from tests.marvin.contest import GNOME, ally, boon, marvin, tended, threat, tool

MARKET = ["Helper", "Rake", "Hive", "Mole", GNOME]  # At 4, 3, 8 and 4.
DECK = ["Coin", "Rake", "Stick", "Helper", "Blank"]


def test_a_card_that_is_given_up_takes_its_pools_with_it():
    table = tended(ally("play: discard 1 card from hand; draw 1"), "Purse", "Spade", deck=["Coin"])
    assert table.choices() == ["choose Purse from hand", "choose Spade from hand"]
    table.play("choose Purse from hand")
    assert (table.pools, table.me.discard, table.me.hand) == ((1, 4), ["Purse"], ["It", "Spade", "Coin"])


def test_a_card_whose_pool_is_spent_or_that_has_acted_cannot_be_given_up():
    giver, doer = ally("once discard 1 card from hand: gain 1 honey"), tool("play: heal 1", "Doer")
    table = tended(giver, doer, "Purse", zone=MARKET)
    assert table.choices("use") == ["use It"]
    assert table.play("buy Rake").choices("use") == []


def test_cards_that_give_others_up_are_played_before_those_others():
    table = tended(tool("play: gain 3 combat", "Doer"), ally("play: remove 1 card from hand"))
    assert (table.combat, table.me.removed) == (0, ["Doer"])


def test_a_cost_is_paid_in_full_or_not_offered():
    row = ally("once discard 2 cards from hand: gain 5 combat")
    assert tended(row, "Coin").choices("use") == []
    assert tended(row, "Coin", "Coin").play("use It").pools == (0, 5)
    assert tended(ally("play: discard 2 cards from hand; if you do, gain 5 combat"), "Coin").pools == (1, 0)


def test_a_cost_offers_only_cards_that_leave_the_rest_payable():
    row = ally("once discard 2 cards from hand: gain 1 honey")
    table = tended(row, "Purse", "Coin", "Coin", "Helper", zone=["Rake"]).play("buy Rake", "use It")
    assert table.choices() == ["choose Coin from hand", "choose Helper from hand"]


def test_health_is_a_cost_that_must_be_there_and_cannot_be_prevented():
    row = ally("play: prevent 5 | twice lose 2 health: gain 1 combat")
    table = tended(row, health=3).play("use It")
    assert table.choices("use") == []
    assert table.play("end turn").me.health == 1


def test_swapping_any_number_draws_as_many_and_never_the_same_ones():
    row = ally("play: discard any number of cards from hand; draw X where X is that amount")
    table = tended(row, "Blank", "Stick", "Coin", deck=["Purse"])
    table.play("choose Blank from hand", "choose Stick from hand", "decline")
    assert (table.me.hand, table.me.discard) == (["It", "Coin", "Purse"], ["Stick", "Blank"])


def test_removing_this_keeps_what_it_gave():
    table = tended(ally("once remove this: gain 4 combat", purchase=2, honey=3)).play("use It")
    assert (table.pools, table.me.removed, table.state.scores()[0]) == ((2, 4), ["It"], 0)


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("costing up to 1 more", ["Helper", "Rake"]),
        ("costing exactly 5 more", ["Hive"]),
        ("of its price", ["Rake"]),
        ("of its name", ["Rake"]),
        ("costing at least 1 less", []),
    ],
)
def test_gaining_by_relative_price(words, offered):
    row = ally(f"play: remove 1 card from hand; gain 1 card {words}")
    outcomes = marvin(row, "Rake", zone=MARKET).outcomes(lambda table: tuple(set(table.me.discard) - {"It"}))
    assert sorted(name for names in outcomes for name in names) == offered


def test_with_no_card_removed_none_is_gained_by_relative_price():
    table = tended(ally("play: remove 1 card from hand; gain 1 card costing up to 9 more"), zone=MARKET)
    assert (table.step, table.me.discard) == ("gardening", [])


@pytest.mark.parametrize(
    ("where", "pile", "combat"), [("", "discard", 0), ("in hand", "hand", 1), ("on deck", "deck", 0)]
)
def test_gaining_to_a_place(where, pile, combat):
    table = tended(ally(f"play: gain 1 tool {where}"), zone=MARKET)
    assert ("Rake" in getattr(table.me, pile), table.combat) == (True, combat)


def test_a_card_gained_by_name_comes_from_its_spare_copies():
    table = tended(ally('play: gain 2 "Hive"; each rival gains 1 "Hive" on deck'))
    assert (table.me.discard, table.rival.deck[0], table.stock) == (["Hive", "Hive"], "Hive", {"Hive": 7})
    assert table.choices("buy") == []


def test_the_stock_is_always_on_offer_and_runs_out():
    cards = [ally("stock", "Mate", cost=2, count=1), threat("stock | beat: gain 1 honey", "Gnat", count=9)]
    table = tended("Purse", "Spade", cards=cards).play("buy Mate from stock", "beat Gnat from stock")
    assert (table.stock, table.state.scores()[0], table.choices("b")) == (
        {"Gnat": 8},
        1,
        ["beat Gnat from stock"],
    )


def test_beating_for_free_gives_the_reward_and_goes_by_present_strength():
    rows = [ally("play: weaken all threats by 1; beat 1 threat with strength up to 4 for free")]
    table = tended(*rows, zone=[threat("beat: gain 3 purchase", "Crow", strength=5), "Dragon"])
    assert (table.me.trophies, table.pools) == (["Crow"], (3, 0))


@pytest.mark.parametrize(
    ("effect", "moves", "hand", "deck", "discard"),
    [
        (
            "look at 3 of deck; put 1 of them in hand; discard the rest",
            ["choose Rake from top"],
            ["Rake"],
            ["Helper", "Blank"],
            ["Stick", "Coin"],
        ),
        (
            "look at 3 of deck; order the rest",
            ["choose Coin from top", "choose Stick from top"],
            [],
            ["Rake", "Stick", "Coin", "Helper", "Blank"],
            [],
        ),
        ("look at 1 of deck; bury it", [], [], [*DECK[1:], "Coin"], []),
        ("dig for 1 ally in deck; put it in hand; discard the rest", [], ["Helper"], ["Blank"], DECK[2::-1]),
        ("discard top 2 of deck", [], [], DECK[2:], ["Rake", "Coin"]),
        (
            "look at 1 of deck; put it in hand if at least 1 tool that it is; otherwise, discard it",
            [],
            [],
            DECK[1:],
            ["Coin"],
        ),
        ("draw 1; draw 1 if at least 1 starter that it is", [], DECK[:2], DECK[2:], []),
        ("draw 2; draw 1 if at least 1 starter that it is", [], DECK[:2], DECK[2:], []),
        ("fill hand to 3", [], DECK[:2], DECK[2:], []),
        ("fill hand to 3 skipping tools", ["turn away"], ["Coin", "Stick"], DECK[3:], ["Rake"]),
        ("fill hand to 3 skipping tools", ["keep"], DECK[:2], DECK[2:], []),
    ],
)
def test_working_with_a_deck(effect, moves, hand, deck, discard):
    table = tended(ally(f"play: {effect}"), deck=DECK).play(*moves)
    assert (table.step, table.me.hand[1:], table.me.deck, table.me.discard) == (
        "gardening",
        hand,
        deck,
        discard,
    )


def test_a_searched_deck_is_shuffled_under_what_goes_on_top():
    table = tended(ally("play: search deck for 1 ally on deck"), deck=DECK)
    assert (table.me.deck[0], table.me.known_top, sorted(table.me.deck)) == ("Helper", 1, sorted(DECK))


def test_what_was_seen_of_the_garden_deck_stays_known_and_no_more():
    table = tended(ally("play: look at 2 of garden deck"), garden_deck=["Mole", GNOME, "Hive", "Rake"])
    view = table.state.view(1)
    assert (view["garden_top"], view["garden_deck"]) == (["Mole", GNOME], 4)
    assert table.game.sample(view, 5).position()["garden_deck"][:2] == ["Mole", GNOME]


def test_a_card_that_left_the_hand_cannot_come_back_that_turn():
    rows = [ally("once discard this: gain 1 combat"), tool("once: put 1 card from discard in hand", "Hook")]
    assert tended(*rows).play("use It").choices("use") == []


def test_reshuffling_puts_the_discard_pile_in_the_deck():
    table = tended(ally("play: reshuffle"), deck=["Coin"], discard=["Hive"])
    assert (sorted(table.me.deck), table.me.discard) == (["Coin", "Hive"], [])


def test_replacing_and_refilling_the_zone():
    assert tended(ally("play: replace chosen threat"), zone=["Mole", "Rake"]).zone == ["Rake", "Palace"]
    assert len(tended(ally("play: refill zone"), zone=["Mole"]).zone) == 6
    assert tended(ally("play: discard all threats"), zone=["Mole", threat("rooted", "Oak")]).zone == ["Oak"]


@pytest.mark.parametrize("effect", ["copy tool", "play tool twice", "become tool"])
def test_a_copy_gives_the_pools_and_play_abilities_again(effect):
    table = tended(ally(f"play: {effect}"), tool("play: gain 1 honey", "Model", combat=2))
    assert (table.combat, table.me.earned_honey) == (4, 2)


def test_a_card_that_has_become_another_has_its_abilities_and_is_itself_again_afterwards():
    table = tended(ally("play: become tool"), tool("once remove this: gain 3 combat", "Model"))
    assert table.play("use Model").me.removed == ["It"]


def test_cards_that_copy_cannot_copy_each_other():
    assert (
        tended(ally("play: copy card", purchase=1), ally("play: copy card", "Twin", purchase=1)).purchase == 2
    )


@pytest.mark.parametrize(
    ("trigger", "moves"),
    [
        ("when you play other tool", []),
        ("when you gain card", ["buy Rake"]),
        ("first time you buy card", ["buy Rake", "buy Helper"]),
        ("when you discard card", ["use Giver (ability 1)"]),
        ("when you remove card", ["use Giver (ability 2)"]),
    ],
)
def test_a_trigger_about_another_card(trigger, moves):
    giver = tool("once discard this: heal 1 | once remove this: heal 1", "Giver", purchase=7)
    assert tended(ally(f"{trigger}: gain 1 honey"), giver, zone=MARKET).play(*moves).me.earned_honey == 1


def test_a_card_removed_at_step_7_acts_as_its_owner_next_plays():
    table = tended(ally("play: remove 1"), discard=[boon("when removed: gain 2 combat", "Seed")])
    assert table.play("end turn", "remove Seed").idle().play("tend").combat == 2


def test_a_bought_card_can_be_sent_elsewhere():
    table = tended(ally("play: next tool you buy goes in hand"), "Purse", "Purse", zone=["Helper", "Rake"])
    assert table.play("buy Helper", "buy Rake").me.hand[-1] == "Rake"
    assert (
        tended(ally("when you buy card: put it on deck"), "Purse", zone=MARKET).play("buy Rake").me.deck[0]
        == "Rake"
    )


def test_abilities_that_feed_each_other_stop():
    row = ally("stock | when you gain card: gain 1 card in hand", count=900, cost=0)
    table = tended(row).play("buy It from stock")
    while table.step == "choosing":
        table.play(table.choices()[0])
    assert (table.set_off, table.play("end turn").turn) == (300, 1)
