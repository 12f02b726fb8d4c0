"""Loops, limits and the fastest wins, among all the games of a study of any kind."""

from dataclasses import dataclass

from msgspec import Struct

from potager.lab.arms import Arm
from potager.lab.charts import Chart, Entry, Section, Table
from potager.lab.figures import Figure, share, worded
from potager.lab.lookout import MAX_CARDS_NAMED
from potager.lab.studies.study import Played, Sample, Study, counted, listed
from potager.lab.tally import FASTEST_KEPT, WHOLE, Incident, QuickWin, Sum

_MAX_REPLAYS = 5  # Of loops, and of limits.
_ENOUGH = 100  # In fewer games, it means nothing that there was no loop or quick win.
_TOPIC = "extremes"


class LoopFound(Struct):
    cards: list[str]
    games: int
    share: Figure
    ended_games: int  # Those that were over in the loop's own turn.
    most_rounds: int
    bots: str
    side: str | None
    replay: str | None = None


class LimitFound(Struct):
    limit: str
    cards: list[str]
    games: int
    share: Figure
    bots: str
    side: str | None
    replay: str | None = None


class FastWin(Struct):
    turns: int
    players: int
    cards: list[str]
    deck: str | None
    given: list[str]
    bots: str
    side: str | None
    replay: str | None = None


@dataclass
class _Group:
    """Like incidents from any arms, with one game to show for them."""

    cards: list[str]
    arm: Arm
    shown: Incident
    games: int = 0
    ended: int = 0
    rounds: int = 0


def report_incidents(study: Study) -> None:
    games = sum(tally.games for _, tally in _played(study))
    loops, limits, fastest = _loops(study, games), _limits(study, games), _fastest(study, games >= _ENOUGH)
    study.facts |= {"loops": loops, "limits": limits, "fastest_wins": fastest}
    for loop in loops[:_MAX_REPLAYS]:
        ending = f" It ended {loop.ended_games:,} of them on the spot." * bool(loop.ended_games)
        text = (
            f"{listed(loop.cards)} {'make' if loop.cards[1:] else 'makes'} a loop{_where(loop.side)}. "
            f"It went round as many as {loop.most_rounds:,} times in a turn, "
            f"and came up {_often(loop)}.{ending}"
        )
        study.find("problem", _TOPIC, text, loop.replay)
    for limit in limits[:_MAX_REPLAYS]:
        cause = f", through {listed(limit.cards)}" * bool(limit.cards)
        text = f"Play met the limit of {limit.limit}{_where(limit.side)}{cause}. It did so {_often(limit)}."
        study.find("problem" if limit.cards else "note", _TOPIC, text, limit.replay)
    if games >= _ENOUGH and not (loops or limits):
        study.find("fine", _TOPIC, f"None of the {games:,} games had a loop, or met a limit of the rules.")
    if games >= _ENOUGH and fastest:
        win = fastest[0]
        text = (
            f"The fastest win took {counted(win.turns, 'turn')}{_where(win.side)}"
            f"{f', with {win.deck}' if win.deck else ''}."
            + f" The winner had {study.playtest.taken_word} {listed(win.cards)}." * bool(win.cards)
            + f" That seat was given {listed(win.given)}, for a trial." * bool(win.given)
        )
        study.find("note", _TOPIC, text, win.replay)
    _show(study, loops, limits, fastest)


def _played(study: Study) -> list[Played]:
    return [
        Played(arm, tally)
        for arm, tallies in study.runner.played
        for edition, tally in zip(arm.editions, tallies, strict=True)
        if not edition.is_control
    ]


def _where(side: str | None) -> str:
    return f" ({side})" if side else ""


def _often(found: LoopFound | LimitFound) -> str:
    rate = f", or {worded(found.share, 'share')} of all" if found.share.low >= 0.001 else ""
    return f"in {counted(found.games, 'game')}{rate}"


def _bots(arm: Arm) -> str:
    return f"{arm.hero} against {arm.player}" if arm.hero and arm.hero != arm.player else str(arm.player)


def _grouped(study: Study, kind: str) -> dict[tuple[str, str], list[_Group]]:
    """By the side of the study and the limit. Cards that only join in another group's loop count with it."""
    seen = [
        (name.split("\t"), arm, incident)
        for arm, tally in _played(study)
        for name, incident in sorted(tally.incidents.items())
        if name.startswith(kind + "\t")
    ]
    found: dict[tuple[str, str], list[_Group]] = {}
    for (_, what, *cards), arm, incident in sorted(seen, key=lambda each: (not each[0][2:], len(each[0]))):
        groups = found.setdefault((arm.editions[incident.game.edition].label, what), [])
        group = next((each for each in groups if {*each.cards} <= {*cards} or not cards), None)
        if group is None:
            groups.append(group := _Group(cards, arm, incident))
        elif group.cards == cards and incident.ended and not group.shown.ended:
            group.arm, group.shown = arm, incident
        group.games += incident.games
        group.ended += incident.ended
        group.rounds = max(group.rounds, incident.rounds)
    return found


def _share(hits: int, games: int) -> Figure:
    return share(Sum(games, min(hits, games) * WHOLE))


def _loops(study: Study, games: int) -> list[LoopFound]:
    groups = [(side, group) for (side, _), each in _grouped(study, "loop").items() for group in each]
    found = []
    for at, (side, group) in enumerate(sorted(groups, key=lambda each: -each[1].games)):
        rate, bots = _share(group.games, games), _bots(group.arm)
        found.append(LoopFound(group.cards, group.games, rate, group.ended, group.rounds, bots, side or None))
        if at < _MAX_REPLAYS:
            found[-1].replay = study.keep(
                Sample(group.arm, group.shown.game, f"A loop of {listed(group.cards)}")
            )
    return found


def _limits(study: Study, games: int) -> list[LimitFound]:
    found = []
    limits = sorted(_grouped(study, "limit").items(), key=lambda each: -sum(group.games for group in each[1]))
    for at, ((side, limit), groups) in enumerate(limits):
        groups.sort(key=lambda group: -group.games)
        cards = list(dict.fromkeys(card for group in groups for card in group.cards))[:MAX_CARDS_NAMED]
        hits, first = sum(group.games for group in groups), groups[0]
        found.append(LimitFound(limit, cards, hits, _share(hits, games), _bots(first.arm), side or None))
        if at < _MAX_REPLAYS:
            found[-1].replay = study.keep(Sample(first.arm, first.shown.game, f"The limit of {limit}"))
    return found


def _fastest(study: Study, with_replays: bool) -> list[FastWin]:
    """At the study's own player count if it was played, as larger tables have fewer turns each."""
    wins: list[tuple[QuickWin, Arm]] = [(win, arm) for arm, tally in _played(study) for win in tally.fastest]
    wins.sort(key=lambda each: (each[0].players != study.playtest.game.players, each[0].turns))
    found = []
    for win, arm in wins[:FASTEST_KEPT]:
        side = arm.editions[win.game.edition].label or None
        found.append(
            FastWin(win.turns, win.players, win.cards, win.deck or None, win.given, _bots(arm), side)
        )
        if with_replays:
            found[-1].replay = study.keep(Sample(arm, win.game, f"A win in {counted(win.turns, 'turn')}"))
    return found


def _show(study: Study, loops: list[LoopFound], limits: list[LimitFound], fastest: list[FastWin]) -> None:
    charts: list[Chart] = []

    def add(
        title: str, bots: list[str], headings: list[str], rows: list[tuple[str, list[Entry | str]]]
    ) -> None:
        if rows:
            charts.append(Table(title, listed(list(dict.fromkeys(bots))), headings, rows))

    add(
        "Loops",
        [each.bots for each in loops],
        ["Cards", "Games", "Of all games", "Ended on the spot", "Most rounds"],
        [
            (
                listed(each.cards) + _where(each.side),
                [
                    f"{each.games:,}",
                    Entry(each.share, "share"),
                    f"{each.ended_games:,}",
                    f"{each.most_rounds:,}",
                ],
            )
            for each in loops
        ],
    )
    add(
        "Limits that were met",
        [each.bots for each in limits],
        ["Limit", "Games", "Of all games", "Cards"],
        [
            (
                each.limit + _where(each.side),
                [f"{each.games:,}", Entry(each.share, "share"), listed(each.cards)],
            )
            for each in limits
        ],
    )
    add(
        "The fastest wins",
        [each.bots for each in fastest],
        ["Win", f"The winner’s cards, most often {study.playtest.taken_word} first"],
        [
            (
                counted(each.turns, "turn") + f", {each.deck}" * bool(each.deck) + _where(each.side),
                [listed(each.cards)],
            )
            for each in fastest
        ],
    )
    lead = (
        "From every game of the study, trials of cards included. A loop is an ability that keeps coming "
        "round in one turn while nothing is used up. A limit is one that Potager adds, so that games end."
    )
    study.sections.append(Section(_TOPIC, "Loops, limits and quick wins", lead, charts))
