"""Why one way to play beats another, in a sentence for each. docs/reference/review.md gives the method."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from potager.bots.findings import Comparison, Finding, Kind
from potager.bots.outcomes import CardWords, Outcome, Stage, Transfer, Way, outcomes
from potager.bots.quick_player import Line, QuickPlayer
from potager.engine.events import Mention, Words, plain
from potager.engine.kit import Kit
from potager.engine.presenter import CardFace

WORLDS = 20
_MAX_ALTERNATIVES = 6
_LATER_STEP = 0.1  # Another payment is of less interest than another purchase.
_MAX_CLAUSES = 3
_MAX_LETTERS = 100  # Of a sentence that has several.
_MIN_WEIGHT = 2.5  # Of any clause but the first.
_WHEN = ("", "this turn", "next turn")


class Explainer:
    def __init__(
        self, kit: Kit, faces: Sequence[CardFace], player: QuickPlayer, names: Sequence[str]
    ) -> None:
        self._kit, self._words, self._player, self._names = kit, CardWords(faces), player, names
        self._seat = player.seat
        self._is_solved = player.find_win() is not None

    def mistake(self, played: Way, better: Way) -> tuple[str, str]:
        """What comes of each that does not come of the other. One of the two may be empty."""
        better = better._replace(is_solved=self._is_solved)
        worse, best = self._outcomes([played, better], WORLDS, Stage.NEXT_TURN)
        against, in_favour = self._case(played, worse, best, False), self._case(better, best, worse, True)
        if not against and not in_favour:
            return "", "It does better over many deals, with no one difference that shows in most."
        return self._sentence(against), self._sentence(in_favour)

    def _case(self, way: Way, own: list[Outcome], other: list[Outcome], is_for: bool) -> list[Finding]:
        """Where nothing sets it apart, what it does."""
        comparisons = (Comparison(self._seat, way, own, other, with_shared) for with_shared in (False, True))
        return next(filter(None, (self._chosen(each.findings(), is_for) for each in comparisons)), [])

    def alternative(self, way: Way) -> Line | None:
        """The likeliest other way, passing over those that only change the order of the turn."""
        odds = self._player.departures(way.moves)
        lines = sorted(odds, key=lambda line: -odds[line] * _LATER_STEP ** len(line))[:_MAX_ALTERNATIVES]
        found = self._outcomes([way, *map(Way, lines)], 1, Stage.THIS_TURN)
        own, *others = (_turn_of(each) for [each] in found)
        differing = [line for line, other in zip(lines, others, strict=True) if other != own]
        return next(iter(differing + lines), None)

    def advice(self, way: Way, instead: Way | None) -> str:
        way = way._replace(is_solved=self._is_solved)
        found = self._outcomes([way, instead] if instead else [way], WORLDS, Stage.NEXT_TURN)
        own = self._chosen(Comparison(self._seat, way, found[0], found[-1], True).findings(), is_for=True)
        first = self._sentence(own)
        if instead is None or any(each.kind is Kind.ENDING and each.is_good for each in own):
            return first or "There is no other move."
        other = self._chosen(Comparison(self._seat, instead, found[1], found[0]).findings(), is_for=False)[:2]
        name = instead.label.partition(": ")[0]
        name = f"“{instead.label if name in way.label else name}”"
        if other and not other[0].is_good and not other[0].is_obvious:
            second = self._sentence([each for each in other if not each.is_good], f"With {name} instead, ")
        elif other and other[0].is_good and not other[0].is_obvious:
            second = self._sentence(other, f"Expert prefers this to {name}, where ")
        elif own or other:
            second = f"Expert prefers this to {name}."
        else:
            second = f"Expert prefers this to {name}, though no clear difference shows within a turn or two."
        return f"{first} {second}".strip()

    def _outcomes(self, ways: list[Way], worlds: int, last: Stage) -> list[list[Outcome]]:
        player = self._player
        return outcomes(self._kit, player, self._words, ways, [player.world() for _ in range(worlds)], last)

    def _chosen(self, findings: list[Finding], is_for: bool) -> list[Finding]:
        """The few that matter most. The first bears out the verdict, if any does."""
        findings = [
            each._replace(rest=["only ", *each.rest]) if each.is_less and each.is_good == is_for else each
            for each in sorted(findings, key=lambda each: -each.weight(is_for))
            if each.is_good == is_for or _is_worth_admitting(each)
        ]
        in_point = [each for each in findings if each.is_good == is_for]
        chosen = (in_point or findings)[:1]
        for each in in_point if in_point and in_point[0].kind is Kind.ENDING else findings:
            is_short = len(self._sentence([*chosen, each])) <= _MAX_LETTERS
            if each not in chosen and each.weight(is_for) >= _MIN_WEIGHT and is_short:
                chosen.append(each)
        return chosen[:_MAX_CLAUSES]

    def _sentence(self, findings: list[Finding], opening: str = "") -> str:
        """In the order in which they happen. Those with one subject share it."""
        subjects = [each.subject for each in findings]
        soon = [each for each in findings if each.stage is not Stage.NEXT_TURN]
        if all((each.subject, each.hedge) == (soon[0].subject, soon[0].hedge) for each in soon):
            last = max((each.stage for each in soon), default=Stage.NOW)
            findings = [each._replace(stage=max(each.stage, last)) for each in findings]

        def place(each: Finding) -> tuple[int, ...]:
            return (
                each.stage,
                each.kind is Kind.ENDING,
                each.kind is not Kind.REPLY,
                subjects.index(each.subject),
            )

        parts: list[list[Words]] = [[]]  # Between semicolons.
        for stage, of_stage in groupby(sorted(findings, key=place), lambda each: each.stage):
            groups = groupby(of_stage, lambda each: (each.subject, each.hedge))
            own = [self._clause(list(group)) for _, group in groups]
            if stage is not Stage.NOW and len(own) == 1:
                own[0].append(f" {_WHEN[stage]}")
            elif stage is not Stage.NOW:
                own[0].insert(0, f"{_WHEN[stage]} ")
                parts.append([])
            parts[-1] += own
        words = _series([_series(clauses, ", and ") for clauses in parts if clauses], "; ", "; ")
        return plain([*filter(None, [opening]), *words, "."], self._names, self._seat) if words else ""

    def _clause(self, findings: list[Finding]) -> Words:
        deeds: list[Words] = []
        for verb, alike in groupby(findings, self._verb):
            rest = _series([each.rest for each in alike], " and ")
            deeds.append([verb, " ", *rest] if rest else [verb])
        last = findings[-1]
        ending = " at once" if last.kind is Kind.ENDING and last.stage is Stage.NOW else ""
        joint = ", and " if len(deeds) > 2 or any(" and " in deed for deed in deeds) else " and "
        return [*last.subject, f" {last.hedge} " if last.hedge else " ", *_series(deeds, joint), ending]

    def _verb(self, finding: Finding) -> str:
        if (
            finding.hedge not in ("", "likely")
            or finding.is_plural
            or finding.subject == [Mention(self._seat)]
        ):
            return finding.verb
        return finding.verb + ("es" if finding.verb.endswith("o") else "s")


def _is_worth_admitting(finding: Finding) -> bool:
    """Although it speaks against the verdict."""
    is_direct = finding.stage is Stage.NOW and finding.kind is not Kind.KEPT
    return is_direct or finding.kind in (Kind.REPLY, Kind.ENDING)


def _series(items: Sequence[Words], last: str, between: str = ", ") -> Words:
    words: Words = []
    for index, item in enumerate(items):
        words += [last if index == len(items) - 1 else between, *item] if index else item
    return words


def _turn_of(outcome: Outcome) -> tuple[Counter[Transfer], list[dict[str, int]]]:
    seats = range(len(outcome.state.scores()))
    return outcome.in_turn, [outcome.change(seat, Stage.THIS_TURN) for seat in seats]
