"""What the page is sent of a tutorial: every step, as the engine played it."""

from msgspec import Struct

from potager.engine.presenter import CardFace, Prompt, Scene, ScoreSheet
from potager.server.protocol import Line, Seat, UpdateEvent


class Touch(Struct):
    thing: str
    words: str


class Act(Struct):
    """The touches that make one of a prompt's choices, and what comes of it."""

    prompt: Prompt
    touches: list[Touch]
    beats: list[UpdateEvent]
    scene: Scene


class TutorialStep(Struct):
    """The coach's words, and the table as they are said. With no acts, it is only read."""

    title: str
    say: str
    show: list[str]
    jumps: bool  # The table is not as the last step left it.
    scene: Scene
    log: list[Line]
    sheet: ScoreSheet
    acts: list[Act]


class Tutorial(Struct):
    game: str
    title: str
    seats: list[Seat]
    names: list[str]
    cards: list[CardFace]
    steps: list[TutorialStep]
