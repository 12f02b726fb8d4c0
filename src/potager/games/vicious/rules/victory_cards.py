"""The Victory Cards of the box (V19 to V22, V25)."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import NO_TAKING, Garden
from potager.games.vicious.rules.places import PLANT_DECK, at
from potager.games.vicious.rules.spendable import Spendable, spendable_of
from potager.games.vicious.rules.targets import Targets
from potager.games.vicious.rules.verb import VictoryCard
from potager.model.abilities import Frame
from potager.model.modifiers import Modifier, change

MANURE_PLANTS: Final = 7


class GardenGloves(VictoryCard):
    name = "Garden Gloves"
    text = "Score 1 more for each card in your Fruit Plot, even if it is Afflicted."

    def bonus(self, garden: Garden) -> i64:
        return garden.plots[c.FRUIT].size


class ShearLuck(VictoryCard):
    name = "Shear Luck"
    text = "Score 1 more for each card in your Produce Plot, even if it is Afflicted."

    def bonus(self, garden: Garden) -> i64:
        return garden.plots[c.PRODUCE].size


class CarnivorousPlants(VictoryCard):
    name = "Carnivorous Plants"
    text = "Score 1 more for each card in your Flower Plot, even if it is Afflicted."

    def bonus(self, garden: Garden) -> i64:
        return garden.plots[c.FLOWER].size


class BalmyWeather(VictoryCard):
    name = "Balmy Weather"
    text = "Score 1 more for each card in your Herb Plot, even if it is Afflicted."

    def bonus(self, garden: Garden) -> i64:
        return garden.plots[c.HERB].size


class TwoMorePoints(VictoryCard):
    text = "Score 2 more."

    def bonus(self, garden: Garden) -> i64:
        return 2


class NefairyousPixies(TwoMorePoints):
    name = "Nefairyous Pixies"


class OldDirtBag(TwoMorePoints):
    name = "Old Dirt Bag"


class SnailEatingDucks(VictoryCard):
    name = "Snail-Eating Ducks"
    text = "Score 4 more if you end with all four Plots, Afflicted or not."

    def bonus(self, garden: Garden) -> i64:
        return 4 if all(plot.size > 0 for plot in garden.plots) else 0


class MisterBumbles(VictoryCard):
    name = "Mister Bumbles"
    text = "Once a turn, trade one of your Plants for one from another garden."
    is_usable = True
    is_once_a_turn = True

    def find_targets(self, board: Board, targets: Targets) -> None:
        """A trade within one category would change nothing, so it is not offered."""
        for mine in board.garden.plots:
            if not mine.plants or not board.garden.can_harvest(mine):
                continue
            for garden in board.gardens:
                if garden is board.garden or not board.can_add(garden, garden.plots[mine.slot]):
                    continue
                for theirs in garden.plots:
                    if board.is_guarded(garden, theirs, NO_TAKING) or not board.can_add(
                        board.garden, board.garden.plots[theirs.slot]
                    ):
                        continue
                    if theirs.slot != mine.slot and theirs.plants and not garden.is_protected(theirs):
                        targets.offer(m.SWAP, at(board.turn, mine.slot), at(garden.seat, theirs.slot))
            if targets.is_answered:
                return


class GnudistGnomes(VictoryCard):
    name = "Gnudist Gnomes"
    text = "Your Afflicted Plots can still be harvested, and still score."
    modifier = Modifier([], c.IGNORES_PESTILENCE)


class FabulousFungi(VictoryCard):
    name = "Fabulous Fungi"
    text = "Score 2 for each Pollinator in your garden."

    def bonus(self, garden: Garden) -> i64:
        return 2 * sum([spot.pollinators for spot in garden.spots()])


class Greenhouse(VictoryCard):
    name = "Greenhouse"
    text = "In your last turn, you may swap this for another garden’s unpollinated Victory Card."
    is_usable = True
    is_once_a_turn = True
    is_for_last_turn = True

    def find_targets(self, board: Board, targets: Targets) -> None:
        for garden in board.gardens:
            for won in garden.victory:
                if garden is not board.garden and not won.pollinated and board.can_take(garden, won):
                    targets.offer(m.SWAP, at(board.turn, targets.card), at(garden.seat, won.slot))


class Manure(VictoryCard):
    name = "Manure"
    text = "Harvest seven cards from one Plot to take another gardener’s unpollinated Victory Card."
    is_usable = True
    harvests = MANURE_PLANTS

    def payable(self, board: Board, spendable: Spendable) -> Spendable:
        if not spendable.spare:
            return spendable
        large = spendable_of(board.garden, MANURE_PLANTS)
        return Spendable(large.plants, large.wilds, True)

    def find_targets(self, board: Board, targets: Targets) -> None:
        for garden in board.gardens:
            for won in garden.victory:
                if garden is not board.garden and not won.pollinated and board.can_take(garden, won):
                    targets.offer(m.TAKE, won.slot, at(garden.seat, won.slot))


class EnchantedGarden(VictoryCard):
    name = "Enchanted Garden"
    text = "Your resupply is one card larger."
    modifier = change(c.RESUPPLY, 1)


class Terrarium(VictoryCard):
    name = "Terrarium"
    text = "Once a turn, harvest a Wild Bloom to draw three Plants."
    is_usable = True
    is_once_a_turn = True
    harvests = 1
    choices_asked = 0

    def payable(self, board: Board, spendable: Spendable) -> Spendable:
        return Spendable(0, spendable.wilds, False)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for _ in range(3):
            if board.can_draw(PLANT_DECK):
                board.draw(PLANT_DECK, board.hand)

    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        return True
