"""Whatever is done by hand, the game stays one that can be saved, shown, recorded and finished."""

import random

import pytest

import potager
from potager.engine.drafts import whole_draft
from potager.envs.episode import Setup
from potager.games import kit
from potager.model.by_hand_state import MAX_STEPS_A_GAME, MAX_STEPS_A_TURN
from potager.records.review.replaying import Replayer
from tests.by_hand.random_steps import play_at_random
from tests.by_hand.tables import CENSUS, NAMES, OPTIONS, game_of, spellings, with_controls

every_game = pytest.mark.parametrize("name", OPTIONS)


@every_game
def test_any_steps_leave_a_game_that_can_be_saved_and_replayed(name):
    record, taken = play_at_random(game_of(name), 1, 50, CENSUS[name])
    assert {"move", "draw", "look", "shuffle", "change", "done"} <= taken
    assert len(list(Replayer(kit(name), game_of(name), record).decisions())) > 50


@every_game
def test_every_step_is_reached_by_a_few_short_questions(name):
    table = with_controls(name)
    table.play(next(text for text in table.legal() if text.startswith("look at top 2")))
    reached, drafts = set(), [""]
    for draft in drafts:
        prompt = table.presenter.prompt(NAMES, draft)
        assert prompt.draft == draft
        assert len({choice.label for choice in prompt.choices}) == len(prompt.choices) < 25
        reached |= {text for choice in prompt.choices for text in choice.moves}
        drafts += [whole_draft(prompt, choice) for choice in prompt.choices if choice.draft]
    assert reached == set(table.legal())
    for nonsense in ("by_hand 99", "by_hand x", "0 0", "by_hand 0 0 0 0 0 0 0", "by_hand -1"):
        assert table.presenter.prompt(NAMES, nonsense) == table.presenter.prompt(NAMES)


@every_game
def test_steps_run_out_in_a_turn_and_in_a_game(name):
    game, state = game_of(name), with_controls(name).state
    for used in ({"steps_in_turn": MAX_STEPS_A_TURN - 1}, {"steps": MAX_STEPS_A_GAME - 1}):
        position = state.position()
        position["by_hand"] |= used
        last = game.from_position(position)
        last.apply(last.legal_moves()[-1])
        assert spellings(last) == ["done"]
        last.apply(last.parse_move("done"))
        assert not [text for text in spellings(last) if text.startswith("by hand")]


@every_game
@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_a_bot_takes_no_step(name, bot):
    game, state = game_of(name), with_controls(name).state
    player = potager.bot(bot, seed=1, **({"iterations": 4} if bot == "search" else {}))
    assert state.move_text(player.choose(game, state.view(0))) == "done"
    for _ in range(12 if bot == "search" else 60):
        if not state.is_over:
            state.apply(player.choose(game, state.view(state.to_move)))
    assert state._board.by_hand.steps == 0


@every_game
def test_an_environment_observes_the_card_and_has_only_done(name):
    state, setup, chooser = game_of(name).new(seed=1), Setup(game_of(name)), random.Random(1)
    while not state._is_by_hand:
        state.apply(chooser.choice(list(setup.actions.moves(state).values())))
    assert [state.move_text(move) for move in setup.actions.moves(state).values()] == ["done"]
    marked = dict(
        zip(setup.observer.parts[-1].labels(), setup.unpack(setup.observe(state, 1))["by_hand"], strict=True)
    )
    card = state.position()["by_hand"]["due"][0]["card"]
    assert [label for label, mark in marked.items() if mark] == [f"by_hand/{card}"]
