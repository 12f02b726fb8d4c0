"""`potager deck`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from potager.cli.game_flags import AsJson, flag
from potager.cli.out_file import Force, write_file
from potager.cli.plain_text import printable
from potager.engine.decks import DeckBuilder, DeckList, Legality, Note
from potager.engine.errors import BadInput, quoted, suggestion
from potager.games import GAMES, kit

Cards = Annotated[Path | None, flag("cards")]
ExtraCards = Annotated[Path | None, flag("extra_cards")]
WithExpansion = Annotated[bool, flag("expansion")]


def list_decks(
    as_json: AsJson = False,
    cards: Cards = None,
    extra_cards: ExtraCards = None,
    expansion: WithExpansion = False,
) -> None:
    """List the card set's decks."""
    from potager.cli.text_tables import print_decks

    decks = msgspec.to_builtins(_builder(cards, extra_cards, expansion).catalogue.decks)
    if as_json:
        print(json.dumps({"decks": decks}))
    else:
        print_decks(decks)


def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="One of the card set's decks.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Normally the list is printed.")] = None,
    force: Force = False,
    cards: Cards = None,
    extra_cards: ExtraCards = None,
    expansion: WithExpansion = False,
) -> None:
    """Write one of the card set's decks as a list to edit."""
    from potager.sheets.decks.files import listed_deck

    builder = _builder(cards, extra_cards, expansion)
    deck = listed_deck(builder, name)
    if deck is None:
        nearest = suggestion(name, [each.name for each in builder.catalogue.decks])
        raise BadInput(f"There is no deck called {quoted(name)}.{nearest}")
    data = builder.write(deck.name, deck.cards).encode()
    if out is None:
        sys.stdout.buffer.write(data)
    else:
        write_file(out, data, force)
        print(printable(f"Wrote {deck.name} to {out}."))


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A deck list, or the name of a set's deck.")],
    as_json: AsJson = False,
    max_copies: Annotated[int | None, flag("max_copies", min=1)] = None,
    cards: Cards = None,
    extra_cards: ExtraCards = None,
    expansion: WithExpansion = False,
) -> None:
    """Print a deck's cards and warnings, or all its errors."""
    from potager.sheets.decks.files import open_deck
    from potager.sheets.files import fault_list

    builder = _builder(cards, extra_cards, expansion)
    deck = open_deck(builder, file)
    legality = builder.legality(deck.cards, max_copies, deck.unread) if deck.cards else Legality([], [])
    errors = deck.faults + [Note(None, error) for error in legality.errors]
    warnings = [*map(str, deck.notices), *legality.warnings]
    if as_json:
        found = {
            "name": deck.name,
            "cards": deck.cards,
            "errors": list(map(str, errors)),
            "warnings": warnings,
        }
        print(json.dumps(found))
    elif not errors:
        _print(builder, deck, warnings)
    if errors:
        raise BadInput(fault_list(file, errors) + "".join(f"\nWarning: {each}" for each in warnings))


def _builder(cards: Path | None, extra_cards: Path | None, expansion: bool) -> DeckBuilder:
    from potager.sheets.files import as_path, read_set

    game_kit = next(each for each in map(kit, GAMES) if each.about.has_decks)
    whole, extra = (path and as_path("cards", path) for path in (cards, extra_cards))
    return game_kit.deck_builder(
        read_set(game_kit, whole, extra, expansion) if whole or extra or expansion else None
    )


def _print(builder: DeckBuilder, deck: DeckList, warnings: list[str]) -> None:
    from potager.cli.text_tables import console, grid

    entries = {entry.face.name: entry for entry in builder.catalogue.cards}
    rows = [["Copies", "Card", "Type", "Cost"]]
    for name, copies in deck.cards.items():
        cost = ", ".join(f"{amount} {color}" for color, amount in (entries[name].cost or {}).items())
        cost = ", ".join(filter(None, [cost, "X any" * ("X" in entries[name].face.figures)]))
        rows.append([str(copies), name, entries[name].face.type_line, cost])
    out = console()
    out.print(grid(rows))
    for warning in warnings:
        out.print(printable(f"Warning: {warning}"), soft_wrap=True)
    paying = sum(copies for name, copies in deck.cards.items() if entries[name].cost is None)
    size = f"{sum(deck.cards.values())} cards, {paying} of them {builder.catalogue.resource}"
    out.print(printable(f"{deck.name} has {size}, and can be played."), soft_wrap=True)
