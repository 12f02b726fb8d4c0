"""`potager replay`"""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from potager.cli.game_flags import AsJson
from potager.cli.plain_text import one_line
from potager.cli.typed_seats import typed_seat
from potager.engine.errors import BadInput
from potager.engine.events import plain
from potager.engine.presenter import verdict
from potager.games import kit

_QUIT = ("q", "quit", "exit")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, as JSON or gzipped JSON.")],
    seat: Annotated[
        str | None,
        typer.Option(
            help="Tell only what this seat saw: its number from 0, its name, or spectator. "
            "Normally all cards are named."
        ),
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each turn.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a recorded game, turn by turn."""
    from potager.bots.levels import with_levels
    from potager.cli.text_tables import console, print_score_sheet
    from potager.records.files import load_record
    from potager.records.turns import turns

    if step and as_json:
        raise BadInput("Give --step or --json, not both.")
    record = load_record(file)
    names, sheet = record.names, record.sheet
    told = turns(
        record, None if seat is None else typed_seat(seat, names[: len(record.bots)], or_spectator=True)
    )
    ending = plain(verdict(sheet), names, None) if sheet.winners else "The game was not finished."
    if as_json:
        facts = {key: getattr(record, key) for key in ("game", "options", "names", "bots", "seed", "notice")}
        result = {"scores": sheet.totals, "winners": sheet.winners, "items": sheet.rows, "verdict": ending}
        print(json.dumps(msgspec.to_builtins(facts | {"turns": told} | result)))
        return

    out = console()
    cards = f", with {record.set_name}" if record.set_name else ""
    out.print(
        one_line(f"{kit(record.game).about.title}{cards}: {with_levels(names, record.bots)}"), style="bold"
    )
    if record.notice:
        out.print(one_line(record.notice))
    for turn in told:
        if turn.title:
            out.print("\n" + one_line(turn.title), style="bold")
        hand = [] if turn.hand is None else [f"In hand: {', '.join(turn.hand) or 'nothing'}."]
        for line in hand + turn.lines:
            out.print("  " + one_line(line), soft_wrap=True)
        if step:
            try:
                if input("Press Enter to go on, or q to stop. ").strip().casefold() in _QUIT:
                    return
            except EOFError:
                step = False
                out.print()
    print_score_sheet(sheet, names)
    out.print(one_line(ending), style="bold")
