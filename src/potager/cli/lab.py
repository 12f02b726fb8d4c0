"""`potager lab`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from potager.cli import lab_deck_tests
from potager.cli.examples import examples
from potager.cli.game_flags import AsJson, GameName, split, with_game_flags
from potager.cli.lab_decks import decks
from potager.cli.lab_flags import MAX_GAMES, AddedDecks, Flags, with_lab_flags
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json

if TYPE_CHECKING:
    from potager.lab.studies.study import Study

app = typer.Typer(
    help="Playtest a card set with bots.",
    epilog=examples("lab report marvin --cards mine.xlsx"),
    no_args_is_help=True,
    rich_markup_mode=None,
)

Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play, in the whole study.")]
_VARY = "NUMBER=VALUES"


@app.command(
    epilog=examples("lab report marvin --cards mine.xlsx", "lab report nabis --only cards --games 30000")
)
@with_game_flags
@with_lab_flags
def report(
    name: GameName,
    games: Games = 10_000,
    only: Annotated[
        str | None,
        typer.Option(help="Spend the games on some of: seats, cards, skill, ladder. With commas between."),
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Write a balance report: seats, decks, length, scores, skill, and each card's effect on winning."""
    from potager.cli.lab_run import describe, run_study
    from potager.lab.rules import read_rules
    from potager.lab.studies.report import PARTS, run_report

    parts = list(PARTS) if only is None else split(only) or [""]
    for part in parts:
        if part not in PARTS:
            raise BadInput(f"--only has no part {quoted(part)}.{suggestion(part, PARTS)}")
    rules = read_rules(name, flags.options)
    subject = describe(flags.options, rules)
    run_study("report", rules, subject, games, flags, parts, lambda study: run_report(study, games, parts))


@app.command(
    epilog=examples(
        "lab compare marvin --cards old.xlsx --new-cards new.xlsx", "lab compare nabis --set redraw=true"
    )
)
@with_game_flags
@with_lab_flags
def compare(
    name: GameName,
    games: Games = 10_000,
    new_cards: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The new side's whole sheet, in place of the old side's sheets."),
    ] = None,
    new_extra_cards: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The new side's additions, in place of --extra-cards.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="NUMBER=VALUE", help="An option or a cell of the new side. May be repeated."
        ),
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Show what changes between two sheets or sets of options. The game's usual flags give the old side."""
    from potager.cli.lab_run import describe, run_study
    from potager.lab.rules import playtest_of, read_rules
    from potager.lab.studies.compare import run_compare
    from potager.lab.studies.numbers import Variant, number_called, read_value, split_setting

    if not (new_cards or new_extra_cards or settings):
        raise BadInput("Say what is new, with --new-cards, --new-extra-cards or --set.")
    old = Variant("Old", read_rules(name, flags.options))
    options = flags.options | ({"cards": new_cards, "extra_cards": None} if new_cards else {})
    options |= {"extra_cards": new_extra_cards} if new_extra_cards else {}
    new = Variant("New", read_rules(name, options))
    for setting in settings or []:
        number, value = split_setting(setting, "--set", "players=3")
        new = number_called(number, playtest_of(new.rules)).applied(new, read_value(value))
    sheets = [describe(options, None)] * bool(new_cards or new_extra_cards)
    subject = (
        f"Old: {describe(flags.options, old.rules)} New: {' '.join([*sheets, ', '.join(settings or [])])}"
    )
    subject = subject.strip().removesuffix(".") + "."
    run_study(
        "compare", old.rules, subject, games, flags, new, lambda study: run_compare(study, games, old, new)
    )


@app.command(
    epilog=examples("lab sweep marvin --vary Pitchfork.cost=3..7", "lab sweep nabis --vary canna=14..28:2")
)
@with_game_flags
@with_lab_flags
def sweep(
    name: GameName,
    vary: Annotated[
        list[str],
        typer.Option(metavar=_VARY, help="What to vary, and its values: 3..7, 60..120:10 or 2,4,8."),
    ],
    games: Games = 10_000,
    *,
    flags: Flags,
) -> None:
    """Vary one number, such as a cost or a deck's size, and chart what moves."""
    from potager.cli.lab_run import describe, run_study
    from potager.lab.rules import playtest_of, read_rules
    from potager.lab.studies.numbers import number_called, read_values, shown, split_setting
    from potager.lab.studies.study import listed
    from potager.lab.studies.sweep import run_sweep

    if len(vary) > 1:
        raise BadInput("A sweep varies one number. To change several, use potager lab tune.")
    rules = read_rules(name, flags.options)
    typed, given = split_setting(vary[0], "--vary", "players=2..4")
    number, values = number_called(typed, playtest_of(rules)), read_values(given)
    subject = (
        f"With {number.label} at "
        f"{listed([shown(each) for each in values], 12)}. {describe(flags.options, rules)}"
    )
    run_study(
        "sweep", rules, subject, games, flags, vary, lambda study: run_sweep(study, games, number, values)
    )


@app.command(
    epilog=examples(
        "lab tune marvin --vary 'deck size=60..120:5' --target turns=12..13 --sheet tuned.xlsx",
        "lab tune nabis --vary Uproot.cost=2..5 --vary Wilt.cost=1..3 --target decks=47..53",
    )
)
@with_game_flags
@with_lab_flags
def tune(
    name: GameName,
    vary: Annotated[
        list[str], typer.Option(metavar=_VARY, help="A number that may change. May be repeated.")
    ],
    target: Annotated[
        list[str],
        typer.Option(
            metavar="MEASURE=LOW..HIGH", help="What to aim for, with shares in percent. May be repeated."
        ),
    ],
    games: Games = 40_000,
    sheet: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The sheet to write: .csv, .tsv, .xlsx or .ods. Normally beside the page."
        ),
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Find the smallest changes that meet some targets, check them on fresh deals, and write a new sheet."""
    from potager.cli.lab_run import describe, outputs_for, run_study
    from potager.cli.out_file import check_writable
    from potager.lab.rules import playtest_of, read_rules
    from potager.lab.studies.numbers import Variant, number_called, read_values, split_setting
    from potager.lab.studies.study import listed
    from potager.lab.studies.targets import read_targets
    from potager.lab.studies.tune import parameter_for, run_tune
    from potager.sheets.writing import FORMATS, write_sheet

    rules = read_rules(name, flags.options)
    playtest, outputs = playtest_of(rules), outputs_for("tune", name, flags)
    ranges = [split_setting(each, "--vary", "Pitchfork.cost=3..7") for each in vary]
    parameters = [
        parameter_for(rules, number_called(typed, playtest), read_values(given)) for typed, given in ranges
    ]
    targets = [each for typed in target for each in read_targets(typed, Variant("", rules))]
    path = sheet or outputs.html.with_name(f"{outputs.html.stem}-cards.csv")
    if (format := path.suffix.lower().removeprefix(".")) not in FORMATS:
        raise BadInput(f"--sheet must end in one of: {', '.join('.' + each for each in FORMATS)}.")
    if path.absolute() == outputs.csv.absolute():
        raise BadInput(f"{path} is where the study's figures go. Choose another name for the sheet.")
    check_writable(path, flags.force)

    def run(study: "Study") -> None:
        if (tuned := run_tune(study, games, parameters, targets)) is not None:
            study.attachments["sheet"] = path, write_sheet(playtest.kit, tuned.rows, format)

    subject = f"Tuning {listed([each.number.label for each in parameters])}. {describe(flags.options, rules)}"
    if "sheet" not in run_study("tune", rules, subject, games, flags, [vary, target], run).written:
        raise typer.Exit(1)


app.command("test", epilog=examples("lab test nabis mine.txt"))(
    with_game_flags(with_lab_flags(lab_deck_tests.try_deck))
)
app.command(epilog=examples("lab suggest nabis mine.txt --max-copies 4"))(
    with_game_flags(with_lab_flags(lab_deck_tests.suggest))
)


app.command(epilog=examples("lab decks nabis --extra-cards new.csv", "lab decks marvin --games 20000"))(decks)


@app.command(epilog=examples("lab numbers marvin --cards mine.xlsx"))
@with_game_flags
def numbers(
    name: GameName,
    as_json: AsJson = False,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Any of the game's options, by its name in Python."),
    ] = None,
    add_deck: AddedDecks = None,
    *,
    options: Json,
) -> None:
    """List the numbers that a study can change, and the measures that tune can aim for."""
    from potager.cli.plain_text import one_line
    from potager.cli.text_tables import console, grid
    from potager.lab.rules import ADDED_DECKS, playtest_of, read_rules
    from potager.lab.studies.numbers import Variant, every_number, read_value, shown, split_setting
    from potager.lab.studies.targets import target_names

    for key, value in (split_setting(typed, "--option", "players=3") for typed in option or []):
        options[key] = read_value(value)
    rules = read_rules(name, options | {ADDED_DECKS: add_deck})
    values, measures = every_number(playtest_of(rules)), target_names(Variant("", rules))
    if as_json:
        listed = [{"name": number, "value": value} for number, value in values.items()]
        print(json.dumps({"numbers": listed, "measures": measures}))
        return
    console().print(
        grid([["Number", "Now"], *([one_line(key), one_line(shown(each))] for key, each in values.items())])
    )
    console().print(
        grid([["Measure", "Unit", "About"], *([*map(one_line, each.values())] for each in measures)])
    )
