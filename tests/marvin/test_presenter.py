"""What the table shows, checked against the rules."""

import json
import random
from pathlib import Path

import pytest

from potager.engine.events import plain
from potager.games import kit
from potager.sheets.built_in import read_rows

KIT = kit("marvin")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]
ROWS = read_rows(Path(__file__).with_name("table_cards.csv").read_text())
GAMES = {
    "built-in-2": KIT.load({"players": 2, "length": "short"}),
    "built-in-5": KIT.load({"players": 5, "length": "short"}),
    "small": KIT.load({"players": 3}, ROWS),
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def steps(game, seed):
    """Yield the presenter, its prompt and the choice about to be made, which is seldom to end the turn."""
    presenter, chooser = KIT.presenter(game.new(seed)), random.Random(seed)
    while not presenter.state.is_over:
        prompt = presenter.prompt(NAMES)
        eager = [choice for choice in prompt.choices if choice.label not in ("End turn", "Heal")]
        yield presenter, prompt, chooser.choice(eager if eager and chooser.random() < 0.9 else prompt.choices)


def play(presenter, *moves):
    return [event for text in moves for event in presenter.play(presenter.state.parse_move(text))]


def presented(*hand, zone, garden_deck=("Jar",) * 9, **me):
    players = [{"hand": list(hand), "deck": ["Penny"] * 5, **me}, {"deck": ["Penny"] * 5}]
    position = {"players": players, "zone": list(zone), "garden_deck": list(garden_deck)}
    return KIT.presenter(KIT.load({}, ROWS).from_position(position))


def said(events, reader=0):
    return [plain(event.public.words, NAMES, reader) for event in events if event.public.words]


def labels(presenter):
    return [choice.label for choice in presenter.prompt(NAMES).choices]


@every_game
def test_the_choices_are_exactly_the_legal_moves_each_with_its_own_gesture(game):
    for presenter, prompt, choice in steps(game, 1):
        legal = {presenter.state.move_text(move) for move in presenter.state.legal_moves()}
        assert {each.moves[0] for each in prompt.choices} == legal
        assert len({tuple(each.picks) for each in prompt.choices}) == len(prompt.choices)
        play(presenter, *choice.moves)


@every_game
def test_a_card_that_is_picked_is_the_card_that_is_named(game):
    for presenter, prompt, choice in steps(game, 2):
        status = presenter.scene(None).status
        for each in prompt.choices:
            place, _, index = each.picks[0].partition("/")
            if place in ("zone", "hand"):
                assert getattr(status, place)[int(index)].card in each.moves[-1]
        play(presenter, *choice.moves)


@every_game
def test_the_forecast_is_what_ending_the_turn_does(game):
    changes = set()
    for presenter, prompt, choice in steps(game, 3):
        status = presenter.scene(None).status
        for ending in (each for each in prompt.choices if each.label == "End turn"):
            trial = KIT.restore(game, presenter.snapshot())
            play(trial, *ending.moves)
            health = trial.state.position()["players"][status.turn]["health"]
            assert health == status.health_after
            changes.add(health - status.players[status.turn].health)
        play(presenter, *choice.moves)
    assert min(changes) < 0


@every_game
def test_a_snapshot_resumes_identically_and_showing_changes_no_deal(game):
    bare = game.new(4)
    for presenter, prompt, choice in steps(game, 4):
        resumed = KIT.restore(game, json.loads(json.dumps(presenter.snapshot())))
        assert resumed.prompt(NAMES) == prompt
        assert play(resumed, *choice.moves) == play(presenter, *choice.moves)
        for text in choice.moves:
            bare.apply(bare.parse_move(text))
    assert bare.position() == presenter.state.position()
    sheet = presenter.score_sheet()
    totals = [sum(row.points[seat] or 0 for row in sheet.rows) for seat in range(game.players)]
    assert (totals, sheet.winners) == (bare.scores(), bare.winners())


@every_game
def test_the_order_of_decks_changes_nothing_that_is_shown(game):
    for step, (presenter, prompt, choice) in enumerate(steps(game, 5)):
        redealt = game.sample(presenter.state.view(None), step).position()
        other = KIT.restore(game, presenter.snapshot() | {"position": redealt})
        assert (other.scene(0), other.prompt(NAMES)) == (presenter.scene(0), prompt)
        play(presenter, *choice.moves)


@every_game
def test_only_a_move_that_turns_up_nothing_can_be_undone(game):
    kinds = set()
    for step, (presenter, _, choice) in enumerate(steps(game, 6)):
        redealt = game.sample(presenter.state.view(None), step).position()
        other = KIT.restore(game, presenter.snapshot() | {"position": redealt})
        reveals = any(event.reveals for event in play(presenter, *choice.moves))
        kinds.add(reveals)
        if not reveals:
            play(other, *choice.moves)
            assert other.state.view(None) == presenter.state.view(None)
    assert kinds == {True, False}


def test_the_first_purchase_lays_out_the_hand_too():
    presenter = presented("Purse", zone=["Purse", "Jar"], health=9)
    prompt = presenter.prompt(NAMES)
    assert [choice.moves for choice in prompt.choices] == [
        ["tend", "buy Purse"],
        ["tend", "end turn"],
        ["heal"],
    ]
    assert prompt.reasons["zone/1"] == "It costs 6 purchase, and you have 4."


@pytest.mark.parametrize(("hand", "zone"), [("Runner", "Jar"), ("Purse", "Plenty")])
def test_a_hand_that_would_turn_up_cards_is_played_first(hand, zone):
    assert labels(presented(hand, zone=[zone])) == ["Play your hand"]


def test_healing_says_what_it_would_leave():
    presenter = presented("Purse", zone=["Fungus"], health=5)
    assert "ending with 4 health" in presenter.prompt(NAMES).ask
    assert said(play(presenter, "heal"))[:3] == [
        "You gave up the turn to heal the land.",
        "Your garden lost 2 health, and has 3.",
        "Rest gave your garden 1 health, and it has 4.",
    ]


def test_a_card_that_is_taken_leaves_a_gap_until_the_next_turn():
    presenter = presented("Purse", "Club", zone=["Purse", "Mole", "Mole"])
    (*_, beaten) = play(presenter, "tend", "buy Purse", "beat Mole (copy 2)")
    assert [slot and slot.card for slot in presenter.scene(0).status.zone] == [None, "Mole", None]
    assert [(shift.source, shift.target) for shift in beaten.public.shifts] == [("zone/2", "trophies/0")]
    play(presenter, "end turn")
    assert [slot.card for slot in presenter.scene(0).status.zone] == ["Mole", *["Jar"] * 5]


def test_a_rival_is_told_of_damage_dealt_to_them():
    events = play(presented("Torch", zone=["Jar"]), "tend", "use Torch (ability 1)", "end turn")
    assert "Ada dealt 2 damage to you." in said(events, reader=1)


def test_the_log_opens_with_the_draw_for_first_turn():
    presenter = KIT.presenter(GAMES["built-in-5"].new(1))
    first, *_, won, turn = said(presenter.opening(), None)
    assert all(f"{name} drew" in first for name in NAMES)
    assert (won, turn) == (
        f"{NAMES[presenter.state.to_move]} won the draw.",
        f"{NAMES[presenter.state.to_move]}’s turn",
    )


def test_a_second_tie_offers_a_smoothie():
    rows = [row | {"honey": "1"} if row["kind"] not in ("starter", "effect") else row for row in ROWS]
    game = KIT.load({}, [row for row in rows if row["kind"] != "effect"])
    presenter = KIT.presenter(game.from_position({}))
    assert said(play(presenter, "tend", "end turn"))[-1].startswith("It was a tie, so you drew")
    sheet = presenter.score_sheet()
    assert (sheet.winners, sheet.rows[-1].points) == ([0, 1], [1, 1])
    assert "smoothie" in sheet.notes[0]


def test_the_text_scene_has_prices_pools_and_the_damage_to_come():
    text_scene = presented("Purse", zone=["Mole", "Fungus"]).text_scene(0, NAMES)
    assert "  Mole (threat, strength 4, 2 honey)" in text_scene.above
    assert text_scene.below[-1].startswith("4 purchase and 0 combat to spend. If the turn ends now: 2 damage")
