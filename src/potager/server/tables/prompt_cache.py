"""A table's prompts, in a form in which every choice can be sent back in one message.

A long draft is named by a key. A choice with too many moves has one that stands for them all.
"""

import hashlib
import json
import re
from collections.abc import Sequence

from msgspec.structs import replace

from potager.engine.drafts import EDIT
from potager.engine.errors import IllegalMove
from potager.engine.presenter import Choice, Presenter, Prompt
from potager.server.limits import MAX_SOCKET_BYTES

_MAX_MOVE_BYTES = MAX_SOCKET_BYTES - 4096  # The rest of the message needs room too.
_MAX_KEPT = 32
_CONFIRMATION = re.compile(r"confirm (#\w+) ([0-9]{1,6})")
_NO_DRAFT = "#0"


class PromptCache:
    """For one revision."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._drafts: dict[str, str] = {}  # By key, oldest first.
        self._first: Prompt | None = None

    def prompt(self, presenter: Presenter, draft: str) -> Prompt:
        """A prompt can list a thousand payments, so the first is worked out once for all who ask."""
        if self._first is None:
            self._first = self._shortened(presenter.prompt(self._names))
        if draft.startswith("#"):
            key, _, edit = draft.partition(" ")
            draft = f"{self._drafts[key]} {edit}" if key in self._drafts else ""
        if draft and any(choice.draft is not None for choice in self._first.choices):
            return self._shortened(presenter.prompt(self._names, draft))
        return self._first

    def spelt_out(self, presenter: Presenter, moves: list[str]) -> list[str]:
        found = _CONFIRMATION.fullmatch(moves[0]) if len(moves) == 1 else None
        if found is None:
            return moves
        draft, number = "" if found[1] == _NO_DRAFT else self._drafts.get(found[1]), int(found[2])
        choices = [] if draft is None else presenter.prompt(self._names, draft).choices
        if number >= len(choices) or not choices[number].moves:
            raise IllegalMove("That choice is no longer on offer. Please choose again.")
        return choices[number].moves

    def _shortened(self, prompt: Prompt) -> Prompt:
        key = self._keep(prompt.draft) if prompt.draft else _NO_DRAFT
        return replace(prompt, choices=[_sendable(each, key, at) for at, each in enumerate(prompt.choices)])

    def _keep(self, draft: str) -> str:
        key = f"#{hashlib.sha256(draft.encode()).hexdigest()[:16]}"
        self._drafts.pop(key, None)
        self._drafts[key] = draft
        if len(self._drafts) > _MAX_KEPT:
            del self._drafts[next(iter(self._drafts))]
        return key


def _sendable(choice: Choice, key: str, number: int) -> Choice:
    if choice.draft and choice.draft.startswith(EDIT):
        return replace(choice, draft=f"{key} {choice.draft.removeprefix(EDIT)}")
    # Any few moves fit. The rest are measured with every escape and space that a client might write.
    if len(choice.moves) > 20 and len(json.dumps(choice.moves)) > _MAX_MOVE_BYTES:
        return replace(choice, moves=[f"confirm {key} {number}"])
    return choice
