"""The page, the CSV and the records."""

import base64
import csv
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from potager.art import picture
from potager.games import GAMES
from potager.lab.arms import Arm, Edition, GameId, Player, Seating
from potager.lab.playing import GameRun
from potager.lab.replays import record_of
from potager.lab.rules import playtest_of, read_rules
from potager.lab.studies.study import Sample
from potager.records.reading import read_record
from potager.records.schema import packed
from tests.lab import sheets


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return [attributes[name] for _, attributes in self.tags for name in names if name in attributes]


def test_the_page_needs_nothing_else_and_its_findings_lead_to_games(lab):
    flags = ["--cards", sheets.marvin(), "--players", 2, "--only", "seats", "--replay-link", "/watch/{file}"]
    report = lab.json("report", "marvin", *flags, "--games", 30, "--out", "out.html")
    page, files = Page("out.html"), [each["file"] for each in report["replays"]]
    assert "script" not in dict(page.tags)
    assert not re.search(r"url\((?!data:)|@import", page.text)
    outward = [each for each in page.values("href", "src") if not each.startswith(("#", "data:"))]
    assert outward == [f"/watch/{file}" for file in files] != []
    assert {each[1:] for each in page.values("href") if each.startswith("#")} <= set(page.values("id"))
    assert all(finding["text"] in page.text for finding in report["findings"])
    assert base64.b64encode(picture("Marvin’s Gardens", "cover").encode()).decode() in "".join(
        page.values("src")
    )
    assert {finding["replay"] for finding in report["findings"]} == {None, *files}
    embedded = [each.partition(",")[2] for each in page.values("href") if each.startswith("data:application")]
    assert [base64.b64decode(each) for each in embedded] == [
        Path("out-replays", file).read_bytes() for file in files
    ]


def test_a_cards_name_stays_text_and_every_figure_has_its_interval_and_bots(lab):
    name = "=<script>alert(1)</script>"
    cards = sheets.pebbles(**{name: 30})
    flags = ["--cards", cards, "--only", "seats,cards", "--bot", "random", "--out", "out.html"]
    assert lab.json("report", "pebbles", *flags, "--games", 1200)["too_strong"] == [name]
    page = Page("out.html")
    assert "script" not in dict(page.tags)
    assert f"{name} is too strong" in page.text
    with Path("out.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    assert [row["row"] for row in rows if row["flag"] == "too strong"] == ["'" + name]
    assert {row["bots"] for row in rows} == {"random in every seat"}
    assert all(float(row["low"]) <= float(row["value"]) <= float(row["high"]) for row in rows if row["value"])


def test_a_study_replaces_a_studys_files_but_not_a_designers_sheet(lab):
    flags = [
        "report",
        "pebbles",
        "--cards",
        sheets.pebbles(),
        "--games",
        5,
        "--only",
        "seats",
        "--workers",
        1,
    ]
    before = Path("pebbles.csv").read_bytes()
    assert "pebbles.csv exists, and no study wrote it" in lab.refusal(*flags, "--out", "pebbles.html")
    assert Path("pebbles.csv").read_bytes() == before
    assert [lab.run(*flags)[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious", "nabis")
def test_each_game_has_a_report_with_every_part(lab, game):
    report = lab.json("report", game, "--games", 12, "--bot", "greedy", "--out", "out.html")
    assert (report["games"], report["failed_games"]) == (12, 0)
    assert ("ladder" in report, "decks" in report) == (game == "vicious", game == "nabis")
    assert "not enough games" in Page("out.html").text


@pytest.mark.parametrize(("game", "pool"), [("vicious", 0), ("vicious", 1), ("marvin", 0), ("nabis", 0)])
def test_the_record_of_a_trial_is_the_game_that_was_tallied(game, pool):
    rules = read_rules(game, {"length": "short"} if game == "marvin" else {})
    playtest = playtest_of(rules)
    tried = playtest.pools()[pool]
    arm = Arm("trial", 1, 1, [Edition(rules, [Seating(tried.options)])], Player("greedy"), pool=tried)
    run = GameRun(arm, playtest, GameId(0))
    state = run.play()
    record = read_record(packed(record_of(Sample(arm, GameId(0), "A trial"))), "the record")
    assert (record.sheet.totals, record.sheet.winners) == (state.scores(), state.winners())
    assert run.gifts[0][0] in record.notice
