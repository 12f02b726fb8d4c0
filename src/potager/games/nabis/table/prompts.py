"""The question for the player to move, and each answer as touches on the table."""

from collections.abc import Sequence
from typing import Final

from potager.abilities.matcher import NUMBER_WORDS
from potager.engine.events import so_many
from potager.engine.presenter import Choice, Prompt, button
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, legal, limits, turn, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.deck_verbs import FromAnyCompost, Sorting
from potager.games.nabis.rules.gardener_verbs import FromHand
from potager.games.nabis.rules.pile_verbs import FromCompost
from potager.games.nabis.sheet.wording import step_text, steps_text
from potager.games.nabis.table import attack_draft, touches
from potager.games.nabis.table.block_draft import BlockDraft
from potager.games.nabis.table.combat_preview import IN_COMBAT, foreseen, outcome_words
from potager.games.nabis.table.reasons import reasons
from potager.model import stack
from potager.model.stack import ACCEPT, DECLINE

_LOOP: Final = 10  # A longer chain is taken for a loop, which one touch sees through.
_MAX_FORCED: Final = 200
_BUTTONS: Final = {
    m.END_TURN: "End turn",
    m.PASS: "Pass",
    ACCEPT: "Yes",
    DECLINE: "No",
    m.KEEP: "Keep",
    m.REDRAW: "Redraw",
}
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
        return _paying(board, seat)
    if board.frames:
        return _choosing(board, seat)
    if phase is b.DECLARING_BLOCKERS:
        return BlockDraft(board, draft).prompt(names)
    if phase in (b.GARDEN_PHASE, b.DECLARING_ATTACKERS):
        chosen = attack_draft.read(board, draft)
        is_drafting = chosen or phase is b.DECLARING_ATTACKERS
        return attack_draft.prompt(board, chosen, names) if is_drafting else _gardening(board)
    if phase is b.REDRAWING:
        return Prompt("Keep this hand, or shuffle it back and draw another?", _choices(board, seat))
    if phase is b.DISCARDING:
        over = len(board.active.hand) - limits.HAND_LIMIT
        ask = f"You may keep {NUMBER_WORDS[limits.HAND_LIMIT - 1]} cards. Compost {so_many(over, 'card')}."
        return Prompt(ask, _choices(board, seat))
    return _window(board, seat, names)


def _gardening(board: Board) -> Prompt:
    seat, attackers = board.turn, attack_draft.able(board)
    choices = [attack_draft.all_out(board)] if attackers else []
    for index in attackers:
        name = board.active.garden[index].card.name
        picks, then = [touches.growing(seat, index), button("Attack")], f"What will {name} do?"
        choices.append(Choice([], f"Attack with {name}", picks, then, attack_draft.spelt([index])))
    moves = legal.legal_moves(board)
    kinds = {board.card(m.index_of(move)).kind for move in moves if m.type_of(move) == m.PLAY}
    offered = {
        "add a Canna": c.CANNA in kinds,
        "play a card": bool(kinds - {c.CANNA}),
        "use an ability": any(m.type_of(move) == m.USE for move in moves),
        "attack": bool(attackers),
    }
    words = ", ".join(word for word, is_open in offered.items() if is_open)
    ask = (
        f"{words[0].upper()}{words[1:]}, or end your turn."
        if words
        else "There is nothing more to do this turn."
    )
    *others, end = _choices(board, seat)
    if c.CANNA in kinds:
        picks = [*end.picks, button("End it anyway")]
        end = Choice(end.moves, end.label, picks, "You haven’t added a Canna this turn.")
    return Prompt(ask, [*others, *choices, end], reasons=reasons(board, seat))


def _window(board: Board, seat: int, names: Sequence[str]) -> Prompt:
    choices = _choices(board, seat)
    if board.phase is b.AFTER_BLOCKERS or (board.phase in IN_COMBAT and seat != board.turn):
        lead = "Damage comes next" if board.phase is b.AFTER_BLOCKERS else "With no blocks"
        scene = f"{lead}: {outcome_words(foreseen(board), seat, names)}"
    elif seat == board.turn and not turn.alternates(board.phase):
        scene = f"{names[1 - seat]} has played a Treatment."
    else:
        scene = _WINDOWS[board.phase].format(rival=names[1 - seat])
    ask = "Play a Treatment?" if len(choices) > 1 else "You have no Treatment to play."
    return Prompt(f"{scene} {ask}", choices, reasons=reasons(board, seat))


def _paying(board: Board, seat: int) -> Prompt:
    """The payment proposed spares the colours that the hand needs most."""
    player = board.players[seat]
    if board.extras.due:
        return Prompt(f"{board.owed} more to pay. Touch what to tap.", _choices(board, seat))
    ready, paid = canna.untapped(player), [0] * c.ANY_COLOR
    needs = [
        max((board.card(card).cost[color] for card in player.hand), default=0) for color in range(len(paid))
    ]
    for _ in range(board.owed):
        able = [color for color in range(board.pay_from, len(paid)) if ready[color] > paid[color]]
        paid[max(able, key=lambda color: ready[color] - paid[color] - needs[color])] += 1
    trial, moves = board.copy(), []
    for color in [color for color, count in enumerate(paid) for _ in range(count)]:
        if len(canna.ways_to_pay(trial)) > 1:  # The rules make a forced payment by themselves.
            moves.append(m.spell(board, seat, m.move(m.PAY, color)))
        canna.pay(trial, color)
    label = f"Pay {m.cost_words(paid)}"
    ask = f"{board.owed} more Canna, of any colour. Touch a pile to pay another way."
    return Prompt(ask, [Choice(moves, label, [button(label)]), *_choices(board, seat)])


def _choosing(board: Board, seat: int) -> Prompt:
    frame, step = board.frames[-1], board.frames[-1].step
    name, text = board.card(frame.card).name, step_text(step.source)
    if frame.left and isinstance(step.verb, FromHand):
        ask = f"{name}: compost {so_many(frame.left, 'card')} from your hand."
    elif frame.left and isinstance(step.verb, Sorting):
        ask = f"{name}: place {so_many(frame.left, 'card')}. The last that you put back is on top."
    elif step.modes:
        ask = f"{name}: choose one."
    elif frame.left or step.is_aimed:
        ask = f"{name}: {text}. Which?"
    else:
        ask = f"{name}: {text.replace('you may ', '', 1)}?"
    refusal = f"{name} can’t be aimed at this."
    why = {
        touches.growing(owner, at): refusal
        for owner in (0, 1)
        for at in range(len(board.players[owner].garden))
    }
    choices = _choices(board, seat)
    if board.chain > _LOOP and len(legal.legal_moves(board)) == 1:
        choices = [Choice(_forced_moves(board, seat), each.label, each.picks) for each in choices]
    return Prompt(ask, choices, reasons=why if step.is_aimed else {})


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


def _choices(board: Board, seat: int) -> list[Choice]:
    """Every legal move but those that declare attackers."""
    choices: list[Choice] = []
    twins: dict[int, list[str]] = {}
    for move in legal.legal_moves(board):
        move_type, index, spelling = m.type_of(move), m.index_of(move), [m.spell(board, seat, move)]
        if stack.is_option(move):
            label = stack.option_text(board, move)
            label += f" ({spelling[0]})" * any(choice.label == label for choice in choices)
            choices.append(Choice(spelling, label, [button(label)]))
        elif move == DECLINE and board.frames[-1].step.may_stop:
            choices.append(Choice(spelling, "No more", [button("No more")]))
        elif move_type >= m.TAKE_ENEMY or (
            move_type == m.TAKE and not isinstance(board.frames[-1].step.verb, FromCompost | FromAnyCompost)
        ):
            label = _pile_label(board, move)
            choices.append(Choice(spelling, label, [button(label)]))
        elif m.x_of(move) and move_type == m.PLAY:
            name, x = board.card(index).name, f"X = {m.x_of(move)}"
            picks = [touches.card_in(b.HAND, seat, name), button(x)]
            choices.append(Choice(spelling, f"Play {name} with {x}", picks, f"What is X for {name}?"))
        elif move_type in _BUTTONS:
            choices.append(Choice(spelling, _BUTTONS[move_type], [button(_BUTTONS[move_type])]))
        elif move_type == m.CHOOSE_OPPONENT:
            choices.append(Choice(spelling, "Aim at your opponent", [touches.gardener(1 - seat)]))
        elif move_type == m.PAY:
            choices.append(Choice(spelling, f"Tap a {c.COLORS[index]} Canna", [touches.canna(seat, index)]))
        elif move_type in (m.PLAY, m.COMPOST, m.TAKE):
            card = board.card(index)
            thing = touches.card_in(b.COMPOST if move_type == m.TAKE else b.HAND, seat, card.name)
            word = (
                "Add" if move_type == m.PLAY and card.kind == c.CANNA else spelling[0].split()[0].capitalize()
            )
            choices.append(Choice(spelling, f"{word} {card.name}", [thing]))
        elif move_type != m.ATTACK_WITH:
            twins = twins or _twins(board)
            choices += _on_permanents(board, seat, move, spelling, twins)
    return choices


def _pile_label(board: Board, move: int) -> str:
    """For a card that the table doesn't show."""
    name, verb = board.card(m.index_of(move)).name, board.frames[-1].step.verb
    if m.type_of(move) == m.PUT_AWAY:
        return f"{name}: {'bottom' if isinstance(verb, Sorting) and verb.away == c.TO_BOTTOM else 'Compost'}"
    return {m.PUT_BACK: f"{name}: top", m.TAKE: f"Take {name}"}.get(m.type_of(move), f"Their {name}")


def _twins(board: Board) -> dict[int, list[str]]:
    """For each card in a Garden, by its serial, those that are just like it."""
    found: dict[int, list[str]] = {}
    for player in board.players:
        alike: dict[twins.Likeness, list[str]] = {}
        for permanent in player.garden:
            found[permanent.serial] = alike.setdefault(twins.likeness(board, permanent), [])
            found[permanent.serial].append(touches.growing(permanent.seat, permanent.place))
    return found


def _on_permanents(
    board: Board, seat: int, move: int, spelling: list[str], twins_by_serial: dict[int, list[str]]
) -> list[Choice]:
    permanent = m.permanent_of(board, seat, move)
    card, twins = permanent.card, twins_by_serial[permanent.serial]
    if m.type_of(move) == m.PAY_WITH:
        return [Choice(spelling, f"Tap {card.name}", [thing]) for thing in twins]
    if m.type_of(move) != m.USE:
        figures = f" ({permanent.power}/{permanent.toughness})" if card.fights else ""
        label = f"Choose {'your' if permanent.seat == seat else 'their'} {card.name}{figures}"
        return [Choice(spelling, label, [thing]) for thing in twins]
    ability = card.abilities[m.ability_of(move)]
    payment = m.cost_words(ability.costs[m.payment_of(move)].as_list())
    payment += f"{' and ' * bool(payment)}X = {m.x_of(move)}" * bool(m.x_of(move))
    usable = card.used_abilities
    short = f"Use{f' {usable.index(ability) + 1}' * (len(usable) > 1)}{payment and f' for {payment}'}"
    label = f"Use {card.name}{payment and f' for {payment}'}: {steps_text(ability.source)}"
    return [Choice(spelling, label, [thing, button(short)], f"What will {card.name} do?") for thing in twins]
