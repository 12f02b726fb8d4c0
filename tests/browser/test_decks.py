"""The deck builder, and decks at a table."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from potager.games import kit
from tests.browser.screen import DESKTOP, PHONE, containing
from tests.browser.test_card_sets import upload
from tests.server.client import connect_client
from tests.server.sheets import send
from tests.server.test_deck_routes import MELON, MELONS, SPROUTS, save

FIXTURES = Path(__file__).parents[1] / "fixtures"


def deck_of(page):
    return page.get_by_role("region", name="The deck")


def pool(page):
    return page.get_by_role("list", name="The set’s cards")


def saved(server, page):
    """The deck as the server has it, once the page says that it is saved."""
    page.wait_for_selector("[data-saving=saved]")
    return server.http.get(f"/api/decks/{page.url.rpartition('/')[2]}").json()


def put(page, name, copies):
    page.get_by_label("Search the cards").fill(name)
    count = pool(page).get_by_label(f"Copies of {name}")
    count.fill(str(copies))
    count.press("Enter")


def dealt_decks(server, page):
    page.wait_for_url(containing("/table/"))
    with connect_client(server, page.url.rpartition("/")[2]) as table:
        return table.first["options"]["decks"]


def test_a_deck_is_built_saved_chosen_and_played_to_the_end(server, open_screen):
    screen = open_screen("/")
    page = screen.page
    page.evaluate("localStorage['potager.v1.primed.nabis'] = true")
    page.get_by_role("link", name="Decks").click()
    screen.button("New deck").click()
    page.get_by_label("Name of the deck").fill("<b>Hot & quick")
    put(page, "Auto", 20)
    put(page, "Wild Rocket", 39)
    expect(deck_of(page)).to_contain_text("The deck has 59 cards, and needs at least 60.")
    page.get_by_label("Search the cards").fill("scorch")
    pool(page).get_by_label("Add one Leaf Scorch").click()
    expect(deck_of(page).get_by_role("status")).to_contain_text("Ready")
    mine = {"name": "<b>Hot & quick", "cards": {"Auto": 20, "Wild Rocket": 39, "Leaf Scorch": 1}}
    assert saved(server, page).items() >= mine.items()

    page.goto(f"{server.url}/new/nabis")
    page.get_by_label("Deck for seat 1").select_option(label=mine["name"])
    page.get_by_label("Deck for seat 2").select_option(label="Fast and Fiery (red)")
    page.get_by_placeholder("Random").fill("1")
    screen.button("Deal the cards").click()
    assert dealt_decks(server, page) == [mine, "Fast and Fiery"]
    screen.play_to_the_end(screen.click_lit)
    expect(screen.log).to_contain_text("Wild Rocket")
    first = page.url
    screen.button("Rematch").click()
    page.wait_for_url(lambda url: url != first)
    assert dealt_decks(server, page) == [mine, "Fast and Fiery"]


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
@pytest.mark.slow("desktop")
def test_every_view_of_a_built_in_deck(open_screen, device, scheme):
    screen = open_screen("/decks/nabis", device, color_scheme=scheme)
    page = screen.page

    def check_page():
        assert screen.serious_axe_findings() == []
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]

    expect(screen.button("Forest Floor")).to_be_visible()
    check_page()
    screen.button("Forest Floor").click()
    box = kit("nabis").deck_builder()
    [deck] = [deck for deck in box.catalogue.decks if deck.name == "Forest Floor"]
    expect(deck_of(page).get_by_label("Copies of Sativa")).to_have_value(str(deck.cards["Sativa"]))
    check_page()

    screen.button("Cards").click()
    screen.button("Blue").click()
    page.get_by_label("Kind").select_option("treatment")
    page.get_by_label("Cost", exact=True).select_option(label="Cost 2")
    page.get_by_label("Search the cards").fill("DRAW")
    wanted = [
        offer.face.name
        for offer in box.catalogue.cards
        if offer.kind == "treatment" and "blue" in offer.cost and sum(offer.cost.values()) == 2
        if "draw" in offer.face.text.lower()
    ]
    assert wanted
    expect(pool(page).get_by_role("listitem")).to_contain_text(wanted)
    expect(pool(page).get_by_role("listitem")).to_have_count(len(wanted))
    check_page()

    screen.button("Odds").click()
    chance = box.study(deck.cards, None).odds[0].chances[3]
    cell = page.get_by_role("row", name="A card at random").get_by_role("cell").nth(3)
    expect(cell).to_have_attribute("title", f"{100 * chance:.3f}%")
    check_page()

    screen.button("Sample hand").click()
    hand = page.get_by_role("list", name="Sample hand").get_by_role("button")
    opening = hand.all_inner_texts()
    screen.button("Draw next").click()
    expect(hand).to_have_count(8)
    assert hand.all_inner_texts()[:7] == opening
    screen.button("Draw again").click()
    expect(hand).to_have_count(7)
    check_page()

    page.get_by_role("link", name="Decks").click()
    expect(page.get_by_text("None yet.")).to_be_visible()


def test_a_bad_paste_loses_nothing_and_an_export_reads_back(server, open_screen, tmp_path):
    screen = open_screen(f"/deck/nabis/{save(server).json()['id']}", permissions=["clipboard-read"])
    page = screen.page
    screen.button("Export").click()
    screen.button("Copy").click()
    with page.expect_download() as download:
        screen.button("Download").click()
    assert download.value.suggested_filename == "Sprouts.txt"
    download.value.save_as(file := tmp_path / "list.txt")
    assert page.evaluate("navigator.clipboard.readText()") == file.read_text("utf-8")
    page.keyboard.press("Escape")

    screen.button("Paste").click()
    page.get_by_role("textbox", name="Deck list").fill("4 Wult")
    expect(page.get_by_role("dialog")).to_contain_text("Line 1: There is no card called 'Wult'.")
    expect(screen.button("Replace the deck")).to_be_disabled()
    page.get_by_role("textbox", name="Deck list").fill("4 Wilt\nSB: 1 Repot")
    expect(page.get_by_role("dialog")).to_contain_text("The sideboard is left out")
    screen.button("Replace the deck").click()
    assert saved(server, page)["cards"] == {"Wilt": 4}

    screen.button("Paste").click()
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("60 cards read.")
    screen.button("Add to the deck").click()
    assert saved(server, page)["cards"] == SPROUTS | {"Wilt": 4}
    screen.button("Undo").click()
    screen.button("Undo").click()
    assert saved(server, page)["cards"] == SPROUTS


def test_a_change_outlives_a_reload_while_saving_fails(server, open_screen):
    screen = open_screen(f"/deck/nabis/{save(server).json()['id']}", is_owner=True)
    page = screen.page
    page.route(
        "**/api/decks/*", lambda route: route.abort() if route.request.method == "PUT" else route.fallback()
    )
    deck_of(page).get_by_label("Add one Sativa").click()
    expect(page.get_by_role("alert")).to_contain_text("This browser keeps your changes")
    page.reload()
    expect(deck_of(page).get_by_label("Copies of Sativa")).to_have_value("23")
    page.wait_for_selector("[data-saving=failed]")
    page.unroute("**/api/decks/*")
    assert saved(server, page)["cards"]["Sativa"] == 23


def test_an_edit_of_a_deck_that_changed_elsewhere_is_kept_as_a_copy(server, open_screen):
    deck_id = save(server).json()["id"]
    page = open_screen(f"/deck/nabis/{deck_id}", is_owner=True).page
    expect(deck_of(page)).to_contain_text("Sativa")
    save(server, deck_id, cards={"Wilt": 1}, revision=1)
    deck_of(page).get_by_label("Remove one Sativa").click()
    expect(page.get_by_role("alert")).to_contain_text("saved as a copy")
    copy = saved(server, page)
    assert (copy["name"], copy["cards"]) == ("Sprouts (copy)", SPROUTS | {"Sativa": 21})
    assert server.http.get(f"/api/decks/{deck_id}").json()["cards"] == {"Wilt": 1}


def test_a_change_to_a_friends_deck_makes_a_copy(server, open_screen):
    deck_id = save(server).json()["id"]
    page = open_screen(f"/deck/nabis/{deck_id}").page
    expect(page.get_by_text("This is someone else’s deck.")).to_be_visible()
    deck_of(page).get_by_label("Remove one Sativa").click()
    expect(page.get_by_text("This is now your own copy.")).to_be_visible()
    assert saved(server, page)["cards"] == SPROUTS | {"Sativa": 21}
    assert server.http.get(f"/api/decks/{deck_id}").json()["cards"] == SPROUTS
    page.evaluate("localStorage.clear()")
    page.get_by_role("link", name="Decks").click()
    expect(page.get_by_role("link", name="Sprouts")).to_contain_text(["Sprouts (copy)", "Sprouts"])


def test_a_deck_is_copied_and_deleted(server, open_screen):
    server.http.cookies.clear()
    deck_id = save(server).json()["id"]
    screen = open_screen(f"/deck/nabis/{deck_id}", is_owner=True)
    page = screen.page
    screen.button("More").click()
    screen.button("Make a copy").click()
    expect(page.get_by_label("Name of the deck")).to_have_value("Sprouts (copy)")
    assert saved(server, page)["cards"] == SPROUTS
    page.go_back()
    expect(page.get_by_label("Name of the deck")).to_have_value("Sprouts")
    for label in ("More", "Delete", "Delete the deck"):
        screen.button(label).click()
    expect(page.get_by_role("link", name="Sprouts")).to_have_text([containing("Sprouts (copy)")])
    assert server.http.get(f"/api/decks/{deck_id}").status_code == 404


def test_uploaded_cards_reach_a_deck_and_a_table(server, open_screen):
    screen = open_screen("/cards/nabis")
    page = screen.page
    upload(page, MELON + "__proto__,plant,1 green,1,1\n")
    page.get_by_role("button", name="Build a deck").click()
    screen.button("New deck").click()
    expect(pool(page).get_by_role("listitem").nth(1)).to_contain_text("Moon Melon")
    cards = MELONS | {"__proto__": 1}
    for name, copies in cards.items():
        put(page, name, copies)
    screen.button("Play").click()
    page.get_by_label("Card set").select_option(label="Built-in set")
    expect(page.get_by_text("This card set has no 'Moon Melon'.")).to_be_visible()
    screen.button("Use its set").click()
    page.get_by_role("radio", name="4").check()
    expect(page.get_by_text("38 copies of Moon Melon, and the limit is 4")).to_be_visible()
    page.get_by_role("radio", name="No limit").check()
    screen.button("Deal the cards").click()
    assert dealt_decks(server, page)[0] == {"name": "New deck", "cards": cards}


def test_a_deck_opens_whole_when_its_set_is_gone(server, open_screen):
    set_id = send(server, "sets", MELON, game="nabis").json()["id"]
    deck_id = save(server, cards=MELONS, card_set=set_id).json()["id"]
    server.http.delete(f"/api/sets/{set_id}")
    page = open_screen(f"/deck/nabis/{deck_id}").page
    expect(deck_of(page)).to_contain_text(re.compile("Not in this set.*Moon Melon.*has no 'Moon Melon'"))
    deck_of(page).get_by_label("Add one Sativa").click()
    assert saved(server, page)["cards"] == MELONS | {"Sativa": 23}


def test_a_name_counts_in_any_letter_case(server, open_screen):
    deck_id = save(server, cards={"SATIVA": 22}).json()["id"]
    page = open_screen(f"/deck/nabis/{deck_id}").page
    expect(pool(page).get_by_label("Copies of Sativa")).to_have_value("22")
    pool(page).get_by_label("Add one Sativa").click()
    assert list(saved(server, page)["cards"].values()) == [23]


def test_what_version_1_kept_in_the_browser_opens(server, open_screen):
    screen = open_screen("/")
    kept = json.loads((FIXTURES / "browser-decks-v1.json").read_text("utf-8"))
    screen.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    screen.page.goto(f"{server.url}/new/nabis")
    screen.button("Deal the cards").click()
    assert dealt_decks(server, screen.page) == [{"name": "Moonlit 庭", "cards": SPROUTS}, "Hothouse"]
