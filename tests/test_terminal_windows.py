"""Drafts and passing, in the terminal."""

import io

import pytest

import potager
from potager.cli.terminal_table import TerminalTable
from potager.games import kit
from tests.duels import CABBAGE, SEEDLING, TREATMENT, duel, under_attack


@pytest.fixture
def play(monkeypatch, capsys):
    def typing(position, *lines, rival="greedy"):
        game_kit, game = kit("nabis"), potager.load("nabis")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        bots = [None, rival and potager.bot(rival, seed=1)]
        TerminalTable(
            game_kit, game, game_kit.presenter(game.from_position(position)), bots, ["Ada", "Bo"]
        ).run()
        return " ".join(capsys.readouterr().out.split())

    return typing


def test_the_notice_comes_first(play):
    assert "21+" in play(duel())[:300]


def test_an_attack_is_drafted_by_number_and_confirmed_by_the_first(play):
    text = play(duel(mine=[SEEDLING, CABBAGE]), "3", "cancel", "2", f"add {CABBAGE}", "1")
    assert text.count("1. Attack with 1 fighter") == 2
    assert "1. Attack with 2 fighters" in text
    assert f"You attacked Bo with {SEEDLING} and {CABBAGE}" in text


def test_a_block_is_drafted(play):
    text = play(under_attack(ada=()), f"block with {SEEDLING}", "1")
    assert text.index("1. No block") < text.index("1. Block with 1") < text.index("You blocked")


def test_only_a_player_with_something_to_play_is_asked(play):
    assert "Bo has drawn" not in play(duel(), "end turn")
    assert "Bo has drawn" in play(duel([TREATMENT]), "end turn")


def test_stops_are_listed_and_changed(play):
    text = play(duel(), "stops 10 never", "stops 1 soon", "stops all never", "stops 6 always", "end turn")
    assert "numbered from 1 to 9" in text
    assert "1. After they draw: never" in text
    assert "Bo is ending the turn. You have no Treatment" in text


def test_until_passes_windows_but_not_blocks_and_can_be_cancelled(play):
    text = play(under_attack(), "until", "no block")
    assert (text.count("Play a Treatment?"), text.count("Choose blockers")) == (1, 1)
    assert "You drew" in text
    assert "Damage comes next" in play(under_attack(), "until", "until off", "no block")
    assert "somebody else’s" in play(duel(), "until")


def test_undo_reaches_across_the_bots_pass_and_lands_on_a_question(play):
    assert play(duel([SEEDLING]), f"play {SEEDLING}", "undo").count(f"Play {SEEDLING}") == 2
    assert play(under_attack(), "until", "stops all never", "undo").count("Play a Treatment?") == 2


def test_a_shared_keyboard_shows_the_same_whatever_is_held(play):
    lines = ["", f"play {SEEDLING}", "", "end turn"]
    text = play(duel([SEEDLING], [TREATMENT]), *lines, rival=None)
    assert text == play(duel([SEEDLING], ["Sativa"]), *lines, rival=None)
    assert (text.count("Bo may step in"), text.count("Pass the keyboard")) == (2, 1)


def test_stepping_in_hands_the_keyboard_over(play):
    text = play(duel([SEEDLING], [TREATMENT]), "", f"play {SEEDLING}", "step", "", "undo", rival=None)
    assert (
        text.index("Pass the keyboard to Bo")
        < text.index(f"Play {TREATMENT}")
        < text.index("nothing to undo")
    )
