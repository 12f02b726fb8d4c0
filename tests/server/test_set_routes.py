"""Card sets: reading a sheet, keeping it, and dealing tables from it."""

import csv
import http.client
import io
import time
from contextlib import closing
from urllib.parse import quote

import pytest

from potager.games import GAMES, kit
from potager.server.store.card_sets import MAX_SETS_A_DAY
from potager.sheets.card_sets import MAX_FILE_BYTES, write_sheet
from tests.hosting import ServerProcess
from tests.server.client import connect_client
from tests.server.sheets import ADDITIONS, deal, keep, send

FAULTY = "name,kind,category,count\nOdd Onion,plant,prodce,1\nPollinator,specialist,,many\n"
ELSEWHERE = {"Origin": "http://elsewhere.example"}


def preview(server, sheet, **query):
    response = send(server, "previews", sheet, **query)
    assert response.status_code == 200, response.text
    return response.json()


def changes(gallery):
    return {each["name"]: each["change"] for each in gallery["cards"] + gallery["settings"] if each["change"]}


def stored(server):
    with server.database() as db:
        return db.execute("SELECT * FROM card_sets").fetchall()


def card_names(server, table):
    with connect_client(server, table) as ada:
        return {card["name"] for card in ada.first["cards"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ending", ["xlsx", "ods", "csv", "tsv"])
def test_the_built_in_set_comes_back_from_a_download_unchanged(server, game, ending):
    sheet = server.http.get(f"/api/games/{game}/sheet.{ending}").content
    read = preview(server, sheet, game=game, file_name=f"cards.{ending}")
    assert (read["use"], read["faults"]) == ("whole", [])
    assert read["gallery"] == server.http.get(f"/api/games/{game}/gallery").json()
    assert (changes(read["gallery"]), read["gallery"]["left_out"]) == ({}, [])
    game_kit = kit(game)
    shown = sum(len(read["gallery"][kind]) for kind in ("cards", "settings", "decks"))
    assert shown == len(game_kit.card_rows(game_kit.load({})))


def test_a_preview_shows_what_differs_and_stores_nothing(server):
    before = stored(server)
    read = preview(server, ADDITIONS + "Sly Strawberry,plant,fruit,0\n")
    assert read["use"] == "extra"
    assert changes(read["gallery"]) == {"Pollinator": "changed", "Moon Melon": "new"}
    assert read["gallery"]["left_out"] == ["Sly Strawberry"]
    [pollinator] = [card for card in read["gallery"]["cards"] if card["name"] == "Pollinator"]
    assert pollinator["copies"] == 7
    assert [cell for cell in pollinator["cells"] if cell["was"]] == [
        {"column": "count", "text": "7", "was": "5"}
    ]
    assert stored(server) == before


def test_a_changed_setting_is_marked_and_so_is_the_card_that_it_changes(server):
    sheet = "name,2 players\ngnome price,3\n"
    gallery = preview(server, sheet, game="marvin")["gallery"]
    assert changes(gallery) == {"gnome price": "changed", "Golden Gnome": "changed"}
    [price] = [setting for setting in gallery["settings"] if setting["change"]]
    assert [(cell["column"], cell["text"]) for cell in price["cells"] if cell["was"]] == [("2 players", "3")]


def test_the_user_can_say_how_a_sheet_is_read(server):
    read = preview(server, ADDITIONS, use="whole")
    assert (read["use"], read["gallery"]) == ("whole", None)
    assert read["faults"]


def test_every_fault_is_reported_and_the_sheet_cannot_be_kept(server):
    read = preview(server, FAULTY)
    assert [(fault["row"], fault["column"]) for fault in read["faults"]] == [(2, "category"), (3, "count")]
    assert "Did you mean 'produce'?" in read["faults"][0]["cause"]
    assert all(fault["card"] for fault in read["faults"])
    before = stored(server)
    assert "faults can’t be kept" in send(server, "sets", FAULTY).json()["message"]
    assert stored(server) == before


@pytest.mark.parametrize("sheet", [b"", b"PK\3\4 torn", bytes(range(256))], ids=["empty", "torn", "binary"])
def test_a_file_that_is_no_sheet_is_a_fault(server, sheet):
    read = preview(server, sheet, file_name="cards.xlsx")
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
def test_a_wrong_upload_is_refused(server, query, cause):
    before = stored(server)
    response = send(server, "sets", ADDITIONS, **query)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert stored(server) == before


def test_a_sheet_may_be_far_longer_than_other_requests(server):
    sheet = ADDITIONS + "".join(f"Seedling number {number},plant,herb,1\n" for number in range(300))
    assert len(changes(preview(server, sheet + "\n" * 20_000, use="extra")["gallery"])) == 302


@pytest.mark.parametrize("path", ["previews", "sets"])
@pytest.mark.parametrize("states_length", [True, False])
def test_too_long_a_sheet_is_refused_before_it_ends(server, path, states_length):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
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


def test_another_site_cannot_change_sets(server):
    kept = keep(server, "Mine")
    before = stored(server)
    for method, path in [("POST", "previews"), ("POST", "sets"), ("PUT", f"sets/{kept}")]:
        assert send(server, path, ADDITIONS, method, ELSEWHERE).status_code == 403
    assert server.http.patch(f"/api/sets/{kept}", json={"name": "X"}, headers=ELSEWHERE).status_code == 403
    assert server.http.delete(f"/api/sets/{kept}", headers=ELSEWHERE).status_code == 403
    assert stored(server) == before


def test_a_set_is_found_by_its_id(server):
    older, newer, _ = (keep(server, name) for name in ["Older", "Newer", "Another’s"])
    found = server.http.get("/api/sets", params={"ids": f"{older},%,' OR 1 --,{newer}"}).json()
    assert [each["name"] for each in found] == ["Newer", "Older"]


def test_a_set_is_replaced_renamed_and_deleted(server):
    path = f"sets/{keep(server, 'Mine')}"
    assert send(server, path, FAULTY, "PUT").status_code == 400
    assert "Moon Melon" in changes(server.http.get(f"/api/{path}/gallery").json())
    assert send(server, path, ADDITIONS.replace("Moon", "Sun"), "PUT").status_code == 200
    assert set(changes(server.http.get(f"/api/{path}/gallery").json())) == {"Sun Melon", "Pollinator"}

    assert server.http.patch(f"/api/{path}", json={"name": ""}).status_code == 400
    assert server.http.patch(f"/api/{path}", json={"name": " Second  try "}).json()["name"] == "Second try"

    assert server.http.delete(f"/api/{path}").status_code == 200
    for response in [
        server.http.delete(f"/api/{path}"),
        server.http.patch(f"/api/{path}", json={"name": "Back"}),
        send(server, path, ADDITIONS, "PUT"),
        server.http.get(f"/api/{path}/gallery"),
        server.http.get(f"/api/{path}/sheet.csv"),
    ]:
        assert response.status_code == 404
        assert "There is no card set" in response.json()["message"]


def test_a_full_server_takes_no_new_set_but_still_replaces_one(tmp_path):
    server = ServerProcess(tmp_path)
    try:
        kept = keep(server, "First")
        with server.database() as db:
            db.execute("BEGIN")
            db.executemany(
                "INSERT INTO card_sets VALUES (?, 1, 'vicious', 'Filler', 'filler.csv', ?, '[]')",
                [(number, time.time()) for number in range(MAX_SETS_A_DAY - 1)],
            )
            db.execute("COMMIT")
        assert "at most 1,000 card sets a day" in send(server, "sets", ADDITIONS).json()["message"]
        assert send(server, f"sets/{kept}", ADDITIONS, "PUT").status_code == 200
        with server.database() as db:
            db.execute("UPDATE card_sets SET updated = updated - 25 * 60 * 60")
        keep(server, "The next day")
        assert len(server.http.get(f"/api/sets?ids={kept},0").json()) == 2
    finally:
        server.kill()


def test_a_download_is_named_after_its_set_and_holds_its_cards(server):
    kept = keep(server, '../庭 "№1"; 100%')
    response = server.http.get(f"/api/sets/{kept}/sheet.csv")
    assert response.headers["content-disposition"] == (
        f"attachment; filename=\"__ __1__ 100_.csv\"; filename*=UTF-8''{quote('_庭 _№1_; 100%')}.csv"
    )
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert {row["name"]: row["count"] for row in rows}["Moon Melon"] == "3"
    assert "Did you mean 'xlsx'?" in server.http.get(f"/api/sets/{kept}/sheet.xls").json()["message"]


def test_a_table_and_its_rematch_keep_their_cards_when_the_set_is_deleted(server):
    kept = keep(server, "Moonlit")
    table = deal(server, card_set=kept).json()
    server.http.delete(f"/api/sets/{kept}")
    assert "may have been deleted" in deal(server, card_set=kept).json()["message"]

    rematch = deal(server, cards_of_table=table["id"]).json()
    for each in (table, rematch):
        assert server.http.get(f"/api/tables/{each['id']}").json()["set_name"] == "Moonlit"
        assert "Moon Melon" in card_names(server, each["id"])
    plain = deal(server).json()
    assert plain["set_name"] is None
    assert "Moon Melon" not in card_names(server, plain["id"])


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"cards_of_table": "nothing"}, "is not here"),
        ({"cards_of_table": "one", "card_set": "other"}, "not both"),
    ],
)
def test_a_wrong_source_of_cards_is_refused(server, request_, cause):
    response = deal(server, **request_)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_cards_are_for_one_game(server):
    kept = keep(server, "Mine")
    for response in [
        deal(server, game="marvin", card_set=kept),
        deal(server, game="marvin", cards_of_table=deal(server).json()["id"]),
        send(server, f"sets/{kept}", "name,2 players\ngnome price,3\n", "PUT", game="marvin"),
    ]:
        assert response.status_code == 400
        assert "for Vicious Gardens." in response.json()["message"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("option", ["cards", "extra_cards"])
def test_an_option_never_opens_a_file(server, tmp_path, game, option):
    game_kit = kit(game)
    path = tmp_path / "cards.csv"
    path.write_bytes(write_sheet(game_kit, game_kit.card_rows(game_kit.load({})), "csv"))
    assert (
        f"has no option '{option}'" in deal(server, game=game, options={option: str(path)}).json()["message"]
    )
    assert deal(server, game=game, card_set=str(path)).status_code == 400
