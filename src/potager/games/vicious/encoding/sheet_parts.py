"""The parts of an observation that only a set with effects has."""

from collections.abc import Callable
from typing import Final, final

from potager.abilities.grammar import MAX_ABILITIES
from potager.engine.encoding import Numbers, Part, seat_names
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.positions.holdings import FACE_DOWN_PILES
from potager.games.vicious.rules import extras as x
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.card_verbs import known_top
from potager.games.vicious.rules.options import Options
from potager.model import stack
from potager.model.cards import NO_CARD

_DEPTHS: Final = ("top", "second", "third", "lower")
_PERIODS: Final = ("this turn", "last turn", "this season")
_HOLDS: Final = (
    "has",
    "on fruit",
    "on produce",
    "on flower",
    "on herb",
    "on a victory card",
    "lasting",
    "to come",
    "used",
)
_LASTING, _TO_COME, _USED = 6, 7, 8


@final
class SheetParts:
    def __init__(self, options: Options, part: Callable[..., Part]) -> None:
        cards = options.set.listed
        typed = [card for card in cards if card.is_typed]
        seats, names = seat_names(options.seats), [card.name for card in cards]
        self._column: Final = {card.number: column for column, card in enumerate(cards)}
        self._typed: Final = {card.number: column for column, card in enumerate(typed)}
        deeds = [f"{deed} {period}" for deed in t.DEEDS for period in _PERIODS]
        figures = ["points", "goals", "skips", "asked", "resolves", "that gardener", *deeds]
        self._holdings: Final = part("holdings", seats, figures)
        self._cards: Final = part("sheet cards", seats, _HOLDS, [card.name for card in typed])
        self._shared: Final = part(
            "sheet table", ("past", "waiting", "counters"), [card.name for card in typed]
        )
        self._guards: Final = part(
            "guards", seats, (*c.PLANT_NAMES[:CATEGORIES], "further"), ("guards", "it")
        )
        self._tops: Final = part(
            "tops", ("plant deck", "specialist deck", "first pile", "second pile"), _DEPTHS, names
        )
        self._frame: Final = part(
            "ability", [*[f"ability {n + 1}" for n in range(MAX_ABILITIES)], "step", "left", "amount"]
        )
        self._about: Final = part("about", ("it", "held"), names)
        self._turn: Final = part("extra turn", ("to come", "this one"))

    def fill(self, out: Numbers, board: Board, viewer: int) -> None:
        extras = board.extras
        for seat in range(board.seats):
            self._fill_seat(out, board, seat, viewer)
        self._shared.count(out, [self._typed[card] for card in extras.past_events], 0)
        self._shared.count(out, [self._typed[frame.card] for frame in extras.waiting], 1)
        counters = [
            self._typed[card]
            for card, count in extras.counters.items()
            if card in self._typed
            for _ in range(count)
        ]
        self._shared.count(out, counters, 2)
        for row, pile in enumerate(FACE_DOWN_PILES):
            for depth, card in enumerate(reversed(known_top(board, pile, viewer))):
                self._tops.count(out, [self._column[card]], row * len(_DEPTHS) + min(depth, len(_DEPTHS) - 1))
        self._turn.put(out, [extras.extra_turn, extras.in_extra_turn])
        if board.phase is RESOLVING:
            frame = board.frames[-1]
            abilities = [int(number == frame.ability.number) for number in range(MAX_ABILITIES)]
            self._frame.put(out, [*abilities, frame.at, frame.left, frame.amount])
            held = m.what_of(frame.x) if m.type_of(frame.x) == m.PICK else NO_CARD
            for row, card in enumerate((frame.it_card, held)):
                self._about.count(out, [] if card == NO_CARD else [self._column[card]], row)

    def _fill_seat(self, out: Numbers, board: Board, seat: int, viewer: int) -> None:
        holdings, row = board.holdings(seat), (seat - viewer) % board.seats
        frame = board.frames[-1] if board.phase is RESOLVING else None
        roles = (
            [seat == stack.chooser(board), seat == frame.seat, seat == frame.player] if frame else [False] * 3
        )
        deeds = [
            holdings.done(trigger, period) for trigger in t.DEEDS.values() for period in range(x.PERIODS)
        ]
        self._holdings.put(out, [holdings.points, len(holdings.goals), holdings.skips, *roles, *deeds], row)
        goals = holdings.goals if seat == viewer or board.is_over else []
        held = [(0, card) for card in holdings.further + goals]
        held += [(min(helper.slot, CATEGORIES) + 1, helper.card) for helper in holdings.helpers]
        for rule in board.extras.timed:
            held += [(_TO_COME if rule.first > board.turns_taken else _LASTING, rule.card)] * (
                rule.seat == seat
            )
        held += [(_USED, use[1]) for use in board.extras.uses if use[0] == seat]
        for how, card in held:
            self._cards.count(out, [self._typed[card]], row * len(_HOLDS) + how)
        it = (
            p.NOWHERE if frame is None else m.what_of(frame.x) if m.type_of(frame.x) == m.CHOOSE else frame.it
        )
        for at, slot in enumerate([*range(CATEGORIES), p.FURTHER_PLOT]):
            plot = p.at(seat, slot)
            self._guards.put(out, [board.guards(plot), plot == it], row * (CATEGORIES + 1) + at)
