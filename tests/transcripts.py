"""Seeded random games written out with their logs, so that a diff explains any change in the rules.

After a change that is meant to alter play, write them again: python -m tests.transcripts
"""

import json
import os
from pathlib import Path

from potager.engine.events import plain
from potager.games import kit
from tests.conftest import NIBBLERS
from tests.test_contract import SETUPS, decisions, first_cards, load

FOLDER = Path(__file__).parent / "fixtures" / "transcripts"
_SEEDS = 3
_NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def transcript(setup):
    return "".join(f"{line}\n" for seed in range(_SEEDS) for line in _game(setup, seed, has_log=seed == 0))


def _game(setup, seed, has_log):
    name = SETUPS[setup][0]
    cards = first_cards(name)
    game, moves = load(setup, cards), {}
    presenter, names = (
        kit(name).presenter(game.new(seed=seed)),
        _NAMES[: game.players] + kit(name).automata(game),
    )

    def log(events):
        told = [(event.private or event.public).words for event in events if has_log]
        return [f"    {plain(words, names, None)}" for words in told if words]

    def flushed():
        return [f"{names[seat]}: {'; '.join(moves.pop(seat))}" for seat in list(moves)]

    yield f"# Seed {seed}"
    yield from log(presenter.opening())
    for state, move in decisions(setup, seed, cards):
        seat, text = state.to_move, state.move_text(move)
        if seat not in moves:
            yield from flushed()
        moves.setdefault(seat, []).append(text)
        if lines := log(presenter.play(move)):
            yield from flushed() + lines
    yield from flushed()
    yield f"Scores {presenter.state.scores()}, winners {presenter.state.winners()}"
    for key, value in presenter.state.position().items():
        yield f"    {key}: {json.dumps(value, ensure_ascii=False)}"


if __name__ == "__main__":
    os.environ["POTAGER_GAMES"] = str(NIBBLERS)
    FOLDER.mkdir(exist_ok=True)
    for each in SETUPS:
        (FOLDER / f"{each}.txt").write_text(transcript(each), "utf-8")
