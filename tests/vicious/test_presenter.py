"""What the table shows, checked against the rules through random games."""

import json
import random
from collections import Counter

import msgspec
import pytest

from benchmarks import taps
from potager.engine.events import CardName, plain
from potager.games import kit

KIT = kit("vicious")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
SETUPS = [
    {"players": 1, "vicious_victories": True, "fern": ["plants_wilds", "smart_wormsworth"]},
    {"players": 1, "stashing": True, "stacked_markers": True},
    {"players": 2, "vicious_victories": True, "victories_to_end": 6},
    {"players": 3, "stacked_markers": True, "stashing": True},
    {"players": 4, "teams": 2, "vicious_victories": True, "victories_to_end": 7},
]


def steps(options, seed):
    """Yield the presenter and the choice about to be made, which favours buying so that games end."""
    game = KIT.load(options)
    presenter, chooser = KIT.presenter(game.new(seed)), random.Random(seed)
    while not presenter.state.is_over:
        prompt = presenter.prompt(NAMES)
        eager = [choice for choice in prompt.choices if choice.label.startswith(("Buy", "Plant all", "Use"))]
        yield game, presenter, prompt, chooser.choice(eager or prompt.choices)


def play(presenter, *moves):
    return [event for text in moves for event in presenter.play(presenter.state.parse_move(text))]


def presented(*gardeners, options=None, **position):
    game = KIT.load({"players": len(gardeners), **(options or {})})
    return KIT.presenter(game.from_position({"gardeners": list(gardeners), **position}))


def said(events, reader):
    return [plain(event.told_to(reader).words, NAMES, reader) for event in events if event.public.words]


def tallies(zones):
    return {zone: Counter(cards) for zone, cards in zones.items() if cards and not zone.startswith("known/")}


@pytest.mark.parametrize("options", SETUPS)
def test_the_choices_are_exactly_the_legal_moves(options):
    for _, presenter, prompt, choice in steps(options, seed=1):
        legal = {presenter.state.move_text(move) for move in presenter.state.legal_moves()}
        assert {each.moves[0] for each in prompt.choices} == legal
        gestures = [tuple(sorted(each.picks) if prompt.gather else each.picks) for each in prompt.choices]
        assert len(set(gestures)) == len(gestures)
        if not prompt.gather:
            assert not {picks[:1] for picks in gestures if len(picks) > 1} & set(gestures)
        events = play(presenter, *choice.moves)
        if prompt.routine:
            assert presenter.mid_action
            assert not any(event.reveals for event in events)
        assert not (prompt.gather and presenter.state.position()["pending"]["paid"])


@pytest.mark.parametrize("options", SETUPS)
def test_a_seats_shifts_lead_to_its_next_scene(options):
    for game, presenter, _, choice in steps(options, seed=2):
        zones = presenter.scene(0).zones
        events = play(presenter, *choice.moves)
        for shift in (shift for event in events for shift in event.told_to(0).shifts):
            if shift.source in zones:
                zones[shift.source].remove(shift.card)
            if shift.target in zones:
                zones[shift.target].append(shift.card)
        scene = presenter.scene(0)
        assert tallies(zones) == tallies(scene.zones)
        assert not events or events[-1].status == scene.status
        if any(event.opens_turn for event in events):
            faces = {card.name for card in KIT.cards(game)}
            assert {card for cards in scene.zones.values() for card in cards} <= faces


@pytest.mark.parametrize("options", SETUPS[::2])
def test_a_snapshot_resumes_identically_and_showing_changes_no_deal(options):
    bare = KIT.load(options).new(3)
    for game, presenter, prompt, choice in steps(options, seed=3):
        resumed = KIT.restore(game, json.loads(json.dumps(presenter.snapshot())))
        assert resumed.prompt(NAMES) == prompt
        assert play(resumed, *choice.moves) == play(presenter, *choice.moves)
        for text in choice.moves:
            bare.apply(bare.parse_move(text))
    assert bare.position() == presenter.state.position()
    sheet = presenter.score_sheet()
    assert [
        sum(row.points[seat] or 0 for row in sheet.rows) for seat in range(len(sheet.totals))
    ] == bare.scores()


@pytest.mark.parametrize(
    ("me", "is_offered"),
    [
        ({"hand": ["Botanist"]}, True),
        ({"hand": ["herb"]}, False),
        ({"plots": {"fruit": {"plants": 6}}}, False),
        ({"hand": ["Botanist"] * 4 + ["Florist"]}, False),
    ],
    ids=["done", "can plant", "can buy", "full hand"],
)
def test_a_deck_ends_the_turn_only_with_nothing_to_plant_or_buy(me, is_offered):
    presenter = presented(me, {}, victory_piles=[["Garden Gloves"], ["Manure"]])
    moves = [
        choice.moves for choice in presenter.prompt(NAMES).choices if choice.picks == ["specialist_deck"]
    ]
    assert moves == [["end turn", "draw specialist"]] * is_offered


def test_taps_are_counted_as_the_page_joins_them():
    me = {"hand": ["wild", "herb", "Landscaper"], "plots": {"herb": {"plants": 5}, "flower": {"plants": 1}}}
    presenter = presented(me, {"plots": {"fruit": {"plants": 2}}})
    prompt = presenter.prompt(NAMES)
    counts = {choice.moves[-1]: taps.touches(prompt, choice) for choice in prompt.choices}
    assert [counts[move] for move in ("plant herb", "plant wild as herb", "discard Landscaper")] == [1, 2, 2]
    play(presenter, "use Landscaper")
    prompt = presenter.prompt(NAMES)
    assert [taps.touches(prompt, choice) for choice in prompt.choices] == [0, 3]


def test_only_thief_and_victim_see_a_stolen_card():
    thief = {"hand": ["Curmudgeon"], "plots": {"herb": {"plants": 2}}}
    presenter = presented(thief, {"hand": ["Florist"]}, {})
    events = play(presenter, "use Curmudgeon", "pay herb", "steal specialist from 2")
    assert said(events, 0)[-1] == "You stole Florist from Bo’s hand."
    assert said(events, 1)[-1] == "Ada stole Florist from your hand."
    for onlooker in (2, None):
        assert said(events, onlooker)[-1] == "Ada stole a Specialist from Bo’s hand."
        sent = [[event.told_to(onlooker), event.status] for event in events], presenter.scene(onlooker)
        assert b"Florist" not in msgspec.json.encode(sent)
    assert presenter.scene(1).zones["known/0"] == ["Florist"]


def test_a_run_of_draws_is_one_line_and_others_see_only_backs():
    presenter = presented({}, {}, specialist_deck=["Botanist"])
    events = play(presenter, "end turn", "draw plant", "draw specialist", "draw plant")
    assert [event.continues for event in events] == [False, True, True]
    assert said(events, 1)[-1] == "Ada drew 2 Plants and a Specialist."
    assert CardName("Botanist") in events[-1].told_to(0).words


def test_a_proposed_payment_does_not_depend_on_the_card_beneath():
    me = {"plots": {"fruit": {"plants": 3}, "herb": {"plants": 4}, "produce": {"plants": 4}}}
    proposals = []
    for beneath in ("Balmy Weather", "Shear Luck"):
        presenter = presented(me, {}, victory_piles=[["Garden Gloves", beneath], ["Mister Bumbles"]])
        play(presenter, "buy Garden Gloves")
        proposals.append(presenter.prompt(NAMES).choices)
    assert proposals[0] == proposals[1]


def test_a_cost_with_too_many_payments_to_list_is_begun_a_card_at_a_time():
    rows = [dict(row) for row in KIT.card_rows(KIT.load({}))]
    for row in rows:
        row |= {"count": "10"} if row["kind"] == "plant" else {}
        row |= {"count": "60"} if row.get("category") == "wild" else {}
        row |= {"cost": "12 any"} if row["name"] == "Garden Gloves" else {}
    plots = {category: {"plants": 12, "wilds": 12} for category in ("fruit", "produce", "flower", "herb")}
    position = {
        "gardeners": [{"plots": plots, "hand": ["Florist"]}, {}],
        "victory_piles": [["Garden Gloves"], []],
    }
    presenter = KIT.presenter(KIT.load({}, rows).from_position(position))
    play(presenter, "buy Garden Gloves")
    first = prompt = presenter.prompt(NAMES)
    assert "one card at a time" in first.ask
    assert [choice.label for choice in first.choices[:3]] == [
        "Play Florist",
        "Harvest 1 Fruit",
        "Harvest 1 Wild Bloom as Fruit",
    ]
    picked = 0
    while not prompt.gather:
        legal = [[presenter.state.move_text(move)] for move in presenter.state.legal_moves()]
        assert [choice.moves for choice in prompt.choices] == legal
        play(presenter, "pay fruit")
        prompt, picked = presenter.prompt(NAMES), picked + 1
    assert len(prompt.choices) <= 1000
    assert prompt.ask.endswith(f"So far: {picked} Fruit.")
    play(presenter, *prompt.choices[0].moves)
    assert len(presenter.zones()["compost"]) == 12
    assert presenter.zones()["victory/0"] == ["Garden Gloves"]


@pytest.mark.parametrize(
    ("me", "thing", "reason"),
    [
        ({"hand": ["wild"]}, "hand/0:wild", "can only join a Plot"),
        ({"hand": ["herb"], "banned": ["plant"]}, "hand/0:herb", "Weedledee says you can’t plant"),
        ({"hand": ["Botanist"]}, "hand/0:Botanist", "your garden is 1 short"),
        (
            {"hand": ["Botanist"], "plots": {"herb": {"plants": 2}}},
            "hand/0:Botanist",
            "Retired Pile is empty",
        ),
        (
            {"hand": ["Florist"], "plots": {"flower": {"plants": 1}}},
            "hand/0:Florist",
            "as you buy a Victory Card",
        ),
        ({"victory": ["Greenhouse"]}, "on/Greenhouse", "your last turn"),
        ({"victory": ["Manure"]}, "on/Manure", "seven cards in one Plot"),
        ({"victory": [{"name": "Terrarium", "pestilence": 1}]}, "on/Terrarium", "switched it off"),
    ],
)
def test_what_cannot_be_played_has_a_reason(me, thing, reason):
    assert reason in presented(me, {}).prompt(NAMES).reasons[thing]


def test_a_free_wormsworth_says_that_the_compost_is_empty():
    rows = [row | {"cost": ""} if row["name"] == "Wormsworth" else row for row in KIT.card_rows(KIT.load({}))]
    state = KIT.load({}, rows).from_position({"gardeners": [{"hand": ["Wormsworth"]}]})
    assert KIT.presenter(state).prompt(NAMES).reasons["hand/0:Wormsworth"] == "The Compost is empty."


@pytest.mark.parametrize(
    ("position", "note"),
    [
        ({"turns_taken": 119}, "The season ran its full 60 rounds, so nobody took the token."),
        ({"token": 1}, "Level on points, so Plants in the garden decided it: 2 to 0."),
    ],
)
def test_the_score_sheet_explains_an_unusual_ending(position, note):
    presenter = presented({"hand": ["herb"] * 5, "plots": {"herb": {"plants": 2}}}, {}, **position)
    play(presenter, "end turn")
    assert presenter.score_sheet().notes == [note]
