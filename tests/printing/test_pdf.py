"""The PDF, measured."""

import io
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from potager.engine.errors import BadInput
from tests.printing.proofs import Page, printed, run, sheet

PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}
ALLY = "name,kind,count,cost,effect"
LOOK = "once pay 2 combat: discard chosen non-effect; scout 1; may discard this"


@pytest.fixture
def eleven(tmp_path):
    """Cards with three sorts of back, which fill no last page."""
    rows = [
        ["Moon Melon", "plant", "fruit", 4, ""],
        ["Landscaper", "specialist", "", 5, "2 any"],
        ["Manure", "victory", "", 1, "3 herb, 3 any"],
        ["Terrarium", "victory", "", 1, "6 any"],
    ]
    return "vicious", "--extra-cards", sheet(tmp_path / "mine.csv", "name,kind,category,count,cost", *rows)


def allies(folder, *rows):
    path = sheet(folder / "allies.csv", ALLY, *([name, "ally", 1, 3, effect] for name, effect in rows))
    return "marvin", "--extra-cards", path, "--changed-since", "built-in"


def ink(page):
    return 1 - np.asarray(page.image(2)).mean() / 255


@pytest.mark.parametrize(
    ("paper", "bleed", "counts"),
    [("a4", 0, [9, 2]), ("letter", 0, [9, 2]), ("a4", 3, [8, 3]), ("letter", 3, [6, 5]), ("a4", 5, [6, 5])],
)
def test_pages_cards_and_cut_lines_measure_true(tmp_path, eleven, paper, bleed, counts):
    report, pages = printed(tmp_path, *eleven, "--paper", paper, "--bleed", bleed)
    assert (report["pages"], report["cards"]) == (2, 11)
    assert [len(page.cards()) for page in pages] == counts
    for page in pages:
        assert (page.width, page.height) == pytest.approx(PAPER[paper], abs=0.01)
        xs, ys = set(), set()
        for card in page.cards():
            width, height = card.width - 2 * bleed, card.height - 2 * bleed
            assert (width, height) == pytest.approx(
                (63.5, 88.9) if card.up == (0, 1) else (88.9, 63.5), abs=0.02
            )
            assert 5 <= card.x - card.width / 2 < card.x + card.width / 2 <= page.width - 5
            assert 5 <= card.y - card.height / 2 < card.y + card.height / 2 <= page.height - 5
            xs |= {card.x - width / 2, card.x + width / 2}
            ys |= {card.y - height / 2, card.y + height / 2}
        for lines, edges in zip(page.lines(), (xs, ys), strict=True):
            apart = np.abs(np.subtract.outer(lines, list(edges)))
            assert apart.min(axis=0).max() < 0.02, "An edge has no line."
            assert apart.min(axis=1).max() < 0.02, "A line is on no edge."


def test_bleed_carries_the_frames_colour_past_the_cut(tmp_path, eleven):
    page = printed(tmp_path, *eleven, "--bleed", 3)[1][0]
    melon, image = page.cards()[0], page.image(4)

    def colour(from_centre):
        return image.getpixel((round(4 * (melon.x - from_centre)), round(4 * (page.height - melon.y))))

    assert colour(88.9 / 2 - 1) == colour(88.9 / 2 + 2.5) == (0xB5, 0x35, 0x2F)
    assert colour(88.9 / 2 + 3.5) == (255, 255, 255)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_back_lies_behind_its_own_face_the_same_way_up(tmp_path, eleven, flip, bleed):
    pages = printed(tmp_path, *eleven, "--backs", "--flip", flip, "--bleed", bleed)[1]
    assert len(pages) == 4
    across, down = (-1, 1) if flip == "long" else (1, -1)
    for front, reverse in zip(pages[::2], pages[1::2], strict=True):
        backs, image = reverse.cards(), reverse.image(1)
        assert len(backs) == len(front.cards())
        for face in front.cards():
            behind = pytest.approx((across * face.x % front.width, down * face.y % front.height), abs=0.02)
            (back,) = (back for back in backs if (back.x, back.y) == behind)
            assert back.up == (across * face.up[0], down * face.up[1])
            hue = image.getpixel((round(back.x - back.width / 2 + 1.5), round(reverse.height - back.y)))
            if prize := next((name for name in ("Manure", "Terrarium") if name in face.text), None):
                assert prize in back.text
                assert "once it is bought" in back.text
            else:
                assert hue == ((0x35, 0x57, 0x3A) if "Moon Melon" in face.text else (0x5B, 0x35, 0x53))


def test_ink_saving_says_the_same_with_under_a_third_of_the_ink(tmp_path, eleven):
    full = printed(tmp_path, *eleven, "--backs")[1]
    saving = printed(tmp_path, *eleven, "--backs", "--ink-saving")[1]
    for rich, pale in zip(full[:2], saving[:2], strict=True):
        assert pale.text() == rich.text()
        assert 0.01 < ink(pale) < ink(rich) / 3


@pytest.mark.parametrize("game", ["marvin", "nabis"])
def test_a_built_in_set_prints_whole_and_legibly(tmp_path, game):
    report, pages = printed(tmp_path, game, "--one-each")
    texts = [card.text for page in pages for card in page.cards()]
    assert report["warnings"] == []
    assert len(texts) == len(report["copies"]) > 80
    for name, text in zip(report["copies"], texts, strict=True):
        assert name in text
        assert "unofficial" in text
        assert ("stand-in" in text) == (name not in ("Sativa", "Indica", "Hybrid", "Auto"))


def test_long_text_shrinks_and_then_is_warned_of_but_is_never_cut(tmp_path):
    rows = [("Brief", LOOK), ("Wordy", " | ".join([LOOK] * 3)), ("Endless", " | ".join([LOOK] * 6))]
    arguments = allies(tmp_path, *rows, ("WMQGODHUN0" * 6, ""))
    report, (page,) = printed(tmp_path, *arguments)
    assert [warning["card"] for warning in report["warnings"]] == ["Endless"]
    assert [card.text.count("Once a turn") for card in page.cards()] == [1, 3, 6, 0]
    assert "WMQGODHUN0" * 6 in "".join(filter(str.isalnum, page.cards()[3].text))
    assert all(card.text.endswith("Marvin’s Gardens · unofficial") for card in page.cards())
    result = run(*arguments, "--out", tmp_path / "again.pdf")
    assert result.stderr.startswith("Warning: Endless: the text fits only at")


def test_no_name_runs_into_the_rim(tmp_path):
    names = ["W" * 23, "W" * 60, "Ш" * 20 + " " + "Ж" * 20, "مستشفيات" * 6, "Wide Meadow " * 4 + "Warden"]
    (page,) = printed(tmp_path, *allies(tmp_path, *((name, "") for name in names)))[1]
    pixels = np.asarray(page.image(4))
    for card in page.cards():
        top, bottom = (round(4 * (page.height - card.y + reach)) for reach in (-43, 43))
        for start in (card.x - 31, card.x + 29.2):
            rim = pixels[top:bottom, round(4 * start) : round(4 * (start + 1.8))]
            assert (rim == (0x3A, 0x75, 0x35)).all(), card.text


def test_names_are_never_markup(tmp_path):
    names = [
        '#panic("x") $a$ *b* _c_',
        '#read("sides.json") <l> @r',
        "// ] \\ ~ -- `raw`",
        "Пчела Ωμέγα Łódź",
    ]
    (page,) = printed(tmp_path, *allies(tmp_path, *((name, "") for name in names)))[1]
    for name, card in zip(names, page.cards(), strict=True):
        assert name in card.text


def font_with(character):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "only"])
    builder.setupCharacterMap({ord(character): "only"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "only": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "only": (1000, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "One Letter", "styleName": "Regular", "psName": "OneLetter"})
    builder.setupOS2(sTypoAscender=800, sCapHeight=700, fsType=0)
    builder.setupPost()
    builder.save(out := io.BytesIO())
    return out.getvalue()


def test_a_missing_glyph_names_its_card_and_a_font_mends_it(tmp_path):
    arguments = allies(tmp_path, ("Garden 猫", ""), ("Plain Bee", ""), ("Dog 犬", ""))
    cat, dog = tmp_path / "cat.ttf", tmp_path / "dog font"
    cat.write_bytes(font_with("猫"))
    dog.write_bytes(font_with("犬"))
    with pytest.raises(BadInput, match=r"Garden 猫: 猫 \(U\+732B\)\n  Dog 犬: 犬 \(U\+72AC\)\n.*--font"):
        printed(tmp_path, *arguments)
    with pytest.raises(BadInput, match=r"characters:\n  Dog 犬: [^\n]*\nAdd"):
        printed(tmp_path, *arguments, "--font", cat)
    assert not (tmp_path / "cards.pdf").exists()
    (page,) = printed(tmp_path, *allies(tmp_path, ("Garden 猫", "")), "--font", cat)[1]
    assert "Garden 猫" in page.cards()[0].text


def test_the_command_gives_the_same_bytes_anywhere_and_exits_with_2_on_bad_input(tmp_path, eleven):
    printed(tmp_path, *eleven)
    command = [sys.executable, "-m", "potager", "print", *map(str, eleven), "--out", "mine.pdf"]
    first = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert first.stdout.startswith("Wrote 11 cards on 2 pages to mine.pdf.")
    second = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (second.returncode, second.stdout) == (2, "")
    assert "--force" in second.stderr
    assert (tmp_path / "mine.pdf").read_bytes() == (tmp_path / "cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "Give --out"),
        ("--out mine.csv", "must end in .pdf"),
        ("--out nowhere/a.pdf", "No such file"),
        ("--out a.pdf --paper a3", "--paper can't be 'a3'"),
        ("--out a.pdf --bleed 6", "from 0 to 5"),
        ("--out a.pdf --bleed nan", "from 0 to 5"),
        ("--out a.pdf --flip short", "Add --backs"),
        ("--out a.pdf --players 9", "players"),
        ("--out a.pdf --decks A,B", "no option 'decks'"),
        ("--out a.pdf --changed-since gone.csv", "gone.csv: No such file"),
        ("--out a.pdf --font gone.otf", "gone.otf: No such file"),
        ("--out a.pdf --font mine.csv", "not a font"),
        ("--out a.pdf --font Unheard-Of", "no font file or installed family"),
        ("--out a.pdf --tts mine.csv", "Not a directory"),
        ("--out a.pdf --tts-url https://example.org", "Add --tts"),
        ("--tts decks --tts-url example.org", "must start with https"),
    ],
)
def test_bad_flags_are_refused_and_nothing_is_written(tmp_path, monkeypatch, eleven, flags, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match=cause):
        run(*eleven, *flags.split())
    assert list(Path().iterdir()) == [Path("mine.csv")]


def test_memory_hardly_grows_with_the_cards_and_each_keeps_its_place(tmp_path):
    # By way of a small process, since a child's peak starts from its parent's size.
    measure = (
        "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    )

    def peak(count):
        effects = (LOOK.replace("2", str(number + 1)) for number in range(count))
        rows = [(f"Ally {number}", " | ".join([effect] * 5)) for number, effect in enumerate(effects)]
        command = [sys.executable, "-m", "potager", "print", *allies(tmp_path, *rows), "--force"]
        command += ["--out", tmp_path / "cards.pdf"]
        return int(subprocess.check_output([sys.executable, "-c", measure, *command]).split()[-1])

    assert 1.8 * peak(5) > peak(100)
    pages = map(Page, pypdfium2.PdfDocument(tmp_path / "cards.pdf"))
    names = [re.search(r"Ally (\d+)", card.text)[1] for page in pages for card in page.cards()]
    assert names == list(map(str, range(100)))
