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
    """Play bots against each other, in every order of seats."""
    from rich.console import Console
    from rich.progress import Progress

    from potager.cli.plain_text import one_line
    from potager.cli.text_tables import console, grid
    from potager.lab.matches import Match, Standings, check_bots, play_match
    from potager.lab.studies.study import ordinal
    from potager.records.files import make_folder
    from potager.sheets.by_hand import by_hand_cards, by_hand_notice

    names = [] if bots is None else split(bots)
    given = {"iterations": iterations, "seconds": seconds, "weights": weights}
    search = {key: value for key, value in given.items() if value is not None}
    if search and "search" not in names:
        raise BadInput(f"--{next(iter(search))} is for the search bot, and --bots doesn't name it.")
    check_bots(names, search)
    game = potager.load(name, **({"players": len(names)} if names else {}) | options)
    if bots is None:
        names = ["greedy"] * game.players
    if len(names) != game.players:
        raise BadInput(f"--bots names {len(names)} for {game.players} players. Give one bot a player.")

    if records is not None:
        make_folder(records)
    match = Match(name, game._rule_options(), names, seed, kit(name).card_rows(game), records, search)
    errors = Console(stderr=True)
    # It has no thread of its own, since workers are forked from this process.
    with Progress(console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        totals = play_match(
            match, games, workers, lambda count: bar.update(task, advance=count, refresh=True)
        )

    means = [points / games for points in totals.points]
    by_hand = by_hand_cards(kit(name).card_rows(game))
    if as_json:
        result = {
            "games": games,
            "bots": names,
            "wins": totals.by_bot.wins,
            "mean_scores": means,
            "seed": seed,
        }
        result["wins_by_seat"] = totals.by_seat.wins
        if totals.decks:
            result |= {"decks": totals.decks, "wins_by_deck": totals.by_deck.wins}
        if by_hand:
            result["by_hand"] = by_hand
        print(json.dumps(result, default=float))
        return

    def rows_for(heading: str, labels: list[str], standings: Standings) -> list[list[str]]:
        rows = [[heading, "Wins", "Win rate", "95% interval"]]
        for at, label in enumerate(labels):
            won, (low, high) = float(standings.wins[at]), standings.interval(at)
            rows.append([one_line(label), f"{won:g}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}"])
        return rows

    scores = ["Mean score", *(f"{mean:.1f}" for mean in means)]
    tables = [
        [[*row, score] for row, score in zip(rows_for("Bot", names, totals.by_bot), scores, strict=True)]
    ]
    if totals.decks:
        tables.append(rows_for("Deck", totals.decks, totals.by_deck))
    if len(names) > 1:
        places = [f"Goes {ordinal(place)}" for place in range(len(names))]
        tables.append(rows_for("Seat", places, totals.by_seat))
    for rows in tables:
        console().print(grid(rows, numbers=True))
    against = "".join(f" against {automaton}" for automaton in kit(name).automata(game))
    console().print(
        f"{games} {'game' if games == 1 else 'games'}{against}, "
        f"{totals.decisions / games:.0f} decisions each."
    )
    if by_hand:
        console().print(one_line(by_hand_notice(by_hand)), soft_wrap=True)
