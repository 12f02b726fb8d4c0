"""The legal moves, as the network reads them."""

from typing import Final

from mypy_extensions import i64

from potager.engine.inputs import NOTHING, Inputs
from potager.games.vicious.bot.prospects import Prospects
from potager.games.vicious.cards.plant_counts import CATEGORIES, count_in, total_of
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import BUYING, Board
from potager.games.vicious.rules.scoring import bonus_points
from potager.games.vicious.rules.spendable import category_of
from potager.games.vicious.rules.turn import to_move
from potager.games.vicious.rules.verb import verb_of
from potager.model.pending import answered_step, write_option

_TYPES: Final = 21
_PLACE_FACTS: Final = 19


def write_moves(board: Board, moves: list[int], prospects: list[Prospects], inputs: Inputs) -> None:
    mover = to_move(board)
    move: i64
    for move in moves:
        kind, what, where = m.type_of(move), m.what_of(move), m.where_of(move)
        card, target = i64(NOTHING), answered_step(board, inputs, move)
        first = second = i64(p.NOWHERE)  # The places that it is about.
        if kind == m.SWAP:
            is_in_order = prospects[p.seat_of(what)].lead <= prospects[p.seat_of(where)].lead
            if board.is_friendly(what) != board.is_friendly(where):
                is_in_order = board.is_friendly(what)
            first, second = (what, where) if is_in_order else (where, what)
            card, target = _card_at(first), _card_at(second)
        elif kind == m.GIVE:
            first, second, card = (
                what,
                p.at(where, p.slot_of(what) if p.is_plot(what) else p.HAND),
                _card_at(what),
            )
        elif m.STEAL <= kind <= m.BAN or kind == m.NAME:
            first = p.at(where, p.HAND)
        elif kind == m.CHOOSE:
            first, card = what, _card_at(what)
        elif kind == m.USE_ABILITY:
            card, target = what, inputs.step(what, m.ability_of(move), 0)
        elif kind >= m.PLANT and kind != m.DRAW:
            card = what
            if kind == m.PLANT or kind >= m.PAY:
                first = where
            if p.in_garden(first) and p.is_victory_card(first):
                target = p.slot_of(first)
            if kind == m.TAKE and what < CATEGORIES:
                second = p.at(mover, what)
            elif kind == m.PUT and p.in_garden(board.origin) and not board.has_effects:
                second = board.origin
        inputs.move(card, target)
        inputs.pick(kind, _TYPES)
        write_option(inputs, move)
        deck = what if kind == m.DRAW or kind == m.STEAL else p.NOWHERE
        inputs.flag(deck == p.PLANT_DECK)
        inputs.flag(deck == p.SPECIALIST_DECK)
        inputs.flag(first != p.NOWHERE and not p.in_garden(first))
        _own_card(board, prospects[mover], kind, card, first, inputs)
        _place(board, first, mover, prospects, inputs)
        _place(board, second, mover, prospects, inputs)
        if kind == m.SWAP:
            inputs.count(_points(board, second, prospects) - _points(board, first, prospects), 2)
            inputs.count(_bonus_for(board, second, first) - _bonus_for(board, first, first), 2)
            inputs.count(_bonus_for(board, first, second) - _bonus_for(board, second, second), 2)


def _card_at(place: i64) -> i64:
    return p.slot_of(place) if p.in_garden(place) and p.is_spot(place) else NOTHING


def _own_card(board: Board, own: Prospects, kind: i64, card: i64, place: i64, inputs: Inputs) -> None:
    """What the card, or the category of the Plot, means to the mover."""
    category = p.slot_of(place) if p.in_garden(place) and p.is_plot(place) else card
    if 0 <= category < CATEGORIES:
        paid: i64 = 0
        for pick in board.paid:
            paid += 1 if category_of(pick) == category else 0
        inputs.count(own.lacks_with_hand(category) + paid, 2)
        inputs.flag(own.lacks_with_hand(category) + paid > 0)
        inputs.flag(own.lacks_with_hand(category) + paid == 0)
        inputs.count(own.worth(category) - 1)
        inputs.count(_wanted(board, category) + paid - count_in(own.in_sight, category), 2)
        inputs.flag(kind == m.PAY and count_in(own.have, category) == paid + 1)
        inputs.skip(2)
    else:
        inputs.skip(6)
        is_victory = card != NOTHING and board.card(card).is_victory
        inputs.count(verb_of(board.card(card)).bonus(own.garden) if is_victory else 0, 3)
        inputs.count(total_of(own.have) - board.card(card).cost.printed if kind == m.BUY else 0, 3)


def _wanted(board: Board, category: i64) -> i64:
    """The most that any card on offer asks for, but for the one that is being bought."""
    most: i64 = 0
    for pile in range(p.FIRST_PILE, p.SECOND_PILE + 1):
        cards = board.pile(pile)
        if cards and not (board.phase is BUYING and cards[-1] == board.buying):
            most = max(most, count_in(board.card(cards[-1]).cost.counts, category))
    return most


def _points(board: Board, place: i64, prospects: list[Prospects]) -> i64:
    garden = board.gardens[p.seat_of(place)]
    if p.is_plot(place):
        return garden.plots[p.slot_of(place)].size * prospects[garden.seat].worth(p.slot_of(place))
    return bonus_points(board, garden, p.slot_of(place))


def _bonus_for(board: Board, victory_card: i64, place: i64) -> i64:
    """What the Victory Card at one place would add in the garden of another."""
    if not p.is_victory_card(victory_card) or not board.spot(victory_card).is_working:
        return 0
    return verb_of(board.card(p.slot_of(victory_card))).bonus(board.gardens[p.seat_of(place)])


def _place(board: Board, place: i64, mover: i64, prospects: list[Prospects], inputs: Inputs) -> None:
    if not p.in_garden(place):
        inputs.skip(_PLACE_FACTS)
        return
    owner = prospects[p.seat_of(place)]
    garden, is_friendly = owner.garden, board.options.friendly(mover, owner.garden.seat)
    inputs.flag(garden.seat == mover)
    inputs.flag(not is_friendly)
    inputs.count(0 if is_friendly else owner.lead, 8)
    inputs.count(owner.nearest, 3)
    inputs.count(garden.plants_held if p.is_hand(place) else 0, 2)
    inputs.count(garden.specialists_held if p.is_hand(place) else 0, 2)
    if not p.is_spot(place):
        inputs.skip(_PLACE_FACTS - 6)
        return
    spot, is_plot = board.spot(place), p.is_plot(place)
    inputs.flag(not is_plot)
    inputs.count(spot.size, 2)
    inputs.pick(spot.plants if is_plot and spot.plants < 2 else -1, 2)
    inputs.count(spot.wilds)
    inputs.flag(spot.afflicted)
    inputs.flag(spot.pollinated)
    inputs.flag(spot.bird_bath > 0)
    inputs.count(_points(board, place, prospects), 3)
    inputs.count(owner.worth(spot.slot) - 1 if is_plot else 0)
    inputs.count(owner.lacks(spot.slot) if is_plot else 0, 2)
    inputs.flag(is_plot and owner.lacks(spot.slot) >= 0 and spot.size > 0)
    inputs.count(min(spot.size, _wanted(board, spot.slot)) if is_plot else 0, 2)
