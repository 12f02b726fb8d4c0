"""`potager play`"""

from pathlib import Path
from typing import Annotated

import typer

import potager
from potager.bots import BOTS
from potager.bots.levels import LEVEL_WORDS, USUAL_LEVEL
from potager.cli.game_flags import GameName, split
from potager.cli.plain_text import printable
from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.games import kit

PERSON = "person"
_LEVELS = ", ".join(f"{level} ({words})" for level, words in LEVEL_WORDS.items())


def play(
    name: GameName,
    level: Annotated[
        str | None, typer.Option(help=f"The bots' level: {_LEVELS}. The default is {USUAL_LEVEL}.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(help=f"Who plays each seat, such as {PERSON},{PERSON},hard. Normally you and bots."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the game's record here, gzipped if the name ends in .gz."),
    ] = None,
    *,
    options: Json,
) -> None:
    """Play a game in the terminal."""
    from potager.cli.terminal_table import TerminalTable
    from potager.records.files import check_free, save_record

    game_kit = kit(name)
    kinds = [] if seats is None else split(seats)
    game = potager.load(name, **({"players": len(kinds)} if kinds else {}) | options)
    if level is not None and seats is not None:
        raise BadInput("Give --level or --seats, not both. --seats takes levels too, as in person,hard.")
    if level is not None and level not in BOTS:
        raise BadInput(f"--level is {quoted(level)}.{suggestion(level, LEVEL_WORDS)}")
    if level is not None and game.players == 1:
        raise BadInput("--level is for bots, and a solo game has none. Use --fern to set its difficulty.")
    if seats is None:
        kinds = [PERSON] + [level or USUAL_LEVEL] * (game.players - 1)
    if len(kinds) != game.players:
        raise BadInput(f"--seats names {len(kinds)} for {game.players} players. Give one a player.")
    for kind in kinds:
        if kind != PERSON and kind not in BOTS:
            raise BadInput(f"--seats has {quoted(kind)}.{suggestion(kind, [PERSON, *BOTS])}")
    bots = [
        None if kind == PERSON else potager.bot(kind, seed=None if seed is None else seed + seat)
        for seat, kind in enumerate(kinds)
    ]
    names = [f"{'Player' if kind == PERSON else 'Bot'} {seat + 1}" for seat, kind in enumerate(kinds)]
    names += game_kit.automata(game)
    deal = checked_seed(seed)
    if record is not None:
        check_free(record)
    table = TerminalTable(game_kit, game, game_kit.presenter(game.new(deal)), bots, names)
    played_by = [None if kind == PERSON else kind for kind in kinds]
    table.run(played_by)
    if record is not None:
        save_record(table.recorder.record(deal, names, played_by), record)
        print(f"The record is in {printable(str(record))}.")
