"""Typed Victory Cards, helpers, secret goals, events and a further category of Plant."""

import json
from pathlib import Path

import pytest

import potager
from tests.vicious.table import afflicted, fern, me, plot, pollinated, rival
from tests.vicious.typed import KIT, box, card, having, held, played, table

GARDEN = {"herb": plot(3, wilds=1), "fruit": pollinated(2), "flower": afflicted(1)}


@pytest.mark.parametrize(
    ("effect", "bonus"),
    [
        ("Worth 2 points for each Herb in your garden.", 8),
        ("If you have the most Fruit at the end of the season, score 5.", 5),
        ("Score 5 if you have more Fruit than any other player.", 0),
        ("Score 1 for every 3 Plants.", 2),
        ("Score 2 for each category in which you have the most Plants.", 6),
        ("Score 3 if you have 4 or more Herbs and no Produce.", 3),
        ("Score 3 if you have 4 or more Herbs and no Fruit.", 0),
        ("Score 2 points for each Herb (max 6).", 6),
        ("Your Herbs score double.", 4),
        ("Each Wild Bloom in your garden is worth 3 points.", 2),
        ("Each of your Pollinated Plots is worth 3 bonus points.", 3),
        ("Score 3 for each set of 1 Fruit and 2 Herbs.", 6),
        ("Score 4 if you have all four Plots. Otherwise, lose 1 point.", -1),
        ("Score 4 if you have 4 Plants in a single Plot.", 4),
        ("Score 4 if you have at least 2 Plants in each of your Plots.", 0),
        ("Lose 2 points for each Pollinator and Pestilence in your garden.", -4),
        ("Score 1 for each Plant in your opponents' gardens.", 2),
        ("Score 1 for each Plant other than Herbs.", 3),
    ],
)
def test_a_victory_card_scores_what_it_says(effect, bonus):
    game = table(card("victory", effect), me(won=["It"], **GARDEN), rival(fruit=2))
    assert game.state.scores()[0] == 8 + 6 + bonus


def test_points_replace_the_eight_and_pestilence_silences_only_the_effect():
    it = card("victory", "Score 2 per Herb.", points="3")
    assert table(it, me(won=[afflicted("It")], herb=2), rival()).state.scores() == [5, 0]


def test_a_card_acts_as_it_is_bought():
    game = table(card("victory", "When you buy this, draw 2 Plants."), me(herb=1), rival(), piles=["It"])
    assert len(game.buy("It").me.hand) == 2


@pytest.mark.parametrize(
    ("head", "uses"), [("Once per turn,", [1, 1]), ("Twice a turn:", [2, 2]), ("Once per game,", [1, 0])]
)
def test_an_ability_is_used_as_often_as_it_says(head, uses):
    game, made = table(card("victory", f"{head} gain 1 point."), me(won=["It"]), rival()), []
    for _ in range(2):
        made.append(sum(1 for _ in range(5) if game.can("use It") and game.play("use It")))
        game.end_turn().end_turn()
    assert made == uses


def test_counters_are_put_on_and_spent():
    it = card("victory", "enter: put 1 counter on this | twice remove 1 counter from this: gain 2 points")
    game = table(it, me(herb=1), rival(), piles=["It"]).buy("It").play("use It")
    assert (held(game, "points"), game.can("use It")) == (2, False)


def test_a_trigger_watches_only_what_it_names():
    it = card("victory", "Whenever an opponent plants a Herb, gain 1 point.")
    game = (
        table(it, me(won=["It"], hand=["herb"]), rival(hand=["herb", "fruit"])).play("plant herb").end_turn()
    )
    assert held(game.play("plant herb", "plant fruit"), "points") == 1


@pytest.mark.parametrize(
    ("watched", "points"), [("a Fruit", 3), ("", 1), ("4 or more Plants", 1), ("7 or more Plants", None)]
)
def test_a_harvest_counts_once_unless_its_cards_are_named(watched, points):
    game = table(
        card("victory", f"When you harvest {watched}, gain 1 point."),
        me(won=["It"], fruit=3, produce=3),
        rival(),
    )
    assert held(game.buy("Old Dirt Bag"), "points") == points


def test_it_is_the_card_that_set_the_ability_off():
    it = card("victory", "Whenever you harvest a Wild Bloom, return it to your hand.")
    game = table(it, me(won=["It"], fruit=plot(2, wilds=1), produce=3), rival(), compost=["herb"])
    assert game.buy("Old Dirt Bag").me.hand == ["wild"]


def test_abilities_that_set_each_other_off_stop():
    it = card("victory", "When you plant a Plant, compost a Plant and plant a card from the Compost.")
    game = table(it, me(won=["It"], hand=["herb"]), rival()).play("plant herb")
    assert (game.effects["triggered"], game.can("end turn")) == (40, True)


def test_a_lasting_effect_stops_while_its_card_is_afflicted():
    it = card("victory", "Your hand size is increased by 2.")
    assert [len(table(it, me(won=[won]), rival()).end_turn().me.hand) for won in ("It", afflicted("It"))] == [
        7,
        5,
    ]


def test_a_guard_holds_against_the_boxs_own_specialists():
    it = card("victory", "Your Herbs can't be stolen. Your opponents can't steal cards from your hand.")
    game = table(
        it, me(hand=["Landscaper", "Curmudgeon"], flower=1), rival(won=["It"], hand=["herb"], herb=2, fruit=1)
    )
    assert not game.can("use Curmudgeon")
    assert game.play("use Landscaper", "pay flower").choices() == ["take fruit from 2"]


def test_a_cut_in_one_category_drops_only_that_icon():
    it = card("helper", "Victory Cards cost you 2 fewer Fruit.")
    gardens = [me(fruit=1, produce=3), me(fruit=3, produce=1)]
    assert [table(it, having(each, helpers=["It"]), rival()).can("buy Old Dirt Bag") for each in gardens] == [
        True,
        False,
    ]


def test_a_price_does_not_change_as_the_card_leaves_the_hand():
    it = card("helper", "While you have no cards in your hand, Specialists cost you 3 more.")
    game = table(it, having(me(hand=["Wormsworth"], herb=1), helpers=["It"]), rival())
    assert game.play("use Wormsworth", "pay herb").choices() == ["take herb"]


def test_others_can_use_a_card_that_says_so():
    it = card("vicious", "for others harvest 2 plants: give this to you")
    game = table(it, me(herb=2), rival(won=["It"])).play("use It")
    assert (game.me.won, game.me.plots) == (["It"], {})


def test_a_helper_is_in_the_specialist_deck_and_stays_in_the_garden():
    it = card("helper", "At the start of your turn, gain 1 point.", points="2")
    game = table(it, me(hand=["It"]), rival())
    assert game.specialist_deck.count("It") == 1
    game.play("use It").end_turn().end_turn()
    assert (held(game, "helpers"), game.state.scores()[0]) == (["It"], 3)


def test_a_helper_on_a_plot_works_there_and_goes_with_it():
    it = card("helper", "Put this on one of your Plots. The Plants there score double.")
    game = table(it, me(hand=["It"], fruit=3, produce=3), rival()).play("use It", "choose 1's fruit")
    assert game.state.scores()[0] == 9
    assert (held(game.buy("Old Dirt Bag"), "helpers"), game.retired) == (None, ["It"])


def test_a_helper_that_is_given_away_works_for_its_new_gardener():
    it = card("helper", "Play this into an opponent's garden. They draw one less card during resupply.")
    game = table(it, me(hand=["It"]), rival()).play("use It").end_turn().end_turn()
    assert (len(game.me.hand), len(game.rival.hand)) == (5, 4)


def test_a_helpers_counters_leave_with_it():
    effect = "enter: put 2 counters on this | give up this: gain 1 point per counter on this"
    game = table(card("helper", effect, count="1"), me(hand=["It"]), rival()).play("use It", "work It")
    assert (held(game, "points"), game.effects["counters"]) == (2, {})


def test_a_helper_pays_with_itself():
    game = table(
        card("helper", "Discard this to draw 3 Plants."), having(me(), helpers=["It"]), rival()
    ).play("work It")
    assert (len(game.me.hand), game.retired) == (3, ["It"])


def test_fern_keeps_a_helper_and_it_works_for_her():
    it = card("helper", "At the end of your turn, gain 2 points.")
    game = table(
        it,
        me(),
        fern(fruit=1),
        turn=1,
        plant_deck=["herb"] * 5,
        specialist_deck=["It"],
        options={"players": 1},
    )
    assert (held(game, "helpers", 1), held(game, "points", 1)) == (["It"], 2)


GOALS = [
    card("goal", "Have at least 3 Herbs.", count="1"),
    card("goal", "Score 2 per Fruit.", "Other", count="1"),
]


def test_each_gardener_is_dealt_a_goal_that_only_they_see():
    game = KIT.load({"players": 2}, [*box(), *GOALS])
    state = game.new(seed=1)
    goals = [each["goals"] for each in state.position()["gardeners"]]
    assert sorted(goals) == [["It"], ["Other"]]
    assert [each["goals"] for each in state.view(0)["gardeners"]] == [goals[0], [None]]
    assert "It" not in str(state.view(None))
    assert "Other" not in str(state.view(None))


def test_a_goal_scores_only_at_the_end():
    gardeners = having(me(herb=3), goals=["It"]), having(rival(fruit=2), goals=["Other"])
    game = table(GOALS, *gardeners, token=1, ends_at=1)
    assert game.state.scores() == [3, 4]
    assert game.end_turn().state.scores() == [8, 8]
    assert "Goal: It" in [row.label for row in KIT.presenter(game.state).score_sheet().rows]


def test_a_score_from_the_hand_waits_for_the_end():
    it = card("victory", "Score 1 for each Botanist in your hand.")
    game = table(it, me(won=["It"], hand=["Botanist"] * 4 + ["herb"]), rival(), token=1, ends_at=1)
    assert (game.state.scores()[0], game.end_turn().state.scores()[0]) == (8, 12)


def struck(effect, *gardeners, cards=(), **position):
    """The first gardener draws it in a resupply of one card."""
    first = gardeners[0] | {"hand": ["wild"] * 4}
    game = table(
        [card("event", effect), *cards], first, *gardeners[1:], plant_deck=["It", "herb"], **position
    )
    return game.play("end turn", "draw plant")


@pytest.mark.parametrize(
    "effect",
    [
        "Every player composts a Plant from their largest Plot.",
        "Lose a Plant from your largest Plot.",
        "Compost 1 Plant from each gardener's largest Plot.",
    ],
)
def test_an_event_strikes_everyone_once_and_is_drawn_past(effect):
    game = struck(effect, me(herb=3), rival(fruit=pollinated(2), herb=1))
    assert (game.me.plots, game.rival.plots) == ({"herb": 2}, {"fruit": pollinated(1), "herb": 1})
    assert (len(game.me.hand), game.effects["past_events"], game.turn) == (5, ["It"], 1)


def test_each_gardener_makes_their_own_choice_in_an_event():
    game = struck("Each player loses 2 points or composts a Plant.", me(herb=1), rival(herb=1))
    assert game.play("option 1").state.to_move == 1
    assert game.play("option 2").state.scores() == [-1, 0]


def test_an_event_lasts_until_everyone_has_had_a_turn():
    game = struck("Nobody can plant Herbs.", me(), rival(hand=["herb"]))
    assert [game.can("plant herb"), game.end_turn().can("plant herb"), game.end_turn().can("plant herb")] == [
        False,
        False,
        True,
    ]


def test_a_gardener_can_be_spared_events():
    scarecrow = card("helper", "You are not affected by events.", "Scarecrow")
    game = struck(
        "Destroy all Herbs.", me(herb=2), having(rival(herb=2), helpers=["Scarecrow"]), cards=[scarecrow]
    )
    assert (game.me.plots, game.rival.plots) == ({}, {"herb": 2})


@pytest.mark.parametrize("deck", ["plant", "specialist"])
def test_events_are_shuffled_into_their_deck_after_the_deal(deck):
    game = KIT.load({"players": 6}, [*box(), card("event", "Draw a card.", count="30", category=deck)])
    assert game.new(seed=1).position()[f"{deck}_deck"].count("It") == 30


CACTUS = card("plant", "Worth -1 point each until its Plot has 3 cards, then 2 each.")


def test_a_further_plant_costs_points_until_its_plot_is_large_enough():
    game = table(CACTUS, me(hand=["cactus"] * 3), rival())
    assert [game.play("plant cactus").state.scores()[0] for _ in range(3)] == [-1, -2, 6]


def test_further_plants_that_differ_share_one_plot():
    other = card("plant", "", "Saguaro", points="4")
    game = table([CACTUS, other], having(me(), further=["It", "It", "Saguaro"]), rival())
    assert game.state.scores()[0] == 8


@pytest.mark.parametrize(
    ("effect", "one", "two"),
    [
        ("Worth 2 extra points if you have a Herb.", 3, 6),
        ("+2 points if you have a Herb.", 3, 6),
        ("Worth 2 points if you have a Herb.", 2, 4),
        ("Worth 3 points less for each Herb.", -2, -4),
        ("At the End of the Season, gain 2 points.", 3, 6),
        ("Worth 4 points if it is the only Plant in its Plot.", 4, 2),
        ("Worth 2 points, or 5 if it is alone.", 5, 4),
        ("Counts as 3 points if you have a Herb.", 3, 6),
        ("Poisonous: worth -2 points.", -2, -4),
        ("Worth 2 points, plus 1 for each other Cactus in this Plot.", 2, 6),
        ("Worth 2 points, and 3 more points if its Plot has 2 cards.", 2, 10),
    ],
)
def test_a_further_plants_words_replace_its_point_or_add_to_it(effect, one, two):
    gardens = [having(me(herb=1), further=["cactus"] * size) for size in (1, 2)]
    assert table(card("plant", effect), *gardens).state.scores() == [1 + one, 1 + two]


@pytest.mark.parametrize(
    ("effect", "deed", "points"),
    [
        ("When this is stolen, gain 3 points.", "Steal all Cacti from a rival.", 6),
        ("When this is stolen, gain 3 points.", "Each rival composts all Cacti.", None),
        ("When this is composted, gain 3 points.", "Each rival composts all Cacti.", 6),
        ("Whenever a rival plays a Specialist, gain 3 points.", "Gain 1 point.", 6),
    ],
)
def test_each_copy_of_a_further_plant_acts_for_its_gardener(effect, deed, points):
    game = played(deed, me(), having(rival(), further=["cactus"] * 2), cards=[card("plant", effect, "Pear")])
    while game.state.position()["pending"].get("step") == "resolving":
        game.state.apply(game.state.legal_moves()[0])
    assert held(game, "points", 1) == points


def test_a_composted_plant_can_go_back_to_its_gardener():
    pear = card("plant", "When this is composted, return it to your hand.", "Pear")
    game = played("Each rival composts all Cacti.", me(), having(rival(), further=["cactus"]), cards=[pear])
    while game.state.position()["pending"].get("step") == "resolving":
        game.state.apply(game.state.legal_moves()[0])
    assert held(game, "hand", 1) == ["cactus"]


def test_a_further_plant_pays_for_nothing_but_can_be_named_in_effects():
    mine = having(me(hand=["Botanist"]), further=["cactus"])
    assert not table(CACTUS, mine, rival(), retired=["Beebeard"]).can("use Botanist")
    game = played("Give a Cactus to an opponent.", mine, rival(), cards=[CACTUS | {"name": "Pear"}])
    assert held(game, "further", 1) == ["cactus"]


def test_greedy_plants_no_losing_cactus_in_its_last_turn():
    for count, planted in [(2, False), (3, True)]:
        game = table(CACTUS, me(hand=["cactus"] * count), rival(), token=1, ends_at=1)
        move = potager.bot("greedy", 1).choose(game.game, game.state.view(0))
        assert (game.state.move_text(move) == "plant cactus") == planted


def test_the_terminal_and_the_faces_show_the_new_kinds():
    cards = [
        CACTUS,
        card("helper", "Draw a card.", "Hive", tags="bee"),
        card("goal", "Have no Herbs.", "Tidy"),
    ]
    game = table(cards, having(me(), further=["cactus"], helpers=["Hive"], goals=["Tidy"]), rival())
    mine, theirs = (str(KIT.presenter(game.state).text_scene(seat, "AB")) for seat in (0, 1))
    assert all(word in mine for word in ("Cactus", "Helper of A", "Tidy"))
    assert "Tidy" not in theirs
    hive = next(face for face in KIT.cards(game.game) if face.name == "Hive")
    assert (hive.type_line, len(hive.reminders)) == ("Helper — Bee", 1)


def test_a_position_stored_in_mid_choice_plays_on():
    fixtures = Path(__file__).parents[1] / "fixtures"
    game = potager.load("vicious", players=3, extra_cards=fixtures / "vicious-cards-v3.csv")
    position = json.loads((fixtures / "vicious-position-v3.json").read_text("utf-8"))
    state = game.from_position(position)
    assert (state.position(), position["version"], position["pending"]["step"]) == (position, 3, "resolving")
    while not state.is_over:
        state.apply(potager.bot("greedy", 1).choose(game, state.view(state.to_move)))
    assert state.winners()


def test_a_victory_card_is_moved_but_never_retired():
    it = card("victory", "once: move or retire 1 of your cards tagged tool", tags="tool")
    game = table(it, me(won=["It"]), rival()).play("use It")
    assert [gardener["victory"] != [] for gardener in game.state.position()["gardeners"]] == [False, True]
