"""A prototype at a table."""

from collections.abc import Sequence

from potager.engine.events import Event, so_many
from potager.engine.presenter import Presenter, Prompt, ScoreRow, ScoreSheet, TextScene, Zones
from potager.model.events import Common
from potager.model.zones import SPECTATOR, viewer_of
from potager.prototype import prompts, turn
from potager.prototype.narrator import PrototypeNarrator
from potager.prototype.state import PrototypeState
from potager.prototype.status import PrototypeStatus, status


class PrototypePresenter(Presenter):
    state: PrototypeState

    def __init__(self, state: PrototypeState) -> None:
        self.state = state
        self._board = state._board
        self._board.listener = self._narrator = PrototypeNarrator(self._board)

    @property
    def mid_action(self) -> bool:
        return bool(self._board.frames or self._board.questions)

    def opening(self) -> list[Event]:
        self._board.emit(Common.TURN_BEGAN, self._board.turn)
        return self._narrator.take_events()

    def play(self, move: int, touched: str | None = None) -> list[Event]:
        self.state.apply(move)
        self._narrator.finish_move()
        return self._narrator.take_events()

    def status(self) -> PrototypeStatus:
        return status(self._board)

    def zones(self) -> Zones:
        return self._seen_by(SPECTATOR)

    def own_zones(self, seat: int | None) -> Zones:
        """`known/ZONE` has what the seat is sure is in a hidden zone, and `top/ZONE` its top card."""
        board, viewer = self._board, viewer_of(seat)
        found = {
            zone: cards for zone, cards in self._seen_by(viewer).items() if not board.places[zone].is_open
        }
        for zone in board.zones:
            if zone not in found and zone in board.knowledge and (known := board.known_to(zone, viewer)):
                found[f"known/{zone}"] = known
                if top := board.top_known_to(zone, viewer):
                    found[f"top/{zone}"] = top
        return found

    def _seen_by(self, viewer: int) -> Zones:
        board = self._board
        return {zone: cards.copy() for zone, cards in board.zones.items() if board.places[zone].shows(viewer)}

    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        return prompts.prompt(self._board, names)

    def score_sheet(self) -> ScoreSheet:
        board, points = self._board, self.state.scores()
        teams = board.rules._team_seats()
        notes = []
        if board.named_winners:
            notes = ["The game was won outright, whatever the points."]
        elif board.out:
            notes = [
                f"A {'team whose players are all' if teams else 'player who is'} out can’t win on points."
            ]
        totals = turn.totals(board) if teams else []
        return ScoreSheet(
            [ScoreRow("Points", list(points))], points, teams, totals, self.state.winners(), notes
        )

    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene:
        board, viewer = self._board, viewer_of(seat)

        def contents(zone: str) -> str:
            size = so_many(len(board.zones[zone]), "card")
            cards = ", ".join(map(self._described, board.known_to(zone, viewer)))
            return (
                size if not cards else cards if board.places[zone].shows(viewer) else f"{size}, with {cards}"
            )

        def player(owner: int) -> str:
            team = [f"team {board.sides[owner] + 1}"] if board.rules._teams else []
            return ", ".join([f"{owner + 1} {names[owner]}", *team, *["out"] * (owner in board.out)])

        kinds = board.rules.zones
        shared = [f"{zone.name.capitalize()}: {contents(zone.name)}" for zone in kinds if not zone.one_each]
        own = [zone.name for zone in kinds if zone.one_each]
        grid = [[heading.capitalize() for heading in ("player", *board.counters, *own)]]
        for owner in range(len(names)):
            counts = [str(numbers[owner]) for numbers in board.counters.values()]
            grid.append([player(owner), *counts, *(contents(f"{zone}/{owner}") for zone in own)])
        return TextScene([f"Round {board.round}.", *shared], grid, [])

    def _described(self, card: str) -> str:
        face = self._board.rules.cards.faces[card]
        figures = [f"{key} {number}" for key, number in face.figures.items()]
        details = "; ".join(filter(None, [*figures, face.text.replace("\n", " ")]))
        return f"{card} ({details})" if details else card
