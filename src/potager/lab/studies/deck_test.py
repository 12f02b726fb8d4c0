"""One deck against each of the set's: first with the study's bot, then with the search bot."""

from collections import defaultdict
from collections.abc import Callable

from msgspec import Struct

from potager.engine.decks import Counts
from potager.lab import figures
from potager.lab.arms import Candidate, Player
from potager.lab.charts import Dots, Mark, Section
from potager.lab.figures import Figure, worded
from potager.lab.studies.checks import CHECKER
from potager.lab.studies.seatings import deck_names
from potager.lab.studies.strongest.field import field_arm, field_seatings, result_of
from potager.lab.studies.study import Played, Study
from potager.lab.tally import Tally, key

_STYLE_SHARE = 0.1  # Of a test's games.
_CHECK_GAMES = 180  # On top of the study's own, of which a small study gets no more than a quarter.
_CHECK_ROUNDS = 3  # At most: one to choose a style, one to check, and another if the result is in doubt.
_CHECKING = "Checking with the search bot"
_EXTREME = 0.25, 0.75
_LEAST_DISAGREEMENT = 0.10
_ROUNDS = (0.06, 0.14, 0.25, 0.4, 0.6, 0.8, 1.0)  # How much has been played by each telling of the figures.


class DeckWins(Struct):
    """With one bot in both seats."""

    bot: str
    style: str  # How the deck was played, if the bot alone played it clearly worse.
    wins: Figure
    against: dict[str, Figure]

    @property
    def players(self) -> str:
        return f"{self.bot} in both seats" + f", and a player who {self.style}" * bool(self.style)


class DeckTest:
    """A deck and the decks that it meets. `tell` is called whenever the study's facts have changed."""

    def __init__(self, study: Study, name: str, cards: Counts, tell: Callable[[], None]) -> None:
        self.study, self.name, self.cards = study, name, cards
        self.styles: dict[Player, str] = defaultdict(str)
        self._needs_check = study.player.bot != CHECKER.bot
        self._tell = tell
        self._rivals = deck_names(study.playtest)
        self._seatings = field_seatings(study.playtest, name)
        self._played: dict[Player, list[Played]] = defaultdict(list)
        study.facts |= {"deck": {"name": name, "cards": cards}, "disagree": False}

    @property
    def lap(self) -> int:
        """The deals in which the deck meets every rival, going first and second."""
        return len(self._seatings)

    def contest(
        self, stage: str, player: Player, heats: list[list[Candidate]], games: float, is_paired: bool = False
    ) -> list[Played]:
        """The candidates of a heat play the same deals, which no other heat and no other call has.

        If `is_paired`, each one's gain over the first is tallied.
        """
        deals = int(games) // max(1, sum(map(len, heats)))
        deals -= deals % (self.lap if deals > self.lap else len(self._rivals))
        arms = []
        for number, heat in enumerate(heats):
            places = range(len(heat) * is_paired)
            gains = {key("gain", at): [(each == at) - (each == 0) for each in places] for at in places[1:]}
            stream = key(stage, len(self.study.runner.played), number)
            arms.append(field_arm(self.study, stream, heat, deals, player, self._seatings, gains))
        tallies = self.study.runner.play(stage, arms, is_check=stage == _CHECKING)
        return [Played(arm, each[0]) for arm, each in zip(arms, tallies, strict=True)]

    def choose_style(self, stage: str, player: Player, styles: list[str], games: float) -> None:
        """The bot plays the deck its own way, unless a style is clearly better.

        The check has few games to tell that by, so there a style that has proved itself need only not lose.
        """
        heat = [Candidate(self.cards, style) for style in ["", *styles]]
        [(_, tally)] = self.contest(stage, player, [heat], games, is_paired=True)
        gains = {style: figures.mean(tally.sum("gain", at), step=1) for at, style in enumerate(styles, 1)}
        better = {style: gain.low for style, gain in gains.items() if gain.low > 0}
        if stage == _CHECKING:
            better = {style: 0 for style, gain in gains.items() if (gain.value or 0) >= 0}
        self.styles[player] = max(better, key=better.__getitem__, default="")

    def play(self, stage: str, player: Player, games: float) -> None:
        self._played[player] += self.contest(
            stage, player, [[Candidate(self.cards, self.styles[player])]], games
        )
        self.study.facts["result" if player == self.study.player else "check"] = self._wins(player)
        self._tell()

    def check(self) -> None:
        """A fast bot can misplay a deck to any figure, so any result is checked, and one in doubt twice."""
        if not self._needs_check:
            return
        if (most := self.study.most_check_games) is None:
            most = min(_CHECK_GAMES, self.study.runner.planned // 4)
        games = most / _CHECK_ROUNDS
        if style := self.styles[self.study.player]:
            self.choose_style(_CHECKING, CHECKER, [style], games)
        for _ in range(2):
            self.play(_CHECKING, CHECKER, games)
            fast, slow = (self._wins(each).wins for each in (self.study.player, CHECKER))
            if fast.value is None or slow.value is None:
                continue
            is_wide = abs(slow.value - fast.value) >= _LEAST_DISAGREEMENT
            self.study.facts["disagree"] = is_wide and (slow.low > fast.high or slow.high < fast.low)
            is_settled = self.study.most_check_games is None and not is_wide
            if is_settled and _EXTREME[0] <= fast.value <= _EXTREME[1]:
                return

    def _wins(self, player: Player) -> DeckWins:
        total = Tally()
        for _, tally in self._played[player]:
            total.add(tally)
        result = result_of(self._played[player][0].arm, total)
        style = self.study.playtest.styles.get(self.styles[player], "")
        return DeckWins(str(player), style, result.wins, result.against)

    def report(self) -> None:
        """The deck's wins, as findings and charts."""
        study, name = self.study, self.name
        results = [self._wins(each) for each in [study.player, *[CHECKER] * self._needs_check]]
        rivals = self._rivals[0] if len(self._rivals) == 1 else f"the {len(self._rivals)} decks"
        first, *other = results[::-1] if study.facts["disagree"] else results
        text = f"{name} wins {worded(first.wins, 'share')} against {rivals}, with {first.players}."
        replay = study.sample(self._played[study.player], key("wins", 0), f"{name} wins")
        if first.wins.value is None:
            study.find("unsure", "wins", f"There were not enough games to say how often {name} wins.")
        elif other and other[0].wins.value is None:
            study.find("unsure", "wins", f"{text} The search bot played too few games to check that.", replay)
        else:
            text += " The bots disagree." * study.facts["disagree"]
            text += "".join(f" With {each.players}, it wins {worded(each.wins, 'share')}." for each in other)
            is_notable = study.facts["disagree"] or first.wins.is_outside(*_EXTREME)
            study.find("note" if is_notable else "fine", "wins", text, replay)
        lead = f"{name} meets each deck equally often, going first and second."
        study.sections.append(Section("wins", "How often it wins", lead, [_chart(each) for each in results]))
        if not study.runner.is_stopped:  # Whole laps leave a few games over.
            study.runner.planned = study.runner.games


def _chart(result: DeckWins) -> Dots:
    marks = [Mark("All decks", result.wins)]
    marks += [Mark(deck, wins) for deck, wins in result.against.items() if wins.value is not None]
    return Dots(f"Wins with {result.bot}", result.players, "share", marks, 0.5)


def run_test(test: DeckTest, games: int) -> None:
    study = test.study
    test.choose_style("Finding how to play it", study.player, [*study.playtest.styles], games * _STYLE_SHARE)
    began = study.runner.games
    for share in _ROUNDS:
        due = began + (games - began) * share
        test.play("Playing", study.player, max(0, due - study.runner.games))
    test.check()
    test.report()
