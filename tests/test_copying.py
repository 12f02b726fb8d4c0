"""States, games, bots and views can be copied and pickled. test_compiled.py runs this compiled too."""

import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import potager

ROOT = Path(__file__).parents[1]
SETUPS = [
    ("vicious", {"players": 1, "fern": ["head_start"]}),
    ("vicious", {"players": 4, "teams": 2, "vicious_victories": True, "stacked_markers": True}),
    ("marvin", {"players": 3, "length": "short"}),
    ("nabis", {"decks": ["Hothouse", {"Sativa": 40, "Bulrush": 20}], "redraw": True}),
    ("pebbles", {"players": 3}),
]
SHEETS = {
    "vicious": "name,cost\nManure,1 any\n",
    "marvin": "name,kind,count,cost\nBee Queen,ally,9,1\n",
    "nabis": "name,power\nBulrush,9\n",
    "pebbles": "name,kind,count,worth\nJet,herb,9,15\n",
}
WAYS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda thing: pickle.loads(pickle.dumps(thing)),
    "oldest pickle": lambda thing: pickle.loads(pickle.dumps(thing, 0)),
}
every_way = pytest.mark.parametrize("duplicate", WAYS.values(), ids=WAYS)
pytestmark = pytest.mark.usefixtures("pebbles")


class Stubborn(potager.Bot):
    def __init__(self, place):
        super().__init__(1)
        self.place = place

    def choose(self, game, view):
        return game.sample(view, self._chance.below(100)).legal_moves()[self.place]


def play(game, state, bot, decisions):
    """Returns the position that it reaches."""
    for _ in range(decisions):
        if not state.is_over:
            state.apply(bot.choose(game, state.view(state.to_move)))
    return state.position()


@every_way
@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_copies_play_on_identically_and_alone(name, options, duplicate):
    game, bot = potager.load(name, **options), potager.bot("random", seed=1)
    state = game.new(seed=1)
    for _ in range(6):
        before, view = play(game, state, bot, 7), state.view(0)
        twins = [duplicate(each) for each in (game, state, bot)]
        assert twins[0].options == game.options
        assert twins[0].new(seed=2).position() == game.new(seed=2).position()
        assert duplicate(game.sample(duplicate(view), 3)).position() == game.sample(view, 3).position()
        after = play(*twins, 15)
        assert state.position() == before
        assert play(game, state, bot, 15) == after


@every_way
def test_every_kind_of_bot_keeps_its_settings_and_its_chance(duplicate):
    game = potager.load("marvin")
    bots = [potager.bot(name, seed=1) for name in ("random", "easy", "greedy")]
    bots += [potager.bot("search", seed=1, iterations=4), Stubborn(-1)]
    bots += [potager.bot("search", 1, iterations=4, weights=ROOT / "tests/fixtures/marvin-weights-v1.json")]
    for bot in bots:
        play(game, game.new(seed=1), bot, 3)
        twin = duplicate(bot)
        assert type(twin) is type(bot)
        assert play(game, game.new(seed=2), twin, 12) == play(game, game.new(seed=2), bot, 12)


def test_another_process_plays_on_when_the_sheets_are_gone(tmp_path):
    tables = []
    for name, options in SETUPS:
        sheet = tmp_path / "cards.csv"
        sheet.write_text(SHEETS[name])
        game, bot = potager.load(name, extra_cards=sheet, **options), potager.bot("easy", seed=1)
        sheet.unlink()
        tables.append((game, game.new(seed=1), bot))
        play(*tables[-1], 9)
    script = """import json, pickle, sys
tables = pickle.load(sys.stdin.buffer)
from tests.test_copying import play
print(json.dumps([[table[0].options, play(*table, 60)] for table in tables]))"""
    other = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(tables),
        stdout=subprocess.PIPE,
        cwd=ROOT,
        check=True,
    )
    assert json.loads(other.stdout) == [[table[0].options, play(*table, 60)] for table in tables]
