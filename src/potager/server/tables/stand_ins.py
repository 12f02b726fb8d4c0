"""When a bot plays for a person, its moves and its win are told as the bot's."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from potager.bots.levels import USUAL_LEVEL
from potager.engine.events import Mention, Words, bot_of
from potager.engine.presenter import Presenter, ScoreSheet
from potager.engine.steps import Step
from potager.server.protocol import Absence

STAND_IN_LEVEL = USUAL_LEVEL


def credit_stand_ins(step: Step, away: Mapping[int, Absence]) -> None:
    if step.seat in away:
        step.stand_in = STAND_IN_LEVEL
    for event in step.events:
        if event.actor in away:
            for narration in filter(None, (event.public, event.private)):
                narration.words = _as_the_bots(narration.words, event.actor)


def score_sheet(presenter: Presenter, names: Sequence[str], away: Mapping[int, Absence]) -> ScoreSheet:
    sheet = presenter.score_sheet()
    resigned = sorted(seat for seat, absence in away.items() if absence == "resigned")
    if not resigned:
        return sheet
    notes = [f"{names[seat]} resigned, and a bot played on." for seat in resigned]
    return replace(sheet, resigned=resigned, notes=sheet.notes + notes)


def _as_the_bots(words: Words, seat: int) -> Words:
    """The garden, the cards and the turn are still called the person's."""
    if Mention(seat) not in words:
        return words
    at = words.index(Mention(seat))
    return [*words[:at], *bot_of(seat), *words[at + 1 :]]
