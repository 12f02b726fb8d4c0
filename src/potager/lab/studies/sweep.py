"""One number, at each of several values."""

from potager.engine.errors import BadInput
from potager.lab.charts import Chart, Curve, Entry, Mark, Section, Table
from potager.lab.figures import Figure, quantile, spelt, worded
from potager.lab.studies.card_findings import (
    BASELINE,
    WORTH_WORDS,
    card_table,
    checked,
    effect_mark,
    level_of,
    new_lines,
    points,
    sample_of,
    verdict_on,
)
from potager.lab.studies.card_verdicts import CardResult
from potager.lab.studies.checks import told
from potager.lab.studies.numbers import Number, Variant, shown
from potager.lab.studies.readings import (
    CHANGED_DECK,
    Measure,
    Reading,
    all_quiet,
    check_readings,
    measures_of,
    take_readings,
    triable,
)
from potager.lab.studies.study import Check, Level, Study, listed


def run_sweep(study: Study, games: int, number: Number, values: list[object]) -> None:
    if len(values) < 2:
        raise BadInput(f"A sweep needs at least two values of {number.name}, as in 3..7.")
    variants = [
        number.applied(Variant(shown(value), study.rules, side=f"{number.label} at {shown(value)}"), value)
        for value in values
    ]
    cards = triable(variants, [number.card] if number.card else [])
    readings = take_readings(study, f"Playing {len(values)} values", "sweep", variants, cards, games)
    measures = measures_of(variants)
    major = [measure for measure in measures if not measure.is_minor]
    z = quantile(len(major) * (len(readings) - 1))
    moved = [each for each in major if any(one.change(each, z).is_outside(0, 0) for one in readings[1:])]
    checks = check_readings(study, readings, [_least_fair(each, readings).claim(each) for each in moved])
    study.facts = {
        "number": number.name,
        "values": [
            {
                "value": value,
                "measures": {measure.name: reading.figure(measure) for measure in measures},
                "changes": {measure.name: reading.change(measure) for measure in measures if at},
                "cards": reading.trials.cards,
            }
            for at, (value, reading) in enumerate(zip(values, readings, strict=True))
        ],
    }
    for name in cards:
        _sweep_card(study, number, name, readings)
    for measure in moved:
        _tell_range(study, number, measure, readings, checks)
    _sweep_measures(study, number, measures, moved, readings)


def _least_fair(measure: Measure, readings: list[Reading]) -> Reading:
    known = [reading for reading in readings if reading.figure(measure).value is not None]
    return max(known, key=lambda each: abs((each.figure(measure).value or 0) - (measure.fair or 0)))


def _sweep_card(study: Study, number: Number, name: str, readings: list[Reading]) -> None:
    tried = [(reading, card) for reading in readings if (card := reading.card(name))]
    for verdict in dict.fromkeys(card.verdict for _, card in tried):
        alike = [(reading, card) for reading, card in tried if card.verdict == verdict]
        where = f"With {number.label} at {listed([reading.variant.label for reading, _ in alike])}"
        reading, card = min(alike, key=lambda each: abs(each[1].effect.value or 0))
        if verdict == "not enough games":
            study.find("unsure", "cards", f"{where}, there were not enough games to measure {name}.")
            continue
        text = f"{where}, {verdict_on(card)}. "
        text += f"It is nearest to typical at {reading.variant.label}" if alike[1:] else "Its effect"
        text += f": {points(card.effect)}." if alike[1:] else f" is {points(card.effect)}."
        if card.reason == "gain" and card.gain is not None:
            text += f" That is a gain of {points(card.gain)} on {card.original}."
        elif card.is_left_alone:
            text += f" It was {study.playtest.taken_word} in only {worded(card.taken, 'share')} of games."
        if with_checks := [each for each in alike if each[1].check and each[1].check.search_figure.n]:
            at, tested = min(with_checks, key=lambda each: each[1] is not card)
            text += f" At {at.variant.label} it was checked." * (tested is not card) + checked(study, tested)
        else:
            text += checked(study, card)
        level: Level = "fine"
        if levels := {level_of(study, card) for _, card in alike} & {"problem", "unsure"}:
            level = levels.pop()
        if doubtful := [at.variant.label for at, card in alike if card.is_doubtful(study.band)]:
            text += f" At {listed(doubtful)} it may yet be out of line."
        study.find(level, "cards", text, sample_of(study, card, reading.played), name)
    _tell_worth(study, number, name, tried)
    effects = [effect_mark(card, reading.variant.label) for reading, card in tried]
    uses = [Mark(reading.variant.label, card.taken) for reading, card in tried]
    charts: list[Chart] = [
        Curve("Effect on winning, in points", study.bots, "points", effects, number.label, 0.0),
        Curve(f"How often {study.playtest.taken_word}", study.bots, "share", uses, number.label),
        card_table(study, number.label, [(reading.variant.label, card) for reading, card in tried]),
    ]
    lead = BASELINE + new_lines(study, [reading.trials for reading in readings])
    study.sections.append(Section("cards", name, lead, charts))


def _tell_worth(study: Study, number: Number, name: str, tried: list[tuple[Reading, CardResult]]) -> None:
    parts = [
        f"{words.removesuffix(' at its price')} with {number.label} at {listed(labels)}"
        for worth, words in WORTH_WORDS.items()
        if (labels := [reading.variant.label for reading, card in tried if card.is_worth_its_price == worth])
    ]
    if parts:
        text = f"Compared with going without, {name} {'; it '.join(parts)}."
        study.find("note", "cards", text)


def _sweep_measures(
    study: Study, number: Number, measures: list[Measure], moved: list[Measure], readings: list[Reading]
) -> None:
    major = [measure for measure in measures if not measure.is_minor]
    if all(reading.figure(measure).value is None for reading in readings for measure in major):
        study.find("unsure", "measures", "There were not enough games at each value.")
    elif still := [measure.name for measure in major if measure not in moved]:
        level, reach = all_quiet(readings, major)
        study.find(level, "measures", f"No clear difference was found in: {listed(still, 12)}.{reach}")
    charts: list[Chart] = [
        Curve(
            measure.title,
            study.bots,
            measure.unit,
            [Mark(reading.variant.label, reading.figure(measure)) for reading in readings],
            number.label,
            measure.fair,
            measure.about + ".",
            is_wide=measure.name == CHANGED_DECK,
        )
        for measure in sorted(measures, key=lambda each: (each not in moved, each.is_minor))
    ]
    rows: list[tuple[str, list[Entry | str]]] = [
        (reading.variant.label, [Entry(reading.figure(measure), measure.unit) for measure in major])
        for reading in readings
    ]
    charts.append(
        Table("The figures", study.bots, [number.label, *(measure.title for measure in major)], rows)
    )
    lead = "Every value is played on the same deals. Measures that clearly move come first."
    study.sections.append(Section("measures", "How the game goes", lead, charts))


def _tell_range(
    study: Study, number: Number, measure: Measure, readings: list[Reading], checks: dict[str, Check]
) -> None:
    known = [
        (reading, figure) for reading in readings if (figure := reading.figure(measure)).value is not None
    ]
    known.sort(key=lambda each: each[1].value or 0)
    (low, least), (high, most) = known[0], known[-1]
    text = (
        f"{measure.title}: from {worded(least, measure.unit)} with {number.label} at {low.variant.label}, "
        f"up to {worded(most, measure.unit)} at {high.variant.label}."
    )
    if measure.name == CHANGED_DECK:
        rivals = {reading.variant.label for reading, figure in known if _could_match(figure, most)}
        labels = [reading.variant.label for reading in readings if reading.variant.label in rivals]
        text += f" The best value could be {listed(labels).replace(' and ', ' or ')}."
    elif (fair := measure.fair) is not None:
        nearest = min(known, key=lambda each: abs((each[1].value or 0) - fair))[0]
        text += f" It is nearest to a fair {spelt(fair, 'share', 0)} at {nearest.variant.label}."
    furthest = _least_fair(measure, readings)
    if check := checks.get(furthest.about(measure)):
        text += f" It is least fair at {furthest.variant.label}.{told(check, 'share')}"
    caption = f"At {high.variant.label}: {measure.name}"
    study.find("note", "measures", text, study.sample([high.survey], measure.sample, caption))


def _could_match(figure: Figure, best: Figure) -> bool:
    return figure.high >= best.low
