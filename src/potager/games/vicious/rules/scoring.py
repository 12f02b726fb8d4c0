"""Counting points (V27 to V30)."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import finding, lasting
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.counts import host_of
from potager.games.vicious.rules.garden import Garden, Spot
from potager.games.vicious.rules.gardener_verbs import BY_SIZE, INSTEAD, MULTIPLIED, RAISED, Points
from potager.games.vicious.rules.verb import verb_of
from potager.model.abilities import Frame

FACE_DOWN_POINTS: Final = 2


def _has_effects(board: Board, garden: Garden) -> bool:
    """Whether its Victory Cards' effects count at the end. Fern's do only in the harder game."""
    return not garden.is_fern or "scores_bonuses" in board.options.fern


def _marks(board: Board, garden: Garden) -> i64:
    marks = garden.marks
    return marks if marks and _has_effects(board, garden) else garden.granted


def plot_points(board: Board, garden: Garden, plot: Spot) -> i64:
    marks = _marks(board, garden)
    if plot.afflicted and (not marks & c.IGNORES_PESTILENCE or marks & c.NO_BONUSES):
        return 0
    return 0 if marks & c.PLANTS_SCORE_NOTHING else plot.size


def bird_bath_points(board: Board, garden: Garden, plot: Spot) -> i64:
    return plot_points(board, garden, plot) if plot.bird_bath and not plot.afflicted else 0


def bonus_points(board: Board, garden: Garden, card: i64) -> i64:
    """What a Victory Card in this garden adds to its 8 points, or takes off."""
    won = board.card(card)
    points = scored(board, garden.seat, won, p.NOWHERE) if won.is_typed else verb_of(won).bonus(garden)
    if not points or not garden.has_unafflicted(card) or not _has_effects(board, garden):
        return 0
    return 0 if points > 0 and garden.marks & c.NO_BONUSES else points


def scored(board: Board, seat: i64, card: c.Card, host: i64, printed: i64 = 0) -> i64:
    """What a card's `score:` abilities come to. One that reads a hand counts only at the end.

    What a Plant "is worth" takes the place of `printed`. With a condition, it overrides what came before.
    """
    points: i64 = 0
    own: i64 = 0
    is_replaced = False
    for ability in card.abilities:
        if ability.trigger is not t.SCORE or (card.scores_secretly and not board.is_over):
            continue
        frame = lasting.frame_for(seat, card.number, host, ability)
        for at, amount in lasting.steps_in_force(board, frame):
            verb = ability.steps[at].verb
            assert isinstance(verb, Points)
            if verb.query.what in (MULTIPLIED, RAISED):
                points += _added_to_plots(board, frame, verb.query, amount)
            elif card.kind == c.PLANT and verb.query.what in (INSTEAD, BY_SIZE):
                if ability.condition is not None or ability.steps[at].condition is not None:
                    own = 0
                own += verb.worth(board, frame, amount)
                is_replaced = True
            else:
                points += verb.worth(board, frame, amount)
    return points + (own if is_replaced else printed)


def _added_to_plots(board: Board, frame: Frame, query: Query, amount: i64) -> i64:
    """If the words leave the Plot open, it is the one that gains most."""
    added: list[int] = []
    for plot in finding.spots(board, frame, query.parts[0], [frame.seat]):
        worth = _worth_of_plot(board, plot)
        size = finding.size_of(board, plot)
        cards = finding.lying_on(board, plot).count(c.WILD) if query.parts[0].sorts else size
        if query.what == MULTIPLIED:
            added.append(worth * cards // size * (amount - 1))
        else:
            added.append(amount * cards if worth or not p.is_plot(plot) else 0)
    return max(added) if added and query.parts[0].pick == q.CHOSEN else sum(added)


def _worth_of_plot(board: Board, place: i64) -> i64:
    garden = board.gardens[p.seat_of(place)]
    if not p.is_plot(place):
        return further_points(board, garden) if finding.is_any_plot(place) else 0
    return plot_points(board, garden, board.spot(place)) + bird_bath_points(board, garden, board.spot(place))


def further_points(board: Board, garden: Garden) -> i64:
    """Each Plant of the further category is worth what its effect says, or else its own points."""
    if _marks(board, garden) & c.PLANTS_SCORE_NOTHING:
        return 0
    plot, plants = p.at(garden.seat, p.FURTHER_PLOT), board.holdings(garden.seat).further
    cards = [board.card(number) for number in set(plants)]
    return sum(
        [plants.count(card.number) * scored(board, garden.seat, card, plot, card.points) for card in cards]
    )


def helper_points(board: Board, seat: i64, number: i64) -> i64:
    """Of all the gardener's copies."""
    card = board.card(number)
    slots = [helper.slot for helper in board.holdings(seat).helpers if helper.card == number]
    return sum([card.points + scored(board, seat, card, host_of(seat, slot)) for slot in slots])


def goal_points(board: Board, seat: i64) -> i64:
    """As things stand, which only that gardener may know before the end."""
    return sum([scored(board, seat, board.card(goal), p.NOWHERE) for goal in board.holdings(seat).goals])


def _extra_points(board: Board, garden: Garden) -> i64:
    seat, holdings = garden.seat, board.holdings(garden.seat)
    points = holdings.points + further_points(board, garden)
    for card in {helper.card for helper in holdings.helpers}:
        points += helper_points(board, seat, card)
    return points + goal_points(board, seat) if board.is_over else points


def token_points(board: Board, seat: i64) -> i64:
    return board.options.seats if board.token == seat else 0


def score(board: Board, seat: i64) -> i64:
    garden = board.gardens[seat]
    points = token_points(board, seat) + FACE_DOWN_POINTS * len(garden.face_down)
    for plot in garden.plots:
        points += plot_points(board, garden, plot) + bird_bath_points(board, garden, plot)
    for card in garden.victory:
        points += board.card(card.slot).points + bonus_points(board, garden, card.slot)
    return points + _extra_points(board, garden) if board.has_effects else points


def scores(board: Board) -> list[i64]:
    return [score(board, seat) for seat in range(board.options.seats)]


def standings(board: Board) -> list[tuple[i64, i64]]:
    """Each side's points, and the Plants that break a tie."""
    sides = board.options.sides
    totals = [(0, 0)] * sides
    for seat, garden in enumerate(board.gardens):
        points, plants = totals[seat % sides]
        totals[seat % sides] = (
            points + score(board, seat),
            plants + garden.plant_count() + len(board.holdings(seat).further),
        )
    return totals


def leaders(board: Board) -> list[i64]:
    totals = standings(board)
    best = max(totals)
    return [seat for seat in range(board.options.seats) if totals[seat % board.options.sides] == best]
