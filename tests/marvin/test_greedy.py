"""The greedy bot plays as a sensible person would, with cards that it has never met."""

import random

import pytest

import potager
from potager.games.marvin.bot.best_buys import Item, best_basket
from tests.marvin.contest import (
    ABODES,
    DROUGHT,
    FUNGUS,
    GNOME,
    KIT,
    SHEERS,
    ally,
    boon,
    card,
    effect,
    marvin,
    threat,
    tool,
)
from tests.marvin.random_sets import random_set

# The usual cards, at prices that make a point of either pool worth most of a honey.
MARKET = [
    ally(name="Purse", count=0, cost=40, purchase=4),
    tool(name="Spade", count=0, cost=40, combat=4),
    ally(name="Palace", count=0, cost=200),
    threat(name="Dragon", count=0, strength=200, honey=9),
    boon(name="Hive", count=8, cost=5, honey=4),
    threat(name="Mole", count=12, strength=4, honey=3),
    effect("end: damage 2", name="Frost", count=8),
]
DECK = ["Coin"] * 6 + ["Stick"] * 4
EARLY, LATE, LAST = ["Palace"] * 80, ["Palace"] * 7, []
CROWD = ["Palace"] * 6  # A Zone that needs no refill.
EARNER = ally(name="Earner", cost=4, purchase=4)
JAR = boon(name="Jar", cost=4, honey=3)
SIEVE = tool("play: remove 2", name="Sieve")


def table(*hand, garden_deck=EARLY, deck=DECK, cards=(), **rest):
    return marvin(*hand, garden_deck=garden_deck, deck=deck, cards=[*MARKET, *cards], **rest)


def turn(*hand, **rest):
    """The bot's moves for one turn, apart from tending and ending it."""
    at, bot, moves = table(*hand, **rest), potager.bot("greedy", seed=1), []
    while at.state.to_move == 0 and not at.state.is_over:
        move = bot.choose(at.game, at.state.view(0))
        moves.append(at.state.move_text(move))
        at.state.apply(move)
    return [move for move in moves if move not in ("tend", "end turn")]


def jar(cost, honey):
    return boon(name=f"Jar {cost}", cost=cost, honey=honey)


# Buying and fighting.


def test_builds_its_deck_early_and_takes_honey_late():
    assert turn("Purse", zone=[JAR, EARNER]) == ["buy Earner"]
    assert turn("Purse", zone=[JAR, EARNER], garden_deck=LATE) == ["buy Jar"]


def test_leaves_a_card_that_would_only_clog_its_deck():
    trinket = boon(name="Trinket", honey=1)
    assert turn("Purse", zone=[trinket], deck=["Purse", "Spade"] * 4) == []
    assert turn("Purse", zone=[trinket], deck=["Purse", "Spade"] * 4, garden_deck=LAST) == ["buy Trinket"]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("play: draw 1", ""),
        ("play: remove 1", ""),
        ("play: gain 2 combat", "play: gain 1 combat"),
        ("play: gain 2 purchase", "play if at least 9 removed cards: gain 2 purchase"),
        ("play: gain 1 purchase per starter in hand", "play: gain 1 purchase per boon in hand"),
        ("play: heal 1", ""),
        ("play: prevent 2", ""),
        ("play: damage 1 to rivals", ""),
        ("play: weaken all threats by 2", ""),
        ("play: discount all boons by 2", "play: mark up all boons by 2"),
        ("once pay 1 combat: gain 3 purchase", "once pay 3 combat: gain 3 purchase"),
        ("once: take chosen ally up to 4", ""),
        ("when you beat threat: gain 2 purchase", ""),
        ("buy: put this on deck", ""),
        ("", "end: damage 1"),
    ],
)
def test_judges_a_card_by_its_abilities(better, worse):
    zone = [ally(text, name, cost=4, purchase=2, honey=2) for text, name in ((worse, "A"), (better, "B"))]
    at = table("Purse", zone=zone, health=6, discard=["Blank"] * 2).play("tend")
    ratings = dict(zip(map(at.state.move_text, at.state.legal_moves()), at.state._ratings(), strict=True))
    assert ratings["buy B"] > ratings["buy A"]


def test_fills_both_pools_rather_than_take_the_best_single_cards():
    pests = [threat(name=f"Pest {n}", strength=n, honey=n) for n in (7, 5, 3)]
    moves = turn(
        "Purse", "Purse", "Spade", "Spade", zone=[jar(7, 7), jar(5, 5), jar(3, 4), *pests], garden_deck=LATE
    )
    assert sorted(moves) == ["beat Pest 3", "beat Pest 5", "buy Jar 3", "buy Jar 5"]


@pytest.mark.parametrize("count", [3, 8, 11])
def test_the_best_basket_is_the_best_of_all_that_the_budget_allows(count):
    chooser, items = random.Random(count), None
    wares = [(chooser.randint(0, 6), chooser.randint(1, 9)) for _ in range(count)]
    for price, worth in wares:
        items = Item(price, float(worth), items)
    baskets = [(0, 0)]
    for price, worth in wares:
        baskets += [(spent + price, total + worth) for spent, total in baskets]
    for budget in (0, 5, 12, 99):
        assert best_basket(items, budget) == max(total for spent, total in baskets if spent <= budget)


def test_beats_a_threat_first_when_its_reward_buys_something_better():
    crow = threat("beat: gain 3 purchase", "Crow", strength=4, honey=1)
    assert turn("Purse", "Spade", zone=[jar(4, 4), jar(7, 9), crow]) == ["beat Crow", "buy Jar 7"]


def test_orders_its_moves_for_a_card_that_watches_them():
    ducks = ally("when you beat threat: gain 3 purchase", "Ducks")
    assert turn("Purse", "Spade", ducks, zone=[jar(4, 4), jar(7, 9), "Mole"]) == ["beat Mole", "buy Jar 7"]


# Abilities.


def test_converts_only_as_much_as_it_needs_and_only_for_something_better():
    trader = ally("3 times pay 1 combat: gain 1 purchase", "Trader")
    assert turn("Purse", "Spade", trader, zone=[jar(6, 6)]) == ["use Trader", "use Trader", "buy Jar 6"]
    assert turn("Purse", "Spade", trader, zone=[jar(8, 9)]) == []
    assert turn("Purse", "Spade", trader, zone=[jar(6, 2), "Mole"]) == ["beat Mole"]


def test_chains_a_conversion_and_a_discount():
    trader = ally("once pay 1 combat: gain 1 purchase", "Trader")
    moves = turn("Purse", "Spade", trader, ABODES, zone=[jar(12, 20), jar(10, 12)])
    assert sorted(moves) == ["buy Jar 10", "choose Jar 10", f"use {ABODES}", "use Trader"]


def test_weakens_the_threat_that_it_can_then_beat():
    lamp = tool("once: weaken chosen threat by 2", "Lamp")
    boar = threat(name="Boar", strength=6, honey=6)
    assert turn("Spade", lamp, zone=["Dragon", "Mole", boar]) == ["use Lamp", "choose Boar", "beat Boar"]


def test_takes_the_best_card_for_free():
    book = tool("once: take chosen boon up to 5", "Book")
    assert turn(book, zone=[jar(5, 2), jar(4, 6), jar(6, 9)]) == ["use Book", "choose Jar 4"]


def test_draws_before_it_spends():
    well = boon("once: draw 2", "Well")
    assert turn("Purse", well, zone=[EARNER]) == ["use Well", "buy Earner"]


def test_pays_to_draw_only_when_more_could_be_had():
    well = boon("once pay 1 purchase: draw 2", "Well")
    assert turn("Purse", well, zone=[jar(6, 6)], deck=["Purse"] * 6, garden_deck=LATE) == [
        "use Well",
        "buy Jar 6",
    ]
    assert turn("Purse", well, zone=[jar(4, 9)], deck=["Stick"] * 6, garden_deck=LATE) == ["buy Jar 4"]


def test_spends_health_on_power_only_when_it_pays():
    scythe = tool("once: gain 4 combat; damage 1", "Scythe")
    assert turn(scythe, zone=["Mole"]) == ["use Scythe", "beat Mole"]
    assert turn(scythe, zone=["Dragon"]) == []
    assert "use Scythe" not in turn(scythe, zone=[threat(name="Gnat", honey=1)], deck=["Purse"] * 9, health=1)


def test_harms_rivals_when_it_costs_them_more():
    fire = tool("once: damage 1 to rivals; damage 1", "Fire")
    assert turn(fire, rivals=[{"health": 1}]) == ["use Fire"]
    assert "use Fire" not in turn(fire, health=2)


def test_cuts_away_the_prize_that_it_cant_have_and_turns_harm_away():
    moves = turn(SHEERS, zone=[jar(8, 2), jar(9, 9)], garden_deck=["Frost", *EARLY])
    assert moves[:3] == [f"use {SHEERS}", "choose Jar 9", "turn away"]


def test_looks_for_more_only_with_something_left_to_spend():
    bell = tool("once: reveal 1", "Bell")
    assert turn("Purse", "Spade", bell, zone=["Palace"])[0] == "use Bell"
    assert turn(bell, zone=["Palace"]) == []


def test_accepts_an_offer_that_helps_and_declines_one_that_hurts():
    assert turn(ally("play: may gain 4 combat"), zone=["Mole"]) == ["accept", "beat Mole"]
    assert turn(ally("play: may damage 2")) == ["decline"]


# Health.


def test_buys_off_damage_with_what_it_has_no_use_for():
    assert turn("Purse", "Spade", zone=[FUNGUS, "Mole"]).count(f"use {FUNGUS} (4 purchase)") == 1


def test_gives_up_honey_for_health_only_when_health_is_short():
    def play(health):
        return turn(
            "Spade", zone=[FUNGUS, "Mole"], deck=["Purse", "Spade"] * 4, health=health, garden_deck=EARLY[:24]
        )

    assert play(10) == ["beat Mole"]
    assert play(2) == [f"use {FUNGUS} (4 combat)"]


def test_ignores_damage_on_the_last_turn():
    assert turn("Spade", zone=[FUNGUS, "Mole"], health=2, garden_deck=LAST) == ["beat Mole"]


def test_beats_the_threat_that_does_harm():
    wasps = threat("end: damage 2", "Wasps", strength=4, honey=3)
    assert turn("Spade", zone=["Mole", wasps], health=5) == ["beat Wasps"]


def test_heals_with_a_useless_hand_and_not_with_a_good_one():
    assert turn("Coin", zone=["Mole"], health=5) == ["heal"]
    assert turn("Spade", zone=["Mole"], health=5) == ["beat Mole"]


def test_gives_up_a_poor_turn_now_to_save_a_good_one():
    gnat = threat(name="Gnat", honey=1)
    assert turn("Stick", zone=[DROUGHT, gnat], deck=["Purse", "Spade"] * 4, health=2) == ["heal"]


# Thinning.


def test_removes_its_weakest_cards_and_keeps_the_good():
    moves = turn(SIEVE, discard=["Purse", "Blank", jar(7, 7)])
    assert moves == ["remove Blank", "stop removing"]


def test_removes_starters_once_it_has_better():
    assert turn(SIEVE, deck=["Purse", "Spade"] * 3, discard=["Coin", "Stick"]) in (
        ["remove Coin", "remove Stick"],
        ["remove Stick", "remove Coin"],
    )


def test_keeps_a_full_hand_of_cards():
    assert turn(SIEVE, deck=["Purse"] * 3, discard=["Coin"]) == ["stop removing"]


def test_keeps_honey_near_the_end():
    assert turn(SIEVE, zone=CROWD, discard=[jar(1, 1)], garden_deck=LATE) == ["stop removing"]


# The end. The Gnome costs 8, needs 4 honey in trophies, and has 6.


def lead_of(honey):
    """The rival's honey, with 6 in the bot's trophies."""
    return {"trophies": ["Mole", "Mole"], "rivals": [{"discard": [jar(99, 6 - honey)]}]}


@pytest.mark.parametrize(("lead", "buys"), [(0, True), (-5, True), (-6, True), (-7, False)])
def test_buys_the_gnome_only_to_win(lead, buys):
    assert (f"buy {GNOME}" in turn("Purse", "Purse", zone=[GNOME, EARNER], **lead_of(lead))) == buys


def test_counts_what_else_it_can_take_before_buying_the_gnome():
    moves = turn("Purse", "Purse", "Purse", "Spade", zone=[GNOME, EARNER, JAR, "Mole"], **lead_of(-12))
    assert sorted(moves) == ["beat Mole", f"buy {GNOME}", "buy Jar"]


def test_takes_the_gnome_for_its_honey_when_the_game_is_ending_anyway():
    assert turn("Purse", "Purse", zone=[GNOME, JAR], garden_deck=LAST, **lead_of(-20)) == [f"buy {GNOME}"]


@pytest.mark.parametrize(("lead", "moves"), [(1, ["use Bell"]), (-1, [])])
def test_empties_the_garden_deck_only_to_win(lead, moves):
    bell = tool("once: reveal 1", "Bell")
    assert turn(bell, zone=CROWD, garden_deck=["Palace"], **lead_of(lead)) == moves


def test_leaves_a_trifle_to_earn_one_more_turn():
    def play(garden_deck):
        zone = [threat(name="Gnat", honey=1), *CROWD[1:]]
        return turn("Stick", zone=zone, deck=["Purse", "Spade"] * 4, garden_deck=garden_deck, **lead_of(-3))

    assert (play(["Palace"]), play(["Palace"] * 2)) == ([], ["beat Gnat"])


# Whole games.


@pytest.mark.parametrize("seed", range(8))
def test_ratings_depend_on_the_view_alone_with_any_cards(seed):
    game = KIT.load({"players": 2 + seed % 4, "length": "short"}, random_set(seed) if seed > 1 else None)
    state, chooser = game.new(seed=seed), random.Random(seed)
    while not state.is_over:
        ratings = state._ratings()
        assert game.sample(state.view(state.to_move), chooser.randrange(99))._ratings() == ratings
        state.apply(state.legal_moves()[ratings.index(max(ratings))])


def test_names_mean_nothing_to_it():
    def ratings(game):
        state, seen = game.new(seed=3), []
        while not state.is_over:
            seen.append(state._ratings())
            state.apply(state.legal_moves()[seen[-1].index(max(seen[-1]))])
        return seen

    game = KIT.load({"length": "short"})
    renamed = [
        row if row["kind"] == "setting" else row | {"name": f"Card {number}"}
        for number, row in enumerate(KIT.card_rows(game))
    ]
    assert ratings(KIT.load({"length": "short"}, renamed)) == ratings(game)


def test_copes_with_a_hand_full_of_abilities_and_huge_figures():
    text = "9 times pay 1 combat: gain 2 purchase | 9 times pay 1 purchase: weaken chosen threat by 1"
    hand = [ally(text, f"Trader {n}", purchase=999, combat=999) for n in range(5)]
    zone = [jar(990 + n, 999) for n in range(6)] + [card("threat", name="Giant", strength=999, honey=999)]
    at = table(*hand, zone=zone).play("tend")
    ratings = at.state._ratings()
    assert ratings[-1] < max(ratings)  # Ending the turn is last.


def test_beats_the_random_bot():
    game = potager.load("marvin", length="short")
    for seed in range(10):
        state, seat = game.new(seed=seed), seed % 2
        bots = [potager.bot("greedy" if each == seat else "random", seed=seed) for each in range(2)]
        while not state.is_over:
            state.apply(bots[state.to_move].choose(game, state.view(state.to_move)))
        assert state.winners() == [seat]
