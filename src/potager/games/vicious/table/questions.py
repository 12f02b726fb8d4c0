"""The questions that a sheet's cards ask, and their answers as things to touch."""

from collections.abc import Sequence
from typing import Final

from potager.abilities.wording import ability_text, step_text
from potager.engine.events import plain
from potager.engine.presenter import Choice, Prompt, button, option
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.rules import finding, triggering
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.card_verbs import HARVEST, PLANT, Move
from potager.games.vicious.rules.deck_verbs import Order
from potager.games.vicious.rules.places import seat_of, slot_of
from potager.games.vicious.table.in_force import sentence, why_guarded
from potager.games.vicious.table.phrases import place_words
from potager.games.vicious.table.touches import SEEN, card_in, gardener
from potager.model import stack
from potager.model.abilities import Frame

_PLACES_IN_ORDER: Final = ("on top", "second from the top", "third from the top")


def question(board: Board, legal: list[int], names: Sequence[str]) -> Prompt:
    frame, seat = board.frames[-1], stack.chooser(board)
    card = board.card(frame.card)
    owner = f"{names[frame.seat]}’s " if seat != frame.seat and card.kind != c.EVENT else ""
    words = f"{sentence(step_text(frame.step.source))} {_instruction(board, frame, legal)}"
    if frame.step.modes and stack.is_option(legal[0]):
        words = "Choose one."
    choices = [
        Choice([m.spell(board, move)], label, [pick])
        for move in legal
        for label, pick in [_describe(board, move, legal, seat, names)]
    ]
    reasons = {}
    if any(m.type_of(move) in (m.PICK, m.CHOOSE) for move in legal) and card.kind != c.EVENT:
        live = {choice.picks[0].partition(":")[0] for choice in choices}
        for place in board.spots() + [p.at(each, p.FURTHER_PLOT) for each in range(board.seats)]:
            is_rivals = not board.options.friendly(frame.seat, seat_of(place))
            if is_rivals and board.path(place) not in live and (guard := why_guarded(board, place)):
                reasons[board.path(place)] = guard
    return Prompt(
        f"{owner}{card.title}: {words}".strip(), choices, reasons=reasons, focus=_focus(board, frame)
    )


def _focus(board: Board, frame: Frame) -> str:
    place = finding.place_of_won(board, frame.card)
    return "" if place == p.NOWHERE else board.path(place)


def _instruction(board: Board, frame: Frame, legal: list[int]) -> str:
    move = legal[0]
    move_type = m.type_of(move)
    left = frame.choosers.count(frame.choosers[0]) if frame.choosers else 0
    to_go = f" ({left} to go)" if left > 1 and not frame.step.may_stop else ""
    if move == m.STOP:
        return "There is none."
    if isinstance(frame.step.verb, Order):
        placed = len(finding.seen(board)) - frame.left - 1
        return f"Which goes {_PLACES_IN_ORDER[placed] if placed < len(_PLACES_IN_ORDER) else 'next'}?"
    if frame.x:
        is_card = m.type_of(frame.x) == m.PICK
        return (
            f"Choose where the {board.card(m.what_of(frame.x)).title} goes."
            if is_card
            else "Choose what to swap it with."
        )
    if move_type == m.CHOOSE:
        return "Choose where." if p.in_garden(m.what_of(move)) else "Choose a pile."
    if move_type == m.PICK:
        return f"Choose {_card_to_pick(board, frame, legal)}{to_go}."
    words = {m.STEAL: "a card’s back", m.NAME: "a gardener", m.DRAW: "a deck"}
    return f"Choose {words[move_type]}{to_go}." if move_type in words else ""


def _card_to_pick(board: Board, frame: Frame, legal: list[int]) -> str:
    picks = [move for move in legal if m.type_of(move) == m.PICK]
    verb, sources = frame.step.verb, {m.where_of(move) for move in picks}
    are_growing = all(finding.is_any_plot(place) for place in sources) and all(
        c.is_plant(m.what_of(move)) for move in picks
    )
    are_held = sources == {p.at(stack.chooser(board), p.HAND)}
    noun = "a Plant" if are_growing else "a card in your hand" if are_held else "a card"
    if not isinstance(verb, Move):
        return noun
    if verb.query.what in (HARVEST, PLANT):
        return f"{noun} to {'harvest' if verb.query.what == HARVEST else 'plant'}"
    if verb.query.into == q.DISCARDS and (are_growing or are_held):
        return f"{noun} to {'compost' if are_growing else 'discard'}"
    return noun


def _describe(board: Board, move: int, legal: list[int], seat: int, names: Sequence[str]) -> tuple[str, str]:
    """A label, and the thing to touch."""
    move_type, what, where = m.type_of(move), m.what_of(move), m.where_of(move)

    def words(place: int) -> str:
        return plain(["", *place_words(board, place)], names, seat)

    if move_type == m.PICK:
        title = board.card(what).title
        if p.is_face_down(where):
            return f"Choose {title}", f"{SEEN}:{board.card(what).name}"
        if p.is_victory_card(where) and slot_of(where) == what:
            return f"Choose {words(where)}", board.path(where)
        zone = f"known/{seat_of(where)}" if p.is_hand(where) and seat_of(where) != seat else ""
        return f"Choose {title} from {words(where)}", f"{zone}:{board.card(what).name}" if zone else card_in(
            board, where, what
        )
    if move_type == m.CHOOSE:
        is_gardener = p.in_garden(what) and not p.is_spot(what) and slot_of(what) != p.FURTHER_PLOT
        label = (
            f"Victory pile {what - p.FIRST_PILE + 1}"
            if what in (p.FIRST_PILE, p.SECOND_PILE)
            else words(what)
        )
        return f"Choose {label}", gardener(seat_of(what)) if is_gardener else board.path(what)
    if move_type == m.NAME:
        return f"Choose {names[where]}", gardener(where)
    if move_type == m.STEAL:
        back = p.back_name(what)
        return (
            f"Choose a {back.title()} from {words(p.at(where, p.HAND))}",
            f"{board.path(p.at(where, p.HAND))}:{back}",
        )
    if move_type == m.DRAW:
        return f"Draw from {words(what)}", board.path(what)
    if stack.is_option(move):
        label = stack.option_text(board, move)
        is_twin = [stack.option_text(board, each) for each in legal if stack.is_option(each)].count(label) > 1
        label = sentence(label).removesuffix(".") + f" ({stack.option_number(move) + 1})" * is_twin
        return label, option(label)
    is_refusal = stack.ACCEPT in legal or not board.frames[-1].left
    label = "Yes" if move == stack.ACCEPT else "No" if is_refusal else "Done"
    return label, button(label)


def ability_choice(board: Board, move: int, legal: list[int]) -> Choice:
    """The card is touched, and then one of its abilities if it has several to use."""
    frame, spelling = triggering.frame_of_move(board, move), m.spell(board, move)
    card = board.card(frame.card)
    thing = _focus(board, frame) or card_in(board, p.at(board.turn, p.HELPERS), card.number)
    uses = [each for each in legal if m.type_of(each) == m.USE_ABILITY and m.what_of(each) == card.number]
    if len(uses) == 1:
        return Choice([spelling], f"Use {card.name}", [thing])
    frames = [triggering.frame_of_move(board, each) for each in uses]
    words = ability_text(frame.ability.source).removesuffix(".")
    if len({each.serial for each in frames}) > 1:
        words += f" (on {board.card(slot_of(frame.serial)).title if frame.serial else 'nothing'})"
    texts = [ability_text(each.ability.source) for each in frames if each.serial == frame.serial]
    words += f" ({frame.ability.number + 1})" * (texts.count(ability_text(frame.ability.source)) > 1)
    return Choice([spelling], f"Use {card.name}: {words}", [thing, option(words)], "Choose an ability.")
