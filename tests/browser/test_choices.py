"""Each kind of choice, made on the cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, containing

PILES = [["Garden Gloves", "Manure"], ["Nefairyous Pixies"]]  # 3 fruit + 3 any; 3 herb + 3 flower


def garden(*hand, won=(), **plots):
    plots = {name: plot if isinstance(plot, dict) else {"plants": plot} for name, plot in plots.items()}
    return {"hand": list(hand), "plots": plots, "victory": list(won)}


@pytest.fixture
def open_table(server, open_screen):
    def sit_down(*gardens, screen=None, options=None, **position):
        seats = ["Ada", *((name, "greedy") for name in ["Bo", "Cy", "Di"])][: len(gardens)]
        position = {"gardeners": list(gardens), "victory_piles": PILES, **position}
        return open_screen(
            f"/table/{server.table(*seats, position=position, **(options or {}))}", **(screen or {})
        )

    return sit_down


def test_plant_all_and_undo(open_table):
    screen = open_table(garden("fruit", "fruit", "herb", "wild"), garden())
    screen.touch("Plant all")
    screen.expect_plot(0, "fruit", "2")
    screen.touch("hand/0:wild")
    assert screen.lit_things() == ["plot/0/fruit", "plot/0/herb"]
    screen.touch("plot/0/herb")
    screen.expect_plot(0, "herb", "2, 1 of them Wild")

    screen.touch("Undo")
    screen.expect_plot(0, "herb", "1")
    screen.touch("Undo")
    screen.expect_plot(0, "fruit", "empty")
    expect(screen.button("Undo")).to_be_disabled()
    expect(screen.log).not_to_contain_text("planted")


def test_the_card_that_is_touched_is_the_one_planted(open_table):
    screen = open_table(garden("fruit", "fruit", "fruit"), garden())
    name = screen.thing("hand/0:fruit").locator("[data-card]").get_attribute("data-card")
    screen.touch("hand/0:fruit")
    expect(screen.log).to_contain_text(f"You planted {name}.")


def test_a_proposed_payment_can_be_changed(open_table):
    screen = open_table(garden(fruit=3, produce=3, flower={"plants": 2, "bird_bath": True}), garden())
    screen.touch("pile/0")
    expect(screen.button("Pay")).to_have_accessible_name("Pay. Harvest 3 Fruit, 3 Produce")
    screen.touch("plot/0/flower")
    expect(screen.button("Pay")).to_have_accessible_name("Pay. Harvest 3 Fruit, 2 Produce, 1 Flower")
    screen.page.get_by_role("button", name="(Produce)").first.click()
    expect(screen.button("Pay")).to_be_disabled()
    screen.touch("plot/0/flower", "Pay")

    screen.expect_plot(0, "produce", "2")
    screen.expect_plot(0, "flower", "empty")
    expect(screen.thing("on/Garden Gloves")).to_have_accessible_name(containing("Score 1 more"))
    expect(screen.thing("pile/0")).to_have_accessible_name(containing("Manure"))
    expect(screen.button("Undo")).to_be_disabled()


def test_a_discount_is_proposed_and_can_be_left_out(open_table):
    screen = open_table(garden("Herbalist", herb=3, flower=3), garden())
    screen.touch("pile/1")
    expect(screen.button("Pay")).to_have_accessible_name(containing("with Herbalist"))
    screen.touch("hand/0:Herbalist")
    expect(screen.button("Pay")).to_be_disabled()
    flowers = screen.page.get_by_role("group", name="Payment").get_by_role("button", name="(Flower)").count()
    screen.touch("plot/0/flower" if flowers < 3 else "plot/0/herb")
    expect(screen.button("Pay")).to_have_accessible_name("Pay. Harvest 3 Flowers, 3 Herbs")


def test_cancel_returns_a_specialist_even_after_it_is_paid_for(open_table):
    screen = open_table(garden("Landscaper", herb=2), garden(fruit=2))
    screen.touch("hand/0:Landscaper", "plot/1/fruit", "Cancel")
    screen.expect_plot(0, "herb", "2")
    screen.expect_plot(1, "fruit", "2")
    assert screen.lit_things() == ["hand/0:Landscaper", "plant_deck", "specialist_deck"]


def test_a_specialist_is_paid_for_as_proposed_and_can_be_paid_another_way(open_table):
    screen = open_table(garden("Landscaper", herb=5, flower=1), garden(fruit=2))
    screen.touch("hand/0:Landscaper")
    screen.expect_plot(0, "herb", "4")
    screen.touch("Pay another way")
    screen.expect_plot(0, "herb", "5")
    screen.touch("plot/0/flower", "Pay")
    screen.expect_plot(0, "flower", "empty")
    screen.touch("plot/1/fruit", "Cancel", "hand/0:Landscaper")
    screen.expect_plot(0, "herb", "4")
    screen.touch("plot/1/fruit")
    expect(screen.button("Pay another way")).to_have_count(0)


def test_a_draw_ends_the_turn_once_all_is_planted(open_table):
    screen = open_table(garden("herb", *["Botanist"] * 2), garden())
    assert "plant_deck" not in screen.lit_things()
    screen.button("Plant all").press("Enter")
    expect(screen.button("End turn")).to_be_focused()  # Not a deck, where Enter could not be undone.
    screen.touch("End, +3 Plants")
    expect(screen.log).to_contain_text("You drew")
    expect(screen.log).to_contain_text("Bo’s turn")


def test_landscaper_asks_between_a_plant_and_the_bird_bath(open_table):
    screen = open_table(garden("Landscaper", herb=3), garden(fruit={"plants": 2, "bird_bath": True}))
    screen.touch("hand/0:Landscaper", "plot/1/fruit", "Take Bird Bath")
    screen.expect_plot(0, "herb", "2, Bird Bath")


def test_mother_nature_swaps_two_plots_touched_in_either_order(open_table):
    screen = open_table(garden("Mother Nature", herb=3, fruit=1), garden(fruit=5), garden(fruit=2))
    screen.touch("hand/0:Mother Nature", "plot/1/fruit", "plot/0/fruit")
    screen.expect_plot(0, "fruit", "5")
    expect(screen.log).to_contain_text("You swapped your Fruit Plot with Bo’s Fruit Plot.")


def test_wormsworth_opens_the_compost(open_table):
    screen = open_table(garden("Wormsworth", herb=2), garden(), compost=["wild", "flower", "flower"])
    screen.touch("hand/0:Wormsworth", "Take Wild Bloom", "Take Flower")
    assert screen.lit_things() == ["hand/0:flower", "hand/0:wild"]


def test_curmudgeon_steals_by_the_backs(open_table):
    screen = open_table(garden("Curmudgeon", herb=2), garden("Beebeard"), garden("fruit"))
    screen.touch("hand/0:Curmudgeon")
    assert screen.lit_things() == ["hand/1:specialist", "hand/2:plant"]
    screen.touch("hand/1:specialist", "hand/2:plant")
    expect(screen.log).to_contain_text("You stole Beebeard from Bo’s hand.")


def test_a_pollinator_sends_pestilence_to_a_victory_card(open_table):
    screen = open_table(
        garden("Pollinator", herb={"plants": 2, "pestilence": 1}), garden(won=["Old Dirt Bag"])
    )
    screen.touch("hand/0:Pollinator", "plot/0/herb", "on/Old Dirt Bag")
    screen.expect_plot(0, "herb", "2, Pollinator")
    expect(screen.thing("gardener/1")).to_have_accessible_name("Bo, 8 points, Greedy bot")


def test_hareman_passes_a_card_to_a_teammate(open_table):
    me = garden("Hareman of the Gourd", won=["Shear Luck"], herb=2)
    screen = open_table(me, garden(won=["Terrarium"]), garden(), garden(), options={"teams": 2})
    screen.touch("hand/0:Hareman of the Gourd", "on/Shear Luck", "gardener/2")
    expect(screen.thing("on/Shear Luck")).to_have_accessible_name(containing("Cy’s Shear Luck"))


def test_discarding_waits_for_the_card_to_be_chosen(open_table):
    screen = open_table(garden("Botanist"), garden())
    screen.touch("Discard…")
    assert screen.lit_things() == ["hand/0:Botanist"]
    screen.touch("hand/0:Botanist")
    assert screen.lit_things() == ["plant_deck", "specialist_deck"]


def test_a_turn_that_would_end_for_good_with_plants_in_hand_asks_first(open_table):
    screen = open_table(garden(*["herb"] * 5), garden())
    screen.touch("End turn", "Cancel")
    expect(screen.log).not_to_contain_text("Bo’s turn")
    screen.touch("End turn", "End it anyway")
    expect(screen.log).to_contain_text("Bo’s turn")


def test_the_last_turn_of_the_game_needs_no_resupply(open_table):
    screen = open_table(garden(herb=3), garden(), token=1)
    screen.touch("End turn")
    expect(screen.page.get_by_role("dialog", name="You won.")).to_be_visible()


def test_what_cannot_be_played_says_why(open_table):
    screen = open_table(garden("wild", "Landscaper", herb={"plants": 6, "pestilence": 1}), garden())
    screen.touch("pile/1")
    expect(screen.page.locator(".notice")).to_have_text(containing("6 short. Afflicted Plots can’t pay."))


def test_discard_piles_can_be_browsed(open_table):
    screen = open_table(garden(), garden(), retired=["Florist", "Beebeard"])
    screen.touch("retired")
    expect(screen.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Florist", "Beebeard"])


def test_hover_reads_a_card_but_not_the_ability_of_one_on_offer(open_table):
    screen = open_table(garden(), garden(won=["Terrarium"]))
    screen.thing("on/Terrarium").hover()
    expect(screen.page.locator(".peek").get_by_text("draw three Plants")).to_be_visible()
    screen.thing("pile/0").hover()
    expect(screen.page.locator(".peek")).to_contain_text("Its ability shows once it is bought.")


def test_a_long_press_reads_a_card_without_playing_it(open_table):
    screen = open_table(garden("Landscaper", herb=2), garden(fruit=2), screen={"device": PHONE})
    box = screen.thing("hand/0:Landscaper").bounding_box()
    finger = screen.page.context.new_cdp_session(screen.page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(screen.page.locator(".peek").get_by_text("Move one or two Plants")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(screen.page.locator(".peek")).to_have_count(0)
    screen.thing("hand/0:Landscaper").tap()
    expect(screen.button("Cancel")).to_be_visible()
    screen.expect_plot(0, "herb", "1")


def test_a_bots_turn_is_shown_step_by_step_and_can_be_skipped(open_table):
    screen = open_table(
        garden(*["Beebeard"] * 5, fruit=5), garden("Pestilence", "herb"), screen={"pace": 1.7}
    )
    screen.button("End turn").click()
    expect(screen.page.locator(".flight").first).to_be_attached()
    expect(screen.log).not_to_contain_text("Bo drew")
    screen.button("Skip").click()
    screen.settle()
    expect(screen.log).to_contain_text("Bo drew")
    expect(screen.page.locator(".lines-at-you")).to_contain_text("Bo put Pestilence on your Fruit Plot.")


def test_a_bought_card_turns_over(open_table):
    screen = open_table(garden(herb=3, flower=3), garden(), screen={"pace": 1.7})
    screen.touch("pile/1")
    screen.button("Pay").click()
    expect(screen.page.locator(".flight .reverse")).to_contain_text("Score 2 more.")
