"""Switching on each game's expansion: in Python, in the commands and on a server."""

import json
import pickle
import random
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

import potager
from potager.cli import app
from potager.games import BUILT_IN, kit
from potager.sheets.built_in import read_rows
from tests.server.client import connect_client
from tests.server.sheets import deal


@dataclass
class Expanded:
    name: str
    set_id: str
    game: potager.Game
    new: set[str]  # The names of the cards that it adds.


def names(game):
    return {card.name for card in kit(game.name).cards(game)}


@pytest.fixture(scope="module", params=[name for name in BUILT_IN if kit(name).expansion])
def expanded(request):
    name = request.param
    game = potager.load(name, players=2, expansion=True)
    return Expanded(name, f"{name}-expansion", game, names(game) - names(potager.load(name, players=2)))


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_it_adds_its_cards_and_changes_no_other(expanded):
    game_kit = kit(expanded.name)
    usual = game_kit.cards(potager.load(expanded.name, players=2))
    listed = {row["name"] for row in read_rows(game_kit.expansion.sheet.read_text("utf-8"))}
    assert len(expanded.new & listed) >= 16
    assert [card for card in usual if card not in game_kit.cards(expanded.game)] == []


def test_its_cards_are_dealt_and_a_game_of_them_ends(expanded):
    state, chooser = expanded.game.new(seed=1), random.Random(1)
    dealt = json.dumps(state.position(), ensure_ascii=False)
    assert len([name for name in expanded.new if name in dealt]) >= 5
    while not state.is_over:
        state.apply(chooser.choice(state.legal_moves()))
    assert state.winners()


def test_its_options_and_a_pickle_give_the_same_game(expanded):
    game = expanded.game
    assert game.options["expansion"] is True
    for twin in (potager.load(game.name, **game.options), pickle.loads(pickle.dumps(game))):
        assert twin.options == game.options
        assert twin.new(seed=2).position() == game.new(seed=2).position()


def test_it_is_off_unless_asked_for(expanded):
    game = potager.load(expanded.name, players=2, expansion=False)
    assert "expansion" not in game.options
    assert not names(game) & expanded.new
    with pytest.raises(potager.BadInput, match="expansion"):
        potager.load(expanded.name, players=2, expansion="yes")
    with pytest.raises(potager.BadInput, match="Did you mean 'expansion'"):
        potager.load(expanded.name, players=2, expansions=True)


def test_a_game_without_one_says_so(pebbles):
    with pytest.raises(potager.BadInput, match="has no expansion"):
        potager.load("pebbles", expansion=True)


def test_its_export_plays_as_it_does(expanded, tmp_path):
    run("cards", "export", expanded.name, "--expansion", "--out", tmp_path / "all.csv")
    options = expanded.game.options | {"expansion": False, "cards": tmp_path / "all.csv"}
    twin = potager.load(expanded.name, **options)
    assert twin.new(seed=3).position() == expanded.game.new(seed=3).position()


def test_additions_are_laid_over_it(expanded, tmp_path):
    game_kit = kit(expanded.name)
    row = next(row for row in game_kit.card_rows(expanded.game) if row["name"] in expanded.new)
    (tmp_path / "mine.csv").write_text(f'name,stand-in\n"{row["name"]}",words\n', "utf-8")
    game = potager.load(expanded.name, players=2, expansion=True, extra_cards=tmp_path / "mine.csv")
    assert row | {"stand-in": "words"} in game_kit.card_rows(game)
    assert names(game) == names(expanded.game)


@pytest.mark.slow("vicious", "marvin")
def test_a_simulated_game_is_recorded_and_replayed(expanded, tmp_path):
    flags = ["--players", 2, "--games", 1, "--bots", "random,random", "--seed", 1, "--workers", 1]
    run("sim", expanded.name, "--expansion", *flags, "--records", tmp_path)
    (record,) = tmp_path.iterdir()
    told = run("replay", record)
    assert any(name in told for name in expanded.new)


def test_a_server_offers_it_and_deals_it(server, expanded):
    offered = {each["id"]: each for each in server.http.get("/api/lobby").json()["expansions"]}
    assert offered[expanded.set_id]["name"] == kit(expanded.name).expansion.name
    table = deal(server, game=expanded.name, card_set=expanded.set_id).json()["id"]
    with connect_client(server, table) as ada:
        assert {card["name"] for card in ada.first["cards"]} >= expanded.new
        assert ada.first["set_name"] == kit(expanded.name).expansion.name


def test_nobody_can_change_it_on_a_server(server, expanded):
    address = f"/api/sets/{expanded.set_id}"
    before = server.http.get(f"{address}/sheet.csv")
    assert all(name in before.text for name in expanded.new)
    server.http.delete(address)
    assert server.http.patch(address, json={"name": "Mine"}).is_client_error
    assert server.http.put(address, content=before.content, params={"file_name": "a.csv"}).is_client_error
    assert server.http.get(f"{address}/sheet.csv").content == before.content


def test_another_game_refuses_it(server, expanded):
    other = next(name for name in BUILT_IN if name != expanded.name)
    assert deal(server, game=other, card_set=expanded.set_id).is_client_error


def test_a_table_with_no_decks_named_gets_the_expansions(server):
    table = deal(server, game="nabis", card_set="nabis-expansion").json()["id"]
    with connect_client(server, table) as ada:
        assert ada.first["options"]["decks"] == list(kit("nabis").expansion.decks)
