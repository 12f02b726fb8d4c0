"""`potager review`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from potager.cli.game_flags import AsJson
from potager.cli.plain_text import one_line
from potager.cli.typed_hints import percent
from potager.cli.typed_seats import typed_seat
from potager.engine.errors import BadInput
from potager.games import kit

if TYPE_CHECKING:
    from potager.records.review.schema import GameReview, Mistake
    from potager.records.schema import Record

_BARS = "▁▂▃▄▅▆▇█"
_MAX_BARS = 48
_MAX_TOLD = 5


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record, as JSON or gzipped JSON.")],
    seat: Annotated[
        str | None, typer.Option(help="Tell only this player's mistakes: a number from 0, or a name.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say where a recorded game was won and lost."""
    from potager.bots.levels import with_levels
    from potager.cli.text_tables import console
    from potager.records.files import load_record

    record = load_record(file)
    chosen = None if seat is None else typed_seat(seat, record.names[: len(record.bots)])
    try:
        found = _reviewed(record)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    found.mistakes = [each for each in found.mistakes if chosen in (None, each.seat)]
    if as_json:
        print(msgspec.json.encode(found).decode())
        return
    title = f"{kit(record.game).about.title}: {with_levels(record.names, record.bots)}"
    console().print(one_line(title), style="bold")
    _print_chances(found)
    _print_totals(found, record.names)
    _print_mistakes(found.mistakes[:_MAX_TOLD], record.names)
    _print_luck_swings(found)


def _reviewed(record: "Record") -> "GameReview":
    from rich.console import Console
    from rich.progress import Progress

    from potager.records.review import reviewing
    from potager.workers import Worker, report_progress

    errors = Console(stderr=True)
    # It has no thread of its own, since the worker is forked from this process.
    with Progress(console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        with Worker(on_progress=lambda done: bar.update(task, completed=done, refresh=True)) as worker:
            return worker.call(reviewing.review, record, report_progress)


def _print_chances(found: "GameReview") -> None:
    from potager.cli.text_tables import console, grid

    last = len(found.chart) - 1
    count = min(last, _MAX_BARS - 1)
    points = [found.chart[round(last * each / max(1, count))] for each in range(count + 1)]
    rows = [["Chance of winning", "Start", f"Turns {points[0].turn} to {points[-1].turn}", "End"]]
    for number, side in enumerate(found.sides):
        chances = [point.chances[number] for point in points]
        bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in chances)
        rows.append([one_line(side.name), f"{chances[0]:.0%}", bars, f"{chances[-1]:.0%}"])
    console().print(grid(rows))


def _print_totals(found: "GameReview", names: list[str]) -> None:
    from potager.cli.text_tables import console, grid

    rows = [["", "Decisions", "Slips", "Mistakes", "Blunders", "Cost", "Luck"]]
    for seat, name in enumerate(names):
        luck = next(side.luck for side in found.sides if seat in side.seats)
        figures = ["-"] * 5
        if seat < len(found.players):
            own = found.players[seat]
            figures = [*map(str, (own.decisions, own.slips, own.mistakes, own.blunders)), _points(-own.cost)]
        rows.append([one_line(name), *figures, _points(luck)])
    console().print(grid(rows, numbers=True))
    console().print("Cost and luck are in percentage points of the side’s chance of winning.")


def _print_mistakes(mistakes: list["Mistake"], names: list[str]) -> None:
    from potager.cli.text_tables import console

    out = console()
    out.print("\nThe costliest decisions", style="bold")
    if not mistakes:
        out.print("  No decision was clearly a mistake.")
    for number, each in enumerate(mistakes, 1):
        who = one_line(names[each.seat])
        out.print(f"{number}. {who}, turn {each.turn}: a {each.grade}, {_points(-each.cost)}")
        for title, choices, chance, outcome in (
            ("Played", each.played, each.played_chance, each.played_outcome),
            ("Better", each.better, each.better_chance, each.better_outcome),
        ):
            words = one_line("; ".join(choice.label for choice in choices))
            out.print(f"   {title} ({percent(chance)}): {words}", soft_wrap=True)
            if outcome:
                out.print(f"     {one_line(outcome)}", soft_wrap=True)


def _print_luck_swings(found: "GameReview") -> None:
    from potager.cli.text_tables import console

    out = console()
    out.print("\nThe luckiest cards", style="bold")
    if not found.strokes:
        out.print("  No one draw made much difference.")
    for each in found.strokes:
        gain = max(each.gains)
        side = found.sides[each.gains.index(gain)].name
        out.print(one_line(f"  Turn {each.turn}, {_points(gain)} for {side}: {each.words}"), soft_wrap=True)


def _points(change: float) -> str:
    return f"{round(change * 100):+}" if round(change * 100) else "0"
