"""The Vicious Victory Cards (V22 to V25, V28, V29)."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.places import at
from potager.games.vicious.rules.targets import Targets
from potager.games.vicious.rules.verb import ViciousCard
from potager.model.abilities import Frame
from potager.model.modifiers import Modifier, change


class InvasiveYeti(ViciousCard):
    name = "Invasive Yeti"
    text = "Each resupply must come from a single deck."
    modifier = Modifier([], c.DRAWS_FROM_ONE_DECK)


class BuriedCompetition(ViciousCard):
    name = "Buried Competition"
    text = "In a turn you may plant or harvest, never both."
    modifier = Modifier([], c.PLANTS_OR_HARVESTS)


class BarrowOfFun(ViciousCard):
    name = "Barrow of Fun"
    text = "Your other Victory Cards add no bonus to your score."
    modifier = Modifier([], c.NO_BONUSES)


class TackyFlamboyance(ViciousCard):
    name = "Tacky Flamboyance"
    text = "Your resupply is one card smaller."
    modifier = change(c.RESUPPLY, -1)


class MiserableCompany(ViciousCard):
    name = "Miserable Company"
    text = "Pollinators on your Plots keep out Pestilence, and nothing else."
    modifier = Modifier([], c.PLOTS_UNPROTECTED)


class DubiousApple(ViciousCard):
    name = "Dubious Apple"
    text = "In their last turn, another gardener may take this card by giving you one whole Plot."
    is_usable = True
    is_once_a_turn = True
    is_for_last_turn = True
    is_used_by_rivals = True

    def find_targets(self, board: Board, targets: Targets) -> None:
        for owner in board.gardens:
            if owner.has_unafflicted(targets.card) and board.can_take(owner, owner.spot(targets.card)):
                for plot in board.garden.plots:
                    if plot.plants:
                        targets.offer(m.GIVE, at(board.turn, plot.slot), owner.seat)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        super().repeat(board, frame, move)
        board.hand_over(at(m.where_of(move), frame.card), board.turn)
        board.emit_own(ViciousEvent.TOOK)


class GardenDecor(ViciousCard):
    name = "Garden Decor"
    text = "Lose 2 points for each Pollinator and Pestilence in your garden."

    def bonus(self, garden: Garden) -> i64:
        return -2 * sum([spot.markers for spot in garden.spots()])


class EternalStruggle(ViciousCard):
    name = "The Eternal Struggle"
    text = "Your Plants score nothing, though bonuses for them still count."
    modifier = Modifier([], c.PLANTS_SCORE_NOTHING)
