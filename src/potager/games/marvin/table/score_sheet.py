"""The itemised score."""

from potager.engine.presenter import ScoreRow, ScoreSheet
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import scoring
from potager.games.marvin.rules.board import Board
from potager.model.cards import NO_CARD

_ROWS = {c.STARTER: "Starters", c.ALLY: "Allies", c.TOOL: "Tools", c.BOON: "Boons", c.THREAT: "Trophies"}


def score_sheet(board: Board) -> ScoreSheet:
    rows = []
    cards, honey = board.options.cards, board.options.honey
    by_kind = [[0] * len(board.players) for _ in c.KINDS]
    for seat, player in enumerate(board.players):
        for card in player.owned():
            by_kind[cards[card].kind][seat] += honey[card]
    for kind, label in [*_ROWS.items(), (c.GNOME, cards[board.options.set.gnome].name)]:
        if any(by_kind[kind]) or kind not in (c.STARTER, c.GNOME):
            rows.append(ScoreRow(label, [each or None for each in by_kind[kind]]))
    seats = range(board.seats)
    for label, points in (
        ("End-of-game abilities", [scoring.computed(board, seat) for seat in seats]),
        ("Earned honey", [board.players[seat].honey for seat in seats]),
    ):
        if any(points):
            rows.append(ScoreRow(label, [each or None for each in points]))
    drawn = [None if each.tie_break == NO_CARD else honey[each.tie_break] for each in board.players]
    was_drawn = any(each is not None for each in drawn)
    if was_drawn:
        rows.append(ScoreRow("Tie-break card", drawn))
    winners = scoring.leaders(board) if board.is_over else []
    return ScoreSheet(rows, scoring.scores(board), [], [], winners, _notes(board, winners, was_drawn))


def _notes(board: Board, winners: list[int], was_drawn: bool) -> list[str]:
    if len(winners) > 1 and not was_drawn:
        return ["Level on honey, with no Gnome to decide it, and no card has been drawn to break the tie."]
    if len(winners) > 1:
        return ["Level on honey, and level again after the draw. Make a smoothie, and have a rematch."]
    if was_drawn:
        return ["Level on honey, so a card from a fan of twenty decided it."]
    return ["Level on honey, so the Gnome decided it."] if winners and len(scoring.tied(board)) > 1 else []
