"""The question of how to pay a cost."""

from potager.engine.events import listed, plain
from potager.engine.presenter import Choice, Prompt, button
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import canna, turn
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Player
from potager.games.nabis.table.choices import choices


def paying(board: Board, seat: int) -> Prompt:
    """The payment proposed spares the colours that the hand needs most, and then whatever is not Canna."""
    player = board.players[seat]
    needs = [
        max((board.card(card).cost[color] for card in player.hand), default=0) for color in range(c.ANY_COLOR)
    ]
    moves, colors, others = _from_sources(board, needs) if board.extras.due else _from_piles(board, needs)
    parts = [m.cost_words(colors)] * any(colors) + [card.name for card in others]
    label = f"Pay {'with ' * bool(others)}{plain(['', *listed([[part] for part in parts])], [], None)}"
    words = label if len(others) < 2 else f"Pay {board.owed}"
    proposal = Choice([m.spell(board, seat, move) for move in moves], label, [button(words)])
    if board.extras.due:
        ask = f"{board.owed} more to pay. Touch what to tap, to pay another way."
    else:
        ask = f"{board.owed} more Canna, of any colour. Touch a pile to pay another way."
    is_routine = (
        board.is_rich and all(card.kind == c.CANNA for card in others) and _can_be_undone(board, moves)
    )
    return Prompt(ask, [proposal, *choices(board, seat)], routine=is_routine)


def _from_piles(board: Board, needs: list[int]) -> tuple[list[int], list[int], list[c.Card]]:
    ready, paid = canna.untapped(board.players[board.payer]), [0] * c.ANY_COLOR
    for _ in range(board.owed):
        able = [color for color in range(board.pay_from, len(paid)) if ready[color] > paid[color]]
        paid[max(able, key=lambda color: ready[color] - paid[color] - needs[color])] += 1
    trial, moves = board.copy(), []
    for color in [color for color, count in enumerate(paid) for _ in range(count)]:
        if len(canna.ways_to_pay(trial)) > 1:  # The rules make a forced payment by themselves.
            moves.append(m.move(m.PAY, color))
        canna.pay(trial, color)
    return moves, paid, []


def _from_sources(board: Board, needs: list[int]) -> tuple[list[int], list[int], list[c.Card]]:
    trial, moves, paid, others = board.copy(), [], [0] * c.ANY_COLOR, []
    player = trial.players[trial.payer]
    while trial.owed:
        able = canna.payments(trial)
        move = min(able, key=lambda move: _worth(player, move, needs))
        moves += [move] * (len(able) > 1)
        if m.type_of(move) == m.PAY:
            paid[m.index_of(move)] += 1
        else:
            others.append(player.garden[m.index_of(move)].card)
        canna.pay_by(trial, move)
    return moves, paid, others


def _worth(player: Player, move: int, needs: list[int]) -> tuple[int, int, int]:
    """Of keeping this untapped."""
    index = m.index_of(move)
    if m.type_of(move) == m.PAY:
        return 0, 1, needs[index] - canna.untapped(player)[index]
    card = player.garden[index].card
    colors = len([color for color in range(c.ANY_COLOR) if card.makes(color)])
    return int(card.kind != c.CANNA) + card.fights, colors + bool(card.used_abilities), card.power


def _can_be_undone(board: Board, moves: list[int]) -> bool:
    """Whether what is paid for leaves every deck and the other hand unseen."""
    trial = board.copy()
    for move in moves:
        turn.play(trial, move)
    return not trial.is_over and all(
        (one.deck, one.hand, one.seen, one.extras.sights)
        == (other.deck, other.hand, other.seen, other.extras.sights)
        for one, other in zip(board.players, trial.players, strict=True)
    )
