"""How a step is put together, by the server or in a bot's process."""

from potager.engine.presenter import Presenter
from potager.engine.steps import Step


def is_finished(presenter: Presenter, step: Step) -> bool:
    """A step never runs past the end of a turn, or into another seat's decision."""
    state = presenter.state
    if state.is_over or state.to_move != step.seat:
        return True
    for event in step.events:
        if event.opens_turn:
            return True
    return False


def play_into(presenter: Presenter, step: Step, move: int, touched: str | None = None) -> None:
    step.moves.append(presenter.state.move_text(move))
    step.events += presenter.play(move, touched)
