"""From the moves of an attack or a set of blocks back to its draft, with words for the whole."""

from collections import Counter
from collections.abc import Sequence

from potager.engine.events import listed, plain
from potager.engine.presenter import Choice
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import combat, legal, turn
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.table import attack_draft, touches


def drafted(board: Board, texts: Sequence[str]) -> Choice | None:
    if board.owed or board.frames:
        return None
    moves = _read(board, texts)
    if board.phase is b.DECLARING_BLOCKERS:
        return _blocks(board, moves)
    return _attack(board, moves) if m.type_of(moves[0]) in (m.ATTACK_WITH, m.ATTACK) else None


def _read(board: Board, texts: Sequence[str]) -> list[int]:
    trial, seat = board.copy(), legal.to_move(board)
    moves: list[int] = []
    for text in texts:
        if moves:
            turn.play(trial, moves[-1])
        moves += [move for move in legal.legal_moves(trial) if m.spell(trial, seat, move) == text]
    return moves


def _attack(board: Board, moves: list[int]) -> Choice:
    chosen: list[int] = [m.index_of(move) for move in moves if m.type_of(move) == m.ATTACK_WITH]
    garden = board.active.garden
    names = [
        permanent.card.name
        for index, permanent in enumerate(garden)
        if permanent.attacking or index in chosen
    ]
    picks = [touches.growing(board.turn, index) for index in chosen]
    return Choice([], f"Attack with {_counted(names)}", picks, draft=attack_draft.spelt(chosen))


def _blocks(board: Board, moves: list[int]) -> Choice:
    attacking, defending = board.active.garden, board.defender.garden
    words, picks, pairs, blocks = [], [], [], dict[int, int]()
    for asked, move in enumerate(moves):
        if move != m.NO_BLOCK:
            attacker, blocker = combat.asked_about(board, blocks)[asked], m.index_of(move)
            blocks[attacker] = blocker
            words.append(f"{attacking[attacker].card.name} with {defending[blocker].card.name}")
            picks += [touches.growing(board.turn, attacker), touches.growing(1 - board.turn, blocker)]
            pairs.append(f"{attacker}-{blocker}")
    if not pairs:
        return Choice([], "Don’t block", [], draft="")
    return Choice([], f"Block {_counted(words)}", picks, draft=" ".join(["block", *pairs]))


def _counted(names: list[str]) -> str:
    parts = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items()]
    return plain(["", *listed([[part] for part in parts])], [], None)
