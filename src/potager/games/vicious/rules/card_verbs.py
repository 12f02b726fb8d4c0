"""The verbs that move cards one at a time: compost, harvest, discard, take, give, plant, move and put."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import carrying, finding, lasting
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.counts import subjects
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.extras import Happening
from potager.games.vicious.rules.finding import Found
from potager.games.vicious.rules.gardening import can_place, may
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.games.vicious.rules.sheet_verb import SheetVerb, actor_of, place_of, task
from potager.model import memory
from potager.model.abilities import NO_ANSWER, Frame
from potager.model.events import Common

# A `Move`'s `what`.
HARVEST: Final = 1
PLANT: Final = 2
PLANT_FROM_DECK: Final = 3
SEARCH: Final = 4
MOVE_OR_RETIRE: Final = 5


@final
class Move(SheetVerb):
    """Takes the cards that its query means from `zone`, to the `into` of `to`."""

    repeats = True
    is_cost = True

    def chooses_spot(self) -> bool:
        """To choose one card from one Plot is only to choose the card."""
        query = self.query
        return query.pick == q.CHOSEN and (query.who == q.YOU and query.test is None)

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        query = self.query
        if query.what == PLANT_FROM_DECK or query.what == SEARCH:
            return board.can_draw(finding.pile_of(board, query.zone))
        wanted = amount if query.quantity == q.EXACTLY else 0
        for actor in subjects(board, frame, query):
            for place in self._sources(board, frame, actor):
                if query.zone == q.HAND and query.is_narrow and seat_of(place) != frame.seat:
                    if board.gardens[seat_of(place)].hand:
                        return True
                elif len(self._movable(board, frame, task(actor, place))) >= max(wanted, 1):
                    return True
        return False

    def _sources(self, board: Board, frame: Frame, actor: i64) -> list[int]:
        """So many are taken from each. NOWHERE is all that the words cover."""
        query = self.query
        if query.zone > q.HAND:
            return [p.NOWHERE]
        if self.chooses_spot() or query.pick == q.EACH or query.states & (q.LARGEST | q.SMALLEST):
            return self.spots(board, frame, actor)
        seats = self.owners(board, frame, actor)
        if len(seats) > 1 and not query.whose & q.EACH:
            return [p.NOWHERE]
        return [at(seat, p.HAND if query.zone == q.HAND else p.VICTORY_ROW) for seat in seats]

    def _movable(self, board: Board, frame: Frame, each: i64) -> Found:
        query, actor, place = self.query, actor_of(each), place_of(each)
        if query.what == PLANT_FROM_DECK:
            found = finding.fitting(board, frame, query, board.pile(p.IN_PLAY), p.IN_PLAY)
        elif p.is_spot(place) or slot_of(place) == p.FURTHER_PLOT:
            is_there = finding.is_any_plot(place) or finding.exists(board, place)
            found = finding.in_spot(board, frame, query, place) if is_there else []
        else:
            seats = [seat_of(place)] if place else self.owners(board, frame, actor)
            found = finding.cards_meant(board, frame, query, seats)
        found = found[-1:] if query.is_topmost else found
        fit = {pair: self._can_move(board, frame, actor, pair[0], pair[1]) for pair in set(found)}
        return [pair for pair in found if fit[pair]]

    def _can_move(self, board: Board, frame: Frame, actor: i64, card: i64, source: i64) -> bool:
        query = self.query
        if query.what == HARVEST and not (
            p.is_plot(source)
            and board.gardens[actor].can_harvest(board.spot(source))
            and (actor != board.turn or may(board, g.HARVESTING))
        ):
            return False
        if query.what == PLANT and actor == board.turn and not may(board, g.PLANTING):
            return False
        guard = g.NO_COMPOSTING if query.into == q.DISCARDS else g.NO_TAKING
        # A Pollinator doesn't guard itself against a card that names it.
        if p.in_garden(source) and not c.is_marker(card) and not finding.is_open(board, frame, source, guard):
            return False
        return len(self._targets(board, frame, actor, card, source)) > 0

    def _targets(self, board: Board, frame: Frame, actor: i64, card: i64, source: i64) -> list[int]:
        query, is_victory = self.query, board.card(card).is_victory
        into = query.into or (q.GARDEN if query.zone == q.GARDEN or is_victory else q.HAND)
        if into >= q.DISCARDS and is_victory:
            return [source] if p.is_face_down(source) else [p.FIRST_PILE, p.SECOND_PILE]
        if into >= q.DISCARDS:
            return [carrying.discards_for(card) if into == q.DISCARDS else p.deck_of(card)]
        found: list[int] = []
        for seat in [seat_of(source)] if query.to == q.OWNER else self.receivers(board, frame, actor):
            if into == q.HAND and not is_victory:
                found.append(carrying.hand_for(board, seat, card))
            else:
                found += self._in_garden(board, frame, card, source, seat)
        found = [place for place in found if place != source and self._is_onto(board, frame, place)]
        if query.what == MOVE_OR_RETIRE and not is_victory:  # The Retired pile holds no Victory Card.
            found.append(carrying.discards_for(card))
        if not found and query.what == PLANT_FROM_DECK:
            return [carrying.hand_for(board, actor, card)]
        return found

    def _is_onto(self, board: Board, frame: Frame, place: i64) -> bool:
        onto = self.query.onto
        if onto is None:
            return True
        if finding.exists(board, place) or finding.names_one(onto):
            return place in finding.spots(board, frame, onto, [seat_of(place)])
        is_open = finding.is_any_plot(place) and not onto.states & (q.LARGEST | q.SMALLEST)
        return is_open and finding.spot_fits(board, frame, onto, place)

    def _in_garden(self, board: Board, frame: Frame, card: i64, source: i64, seat: i64) -> list[int]:
        garden = board.gardens[seat]
        if board.card(card).is_victory:
            return [] if p.in_garden(source) and seat_of(source) == seat else [at(seat, p.VICTORY_ROW)]
        if board.card(card).kind == c.HELPER:
            return [at(seat, p.HELPERS)]
        if c.is_placed(card):
            return [at(seat, spot.slot) for spot in garden.spots() if can_place(board, card, garden, spot)]
        if not c.is_plant(card):
            return []
        if card != c.WILD:
            plots = [finding.plot_for(seat, card)]
        elif p.is_plot(source):  # It leaves only with its whole Plot (V10).
            plots = [at(seat, slot_of(source))] if self.query.quantity == q.ALL else []
        else:
            plots = [at(seat, plot.slot) for plot in garden.plots if plot.plants]
        is_planting = not finding.is_any_plot(source)
        return [
            plot
            for plot in plots
            if finding.is_open(board, frame, plot, g.NO_GIVING)
            and not board.guards(plot) & g.NO_ADDING
            and not (is_planting and lasting.forbids_planting(board, seat, card, plot))
        ]

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        query = self.query
        tasks: list[int] = []
        for actor in subjects(board, frame, query):
            share = self.share(board, frame, actor, amount)
            if query.what == SEARCH:
                carrying.shuffle(board, finding.pile_of(board, query.zone))
                board.point_at(finding.pile_of(board, query.zone))
                board.emit(ViciousEvent.SEARCHED, actor)
            if query.sees_hand:
                self._show_hands(board, frame, actor)
            if query.what == PLANT_FROM_DECK:
                for _ in range(share):
                    if board.can_draw(p.PLANT_DECK):
                        board.draw_as(actor, p.PLANT_DECK, p.IN_PLAY, Common.CARDS_MOVED)
                        tasks.append(task(actor))
                continue
            for place in self._sources(board, frame, actor):
                tasks += [task(actor, place)] * self._how_many(board, frame, task(actor, place), share)
        self.ask(frame, tasks)

    def _show_hands(self, board: Board, frame: Frame, actor: i64) -> None:
        chooser = frame.seat if self.query.you_choose else actor
        for seat in self.owners(board, frame, actor):
            garden = board.gardens[seat]
            if seat != chooser and len(memory.known(garden.seen, chooser)) < len(garden.hand):
                carrying.show_hand(board, seat, 1 << chooser)
                board.point_at(at(seat, p.HAND))
                board.emit(ViciousEvent.SAW_HAND, chooser)

    def _how_many(self, board: Board, frame: Frame, each: i64, amount: i64) -> i64:
        """From a hidden place, it depends on nothing that is hidden."""
        query = self.query
        if query.what == SEARCH:
            return amount
        if query.zone == q.HAND and query.is_narrow and query.quantity in (q.EXACTLY, q.UP_TO, q.ANY_NUMBER):
            held = sum([len(board.gardens[seat].hand) for seat in self.owners(board, frame, actor_of(each))])
            return held if query.quantity == q.ANY_NUMBER else min(amount, held)
        if query.zone == q.SEEN and query.quantity != q.ALL_BUT and query.quantity != q.HALF:
            shown = len(finding.seen(board))
            return shown if query.quantity >= q.ALL else min(amount, shown)
        if query.is_topmost:
            return min(amount, len(board.pile(finding.pile_of(board, query.zone))))
        there: i64 = len(self._movable(board, frame, each))
        if query.quantity == q.HALF:
            is_plot = finding.is_any_plot(place_of(each)) and query.sorts == q.PLANTS
            whole = finding.size_of(board, place_of(each)) if is_plot else there
            return min(there, (whole + int(query.rounds_up)) // 2)
        if query.quantity == q.ALL_BUT:
            return max(there - amount, 0)
        return there if query.quantity >= q.ALL else min(amount, there)

    def _is_by_backs(self, frame: Frame, source: i64) -> bool:
        """Whether whoever chooses from this hand sees only the backs."""
        chooser = frame.seat if self.query.you_choose else actor_of(frame.choosers[0])
        return p.is_hand(source) and seat_of(source) != chooser and not self.query.sees_hand

    def _pick(self, frame: Frame, card: i64, source: i64) -> i64:
        if self._is_by_backs(frame, source):
            return m.move(m.STEAL, p.deck_of(card), seat_of(source))
        return m.move(m.PICK, card, source)

    def answers(self, board: Board, frame: Frame) -> list[int]:
        each = frame.choosers[0]
        if frame.x:
            targets = self._targets(board, frame, actor_of(each), m.what_of(frame.x), m.where_of(frame.x))
            return [m.move(m.CHOOSE, place) for place in targets]
        return sorted({self._pick(frame, card, source) for card, source in self._movable(board, frame, each)})

    def has_choices(self, board: Board, frame: Frame) -> bool:
        """Whether a hidden place has such a card doesn't show in whether the question is put."""
        return (frame.left > 0 and self._is_hidden()) or len(self.choices(board, frame)) > 0

    def could_ask(self, board: Board, frame: Frame) -> bool:
        if any(
            place_of(each) not in (p.NOWHERE, p.IN_PLAY) and not p.in_garden(place_of(each))
            for each in frame.choosers
        ):
            return False
        if not frame.x:
            return True
        card, source = m.what_of(frame.x), m.where_of(frame.x)
        if m.type_of(frame.x) != m.PICK:
            return False
        return (
            card in board.pile(p.IN_PLAY)
            if source == p.IN_PLAY
            else (card, source) in self._movable(board, frame, frame.choosers[0])
        )

    def _is_hidden(self) -> bool:
        return self.query.zone == q.HAND or self.query.zone >= q.PLANT_DECK

    def automatic(self, board: Board, frame: Frame, moves: list[int]) -> i64:
        query = self.query
        if not frame.left or frame.x:
            return super().automatic(board, frame, moves)
        found = self._movable(board, frame, frame.choosers[0])
        if query.at_random and found:
            card, source = found[board.chance.below(len(found))]
            return m.move(m.PICK, card, source)
        if query.at_random or query.quantity == q.ALL or query.what == PLANT_FROM_DECK:
            # Wild Blooms go last, to a Plot that the others have started.
            return next((move for move in moves if m.what_of(move) != c.WILD), moves[0])
        if self._is_hidden() and (query.is_narrow or query.zone != q.HAND):
            return NO_ANSWER
        must_all_go = frame.choosers.count(frame.choosers[0]) >= len(found) and not frame.step.may_stop
        return moves[0] if must_all_go or (len(moves) == 1 and not self._is_hidden()) else NO_ANSWER

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        actor = actor_of(frame.choosers[0])
        if frame.x:
            held, frame.x = frame.x, 0
            self._carry(board, frame, actor, m.what_of(held), m.where_of(held), m.what_of(move))
            return
        card, source = m.what_of(move), m.where_of(move)
        if m.type_of(move) == m.STEAL:
            backs = [held for held in board.gardens[source].hand if p.deck_of(held) == card]
            card, source = backs[board.chance.below(len(backs))], at(source, p.HAND)
        targets = self._targets(board, frame, actor, card, source)
        if len(targets) > 1:
            if p.is_hand(source):  # It is shown, since positions and views name it.
                memory.forget(board.gardens[seat_of(source)].seen, card)
                memory.remember(board.gardens[seat_of(source)].seen, card)
            elif p.is_face_down(source):
                self._lift(board, card, source, p.IN_PLAY)
                board.emit(Common.CARDS_MOVED, actor)
                source = p.IN_PLAY
            self.hold(frame, m.move(m.PICK, card, source))
        elif targets:
            self._carry(board, frame, actor, card, source, targets[0])

    def _lift(self, board: Board, card: i64, source: i64, target: i64) -> None:
        carrying.carry(board, card, source, target)
        if self.query.what == SEARCH and p.is_face_down(source):
            carrying.shuffle(board, source)

    def _carry(self, board: Board, frame: Frame, actor: i64, card: i64, source: i64, target: i64) -> None:
        query = self.query
        if source != target:
            self._lift(board, card, source, target)
        if query.into == q.BOTTOM:
            _sink(board, card, target)
        elif query.into == q.SHUFFLED:
            carrying.shuffle(board, target)
        board.emit(self._event(actor, source, target), actor, frame.card)
        if query.what == SEARCH and query.is_narrow and p.is_hand(target) and source != p.IN_PLAY:
            memory.remember(board.gardens[seat_of(target)].seen, card)
            board.emit(ViciousEvent.SHOWED, actor, card)
        is_seen = finding.is_any_plot(target) or target in (p.COMPOST, p.RETIRED)
        if (is_seen or not (p.is_hand(source) or p.is_face_down(source))) and not query.keeps_category:
            frame.it_card = card
        if p.in_garden(source) and seat_of(source) != frame.seat and query.who == q.YOU:
            frame.player = seat_of(source)
        self._note(board, actor, card, source, target)
        carrying.after_gaining(board, card, target)

    def _event(self, actor: i64, source: i64, target: i64) -> ViciousEvent:
        if self.query.what == HARVEST:
            return ViciousEvent.HARVESTED
        if source == target:
            return ViciousEvent.SANK
        if finding.is_any_plot(target) and not finding.is_any_plot(source):
            is_own = source == p.IN_PLAY or source == at(actor, p.HAND)
            return ViciousEvent.PLANTED if is_own else ViciousEvent.MOVED
        if target == p.COMPOST or target == p.RETIRED:
            is_own = source == at(actor, p.HAND)
            return ViciousEvent.DISCARDED if is_own else ViciousEvent.DESTROYED
        return ViciousEvent.TOOK if p.in_garden(target) and seat_of(target) == actor else ViciousEvent.MOVED

    def _note(self, board: Board, actor: i64, card: i64, source: i64, target: i64) -> None:
        what, is_from_garden = self.query.what, p.in_garden(source)
        if what == HARVEST:
            board.done |= g.HARVESTING if actor == board.turn else 0
            frame = board.frames[-1]
            # One harvest, however many cards it has.
            earlier = board.extras.happenings
            if frame.amount > 1 and earlier and earlier[-1].trigger is t.ON_HARVEST:
                last = earlier.pop()
                earlier.append(Happening(t.ON_HARVEST, actor, [*last.cards, card], [*last.places, source]))
            else:
                board.note(t.ON_HARVEST, actor, card, source)
        elif target == p.COMPOST or target == p.RETIRED:
            if p.is_hand(source):
                board.note(t.ON_DISCARD, seat_of(source), card, source)
            elif is_from_garden and c.is_plant(card):
                board.note(t.ON_COMPOST, seat_of(source), card, source)
        elif c.is_marker(card) and p.is_spot(target):
            board.note(t.ON_MARK, actor, card, target)
        elif is_from_garden and p.in_garden(target) and seat_of(source) != actor == seat_of(target):
            board.note(t.ON_STEAL, actor, card, source)
        elif finding.is_any_plot(target) and not finding.is_any_plot(source):
            board.done |= g.PLANTING if actor == board.turn and what == PLANT else 0
            board.note(t.ON_PLANT, actor, card, target)
        elif slot_of(target) == p.VICTORY_ROW and not is_from_garden:
            board.note(t.ON_WIN, seat_of(target), card, at(seat_of(target), card))


def known_top(board: Board, pile: i64, viewer: i64) -> list[int]:
    """What a viewer knows of a face-down pile, top card last. Who searches it sees it all, in no order."""
    cards = board.pile(pile)
    if viewer >= board.options.seats:
        return []
    if searched_by(board, viewer) == pile:
        return sorted(cards)
    return cards[board.holdings(viewer).unseen.get(pile, len(cards)) :]


def searched_by(board: Board, viewer: i64) -> i64:
    if board.phase is not RESOLVING or not board.frames or not board.frames[-1].left:
        return p.NOWHERE
    frame = board.frames[-1]
    verb = frame.step.verb
    if isinstance(verb, Move) and verb.query.what == SEARCH and verb.chooser(board, frame) == viewer:
        return finding.pile_of(board, verb.query.zone)
    return p.NOWHERE


def _sink(board: Board, card: i64, pile: i64) -> None:
    """Move the topmost copy to the bottom. The cards that were looked at are still those above."""
    cards, extras = board.pile(pile), board.extras
    if card not in cards:  # It has gone to restock the other Victory pile.
        return
    is_looked_at, beneath = extras.looking_at == pile, extras.beneath
    g.remove_topmost(cards, card)
    cards.insert(0, card)
    kept = [
        (each, each.unseen[pile]) for each in extras.holdings if each.unseen.get(pile, beneath + 1) <= beneath
    ]
    extras.forget(pile)
    if is_looked_at:
        extras.looking_at, extras.beneath = pile, beneath + 1
        for each, depth in kept:
            each.unseen[pile] = depth + 1
