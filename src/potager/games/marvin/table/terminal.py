"""The table in plain text, for the terminal."""

from collections.abc import Sequence

from potager.engine.presenter import CardFace, TextScene
from potager.games.marvin.rules.board import Board
from potager.games.marvin.table.faces import face
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.status import status
from potager.games.marvin.table.status_schema import SlotStatus


def text_scene(board: Board, row: Row, names: Sequence[str]) -> TextScene:
    now = status(board, row)

    def line(slot: SlotStatus, priced: bool) -> str:
        return _line(face(board.options, board.options.set.names.exact[slot.card]), slot, priced)

    above = [
        f"Round {now.round}{', the last turn' * now.last_turn}. Garden Deck {now.garden_deck}. The Zone:"
    ]
    above += [line(slot, True) for slot in now.zone if slot]
    grid = [["Gardener", "Honey", "Health", "Trophy honey", "Deck", "Discard", "Removed"]]
    for seat, player in enumerate(now.players):
        trophies = f"{player.trophy_honey} of {now.gnome_requires}"
        cells = [player.score, player.health, trophies, player.deck, player.discard, player.removed]
        grid.append([f"{seat + 1} {names[seat]}", *map(str, cells)])
    below = [
        "In hand:",
        *[line(slot, False) for slot in now.hand],
        f"{now.purchase} purchase and {now.combat} combat to spend. If the turn ends now: "
        f"{now.damage} damage and {now.healing} healing, leaving {now.health_after} health.",
    ]
    return TextScene(above, grid, below if now.turn is not None else [])


def _line(card: CardFace, slot: SlotStatus, priced: bool) -> str:
    figures = [f"{key} {slot.price}" for key in ("cost", "strength") if key in card.figures and priced]
    figures += [
        f"{card.figures[key]} {key}" for key in ("purchase", "combat", "honey") if key in card.figures
    ]
    text = " ".join(card.text.splitlines())
    return f"  {card.name} ({', '.join([card.type_line.lower(), *figures])}){text and ': '}{text}"
