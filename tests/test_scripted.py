"""The scripted strategies of benchmarks/scripted.py."""

import pytest

import potager
from benchmarks import ladder, scripted
from tests.duels import CABBAGE, SEEDLING, TREATMENT, duel


def turn_of(name, position):
    game, bot = potager.load(scripted.SCRIPTS[name].game, players=2), scripted.SCRIPTS[name](1)
    state, texts = game.from_position(position), []
    while state._turn == 0 and not state.is_over:
        move = (bot if state.to_move == 0 else potager.bot("greedy", 1)).choose(
            game, state.view(state.to_move)
        )
        texts.append(state.move_text(move))
        state.apply(move)
    return texts


def test_each_kind_of_script_does_as_it_is_called():
    assert f"attack with {SEEDLING}" in turn_of("all-out-attack", duel(mine=[SEEDLING], theirs=[CABBAGE] * 2))
    assert "choose opponent" in turn_of("burn", duel([TREATMENT], theirs=[SEEDLING]))
    garden = {"hand": ["Landscaper"], "plots": {"herb": {"plants": 2}}}
    assert "take herb from 2" in turn_of("steal", {"gardeners": [garden, garden]})
    zone, players = ["Market Gnome", "Toad Warden"], [{"hand": ["Market Gnome"]}, {}]
    assert "buy Toad Warden" in turn_of("honey", {"zone": zone, "players": players})
    assert "buy Market Gnome" in turn_of("big-money", {"zone": zone, "players": players})


@pytest.mark.slow
@pytest.mark.parametrize("name", scripted.SCRIPTS)
def test_it_beats_a_random_player_on_equal_decks(name):
    matchup = scripted.matchup(name, "random")
    assert all(len(set(table.get("decks", [""]))) == 1 for table in ladder.tables(matchup))
    assert ladder.play_games(matchup, 1, range(4))[0] >= 3
