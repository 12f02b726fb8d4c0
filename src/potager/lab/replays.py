"""A study's games as records. None is kept while the study runs: any game can be played again."""

from collections.abc import Callable
from concurrent.futures import wait

from potager.lab.candidates import told
from potager.lab.playing import GameRun
from potager.lab.rules import playtest_of
from potager.lab.studies.study import Sample, listed
from potager.records.schema import MAX_NAME_LENGTH, MAX_TEXT, Record
from potager.workers import Pool

# A game that never ends is cut to what a record can hold.
_MAX_STEPS = 5_000
_SECONDS_ONCE_STOPPED = 1.0


def records_of(samples: dict[str, Sample], workers: int, is_stopped: Callable[[], bool]) -> dict[str, Record]:
    """A game may take any time, so a study that is stopped has only those that are quickly done."""
    if not samples:
        return {}
    with Pool(min(workers, len(samples))) as pool:
        futures = {file: pool.submit(record_of, sample) for file, sample in samples.items()}
        while not is_stopped() and wait(futures.values(), 0.1).not_done:
            pass
        done = wait(futures.values(), _SECONDS_ONCE_STOPPED).done
    return {
        file: record for file, future in futures.items() if future in done and (record := future.result())
    }


def record_of(sample: Sample) -> Record | None:
    """Up to its failure, if it fails. None if it can't even be dealt."""
    arm, game, notice = sample.arm, sample.game, f"From the lab. {sample.caption}."
    try:
        run = GameRun(arm, playtest_of(arm.editions[game.edition].rules), game, _MAX_STEPS)
    except Exception:
        return None
    try:
        run.play()
    except Exception as error:
        notice += f" It stops here: {type(error).__name__}: {error}"
    if run.recorder is None:
        return None
    playtest, decks = run.playtest, run.seating.decks
    names = [f"Bot {seat + 1}" for seat in range(playtest.game.players)]
    notice += "".join(f" {name} plays {deck}." for name, deck in zip(names, decks, strict=False))
    notice += "".join(
        f" {names[seat]} is given {listed(cards)}." for seat, cards in sorted(run.gifts.items()) if cards
    )
    if run.candidate is not None and run.seating.hero is not None:
        notice += told(run.candidate, playtest, names[run.seating.hero])
    bots: list[str | None] = [player.bot.rpartition(":")[2][:MAX_NAME_LENGTH] for player in run.players]
    try:
        record = run.recorder.record(run.seed, names + playtest.kit.automata(playtest.game), bots)
    except Exception:
        return None  # The failure left the game in no state to be described.
    record.notice = notice[:MAX_TEXT]
    return record
