"""A deck's order, and who knows what of it.

A sight is a place in the deck, counted from the bottom, above a bit for each seat that knows the card there.
"""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.rules.board import Board, Player

BOTH: Final = 3


def knows(sight: i64, viewer: i64) -> bool:
    """A spectator knows what both seats do."""
    return sight & BOTH == BOTH or (0 <= viewer < 2 and sight >> viewer & 1 != 0)


def known_places(player: Player, viewer: i64) -> list[int]:
    return [sight >> 2 for sight in player.extras.sights if knows(sight, viewer)]


def take(player: Player, place: i64) -> i64:
    sights = player.extras.sights
    if sights:
        player.edit().sights = [each - 4 * (each >> 2 > place) for each in sights if each >> 2 != place]
    return player.deck.pop(place)


def insert(player: Player, place: i64, card: i64, seats: i64) -> None:
    sights = [each + 4 * (each >> 2 >= place) for each in player.extras.sights]
    if seats:
        sights.append(place << 2 | seats)
    player.edit().sights = sorted(sights)
    player.deck.insert(place, card)


def look(player: Player, count: i64, seats: i64) -> None:
    """These seats, and no others, know the top cards. The others can't tell how they will be put back."""
    first = max(0, len(player.deck) - count)
    kept = [each for each in player.extras.sights if each >> 2 < first]
    player.edit().sights = kept + [place << 2 | seats for place in range(first, len(player.deck))]


def shuffle(board: Board, player: Player) -> None:
    board.chance.shuffle(player.deck)
    if player.extras.sights:
        player.edit().sights = []
