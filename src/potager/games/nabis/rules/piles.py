"""The ways in which a card moves."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import extras, layers, library, limits, triggers
from potager.games.nabis.rules.board import BOX, COMPOST, DECK, EXILE, GARDEN, HAND, IN_PLAY, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb_base import verb_of
from potager.model import memory
from potager.model.abilities import Frame, holds_in
from potager.model.events import Moved
from potager.model.zones import Zone, topmost


def draw(board: Board, seat: i64, count: i64) -> i64:
    """Returns how many cards there were. Having to draw one more than that loses the game."""
    player = board.player(seat)
    for drawn in range(count):
        if not player.deck:
            player.ran_dry = True
            return drawn
        if board.is_rich:
            _note_draw(board, seat)
        card = player.deck.pop()
        player.hand.append(card)
        board.moved(seat, card, DECK, HAND)
    return count


def _note_draw(board: Board, seat: i64) -> None:
    player = board.player(seat)
    sights = player.extras.sights
    if sights and sights[-1] >> 2 == len(player.deck) - 1 and sights.pop() >> 1 - seat & 1:
        memory.remember(player.seen, player.deck[-1])
    board.record(seat, extras.CARDS_DRAWN, 1)
    triggers.tell_of_gardener(board, c.WHEN_DRAWING, seat, 1)
    if player.extras.history[extras.CARDS_DRAWN] == 2:
        triggers.tell_of_gardener(board, c.WHEN_DRAWING_SECOND, seat, 1)


def mill(board: Board, seat: i64, count: i64) -> i64:
    player = board.player(seat)
    count = min(count, len(player.deck))
    for _ in range(count):
        to_compost(board, seat, library.take(player, len(player.deck) - 1), DECK)
    return count


def to_compost(board: Board, seat: i64, card: i64, source: Zone) -> None:
    board.player(seat).compost.append(card)
    board.changed |= c.COMPOSTS
    board.moved(seat, card, source, COMPOST)


def take_from_hand(board: Board, seat: i64, card: i64) -> None:
    player = board.player(seat)
    index: i64 = 0
    while player.hand[index] != card:  # Compiled, this is quicker than `remove`.
        index += 1
    player.hand.pop(index)
    if player.seen:
        memory.forget(player.seen, card)


def discard(board: Board, seat: i64, card: i64) -> None:
    take_from_hand(board, seat, card)
    to_compost(board, seat, card, HAND)
    board.emit(NabisEvent.COMPOSTED, seat)
    triggers.tell_of_gardener(board, c.WHEN_DISCARDING, seat, 1)


def take_from_compost(board: Board, seat: i64, card: i64) -> None:
    compost = board.player(seat).compost
    compost.pop(topmost(compost, card))
    board.changed |= c.COMPOSTS


def give_to_hand(board: Board, seat: i64, card: i64, source: Zone) -> None:
    """In plain sight."""
    board.player(seat).hand.append(card)
    memory.remember(board.player(seat).seen, card)
    board.moved(seat, card, source, HAND)


def recover(board: Board, seat: i64, card: i64) -> None:
    take_from_compost(board, seat, card)
    give_to_hand(board, seat, card, COMPOST)


def report(board: Board, card: i64, source: Zone, seat: i64, target: Zone, target_seat: i64) -> None:
    if board.listener is not None:
        board.listener.moved(Moved(card, source, seat, target, target_seat, 0))


def show(board: Board, card: i64) -> None:
    """The next event names it to all, wherever it lies."""
    board.moved(0, card, BOX, BOX)


def arrive(board: Board, seat: i64, card: i64, source: Zone, owner: i64 = -1) -> Permanent:
    """`owner` is whose card it is, if not this seat's."""
    permanent = board.new_permanent(seat, card)
    permanent.drowsy = permanent.card.fights
    if source is BOX:
        permanent.tags |= c.TOKEN
    if owner == 1 - seat:
        permanent.edit().owner, permanent.edit().home = owner, seat
    board.player(seat).plant(permanent)
    if not limits.has_room(board.player(seat), permanent.card):
        board.reach_limit(limits.MAX_STATIC_SEARCHES, "lasting effects in a Garden", card)
    _note_change(board, permanent)
    if permanent.card.fights and permanent.toughness <= 0:
        board.is_settled = False
    report(board, card, source, permanent.owner, GARDEN, seat)
    if board.is_rich:
        permanent.drowsy |= board.options.set.animates
        if permanent.card.has(c.ARRIVES_WITH):
            _give_counters(board, permanent, board.extras.x if source is IN_PLAY else 0)
        layers.work_out(board)
        if permanent.marks & c.ENTERS_TAPPED:
            board.player(seat).set_tapped(permanent, True)
        if source is IN_PLAY:
            triggers.set_off(board, permanent, c.TO_PLAY)
    triggers.set_off(board, permanent, c.ON_PLAY)
    if board.is_rich:
        triggers.tell(board, c.WHEN_ENTERING, permanent)
    return permanent


def _give_counters(board: Board, permanent: Permanent, x: i64) -> None:
    for ability in permanent.card.abilities:
        frame = Frame(permanent.seat, permanent.number, permanent.serial, ability, 0)
        frame.x = x
        for step in ability.steps:
            if verb_of(step).flag is c.ARRIVES_WITH and holds_in(ability.condition, board, frame):
                verb_of(step).apply(permanent, step, step.amount_in(board, frame), permanent.seat)


def can_arrive(board: Board, seat: i64, card: i64) -> bool:
    return board.card(card).kind != c.TREATMENT and limits.has_room(board.player(seat), board.card(card))


def send(board: Board, owner: i64, card: i64, source: Zone, place: i64, seat: i64) -> i64:
    """Put down a card that all have seen. `seat`'s is the Garden. Returns its serial, if it goes there."""
    player = board.player(owner)
    if place == c.TO_GARDEN or place == c.TO_GARDEN_TAPPED:
        if can_arrive(board, seat, card):
            permanent = arrive(board, seat, card, source, owner)
            if place == c.TO_GARDEN_TAPPED:
                board.player(seat).set_tapped(permanent, True)
            return permanent.serial
        place = c.TO_COMPOST
    if place == c.TO_HAND:
        give_to_hand(board, owner, card, source)
    elif place == c.TO_COMPOST:
        to_compost(board, owner, card, source)
    elif place == c.TO_EXILE:
        player.edit().exile.append(card)
        board.moved(owner, card, source, EXILE)
    else:
        library.insert(player, len(player.deck) if place == c.TO_TOP else 0, card, library.BOTH)
        board.moved(owner, card, source, DECK)
        if place == c.TO_DECK:
            library.shuffle(board, player)
    return 0


def _note_change(board: Board, permanent: Permanent) -> None:
    """It has come or gone."""
    if permanent.card.has(c.STATIC) or board.is_rich:
        board.changed |= c.FIGURES
    elif permanent.card.kind != c.CANNA:
        board.changed |= c.GARDENS


def lift(board: Board, leaving: list[Permanent]) -> None:
    board.active.uproot(leaving)
    board.defender.uproot(leaving)
    if board.frames or board.raised:
        triggers.spend_uses(board, leaving)
    has_blocker = False
    for permanent in leaving:
        _note_change(board, permanent)
        has_blocker = has_blocker or permanent.blocked
    if has_blocker:
        gone = {permanent.serial for permanent in leaving}
        for blocker in board.defender.actors:
            if blocker.blocking in gone:
                blocker.blocking = -1


def remove(board: Board, leaving: list[Permanent], place: i64) -> None:
    """From the Gardens to their owners' piles. A token is gone for good."""
    lift(board, leaving)
    for permanent in leaving:
        if permanent.is_token:
            board.moved(permanent.seat, permanent.number, GARDEN, BOX)
        elif permanent.owner == permanent.seat:
            send(board, permanent.seat, permanent.number, GARDEN, place, permanent.seat)
        else:
            report(board, permanent.number, GARDEN, permanent.seat, BOX, permanent.seat)
            listener, board.listener = board.listener, None  # It is told once, as leaving that Garden.
            send(board, permanent.owner, permanent.number, GARDEN, place, permanent.owner)
            board.listener = listener
    if board.is_rich:
        for permanent in leaving:
            for frame in board.frames + board.raised:
                if frame.serial == permanent.serial or frame.it == permanent.serial:
                    triggers.note_figures(frame, permanent)
            triggers.tell(board, c.WHEN_LEAVING, permanent)
            board.released += permanent.extras.holds


def compost(board: Board, dying: list[Permanent]) -> None:
    """Cards that die together don't see one another die."""
    if board.is_rich:
        remove(board, [each for each in dying if each.marks & c.EXILED_IF_DYING], c.TO_EXILE)
        dying = [each for each in dying if each.marks & c.EXILED_IF_DYING == 0]
    remove(board, dying, c.TO_COMPOST)
    if board.is_rich:
        for permanent in dying:
            board.record(permanent.seat, extras.FIGHTERS_DIED, int(permanent.fights))
            board.record(permanent.seat, extras.PLANTS_DIED, int(permanent.card.kind == c.PLANT))
    triggers.set_off_each(board, dying, c.ON_DEATH, c.WHEN_ONE_DIES)


def sacrifice(board: Board, permanents: list[Permanent]) -> None:
    for permanent in permanents:
        triggers.tell(board, c.WHEN_SACRIFICED, permanent)
    compost(board, permanents)


def remove_fleeting(board: Board) -> None:
    """Those that an ability has let stay only until the end of the turn. Any in exile for it come back."""
    if board.extras.holds:
        board.released += board.extras.holds
        board.edit().holds, board.is_settled = [], False
    leaving = c.EXILED_AT_END | c.RETURNED_AT_END | c.SACRIFICED_AT_END
    if any(each.marks & leaving for each in board.permanents()):
        remove(board, [each for each in board.permanents() if each.marks & c.EXILED_AT_END], c.TO_EXILE)
        remove(board, [each for each in board.permanents() if each.marks & c.RETURNED_AT_END], c.TO_HAND)
        sacrifice(board, [each for each in board.permanents() if each.marks & c.SACRIFICED_AT_END])
        layers.work_out(board)
        board.emit(NabisEvent.TIME_RAN_OUT, board.turn)
