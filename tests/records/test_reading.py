"""A record is read as people save it, and a bad one is refused with its cause and place."""

import gzip
import json
import random
from collections import Counter

import pytest

from potager import BadInput
from potager.engine.steps import SPECTATOR
from potager.games import GAMES
from potager.records.reading import read_record
from potager.records.schema import MAX_BYTES, MAX_STEPS, MAX_VALUES, encoded
from potager.records.turns import turns
from potager.server.features.replays.messages import replay_of
from tests.records.making import fixture, fixture_json

GONE = object()
STATUS = "steps.0.events.0.status"


def changed(game, path, value):
    record = place = fixture_json(game)
    *keys, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in keys:
        place = place[key]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return json.dumps(record).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_record_that_an_editor_saved_again_is_the_same_record(encoding):
    text = json.dumps(fixture_json("nabis"), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    data = text.replace('"version": 1,', '"version": 1.0,').encode(encoding)
    assert encoded(read_record(data, "a")) == gzip.decompress(fixture("nabis").read_bytes())


@pytest.mark.parametrize(
    ("game", "path", "value", "message"),
    [
        ("vicious", "format", GONE, "this is not a game record"),
        ("vicious", "version", 4, "version 4, which takes a newer Potager"),
        ("vicious", "version", "1", "at version: expected 1 to 3, got '1'"),
        ("vicious", "sheet.resigned", [9], "at sheet.resigned: there is no seat 9"),
        ("vicious", "steps.1.stand_in", "", "at steps[1].stand_in: a bot’s name has 1 to 60"),
        ("vicious", "game", "vicous", "at game: There is no game called 'vicous'. Did you mean 'vicious'?"),
        ("vicious", "game", "marvin", "at faces: no face is of the kind 'gnome'"),
        ("vicious", "faces", GONE, "missing required field 'faces'"),
        ("vicious", "faces.0", GONE, "the card '?plant' is not among the record’s faces"),
        ("vicious", "faces.1.name", "?plant", "at faces[1]: two faces are called '?plant'"),
        ("vicious", "faces.3.text", "a" * 10_001, "at faces[3]: its text may be at most 10,000"),
        ("vicious", "names", ["Ada"], "at names: there are 1 names for 2 players"),
        ("vicious", "names.0", "", "at names[0]"),
        ("vicious", "names.0", "Ad\ud800", "is not valid Unicode"),
        ("nabis", "bots", [None], "at bots: NABIS: The Gardening has 2 players, not 1"),
        ("vicious", "sheet.totals", [1], "at sheet.totals: there are 1 numbers for 2 seats"),
        ("vicious", "sheet.winners", [2], "at sheet.winners: there is no seat 2"),
        ("vicious", "sheet.teams", [[0]], "at sheet.team_totals"),
        ("vicious", "steps", [], "at steps"),
        ("vicious", "steps.3.seat", 9, "at steps[3].seat: there is no seat 9"),
        ("vicious", "steps.3.changes", None, "at steps[3]: it has no changes"),
        ("vicious", "steps.3.changes.zones", {"compost": ["Kraken"]}, "zones.compost: the card 'Kraken'"),
        ("vicious", "steps.3.changes.zones", {"__proto__": []}, "'__proto__' is not the name of a zone"),
        ("vicious", "steps.3.changes.zones", {f"a/{n}": [] for n in range(7000)}, "at most 7,000 zones"),
        ("vicious", "steps.3.changes.zones", {"compost": ["Herb"] * 20_001}, "at most 20,000 cards"),
        ("vicious", "steps.3.changes.own", {"7": {}}, "at steps[3].changes.own: there is no seat 7"),
        ("vicious", "steps.3.changes.status", {}, "at steps[3].changes.status: object missing"),
        ("vicious", "steps.0.events", [], "at steps[0]: the deal needs an event or a status"),
        ("vicious", "steps.0.events.0.actor", -1, "at steps[0].events[0].actor: there is no seat -1"),
        ("vicious", "steps.0.events.0.continues", True, "no sentence before it"),
        ("vicious", "steps.0.events.0.public.words", [{"type": "seat", "seat": 4}], "no seat 4"),
        ("vicious", "steps.0.events.0.public.shifts", [["Kraken", "a", "b"]], "shifts: the card 'Kraken'"),
        ("vicious", f"{STATUS}.round", "one", "at steps[0].events[0].status.round: expected a whole number"),
        ("vicious", f"{STATUS}.gardeners", [], "it describes 0 seats, not 2"),
        ("vicious", f"{STATUS}.piles.0.top", "Kraken", "status: the card 'Kraken'"),
        ("marvin", f"{STATUS}.turn", 2, "status.turn: there is no seat 2"),
        ("marvin", f"{STATUS}.hand.0.card", "Kraken", "status: the card 'Kraken'"),
        ("nabis", f"{STATUS}.sides.1.canna", [], "side 1 needs a number of Canna"),
        (
            "nabis",
            f"{STATUS}.sides.0.garden",
            [{"index": 0, "card": "Auto", "attacking": True}],
            "two figures",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value.isprintable() else "",
)
def test_a_fault_is_named_with_its_place(game, path, value, message):
    with pytest.raises(BadInput, match=r"^game\.json[:,] ") as refusal:
        read_record(changed(game, path, value), "game.json")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "the file is empty"),
        (lambda: b'{"format":\n oops}', "line 2, column 2: not JSON"),
        (lambda: b"PK\x03\x04...", "this is a zip file"),
        (lambda: b"\x89PNG\r\n\x1a\n", "not a JSON text file"),
        (lambda: b"[" * 100_000, "not a JSON text file"),
        (lambda: fixture("nabis").read_bytes()[:-100], "damaged or cut short"),
        (lambda: b" " * (MAX_BYTES + 1), "at most 20 MB"),
        (lambda: gzip.compress(bytes(10**6)) * 2000, "at most 20 MB"),
        (lambda: b"[]," * MAX_VALUES, "at most 3,000,000 values"),
        (lambda: changed("nabis", "steps", [0] * (MAX_STEPS + 1)), "at most 20,000 steps"),
    ],
)
def test_what_is_no_record_or_too_large_is_refused(make, message):
    with pytest.raises(BadInput, match=message):
        read_record(make(), "game.json")


ODD = [None, True, -1, 2, 10**30, 0.5, "", "Kraken", [], [[]], [None], {}, {"a": 1}]


def with_an_odd_value(game, chooser):
    record = fixture_json(game)
    del record["steps"][12:]
    place, key = record, chooser.choice(["steps"] * 20 + sorted(record))
    while isinstance(place[key], list | dict) and place[key] and chooser.randrange(16):
        place = place[key]
        key = chooser.choice(list(place) if isinstance(place, dict) else range(len(place)))
    place[key] = chooser.choice(ODD)
    return json.dumps(record).encode()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious")
def test_any_odd_value_is_refused_or_can_be_shown(game):
    chooser, outcomes = random.Random(1), Counter()
    for _ in range(120):
        try:
            read = read_record(with_an_odd_value(game, chooser), "game.json")
        except BadInput:
            outcomes["refused"] += 1
            continue
        assert replay_of(read, "").steps
        assert all(turns(read, viewer) for viewer in (None, 0, SPECTATOR))
        assert read_record(encoded(read), "again") == read
        outcomes["shown"] += 1
    assert min(outcomes["refused"], outcomes["shown"]) >= 10, outcomes
