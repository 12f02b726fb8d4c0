"""An attack that is being put together.

Its draft is the attackers' indexes, as in `attack 0 3`. `all` adds every fighter, and `-3` keeps one back.
"""

from collections.abc import Iterable, Sequence

from potager.engine.drafts import EDIT, LONGEST_REPEATED
from potager.engine.presenter import Choice, Prompt, button
from potager.games.nabis.rules import combat, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import DECLARING_ATTACKERS, Board
from potager.games.nabis.table import touches
from potager.games.nabis.table.combat_preview import blind, mark_outcome, outcome_words
from potager.games.nabis.table.reasons import cant_attack
from potager.games.nabis.table.status import status


def able(board: Board) -> list[int]:
    if board.has_attacked and board.phase != DECLARING_ATTACKERS:
        return []
    garden = board.active.garden
    return [index for index in range(board.cursor, len(garden)) if combat.can_attack(garden[index])]


def spelt(chosen: Iterable[int]) -> str:
    indexes = sorted(chosen)
    return " ".join(["attack", *map(str, indexes)]) if indexes else ""


def read(board: Board, draft: str) -> list[int]:
    if not draft.startswith("attack "):
        return []
    last = {word: at for at, word in enumerate(draft.split())}
    everyone = last.get("all", -1)
    return [at for at in able(board) if max(last.get(str(at), -1), everyone) > last.get(f"-{at}", -1)]


def all_out(board: Board) -> Choice:
    draft = spelt(able(board))
    draft = "attack all" if len(draft) > LONGEST_REPEATED else draft
    return Choice([], "Attack with all", [button("All attack")], draft=draft)


def prompt(board: Board, chosen: list[int], names: Sequence[str]) -> Prompt:
    seat, garden = board.turn, board.active.garden
    moves = _moves(board, chosen)
    shown = board.copy()
    for index in chosen:
        shown.active.garden[index].attacking = True
    shown.phase = DECLARING_ATTACKERS
    preview = status(shown)
    mark_outcome(preview, blind(board), moves)

    count = len([permanent for permanent in shown.active.garden if permanent.attacking])
    spellings = [m.spell(board, seat, move) for move in moves]
    choices = [
        Choice(spellings, f"Attack with {count} fighter{'s' * (count > 1)}", [button(f"Attack with {count}")])
    ]
    if len(chosen) < len(able(board)):
        choices.append(all_out(board))
    going, draft = set(chosen), spelt(chosen)
    for index in able(board):
        label = f"{'Keep back' if index in going else 'Add'} {garden[index].card.name}"
        edit = f"{EDIT}{'-' * (index in going)}{index}"
        after = edit if len(draft) > LONGEST_REPEATED else spelt({index} ^ going)
        choices.append(Choice([], label, [touches.growing(seat, index)], draft=after))
    reasons = {touches.growing(seat, index): cant_attack(board, each) for index, each in enumerate(garden)}
    can_block = any(combat.can_block(board, permanent) for permanent in board.defender.garden)
    ask = (
        f"{'If nothing blocks' if can_block else 'Nothing can block'}: {outcome_words(preview, seat, names)}"
    )
    return Prompt(ask, choices, reasons=reasons, draft=draft, preview=preview)


def _moves(board: Board, chosen: list[int]) -> list[int]:
    """Of cards that are just alike, the rules take the oldest."""
    garden, moves, cursor = board.active.garden, [], board.cursor
    for index in chosen:
        wanted = twins.likeness(board, garden[index])
        while twins.likeness(board, garden[cursor]) != wanted:
            cursor += 1
        moves.append(m.move(m.ATTACK_WITH, cursor))
        cursor += 1
    return [*moves, m.ATTACK]
