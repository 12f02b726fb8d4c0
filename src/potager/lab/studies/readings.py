"""Several variants of a game, measured on the same deals. Comparing, sweeping and tuning all rest on this."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.playtest import Playtest
from potager.lab import figures
from potager.lab.arms import Arm, Edition
from potager.lab.figures import USUAL, Figure, Unit
from potager.lab.new_cards import is_dearer
from potager.lab.rules import playtest_of, seated
from potager.lab.studies import card_trials
from potager.lab.studies.baseline import triable_pools
from potager.lab.studies.card_checks import card_claims, note_checks
from potager.lab.studies.card_verdicts import FLAGS, CardResult
from potager.lab.studies.checks import TOLERANCE, Claim, check_claims, in_turns, share_claim
from potager.lab.studies.numbers import Variant
from potager.lab.studies.seatings import deck_names, match_ups, with_changed_deck
from potager.lab.studies.study import Check, Level, Played, Study, ordinal
from potager.lab.tally import Sum, key

# With cards to try, they get this share of the games, and more if there are many.
_FOR_ONE_CARD, _FOR_MANY_CARDS = 0.6, 0.7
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

    @property
    def arm(self) -> Arm:
        """The survey of this side alone."""
        return replace(self.survey.arm, editions=[edition_of(self.variant)])

    def about(self, measure: Measure) -> str:
        return f"{measure.name} ({self.variant.side})"

    def claim(self, measure: Measure) -> Claim | None:
        """That a seat or a deck is far from its fair share on this side, if it clearly is."""
        if measure.fair is None:
            return None
        kind, _, deck = measure.key.partition("\t")
        played, decks = Played(self.arm, self.survey.tally), [deck] * (kind == "deck")
        return share_claim(self.about(measure), played, measure.key, measure.fair, decks)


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
        return Edition(variant.rules, match_ups(playtest), variant.side)
    number, value = variant.deck_change
    try:
        seatings = with_changed_deck(playtest, number, value, deck_names(playtest))
        for seating in seatings:
            seated(playtest, seating.options)
    except BadInput as error:
        raise BadInput(f"With {number} at {value}: {error}") from None
    return Edition(variant.rules, seatings, variant.side)


def triable(variants: list[Variant], names: list[str]) -> list[str]:
    """Those of the names that are cards which some variant can try."""
    known = {name for variant in variants for pool in triable_pools(variant.rules) for name in pool.cards}
    return [name for name in names if name in known]


def take_readings(
    study: Study,
    stage: str,
    stream: str,
    variants: list[Variant],
    cards: list[str],
    games: int,
    in_full: bool = True,
) -> list[Reading]:
    """At most `games` in all. The same `stream` gives the same deals. `in_full` is as for `try_some`."""
    for_cards = 0.0 if not cards else _FOR_ONE_CARD if len(cards) == 1 else _FOR_MANY_CARDS
    editions = [edition_of(variant) for variant in variants]
    sides = {variant.side: variant.rules for variant in variants}
    tried, spent = card_trials.try_some(study, stage, stream, sides, cards, int(for_cards * games), in_full)
    survey = Arm("survey", (games - spent) // len(variants), study.seed_for(stream), editions, study.player)
    readings = []
    for variant, tally in zip(variants, study.runner.play(stage, [survey])[0], strict=True):
        readings.append(Reading(variant, Played(survey, tally), tried[variant.side]))
        readings[-1].trials.judge([readings[-1].survey])
    return readings


def check_readings(study: Study, readings: list[Reading], claims: list[Claim | None]) -> dict[str, Check]:
    """The search bot checks the sides' flagged cards, and these claims. The last side's come first."""
    on_cards = [claim for each in readings[::-1] for claim in card_claims(each.trials, each.arm)]
    checks = check_claims(study, in_turns(on_cards, [claim for claim in claims if claim]))
    for reading in readings:
        note_checks(reading.trials, checks)
    _follow_prices(readings)
    return checks


def _follow_prices(readings: list[Reading]) -> None:
    """A card that is too weak at one price is so at any higher, and one too strong at any lower.

    Its trials may not show that: the dearer a card, the later it is bought, and the less harm it can do.
    """
    for one, other in permutations(readings, 2):
        for card in one.trials.cards:
            alike = other.card(card.name)
            if card.verdict not in FLAGS or card.reason == "price" or alike is None:
                continue
            cheap, dear = (one, other) if card.verdict == "too weak" else (other, one)
            is_open = alike.verdict in ("not flagged", "not enough games")
            if is_open and is_dearer(dear.variant.rules, cheap.variant.rules, card.name):
                alike.verdict, alike.reason = card.verdict, "price"
