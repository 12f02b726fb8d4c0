"""A prototype's numbered actions and observation arrays, for learning programs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from potager.engine.chance import seeded
from potager.engine.encoding import Actions, Encoding, Numbers, Observer, seat_names
from potager.engine.errors import BadInput
from potager.engine.game import State
from potager.model.fields import Context
from potager.model.summaries import Columns
from potager.prototype import turn
from potager.prototype.board import PHASES, Board
from potager.prototype.fields import BOARD
from potager.prototype.game import Prototype
from potager.prototype.moves import Move, spelling
from potager.prototype.state import PrototypeState

# The rules list no moves, so they are learnt from seeded games, played at random.
_GAMES = 100
_MAX_DECISIONS = 10_000
SPARE_ACTIONS = 64  # For legal moves of a form that those games never met.
MAX_ACTIONS = 200_000
_ANY_CARD = "\0"
_TABLE = Columns(BOARD, ["turns taken", "is over"], without=["turn"])
_ABILITY = ("under way", "ability", "step", "answers left")


@lru_cache(maxsize=16)
def encoding(game: Prototype) -> Encoding:
    forms, questions, abouts = set[Move](), set[str](), set[str]()
    for board in _decisions(game):
        forms.update(_form(board, _relative(board, move)) for move in turn.offered(board))
        questions.add(board.question)
        abouts.add(board.about)
    abouts |= set(game.cards.faces) if abouts & set(game.cards.faces) else set()
    observer = PrototypeObserver(game, sorted(questions - {""}), sorted(abouts - {""}))
    return Encoding(PrototypeActions(game, sorted(forms, key=repr)), observer)


def _decisions(game: Prototype) -> Iterator[Board]:
    left = _MAX_DECISIONS
    for seed in range(_GAMES):
        board, chance = game._deal(seed), seeded(seed, 1)
        while left and not board.is_over:
            left -= 1
            yield board
            turn.play(board, chance.below(len(turn.offered(board))))


def _board(state: State) -> Board:
    assert isinstance(state, PrototypeState)
    return state._board


def _zone_name(board: Board, zone: str, seat: int) -> str:
    """With its owner counted from this seat."""
    if not zone or board.places[zone].zone.is_shared:
        return zone
    place = board.places[zone]
    return f"{place.zone.name}/{seat_names(board.players)[place.owner - seat]}"


def _relative(board: Board, move: Move) -> Move:
    """As the mover sees it, so that one agent can play any seat."""
    mover = board.to_move
    return move._replace(
        zone=_zone_name(board, move.zone, mover),
        target_zone=_zone_name(board, move.target_zone, mover),
        seat=None if move.seat is None else (move.seat - mover) % board.players,
    )


def _form(board: Board, move: Move) -> Move:
    """It stands for the same move with any cards, and with any other seat in place of another."""
    faces = board.rules.cards.faces
    card, target, option = (
        _ANY_CARD if each in faces else each for each in (move.card, move.target, move.option)
    )
    zone, target_zone = (
        each.partition("/+")[0] + "/+" * ("/+" in each) for each in (move.zone, move.target_zone)
    )
    return Move(move.verb, card, zone, target, target_zone, move.seat and 1, option)


class PrototypeActions(Actions):
    def __init__(self, game: Prototype, forms: list[Move]) -> None:
        others = range(1, game.players)

        def cards(name: str) -> list[str]:
            return list(game.cards.faces) if name == _ANY_CARD else [name]

        def zones(name: str) -> list[str]:
            return [f"{name}{offset}" for offset in others] if name.endswith("/+") else [name]

        self._actions: dict[Move, int] = {}
        for verb, card, zone, target, target_zone, seat, option in forms:
            seats: list[int | None] = [*others] if seat else [seat]
            for parts in product(
                cards(card), zones(zone), cards(target), zones(target_zone), seats, cards(option)
            ):
                self._actions.setdefault(Move(verb, *parts), len(self._actions))
                if len(self._actions) > MAX_ACTIONS:
                    raise BadInput(f"{game.title} has more than {MAX_ACTIONS:,} moves, too many to number.")
        self.names = [spelling(move, seat_names(game.players).__getitem__, True) for move in self._actions]
        self.names += [f"other move {number + 1}" for number in range(SPARE_ACTIONS)]

    def moves(self, state: State) -> dict[int, int]:
        board, found = _board(state), {}
        spare = iter(range(len(self._actions), len(self.names)))
        for place, move in enumerate(turn.offered(board)):
            action = self._actions.get(_relative(board, move))
            if action is None and (action := next(spare, None)) is None:
                cause = f"more than {SPARE_ACTIONS} legal moves that random games never met"
                raise BadInput(f"{board.rules.title} has {cause}, such as {spelling(move)!r}.")
            found[action] = place
        return found


class PrototypeObserver(Observer):
    def __init__(self, game: Prototype, questions: list[str], abouts: list[str]) -> None:
        super().__init__()
        board, seats, cards = game._empty_board(0), seat_names(game.players), list(game.cards.faces)
        zones = [_zone_name(board, zone, 0) for zone in board.zones]
        self._rows = [
            {zone: zones.index(_zone_name(board, zone, seat)) for zone in board.zones}
            for seat in range(game.players)
        ]
        self._column = {card: column for column, card in enumerate(cards)}
        self._questions, self._abouts = questions, abouts
        facts = ["turn", "to move", "out", "teammate", "ability's owner", "chosen"]
        self._players = self._part("players", seats, [*board.counters, *facts])
        self._table = self._part("table", _TABLE.labels)
        self._phase = self._part("phase", [phase.name for phase in PHASES])
        self._sizes = self._part("sizes", zones)
        self._cards = self._part("cards", zones, cards)
        self._tops = self._part("top", zones, cards)
        self._question = self._part("question", questions)
        self._about = self._part("about", abouts)
        self._card = self._part("card", cards if game.cards.has_abilities else [])
        self._ability = self._part("ability", _ABILITY if game.cards.has_abilities else [])

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        board = _board(state)
        frame, sides = board.frames[-1] if board.frames else None, board.sides
        for row in range(board.players):
            each = (seat + row) % board.players
            facts = [each == board.turn, each == board.to_move and not board.is_over, each in board.out]
            facts += [
                sides[each] == sides[seat],
                *([each == frame.seat, each == frame.it - 1] if frame else []),
            ]
            self._players.put(out, [*(numbers[each] for numbers in board.counters.values()), *facts], row)
        self._table.put(out, _TABLE.of(board, Context(board, seat), []))
        self._phase.count(out, [board.phase.number])
        for zone, row in self._rows[seat].items():
            self._sizes.count(out, [row] * len(board.zones[zone]))
            self._cards.count(out, [self._column[card] for card in board.known_to(zone, seat)], row)
            self._tops.count(out, [self._column[card] for card in board.top_known_to(zone, seat)], row)
        self._question.count(out, [at for at, each in enumerate(self._questions) if each == board.question])
        self._about.count(out, [at for at, each in enumerate(self._abouts) if each == board.about])
        if frame:
            self._card.count(out, [self._column[board.card(frame.card).name]])
            self._ability.put(out, [len(board.frames), frame.ability.number, frame.at, frame.left])
