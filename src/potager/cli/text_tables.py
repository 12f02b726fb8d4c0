"""Tables for the terminal. Nothing here is read as markup, so names stay as typed."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from potager.cli.plain_text import one_line
from potager.engine.game import Json
from potager.engine.presenter import ScoreSheet


def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def grid(rows: Sequence[Sequence[str]], numbers: bool = False) -> Table:
    """The first row is the header. With `numbers`, columns after the first are aligned right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(rows[0]):
        table.add_column(heading, justify="right" if numbers and index else "left", overflow="fold")
    for row in rows[1:]:
        table.add_row(*row)
    return table


def print_decks(decks: Sequence[Json]) -> None:
    rows = [[deck["name"], ", ".join(deck["colors"]), str(sum(deck["cards"].values()))] for deck in decks]
    console().print(grid([["Deck", "Colours", "Cards"], *rows]))


def print_score_sheet(sheet: ScoreSheet, names: Sequence[str]) -> None:
    names = [one_line(name) for name in names]
    rows = [["", *names]]
    rows += [
        [one_line(row.label), *("-" if points is None else str(points) for points in row.points)]
        for row in sheet.rows
    ]
    table = grid(rows, numbers=True)
    table.add_row("Total", *map(str, sheet.totals), style="bold")
    out = console()
    out.print(table)
    for team, total in zip(sheet.teams, sheet.team_totals, strict=True):
        out.print(f"{' and '.join(names[seat] for seat in team)}: {total}")
    for note in sheet.notes:
        out.print(one_line(note))
