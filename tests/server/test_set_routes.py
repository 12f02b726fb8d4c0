"""Card sets: reading a sheet, keeping it, and dealing tables from it."""

import csv
import http.client
import io
import time
from contextlib import closing
from urllib.parse import quote

import pytest

from potager.games import GAMES, kit
from potager.server.features.sets.storage import MAX_SETS_A_DAY
from potager.sheets.card_sets import MAX_FILE_BYTES, write_sheet
from tests.hosting import Host
from tests.server.client import connect_client
from tests.server.sheets import ADDITIONS, deal, keep, send

FAULTY = "name,kind,category,count\nOdd Onion,plant,prodce,1\nPollinator,specialist,,many\n"
ELSEWHERE = {"Origin": "http://elsewhere.example"}


def preview(host, sheet, **query):
    response = send(host, "previews", sheet, **query)
    assert response.status_code == 200, response.text
    return response.json()


def changes(gallery):
    return {each["name"]: each["change"] for each in gallery["cards"] + gallery["settings"] if each["change"]}


def stored(host):
    with host.database() as db:
        return db.execute("SELECT * FROM card_sets").fetchall()


def card_names(host, table):
    with connect_client(host, table) as ada:
        return {card["name"] for card in ada.first["cards"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ending", ["xlsx", "ods", "csv", "tsv"])
def test_the_built_in_set_comes_back_from_a_download_unchanged(host, game, ending):
    sheet = host.http.get(f"/api/games/{game}/sheet.{ending}").content
    read = preview(host, sheet, game=game, file_name=f"cards.{ending}")
    assert (read["use"], read["faults"]) == ("whole", [])
    assert read["gallery"] == host.http.get(f"/api/games/{game}/gallery").json()
    assert (changes(read["gallery"]), read["gallery"]["left_out"]) == ({}, [])
    game_kit = kit(game)
    shown = sum(len(read["gallery"][kind]) for kind in ("cards", "settings", "decks"))
    assert shown == len(game_kit.card_rows(game_kit.load({})))


def test_a_preview_shows_what_differs_and_stores_nothing(host):
    before = stored(host)
    read = preview(host, ADDITIONS + "Sly Strawberry,plant,fruit,0\n")
    assert read["use"] == "extra"
    assert changes(read["gallery"]) == {"Pollinator": "changed", "Moon Melon": "new"}
    assert read["gallery"]["left_out"] == ["Sly Strawberry"]
    [pollinator] = [card for card in read["gallery"]["cards"] if card["name"] == "Pollinator"]
    assert pollinator["copies"] == 7
    assert [cell for cell in pollinator["cells"] if cell["was"]] == [
        {"column": "count", "text": "7", "was": "5"}
    ]
    assert stored(host) == before


def test_a_changed_setting_is_marked_and_so_is_the_card_that_it_changes(host):
    sheet = "name,2 players\ngnome price,3\n"
    gallery = preview(host, sheet, game="marvin")["gallery"]
    assert changes(gallery) == {"gnome price": "changed", "Golden Gnome": "changed"}
    [price] = [setting for setting in gallery["settings"] if setting["change"]]
    assert [(cell["column"], cell["text"]) for cell in price["cells"] if cell["was"]] == [("2 players", "3")]


def test_the_user_can_say_how_a_sheet_is_read(host):
    read = preview(host, ADDITIONS, use="whole")
    assert (read["use"], read["gallery"]) == ("whole", None)
    assert read["faults"]


def test_every_fault_is_reported_and_the_sheet_cannot_be_kept(host):
    read = preview(host, FAULTY)
    assert [(fault["row"], fault["column"]) for fault in read["faults"]] == [(2, "category"), (3, "count")]
    assert "Did you mean 'produce'?" in read["faults"][0]["cause"]
    before = stored(host)
    assert "faults can’t be kept" in send(host, "sets", FAULTY).json()["message"]
    assert stored(host) == before


@pytest.mark.parametrize("sheet", [b"", b"PK\3\4 torn", bytes(range(256))], ids=["empty", "torn", "binary"])
def test_a_file_that_is_no_sheet_is_a_fault(host, sheet):
    read = preview(host, sheet, file_name="cards.xlsx")
    assert read["faults"]
    assert read["gallery"] is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"game": "viscous"}, "Did you mean 'vicious'?"),
        ({"use": "half"}, "at use"),
        ({"file_name": "x" * 256}, "at file_name"),
        ({"name": " "}, "needs a name of 1 to 60 characters"),
        ({"name": "x" * 61}, "needs a name of 1 to 60 characters"),
        ({"name": "a\0b"}, "control character"),
    ],
)
def test_a_wrong_upload_is_refused(host, query, cause):
    before = stored(host)
    response = send(host, "sets", ADDITIONS, **query)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert stored(host) == before


def test_a_sheet_may_be_far_longer_than_other_requests(host):
    sheet = ADDITIONS + "".join(f"Seedling number {number},plant,herb,1\n" for number in range(300))
    assert len(changes(preview(host, sheet + "\n" * 20_000, use="extra")["gallery"])) == 302


@pytest.mark.parametrize("path", ["previews", "sets"])
@pytest.mark.parametrize("states_length", [True, False])
def test_too_long_a_sheet_is_refused_before_it_ends(host, path, states_length):
    with closing(http.client.HTTPConnection("127.0.0.1", host.port, timeout=30)) as connection:
        connection.putrequest("POST", f"/api/{path}?game=vicious&file_name=big.csv&name=Big")
        if states_length:
            connection.putheader("Content-Length", MAX_FILE_BYTES + 1)
            connection.endheaders()
        else:
            connection.putheader("Transfer-Encoding", "chunked")
            connection.endheaders(b"%x\r\n%b\r\n" % (MAX_FILE_BYTES + 1, b" " * (MAX_FILE_BYTES + 1)))
        response = connection.getresponse()
        assert response.status == 413
        assert f"at most {MAX_FILE_BYTES} bytes" in response.read().decode()


def test_another_site_cannot_change_sets(host):
    kept = keep(host, "Mine")
    before = stored(host)
    for method, path in [("POST", "previews"), ("POST", "sets"), ("PUT", f"sets/{kept}")]:
        assert send(host, path, ADDITIONS, method, ELSEWHERE).status_code == 403
    assert host.http.patch(f"/api/sets/{kept}", json={"name": "X"}, headers=ELSEWHERE).status_code == 403
    assert host.http.delete(f"/api/sets/{kept}", headers=ELSEWHERE).status_code == 403
    assert stored(host) == before


def test_a_set_is_found_by_its_id(host):
    older, newer, _ = (keep(host, name) for name in ["Older", "Newer", "Another’s"])
    found = host.http.get("/api/sets", params={"ids": f"{older},%,' OR 1 --,{newer}"}).json()
    assert [each["name"] for each in found] == ["Newer", "Older"]


def test_a_set_is_replaced_renamed_and_deleted(host):
    path = f"sets/{keep(host, 'Mine')}"
    assert send(host, path, FAULTY, "PUT").status_code == 400
    assert "Moon Melon" in changes(host.http.get(f"/api/{path}/gallery").json())
    assert send(host, path, ADDITIONS.replace("Moon", "Sun"), "PUT").status_code == 200
    assert set(changes(host.http.get(f"/api/{path}/gallery").json())) == {"Sun Melon", "Pollinator"}

    assert host.http.patch(f"/api/{path}", json={"name": ""}).status_code == 400
    assert host.http.patch(f"/api/{path}", json={"name": " Second  try "}).json()["name"] == "Second try"

    assert host.http.delete(f"/api/{path}").status_code == 200
    for response in [
        host.http.delete(f"/api/{path}"),
        host.http.patch(f"/api/{path}", json={"name": "Back"}),
        send(host, path, ADDITIONS, "PUT"),
        host.http.get(f"/api/{path}/gallery"),
        host.http.get(f"/api/{path}/sheet.csv"),
    ]:
        assert response.status_code == 404
        assert "There is no card set" in response.json()["message"]


def test_a_full_server_takes_no_new_set_but_still_replaces_one(tmp_path):
    host = Host(tmp_path)
    try:
        kept = keep(host, "First")
        with host.database() as db:
            db.execute("BEGIN")
            db.executemany(
                "INSERT INTO card_sets VALUES (?, 1, 'vicious', 'Filler', 'filler.csv', ?, '[]')",
                [(number, time.time()) for number in range(MAX_SETS_A_DAY - 1)],
            )
            db.execute("COMMIT")
        assert "at most 1,000 card sets a day" in send(host, "sets", ADDITIONS).json()["message"]
        assert send(host, f"sets/{kept}", ADDITIONS, "PUT").status_code == 200
        with host.database() as db:
            db.execute("UPDATE card_sets SET updated = updated - 25 * 60 * 60")
        keep(host, "The next day")
        assert len(host.http.get(f"/api/sets?ids={kept},0").json()) == 2
    finally:
        host.kill()


def test_a_download_is_named_after_its_set_and_holds_its_cards(host):
    kept = keep(host, '../庭 "№1"; 100%')
    response = host.http.get(f"/api/sets/{kept}/sheet.csv")
    assert response.headers["content-disposition"] == (
        f"attachment; filename=\"__ __1__ 100_.csv\"; filename*=UTF-8''{quote('_庭 _№1_; 100%')}.csv"
    )
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert {row["name"]: row["count"] for row in rows}["Moon Melon"] == "3"
    assert "Did you mean 'xlsx'?" in host.http.get(f"/api/sets/{kept}/sheet.xls").json()["message"]


def test_a_table_and_its_rematch_keep_their_cards_when_the_set_is_deleted(host):
    kept = keep(host, "Moonlit")
    table = deal(host, card_set=kept).json()
    host.http.delete(f"/api/sets/{kept}")
    assert "may have been deleted" in deal(host, card_set=kept).json()["message"]

    rematch = deal(host, cards_of_table=table["id"]).json()
    for each in (table, rematch):
        assert host.http.get(f"/api/tables/{each['id']}").json()["set_name"] == "Moonlit"
        assert "Moon Melon" in card_names(host, each["id"])
    plain = deal(host).json()
    assert plain["set_name"] is None
    assert "Moon Melon" not in card_names(host, plain["id"])


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"cards_of_table": "nothing"}, "is not here"),
        ({"cards_of_table": "one", "card_set": "other"}, "not both"),
    ],
)
def test_a_wrong_source_of_cards_is_refused(host, request_, cause):
    response = deal(host, **request_)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_cards_are_for_one_game(host):
    kept = keep(host, "Mine")
    for response in [
        deal(host, game="marvin", card_set=kept),
        deal(host, game="marvin", cards_of_table=deal(host).json()["id"]),
        send(host, f"sets/{kept}", "name,2 players\ngnome price,3\n", "PUT", game="marvin"),
    ]:
        assert response.status_code == 400
        assert "for Vicious Gardens." in response.json()["message"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("option", ["cards", "extra_cards"])
def test_an_option_never_opens_a_file(host, tmp_path, game, option):
    game_kit = kit(game)
    path = tmp_path / "cards.csv"
    path.write_bytes(write_sheet(game_kit, game_kit.card_rows(game_kit.load({})), "csv"))
    assert f"has no option '{option}'" in deal(host, game=game, options={option: str(path)}).json()["message"]
    assert deal(host, game=game, card_set=str(path)).status_code == 400
