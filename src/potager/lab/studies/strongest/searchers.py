"""The search bots of `potager lab decks`."""

from potager.lab.arms import Player
from potager.lab.studies.study import Study

SCOUT = Player("search", 12)  # It tries many decks, against the fast bot.
_JUDGE = Player("search", 12)  # It plays every seat, when a find is confirmed.
_FEWEST_JUDGED = 48


def judge_of(study: Study) -> Player:
    """The study's own bot, if that searches further."""
    return study.player if (study.player.iterations or 0) > (_JUDGE.iterations or 0) else _JUDGE


def judged_games(games: int, share: float) -> int:
    """They are slow, so they are a small share of a study. A small study still has enough for a figure."""
    return max(int(games * share), min(-(-games // 2), _FEWEST_JUDGED))
