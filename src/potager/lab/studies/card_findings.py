"""Card trials in sentences and charts."""

from potager.lab import figures
from potager.lab.charts import Chart, Dots, Entry, Mark, Section, Table, Tone
from potager.lab.figures import Figure, spelt, worded
from potager.lab.rules import Rules, playtest_of
from potager.lab.studies.card_trials import Trials
from potager.lab.studies.card_verdicts import FLAGS, GAIN_LINE, NEW_CARD_LINE, CardResult
from potager.lab.studies.checks import told
from potager.lab.studies.incidents import looping_cards
from potager.lab.studies.study import Level, Played, Study, counted, listed
from potager.lab.tally import key

_TONES: dict[str, Tone] = {"too strong": "high", "too weak": "low", "disputed": "faint"}
_RAREST_SHOWN = 12
_MAX_NEW_TOLD = 6
WORTH_WORDS = {
    "yes": "is worth its price",
    "no": "is not worth its price",
    "about even": "about breaks even at its price",
}
BASELINE = (
    "A card’s effect is how many points each copy adds to its owner’s chance of winning, in place of a "
    "typical card of its group. Its worth is what it adds in place of no card at all."
)


def effect_mark(card: CardResult, label: str = "") -> Mark:
    tag = card.verdict if card.verdict in _TONES else ""
    return Mark(label or card.name, card.effect, _TONES.get(card.verdict, "plain"), tag)


def points(figure: Figure) -> str:
    return worded(figure, "points", "points")


def verdict_on(card: CardResult) -> str:
    """As the start of a sentence."""
    if card.verdict != "disputed" or card.check is None:
        return f"{card.name} is {card.verdict}"
    is_strong = card.reason != "use" and (card.effect.value or 0) > 0
    return f"{card.name} looks too {'strong' if is_strong else 'weak'} to the {card.check.bot} bot"


def evidence(study: Study, card: CardResult) -> str:
    """What is known of a card, from the middle of a sentence on."""
    word, parts = study.playtest.taken_word, []
    if card.is_left_alone:
        games = f"the {card.taken.n:,} games in which it was there to take"
        how = "never" if card.taken.value == 0 else "seldom"
        parts.append(f"it was {how} {word}, in {worded(card.taken, 'share')} of {games}")
    if card.effect.value is not None:
        parts.append(f"each copy moves its owner’s chance of winning by {points(card.effect)}")
    text = (", and ".join(parts) or "there were not enough games to measure its effect") + "."
    if card.reason == "gain" and card.gain is not None:
        text = f"it gains {points(card.gain)} on {card.original}, and {text}"
    elif card.reason == "new card" and (card.effect.value or 0) <= study.margin:
        text += f" A new or changed card is flagged from {spelt(NEW_CARD_LINE * study.margin, 'points')}."
    elif card.reason == "price":
        text += (
            f" It is {card.verdict} even at a {'lower' if card.verdict == 'too weak' else 'higher'} price."
        )
    if card.gain is not None and card.reason != "gain":
        text += f" Its gain on {card.original} is {points(card.gain)}."
    return text + checked(study, card) + _worth(card)


def checked(study: Study, card: CardResult) -> str:
    if card.reason == "use":
        return told(card.check, "share", study.playtest.taken_word)
    return told(card.check, "points")


def _worth(card: CardResult) -> str:
    if card.worth is None or card.is_worth_its_price in (None, "unclear") or card.verdict == "too strong":
        return ""
    if card.verdict == "too weak" and card.is_worth_its_price == "yes":
        return f" It still beats going without, by {points(card.worth)}."
    return f" It {WORTH_WORDS[str(card.is_worth_its_price)]}: {points(card.worth)} against going without."


def level_of(study: Study, card: CardResult) -> Level:
    if card.verdict in FLAGS:
        return "problem"
    if card.verdict != "not flagged" or card.is_doubtful(study.band):
        return "unsure"
    if card.effect.high - card.effect.low > 2 * study.margin > 0:
        return "unsure"
    is_changed = card.gain is not None and card.gain.is_outside(0, 0)
    return "note" if is_changed or card.is_worth_its_price == "no" else "fine"


def show_face(study: Study, rules: Rules, name: str) -> None:
    playtest = playtest_of(rules)
    study.faces |= {face.name: face for face in playtest.kit.cards(playtest.game) if face.name == name}


def sample_of(study: Study, card: CardResult, played: list[Played]) -> str | None:
    won, lost, left = (
        ("won with", f"{card.name} in a winning game"),
        ("lost with", f"{card.name} in a losing game"),
        ("left", f"{card.name} goes unused"),
    )
    wanted = (
        [left, lost] if card.is_left_alone else [lost, left] if card.verdict == "too weak" else [won, left]
    )
    for name, caption in wanted:
        if file := study.sample(played, key(name, card.name), caption):
            return file
    return None


def report_cards(study: Study, trials: Trials, surveys: list[Played]) -> None:
    word, first = study.playtest.taken_word, trials.baseline.set_aside
    flagged, looping = [card for card in trials.cards if card.verdict in _TONES], looping_cards(study)
    new = [card for card in trials.cards if card.name in first]
    others = [card for card in new if card not in flagged and card.effect.value is not None]
    if len(others) > _MAX_NEW_TOLD:
        study.find("note", "new", f"Of the {len(new)} new or changed cards, {len(others)} are not flagged.")
        others = [card for card in others if level_of(study, card) == "note"][:_MAX_NEW_TOLD]
    for card in sorted(flagged, key=lambda card: (card.verdict, -abs(card.effect.value or 0))) + others:
        replay = sample_of(study, card, surveys + trials.played) if card in flagged else None
        text = f"{verdict_on(card)}: {evidence(study, card)}"
        level = level_of(study, card)
        if card.name in looping:
            level = "note" if level == "fine" else level
            text += " That is on its own." * (card.verdict == "too weak") + " It is also part of a loop."
        study.find(level, "new" if card in new else "cards", text, replay, card.name)
        show_face(study, study.rules, card.name)
    _sum_up(study, trials, bool(flagged))
    doubtful = [card for card in trials.cards if card.is_retried and card.is_doubtful(study.band)]
    if names := [card.name for card in doubtful if card not in others]:
        text = f"Outside the band at a second trial, but not clearly enough for a flag: {listed(names)}."
        study.find("unsure", "cards", text)
    never = [card.name for card in trials.cards if card.taken.value == 0 and card not in flagged]
    if never:
        study.find(
            "note",
            "use",
            f"The bots had the chance, but {listed(never)} {'were' if never[1:] else 'was'} never {word}.",
        )
    if new:
        study.sections.insert(0, _new(study, trials, new))
    study.sections += [_effects(study, trials), _use(study, trials)]


def _new(study: Study, trials: Trials, cards: list[CardResult]) -> Section:
    cards = sorted(cards, key=lambda card: (card.effect.value is None, -(card.effect.value or 0)))
    marks = [effect_mark(card) for card in cards]
    charts: list[Chart] = [Dots("Effect on winning", study.bots, "points", marks, 0.0, is_wide=True)]
    charts.append(card_table(study, "Card", [(card.name, card) for card in cards]))
    lead = f"These got the games first. {BASELINE}{new_lines(study, [trials])}"
    return Section("new", "New and changed cards", lead, charts)


def new_lines(study: Study, every: list[Trials]) -> str:
    """The stricter flags that apply to any of these cards, as sentences to add to a lead."""
    cards = [card for trials in every for card in trials.evidence.values()]
    new, gain = (spelt(line * study.margin, "points") for line in (NEW_CARD_LINE, GAIN_LINE))
    text = f" A new card is flagged from an effect of {new}." * any(not card.is_proven for card in cards)
    return text + f" A changed card is flagged from a gain of {gain} on its original." * any(
        card.original for card in cards
    )


def card_table(study: Study, heading: str, cards: list[tuple[str, CardResult]]) -> Table:
    """With the columns that any of the cards has."""
    columns: dict[str, list[Entry | str]] = {
        "Effect": [Entry(card.effect, "points", card.verdict in FLAGS) for _, card in cards],
        "Gain on the original": [Entry(card.gain, "points") if card.gain else "" for _, card in cards],
        "Worth": [Entry(card.worth, "points") if card.worth else "" for _, card in cards],
        "Worth its price": [(card.is_worth_its_price or "").capitalize() for _, card in cards],
        "Verdict": [card.verdict.capitalize() for _, card in cards],
    }
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    rows = [(label, [cells[at] for cells in columns.values()]) for at, (label, _) in enumerate(cards)]
    return Table("In points", study.bots, [heading, *columns], rows)


def _sum_up(study: Study, trials: Trials, any_flagged: bool) -> None:
    measured = [card for card in trials.cards if card.effect.value is not None]
    missing = len(trials.named("not enough games"))
    if not trials.cards:
        study.find(
            "unsure", "cards", "No card could be tried, as none has another of its kind to be tried against."
        )
    elif missing:
        text = f"There were not enough games to measure {missing} of the {len(trials.cards)} cards."
        text += " The new and changed ones had the games first." * bool(trials.baseline.set_aside)
        study.find("unsure", "cards", text)
    elif not any_flagged:
        reach = sorted(card.effect.high - card.effect.low for card in measured)[len(measured) // 2] / 2
        text = (
            f"None of the {len(measured)} cards is flagged as too strong or too weak. "
            f"A card’s effect is measured to about {100 * reach:.1f} points either way."
        )
        study.find("fine" if reach <= study.margin else "unsure", "cards", text)


def _effects(study: Study, trials: Trials) -> Section:
    charts: list[Chart] = []
    for pool in trials.baseline.pools:
        cards = [card for card in trials.cards if card.pool == pool.name]
        cards.sort(key=lambda card: (card.effect.value is None, -(card.effect.value or 0)))
        marks = [effect_mark(card) for card in cards]
        for mark, card in zip(marks, cards, strict=True):
            mark.detail = "Tried again on fresh deals." if card.is_retried else ""
        charts.append(
            Dots(pool.name, study.bots, "points", marks, 0.0, study.band, pool.method, is_wide=True)
        )
    low, high = (spelt(end, "points") for end in study.band)
    lead = (
        "How many points each copy adds to its owner’s chance of winning, in place of a typical card of its "
        "group. Each deal is played twice, with the cards in question exchanged between two seats. "
        f"A card is flagged if it is clearly outside the band, from {low} to {high}, allowing for the "
        f"{counted(len(trials.cards), 'card')} tried, or if the bots all but ignore it."
        + new_lines(study, [trials])
    )
    return Section("cards", "Each card’s effect", lead, charts)


def _use(study: Study, trials: Trials) -> Section:
    word = study.playtest.taken_word
    cards = sorted(trials.cards, key=lambda card: (card.taken.value is None, card.taken.value))
    marks = [
        Mark(card.name, card.taken, "low", "left alone")
        if card.is_left_alone
        else Mark(card.name, card.taken)
        for card in cards
    ]
    charts: list[Chart] = [
        Dots(f"Least often {word}", study.bots, "share", marks[:_RAREST_SHOWN], is_wide=True)
    ]
    if rest := marks[_RAREST_SHOWN:]:
        title = f"The other {counted(len(rest), 'card')}"
        charts.append(Dots(title, study.bots, "share", rest, is_wide=True, is_folded=True))
    lead = (
        "Of the games in which a card was on offer or in hand, the share in which "
        f"it was {word} by a bot’s own choice. "
        f"A figure needs {figures.MIN_GAMES} such games."
    )
    return Section("use", f"Cards seldom or never {word}", lead, charts)
