"""The card sets page: from a download, through a sheet's faults, to a table."""

from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from potager.games import GAMES, kit
from tests.browser.screen import DESKTOP, PHONE, containing
from tests.server.own_server import own_server
from tests.server.sheets import ADDITIONS, deal, keep

FAULTY = ADDITIONS.replace("fruit", "friut").replace("7", "many")
AWKWARD = [
    "月のメロン",
    "بطيخ",
    "Up/../down?",
    "100% #1.svg",
    "..",
    'The "<b>Best</b>"',
    "%2F\\",
    "constructor",
]


def upload(page, text, name="Moonlit.csv"):
    page.get_by_label("Upload a sheet").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )


def tiles(page):
    return page.get_by_role("region", name="Gallery").get_by_role("listitem").get_by_role("button")


def tile(page, label):
    return page.get_by_role("button", name=label, exact=True)


def kept_sets(page):
    return page.get_by_role("navigation", name="Card sets").locator("b")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious", "nabis")
def test_a_downloaded_sheet_goes_back_in_and_is_dealt(open_screen, tmp_path, game):
    screen = open_screen(f"/new/{game}")
    page = screen.page
    page.get_by_role("link", name="Card sets").click()
    expect(page.get_by_text("This set is our stand-in")).to_be_visible()
    expect(tiles(page).first).to_be_visible()
    built_in = tiles(page).count()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as xlsx").click()
    download.value.save_as(tmp_path / "Copy.xlsx")

    page.get_by_label("Upload a sheet").set_input_files(tmp_path / "Copy.xlsx")
    expect(page.get_by_text("Nothing differs from the built-in set.")).to_be_visible()
    expect(tiles(page)).to_have_count(built_in)
    screen.button("Play with this set").click()
    expect(page.get_by_label("Card set").locator(":checked")).to_have_text("Copy")
    screen.button("Deal the cards").click()
    screen.settle()
    expect(page.get_by_text("with Copy")).to_be_visible()
    page.get_by_role("link", name="Potager home").click()
    expect(page.get_by_role("link", name="Your move")).to_contain_text("with Copy")


def test_faults_are_listed_and_the_same_file_is_picked_again(open_screen, tmp_path):
    screen = open_screen("/cards/vicious")
    page = screen.page
    sheet = tmp_path / "Moonlit.csv"
    sheet.write_text(FAULTY)
    page.get_by_label("Upload a sheet").set_input_files(sheet)
    rows = page.get_by_role("table", name="Faults").locator("tbody tr")
    expect(rows).to_have_count(2)
    expect(rows.first.get_by_role("cell")).to_have_text(
        ["2", "category", containing("Did you mean 'fruit'?")]
    )
    expect(page.get_by_text("Play with this set")).to_have_count(0)

    sheet.write_text(ADDITIONS)
    with page.expect_file_chooser() as chooser:
        screen.button("Pick the mended file").click()
    chooser.value.set_files(sheet)
    expect(page.get_by_role("heading", name="Moonlit.csv is ready to play")).to_be_focused()

    expect(page.get_by_label("Additions to the built-in set")).to_be_checked()
    page.get_by_label("A whole set").check()
    expect(rows.first).to_be_visible()
    page.get_by_label("Additions to the built-in set").check()
    expect(tile(page, "Moon Melon, 3 copies, new")).to_be_visible()


def test_the_gallery_finds_and_enlarges_what_changed(server, open_screen):
    page = open_screen(f"/cards/vicious/{keep(server, 'Moonlit')}").page
    page.get_by_label("Search the cards").fill("RETIRED pile")
    expect(tiles(page)).to_have_text([containing("Botanist")])
    page.get_by_label("Search the cards").fill("")
    page.get_by_label("Only new and changed").check()
    expect(tiles(page)).to_have_text([containing("Moon Melon"), containing("Pollinator")])
    tile(page, "Pollinator, 7 copies, changed").click()
    expect(page.get_by_role("dialog").get_by_role("row", name="count")).to_contain_text("7 was 5")


def test_a_changed_setting_is_shown_beside_the_built_in_one(open_screen):
    page = open_screen("/cards/marvin").page
    upload(page, "name,2 players\ngarden health,25\n")
    row = page.get_by_role("table", name="Settings").get_by_role("row", name="Garden health")
    expect(row).to_contain_text("25 was 10")


@pytest.mark.slow
def test_the_manuals_open_beside_the_upload(open_screen):
    screen = open_screen("/cards/marvin", PHONE)
    dialog = screen.page.get_by_role("dialog")
    for title, words in [
        ("What the columns mean", "gnome price"),
        ("How to write effects", "play: draw 1"),
        ("Every word, with an example", "beat: draw 1"),
    ]:
        screen.button(title).click()
        expect(dialog).to_contain_text(words)
        expect(dialog.get_by_role("link")).to_have_count(0)
        assert screen.serious_axe_findings() == []
        screen.button("Close").click()


def test_a_dropped_sheet_is_read(open_screen):
    page = open_screen("/cards/vicious").page
    expect(page.get_by_text("Upload a sheet")).to_be_visible()
    dragged = page.evaluate_handle(
        """text => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([text], "Dropped.csv"));
            return dragged;
        }""",
        ADDITIONS,
    )
    page.dispatch_event("h1", "dragenter", {"dataTransfer": dragged})
    expect(page.get_by_text("Drop the sheet to read it")).to_be_visible()
    page.dispatch_event("h1", "drop", {"dataTransfer": dragged})
    expect(page.get_by_label("Name of the set")).to_have_value("Dropped")
    expect(page.get_by_text("Drop the sheet to read it")).to_have_count(0)


def test_too_large_a_file_is_refused(server, open_screen):
    page = open_screen("/cards/vicious").page
    upload(page, " " * (server.http.get("/api/lobby").json()["most_file_bytes"] + 1))
    expect(page.get_by_role("alert")).to_contain_text("Moonlit.csv is too large")


def test_an_edited_sheet_replaces_its_set_and_is_dealt_as_before(open_screen):
    screen = open_screen("/cards/vicious")
    page = screen.page
    upload(page, ADDITIONS)
    page.get_by_label("Name of the set").fill("Night garden")
    screen.button("Play with this set").click()
    page.get_by_label("Name in seat 2").fill("Bo")
    screen.button("Deal the cards").click()
    screen.settle()
    page.get_by_role("link", name="Potager home").click()
    page.get_by_role("region", name="Vicious Gardens").get_by_role("link", name="Card sets").click()

    upload(page, ADDITIONS.replace("Moon", "Sun"))
    expect(page.get_by_label("Replace the kept set of this name")).to_be_checked()
    screen.button("Keep this set").click()
    expect(page.get_by_role("heading", name="Night garden")).to_be_visible()
    expect(tile(page, "Sun Melon, 3 copies, new")).to_be_visible()

    upload(page, ADDITIONS.replace("Moon", "Star"))
    screen.button("Keep this set").click()
    expect(page.get_by_role("heading", name="Night garden")).to_be_visible()
    expect(tile(page, "Star Melon, 3 copies, new")).to_be_visible()
    expect(kept_sets(page)).to_have_text(["Built-in set", "Night garden", "Scorching Summer"])
    page.get_by_role("link", name="Play with this set").click()
    expect(page.get_by_label("Name in seat 2")).to_have_value("Bo")


def test_a_set_is_listed_renamed_and_deleted_by_its_owner(server, open_screen):
    server.http.cookies.clear()
    address = f"/cards/vicious/{keep(server, 'Moonlit')}"
    screen = open_screen(address, is_owner=True)
    page = screen.page
    screen.button("Rename").click()
    page.get_by_label("Name of the set").fill("<i>庭</i>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="<i>庭</i>")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as ods").click()
    assert download.value.suggested_filename == "_i_庭__i_.ods"

    page.goto(f"{server.url}/cards/vicious")
    page.get_by_role("link", name="<i>庭</i>").click()
    screen.button("Delete").click()
    screen.button("Delete the set").click()
    expect(kept_sets(page)).to_have_text(["Built-in set", "Scorching Summer"])
    page.goto(server.url + address)
    expect(page.get_by_text("There is no card set at this address.")).to_be_visible()


@pytest.mark.slow
def test_a_friends_set_can_be_copied_but_not_changed_and_is_shared_by_the_public_url(open_screen, tmp_path):
    with own_server(tmp_path, ["--public-url", "http://cards.example.org"]) as server:
        theirs = keep(server, "Moonlit")
        screen = open_screen(f"/cards/vicious/{theirs}", server=server)
        page = screen.page
        screen.button("Share").click()
        expect(page.get_by_label("Link", exact=True)).to_have_value(
            f"http://cards.example.org/cards/vicious/{theirs}"
        )
        screen.button("Close").click()
        assert screen.button("Delete").count() == screen.button("Rename").count() == 0
        screen.button("Make a copy").click()
        screen.button("Make the copy").click()
        expect(screen.button("Delete")).to_be_visible()
        page.evaluate("localStorage.clear()")
        page.reload()
        expect(kept_sets(page)).to_have_text(
            ["Built-in set", "Moonlit (copy)", "Moonlit", "Scorching Summer"]
        )


def test_an_edited_sheet_replaces_the_open_set_and_never_its_copy(server, open_screen):
    server.http.cookies.clear()
    mine = keep(server, "Mine")
    server.http.post(f"/api/sets/{mine}/copies", json={"name": "Backup"})
    page = open_screen(f"/cards/vicious/{mine}", is_owner=True).page
    upload(page, ADDITIONS, name="mine.csv")
    expect(page.get_by_label("Name of the set")).to_have_value("Mine")


def test_the_sets_that_a_browser_stored_in_version_1_are_listed(server, open_screen):
    stored = (Path(__file__).parents[1] / "fixtures/browser-sets-v1.json").read_text("utf-8")
    page = open_screen("/new/vicious").page
    page.evaluate(
        "items => Object.assign(localStorage, JSON.parse(items))", stored.replace("SET", keep(server, "Old"))
    )
    page.reload()
    expect(page.get_by_label("Card set").get_by_role("option")).to_have_text(["Built-in set", "Old"])


def test_a_rematch_has_the_cards_of_a_deleted_set(server, open_screen):
    kept = keep(server, "Moonlit")
    bots = [{"name": name, "bot": "greedy"} for name in ("Al", "Bo")]
    table = deal(server, seats=bots, card_set=kept, options={"victories_to_end": 1}, seed=1).json()["id"]
    server.http.delete(f"/api/sets/{kept}")
    screen = open_screen(f"/table/{table}")
    screen.button("Rematch").click()
    expect(screen.page).not_to_have_url(containing(table))
    with server.database() as db:
        query = "SELECT setup FROM tables WHERE id = ?"
        assert "Moon Melon" in db.execute(query, (screen.page.url.rpartition("/")[2],)).fetchone()[0]


@pytest.mark.parametrize(
    ("game", "columns", "rest"),
    [("vicious", "kind,category,count", "plant,fruit,1"), ("marvin", "kind,cost", "ally,2")],
)
@pytest.mark.pictures
def test_awkward_names_stay_text_and_get_their_pictures(open_screen, game, columns, rest):
    page = open_screen(f"/cards/{game}").page
    cells = [name.replace('"', '""') for name in AWKWARD]
    upload(page, f"name,{columns}\n" + "".join(f'"{cell}",{rest}\n' for cell in cells))
    page.get_by_label("Only new and changed").check()
    expect(tiles(page)).to_contain_text(AWKWARD)
    for name in AWKWARD:
        picture = tile(page, f"{name}, 1 copy, new").locator("img").first
        assert unquote(picture.get_attribute("src")).endswith(f"/{name}.svg")
        assert picture.evaluate("img => img.decode().then(() => true)")


@pytest.mark.parametrize(
    ("game", "device", "scheme"),
    [("vicious", DESKTOP, "light"), ("marvin", PHONE, "dark"), ("nabis", PHONE, "light")],
)
@pytest.mark.slow("vicious-device0-light", "marvin-device1-dark")
def test_the_page_fits_and_axe_finds_nothing_serious(server, open_screen, game, device, scheme):
    screen = open_screen(f"/cards/{game}", device, color_scheme=scheme)
    page = screen.page

    def check():
        assert screen.serious_axe_findings() == []
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    last = server.http.get(f"/api/games/{game}/gallery").json()["cards"][-1]["name"]
    column, change = ("count", "Left out") if "count" in kit(game).columns else ("cost", "Changed")
    upload(page, f'name,{column}\n"{last}",many\n', "x" * 80 + ".csv")
    expect(page.get_by_role("table", name="Faults")).to_be_visible()
    check()
    upload(page, f'name,{column}\n"{last}",0\n', "x" * 80 + ".csv")
    expect(page.get_by_text(change, exact=True).first).to_be_visible()
    check()
    screen.button("Keep this set").click()
    expect(screen.button("Rename")).to_be_visible()
    tiles(page).first.click()
    check()
