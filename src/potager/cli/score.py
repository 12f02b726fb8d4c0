"""`potager score`"""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

import potager
from potager.cli.game_flags import AsJson, GameName
from potager.engine.errors import BadInput
from potager.engine.forms import read_json
from potager.engine.game import Json
from potager.games import kit

_MOST_BYTES = 1_000_000


def score(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="POSITION.json", help="A position, as JSON.")],
    as_json: AsJson = False,
    *,
    options: Json,
) -> None:
    """Itemise the score of a position, as if the game ended there."""
    from potager.cli.printing import print_score_sheet

    box = kit(name)
    position = read_json(file, _MOST_BYTES, "a position")
    game = potager.load(name, **box.options_for(position) | options)
    try:
        sheet = box.stage(game.from_position(position)).score_sheet()
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        print(
            json.dumps(
                {
                    "scores": sheet.totals,
                    "items": msgspec.to_builtins(sheet.rows),
                    "team_scores": sheet.team_totals,
                }
            )
        )
    else:
        print_score_sheet(sheet, [f"Player {seat + 1}" for seat in range(game.players)] + box.automata(game))
