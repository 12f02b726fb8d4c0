from urllib.parse import quote

import pytest

from potager.art import picture
from potager.games import GAMES, kit
from potager.server.limits import MAX_DECK_BYTES

ADA, BO = {"name": "Ada"}, {"name": "Bo", "bot": "greedy"}


def count_tables(server):
    with server.database() as db:
        return db.execute("SELECT count(*) FROM tables").fetchone()[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "viscous"}, "Did you mean 'vicious'?"),
        ({"seats": []}, "players must be a whole number from 1 to 6"),
        ({"seats": [ADA, {"name": "Bo", "bot": "greed"}]}, "Did you mean 'greedy'?"),
        ({"seats": [ADA, {"name": "  "}]}, "Seat 2 needs a name"),
        ({"seats": [ADA, {"name": "B" * 25}]}, "1 to 24 characters"),
        ({"seats": [ADA, {"name": "B\0"}]}, "control character"),
        ({"seats": [{"name": "fern"}]}, "Two seats are called fern"),
        ({"options": {"teams": 2}}, "four gardeners make 2 teams"),
        ({"options": {"players": 3}}, "does not match the 2 seats"),
        ({"options": {"stashin": True}}, "Did you mean 'stashing'?"),
        ({"seed": -1}, "The seed must be"),
        ({"seats": "two"}, "$.seats"),
    ],
)
def test_a_wrong_table_is_refused(server, change, cause):
    before = count_tables(server)
    response = server.http.post("/api/tables", json={"game": "vicious", "seats": [ADA, BO], **change})
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert count_tables(server) == before


def test_a_long_request_is_refused(server):
    assert server.http.post("/api/tables", content=b" " * (MAX_DECK_BYTES + 1)).status_code == 413


def test_another_site_cannot_make_a_table(server):
    body = {"game": "vicious", "seats": [ADA, BO]}
    assert (
        server.http.post("/api/tables", json=body, headers={"Origin": "http://elsewhere.example"}).status_code
        == 403
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_form_offers_every_option_and_only_legal_values(server, game):
    [about] = [each for each in server.http.get("/api/lobby").json()["games"] if each["name"] == game]
    game_kit = kit(game)
    counts = range(about["least_players"], about["most_players"] + 1)
    # No limit on copies rules out a deck of Canna.
    decks = {"decks": [{"Sativa": 60}] * 2} if about["has_decks"] else {}
    assert {field["key"] for field in about["fields"]} | {"players", *decks} == set(game_kit.load({}).options)
    for field in about["fields"]:
        for choice in field["choices"]:
            for players in choice["players"] or field["players"] or counts:
                value = [choice["value"]] if field["control"] == "many" else choice["value"]
                options = {"players": players, field["key"]: value} | decks
                assert game_kit.load(options).options[field["key"]] == (value or None)


@pytest.mark.parametrize("name", ["a/b <c>", "/", "a/../b", "..", "?#", "%41", "x.svg", "'\"", "月", "🌱"])
def test_any_name_has_its_picture(server, name):
    response = server.http.get(f"/art/gardener/{quote(name, safe='')}.svg")
    assert response.headers["content-type"] == "image/svg+xml"
    assert response.text == picture(name, "gardener")
