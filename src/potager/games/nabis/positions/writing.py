"""A board as JSON: the whole position, or what one seat knows."""

from typing import Final

from potager.engine.game import Json
from potager.games.nabis.positions.schema import VERSION
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.board import NO_CARD, NOT_BEGUN, Board, Frame, Permanent, Player

MARKS: Final = {"cant_attack": b.CANT_ATTACK, "cant_block": b.CANT_BLOCK, "unblockable": b.UNBLOCKABLE}


def names(board: Board, cards: list[int]) -> list[str]:
    known = board.options.cards
    return [known[card].name for card in cards]


def mark_names(marks: int) -> list[str]:
    return [name for name, mark in MARKS.items() if marks & mark]


def places(board: Board) -> dict[int, list[int]]:
    """The seat and the index in its Garden, by serial."""
    return {
        permanent.serial: [seat, index]
        for seat, player in enumerate(board.players)
        for index, permanent in enumerate(player.garden)
    }


def unseen(player: Player, is_own: bool) -> list[int]:
    """The deck, and for others the part of the hand that they have not seen, in no telling order."""
    hand = [] if is_own else player.hand.copy()
    for card in [] if is_own else player.seen:
        hand.remove(card)
    return sorted(player.deck + hand)


def position(board: Board) -> Json:
    at = places(board)
    players = [
        {"hand": names(board, each.hand), "deck": names(board, each.deck[::-1]), **_side(board, each, at)}
        for each in board.players
    ]
    return {
        "version": VERSION,
        "seed": board.seed,
        "chance": f"{int(board.chance.state):016x}",
        **_progress(board, players, at),
    }


def view(board: Board, seat: int | None) -> Json:
    """Both deck lists are public, so a seat knows which cards it has not seen, but not where they are."""
    at, players = places(board), []
    for owner, player in enumerate(board.players):
        side = {
            "hand": names(board, player.hand if owner == seat else player.seen),
            "hand_size": len(player.hand),
            "deck": len(player.deck),
            "unseen": names(board, unseen(player, owner == seat)),
            **_side(board, player, at),
        }
        _add_figures(player, side)
        players.append(side)
    return {"seat": seat, **_progress(board, players, at)}


def _add_figures(player: Player, side: Json) -> None:
    for permanent, described in zip(player.garden, side["garden"], strict=True):
        if permanent.card.fights:
            described["power"], described["toughness"] = permanent.power, permanent.toughness


def _progress(board: Board, players: list[Json], at: dict[int, list[int]]) -> Json:
    is_paying = board.in_play != NO_CARD or board.owed > 0
    return {
        "turn": board.turn,
        "turns_taken": board.turns_taken,
        "players": players,
        "pending": {
            "phase": b.PHASES[board.phase],
            "priority": board.priority,
            "passes": board.passes,
            "cursor": board.cursor,
            "has_attacked": board.has_attacked,
            "combat_prevented": board.combat_prevented,
            "in_play": None if board.in_play == NO_CARD else board.card(board.in_play).name,
            "paid": board.is_paid,
            "payer": board.payer if is_paying else 0,
            "owed": board.owed,
            "pay_from": board.pay_from,
            "abilities": [_frame(board, frame, at) for frame in board.frames],
            "chain": board.chain,
            "chain_cards": names(board, board.chain_cards),
        },
    }


def _side(board: Board, player: Player, at: dict[int, list[int]]) -> Json:
    return {
        "hp": player.hp,
        "seen": names(board, player.seen),
        "compost": names(board, player.compost[::-1]),
        "garden": [_permanent(permanent, at) for permanent in player.garden],
        "canna_added": player.canna_added,
        "cards_played": player.cards_played,
        "abilities_used": player.abilities_used,
        "ran_dry": player.ran_dry,
    }


def _permanent(permanent: Permanent, at: dict[int, list[int]]) -> Json:
    """What lasts only for the turn is written only when there is some."""
    found: Json = {
        "name": permanent.card.name,
        "tapped": permanent.tapped,
        "drowsy": permanent.drowsy,
        "counters": permanent.counters,
    }
    if permanent.damage:
        found["damage"] = permanent.damage
    if permanent.power_boost or permanent.toughness_boost:
        found["boost"] = [permanent.power_boost, permanent.toughness_boost]
    if permanent.turn_marks:
        found["marks"] = mark_names(permanent.turn_marks)
    if permanent.uses:
        found["uses"] = [permanent.times_used(number) for number in range(len(permanent.card.abilities))]
    if permanent.attacking:
        found["attacking"], found["blocked"] = True, permanent.blocked
    if permanent.blocking:
        found["blocking"] = at[permanent.blocking][1] if permanent.blocking > 0 else -1
    return found


def _frame(board: Board, frame: Frame, at: dict[int, list[int]]) -> Json:
    return {
        "seat": frame.seat,
        "card": board.card(frame.card).name,
        "index": at[frame.serial][1] if frame.serial in at else None,
        "ability": frame.ability,
        "step": None if frame.step == NOT_BEGUN else frame.step,
        "it": at.get(frame.it),
        "left": frame.left,
    }
