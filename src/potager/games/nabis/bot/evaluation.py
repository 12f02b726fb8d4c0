"""How good a board is for one seat, with the combat that is coming counted in."""

from typing import Final

from potager.games.nabis.bot import spending
from potager.games.nabis.bot.attacks import LETHAL, Battle
from potager.games.nabis.bot.card_values import Traits, life, standing, stock
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.board import Board, Player
from potager.games.nabis.rules.limits import HAND_LIMIT
from potager.model.board import Phase

WON: Final = 10 * LETHAL
_TURNS_AHEAD: Final = 5  # For which a card that costs HP or cards each turn is charged.
_IN_COMPOST: Final = 0.1
_OVER_THE_LIMIT: Final = 2.0


def evaluate(board: Board, seat: int, phase: Phase, traits: list[Traits]) -> float:
    """`phase` is the real board's, because a masked one has none."""
    own, other = board.player(seat), board.player(1 - seat)
    if own.has_lost or other.has_lost:
        return WON * (int(other.has_lost) - int(own.has_lost))
    reach = spending.reach(board, seat, traits)
    if reach >= other.hp:
        return WON / 2 - 10.0 * min(100, other.hp)
    battle = Battle(board, traits, reach if seat == board.turn else 0)
    if phase is b.AFTER_ATTACKERS:
        battle_value = battle.as_declared()
    elif board.has_attacked or phase is b.BEFORE_DISCARD or phase is b.DISCARDING:
        battle_value = battle.without_attack()
    else:
        battle_value = battle.at_best(False)
    return (
        holdings(own, traits)
        - holdings(other, traits)
        + (battle_value if seat == board.turn else -battle_value)
    )


def holdings(player: Player, traits: list[Traits]) -> float:
    total = _IN_COMPOST * len(player.compost) - _OVER_THE_LIMIT * max(0, len(player.hand) - HAND_LIMIT)
    for number in player.hand:
        total += traits[number].held
    canna = hp_drain = deck_drain = 0
    for permanent in player.garden:
        own = traits[permanent.number]
        total += standing(permanent, own)
        hp_drain += own.hp_drain
        deck_drain += own.deck_drain
        if permanent.card.kind == c.CANNA:
            canna += 1
            total += 3.0 if canna <= 4 else 2.0 if canna <= 6 else 0.7
    hp, cards = player.hp - _TURNS_AHEAD * hp_drain, len(player.deck)
    total += life(hp) if hp > 0 else 3.0 * hp - 10.0
    return total + stock(max(min(1, cards), cards - _TURNS_AHEAD * deck_drain))
