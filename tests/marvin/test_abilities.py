"""What each phrase of the effect language does at the table."""

import pytest

from tests.marvin.contest import (
    CORNUCOPIA,
    DROUGHT,
    FUNGUS,
    GNOME,
    ally,
    boon,
    card,
    effect,
    health,
    marvin,
    tended,
    threat,
)

MARKET = ["Helper", "Rake", "Hive", "Mole"]  # At 4, 3, 8 and 4.
DECKS = {"deck": ["Coin", "Stick", "Blank"], "garden_deck": [FUNGUS, "Rain", "Palace"]}

# An ally's effect, the moves made once the hand is laid out, what to look at, and what is found there.
VERBS = [
    ("play: gain 2 purchase", [], "pools", (6, 4)),
    ("play: gain 3 combat", [], "pools", (4, 7)),
    ("play: lose 1 purchase", [], "pools", (3, 4)),
    ("play: lose 9 combat; gain 1 combat", [], "pools", (4, 1)),
    ("play: draw 2", [], "pools", (5, 5)),
    ("play: draw 9", [], "me.hand", ["It", "Purse", "Spade", "Coin", "Stick", "Blank", "Stick", "Stick"]),
    ("play: heal 2", ["end turn"], "me.health", 7),
    ("play: damage 2", ["end turn"], "me.health", 3),
    ("play: damage 2 to rivals", ["end turn"], "healths", [5, 8, 0]),
    ("play: prevent 2; damage 3", ["end turn"], "me.health", 4),
    ("play: prevent 9; damage 1", ["end turn"], "me.health", 5),
    ("play: discount all allies and tools by 2", [], "prices", [2, 1, 8, 4]),
    ("play: discount chosen card by 5", ["choose Rake"], "prices", [4, 0, 8, 4]),
    ("play: mark up all cards by 1", [], "prices", [5, 4, 9, 4]),
    ("play: mark up chosen boon by 2", [], "prices", [4, 3, 10, 4]),
    ("play: weaken all threats by 1", ["beat Mole"], "combat", 1),
    ("play: strengthen chosen threat by 1", [], "choices", ["buy Helper", "buy Rake", "end turn"]),
    ("play: discard all tools and threats", [], "zone", ["Helper", "Hive"]),
    ("play: discard chosen ally or boon", ["choose Hive"], "garden_discard", ["Hive"]),
    ("play: discard this", [], "me.hand", ["Purse", "Spade"]),
    ("play: reveal 2", [], "zone", [*MARKET, FUNGUS, "Rain"]),
    ("play: reveal 9", [], "garden_deck", []),
    ("play: scout 2", ["turn away"], "zone", [*MARKET, "Rain"]),
    ("play: scout 1", ["keep"], "zone", [*MARKET, FUNGUS]),
    ("play: remove 1", ["end turn", "remove Stick"], "turn", 1),
    ("play: remove 3", ["end turn", "remove Stick", "remove Stick"], "me.removed", ["Stick", "Stick"]),
    ("play: take chosen card up to 4", [], "choices", ["choose Helper", "choose Rake"]),
    ("play: take chosen tool up to 3", [], "me.discard", ["Rake", "Stick", "Stick"]),
    ("play: take chosen boon up to 7", [], "zone", MARKET),
    ("play: discount all boons by 1; take chosen boon up to 7", [], "zone", ["Helper", "Rake", "Mole"]),
    ("buy: put this on deck", ["buy It"], "me.deck", ["It", "Coin", "Stick", "Blank"]),
    ("buy: draw 4; put this on deck", ["buy It"], "me.discard", []),
]
# What is counted, and how many `test_counts` finds.
COUNTS = [
    ("card in hand", 5),
    ("ally in hand", 2),
    ("starter or tool in hand", 3),
    ("boon in discard", 2),
    ("threat in zone", 2),
    ("effect in zone", 10),
    ("non-effect in zone", 4),
    ("astronomical in zone", 1),
    ("geological in zone", 2),
    ("meteorological in zone", 3),
    ("disease in zone", 4),
    ("effect or disease in zone", 10),
    ("trophy", 3),
    ("removed card", 1),
    ("health", 7),
]
# A card whose effect ends in "heal 1", where it starts, the moves of the turn, and how often it went off.
TRIGGERS = [
    (ally("play: heal 1"), "hand", [], 1),
    (ally("play: heal 1"), "zone", ["buy It"], 0),
    (threat("zone: heal 1"), "zone", ["beat It"], 1),
    (threat("end: heal 1"), "zone", [], 1),
    (threat("end: heal 1"), "zone", ["beat It"], 0),
    (ally("end: heal 1"), "hand", [], 1),
    (ally("end: heal 1"), "zone", [], 0),
    (ally("end: heal 1 | play: discard this"), "hand", [], 0),
    (ally("buy: heal 1"), "zone", ["buy It"], 1),
    (ally("buy: heal 1"), "hand", ["buy Rake"], 0),
    (card("gnome", "buy: heal 1", GNOME), "zone", ["buy Golden Gnome"], 1),
    (threat("beat: heal 1"), "zone", ["beat It"], 1),
    (threat("beat: heal 1"), "zone", ["beat Mole"], 0),
    (ally("when you buy ally or tool: heal 1"), "hand", ["buy Helper", "buy Rake", "buy Hive"], 2),
    (ally("once when you buy card: heal 1"), "hand", ["buy Helper", "buy Rake"], 1),
    (ally("when you buy card: heal 1"), "zone", ["buy Rake", "buy It"], 0),
    (ally("when you buy card: heal 1 | play: take chosen tool up to 9"), "hand", [], 0),
    (effect("when you beat threat: heal 1"), "zone", ["beat Mole", "buy Rake"], 1),
    (ally("once: heal 1"), "hand", [], 0),
    (ally("twice pay 1 combat: heal 1"), "hand", ["use It", "use It"], 2),
    (effect("3 times: heal 1"), "zone", ["use It"] * 3, 3),
]


def look(table, what):
    if what == "healths":
        return [player["health"] for player in table.players]
    found = getattr(table.me, what[3:]) if what.startswith("me.") else getattr(table, what)
    return found() if callable(found) else found


@pytest.mark.parametrize(("cell", "moves", "what", "found"), VERBS, ids=[row[0] for row in VERBS])
def test_verbs(cell, moves, what, found):
    hand, zone = ([], [ally(cell)]) if cell.startswith("buy") else ([ally(cell)], MARKET)
    rivals = [{}, {"health": 1}]
    table = tended(
        *hand, "Purse", "Spade", zone=zone, health=5, discard=["Stick"] * 2, rivals=rivals, **DECKS
    )
    assert look(table.play(*moves), what) == found


@pytest.mark.parametrize(("counted", "found"), COUNTS)
def test_counts(counted, found):
    families = ["astronomical", *["geological"] * 2, *["meteorological"] * 3, *["disease"] * 4]
    table = tended(
        ally(f"play: gain 1 combat per {counted}"),
        "Palace",
        "Blank",
        "Blank",
        card("tool", name="Peg"),
        zone=["Mole", "Dragon", "Hive", GNOME, *[effect(name=each, family=each) for each in families]],
        discard=["Hive", "Hive", "Coin"],
        trophies=["Mole"] * 3,
        removed=["Coin"],
        health=7,
    )
    assert table.combat == found


@pytest.mark.parametrize(("row", "place", "moves", "times"), TRIGGERS)
def test_triggers(row, place, moves, times):
    hand, zone = ([row], []) if place == "hand" else ([], [row])
    table = tended(*hand, *["Purse"] * 4, "Spade", zone=zone + MARKET, health=5, trophies=["Dragon"])
    assert health(table.play(*moves, "end turn")) == 5 + times


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("at least 7 health", True),
        ("at least 8 health", False),
        ("at most 7 health", True),
        ("at most 6 health", False),
        ("no trophies", True),
        ("no allies in hand", False),
    ],
)
def test_a_condition_guards_an_ability_or_one_step(condition, holds):
    def pools(cell):
        return tended(ally(cell), health=7).pools

    assert pools(f"play if {condition}: gain 1 purchase; gain 1 combat") == (holds, holds)
    assert pools(f"play: gain 1 purchase if {condition}; gain 1 combat") == (holds, 1)
    assert bool(tended(ally(f"once if {condition}: heal 1"), health=7).choices("use")) == holds
    assert health(marvin(ally(f"end if {condition}: heal 1"), health=7).idle()) == 7 + holds


@pytest.mark.parametrize(("trophies", "gained"), [(0, 0), (2, 0), (3, 2), (7, 4)])
def test_per_multiplies_and_rounds_down(trophies, gained):
    assert tended(ally("play: gain 2 combat per 3 trophies"), trophies=["Mole"] * trophies).combat == gained


def test_may_asks_about_one_step():
    table = tended(ally("play: may gain 1 purchase; gain 1 combat"))
    assert (table.copy().play("accept").pools, table.play("decline").pools) == ((1, 1), (0, 1))


def test_may_with_a_target_asks_even_if_only_one_fits():
    table = tended(ally("play: may discard chosen threat"), zone=MARKET)
    assert table.choices() == ["choose Mole", "decline"]
    assert table.play("decline").zone == MARKET


@pytest.mark.parametrize(
    "step",
    [
        "draw 1",
        "lose 1 combat",
        "prevent 1",
        "reveal 1",
        "scout 1",
        "discard chosen threat",
        "heal 1 per trophy",
    ],
)
def test_what_would_do_nothing_is_not_offered(step):
    assert tended(ally(f"once: {step} | play: may {step}"), deck=[], garden_deck=[]).choices() == ["end turn"]


def test_a_price_is_paid_whole_in_one_of_its_ways():
    spell = ally("once pay 1 purchase and 2 combat or 4 purchase or 5 combat: heal 1 | twice: heal 2")
    table = tended(spell, "Purse", "Spade")
    assert table.choices("use") == [
        "use It (ability 1, 1 purchase and 2 combat)",
        "use It (ability 1, 4 purchase)",
        "use It (ability 2)",
    ]
    table.play("use It (ability 1, 1 purchase and 2 combat)", "use It (ability 2)", "use It (ability 2)")
    assert (table.pools, table.healing, table.choices()) == ((3, 2), 5, ["end turn"])


def test_a_card_for_sale_does_nothing_from_the_zone():
    assert tended(zone=[ally("once: heal 1 | play: gain 1 combat")]).choices() == ["end turn"]


def test_a_drawn_card_plays_and_those_that_draw_go_first():
    counter, drawer = ally("play: gain 1 combat per card in hand"), ally("play: draw 1", name="Bee")
    assert tended(counter, drawer, deck=[drawer, "Coin", "Coin"]).pools == (1, 4)


def test_the_zone_acts_before_the_hand():
    table = tended(ally("play: gain 1 combat per card in zone"), zone=[CORNUCOPIA])
    assert table.combat == 3


def test_a_card_discarded_from_the_hand_sits_out_the_turns_reshuffles():
    table = tended(ally("once: discard this; draw 2", purchase=1), deck=[], discard=["Stick"]).play("use It")
    assert (table.me.hand, table.me.discard, table.pools) == (["Stick"], ["It"], (1, 1))


def test_a_zone_card_can_discard_itself_with_its_damage():
    table = tended("Purse", zone=[effect("end: damage 3 | once pay 4 purchase: discard this")])
    assert (health(table.play("use It", "end turn")), table.garden_discard) == (10, ["It"])


def test_prevent_on_a_zone_card_is_for_that_card_and_in_the_hand_for_any():
    assert (
        health(tended(zone=[effect("end: damage 1 | once: prevent 3"), DROUGHT]).play("use It", "end turn"))
        == 8
    )
    assert health(marvin(ally("play: prevent 3"), zone=[FUNGUS, DROUGHT]).idle()) == 9


def test_a_discount_on_all_reaches_cards_that_come_later():
    assert tended(ally("play: discount all boons by 3; reveal 1"), garden_deck=["Hive"]).prices() == [5]


def test_a_card_put_on_a_deck_is_known_to_be_there():
    table = tended("Coin", zone=[boon("buy: put this on deck")], deck=["Coin", "Stick"] * 3).play("buy It")
    view = table.state.view(1)
    assert {table.game.sample(view, seed).position()["players"][0]["deck"][0] for seed in range(9)} == {"It"}


def test_a_card_named_like_a_copy_keeps_spellings_apart():
    table = tended("Purse", zone=["Helper", "Helper", ally(name="Helper (copy 2)")])
    assert table.choices("buy") == ["buy Helper", "buy Helper (copy 2)", "buy Helper (copy 2)."]
