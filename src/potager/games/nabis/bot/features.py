"""What the search bot judges a position by, as a turn begins. Cards count by their figures and abilities."""

import math
from typing import Final

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.games.nabis.bot import blocks, evaluation, lineup, spending
from potager.games.nabis.bot.attacks import Battle
from potager.games.nabis.bot.card_values import FAMILIES, Traits, life, standing, stock
from potager.games.nabis.bot.masking import masked_cards_for
from potager.games.nabis.bot.spending import Purchase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import legal
from potager.games.nabis.rules.board import Board, Player
from potager.model.costs import Resources

_TRIGGERS: Final[i64] = c.ON_BLOCKED.number + 1  # Those that the weights were trained on.
_DECISIVE: Final = 30.0  # The greedy bot's verdicts beyond this all mean much the same.


def features(board: Board) -> list[Features]:
    traits, table = masked_cards_for(board.options).traits, Features()
    table.note(math.sqrt(float(min(board.turns_taken, 60))))
    table.flag(board.options.pests_block)
    found = [table]
    for seat in range(2):
        side, player = Features(), board.players[seat]
        side.flag(seat == board.turn)
        _standing(side, player, traits)
        _garden(side, player, traits)
        _hand(side, board, seat, traits)
        _deck(side, board, player, traits)
        _attack(side, board, seat, traits)
        found.append(side)
    return found


def _standing(side: Features, player: Player, traits: list[Traits]) -> None:
    side.note(life(min(player.hp, 60)))
    side.count(min(player.hp, 40))
    side.note(1 / float(max(player.hp, 1) + 2))
    side.note(max(stock(len(player.deck)), -100.0))
    side.flag(len(player.deck) == 0)
    side.note(evaluation.holdings(player, traits))


def _garden(side: Features, player: Player, traits: list[Traits]) -> None:
    fighters, lasting = side.reserve(9), side.reserve(_TRIGGERS)
    power: i64 = 0
    toughness: i64 = 0
    for permanent in player.actors:
        own = traits[permanent.number]
        if permanent.card.triggers:
            for trigger in range(_TRIGGERS):
                side.add(lasting + trigger, 0.0 if trigger == c.ON_PLAY.number else own.once[trigger])
        if not permanent.fights:
            side.add(fighters, own.lasting)
            side.add(fighters + 1, 1.0)
            continue
        side.add(fighters + 2, 1.0)
        side.add(fighters + 3, float(min(permanent.power, 12)))
        side.add(fighters + 4, float(min(permanent.toughness, 12)))
        side.add(fighters + 5, standing(permanent, own))
        side.add(fighters + 6, 1.0 if permanent.toughness <= 2 else 0.0)
        side.add(fighters + 7, 1.0 if permanent.tapped else 0.0)
        side.add(fighters + 8, float(permanent.power) if permanent.marks & c.UNBLOCKABLE else 0.0)
        power, toughness = max(power, permanent.power), max(toughness, permanent.toughness)
    side.count(min(power, 10))
    side.count(min(toughness, 10))
    side.note(math.sqrt(side.values[fighters + 2]))


def _hand(side: Features, board: Board, seat: i64, traits: list[Traits]) -> None:
    """By how soon each card can be paid for."""
    player = board.players[seat]
    owned, in_sight = Resources(0, 0, 0, 0, 0), Resources(0, 0, 0, 0, 0)
    for permanent in player.garden:
        if permanent.card.kind == c.CANNA:
            owned.add(permanent.card.color, 1)
            in_sight.add(permanent.card.color, 1)
    for number in player.hand:
        if board.card(number).kind == c.CANNA:
            in_sight.add(board.card(number).color, 1)
    spare = in_sight.total - owned.total
    for most in (3, 4, 5, 6, 8):
        side.count(min(owned.total, most))
    for most in (3, 4, 6):
        side.count(min(in_sight.total, most))
    side.count(spare)
    side.flag(spare > 0 and owned.total < 6)
    side.count(min(len(player.hand) - spare, 10))
    soonest = in_sight.copy()
    soonest.total = owned.total + min(spare, 1)
    by_wait, families, ready = side.reserve(8), side.reserve(len(FAMILIES) + 1), side.reserve(2)
    purchases: list[Purchase] = []
    for number in player.hand:
        card, own = board.card(number), traits[number]
        if card.kind == c.CANNA:
            continue
        wait: i64 = 0 if soonest.covers(card.price) else 1 if in_sight.covers(card.price) else 2
        if wait == 2 and card.total_cost <= in_sight.total:
            wait = 3  # For want of a colour.
        side.add(by_wait + 2 * wait + (0 if card.fights else 1), own.held)
        if wait == 0 and len(purchases) < 6 and not own.is_trick:
            purchases.append(Purchase(card.price, own.held, 0))
        if wait <= 1:
            side.add(families, own.lasting)
            for index in range(len(FAMILIES)):
                side.add(families + 1 + index, 1.0 if own.families >> index & 1 else 0.0)
        if seat != board.turn and card.kind == c.TREATMENT and player.ready.covers(card.price):
            side.add(ready + (0 if own.is_trick or own.is_ambush else 1), own.held)
    tempo = spending.total_gain(spending.best_buys(purchases, soonest))
    side.note(tempo if seat == board.turn else 0.0)
    side.note(0.0 if seat == board.turn else tempo)


def _deck(side: Features, board: Board, player: Player, traits: list[Traits]) -> None:
    """What the next draw brings on average."""
    first, share = side.reserve(6), 1 / float(max(len(player.deck), 1))
    canna = held = cost = burn = lasting = fighters = 0.0
    for number in player.deck:
        card, own = board.card(number), traits[number]
        if card.kind == c.CANNA:
            canna += 1
        else:
            held += own.held
            cost += float(card.total_cost)
            burn += float(own.burn)
            lasting += own.lasting
            fighters += 1.0 if card.fights else 0.0
    for index, total in enumerate([canna, held, cost, burn, lasting, fighters]):
        side.add(first + index, share * total)
    side.note(math.sqrt(float(len(player.compost))))


def _attack(side: Features, board: Board, seat: i64, traits: list[Traits]) -> None:
    """What the player's next attack would do, if every fighter went and the blocks were the best."""
    is_active, hp = seat == board.turn, max(board.players[1 - seat].hp, 1)
    attackers = lineup.attackers(board, seat, traits, not is_active)
    blockers = lineup.blockers(board, 1 - seat, traits, not is_active)
    safe = 0
    for attacker in attackers:
        risk = 0.0
        if not attacker.is_unblockable:
            for blocker in blockers:
                risk = max(risk, blocks.exchange(attacker, blocker))
        safe += attacker.power if risk == 0.0 else 0
    burn = 0
    for number in board.players[seat].hand:
        burn += traits[number].burn
    reach = spending.reach(board, seat, traits)
    through = blocks.assign(attackers, blockers, 1)
    first = side.reserve(10) + (0 if is_active else 5)
    side.add(first, min(1.0, float(safe) / float(hp)))
    side.add(first + 1, min(1.0, float(through + burn) / float(hp)))
    side.add(first + 2, 1.0 if through + reach >= hp else 0.0)
    side.add(first + 3, float(min(safe, 12)))
    side.add(first + 4, float(max(-4, min(len(attackers) - len(blockers), 4))))
    side.note(min(1.0, float(burn) / float(hp)))
    battle_value = Battle(board, traits, reach).at_best(False) if is_active else 0.0
    side.note(max(-_DECISIVE, min(battle_value, _DECISIVE)))


def digest_view(board: Board, digest: Digest) -> None:
    """What the player to move can see."""
    for number in (
        board.turns_taken,
        board.phase.number,
        board.passes,
        board.cursor,
        board.in_play,
        board.owed,
    ):
        digest.add(number)
    digest.add(board.pay_from << 2 | int(board.has_attacked) << 1 | int(board.combat_prevented))
    digest.add_pile(board.players[legal.to_move(board)].hand)
    for frame in board.frames:
        digest.add(frame.card << 24 | frame.ability.number << 16 | (frame.at + 1) << 8 | frame.left)
        digest.add(frame.serial << 24 | frame.it)
    for player in board.players:
        ready = player.ready
        digest.add(player.hp * 4096 + len(player.hand) * 2 + int(player.canna_added))
        digest.add(ready.first << 30 | ready.second << 20 | ready.third << 10 | ready.fourth)
        digest.add(len(player.garden) << 16 | len(player.compost))
        for permanent in player.actors:
            state = int(permanent.tapped) << 2 | int(permanent.attacking) << 1 | int(permanent.blocked)
            digest.add(permanent.number << 32 | permanent.blocking * 64 + permanent.marks * 8 + state)
            digest.add(
                permanent.power * 65536
                + permanent.toughness * 256
                + permanent.damage
                + (permanent.uses << 24)
            )
