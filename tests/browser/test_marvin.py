"""The table of Marvin's Gardens, through the real controls."""

import sys
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE, containing
from tests.hosting import ServerProcess
from tests.marvin.contest import ally, rows
from tests.marvin.test_new_verb import add_verbs
from tests.server.sheets import send

CARDS = Path(__file__).parents[1] / "marvin" / "table_cards.csv"


@pytest.fixture
def open_table(server, open_screen):
    """Opens a position on the test cards, with Ada to move."""
    card_set = send(server, "sets", CARDS.read_bytes(), game="marvin", use="whole").json()["id"]

    def open_position(*hand, zone, garden_deck=("Jar",) * 9, seats=("Ada", "Bo"), device=DESKTOP, **me):
        players = [{"deck": ["Penny"] * 10} for _ in seats]
        players[0] |= {"hand": list(hand), **me}
        position = {"players": players, "zone": list(zone), "garden_deck": list(garden_deck)}
        table = server.table(*seats, game="marvin", card_set=card_set, position=position)
        screen = open_screen(f"/table/{table}", device)
        screen.settle()
        return screen

    return open_position


def this_turn(screen):
    return screen.page.get_by_role("group", name="This turn")


def test_an_edited_xlsx_is_uploaded_and_played_to_the_end(open_screen, tmp_path):
    screen = open_screen("/cards/marvin", reduced_motion="no-preference")
    page = screen.page
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as xlsx").click()
    download.value.save_as(tmp_path / "Mine.xlsx")
    book = openpyxl.load_workbook(tmp_path / "Mine.xlsx")
    header, *rows = book.active.iter_rows()
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(header, row, strict=True)}
        if cells["name"].value == "short game":
            cells["2 players"].value = 20
        elif cells["name"].value == "Seed Packet":
            cells["name"].value = "Nan’s <b>Purse</b>"
            cells["honey"].value = 7
            cells["effect"].value = "play: gain 2 combat"
            honey = 7 * cells["count"].value
    book.save(tmp_path / "Mine.xlsx")

    page.get_by_label("Upload a sheet").set_input_files(tmp_path / "Mine.xlsx")
    expect(page.get_by_role("button", name="Nan's <b>Purse</b>, ")).to_contain_text("Gain 2 combat.")
    screen.button("Play with this set").click()
    page.get_by_label("Short").check()
    page.get_by_label("Seed").fill("5")
    screen.button("Deal the cards").click()
    screen.settle()
    edited = page.get_by_role("list", name="Your hand").get_by_role("button", name="Nan's <b>Purse</b>").first
    expect(edited).to_have_accessible_name(containing("7 honey. Gain 2 combat"))

    screen.play_to_the_end(screen.click_lit)

    expect(screen.log).to_contain_text("Nan's <b>Purse</b> gave 2 combat to you.")
    starters = page.get_by_role("dialog").get_by_role("row", name="Starters").get_by_role("cell")
    assert str(honey) in starters.all_inner_texts()
    assert screen.serious_axe_findings() == []
    screen.button("Rematch").click()
    expect(page.get_by_text("Round 1 ")).to_be_visible()
    screen.thing("gardener/0").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{honey} honey in all")


@pytest.mark.parametrize("seed", [2, 3])
def test_the_draw_for_first_turn_is_neither_a_move_nor_an_attack(server, open_screen, seed):
    table = server.table("Ada", ("Bo", "greedy"), game="marvin", seed=seed, first=None)
    screen = open_screen("/")
    screen.page.goto(server.link(table))
    screen.settle()
    expect(screen.log).to_contain_text("You won the draw." if seed == 2 else "Bo won the draw.")
    expect(screen.page.get_by_text("For first turn")).to_have_count(1)
    expect(screen.button("Got it")).to_be_visible()


@pytest.mark.slow
def test_five_play_on_a_phone_by_keyboard(server, open_screen):
    card_set = send(server, "sets", CARDS.read_bytes(), game="marvin", use="whole").json()["id"]
    seats = ["Ada", ("Bo", "greedy"), "Cy", ("Di", "random"), ("Ed", "greedy")]
    screen = open_screen(f"/table/{server.table(*seats, game='marvin', card_set=card_set)}", PHONE)
    screen.play_to_the_end(screen.key_lit)
    expect(screen.page.get_by_role("dialog").get_by_role("columnheader")).to_have_count(5)


def test_buying_and_beating_spend_the_pools_and_can_be_undone(open_table):
    screen = open_table("Purse", "Club", zone=["Purse", "Mole", "Jar"])
    assert screen.lit_things() == ["zone/0", "zone/1"]
    screen.touch("zone/1")
    expect(this_turn(screen)).to_contain_text("4 purchase 0 combat")
    expect(screen.thing("gardener/0")).to_have_accessible_name(containing("2 honey in trophies"))
    screen.touch("zone/0", "Undo", "Undo")
    expect(this_turn(screen)).to_contain_text("4 purchase 4 combat")
    screen.thing("zone/2").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text("It costs 6 purchase, and you have 4.")


def test_damage_is_forecast_and_bought_off_with_either_pool(open_table):
    screen = open_table("Purse", "Club", zone=["Fungus"], device=PHONE)
    expect(this_turn(screen)).to_contain_text("2 damage coming")
    screen.touch("zone/0", "Pay 4 combat")
    expect(this_turn(screen)).to_contain_text("4 purchase 0 combat")
    expect(this_turn(screen)).to_contain_text("1 damage coming")
    screen.touch("End turn")
    expect(screen.thing("gardener/0")).to_have_accessible_name(containing("9 of 10 health"))


def test_sheers_is_aimed_on_the_cards_and_survives_a_reload(open_table):
    screen = open_table("Sheers", zone=["Mole", "Golden Gnome", "Jar"], garden_deck=["Fungus", "Jar"])
    screen.touch("hand/0")
    assert screen.lit_things() == ["zone/0", "zone/2"]
    screen.touch("Cancel", "hand/0", "zone/2")
    screen.page.reload()
    expect(screen.thing("scouted")).to_have_accessible_name(containing("Fungus"))
    expect(screen.button("Undo")).to_be_disabled()
    screen.touch("Discard it", "Yes")
    expect(screen.log).to_contain_text("Ada turned Fungus away.")
    expect(screen.thing("hand/0")).to_have_count(0)


def test_a_card_is_removed_from_the_discard_pile(open_table):
    screen = open_table("Sieve", zone=["Jar"], discard=["Penny", "Stick", "Penny"])
    screen.touch("End turn")
    assert screen.lit_things() == ["discard/0:Penny", "discard/0:Stick"]
    screen.touch("discard/0:Stick")
    screen.thing("gardener/0").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text("Removed for good 1 card 1 of Stick")


def test_a_shared_screen_goes_from_hand_to_hand_with_no_curtain(open_table):
    screen = open_table("Purse", zone=["Jar"])
    screen.touch("End turn")
    expect(screen.page.get_by_role("list", name="Bo’s hand").get_by_role("button")).to_have_count(5)
    screen.touch("End turn")
    expect(screen.page.get_by_role("list", name="Ada’s hand")).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_crowded_table_fits_and_passes_axe(open_table, device):
    hand = ["Sheers", "Torch", "Purse", "Club", *["Penny"] * 4]
    zone = ["Fungus", "Mole", "Jar", "Golden Gnome", "Club", "Purse", "Mole", "Sheers", "Runner"]
    screen = open_table(*hand, zone=zone, seats=("Ada", "Bo", "Cy", "Di", "Ed"), device=device, health=3)
    for thing in screen.page.locator("[data-thing]").all():
        expect(thing).to_be_in_viewport(ratio=0.99)
    assert screen.serious_axe_findings() == []


def test_a_rival_who_is_asked_out_of_turn_touches_a_card_of_their_own(open_screen, tmp_path, monkeypatch):
    add_verbs(monkeypatch.setattr)
    script = "import tests.marvin.test_new_verb as t, potager.cli; t.add_verbs(setattr); potager.cli.main()"
    server = ServerProcess(tmp_path, (sys.executable, "-c", script))
    try:
        position = {"players": [{"hand": ["It"]}, {"discard": ["Coin", "Rake", "Spade"]}]}
        cards = rows(ally("play: blight 1 tool"))
        table = server.online_table("Ada", "Bo", game="marvin", cards=cards, position=position)
        ada = open_screen(f"/table/{table}#seat=Ada", server=server)
        bo = open_screen(f"/table/{table}#seat=Bo", PHONE, server=server)
        ada.button("Play your hand").click()
        assert bo.lit_things() == ["discard/1:Rake", "discard/1:Spade"]
        expect(bo.page.get_by_role("list", name="Your discard pile")).to_be_visible()
        bo.thing("discard/1:Rake").click()
        expect(ada.log).to_contain_text("Bo chose Rake for It")
    finally:
        server.kill()
