"""What each step by hand does, and who is told what."""

import io
import json

import pytest

import potager
from potager.bots.hints import plan
from potager.cli.terminal_table import TerminalTable
from potager.engine.errors import BadInput
from potager.games import kit
from tests.by_hand.tables import BREW, NAMES, OPTIONS, POSITIONS, TREE, Table, game_of, with_controls

FOR = f"(by hand, for {BREW})."


def side(table, seat):
    return table.state.position()["players"][seat]


def test_the_rules_wait_for_done():
    table = with_controls("nabis")
    assert (table.state.to_move, table.presenter.window()) == (0, None)
    assert "end turn" not in table.legal()
    table.play("change 2's HP by -5", "draw 2 from 1's deck to 1's hand", "done")
    assert (side(table, 1)["hp"], side(table, 0)["hand"][1:]) == (20, ["Ancient Oak", "Runner Bean"])
    assert table.log(1)[-3:] == [
        f"Ada changed your HP from 25 to 20 {FOR}",
        f"Ada drew 2 cards from their deck {FOR}",
        f"Ada finished playing {BREW} by hand.",
    ]
    assert "end turn" in table.legal()


def test_a_card_that_stays_out_is_played_again_at_will():
    table = Table("nabis").play(f"by hand {TREE}", f"change charge counters of {TREE} in 1's Garden by +2")
    table.play(
        f"change +1/+1 counters of {TREE} in 1's Garden by +1", "tap Stout Cabbage in 2's Garden", "done"
    )
    assert table.presenter.status().sides[0].garden[0].charges == 2
    assert (side(table, 0)["garden"][1]["counters"], side(table, 1)["garden"][0]["tapped"]) == (1, True)
    table.play(f"by hand {TREE}", f"change toughness of {TREE} in 1's Garden by -3")
    assert side(table, 0)["compost"] == [TREE]


def test_a_card_in_the_other_garden_keeps_its_owner():
    table = with_controls("nabis").play(
        "move Stout Cabbage from 2's Garden to 1's Garden", "done", "end turn"
    )
    assert side(table, 0)["garden"][-1]["more"]["owner"] == 1


def test_the_controls_come_at_the_moments_that_the_words_speak_of():
    ada, bo = POSITIONS["nabis"]["players"]
    table = Table("nabis", {"players": [ada | {"garden": ["Odd Wasp"], "hand": []}, bo | {"garden": []}]})
    table.play("attack with Odd Wasp", "attack")
    assert (table.legal()[0], side(table, 1)["hp"]) == ("done", 25)
    table.play("change power of Odd Wasp in 1's Garden by +3", "done")
    assert side(table, 1)["hp"] == 21
    table.play("end turn")
    assert table.state.position()["by_hand"]["due"] == [{"seat": 0, "card": "Odd Wasp"}]
    assert table.play("done").state.to_move == 1


def test_a_step_can_end_the_game():
    table = with_controls("nabis").play(*["change 2's HP by -10"] * 3)
    assert (table.state.winners(), table.legal()) == ([0], [])


def test_only_the_looker_sees_the_cards_and_can_put_them_in_order():
    table = with_controls("nabis")
    assert not [text for text in table.legal() if "Oak" in text or "Wilt" in text]
    table.play("look at top 2 of 1's deck")
    assert table.events[-1].reveals
    assert (
        table.log(0)[-1] == f"You looked at the top 2 cards of your deck: Ancient Oak and Runner Bean {FOR}"
    )
    table.play("move Ancient Oak from 1's deck to bottom of 1's deck")
    assert not [text for text in table.legal() if "Oak" in text or "Indica" in text]
    table.play("move Runner Bean from 1's deck to 1's hand")
    assert not [text for text in table.legal() if "Indica" in text]
    assert side(table, 0)["deck"] == ["Indica", *["Sativa"] * 5, "Ancient Oak"]
    for viewer in (1, None):
        told = repr([event.told_to(viewer) for event in table.events])
        assert "Oak" not in told
        assert "Bean" not in told
        assert table.state.view(viewer)["players"][0]["hand"] == []


def test_a_hand_is_looked_at_or_picked_from_at_random():
    table = with_controls("nabis").play("look at 2's hand", "move Wilt from 2's hand to top of 2's deck")
    assert table.log(1)[-1] == f"Ada moved Wilt from your hand to the top of your deck {FOR}"
    assert table.log(None)[-1] == f"Ada moved a card from Bo’s hand to the top of Bo’s deck {FOR}"
    table.play("move (random card) from 2's hand to 2's Compost")
    assert table.log(None)[-1] == f"Ada moved Mandrake at random from Bo’s hand to Bo’s Compost {FOR}"


def test_what_is_known_of_a_hand_does_not_tell_which_card_left_it():
    views = []
    for card in (TREE, "Growth Spurt"):
        table = with_controls("nabis").play(f"move {TREE} from 1's Garden to 1's hand")
        assert table.state.view(1)["players"][0]["hand"] == [TREE]
        views.append(table.play(f"move {card} from 1's hand to top of 1's deck").state.view(1))
    assert views[0] == views[1]


def test_marvins_hand_is_played_before_anything_is_bought():
    table = Table("marvin")
    assert [choice.moves for choice in table.presenter.prompt(NAMES).choices] == [["tend"]]
    table.play(
        "tend",
        "change 1's purchase by +3",
        "draw 1 from Garden Deck to Zone",
        "change 2's earned honey by -2",
    )
    table.play(
        "change price of Honey Pot in Zone by -1", "move Honey Pot from Zone to top of 3's deck", "done"
    )
    position = table.state.position()
    assert (position["pending"]["purchase"], position["players"][2]["deck"]) == (4, ["Honey Pot"])
    assert table.state.scores()[1] == -2
    table.play(f"by hand {BREW}", f"change counters of {BREW} in 1's hand by +2")
    assert table.presenter.scene(None).zones["counters/0"] == [BREW] * 2
    assert "counters/0" not in table.play("done", "end turn").presenter.scene(None).zones


def test_a_rival_in_marvins_draws_a_hand_early_so_that_a_card_can_be_taken_from_it():
    ada = POSITIONS["marvin"]["players"][0]
    table = Table("marvin", POSITIONS["marvin"] | {"players": [ada, {"deck": ["Honey Pot"] * 7}]})
    table.play(
        "tend", "draw next hand from 2's deck to 2's hand", "move Honey Pot from 2's hand to 2's discard pile"
    )
    assert len(side(table.play("done", "end turn"), 1)["hand"]) == 4


@pytest.mark.parametrize(
    ("move", "is_offered"), [(f"beat {TREE}", 1), ("buy Odd Bargain", 1), (f"buy {BREW}", 0)]
)
def test_marvins_cards_are_played_as_they_are_beaten_or_if_they_speak_of_buying(move, is_offered):
    pending = {"step": "gardening", "purchase": 9, "combat": 9}
    table = Table("marvin", POSITIONS["marvin"] | {"zone": [TREE, "Odd Bargain", BREW], "pending": pending})
    assert table.play(move).legal().count("done") == is_offered


def test_a_plot_is_tidied_and_a_stolen_card_is_seen_by_two():
    table = with_controls("vicious").play("move herb from 2's Herb Plot to 1's Herb Plot")
    assert table.state.position()["gardeners"][1]["plots"] == {}
    assert "wild" in table.state.position()["compost"]
    table.play("move (random Specialist) from 2's hand to 1's hand")
    assert ["Pollinator" in table.log(seat)[-1] for seat in (0, 1, 2, None)] == [True, True, False, False]
    assert table.state.view(2)["gardeners"][0]["hand"] == []
    before = table.state.scores()[2]
    assert table.play("change 3's extra points by +4").state.scores()[2] == before + 4


def test_a_victory_card_is_played_as_it_is_won_and_then_at_will():
    table = Table("vicious", POSITIONS["vicious"] | {"victory_piles": [[TREE], []]})
    table.play(f"buy {TREE}", "pay fruit", "done", f"by hand {TREE}")
    assert table.log(1)[-2:] == [f"Ada did nothing by hand for {TREE}.", f"Ada began to play {TREE} by hand."]


def test_a_goal_is_scored_by_hand_as_the_season_ends():
    gardeners = [{"goals": ["Odd Wish"], "hand": ["herb"] * 5}]
    table = Table("vicious", {"gardeners": gardeners, "token": 1, "turn": 0})
    assert "Odd Wish" not in repr(table.state.view(1))
    table.play("end turn")
    while "done" not in table.legal():
        table.play(table.legal()[0])
    assert not table.state.is_over
    assert table.play("change 1's extra points by +10", "done").state.winners() == [0]


def test_an_event_is_played_by_whoever_draws_it_once_their_card_is_done():
    table = with_controls("vicious", {"plant_deck": ["Odd Frost", "fruit"]})
    assert not [text for text in table.legal() if "(top card) from Plant deck to 1's" in text]
    table.play("draw 1 from Plant deck to 2's hand", "done")
    assert (table.state.to_move, table.presenter.prompt(NAMES).focus) == (1, "by_hand:Odd Frost")
    assert table.play("done").state.to_move == 0


def test_a_plant_of_the_boxs_categories_is_played_at_will():
    table = Table("vicious").play("by hand fruit")
    assert table.presenter.prompt(NAMES).ask == "Fruit, by hand: Odd Fig: Whistle."
    assert table.log(1) == ["Ada began to play Fruit by hand."]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"due": [{"seat": 0, "card": "Sativa"}]}, "by_hand.due: Sativa has no words to play by hand"),
        ({"due": [{"seat": 2, "card": BREW}]}, "there is no seat 2"),
        ({"due": [{"seat": 0, "card": BREW}], "looking_at": "2's hand", "looked": 3}, "can't be looked at"),
        ({"looking_at": "2's hand", "looked": 1}, "can't be looked at"),
        ({"counters": [{"place": "2's Garden", "card": TREE, "count": 1}]}, "has no counters there"),
    ],
)
def test_a_position_that_cannot_be_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        game_of("nabis").from_position(POSITIONS["nabis"] | {"by_hand": typed})


@pytest.mark.parametrize("name", OPTIONS)
def test_a_hint_is_done(name):
    game, bot = game_of(name), potager.bot("greedy", seed=1)
    view = json.loads(json.dumps(with_controls(name).state.view(0)))
    assert plan(kit(name), game, view, lambda seen: bot.choose(game, seen)) == [["done"]]


def test_the_terminal_asks_takes_spellings_and_undoes(monkeypatch, capsys):
    lines = [f"play {BREW}", "change a number", "Bo’s HP: 25", "-3", "undo", "change 2's hp by -1", "1"]
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    bots = [None, potager.bot("greedy", seed=1)]
    table = TerminalTable(kit("nabis"), game_of("nabis"), Table("nabis").presenter, bots, NAMES[:2])
    table.run()
    text = " ".join(capsys.readouterr().out.split())
    assert f"{BREW}, by hand: Each player swaps" in text
    assert text.index("from 25 to 22") < text.index("from 25 to 24") < text.index("You finished playing")
