"""Short files with one accented name are where a detector goes wrong."""

import pytest

from potager.sheets.text_encoding import decode

WESTERN = [
    "Piña", "Maçã", "Jäätelö", "Süßholz", "¡Olé!", "Café", "É", "Æble", "Mûre", "Açaí", "Rødkål", "Þistill",
    "Müller’s", "ÉTÉ", "Œillet", "Sédum™", "“Rosé”", "½ Fig", "€5", "Pâté…", "Kürbis", "Fig",
]  # fmt: skip
OTHERS = ["Лук", "白菜", "トマト", "Ρόδο", "Jabłko", "👩\u200d🌾", "토마토", "בצל"]
SHAPES = [
    "4 {}",
    "4 {}\n",
    "• 22× {}\r\n",
    "name\n{}",
    "name,count\r\n{},3\r\n",
    "name\tcount\n{}\t3",
    "name;kind;category;count\n{};plant;herb;1\n",
    '<?xml version="1.0" encoding="utf-16"?><Deck><Cards Name="{}" Quantity="4"/></Deck>',
    "name,count\n" + "Fig,1\n" * 600 + "{},3\n",
]


@pytest.mark.parametrize(
    "encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_one_accented_name_is_read_as_typed(encoding):
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        for typed in (shape.format(name) for shape in SHAPES):
            text, notice = decode(typed.encode(encoding), "Not text.", "Save it again.")
            assert text == typed
            assert bool(notice) == (encoding == "cp1252" and not typed.isascii())
