"""Plays a lesson on the engine, through the prompts of a table, and keeps all that the learner is to see."""

from msgspec.structs import replace

from potager.engine.drafts import whole_draft
from potager.engine.errors import BadInput, IllegalMove, quoted
from potager.engine.events import NOBODY, Event, Mention, address
from potager.engine.kit import Kit
from potager.engine.lesson import LEARNER, PAY, Lesson, LessonStep
from potager.engine.presenter import Choice, Presenter, Prompt
from potager.records.starts import beginning, start_of
from potager.server.features.tutorials.messages import Act, Touch, Tutorial, TutorialStep
from potager.server.protocol import Line, Seat, UpdateEvent


def build_tutorial(kit: Kit, lesson: Lesson) -> Tutorial:
    """Or `BadInput`, naming the first step that the rules and cards don't allow."""
    builder, steps = _TutorialBuilder(kit, lesson), []
    for number, step in enumerate(lesson.steps, 1):
        try:
            steps.append(builder.play(step))
        except (BadInput, IllegalMove) as error:
            raise BadInput(f"The {kit.about.title} tutorial, step {number} ({step.title}): {error}") from None
    seats = [Seat(name) for name in lesson.names]
    return Tutorial(kit.about.name, kit.about.title, seats, builder.names, kit.cards(builder.game), steps)


class _TutorialBuilder:
    def __init__(self, kit: Kit, lesson: Lesson) -> None:
        self.game = kit.load(lesson.options | {"players": len(lesson.names)})
        self.names = lesson.names + kit.automata(self.game)
        self._kit = kit
        self._presenter: Presenter | None = None
        self._log: list[Line] = []
        self._draft = ""

    def play(self, step: LessonStep) -> TutorialStep:
        if step.position is not None:
            start = start_of(self._kit, self.game, step.position)
            self._presenter, first = beginning(self._kit, self.game, 0, start)
            self._log, self._draft = [], ""
            self._beats(first.events)
        if (presenter := self._presenter) is None:
            raise BadInput("The first step needs a position.")
        jumps, scene, sheet = step.position is not None, presenter.scene(LEARNER), presenter.score_sheet()
        tutorial_step = TutorialStep(step.title, step.say, step.show, jumps, scene, self._log, sheet, [])
        touches, script = [Touch(*each) for each in step.touch], list(step.rivals)
        while touches:
            if presenter.state.is_over:
                raise BadInput("The game is already over.")
            prompt = presenter.prompt(self.names, self._draft)
            choice, count = _chosen(prompt, [touch.thing for touch in touches])
            made, touches, self._draft = touches[:count], touches[count:], whole_draft(prompt, choice)
            events = [event for text in choice.moves for event in _played(presenter, text)]
            events += _played_on(presenter, self.names, script, step.stop) if choice.moves else []
            tutorial_step.acts.append(
                Act(_coached(prompt, made), made, self._beats(events), presenter.scene(LEARNER))
            )
        if script:
            raise BadInput(f"Nobody got to play {quoted(script[0])}.")
        return tutorial_step

    def _beats(self, events: list[Event]) -> list[UpdateEvent]:
        beats = []
        for event in events:
            narration = event.told_to(LEARNER)
            is_named = any(type(word) is Mention and word.seat == LEARNER for word in narration.words)
            at_you = is_named and event.actor not in (LEARNER, NOBODY)
            words = address(narration.words, self.names, LEARNER)
            line = Line(event.actor, words, event.opens_turn, event.continues, at_you)
            beats.append(UpdateEvent(line, narration.shifts, event.status))
            if words:
                self._log = [*(self._log[:-1] if event.continues else self._log), line]
        return beats


def _played(presenter: Presenter, text: str) -> list[Event]:
    return presenter.play(presenter.state.parse_move(text))


def _played_on(presenter: Presenter, names: list[str], script: list[str], stop: str) -> list[Event]:
    """Up to the learner's next question. Routine payments are made, and the others follow the script."""
    events: list[Event] = []
    state = presenter.state
    while not state.is_over:
        window = presenter.window()
        if state.to_move == LEARNER and (window is None or (window.stop == stop and window.can_act)):
            if not (prompt := presenter.prompt(names, "")).routine:
                break
            events += [event for text in prompt.choices[0].moves for event in _played(presenter, text)]
            continue
        if window is None and not script:
            moves = ", ".join(state.move_text(move) for move in state.legal_moves())
            raise BadInput(f"Seat {state.to_move} needs another move, from: {moves}.")
        events += _played(presenter, window.passing if window else script.pop(0))
    return events


def _chosen(prompt: Prompt, things: list[str]) -> tuple[Choice, int]:
    """The choice that these touches begin with, and how many it takes, as the page's `Gesture` joins them."""
    if prompt.gather:
        if things[0] != PAY:
            raise BadInput(f"A payment is waiting, so the next touch must be {PAY!r}.")
        return prompt.choices[0], 1
    choices = prompt.choices
    for depth, thing in enumerate(things):
        offered = dict.fromkeys(choice.picks[depth] for choice in choices)
        if thing not in offered:
            raise BadInput(f"{quoted(thing)} can’t be touched. These can: {', '.join(offered)}.")
        choices = [choice for choice in choices if choice.picks[depth] == thing]
        if len(choices[0].picks) == depth + 1 or (len(choices) == 1 and not thing.startswith("button:")):
            return choices[0], depth + 1
    raise BadInput(f"The step ends in the middle of a choice: {choices[0].then}")


def _coached(prompt: Prompt, touches: list[Touch]) -> Prompt:
    """What the rules forbid keeps its own reason, and what only the lesson forbids is given one."""
    lead = "press the glowing button" if touches[0].thing.startswith("button:") else "follow the arrow"
    not_now = f"You could do that in a real game. For now, {lead}."
    picks = [pick for choice in prompt.choices for pick in choice.picks]
    others = dict.fromkeys([*picks, *(pick.partition(":")[0] for pick in picks)], not_now)
    live = dict.fromkeys([choice.picks[0] for choice in prompt.choices if choice.picks], not_now)
    choices = prompt.choices[:1] if prompt.gather else prompt.choices
    return replace(prompt, ask=touches[0].words, choices=choices, reasons=others | prompt.reasons | live)
