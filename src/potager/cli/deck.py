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
from potager.engine.decks import DeckBox, DeckList, Note, Verdict
from potager.engine.errors import BadInput, quoted, suggestion
from potager.games import GAMES, kit

Cards = Annotated[Path | None, flag("cards")]
ExtraCards = Annotated[Path | None, flag("extra_cards")]


def list_decks(as_json: AsJson = False, cards: Cards = None, extra_cards: ExtraCards = None) -> None:
    """List the card set's decks."""
    from potager.cli.text_tables import print_decks

    decks = msgspec.to_builtins(_box(cards, extra_cards).catalogue.decks)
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
) -> None:
    """Write one of the card set's decks as a list to edit."""
    from potager.sheets.decks.files import listed_deck

    box = _box(cards, extra_cards)
    deck = listed_deck(box, name)
    if deck is None:
        nearest = suggestion(name, [each.name for each in box.catalogue.decks])
        raise BadInput(f"There is no deck called {quoted(name)}.{nearest}")
    data = box.write(deck.name, deck.cards).encode()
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
) -> None:
    """Print a deck's cards and warnings, or all its errors."""
    from potager.sheets.decks.files import open_deck
    from potager.sheets.files import fault_list

    box = _box(cards, extra_cards)
    deck = open_deck(box, file)
    verdict = box.judge(deck.cards, max_copies, deck.unread) if deck.cards else Verdict([], [])
    errors = deck.faults + [Note(None, error) for error in verdict.errors]
    warnings = [*map(str, deck.notices), *verdict.warnings]
    if as_json:
        found = {
            "name": deck.name,
            "cards": deck.cards,
            "errors": list(map(str, errors)),
            "warnings": warnings,
        }
        print(json.dumps(found))
    elif not errors:
        _print(box, deck, warnings)
    if errors:
        raise BadInput(fault_list(file, errors) + "".join(f"\nWarning: {each}" for each in warnings))


def _box(cards: Path | None, extra_cards: Path | None) -> DeckBox:
    from potager.sheets.files import as_path, read_set

    box = next(each for each in map(kit, GAMES) if each.about.has_decks)
    whole, extra = (path and as_path("cards", path) for path in (cards, extra_cards))
    return box.deck_box(read_set(box, whole, extra) if whole or extra else None)


def _print(box: DeckBox, deck: DeckList, warnings: list[str]) -> None:
    from potager.cli.text_tables import console, grid

    offers = {offer.face.name: offer for offer in box.catalogue.cards}
    rows = [["Copies", "Card", "Type", "Cost"]]
    for name, copies in deck.cards.items():
        cost = ", ".join(f"{amount} {color}" for color, amount in (offers[name].cost or {}).items())
        rows.append([str(copies), name, offers[name].face.type_line, cost])
    out = console()
    out.print(grid(rows))
    for warning in warnings:
        out.print(printable(f"Warning: {warning}"), soft_wrap=True)
    paying = sum(copies for name, copies in deck.cards.items() if offers[name].cost is None)
    size = f"{sum(deck.cards.values())} cards, {paying} of them {box.catalogue.resource}"
    out.print(printable(f"{deck.name} has {size}, and can be played."), soft_wrap=True)
