"""Which card to play or ability to use now, if any, and which Treatments to hold for a better moment."""

from typing import Final

from potager.games.nabis.bot import spending
from potager.games.nabis.bot.attacks import LETHAL
from potager.games.nabis.bot.card_values import Traits, unseen_value
from potager.games.nabis.bot.lookahead import Trials
from potager.games.nabis.bot.masking import MaskedCards
from potager.games.nabis.bot.spending import Purchase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, prices
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.garden_verbs import ForbidAttack, Tap
from potager.model.costs import Resources

NOTHING: Final = -1
_EFFORT: Final = 0.05  # Doing nothing beats doing something for nothing.
_DECISIVE: Final = LETHAL / 2
_SPARE_CANNA: Final = 0.25  # For each that is spent just before it would untap anyway.
_KEPT_READY: Final = 0.5  # The share of a Treatment's worth that keeping Canna for it has.


def in_garden_phase(board: Board, moves: list[int], masked_cards: MaskedCards) -> int:
    additions, others = [], []
    for move in moves:
        move_type = m.type_of(move)
        if move_type == m.PLAY and board.card(m.index_of(move)).kind == c.CANNA:
            additions.append(move)
        elif move_type == m.PLAY or move_type == m.USE or move_type >= m.USE_IN_HAND:
            others.append(move)
    addition = _canna_to_add(board, additions, masked_cards)
    if addition != NOTHING or not others:
        return addition
    trials = Trials(board, board.turn, masked_cards)
    now, purchases = trials.as_it_stands(), _ambushes(board, masked_cards.traits)
    for move in others:
        gain = trials.after(move) - now + _unseen(board, board.turn, move, masked_cards.traits)
        if gain > _EFFORT:
            purchases += _purchases(board, move, gain, masked_cards.traits)
    return _first_of(board, spending.best_buys(purchases, canna.spendable(board, board.active)))


def in_window(board: Board, moves: list[int], masked_cards: MaskedCards) -> int:
    seat, traits = board.priority, masked_cards.traits
    can_win = spending.reach(board, seat, traits) >= board.players[1 - seat].hp
    timely = [
        move
        for move in moves
        if (m.type_of(move) == m.PLAY and (can_win or _is_its_moment(board, traits[m.index_of(move)])))
        or (m.type_of(move) == m.USE and board.phase in (b.AFTER_BLOCKERS, b.BEFORE_DISCARD))
    ]
    if not timely:
        return NOTHING
    trials = Trials(board, seat, masked_cards)
    now, purchases = trials.as_it_stands(), []
    for move in timely:
        gain = trials.after(move) - now + _unseen(board, seat, move, traits)
        if (
            board.phase is b.BEFORE_DISCARD
            and m.type_of(move) == m.PLAY
            and not traits[m.index_of(move)].is_trick
        ):
            gain += _SPARE_CANNA * int(board.card(m.index_of(move)).total_cost)
        if gain > _EFFORT:
            purchases.append(Purchase(_price(board, seat, move), gain, move))
    return _first_of(board, spending.best_buys(purchases, canna.spendable(board, board.player(seat))))


def _unseen(board: Board, seat: int, move: int, traits: list[Traits]) -> float:
    if m.type_of(move) == m.PLAY:
        return traits[m.index_of(move)].unseen
    ability = m.ability_used(board, seat, move) if board.is_rich else None
    return 0.0 if ability is None else unseen_value(ability)


def _price(board: Board, seat: int, move: int) -> Resources:
    """If fighters must help to pay, it is taken to need all the Canna."""
    ability = m.ability_used(board, seat, move)
    if ability is not None:
        return prices.with_more(ability.costs[m.payment_of(move)], m.x_of(move))
    price = prices.price_of(board, seat, board.card(m.index_of(move)), m.x_of(move))
    ready = canna.spendable(board, board.player(seat))
    return price if ready.covers(price) else ready


def _is_its_moment(board: Board, traits: Traits) -> bool:
    """Whatever can wait for a later window does."""
    phase = board.phase
    if board.priority == board.turn and phase is not b.AFTER_BLOCKERS:
        return False
    if phase is b.AFTER_DRAW:
        return traits.does(Tap) or traits.does(ForbidAttack)
    if phase is b.AFTER_ATTACKERS:
        return not (traits.is_trick or traits.is_study)
    return phase is b.BEFORE_DISCARD or (phase is b.AFTER_BLOCKERS and not traits.is_study)


def _canna_to_add(board: Board, additions: list[int], masked_cards: MaskedCards) -> int:
    best, most = NOTHING, -1.0 - len(board.active.garden)
    for move in additions:
        card = board.card(m.index_of(move))
        use = spending.use_of_adding(board, card.color, masked_cards.traits) if len(additions) > 1 else 0.0
        if card.abilities:
            trials = Trials(board, board.turn, masked_cards)
            gain = trials.after(move) - trials.as_it_stands()
            use += gain if gain > 0.0 else -LETHAL
        if use > most:
            best, most = move, use
    return best


def _purchases(board: Board, move: int, gain: float, traits: list[Traits]) -> list[Purchase]:
    """One for each copy. A purchase with no move keeps its Canna for later."""
    if m.type_of(move) != m.PLAY:
        return [Purchase(_price(board, board.turn, move), gain, move)]
    number, price = m.index_of(move), _price(board, board.turn, move)
    card, own = board.card(number), traits[number]
    # Cards are drawn at the end of the opponent's turn, unless they might bring this turn's Canna.
    waits = (own.is_trick and not board.has_attacked) or (own.is_study and board.active.canna_added)
    if waits and gain < _DECISIVE:
        return [Purchase(price, gain, NOTHING)]
    again = Purchase(price, gain * (0.5 if card.kind == c.TREATMENT else 0.95), move)
    return [Purchase(price, gain, move)] + [again] * (board.active.hand.count(number) - 1)


def _ambushes(board: Board, traits: list[Traits]) -> list[Purchase]:
    """Canna kept for the opponent's attack, if one can come."""
    strongest = 0
    for permanent in board.defender.actors:
        strongest = max(strongest, int(permanent.power))
    return [
        Purchase(board.card(number).price, _KEPT_READY * min(traits[number].held, 1.5 * strongest), NOTHING)
        for number in board.active.hand
        if strongest and traits[number].is_ambush and board.card(number).kind == c.TREATMENT
    ]


def _first_of(board: Board, buys: list[Purchase]) -> int:
    """A card that watches others being played goes before them. Otherwise the best goes first."""
    best, most = NOTHING, 0.0
    for purchase in buys:
        if purchase.move != NOTHING:
            watches = m.type_of(purchase.move) == m.PLAY and board.card(m.index_of(purchase.move)).has(
                c.WHEN_PLAYING
            )
            rank = purchase.gain + (50.0 if watches else 0.0)
            if rank > most:
                best, most = purchase.move, rank
    return best
