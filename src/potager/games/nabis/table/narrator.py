"""What NABIS adds to the telling of events."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.events import Event, Mention, Narration, Shift, Words, counted, listed, so_many
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.gardener_verbs import DiscardingAtRandom
from potager.games.nabis.rules.lasting_verbs import TakeControl
from potager.games.nabis.table import steps, touches
from potager.games.nabis.table.sentences import PLACES, SENTENCES
from potager.games.nabis.table.status import status
from potager.games.nabis.table.status_schema import NabisStatus
from potager.model.events import Common, Moved
from potager.model.narrator import Narrator, Report
from potager.model.selectors import Scope

_TELLING: Final = (NabisEvent.LOOKED, NabisEvent.REVEALED, NabisEvent.SHUFFLED)


@final
class NabisNarrator(Narrator[Board]):
    def __init__(self, board: Board) -> None:
        super().__init__(board, SENTENCES)

    def status(self) -> NabisStatus:
        return status(self.board)

    def cards_shown(self) -> int:
        return sum(len(player.garden) + len(player.seen) for player in self.board.players)

    def moved(self, moved: Moved) -> None:
        # A card that is paid for at once goes straight from the hand to the Garden.
        if moved.source is b.IN_PLAY and self.moves and self.moves[-1].target is b.IN_PLAY:
            moved.source = self.moves.pop().source
        super().moved(moved)

    def may_leave_out(self, report: Report) -> bool:
        if report.event in (Common.CARDS_MOVED, NabisEvent.CHAIN_STOPPED, NabisEvent.ABILITIES_DROPPED):
            return False
        return self.board.chain > 0 or len(self.board.frames) > 0

    def reveals(self, report: Report) -> bool:
        """So does whatever chance decides."""
        frames = self.board.frames
        step = frames[-1].step if frames and frames[-1].at >= 0 else None
        is_random = step is not None and (
            step.selector.state & c.AT_RANDOM != 0 or isinstance(step.verb, DiscardingAtRandom)
        )
        return is_random or report.event in _TELLING or super().reveals(report)

    def insiders(self, report: Report) -> i64:
        """A card that leaves a hand also moves differently for its owner."""
        found = super().insiders(report)
        for moved in report.moves:
            found |= 1 << moved.seat if moved.source is b.HAND else 0
        return found

    def shift(self, moved: Moved, is_insider: bool) -> Shift:
        """To others, a card that is played comes out of `held`, and turns over on its way."""
        shift, card = super().shift(moved, is_insider), self.board.card(moved.card)
        if card.kind == c.CANNA:
            if moved.target is b.GARDEN and card.pile >= 0:
                shift.target = touches.canna(moved.target_seat, card.pile)
        elif moved.source is b.HAND and not is_insider and moved.target not in (b.DECK, b.COMPOST):
            shift.source = f"held/{moved.seat}"
        return shift

    def recall_draw(self, seat: int, card: int) -> None:
        """The card is in the hand already, so nothing moves."""
        public = Narration([Mention(seat), " drew a card."], [])
        private = Narration([Mention(seat), " drew ", self.name(card), "."], [])
        self.add(Event(seat, public, self.status(), private, [seat]))

    def sentence(self, report: Report) -> str:
        is_own = [moved.card for moved in report.moves] == [report.card]
        if report.event is NabisEvent.SACRIFICED and is_own:
            return "{owned} was sacrificed."
        if report.event is Common.STEP_RESOLVED and isinstance(self.board.frames[-1].step.verb, TakeControl):
            return ""  # The card's changing sides has a line of its own.
        return super().sentence(report)

    def field(self, name: str, report: Report, is_insider: bool) -> Words:
        board, seat, moves = self.board, report.seat, report.moves
        match name:
            case "rival" | "rivals":
                return [Mention(1 - seat, "name" if name == "rival" else "possessive")]
            case "hp" | "rival_hp":
                return [str(board.players[seat if name == "hp" else 1 - seat].hp)]
            case "targets" if board.frames and board.frames[-1].step.scope is Scope.THIS:
                return ["itself"]
            case "targets" | "owned":
                owners: dict[int, list[int]] = {}
                for moved in moves:
                    owners.setdefault(moved.seat, []).append(moved.card)
                return listed(
                    [
                        [Mention(each, "possessive"), " ", *counted(board.named(cards))]
                        for each, cards in owners.items()
                    ]
                )
            case "blocks":
                pairs = zip(moves[::2], moves[1::2], strict=True)
                return listed(
                    [[self.name(one.card), " with ", self.name(other.card)] for one, other in pairs]
                )
            case "chain":
                return counted(board.named(board.chain_cards))
            case "counters":
                return [so_many(report.amount, "counter")]
            case "change":
                modifier = board.frames[-1].step.modifier
                sizes = [modifier.of(figure) * report.amount for figure in (c.POWER, c.TOUGHNESS)]
                return [
                    "/".join([f"{'−' if (size or min(sizes)) < 0 else '+'}{abs(size)}" for size in sizes])
                ]
            case "step":
                before, *after = steps.told(board.frames[-1], bool(moves)).split(steps.TARGETS)
                return [before, *self.field("targets", report, is_insider), *after] if after else [before]
            case "place":
                return [PLACES[report.amount]]
        return super().field(name, report, is_insider)
