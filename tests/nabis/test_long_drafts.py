"""A draft means the same whether a prompt's choices repeat it or edit it."""

import random

import pytest

from potager.engine.drafts import EDIT, whole_draft
from potager.games.nabis.table import attack_draft, block_draft
from tests.nabis.duel import NAMES, nabis, side

FIGHTERS = ["Sprout", "Oak", "Sativa", "Sprout"] * 2


def prompts(presenter, seed):
    chooser, prompt = random.Random(seed), presenter.prompt(NAMES)
    for _ in range(80):
        choice = chooser.choice([each for each in prompt.choices if each.draft is not None])
        prompt = presenter.prompt(NAMES, whole_draft(prompt, choice))
        yield choice.draft, (prompt.draft, prompt.ask, prompt.choices[0].moves, prompt.preview)


@pytest.mark.parametrize("is_blocking", [False, True])
def test_edits_lead_to_the_same_prompts_as_whole_drafts(monkeypatch, is_blocking):
    if not attack_draft.__file__.endswith(".py"):
        pytest.skip("a compiled constant can't be changed")
    table = nabis(side(*FIGHTERS), side(*FIGHTERS))
    if is_blocking:
        table.attack("Sprout", "Oak", "Sprout (copy 2)", "Sprout (copy 3)")
    whole = list(prompts(table.presenter, 1))
    monkeypatch.setattr(block_draft if is_blocking else attack_draft, "LONGEST_REPEATED", 0)
    edited = list(prompts(table.presenter, 1))
    assert sum(draft.startswith(EDIT) for draft, _ in edited) > 40
    assert [shown for _, shown in edited] == [shown for _, shown in whole]
