"""Positions where one way is plainly right, most of them with cards that the network has never met."""

import pytest

import potager
from tests.marvin import test_greedy as in_marvin
from tests.marvin.contest import GNOME
from tests.nabis.duel import growing, heirloom, nabis, pesticide, plant, treatment
from tests.nabis.test_greedy import BOLT, FOG, body, player
from tests.vicious.table import me, rival, vicious


def played(table, seat=0, iterations=40):
    """The search's moves to the end of the turn. Greedy plays the other seats."""
    bots = potager.bot("greedy", 1), potager.bot("search", 1, iterations=iterations)
    state, turn, made = table.state, table.state._turn, []
    while state._turn == turn and not state.is_over:
        move = bots[state.to_move == seat].choose(table.game, state.view(state.to_move))
        made += [state.move_text(move)] if state.to_move == seat else []
        state.apply(move)
    return made


ECHO = heirloom("when you heal: damage 4 to opponent", "Echo")
SALVE = treatment("play: heal 1", "Salve")
SURGE = treatment("play: boost all your fighters power 3", "Surge")
GLUE = pesticide("tap: tap chosen enemy fighter", "Glue")
WINS = {
    "the smallest attacker is needed too": (
        player(body(4, 4), body(3, 3), body(1, 4), hp=3),
        player(body(6, 6), hp=4),
    ),
    "burn after an attack": (player("Sprout", "Sprout", canna=1, hand=[BOLT]), player(body(5, 5), hp=5)),
    "a boost for all": (player(*["Sprout"] * 3, canna=1, hand=[SURGE]), player(body(6, 6), hp=10)),
    "the blocker is tapped first": (player(GLUE, "Sprout"), player(body(5, 5), hp=2)),
    "a Canna and three cards, in order": (
        player(canna=2, hand=[SALVE, SALVE, ECHO, "Sativa"], hp=10),
        player(body(5, 5), hp=8),
    ),
}


@pytest.mark.parametrize("puzzle", WINS)
def test_it_takes_a_certain_win(puzzle):
    table = nabis(*WINS[puzzle])
    played(table)
    assert table.state.winners() == [0]


def test_it_keeps_a_blocker_home_against_a_lethal_swing_back():
    assert played(nabis(player("Sprout", hp=6), player(growing(body(6, 6), tapped=True))))[0] == "end turn"


@pytest.mark.parametrize("defender", [player(body(3, 3), hp=5), player(canna=1, hand=[FOG], hp=5)])
def test_it_survives_an_attack_when_it_can(defender):
    table = nabis(player(body(1, 1), "Sprout", body(6, 6)), defender)
    while table.choices("attack with"):
        table.state.apply(table.state.legal_moves()[0])
    played(table.play("attack"), 1)
    assert not table.state.is_over


@pytest.mark.parametrize("hp", [25, 2])
def test_it_adds_its_canna_and_plays_its_fighters_however_the_game_stands(hp):
    hand = ["Sativa", body(4, 4, cost="4 green"), body(3, 3, cost="3 green")]
    made = played(nabis(player(body(5, 5), canna=6, hand=hand), player(body(2, 9), body(0, 9), hp=hp)))
    assert {"play Sativa", "play 4-4", "play 3-3"} <= set(made)


@pytest.mark.parametrize(
    "harmful", [treatment("play: damage 3 to you"), plant("play: damage 3 to you", power=6, toughness=6)]
)
def test_it_does_not_lose_by_its_own_card(harmful):
    table = nabis(player(body(4, 4), canna=1, hand=[harmful], hp=3), player(body(0, 1)))
    assert "play It" not in played(table)


@pytest.mark.parametrize(("lead", "winners"), [(-5, [0]), (-7, [])])
def test_it_buys_the_gnome_only_to_win(lead, winners):
    table = in_marvin.table("Purse", "Purse", zone=[GNOME, in_marvin.EARNER], **in_marvin.lead_of(lead))
    played(table)
    assert table.state.winners() == winners


def test_it_takes_all_else_that_it_needs_before_the_gnome():
    zone = [GNOME, in_marvin.EARNER, in_marvin.JAR, "Mole"]
    table = in_marvin.table("Purse", "Purse", "Purse", "Spade", zone=zone, **in_marvin.lead_of(-11))
    played(table)
    assert table.state.winners() == [0]


def test_in_the_last_turn_it_plants_a_wild_bloom_where_it_completes_the_winning_purchase():
    mine = me(["wild"], fruit=3, produce=2, herb=1)
    table = vicious(mine, rival(herb=8), piles=["Old Dirt Bag", "Terrarium"], token=1, ends_at=1)
    played(table)
    assert (table.me.won, table.state.winners()) == (["Old Dirt Bag"], [0])
