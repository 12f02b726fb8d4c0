"""The balance report: a little of everything, for one set and its options."""

from potager.lab.arms import Arm, Edition, Seating, shared_out
from potager.lab.studies import card_trials, challenges, fairness, shape
from potager.lab.studies.baseline import Baseline
from potager.lab.studies.card_checks import card_claims, note_checks
from potager.lab.studies.card_findings import report_cards
from potager.lab.studies.checks import check_claims, in_turns
from potager.lab.studies.seatings import deck_names, match_ups, player_counts
from potager.lab.studies.study import Played, Study

# Each part's share of the games. Those for seats also show length, scores, decks and what the bots take.
PARTS = {"seats": 36.0, "cards": 60.0, "skill": 4.0, "ladder": 12.0}
_SEATS_FOR_CARDS_ALONE = 8.0
_CARDS_IF_NEW = 160.0


def run_report(study: Study, games: int, parts: list[str]) -> None:
    budget = _budget(study, games, parts)
    surveys = _survey_arms(study, budget["seats"], "seats" in parts)
    groups = [
        list(surveys.values()),
        challenges.skill_arms(study, budget["skill"]) if "skill" in parts else [],
        challenges.ladder_arms(study, budget["ladder"]) if "ladder" in parts else [],
    ]
    tallies = iter(study.runner.play("Playing", [arm for arms in groups for arm in arms]))
    tables, skill, ladder = ([Played(arm, next(tallies)[0]) for arm in arms] for arms in groups)
    by_players = dict(zip(surveys, tables, strict=True))
    trials = card_trials.try_all(study, budget["cards"], tables) if "cards" in parts else None
    names = deck_names(study.playtest) if "seats" in parts else []
    claims = fairness.extreme_claims(by_players, names) if "seats" in parts else []
    on_cards = card_claims(trials, tables[0].arm) if trials else []
    checks = check_claims(study, in_turns(on_cards, claims))
    study.facts = {"too_strong": [], "too_weak": [], "margin": study.margin, "cards": []}
    if trials:
        note_checks(trials, checks)
        study.facts |= {
            "too_strong": trials.named("too strong"),
            "too_weak": trials.named("too weak"),
            "cards": trials.cards,
        }
    if "seats" in parts:
        fairness.report_seats(study, by_players, checks)
        if len(names) > 1:
            fairness.report_decks(study, tables[0], names, checks)
        shape.report_length(study, by_players)
        shape.report_race(study, by_players)
    if skill:
        challenges.report_skill(study, skill)
    if ladder:
        challenges.report_ladder(study, ladder)
    if trials:
        report_cards(study, trials, tables)


def _budget(study: Study, games: int, parts: list[str]) -> dict[str, int]:
    weights = {part: share * (part in parts) for part, share in PARTS.items()}
    weights["ladder"] *= bool(challenges.ladder_seatings(study))
    if "cards" in parts:
        baseline = Baseline(study.rules, [])
        weights["cards"] = _CARDS_IF_NEW if card_trials.first_in_line(baseline) else weights["cards"]
        weights["cards"] *= bool(baseline.pools)
        weights["seats"] = weights["seats"] or _SEATS_FOR_CARDS_ALONE
    budget = dict(zip(weights, shared_out(games, list(weights.values())), strict=True))
    # A card's deal is played twice.
    budget["seats"] += budget["cards"] % 2
    budget["cards"] -= budget["cards"] % 2
    return budget


def _survey_arms(study: Study, games: int, at_every_count: bool) -> dict[int, Arm]:
    """The usual player count gets twice the games of each other."""
    playtest = study.playtest
    counts = player_counts(playtest)[: None if at_every_count else 1]
    arms = {}
    for players, share in zip(counts, shared_out(games, [2.0] + [1.0] * len(counts[1:])), strict=True):
        seatings = match_ups(playtest) if players == counts[0] else [Seating({"players": players})]
        editions = [Edition(study.rules, seatings)]
        arms[players] = Arm(
            f"{players} players", share, study.seed_for("seats", players), editions, study.player
        )
    return arms
