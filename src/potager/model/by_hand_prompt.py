"""The controls as prompts: an action, and then one short question after another, put together as a draft.

A choice's one pick is `by_hand/KIND/NUMBER`, followed by `:FACE` if it is a card. Its `then` is a heading to
list it under or, for a card, a note. `focus` is `by_hand:FACE`, of the card being played, if any.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from potager.engine.game import State
from potager.engine.presenter import Choice, Prompt, Zones, button
from potager.model.board import Board
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import FACE_DOWN, NEXT_HAND, SHARED, Action, HandStep, Place, Pointed
from potager.model.by_hand_words import signed
from potager.model.game import BoardState

_DRAFT: Final = "by_hand"
_ACTIONS: Final = {
    Action.MOVE: "Move a card",
    Action.DRAW: "Draw",
    Action.LOOK: "Look",
    Action.NUMBER: "Change a number",
    Action.COUNTER: "Add or remove a counter",
    Action.TAP: "Tap or untap",
    Action.SHUFFLE: "Shuffle",
    Action.SHOW: "Show a card",
}


@final
class _Option:
    """An answer to `ask`. Those with one `key` are the same."""

    def __init__(
        self, ask: str, kind: str, label: str, then: str = "", face: str = "", key: str = ""
    ) -> None:
        self.ask: Final = ask
        self.kind: Final = kind
        self.label: Final = label
        self.then: Final = then
        self.face: Final = face
        self.key: Final = f"{kind} {then} {key or label}"


_Path = tuple[list[_Option], HandStep]


def with_controls(state: State, names: Sequence[str], draft: str, usual: Callable[[], Prompt]) -> Prompt:
    """The controls if the seat to move has them. If not, the `usual` prompt and the ways to get them."""
    assert isinstance(state, BoardState)
    board, controls = state._board, state._controls()
    if controls is not None and state._is_by_hand:
        return _Panel(controls, board, state.to_move, names).prompt(state._hand_steps(), draft)
    steps = state._hand_steps()
    if controls is not None and steps and draft == _DRAFT:
        choices = [
            Choice(
                [step.spelling], name, [f"by_hand/card/{number}:{name}"], controls.warning(board, step.amount)
            )
            for number, step in enumerate(steps)
            for name in [controls.title(board, step.amount)]
        ]
        return Prompt("Play which card by hand?", choices, focus="by_hand:", draft=_DRAFT)
    prompt = usual()
    if steps and not prompt.draft:
        prompt.choices.append(Choice([], "Play a card by hand", [button("By hand")], draft=_DRAFT))
    return prompt


def is_by_hand(state: State, moves: Sequence[str]) -> bool:
    """Whether someone has the controls, or these legal moves start by asking for them."""
    assert isinstance(state, BoardState)
    return state._is_by_hand or any(
        step.spelling == move for move in moves[:1] for step in state._hand_steps()
    )


def counter_zones(state: State) -> Zones:
    """`counters/SEAT`, or `counters` for shared places, names a card once for each of its counters."""
    assert isinstance(state, BoardState)
    board, controls = state._board, state._controls()
    zones: Zones = {}
    if controls is not None and board.by_hand.counters:
        seats = {place.key: place.seat for place in controls.places(board)}
        for (key, card), count in board.by_hand.counters.items():
            zone = "counters" if seats[key] == SHARED else f"counters/{seats[key]}"
            zones.setdefault(zone, []).extend([controls.title(board, card)] * count)
    return zones


def _grouped(paths: list[_Path], depth: int) -> list[list[_Path]]:
    groups: dict[str, list[_Path]] = {}
    for path in paths:
        groups.setdefault(path[0][depth].key, []).append(path)
    return list(groups.values())


@final
class _Panel:
    def __init__(self, controls: Controls[Any], board: Board, seat: int, names: Sequence[str]) -> None:
        self._controls: Final = controls
        self._board: Final = board
        self._seat: Final = seat
        self._names: Final = names

    def prompt(self, steps: list[HandStep], draft: str) -> Prompt:
        card = self._board.card(self._board.by_hand.due[0][1])
        name = self._controls.title(self._board, card.number)
        first, *picked = draft.split() or [""]
        paths, depth, focus = self._paths(steps, "".join(picked[:1])), 0, f"by_hand:{name}"
        for word in picked if first == _DRAFT else []:
            groups = _grouped(paths, depth)
            numbers = [str(number) for number in range(len(groups))]
            if word not in numbers or len(groups[int(word)][0][0]) == depth + 1:
                return self.prompt(steps, "")
            paths, depth = groups[int(word)], depth + 1
            while len(paths[0][0]) > depth + 1 and len(_grouped(paths, depth)) == 1:
                depth += 1  # A question with one answer is not asked, unless it is the last.
        own = " ".join([_DRAFT, *picked]) if depth else _DRAFT
        choices = [] if depth else [Choice(["done"], "Done", [button("Done")])]
        for number, group in enumerate(_grouped(paths, depth)):
            options, step = group[0]
            option, is_last = options[depth], len(options) == depth + 1
            pick = f"by_hand/{option.kind}/{number}" + (f":{option.face}" if option.face else "")
            moves, following = ([step.spelling], None) if is_last else ([], f"{own} {number}")
            choices.append(Choice(moves, option.label, [pick], option.then, following))
        if depth:
            return Prompt(paths[0][0][depth].ask, choices, focus=focus, draft=own)
        spent = "" if steps else " No more steps can be taken by hand for now."
        return Prompt(f"{name}, by hand: {card.manual}{spent}", choices, focus=focus)

    def _paths(self, steps: list[HandStep], chosen: str) -> list[_Path]:
        """Of thousands, only those of the `chosen` first answer are worked out, and one of each other."""
        by_action: dict[Action, list[HandStep]] = {action: [] for action in _ACTIONS}
        by_card: dict[Pointed, list[HandStep]] = {}  # Those that are looked at need no action chosen first.
        for step in steps:
            by_action[Action.TAP if step.action is Action.UNTAP else step.action].append(step)
            pointed = step.pointed
            if step.action is Action.MOVE and pointed is not None and self._is_looked_at(step.source):
                by_card.setdefault(pointed, []).append(step)
        groups: list[tuple[_Option | None, list[HandStep]]] = [
            (_Option("", str(action.value), _ACTIONS[action]), group)
            for action, group in by_action.items()
            if group
        ]
        groups += [(None, group) for each, group in by_card.items() if each.card != FACE_DOWN]
        paths: list[_Path] = []
        for number, (start, group) in enumerate(groups):
            for step in group if str(number) == chosen else group[:1]:
                options = self._options(step)
                if start is None:
                    paths.append((options[[each.kind for each in options].index("card") :], step))
                else:
                    paths.append(([start, *options], step))
        return paths

    def _is_looked_at(self, place: Place | None) -> bool:
        return place is not None and place.key == self._board.by_hand.looking_at

    def _options(self, step: HandStep) -> list[_Option]:
        action, source, pointed, target = step.action, step.source, step.pointed, step.target
        if source is None or step.number is not None:
            return self._for_number(step)
        if pointed is not None and target is not None:
            card = self._card("Move which card?", pointed)
            name = card.face or card.label[0].lower() + card.label[1:]
            end = "" if not target.is_deck else "Bottom of " if step.to_bottom else "Top of "
            return [
                *self._side_and_place("Move a card from…", source),
                card,
                *self._side_and_place(f"Where does {name} go?", target, end),
            ]
        if pointed is not None:
            ask = "Show everyone which card?" if action is Action.SHOW else "Tap or untap which card?"
            return [self._place("Where is the card?", source), self._card(ask, pointed)]
        count = str(step.amount or "All")
        if target is not None:
            how_many = _Option("Draw how many?", "amount", count)
            if step.amount == NEXT_HAND:
                how_many = _Option("They have no hand yet. Draw…", "place", "Their next hand, early")
            return [self._place("Draw from which deck?", source), self._place("Who draws?", target), how_many]
        if action is Action.SHUFFLE:
            return [self._place("Shuffle which deck?", source)]
        place = self._place("Look privately at…", source)
        return [place, _Option("How many from the top?", "amount", count)] if source.is_deck else [place]

    def _for_number(self, step: HandStep) -> list[_Option]:
        number, pointed = step.number, step.pointed
        assert number is not None
        ask = "Counters on which card?" if number.is_counter else "Change which number?"
        now = f"{number.name[:1].upper()}{number.name[1:]}: {number.value}"
        if pointed is None:
            whose = self._whose(step.seat)
            amount = _Option(
                f"Change {self._within(step.seat)} {number.name} ({number.value}) by…",
                "amount",
                signed(step.amount),
            )
            return [
                _Option(ask, "place", f"{whose} {number.name}: {number.value}", self._heading(step.seat)),
                amount,
            ]
        card = self._card("Which card?", pointed)
        return [
            *self._side_and_place(ask, pointed.place, "A card in "),
            card,
            _Option(f"Change what on {card.face}?", "place", now),
            _Option(
                f"Change {card.face}’s {number.name} ({number.value}) by…", "amount", signed(step.amount)
            ),
        ]

    def _whose(self, seat: int) -> str:
        return "The" if seat == SHARED else "Your" if seat == self._seat else f"{self._names[seat]}’s"

    def _within(self, seat: int) -> str:
        """As `_whose`, in the middle of a sentence."""
        return self._whose(seat).lower() if seat in (SHARED, self._seat) else self._whose(seat)

    def _heading(self, seat: int) -> str:
        return "The table" if seat == SHARED else "You" if seat == self._seat else self._names[seat]

    def _place(self, ask: str, place: Place, lead: str = "") -> _Option:
        whose = self._within(place.seat) if lead else self._whose(place.seat)
        label = f"{lead}{whose} {place.name}"
        return _Option(ask, "place", label, self._heading(place.seat), key=lead + place.key)

    def _side_and_place(self, ask: str, place: Place, lead: str = "") -> list[_Option]:
        """With several rivals, each one's places are a question of their own, so that no list is long."""
        option = self._place(ask, place, lead)
        if self._board.seats <= 2 or place.seat in (SHARED, self._seat):
            return [option]
        label = f"{self._whose(place.seat)} side…"
        return [_Option(ask, "place", label, "The others", key=str(place.seat)), option]

    def _card(self, ask: str, pointed: Pointed) -> _Option:
        if pointed.card == FACE_DOWN:
            return _Option(
                ask, "place", "The top card" if pointed.place.is_deck else f"A random {pointed.back}"
            )
        face = self._controls.title(self._board, pointed.card)
        label = f"{face} ({pointed.note})" if pointed.note else face
        return _Option(ask, "card", label, pointed.note, face, pointed.spelt)
