"""The review of a whole record. The same record always gives the same review."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from itertools import groupby, islice

from potager.bots.evaluator import side_count
from potager.bots.explanations import Explainer
from potager.bots.hints import way_of
from potager.bots.quick_player import QuickPlayer
from potager.bots.weights import evaluator_for
from potager.engine.events import Mention, listed, plain
from potager.engine.game import State
from potager.engine.steps import SPECTATOR
from potager.games import kit
from potager.records.review.luck import Luck, draws, is_by_chance, luck_of
from potager.records.review.mistakes import Assessment, assess
from potager.records.review.replaying import Decision, Replayer, game_of
from potager.records.review.schema import GameReview, Grade, LuckSwing, Mistake, PlayerSummary, Side, Standing
from potager.records.review.wording import better_choices, played_choices
from potager.records.schema import Record

MAX_MISTAKES = 5  # That are told of each player.
_MAX_SWINGS = 3
_MIN_SWING = 0.06
_GRADES: tuple[tuple[float, Grade], ...] = ((0.2, "blunder"), (0.1, "mistake"), (0.0, "slip"))
_PLACES = 3


def review(record: Record, tell: Callable[[float], None] = lambda _: None) -> GameReview:
    """`tell` is given the share that is done, as it goes. `BadInput` says why there can be no review."""
    return _Reviewer(record).review(tell)


class _Reviewer:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._kit = kit(record.game)
        self._game = game_of(self._kit, record)
        replayer = Replayer(self._kit, self._game, record)
        self._start, self._first_line = replayer.presenter.state.copy(), replayer.line
        self._decisions = list(replayer.decisions())
        by_stand_in = (step.stand_in is not None for step in record.steps for _ in step.moves)
        # What a bot chose for a person, even in part, is not held against them.
        self._is_own = [True not in list(islice(by_stand_in, len(each.moves))) for each in self._decisions]
        lines = [each for step in record.steps for each in step.events if each.public.words]
        lines = [each for each in lines if not each.continues]
        self._turn_lines = [number for number, each in enumerate(lines, 1) if each.opens_turn]

    def review(self, tell: Callable[[float], None]) -> GameReview:
        open_ones = [
            number
            for number, each in enumerate(self._decisions)
            if self._is_own[number] and _had_choice(each)
        ]
        by_chance = list(draws(self._decisions))
        assessments: dict[int, Assessment] = {}
        lucks: list[tuple[Decision, Luck]] = []
        work = len(open_ones) + len(by_chance)
        for done, number in enumerate(open_ones, 1):
            if assessment := self._assessment(number):
                assessments[number] = assessment
            tell(done / work)
        for number, draw in enumerate(by_chance):
            if luck := luck_of(self._game, draw, number):
                lucks.append((draw, luck))
            tell((len(open_ones) + number + 1) / work)
        assessments = self._once_each(assessments)
        return GameReview(
            sides=[self._side(side, lucks) for side in range(side_count(self._start))],
            players=[
                self._player_summary(seat, open_ones, assessments) for seat in range(self._game.players)
            ],
            chart=self._chart(),
            mistakes=self._worst(assessments),
            strokes=self._luck_swings(lucks),
        )

    def _assessment(self, number: int) -> Assessment | None:
        decision = self._decisions[number]
        view = decision.before.view(decision.seat)
        return assess(self._game, view, decision.moves, self._then(number), number)

    def _then(self, number: int) -> list[int]:
        """What the seat went on to do, knowing no more than it did."""
        last, moves = self._decisions[number], list[int]()
        for later, each in enumerate(self._decisions[number + 1 :], number + 1):
            if last.reveals or each.seat != last.seat or not self._is_own[later]:
                break
            moves += each.moves
            last = each
        return moves

    def _once_each(self, assessments: dict[int, Assessment]) -> dict[int, Assessment]:
        """A player's decisions in one turn are measured against the same lost chance, so the worst stands."""

        def turn_of(number: int) -> tuple[int, int]:
            return self._decisions[number].before._turn, self._decisions[number].seat

        turns = groupby(sorted(assessments, key=turn_of), turn_of)
        worst = [max(numbers, key=lambda number: assessments[number].cost) for _, numbers in turns]
        return {number: assessments[number] for number in worst}

    def _worst(self, assessments: dict[int, Assessment]) -> list[Mistake]:
        told, mistakes = Counter[int](), []
        for number in sorted(assessments, key=lambda number: -assessments[number].cost):
            told[seat := self._decisions[number].seat] += 1
            if told[seat] <= MAX_MISTAKES:
                mistakes.append(self._mistake(number, assessments[number]))
        return mistakes

    def _mistake(self, number: int, assessment: Assessment) -> Mistake:
        decision = self._decisions[number]
        view, names = decision.before.view(decision.seat), self._record.names
        player = QuickPlayer(self._game, view, number)
        explainer = Explainer(self._kit, self._record.faces, player, names)
        played = played_choices(self._kit, self._game, view, names, decision.moves, self._then(number))
        better = better_choices(self._kit, player, names, assessment.better)
        played_way = way_of(player.start, played)._replace(moves=assessment.played, told=len(decision.moves))
        played_outcome, better_outcome = explainer.mistake(played_way, way_of(player.start, better))
        return Mistake(
            seat=decision.seat,
            line=decision.line,
            turn=self._turn_at(decision.line),
            grade=_grade(assessment),
            played=played,
            better=better,
            played_outcome=played_outcome,
            better_outcome=better_outcome,
            played_chance=assessment.played_chance,
            better_chance=assessment.better_chance,
            cost=assessment.cost,
            error=round(assessment.error, _PLACES),
        )

    def _player_summary(
        self, seat: int, open_ones: list[int], assessments: dict[int, Assessment]
    ) -> PlayerSummary:
        own = [each for number, each in assessments.items() if self._decisions[number].seat == seat]
        grades = Counter(_grade(each) for each in own)
        made = sum(self._decisions[number].seat == seat for number in open_ones)
        cost = round(sum(each.cost for each in own), _PLACES)
        return PlayerSummary(made, grades["slip"], grades["mistake"], grades["blunder"], cost)

    def _side(self, side: int, lucks: list[tuple[Decision, Luck]]) -> Side:
        names = self._record.names
        seats = [seat for seat in range(len(names)) if self._start._side(seat) == side]
        name = plain(listed([[Mention(seat)] for seat in seats]), names, SPECTATOR)
        return Side(name, seats, round(sum(luck.gains[side] for _, luck in lucks), _PLACES))

    def _chart(self) -> list[Standing]:
        points: dict[int, State] = {self._first_line: self._start}
        for each in self._decisions:
            if each.after.is_over or each.after._turn != each.before._turn:
                points[each.last_line] = each.after
        chances = evaluator_for(self._game, self._start).chances(list(points.values()))
        return [
            Standing(line, self._turn_at(line), _rounded(each))
            for line, each in zip(points, chances, strict=True)
        ]

    def _luck_swings(self, lucks: list[tuple[Decision, Luck]]) -> list[LuckSwing]:
        clear = [each for each in lucks if max(each[1].gains) >= max(_MIN_SWING, 3 * each[1].error)]
        clear.sort(key=lambda each: -max(each[1].gains))
        return [
            LuckSwing(draw.last_line, self._turn_at(draw.last_line), self._told(draw), _rounded(luck.gains))
            for draw, luck in clear[:_MAX_SWINGS]
        ]

    def _told(self, draw: Decision) -> str:
        sentences: list[str] = []
        for event in draw.events:
            if is_by_chance(event) and event.public.words and not event.opens_turn:
                del sentences[len(sentences) - event.continues :]
                sentences.append(plain((event.private or event.public).words, self._record.names, None))
        return " ".join(sentences) or "Cards were turned up."

    def _turn_at(self, line: int) -> int:
        return max(1, bisect_right(self._turn_lines, line))


def _had_choice(decision: Decision) -> bool:
    """A step that was taken by hand is not judged, since bots can't tell what its card's words allow."""
    state = decision.before.copy()
    for move in decision.moves:
        if move not in state._moves():
            return False
        if len(state._moves()) > 1:
            return True
        state.apply(move)
    return False


def _grade(assessment: Assessment) -> Grade:
    return next(grade for least, grade in _GRADES if assessment.cost >= least)


def _rounded(chances: list[float]) -> list[float]:
    return [round(each, _PLACES) for each in chances]
