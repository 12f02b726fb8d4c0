"""A prototype at a table."""

from collections import Counter
from collections.abc import Sequence

from potager.engine.events import TURN, Event, so_many
from potager.engine.presenter import Choice, Presenter, Prompt, ScoreRow, ScoreSheet, TextScene, Zones, button
from potager.prototype.narrator import Narrator
from potager.prototype.state import Move, PrototypeState
from potager.prototype.status import PrototypeStatus, status


class PrototypePresenter(Presenter):
    state: PrototypeState

    def __init__(self, state: PrototypeState) -> None:
        self.state = state
        self._board = state.board
        self._witnesses = state.game.witnesses
        self._board.listener = self._narrator = Narrator(self._board, self._witnesses)

    def opening(self) -> list[Event]:
        self._board.tell(TURN)
        return self._narrator.take_events()

    def play(self, move: int, touched: str | None = None) -> list[Event]:
        self.state.apply(move)
        return self._narrator.take_events()

    def status(self) -> PrototypeStatus:
        return status(self._board)

    def zones(self) -> Zones:
        return self._seen_by(None)

    def own_zones(self, seat: int | None) -> Zones:
        return {
            zone: cards for zone, cards in self._seen_by(seat).items() if None not in self._witnesses[zone]
        }

    def _seen_by(self, seat: int | None) -> Zones:
        return {
            zone: cards.copy() for zone, cards in self._board.zones.items() if seat in self._witnesses[zone]
        }

    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        moves, choices = self.state.offered, []
        uses = Counter(map(_thing, moves))
        for number, move in enumerate(moves):
            text, thing = self.state.move_text(number), _thing(move)
            label = text[:1].upper() + text[1:]
            if not thing:
                choices.append(Choice([text], label, [button(label)]))
            elif uses[thing] == 1:
                choices.append(Choice([text], label, [thing]))
            else:
                choices.append(Choice([text], label, [thing, button(move.verb.capitalize())], "To do what?"))
        verbs = dict.fromkeys(f"{move.verb} a card" if move.card else move.verb for move in moves)
        return Prompt(f"{', or '.join(verbs).capitalize()}.", choices)

    def score_sheet(self) -> ScoreSheet:
        points = self.state.scores()
        return ScoreSheet([ScoreRow("Points", list(points))], points, [], [], self.state.winners(), [])

    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene:
        board, seen = self._board, self._seen_by(seat)

        def contents(zone: str) -> str:
            size = so_many(len(board.zones[zone]), "card")
            return ", ".join(map(self._described, seen.get(zone, []))) or size

        kinds = self.state.game.zones
        shared = [f"{zone.name.capitalize()}: {contents(zone.name)}" for zone in kinds if not zone.one_each]
        own = [zone.name for zone in kinds if zone.one_each]
        grid = [[heading.capitalize() for heading in ("player", *board.counters, *own)]]
        for owner, name in enumerate(names):
            counts = [str(numbers[owner]) for numbers in board.counters.values()]
            grid.append([f"{owner + 1} {name}", *counts, *(contents(f"{zone}/{owner}") for zone in own)])
        return TextScene([f"Round {board.round}.", *shared], grid, [])

    def _described(self, card: str) -> str:
        face = self.state.game.cards.faces[card]
        details = "; ".join(filter(None, [*(f"{key} {n}" for key, n in face.figures.items()), face.text]))
        return f"{card} ({details})" if details else card


def _thing(move: Move) -> str:
    """Empty if there is nothing on the table to touch."""
    return f"{move.zone}:{move.card}" if move.zone and move.card else move.zone
