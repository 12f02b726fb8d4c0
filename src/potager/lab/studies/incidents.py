"""Loops, limits and the fastest wins, among all the games of a study of any kind."""

from dataclasses import dataclass, field

from msgspec import Struct

from potager.lab.arms import Arm
from potager.lab.candidates import CHALLENGER
from potager.lab.charts import Cell, Chart, Entry, Replay, Section, Table
from potager.lab.figures import Figure, share, worded
from potager.lab.lookout import MAX_CARDS_NAMED
from potager.lab.studies.study import Played, Sample, Study, counted, listed
from potager.lab.tally import FASTEST_KEPT, WHOLE, Incident, QuickWin, Sum

_MAX_TOLD, _MAX_REPLAYS = 5, 10  # Of loops, and of limits.
_MAX_WINNING_CARDS = 8
_ENOUGH = 100  # In fewer games, it means nothing that there was no loop or quick win.
_TOPIC = "extremes"


class LoopFound(Struct):
    cards: list[str]
    games: int
    share: Figure
    ended_games: int  # Those that were over in the loop's own turn.
    most_rounds: int
    bots: str
    sides: list[str]  # Those of the study that had it, if some did not.
    replay: str | None = None


class LimitFound(Struct):
    limit: str
    cards: list[str]
    games: int
    share: Figure
    bots: str
    sides: list[str]
    replay: str | None = None


class FastWin(Struct):
    turns: int
    players: int
    cards: list[str]
    deck: str | None
    given: list[str]
    bots: str
    sides: list[str]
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
    sides: set[str] = field(default_factory=set)


def report_incidents(study: Study) -> None:
    games = sum(tally.games for _, tally in _played(study))
    loops, limits, fastest = _loops(study, games), _limits(study, games), _fastest(study, games >= _ENOUGH)
    study.facts |= {"loops": loops, "limits": limits, "fastest_wins": fastest}
    for loop in loops[:_MAX_TOLD]:
        ended = "all" if loop.ended_games == loop.games > 1 else f"{loop.ended_games:,}"
        text = (
            f"{listed(loop.cards)} {'make' if loop.cards[1:] else 'makes'} a loop{_where(loop.sides)}. "
            f"It came up {_often(loop)}, and went round as many as {loop.most_rounds:,} times in a turn."
            + f" It ended {ended} of them on the spot."
            * bool(loop.ended_games)
        )
        study.find("problem", _TOPIC, text, loop.replay)
    for limit in limits[:_MAX_TOLD]:
        cause = f", through {listed(limit.cards)}" * bool(limit.cards)
        text = f"Play met the limit of {limit.limit}{cause}{_where(limit.sides)}. It did so {_often(limit)}."
        study.find("problem" if limit.cards else "note", _TOPIC, text, limit.replay)
    if games >= _ENOUGH and not (loops or limits):
        study.find("fine", _TOPIC, "No game had a loop, or met a limit of the rules.")
    if games >= _ENOUGH and fastest:
        win = fastest[0]
        text = (
            f"The fastest win took {counted(win.turns, 'turn')}"
            f"{f', by {win.deck}' if win.deck else ''}{_where(win.sides)}."
            + f" The winner had {study.playtest.taken_word} {listed(win.cards)}." * bool(win.cards)
            + f" A trial had given that seat {listed(win.given)}." * bool(win.given)
        )
        study.find("note", _TOPIC, text, win.replay)
    _show(study, loops, limits, fastest)


def looping_cards(study: Study) -> set[str]:
    return {card for groups in _grouped(study, "loop").values() for group in groups for card in group.cards}


def _played(study: Study) -> list[Played]:
    return [
        Played(arm, tally)
        for arm, tallies in study.runner.played
        for edition, tally in zip(arm.editions, tallies, strict=True)
        if not edition.is_control
    ]


def _sides(study: Study, some: set[str]) -> list[str]:
    """In the study's order, or none if they are all."""
    labels = {edition.label: None for arm, _ in study.runner.played[::-1] for edition in arm.editions}
    every = list(filter(None, labels))
    return [] if {*every} <= some else [label for label in every if label in some]


def _where(sides: list[str]) -> str:
    return f", with {listed(sides, 4)}" * bool(sides)


def _often(found: LoopFound | LimitFound) -> str:
    rate = f", or {worded(found.share, 'share')} of all" if found.share.low >= 0.001 else ""
    return f"in {counted(found.games, 'game')}{rate}"


def _bots(arm: Arm) -> str:
    return f"{arm.hero} against {arm.player}" if arm.hero and arm.hero != arm.player else str(arm.player)


def _grouped(study: Study, kind: str) -> dict[str, list[_Group]]:
    """By the limit, if any. Cards that only join in another group's loop count with it."""
    seen = [
        (name.split("\t"), arm, incident)
        for arm, tally in _played(study)
        for name, incident in sorted(tally.incidents.items())
        if name.startswith(kind + "\t")
    ]
    found: dict[str, list[_Group]] = {}
    for (_, what, *cards), arm, incident in sorted(seen, key=lambda each: (not each[0][2:], len(each[0]))):
        groups = found.setdefault(what, [])
        group = next((each for each in groups if {*each.cards} <= {*cards} or not cards), None)
        if group is None:
            groups.append(group := _Group(cards, arm, incident))
        elif group.cards == cards and incident.ended and not group.shown.ended:
            group.arm, group.shown = arm, incident
        group.games += incident.games
        group.ended += incident.ended
        group.rounds = max(group.rounds, incident.rounds)
        group.sides.add(arm.editions[incident.game.edition].label)
    return found


def _share(hits: int, games: int) -> Figure:
    return share(Sum(games, min(hits, games) * WHOLE))


def _loops(study: Study, games: int) -> list[LoopFound]:
    found = []
    for at, group in enumerate(sorted(_grouped(study, "loop").get("", []), key=lambda each: -each.games)):
        rate, bots, sides = _share(group.games, games), _bots(group.arm), _sides(study, group.sides)
        found.append(
            loop := LoopFound(group.cards, group.games, rate, group.ended, group.rounds, bots, sides)
        )
        if at < _MAX_REPLAYS:
            loop.replay = study.keep(Sample(group.arm, group.shown.game, f"A loop of {listed(group.cards)}"))
    return found


def _limits(study: Study, games: int) -> list[LimitFound]:
    found = []
    limits = sorted(_grouped(study, "limit").items(), key=lambda each: -sum(group.games for group in each[1]))
    for at, (limit, groups) in enumerate(limits):
        groups.sort(key=lambda group: -group.games)
        cards = list(dict.fromkeys(card for group in groups for card in group.cards))[:MAX_CARDS_NAMED]
        hits, first = sum(group.games for group in groups), groups[0]
        sides = _sides(study, {side for group in groups for side in group.sides})
        found.append(LimitFound(limit, cards, hits, _share(hits, games), _bots(first.arm), sides))
        if at < _MAX_REPLAYS:
            found[-1].replay = study.keep(Sample(first.arm, first.shown.game, f"The limit of {limit}"))
    return found


def _fastest(study: Study, with_replays: bool) -> list[FastWin]:
    """At the study's own player count if it was played, as larger tables have fewer turns each."""
    playtest, found = study.playtest, []
    plain = {row["name"] for row in study.rules.rows if row.get("kind") in playtest.plain_kinds}
    wins = [(win, arm) for arm, tally in _played(study) for win in tally.fastest]
    wins.sort(key=lambda each: (each[0].players != playtest.game.players, each[0].turns))
    # The sides of a study play the same deals, which may well go the same way.
    distinct: dict[tuple[int, int, int], tuple[QuickWin, Arm]] = {}
    for win, arm in wins:
        distinct.setdefault((arm.seed, win.game.deal, win.turns), (win, arm))
    for win, arm in list(distinct.values())[:FASTEST_KEPT]:
        cards = [card for card in win.cards if card not in plain][:_MAX_WINNING_CARDS]
        deck = None if win.deck == CHALLENGER else win.deck or None
        sides = _sides(study, {arm.editions[win.game.edition].label})
        found.append(FastWin(win.turns, win.players, cards, deck, win.given, _bots(arm), sides))
        if with_replays:
            found[-1].replay = study.keep(Sample(arm, win.game, f"A win in {counted(win.turns, 'turn')}"))
    return found


def _show(study: Study, loops: list[LoopFound], limits: list[LimitFound], fastest: list[FastWin]) -> None:
    charts: list[Chart] = []

    def add(
        title: str, headings: list[str], rows: list[tuple[LoopFound | LimitFound | FastWin, str, list[Cell]]]
    ) -> None:
        bots = listed(list(dict.fromkeys(each.bots for each, _, _ in rows)))
        lines = [
            (label + _where(each.sides), [*cells, Replay(each.replay) if each.replay else ""])
            for each, label, cells in rows
        ]
        charts.extend([Table(title, bots, [*headings, "Sample"], lines)] * bool(rows))

    def often(each: LoopFound | LimitFound) -> list[Cell]:
        return [f"{each.games:,}", Entry(each.share, "share")]

    add(
        "Loops",
        ["Cards", "Games", "Of all games", "Ended on the spot", "Most rounds"],
        [
            (each, listed(each.cards), [*often(each), f"{each.ended_games:,}", f"{each.most_rounds:,}"])
            for each in loops
        ],
    )
    add(
        "Limits that were met",
        ["Limit", "Games", "Of all games", "Cards"],
        [(each, each.limit, [*often(each), listed(each.cards)]) for each in limits],
    )
    add(
        "The fastest wins",
        ["Win", f"The winner’s cards, most often {study.playtest.taken_word} first"],
        [
            (each, counted(each.turns, "turn") + f", {each.deck}" * bool(each.deck), [listed(each.cards)])
            for each in fastest
        ],
    )
    lead = (
        "From every game of the study, trials of cards included. A loop is an ability that keeps coming "
        "round in one turn while nothing is used up. A limit is one that Potager adds, so that games end."
    )
    study.sections.append(Section(_TOPIC, "Loops, limits and quick wins", lead, charts))
