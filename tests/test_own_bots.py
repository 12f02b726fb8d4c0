"""Users' own bots, in `potager sim`."""

import pytest

from tests.test_commands import potager as command

OWN_BOTS = """
class First:
    def choose(self, game, view):
        return game.sample(view, 0).legal_moves()[0]

class Cheat:
    def choose(self, game, view):
        return -1

class Broken:
    def choose(self, game, view):
        return view["nothing"]
"""


@pytest.mark.parametrize(
    ("bot", "status", "words"),
    [
        ("mine:First", 0, '"bots": ["mine:First", "greedy"], "wins": ['),
        ("mine.py:Cheat", 2, "chose badly"),
        ("mine:Broken", 2, "mine.py, line 12: KeyError"),
        ("mine:Frist", 2, "First"),
    ],
)
def test_a_users_own_bot_plays_or_is_told_what_went_wrong(tmp_path, bot, status, words):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    done = command("sim", "nabis", "--games", 2, "--bots", f"{bot},greedy", "--json", cwd=tmp_path)
    assert done.returncode == status
    assert words in " ".join((done.stdout + done.stderr).split())
