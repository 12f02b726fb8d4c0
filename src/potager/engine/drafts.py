"""Drafts that are too long to repeat in each of a prompt's choices.

A choice then has an edit in place of a whole draft: `+`, and the words to add to the prompt's own draft.
"""

from potager.engine.presenter import Choice, Prompt

EDIT = "+"
LONGEST_REPEATED = 80  # Characters.


def whole_draft(prompt: Prompt, choice: Choice) -> str:
    """What to give `Presenter.prompt` after this choice."""
    draft = choice.draft or ""
    return f"{prompt.draft} {draft.removeprefix(EDIT)}" if draft.startswith(EDIT) else draft
