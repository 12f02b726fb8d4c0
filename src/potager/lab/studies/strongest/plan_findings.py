"""The strongest buying plans and pairs of cards in sentences and charts."""

from potager.lab.charts import Chart, Dots, Entry, Mark, Section, Table
from potager.lab.figures import spelt, worded
from potager.lab.studies.card_findings import show_face
from potager.lab.studies.strongest.pairs import Effects
from potager.lab.studies.strongest.plans import FoundPair, FoundPlan, find_plans_and_pairs
from potager.lab.studies.strongest.searchers import judge_of
from potager.lab.studies.study import Study, listed

_DOMINANT = 0.1  # A plan is a problem if it clearly wins this much more than a fair share.
_GROSS = 0.15  # No all-clear is given while a pair may be worth this much beyond its cards.


def run_plans(study: Study, games: int) -> None:
    plans, pairs = find_plans_and_pairs(study, games)
    playtest = study.playtest
    # Against an automaton, no share is fair.
    sides = len(playtest.kit.teams(playtest.game)) or playtest.game.players
    fair = 1 / sides if sides > 1 else None
    study.facts = {"judge": str(judge_of(study)), "fair_share": fair, "plans": plans, "pairs": pairs}
    _judge_pairs(study, pairs)
    _judge_plans(study, plans, fair)
    study.sections += [_plans(study, plans, fair), _pairs(study, pairs)]


def _judge_plans(study: Study, plans: list[FoundPlan], fair: float | None) -> None:
    if not plans or plans[0].wins.value is None:
        text = "The search bot played too few games to confirm any buying plan."
        if plans and plans[0].fast_wins.value is not None:
            text += f" With {study.bots}, “{plans[0].name}” wins {worded(plans[0].fast_wins, 'share')}."
        study.find("unsure", "plans", text)
        return
    for plan in plans:
        wins = (
            f"wins {worded(plan.wins, 'share')} with {judge_of(study)} in every seat, and "
            f"{worded(plan.fast_wins, 'share')} with {study.player}."
        )
        wins += f" A fair share is {spelt(fair, 'share', 0)}." if fair else ""
        if fair and plan.wins.low > fair + _DOMINANT:
            study.find("problem", "plans", f"The plan “{plan.name}” is too strong: it {wins}", plan.replay)
        elif fair and plan.fast_wins.low > fair + _DOMINANT:
            text = f"The search bot does not confirm that the plan “{plan.name}” is too strong: it {wins}"
            study.find("unsure", "plans", text, plan.replay)
        elif plan is plans[0]:
            is_fair = fair and max(plan.wins.value or 0, plan.fast_wins.high) < fair + _DOMINANT
            text = f"The best buying plan found is “{plan.name}”. It {wins}"
            study.find("fine" if is_fair else "note", "plans", text, plan.replay)


def _gain(effects: FoundPair | Effects) -> str:
    return (
        f"together they add {worded(effects.together, 'points', 'points')}, which is "
        f"{worded(effects.synergy, 'points')} beyond the sum of their own effects"
    )


def _judge_pairs(study: Study, pairs: list[FoundPair]) -> None:
    if not pairs or pairs[0].synergy.value is None:
        study.find("unsure", "pairs", "There were not enough games to measure any pair of cards.")
        return
    clear = [pair for pair in pairs if pair.is_clear or (pair.confirmed and pair.confirmed.is_clear)]
    for pair in clear:
        names, slow = listed(pair.cards), pair.confirmed
        fast = f"With {study.player}, {_gain(pair)}."
        if slow is None or slow.synergy.value is None:
            text = f"{names} may be a combination, which the search bot has not checked. {fast}"
            study.find("unsure", "pairs", text, pair.replay)
        elif slow.is_clear:
            text = f"{names} are a combination. With {judge_of(study)}, {_gain(slow)}. {fast}"
            study.find("problem" if pair.is_clear else "unsure", "pairs", text, pair.replay, pair.cards[0])
            show_face(study, study.rules, pair.cards[0])
        else:
            text = f"{names} may be a combination. {fast} The search bot does not confirm it: {_gain(slow)}."
            study.find("unsure", "pairs", text, pair.replay)
    if not clear:
        text = (
            f"No pair of cards was found to be clearly more than its parts. The nearest is "
            f"{listed(pairs[0].cards)}: with {study.player}, {_gain(pairs[0])}."
        )
        study.find("fine" if pairs[0].synergy.high < _GROSS else "unsure", "pairs", text, pairs[0].replay)


def _plans(study: Study, plans: list[FoundPlan], fair: float | None) -> Section:
    names = [f"Plan {number + 1}" for number in range(len(plans))]
    rows: list[tuple[str, list[Entry | str]]] = [
        (name, [", ".join(plan.takes) or "–", ", ".join(plan.avoids) or "–"])
        for name, plan in zip(names, plans, strict=True)
    ]
    slow = [Mark(name, plan.wins) for name, plan in zip(names, plans, strict=True)]
    fast = [Mark(name, plan.fast_wins) for name, plan in zip(names, plans, strict=True)]
    charts: list[Chart] = [
        Table("", "", ["Plan", "Always", "Never"], rows),
        Dots("Wins, with the search bot", f"{judge_of(study)} in every seat", "share", slow, fair),
        Dots("Wins, with the fast bot", study.bots, "share", fast, fair),
    ]
    lead = (
        f"One seat follows the plan, on deals that the search never saw. Some cards are "
        f"{study.playtest.taken_word} at every chance, some never, and its bot decides the rest."
    )
    return Section("plans", "The strongest buying plans", lead, charts * bool(plans))


def _pairs(study: Study, pairs: list[FoundPair]) -> Section:
    def table(title: str, bots: str, found: list[tuple[FoundPair, FoundPair | Effects]]) -> list[Chart]:
        rows: list[tuple[str, list[Entry | str]]] = [
            (
                listed(pair.cards),
                [
                    *(Entry(figure, "points") for figure in [*each.alone, each.together]),
                    Entry(each.synergy, "points", each.is_clear),
                ],
            )
            for pair, each in found
        ]
        headings = ["Pair", "The first alone", "The second alone", "Together", "Beyond their sum"]
        return [Table(title, bots, headings, rows)] if rows else []

    confirmed = [(pair, pair.confirmed) for pair in pairs if pair.confirmed]
    charts = table("With the search bot", f"{judge_of(study)} in every seat", [*confirmed])
    charts += table("With the fast bot", study.bots, [(pair, pair) for pair in pairs])
    methods = " ".join(dict.fromkeys(pool.method for pool in study.playtest.pools()))
    lead = f"The points that a seat’s chance of winning gains from one card, the other, and both. {methods}"
    return Section("pairs", "Pairs of cards", lead, charts)
