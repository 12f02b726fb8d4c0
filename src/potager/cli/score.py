"""`potager score`"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

import potager
from potager.cli.game_flags import AsJson, GameName
from potager.engine.errors import BadInput
from potager.engine.events import plain
from potager.engine.game import Json
from potager.engine.presenter import verdict
from potager.engine.schemas import read_json
from potager.games import kit

_MAX_BYTES = 1_000_000


def score(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="POSITION.json", help="A position, as JSON.")],
    as_json: AsJson = False,
    *,
    options: Json,
) -> None:
    """Itemise the score of a position and name the winner, as if the game ended there."""
    from potager.cli.text_tables import print_score_sheet

    game_kit = kit(name)
    position = read_json(file, _MAX_BYTES, "a position")
    with _naming(file):
        stated = game_kit.options_for(position)
    game = potager.load(name, **stated | options)
    with _naming(file):
        sheet = game_kit.final_score(game, position)
    names = [f"Player {seat + 1}" for seat in range(game.players)] + game_kit.automata(game)
    outcome = plain(verdict(sheet), names, None) if sheet.winners else "Nobody has won yet."
    if as_json:
        found = {
            "scores": sheet.totals,
            "items": msgspec.to_builtins(sheet.rows),
            "team_scores": sheet.team_totals,
            "winners": sheet.winners,
            "verdict": outcome,
            "notes": sheet.notes,
        }
        print(json.dumps(found))
    else:
        print_score_sheet(sheet, names)
        print(outcome)


@contextmanager
def _naming(file: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
