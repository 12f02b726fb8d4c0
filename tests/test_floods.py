"""Whatever a legal sheet does, a move is short, and its events and the game's record stay within limits."""

import msgspec
import pytest

from potager.engine import abridging
from potager.engine.errors import BadInput
from potager.engine.events import plain
from potager.engine.steps import VisibleState
from potager.games import kit
from potager.games.marvin.cards.card_types import MAX_IN_HAND, MAX_IN_ZONE
from potager.games.marvin.rules.triggers import MAX_STEPS
from potager.games.nabis.rules.limits import MAX_STATIC_SEARCHES
from potager.records import recorder, schema
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from potager.records.review.replaying import Replayer
from potager.records.shortening import LEFT_OUT, Size, shortened, size_of
from potager.records.turns import turns
from tests.marvin import contest
from tests.marvin.contest import ally, marvin, tended, threat
from tests.nabis import duel
from tests.nabis.duel import NAMES, heirloom, nabis, pest, plant, side, treatment


def recording(game_name, table):
    game_kit = kit(game_name)
    return Recorder(game_kit, table.game, game_kit.presenter(table.state))


def reopened(recorded):
    players = len(recorded.presenter.state.scores())
    record = recorded.record(1, [f"P{seat}" for seat in range(players)], [None] * players)
    return read_record(schema.encoded(record), "record")


def lines(events):
    return [plain(event.public.words, NAMES, None) for event in events]


def test_the_zone_and_a_hand_stop_filling():
    imp, bee = threat("zone: reveal 1; strengthen all threats by 1", "Imp"), ally("play: draw 2", "Bee")
    table = tended(bee, zone=[imp], garden_deck=[imp] * 300, deck=[bee] * 300)
    assert (len(table.zone), len(table.me.hand)) == (MAX_IN_ZONE, MAX_IN_HAND)


def test_a_full_hand_offers_no_draw():
    card = ally("once: draw 1")
    assert [tended(card, *["Blank"] * others).choices("use") for others in (98, 99)] == [["use It"], []]


def test_what_a_full_zone_has_no_room_for_is_discarded_but_for_the_gnome():
    deck = ["Hive", "Mole", contest.GNOME, "Rake", "Palace"]
    table = tended(ally("play: reveal 4"), zone=["Dragon"] * (MAX_IN_ZONE - 1), garden_deck=deck)
    assert (table.zone[-2:], table.garden_discard) == (["Hive", contest.GNOME], ["Rake", "Mole"])


def test_what_a_full_zone_will_discard_is_not_shown_before_the_hand_is_played():
    table = marvin(ally("play: reveal 1"), zone=["Dragon"] * MAX_IN_ZONE)
    assert contest.KIT.presenter(table.state).status().garden_discard_top is None


def test_cards_that_replace_themselves_run_out_of_steps_and_are_summed_up():
    imp = threat("zone: reveal 1; discard this", "Imp")
    recorded = recording("marvin", marvin(zone=[imp], garden_deck=[imp] * 2000))
    events = recorded.play(["tend"])
    assert len(recorded.presenter.state.position()["garden_discard"]) == MAX_STEPS // 2
    assert len(events) == abridging.MAX_TOLD + 2
    assert lines(events)[-2].startswith("The chain went on")
    assert "rest were dropped" in lines(events)[-1]
    assert events[-1].status == recorded.presenter.status()
    assert reopened(recorded).steps[-1].moves == ["tend"]


def test_a_question_that_an_earlier_release_asked_can_still_be_answered():
    table = tended(ally("play: may draw 1"))
    position = table.state.position()
    position["players"][0]["hand"] += ["Blank"] * MAX_IN_HAND
    assert contest.Table(table.game, table.game.from_position(position)).play("accept").step == "gardening"


def test_a_sweep_of_a_long_typed_zone_makes_a_record_that_opens():
    table = marvin(ally("play: discard all threats"), zone=["Mole"] * 600)
    recorded = recording("marvin", table)
    assert max(len(event.public.shifts) for event in recorded.play(["tend"])) == abridging.MAX_SHIFTS
    assert reopened(recorded)


def test_a_chain_over_a_crowded_garden_runs_out_of_work():
    echo = heirloom("when you heal: " + "counter 1 on all plants; " * 15 + "heal 1", "Echo")
    table = nabis(side(echo, "Sativa", *["Oak"] * 400, hand=[treatment("play: heal 1")]))
    table.play("play It")
    assert 26 < table.hp[0] < 200
    assert len(table.log) < 30
    assert "rest were dropped" in table.log[-1]
    assert (table.me.compost, table.asked) == (["It"], (0, "garden"))


def test_many_watchers_of_many_cards_set_off_a_thousand():
    mourner = heirloom("when your plant dies: heal 1", "Mourner")
    table = duel.cast("destroy all plants", side(*[mourner] * 300, *["Oak"] * 300))
    assert table.hp[0] == 25 + 1000


def test_a_chain_of_draws_is_summed_up_too():
    table = nabis(side(heirloom("when you heal: draw 1; heal 1 | once: heal 1"), deck=["Rock"] * 2000))
    assert len(table.presenter.play(table.state.parse_move("use It"))) < 50


def test_a_garden_has_room_for_only_so_many_lasting_abilities():
    lord = plant("static: boost all your plants power 1", cost="free")
    me = side(*[lord] * (MAX_STATIC_SEARCHES - 1), "Sativa", hand=[lord, lord], compost=[lord])
    me["hand"].append(treatment("play: replant chosen plant", "Sow"))
    table = nabis(me).play("play It")
    assert table.choices("play") == ["play Sow"]
    assert "lasting abilities" in table.presenter.prompt(NAMES).reasons["hand/0:It"]
    assert table.play("play Sow", "take It").me.compost == ["Sow", "It"]


def test_one_touch_sees_a_loop_with_no_real_choice_through():
    pond = heirloom("when your pest dies: replant chosen pest", "Pond")
    mayfly = pest("dies: damage 2 to opponent", power=1, toughness=0)
    table = nabis(side("Sativa", pond, hand=[mayfly])).play("play It")
    for _ in range(10):
        if not table.state.is_over:
            table.play(*table.presenter.prompt(NAMES).choices[0].moves)
    assert table.state.winners() == [0]


def test_a_sentence_about_hundreds_of_cards_fits_in_a_record():
    crowd = [plant(name=f"{'Long name ' * 5}{number}") for number in range(300)]
    me = side("Sativa", *crowd, hand=[treatment("play: destroy all plants")])
    recorded = recording("nabis", nabis(me, side(*crowd)))
    assert "and 261 more" in lines(recorded.play(["play It"]))[1]
    assert reopened(recorded)


def test_many_moves_in_a_step_are_abridged_and_keep_the_opening_of_a_turn():
    yoyo = plant("play: heal 1; heal 1; return this to hand", cost="free")
    recorded = recording("nabis", nabis(side(hand=[yoyo])))
    events = recorded.play(["play It"] * 100 + ["end turn"])
    assert len(events) == abridging.MAX_EVENTS + 3
    assert [event.opens_turn for event in events[-3:]] == [False, True, False]


def test_large_events_are_abridged_by_their_size():
    yoyo = plant("play: return this to hand", cost="free")
    recorded = recording("nabis", nabis(side(*["Oak"] * 500, hand=[yoyo])))
    events = recorded.play(["play It"] * 30)
    largest = max(len(msgspec.json.encode(event)) for event in events)
    assert len(events) < 60
    assert len(msgspec.json.encode(events)) < abridging.MAX_EVENT_BYTES + 2 * largest


def whole_game(name):
    game_kit = kit(name)
    game = game_kit.load({})
    recorded = Recorder(game_kit, game, game_kit.presenter(game.new(1)))
    state = recorded.presenter.state
    for number in range(300):
        moves = state.legal_moves()
        if moves:
            recorded.play([state.move_text(moves[number % len(moves)])])
    return game, recorded


def last_scenes(steps):
    visible = VisibleState()
    for step in steps:
        visible = visible.after(step)
    return [visible.scene(seat) for seat in (0, 1, None)]


@pytest.mark.parametrize("name", ["vicious", "marvin", "nabis"])
def test_a_game_too_long_for_a_record_keeps_its_deal_and_its_end(name, monkeypatch):
    game, recorded = whole_game(name)
    assert shortened(recorded.steps, schema.LIMITS) is recorded.steps
    whole = Size(*map(sum, zip(*map(size_of, recorded.steps), strict=True)))
    for limit in Size._fields:
        room = whole._replace(**{limit: getattr(whole, limit) // 2})
        steps = shortened(recorded.steps, room)
        assert not room.less(Size(*map(sum, zip(*map(size_of, steps), strict=True)))).is_overdrawn
        assert last_scenes(steps) == [recorded.presenter.scene(seat) for seat in (0, 1, None)]
    monkeypatch.setattr(schema, "LIMITS", schema.LIMITS._replace(steps=20))
    record = reopened(recorded)
    assert len(record.steps) == 20
    assert LEFT_OUT in [line for turn in turns(record, None) for line in turn.lines]
    with pytest.raises(BadInput, match="too long to keep whole"):
        Replayer(kit(name), game, record)


def test_a_recorder_holds_little_more_than_a_record(monkeypatch):
    monkeypatch.setattr(recorder, "LIMITS", schema.LIMITS._replace(bytes=30_000))
    _, recorded = whole_game("marvin")
    assert len(msgspec.json.encode(recorded.steps)) < 65_000
    assert last_scenes(recorded.steps) == [recorded.presenter.scene(seat) for seat in (0, 1, None)]
