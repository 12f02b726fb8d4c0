"""The lasting effects, in words."""

from typing import Final

from potager.abilities.wording import step_text
from potager.games.vicious.rules import finding, lasting
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import Rule
from potager.games.vicious.table.status_schema import RuleStatus

_GUARDS: Final = {
    g.NO_TAKING: "can’t be stolen",
    g.NO_COMPOSTING: "can’t be destroyed",
    g.NO_AFFLICTING: "can’t be Afflicted",
    g.NO_RIVALS_AFFLICTING: "can’t be Afflicted by rivals",
    g.NO_EVENTS: "safe from events",
    g.NO_ADDING: "can’t grow",
    g.NO_HARVEST: "can’t be harvested",
    g.NO_ABILITIES: "has no abilities",
}


def rules_in_words(board: Board) -> list[RuleStatus]:
    """Those that steps have set. The others are printed on cards that everyone can see."""
    now = board.turns_taken
    alike: dict[tuple[int, int, int, bool], list[Rule]] = {}
    for rule in board.extras.timed:
        alike.setdefault((rule.card, rule.ability, rule.at, rule.first <= now), []).append(rule)
    found = []
    for (card, ability, at, has_begun), rules in alike.items():
        text = step_text(board.card(card).abilities[ability].steps[at].source).removeprefix("you may ")
        seats, last = sorted({rule.seat for rule in rules}), max(rule.last for rule in rules)
        turns_left = last - now + 1 if last < lasting.LAST_TURN else None
        found.append(RuleStatus(board.card(card).name, sentence(text), seats, has_begun, turns_left))
    return found


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def guards_in_words(board: Board) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for place in board.spots() + [p.at(seat, p.FURTHER_PLOT) for seat in range(board.seats)]:
        guards = board.guards(place) if finding.exists(board, place) else 0
        words = ["protected"] if guards & g.PROTECTED == g.PROTECTED else []
        guards &= ~g.PROTECTED if words else guards
        if words := words + [text for guard, text in _GUARDS.items() if guards & guard]:
            found[board.path(place)] = words
    return found


def forbidder(board: Board, *whats: int, which: int = 0) -> str:
    """The card behind a rule of one of these kinds on the gardener to move, if there is one."""
    for rule in board.extras.rules:
        query = lasting.query_of(board, rule)
        if rule.seat == board.turn and query.what in whats and (not which or query.which & which):
            return board.card(rule.card).name
    return ""


def guardian(board: Board, place: int, guards: int) -> str:
    """The card that puts one of these guards on a Plot or Victory Card, if there is one."""
    if not board.has_effects or not board.guards(place) & guards:
        return ""
    for rule in board.extras.rules:
        query = lasting.query_of(board, rule)
        is_here = rule.seat == p.seat_of(place) and rule.place in (p.NOWHERE, place)
        if is_here and query.what == lasting.GUARD and query.which & guards:
            return board.card(rule.card).name
    return ""


def why_guarded(board: Board, place: int) -> str:
    """Why rivals can't meddle with a Plot or Victory Card, if they can't."""
    if p.is_spot(place) and board.is_protected(place):
        return "A Pollinator guards it."
    name = guardian(board, place, g.PROTECTED | g.NO_AFFLICTING)
    return name and f"{name} guards it."
