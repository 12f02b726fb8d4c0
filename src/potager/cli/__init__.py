"""The `potager` command. Each subcommand is a module, and imports heavy things only when it runs."""

from importlib.metadata import version
from typing import Annotated

import typer

from potager.cli import backup, cards, deck, lab, play, print_cards, replay, review, score, serve, sim, train
from potager.cli.errors import reporting_errors
from potager.cli.examples import examples
from potager.cli.game_flags import with_game_flags
from potager.engine.build import build_name
from potager.games import check_added_games

app = typer.Typer(
    help="Play, learn and playtest garden card games.",
    epilog=examples("serve", "play vicious", "lab report marvin", "play --help"),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


app.command(epilog=examples("serve --port 8080"))(serve.serve)
app.command(epilog=examples("backup games.sqlite3"))(backup.backup)
app.command(epilog=examples("play vicious --players 3 --level hard", "play nabis --record game.json"))(
    with_game_flags(play.play)
)
app.command(epilog=examples("replay game.json --seat 0 --step"))(replay.replay)
app.command(epilog=examples("review game.json --seat 0"))(review.review)
app.command(epilog=examples("score vicious position.json"))(with_game_flags(score.score))
app.command(epilog=examples("sim marvin --games 100 --bots greedy,random"))(with_game_flags(sim.sim))
app.command(epilog=examples("train marvin --cards cards.xlsx --out mine.json"))(with_game_flags(train.train))
app.command("print", epilog=examples("print marvin --cards cards.xlsx --out cards.pdf"))(
    with_game_flags(print_cards.print_cards)
)
_cards = typer.Typer(
    help="Export and check card sheets.",
    epilog=examples("cards export marvin --out cards.xlsx"),
    no_args_is_help=True,
    rich_markup_mode=None,
)
_cards.command(epilog=examples("cards export marvin --out cards.xlsx"))(cards.export)
_cards.command(epilog=examples("cards check marvin cards.xlsx"))(cards.check)
app.add_typer(_cards, name="cards")
_deck = typer.Typer(
    help="List, export and check NABIS decks.",
    epilog=examples("deck check mine.txt"),
    no_args_is_help=True,
    rich_markup_mode=None,
)
_deck.command("list", epilog=examples("deck list"))(deck.list_decks)
_deck.command(epilog=examples('deck export "Tall Order" --out mine.txt'))(deck.export)
_deck.command(epilog=examples("deck check mine.txt --max-copies 4"))(deck.check)
app.add_typer(_deck, name="deck")
app.add_typer(lab.app, name="lab")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"potager {version('potager')} ({build_name()})")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version, and which build runs."),
    ] = False,
) -> None:
    pass


def main() -> None:
    with reporting_errors():
        check_added_games()
        app()
