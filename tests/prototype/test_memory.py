"""Who knows which hidden cards, and when they forget."""

import json
import random
from collections import Counter

import pytest

import potager
from potager.engine.events import CardName
from potager.prototype import Move, Zone
from tests.prototype.sandbox import NAMES, TREES, Table, sandbox

GAME = sandbox()
VIEWERS = [0, 1, 2, None]


def test_a_card_that_is_shown_to_one_seat_is_in_its_view_scene_log_and_samples_alone():
    table = Table(sandbox(play=lambda self, board, move: look(board)), hand_1=["Yew"], deck=["Oak"])

    def look(board):
        board.show("hand/1", to=0)
        board.tell("{who} saw {cards}.")

    before = [table.state.view(seat) for seat in VIEWERS]
    table.play("pass")
    assert [table.state.view(seat) for seat in VIEWERS][1:] == before[1:]
    assert [table.log(seat)[0] for seat in VIEWERS] == [
        "You saw Yew.",
        "Ada saw Yew.",
        *["Ada saw a card."] * 2,
    ]
    assert (table.last[0].reveals, table.last[0].private.shifts) == (True, [])
    assert table.presenter.scene(0).zones["known/hand/1"] == table.presenter.scene(0).zones["top/hand/1"]
    assert "a card, with Yew" in table.presenter.text_scene(0, NAMES[:3]).grid[2]
    for seat in 2, None:
        assert "Yew" not in repr([table.presenter.scene(seat), table.presenter.text_scene(seat, NAMES[:3])])

    def sampled(seat):
        samples = [table.game.sample(table.state.view(seat), seed) for seed in range(20)]
        return {sample.position()["zones"]["hand/1"][0] for sample in samples}

    assert sampled(0) == {"Yew"}
    assert len(sampled(2)) > 3


def test_a_known_top_card_is_followed_into_a_hand():
    table = Table(GAME, deck=["Oak", "Elm", "Ash"], hand_1=["Fir"])
    table.board.show("deck", to=0, top=2)
    table.board.draw("deck", "hand/1")
    assert (table.known("deck", 0), table.known("hand/1", 0)) == ([("Elm", 0)], [("Oak", 0)])
    assert "known" not in table.state.view(2)


def test_a_shuffle_loses_the_place_and_a_draw_then_loses_the_card():
    table = Table(GAME, discard=["Oak"], box=["Elm", "Ash"])
    table.board.move("Oak", "discard", "box")
    assert table.known("box", None) == table.known("box", 1) == [("Oak", 0)]
    table.board.shuffle("box")
    assert table.known("box", 1) == ["Oak"]
    boxes = [GAME.sample(table.state.view(1), seed).position()["zones"]["box"] for seed in range(30)]
    assert {box.index("Oak") for box in boxes} == {0, 1, 2}
    table.board.draw("box", "hand/0")
    assert table.known("box", 1) == []
    # The seat that drew saw which card it was.
    assert table.known("box", 0) == ([] if table.board.zones["hand/0"] == ["Oak"] else ["Oak"])


@pytest.mark.parametrize("card", ["Oak", "Elm", "Ash"])
def test_a_card_that_leaves_a_hand_unseen_could_be_any_of_them(card):
    table = Table(GAME, hand_0=["Oak", "Oak", "Elm", "Ash"])
    table.board.show("hand/0", to=1, top=3)
    table.board.move(card, "hand/0", "box")
    assert (table.known("hand/0", 1), table.known("box", 1)) == (["Oak"], [])
    assert table.known("box", 0) == [(card, 0)]


def test_a_card_that_leaves_in_sight_takes_only_itself_from_memory():
    table = Table(GAME, hand_0=["Oak", "Elm", "Ash"])
    for card in "Oak", "Elm", "Elm":
        table.board.show("hand/0", card=card)
    assert table.known("hand/0", 2) == ["Elm", "Oak"]
    table.board.move("Elm", "hand/0", "discard")
    assert table.known("hand/0", 2) == ["Oak"]


def test_what_is_known_of_a_whole_zone_goes_with_it():
    table = Table(GAME, hand_0=["Oak", "Elm", "Ash"])
    table.board.show("hand/0", to=2, card="Elm")
    table.board.draw("hand/0", "hand/1", 3)
    assert (table.known("hand/1", 2), len(table.known("hand/1", 0))) == (["Elm"], 3)


def test_each_kind_is_dealt_again_among_the_zones_that_hold_it(nibblers):
    game = potager.load("nibblers", players=3)
    pests = set(game.cards_of_kind("pest"))
    for seed in range(10):
        for zone, cards in game.sample(game.new(1).view(0), seed).position()["zones"].items():
            assert all((card in pests) == zone.startswith(("hedge", "burrow")) for card in cards)


def act(board, chooser):
    """Returns the same action, to do on another board."""
    zones = [zone for zone in board.zones if not zone.startswith("bed")]
    source, target, count, seat = *chooser.choices(zones, k=2), chooser.randint(1, 3), chooser.choice(VIEWERS)
    place = chooser.random()

    def any_card(board):
        cards = board.zones[source]
        return [cards[int(place * len(cards))]] if cards else []

    return chooser.choice(
        [
            lambda board: board.draw(source, target, count),
            lambda board: board.draw(source, target, count),
            lambda board: [board.move(card, source, target) for card in any_card(board)],
            lambda board: board.shuffle(source),
            lambda board: board.show(source, seat, top=count),
            lambda board: [board.show(source, seat, card=card) for card in any_card(board)],
        ]
    )


def test_what_is_known_is_true_and_depends_only_on_what_was_seen():
    chooser, table, compared = random.Random(1), Table(GAME), 0
    for step in range(500):
        seat, action = chooser.choice(VIEWERS), act(table.board, chooser)
        view = json.loads(json.dumps(table.state.view(seat)))
        other = Table(GAME, GAME.sample(view, step).position())
        assert other.state.view(seat) == view
        told = []
        for each in table, other:
            action(each.board)
            each.board.tell("{cards}")
            told.append([event.told_to(seat).words for event in each.presenter._narrator.take_events()])
        if not any(isinstance(word, CardName) for words in told[0] for word in words):
            now, theirs = table.state.view(seat), other.state.view(seat)
            if now["zones"] == theirs["zones"]:  # Or else a zone that it sees into was shuffled.
                assert (told[0], now) == (told[1], theirs)
                compared += "known" in now
        position = table.state.position()
        assert GAME.from_position(position).position() == position
        for viewer in VIEWERS:
            for zone, entries in table.state.view(viewer).get("known", {}).items():
                cards = position["zones"][zone]
                assert Counter(each["card"] for each in entries) <= Counter(cards)
                assert all(cards[each["place"]] == each["card"] for each in entries if "place" in each)
    assert compared > 50


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({"hand/0": [{"card": "Elm"}]}, "no 'Elm' to be known of"),
        ({"hand/0": [{"card": "Oak"}, {"card": "Oak", "place": 0}]}, "no 'Oak' to be known of"),
        ({"hand/0": [{"card": "Oak", "place": 1}]}, "'Oak' is not at place 1"),
        ({"hand/0": [{"card": "Oak", "seats": [3]}]}, "no seat 3"),
        ({"hnad/0": []}, "Did you mean 'hand/0'"),
    ],
)
def test_a_position_cannot_have_anyone_know_what_is_false(known, cause):
    with pytest.raises(potager.BadInput, match=cause):
        Table(GAME, {"known": known}, hand_0=["Oak"])


def test_a_game_with_no_hands_must_say_that_it_has_secrets():
    zones = (Zone("deck", "nobody"),)
    rules = {"zones": zones, "moves": lambda self, board: [Move("pass")]}
    with pytest.raises(potager.BadInput, match="shows_in_secret"):
        Table(sandbox(**rules)).board.show("deck", to=0)
    game = sandbox(shows_in_secret=True, **rules)
    table = Table(game)
    table.board.show("deck", to=0)
    assert (len(table.known("deck", 0)), game._has_open_hands()) == (3 * len(TREES), False)
