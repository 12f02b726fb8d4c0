"""The verbs that change the rules for a Gardener, set HP, or end the game."""

from typing import final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import damage, verb_base
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb import OnGardeners
from potager.games.nabis.rules.verb_base import shown
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import Duration


class Ruling(OnGardeners):
    """It lasts for the turn, or after `static:` while its card stays."""

    lasts = "this turn"
    layer = verb_base.APART
    flag = c.RULES_GARDENERS

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        board.player(seat).edit().rules |= self.rule
        board.emit_for(frame)

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if step.duration is Duration.USUAL else "lasts for this turn, or after 'static:'."


@final
class NoHandLimit(Ruling):
    spelling = "no hand limit for {gardener}"
    also = ("{gardener} have no (maximum hand size|hand limit)",)
    wording = "there is no hand limit for {0}"
    lasting_wording = "there is no hand limit for {0}"
    examples = shown(
        "heirloom", "static: no hand limit for you", "Nothing is composted in the Discard phase."
    )
    rule = c.NO_HAND_LIMIT


@final
class ForbidHealing(Ruling):
    spelling = "forbid {gardener} to heal"
    wording = "{0} can’t gain HP"
    lasting_wording = "{0} can’t gain HP"
    examples = shown("pesticide", "static: forbid opponent to heal", "By lifelink either.")
    rule = c.CANT_HEAL


@final
class ForbidPlaying(Ruling):
    spelling = "forbid {gardener} to play"
    also = ("{gardener} can't play card",)
    wording = "{0} can play only Canna"
    lasting_wording = "{0} can play only Canna"
    examples = shown("treatment", "play: forbid opponent to play", "Abilities can still be used.")
    rule = c.CANT_PLAY


@final
class Shelter(Ruling):
    spelling = "shelter {gardener}"
    also = ("{gardener} take no damage",)
    wording = "{0} can’t be damaged"
    lasting_wording = "{0} can’t be damaged"
    examples = shown("treatment", "play: shelter you", "Losing HP is not damage.")
    rule = c.SHELTERED


@final
class MoreCanna(Ruling):
    spelling = "allow {gardener} {number} more canna"
    also = (
        "{gardener} may (play|add) {number} (additional|extra|more) canna (each turn|on each of your "
        "turns|on each of their turns|a turn|)",
    )
    wording = "{0} may add {1} more Canna"
    lasting_wording = "{0} may add {1} more Canna each turn"
    examples = shown("heirloom", "static: allow you 1 more canna", "From the hand, as usual.")
    rule = c.MORE_CANNA

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        board.player(seat).edit().spare_canna += amount
        board.emit_for(frame)


class StaticRuling(Ruling):
    lasts = ""

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if ability.trigger is c.STATIC else "works only after 'static:'."


@final
class Armor(StaticRuling):
    spelling = "armor {number} for {gardener}"
    wording = "all damage to {1} is reduced by {0}"
    lasting_wording = "all damage to {1} is reduced by {0}"
    examples = shown("heirloom", "static: armor 1 for you", "From each card, each time.")
    rule = c.ARMOR


@final
class HealMore(StaticRuling):
    spelling = "healing {number} more for {gardener}"
    wording = "all HP gained by {1} is raised by {0}"
    lasting_wording = "all HP gained by {1} is raised by {0}"
    examples = shown("plant", "static: healing 1 more for you", "Each time, before any doubling.")
    rule = c.HEALS_MORE


@final
class HealDouble(StaticRuling):
    spelling = "double healing for {gardener}"
    wording = "all HP gained by {0} is doubled"
    lasting_wording = "all HP gained by {0} is doubled"
    examples = shown("pesticide", "static: double healing for you", "Two such cards make it four times.")
    rule = c.HEALS_DOUBLE


@final
class DealDouble(StaticRuling):
    spelling = "double damage for {gardener}"
    wording = "all damage from cards controlled by {0} is doubled"
    lasting_wording = "all damage from cards controlled by {0} is doubled"
    examples = shown("pesticide", "static: double damage for you", "Before any of it is prevented.")
    rule = c.DEALS_DOUBLE


class SettingHp(OnGardeners):
    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        change = amount - board.player(seat).hp
        if change > 0:
            damage.gain_hp(board, seat, frame.card, change)
        elif change:
            damage.lose_hp(board, seat, -change)
            board.emit(NabisEvent.HP_LOST, seat, frame.card, -change)


@final
class SetHp(SettingHp):
    spelling = "set hp to {number}"
    also = ("your hp (total|) become {number}",)
    wording = "set your HP to {0}"
    examples = shown("treatment", "play: set hp to 20", "You gain or lose the difference.")


@final
class SetPlayerHp(SettingHp):
    spelling = "set hp of {player} to {number}"
    also = ("{player} hp (total|) become {number}",)
    wording = "set the HP of {0} to {1}"
    examples = shown(
        "treatment", "play: set hp of chosen gardener to 10", "They gain or lose the difference."
    )


class Ending(OnGardeners):
    """The loser is left with no HP."""

    def end(self, board: Board, frame: Frame, loser: i64) -> None:
        board.player(loser).hp = min(0, board.player(loser).hp)
        board.emit_for(frame)


@final
class Win(Ending):
    spelling = "win"
    wording = "win the game"
    examples = shown("pesticide", "start if at least 7 your canna: win", "Your opponent is left with no HP.")

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        self.end(board, frame, 1 - seat)


@final
class Lose(Ending):
    spelling = "lose game"
    wording = "lose the game"
    examples = shown("plant", "dies: lose game", "You are left with no HP.")

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        self.end(board, frame, seat)
