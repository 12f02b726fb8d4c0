"""What Marvin's Gardens adds to the telling of events."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.events import Mention, Words, listed, so_many
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.moves import price_words
from potager.games.marvin.table import touches
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.sentences import SENTENCES
from potager.games.marvin.table.status import status
from potager.games.marvin.table.status_schema import MarvinStatus
from potager.model.cards import NO_CARD
from potager.model.events import Common, EventType, Moved
from potager.model.narrator import Narrator, Report
from potager.model.zones import SeenBy, Zone

_REVEALING: Final = (MarvinEvent.SCOUTED, MarvinEvent.LOOKED, MarvinEvent.ROLLED)


def _shown_at(path: str) -> Zone:
    return Zone(path, SeenBy.ALL, is_shared=True)


@final
class MarvinNarrator(Narrator[Board]):
    def __init__(self, board: Board, row: Row) -> None:
        super().__init__(board, SENTENCES)
        self._row = row

    def status(self) -> MarvinStatus:
        return status(self.board, self._row)

    def cards_shown(self) -> int:
        return len(self.board.zone) + len(self.board.player.hand)

    def moved(self, moved: Moved) -> None:
        """Each spot of the Zone is a place of its own at the table."""
        if not moved.has_stayed:
            if moved.source is ZONE:
                moved.source = _shown_at(touches.in_zone(self._row.take(moved.index)))
            elif moved.source is HAND:
                moved.source = _shown_at(touches.hand(self.board, moved.seat))
            if moved.target is ZONE:
                moved.target = _shown_at(touches.in_zone(self._row.add()))
            elif moved.target is HAND:
                moved.target = _shown_at(touches.hand(self.board, moved.target_seat))
        moved.is_shown = True  # Even from one deck to another.
        super().moved(moved)

    def happened(self, event: EventType, seat: i64, card: i64, amount: int) -> None:
        if event is Common.TURN_BEGAN:
            self._row.close_up()
        super().happened(event, seat, card, amount)

    def reveals(self, report: Report) -> bool:
        frames = self.board.frames
        is_luck = (
            bool(report.moves and frames)
            and frames[-1].at >= 0
            and frames[-1].step.selector.state & f.AT_RANDOM != 0
        )
        return report.event in _REVEALING or is_luck or super().reveals(report)

    def may_leave_out(self, report: Report) -> bool:
        return report.event is not MarvinEvent.SCOUTED and super().may_leave_out(report)

    def turned_up(self, drawn: dict[int, int]) -> Words:
        """Who drew which card from a fan."""
        honey = self.board.options.honey
        return listed(
            [
                [Mention(seat), " drew ", self.name(card), f" ({honey[card]} honey)"]
                for seat, card in drawn.items()
            ]
        )

    def field(self, name: str, report: Report, is_insider: bool) -> Words:
        board = self.board
        match name:
            case "rivals":
                return listed([[Mention(seat)] for seat in sorted(board.rivals())])
            case "source":
                return [self.name(board.frames[-1].card)]
            case "scouted":
                return [self.name(board.garden_deck[-1])]
            case "count":
                return [so_many(report.amount, "card")]
            case "health":
                return [str(board.players[report.seat].health)]
            case "price":
                is_threat = board.card(report.moves[0].card).kind == c.THREAT
                return [f"{'strength' if is_threat else 'a price of'} {report.amount}"]
            case "pool":
                return [c.POOLS[board.frames[-1].step.resource]]
            case "pools":
                return [f"{board.ledger.purchase} purchase and {board.ledger.combat} combat"]
            case "cost":
                return [price_words(board.frames[-1].ability.costs[report.amount])]
            case "tie_break":
                drawn = {seat: player.tie_break for seat, player in enumerate(board.players)}
                return self.turned_up({seat: each for seat, each in drawn.items() if each != NO_CARD})
        return super().field(name, report, is_insider)
