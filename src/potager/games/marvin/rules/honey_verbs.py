"""The verbs for honey. Each class here with a spelling is part of the language."""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import health
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.picking import ByPlayers
from potager.games.marvin.rules.verb import MarvinVerb, bounded
from potager.model.abilities import Ability, Frame, Step


class ChangesHoney(ByPlayers):
    sign: ClassVar[int] = 1

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        health.earn(board, seat, frame.card, self.sign * bounded(board, frame, amount))


@final
class GainHoney(ChangesHoney):
    spelling = "gain {number} honey"
    wording = "gain {0} honey"
    also = (
        "(gain|get|earn|+) {number} (more|extra|additional|bonus|) honey (tokens|)",
        "(gain|get) an (extra|additional) {number} honey",
    )
    honey_sign = 1
    reacts = True
    examples = (Example("ally", "play: gain 1 honey", "It is on no card, and counts at the end."),)


@final
class LoseHoney(ChangesHoney):
    spelling = "lose {number} honey"
    wording = "lose {0} honey"
    also = ("- {number} honey",)
    sign = -1
    honey_sign = -1
    reacts = True
    examples = (Example("tool", "once: gain 4 combat; lose 1 honey", "A score can go below 0."),)


class Scores(MarvinVerb):
    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return (
            ""
            if ability.trigger is c.AT_SCORING
            else "belongs after 'score:'. Did you mean 'gain' or 'lose'?"
        )


@final
class Worth(Scores):
    spelling = "worth {number} honey"
    wording = "this is worth {0} extra honey"
    also = (
        "(this (card|) is|it is|it's|is|) worth (+|an extra|an additional|) {number} (extra|more|bonus|) "
        "honey",
        "score {number} honey",
    )
    honey_sign = 1
    examples = (Example("boon", "score: worth 1 honey per 2 allies you own", "Besides any in its column."),)


@final
class WorthLess(Scores):
    spelling = "worth {number} less honey"
    wording = "this is worth {0} less honey"
    also = ("(this (card|) is|) worth (-|minus) {number} honey",)
    honey_sign = -1
    examples = (
        Example(
            "boon", "score: worth 1 less honey per starter you own", "The honey column can be negative too."
        ),
    )


@final
class RivalsGainHoney(ChangesHoney):
    spelling = "{rivals} gains {number} honey"
    wording = "{0} gains {1} honey"
    is_hostile = False
    examples = (Example("ally", "play: next rival gains 1 honey", "The player on your left."),)


@final
class RivalsLoseHoney(ChangesHoney):
    spelling = "{rivals} loses {number} honey"
    wording = "{0} loses {1} honey"
    sign = -1
    examples = (Example("ally", "play: previous rival loses 1 honey", "The player on your right."),)


@final
class Steal(ChangesHoney):
    spelling = "steal {number} honey from {rivals}"
    wording = "steal {0} honey from {1}"
    also = ("take {number} honey from {rivals}",)
    examples = (
        Example(
            "ally", "play: steal 1 honey from chosen rival", "They lose it and you gain it, even below 0."
        ),
    )

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        if seat != frame.seat:
            health.earn(board, seat, frame.card, -bounded(board, frame, amount))
            super().perform_for(board, frame, frame.seat, amount)
