"""Has the search bot try the cards that a fast bot flagged."""

from msgspec.structs import replace

from potager.lab import figures
from potager.lab.arms import Arm
from potager.lab.studies.card_trials import Trials
from potager.lab.studies.card_verdicts import FLAGS, CardResult, per_copy
from potager.lab.studies.checks import Claim, deals_to_tell
from potager.lab.studies.study import Check

_DEALS_FOR_USE = 50  # A card is there to take in about half of them.


def card_claims(trials: Trials, survey: Arm) -> list[Claim]:
    """The furthest from typical first. A flag within the band is too slight for a short check to test."""
    flagged = [card for card in trials.cards if card.verdict in FLAGS]
    flagged.sort(key=lambda card: -abs(card.effect.value or 0))
    low, high = trials.study.band
    return [
        _claim(trials, card, survey)
        for card in flagged
        if card.reason == "use" or not low <= (card.effect.value or 0) <= high
    ]


def _claim(trials: Trials, card: CardResult, survey: Arm) -> Claim:
    name, [pool] = card.name, trials.baseline.against_peers([card.name])
    arm, about = trials.arm("check", pool), _about(trials, card)
    if card.reason != "use":
        return Claim(
            about,
            card.effect,
            trials.study.band,
            0.0,
            arm,
            lambda tally: per_copy(tally.sum("effect", name), pool).figure(),
            deals_to_tell(card.effect, 0.0),
        )
    is_dealt = any(each.tally.sum("taken", name).n for each in trials.played)
    least, typical = trials.usual_use[card.pool]
    return Claim(
        about,
        card.taken,
        (least, 1.0),
        typical,
        arm if is_dealt else replace(survey, deals=0),
        lambda tally: figures.share(tally.sum("taken", name)),
        _DEALS_FOR_USE,
    )


def _about(trials: Trials, card: CardResult) -> str:
    what = "use" if card.reason == "use" else "effect"
    return f"the {what} of {card.name}" + f" ({trials.label})" * bool(trials.label)


def note_checks(trials: Trials, checks: dict[str, Check]) -> None:
    """A flag that the search bot contradicts is withdrawn."""
    for card in trials.cards:
        card.check = checks.get(_about(trials, card))
        if card.check is not None and card.check.outcome == "disagrees":
            card.verdict = "disputed"
