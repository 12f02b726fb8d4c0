"""A verb that makes a rival choose is one class: these are known to no other file, and work everywhere."""

import random
from itertools import islice

import msgspec
import pytest

import potager
from potager.bots.hints import plan, worded
from potager.engine.events import plain
from potager.envs.pettingzoo import PotagerEnv
from potager.games.marvin.rules.board import DISCARD, GARDEN_DISCARD, HAND, REMOVED, TROPHIES, ZONE
from potager.games.marvin.rules.verb import ChoosesCards
from potager.games.marvin.sheet import reading
from potager.games.marvin.sheet.language import VERBS, language_of
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from tests.marvin.contest import GNOME, KIT, ally, card, load, marvin, tended
from tests.marvin.random_sets import census, check_presenter, check_state, through_json

NAMES = ["Ada", "Bo", "Cy", "Di"]


class Blight(ChoosesCards):
    spelling = "blight {number} {kind or}"
    wording = "each rival removes {0} {1} from their discard pile"
    places = (DISCARD,)

    def act(self, board, frame, chosen):
        chosen.move_to(board, REMOVED, chosen.owner)


class Meddle(ChoosesCards):
    spelling = "meddle"
    wording = "the next rival discards a card from the Zone or your hand"
    places = (ZONE, HAND)

    def choosers(self, board, frame):
        return board.rivals()[:1]

    def owners(self, board, frame, chooser):
        return [frame.seat]

    def act(self, board, frame, chosen):
        chosen.move_to(board, DISCARD if chosen.place is HAND else GARDEN_DISCARD, chosen.owner)


class Poach(ChoosesCards):
    spelling = "poach"
    wording = "take a card from a rival’s hand or trophies"
    places = (HAND, TROPHIES)

    def choosers(self, board, frame):
        return [frame.seat]

    def owners(self, board, frame, chooser):
        return board.rivals()

    def act(self, board, frame, chosen):
        chosen.move_to(board, chosen.place, chosen.chooser)


def add_verbs(set_attribute):
    set_attribute(reading, "LANGUAGE", language_of([*VERBS, Blight(), Meddle(), Poach()]))


@pytest.fixture(autouse=True)
def language(monkeypatch):
    add_verbs(monkeypatch.setattr)


def blighted(effect, *piles):
    return tended(ally(effect), rivals=[{"discard": list(pile)} for pile in piles])


def said(events, reader):
    return [plain(event.public.words, NAMES, reader) for event in events if event.public.words]


def greedy_move(table):
    state = table.state
    return state.move_text(potager.bot("greedy", seed=1).choose(table.game, state.view(state.to_move)))


def busy_game():
    effects = ["play: blight 2 cards", "once: meddle; gain 4 combat", "play: may poach; gain 4 purchase"]
    starters = [card("starter", effect, f"Imp {number}") for number, effect in enumerate(effects)]
    return load(*starters, card("starter", name="Blank", count=3), players=3, length="short")


def test_each_rival_answers_in_turn_and_the_ability_goes_on():
    table = blighted(
        "play: blight 2 cards; gain 1 combat", ["Coin", "Hive", "Rake"], [], ["Coin", "Stick"] * 2
    )
    asked = []
    while table.step == "choosing":
        asked.append(table.state.to_move)
        table.play(table.choices()[0])
    assert asked == [1, 1, 3, 3]
    assert [seat["removed"] for seat in table.players] == [[], ["Hive", "Coin"], [], ["Coin", "Coin"]]
    assert (table.state.to_move, table.combat) == (0, 1)


def test_a_rival_with_no_real_choice_is_not_asked_and_the_next_still_is():
    table = blighted("play: blight 3 tools", ["Coin", "Rake", GNOME], ["Rake", "Spade", "Coin"])
    assert (table.state.to_move, table.rival.removed) == (2, ["Rake"])
    assert table.choices() == ["choose Rake from discard", "choose Spade from discard"]


def test_a_may_is_for_the_cards_owner():
    table = blighted("play: may blight 1 card", ["Coin", "Rake"])
    assert (table.state.to_move, table.choices()) == (0, ["accept", "decline"])
    assert table.copy().play("decline").rival.removed == []
    assert table.play("accept").state.to_move == 1
    assert "decline" not in table.choices()


def test_it_is_offered_only_when_somebody_has_a_card_to_choose():
    assert blighted("once: blight 1 tool", ["Coin"], ["Rake"]).choices("use")
    assert not blighted("once: blight 1 tool", ["Coin"], []).choices("use")


def test_the_rival_is_asked_at_the_table_and_told_why_not():
    table = blighted("play: blight 1 tool", ["Coin", "Rake", "Spade", GNOME])
    presenter = KIT.presenter(table.state)
    prompt = presenter.prompt(NAMES)
    assert prompt.ask == "Ada’s It: each rival removes 1 tool from their discard pile. Which, Bo?"
    assert [(choice.label, choice.picks) for choice in prompt.choices] == [
        ("Choose Spade from your discard pile", ["discard/1:Spade"]),
        ("Choose Rake from your discard pile", ["discard/1:Rake"]),
    ]
    assert prompt.reasons["discard/1:Coin"] == "It can’t act on this."
    assert prompt.reasons[f"discard/1:{GNOME}"] == "No ability touches the Gnome."
    (event,) = presenter.play(table.state.parse_move("choose Rake from discard"))
    assert said([event], 1) == ["You chose Rake for It (each rival removes 1 tool from their discard pile)."]
    assert (event.actor, msgspec.to_builtins(event.public.shifts)) == (
        1,
        [["Rake", "discard/1", "removed/1"]],
    )


def test_the_zone_and_any_hand_or_trophies_can_be_offered():
    table = tended(ally("once: meddle"), "Coin", "Coin", zone=["Mole", GNOME, "Mole"]).play("use It")
    choices = KIT.presenter(table.state.copy()).prompt(NAMES).choices
    assert [(choice.moves[0], choice.picks[0]) for choice in choices] == [
        ("choose Mole", "zone/0"),
        ("choose Mole (copy 2)", "zone/2"),
        ("choose It from hand of 1", "hand/0"),
        ("choose Coin from hand of 1", "hand/1"),
        ("choose Coin from hand of 1", "hand/2"),
    ]
    assert table.play("choose Coin from hand of 1").put_down == ["Coin"]
    table = tended(ally("play: poach"), rivals=[{"trophies": ["Mole"]}, {"hand": ["Purse"]}])
    presenter = KIT.presenter(table.state.copy())
    assert [choice.picks for choice in presenter.prompt(NAMES).choices] == [
        ["rival_hand/2:Purse"],
        ["trophies/1:Mole"],
    ]
    assert presenter.scene(0).zones["rival_hand/2"] == ["Purse"]
    assert table.copy().play("choose Mole from trophies of 2").state.scores() == [2, 0, 0]
    assert table.play("choose Purse from hand of 3").purchase == 4


def test_the_table_does_not_show_a_rivals_loss_before_the_hand_is_played():
    table = marvin(ally("play: blight 1 card"), rivals=[{"discard": ["Coin"]}])
    assert KIT.presenter(table.state).status().players[1].discard == 1


@pytest.mark.parametrize(
    ("choosers", "cause"), [([1, 2], "there is no seat 2"), ([1], "there must be a seat for each of the 2")]
)
def test_a_position_with_the_wrong_choosers_is_refused(choosers, cause):
    table = blighted("play: blight 2 cards", ["Coin", "Rake", "Hive"])
    position = table.state.position()
    position["pending"]["abilities"][0]["choosers"] = choosers
    with pytest.raises(potager.BadInput, match=rf"pending.abilities\[0\].choosers: {cause}"):
        table.game.from_position(position)


def test_greedy_chooses_for_the_seat_that_is_asked():
    table = blighted("play: blight 1 card", ["Hive", "Blank", "Purse"])
    assert greedy_move(table) == "choose Blank from discard"
    table = tended(ally("once: meddle"), "Spade", zone=["Dragon", "Mole", "Palace"]).play("use It")
    assert greedy_move(table) == "choose Mole"
    table = tended(ally("play: poach"), rivals=[{"trophies": ["Mole", "Dragon"]}])
    assert greedy_move(table) == "choose Dragon from trophies of 2"


def test_greedy_expects_a_rival_to_choose_what_suits_them():
    assert greedy_move(blighted("once: blight 1 card", ["Hive", "Helper"])) == "use It"
    assert greedy_move(blighted("once: blight 1 card", ["Hive", "Blank"])) == "end turn"


def test_a_hint_is_the_rivals_whole_answer_and_no_more():
    table = blighted("play: blight 2 cards", ["Hive", "Blank", "Blank"], ["Coin", "Rake", "Hive"])
    search = potager.bot("search", seed=1, iterations=8)
    choices = plan(KIT, table.game, table.state.view(1), lambda view: search.choose(table.game, view))
    steps = worded(KIT.presenter(table.state), NAMES, choices)
    assert [step.picks for step in steps] == [["discard/1:Blank"]] * 2


def test_a_whole_game_is_saved_and_sampled_at_each_choice_and_its_record_reads_back():
    game, bot = busy_game(), potager.bot("easy", seed=1)
    recorder = Recorder(KIT, game, KIT.presenter(game.new(seed=2)))
    presenter, state, asked = recorder.presenter, recorder.presenter.state, set()
    cards = census(state.position())
    while not state.is_over:
        move = state.move_text(bot.choose(game, state.view(state.to_move)))
        if presenter.mid_action:
            check_state(game, state, cards)
            check_presenter(presenter, NAMES)
            restored = KIT.restore(game, through_json(presenter.snapshot()))
            assert (restored.state.to_move, restored.prompt(NAMES)) == (
                state.to_move,
                presenter.prompt(NAMES),
            )
            asked.add((state.to_move - presenter.status().turn) % 3)
        recorder.play([move])
    assert asked >= {1, 2}
    record = read_record(msgspec.json.encode(recorder.record(2, NAMES[:3], [None] * 3)), "game")
    assert any(move.endswith("from discard") for step in record.steps for move in step.moves)


def test_an_agent_has_an_action_for_each_answer_and_other_sets_have_none():
    table, chooser, offered = PotagerEnv(busy_game()), random.Random(1), set()
    table.reset(seed=3)
    for agent in islice(table.agent_iter(), 200):
        seen = table.observe(agent)
        allowed = seen["action_mask"].nonzero()[0].tolist()
        names = {table.action_names[action] for action in allowed}
        if any(" from " in name for name in names):
            assert table.unpack(seen["observation"])["answers to give"][0] > 0
        offered |= names
        table.step(chooser.choice(allowed) if allowed else None)
    assert {"choose Coin from discard", "choose Blank from hand of +2"} <= offered
    plain_set = PotagerEnv(load())
    assert not [
        name
        for name in plain_set.action_names + plain_set.observation_names
        if " from " in name or "answers" in name
    ]
