"""The greedy bot plays as a sensible person would, with cards that it has never met."""

import random

import pytest

import potager
from potager.games.nabis.bot import evaluation
from tests.nabis.duel import KIT, card, growing, heirloom, nabis, pest, pesticide, plant, side, treatment
from tests.nabis.random_sets import random_set

DECK = ["Rock"] * 30
UNSAID = ("pass", "end turn", "attack", "no block")

BOLT = treatment("play: damage 3 to chosen target", "Bolt")
KILL = treatment("play: destroy chosen fighter", "Kill")
FOG = treatment("play: prevent combat damage", "Fog")
STUDY = treatment("play: draw 2", "Study")
TRAP = treatment("play: damage 5 to chosen attacking fighter", "Trap", cost="2 green")


def body(power, toughness, effect="", cost="1 green"):
    return plant(effect, f"{power}-{toughness}", power=power, toughness=toughness, cost=cost)


def player(*garden, canna=0, **rest):
    return side(*garden, *["Sativa"] * canna, **{"deck": DECK} | rest)


def moves_of(table, seat=0, script=()):
    """The bot's moves to the end of the turn. Its opponent makes those of the script, and otherwise none."""
    bot, state, made, script = potager.bot("greedy", seed=1), table.state, [], list(script)
    turn = table.turn
    while table.turn == turn and not state.is_over:
        if state.to_move == seat:
            move = bot.choose(table.game, state.view(seat))
            made.append(state.move_text(move))
        else:
            is_cue = script and script[0] in table.choices()
            move = state.parse_move(script.pop(0)) if is_cue else state.legal_moves()[-1]
        state.apply(move)
    assert script == []
    return [move.split(" (")[0] for move in made if move not in UNSAID]


def own_turn(me, rival=None, script=()):
    return moves_of(nabis(me, rival or player()), 0, script)


def attacked(me, *attackers):
    """The table after the opponent has attacked with all of these."""
    table = nabis(player(*attackers), me)
    while table.choices("attack with"):
        table.state.apply(table.state.legal_moves()[0])
    moves_of(table.play("attack"), 1)
    return table


def test_it_adds_the_canna_that_pays_for_a_card_now():
    me = player("Sativa", hand=["Sativa", "Hybrid", "Auto", "Oak"])
    assert own_turn(me) == ["play Auto", "play Oak"]


def test_it_adds_the_canna_that_its_hand_will_need():
    assert own_turn(player(hand=["Sativa", "Indica", body(3, 3, cost="3 black")])) == ["play Indica"]


def test_two_cards_that_use_all_its_canna_beat_the_dearest():
    hand = [body(4, 4, cost="4 green"), body(3, 3, cost="3 green"), body(2, 3, cost="2 green")]
    assert sorted(own_turn(player(canna=5, hand=hand))) == ["play 2-3", "play 3-3"]


def test_it_pays_any_colour_with_the_canna_that_it_can_spare():
    hand = [body(3, 3, cost="1 any"), "Sprout"]
    assert own_turn(player("Sativa", "Auto", hand=hand)) == ["play 3-3", "pay red", "play Sprout"]


def test_an_engine_is_played_before_the_cards_that_it_watches():
    cloche = heirloom("when you play plant: counter 1 on it", "Cloche")
    assert own_turn(player(canna=2, hand=[body(5, 5), cloche])) == ["play Cloche", "play 5-5"]


def test_it_attacks_with_what_is_safe_and_keeps_the_rest_home():
    assert own_turn(player(body(4, 4), body(1, 1)), player(body(2, 3))) == ["attack with 4-4"]


def test_it_offers_a_trade_up_and_not_a_trade_down():
    assert own_turn(player(body(5, 1)), player(body(1, 1))) == []
    assert own_turn(player(body(3, 1), body(0, 9)), player(body(5, 3))) == ["attack with 3-1"]


def test_it_throws_everything_into_a_lethal_attack():
    assert (
        own_turn(player(*["Sprout"] * 4), player(body(6, 6), body(6, 6), hp=4)) == ["attack with Sprout"] * 4
    )


def test_it_keeps_a_blocker_home_against_a_lethal_swing_back():
    giant = growing(body(6, 6), tapped=True)
    assert own_turn(player("Sprout", hp=6), player(giant)) == []
    assert own_turn(player("Sprout", hp=25), player(growing(body(3, 3), tapped=True))) == [
        "attack with Sprout"
    ]


def test_it_counts_abilities_that_combat_sets_off():
    spray = pesticide("when enemy fighter attacks: damage 2 to it")
    assert own_turn(player("Sprout"), player(spray)) == []
    hotbed = heirloom("static: boost all your attacking fighters power 2 toughness 2")
    assert own_turn(player("Sprout"), player(body(3, 3))) == []
    assert own_turn(player("Sprout", hotbed), player(body(3, 3))) == ["attack with Sprout"]


def test_it_breaks_a_stall_with_numbers():
    walls = player(*[body(2, 4)] * 4)
    assert own_turn(player(*["Sprout"] * 6), walls) == []
    assert len(own_turn(player(*["Sprout"] * 14), walls)) == 14


def test_it_blocks_to_kill_and_survive():
    table = attacked(player(body(3, 3), body(1, 4)), body(3, 4), "Sprout")
    assert (table.hp, table.me.compost, table.rival.compost) == ((25, 25), ["Sprout"], [])


def test_it_trades_a_small_blocker_for_a_great_attacker():
    table = attacked(player(body(2, 1), body(5, 5)), body(6, 2))
    assert (table.me.compost, table.rival.compost) == (["6-2"], ["2-1"])


@pytest.mark.parametrize(("hp", "left", "lost"), [(7, 1, []), (6, 6, ["1-1"])])
def test_it_gives_up_its_least_blocker_only_to_survive(hp, left, lost):
    table = attacked(player("Sprout", body(1, 1), hp=hp), body(6, 6))
    assert (table.hp[1], table.rival.compost) == (left, lost)


def test_it_forgoes_a_good_block_to_survive():
    assert attacked(player(body(3, 3), hp=5), body(1, 1), "Sprout", body(6, 6)).hp[1] == 2


def test_removal_goes_to_the_real_threat_and_waits_for_one():
    me = player(body(7, 7), canna=1, hand=[KILL])
    assert own_turn(me, player(body(1, 1), body(5, 5)))[:2] == ["play Kill", "choose enemy 5-5"]
    assert "play Kill" not in own_turn(me, player(body(1, 1)))


def test_burn_is_kept_until_it_kills():
    me = player(canna=2, hand=[BOLT, BOLT])
    assert own_turn(me, player(body(4, 7))) == []
    assert own_turn(me, player(body(3, 3), hp=6)) == ["play Bolt", "choose opponent"] * 2


def test_it_adds_burn_to_an_attack_for_the_win():
    table = nabis(player("Sprout", "Sprout", canna=1, hand=[BOLT]), player(body(5, 5), hp=5))
    moves_of(table, script=["block with 5-5"])
    assert table.state.winners() == [0]


def test_a_trick_waits_for_the_block():
    me, rival = player(body(3, 3), canna=1, hand=["Feed"]), player(body(4, 3))
    assert own_turn(me, rival, ["block with 4-3"]) == ["attack with 3-3", "play Feed", "choose own 3-3"]
    assert own_turn(me, rival) == ["attack with 3-3"]


def test_a_boost_for_all_is_played_for_the_win():
    surge = treatment("play: boost all your fighters power 3", "Surge")
    table = nabis(player(*["Sprout"] * 3, canna=1, hand=[surge]), player(body(6, 6), hp=10))
    moves_of(table, script=["block with 6-6"])
    assert table.state.winners() == [0]


@pytest.mark.parametrize(("hp", "left", "spent"), [(25, 23, []), (2, 2, ["Fog"])])
def test_it_prevents_damage_when_that_matters(hp, left, spent):
    table = attacked(player(canna=1, hand=[FOG], hp=hp), "Sprout")
    assert (table.hp[1], table.rival.compost) == (left, spent)


def test_it_keeps_canna_for_an_ambush_and_springs_it():
    me = player(canna=2, hand=[TRAP, body(0, 1, cost="2 green")])
    assert own_turn(me, player(body(5, 5))) == []
    assert attacked(me, body(5, 5), "Sprout").me.compost == ["5-5"]


def test_it_draws_at_the_end_of_the_opponents_turn():
    me = player(canna=1, hand=[STUDY], canna_added=True)
    assert own_turn(me) == []
    table = nabis(player(), me).play("end turn")
    assert (table.phase, moves_of(table, 1)) == ("before_discard", ["play Study"])


def test_it_draws_at_once_when_it_has_no_canna_to_add():
    assert own_turn(player(canna=1, hand=[STUDY])) == ["play Study"]


@pytest.mark.parametrize("cards", [1, 2, 4])
def test_it_does_not_draw_its_deck_dry(cards):
    assert own_turn(player(canna=1, hand=[STUDY], deck=["Rock"] * cards)) == []


def test_it_uses_abilities():
    glass = heirloom("tap pay 1 green: damage 1 to chosen target", "Glass")
    assert own_turn(player(glass, canna=1), player(body(3, 1), "Sprout")) == ["use Glass", "choose enemy 3-1"]
    assert own_turn(player(glass, canna=1), player("Sprout", hp=1)) == ["use Glass", "choose opponent"]


def test_it_taps_the_one_blocker_for_the_win():
    trap = pesticide("tap: tap chosen enemy fighter", "Glue")
    made = own_turn(player(trap, "Sprout"), player(body(5, 5), hp=2))
    assert made == ["use Glue", "choose enemy 5-5", "attack with Sprout"]


def test_it_takes_the_best_card_from_the_compost():
    me = player(canna=1, hand=[treatment("play: replant chosen plant")], compost=["Sprout", body(6, 6)])
    assert own_turn(me) == ["play It", "take 6-6"]


@pytest.mark.parametrize(
    "harmful",
    [
        treatment("play: damage 3 to you"),
        treatment("play: destroy all fighters"),
        treatment("play: counter 2 on chosen enemy fighter"),
        treatment("play: opponent draws 2"),
        plant("play: damage 3 to you"),
        heirloom("start: draw 1; damage 1 to you"),
        pest("static: weaken all your plants power 1"),
        card("canna", "play: damage 3 to you", color="red"),
    ],
    ids=lambda row: row["effect"],
)
def test_it_never_hurts_itself_for_nothing(harmful):
    me = player(growing(body(4, 4), drowsy=True), canna=1, hand=[harmful], hp=3)
    assert own_turn(me, player(body(0, 1))) == []


def test_it_declines_what_could_only_harm_it():
    me = player(canna=1, hand=[plant("play: may destroy chosen plant")])
    assert own_turn(me) == ["play It", "decline"]


def test_it_leaves_a_loop_before_long():
    loop = heirloom("play: heal 1 | when you heal: may heal 1")
    assert 0 < own_turn(player(canna=1, hand=[loop])).count("accept") < 100


def test_it_discards_spare_canna_or_else_what_it_cannot_pay_for():
    flooded = player(*["Auto"] * 7, hand=["Auto", *["Oak"] * 7], canna_added=True)
    assert own_turn(flooded) == ["compost Auto"]
    starved = player(hand=["Sativa", "Rock", *["Sprout"] * 6], canna_added=True)
    assert own_turn(starved) == ["compost Rock"]


@pytest.mark.parametrize(
    ("canna", "choice"),
    [
        (["Sativa"], "redraw"),
        (["Sativa"] * 3, "keep"),
        (["Hybrid"] * 3, "redraw"),
        (["Sativa"] * 6, "redraw"),
    ],
)
def test_it_redraws_a_hand_that_it_cannot_play(canna, choice):
    hand = canna + ["Sprout"] * (7 - len(canna))
    table = nabis(player(hand=hand), position={"pending": {"phase": "redraw"}}, redraw=True)
    assert table.state.move_text(potager.bot("greedy").choose(table.game, table.state.view(0))) == choice


@pytest.mark.skipif(not evaluation.__file__.endswith(".py"), reason="compiled calls can't be counted")
def test_a_crowd_adds_nothing_to_the_boards_that_it_judges(monkeypatch):
    evaluate, evaluated = evaluation.evaluate, []
    monkeypatch.setattr(evaluation, "evaluate", lambda *given: evaluated.append(1) or evaluate(*given))

    def count(fighters):
        crowd = [body(1 + at % 6, 1 + at // 6) for at in range(fighters)]
        evaluated.clear()
        nabis(player(*crowd, canna=3, hand=[KILL, "Feed"]), player(*crowd)).state._ratings()
        return len(evaluated)

    assert count(30) == count(6) > 0


def test_it_survives_a_crowd_when_it_can():
    crowd = [body(1 + at % 6, 1 + at // 6) for at in range(30)]
    # Twenty-five blockers can stop all but the five attackers of power 1.
    assert attacked(player(*[body(0, 1)] * 25, hp=6), *crowd).hp[1] == 1


def games():
    for seed, decks in enumerate([None, ["Still Waters", "Fast and Fiery"], ["Forest Floor", "Hothouse"]]):
        yield pytest.param(
            lambda decks=decks: potager.load("nabis", decks=decks, redraw=True), id=f"decks {seed}"
        )
    for seed in range(1, 5):
        yield pytest.param(lambda seed=seed: KIT.load({}, random_set(seed)), id=f"made-up set {seed}")


@pytest.mark.parametrize("load", list(games()))
def test_changing_hidden_cards_never_changes_a_move(load):
    game, chooser = load(), random.Random(1)
    state = game.new(seed=1)
    while not state.is_over and state._turn < 24:
        moves, ratings = state.legal_moves(), state._ratings()
        if len(moves) > 1:
            assert game.sample(state.view(state.to_move), chooser.randrange(1000))._ratings() == ratings
        state.apply(moves[ratings.index(max(ratings))] if chooser.random() < 0.9 else chooser.choice(moves))


@pytest.mark.slow
def test_it_beats_random_with_made_up_sets():
    wins = 0
    for seed in range(16):
        game = KIT.load({}, random_set(seed % 8))
        state, seat = game.new(seed=seed), seed // 8
        bots = [potager.bot("greedy" if each == seat else "random", seed=seed) for each in (0, 1)]
        while not state.is_over:
            state.apply(bots[state.to_move].choose(game, state.view(state.to_move)))
        wins += state.winners() == [seat]
    assert wins >= 13
