"""Targets, questions, teams and knock-outs."""

import json

import pytest

import potager
from potager.bots.weights import evaluator_for
from potager.games import kit
from potager.prototype import Move
from tests.prototype.sandbox import Sandbox, Table, sandbox

BURROWS = {"burrow_0": ["Slug"], "burrow_1": ["Mole"], "burrow_2": ["Crow"]}


def nibbling(players=3, position=None, **zones):
    return Table(potager.load("nibblers", players=players), position, **BURROWS | zones)


def offering(*moves):
    return Table(
        sandbox(moves=lambda self, board: list(moves)), hand_0=["Oak"], discard=["Elm"], bed_1=["Elm"]
    )


def test_each_kind_of_target_is_spelt_and_touched():
    table = offering(
        Move("graft", "Oak", "hand/0"),
        Move("graft", "Oak", "hand/0", "Elm", "discard"),
        Move("graft", "Oak", "hand/0", "Elm", "bed/1"),
        Move("raid", target_zone="hand/1"),
        Move("guess", seat=2, option="yew"),
        Move("dig", "Ash", "deck"),
    )
    assert [(*choice.moves, choice.label, choice.picks) for choice in table.prompt().choices] == [
        ("graft Oak", "Graft Oak", ["hand/0:Oak", "button:That is all"]),
        (
            "graft Oak (hand/0), Elm (discard)",
            "Graft Oak (hand/0), Elm (discard)",
            ["hand/0:Oak", "discard:Elm"],
        ),
        ("graft Oak (hand/0), Elm (bed/1)", "Graft Oak (hand/0), Elm (bed/1)", ["hand/0:Oak", "bed/1:Elm"]),
        ("raid hand/1", "Raid hand/1", ["button:Raid", "hand/1"]),
        ("guess player 3, yew", "Guess Cy, yew", ["button:Guess", "gardener/2", "button:Yew"]),
        ("dig Ash", "Dig Ash", ["button:Dig Ash"]),
    ]


def test_rules_may_be_loose_with_types_even_in_a_compiled_build():
    def play(self, board, move):
        board.points[board.turn] += move.card / 2
        board.end_game()

    game = sandbox(moves=lambda self, board: (Move("bid", number) for number in (1, 3)), play=play)
    state = game.new(1)
    state.apply(potager.bot("greedy", 1).choose(game, state.view(0)))
    assert (state.scores(), state.winners()) == ([1.5, 0, 0], [0])


def test_a_card_with_two_uses_asks_for_the_verb_and_then_for_the_target():
    table = offering(Move("sow", "Oak", "hand/0"), Move("swap", "Oak", "hand/0", "Elm", "discard"))
    assert [(choice.picks[1:], choice.then) for choice in table.prompt().choices] == [
        (["button:Sow"], "To do what?"),
        (["button:Swap", "discard:Elm"], "Swap Oak: choose a card."),
    ]


def test_a_guess_cannot_be_undone_though_it_moves_no_card():
    moves = [Move("guess", option="Yew"), Move("wait")]
    table = Table(sandbox(moves=lambda self, board: moves, play=lambda self, board, move: board.tell("No.")))
    assert [table.play(move).last[0].reveals for move in ("guess Yew", "wait")] == [True, False]


def test_seats_are_asked_in_order_and_the_turn_waits_for_them():
    def play(self, board, move):
        if board.question:
            board.tell("{who} bid for {lot}.", lot=board.about)
        else:
            for rival in board.rivals:
                board.ask(rival, "Will you bid?", about="Oak")
            board.end_turn()

    table = Table(sandbox(play=play), {"turn": 1}).play("pass")
    assert (table.state.to_move, table.presenter.status().turn) == (2, 1)
    assert table.prompt().ask == "Will you bid? (Oak)"
    assert table.game.sample(table.state.view(None), 1).to_move == 2
    table.play("pass", "pass")
    assert table.log() == ["Cy bid for Oak.", "Ada bid for Oak."]
    assert (table.board.turn, table.state.to_move, table.presenter.mid_action) == (2, 2, False)


def test_the_end_of_the_game_waits_for_questions_unless_it_names_a_winner():
    def ending(*winners):
        def play(self, board, move):
            if board.question:
                board.points[board.seat] += 1
            else:
                board.ask(1, "Any last words?")
                board.end_game(*winners)

        return Table(sandbox(play=play)).play("pass")

    assert ending().play("pass").state.winners() == [1]
    assert ending(2).state.winners() == [2]


def test_a_seat_that_is_out_is_skipped_and_cannot_win(nibblers):
    position = {"counters": {"points": [0, 50, 0]}, "turns_taken": 12}
    table = nibbling(position=position).play("accuse player 2, Mole", "stand firm")
    assert (table.state.to_move, table.presenter.status().out, table.board.rivals) == (2, [1], [0])
    assert evaluator_for(table.game, table.state).chances([table.state])[0][1] == 0
    table.play("accuse player 1, Wasp", "stand firm")
    assert (table.state.scores(), table.state.winners()) == ([5, 50, 0], [0])


def test_a_round_ends_with_its_last_seat_that_is_in():
    table = Table(sandbox(players=4), {"out": [3], "turn": 1, "turns_taken": 1})
    assert [(table.board.is_last_of_round, table.play("pass").board.round) for _ in range(2)] == [
        (False, 1),
        (True, 2),
    ]


def test_a_seat_that_knocks_itself_out_ends_its_turn():
    table = Table(sandbox(play=lambda self, board, move: board.knock_out(board.seat)))
    assert table.play("pass").state.to_move == 1
    assert table.play("pass").state.winners() == [2]


def test_a_team_wins_together_even_with_a_member_out(nibblers):
    table = nibbling(4, {"out": [2, 3], "counters": {"points": [0, 9, 1, 9]}})
    assert kit("nibblers").teams(table.game) == [[0, 2], [1, 3]]
    sheet = table.play("accuse player 2, Mole", "stand firm").presenter.score_sheet()
    assert (sheet.winners, sheet.teams, sheet.team_totals) == ([0, 2], [[0, 2], [1, 3]], [4, 18])


def test_a_team_adds_up_its_points_and_a_bot_plays_for_it():
    def play(self, board, move):
        board.points[move.seat] += 1
        board.end_game()

    moves = [Move("give", seat=seat) for seat in (1, 2, 3)]
    game = sandbox(players=4, team_counts={4: 2}, moves=lambda self, board: moves, play=play)
    table = Table(game, {"counters": {"points": [3, 5, 2, 0]}})
    for name in "greedy", "search":
        assert (
            table.state.move_text(potager.bot(name, 1).choose(game, table.state.view(0))) == "give player 3"
        )
    assert len(table.state._features()) == 3
    assert table.play("give player 3").state.winners() == [0, 2]


def test_bots_act_on_what_they_remember(nibblers):
    def choice(table, seed):
        view = table.state.view(table.state.to_move)
        return table.state.move_text(potager.bot("greedy", seed).choose(table.game, view))

    table = nibbling(hand_0=["Trowel"]).play("use Trowel", "choose player 3")
    table.play("accuse player 1, Wasp", "stand firm", "accuse player 1, Wasp", "stand firm")
    assert {choice(table, seed) for seed in range(3)} == {"accuse player 3, Crow"}
    for pest, answer in ("Mole", "bolt"), ("Wasp", "stand firm"):
        accused = nibbling(position={"counters": {"nerve": [1, 1, 1]}}).play(f"accuse player 2, {pest}")
        assert choice(accused, 1) == answer


def test_a_position_of_version_2_is_read(nibblers, request):
    position = json.loads((request.config.rootpath / "tests/fixtures/prototype-position-v2.json").read_text())
    table = Table(potager.load("nibblers", players=4), position)
    assert (table.state.position(), table.state.to_move) == (position, 1)
    assert table.play(table.choices()[0]).state.to_move == 1 == table.board.turn


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda board: board.zones["hnad/0"], "no zone 'hnad/0'. Did you mean 'hand/0'"),
        (lambda board: board.draw("deck", "hand"), "no zone 'hand'. Did you mean 'hand/"),
        (lambda board: board.move("Oak", "discard", "deck"), "no 'Oak' in the zone 'discard'"),
        (lambda board: board.counters["seed"], "no counter 'seed'. Did you mean 'seeds'"),
        (lambda board: board.rules.figure("Oak", "girth"), "no figure 'girth'"),
        (lambda board: board.rules.figure("Oka", "girth"), "no card called 'Oka'. Did you mean 'Oak'"),
        (lambda board: board.rules.setting["rounds"], "no setting 'rounds'"),
        (lambda board: board.ask(3, "Well?"), "no seat 3"),
        (lambda board: board.ask(1, "Well?", about=3), "must be text"),
        (lambda board: board.knock_out(None), "no seat None"),
        (lambda board: board.trigger("play", "Oak"), "states effect_language"),
        (lambda board: board.roll(0), "can't have 0 sides"),
        (lambda board: board.tell("{who} paid {price}."), "without its 'price'"),
    ],
)
def test_a_mistake_in_play_is_named(wrong, cause):
    with pytest.raises(potager.BadInput, match=f"A mistake in the rules: .*{cause}"):
        Table(sandbox(play=lambda self, board, move: wrong(board))).play("pass")


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"moves": lambda self, board: []}, "seat 0 is to move, but Sandbox gives it no move"),
        ({"moves": lambda self, board: None}, "gives it no move"),
        ({"moves": lambda self, board: ["pass"]}, "gave 'pass', which is not a Move"),
        ({"moves": lambda self, board: [Move("take", zone="dekc")]}, "Did you mean 'deck'"),
        ({"moves": lambda self, board: [Move("poke", seat=5)]}, "no seat 5"),
        ({"moves": lambda self, board: [Move("bid", option=3)]}, "names 3, which is not text"),
        ({"team_counts": {3: 2}}, "3 players can't make 2 equal teams"),
        ({"zones": (Sandbox.zones[0]._replace(seen_by="everyone"),)}, "can't be seen by 'everyone'"),
    ],
)
def test_a_mistake_in_what_is_stated_is_named(stated, cause):
    with pytest.raises(potager.BadInput, match=cause):
        sandbox(**stated).new(1).legal_moves()


def test_a_mistake_gives_its_line(nibblers, tmp_path, monkeypatch):
    folder, rules = tmp_path / "misdealt", (nibblers / "kit.py").read_text("utf-8")
    folder.mkdir()
    (folder / "cards.csv").write_bytes((nibblers / "cards.csv").read_bytes())
    (folder / "kit.py").write_text(rules.replace('"shed", "bench"', '"hedge", "shed"'), "utf-8")
    monkeypatch.setenv("POTAGER_GAMES", str(folder))
    line = rules.partition('"shed", "bench"')[0].count("\n") + 1
    with pytest.raises(potager.BadInput, match=f"at line {line} of kit.py: the zone 'shed' does not hold"):
        potager.load("misdealt").new(1)
