"""What one way to play brings about and another does not, as clauses, each with how much it matters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from statistics import median_low
from typing import NamedTuple

from potager.bots.outcomes import Outcome, Reply, Stage, Transfer, Way
from potager.engine.events import Mention, Words, counted, listed, so_many
from potager.engine.presenter import Place

_MOST = 0.65  # Of the worlds, for a thing to be likely.
_RISK = 0.25  # For the end of the game to be worth a warning.
_LATER = (1.0, 0.9, 0.6)  # What is left of a weight, by stage,
_BESIDE_THE_POINT = 0.55  # where it speaks against the verdict,
_OBVIOUS = 0.1  # and where it goes without saying.


class Kind(Enum):
    """With its weight."""

    ENDING = 1000
    HANDED_OVER = 10
    LOST = 9
    REPLY = 8
    GAINED = 7
    FIGURE = 6
    UNSPENT = 5
    PLACED = 4
    DRAWN = 3
    KEPT = 2
    SPENT = 1


class Finding(NamedTuple):
    """As in "Bo", "lose", "5 HP". The verb is regular, and is made to agree with the subject."""

    kind: Kind
    stage: Stage
    subject: Words
    verb: str
    rest: Words
    is_good: bool  # For the seat that decides.
    hedge: str = ""
    is_plural: bool = False
    is_obvious: bool = False
    is_less: bool = False  # An amount, than the other way's.

    def weight(self, is_for: bool) -> float:
        """In an argument for its way, or else against."""
        weight = self.kind.value * _LATER[self.stage] * (_OBVIOUS if self.is_obvious else 1)
        return weight if self.is_good == is_for else weight * _BESIDE_THE_POINT


class Comparison:
    """`own` and `other` are outcomes in the same worlds.

    `with_shared`, what the action itself does is found even if the other way does it too.
    """

    def __init__(
        self, seat: int, way: Way, own: Sequence[Outcome], other: Sequence[Outcome], with_shared: bool = False
    ) -> None:
        self._seat, self._way, self._own, self._with_shared = seat, way, own, with_shared
        self._pairs = list(zip(own, other, strict=True))
        self._side = own[0].state._side

    def findings(self) -> list[Finding]:
        replies = self._replies()
        return [
            *self._ending(),
            *self._transfers({(stage, reply.seat, reply.card) for stage, reply in replies}),
            *self._figures(),
            *self._told(replies),
            *self._unspent(),
            *self._kept(),
        ]

    def _is_most(self, count: int) -> bool:
        return count >= _MOST * len(self._own)

    def _is_ally(self, seat: int | None) -> bool:
        return seat is not None and self._side(seat) == self._side(self._seat)

    def _hedge(self, count: int, stage: Stage) -> str:
        """What rests on a rival's choice is never certain."""
        is_certain = count == len(self._own) and all(each.opposed > stage for each in self._own)
        return "" if is_certain else "likely"

    def _ending(self) -> Iterator[Finding]:
        for winners, count in Counter(each.winners for each in self._own if each.winners).most_common(1):
            stage = Stage(max(each.stage for each in self._own if each.winners == winners))
            more = count - sum(other.winners == winners for _, other in self._pairs)
            is_tie, is_ours = len({self._side(seat) for seat in winners}) > 1, self._seat in winners
            if more < _RISK * len(self._own) and not (self._with_shared and is_ours and self._is_most(count)):
                return
            hedge = self._hedge(count, stage) if self._is_most(count) else "may"
            if is_ours and self._way.is_solved and count == len(self._own) and stage < Stage.NEXT_TURN:
                hedge = ""
            if is_tie:
                yield Finding(Kind.ENDING, stage, ["the game"], "end", ["in a tie"], is_ours, hedge)
            else:
                who = listed([[Mention(seat)] for seat in ([self._seat] if is_ours else winners)])
                yield Finding(Kind.ENDING, stage, who, "win", [], is_ours, hedge, len(winners) > 1)

    def _transfers(self, told: set[tuple[Stage, int, str]]) -> Iterator[Finding]:
        """A card that a rival gets by a reply is `told` with that reply."""
        groups: dict[tuple[Stage, str, Transfer, bool], list[str]] = {}
        for stage in Stage:
            extras = [self._extra(own, other, stage) for own, other in self._pairs]
            for transfer in dict.fromkeys(each for extra in extras for each in extra):
                card, _, target = transfer
                counts = sorted((extra[transfer] for extra in extras), reverse=True)
                copies = max(count for at, count in enumerate(counts, 1) if self._is_most(at))
                if copies and (stage, target.owner, card) not in told:
                    hedge = self._hedge(sum(count >= copies for count in counts), stage)
                    key = stage, hedge, _as_told(transfer), self._is_obvious(transfer)
                    groups.setdefault(key, []).extend([card] * copies)
        for (stage, hedge, transfer, is_obvious), cards in groups.items():
            if finding := self._moved(transfer, cards, stage):
                yield finding._replace(hedge=hedge, is_obvious=is_obvious)

    def _extra(self, own: Outcome, other: Outcome, stage: Stage) -> Counter[Transfer]:
        """This stage's transfers that the other way has not matched by the end of that turn."""
        if self._with_shared and stage is Stage.NOW:
            return +own.transfers[stage]
        end = max(stage, Stage.THIS_TURN) + 1
        ours, theirs = (sum(each.transfers[:end], Counter[Transfer]()) for each in (own, other))
        return (ours - theirs) & own.transfers[stage]

    def _is_obvious(self, transfer: Transfer) -> bool:
        """The way's label names the card, and it takes no turn that could surprise."""
        card, source, target = transfer
        if target.is_loss or (None not in (source.owner, target.owner) and source.owner != target.owner):
            return False
        return bool(card) and card in f"{self._way.label} {target.name}"

    def _moved(self, transfer: Transfer, cards: list[str], stage: Stage) -> Finding | None:
        """None if it is routine."""
        card, source, target = transfer
        named: Words = counted(cards) if card else [so_many(len(cards), "card")]
        is_good = not self._is_ally(source.owner) if target.owner is None else self._is_ally(target.owner)
        if target.owner is not None and source.is_deck and target.name == "hand":
            drawn = Finding(Kind.DRAWN, stage, [Mention(target.owner)], "draw", named, is_good)
            return drawn if stage is Stage.NOW and not self._own[0].ends_turn else None
        if source.owner is None:
            if target.owner is None:
                return None
            return Finding(Kind.GAINED, stage, [Mention(target.owner)], "get", named, is_good)
        if target.is_loss and card and (source.name, source.owner) != ("hand", self._seat):
            return Finding(Kind.LOST, stage, [Mention(source.owner)], "lose", named, is_good)
        place: Words = [target.name]
        kind = Kind.SPENT
        if target.owner is not None:
            place = [Mention(target.owner, "possessive"), f" {target.name}"]
            kind = Kind.PLACED if target.owner == source.owner else Kind.HANDED_OVER
        if stage > {Kind.SPENT: Stage.NOW, Kind.PLACED: Stage.THIS_TURN}.get(kind, Stage.NEXT_TURN):
            return None
        if target.owner != source.owner:
            whose = Mention(source.owner, "possessive")
            named = [whose, " ", *named] if card else [*named, " from ", whose, f" {source.name}"]
        return Finding(kind, stage, named, "go", ["to ", *place], is_good, is_plural=len(cards) > 1)

    def _kept(self) -> Iterator[Finding]:
        counts = Counter(
            card for own, other in self._pairs for card in other.lost(self._seat) - own.lost(self._seat)
        )
        if cards := [card for card, count in counts.items() if card and self._is_most(count)]:
            hedge = self._hedge(min(counts[card] for card in cards), Stage.THIS_TURN)
            yield Finding(Kind.KEPT, Stage.NOW, [Mention(self._seat)], "keep", counted(cards), True, hedge)

    def _figures(self) -> Iterator[Finding]:
        for seat in range(len(self._own[0].state.scores())):
            for name in self._own[0].change(seat, Stage.NOW):
                now, turn, later = ([each.change(seat, stage)[name] for each in self._own] for stage in Stage)
                lead = self._lead(seat, name, Stage.THIS_TURN)
                if lead and now != turn:
                    yield from self._changed(seat, name, Stage.THIS_TURN, turn, lead)
                elif lead or self._with_shared:
                    yield from self._changed(seat, name, Stage.NOW, now, lead)
                if lead := self._lead(seat, name, Stage.NEXT_TURN):
                    yield from self._changed(seat, name, Stage.NEXT_TURN, later, lead)

    def _lead(self, seat: int, name: str, stage: Stage) -> int:
        """1 if the figure changes for the higher than the other way's in most worlds, or -1 for the lower."""
        gaps = [own.change(seat, stage)[name] - other.change(seat, stage)[name] for own, other in self._pairs]
        return self._is_most(sum(gap > 0 for gap in gaps)) - self._is_most(sum(gap < 0 for gap in gaps))

    def _changed(
        self, seat: int, name: str, stage: Stage, changes: list[int], lead: int
    ) -> Iterator[Finding]:
        usual = median_low(changes)
        held = sum(change * usual > 0 for change in changes)
        is_exact = self._is_most(changes.count(usual))
        if self._is_most(held) and (is_exact or abs(usual) > 1):
            amount = "about " * (not is_exact) + _amount(abs(usual), name)
            hedge = self._hedge(changes.count(usual), stage)
            verb, is_good = "gain" if usual > 0 else "lose", ((lead or usual) > 0) == self._is_ally(seat)
            finding = Finding(Kind.FIGURE, stage, [Mention(seat)], verb, [amount], is_good, hedge)
            yield finding._replace(is_less=lead * usual < 0)

    def _replies(self) -> list[tuple[Stage, Reply]]:
        counts = Counter(
            (stage, reply)
            for own, other in self._pairs
            for stage in Stage
            for reply in sorted(own.replies[stage].difference(*other.replies))
        )
        return [each for each, count in counts.items() if self._is_most(count)]

    def _told(self, replies: list[tuple[Stage, Reply]]) -> Iterator[Finding]:
        groups: dict[tuple[Stage, int, str], list[str]] = {}
        for stage, reply in replies:
            groups.setdefault((stage, reply.seat, reply.verb), []).append(reply.card)
        for (stage, seat, verb), cards in groups.items():
            yield Finding(Kind.REPLY, stage, [Mention(seat)], verb, counted(cards), False, "will likely")

    def _unspent(self) -> Iterator[Finding]:
        for name in self._own[0].unspent:
            left = [own.unspent.get(name, 0) for own in self._own]
            more = sum(own.unspent.get(name, 0) > other.unspent.get(name, 0) for own, other in self._pairs)
            if self._is_most(more) and self._is_most(left.count(usual := median_low(left))):
                hedge, rest = self._hedge(left.count(usual), Stage.NOW), f"{_amount(usual, name)} unspent"
                stage = Stage.NOW if self._own[0].ends_turn else Stage.THIS_TURN
                yield Finding(Kind.UNSPENT, stage, [Mention(self._seat)], "leave", [rest], False, hedge)


def _as_told(transfer: Transfer) -> Transfer:
    """Without what its clause leaves unsaid, so that like clauses become one."""
    card, source, target = transfer
    if source.owner is None and card:
        return Transfer("named", Place(None, ""), Place(target.owner, ""))
    if (card or target.name == "hand") and source.name != "hand":
        source = source._replace(name="")
    return Transfer(card and "named", source, target)


def _amount(count: int, name: str) -> str:
    """A figure's name is a plural, or a word that has none."""
    return f"{count} {name.removesuffix('s') if count == 1 and not name.endswith('ss') else name}"
