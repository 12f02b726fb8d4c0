"""What the table shows, checked against the rules."""

import json
import random
from pathlib import Path

import msgspec
import pytest

from potager.engine.events import plain
from potager.games import kit
from potager.sheets.built_in import read_rows

KIT = kit("nabis")
NAMES = ["Ada", "Bo"]
SMALL = KIT.load({"redraw": True}, read_rows(Path(__file__).with_name("table_cards.csv").read_text()))
GAMES = {"small": SMALL, "built-in": KIT.load({"decks": ["Forest Floor", "Hothouse"]})}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def steps(game, seed):
    """Yield the presenter, a prompt and the choice about to be made, which is seldom to end the turn."""
    presenter, chooser, draft = KIT.presenter(game.new(seed)), random.Random(seed), ""
    while not presenter.state.is_over:
        prompt = presenter.prompt(NAMES, draft)
        eager = [choice for choice in prompt.choices if choice.label != "End turn"]
        choice = chooser.choice(eager if eager and chooser.random() < 0.9 else prompt.choices)
        yield presenter, prompt, choice
        draft = choice.draft or ""
        play(presenter, *choice.moves)


def play(presenter, *moves):
    return [event for text in moves for event in presenter.play(presenter.state.parse_move(text))]


def side(*garden, **rest):
    return {"garden": list(garden), "deck": ["Sativa"] * 5, **rest}


def presented(me, rival, **position):
    return KIT.presenter(SMALL.from_position({"players": [me, rival], **position}))


def touching(presenter, *things):
    """The prompt after these touches, none of which makes a move."""
    prompt = presenter.prompt(NAMES)
    for thing in things:
        prompt = presenter.prompt(
            NAMES, next(each.draft for each in prompt.choices if each.picks[0] == thing)
        )
    return prompt


def attacked(attackers, *blockers):
    presenter = presented(side(*attackers), side(*blockers))
    play(presenter, *touching(presenter, "button:All attack").choices[0].moves)
    return presenter


def said(events, reader):
    return [plain(event.told_to(reader).words, NAMES, reader) for event in events if event.public.words]


@every_game
def test_every_choice_is_legal_and_has_a_gesture_of_its_own(game):
    for presenter, prompt, _ in steps(game, 1):
        assert len({tuple(each.picks) for each in prompt.choices}) == len(prompt.choices)
        for each in prompt.choices:
            assert bool(each.moves) == (each.draft is None)
            trial = presenter.state.copy()
            for text in each.moves:
                assert trial.to_move == presenter.state.to_move
                trial.apply(trial.parse_move(text))


@every_game
def test_every_legal_move_can_be_reached(game):
    for presenter, _, _ in steps(game, 2):
        offered, drafts = set(), [""]
        for _ in range(3):
            choices = [each for draft in drafts for each in presenter.prompt(NAMES, draft).choices]
            offered |= {each.moves[0] for each in choices if each.moves}
            drafts = {each.draft for each in choices if each.draft and each.draft.count(" ") == 1}
        assert offered == {presenter.state.move_text(move) for move in presenter.state.legal_moves()}


@every_game
def test_what_can_be_touched_is_on_the_table(game):
    for presenter, prompt, _ in steps(game, 3):
        scene = presenter.scene(presenter.state.to_move)
        shown = {f"{zone}:{name}" for zone, names in scene.zones.items() for name in names}
        for seat, each in enumerate((prompt.preview or scene.status).sides):
            shown |= {f"gardener/{seat}", *(f"garden/{seat}/{permanent.index}" for permanent in each.garden)}
            shown |= {f"canna/{seat}/{color}" for color, count in enumerate(each.canna_untapped) if count}
        assert {each.picks[0] for each in prompt.choices if "button" not in each.picks[0]} <= shown


@every_game
def test_a_snapshot_resumes_identically_and_showing_changes_no_deal(game):
    bare = game.new(4)
    for presenter, prompt, choice in steps(game, 4):
        resumed = KIT.restore(game, json.loads(json.dumps(presenter.snapshot())))
        assert (resumed.prompt(NAMES, prompt.draft), resumed.scene(0)) == (prompt, presenter.scene(0))
        assert presenter.state.position() == bare.position()
        for text in choice.moves:
            bare.apply(bare.parse_move(text))


@every_game
def test_hidden_cards_change_nothing_that_a_seat_is_shown(game):
    for step, (presenter, prompt, _) in enumerate(steps(game, 5)):
        seat = presenter.state.to_move
        other = KIT.presenter(game.sample(presenter.state.view(seat), step))
        assert other.prompt(NAMES, prompt.draft) == prompt
        assert (other.scene(seat), other.text_scene(seat, NAMES)) == (
            presenter.scene(seat),
            presenter.text_scene(seat, NAMES),
        )


def test_a_preview_does_not_tell_of_the_top_of_the_deck():
    previews = [
        touching(presented(side("Marrow", deck=deck), side()), "garden/0/0").preview
        for deck in (["Oak", "Oak", "Sativa", "Sativa"], ["Sativa", "Sativa", "Oak", "Oak"])
    ]
    assert previews[0] == previews[1]


def test_a_card_that_is_drawn_is_named_to_its_owner_alone():
    events = play(presented(side(), side(deck=["Oak"])), "end turn")
    assert said(events, 1) == ["Your turn", "You drew Oak."]
    assert said(events, 0) == ["Bo’s turn", "Bo drew a card."]
    assert b"Oak" not in msgspec.json.encode([(event.public, event.status) for event in events])


def test_an_attack_is_previewed_with_its_triggers():
    prompt = touching(presented(side("Sprout", "Burr", "Oak"), side("Oak")), "garden/0/1", "garden/0/0")
    assert prompt.ask == "If nothing blocks: Bo falls to 20 HP."
    assert prompt.choices[0].moves == ["attack with Sprout", "attack with Burr", "attack"]
    assert [each.attacking for each in prompt.preview.sides[0].garden] == [True, True, False]


def test_touching_the_last_attacker_again_drops_the_attack():
    presenter = presented(side("Sprout"), side())
    assert touching(presenter, "garden/0/0", "garden/0/0") == presenter.prompt(NAMES)


def test_the_younger_of_two_twins_can_attack_alone():
    presenter = presented(side("Sprout", "Oak", "Sprout"), side())
    play(presenter, *touching(presenter, "garden/0/2", "garden/0/1").choices[0].moves)
    assert presenter.state.scores() == [25, 20]


@pytest.mark.parametrize("touches", [("garden/0/1", "garden/1/0"), ("garden/1/0", "garden/0/1")])
def test_a_block_is_made_from_either_end_and_ends_as_previewed(touches):
    presenter = attacked(["Oak", "Sprout"], "Oak", "Sprout")
    prompt = touching(presenter, *touches)
    assert prompt.ask == "With these blocks: Ada loses Sprout; you fall to 22 HP."
    assert said(play(presenter, *prompt.choices[0].moves), 1) == [
        "You blocked Sprout with Oak.",
        "You took 3 damage, leaving 22 HP.",
        "Ada’s Sprout died.",
    ]


def test_a_lone_attacker_is_blocked_in_one_touch_and_the_twin_that_was_touched_is_marked():
    prompt = touching(attacked(["Oak", "Drifter"], "Sprout", "Sprout"), "garden/1/1")
    assert [(each.blocking, each.doomed) for each in prompt.preview.sides[1].garden] == [
        (None, False),
        (0, True),
    ]
    assert prompt.reasons["garden/0/1"] == "It can’t be blocked."


@pytest.mark.parametrize("draft", ["attack 9 -1 x", "block 0-0", "attack", "\0", "attack " + "9" * 5000])
def test_a_draft_that_makes_no_sense_counts_as_none(draft):
    presenter = presented(side("Sprout"), side())
    assert presenter.prompt(NAMES, draft) == presenter.prompt(NAMES)


def test_a_payment_of_any_colour_is_proposed_and_spares_what_the_hand_needs():
    presenter = presented(side(*["Sativa"] * 3, *["Auto"] * 2, hand=["Gourd", "Salt"]), side())
    play(presenter, "play Gourd")
    proposed, *by_hand = presenter.prompt(NAMES).choices
    assert (proposed.label, [each.picks for each in by_hand]) == (
        "Pay 2 green",
        [["canna/0/0"], ["canna/0/3"]],
    )
    play(presenter, *proposed.moves)
    assert presenter.scene(0).status.sides[0].canna_untapped == [0, 0, 0, 2]


def test_what_cannot_be_played_says_why():
    drowsy, tapped = {"name": "Oak", "drowsy": True}, {"name": "Oak", "tapped": True}
    presenter = presented(side(drowsy, tapped, "Sativa", hand=["Auto", "Auto", "Oak"]), side())
    play(presenter, "play Auto")
    assert presenter.prompt(NAMES).reasons == {
        "hand/0:Auto": "You have added a Canna this turn.",
        "hand/0:Oak": "It costs 2 green, and you have 1 green, 1 red untapped.",
        "garden/0/0": "It is drowsy until your next turn. It can block, but not attack.",
        "garden/0/1": "It is tapped until your next turn.",
    }


@pytest.mark.parametrize(("held", "can_act"), [("Scorch", True), ("Oak", False)])
def test_a_window_names_its_stop(held, can_act):
    presenter = presented(side(), side("Auto", hand=[held]))
    assert presenter.window() is None
    play(presenter, "end turn")
    assert (presenter.window().stop, presenter.window().can_act) == ("their_before_discard", can_act)


def test_the_first_draw_is_told_like_any_other():
    presenter = KIT.presenter(KIT.load({"first": 0}).new(1))
    events, drawn = presenter.opening(), presenter.state.position()["players"][0]["hand"][-1]
    assert (said(events, 0)[-1], said(events, 1)[-1]) == (f"You drew {drawn}.", "Ada drew a card.")


def test_a_long_chain_is_summed_up():
    rows = read_rows(
        "name,kind,color,cost,effect\nEcho,heirloom,green,1 green,when you heal: heal 1 | once: heal 1\n"
    )
    presenter = KIT.presenter(KIT.load({}, rows).from_position({"players": [side("Echo"), side()]}))
    events = play(presenter, "use Echo")
    assert len(events) < 50
    assert "The chain went on for 961 more steps." in said(events, 0)
    assert "A chain of 1000 triggers was stopped. It ran through Echo." in said(events, 0)
    assert events[-1].status.sides[0].hp == 25 + 1001
