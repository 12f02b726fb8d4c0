"""A candidate against the field: the set's own decks, or in other games the bots as they usually play."""

from msgspec import Struct

from potager.engine.game import Json
from potager.engine.playtest import Playtest
from potager.lab import figures
from potager.lab.arms import Arm, Candidate, Edition, Player, Seating
from potager.lab.candidates import CHALLENGER
from potager.lab.figures import Figure
from potager.lab.studies.seatings import deck_names
from potager.lab.studies.study import Study
from potager.lab.tally import Tally


class Result(Struct):
    wins: Figure
    against: dict[str, Figure]  # Each deck of the field.
    turns_to_win: Figure


def field_seatings(playtest: Playtest, name: str = CHALLENGER) -> list[Seating]:
    """The hero meets each deck, going first and second. The candidate's deck is left to be filled in."""
    names, decks = deck_names(playtest), playtest.decks()
    if not names:
        return [Seating(hero=seat) for seat in range(playtest.game.players)]
    found = []
    for lap in range(2):
        for at, rival in enumerate(names):
            options: Json = {"decks": [None, playtest.deck_option(rival, decks[rival])]}
            if playtest.options.get("first") is None:
                options["first"] = (lap + at) % 2
            found.append(Seating(options, [name, rival], 0))
    return found


def field_arm(
    study: Study,
    stream: str,
    candidates: list[Candidate],
    deals: int,
    player: Player,
    seatings: list[Seating],
    contrasts: dict[str, list[int]] | None = None,
) -> Arm:
    """Every candidate plays every deal, so it is `deals` games for each. Arms of one stream share deals."""
    editions = [Edition(study.rules, seatings)]
    seed = study.seed_for("field", stream)
    return Arm(stream, deals, seed, editions, player, candidates=candidates, contrasts=contrasts or {})


def result_of(arm: Arm, tally: Tally) -> Result:
    """For an arm with one candidate."""
    rivals = dict.fromkeys(seating.decks[1] for seating in arm.editions[0].seatings if seating.decks)
    return Result(
        figures.share(tally.sum("wins", 0)),
        {rival: figures.share(tally.sum("against", rival)) for rival in rivals},
        figures.mean(tally.sum("turns to win", 0)),
    )
