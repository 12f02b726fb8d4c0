"""A whole action as Expert would play it, such as a purchase with its payment, or an attack."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from msgspec import Struct

from potager.bots import bot
from potager.bots.explanations import Explainer
from potager.bots.outcomes import Way
from potager.bots.quick_player import Line, QuickPlayer
from potager.bots.searcher import SearchBot
from potager.engine.errors import IllegalMove
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit
from potager.engine.presenter import Choice, Presenter, Prompt, button

# Names the next move, given the view of the seat to move.
Adviser = Callable[[Json], int]
_BUTTON = button("")
_FOLLOW_UP_SECONDS = 0.8  # For all of an action's decisions after the first.


class HintStep(Struct):
    """One choice of a prompt."""

    label: str
    moves: list[str]
    picks: list[str]  # The things on the table that it touches.
    ask: str = ""  # The question, where the label is only its answer.
    draft: str = ""  # The draft that shows it, if it is put together as one.


class Labelled(Protocol):
    label: str
    moves: list[str]


class Hint(Struct):
    steps: list[HintStep]
    chance: float  # That the seat wins.
    why: str  # What comes of it, against the likeliest alternative.


def hint(kit: Kit, game: Game, presenter: Presenter, names: Sequence[str]) -> Hint:
    """For the seat to move. The presenter is used up."""
    expert, view = _Expert(game), presenter.state.view(presenter.state.to_move)
    steps = worded(presenter, names, plan(kit, game, view, expert))
    return Hint(steps, round(expert.chance, 3), explained(kit, game, view, names, steps))


def explained(kit: Kit, game: Game, view: Json, names: Sequence[str], steps: list[HintStep]) -> str:
    """Empty on a table so crowded that bots try no moves, and while a card is played by hand."""
    player = QuickPlayer(game, view, 0)
    if player.start._is_crowded or player.start._is_by_hand:
        return ""
    explainer = Explainer(kit, kit.cards(game), player, names)
    way, instead = way_of(player.start, steps), None
    if line := explainer.alternative(way):
        choices = plan(kit, game, view, _following(game, player, line))
        others = worded(kit.presenter(game.sample(view, 0)), names, choices)
        label = next((each.label for each in others if each not in steps), others[-1].label)
        instead = way_of(player.start, others)._replace(label=label)
    return explainer.advice(way, instead)


def _following(game: Game, player: QuickPlayer, line: Line) -> Adviser:
    left = list(line)

    def adviser(view: Json) -> int:
        state = game.sample(view, 0)
        return left.pop(0) if left and left[0] in state._moves() else player.move(state)

    return adviser


def way_of(start: State, choices: Sequence[Labelled]) -> Way:
    state, moves = start.copy(), list[int]()
    with suppress(IllegalMove):  # A hidden card may decide what can follow.
        for text in [text for choice in choices for text in choice.moves]:
            moves.append(state.parse_move(text))
            state.apply(moves[-1])
    return Way(tuple(moves), " ".join(choice.label for choice in choices))


def plan(kit: Kit, game: Game, view: Json, adviser: Adviser) -> list[list[str]]:
    """The moves of each choice, up to the end of the action or the first card that it reveals.

    They are tried on cards that are made up to fit the view, so no hidden card can sway them.
    """
    presenter, seat, choices = kit.presenter(game.sample(view, 0)), view["seat"], []
    names = [""] * len(presenter.state.scores())
    ahead = _Lookahead(presenter.state, adviser)
    while True:
        moves = _drafted_moves(presenter, names, ahead) or _offered_moves(presenter.prompt(names), ahead)
        choices.append(moves)
        events = [event for text in moves for event in presenter.play(presenter.state.parse_move(text))]
        is_over = any(event.reveals or event.opens_turn for event in events) or presenter.state.is_over
        if is_over or presenter.state.to_move != seat or not presenter.mid_action:
            return choices
        ahead.move_on(moves, presenter.state)


def worded(presenter: Presenter, names: Sequence[str], choices: list[list[str]]) -> list[HintStep]:
    """A plan in the words of the prompts that its seat would see on the way. The presenter is used up."""
    steps: list[HintStep] = []
    for moves in choices:
        for text in steps[-1].moves if steps else []:
            presenter.play(presenter.state.parse_move(text))
        steps.append(step_of(presenter, names, moves))
    return steps


class _Expert:
    """It gives the first decision its full time. Its seed is fixed, as the table's own is a secret."""

    def __init__(self, game: Game) -> None:
        self.chance = 0.0
        self._has_advised = False
        self._game = game
        expert = bot("expert", seed=0)
        assert isinstance(expert, SearchBot)
        self._bot = expert

    def __call__(self, view: Json) -> int:
        expert = self._bot
        if self._has_advised:
            return expert.choose(self._game, view)
        advice = expert.advise(self._game, view)
        self.chance, self._has_advised = advice.chance, True
        expert._turn_seconds = min(expert._turn_seconds, expert._turn_time[1] + _FOLLOW_UP_SECONDS)
        return advice.move


class _Lookahead:
    """The moves that the adviser would make from here. Each is asked for once, and only when it is needed."""

    def __init__(self, state: State, adviser: Adviser) -> None:
        self._adviser = adviser
        self._seat = state.to_move
        self._state = state.copy()
        self._moves: list[str] = []

    def first(self, count: int) -> list[str]:
        """Fewer, if the seat's decisions run out."""
        state = self._state
        while len(self._moves) < count and not state.is_over and state.to_move == self._seat:
            move = self._adviser(state.view(self._seat))
            self._moves.append(state.move_text(move))
            state.apply(move)
        return self._moves[:count]

    def move_on(self, played: list[str], state: State) -> None:
        if self._moves[: len(played)] == played:
            del self._moves[: len(played)]
        else:
            self._state, self._moves = state.copy(), []


def _drafted_moves(presenter: Presenter, names: Sequence[str], ahead: _Lookahead) -> list[str]:
    moves = ahead.first(1)
    while (choice := presenter.drafted(moves)) is not None:
        whole = presenter.prompt(names, choice.draft or "").choices[0].moves
        if len(whole) <= len(moves) or (longer := ahead.first(len(moves) + 1)) == moves:
            return whole
        moves = longer
    return []


def _offered_moves(prompt: Prompt, ahead: _Lookahead) -> list[str]:
    """The longest choice that the adviser goes along with, such as Plant all."""
    offered = [
        (list(moves), Counter(moves)) for moves in dict.fromkeys(tuple(c.moves) for c in prompt.choices)
    ]
    best: list[str] = []
    count = 1
    while len(moves := ahead.first(count)) == count:
        made = Counter(moves)
        if not (fitting := [each for each in offered if made <= each[1]]):
            break
        offered = fitting
        best = next((choice for choice, held in offered if held == made), best)
        if (len(offered) == 1 and not best) or all(len(choice) == count for choice, _ in offered):
            break
        count += 1
    return best or offered[0][0]


def step_of(presenter: Presenter, names: Sequence[str], moves: list[str]) -> HintStep:
    if (choice := presenter.drafted(moves)) is not None:
        return HintStep(choice.label, moves, choice.picks, draft=choice.draft or "")
    prompt = presenter.prompt(names)
    choice = next(each for each in prompt.choices if each.moves == moves)
    picks = _on_the_table(choice)
    is_answer = not picks and prompt.ask.endswith("?")
    if not picks:  # A button may stand for touches on the table.
        parts = [each for each in prompt.choices if len(each.moves) == 1 and each.moves[0] in moves]
        picks = [thing for each in parts for thing in _on_the_table(each)]
    return HintStep(choice.label, moves, picks, prompt.ask if is_answer else "")


def _on_the_table(choice: Choice) -> list[str]:
    return [thing for thing in choice.picks if not thing.startswith(_BUTTON)]
