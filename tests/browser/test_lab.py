"""The Lab page, with the real commands behind it: from a sheet with a planted card to cards to cut out."""

import json
import re
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, containing
from tests.server.lab_server import host_key, lab_server, reaches, start
from tests.server.sheets import send
from tests.server.test_deck_routes import save

PLANTED = (
    Path(__file__).with_name("planted.csv").read_text("utf-8").replace("Golden Spade", "<b>Gold</b> Spade")
)
SPADE = "<b>Gold</b> Spade"
MENDED = PLANTED.replace("3,9,9,,9", "3,1,1,,1")
PATIENCE = 120_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """At the usual niceness, other tests would leave its studies no time."""
    running = lab_server(tmp_path_factory.mktemp("lab"), NICENESS=0, deck_test_games=36)
    yield running
    running.kill()


def upload(page, label, text, name):
    chooser = page.get_by_role("group", name=label, exact=True).get_by_label("Upload")
    chooser.set_input_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})


def chosen(page, label):
    return page.get_by_role("combobox", name=label, exact=True).locator(":checked")


def play_only(page, games):
    page.get_by_text("Bots and seed").click()
    page.get_by_label("Number of games").fill(str(games))


def report(page):
    expect(page.get_by_title("The report")).to_be_visible(timeout=PATIENCE)
    return page.frame_locator("iframe")


def download(page, name):
    with page.expect_download() as arriving:
        page.get_by_role("link", name=name).click(timeout=PATIENCE)
    return arriving.value


@pytest.mark.slow
def test_a_planted_card_is_flagged_mended_and_printed(open_screen, server):
    screen = open_screen(f"/lab#key={host_key(server)}")
    expect(screen.button("Run the report")).to_be_visible()
    assert screen.page.url == f"{server.url}/lab"
    screen.page.goto(server.url)
    page = screen.page
    page.get_by_role("region", name="Marvin’s Gardens").get_by_role("link", name="Lab").click()
    upload(page, "Sheet", PLANTED.replace("tool,2", "tool,two"), "Planted.csv")
    expect(page.get_by_role("table", name="Faults")).to_contain_text("'two' is not a whole number")
    assert not page.evaluate("document.forms[0].checkValidity()")
    upload(page, "Sheet", PLANTED, "Planted.csv")
    expect(page.get_by_text("Read as a whole set")).to_be_visible()
    page.get_by_role("radio", name="Cards").check()
    play_only(page, 300)
    assert screen.serious_axe_findings() == []
    screen.button("Run the report").click()

    expect(report(page).locator("#findings")).to_contain_text(f"{SPADE} is too strong")
    flagged = page.get_by_role("list", name="Flagged cards").get_by_role("listitem")
    flagged = flagged.filter(has_text="Too strong")
    expect(flagged).to_have_text([re.compile(f"{SPADE}.*Too strong", re.DOTALL)])
    assert json.loads(download(page, "Download as JSON").path().read_bytes())["too_strong"] == [SPADE]
    assert SPADE in download(page, "Download as CSV").path().read_text("utf-8")
    assert f'href="{server.url}/api/lab/' in download(page, "Download as HTML").path().read_text("utf-8")
    with page.context.expect_page() as opening:
        report(page).get_by_role("link", name="Watch").first.click()
    expect(opening.value).to_have_url(containing("/replay/"))
    expect(opening.value.get_by_role("slider")).to_be_visible()
    opening.value.close()

    page.get_by_role("link", name="Compare with a mended sheet").click()
    upload(page, "New sheet", MENDED, "Planted.csv")
    expect(chosen(page, "New sheet")).to_have_text("Planted (2)")
    screen.button("Run the comparison").click()
    expect(report(page).locator("#findings")).to_contain_text(
        f"{SPADE} was too strong, and is no longer flagged"
    )
    expect(flagged).to_have_count(0)

    page.get_by_role("link", name="Print the new sheet").click()
    page.get_by_role("combobox", name="Only cards changed since").select_option(label="Planted, as studied")
    for choice in "A4", "Long edge", "Tabletop Simulator too":
        page.get_by_label(choice).check()
    screen.button("Make the PDF").click()
    pdf = download(page, "Download the PDF")
    assert pdf.suggested_filename == "Planted (2) cards.pdf"
    faces, _backs = pypdfium2.PdfDocument(pdf.path().read_bytes())
    assert [round(side * 25.4 / 72) for side in faces.get_size()] == [210, 297]
    words = faces.get_textpage().get_text_range()
    assert (words.count("<b>Gold</b>"), "Pitchfork" in words) == (2, False)
    with zipfile.ZipFile(download(page, "Download the zip file").path()) as packed:
        address = re.search(r'"FaceURL": ?"(.*?)"', packed.read("marvin.json").decode())[1]
        assert address.startswith(server.url)
        assert server.http.get(address).content == packed.read(address.rpartition("/")[2])

    page.get_by_role("link", name="The lab").click()
    listed = page.get_by_role("region", name="Studies").get_by_role("link")
    expect(listed.nth(2)).to_contain_text(re.compile("Balance report.*[12] problem", re.DOTALL))


@pytest.mark.slow
def test_a_number_is_tuned_and_swept_on_a_phone(open_screen, server):
    set_id = send(server, "sets", MENDED, game="marvin", name="Mended").json()["id"]
    screen = open_screen(f"/lab#key={host_key(server)}", PHONE)
    expect(screen.button("Run the report")).to_be_visible()
    screen.page.goto(f"{server.url}/cards/marvin/{set_id}")
    page = screen.page
    page.get_by_role("link", name="Study or print").click()
    page.get_by_role("radio", name="Tune").check()
    page.get_by_label("Card or setting").select_option("The game", timeout=PATIENCE)
    expect(chosen(page, "Number")).to_have_text("Deck size")
    for label, value in ("From", 14), ("To", 24), ("In steps of", 10):
        page.get_by_role("spinbutton", name=label, exact=True).fill(str(value))
    page.get_by_label("Measure").select_option(label="Turns")
    page.get_by_label("At least").fill("1")
    page.get_by_label("At most").fill("8")
    play_only(page, 600)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    screen.button("Start tuning").click()
    expect(report(page).locator("#findings")).to_contain_text("from 24 to 14")
    screen.button("Keep it as a card set").click()
    expect(page.get_by_role("heading", name="Mended, tuned")).to_be_visible()
    assert "medium game,setting,,,,,,,,,,14,24" in download(page, "Download as CSV").path().read_text("utf-8")

    span = {"number": "Pitchfork.cost", "low": 2, "high": 3}
    sweep = start(server, "sweep", cards=f"set/{set_id}", span=span, options={"length": "short"})
    assert reaches(server, sweep, "done", "failed")["downloads"] == ["html", "json", "csv"]


def test_a_deck_is_tested_in_the_builder_and_its_figure_is_only_for_those_cards(open_screen, server):
    combo = "name,kind,cost,effect\nBolt,treatment,1 green,play: damage 20 to opponent\n"
    set_id = send(server, "sets", combo, game="nabis", name="Bolts").json()["id"]
    deck = save(server, name="Bolts", card_set=set_id, cards={"Sativa": 24, "Bolt": 36}).json()
    screen = open_screen(f"/deck/nabis/{deck['id']}#test", server=server, is_owner=True)
    page = screen.page
    screen.button("Test this deck").dblclick()
    expect(screen.button("Stop")).to_be_visible()
    page.reload()
    wins = page.get_by_role("region", name="How often does it win?")
    expect(wins).to_contain_text("the search bot did not check this", timeout=PATIENCE)
    figure = re.compile(r"(100|9\d)%\s*of its games won\s*likely \d+ to \d+%, unchecked")
    expect(wins).to_contain_text(figure)
    assert screen.serious_axe_findings() == []

    copies = page.get_by_role("region", name="The deck").get_by_label("Copies of Bolt")
    copies.fill("3")
    copies.press("Enter")
    expect(screen.button("Test this deck")).to_be_disabled()
    expect(wins).not_to_contain_text("games won")
    screen.button("Undo").click()
    expect(wins).to_contain_text(figure)


def test_a_guest_is_told_why_not_and_the_hosts_key_is_remembered(open_screen, server):
    screen = open_screen("/lab")
    page = screen.page
    for key in "not it ✓", host_key(server):
        expect(page.get_by_text("Only the host can run the lab here")).to_be_visible()
        page.get_by_label("Host’s key").fill(key)
        screen.button("Open the lab").click()
        expect(page.get_by_role("alert").or_(screen.button("Run the report"))).to_be_visible()
    expect(screen.button("Run the report")).to_be_visible()
    stored = (Path(__file__).parents[1] / "fixtures/browser-host-v1.json").read_text("utf-8")
    page.evaluate("localStorage.clear()")
    page.evaluate(
        "kept => Object.assign(localStorage, kept)", json.loads(stored.replace("KEY", host_key(server)))
    )
    page.reload()
    expect(screen.button("Run the report")).to_be_visible()
