"""Whether seats and decks win their fair share."""

from potager.engine.game import Json
from potager.lab import figures
from potager.lab.charts import Chart, Crosstable, Dots, Mark, Section
from potager.lab.figures import Figure, quantile, spelt, worded
from potager.lab.studies.checks import TOLERANCE, Claim, level_after, share_claim, told
from potager.lab.studies.study import Check, Played, Study, listed, ordinal
from potager.lab.tally import Sum, Tally, key

_LOPSIDED = 0.15


def _seat_sums(tally: Tally, name: str = "seat") -> list[Sum]:
    """Wins in turn order. Teammates count as one."""
    found: list[Sum] = []
    while key(name, len(found)) in tally.sums:
        found.append(tally.sum(name, len(found)))
    return found


def _mark(label: str, wins: Sum, fair: float, z: float) -> Mark:
    strict = figures.share(wins, z)
    if strict.low > fair + TOLERANCE:
        return Mark(label, figures.share(wins), "high", "favoured")
    if strict.high < fair - TOLERANCE:
        return Mark(label, figures.share(wins), "low", "handicapped")
    return Mark(label, figures.share(wins))


def _band(fair: float) -> tuple[float, float]:
    return fair - TOLERANCE, fair + TOLERANCE


def _seat_tables(surveys: dict[int, Played]) -> tuple[dict[int, list[Sum]], float]:
    """By player count, with the quantile that allows for them all."""
    tables = {players: _seat_sums(each.tally) for players, each in sorted(surveys.items()) if players > 1}
    return tables, quantile(sum(len(seats) if len(seats) > 2 else 1 for seats in tables.values()))


def _deck_quantile(names: list[str]) -> float:
    return quantile(len(names) if len(names) > 2 else 1)


def _about_seats(players: int) -> str:
    return f"seats with {players} players"


def extreme_claims(surveys: dict[int, Played], names: list[str]) -> list[Claim]:
    """The decks, match-up and seats that the findings would call far from fair, the furthest first."""
    played, (tables, z), claims = next(iter(surveys.values())), _seat_tables(surveys), []
    for players, seats in tables.items():
        marks = [_mark("", wins, 1 / len(seats), z) for wins in seats]
        if gaps := [
            (abs(_lean(each.figure, 1 / len(seats))), at) for at, each in enumerate(marks) if each.tag
        ]:
            # Of two seats, the finding names the winner.
            place = max(gaps)[1] if len(seats) > 2 else int(_lean(marks[1].figure) > 0)
            name = key("seat", place)
            claims.append(share_claim(_about_seats(players), surveys[players], name, 1 / len(seats), []))
    for name in names if len(names) > 1 else []:
        if _mark(name, played.tally.sum("deck", name), 0.5, _deck_quantile(names)).tag:
            # Two decks have one match-up, so they share its games.
            decks = [name] if len(names) > 2 else names
            claims.append(share_claim(name, played, key("deck", name), 0.5, decks))
    if pair := _most_lopsided(played, names):
        claims.append(share_claim(" against ".join(pair), played, key("pair", *pair), 0.5, list(pair)))
    return sorted(filter(None, claims), key=lambda claim: -abs(_lean(claim.figure, claim.fair)))


def report_seats(study: Study, surveys: dict[int, Played], checks: dict[str, Check]) -> None:
    """`surveys` is by player count."""
    tables, z = _seat_tables(surveys)
    if not tables:
        return
    charts: list[Chart] = []
    facts: list[Json] = []
    fair_counts, unsure_counts = [], []
    for players, seats in tables.items():
        fair = 1 / (len(seats) or players)
        marks = [_mark(ordinal(place).capitalize(), wins, fair, z) for place, wins in enumerate(seats)]
        level = [figures.share(each) for each in _seat_sums(surveys[players].tally, "level seat")]
        facts.append({"players": players, "fair_share": fair, "wins": [mark.figure for mark in marks]})
        facts[-1]["leads_after_equal_turns"] = level
        facts[-1]["check"] = check = checks.get(_about_seats(players))
        if marks:
            charts.append(
                Dots(
                    f"{players} players",
                    study.bots,
                    "share",
                    marks,
                    fair,
                    _band(fair),
                    is_wide=len(tables) == 1,
                )
            )
        if marks and all(mark.figure.is_inside(*_band(fair)) for mark in marks):
            fair_counts.append(str(players))
        elif any(figures.share(wins, z).is_outside(fair, fair) for wins in seats):
            _tell_edge(study, players, surveys[players], marks, level, check)
        else:
            unsure_counts.append(str(players))
    if fair_counts:
        study.find(
            "fine",
            "seats",
            f"With {listed(fair_counts)} players, every seat wins within 5 points of its fair share.",
        )
    if unsure_counts:
        text = (
            f"With {listed(unsure_counts)} players no seat has a clear edge, but there were not "
            "enough games to rule out one of 5 points."
        )
        study.find("unsure", "seats", text)
    study.facts["seats"] = facts
    lead = (
        "Wins in turn order, with ties split. The line is a fair share, and "
        "the band reaches 5 points either side."
    )
    study.sections.append(Section("seats", "Seat advantage", lead, charts))


def _tell_edge(
    study: Study, players: int, played: Played, marks: list[Mark], level: list[Figure], check: Check | None
) -> None:
    places = sorted(range(len(marks)), key=lambda place: marks[place].figure.value or 0)
    best, worst = places[-1], places[0]
    who = "player" if len(marks) == players else "team"
    text = f"With {players} players, the {ordinal(best)} {who} wins {worded(marks[best].figure, 'share')}"
    if len(marks) > 2:
        text += f" and the {ordinal(worst)} {worded(marks[worst].figure, 'share')}"
    text += f", where {spelt(1 / len(marks), 'share', 0)} would be fair."
    if check is not None and len(marks) > 2 and check.search_figure.value is not None:
        text += f" The {ordinal([mark.figure for mark in marks].index(check.figure))} is furthest from that."
    text += told(check, "share")
    if level and level[best].high < marks[best].figure.low:
        text += (
            f" An extra turn helps: after the last full round, the {ordinal(best)} "
            f"leads in {worded(level[best], 'share')}."
        )
    replay = study.sample([played], key("seat", best), f"The {ordinal(best)} {who} of {len(marks)} wins")
    study.find(
        level_after(check, "problem" if any(mark.tag for mark in marks) else "note"), "seats", text, replay
    )


def report_decks(study: Study, played: Played, names: list[str], checks: dict[str, Check]) -> None:
    tally, z = played.tally, _deck_quantile(names)
    marks = [_mark(name, tally.sum("deck", name), 0.5, z) for name in names]
    unclear = []
    for mark in marks:
        if (
            figures.share(tally.sum("deck", mark.label), z).is_outside(0.5, 0.5)
            and abs(_lean(mark.figure)) > TOLERANCE
        ):
            what = "wins" if _lean(mark.figure) > 0 else "loses"
            replay = study.sample([played], key(f"deck {what}", mark.label), f"{mark.label} {what}")
            text = (
                f"{mark.label} wins {worded(mark.figure, 'share')} against the field, "
                "outside the 45 to 55% of a fair deck."
            )
            check = checks.get(mark.label)
            level = level_after(check, "problem" if mark.tag else "note")
            study.find(level, "decks", text + told(check, "share"), replay)
        elif not mark.figure.is_inside(*_band(0.5)):
            unclear.append(mark.label)
    if all(mark.figure.is_inside(*_band(0.5)) for mark in marks):
        study.find("fine", "decks", "Every deck wins from 45 to 55% against the field.")
    elif unclear:
        text = (
            f"There were not enough games to be sure that {listed(unclear)} "
            f"win{'s' * (len(unclear) == 1)} from 45 to 55% against the field."
        )
        study.find("unsure", "decks", text)
    cells = [
        [None if one == other else figures.share(tally.sum("pair", one, other)) for other in names]
        for one in names
    ]
    _tell_lopsided(study, played, names, checks)
    study.facts["decks"] = [
        {
            "name": name,
            "wins": mark.figure,
            "check": checks.get(name),
            "against": {other: cell for other, cell in zip(names, row, strict=True) if cell},
        }
        for name, mark, row in zip(names, marks, cells, strict=True)
    ]
    charts: list[Chart] = [
        Dots("Against the field", study.bots, "share", marks, 0.5, _band(0.5), is_wide=True),
        Crosstable("Match-ups", study.bots, names, cells, "How often the row’s deck beats the column’s."),
    ]
    lead = "Each deck meets each other equally often, from both seats."
    study.sections.append(Section("decks", "Decks", lead, charts))


def _lean(wins: Figure, fair: float = 0.5) -> float:
    return (wins.value or 0.0) - fair


def _most_lopsided(played: Played, names: list[str]) -> tuple[str, str] | None:
    """The winner first, if any is far from even."""
    if len(names) < 3:
        return None
    pairs = {
        (one, other): played.tally.sum("pair", one, other) for one in names for other in names if one != other
    }
    z = quantile(len(pairs) // 2)
    pair, wins = max(pairs.items(), key=lambda item: figures.share(item[1], z).low)
    return pair if figures.share(wins, z).low > 0.5 and _lean(figures.share(wins)) > _LOPSIDED else None


def _tell_lopsided(study: Study, played: Played, names: list[str], checks: dict[str, Check]) -> None:
    if pair := _most_lopsided(played, names):
        check, wins = checks.get(" against ".join(pair)), figures.share(played.tally.sum("pair", *pair))
        text = (
            f"The most lopsided match-up is {pair[0]} against {pair[1]}, which it wins "
            f"{worded(wins, 'share')} of the time.{told(check, 'share')}"
        )
        study.find(level_after(check, "note"), "decks", text)
