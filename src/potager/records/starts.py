"""Where a game began: at the deal that its seed gives, or at a `start`, which is a presenter's snapshot."""

from potager.engine.errors import BadInput
from potager.engine.events import NOBODY, Event, Mention, Narration
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.engine.presenter import Presenter
from potager.engine.steps import Step, VisibleState, changes_between, opening_step, visible_state


def start_of(kit: Kit, game: Game, position: object) -> Json:
    """The start that a position describes, or `BadInput` naming why there is none."""
    return kit.presenter(game.from_position(position)).snapshot()


def beginning(kit: Kit, game: Game, seed: int, start: Json | None) -> tuple[Presenter, Step]:
    """The presenter before the first move, and the step that shows it."""
    if start is None:
        presenter = kit.presenter(game.new(seed))
        return presenter, opening_step(presenter, game.players)
    try:
        presenter = kit.restore(game, start)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise error if isinstance(error, BadInput) else BadInput("The game’s start is damaged.") from None
    if presenter.state.is_over:
        raise BadInput("The game is over in this position, so there is nothing to play.")
    visible = visible_state(presenter, game.players)
    turn = visible.status.turn
    heading = Narration([Mention(turn, "possessive"), " turn"], [])
    events = [
        Event(turn, heading, visible.status, opens_turn=True, reveals=True),
        Event(NOBODY, Narration(["Play began from a set position."], []), visible.status),
    ]
    return presenter, Step(None, [], events, changes_between(VisibleState(), visible, events))
