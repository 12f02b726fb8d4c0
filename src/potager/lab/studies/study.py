"""What every study starts from, and what it leaves to be published."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from potager.engine.game import Json
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace
from potager.lab.arms import Arm, GameId, Player
from potager.lab.charts import Section
from potager.lab.figures import Figure
from potager.lab.rules import Rules, digest, playtest_of
from potager.lab.runner import Runner
from potager.lab.tally import Tally, key

Level = Literal["problem", "note", "fine", "unsure"]
LEVELS: tuple[Level, ...] = ("problem", "note", "fine", "unsure")
_MAX_SAMPLES = 24  # Each adds some 50 kB to the page.


class Finding(Struct):
    level: Level
    topic: str
    text: str
    card: str | None = None
    replay: str | None = None


class Check(Struct):
    """The search bot's figure for something that a fast bot found extreme."""

    about: str
    bot: str
    figure: Figure
    search_bot: str
    search_figure: Figure
    outcome: Literal["agrees", "disagrees", "unclear", "not checked"]


class Sample(NamedTuple):
    arm: Arm
    game: GameId
    caption: str


class Played(NamedTuple):
    """One edition of an arm."""

    arm: Arm
    tally: Tally


@dataclass
class Study:
    kind: str
    rules: Rules
    player: Player
    seed: int
    margin: float  # How far above typical a card's effect must be, to be flagged.
    runner: Runner
    subject: str = ""  # What was studied, in a line.
    most_check_games: int | None = None  # For the search bot. With None, a share of the study's.
    checks: list[Check] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    facts: Json = field(default_factory=dict)  # Its own part of the JSON.
    samples: dict[str, Sample] = field(default_factory=dict)  # By the name of the record's file.
    faces: dict[str, CardFace] = field(default_factory=dict)  # Of the cards that findings name.
    attachments: dict[str, tuple[Path, bytes]] = field(default_factory=dict)  # Further files to write.
    written: dict[str, Path] = field(default_factory=dict)  # Its files, by what each is.

    @property
    def playtest(self) -> Playtest:
        return playtest_of(self.rules)

    @property
    def band(self) -> tuple[float, float]:
        """The effects that are not flagged. A card can be far better than the rest, but not far worse."""
        return -self.margin / 2, self.margin

    @property
    def bots(self) -> str:
        return f"{self.player} in every seat"

    def seed_for(self, *stream: object) -> int:
        """Arms with the same stream are dealt the same games, and others' are unrelated."""
        return int(digest(key(self.seed, *stream))[:12], 16)

    def find(
        self, level: Level, topic: str, text: str, replay: str | None = None, card: str | None = None
    ) -> None:
        self.findings.append(Finding(level, topic, text, card, replay))

    def sample(self, played: list[Played], name: str, caption: str) -> str | None:
        """The file of a game that shows the thing named, from the first of these that has one."""
        for arm, tally in played:
            if name in tally.samples and len(self.samples) < _MAX_SAMPLES:
                return self.keep(Sample(arm, tally.samples[name][1], caption))
        return None

    def keep(self, sample: Sample) -> str:
        words = "-".join(re.findall("[a-z0-9]+", sample.caption.lower()))[:48].strip("-")
        file = f"{len(self.samples) + 1:02}-{words or 'game'}.json.gz"
        self.samples[file] = sample
        return file


def listed(names: list[str], most: int = 8) -> str:
    """As in "A, B and C"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def ordinal(place: int) -> str:
    """From 0."""
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
    return words[place] if place < len(words) else f"{place + 1}th"
