"""Why a card can't be touched now."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, legal, limits, prices
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.moves import cost_words
from potager.games.nabis.table import touches


def reasons(board: Board, seat: int) -> dict[str, str]:
    """For the Garden phase or a window. The client shows a reason only for a card that is in no choice."""
    player = board.players[seat]
    found: dict[str, str] = {}
    for number in dict.fromkeys(player.hand):
        card = board.card(number)
        found[touches.card_in(b.HAND, seat, card.name)] = _cant_play(board, seat, card)
    for index, permanent in enumerate(player.garden):
        if permanent.card.kind != c.CANNA or permanent.card.abilities:
            found[touches.growing(seat, index)] = _idle(board, permanent)
    return found


def _cant_play(board: Board, seat: int, card: Card) -> str:
    player = board.players[seat]
    if board.phase is not b.GARDEN_PHASE and not card.is_quick:
        return "Only Treatments can be played now. This waits for your Garden phase."
    if player.cards_played >= limits.MAX_CARDS_A_TURN:
        return f"You have played {limits.MAX_CARDS_A_TURN} cards this turn, which is the limit."
    if card.kind == c.CANNA and player.canna_added:
        return "You have added a Canna this turn."
    if not legal.can_afford(board, seat, card, int(card.costs_x)):
        return _too_dear(board, seat, prices.price_of(board, seat, card, int(card.costs_x)).as_list())
    if not limits.has_room(player, card):
        return "Your Garden has as many lasting abilities as it can hold."
    if card.has(c.TO_PLAY):
        return "It needs a target, or a cost that you can’t pay."
    return "It needs a target, and there is none."


def _too_dear(board: Board, seat: int, cost: list[int]) -> str:
    ready = cost_words(canna.untapped(board.players[seat])) or "no Canna"
    return f"It costs {cost_words(cost)}, and you have {ready} untapped."


def _idle(board: Board, permanent: Permanent) -> str:
    usable = permanent.card.used_abilities
    if board.phase is not b.GARDEN_PHASE:
        return "Its ability is for your Garden phase, outside combat." if usable else ""
    if usable and board.active.abilities_used >= limits.MAX_USES_A_TURN:
        return f"You have used {limits.MAX_USES_A_TURN} abilities this turn, which is the limit."
    for ability in usable:
        if legal.is_ready(permanent, ability):
            if not legal.would_act(board, permanent, ability):
                return "Using it would do nothing now."
            return _too_dear(board, permanent.seat, ability.costs[0].as_list())
    if permanent.card.fights:
        return cant_attack(board, permanent)
    return "It has been used all it can be this turn." if usable else "It works by itself."


def cant_attack(board: Board, permanent: Permanent) -> str:
    if not permanent.card.fights:
        return "It has no power and toughness, so it never fights."
    if permanent.is_sleepy:
        return "It is drowsy until your next turn. It can block, but not attack."
    if permanent.tapped:
        return "It is tapped until your next turn."
    return (
        "It can’t attack now."
        if permanent.marks & (c.CANT_ATTACK | c.DEFENDER)
        else "There is one attack a turn."
    )


def cant_block(board: Board, permanent: Permanent) -> str:
    if permanent.seat == board.turn:
        return (
            (
                "It can’t be blocked."
                if permanent.marks & c.UNBLOCKABLE
                else "Its abilities keep that blocker off."
            )
            if permanent.attacking
            else "It is not attacking."
        )
    if not permanent.card.fights:
        return "It has no power and toughness, so it never fights."
    if permanent.tapped:
        return "It is tapped, so it can’t block."
    if permanent.card.kind == c.PEST and not board.options.pests_block:
        return "Pests don’t block at this table."
    return "It is blocking already." if permanent.blocking else "An ability stops it from blocking."
