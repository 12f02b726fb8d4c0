"""The typefaces. None is taken from the machine unless it is asked for, so every machine prints alike."""

import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import typst

from potager.engine.errors import BadInput, quoted, suggestion
from potager.files import write_whole
from potager.printing.batching import in_batches
from potager.sheets.files import as_path, read_file

_BUNDLED = Path(__file__).with_name("fonts")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_MAX_FONT_BYTES = 200_000_000
_MAX_CARDS_NAMED = 20
_MAX_CHARACTERS_NAMED = 6
# Only under PDF/A does typst tell of a missing glyph.
_PROOF = b"#set text(font: json(bytes(sys.inputs.families)), fallback: false)\n#sys.inputs.words"


class Typefaces:
    def __init__(self, folder: Path, further: Sequence[str]) -> None:
        """Each of `further` is a font's file, or an installed family. They are copied into `folder`."""
        folders = [folder / f"font-{number}" for number in range(len(further))]
        families = [
            family for given, to in zip(further, folders, strict=True) for family in _fetch(given, to)
        ]
        # Tried in turn for a character that a card's own typeface lacks. The last two come with typst.
        # Its others are left out: its mathematical font has Devanagari letters, but joins them wrongly.
        self.fallbacks = [*families, "Nunito Sans", "Libertinus Serif", "DejaVu Sans Mono"]
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=[_BUNDLED, *folders])
        self._glyph_checker = typst.Compiler(font_paths=self.fonts, root=folder)

    def check(self, words: dict[str, str]) -> None:
        """Refuse the cards, given by name with all their words, that would print with a gap."""
        can_set = cache(self._can_set)
        spoilt = []
        for names in in_batches(list(words), self.fonts):
            if not can_set("\n".join(words[name] for name in names)):
                spoilt += [name for name in names if not can_set(words[name])]
        if not spoilt:
            return
        lines = []
        for name in spoilt[:_MAX_CARDS_NAMED]:
            missing = [each for each in dict.fromkeys(words[name]) if not can_set(each)]
            listed = [f"{each} (U+{ord(each):04X})" for each in missing[:_MAX_CHARACTERS_NAMED]]
            more = " and more" if len(missing) > len(listed) else ""
            lines.append(f"  {name}: {', '.join(listed)}{more}")
        if len(spoilt) > len(lines):
            lines.append(f"  And {len(spoilt) - len(lines)} more cards.")
        mend = "Add a font that has them: --font FILE, or --font with the name of an installed family."
        raise BadInput("\n".join(["No font has these cards' characters:", *lines, mend]))

    def _can_set(self, text: str) -> bool:
        inputs = {"families": json.dumps(self.fallbacks), "words": text}
        try:
            self._glyph_checker.compile(_PROOF, sys_inputs=inputs, pdf_standards="a-2b", timestamp=0)
        except typst.TypstError as error:
            # PDF/A has other demands, which an ordinary PDF need not meet.
            return "could not be displayed" not in error.diagnostic
        return True


def _fetch(given: str, folder: Path) -> list[str]:
    folder.mkdir()
    path = as_path("font", given)
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1 or os.path.lexists(path):
        try:
            data = read_file(path, _MAX_FONT_BYTES)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
        if len(data) > _MAX_FONT_BYTES:
            raise BadInput(f"{path}: A font may be at most {_MAX_FONT_BYTES // 10**6} MB.")
        write_whole(folder / "font.ttf", data)
        families = typst.Fonts(False, False, [folder]).families()
        if not families:
            raise BadInput(f"{path}: This is not a font that can be used. Give a TTF, OTF or TTC file.")
        return families
    installed = typst.Fonts(include_embedded_fonts=False)
    found = [font for font in installed.fonts() if font.family.casefold() == given.casefold()]
    if not found:
        near = suggestion(given, installed.families())
        raise BadInput(f"There is no font file or installed family called {quoted(given)}.{near}")
    for number, file in enumerate(sorted({font.path for font in found if font.path})):
        write_whole(folder / f"{number}.ttf", Path(file).read_bytes())
    return [found[0].family]
