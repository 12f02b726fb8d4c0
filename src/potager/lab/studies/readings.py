"""Several variants of a game, measured on the same deals. Comparing, sweeping and tuning all rest on this."""

from dataclasses import dataclass
from typing import NamedTuple

from potager.engine.errors import BadInput
from potager.engine.playtest import Playtest
from potager.lab import figures
from potager.lab.arms import Arm, Edition, shared_out
from potager.lab.figures import USUAL, Figure, Unit
from potager.lab.rules import playtest_of, seated
from potager.lab.studies import card_trials
from potager.lab.studies.card_trials import CardResult
from potager.lab.studies.checks import TOLERANCE
from potager.lab.studies.numbers import Variant
from potager.lab.studies.seatings import deck_names, match_ups, with_changed_deck
from potager.lab.studies.study import Level, Played, Study, ordinal
from potager.lab.tally import Sum, key

# With cards to try, they get this share of the games, and more if there are many.
_FOR_ONE_CARD, _FOR_MANY_CARDS = 0.4, 0.6
CHANGED_DECK = "changed deck wins"
_SAMPLES = {"hero": "hero wins", "deck": "deck wins", "turns": "longest", "comebacks": "comeback"}


class Measure(NamedTuple):
    name: str
    key: str
    unit: Unit
    about: str
    fair: float | None = None
    is_minor: bool = False  # It is tabled, but not worth a sentence of its own.

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def sample(self) -> str:
        """The name of a game that shows it."""
        kind, tab, rest = self.key.partition("\t")
        return _SAMPLES.get(kind, kind) + tab + rest

    @property
    def change_unit(self) -> Unit:
        return "points" if self.unit == "share" else "change"


@dataclass
class Reading:
    variant: Variant
    survey: Played
    trials: card_trials.Trials

    def figure(self, measure: Measure) -> Figure:
        return (figures.share if measure.unit == "share" else figures.mean)(
            self.survey.tally.sum(measure.key)
        )

    def change(self, measure: Measure, z: float = USUAL) -> Figure:
        """From the first variant, deal by deal."""
        return figures.mean(self.survey.tally.changes.get(measure.key, Sum()), z, step=1.0)

    def card(self, name: str) -> CardResult | None:
        return next((card for card in self.trials.cards if card.name == name), None)

    @property
    def played(self) -> list[Played]:
        return [self.survey, *self.trials.played]


def measures_of(variants: list[Variant]) -> list[Measure]:
    """Those that any of the variants has."""
    found: dict[str, Measure] = {}
    for variant in variants:
        for measure in _measures(playtest_of(variant.rules), variant.deck_change is not None):
            known = found.setdefault(measure.name, measure)
            if known.fair != measure.fair:
                found[measure.name] = known._replace(fair=None)
    return list(found.values())


def _measures(playtest: Playtest, changes_decks: bool) -> list[Measure]:
    found, decks = [], deck_names(playtest)
    if changes_decks:
        found.append(Measure(CHANGED_DECK, "hero", "share", "Against the decks as they are", 0.5))
        about = "When it is the deck that is changed"
        names = decks if playtest.options.get("decks") is None else []
        found += [
            Measure(f"{name}, changed", key("hero", name), "share", about, None, True) for name in names
        ]
    elif len(decks) > 1:
        found += [
            Measure(f"{name} wins", key("deck", name), "share", "Against the field", 0.5) for name in decks
        ]
    sides = len(playtest.kit.teams(playtest.game)) or playtest.seats
    if playtest.game.players == 1:
        found.append(Measure("player wins", key("seat", 0), "share", "In the solo game"))
    for place in range(0 if playtest.game.players == 1 else 1 if sides == 2 else sides):
        found.append(
            Measure(f"{ordinal(place)} player wins", key("seat", place), "share", "In turn order", 1 / sides)
        )
    endings = [each for each in playtest.endings if each not in playtest.stalls]
    return [
        *found,
        Measure("turns", "turns", "number", "For each player"),
        *(
            Measure(each, key("ending", each), "share", "Of all games")
            for each in endings[: len(endings) - 1]
        ),
        Measure("stalls", "stalls", "share", "Of all games"),
        Measure("margin", "margin", "number", f"The winner’s, in {playtest.score_word}"),
        Measure("lead changes", "lead changes", "number", "In one game"),
        Measure("comebacks", "comebacks", "share", "Games won from behind at half-way"),
    ]


def all_quiet(readings: list[Reading], measures: list[Measure]) -> tuple[Level, str]:
    """How much it means that nothing clearly moved, as a finding's level and its last sentence."""
    changes = [reading.change(measure) for reading in readings[1:] for measure in measures if measure.fair]
    reach = max([(each.high - each.low) / 2 for each in changes if each.value is not None], default=0.0)
    if not reach:
        return "fine", ""
    return (
        "fine" if reach <= TOLERANCE else "unsure",
        f" A change in wins is measured to {100 * reach:.1f} points either way.",
    )


def edition_of(variant: Variant) -> Edition:
    """`BadInput` if a changed deck can't be played."""
    playtest = playtest_of(variant.rules)
    if variant.deck_change is None:
        return Edition(variant.rules, match_ups(playtest))
    number, value = variant.deck_change
    try:
        seatings = with_changed_deck(playtest, number, value, deck_names(playtest))
        for seating in seatings:
            seated(playtest, seating.options)
    except BadInput as error:
        raise BadInput(f"With {number} at {value}: {error}") from None
    return Edition(variant.rules, seatings)


def triable(variants: list[Variant], names: list[str]) -> list[str]:
    """Those of the names that are cards which some variant can try."""
    known = {
        name
        for variant in variants
        for pool in card_trials.triable_pools(variant.rules)
        for name in pool.cards
    }
    return [name for name in names if name in known]


def take_readings(
    study: Study, stage: str, stream: str, variants: list[Variant], cards: list[str], games: int
) -> list[Reading]:
    """At most `games` in all. The same `stream` gives the same deals."""
    for_cards = 0.0 if not cards else _FOR_ONE_CARD if len(cards) == 1 else _FOR_MANY_CARDS
    each = games // len(variants)
    trial_deals = shared_out(each // 2, [for_cards, 1 - for_cards])[0]
    trials = [
        card_trials.arms_for_some(study, stream, variant.rules, cards, trial_deals) for variant in variants
    ]
    spent = sum(arm.deals * arm.games_a_deal for arms in trials for arm in arms)
    editions = [edition_of(variant) for variant in variants]
    survey = Arm("survey", (games - spent) // len(variants), study.seed_for(stream), editions, study.player)
    surveyed, *tried = study.runner.play(stage, [survey, *(arm for arms in trials for arm in arms)])
    tallies, readings = iter(tried), []
    for variant, tally, arms in zip(variants, surveyed, trials, strict=True):
        played = [Played(arm, next(tallies)[0]) for arm in arms]
        results = card_trials.results_for_some(study, variant.rules, played, [Played(survey, tally)])
        readings.append(Reading(variant, Played(survey, tally), results))
    return readings
