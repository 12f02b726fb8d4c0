"""`potager lab decks`"""

from typing import Annotated

import typer

from potager.cli.game_flags import GameName, with_game_flags
from potager.cli.lab_flags import MAX_GAMES, Flags, with_lab_flags


@with_game_flags
@with_lab_flags
def decks(
    name: GameName,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            help="How many games to play, in the whole study. Normally five minutes' worth.",
        ),
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Search for the strongest legal decks, or for the strongest buying plans and pairs of cards."""
    from potager.cli.lab_run import describe, run_study
    from potager.lab.rules import playtest_of, read_rules
    from potager.lab.studies.strongest.deck_findings import run_decks
    from potager.lab.studies.strongest.plan_findings import run_plans

    rules = read_rules(name, flags.options)
    playtest = playtest_of(rules)
    total = games or int(round(playtest.search_games / playtest.slowness(), -3))
    run = run_decks if playtest.kit.about.has_decks else run_plans
    run_study(
        "decks", rules, describe(flags.options, rules), total, flags, None, lambda study: run(study, total)
    )
