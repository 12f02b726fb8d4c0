"""Turns what has happened into abilities that wait their turn, and lists those that can be used."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import cues, finding
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import (
    LOOSE,
    MAX_SPECIALISTS,
    MAX_TRIGGERED,
    PERIODS,
    THIS_GAME,
    THIS_TURN,
    Happening,
)
from potager.games.vicious.rules.lasting import end_with_event, frame_for, working
from potager.games.vicious.rules.places import seat_of, slot_of
from potager.model import stack
from potager.model.abilities import Frame, Trigger, holds_in
from potager.model.board import NO_SEAT

_MAX_DEEDS = 9999


def frames_of(card: c.Card, seat: i64, trigger: Trigger) -> list[Frame]:
    """For a card's own abilities, as it is played, won or drawn."""
    return [
        frame_for(seat, card.number, p.NOWHERE, each) for each in card.abilities if each.trigger is trigger
    ]


def collect(board: Board) -> None:
    extras = board.extras
    while extras.happenings:
        happening = extras.happenings.pop(0)
        _count(board, happening)
        _set_off_own(board, happening)
        cues.hear(board, happening)
        if board.options.set.triggers & happening.trigger.bit:
            for offset in range(board.options.seats):
                _set_off(board, happening, (board.turn + offset) % board.options.seats)


def _count(board: Board, happening: Happening) -> None:
    if happening.trigger not in t.DEEDS.values():
        return
    deeds, counted = board.holdings(happening.seat).deeds, [happening.trigger] * len(happening.cards)
    if happening.trigger in t.BY_CATEGORY:
        counted += [
            t.BY_CATEGORY[happening.trigger][slot_of(plot)] for plot in happening.places if p.is_plot(plot)
        ]
    for trigger in counted:
        for period in (THIS_TURN, THIS_GAME):
            key = PERIODS * trigger.number + period
            deeds[key] = min(deeds.get(key, 0) + 1, _MAX_DEEDS)
    if happening.trigger is t.ON_SPECIALIST and (
        board.holdings(happening.seat).done(t.ON_SPECIALIST, THIS_TURN) >= MAX_SPECIALISTS
    ):
        board.reach_limit(MAX_SPECIALISTS, "Specialists in a turn", happening.cards[0])


def _set_off_own(board: Board, happening: Happening) -> None:
    trigger, seat, seats = happening.trigger, happening.seat, board.options.seats
    if trigger is t.ON_DRAWN:
        card = board.card(happening.cards[0])
        end_with_event(board)
        for offset in range(seats if card.strikes_each else 1):
            struck = (seat + offset) % seats
            if not (card.strikes_each and board.gardens[struck].granted & c.IGNORES_EVENTS):
                board.extras.waiting += frames_of(card, struck, trigger)
    elif trigger is t.ON_PLANT:
        for frame in frames_of(board.card(happening.cards[0]), seat, t.ON_ENTER):
            frame.serial = frame.it = happening.places[0]
            _wait(board, frame)
    elif trigger is t.ON_COMPOST and not board.gardens[seat].is_fern:
        for frame in frames_of(board.card(happening.cards[0]), seat, t.ON_COMPOSTED):
            frame.serial = frame.it = happening.places[0]
            frame.it_card = frame.card
            _wait(board, frame)
    elif (trigger is t.ON_WIN or trigger is t.ON_LOST) and not board.gardens[seat].is_fern:
        card = board.card(happening.cards[0])
        for frame in frames_of(card, seat, t.ON_ENTER if trigger is t.ON_WIN else trigger):
            if trigger is t.ON_LOST:
                frame.player = seat_of(happening.places[0])
            if card.kind == c.PLANT:
                frame.serial = frame.it = p.at(seat, p.FURTHER_PLOT)
            _wait(board, frame)


def _set_off(board: Board, happening: Happening, seat: i64) -> None:
    if happening.trigger is t.ON_LOST:
        return
    plants = [] if board.gardens[seat].is_fern else board.holdings(seat).further
    for number, host in working(board, seat) + [(each, p.at(seat, p.FURTHER_PLOT)) for each in plants]:
        card = board.card(number)
        for ability in card.abilities:
            query = card.watched[ability.number]
            for part in _parts(happening, query) if ability.trigger is happening.trigger else []:
                frame = frame_for(seat, number, host, ability)
                if _is_watched(board, frame, query, part):
                    _wait(board, frame)


def _parts(happening: Happening, query: Query) -> list[Happening]:
    """ "When you harvest a Herb" is set off by each Herb, and "when you harvest" once."""
    if len(happening.cards) < 2 or query.quantity == q.ALL:
        return [happening]
    pairs = zip(happening.cards, happening.places, strict=True)
    return [Happening(happening.trigger, happening.seat, [card], [place]) for card, place in pairs]


def _wait(board: Board, frame: Frame) -> None:
    extras = board.extras
    has_room = extras.triggered < MAX_TRIGGERED and has_uses_left(board, frame)
    if has_room and holds_in(frame.ability.condition, board, frame):
        extras.triggered += 1
        if extras.triggered == MAX_TRIGGERED:
            board.reach_limit(MAX_TRIGGERED, "abilities set off in a turn", frame.card)
        use(board, frame)
        extras.waiting.append(frame)


def _is_watched(board: Board, frame: Frame, query: Query, happening: Happening) -> bool:
    """If so, the frame is told what it is about."""
    if happening.seat not in finding.gardeners(board, frame, query.who & q.SIDE, frame.seat):
        return False
    frame.player = happening.seat
    if not happening.cards:
        return True
    if happening.cards[0] == frame.card and happening.trigger in (t.ON_WIN, t.ON_SPECIALIST):
        return False  # It was not yet in the garden.
    for card, place in zip(happening.cards, happening.places, strict=True):
        is_secret = happening.trigger is t.ON_STEAL and p.is_hand(place)
        if is_secret and query.is_narrow:
            continue
        if finding.fits(board, query, card, place, card) and _is_there(board, frame, query, place):
            frame.amount += 1
            if not is_secret:
                frame.it_card = (
                    slot_of(place) if card == c.WILD and query.keeps_category and p.is_plot(place) else card
                )
            if p.is_spot(place) or finding.is_any_plot(place):
                frame.it = place
    return frame.amount >= query.number


def _is_there(board: Board, frame: Frame, query: Query, place: i64) -> bool:
    if finding.names_one(query):
        return place == (frame.serial if query.pick == q.IT else finding.named_spot(board, frame, query))
    if query.zone != q.UNSAID and p.is_hand(place) != (query.zone == q.HAND):
        return False
    if query.whose and seat_of(place) not in finding.gardeners(
        board, frame, query.whose & q.SIDE, frame.seat
    ):
        return False
    if not finding.is_about_spots(query):
        return True
    is_won = p.is_victory_card(place) and finding.exists(board, place)
    is_meant = query.grounds & (q.PLOTS if finding.is_any_plot(place) else q.WON if is_won else 0)
    return is_meant != 0 and finding.spot_fits(board, frame, query, place)


def _use_of(frame: Frame) -> tuple[int, int, int, int]:
    return frame.seat, frame.card, frame.ability.number, frame.serial


def has_uses_left(board: Board, frame: Frame) -> bool:
    """Copies of a helper that lie together share their uses."""
    copies = max(working(board, frame.seat).count((frame.card, frame.serial)), 1)
    copies = board.holdings(frame.seat).further.count(frame.card) or copies
    return not frame.ability.times or board.extras.uses.count(_use_of(frame)) < frame.ability.times * copies


def use(board: Board, frame: Frame) -> None:
    if frame.ability.times:
        board.extras.uses.append(_use_of(frame))


def can_do_something(board: Board, frame: Frame) -> bool:
    if not holds_in(frame.ability.condition, board, frame) or not stack.can_pay_actions(board, frame):
        return False
    probe = frame.copy()
    for at in range(frame.ability.cost_steps, len(frame.ability.steps)):
        probe.at = at
        if stack.can_act(board, probe):
            return True
        if probe.step.is_cost and probe.step.if_skipped == len(frame.ability.steps):
            return False
    return frame.ability.cost_steps > 0  # Paying may give it something.


def frame_of_move(board: Board, move: i64) -> Frame:
    card, slot = board.card(m.what_of(move)), m.host_slot_of(move)
    host = p.NOWHERE if slot == LOOSE else p.at(board.turn, slot)
    frame = frame_for(board.turn, card.number, host, card.abilities[m.ability_of(move)])
    if frame.ability.trigger is t.BY_RIVALS:
        frame.player = seat_of(finding.place_of_won(board, card.number))
    return frame


def usable(board: Board) -> list[int]:
    """The moves that use an ability of a sheet's card."""
    moves: list[int] = []
    for garden in board.gardens:
        is_own = garden is board.garden
        won = [(each.slot, p.NOWHERE) for each in garden.victory if each.is_working]
        for number, host in dict.fromkeys(working(board, garden.seat) if is_own else won):
            card = board.card(number)
            for ability in card.used_abilities if card.is_typed else []:
                is_early = ability.trigger is t.IN_LAST_TURN and board.ends_at == NO_SEAT
                if (ability.trigger is t.BY_RIVALS) != is_own and not is_early:
                    move = m.ability_move(number, ability.number, slot_of(host) if host else LOOSE)
                    frame = frame_of_move(board, move)
                    if has_uses_left(board, frame) and can_do_something(board, frame):
                        moves.append(move)
    return moves
