"""`cards=` and `extra_cards=`, and how a sheet's use is decided."""

import json
import os
import re
from pathlib import Path

import pytest

import potager
from potager.games import GAMES, kit
from potager.sheets.card_sets import examine, write_sheet
from tests.sheets.making import CLEAN, VICIOUS, built_in, look, only_fault, text

MANUAL = Path(__file__).parents[2] / "docs/reference/card-sheets.md"


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows_of(game):
    return {row["name"]: row for row in VICIOUS.card_rows(game)}


def test_extra_cards_replace_only_the_columns_that_the_file_has(tmp_path):
    extra = saved(tmp_path / "extra.csv", "Name,Count\nmanure,0\nLIAR’S LILY,5\n")
    rows = rows_of(potager.load("vicious", extra_cards=extra))
    assert (rows["Manure"]["count"], rows["Manure"]["cost"]) == ("0", "3 flower, 3 produce")
    assert (rows["Liar's Lily"]["count"], len(rows)) == ("5", len(built_in()))
    assert rows_of(potager.load("vicious"))["Manure"]["count"] == "1"


def test_both_files_make_one_set(tmp_path):
    plants = [row for row in built_in() if row["kind"] == "plant"]
    victory = [row for row in built_in() if row["kind"] == "victory"]
    whole = saved(tmp_path / "really-xlsx.csv", write_sheet(VICIOUS, plants, "xlsx"))
    extra = saved(tmp_path / "really-tsv.ods", write_sheet(VICIOUS, victory, "tsv"))
    game = potager.load("vicious", cards=str(whole), extra_cards=extra)
    assert VICIOUS.card_rows(game) == plants + victory
    assert game.new(seed=1).position()["specialist_deck"] == []


def test_a_fault_is_laid_at_the_file_that_has_the_cell(tmp_path):
    rows = built_in()
    rows[0]["category"] = "froot"
    whole = saved(tmp_path / "whole.csv", write_sheet(VICIOUS, rows, "csv"))
    extra = saved(tmp_path / "extra.csv", "name,count\nManure,1\nSly Strawberry,lots\n")
    with pytest.raises(potager.BadInput) as caught:
        potager.load("vicious", cards=whole, extra_cards=extra)
    first, second = str(caught.value).splitlines()
    assert first.startswith(f"{whole}: Row 2, column category: 'froot'")
    assert second.startswith(f"{extra}: Row 3, column count: 'lots'")


@pytest.mark.parametrize("name", GAMES)
def test_a_games_options_load_it_again(name, tmp_path, monkeypatch):
    game_kit = kit(name)
    rows = built_in(game_kit)
    rows[-1] |= {"count": "0"} if "count" in game_kit.columns else {"name": "Renamed", "stand-in": ""}
    saved(tmp_path / "set.ods", write_sheet(game_kit, rows, "ods"))
    monkeypatch.chdir(tmp_path)
    game = potager.load(name, players=game_kit.about.most_players, cards="set.ods")
    monkeypatch.chdir(tmp_path.parent)
    assert set(game.options) - set(potager.load(name, cards=None).options) == {"cards"}
    again = potager.load(name, **json.loads(json.dumps(game.options)))
    assert (again.options, game_kit.card_rows(again)) == (game.options, rows)


@pytest.mark.parametrize("name", GAMES)
def test_a_kit_opens_no_file(name, tmp_path):
    game_kit = kit(name)
    path = saved(tmp_path / "set.csv", write_sheet(game_kit, built_in(game_kit), "csv"))
    with pytest.raises(potager.BadInput, match="no option 'cards'"):
        game_kit.load({"cards": str(path)})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cards": "missing.csv"}, "missing.csv: No such file"),
        ({"extra_cards": "."}, "a folder"),
        ({"cards": "a\0b"}, "not a file's name"),
        ({"cards": ""}, "must be the path"),
        ({"cards": 0}, "must be the path"),
        ({"extra_cards": ["a.csv"]}, "must be the path"),
        ({"extra_card": "a.csv"}, "Did you mean 'extra_cards'"),
    ],
)
def test_what_is_no_file_is_refused(options, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("vicious", **options)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(potager.BadInput, match="a pipe"):
        potager.load("vicious", cards=tmp_path / "pipe")


def test_a_partial_sheet_is_read_as_additions():
    report = look(CLEAN, None)
    assert (report.use, report.faults, len(report.rows)) == ("extra", [], len(built_in()) + 1)
    assert report.notices == []
    assert [fault.row for fault in look(CLEAN, "whole").faults] == [None, None]


def examine_marvin(rows):
    return examine(kit("marvin"), write_sheet(kit("marvin"), rows, "csv"), "mine.csv")


def marvin_rows():
    return {row["name"]: dict(row) for row in kit("marvin").card_rows(potager.load("marvin"))}


def test_an_export_that_lost_too_many_rows_says_why_it_is_read_as_additions():
    report = examine_marvin([row for row in marvin_rows().values() if row["kind"] != "starter"])
    assert report.use == "extra"
    assert "mend this: The set has 0 starters." in report.notices[0].cause


def test_a_card_is_our_stand_in_until_what_it_says_is_changed():
    rows = marvin_rows()
    rows["Sheers"]["combat"] = "9"
    rows["Barn Owl"]["name"] = "Tawny Owl"
    rows["Pitchfork"] |= {"count": "9", "purchase": ""}
    rows["Scythe"] |= {"cost": "1", "stand-in": "my guess"}
    labels = {row["name"]: row["stand-in"] for row in examine_marvin(list(rows.values())).rows}
    edited = [labels[name] for name in ("Sheers", "Tawny Owl", "Pitchfork", "Scythe")]
    assert edited == ["", "", "all", "my guess"]

    additions = look("name,count,cost\nLandscaper,4,2 any\nBotanist,9,1 any\n", "extra")
    labels = {row["name"]: row["stand-in"] for row in additions.rows}
    assert [labels[name] for name in ("Landscaper", "Botanist", "Manure")] == ["", "cost", "cost"]


def test_a_whole_set_with_a_fault_stays_a_whole_set():
    rows = built_in()
    rows[5]["count"] = "x"
    report = look(write_sheet(VICIOUS, rows, "csv"), None)
    assert (report.use, only_fault(report)[:19]) == ("whole", "Row 7, column count")


def test_a_misspelt_name_among_changes_is_not_a_new_card():
    report = look("name,count\nManur,0\nTerrarium,0", None)
    assert report.use == "extra"
    assert "Row 2, column name: The set has no 'Manur'. Did you mean 'Manure'?" in only_fault(report)


def test_a_missing_column_is_one_fault():
    lines = [["name", "kind", "cost"], *([row["name"], row["kind"], row["cost"]] for row in built_in())]
    assert "column count: The sheet has no such column" in only_fault(look(text(lines), "whole"))


def test_a_fault_in_a_row_that_the_file_lacks_names_its_card():
    herbs = [[row["name"], 0] for row in built_in() if row["category"] == "herb"]
    faults = look([["name", "count"], *herbs]).faults
    assert {fault.row for fault in faults} == {None}
    assert faults[0].cause.startswith("Balmy Weather: This cost can never be paid")


def test_an_edited_export_is_whole_even_if_its_faults_unmake_the_set():
    game_kit = kit("marvin")
    rows = [row | {"kind": "strater"} if row["kind"] == "starter" else row for row in built_in(game_kit)]
    report = look(write_sheet(game_kit, rows, "csv"), None, game_kit)
    assert report.use == "whole"
    assert "Did you mean 'starter'?" in report.faults[0].cause


def test_settings_and_effects_travel_in_the_sheet(tmp_path):
    lines = [
        ["name", "kind", "cost", "effect", "2 Players"],
        ["Garden Health", "setting", "", "", "7,0"],
        ["Bee Queen", "ally", "5", "play: draw 1\nonce: gain 2 combat", ""],
    ]
    game = potager.load("marvin", extra_cards=saved(tmp_path / "extra.csv", text(lines, ";")))
    assert game.new(seed=1).position()["players"][0]["health"] == 7
    (face,) = (card for card in kit("marvin").cards(game) if card.name == "Bee Queen")
    assert len(face.text.splitlines()) == 2


@pytest.mark.parametrize(
    ("name", "sheet"), re.findall(r"```csv (\w+)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
)
def test_the_manuals_sheets_are_good(name, sheet):
    report = look(sheet, "extra", kit(name))
    assert (report.faults, len(report.names)) == ([], len(sheet.splitlines()) - 1)
