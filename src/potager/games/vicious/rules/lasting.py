"""Lasting effects: those of cards in gardens, and those that a step has set for some turns."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import carrying, finding
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import BUYING, PAYING, Board
from potager.games.vicious.rules.counts import host_of, subjects
from potager.games.vicious.rules.extras import MAX_SPECIALISTS, THIS_TURN, TO_PASS, Rule
from potager.games.vicious.rules.places import seat_of, slot_of
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.model.abilities import NOT_BEGUN, Ability, Frame, Trigger, holds_in

# A lasting step's `what`.
RESUPPLY: Final = 1  # With a `sign` of 0, it is the size itself.
COST: Final = 2  # Of the cards that it means. `which` may say only the next or first.
NO_PLANTING: Final = 3
MARK: Final = 4  # `which` is a garden's mark.
GUARD: Final = 5  # `which` is a spot's guards.
CAPACITY: Final = 6
NO_SPECIALISTS: Final = 7
FEW_SPECIALISTS: Final = 8
OPEN_HAND: Final = 9

NEXT: Final = 1
FIRST: Final = 2
NEXT_THIS_TURN: Final = 3
WAIVED: Final = -99  # As a `sign`: the whole cost.
_MAX_SURCHARGE: Final = 6
_ADDED: Final = "Plants added to a cost"

# How long.
FOR_THIS_TURN: Final = 0
UNTIL_YOUR_NEXT_TURN: Final = 1
ON_NEXT_TURN: Final = 2
FOR_ROUNDS: Final = 3
FOR_GOOD: Final = 4
UNTIL_AN_EVENT: Final = 5
LAST_TURN: Final = 9999
MAX_TIMED: Final = 200


@final
class Lasting(SheetVerb):
    def __init__(self, query: Query) -> None:
        super().__init__(query)
        self.span: i64 = FOR_THIS_TURN
        self.rounds: i64 = 1

    def rules(self, board: Board, frame: Frame, amount: i64) -> list[Rule]:
        query = self.query
        about: list[tuple[int, int, int]] = []
        for actor in subjects(board, frame, query):
            share = self.share(board, frame, actor, amount)
            if query.what != GUARD and query.what != CAPACITY:
                about.append((actor, p.NOWHERE, share))
            elif self.chooses_spot() or finding.names_one(query) or query.states:
                about += [(seat_of(place), place, share) for place in self.spots(board, frame, actor)]
            else:
                about += [(seat, p.NOWHERE, share) for seat in self.owners(board, frame, actor)]
        return [
            Rule(frame.card, frame.ability.number, frame.at, seat, share, place, frame.it_card)
            for seat, place, share in about
            if share
        ]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self.rules(board, frame, 1)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        now, seats = board.turns_taken, board.options.seats
        for rule in self.rules(board, frame, amount):
            rule.first = rule.last = now
            if self.span == ON_NEXT_TURN:
                rule.first = rule.last = now + (rule.seat - board.turn + seats - 1) % seats + 1
            elif self.span == UNTIL_YOUR_NEXT_TURN:
                rule.last = now + (frame.seat - board.turn + seats - 1) % seats
            elif self.span == FOR_ROUNDS:
                is_over = board.extras.stage is TO_PASS
                rule.last = min(now + self.rounds * seats - (0 if is_over else 1), LAST_TURN)
            elif self.span >= FOR_GOOD:
                rule.last = LAST_TURN
            if len(board.extras.timed) < MAX_TIMED:
                board.extras.timed.append(rule)
            else:
                board.reach_limit(MAX_TIMED, "lasting effects", frame.card)
        self.tell(board, frame)


def _verb_of(board: Board, rule: Rule) -> Lasting:
    verb = board.card(rule.card).abilities[rule.ability].steps[rule.at].verb
    assert isinstance(verb, Lasting)
    return verb


def query_of(board: Board, rule: Rule) -> Query:
    return _verb_of(board, rule).query


def end_with_event(board: Board) -> None:
    board.extras.timed = [rule for rule in board.extras.timed if _verb_of(board, rule).span != UNTIL_AN_EVENT]


def working(board: Board, seat: i64) -> list[tuple[int, int]]:
    """The sheet's cards whose abilities work for this gardener, each with what it lies on."""
    garden = board.gardens[seat]
    found: list[tuple[int, int]] = []
    for won in garden.victory:
        if board.card(won.slot).is_typed and won.is_working and not garden.is_fern:
            found.append((won.slot, p.NOWHERE))
    for helper in board.holdings(seat).helpers:
        found.append((helper.card, host_of(seat, helper.slot)))
    return found


def frame_for(seat: i64, card: i64, host: i64, ability: Ability) -> Frame:
    frame = Frame(seat, card, host, ability, NOT_BEGUN)
    frame.it = host
    return frame


def steps_in_force(board: Board, frame: Frame) -> list[tuple[int, int]]:
    """Of an ability that is read and not run: the place and amount of each step whose condition holds."""
    found: list[tuple[int, int]] = []
    steps = frame.ability.steps
    at: i64 = 0 if holds_in(frame.ability.condition, board, frame) else len(steps)
    while at < len(steps):
        if holds_in(steps[at].condition, board, frame):
            found.append((at, steps[at].amount_in(board, frame)))
            at = steps[at].after
        else:
            at = steps[at].if_skipped
    return found


def refresh(board: Board) -> None:
    """Work out the rules in force, and with them each garden's marks and each spot's guards.

    A card counts as held until it is paid for, so that nothing changes in the middle of a payment.
    """
    unpaid = board.pile(p.IN_PLAY) if board.phase is BUYING or board.phase is PAYING else []
    for card in unpaid:
        board.garden.add_to_hand(card)
    _work_out(board)
    for card in unpaid:
        board.garden.remove_from_hand(card)
    for rule in board.extras.rules:
        if query_of(board, rule).what == OPEN_HAND:
            carrying.show_hand(board, rule.seat)


def _work_out(board: Board) -> None:
    extras = board.extras
    for garden in board.gardens:
        garden.granted = extras.holdings[garden.seat].further_guards = 0
        for spot in garden.plots + garden.victory:
            spot.guards = 0
    rules = [rule for rule in extras.timed if rule.first <= board.turns_taken]
    for rule in rules:
        _apply(board, rule)  # First, since one may switch a Victory Card off.
    for garden in board.gardens:
        for card, host in working(board, garden.seat):
            for ability in board.card(card).abilities:
                if ability.trigger is t.STATIC:
                    for rule in _static_rules(board, frame_for(garden.seat, card, host, ability)):
                        rules.append(rule)
                        _apply(board, rule)
    extras.rules = rules


def _static_rules(board: Board, frame: Frame) -> list[Rule]:
    rules: list[Rule] = []
    for at, amount in steps_in_force(board, frame):
        frame.at = at
        verb = frame.step.verb
        if amount and isinstance(verb, Lasting):
            rules += verb.rules(board, frame, amount)
    return rules


def _apply(board: Board, rule: Rule) -> None:
    query = query_of(board, rule)
    if query.what == MARK:
        board.gardens[rule.seat].granted |= query.which
    elif query.what == GUARD or query.what == CAPACITY:
        for place in _guarded(board, rule, query):
            is_full = query.what == CAPACITY and finding.size_of(board, place) >= rule.amount
            guards = g.NO_ADDING if is_full else query.which
            if slot_of(place) == p.FURTHER_PLOT:
                board.holdings(seat_of(place)).further_guards |= guards
            else:
                board.spot(place).guards |= guards


def _guarded(board: Board, rule: Rule, query: Query) -> list[int]:
    """A Plot that is yet to be started is covered too."""
    if p.is_victory_card(rule.place):
        place = finding.place_of_won(board, slot_of(rule.place))
        return [] if place == p.NOWHERE else [place]
    if rule.place != p.NOWHERE:
        return [rule.place]
    frame = frame_for(rule.seat, rule.card, p.NOWHERE, board.card(rule.card).abilities[rule.ability])
    places = finding.plots_of(rule.seat) if query.grounds & q.PLOTS else []
    if query.grounds & q.WON:
        places += [p.at(rule.seat, won.slot) for won in board.gardens[rule.seat].victory]
    return [place for place in places if finding.spot_fits(board, frame, query, place)]


def rules_on(board: Board, seat: i64, what: i64) -> list[Rule]:
    return [rule for rule in board.extras.rules if rule.seat == seat and query_of(board, rule).what == what]


def resupply_change(board: Board, usual: i64) -> i64:
    change: i64 = 0
    for rule in rules_on(board, board.turn, RESUPPLY):
        sign = query_of(board, rule).sign
        change += sign * rule.amount if sign else rule.amount - usual
    return change


def forbids_planting(board: Board, seat: i64, card: i64, plot: i64) -> bool:
    rules = rules_on(board, seat, NO_PLANTING)
    return any(finding.fits(board, query_of(board, rule), card, plot, rule.about) for rule in rules)


def may_plant(board: Board, card: i64, plot: i64) -> bool:
    return not board.guards(plot) & g.NO_ADDING and not forbids_planting(board, board.turn, card, plot)


def may_play(board: Board, card: i64, playing: i64 = 0) -> bool:
    """Whether the gardener to move may play this Specialist, on top of so many that are in play."""
    played = board.holdings(board.turn).done(t.ON_SPECIALIST, THIS_TURN) + playing
    if played >= min(
        [MAX_SPECIALISTS, *[rule.amount for rule in rules_on(board, board.turn, FEW_SPECIALISTS)]]
    ):
        return False
    rules = rules_on(board, board.turn, NO_SPECIALISTS)
    return not any(finding.fits(board, query_of(board, rule), card, p.NOWHERE, rule.about) for rule in rules)


def _cost_rules(board: Board, seat: i64, card: i64) -> list[Rule]:
    deed: Trigger = t.ON_WIN if board.card(card).is_victory else t.ON_SPECIALIST
    is_first = board.holdings(seat).done(deed, THIS_TURN) == 0
    return [
        rule
        for rule in rules_on(board, seat, COST)
        if finding.fits(board, query_of(board, rule), card, p.NOWHERE, rule.about)
        and (is_first or query_of(board, rule).which != FIRST)
    ]


def cost_of(board: Board, card: c.Card) -> Cost:
    """For the gardener to move. A rise is in icons for any Plant, and a cut drops any icons."""
    cost = card.cost if card.is_victory else card.cost_to_use
    if not board.extras.rules:
        return cost
    icons, change = cost.icons.copy(), 0
    for rule in _cost_rules(board, board.turn, card.number):
        query = query_of(board, rule)
        for category in range(len(icons)):
            icons[category] += rule.amount * query.sign * (query.categories >> category & 1)
        change += 0 if query.categories else rule.amount * query.sign
    room = _MAX_SURCHARGE
    for category, printed in enumerate(cost.icons):
        if icons[category] > printed + room:
            board.reach_limit(_MAX_SURCHARGE, _ADDED, card.number)
        icons[category] = max(0, min(icons[category], printed + room))
        room -= max(icons[category] - printed, 0)
    if change > room:
        board.reach_limit(_MAX_SURCHARGE, _ADDED, card.number)
    if change > 0 or icons != cost.icons:
        cost = Cost(icons, cost.any_icons + max(0, min(change, room)))
    return cost.lowered(-change) if change < 0 else cost


def use_up(board: Board, card: i64) -> None:
    """The gardener to move has paid for this card, which was the next of its kind."""
    for rule in _cost_rules(board, board.turn, card) if board.extras.timed else []:
        if query_of(board, rule).which in (NEXT, NEXT_THIS_TURN) and rule in board.extras.timed:
            board.extras.timed.remove(rule)
