"""The score, which is HP."""

from potager.engine.presenter import ScoreRow, ScoreSheet
from potager.games.nabis.rules.board import STARTING_HP, Board
from potager.games.nabis.rules.turn import winners


def score_sheet(board: Board) -> ScoreSheet:
    totals = [player.hp for player in board.players]
    rows = [
        ScoreRow("HP at the start", [STARTING_HP, STARTING_HP]),
        ScoreRow("Gained or lost", [hp - STARTING_HP for hp in totals]),
    ]
    won = winners(board)
    return ScoreSheet(rows, totals, [], [], won, _notes(board) if won else [], is_drawn=len(won) == 2)


def _notes(board: Board) -> list[str]:
    losers = [player for player in board.players if player.has_lost]
    if not losers:
        return [f"Nobody had lost after {board.turns_taken} turns."]
    if len(losers) == 2:
        return ["Both Gardeners lost at the same moment."]
    return ["Having to draw from an empty deck loses, whatever the HP."] if losers[0].ran_dry else []
