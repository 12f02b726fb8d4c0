"""Swaps that make a deck win more.

A trial ranks the cards. Likely swaps then race against the deck as it is, on the same shuffles. The best few
are played again on fresh deals, and judged on those alone, so their luck so far can't sway the advice.
"""

from collections import defaultdict
from statistics import fmean

from msgspec import Struct

from potager.engine.chance import seeded
from potager.engine.decks import Counts
from potager.engine.playtest import Pool
from potager.lab import figures
from potager.lab.arms import Candidate, Player
from potager.lab.charts import Dots, Mark, Section
from potager.lab.figures import Figure, worded
from potager.lab.studies.checks import CHECKER
from potager.lab.studies.deck_test import DeckTest
from potager.lab.studies.study import counted
from potager.lab.studies.swaps import Swap, Swaps
from potager.lab.tally import Tally

# Shares of the games, and then of those that are left.
_STYLE, _TEST = 0.016, 0.03
_RANKING, _HEATS, _CONFIRMING = 0.28, (0.18, 0.14), 0.4
_SEARCH_SHARE = 0.1  # All that the search bot plays of them, if it has to take over.
_FINALISTS = 4
_WORTH_KNOWING = 0.05  # A gain.
_AT_ONCE, _COPIES = 3, 2  # Cards that are tried in one game, and copies of each.
_MAX_GROUPINGS = 24


class Suggestion(Struct):
    text: str
    remove: Counts
    add: Counts
    resource_change: int  # How many more Canna the deck has.
    gain: Figure  # In its share of wins.
    cards: Counts  # The deck after the swap.


def run_suggest(test: DeckTest, games: int) -> None:
    study, player = test.study, test.study.player
    builder = study.playtest.kit.deck_builder(study.rules.rows)
    swaps = Swaps(builder, test.cards, study.rules.options.get("max_copies"))
    test.choose_style("Finding how to play it", player, [*study.playtest.styles], games * _STYLE)
    test.play("Playing the deck as it is", player, games * _TEST)
    test.check()
    left = games * (1 - _STYLE - _TEST)
    # A bot that misplays the deck would advise cutting what makes it work.
    if study.facts["disagree"] and study.facts["check"].wins.low > study.facts["result"].wins.high:
        player, left = CHECKER, left * _SEARCH_SHARE
        study.runner.planned = study.runner.games + int(left)
    tried = swaps.worth_trying(_ranked(test, player, swaps.playable, left * _RANKING))
    finalists = _race(test, player, swaps, tried, left)
    tally = _paired(test, "Confirming on fresh deals", player, [Swap({}, {}), *finalists], left * _CONFIRMING)
    z = figures.quantile(len(finalists))
    gains = [(swap, tally.sum("gain", at)) for at, swap in enumerate(finalists, 1)]
    measured = [
        Suggestion(
            str(swap),
            swap.remove,
            swap.add,
            swaps.resource_change(swap),
            figures.mean(gain, z, step=1),
            swap.applied(test.cards),
        )
        for swap, gain in sorted(gains, key=lambda pair: -pair[1].total)
    ]
    study.facts |= {
        "swaps_bot": str(player),
        "swaps_tried": len(tried),
        "swaps": [each for each in measured if each.gain.low > 0],
        "unconfirmed": [each for each in measured if each.gain.low <= 0],
    }
    _report(test, player, measured, len(tried))
    test.report()


def _merit(tally: Tally, at: int) -> float:
    """The lead at the end tells candidates apart where they would all win, or all lose."""
    wins, lead = tally.sum("wins", at), tally.sum("lead", at)
    return (wins.total + lead.total / 2) / max(1, wins.n)


def _ranked(test: DeckTest, player: Player, names: list[str], games: float) -> list[str]:
    """The strongest first. The deck is dealt a few cards at a time, in ever new groups."""
    count = max(2, len(names) // _AT_ONCE) if len(names) > 2 * _AT_ONCE else len(names)
    if count < 2:
        return names
    groupings = []
    for number in range(max(1, min(_MAX_GROUPINGS, int(games) // (count * test.lap)))):
        order = list(names)
        seeded(test.study.seed_for("groups"), number).shuffle(order)
        groupings.append([order[at::count] for at in range(count)])
    heats = [
        [
            Candidate(test.cards, test.styles[player], gifts=[Pool("", each, "", copies=_COPIES)])
            for each in groups
        ]
        for groups in groupings
    ]
    merits: dict[str, float] = defaultdict(float)
    for groups, (_, tally) in zip(
        groupings, test.contest("Trying each card", player, heats, games), strict=True
    ):
        usual = fmean(_merit(tally, at) for at in range(count))
        for at, group in enumerate(groups):
            for name in group:
                merits[name] += _merit(tally, at) - usual
    return sorted(names, key=lambda name: -merits[name])


def _race(test: DeckTest, player: Player, swaps: Swaps, tried: list[Swap], games: float) -> list[Swap]:
    """The finalists. No two add the same cards, and one of them changes the count of Canna."""

    def best(running: list[Swap], most: int) -> list[Swap]:
        resource = [swap for swap in running if swaps.resource_change(swap)][:1]
        return [swap for swap in running if swap not in resource][: most - len(resource)] + resource

    running, merits = tried, {str(swap): 0.0 for swap in tried}
    for heat, share in enumerate(_HEATS):
        running = best(running, max(_FINALISTS, len(running) // 2)) if heat else running
        tally = _paired(
            test, "Trying the best again" if heat else "Trying swaps", player, running, games * share
        )
        for at, swap in enumerate(running):
            merits[str(swap)] += _merit(tally, at) * tally.sum("wins", at).n
        running = sorted(running, key=lambda swap: -merits[str(swap)])
    kinds: dict[tuple[bool, frozenset[str]], Swap] = {}
    for swap in running:
        kinds.setdefault((bool(swaps.resource_change(swap)), frozenset(swap.add)), swap)
    return best([*kinds.values()], _FINALISTS)


def _paired(test: DeckTest, stage: str, player: Player, swaps: list[Swap], games: float) -> Tally:
    """In each deal, the decks differ only where a card was swapped."""
    if len(swaps) < 2:
        return Tally()
    cards, style = test.cards, test.styles[player]
    heat = [Candidate(swap.applied(cards), style, slots=swap.slots(cards)) for swap in swaps]
    return test.contest(stage, player, [heat], games, is_paired=True)[0].tally


def _report(test: DeckTest, player: Player, measured: list[Suggestion], tried: int) -> None:
    study = test.study
    helpful = [each for each in measured if each.gain.low > 0]
    for each in helpful:
        study.find("note", "swaps", f"Swap {each.text}: it gains {worded(each.gain, 'points', 'points')}.")
    if not measured:
        study.find("fine", "swaps", "The set has no other card that this deck could play.")
    elif any(each.gain.value is None for each in measured):
        study.find("unsure", "swaps", "There were not enough games to confirm any swap.")
    elif not helpful:
        best = measured[0]
        text = (
            f"Of {counted(tried, 'swap')}, none clearly helps. "
            f"The best, {best.text}, gains {worded(best.gain, 'points', 'points')}."
        )
        if best.gain.high > _WORTH_KNOWING:
            study.find("unsure", "swaps", f"{text} More games would tell.")
        else:
            study.find("fine", "swaps", text)
    marks = [
        Mark(each.text, each.gain, *(("high", "Helps") if each in helpful else ("faint", "Not confirmed")))
        for each in measured
    ]
    lead = (
        f"The best of {counted(tried, 'swap')}, played again on fresh deals. Each is measured alone, so "
        "gains do not add up. The intervals are widened to hold for all of them together."
    )
    chart = Dots("Gain in wins", f"{player} in every seat", "points", marks, 0, is_wide=True)
    study.sections.append(Section("swaps", "Swaps", lead, [chart] if marks else []))
