"""`potager train`"""

from pathlib import Path
from typing import Annotated

import typer

import potager
from potager.cli.out_file import Force, check_writable, write_file
from potager.engine.build import build_name
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.games import GAMES


def train(
    name: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=f"One of: {', '.join(GAMES)}. Normally all.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the weights. Normally GAME-weights.json."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=10, max=20_000_000, help="How many practice games to play. See the guide to bots."),
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Weights to adapt. With your cards, normally Potager's."),
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from nothing, even with your cards.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many processes to use. Normally one a core.")
    ] = None,
    force: Force = False,
    *,
    options: Json,
) -> None:
    """Train the search bot by self-play, or adapt it to your cards. Run it again to go on after a stop.

    Options that you don't give vary from game to game.
    """
    from rich.console import Console
    from rich.progress import Progress

    from potager.lab.training.run import Run
    from potager.workers import Pool, usable_cores

    if name is None and (options or out or start):
        raise BadInput(
            "Name the game that these options are for, as in: potager train marvin --out mine.json"
        )
    if fresh and start:
        raise BadInput("Give --from or --fresh, not both.")
    runs = {}
    for each in GAMES if name is None else [name]:
        path = out or Path(f"{each}-weights.json")
        check_writable(path, force)
        runs[path] = Run(potager.load(each, **options), options, path, games, seed, start, fresh)

    errors = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    if build_name() != "compiled":
        errors.print("This build is plain Python, so training is several times slower.")
    with Pool(workers or usable_cores()) as pool:
        for path, run in runs.items():
            if run.played:
                errors.print(f"Going on from {run.checkpoint.path}, after {run.played:,} games.")
            with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
                task = progress.add_task(f"Training {run.game}", total=run.games, completed=run.played)
                for played in run.practise(pool):
                    progress.update(task, completed=played)
            weights, verdict = run.checked(pool)
            write_file(path, weights.as_bytes(), force)
            run.checkpoint.path.unlink(missing_ok=True)
            print(verdict)
            print(
                f"Saved {path}, from {run.games:,} games. Use it with: --bots search,greedy --weights {path}"
            )
