"""The command that does a study. Each value is joined to its flag, so that none can pass for a flag."""

import json
from typing import Any

from potager.server.features.lab.folder import STEM, TABLETOP, Side, deck_path, sheet_path
from potager.server.features.lab.messages import (
    ComparePlan,
    DeckTestPlan,
    LabStudy,
    NamedDeck,
    PrintPlan,
    ReportPlan,
    Span,
    StudiedSheet,
    Subject,
    SweepPlan,
    TunePlan,
)


def tool_of(study: LabStudy) -> str:
    return str(study.plan.__struct_config__.tag)


def study_arguments(study: LabStudy, workers: int) -> list[str]:
    plan = study.plan
    if isinstance(plan, PrintPlan):
        return _printing(study, plan)
    arguments = [
        *("lab", tool_of(study), study.game, "--json", "--force", "--progress=json", f"--out={STEM}.html"),
        *(f"--games={plan.games}", f"--bot={plan.bot}", f"--seed={plan.seed}", f"--workers={workers}"),
        f"--replay-link={replay_link(study)}{{file}}",
        *_cards(study.cards),
        *_options("--option", study.options),
    ]
    lists = _lists(study.decks)
    tested = lists.pop(plan.deck, plan.deck) if isinstance(plan, DeckTestPlan) else ""
    arguments += [f"--add-deck={path}" for path in lists.values()]
    match plan:
        case DeckTestPlan():
            arguments += ["--", tested]
        case ReportPlan() if plan.only:
            arguments.append(f"--only={plan.only}")
        case ComparePlan():
            if study.other:
                arguments.append(_sheet("--new-cards", "other", study.other))
            arguments += _options("--set", plan.new_options)
        case SweepPlan():
            arguments.append(_vary(plan.span))
        case TunePlan():
            arguments += [f"--sheet={STEM}.xlsx", *map(_vary, plan.spans)]
            arguments += [f"--target={each.measure}={each.low:f}..{each.high:f}" for each in plan.targets]
    return arguments


def menu_arguments(subject: Subject, sheet: StudiedSheet) -> list[str]:
    arguments = [
        "lab",
        "numbers",
        subject.game,
        "--json",
        *_cards(sheet),
        *_options("--option", subject.options),
    ]
    return arguments + [f"--add-deck={path}" for path in _lists(subject.decks).values()]


def replay_link(study: LabStudy) -> str:
    return f"/api/lab/studies/{study.id}/replays/"


def _printing(study: LabStudy, plan: PrintPlan) -> list[str]:
    arguments = ["print", study.game, "--json", "--force", f"--out={STEM}.pdf", *_cards(study.cards)]
    arguments += [f"--paper={plan.paper}", f"--bleed={plan.bleed:f}"]
    arguments += [f"--decks={deck}" for deck in [*plan.decks, *_lists(study.decks).values()]]
    if plan.ink_saving:
        arguments.append("--ink-saving")
    if plan.one_each:
        arguments.append("--one-each")
    if plan.backs != "none":
        arguments += ["--backs", f"--flip={plan.backs}"]
    if plan.font:
        arguments.append(f"--font={plan.font}")
    if study.other:
        since = "built-in" if study.other.is_built_in else sheet_path("other", study.other)
        arguments.append(f"--changed-since={since}")
    if plan.tabletop:
        ours = f"{study.site}/api/lab/studies/{study.id}/pictures/"
        arguments += [f"--tts={TABLETOP}", f"--tts-url={plan.pictures_url or ours}"]
    return arguments


def _lists(decks: list[NamedDeck]) -> dict[str, str]:
    return {deck.name: f"./{deck_path(number)}" for number, deck in enumerate(decks)}


def _cards(sheet: StudiedSheet) -> list[str]:
    return [] if sheet.is_built_in else [_sheet("--cards", "cards", sheet)]


def _sheet(flag: str, side: Side, sheet: StudiedSheet) -> str:
    return f"{flag}={sheet_path(side, sheet)}"


def _options(flag: str, options: dict[str, Any]) -> list[str]:
    return [f"{flag}={key}={json.dumps(value)}" for key, value in options.items()]


def _vary(span: Span) -> str:
    return f"--vary={span.number}={span.low}..{span.high}:{span.step}"
