"""The search bots of `potager lab decks`."""

from potager.lab.arms import Player, shared_out
from potager.lab.studies.study import Study

SCOUT = Player("search", 12)  # It tries many decks, against the fast bot.
_JUDGE = Player("search", 12)  # It plays every seat, when a find is confirmed.


def judge_of(study: Study) -> Player:
    """The study's own bot, if that searches further."""
    return study.player if (study.player.iterations or 0) > (_JUDGE.iterations or 0) else _JUDGE


def search_bot_games(study: Study, games: int, shares: list[float], fewest: int) -> list[int]:
    """For each of some stages, given as shares of the study's games.

    Even in a small study the first has `fewest`, for a figure. --check-games sets their total.
    """
    scale = study.playtest.slowness() ** 0.7  # Cards that slow greedy down slow the search bot far less.
    usual = [int(games * share * scale) for share in shares]
    usual[0] = max(usual[0], min(games // 3, fewest))
    if study.most_check_games is None:
        return usual
    return shared_out(min(study.most_check_games, games // 2), [each + 0.001 for each in usual])
