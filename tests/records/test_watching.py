"""A record shows what the table showed, and needs no rule to do so."""

import msgspec
import pytest
from msgspec.structs import replace

from potager.engine.steps import SPECTATOR, VisibleState
from potager.games import GAMES, kit
from potager.records.files import load_record
from potager.records.reading import read_record
from potager.records.schema import encoded, packed
from potager.records.turns import turns
from potager.server.features.replays.messages import replay_of
from potager.server.store.migrations.backfill import ESTIMATED, with_changes
from tests.records.making import fixture, recorded

SET_UPS = [
    ("vicious", "greedy", {"players": 1}),
    ("vicious", "random", {"players": 4, "teams": 2, "vicious_victories": True, "victories_to_end": 2}),
    ("marvin", "greedy", {"players": 3, "length": "short"}),
    ("nabis", "greedy", {}),
    ("nabis", "random", {"redraw": True}),
]


def scenes_of(steps, viewers):
    visible, scenes = VisibleState(), []
    for step in steps:
        visible = visible.after(step)
        scenes.append({seat: visible.scene(seat) for seat in viewers})
    return msgspec.to_builtins([list(each.values()) for each in scenes])


def plainly(scenes):
    return msgspec.to_builtins([list(each.values()) for each in scenes])


def as_stored_before(record):
    """What `with_changes` is given for a table whose steps have no changes."""
    game_kit = kit(record.game)
    game = game_kit.load(record.options, record.cards)
    steps = [replace(step, changes=None) for step in record.steps]
    return game_kit, game, steps, {len(steps) - 1: game_kit.restore(game, record.snapshot)}


@pytest.mark.parametrize(("game", "bot", "options"), SET_UPS)
def test_every_step_shows_each_side_what_the_live_presenter_did(game, bot, options):
    record, live = recorded(game, bot, **options)
    read = read_record(packed(record), "game")
    assert scenes_of(read.steps, live[0]) == plainly(live)
    assert encoded(read) == encoded(record)


@pytest.mark.parametrize(("game", "bot", "options"), SET_UPS)
def test_steps_stored_without_changes_are_played_again_exactly(game, bot, options):
    record, live = recorded(game, bot, **options)
    game_kit, rules, steps, end = as_stored_before(record)
    steps[len(steps) // 2 :] = record.steps[len(steps) // 2 :]  # The game went on after an upgrade.
    whole, notice = with_changes(game_kit, rules, record.seed, steps, end)
    assert (scenes_of(whole, live[0]), notice) == (plainly(live), "")


@pytest.mark.parametrize("game", GAMES)
def test_where_the_rules_disagree_the_cards_are_worked_out_from_the_log(game):
    record, live = recorded(game)
    game_kit, rules, steps, end = as_stored_before(record)
    steps[5] = replace(steps[5], moves=["a move that is no more"])
    whole, notice = with_changes(game_kit, rules, record.seed, steps, end)
    assert notice == ESTIMATED
    read = read_record(encoded(replace(record, steps=whole)), "game")
    assert turns(read, SPECTATOR) == turns(record, SPECTATOR)
    shown, true = scenes_of(read.steps, [0]), plainly([{0: each[0]} for each in live])
    assert (shown[:5], shown[-1]) == (true[:5], true[-1])
    zone = "trophies/0" if game == "marvin" else "hand/0"
    assert [sorted(each[0]["zones"][zone]) for each in shown] == [
        sorted(each[0]["zones"][zone]) for each in true
    ]


@pytest.mark.parametrize(
    ("game", "scores"), [("vicious", [12, 34]), ("marvin", [23, 48]), ("nabis", [8, -2])]
)
def test_a_version_1_record_plays_with_the_rules_broken(game, scores, monkeypatch):
    def broken(*_, **__):
        raise AssertionError("A rule was run")

    game_kit = kit(game)
    rules = game_kit.load({})
    for kind in (type(rules), type(rules.new(1)), type(game_kit.presenter(rules.new(1))), type(game_kit)):
        for name, member in list(vars(kind).items()):
            if callable(member) and member is not game_kit.status_type:
                monkeypatch.setattr(kind, name, broken)
    with pytest.raises(AssertionError, match="A rule was run"):
        game_kit.load({})
    record = load_record(fixture(game))
    assert record.sheet.totals == scores
    assert len(turns(record, None)) > 10
    assert replay_of(record, "").verdict.endswith(" won.")


@pytest.mark.parametrize("game", GAMES)
def test_a_records_moves_lead_from_its_seed_to_its_snapshot(game):
    record, _ = recorded(game)
    state = kit(game).load(record.options, record.cards).new(record.seed)
    for step in record.steps[1:]:
        assert step.seat == state.to_move
        for move in step.moves:
            state.apply(state.parse_move(move))
    assert state.position() == record.snapshot["position"]


@pytest.mark.parametrize("game", ["vicious", "nabis"])
def test_a_side_is_told_only_its_own_hand_and_draws(game):
    record = load_record(fixture(game))
    every, own, spectator = (turns(record, viewer) for viewer in (None, 0, SPECTATOR))
    assert all(turn.hand is None for turn in spectator)
    for whole, mine, public in zip(every, own, spectator, strict=True):
        assert mine.hand == (whole.hand if mine.seat == 0 else None)
        assert (whole.hand is None) == (whole.seat is None)
        for full, seen, said in zip(whole.lines, mine.lines, public.lines, strict=True):
            if " drew " in full:
                assert full != said
                assert seen == (full if full.startswith(record.names[0]) else said)
