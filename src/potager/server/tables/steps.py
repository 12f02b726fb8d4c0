"""How a step is put together, by the server or in a bot's process."""

from potager.engine.presenter import Stage
from potager.engine.steps import Step


def is_finished(stage: Stage, step: Step) -> bool:
    """A step never runs past the end of a turn, or into another seat's decision."""
    state = stage.state
    if state.is_over or state.to_move != step.seat:
        return True
    for event in step.events:
        if event.opens_turn:
            return True
    return False


def play_into(stage: Stage, step: Step, move: int, touched: str | None = None) -> None:
    step.moves.append(stage.state.move_text(move))
    step.events += stage.play(move, touched)
