"""Who may answer what, what a card sees, and what still resolves (N7, N17, N18, N19)."""

import pytest

from potager.records.recorder import Recorder
from potager.records.review.replaying import Replayer, game_of
from tests.nabis.duel import (
    KIT,
    NAMES,
    cast,
    growing,
    heirloom,
    nabis,
    pest,
    pesticide,
    plant,
    side,
)

ARMED = side(*["Auto"] * 3, hand=["Scorch"] * 3)


@pytest.mark.parametrize("phase", ["after_draw", "after_play", "after_damage", "before_discard"])
def test_a_treatment_can_be_answered_before_its_owner_plays_another(phase):
    table = nabis(ARMED, ARMED, position={"pending": {"phase": phase}})
    for seat, move in [(1, "play Scorch"), (0, "pass"), (1, "play Scorch"), (0, "play Scorch"), (1, "pass")]:
        assert table.asked == (seat, phase)
        assert (table.presenter.window().stop == "own_answer") == (seat == 0)
        assert table.presenter.prompt(NAMES).ask.startswith("Bob has played a Treatment") == (seat == 0)
        assert table.game.from_position(table.state.position()).to_move == seat
        table.play(move)
    assert table.hp == (19, 22)
    assert (table.turn, table.phase) != (0, phase)


def test_using_an_ability_opens_a_window_once_it_has_resolved():
    table = nabis(side(plant("once: tap chosen plant")), ARMED).play("use It")
    assert table.state.to_move == 0
    assert table.play("choose own It").asked == (1, "after_play")
    assert table.play("pass").asked == (0, "garden")


def test_a_record_from_before_a_window_existed_is_still_played_again():
    start = nabis(side(plant("once: heal 1")), ARMED)
    snapshot = start.presenter.snapshot()
    recorder = Recorder(KIT, start.game, start.presenter)
    for move in ["use It", "pass", "end turn", "pass"]:
        recorder.play([move])
    del recorder.steps[2]
    record = recorder.record(1, NAMES, [None, None])
    record.start = snapshot
    replayer = Replayer(KIT, game_of(KIT, record), record)
    assert [decision.seat for decision in replayer.decisions()] == [0, 0, 1]


@pytest.mark.parametrize(
    "mayfly",
    [
        pest("play: damage 2 to opponent; destroy this", power=1, toughness=1),
        pest("dies: damage 2 to opponent", power=1, toughness=0),
    ],
)
def test_triggers_that_wait_resolve_when_a_chain_is_stopped(mayfly):
    pond = heirloom("when your pest dies: replant chosen pest", "Pond")
    state = nabis(side("Sativa", pond, hand=[mayfly])).play("play It").state.copy()
    while state.position()["pending"]["abilities"]:
        state.apply(state.legal_moves()[0])
    assert state.winners() == [0]


def test_a_stopped_chain_sets_off_no_more():
    garden = (
        heirloom("when you heal: heal 1", "Echo"),
        heirloom("when you heal: damage 1 to opponent", "Sting"),
    )
    assert cast("heal 1", side(*garden), side(hp=600)).hp == (26 + 500, 600 - 500)


def test_a_card_that_a_treatment_brings_in_does_not_see_it():
    fuse = plant("when you play treatment: damage 1 to opponent", "Fuse")
    assert cast("replant chosen plant", side(compost=[fuse])).play("take Fuse").hp == (25, 25)


@pytest.mark.parametrize("step", ["destroy all plants", "return all plants to hand"])
@pytest.mark.parametrize("limit", ["", "once "])
def test_a_card_that_a_treatment_removes_has_seen_it(step, limit):
    own = plant(f"{limit}when you play treatment: damage 1 to opponent", "Fuse")
    theirs = plant(f"{limit}when opponent plays treatment: damage 2 to opponent", "Spy")
    assert cast(step, side(own), side(theirs)).hp == (23, 24)


def test_a_treatment_is_in_the_compost_before_those_that_saw_it_resolve():
    table = cast("heal 1", side(heirloom("when you play treatment: recover chosen treatment", "Sieve")))
    assert (table.hp, table.choices()) == ((26, 25), ["take It"])


@pytest.mark.parametrize(("limit", "damage"), [("", 3), ("once ", 1), ("twice ", 2)])
def test_a_trigger_outlives_its_card_and_keeps_to_its_limit(limit, damage):
    net = pesticide(f"{limit}when enemy fighter attacks: damage 1 to opponent", "Net")
    ram = plant("attack: destroy all pesticides", "Ram")
    assert nabis(side(ram, "Oak", "Sprout"), side(net)).attack("Ram", "Oak", "Sprout").hp[0] == 25 - damage


def test_a_limit_that_is_used_up_stays_so_when_its_card_leaves():
    slug = growing(pest("once when you heal: draw 1", "Slug"), uses=[1])
    assert cast("heal 1", side(heirloom("when you heal: destroy all pests", "Hoe"), slug)).me.hand == []


@pytest.mark.parametrize(
    ("ability", "idle", "useful"),
    [
        ("once: remove 1 counter from this", {}, {"own": {"counters": 1}}),
        ("once: remove 1 counter from chosen enemy plant", {}, {"other": {"counters": 1}}),
        ("once: untap this", {}, {"own": {"tapped": True}}),
        ("once: tap all enemy plants", {"other": {"tapped": True}}, {}),
        ("once: wake chosen plant", {}, {"own": {"drowsy": True}}),
        ("once: sneak this", {"own": {"marks": ["unblockable"]}}, {}),
        ("once: forbid chosen enemy plant to block", {"other": {"marks": ["cant_block"]}}, {}),
        ("once: counter 1 on chosen plant per counter on this; tap it", {}, {"own": {"counters": 1}}),
        ("tap: tap chosen plant", {"other": {"tapped": True}}, {}),
        ("once: mill 1", {"deck": []}, {}),
        ("once: find canna", {}, {"deck": ["Auto"]}),
        ("once: add extra canna", {}, {"deck": ["Auto"]}),
        ("once: add canna", {}, {"deck": ["Auto"]}),
        ("once: prevent combat damage", {"pending": {"combat_prevented": True}}, {}),
    ],
)
def test_an_ability_is_offered_only_if_its_first_step_changes_something(ability, idle, useful):
    def is_offered(own=(), other=(), deck=("Rock",), pending=()):
        me = side(growing(plant(f"{ability}; heal 1"), **dict(own)), deck=list(deck))
        table = nabis(me, side(growing("Oak", **dict(other))), position={"pending": dict(pending)})
        return bool(table.choices("use"))

    assert (is_offered(**idle), is_offered(**useful)) == (False, True)


def test_what_is_tapped_to_pay_counts_as_tapped():
    assert nabis(side("Sativa", plant("once pay 1 any: untap all your canna"))).choices("use")
    assert not nabis(side("Sativa", plant("once pay 1 green: tap all your canna"))).choices("use")
