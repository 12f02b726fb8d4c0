"""Which named Plant lies where.

The rules count Plants by category. This follows their moves, so that the Fig you drew is the Fig
you plant, and has chance of its own so that it never changes a deal.
"""

from potager.engine.chance import Chance, seeded
from potager.engine.game import Json
from potager.games.vicious.cards.card_types import is_plant
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.places import at

_NAMES_STREAM = 1


class PlantNames:
    def __init__(self, board: Board, saved: Json | None) -> None:
        self._board = board
        names = board.options.set.plant_names
        self._category = {name: card for card, group in enumerate(names) for name in group}
        if saved is not None:
            self._chance = Chance(int(saved["chance"], 16))
            self._zones: dict[str, list[str]] = {zone: list(held) for zone, held in saved["zones"].items()}
            self._shown: list[str] = list(saved["shown"])
            return
        self._chance = seeded(board.seed, _NAMES_STREAM)
        self._zones = {board.path(p.PLANT_DECK): [name for group in names for name in group]}
        self._shown = []
        for place, cards in _plants_dealt(board):
            for card in cards:
                self.move(card, p.PLANT_DECK, place)

    def save(self) -> Json:
        zones = {zone: list(held) for zone, held in self._zones.items() if held}
        return {"chance": format(self._chance.state, "016x"), "zones": zones, "shown": list(self._shown)}

    def move(self, card: int, source: int, target: int, touched: str | None = None) -> str:
        """Follow a card that moved, and return its name."""
        if not is_plant(card):
            return self._board.card(card).name
        held = self._zones[self._board.path(source)]
        names = [name for name in held if self._category[name] == card]
        # A name that others saw go into a hand leaves it first, or its staying would tell them more
        # than the rules let them remember.
        shown = [name for name in names if name in self._shown]
        if source == p.PLANT_DECK:
            name = names[self._chance.below(len(names))]
        elif shown:
            name = touched if touched in shown else shown[-1]
            self._shown.remove(name)
        else:
            name = touched if touched in names else names[-1]
        del held[len(held) - 1 - held[::-1].index(name)]
        self._zones.setdefault(self._board.path(target), []).append(name)
        if p.is_hand(target) and source != p.PLANT_DECK:
            self._shown.append(name)
        return name

    def at(self, place: int, cards: list[int]) -> list[str]:
        """The names of all the cards in a place, in the order given."""
        if not cards:
            return []
        names = self._zones.get(self._board.path(place), [])
        if cards == [self._category[name] for name in names]:
            return names.copy()
        held: dict[int, list[str]] = {}
        for name in reversed(names):
            held.setdefault(self._category[name], []).append(name)
        return [held[card].pop() if is_plant(card) else self._board.card(card).name for card in cards]


def _plants_dealt(board: Board) -> list[tuple[int, list[int]]]:
    places = [(place, board.pile(place)) for place in (p.COMPOST, p.IN_PLAY)]
    for seat, garden in enumerate(board.gardens):
        places += [(at(seat, plot.slot), plot.cards()) for plot in garden.plots]
        places += [(at(seat, p.FURTHER_PLOT), garden.holdings.further)]
        places += [(at(seat, p.FACE_DOWN), garden.face_down), (at(seat, p.HAND), garden.hand)]
    return places
