"""The table in plain text, for the terminal."""

from collections.abc import Sequence

from potager.engine.events import so_many
from potager.engine.presenter import CardFace, TextScene
from potager.games.marvin.rules.board import Board
from potager.games.marvin.table.faces import face
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.status import status
from potager.games.marvin.table.status_schema import PlayerStatus, SlotStatus


def text_scene(board: Board, row: Row, names: Sequence[str]) -> TextScene:
    now = status(board, row)

    def line(slot: SlotStatus, priced: bool) -> str:
        return _line(
            face(board.options, board.options.set.names.exact[slot.copy_of or slot.card]), slot, priced
        )

    above = [
        f"Round {now.round}{', the last turn' * now.last_turn}. Garden Deck {now.garden_deck}. The Zone:"
    ]
    above += [line(slot, True) for slot in now.zone if slot]
    above += ["The stock:"] * bool(now.stock)
    above += [
        f"{line(SlotStatus(each.card, each.price, 0, None), each.for_sale)} [{each.left} left]"
        for each in now.stock
    ]
    above += [f"On top of the Garden Deck: {', '.join(now.garden_top)}."] * bool(now.garden_top)
    for seat, player in enumerate(now.players):
        above += [f"{names[seat]} has out:"] * bool(player.out) + [line(slot, False) for slot in player.out]
        above += [f"{names[seat]}: {note}." for note in _notes(player)]
    above += [f"In force, from {each.card}: {each.text}." for each in now.standing]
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
    left = [
        f"{count} {word}{'s' * (count != 1)}"
        for count, word in ((now.actions, "action"), (now.buys, "buy"))
        if count is not None
    ]
    below += [f"{' and '.join(left)} left."] * bool(left) + ["An extra turn follows."] * now.extra_turn
    return TextScene(above, grid, below if now.turn is not None else [])


def _notes(player: PlayerStatus) -> list[str]:
    notes = [
        (player.early_hand, f"has drawn {', '.join(player.early_hand)}"),
        (player.turned_up, f"has turned up {', '.join(player.turned_up)}"),
        (player.earned_honey, f"{player.earned_honey} honey earned"),
        (player.damage_due, f"{player.damage_due} damage to come"),
        (player.saved_purchase, f"{player.saved_purchase} purchase for next turn"),
        (player.saved_combat, f"{player.saved_combat} combat for next turn"),
        (player.extra_cards, f"{player.extra_cards:+} cards next turn"),
    ]
    return [note for is_so, note in notes if is_so]


def _line(card: CardFace, slot: SlotStatus, priced: bool) -> str:
    figures = [f"{key} {slot.price}" for key in ("cost", "strength") if key in card.figures and priced]
    figures += [
        f"{card.figures[key]} {key}" for key in ("purchase", "combat", "honey") if key in card.figures
    ]
    figures += [f"copied by {slot.card}"] * bool(slot.copy_of)
    figures += [] if slot.turns_left is None else [f"{so_many(slot.turns_left, 'turn')} to go"]
    text = " ".join(card.text.splitlines())
    return f"  {card.name} ({', '.join([card.type_line.lower(), *figures])}){text and ': '}{text}"
