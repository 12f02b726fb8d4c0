"""How a game goes: its length, its end, and the race between the scores."""

from potager.lab import figures
from potager.lab.batches import TENTHS
from potager.lab.charts import Chart, Columns, Curve, Dots, Entry, Mark, Section, Table
from potager.lab.figures import worded
from potager.lab.studies.study import Level, Played, Study
from potager.lab.tally import Tally, key

_TOO_MANY_STALLS = 0.02
_TOO_FEW_COMEBACKS = 0.1


def _players(count: int) -> str:
    return "Solo" if count == 1 else f"{count} players"


def _middle(counts: dict[int, int]) -> tuple[int, int]:
    """The values between which nine games in ten lie."""
    total, seen, ends = sum(counts.values()), 0, []
    for value in sorted(counts):
        before, seen = seen, seen + counts[value]
        ends += [value for mark in (0.05, 0.95) if before <= mark * total < seen]
    return ends[0], ends[-1]


def report_length(study: Study, surveys: dict[int, Played]) -> None:
    """`surveys` is by player count, with the usual one first."""
    playtest = study.playtest
    players, usual = next(iter(surveys.items()))
    tallies = {count: surveys[count].tally for count in sorted(surveys)}
    turns = {count: figures.mean(tally.sum("turns")) for count, tally in tallies.items()}
    stalls = {count: figures.share(tally.sum("stalls")) for count, tally in tallies.items()}
    endings = {
        count: {ending: figures.share(tally.sum("ending", ending)) for ending in playtest.endings}
        for count, tally in tallies.items()
    }
    study.facts["length"] = [
        {"players": count, "turns": turns[count], "stalls": stalls[count], "endings": endings[count]}
        for count in tallies
    ]
    if turns[players].value is None:
        study.find(
            "unsure", "length", "There were not enough games to say how long one lasts or how it ends."
        )
    else:
        least, most = _middle(usual.tally.spreads["turns"])
        text = (
            f"A {'solo' if players == 1 else f'{players}-player'} game lasts "
            f"{worded(turns[players], 'number', 'turns each')}, "
            f"and nine in ten last from {least} to {most}."
        )
        study.find("note", "length", text, study.sample([usual], "longest", "The longest game"))
        _tell_stalls(study, surveys)
    where = _players(players).lower()
    marks = [
        Mark(ending, figure, tag="a stall" * (ending in playtest.stalls))
        for ending, figure in endings[players].items()
    ]
    charts: list[Chart] = [
        Columns(f"Length, {where}", study.bots, "Turns each", usual.tally.spreads.get("turns", {})),
        Dots(f"How games end, {where}", study.bots, "share", marks),
    ]
    if len(tallies) > 1:
        rows: list[tuple[str, list[Entry | str]]] = [
            (
                _players(count),
                [Entry(turns[count], "number"), *(Entry(each, "share") for each in endings[count].values())],
            )
            for count in tallies
        ]
        charts.append(Table("By player count", study.bots, ["Table", "Turns each", *playtest.endings], rows))
    lead = "A stall is a game that ends only because the rules won’t let it go on for ever."
    study.sections.append(Section("length", "Length and endings", lead, charts))


def _tell_stalls(study: Study, surveys: dict[int, Played]) -> None:
    if not study.playtest.stalls:
        return
    stalls = {count: figures.share(each.tally.sum("stalls")) for count, each in surveys.items()}
    players = max(stalls, key=lambda count: stalls[count].value or 0)
    tally, worst = surveys[players].tally, stalls[players]
    if not worst.value:
        text = (
            f"No game stalled. With {_players(players).lower()} the true share is under "
            f"{figures.spelt(worst.high, 'share')}."
        )
        study.find("fine", "length", text.replace("With solo", "In solo games"))
        return
    ending = max(study.playtest.stalls, key=lambda ending: tally.sum("ending", ending).total)
    games = "solo" if players == 1 else f"{players}-player"
    text = f"{worded(worst, 'share')} of {games} games stall. Most often: {ending[0].lower()}{ending[1:]}."
    replay = study.sample([surveys[players]], key("ending", ending), ending)
    level: Level = (
        "problem" if worst.low > _TOO_MANY_STALLS else "fine" if worst.high < _TOO_MANY_STALLS else "note"
    )
    study.find(level, "length", text, replay)


_RACE: dict[str, tuple[str, figures.Unit]] = {
    "top score": ("Top score", "number"),
    "bottom score": ("Bottom score", "number"),
    "margin": ("Winning margin", "number"),
    "lead changes": ("Lead changes", "number"),
    "comebacks": ("Comebacks", "share"),
    "ties": ("Shared wins", "share"),
}


def _race(tally: Tally) -> dict[str, Entry]:
    return {
        name: Entry((figures.share if unit == "share" else figures.mean)(tally.sum(name)), unit)
        for name, (_, unit) in _RACE.items()
    }


def report_race(study: Study, surveys: dict[int, Played]) -> None:
    players, usual = next(iter(surveys.items()))
    races = {count: _race(surveys[count].tally) for count in sorted(surveys)}
    leaders = [Mark(f"{10 * tenth}%", figures.share(usual.tally.sum("leader", tenth))) for tenth in TENTHS]
    study.facts["scores"] = [
        {"players": count} | {name.replace(" ", "_"): entry.figure for name, entry in race.items()}
        for count, race in races.items()
    ]
    study.facts["leader_wins"] = {mark.label: mark.figure for mark in leaders}
    race, word = {name: entry.figure for name, entry in races[players].items()}, study.playtest.score_word
    if race["margin"].value is not None:
        text = (
            f"The winner was behind at half-way in {worded(race['comebacks'], 'share')} of games. "
            f"The lead changes {worded(race['lead changes'], 'number', 'times')}, "
            f"and the winning margin is {worded(race['margin'], 'number', word)}."
        )
        replay = study.sample([usual], "comeback", "The greatest comeback")
        study.find(
            "problem" if race["comebacks"].high < _TOO_FEW_COMEBACKS else "note", "scores", text, replay
        )
    where = _players(players).lower()
    rows: list[tuple[str, list[Entry | str]]] = [
        (_players(count), [*each.values()]) for count, each in races.items()
    ]
    charts: list[Chart] = [
        Columns(
            f"Winning margin, {where}",
            study.bots,
            word[0].upper() + word[1:],
            usual.tally.spreads.get("margin", {}),
        ),
        Curve(
            f"How often the leader wins, {where}", study.bots, "share", leaders, "How far through the game"
        ),
        Table("Scores", study.bots, ["Table", *(label for label, _ in _RACE.values())], rows),
    ]
    lead = f"Scores, in {word}, are read after each round. A comeback is a win from behind at half-way."
    study.sections.append(Section("scores", "Scores, leads and comebacks", lead, charts))
