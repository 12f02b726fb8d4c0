"""What the steps of a typed effect do."""

import pytest

import potager
from tests.vicious.table import afflicted, fern, mate, me, plot, pollinated, rival
from tests.vicious.typed import KIT, card, having, held, played, table

DECK = ["herb", "fruit", "flower", "produce", "wild"]


def test_a_stolen_plant_changes_gardens_and_a_pollinated_plot_is_safe():
    game = played(
        "Steal a plant from an opponent's garden.", me(), rival(herb=2, fruit=1, flower=pollinated(3))
    )
    assert game.choices() == ["pick fruit from 2's fruit", "pick herb from 2's herb"]
    game.play("pick herb from 2's herb")
    assert (game.me.plots, game.rival.plots["herb"], game.retired) == ({"herb": 1}, 1, ["It"])


def test_a_card_with_nothing_to_do_cannot_be_played():
    assert not table(card("specialist", "Steal a Plant."), me(hand=["It"]), rival()).can("use It")


def test_it_is_paid_for_before_it_acts():
    game = table(
        card("specialist", "Take a card from the Compost.", cost="1 herb"), me(hand=["It"], herb=1), rival()
    )
    assert game.play("use It", "pay herb").me.hand == ["herb"]


def test_each_gardener_chooses_their_own_card_in_turn():
    game = played(
        "Every player discards a Plant.", me(), rival(hand=["fruit", "herb"]), rival(hand=["herb", "wild"])
    )
    assert (game.state.to_move, game.turn) == (1, 0)
    game.play("pick herb from 2's hand", "pick wild from 3's hand")
    assert (game.compost, game.state.to_move) == (["wild", "herb"], 0)


def test_a_gardener_with_no_such_card_is_asked_all_the_same():
    game = played("Each opponent discards a Fruit.", me(), rival(hand=["herb"]))
    assert (game.state.to_move, game.choices()) == (1, ["stop"])


def test_another_gardener_may_do_all_of_it_or_none():
    game = played("Each rival may draw 2 Plants.", me(), rival(), rival()).play("stop", "yes")
    assert [len(game.seat(seat).hand) for seat in range(3)] == [0, 0, 2]


def test_up_to_can_stop_early():
    game = played("Destroy up to 3 Plants in a rival's garden.", me(), rival(herb=4))
    assert game.play("pick herb from 2's herb", "stop").rival.plots == {"herb": 3}


def test_several_plots_are_different_ones():
    game = played(
        "Pollinate 2 different Plots.", me(herb=1, fruit=1), rival(herb=1), options={"stacked_markers": True}
    )
    assert game.play("choose 1's herb").choices() == ["choose 1's fruit", "choose 2's herb"]


def test_two_chosen_rivals_are_different_ones():
    game = played("Choose two opponents. Each of them composts a Plant.", me(), *[rival(herb=2)] * 3)
    assert game.play("choose 3").choices() == ["choose 2", "choose 4"]
    assert [game.play("choose 2").seat(1).plots, game.seat(2).plots, game.seat(3).plots] == [
        {"herb": 1}
    ] * 2 + [{"herb": 2}]


def test_choose_one_offers_the_modes_that_can_act():
    game = played("Choose one: steal a Plant; or draw 2 Plants; or gain 3 points.", me(), rival())
    assert game.choices() == ["option 2", "option 3"]
    assert game.play("option 3").state.scores() == [3, 0]


def test_that_gardener_is_the_one_who_was_chosen():
    game = played(
        "Choose an opponent. They give you a Plant from their garden.",
        me(),
        rival(herb=1),
        rival(fruit=1, herb=1),
    )
    assert game.play("choose 3").state.to_move == 2
    assert game.play("pick fruit from 3's fruit").me.plots == {"fruit": 1}


def test_all_who_tie_for_most_are_meant():
    game = played("The player with the most Herbs loses 2 points.", me(herb=1), rival(herb=3), rival(herb=3))
    assert game.state.scores() == [1, 1, 1]


def test_an_amount_is_counted_for_each_subject():
    game = played(
        "Each player draws a Plant for each Plot in their garden.", me(herb=1), rival(herb=1, fruit=5)
    )
    assert (len(game.me.hand), len(game.rival.hand)) == (1, 2)


def test_that_many_is_what_the_step_before_moved():
    game = played("Compost any number of Plants, then draw that many Plants.", me(herb=5), rival())
    game.play("pick herb from 1's herb", "pick herb from 1's herb", "stop")
    assert (game.me.plots, len(game.me.hand)) == ({"herb": 3}, 2)


@pytest.mark.parametrize(("words", "left"), [("", 3), (", rounded up", 2)])
def test_half_is_rounded_down_unless_it_says(words, left):
    game = played(
        f"Destroy half of the Plants in a rival's largest Plot{words}.", me(), rival(herb=5, fruit=2)
    )
    assert game.rival.plots == {"fruit": 2, "herb": left}


@pytest.mark.parametrize("effect", ["Discard 2 cards: draw 3 Plants.", "Discard 2 cards to draw 3 Plants."])
def test_a_cost_is_paid_in_full_and_not_with_the_card_itself(effect):
    assert not table(card("specialist", effect), me(hand=["It", "herb"]), rival()).can("use It")
    game = played(effect, me(hand=["herb", "Botanist"]), rival())
    assert (game.compost, len(game.me.hand)) == (["herb"], 3)


def test_an_afflicted_plot_cannot_pay_a_harvest():
    it = card("specialist", "Harvest 2 Herbs: gain 5 points.")
    assert not table(it, me(hand=["It"], herb=afflicted(2)), rival()).can("use It")


def test_what_happened_this_turn_is_counted_by_category():
    it = card("specialist", "Draw 1 Plant. If you planted a Flower this turn, draw 3 Plants instead.")
    for plant, drawn in [("flower", 3), ("herb", 1)]:
        assert (
            len(table(it, me(hand=["It", plant]), rival()).play(f"plant {plant}", "use It").me.hand) == drawn
        )


def test_what_happened_last_turn_is_remembered():
    it = card("specialist", "Gain 1 point for each Plant planted last turn.")
    game = (
        table(it, me(hand=["It", "herb", "herb"]), rival())
        .play("plant herb", "plant herb")
        .end_turn()
        .end_turn()
    )
    assert held(game.play("use It"), "points") == 2


def test_cards_are_found_by_tag_and_by_name():
    spade = card("helper", "", "Spade", tags="tool")
    pile = {"retired": ["Spade", "Botanist", "Landscaper"], "cards": [spade]}
    assert played("Take a Tool from the Retired pile.", me(), rival(), **pile).me.hand == ["Spade"]
    assert played('Take "Botanist" from the Retired pile.', me(), rival(), **pile).me.hand == ["Botanist"]


def test_only_the_looker_knows_the_top_of_a_deck():
    effect = "Look at the top 3 cards of the Plant deck. Keep one and put the rest on the bottom."
    game = played(effect, me(), rival(), plant_deck=DECK)
    assert [game.state.view(seat)["effects"]["tops"] for seat in (0, 1)] == [{"plant_deck": DECK[:3]}, {}]
    game.play("pick fruit from plant deck")
    assert (game.me.hand, game.known(0, to=1), game.plant_deck[0]) == (["fruit"], [], "produce")
    assert sorted(game.plant_deck[-2:]) == ["flower", "herb"]


def test_cards_are_put_back_in_the_order_chosen_and_stay_known():
    game = played(
        "Look at the top 3 cards of the Plant deck and put them back in any order.",
        me(),
        rival(),
        plant_deck=DECK,
    )
    game.play("pick flower from plant deck", "pick herb from plant deck")
    assert game.plant_deck[:4] == ["flower", "herb", "fruit", "produce"]
    assert game.game.sample(game.state.view(0), 5).position()["plant_deck"][:3] == ["flower", "herb", "fruit"]


def test_cards_that_are_drawn_can_be_sorted_through():
    game = played("Draw 3 Plants, then discard one of them.", me(hand=["wild"]), rival(), plant_deck=DECK)
    assert len(game.choices()) == 3
    assert game.play("pick herb from plant deck").me.hand == ["flower", "fruit", "wild"]


def test_a_search_shows_what_it_finds_and_shuffles():
    game = played("Search the Plant deck for a Herb or Wild Bloom.", me(), rival(), plant_deck=DECK)
    game.play("pick wild from plant deck")
    assert (game.known(0, to=1), game.state.view(0)["effects"]["tops"]) == (["wild"], {})
    assert game.plant_deck[:4] != DECK[:4]


def test_a_named_category_outlasts_the_cards_that_are_revealed():
    effect = "Name a category. Reveal the top 3 Plants and take all cards of that type. Compost the rest."
    game = played(effect, me(), rival(), plant_deck=["herb", "flower", "flower"]).play("option 3")
    assert (game.me.hand, game.compost) == (["flower", "flower"], ["herb"])


def test_revealing_stops_at_the_first_that_fits():
    effect = "Reveal cards from the Plant deck until you find a Flower. Plant it and compost the rest."
    game = played(effect, me(), rival(), plant_deck=DECK).play("pick flower from plant deck")
    assert (game.me.plots, sorted(game.compost)) == ({"flower": 1}, ["fruit", "herb"])


def test_to_take_a_narrow_sort_from_a_hand_is_to_see_that_hand():
    hand = rival(hand=["fruit", "herb"])
    assert played("Steal a Plant from a rival's hand.", me(), hand).known(1, to=0) == []
    game = played("Steal a Herb from a rival's hand.", me(), hand, rival())
    assert (game.known(1, to=0), game.known(1, to=2), game.choices()) == (
        ["fruit", "herb"],
        [],
        ["pick herb from 2's hand"],
    )


def test_hands_pass_at_one_moment():
    game = played(
        "Everyone passes their hand to the left.",
        me(hand=["herb"]),
        rival(hand=["fruit"]),
        rival(hand=["wild"]),
    )
    assert [game.seat(seat).hand for seat in range(3)] == [["wild"], ["herb"], ["fruit"]]


def test_a_plot_is_stolen_with_all_that_is_in_it():
    game = played("Steal a rival's Plot.", me(herb=1), rival(herb=plot(2, wilds=1, bird_bath=True)))
    assert (game.me.plots, game.rival.plots) == ({"herb": plot(3, wilds=1, bird_bath=True)}, {})


def test_plots_of_one_category_are_swapped():
    game = played("Swap two Plots.", me(herb=1, fruit=1), rival(herb=4)).play("choose 1's herb")
    assert (game.me.plots["herb"], game.rival.plots) == (4, {"herb": 1})


def test_a_marker_comes_from_the_retired_pile_before_the_deck():
    game = played("Afflict a rival's Plot.", me(), rival(herb=2), retired=["Pestilence"])
    assert (game.rival.plots, game.retired) == ({"herb": afflicted(2)}, ["It"])


def test_a_third_victory_card_takes_the_token_however_it_comes():
    game = played("Steal a Victory Card.", me(won=["Manure", "Terrarium"]), rival(won=["Greenhouse"]))
    assert game.token == 0


def test_a_discount_is_used_up():
    game = played("Your next Victory Card costs 4 less.", me(fruit=6, herb=3), rival())
    game.play("buy Old Dirt Bag", "pay fruit", "pay fruit")
    assert (game.me.won, game.effects["lasting"], game.choices("buy")) == (["Old Dirt Bag"], [], [])


@pytest.mark.parametrize(
    ("duration", "may_plant"),
    [
        ("this turn", [True, True]),
        ("next turn", [False, True]),
        ("until your next turn", [False, True]),
        ("for 2 rounds", [False, False]),
        ("for good", [False, False]),
    ],
)
def test_a_ban_lasts_as_long_as_it_says(duration, may_plant):
    game, seen = played(f"Each rival can't plant Herbs {duration}.", me(), rival(hand=["herb"])), []
    for _ in range(2):
        seen.append(game.end_turn().can("plant herb"))
        game.end_turn()
    assert seen == may_plant


def test_a_turn_is_skipped():
    assert (
        played("Target opponent skips their next turn.", me(), rival(), rival())
        .play("choose 2")
        .end_turn()
        .turn
        == 2
    )


def test_an_extra_turn_gives_no_other():
    game = played("Take an extra turn.", me(hand=["It"]), rival()).end_turn()
    assert (game.turn, game.can("use It"), game.end_turn().turn) == (0, False, 1)


def test_a_card_can_end_the_season_with_no_token():
    game = played("End the season.", me(), rival()).end_turn().end_turn()
    assert (game.state.is_over, game.state.scores()) == (True, [0, 0])


def test_cards_that_fetch_each_other_stop():
    game = table(
        card("specialist", "Take a Specialist from the Retired pile."),
        me(hand=["It"]),
        rival(),
        retired=["It"],
    )
    plays = 0
    while game.can("use It"):
        plays += bool(game.play("use It"))
    assert plays == 20


def test_a_teammate_is_no_rival():
    game = played(
        "Each opponent composts a Plant.",
        me(),
        rival(herb=2),
        mate(herb=2),
        rival(herb=2),
        options={"teams": 2},
    )
    assert [game.seat(seat).plots["herb"] for seat in (1, 2, 3)] == [1, 2, 1]


def ferns_turn(it, you, her, **position):
    """She empties her Fruit Plot, and so draws It."""
    her = her | {"plots": her["plots"] | {"fruit": plot(1)}}
    stated = {"turn": 1, "plant_deck": ["herb"] * 5, "specialist_deck": ["It"], "options": {"players": 1}}
    return table(it, you, her, **stated | position)


def test_fern_takes_the_answer_that_puts_her_furthest_ahead():
    it = card("specialist", "Choose one: gain 1 point; or steal a Plant.")
    game = ferns_turn(it, me(flower=2, produce=plot(2, bird_bath=True)), fern())
    assert (game.fern.plots["produce"], game.turn) == (1, 0)


def test_fern_plants_what_she_would_hold():
    game = ferns_turn(
        card("specialist", "Draw 2 cards."), me(), fern(), plant_deck=[*["herb"] * 5, "flower", "wild"]
    )
    assert (game.fern.plots, game.fern.hand, game.compost[0]) == ({"flower": 1, "herb": 5}, [], "wild")


def test_ferns_turn_waits_for_your_answer():
    game = ferns_turn(card("specialist", "Each rival composts a Plant."), me(herb=1, flower=1), fern())
    assert (game.turn, game.state.to_move) == (1, 0)
    assert (game.play("pick herb from 1's herb").me.plots, game.turn) == ({"flower": 1}, 0)


def test_the_log_tells_only_the_looker_what_was_seen():
    game = table(
        card("specialist", "Look at the top 2 cards of the Plant deck."),
        me(hand=["It"]),
        rival(),
        plant_deck=DECK,
    )
    presenter = KIT.presenter(game.state)
    (event,) = [each for each in presenter.play(game.state.parse_move("use It")) if each.private]
    assert (event.seen_by, event.reveals) == ([0], True)
    assert "Herb" in str(event.private.words)
    assert "Herb" not in str(event.public.words)
    assert (presenter.own_zones(0)["top/plant_deck"], presenter.own_zones(1)["top/plant_deck"]) == (
        ["Fruit", "Herb"],
        [],
    )


def test_one_gardeners_draw_is_not_told_with_anothers():
    game = table(card("specialist", "Each player draws a Plant."), me(hand=["It"]), rival())
    events = KIT.presenter(game.state).play(game.state.parse_move("use It"))
    assert [(each.seen_by, each.continues) for each in events if each.private] == [([0], False), ([1], False)]


@pytest.mark.parametrize(
    ("effect", "first"),
    [
        ("Destroy a Plant.", "pick herb from 2's herb"),
        ("A player draws 3 Plants.", "choose 1"),
        ("A player loses 3 points.", "choose 2"),
        ("Afflict a Plot.", "choose 2's herb"),
        ("A player can't plant next turn.", "choose 2"),
        ("Choose one: lose 2 points; or gain 2 points.", "option 2"),
    ],
)
def test_greedy_aims_a_new_card_the_right_way(effect, first):
    game = played(effect, me(herb=3), having(rival(herb=3), hand=["herb", "fruit"]))
    assert game.state.move_text(potager.bot("greedy", 1).choose(game.game, game.state.view(0))) == first
