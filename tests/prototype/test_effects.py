"""A prototype's ability cells."""

import random
from itertools import chain

import pytest

import potager
from potager.prototype import EffectLanguage, Move, PrototypeKit, Verb, Zone
from potager.sheets.cells import refuse_faults
from tests.prototype.sandbox import Sandbox, Table, card_set, sandbox

HANDS = {"hand_0": ["Oak", "Ash"], "hand_1": ["Elm", "Fir"], "hand_2": ["Yew"], "deck": ["Box", "Ash", "Elm"]}


def played(effect, language=None, **zones):
    game = sandbox({"Oak": effect}, effect_language=language or EffectLanguage())
    return Table(game, {"counters": {"seeds": [2, 1, 0]}}, **HANDS | zones).play("play Oak")


@pytest.mark.parametrize(
    ("effect", "text", "answers", "log"),
    [
        ("draw 2 cards", "Draw 2 cards.", [], ["You drew Box and Ash."]),
        ("each rival draws 1", "Each rival draws 1 card.", [], ["Bo drew a card.", "Cy drew a card."]),
        ("discard 2", "Discard 2 cards.", ["discard Ash"], ["You discarded Ash."]),
        ("may gain 1 seed", "You may gain 1 seed.", ["accept"], ["You gained 1 seed."]),
        ("may gain 1 seed", "You may gain 1 seed.", ["decline"], []),
        ("lose 3 seeds", "Lose 3 seeds.", [], ["You lost 2 seeds."]),
        ("gain 2 points per seed", "Gain 2 points for each seed.", [], ["You gained 4 points."]),
        ("draw 1 if no cards in hand", "With no cards in your hand, draw 1 card.", [], []),
        ("gain 1 point per rival", "Gain 1 point for each rival.", [], ["You gained 2 points."]),
        ("a rival loses 1 seed", "A rival loses 1 seed.", ["choose player 3"], ["Cy lost no seeds."]),
        (
            "look at top 1 of deck",
            "Look at the top 1 card of the deck.",
            [],
            ["You looked at Box in the deck."],
        ),
        (
            "look at hand of a rival; that rival gains 1 point",
            "Look at the hand of a rival, then that rival gains 1 point.",
            ["choose player 3"],
            ["You looked at Yew in Cy’s hand.", "Cy gained 1 point."],
        ),
        (
            "a rival discards 2; that rival draws 1",
            "A rival discards 2 cards, then that rival draws 1 card.",
            ["choose player 3", "discard Yew"],
            ["Cy discarded Yew.", "Cy drew a card."],
        ),
        (
            "take 1 from a rival",
            "Take 1 card at random from a rival.",
            ["choose player 3"],
            ["You took Yew from Cy."],
        ),
        (
            "move 1 from deck to your bed; shuffle deck",
            "Move the top 1 card of the deck to your bed, then shuffle the deck.",
            [],
            ["You moved Box to the bed.", "You shuffled the deck."],
        ),
        ("knock out a rival", "Knock out a rival.", ["choose player 3"], ["You knocked out Cy."]),
    ],
)
def test_each_ready_verb_is_printed_and_played(effect, text, answers, log):
    table = played(f"play: {effect}").play(*answers)
    assert (table.game.cards.faces["Oak"].text, table.log(0)[1:]) == (text, log)
    assert (table.board.turn, table.choices()[-1]) == (1, "pass")


def test_each_rival_chooses_a_discard_while_the_turn_waits():
    table = played("play: each rival discards 2")
    assert (table.state.to_move, table.board.turn, table.prompt().ask) == (1, 0, "Oak: discard a card.")
    table.play("discard Fir", "discard Elm")
    assert (table.state.to_move, table.choices()) == (2, ["discard Yew"])
    assert table.play("discard Yew").board.turn == 1


def test_a_target_is_chosen_on_the_table_and_can_be_taken_back():
    table = played("play: may look at hand of a rival")
    assert [choice.picks for choice in table.prompt().choices] == [
        ["gardener/1"],
        ["gardener/2"],
        ["button:Decline"],
    ]
    assert (table.presenter.mid_action, [event.reveals for event in table.last]) == (True, [False])


def test_triggers_come_in_order_and_only_from_face_up_cards():
    table = played("enters bed: gain 1 seed | play: gain 2 seeds | end: gain 3 seeds | start: gain 4 seeds")
    table.play("pass", "pass")
    assert table.log()[1:] == [f"Ada gained {n} seed{'s' * (n > 1)}." for n in (1, 2, 3, 4)]
    hidden = Table(table.game, hand_0=["Oak"]).play("pass", "pass", "pass")
    assert hidden.log() == []


class Fell(Verb):
    spelling, wording = "fell {number} of {player}", "fell {0} [tree|trees] of {1}"

    def moves(self, board, step):
        bed = f"bed/{step.seat}"
        return [Move("fell", card, bed) for card in board.zones[bed]]

    def play(self, board, step):
        board.move(step.move.card, step.move.zone, "discard")
        board.trigger("felled", step.move.card, step.seat)


OWN = EffectLanguage(
    verbs=[Fell],
    triggers={"felled": "when this is felled"},
    counts={"[tree|trees] down": lambda board, seat: len(board.zones["discard"])},
)


def test_a_designers_verb_trigger_and_count_work_like_ours():
    table = played("play: fell 1 of a rival | felled: gain 5 points per tree down", OWN, bed_1=["Oak", "Yew"])
    text = "Fell 1 tree of a rival.\nWhen this is felled: gain 5 points for each tree down."
    assert table.game.cards.faces["Oak"].text == text
    assert (table.play("choose player 2").state.to_move, table.choices()) == (0, ["fell Yew", "fell Oak"])
    assert table.play("fell Oak").log()[1:] == ["Oak: fell 1 tree of a rival (Oak).", "Bo gained 5 points."]


def test_abilities_that_never_stop_are_a_mistake():
    effect = "play: move 1 from bed to discard | enters discard: move 1 from discard to discard"
    with pytest.raises(potager.BadInput, match="set each other off for 10,000 steps"):
        played(effect)


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ("play: darw 1", "Did you mean 'draw'"),
        ("play: gain 1 sead", "Did you mean 'seed'"),
        ("once: draw 1", "'once:' is not for a prototype"),
        ("play: that rival draws 1", "no rival has been chosen"),
        ("enters hand: draw 1", "'hand' is not understood"),
    ],
)
def test_a_bad_cell_is_a_fault_in_its_place(effect, cause):
    rules = type("Sandbox", (Sandbox,), {"effect_language": EffectLanguage()})
    (fault,) = card_set(rules, {"Ash": "", "Oak": effect}).checked.faults
    assert (fault.index, fault.column) == (1, "effect")
    assert cause in fault.text


@pytest.mark.parametrize("effect", ["play: draw 1", "play: move 1 from deck to box"])
def test_a_cell_cannot_move_cards_to_a_zone_of_another_kind(effect):
    zones = (Zone("deck", "nobody", holds="card"), *Sandbox.zones[1:])
    rules = type("Sandbox", (Sandbox,), {"effect_language": EffectLanguage(), "zones": zones})
    assert "holds another kind" in card_set(rules, {"Oak": effect}).checked.faults[0].text


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"spelling": "prune"}, "needs a wording"),
        ({"spelling": "prune {players}", "wording": "prune"}, "Did you mean 'player'"),
        ({"spelling": "prune {number}", "wording": "prune {number}"}, "numbers its slots"),
    ],
)
def test_a_badly_written_verb_is_named(stated, cause):
    with pytest.raises(potager.BadInput, match=f"Prune.*{cause}"):
        sandbox(effect_language=EffectLanguage([type("Prune", (Verb,), stated)]))


def test_random_games_with_every_verb_can_be_saved_and_sampled_at_each_decision():
    effects = {
        "Ash": "play: each rival discards 1; draw 2 | felled: may a rival discards 2; that rival draws 3",
        "Box": "play: look at top 2 of deck; each rival draws 1 | end: may move 1 from discard to deck",
        "Elm": "play: take 1 from a rival; look at hand of that rival; shuffle deck",
        "Fir": "play: fell 2 of each rival; draw 1 per 2 trees down",
        "Oak": "enters discard: a rival draws 1 | start: may discard 1; move 2 from discard to hand",
        "Yew": "play: gain 1 seed; knock out a rival if at least 2 seeds",
    }
    game, chooser = sandbox(effects, players=4, effect_language=OWN, team_counts={4: 2}), random.Random(1)
    asked = 0
    for seed in range(4):
        table = Table(game, {"chance": f"{seed + 1}"})
        for seat in range(4):
            table.board.draw("deck", f"hand/{seat}", 3)
        table.state._legal = table.board.offered = None
        for step in range(40):
            state = table.state
            if state.is_over:
                break
            for seat in state.to_move, (state.to_move + 1) % 4:
                sample = game.sample(state.view(seat), step)
                assert sample.position() == game._resample(state, seat, step).position()
                assert (sample.view(seat), sample.to_move) == (state.view(seat), state.to_move)
                assert sample.legal_moves() == state.legal_moves() or seat != state.to_move
                sample.apply(sample.legal_moves()[0])
            asked += state.to_move != table.board.turn
            table.play(chooser.choice([each for each in table.choices() if each != "pass"] or ["pass"]))
            assert sorted(chain(*table.board.zones.values())) == sorted(game.cards.copies)
    assert asked > 10


def test_a_verb_that_needs_a_missing_zone_says_so():
    zones = (Zone("deck", "nobody"), Zone("heap", "all"), Zone("hand", "owner", one_each=True))
    rules = type("Sandbox", (Sandbox,), {"zones": zones, "effect_language": EffectLanguage()})
    (fault,) = card_set(rules, {"Oak": "play: a rival discards 1"}).checked.faults
    assert 'EffectLanguage(discard="...")' in fault.text


def test_an_effect_language_without_its_brackets_is_named():
    with pytest.raises(potager.BadInput, match="brackets"):
        PrototypeKit(type("Sandbox", (Sandbox,), {"effect_language": EffectLanguage}))


def test_a_trigger_in_a_game_with_no_effect_language_says_what_is_missing():
    with pytest.raises(potager.BadInput, match="effect_language"):
        Table(sandbox(), **HANDS).board.trigger("play", "Oak")


def test_a_fault_in_the_built_in_sheet_names_its_card():
    rules = type("Sandbox", (Sandbox,), {"effect_language": EffectLanguage()})
    with pytest.raises(potager.BadInput, match="column effect of 'Oak'"):
        refuse_faults(card_set(rules, {"Oak": "play: drow 1"}).checked)
