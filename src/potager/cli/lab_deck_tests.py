"""`potager lab test` and `potager lab suggest`"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from potager.cli.game_flags import GameName
from potager.cli.lab_flags import MAX_GAMES, Flags, ProgressFormat

if TYPE_CHECKING:
    from potager.lab.studies.deck_test import DeckTest
    from potager.lab.studies.study import Study

Deck = Annotated[str, typer.Argument(metavar="DECK", help="A deck list, or the name of a set's deck.")]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="The most games to play, in the whole study.")]


def try_deck(name: GameName, deck: Deck, games: Games = 2_400, *, flags: Flags) -> None:
    """Find how often a deck wins against each of the set's, and check that with the search bot."""
    from potager.lab.studies.deck_test import run_test

    _study("test", run_test, name, deck, games, flags)


def suggest(name: GameName, deck: Deck, games: Games = 15_000, *, flags: Flags) -> None:
    """Find swaps that make a deck win more against the set's, and confirm them on fresh deals."""
    from potager.lab.studies.suggest import run_suggest

    _study("suggest", run_suggest, name, deck, games, flags)


def _study(
    kind: str, run: Callable[["DeckTest", int], None], game: str, given: str, games: int, flags: Flags
) -> None:
    from potager.cli.lab_progress import emit
    from potager.cli.lab_run import describe, run_study
    from potager.lab.added_decks import playable_deck
    from potager.lab.rules import playtest_of, read_rules
    from potager.lab.studies.deck_test import DeckTest

    rules = read_rules(game, flags.options)
    deck = playable_deck(playtest_of(rules), given)

    def play(study: "Study") -> None:
        def tell() -> None:
            if flags.progress == ProgressFormat.json:
                emit("figures", **msgspec.json.decode(msgspec.json.encode(study.facts)))

        run(DeckTest(study, deck.name, deck.cards, tell), games)

    subject = f"{deck.name}. {describe(flags.options, rules)}"
    run_study(kind, rules, subject, games, flags, [deck.name, deck.cards], play)
