"""A point in a record, as the start of another game."""

from potager.engine.errors import BadInput
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.records.review.replaying import Replayer
from potager.records.schema import Record


def start_at(kit: Kit, game: Game, record: Record, line: int, seat: int, reshuffle: int | None) -> Json:
    """At the first decision after that line of the log.

    With a seed to `reshuffle` by, every card that the seat has not seen is dealt afresh.
    """
    replayer = Replayer(kit, game, record)
    decisions = replayer.decisions()
    while replayer.line < line:
        if next(decisions, None) is None:
            raise BadInput(f"The log has no line {line}. Its last is {replayer.line}.")
    presenter = replayer.presenter
    if presenter.state.is_over:
        raise BadInput("No decision is left after this point. Go back a little, and play on from there.")
    if reshuffle is not None:
        presenter = kit.presenter(game.sample(presenter.state.view(seat), reshuffle))
    return presenter.snapshot()
