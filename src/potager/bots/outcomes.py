"""What comes of a way to play, world by world, read from the events that its seat would be shown."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from potager.bots.quick_player import Line, QuickPlayer
from potager.engine.events import Event
from potager.engine.game import State
from potager.engine.kit import Kit
from potager.engine.presenter import CardFace, Place, Presenter, Status

_MAX_DECISIONS = 150


class Stage(IntEnum):
    NOW = 0  # The action, with any answer to it.
    THIS_TURN = 1
    NEXT_TURN = 2


class Way(NamedTuple):
    moves: Line
    label: str = ""  # What the reader is told of them anyway,
    told: int | None = None  # if only of so many.
    is_solved: bool = False  # The solver sees a win from where it starts.


class Transfer(NamedTuple):
    card: str  # Empty for one that is drawn.
    source: Place
    target: Place


class Reply(NamedTuple):
    """A rival's move, such as "attack with" and a card."""

    seat: int
    verb: str
    card: str


class CardWords:
    """Interchangeable cards go by one name, since each world deals them differently."""

    def __init__(self, faces: Sequence[CardFace]) -> None:
        sizes = Counter(face.group for face in faces)
        self.names = {face.name: face.group.title() if sizes[face.group] > 1 else face.name for face in faces}

    def reply(self, seat: int, text: str) -> Reply | None:
        """Only a move that names a card is worth telling."""
        card = max((name for name in self.names if name and f" {name}" in text), key=len, default="")
        return Reply(seat, text[: text.index(f" {card}")], card) if card else None


class Outcome:
    """Of one way in one world. Its lists go by stage."""

    def __init__(self, presenter: Presenter, player: QuickPlayer, way: Way, words: CardWords) -> None:
        self.state = presenter.state
        self.transfers: list[Counter[Transfer]] = [Counter() for _ in Stage]
        self.replies: list[set[Reply]] = [set() for _ in Stage]
        self.unspent: dict[str, int] = {}  # By the seat, as its turn ended.
        self.ends_turn = False  # With the action itself.
        self.opposed: int = len(Stage)  # The first stage that is in doubt, as where a rival had a choice.
        self.stage: int = Stage.NOW
        self._presenter, self._player, self._words = presenter, player, words
        self._left = list(way.moves)
        self._to_spend: dict[str, int] = {}
        self._untold = len(way.moves) - (way.told or len(way.moves))
        self._status: Status = presenter.status()
        self._statuses = [self._status]  # At the start, and after each stage.

    @property
    def is_done(self) -> bool:
        return self.state.is_over or self.stage == len(Stage)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty unless the game ended in time."""
        return tuple(self.state.winners()) if self.stage < len(Stage) else ()

    @property
    def in_turn(self) -> Counter[Transfer]:
        return self.transfers[Stage.NOW] + self.transfers[Stage.THIS_TURN]

    def change(self, seat: int, stage: Stage) -> dict[str, int]:
        """In the seat's figures: since the start, or for the next turn within it."""
        statuses = [*self._statuses, *[self._status] * len(Stage)]
        before, after = statuses[stage if stage is Stage.NEXT_TURN else 0], statuses[stage + 1]
        return {name: now - before.figures(seat).get(name, 0) for name, now in after.figures(seat).items()}

    def lost(self, seat: int) -> Counter[str]:
        """The cards that the seat loses by the end of the turn."""
        moved = self.in_turn.elements()
        return Counter(card for card, source, target in moved if source.owner == seat and target.is_loss)

    def own_move(self) -> int | None:
        """The way's next, for as long as it can be followed."""
        if self._left and self._player.can_make(self.state, self._left[0]):
            return self._left.pop(0)
        if not (self._left and self._player.is_waiting(self.state, self._left[0])):
            self._left = []
        return None

    def play(self, move: int) -> None:
        presenter, state = self._presenter, self.state
        if state._side(state.to_move) != state._side(self._player.seat) and len(state._moves()) > 1:
            self._note_reply(state.move_text(move))
        if self._status.turn == self._player.seat and not presenter.mid_action:
            self._to_spend = self._status.unspent(self._player.seat)
        for event in presenter.play(move):
            if self.stage < len(Stage):
                self._note(event)
        if state.is_over and self.stage < len(Stage):
            self.ends_turn |= self.stage == Stage.NOW
            self._status = presenter.status()
        elif self.stage == Stage.NOW and len(self._left) <= self._untold and self._is_at_rest():
            self._status = presenter.status()
            self._begin(Stage.THIS_TURN)

    def _is_at_rest(self) -> bool:
        presenter = self._presenter
        return not presenter.mid_action and not presenter.window() and self.state.to_move == self._status.turn

    def _note_reply(self, text: str) -> None:
        presenter = self._presenter
        if not presenter.window():
            self.opposed = min(self.opposed, self.stage)
        reply = self._words.reply(self.state.to_move, text)
        if reply and (not presenter.mid_action or presenter.drafted([text])):
            self.replies[self.stage].add(reply)

    def _note(self, event: Event) -> None:
        status = self._status if event.opens_turn else event.status
        for shift in event.told_to(self._player.seat).shifts:
            card = self._words.names.get(shift.card, "")
            self._transfer(card, status.place(shift.source), status.place(shift.target))
        if event.opens_turn and self.stage < Stage.NEXT_TURN:
            self.unspent, self.ends_turn = self._to_spend, self.stage == Stage.NOW
        self._status = event.status
        if event.opens_turn:
            self._begin(max(self.stage + 1, Stage.NEXT_TURN))

    def _transfer(self, card: str, source: Place, target: Place) -> None:
        found = self.transfers[self.stage]
        if source.owner is None:  # A card that only passed through is told from where it began.
            for earlier, count in found.items():
                if count and (earlier.card, earlier.target) == (card, source):
                    found[earlier] -= 1
                    source = earlier.source
                    break
        if source != target:
            found[Transfer("" if source.is_deck else card, source, target)] += 1

    def _begin(self, stage: int) -> None:
        self._statuses += [self._status] * (stage - self.stage)
        self.stage = stage


def outcomes(
    kit: Kit, player: QuickPlayer, words: CardWords, ways: Sequence[Way], worlds: Sequence[State], last: Stage
) -> list[list[Outcome]]:
    """Of each way in each world, through the `last` stage. They advance together, to share the network."""
    found = [[Outcome(kit.presenter(world.copy()), player, way, words) for world in worlds] for way in ways]
    live = [each for own in found for each in own]
    for _ in range(_MAX_DECISIONS):
        live = [each for each in live if not each.is_done and each.stage <= last]
        moves = [each.own_move() for each in live]
        chosen = iter(
            player.moves([each.state for each, move in zip(live, moves, strict=True) if move is None])
        )
        for each, move in zip(live, moves, strict=True):
            each.play(next(chosen) if move is None else move)
    for each in live:  # Cut short, in a turn that goes on and on.
        each.opposed = min(each.opposed, each.stage)
    return found
