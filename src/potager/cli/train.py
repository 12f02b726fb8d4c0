"""`potager train`"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import potager
from potager.cli.out_file import Force, check_writable, write_file
from potager.engine.build import build_name
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.games import GAMES, kit

USUAL_GAMES = 40_000


def train(
    name: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=f"One of: {', '.join(GAMES)}. Normally all.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the weights. Normally GAME-weights.json."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=10, max=200_000, help="How many practice games to play.")
    ] = USUAL_GAMES,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many processes to use. Normally one a core.")
    ] = None,
    force: Force = False,
    *,
    options: Json,
) -> None:
    """Train the search bot by self-play. Options that you don't give vary from game to game."""
    from rich.console import Console
    from rich.progress import Progress

    from potager.lab.training.loop import PASSES
    from potager.lab.training.loop import train as run_training
    from potager.lab.training.self_play import SelfPlaySetup
    from potager.workers import Pool, usable_cores

    if name is None and (options or out):
        raise BadInput(
            "Name the game that these options are for, as in: potager train marvin --out mine.json"
        )
    setups = {}
    for each in GAMES if name is None else [name]:
        game, path = potager.load(each, **options), out or Path(f"{each}-weights.json")
        check_writable(path, force)
        fixed = {key: value for key, value in game._rule_options().items() if key in options}
        setups[path] = SelfPlaySetup(each, kit(each).card_rows(game), fixed, seed)

    errors = Console(stderr=True)
    if build_name() != "compiled":
        errors.print("This build is plain Python, so training is about fifteen times slower.")
    with Pool(workers or usable_cores()) as pool:
        for path, setup in setups.items():
            with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
                playing = progress.add_task(f"Playing {setup.game}", total=games)
                learning = progress.add_task("Learning", total=PASSES)
                weights = run_training(
                    setup,
                    games,
                    pool,
                    partial(progress.advance, playing),
                    partial(progress.advance, learning),
                )
            write_file(path, weights.as_bytes(), force)
            print(f"Saved {path}, from {games:,} games. Use it with: --bots search,greedy --weights {path}")
