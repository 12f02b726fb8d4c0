"""What the search bot judges a position by, as a turn begins. Cards count by their figures and abilities."""

import math
from typing import Final

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.games.marvin.bot.best_buys import Item, best_basket
from potager.games.marvin.bot.card_values import CardValues
from potager.games.marvin.bot.forecast import Forecast, PlayStyle, turns_left
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import card_verbs as v
from potager.games.marvin.rules import health, scoring
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.gardener_verbs import Damage, DamageRivals, Draw, Gain, Heal, Lose, Prevent
from potager.games.marvin.rules.piles import HAND_SIZE

_EVEN: Final = PlayStyle()
# Abilities are summed by verb, in the order that the network was trained on. It knows of no other verb.
_VERBS: Final[list[type]] = [
    *(Gain, Lose, Draw, Heal, Damage, DamageRivals, Prevent, v.Discount, v.MarkUp, v.Weaken, v.Strengthen),
    *(v.Discard, v.DiscardThis, v.Reveal, v.Scout, v.Remove, v.Take, v.PutOnDeck),
]
_PLACES: Final = {verb: place for place, verb in enumerate(_VERBS)}
_GAIN_COMBAT: Final = len(_VERBS)
_PAYMENTS: Final = _GAIN_COMBAT + 1
_SUMS: Final = _PAYMENTS + 1


def features(board: Board) -> list[Features]:
    turns, scores = turns_left(board), scoring.scores(board)
    found = [_table(board, turns)]
    for seat in range(board.options.players):
        own = board
        if seat != board.turn:
            own = board.copy()
            own.give_turn(seat)
        side, card_values = Features(), CardValues(Forecast(own, _EVEN))
        _standing(side, board, seat, scores, turns)
        _deck(side, card_values)
        _next_hand(side, own, card_values, seat == board.turn)
        found.append(side)
    return found


def _table(board: Board, turns: float) -> Features:
    table, left = Features(), len(board.garden_deck)
    table.note(turns)
    table.note(math.sqrt(turns))
    table.pick((left + 1) // 2, 8)
    table.pick(board.options.players - 2, 3)
    table.count(min(board.round, 12))
    return table


def _standing(side: Features, board: Board, seat: i64, scores: list[int], turns: float) -> None:
    player, options = board.players[seat], board.options
    lead = float(scores[seat]) - float(sum(scores)) / float(options.players)
    wait = (seat - board.turn + options.players) % options.players
    side.note(lead)
    side.note(lead / math.sqrt(turns + 0.5))
    side.note(lead / (turns + 0.5))
    side.flag(wait == 0)
    side.note(float(wait) / float(options.players))
    side.flag(len(board.garden_deck) > 3 * wait)
    short = max(options.gnome_requires - board.honey(player.trophies), 0)
    side.flag(short == 0)
    side.note(1 / (1 + float(short) / 4))
    side.note(math.sqrt(turns) / (1 + float(short) / 4))
    side.count(min(player.health, 20))
    side.note(float(min(player.health, 20)) * math.sqrt(turns))
    side.pick(player.health, 8)
    side.flag(player.health == options.full_health)
    side.count(min(len(player.trophies), 20))
    side.count(min(len(player.removed), 15))


def _deck(side: Features, card_values: CardValues) -> None:
    """What a usual hand brings, counted for more the more turns there are to come."""
    forecast = card_values.forecast
    totals, cards = forecast.totals, forecast.board.options.cards
    weight = math.sqrt(forecast.turns)
    share = weight * HAND_SIZE / card_values.bulk()
    side.note(weight * card_values.hand_value())
    side.note(card_values.hand_value())
    side.note(weight * forecast.health(forecast.board.player.health) / (1 + forecast.turns))
    side.note(share)
    side.note(share * float(totals.purchase))
    side.note(share * float(totals.combat))
    side.note(share * float(totals.purchase) * weight)
    side.note(share * float(totals.combat) * weight)
    side.note(share * math.sqrt(float(totals.purchase * totals.combat)))
    side.note(math.sqrt(float(len(totals.cards))))
    kinds, weak = side.reserve(c.BOON + 1), 0.0
    for number in totals.cards:
        card = cards[number]
        side.add(kinds + min(card.kind, c.BOON), share)
        if not card.triggers and card.purchase + card.combat <= 1:
            weak += 1
    side.note(share * weak)
    side.note(share * forecast.removals * weak / (weak + forecast.removals + 1))
    sums = side.reserve(_SUMS)
    for number in totals.able:
        _add_abilities(side, sums, card_values, cards[number], share)


def _add_abilities(side: Features, first: i64, card_values: CardValues, card: Card, share: float) -> None:
    for ability in card.abilities:
        uses = share * card_values.uses(ability, card.tags)
        if uses > 0:
            for step in ability.steps:
                is_combat = isinstance(step.verb, Gain) and step.resource == c.COMBAT
                place = _GAIN_COMBAT if is_combat else _PLACES.get(type(step.verb), -1)
                if place >= 0:
                    side.add(first + place, uses * card_values.forecast.amount(step, card.tags))
            if ability.trigger.is_used:
                side.add(first + _PAYMENTS, uses * float(ability.costs[0].total))


def _next_hand(side: Features, board: Board, card_values: CardValues, is_moving: bool) -> None:
    """The hand that is drawn already, or else the cards that the next one comes from."""
    player, cards = board.player, board.options.cards
    purchase = combat = coming = 0.0
    for number in player.deck:
        coming += card_values.power_of(cards[number])
    usual = card_values.hand_value() / HAND_SIZE
    side.note((coming - usual * float(len(player.deck))) / (1 + float(len(player.deck)) / 20))
    side.note(float(len(player.deck)) / card_values.bulk())
    first = side.reserve(9)
    if not is_moving:
        return
    held = 0.0
    for slot in player.hand:
        purchase += float(slot.card.purchase)
        combat += float(slot.card.combat)
        held += card_values.power_of(slot.card)
    side.add(first, held - usual * HAND_SIZE)
    damage, healing, _ = health.health_change(board)
    side.add(first + 1, float(min(damage - healing, player.health)))
    side.add(first + 2, 1.0 if damage - healing >= player.health else 0.0)
    if player.health == 0:
        return
    for pool, budget in ((c.PURCHASE, purchase), (c.COMBAT, combat)):
        items: Item | None = None
        for slot in board.zone:
            if slot.card.tags & (c.FOR_SALE if pool == c.PURCHASE else 1 << c.THREAT):
                items = Item(board.price(slot), card_values.value(slot.number), items)
        side.add(first + 3 + 2 * pool, best_basket(items, int(budget)))
        side.add(first + 4 + 2 * pool, best_basket(items, int(budget) + 3))
    for slot in board.zone:
        if slot.card.kind == c.GNOME and board.honey(player.trophies) >= board.options.gnome_requires:
            side.add(first + 7, 1.0 if purchase >= float(board.price(slot)) else 0.3)
        elif slot.card.has(c.IN_ZONE) and slot.card.kind == c.EFFECT:
            side.add(first + 8, _windfall(board, slot.card))


def _windfall(board: Board, card: Card) -> float:
    """What an effect card in the Zone adds to the pools."""
    gain = 0.0
    for ability in card.abilities:
        if ability.trigger is c.IN_ZONE:
            for step in ability.steps:
                if isinstance(step.verb, (Gain, Draw, v.Discount, v.Weaken, v.Reveal)):
                    gain += float(board.amount(step))
                elif isinstance(step.verb, (Lose, v.MarkUp, v.Strengthen, v.Discard)):
                    gain -= float(board.amount(step))
    return gain


def digest_view(board: Board, digest: Digest) -> None:
    """What the player to move can see."""
    ledger, player = board.ledger, board.player
    for number in (
        board.turns_taken,
        board.phase.number,
        len(board.garden_deck),
        player.health,
        player.known,
    ):
        digest.add(number)
    for number in (ledger.purchase, ledger.combat, ledger.damage, ledger.healing, ledger.rival_damage):
        digest.add(number)
    digest.add(ledger.shield << 16 | ledger.removals)
    digest.add(-1 if v.scouted(board) is None else board.garden_deck[-1])
    for shift in ledger.shifts:
        digest.add(shift)
    for pile in (player.deck, player.discard, player.trophies):
        digest.add_pile(pile)
    for slots in (board.zone, player.hand, board.waiting):
        digest.add(len(slots))
        for slot in slots:
            digest.add(slot.number << 32 | slot.uses)
            digest.add(slot.modifier.of(c.PRICE) * 256 + slot.modifier.of(c.DAMAGE_PREVENTED))
    if board.options.is_extended:
        _digest_extras(board, digest)
    for frame in board.frames:
        digest.add(frame.card << 24 | frame.ability.number << 16 | (frame.at + 1) << 8 | frame.left)


def _digest_extras(board: Board, digest: Digest) -> None:
    for number in (board.ledger.actions, board.ledger.extra_buys, len(board.stock), len(board.standing)):
        digest.add(number)
    digest.add_pile(board.garden_deck[len(board.garden_deck) - board.garden_known :])
    for player in board.players:
        digest.add(player.honey)
        digest.add_pile(player.deck[len(player.deck) - player.known :])
        digest.add_pile(player.discard)
        for slot in player.in_play():
            digest.add(slot.number << 32 | slot.uses << 1 | int(slot.is_spent))
    for frame in board.frames:
        digest.add(frame.amount << 32 | frame.it_card + 1 if frame.recalls else 0)
