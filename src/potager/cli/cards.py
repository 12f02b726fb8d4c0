"""`potager cards`"""

import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from potager.cli.game_flags import AsJson, GameName, flag
from potager.cli.out_file import Force, write_file
from potager.cli.plain_text import printable
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.kit import Kit
from potager.games import kit

if TYPE_CHECKING:
    from potager.sheets.card_sets import Report

# The listing gives these places of their own, or none.
_NOT_FIGURES = ("name", "kind", "count", "effect", "stand-in", "category", "family", "color")
_MAX_NAMED = 10


def export(
    name: GameName,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Ends in .xlsx, .ods, .csv or .tsv. Normally CSV is printed."),
    ] = None,
    force: Force = False,
    expansion: Annotated[bool, flag("expansion")] = False,
) -> None:
    """Write the built-in cards as a sheet to edit."""
    from potager.sheets.card_sets import FORMATS, write_sheet
    from potager.sheets.files import read_set

    game_kit = kit(name)
    rows = read_set(game_kit, None, None, expansion)
    if out is None:
        sys.stdout.buffer.write(write_sheet(game_kit, rows, "csv"))
        return
    format = out.suffix[1:].lower()
    if format not in FORMATS:
        raise BadInput(f"{out}: The name must end in one of: {', '.join(f'.{each}' for each in FORMATS)}.")
    write_file(out, write_sheet(game_kit, rows, format), force)
    print(printable(f"Wrote {len(rows)} rows to {out}."))


def check(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A card sheet: xlsx, ods, CSV or TSV.")],
    whole: Annotated[bool, typer.Option("--whole", help="Read it as a whole set, as --cards does.")] = False,
    extra: Annotated[
        bool, typer.Option("--extra", help="Read it as additions, as --extra-cards does.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print a sheet's cards, or all its faults.

    A sheet that can't be a whole set is read as additions to the built-in one.
    """
    from potager.sheets.by_hand import by_hand_cards, by_hand_notice
    from potager.sheets.card_sets import Finding, Report, Use, examine
    from potager.sheets.files import fault_list, read_file

    game_kit = kit(name)
    if whole and extra:
        raise BadInput("Give --whole or --extra, not both.")
    use: Use | None = "whole" if whole else "extra" if extra else None
    try:
        report = examine(game_kit, read_file(file), file.name, use)
    except BadInput as error:
        report = Report(use or "whole", [], [], [Finding(None, "", str(error))], [])
    cards, settings, decks = ([], [], []) if report.faults else _listing(game_kit, report)
    by_hand = [] if report.faults else by_hand_cards(report.rows)
    if as_json:
        found = {"use": report.use, "cards": cards, "settings": settings} | (
            {"decks": decks} if game_kit.about.has_decks else {}
        )
        notes = msgspec.to_builtins({"faults": report.faults, "notices": report.notices})
        print(json.dumps(found | notes | ({"by_hand": by_hand} if by_hand else {})))
    elif not report.faults:
        lines = _differences(game_kit, report) + ([by_hand_notice(by_hand)] if by_hand else [])
        _print(cards, settings, decks, lines, report, file)
    if report.faults:
        notes = "".join(f"\nNote: {notice}" for notice in report.notices)
        raise BadInput(fault_list(file, report.faults) + notes)


def _listing(game_kit: Kit, report: "Report") -> tuple[list[Json], list[Json], list[Json]]:
    """The file's cards, each as its row with the words on its face, its settings and its decks."""
    from potager.sheets.cells import whole_number

    faces = {
        card.name: card for card in game_kit.cards(game_kit.load({}, report.rows)) if card.kind != "back"
    }
    names = set(report.names)
    cards, settings = [], []
    for row in report.rows:
        if row["name"] not in names:
            continue
        numbers = {column: whole_number(cell) for column, cell in row.items() if column != "name"}
        entry: Json = row | {column: number for column, number in numbers.items() if number is not None}
        face = faces.get(row["name"])
        if row["kind"] == "setting":
            settings.append({column: cell for column, cell in entry.items() if cell != ""})
        elif row["kind"] != "deck":
            entry |= {"count": 1} if entry.get("count") == "" else {}
            cards.append(entry | {"type": face.type_line if face else "", "text": face.text if face else ""})
    decks = game_kit.deck_builder(report.rows).catalogue.decks if game_kit.about.has_decks else []
    return cards, settings, [msgspec.to_builtins(deck) for deck in decks if deck.name in names]


def _figures(entry: Json) -> str:
    shown = (column for column in entry if column not in (*_NOT_FIGURES, "type", "text"))
    return "; ".join(f"{column}: {entry[column]}" for column in shown if entry[column] not in ("", 0))


def _differences(game_kit: Kit, report: "Report") -> list[str]:
    """So that a designer need not hunt through the listing for their edits."""
    from potager.server.features.sets.gallery import gallery

    found = gallery(game_kit, report.rows)
    shown = found.cards + found.settings
    groups = {
        "New": [each.name for each in shown if each.change == "new"],
        "Changed from the built-in set": [each.name for each in shown if each.change == "changed"],
        "Left out": found.left_out,
    }
    lines = []
    for heading, names in groups.items():
        more = f" and {len(names) - _MAX_NAMED} more" * (len(names) > _MAX_NAMED)
        lines += [f"{heading}: {', '.join(names[:_MAX_NAMED])}{more}."] * bool(names)
    return lines


def _print(
    cards: list[Json],
    settings: list[Json],
    decks: list[Json],
    changes: list[str],
    report: "Report",
    file: Path,
) -> None:
    from potager.cli.text_tables import console, grid, print_decks

    out = console()
    if cards:
        counted_column = ["Count"] if "count" in cards[0] else []
        lines = [
            [
                card["name"],
                card["type"] or card["kind"],
                *([str(card["count"])] if counted_column else []),
                "\n".join(filter(None, [_figures(card), card["text"]])),
            ]
            for card in cards
        ]
        out.print(grid([["Card", "Type", *counted_column, "Text"], *lines]))
    if settings:
        out.print(grid([["Setting", "Values"], *([each["name"], _figures(each)] for each in settings)]))
    if decks:
        print_decks(decks)
    for line in [*changes, *(f"Note: {notice}" for notice in report.notices)]:
        out.print(printable(line), soft_wrap=True)
    flag = "--cards" if report.use == "whole" else "--extra-cards"
    counted = "1 card" if len(cards) == 1 else f"{len(cards)} cards"
    if decks:
        counted += " and 1 deck" if len(decks) == 1 else f" and {len(decks)} decks"
    if report.use == "extra":
        counted += ", read as additions to the built-in set"
    out.print(
        printable(f"{counted}, and no faults. Play with: {flag} {shlex.quote(str(file))}"), soft_wrap=True
    )
