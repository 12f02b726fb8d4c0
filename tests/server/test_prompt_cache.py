"""Whatever a prompt offers fits in a message, and the prompt grows only as the table does."""

import json

import msgspec
import pytest

from potager.server.limits import MAX_SOCKET_BYTES
from potager.server.protocol import Draft, Move
from potager.server.tables.prompt_cache import PromptCache
from tests.nabis.duel import NAMES, nabis, plant, side

WORDY = "\N{SEEDLING}" * 59 + "a"


def as_sent(form, **fields):
    message = json.dumps({"revision": 1, **fields})
    assert len(message) <= MAX_SOCKET_BYTES
    return msgspec.json.decode(message, type=form)


def crowded(fighters, is_blocking):
    crowd = [plant(name=WORDY)] * fighters
    attackers = [(each, {"attacking": True, "tapped": True}) for each in crowd] if is_blocking else crowd
    position = {"pending": {"phase": "blockers"}} if is_blocking else {}
    table, prompts = nabis(side(*attackers), side(*crowd), position=position), PromptCache(NAMES)
    pairs = " ".join(f"{at}-{at}" for at in range(fighters))
    return table, prompts, prompts.prompt(table.presenter, f"block {pairs}" if is_blocking else "attack all")


@pytest.mark.parametrize("is_blocking", [False, True])
def test_a_choice_that_is_too_long_to_spell_out_can_be_changed_and_made(is_blocking):
    table, prompts, prompt = crowded(100, is_blocking)
    keep_back = next(each for each in prompt.choices if each.label.startswith("Keep back"))
    prompt = prompts.prompt(table.presenter, as_sent(Draft, draft=keep_back.draft).draft)
    table.play(*prompts.spelt_out(table.presenter, as_sent(Move, moves=prompt.choices[0].moves).moves))
    if is_blocking:
        assert (table.hp, len(table.rival.garden)) == ((25, 24), 1)
    else:
        assert len(table.me.tapped) == 99


@pytest.mark.parametrize("is_blocking", [False, True])
def test_no_choice_repeats_a_long_draft(is_blocking):
    _, _, prompt = crowded(100, is_blocking)
    assert len(prompt.draft) > 250
    assert max(len(each.draft or "") for each in prompt.choices) < 30
