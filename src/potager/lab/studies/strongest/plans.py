"""The strongest buying plans and pairs of cards, in a game without decks: found, and then confirmed."""

from msgspec import Struct

from potager.engine.errors import BadInput
from potager.lab import figures
from potager.lab.arms import Arm, Candidate, Edition, Player, Seating, shared_out
from potager.lab.figures import Figure
from potager.lab.studies.strongest.field import field_arm, field_seatings
from potager.lab.studies.strongest.pairs import Effects, PairSearch
from potager.lab.studies.strongest.plan_search import find_plans
from potager.lab.studies.strongest.searchers import judge_of, search_bot_games
from potager.lab.studies.study import Played, Study, listed
from potager.lab.tally import key

# Shares of the games. The search for plans has the rest.
_PAIRING, _MEASURING_PAIRS, _MEASURING_PLANS = 0.48, 0.14, 0.06
_CONFIRMING_PAIRS, _CONFIRMING_PLANS = 0.006, 0.005
_MAX_PAIRS, _MAX_CONFIRMED_PAIRS, _MAX_PLANS = 6, 3, 3
_GAMES_A_PAIR, _GAMES_A_PLAN = 160, 40  # At least.
_TRIAL_GAMES = 8


class FoundPlan(Struct):
    name: str
    takes: list[str]
    avoids: list[str]
    wins: Figure  # With the search bot in every seat, on deals that the search never saw.
    fast_wins: Figure
    replay: str | None


class FoundPair(Struct):
    """Its own figures are the fast bot's, on fresh deals. The likeliest pairs have the search bot's too."""

    cards: list[str]
    wins: Figure
    together: Figure
    alone: list[Figure]
    synergy: Figure
    is_clear: bool
    confirmed: Effects | None = None
    replay: str | None = None


def find_plans_and_pairs(study: Study, games: int) -> tuple[list[FoundPlan], list[FoundPair]]:
    """Each best first."""
    end, search = study.runner.games + games, PairSearch(study)
    _check_cards(study, list(search.worth), min(_TRIAL_GAMES, games // 4))
    suspects = search.run(int(games * _PAIRING))
    final, slow = search_bot_games(study, games, [_CONFIRMING_PLANS, _CONFIRMING_PAIRS], _GAMES_A_PLAN)
    pairs = _measured_pairs(study, search, suspects, int(games * _MEASURING_PAIRS), slow)
    left, fast = end - study.runner.games, int(games * _MEASURING_PLANS)
    final = min(left, final)
    wanted = max(1, min(_MAX_PLANS, final // _GAMES_A_PLAN))
    plans = find_plans(
        study, search.worth, [pair.cards for pair in pairs], max(0, left - final - fast), wanted
    )
    judged = _played(study, "Confirming plans", plans, final, judge_of(study))
    quick = _played(study, "Measuring plans", plans, end - study.runner.games, study.player)
    found = [
        FoundPlan(
            name := _name(plan),
            plan.takes,
            plan.avoids,
            figures.share(played.tally.sum("wins", 0)),
            figures.share(other.tally.sum("wins", 0)),
            study.sample([played, other], key("wins", 0), f"A win with the plan: {name}"),
        )
        for plan, played, other in zip(plans, judged, quick, strict=True)
    ]
    return sorted(found, key=lambda plan: -(plan.wins.value or 0)), pairs


def _check_cards(study: Study, cards: list[str], games: int) -> None:
    """A few games show whether the game's moves name any cards."""
    arm = Arm("cards", games, study.seed_for("cards"), [Edition(study.rules, [Seating()])], study.player)
    ((tally,),) = study.runner.play("Playing", [arm])
    is_known = tally.games - tally.failed == _TRIAL_GAMES
    if not cards or (is_known and not any(tally.sum("taken", card).n for card in cards)):
        raise BadInput(
            f"{study.playtest.kit.about.title} has no decks to build, and no move that takes a card by name. "
            "So it has no buying plans or pairs to search for. Try potager lab report."
        )


def _measured_pairs(
    study: Study, search: PairSearch, suspects: list[list[str]], fast: int, slow: int
) -> list[FoundPair]:
    """`fast` and `slow` are the games for each bot."""
    suspects = suspects[: max(1, min(_MAX_PAIRS, fast // _GAMES_A_PAIR))]
    measured = search.measure("Measuring pairs", suspects, fast, study.player)
    pairs = [
        (FoundPair(cards, each.wins, each.together, each.alone, each.synergy, each.is_clear), played)
        for cards, (each, played) in zip(suspects, measured, strict=True)
    ]
    pairs.sort(key=lambda each: -min(each[0].synergy.low, each[0].together.low))
    # Every clear pair that there is room for, or else the likeliest. Fewer pairs get narrower intervals.
    clear = sum(pair.is_clear for pair, _ in pairs)
    count = max(1, min(_MAX_CONFIRMED_PAIRS, clear, slow // _GAMES_A_PAIR))
    best = [pair.cards for pair, _ in pairs[:count]]
    confirmed = search.measure("Confirming pairs", best, slow, judge_of(study))
    for (pair, quick), (effects, played) in zip(pairs, confirmed, strict=False):
        pair.confirmed = effects
        pair.replay = study.sample([played, quick], key("wins", 3), f"A win with {listed(pair.cards)}")
    return [pair for pair, _ in pairs]


def _played(study: Study, stage: str, plans: list[Candidate], games: int, player: Player) -> list[Played]:
    seatings = field_seatings(study.playtest)
    arms = [
        field_arm(study, stage, [plan], share, player, seatings)
        for plan, share in zip(plans, shared_out(games, [1.0] * len(plans)), strict=True)
    ]
    return [Played(arm, tally) for arm, (tally,) in zip(arms, study.runner.play(stage, arms), strict=True)]


def _name(plan: Candidate) -> str:
    parts = [
        f"{word} {listed(cards, 3)}"
        for word, cards in (("always", plan.takes), ("never", plan.avoids))
        if cards
    ]
    name = "; ".join(parts)
    return name[:1].upper() + name[1:]
