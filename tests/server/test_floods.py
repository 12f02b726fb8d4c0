"""A table with cards that flood it, or a game that goes on and on, stays within its limits."""

import sqlite3
from types import SimpleNamespace

import msgspec
import pytest

from potager.engine.abridging import MAX_EVENT_BYTES, MAX_EVENTS
from potager.engine.errors import IllegalMove
from potager.engine.events import Event, Narration
from potager.records.reading import read_record
from potager.records.shortening import is_shortened
from potager.server.packing import as_json
from potager.server.protocol import Seat
from potager.server.registry import GameRegistry
from potager.server.store import history, tables
from potager.server.store.tables import Progress, Setup
from potager.server.tables import pending_moves
from potager.server.tables.bot_worker import BotRequest, think
from potager.server.tables.pending_moves import PendingMoves, packed_visible_state, snapshot_of
from potager.server.tables.updates import MAX_LOG_BYTES, UpdateBuilder
from tests.nabis.duel import nabis, plant, rows, side
from tests.server.client import connect_client
from tests.server.sheets import send
from tests.test_floods import last_scenes, whole_game

IMPS = """name,kind,count,cost,purchase,combat,strength,honey,effect,2 players,3 players,4 players,5 players
medium game,setting,,,,,,,,999,999,999,999
Coin,starter,10,,1,1,,0,,,,,
Imp,threat,999,,,,1,1,zone: reveal 2; strengthen all threats by 1; discard this,,,,
"""
YOYO = plant("play: heal 3; return this to hand", cost="free")


def test_a_flood_is_sent_in_brief_and_its_record_opens(server):
    kept = send(server, "sets", IMPS, game="marvin").json()["id"]
    table = server.table("Ada", ("Bo", "greedy"), game="marvin", card_set=kept)
    with connect_client(server, table) as client:
        while client.now["to_move"] is not None:
            choices = client.now["prompt"]["choices"] if client.now["prompt"] else []
            update = client.move(*choices[-1]["moves"]) if choices else client.read()
            assert len(as_json(update)) < MAX_EVENT_BYTES + 100_000
    replay = server.http.get(f"/api/tables/{table}").json()["replay"]
    assert read_record(server.http.get(f"/api/records/{replay}").content, "record").sheet.winners


def running(table, progress=None):
    setup = Setup(
        "nabis", {}, [], [Seat("Ada"), Seat("Bo", "greedy")], 1, None, [], "", None, False, None, None
    )
    progress = progress or Progress(0, 1, snapshot_of(table.presenter), [])
    return PendingMoves(setup, progress, table.presenter, packed_visible_state(table.presenter, setup))


def test_the_steps_of_one_update_are_abridged_together():
    under_way = running(nabis(side(hand=[YOYO])))
    for _ in range(60):
        under_way.play_unasked(["play It"])
    assert len(under_way.events) == MAX_EVENTS + 2


def test_undo_keeps_only_its_latest_points(monkeypatch):
    monkeypatch.setattr(pending_moves, "MAX_UNDO_BYTES", 3000)
    table, progress = nabis(side(hand=[YOYO])), None
    for _ in range(20):
        under_way = running(table, progress)
        under_way.play_chosen(["play It"], None)
        progress = under_way.progress()
    assert 1 < len(progress.undo) < 6
    assert progress.undo[-1].entries == progress.entries - 1


def test_a_message_of_slow_moves_is_refused_but_one_move_or_an_attack_never(monkeypatch):
    monkeypatch.setattr(pending_moves, "MAX_SECONDS_A_MESSAGE", 0)
    monkeypatch.setattr(pending_moves, "time", SimpleNamespace(thread_time=iter(range(99)).__next__))
    running(nabis(side("Oak", "Sprout"))).play_chosen(
        ["attack with Oak", "attack with Sprout", "attack"], None
    )
    with pytest.raises(IllegalMove, match="Send fewer"):
        running(nabis(side(hand=[YOYO]))).play_chosen(["play It"] * 2, None)


def test_a_bot_makes_a_long_turn_in_several_steps():
    spec = GameRegistry().load("nabis", {}, rows(YOYO)).spec
    snapshot = bytes(snapshot_of(nabis(side(hand=[YOYO], hp=1)).presenter))
    assert 1 <= len(think(BotRequest(spec, snapshot, "greedy", 1)).moves) <= 20


def test_a_long_log_is_sent_from_its_end():
    table = SimpleNamespace(
        presenter=nabis().presenter, names=["Ada", "Bo"], progress=SimpleNamespace(away={})
    )
    said = [Event(0, Narration([f"{number} {'word ' * 200}"], []), None) for number in range(1000)]
    log = UpdateBuilder(table, [], None, None)._log(SimpleNamespace(seat=0, seats=[0]), said)
    assert MAX_LOG_BYTES // 2 < len(as_json(log)) <= MAX_LOG_BYTES
    assert (log[0].words, log[-1].words) == (["Earlier lines are left out."], said[-1].public.words)


def test_stored_steps_are_shortened_as_they_come(monkeypatch):
    monkeypatch.setattr(history, "LIMITS", history.LIMITS._replace(bytes=60_000))
    monkeypatch.setattr(history, "_STEPS_BETWEEN_CHECKS", 5)
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE entries (table_id, number, entry, PRIMARY KEY (table_id, number))")
    db.execute("CREATE TABLE progress AS SELECT 't' AS table_id, 0 AS revision, 0 progress, 0 updated, 0 due")
    steps = whole_game("marvin")[1].steps
    for number, step in enumerate(steps):
        before, after = (Progress(each, each, msgspec.Raw(b"0"), []) for each in (number, number + 1))
        tables.advancing("t", before, after, [step], None)(db)
    kept = tables.load_steps(db, "t")
    db.close()
    assert is_shortened(kept)
    assert len(as_json(kept)) < 80_000
    assert msgspec.to_builtins(last_scenes(kept)) == msgspec.to_builtins(last_scenes(steps))
