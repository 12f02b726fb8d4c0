"""Writes a board as a position, and as one seat's view."""

from typing import Final

from potager.engine.game import Json
from potager.games.vicious.cards.card_types import (
    DUBIOUS_APPLE,
    GREENHOUSE,
    MISTER_BUMBLES,
    NAMES,
    NO_CARD,
    TERRARIUM,
    named,
)
from potager.games.vicious.positions.schema import VERSION
from potager.games.vicious.rules import memory
from potager.games.vicious.rules.board import NO_SEAT, Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    IN_PLAY,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    place_name,
)

STEP_NAMES: Final = ["gardening", "buying", "paying", "using", "placing", "resupplying", "over"]
BAN_BITS: Final = {"plant": PLANTING, "harvest": HARVESTING}
DONE_BITS: Final = BAN_BITS | {
    NAMES[card]: 1 << card for card in [MISTER_BUMBLES, GREENHOUSE, TERRARIUM, DUBIOUS_APPLE]
}
PICK_NAMES: Final = [name for plant in NAMES[:4] for name in [plant, f"wild as {plant}"]]


def position(board: Board) -> Json:
    gardeners = [
        _open_garden(garden) | {"hand": named(garden.hand_cards()), "seen": _seen(board, garden)}
        for garden in board.gardens
    ]
    return {
        "version": VERSION,
        "options": _options(board),
        "seed": board.seed,
        "chance": format(board.chance.state, "016x"),
        **_progress(board),
        "gardeners": gardeners,
        "victory_piles": [_top_first(board, FIRST_PILE), _top_first(board, FIRST_PILE + 1)],
        "plant_deck": _top_first(board, PLANT_DECK),
        "specialist_deck": _top_first(board, SPECIALIST_DECK),
    }


def _options(board: Board) -> Json:
    options = board.options.as_json()
    del options["first"]
    return options | {"teams": board.options.teams}


def view(board: Board, seat: int | None) -> Json:
    """Built up from what is public (V5) and what this seat holds or remembers."""
    gardeners = [
        _open_garden(garden) | {"hand": named(known_hand(board, owner, seat)), "backs": backs(garden)}
        for owner, garden in enumerate(board.gardens)
    ]
    return {
        "seat": seat,
        **_progress(board),
        "gardeners": gardeners,
        "victory_piles": victory_piles(board),
        "plant_deck": len(board.pile(PLANT_DECK)),
        "specialist_deck": len(board.pile(SPECIALIST_DECK)),
    }


def known_hand(board: Board, owner: int, seat: int | None) -> list[int]:
    garden = board.gardens[owner]
    if owner == seat:
        return garden.hand_cards()
    return memory.known_cards(garden, memory.SPECTATOR if seat is None else seat)


def backs(garden: Garden) -> Json:
    return {"plant": garden.backs(PLANT_DECK), "specialist": garden.backs(SPECIALIST_DECK)}


def victory_piles(board: Board) -> list[Json]:
    piles = [board.pile(FIRST_PILE), board.pile(FIRST_PILE + 1)]
    return [{"top": NAMES[pile[-1]] if pile else None, "size": len(pile)} for pile in piles]


def flag_names(bits: int, names: dict[str, int]) -> list[str]:
    return [name for name, bit in names.items() if bits & bit]


def _top_first(board: Board, place: int) -> list[str]:
    return named(board.pile(place)[::-1])


def _progress(board: Board) -> Json:
    return {
        "turn": board.turn,
        "token": None if board.token == NO_SEAT else board.token,
        "ends_at": None if board.ends_at == board.token else board.ends_at,
        "turns_taken": board.turns_taken,
        "done": flag_names(board.done, DONE_BITS),
        "pending": {
            "step": STEP_NAMES[board.step],
            "card": None if board.card == NO_CARD else NAMES[board.card],
            "in_play": named(board.pile(IN_PLAY)),
            "paid": [PICK_NAMES[pick] for pick in board.paid],
            "left": board.left,
            "origin": None if board.origin == NOWHERE else place_name(board.origin),
        },
        "compost": _top_first(board, COMPOST),
        "retired": _top_first(board, RETIRED),
    }


def _open_garden(garden: Garden) -> Json:
    """Fern's face-down cards are here too: everyone saw them in her Plots."""
    return {
        "banned": flag_names(garden.banned, BAN_BITS),
        "face_down": len(garden.face_down),
        "face_down_cards": named(garden.face_down),
        "plots": {
            NAMES[plot.slot]: {
                "plants": plot.plants,
                "wilds": plot.wilds,
                "pollinators": plot.pollinators,
                "pestilence": plot.pestilence,
                "bird_bath": plot.bird_bath > 0,
            }
            for plot in garden.plots
            if not plot.is_bare
        },
        "victory": [
            {"name": NAMES[card.slot], "pollinators": card.pollinators, "pestilence": card.pestilence}
            for card in garden.victory
        ],
    }


def _seen(board: Board, garden: Garden) -> list[Json]:
    seen: list[Json] = []
    for card, viewers in memory.entries(garden):
        by: list[int | None] = [seat for seat in range(board.options.seats) if viewers >> seat & 1]
        if viewers >> memory.SPECTATOR:
            by.append(None)
        if by:
            seen.append({"card": NAMES[card], "by": by})
    return seen
