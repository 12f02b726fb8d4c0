"""Bad options, moves, positions and views are refused by name, and change nothing."""

import pytest

import potager
from tests.vicious.table import fern, gardener, marked, me, plot, rival, solo, vicious


class Array:
    """Like a NumPy array, it has `__index__` but is no index."""

    def __index__(self):
        raise TypeError("only integer scalar arrays can be converted to a scalar index")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"player": 3}, "no option 'player'.*'players'"),
        *(({"players": wrong}, "players must be .* 1 to 6") for wrong in (0, 7, "3", 2.0, True, Array())),
        ({"players": 3, "teams": 3}, "teams can't be 3 when players is 3"),
        ({"players": 4, "teams": 3}, "teams can't be 3"),
        ({"players": 5, "teams": 2}, "teams can't be 2"),
        ({"players": 4, "teams": "2"}, "teams can't be '2'"),
        ({"victories_to_end": 0}, "victories_to_end must be"),
        ({"victories_to_end": 15}, "victories_to_end must be .* 1 to 14"),
        ({"vicious_victories": "Garden Decor"}, "vicious_victories must be a list"),
        ({"vicious_victories": ["Garden Deco"]}, "'Garden Deco'.*'Garden Decor'"),
        ({"vicious_victories": ["Manure"]}, "has no 'Manure'"),
        ({"stacked_markers": "yes"}, "stacked_markers must be true or false"),
        ({"stashing": 1}, "stashing must be true or false"),
        ({"players": 1, "fern": ["headstart"]}, "'headstart'.*'head_start'"),
        ({"players": 1, "fern": "head_start"}, "fern must be a list"),
        ({"players": 2, "fern": ["head_start"]}, "solo"),
        ({"players": 3, "first": 3}, "first must be .* 0 to 2"),
        ({"players": 1, "first": 1}, "first must be 0"),
    ],
)
def test_a_bad_option(options, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("vicious", **options)


@pytest.mark.parametrize("seed", ["1", 1.5, True])
def test_a_bad_seed(seed):
    game = potager.load("vicious")
    with pytest.raises(potager.BadInput, match="seed must be a whole number"):
        game.new(seed=seed)
    with pytest.raises(potager.BadInput, match="seed must be a whole number"):
        game.sample(game.new(seed=1).view(0), seed)


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.0, True, Array()])
def test_a_bad_seat(seat):
    with pytest.raises(potager.BadInput, match="seats run from 0 to 1"):
        vicious(me(), rival()).state.view(seat)


@pytest.mark.parametrize("method", ["apply", "move_text"])
@pytest.mark.parametrize("move", [None, -1, 0, 2**70, 1.5, True, [], {}, b"end turn", Array()])
def test_a_malformed_move(method, move):
    state = vicious(me(hand=["herb"]), rival()).state
    before = state.position()
    with pytest.raises(potager.IllegalMove, match=r"not a legal move now\. Legal: plant herb, end turn"):
        getattr(state, method)(move)
    assert state.position() == before


def test_a_move_that_was_legal_a_moment_ago():
    table = vicious(me(hand=["herb"]), rival())
    move = table.state.parse_move("plant herb")
    before = table.play("plant herb").state.position()
    with pytest.raises(potager.IllegalMove, match="not a legal move now"):
        table.state.apply(move)
    assert table.state.position() == before


def test_text_must_be_parsed_first():
    with pytest.raises(potager.IllegalMove, match="parse_move"):
        vicious(me(), rival()).state.apply("end turn")


def test_a_spelling_may_differ_in_case_and_spacing():
    assert vicious(me(hand=["herb"]), rival()).play("  Plant   HERB ").me.plots == {"herb": 1}


@pytest.mark.parametrize(
    ("text", "cause"), [("plant hreb", "Did you mean 'plant herb'"), ("", "end turn"), (None, "None")]
)
def test_a_bad_spelling(text, cause):
    with pytest.raises(potager.IllegalMove, match=cause):
        vicious(me(hand=["herb"]), rival()).play(text)


def test_a_move_after_the_end():
    table = vicious(me(hand=["herb"] * 5), rival(), token=1)
    move = table.state.parse_move("end turn")
    table.state.apply(move)
    with pytest.raises(potager.IllegalMove, match="over"):
        table.state.apply(move)
    with pytest.raises(potager.IllegalMove, match="over"):
        table.play("end turn")


@pytest.mark.parametrize(
    ("garden", "cause"),
    [
        (me(hand=["Landscapr"]), r"gardeners\[0\].hand.*'Landscapr'.*'Landscaper'"),
        (me(hand=["Manure"]), "'Manure' can't be here"),
        (me(won=["Botanist"]), "'Botanist' can't be here"),
        (me(hand=["herb"], herb=18), "19 of 'herb', but the box has 18"),
        (me(herb=plot(1, wilds=9)), "9 of 'wild'"),
        (me(hand=["Bird Bath"], herb=plot(1, bird_bath=True)), "2 of 'Bird Bath'"),
        (me(hand=["Pestilence"] * 3, won=[marked("Manure", 0, 1)]), "4 of 'Pestilence'"),
        (me(won=["Manure", "Manure"]), "2 of 'Manure'"),
        (me(won=["Garden Decor"]), "Garden Decor is not in this game.*vicious_victories"),
        (me(herb=plot(0, wilds=1)), "plots.herb.*only Wild Blooms"),
        (me(herb=marked(0, 1)), "plots.herb.*no Plant"),
        (me(herb=marked(1, 1, 1)), "plots.herb.*stacked_markers"),
        (me(won=[marked("Manure", 2)]), r"victory\[0\].*stacked_markers"),
        (me(herb=-1), "plants.*>= 0"),
        (me(herb=plot("2")), "plants.*expected a whole number"),
        (me(herbs=1), "'herbs'.*'herb'"),
        (me(wild=1), "'wild' can't be here"),
        (me(banned=["planting"]), "'planting'.*'plant'"),
        (me(face_down=1), "only Fern"),
        ({"hands": []}, "no key 'hands'"),
    ],
)
def test_an_impossible_garden(garden, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("vicious").from_position({"gardeners": [garden]})


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (None, "expected keys and values"),
        ("{}", "expected keys and values"),
        ({"turns": 0}, "no key 'turns'"),
        ({"version": 4}, "version"),
        ({"seed": "1"}, "seed"),
        ({"chance": "dice"}, "chance"),
        ({"turn": 2}, "turn.*no seat 2"),
        ({"token": -1}, "token.*no seat -1"),
        ({"ends_at": 1}, "nobody holds the token"),
        ({"gardeners": [{}, {}, {}]}, "there are 3, but this game has 2"),
        ({"compost": ["Botanist"]}, "compost.*'Botanist' can't be here"),
        ({"retired": ["herb"]}, "retired.*'herb' can't be here"),
        ({"plant_deck": ["Botanist"]}, "plant_deck"),
        ({"specialist_deck": ["wild"]}, "specialist_deck"),
        ({"victory_piles": [[], [], []]}, "victory_piles"),
        ({"victory_piles": [["Manure"], ["Manure"]]}, "2 of 'Manure'"),
        ({"done": ["lunch"]}, "done.*'lunch'"),
        ({"pending": {"step": "napping"}}, "pending.step"),
        ({"pending": {"step": "buying", "card": "Manure"}, "victory_piles": [["Manure"]]}, "pending"),
        ({"pending": {"step": "using", "card": "Landscaper"}}, "pending"),
        (
            {
                "pending": {
                    "step": "placing",
                    "card": "Botanist",
                    "in_play": ["Botanist", "herb"],
                    "origin": "plot/0/herb",
                },
                "gardeners": [me(herb=2)],
            },
            "pending",
        ),
        ({"pending": {"left": 2}, "token": 1, "gardeners": [me(won=["Greenhouse"])]}, "pending"),
    ],
)
def test_an_impossible_position(position, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("vicious").from_position(position)


@pytest.mark.parametrize(
    ("her", "cause"), [(fern(hand=["herb"]), "Fern has no hand"), (fern(face_down=81), "too few Plants")]
)
def test_an_impossible_fern(her, cause):
    with pytest.raises(potager.BadInput, match=cause):
        solo(me(), her)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda view: view.pop("seat"), "seat"),
        (lambda view: view.update(seat=2), "seats run from 0 to 1"),
        (lambda view: view.update(seed=1), "no key 'seed'"),
        (lambda view: view.update(plant_deck=3), "don't add up"),
        (lambda view: view.update(compost=["herb"]), "don't add up"),
        (lambda view: view.update(turn=1), "Fern's turn"),
        (lambda view: view["gardeners"].pop(), "there are 1, but this game has 2"),
        (lambda view: view["gardeners"][0]["hand"].pop(), "whole hand"),
        (lambda view: view["gardeners"][1]["backs"].update(plant=1), "Fern has no hand"),
        (lambda view: view["gardeners"][1].update(face_down=2), "every face-down card"),
        (lambda view: view["victory_piles"][0].update(top=None), "shows its top"),
        (lambda view: view["victory_piles"][0].update(top="Manur"), "'Manur'.*'Manure'"),
    ],
)
def test_a_bad_view(change, cause):
    table = solo(me(hand=["herb"]), fern(face_down=1))
    view = table.state.view(0)
    change(view)
    with pytest.raises(potager.BadInput, match=cause):
        table.game.sample(view, 1)


def test_a_view_from_another_game():
    view = vicious(gardener(), gardener()).state.view(0)
    with pytest.raises(potager.BadInput, match="other options"):
        potager.load("vicious", vicious_victories=False).sample(view, 1)


@pytest.mark.parametrize("key", ["seat", "turn", "token", "ends_at"])
def test_a_seat_too_large_for_a_machine_word(key):
    game = potager.load("vicious")
    with pytest.raises(potager.BadInput, match="seat"):
        game.sample(game.new(1).view(0) | {"token": 0, key: 2**70}, 1)
