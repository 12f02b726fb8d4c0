"""How a game ended for one person among bots."""

from typing import Literal

from potager.bots import LEVELS
from potager.server.features.daily.messages import Result
from potager.server.tables.table import Table

# The API can seat bots that are no level. Each counts as the level that is most like it.
_LIKE = {"random": "easy", "greedy": "normal", "search": "expert"}


def result_of(table: Table, finished: float) -> Result | None:
    """None unless it is over, had one person, and began at a deal: a lesson or a second go proves nothing."""
    setup = table.setup
    people = [seat for seat, each in enumerate(setup.seats) if each.bot is None]
    if len(people) != 1 or setup.start is not None or not table.presenter.state.is_over:
        return None
    sheet = table.presenter.score_sheet()
    sides = sheet.teams or [[seat] for seat in range(len(table.names))]
    scores = sheet.team_totals or sheet.totals
    ours = next(number for number, side in enumerate(sides) if people[0] in side)
    bots = [each.bot for seat, each in enumerate(setup.seats) if each.bot and seat not in sides[ours]]
    resigned = table.progress.away.get(people[0]) == "resigned"
    outcome: Literal["won", "lost", "drawn"] = "lost"
    if people[0] in sheet.winners and not resigned:
        outcome = "won" if len(sheet.winners) == len(sides[ours]) else "drawn"
    return Result(
        id=table.id,
        game=setup.game,
        rival=max((_LIKE.get(bot, bot) for bot in bots), key=LEVELS.index, default=table.names[-1]),
        seats=len(table.names),
        outcome=outcome,
        score=scores[ours],
        rival_score=max(scores[:ours] + scores[ours + 1 :]),
        resigned=resigned,
        finished=finished,
        daily=None,
    )
