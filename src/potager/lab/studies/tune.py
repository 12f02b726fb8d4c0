"""The smallest change to chosen numbers that meets some targets.

Each number is tried at both ends of its range. From then on the next try is the smallest change that the
tries so far suggest would do. A change is proposed only if it also meets the targets on fresh deals.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from potager.engine.errors import BadInput, quoted
from potager.lab.charts import Chart, Dots, Entry, Mark, Section, Table
from potager.lab.figures import spelt, worded
from potager.lab.rules import Rules, playtest_of
from potager.lab.studies.card_findings import sample_of
from potager.lab.studies.differences import differences
from potager.lab.studies.guessing import Steps, candidates, guess, size
from potager.lab.studies.numbers import DeckNumber, Number, Variant
from potager.lab.studies.readings import Reading, take_readings
from potager.lab.studies.study import Level, Study, listed
from potager.lab.studies.targets import Target

MAX_NUMBERS = 8
_FURTHER_TRIES = 6  # Besides the ends of the ranges, and one more for each number.
_CHECKS = 3
_CHECK_SIZE = 2  # In tries.


class Parameter(NamedTuple):
    number: Number
    values: list[int]  # In order, with its value now among them.
    start: int  # The place of that one.


def parameter_for(rules: Rules, number: Number, values: list[object]) -> Parameter:
    if isinstance(number, DeckNumber) and number.deck is None:
        raise BadInput(f"To tune {number.name}, name a deck, as in DECK.{number.name}.")
    whole: dict[int, None] = {}
    for value in [number.value(playtest_of(rules)), *values]:
        if type(value) is not int:
            raise BadInput(
                f"Only whole numbers can be tuned, and {number.name} has the value {quoted(value)}."
            )
        number.applied(Variant("", rules), value)
        whole[value] = None
    return Parameter(number, sorted(whole), sorted(whole).index(next(iter(whole))))


class _Search:
    def __init__(self, study: Study, games: int, parameters: list[Parameter], targets: list[Target]) -> None:
        self._study, self._parameters, self._targets = study, parameters, targets
        self._reaches = [
            range(-parameter.start, len(parameter.values) - parameter.start) for parameter in parameters
        ]
        self._open = candidates(self._reaches)
        self._tries_left = min(len(self._open), 1 + 3 * len(parameters) + _FURTHER_TRIES)
        self._checks_left = _CHECKS
        self._games = games // (self._tries_left + _CHECKS * _CHECK_SIZE)
        self.tried: dict[Steps, Reading] = {}
        self.checked: dict[Steps, Reading] = {}

    def run(self) -> Steps | None:
        """The change that passed its check, if any did."""
        unchanged = (0,) * len(self._parameters)
        self._try(unchanged)
        ends = [
            (*unchanged[:at], end, *unchanged[at + 1 :])
            for at, reach in enumerate(self._reaches)
            for end in (reach[0], reach[-1])
            if end
        ]
        while self._is_sound(self.tried[unchanged]) and self._checks_left:
            promising = [
                each for each in self.tried if each not in self.checked and not self.miss(self.tried[each])
            ]
            best = min(promising, key=size, default=None)
            steps = (
                None
                if best == unchanged or not self._tries_left
                else ends.pop(0)
                if ends
                else self._next(best)
            )
            if steps is not None:
                self._try(steps)
            elif best is None:
                break
            elif self._check(best):
                return best
        return None

    def _is_sound(self, reading: Reading) -> bool:
        is_measured = all(target.figure(reading).value is not None for target in self._targets)
        return is_measured and not self._study.runner.is_stopped

    def _next(self, best: Steps | None) -> Steps | None:
        """What might be a smaller change than `best`, or failing that come nearer than any so far."""
        wanted = [each for each in self._open if best is None or size(each) < size(best)]
        if not wanted:
            return None
        known = [each for each in [*self.tried.items(), *self.checked.items()] if self._is_sound(each[1])]
        values = [[target.figure(reading).value or 0.0 for target in self._targets] for _, reading in known]
        guesses = guess([steps for steps, _ in known], values, wanted)
        lows, highs = np.array([(target.low, target.high) for target in self._targets]).T
        # Below 0 inside a target, and the lower the further in.
        beyond = np.maximum(lows - guesses, guesses - highs) / (highs - lows)
        misses = beyond.clip(min=0).sum(axis=1)
        choice = int(np.lexsort((beyond.max(axis=1), [size(each) for each in wanted], misses))[0])
        if best is None or not misses[choice]:
            return wanted[choice]
        # A guess is a straight line, so one step less may do after all.
        nearer = [
            (misses[at], each) for at, each in enumerate(wanted) if size(tuple(np.subtract(each, best))) == 1
        ]
        return min(nearer)[1] if nearer else None

    def variant(self, steps: Steps) -> Variant:
        variant, changes = Variant("", self._study.rules), []
        for parameter, step in zip(self._parameters, steps, strict=True):
            if step:
                variant = parameter.number.applied(variant, value := parameter.values[parameter.start + step])
                changes.append(f"{parameter.number.label} {value}")
        return replace(variant, label=", ".join(changes) or "No change", side=listed(changes) or "no change")

    def _read(self, stage: str, stream: str, steps: Steps, games: int) -> Reading:
        cards = [target.name for target in self._targets if target.measure is None]
        return take_readings(self._study, stage, stream, [self.variant(steps)], cards, games, False)[0]

    def _try(self, steps: Steps) -> None:
        if steps in self._open:
            self._open.remove(steps)
        try:
            self.variant(steps)
        except BadInput:
            return  # Each number is sound alone, but not these together.
        self._tries_left -= 1
        self.tried[steps] = self._read(f"Try {len(self.tried) + 1}", "tune", steps, self._games)

    def _check(self, steps: Steps) -> bool:
        """The first check also gets the games of any tries that were not needed."""
        self._checks_left -= 1
        spare = self._tries_left // 2
        self._tries_left -= spare
        games = self._games * (_CHECK_SIZE + spare)
        self.checked[steps] = self._read(
            "Checking on fresh deals", f"check {len(self.checked)}", steps, games
        )
        return self._is_sound(self.checked[steps]) and not self.miss(self.checked[steps])

    def miss(self, reading: Reading) -> float:
        """How far outside the targets, in widths of each."""
        values = [(target, target.figure(reading).value) for target in self._targets]
        return sum(
            np.inf
            if value is None
            else max(0.0, target.low - value, value - target.high) / (target.high - target.low)
            for target, value in values
        )


def run_tune(study: Study, games: int, parameters: list[Parameter], targets: list[Target]) -> Rules | None:
    """The proposed rules, if any met the targets."""
    if len(parameters) > MAX_NUMBERS:
        raise BadInput(f"At most {MAX_NUMBERS} numbers can be tuned together, not {len(parameters)}.")
    if len({parameter.number.name for parameter in parameters}) < len(parameters):
        raise BadInput("--vary names the same number twice.")
    search = _Search(study, games, parameters, targets)
    found = search.run()
    readings = search.tried | search.checked
    nearest = found if found is not None else min(readings, key=lambda steps: search.miss(readings[steps]))
    before, after = next(iter(readings.values())), readings[nearest]
    changes = differences(before.variant, after.variant)[0]
    _tell(study, found is not None, changes, targets, before, after)
    study.facts = {
        "met": found is not None,
        "changes": changes,
        "values": {
            parameter.number.name: parameter.values[parameter.start + step]
            for parameter, step in zip(parameters, nearest, strict=True)
        },
        "targets": [
            {
                "name": each.name,
                "low": each.low,
                "high": each.high,
                "old": each.figure(before),
                "new": each.figure(after),
            }
            for each in targets
        ],
        "tries": len(search.tried),
    }
    _show(study, search, targets, before, after)
    return None if found is None else after.variant.rules


def _range(target: Target) -> str:
    ends = (spelt(end, target.unit).replace(".0", "") for end in (target.low, target.high))
    return " to ".join(ends).replace("% to", " to")


def _tell(
    study: Study, is_met: bool, changes: list[str], targets: list[Target], before: Reading, after: Reading
) -> None:
    if is_met:
        text = (
            f"The smallest change found is this. {' '.join(changes)}" if changes else "No change is needed."
        )
        study.find("fine", "targets", text)
    elif study.runner.is_stopped:
        study.find("unsure", "targets", "The study was stopped before any change had passed its check.")
    elif any(target.figure(before).value is None for target in targets):
        study.find("unsure", "targets", "There were not enough games to measure the targets.")
        return
    else:
        nearest = (
            f"The nearest was this. {' '.join(changes)}" if changes else "None came nearer than no change."
        )
        study.find("problem", "targets", f"No change that was tried met every target. {nearest}")
    for target in targets:
        figure = target.figure(after)
        level: Level = "unsure"
        verdict = "which leaves no verdict on"
        if figure.is_inside(target.low, target.high):
            level, verdict = "fine", "which meets"
        elif figure.value is not None and target.low <= figure.value <= target.high:
            verdict = "which probably, but not surely, meets"
        elif figure.value is not None:
            level, verdict = "problem", "which misses"
        noun = "points" * (target.unit == "points")
        when = " on fresh deals" * is_met
        text = (
            f"{_title(target)}: "
            f"{worded(figure, target.unit, noun)}{when}, {verdict} the target of {_range(target)}."
        )
        if changes:
            text += f" It was {worded(target.figure(before), target.unit)}."
        if target.measure:
            replay = study.sample([after.survey], target.measure.sample, f"As tuned: {target.name}")
        else:
            card = after.card(target.name)
            replay = sample_of(study, card, after.played) if card else None
        study.find(level, "targets", text, replay)


def _title(target: Target) -> str:
    return target.measure.title if target.measure else f"The effect of {target.name}"


def _show(study: Study, search: _Search, targets: list[Target], before: Reading, after: Reading) -> None:
    charts: list[Chart] = []
    for target in targets:
        marks = [Mark("As it was", target.figure(before), "faint")]
        marks += [Mark("Changed", target.figure(after))] * (after is not before)
        charts.append(
            Dots(
                _title(target),
                study.bots,
                target.unit,
                marks,
                None,
                (target.low, target.high),
                is_own_scale=True,
            )
        )
    study.sections.append(Section("targets", "The targets", "The band is the target.", charts))
    rows: list[tuple[str, list[Entry | str]]] = []
    for what, readings in (("Try", search.tried), ("Check", search.checked)):
        for reading in readings.values():
            cells = [Entry(target.figure(reading), target.unit) for target in targets]
            rows.append((reading.variant.label, [what, *cells, "No" if search.miss(reading) else "Yes"]))
    table = Table(
        "In the order tried", study.bots, ["Change", "Step", *map(_title, targets), "On target"], rows
    )
    lead = "Every try is played on the same deals, and each check on fresh ones."
    study.sections.append(Section("tries", "What was tried", lead, [table]))
