"""NABIS's places and numbers, for cards that are played by hand."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.events import so_many
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import control, fighters, legal, library, piles, turn, twins
from potager.games.nabis.rules.board import Board, Permanent
from potager.model import memory
from potager.model.by_hand_controls import Controls, lose_sight
from potager.model.by_hand_state import FACE_DOWN, Number, Place, Pointed
from potager.model.modifiers import change
from potager.model.zones import EVERYONE

_NAMES: Final = {b.HAND: "hand", b.GARDEN: "Garden", b.DECK: "deck", b.COMPOST: "Compost", b.EXILE: "exile"}
_WAYS: Final = {b.HAND: c.TO_HAND, b.DECK: c.TO_TOP, b.EXILE: c.TO_EXILE}
_PLACES: Final = [
    Place(zone, seat, name, is_in_play=zone is b.GARDEN) for seat in range(2) for zone, name in _NAMES.items()
]
_MOST: Final = 1_000_000
_POWER: Final = 0
_TOUGHNESS: Final = 1
_DAMAGE: Final = 2
_COUNTERS: Final = 3
_CHARGES: Final = 4
_LINGERS: Final = r"\b(compost|graveyard|flashback|turn)"  # Such words may work from the Compost.
_WHEN: Final = r"\b(when|whenever|if|as|after)\b[^.]*\b"
CUES: Final = {
    c.ON_ATTACK: _WHEN + r"attacks\b",
    c.ON_BLOCK: _WHEN + r"blocks\b",
    c.ON_BLOCKED: _WHEN + r"(is|becomes) blocked\b",
    c.ON_HIT: _WHEN + r"(hits|deals (combat )?damage)\b",
    c.ON_DEATH: _WHEN + r"(dies|leaves|is destroyed)\b",
    c.AT_START: r"\bupkeep\b|\bat (the )?(start|beginning) of (your|each|every) turn\b",
    c.AT_END: r"\bend step\b|\bat (the )?end of (your |each |every |the )?turn\b",
}


def _permanent(board: Board, place: Place, index: int) -> Permanent:
    return board.players[place.seat].garden[index]


def _leave_garden(board: Board, permanent: Permanent, target: Place) -> None:
    if target.zone is b.GARDEN:
        permanent.edit().home = target.seat
        control.hand_over(board, permanent)
        return
    if permanent.owner != target.seat:
        permanent.edit().owner = target.seat
    if target.zone is b.COMPOST:
        piles.compost(board, [permanent])
    else:
        piles.remove(board, [permanent], _WAYS[target.zone])


def _take(board: Board, source: Place, index: int, viewers: i64) -> int:
    player = board.players[source.seat]
    if source.zone is b.DECK:
        return library.take(player, index)
    if source.zone is b.HAND:
        lose_sight(player.seen, player.hand[index], player.hand, EVERYONE if viewers == EVERYONE else 0)
        return player.hand.pop(index)
    return (player.compost if source.zone is b.COMPOST else player.edit().exile).pop(index)


@final
class NabisControls(Controls[Board]):
    def is_calm(self, board: Board) -> bool:
        return legal.is_calm(board)

    def settle(self, board: Board) -> None:
        board.work = 0
        board.changed |= c.FIGURES
        turn.run(board)

    def cards_out(self, board: Board) -> list[int]:
        if not self.is_calm(board) or board.phase is b.DISCARDING:
            return []
        player = board.player(legal.to_move(board))
        lingering = [card for card in player.compost if board.card(card).speaks_of(_LINGERS)]
        return [each.number for each in player.garden] + lingering

    def places(self, board: Board) -> list[Place]:
        return _PLACES

    def cards(self, board: Board, place: Place) -> list[int]:
        player, zone = board.players[place.seat], place.zone
        if zone is b.GARDEN:
            return [each.number for each in player.garden]
        if zone is b.EXILE:
            return player.extras.exile
        return player.hand if zone is b.HAND else player.deck if zone is b.DECK else player.compost

    def fits(self, board: Board, pointed: Pointed, target: Place) -> bool:
        if target.zone is not b.GARDEN:
            return True
        return pointed.card != FACE_DOWN and piles.can_arrive(board, target.seat, pointed.card)

    def is_shown(self, source: Place, target: Place) -> bool:
        """Everyone knows which cards each side has hidden, though not where."""
        return source.seat != target.seat

    def move(self, board: Board, source: Place, index: int, target: Place, viewers: i64) -> None:
        """In the other Garden a card keeps its owner. Anywhere else on that side, it is given away."""
        if source.zone is b.GARDEN:
            _leave_garden(board, _permanent(board, source, index), target)
            return
        card, taker = _take(board, source, index, viewers), board.players[target.seat]
        if target.zone is b.GARDEN:
            piles.arrive(board, target.seat, card, source.zone, source.seat)
            return
        if target.zone is b.DECK:
            library.insert(taker, len(taker.deck), card, library.BOTH if viewers == EVERYONE else 0)
        elif target.zone is b.EXILE:
            taker.edit().exile.append(card)
        else:
            self.cards(board, target).append(card)
        if target.zone is b.HAND and viewers == EVERYONE:
            memory.remember(taker.seen, card)
        piles.report(board, card, source.zone, source.seat, target.zone, target.seat)

    def arrange(self, board: Board, deck: Place, cards: list[int]) -> None:
        player = board.players[deck.seat]
        player.deck, player.edit().sights = cards, []

    def can_draw(self, board: Board, deck: Place, hand: Place) -> int:
        return len(self.cards(board, deck)) if hand.zone is b.HAND and hand.seat == deck.seat else 0

    def draw(self, board: Board, deck: Place, hand: Place, count: int) -> None:
        piles.draw(board, deck.seat, count)

    def numbers(self, board: Board, seat: int) -> list[Number]:
        return [Number("HP", board.players[seat].hp, -_MOST, _MOST)]

    def change(self, board: Board, seat: int, number: Number, amount: int) -> None:
        board.players[seat].hp += amount

    def card_numbers(self, board: Board, place: Place, index: int) -> list[Number]:
        """Power, toughness and damage are changed for the turn."""
        permanent = _permanent(board, place, index)
        charges = Number("charge counters", permanent.extras.charges, 0, _MOST, _CHARGES, is_counter=True)
        if not permanent.fights:
            return [charges]
        return [
            Number("power", permanent.power, -_MOST, _MOST, _POWER),
            Number("toughness", permanent.toughness, -_MOST, _MOST, _TOUGHNESS),
            Number("damage", permanent.damage, 0, _MOST, _DAMAGE),
            Number("+1/+1 counters", permanent.counters, 0, _MOST, _COUNTERS, is_counter=True),
            charges,
        ]

    def has_counters(self, place: Place) -> bool:
        return True

    def change_card(self, board: Board, place: Place, index: int, number: Number, amount: int) -> None:
        permanent = _permanent(board, place, index)
        if number.code == _DAMAGE:
            permanent.damage += amount
        elif number.code == _COUNTERS:
            permanent.counters += amount
        elif number.code == _CHARGES:
            permanent.edit().charges += amount
        else:
            permanent.modify(change(c.POWER if number.code == _POWER else c.TOUGHNESS, amount))
        board.changed |= c.FIGURES
        fighters.refresh(board)

    def is_tapped(self, board: Board, place: Place, index: int) -> bool | None:
        return _permanent(board, place, index).tapped

    def set_tapped(self, board: Board, place: Place, index: int, is_tapped: bool) -> None:
        board.players[place.seat].set_tapped(_permanent(board, place, index), is_tapped)

    def note(self, board: Board, place: Place, index: int) -> str:
        permanent = _permanent(board, place, index)
        facts = {
            f"{permanent.power}/{permanent.toughness}": permanent.fights,
            f"{permanent.damage} damage": permanent.damage > 0,
            so_many(permanent.extras.charges, "charge"): permanent.extras.charges > 0,
            "token": permanent.is_token,
            "with an attachment": permanent.extras.attachments > 0,
            "tapped": permanent.tapped,
            "drowsy": permanent.is_sleepy and permanent.fights,
            "attacking": permanent.attacking,
            "blocking": permanent.blocking != 0,
        }
        return ", ".join([words for words, holds in facts.items() if holds])

    def likeness(self, board: Board, place: Place, index: int) -> object:
        return twins.likeness(board, _permanent(board, place, index))


CONTROLS: Final = NabisControls()
