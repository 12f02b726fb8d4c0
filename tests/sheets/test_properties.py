"""Whatever a file holds, the answer is a playable set or faults."""

import random
import re

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from potager.games import GAMES, kit
from potager.sheets.card_sets import FORMATS, write_sheet
from potager.sheets.spelling import tidy
from tests.sheets.making import HEADER, VICIOUS, built_in, look, repacked, xlsx

PARTS = {
    "xlsx": ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml"],
    "ods": ["content.xml"],
}
SPLINTERS = [
    b"",
    b'"',
    b",",
    b"\n",
    b"\0",
    b"\xff",
    b"<",
    b"-1",
    b"0",
    b"4294967296",
    b"1e308",
    b"XFD1048576",
]


def damaged(data, chooser):
    for _ in range(chooser.randint(1, 3)):
        start, end = chooser.choice([match.span() for match in re.finditer(rb"[A-Z]*\d+|\w+|\W", data)])
        data = data[:start] + chooser.choice(SPLINTERS) + data[end:]
    return data


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow(
    "vicious-csv",
    "vicious-tsv",
    "vicious-xlsx",
    "vicious-ods",
    "nabis-csv",
    "nabis-tsv",
    "nabis-xlsx",
    "nabis-ods",
)
def test_a_damaged_file_never_raises(game, format):
    game_kit, chooser = kit(game), random.Random(1)
    clean = write_sheet(game_kit, built_in(game_kit)[::12], format)
    refused = 0
    for _ in range(40):
        if format in PARTS and chooser.random() < 0.8:
            data = repacked(clean, chooser.choice(PARTS[format]), lambda xml: damaged(xml, chooser))
        else:
            data = damaged(clean, chooser)
        report = look(data, None, game_kit)
        msgspec.json.encode(report)
        refused += bool(report.faults)
        if not report.faults:
            assert game_kit.card_rows(game_kit.load({}, report.rows)) == report.rows
    assert refused


AWKWARD = st.text(
    st.sampled_from("'’=+-@\",;\t\n \xa0\u200b\u200d\u0301e1_x<&") | st.characters(), max_size=12
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(AWKWARD, st.sampled_from(FORMATS))
@pytest.mark.slow
def test_any_name_that_is_read_survives_being_written(name, format):
    assume(not re.search("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", name))
    report = look(xlsx([HEADER, [f" {name}", "plant", "herb", 1]]))
    assume(not report.faults)
    assert look(write_sheet(VICIOUS, report.rows, format), "whole").rows == report.rows


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(AWKWARD, st.booleans())
def test_tidy_text_stays_as_it_is(cell, keep_lines):
    once = tidy(cell, keep_lines)
    assert tidy(once, keep_lines) == once
