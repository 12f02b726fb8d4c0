"""The question for the player to move, and each answer as touches on the table."""

from collections.abc import Sequence
from typing import Final

from potager.abilities.matcher import NUMBER_WORDS
from potager.engine.events import so_many
from potager.engine.presenter import Choice, Prompt, button
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import legal, limits, turn
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.deck_verbs import FromEnemyHand, Picking, Sorting
from potager.games.nabis.rules.dividing_verbs import Dividing
from potager.games.nabis.rules.gardener_verbs import FromHand, PlayerSacrifices
from potager.games.nabis.sheet.wording import step_text
from potager.games.nabis.table import attack_draft, touches
from potager.games.nabis.table.block_draft import BlockDraft
from potager.games.nabis.table.choices import choices
from potager.games.nabis.table.combat_preview import IN_COMBAT, foreseen, outcome_words
from potager.games.nabis.table.payments import paying
from potager.games.nabis.table.reasons import cant_choose, reasons
from potager.games.nabis.table.sentences import PLACES
from potager.games.nabis.table.steps import with_x
from potager.model.selectors import Scope

_LOOP: Final = 10  # A longer chain is taken for a loop, which one touch sees through.
_MAX_FORCED: Final = 200
_WINDOWS: Final = {
    b.AFTER_DRAW: "{rival} has drawn.",
    b.AFTER_PLAY: "{rival} has played or used a card.",
    b.AFTER_ATTACKERS: "Blocks come next.",
    b.AFTER_DAMAGE: "Combat is over.",
    b.BEFORE_DISCARD: "{rival} is ending the turn.",
}


def prompt(board: Board, names: Sequence[str], draft: str) -> Prompt:
    seat, phase = legal.to_move(board), board.phase
    if board.owed:
        return paying(board, seat)
    if board.frames:
        return _choosing(board, seat)
    if phase is b.DECLARING_BLOCKERS:
        return BlockDraft(board, draft).prompt(names)
    if phase in (b.GARDEN_PHASE, b.DECLARING_ATTACKERS):
        chosen = attack_draft.read(board, draft)
        is_drafting = chosen or phase is b.DECLARING_ATTACKERS
        return attack_draft.prompt(board, chosen, names) if is_drafting else _gardening(board)
    if phase is b.REDRAWING:
        return Prompt("Keep this hand, or shuffle it back and draw another?", choices(board, seat))
    if phase is b.DISCARDING:
        over = len(board.active.hand) - limits.HAND_LIMIT
        ask = f"You may keep {NUMBER_WORDS[limits.HAND_LIMIT - 1]} cards. Compost {so_many(over, 'card')}."
        return Prompt(ask, choices(board, seat))
    return _window(board, seat, names)


def _gardening(board: Board) -> Prompt:
    seat, attackers = board.turn, attack_draft.able(board)
    attacks = [attack_draft.all_out(board)] if attackers else []
    for index in attackers:
        name = board.active.garden[index].card.name
        picks, then = [touches.growing(seat, index), button("Attack")], f"What will {name} do?"
        attacks.append(Choice([], f"Attack with {name}", picks, then, attack_draft.spelt([index])))
    moves = legal.legal_moves(board)
    kinds = {board.card(m.index_of(move)).kind for move in moves if m.type_of(move) == m.PLAY}
    offered = {
        "add a Canna": c.CANNA in kinds,
        "play a card": bool(kinds - {c.CANNA}),
        "use an ability": any(m.type_of(move) in (m.USE, m.USE_IN_HAND, m.USE_IN_COMPOST) for move in moves),
        "attack": bool(attackers),
    }
    words = ", ".join(word for word, is_open in offered.items() if is_open)
    ask = (
        f"{words[0].upper()}{words[1:]}, or end your turn."
        if words
        else "There is nothing more to do this turn."
    )
    *others, end = choices(board, seat)
    if c.CANNA in kinds:
        picks = [*end.picks, button("End it anyway")]
        end = Choice(end.moves, end.label, picks, "You haven’t added a Canna this turn.")
    return Prompt(ask, [*others, *attacks, end], reasons=reasons(board, seat))


def _window(board: Board, seat: int, names: Sequence[str]) -> Prompt:
    found = choices(board, seat)
    if board.phase is b.AFTER_BLOCKERS or (board.phase in IN_COMBAT and seat != board.turn):
        lead = "Damage comes next" if board.phase is b.AFTER_BLOCKERS else "With no blocks"
        scene = f"{lead}: {outcome_words(foreseen(board), seat, names)}"
    elif seat == board.turn and not turn.alternates(board.phase):
        scene = f"{names[1 - seat]} has played a Treatment."
    else:
        scene = _WINDOWS[board.phase].format(rival=names[1 - seat])
    return Prompt(f"{scene} {_chance(board)}", found, reasons=reasons(board, seat))


def _chance(board: Board) -> str:
    """What a window is good for."""
    moves = [move for move in legal.legal_moves(board) if move != m.PASS]
    if not moves:
        return "You have no Treatment to play."
    kinds = {board.card(m.index_of(move)).kind for move in moves if m.type_of(move) == m.PLAY}
    play = "Play a Treatment" if kinds == {c.TREATMENT} else "Play a card"
    if any(m.type_of(move) == m.USE for move in moves):
        return f"{play}, or use an ability?" if kinds else "Use an ability?"
    return f"{play}?"


def _choosing(board: Board, seat: int) -> Prompt:
    found = choices(board, seat)
    if board.chain > _LOOP and len(legal.legal_moves(board)) == 1:
        found = [Choice(_forced_moves(board, seat), each.label, each.picks) for each in found]
    name = board.card(board.frames[-1].card).name
    return Prompt(f"{name}: {_question(board)}", found, reasons=cant_choose(board, seat))


def _question(board: Board) -> str:
    frame, step = board.frames[-1], board.frames[-1].step
    verb, text, cards = step.verb, with_x(frame, step_text(step.source)), so_many(frame.left, "card")
    cost = "to pay for it, " * (step.is_cost and not step.optional)
    if frame.left and isinstance(verb, FromHand):
        return f"{cost}compost {cards} from your hand."
    if frame.left and isinstance(verb, PlayerSacrifices):
        return f"you must sacrifice {cards}. Which?"
    if frame.left and isinstance(verb, FromEnemyHand):
        return f"which card must your opponent {'exile' if step.resource == c.TO_EXILE else 'discard'}?"
    if frame.left == 1 and isinstance(verb, Sorting):
        return "where does this card go?"
    if frame.left and isinstance(verb, Sorting):
        return f"place {cards}, one by one. The last that you put back is on top."
    if frame.left and isinstance(verb, Dividing):
        return f"{text}. {frame.left} left. Where does the next go?"
    if frame.left and isinstance(verb, Picking):
        return f"choose {'a card' if frame.left == 1 else f'up to {cards}'} to put {PLACES[step.resource]}."
    if step.modes:
        return "choose one."
    if step.scope is Scope.CHOSEN_PLAYER:
        return f"{text}. Touch a name."
    if frame.picked:
        return f"{cost}{text}. {frame.picked} chosen. Which next?"
    if frame.left or step.is_aimed:
        return f"{cost}{text}. Which?"
    return f"{text.replace('you may ', '', 1)}?"


def _forced_moves(board: Board, seat: int) -> list[str]:
    """A loop's answers for as long as each is the only one, and no card leaves a deck."""
    trial, sizes = board.copy(), _deck_sizes(board)
    moves: list[str] = []
    while trial.frames and legal.to_move(trial) == seat and _deck_sizes(trial) == sizes:
        able = legal.legal_moves(trial)
        if len(able) > 1 or len(moves) == _MAX_FORCED or trial.work > limits.MAX_WORK // 20:
            break
        moves.append(m.spell(trial, seat, able[0]))
        turn.play(trial, able[0])
    return moves


def _deck_sizes(board: Board) -> list[int]:
    return [len(player.deck) for player in board.players]
