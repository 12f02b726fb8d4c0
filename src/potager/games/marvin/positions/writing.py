"""A board as JSON: the whole position, or the view that everyone at the table shares."""

from typing import Final

from potager.engine.game import Json
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions.schema import VERSION
from potager.games.marvin.rules.board import HAND, NO_CARD, NOT_BEGUN, ZONE, Board, Frame, Player, find
from potager.games.marvin.rules.slot import Slot

STEP_NAMES: Final = ("opening", "gardening", "choosing", "removing", "over")


def names(board: Board, cards: list[int]) -> list[str]:
    known = board.options.cards
    return [known[card].name for card in cards]


def face_up(board: Board, slots: list[Slot]) -> list[str]:
    return [slot.face.name for slot in slots]


def scouted(board: Board) -> str | None:
    return board.card(board.garden_deck[-1]).name if board.shows_top_card() else None


def known_deck(player: Player) -> list[int]:
    """Everyone knows what is in a deck, but not its order, apart from cards seen going on top."""
    hidden = len(player.deck) - player.known
    return sorted(player.deck[:hidden]) + player.deck[hidden:]


def position(board: Board) -> Json:
    return {
        "version": VERSION,
        "seed": board.seed,
        "chance": f"{int(board.chance.state):016x}",
        **_progress(board, [player.deck for player in board.players]),
        "garden_deck": names(board, board.garden_deck[::-1]),
    }


def view(board: Board, seat: int | None) -> Json:
    return {
        "seat": seat,
        **_progress(board, [known_deck(player) for player in board.players]),
        "garden_deck": len(board.garden_deck),
        "gnomes_in_deck": board.garden_deck.count(board.options.set.gnome),
        "scouted": scouted(board),
    }


def _progress(board: Board, decks: list[list[int]]) -> Json:
    return {
        "turn": board.turn,
        "turns_taken": board.turns_taken,
        "quiet_turns": board.quiet_turns,
        "players": [_player(board, player, decks[seat]) for seat, player in enumerate(board.players)],
        "zone": face_up(board, board.zone),
        "garden_discard": names(board, board.garden_discard[::-1]),
        "pending": _pending(board),
    }


def _player(board: Board, player: Player, deck: list[int]) -> Json:
    return {
        "health": player.health,
        "hand": face_up(board, player.hand),
        "deck": names(board, deck[::-1]),
        "discard": names(board, player.discard[::-1]),
        "trophies": names(board, player.trophies[::-1]),
        "removed": names(board, player.removed[::-1]),
        "known_top": player.known,
        "tie_break": None if player.tie_break == NO_CARD else board.card(player.tie_break).name,
    }


def _pending(board: Board) -> Json:
    ledger = board.ledger
    return {
        "step": STEP_NAMES[board.step],
        "purchase": ledger.purchase,
        "combat": ledger.combat,
        "damage": ledger.damage,
        "healing": ledger.healing,
        "rival_damage": ledger.rival_damage,
        "shield": ledger.shield,
        "removals": ledger.removals,
        "shifts": {c.KINDS[kind]: shift for kind, shift in enumerate(ledger.shifts) if shift},
        "put_down": names(board, ledger.put_down),
        "zone_changed": ledger.zone_changed,
        "gnome_bought": ledger.gnome_bought,
        "marks": _marks(board, ZONE, "zone") + _marks(board, HAND, "hand"),
        "abilities": [_frame(board, frame) for frame in board.frames],
    }


def _marks(board: Board, place: int, name: str) -> list[Json]:
    return [
        {
            "place": name,
            "index": index,
            "uses": [slot.times_used(number) for number in range(len(slot.face.abilities))],
            "shift": slot.shift,
            "prevented": slot.prevented,
            "waiting": find(board.waiting, slot.serial) >= 0,
        }
        for index, slot in enumerate(board.slots(place))
        if slot.is_marked() or find(board.waiting, slot.serial) >= 0
    ]


def _frame(board: Board, frame: Frame) -> Json:
    index = board.index_of(frame.card, frame.serial)
    return {
        "card": board.card(frame.card).name,
        "index": None if index < 0 else index,
        "ability": frame.ability,
        "step": None if frame.step == NOT_BEGUN else frame.step,
        "left": frame.left,
    }
