"""Each legal move as touches on the table."""

from typing import Final

from potager.abilities.wording import term_text
from potager.engine.presenter import Choice, button, option
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import legal, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.deck_verbs import FromYourHand, Sorting
from potager.games.nabis.rules.verb import CHOOSE_YOURSELF
from potager.games.nabis.sheet.wording import ability_text, smooth, steps_text
from potager.games.nabis.table import touches
from potager.games.nabis.table.offers import offered
from potager.model import stack
from potager.model.selectors import Scope
from potager.model.stack import ACCEPT, DECLINE

_BUTTONS: Final = {
    m.END_TURN: "End turn",
    m.PASS: "Pass",
    ACCEPT: "Yes",
    DECLINE: "No",
    m.KEEP: "Keep",
    m.REDRAW: "Redraw",
}


def choices(board: Board, seat: int) -> list[Choice]:
    """Every legal move but those that declare attackers."""
    found: list[Choice] = []
    twins: dict[int, list[str]] = {}
    for move in legal.legal_moves(board):
        move_type, index, spelling = m.type_of(move), m.index_of(move), [m.spell(board, seat, move)]
        if stack.is_option(move):
            found.append(_option(board, seat, move, found))
        elif move == DECLINE and board.frames[-1].step.may_stop:
            words = "No more" if board.frames[-1].picked else "None"
            found.append(Choice(spelling, words, [button(words)]))
        elif move_type in _BUTTONS:
            found.append(Choice(spelling, _BUTTONS[move_type], [button(_BUTTONS[move_type])]))
        elif move_type == m.CHOOSE_OPPONENT:
            found.append(Choice(spelling, "Aim at your opponent", [touches.gardener(1 - seat)]))
        elif move_type == m.PAY:
            found.append(Choice(spelling, f"Tap a {c.COLORS[index]} Canna", [touches.canna(seat, index)]))
        elif move_type == m.USE_IN_COMPOST:
            name = board.card(index).name
            thing = touches.card_in(b.COMPOST, seat, name)
            found.append(Choice(spelling, f"Use {name} from your Compost", [thing]))
        elif move_type in (m.PLAY, m.COMPOST, m.USE_IN_HAND) or _is_put_back_from_hand(board, move):
            found.append(_from_hand(board, seat, move, spelling))
        elif move_type in (m.TAKE, m.TAKE_ENEMY):
            found.append(_taking(board, seat, move, spelling))
        elif move_type in (m.PUT_BACK, m.PUT_AWAY):
            found.append(_placing(board, seat, move, spelling))
        elif move_type != m.ATTACK_WITH:
            twins = twins or _twins(board)
            found += _on_permanents(board, seat, move, spelling, twins)
    return found


def _option(board: Board, seat: int, move: int, earlier: list[Choice]) -> Choice:
    spelling, step, text = m.spell(board, seat, move), board.frames[-1].step, stack.option_text(board, move)
    if move == CHOOSE_YOURSELF and step.scope is Scope.CHOSEN_PLAYER:
        return Choice([spelling], "Aim at yourself", [touches.gardener(seat)])
    label = text[0].upper() + smooth(text)[1:]
    label += f" ({spelling})" * any(choice.label == label for choice in earlier)
    return Choice([spelling], label, [option(label) if step.modes else button(label)])


def _is_put_back_from_hand(board: Board, move: int) -> bool:
    return m.type_of(move) == m.PUT_BACK and not isinstance(board.frames[-1].step.verb, Sorting)


def _from_hand(board: Board, seat: int, move: int, spelling: list[str]) -> Choice:
    card = board.card(m.index_of(move))
    thing = touches.card_in(b.HAND, seat, card.name)
    how = f"What will you do with {card.name}?"
    if m.type_of(move) == m.PUT_BACK:
        return Choice(spelling, f"Put {card.name} on top", [thing])
    if m.type_of(move) == m.USE_IN_HAND:
        assert card.from_hand is not None
        text = ability_text(card, card.from_hand)
        return Choice(spelling, f"{card.name}: {text}", [thing, option(text)], how)
    if m.is_kicked(move):
        return Choice(spelling, f"Play {card.name}, kicked", [thing, option("Play it, kicked")], how)
    if m.type_of(move) == m.PLAY and not card.costs_x and (card.kicker or card.from_hand):
        return Choice(spelling, f"Play {card.name}", [thing, option("Play it")], how)
    if m.x_of(move):
        x = f"X = {m.x_of(move)}"
        then = f"How much will you pay for {card.name}’s X?"
        return Choice(spelling, f"Play {card.name} with {x}", [thing, option(x)], then)
    word = "Compost" if m.type_of(move) == m.COMPOST else "Add" if card.kind == c.CANNA else "Play"
    return Choice(spelling, f"{word} {card.name}", [thing])


def _taking(board: Board, seat: int, move: int, spelling: list[str]) -> Choice:
    name, is_own = board.card(m.index_of(move)).name, m.type_of(move) == m.TAKE
    step = board.frames[-1].step
    if offered(board, seat):
        thing = touches.offered(seat, name)
    elif isinstance(step.verb, FromYourHand):
        thing = touches.card_in(b.HAND, seat, name)
    else:
        thing = touches.card_in(b.COMPOST, seat if is_own else 1 - seat, name)
    word = "Exile" if step.resource == c.TO_EXILE else "Take" if is_own else "Choose"
    return Choice(spelling, f"{word} {'their ' * (not is_own)}{name}", [thing])


def _placing(board: Board, seat: int, move: int, spelling: list[str]) -> Choice:
    """With only one card to place, the buttons are enough."""
    name, verb = board.card(m.index_of(move)).name, board.frames[-1].step.verb
    assert isinstance(verb, Sorting)
    away = "at the bottom" if verb.away == c.TO_BOTTOM else "in the Compost"
    place = "on top" if m.type_of(move) == m.PUT_BACK else away
    picks = [touches.offered(seat, name)] * (len(set(offered(board, seat))) > 1 or verb.away < 0)
    picks += [button(place[0].upper() + place[1:])] * (verb.away >= 0)
    return Choice(spelling, f"Put {name} {place}", picks, f"Where does {name} go?")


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
    if m.type_of(move) == m.USE:
        label, pick = _use(card, move)
        return [Choice(spelling, label, [thing, pick], f"What will {card.name} do?") for thing in twins]
    figures = f" ({permanent.power}/{permanent.toughness})" if permanent.fights else ""
    label = f"Choose {'your' if permanent.seat == seat else 'their'} {card.name}{figures}"
    return [Choice(spelling, label, [thing]) for thing in twins]


def _use(card: c.Card, move: int) -> tuple[str, str]:
    """A label, and what to touch after the card. Where a button would say too little, it is read out."""
    ability, x = card.abilities[m.ability_of(move)], f"X = {m.x_of(move)}" * bool(m.x_of(move))
    payment = m.cost_words(ability.costs[m.payment_of(move)].as_list())
    price = " and ".join(filter(None, [payment, x]))
    head = ", ".join([f"Use {card.name}{price and f' for {price}'}", *map(term_text, ability.source.actions)])
    label = f"{head}: {steps_text(ability.source)}"
    if len(card.used_abilities) == 1 and not (ability.cost_steps or x):
        return label, button(f"Use{payment and f' for {payment}'}")
    if x and len(card.used_abilities) == len(ability.costs) == 1:
        return label, option(x)
    texts = [ability_text(card, each) for each in card.used_abilities]
    text = ability_text(card, ability)
    which = f"{card.used_abilities.index(ability) + 1}. " * (texts.count(text) > 1)
    return label, option(f"{which}{text}" + f" ({price})" * bool(x or len(ability.costs) > 1))
