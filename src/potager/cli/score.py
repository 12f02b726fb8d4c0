"""`potager score`"""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

import potager
from potager.cli.game_flags import AsJson, GameName
from potager.engine.errors import BadInput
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
    position = _read_json(file)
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


def _read_json(file: Path) -> object:
    try:
        with file.open("rb") as stream:
            raw = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}.") from None
    if len(raw) > _MOST_BYTES:
        raise BadInput(f"{file}: a position may be at most {_MOST_BYTES:,} bytes long.")
    try:
        # Given bytes, the reader copes with byte-order marks, UTF-16 and UTF-32.
        return json.loads(raw, object_pairs_hook=_no_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadInput(f"{file}, line {error.lineno}, column {error.colno}: not JSON. {error.msg}.") from None
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{file}: this is not a JSON text file.") from None


def _number(text: str) -> float | int:
    """Some programs write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"the key {key[:60]!r} is given twice in one object.")
        found[key] = value
    return found
