"""`potager print`"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
import typer

from potager.cli.game_flags import AsJson, GameName
from potager.cli.out_file import Force, check_writable, write_files
from potager.cli.plain_text import one_line
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.games import kit
from potager.printing.imposition import MAX_BLEED, PAPERS, Layout

_FLIPS = ("long", "short")


def print_cards(
    name: GameName,
    out: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help="The PDF to write.")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    backs: Annotated[bool, typer.Option("--backs", help="Follow each page with its backs.")] = False,
    flip: Annotated[
        str | None,
        typer.Option(
            metavar="long|short", help="The edge on which the printer turns a sheet. Normally long."
        ),
    ] = None,
    bleed: Annotated[
        float, typer.Option(metavar="MM", help="How far colour runs past each cut. Print shops ask for 3.")
    ] = 0,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="White cards with pale pictures.")] = False,
    one_each: Annotated[bool, typer.Option("--one-each", help="One copy of each card.")] = False,
    changed_since: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Only what is new or changed since this sheet, or since built-in."),
    ] = None,
    font: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="A font file or installed family, for characters that ours lack. Repeatable."
        ),
    ] = None,
    tts: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write decks for Tabletop Simulator in this folder.")
    ] = None,
    tts_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will host that folder's pictures.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
    *,
    options: Json,
) -> None:
    """Make cards to print and cut out, or decks for Tabletop Simulator.

    For nabis, --decks takes any number of decks. For vicious, it prints what your sheet adds or changes.
    """
    from potager.printing.paper import print_and_play
    from potager.printing.selection import select
    from potager.printing.sides import sides_of
    from potager.printing.tabletop import tabletop_files
    from potager.printing.typesetter import Typesetter

    game_kit = kit(name)
    if out is None and tts is None:
        raise BadInput("Give --out FILE.pdf for paper, --tts DIR for Tabletop Simulator, or both.")
    if out is not None and out.suffix.lower() != ".pdf":
        raise BadInput(f"{out}: The name must end in .pdf.")
    if not 0 <= bleed <= MAX_BLEED:
        raise BadInput(f"--bleed is from 0 to {MAX_BLEED:g} millimetres, not {bleed:g}.")
    if flip is not None and not backs:
        raise BadInput("--flip is for double-sided printing. Add --backs.")
    layout = Layout(_one_of("paper", paper, tuple(PAPERS)), bleed)
    edge = _one_of("flip", flip or "long", _FLIPS) if backs else None
    address = _address(tts, tts_url)
    chosen = select(game_kit, options, changed_since, one_each)
    named = [] if out is None else [out]
    if tts is not None and os.path.lexists(tts):
        named += [tts / (name + suffix) for suffix in (".json", ".png")]
    for path in named:
        check_writable(path, force)

    document, pages, files = b"", 0, {}
    with TemporaryDirectory(prefix="potager-") as folder:
        sides = sides_of(game_kit.about, chosen.piles, ink_saving)
        typesetter = Typesetter(Path(folder), sides, font or [], ink_saving)
        warnings = typesetter.warnings()
        if out is not None:
            document, pages = print_and_play(typesetter, game_kit.about, chosen.piles, layout, edge)
        if tts is not None:
            made = tabletop_files(typesetter, game_kit.about, chosen.piles, address)
            files = {tts / file: data for file, data in made.items()}
    # A sheet of the same name has the same content, so it is replaced without asking.
    write_files(files | ({} if out is None else {out: document}), keep=[] if force else named)

    for warning in warnings:
        print(one_line(f"Warning: {warning.text}"), file=sys.stderr)
    copies = chosen.copies()
    cards = sum(copies.values())
    if as_json:
        result: Json = {"pdf": out and str(out), "pages": pages, "cards": cards, "copies": copies}
        result |= {"tts": [str(path) for path in reversed(files)], "notes": chosen.notes}
        print(json.dumps(result | {"warnings": msgspec.to_builtins(warnings)}))
        return
    lines = []
    if out is not None:
        how = f", on both sides, flipped on the {edge} edge" if edge else ""
        lines.append(
            f"Wrote {_some(cards, 'card')} on {_some(pages, 'page')} to {out}. Print at actual size{how}."
        )
    if tts is not None:
        lines.append(f"Wrote {_some(cards, 'card')} for Tabletop Simulator to {tts / name}.json.")
    print("\n".join(map(one_line, lines + chosen.notes)))


def _one_of(flag: str, given: str, known: tuple[str, ...]) -> str:
    if given.lower() not in known:
        raise BadInput(f"--{flag} can't be {quoted(given)}.{suggestion(given, known)}")
    return given.lower()


def _address(folder: Path | None, url: str | None) -> str:
    if url is None:
        # The simulator takes what follows as a path, with no escapes.
        return "" if folder is None else f"file:///{folder.absolute().as_posix().lstrip('/')}/"
    if folder is None:
        raise BadInput("--tts-url is for Tabletop Simulator. Add --tts DIR.")
    if not url.startswith(("http://", "https://")):
        raise BadInput(f"--tts-url must start with https:// or http://, and is {quoted(url)}.")
    return url.rstrip("/") + "/"


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
