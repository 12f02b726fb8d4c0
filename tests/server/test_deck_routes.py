import secrets

import httpx
import pytest

from potager.server.features.decks.storage import MAX_DECKS_A_DAY
from tests.hosting import ServerProcess
from tests.server.client import connect_client
from tests.server.sheets import deal, send

SPROUTS = {"Sativa": 22, "Eager Seedling": 38}
MELONS = {"Sativa": 22, "Moon Melon": 38}
MELON = "name,kind,cost,power,toughness\nMoon Melon,plant,2 green,3,3\n"


def save(server, deck_id=None, headers=None, **changes):
    deck = {"game": "nabis", "name": "Sprouts", "card_set": None, "cards": SPROUTS, "revision": 0} | changes
    return server.http.put(f"/api/decks/{deck_id or secrets.token_urlsafe(12)}", json=deck, headers=headers)


def ask(server, what, card_set="", **body):
    return server.http.post(f"/api/games/nabis/{what}", params={"card_set": card_set}, json=body)


def test_a_deck_is_saved_edited_and_deleted(server):
    deck = save(server, name="  Émile’s <b>🧑‍🌾 ").json()
    assert (deck["name"], deck["cards"], deck["revision"]) == ("Émile’s <b>🧑‍🌾", SPROUTS, 1)
    edited = save(server, deck["id"], cards={}, revision=1).json()
    assert (
        server.http.get(
            "/api/decks",
        ).json()[0]
        == edited
    )
    assert server.http.delete(f"/api/decks/{deck['id']}").status_code == 200
    assert server.http.get(f"/api/decks/{deck['id']}").status_code == 404


def test_only_its_owner_can_use_a_deleted_decks_id_again(server):
    deck_id = save(server).json()["id"]
    at = f"/api/decks/{deck_id}"
    server.http.delete(at)
    deck = {"game": "nabis", "name": "Not hers", "card_set": None, "cards": MELONS, "revision": 0}
    with httpx.Client(base_url=server.url, trust_env=False) as stranger:
        assert (stranger.delete(at).status_code, stranger.put(at, json=deck).status_code) == (200, 409)
    assert server.http.get(at).status_code == 404
    assert save(server, deck_id).status_code == 200  # From a tab that still had it open.


def test_a_resend_acts_once_and_a_stale_edit_overwrites_nothing(server):
    deck = save(server).json()
    assert save(server, deck["id"]).json() == deck
    assert save(server, deck["id"], cards=MELONS).status_code == 409
    assert server.http.get(f"/api/decks/{deck['id']}").json() == deck


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"game": "marvin"}, "has no decks"),
        ({"cards": {"Wilt": -1}}, "not understood"),
        ({"deck_id": "short"}, "16 to 64"),
        ({"headers": {"Origin": "http://elsewhere.invalid"}}, "own page"),
    ],
)
def test_a_bad_save_is_refused(server, changes, cause):
    assert cause in save(server, **changes).json()["message"]


def test_new_decks_are_limited_by_the_day_and_edits_are_not(tmp_path):
    server = ServerProcess(tmp_path)
    try:
        deck = save(server).json()
        with server.database() as db:
            copy = "INSERT INTO decks SELECT ?, 1, game, name, NULL, cards, 1, 0, created FROM decks LIMIT 1"
            db.execute("BEGIN")
            db.executemany(copy, [(str(number),) for number in range(MAX_DECKS_A_DAY - 1)])
            db.execute("COMMIT")
        assert "new decks a day" in save(server).json()["message"]
        assert save(server, deck["id"], name="Still mine", revision=1).status_code == 200
    finally:
        server.kill()


def test_a_list_is_written_and_read(server):
    text = ask(server, "write-list", name="Sprouts", cards=SPROUTS).json()["text"]
    read = server.http.post("/api/games/nabis/read-list", content=text.encode("utf-16")).json()
    assert (read["text"], read["deck"]["name"], read["deck"]["cards"]) == (text, "Sprouts", SPROUTS)


def test_a_deck_outlives_a_card_that_its_set_loses(server):
    set_id = send(server, "sets", MELON, game="nabis").json()["id"]
    offers = server.http.get("/api/games/nabis/catalogue", params={"card_set": set_id}).json()["cards"]
    assert [offer["face"]["name"] for offer in offers if offer["is_new"]] == ["Moon Melon"]
    assert ask(server, "study", set_id, cards=MELONS).json()["verdict"] == {"errors": [], "warnings": []}
    deck = save(server, cards=MELONS, card_set=set_id).json()

    send(server, f"sets/{set_id}", MELON.replace("Melon", "Melons"), "PUT", game="nabis")
    assert server.http.get(f"/api/decks/{deck['id']}").json() == deck
    errors = ask(server, "study", set_id, cards=MELONS).json()["verdict"]["errors"]
    assert errors == ["This card set has no 'Moon Melon'. Did you mean 'Moon Melons'?"]
    server.http.delete(f"/api/sets/{set_id}")
    assert ask(server, "study", set_id, cards=MELONS).status_code == 404


def test_the_gallery_shows_decks_as_decks(server):
    gallery = send(server, "previews", MELON, game="nabis").json()["gallery"]
    assert [card["name"] for card in gallery["cards"] if card["change"]] == ["Moon Melon"]
    assert ("Tall Order", ["green"]) in [(deck["name"], deck["colors"]) for deck in gallery["decks"]]
    assert gallery["left_out"] == gallery["settings"] == []


def test_a_table_and_its_rematch_keep_their_own_decks(server):
    set_id = send(server, "sets", MELON, game="nabis").json()["id"]
    decks = [{"name": "Melons 🧑‍🌾", "cards": MELONS}, "Hothouse"]
    table = deal(server, game="nabis", card_set=set_id, options={"decks": decks}).json()["id"]
    server.http.delete(f"/api/sets/{set_id}")
    with connect_client(server, table) as ada:
        again = deal(server, game="nabis", cards_of_table=table, options=ada.first["options"]).json()["id"]
    with connect_client(server, again) as ada:
        assert ada.first["options"]["decks"] == decks
        assert set(ada.now["scene"]["zones"]["hand/0"]) <= set(MELONS)
