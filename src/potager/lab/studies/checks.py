"""Has the search bot check what a fast bot found extreme, since a fast bot may only be misplaying.

Its games are some forty times slower, so a check is small. It can catch a verdict that is far out, and often
can't tell otherwise, which is no disagreement.
"""

import math
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from potager.lab import figures
from potager.lab.arms import Arm, Player
from potager.lab.figures import MIN_GAMES, Figure, Unit, quantile, worded
from potager.lab.rules import digest
from potager.lab.studies.study import Check, Level, Played, Study
from potager.lab.tally import Tally

CHECKER = Player("search", 12)
TOLERANCE = 0.05  # How far from its fair share a seat's or a deck's wins may be.
_FAST_BOTS = ("greedy", "easy", "random")
_GAMES_FOR_ONE_CHECKED = 80
_SMALL_STUDY = 80, 5  # It still gets so many games, up to one for every five of its own.
_SURENESS = 1.7  # The lean, as a multiple of the check's reach.
_CLEAR_GAP = quantile(risk=0.01) / quantile()


class Claim(NamedTuple):
    about: str
    figure: Figure
    band: tuple[float, float]  # What would not be extreme.
    fair: float
    arm: Arm  # Games that bear on it. Claims with the same arm share them.
    read: Callable[[Tally], Figure]
    deals: int  # Enough to settle it.


def deals_to_tell(figure: Figure, fair: float) -> int:
    """In so many, a bot that has the same figure is nearly always seen to agree."""
    reach, lean = (figure.high - figure.low) / 2, abs((figure.value or 0.0) - fair)
    return max(MIN_GAMES, math.ceil(figure.n * (_SURENESS * reach / lean) ** 2))


def share_claim(about: str, played: Played, name: str, fair: float, decks: list[str]) -> Claim | None:
    """That the share of wins called `name` is far from fair, if it clearly is. It concerns these decks."""
    figure, band = figures.share(played.tally.sum(name)), (fair - TOLERANCE, fair + TOLERANCE)
    if not figure.is_outside(*band):
        return None
    edition = played.arm.editions[0]
    seatings = [each for each in edition.seatings if {*decks} <= {*each.decks}]
    if name.startswith("hero"):
        seatings = [each for each in seatings if decks in ([], [each.decks[each.hero or 0]])]
    arm = replace(played.arm, deals=0, editions=[replace(edition, seatings=seatings)])
    deals = deals_to_tell(figure, fair)
    return Claim(about, figure, band, fair, arm, lambda tally: figures.share(tally.sum(name)), deals)


def in_turns(one: list[Claim], other: list[Claim]) -> list[Claim]:
    """So that neither kind has all the games."""
    return [claim for pair in zip_longest(one, other) for claim in pair if claim]


def games_left(study: Study) -> int:
    most, games = study.most_check_games, study.runner.planned
    if most is None:
        most = max(games // _GAMES_FOR_ONE_CHECKED, min(_SMALL_STUDY[0], games // _SMALL_STUDY[1]))
    return most - study.runner.check_games


def check_claims(study: Study, claims: list[Claim]) -> dict[str, Check]:
    """By what each is about. While the games last, earlier claims get them. A slow bot's are not checked."""
    if study.player.bot not in _FAST_BOTS or not claims:
        return {}
    wanted: dict[str, Arm] = {}
    for claim in claims:
        known = wanted.get(digest(claim.arm), claim.arm)
        wanted[digest(claim.arm)] = replace(known, deals=max(known.deals, claim.deals))
    arms = _within(wanted, games_left(study), spends_all=study.most_check_games is not None)
    checking = [replace(arm, seed=study.seed_for("check", arm.seed), player=CHECKER) for arm in arms.values()]
    played = study.runner.play("Checking with the search bot", checking, is_check=True)
    tallies = {name: each[0] for name, each in zip(arms, played, strict=True)}
    checks = [_check(study, claim, claim.read(tallies.get(digest(claim.arm), Tally()))) for claim in claims]
    study.checks += checks
    return {check.about: check for check in checks}


def _within(wanted: dict[str, Arm], games: int, spends_all: bool) -> dict[str, Arm]:
    """Each in turn gets the fewest deals that give a figure. The rest go to those that they could settle."""
    arms = {}
    for name, arm in wanted.items():
        if (least := replace(arm, deals=MIN_GAMES)).games <= games:
            arms[name], games = least, games - least.games
    lacking = sorted(arms, key=lambda name: wanted[name].games)
    for at, name in enumerate(lacking):
        share = games // (len(lacking) - at) // arms[name].games_a_deal
        needed = wanted[name].deals - MIN_GAMES
        more = share if spends_all else needed * (needed <= share)
        arms[name] = replace(arms[name], deals=MIN_GAMES + more)
        games -= more * arms[name].games_a_deal
    return arms


def _check(study: Study, claim: Claim, found: Figure) -> Check:
    check = Check(claim.about, str(study.player), claim.figure, str(CHECKER), found, "not checked")
    if found.value is None:
        return check
    fast, check.outcome = claim.figure, "unclear"
    if fast.value is None:
        return check
    is_high = fast.value > claim.fair
    is_extreme = found.value > claim.band[1] if is_high else found.value < claim.band[0]
    gap = fast.value - found.value if is_high else found.value - fast.value
    reaches = (fast.value - fast.low, found.high - found.value)
    if not is_high:
        reaches = (fast.high - fast.value, found.value - found.low)
    if not is_extreme and gap > _CLEAR_GAP * math.hypot(*reaches):
        check.outcome = "disagrees"
    elif found.low > claim.fair if is_high else found.high < claim.fair:
        check.outcome = "agrees"
    return check


def told(check: Check | None, unit: Unit, noun: str = "") -> str:
    """A sentence to add to the finding."""
    if check is None:
        return ""
    if check.outcome == "not checked":
        return " The search bot had no games left to check this."
    figure = worded(check.search_figure, unit, noun or "points" * (unit == "points"))
    return {
        "agrees": f" The search bot agrees, with {figure}.",
        "disagrees": f" The search bot disagrees, with {figure}, so the {check.bot} bot may be to blame.",
        "unclear": f" A short check with the search bot gave {figure}, which can’t tell either way.",
    }[check.outcome]


def level_after(check: Check | None, level: Level) -> Level:
    return "unsure" if check is not None and check.outcome == "disagrees" else level
