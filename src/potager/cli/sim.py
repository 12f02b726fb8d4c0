"""`potager sim`"""

import json
from pathlib import Path
from typing import Annotated

import typer

import potager
from potager.cli.game_flags import AsJson, GameName, split
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.games import kit


def sim(
    name: GameName,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 100,
    bots: Annotated[
        str | None,
        typer.Option(
            help="One bot a player, with commas between: random, greedy, search, easy, normal, hard, expert, "
            "or your own as module:Class. Normally all greedy."
        ),
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(min=1, help="The search bot's most playouts a decision. Normally 1,000.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="The search bot's most time a decision.")] = None,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The search bot's weights, from potager train.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    workers: Annotated[int, typer.Option(min=1, max=256, help="How many processes to use.")] = 1,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record in this folder.")
    ] = None,
    as_json: AsJson = False,
    *,
    options: Json,
) -> None:
    """Play bots against each other, rotating their seats."""
    from rich.console import Console
    from rich.progress import Progress

    from potager.cli.printing import console, grid
    from potager.lab.matches import Match, empty_tally, play_match, seat_bot, wilson_interval
    from potager.records.files import make_folder

    names = [] if bots is None else split(bots)
    given = {"iterations": iterations, "seconds": seconds, "weights": weights}
    search = {key: value for key, value in given.items() if value is not None}
    if search and "search" not in names:
        raise BadInput(f"--{next(iter(search))} is for the search bot, and --bots doesn't name it.")
    for bot in names:
        seat_bot(bot, seed, search)
    game = potager.load(name, **({"players": len(names)} if names else {}) | options)
    if bots is None:
        names = ["greedy"] * game.players
    if len(names) != game.players:
        raise BadInput(f"--bots names {len(names)} for {game.players} players. Give one bot a player.")

    if records is not None:
        make_folder(records)
    match = Match(name, game._rule_options(), names, seed, kit(name).card_rows(game), records, search)
    tally = empty_tally(match)
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        for batch in play_match(match, games, workers):
            tally.add(batch)
            progress.advance(task, batch.games)

    wins = [float(share) for share in tally.wins]
    means = [points / games for points in tally.points]
    if as_json:
        print(json.dumps({"games": games, "bots": names, "wins": wins, "mean_scores": means, "seed": seed}))
        return
    rows = [["Bot", "Wins", "Win rate", "95% interval", "Mean score"]]
    for bot, won, mean in zip(names, wins, means, strict=True):
        low, high = wilson_interval(won, games)
        rows.append([bot, f"{won:g}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}", f"{mean:.1f}"])
    console().print(grid(rows, numbers=True))
    against = "".join(f" against {automaton}" for automaton in kit(name).automata(game))
    console().print(
        f"{games} {'game' if games == 1 else 'games'}{against}, {tally.decisions / games:.0f} decisions each."
    )
