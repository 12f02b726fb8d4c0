"""Card trials in sentences and charts."""

from potager.lab import figures
from potager.lab.charts import Chart, Dots, Mark, Section, Tone
from potager.lab.figures import spelt, worded
from potager.lab.rules import Rules, playtest_of
from potager.lab.studies.card_trials import CardResult, Trials
from potager.lab.studies.study import Played, Study, counted, listed
from potager.lab.tally import key

_TONES: dict[str, Tone] = {"too strong": "high", "too weak": "low"}
_RAREST_SHOWN = 12


def effect_mark(card: CardResult, label: str = "") -> Mark:
    tag = card.verdict if card.verdict in _TONES else ""
    return Mark(label or card.name, card.effect, _TONES.get(card.verdict, "plain"), tag)


def evidence(card: CardResult, taken_word: str) -> str:
    """What is known of a card, as the end of a sentence."""
    parts = []
    if card.is_left_alone:
        games = f"the {card.taken.n:,} games in which it was there to take"
        how = "never" if card.taken.value == 0 else "seldom"
        parts.append(f"it was {how} {taken_word}, in {worded(card.taken, 'share')} of {games}")
    if card.effect.value is not None:
        parts.append(
            f"each copy moves its owner’s chance of winning by {worded(card.effect, 'points', 'points')}"
        )
    return ", and ".join(parts) or "there were not enough games to measure its effect"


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
    word = study.playtest.taken_word
    flagged = [card for card in trials.cards if card.verdict in _TONES]
    for card in sorted(flagged, key=lambda card: (card.verdict, -abs(card.effect.value or 0))):
        text = f"{card.name} is {card.verdict}: {evidence(card, word)}."
        study.find("problem", "cards", text, sample_of(study, card, surveys + trials.played), card.name)
        show_face(study, study.rules, card.name)
    _sum_up(study, trials, bool(flagged))
    doubtful = [card.name for card in trials.cards if card.is_retried and card.is_doubtful(study.band)]
    if doubtful:
        text = f"Outside the band at a second trial, but not clearly enough for a flag: {listed(doubtful)}."
        study.find("unsure", "cards", text)
    never = [card.name for card in trials.cards if card.taken.value == 0 and card not in flagged]
    if never:
        study.find(
            "note",
            "use",
            f"The bots had the chance, but {listed(never)} {'were' if never[1:] else 'was'} never {word}.",
        )
    study.sections += [_effects(study, trials), _use(study, trials)]


def _sum_up(study: Study, trials: Trials, any_flagged: bool) -> None:
    measured = [card for card in trials.cards if card.effect.value is not None]
    missing = len(trials.named("not enough games"))
    if not trials.cards:
        study.find(
            "unsure", "cards", "No card could be tried, as none has another of its kind to be tried against."
        )
    elif missing:
        text = f"There were not enough games to measure {missing} of the {len(trials.cards)} cards."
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
    for pool in trials.pools:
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
