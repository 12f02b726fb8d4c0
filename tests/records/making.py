import gzip
import json
from pathlib import Path

import potager
from potager.games import kit
from potager.records.recorder import Recorder

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(game):
    return FIXTURES / f"{game}-record-v1.json.gz"


def fixture_json(game):
    return json.loads(gzip.decompress(fixture(game).read_bytes()))


def recorded(name, bot="greedy", seed=3, **options):
    """A whole game's record, and the live scene of every viewer after each step."""
    game_kit, game = kit(name), potager.load(name, **options)
    recorder = Recorder(game_kit, game, game_kit.presenter(game.new(seed)))
    presenter, chooser, scenes = recorder.presenter, potager.bot(bot, seed=seed), []
    while True:
        scenes.append({seat: presenter.scene(seat) for seat in [None, *range(game.players)]})
        if (state := presenter.state).is_over:
            break
        move = chooser.choose(game, state.view(state.to_move))
        # Of several like cards, touch the one that would not have been taken unasked.
        hand = scenes[-1][state.to_move].zones.get(f"hand/{state.to_move}")
        recorder.play([state.move_text(move)], hand[0] if hand else None)
    names = [f"Player {seat + 1}" for seat in range(game.players)] + game_kit.automata(game)
    return recorder.record(seed, names, [bot] * game.players), scenes
