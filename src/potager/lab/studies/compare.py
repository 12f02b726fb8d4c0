"""What changed between two sheets, or two sets of options."""

from msgspec.structs import replace

from potager.lab import figures
from potager.lab.charts import Chart, Columns, Dots, Entry, Mark, Section, Table
from potager.lab.figures import Figure, quantile, spelt, worded
from potager.lab.studies.card_findings import (
    BASELINE,
    card_table,
    effect_mark,
    evidence,
    level_of,
    new_lines,
    sample_of,
    show_face,
    verdict_on,
)
from potager.lab.studies.card_verdicts import FLAGS, CardResult
from potager.lab.studies.checks import level_after, told
from potager.lab.studies.differences import differences
from potager.lab.studies.numbers import Variant
from potager.lab.studies.readings import (
    Measure,
    Reading,
    all_quiet,
    check_readings,
    measures_of,
    take_readings,
    triable,
)
from potager.lab.studies.study import Check, Level, Study, counted

_MAX_CHANGES_TOLD = 6


def run_compare(study: Study, games: int, old: Variant, new: Variant) -> None:
    if new.deck_change:
        old = replace(old, deck_change=(new.deck_change[0], None))
    old, new = replace(old, side="the old version"), replace(new, side="the new version")
    changes, names = differences(old, new)
    cards = triable([old, new], names)
    before, after = take_readings(study, "Playing both sides", "compare", [old, new], cards, games)
    measures = measures_of([old, new])
    moved = [each for each in measures if after.change(each, quantile(len(measures))).is_outside(0, 0)]
    checks = check_readings(study, [before, after], [after.claim(measure) for measure in moved])
    study.facts = {
        "changes": changes,
        "too_strong": after.trials.named("too strong"),
        "too_weak": after.trials.named("too weak"),
    }
    if len(changes) > _MAX_CHANGES_TOLD:
        study.find("note", "changes", f"The two sides differ in {len(changes)} ways.")
        rows: list[tuple[str, list[Entry | str]]] = [(change, []) for change in changes]
        study.sections.append(Section("changes", "What was changed", "", [Table("", "", ["Change"], rows)]))
    else:
        study.find("note", "changes", " ".join(changes) or "The two sides have the same cards and options.")
    _compare_cards(study, before, after, cards)
    for measure in [each for each in moved if not each.is_minor]:
        _tell_change(study, measure, before, after, checks.get(after.about(measure)))
    _compare_measures(study, before, after, measures, moved)


def _compare_measures(
    study: Study, before: Reading, after: Reading, measures: list[Measure], moved: list[Measure]
) -> None:
    if all(after.change(measure).value is None for measure in measures):
        study.find("unsure", "measures", "There were not enough games to compare how the two sides play.")
    elif len(moved) < len(measures):
        rest = "Nothing else" if moved else "Nothing"
        level, reach = all_quiet([before, after], measures)
        text = f"{rest} in how the game goes has clearly changed, of {len(measures)} things measured.{reach}"
        study.find(level, "measures", text)
    study.facts["measures"] = [
        {
            "name": measure.name,
            "old": before.figure(measure),
            "new": after.figure(measure),
            "change": after.change(measure),
            "is_clear": measure in moved,
        }
        for measure in measures
    ]
    rows: list[tuple[str, list[Entry | str]]] = [
        (
            measure.title,
            [
                Entry(before.figure(measure), measure.unit),
                Entry(after.figure(measure), measure.unit),
                Entry(after.change(measure), measure.change_unit, measure in moved),
            ],
        )
        for measure in measures
    ]
    marks = [
        Mark(
            measure.title,
            after.change(measure),
            *(("high", "changed") if measure in moved else ("plain", "")),
        )
        for measure in measures
        if measure.unit == "share"
    ]
    lengths = [each.survey.tally.spreads.get("turns", {}) for each in (before, after)]
    seen = [turns for counts in lengths for turns in counts] or [0]
    charts: list[Chart] = [
        Dots("Changes, in points", study.bots, "points", marks, 0.0, is_wide=True),
        Table(
            "Old and new", study.bots, ["Measure", "Old", "New", "Change"], rows, "A clear change is shaded."
        ),
        *(
            Columns(f"Length, {side}", study.bots, "Turns each", counts, (min(seen), max(seen)))
            for side, counts in zip(("old", "new"), lengths, strict=True)
        ),
    ]
    lead = (
        "Each deal is played on both sides, and a change is measured deal by deal. "
        f"It is called clear only after allowing for the {len(measures)} things measured."
    )
    study.sections.append(Section("measures", "How the game goes", lead, charts))


def _tell_change(
    study: Study, measure: Measure, before: Reading, after: Reading, check: Check | None
) -> None:
    was, now, change = before.figure(measure).value, after.figure(measure).value, after.change(measure)
    assert was is not None
    assert now is not None
    level: Level = "note"
    fair = 0.0 if measure.name == "stalls" else measure.fair
    if fair is not None:
        level = (
            "fine" if abs(now - fair) < abs(was - fair) else "problem" if abs(now - fair) > 0.05 else "note"
        )
    text = (
        f"{measure.title}: {'up' if now > was else 'down'} from "
        f"{spelt(was, measure.unit)} to {spelt(now, measure.unit)}, "
        f"a change of {worded(change, measure.change_unit, 'points' * (measure.unit == 'share'))}."
    )
    replay = study.sample([after.survey], measure.sample, f"New side: {measure.name}")
    study.find(level_after(check, level), "measures", text + told(check, "share"), replay)


def _compare_cards(study: Study, before: Reading, after: Reading, names: list[str]) -> None:
    effects, uses, rows, study.facts["cards"] = [], [], [], []
    for name in names:
        old, new = before.card(name), after.card(name)
        change = figures.difference(old.effect, new.effect) if old and new else Figure()
        if new and new.gain and after.trials.baseline.control(names) == before.variant.rules:
            change = new.gain
        study.facts["cards"].append({"name": name, "old": old, "new": new, "change": change})
        _tell_card(study, old, new, after, change, len(names))
        for side, card in (("old", old), ("new", new)):
            if card:
                mark = effect_mark(card, f"{name}, {side}")
                mark.tone = "faint" if side == "old" and not mark.tag else mark.tone
                effects.append(mark)
                rows.append((mark.label, card))
                uses.append(Mark(mark.label, card.taken, "faint" if side == "old" else "plain"))
    if len(names) > _MAX_CHANGES_TOLD and not any(card.verdict in FLAGS for card in after.trials.cards):
        missing = len(after.trials.named("not enough games"))
        text = f"There were not enough games to measure {counted(missing, 'changed card')}."
        study.find(
            "unsure" if missing else "fine", "cards", text if missing else "No changed card is flagged."
        )
    if names:
        charts: list[Chart] = [
            Dots(
                "Effect on winning",
                study.bots,
                "points",
                effects,
                0.0,
                study.band,
                is_wide=True,
            ),
            card_table(study, "Card", rows),
            Dots(f"How often {study.playtest.taken_word}", study.bots, "share", uses, is_wide=True),
        ]
        lead = BASELINE + new_lines(study, [before.trials, after.trials])
        study.sections.append(Section("cards", "The changed cards", lead, charts))


def _tell_card(
    study: Study, old: CardResult | None, new: CardResult | None, after: Reading, change: Figure, among: int
) -> None:
    was_flagged = old is not None and old.verdict in FLAGS
    if new is None:
        if old and was_flagged:
            study.find("fine", "cards", f"{old.name} was {old.verdict}, and is gone.")
        return
    level, opening = level_of(study, new), verdict_on(new)
    if new.verdict in FLAGS:
        still = "still " if old and old.verdict == new.verdict else "now " if old else ""
        opening = f"{new.name} is {still}{new.verdict}"
    elif new.verdict == "not enough games":
        opening = new.name
    elif new.is_doubtful(study.band):
        opening += ", but may yet be out of line"
    elif old and was_flagged and new.verdict == "not flagged":
        level, opening = "fine", f"{new.name} was {old.verdict}, and is no longer flagged"
    if among <= _MAX_CHANGES_TOLD or was_flagged or new.verdict in (*FLAGS, "disputed"):
        text = f"{opening}: {evidence(study, new)}"
        if old and change.value is not None:
            text += f" Its effect was {worded(old.effect, 'points')}"
            text += "." if change is new.gain else f", so it has changed by {worded(change, 'points')}."
        study.find(level, "cards", text, sample_of(study, new, after.played), new.name)
        show_face(study, after.variant.rules, new.name)
