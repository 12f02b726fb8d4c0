"""The verbs' machinery for players who act, and for cards that they pick. `cards/flags.py` has the terms."""

from typing import ClassVar

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import looking, piles, taking, watchers
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_TOP,
    HAND,
    LASTING,
    PLACES,
    REMOVED,
    STOCK,
    TOP,
    ZONE,
    Board,
    has_slots,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, twin_of
from potager.games.marvin.rules.verb import MAX_CHOSEN, NO_NUMBER, Chosen, MarvinVerb, extremes, place_mark
from potager.model import stack
from potager.model.abilities import Ability, Frame, Step
from potager.model.cards import NO_CARD
from potager.model.selectors import Scope
from potager.model.zones import Zone


def places_in(state: i64) -> list[Zone]:
    return [place for at, place in enumerate(PLACES) if state >> f.FIRST_PLACE + at & 1]


class ByPlayers(MarvinVerb):
    """A verb whose words may say who does it. If they don't, it is the ability's owner."""

    is_hostile: ClassVar[bool] = True  # When others are made to do it.

    def is_attack(self, step: Step) -> bool:
        return self.is_hostile and step.selector.state & (f.OTHERS | f.OF_RIVALS) != 0

    def actors(self, board: Board, frame: Frame) -> list[int]:
        """In the order of play. Before a rival is chosen, all who could be."""
        step = frame.step
        state, seats = step.selector.state, board.rivals()
        if not state & f.OTHERS:
            return [frame.seat]
        if state & f.EACH_PLAYER:
            seats = [board.turn, *seats]
        elif state & f.AHEAD:
            seats = [seat for seat in seats if board.plain_score(seat) > board.plain_score(board.turn)]
        elif state & (f.NEXT_RIVAL | f.PREVIOUS_RIVAL):
            seats = seats[:1] if state & f.NEXT_RIVAL else seats[-1:]
        elif step.scope is Scope.THAT_PLAYER or (step.is_aimed and frame.picked > 0):
            seats = [seat for seat in seats if seat == frame.player]
        if state & (f.MOST | f.LEAST):
            figures = [_ranked_by(board, seat, state) for seat in seats]
            wanted = max(figures) if state & f.MOST else min(figures)
            seats = [seat for at, seat in enumerate(seats) if figures[at] == wanted]
        return [seat for seat in seats if not (self.is_hostile and board.players[seat].ignores)]

    def can_act(self, board: Board, frame: Frame) -> bool:
        return any(self.can_act_for(board, frame, seat) for seat in self.actors(board, frame))

    def can_act_for(self, board: Board, frame: Frame, seat: i64) -> bool:
        return True

    def choices(self, board: Board, frame: Frame) -> list[int]:
        """A rival is an option, counted from the owner's left."""
        seats = [seat for seat in self.actors(board, frame) if self.can_act_for(board, frame, seat)]
        return [stack.option((seat - frame.seat) % board.seats - 1) for seat in seats]

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        frame.player = rival_chosen(board, frame, move)
        return frame.it

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for seat in self.actors(board, frame):
            self.perform_for(board, frame, seat, amount)

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        raise NotImplementedError


def _ranked_by(board: Board, seat: i64, state: i64) -> int:
    if state & f.BY_HEALTH:
        return board.players[seat].health
    return len(board.players[seat].trophies) if state & f.BY_TROPHIES else board.plain_score(seat)


def rival_chosen(board: Board, frame: Frame, move: i64) -> i64:
    return (frame.seat + 1 + stack.option_number(move)) % board.seats


class PicksCards(ByPlayers):
    """Each actor picks cards, and `target` says where each goes."""

    repeats = True
    names_a_card = True
    reach: ClassVar[int] = c.GARDEN_CARD | 1 << c.STARTER
    event: ClassVar[MarvinEvent]
    deed: ClassVar[int] = -1

    def target(self, board: Board, frame: Frame, chosen: Chosen) -> tuple[Zone, i64]:
        raise NotImplementedError

    def allows(self, board: Board, frame: Frame, place: Zone, slot: Slot) -> bool:
        return True

    def prepare(self, step: Step) -> None:
        selector = step.selector
        selector.tags &= self.reach
        counted = [term for term in step.source.verb.walk() if term.phrase.pattern.count("{number}")]
        counts = [term.numbers[0] for term in counted if _is_of_picks(term.phrase.pattern)]
        step.number = abs(counts[0]) if counts else 1
        step.picks = 1
        step.recalls = step.recalls or selector.state & (f.IT | f.BESIDE_IT | f.ONE_FROM_EACH) != 0

    def order(self, step: Step) -> i64:
        state = step.selector.state
        is_own = state & f.EACH_PLAYER != 0 or state & (f.OTHERS | f.OF_RIVALS) == 0
        return c.GIVING_UP if is_own and state & f.IN_HAND else c.USUAL

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        is_there = step.selector.state & f.IT != 0 or place in places_in(step.selector.state)
        return is_there and card.kind != c.GNOME and card.tags & step.selector.tags != 0

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        state = step.selector.state
        if step.per and state & (f.EVERY | f.ANY_NUMBER | f.IT | f.ALL_BUT):
            return NO_NUMBER
        if state & f.ONE_FROM_EACH and (
            step.number > 1 or step.per or step.may_stop or state & (f.EVERY | f.ALL_BUT)
        ):
            return "takes one card from each rival, so its number must be 1."
        found: i64 = c.ANY_CARD | c.GARDEN_CARD if state & f.IT else 0
        for place in places_in(state):
            found |= c.GARDEN_CARD if place.is_shared else 1 << c.THREAT if place.name == "trophies" else 0
            found |= c.PLAYED if place is STOCK or not (place.is_shared or place.name == "trophies") else 0
        return (
            "" if found & step.selector.tags else "picks cards that are never there, or that it can't act on."
        )

    def candidates(self, board: Board, frame: Frame, seat: i64) -> list[Chosen]:
        """Every copy. Their order tells nothing of a deck's."""
        state = frame.step.selector.state
        found: list[Chosen] = []
        for place in _places_of_it(frame) if state & f.IT else places_in(state):
            for owner in self._owners(board, frame, place, seat):
                found += self._found_in(board, frame, seat, place, owner)
        if state & f.IT:
            return [each for each in found if each.card.number == frame.it_card][-1:]
        if state & (f.CHEAPEST | f.DEAREST):
            prices = [
                _price(board, each.place, board.slots_in(each.place, each.owner)[each.index])
                for each in found
            ]
            return [found[at] for at in extremes(prices, state)]
        return found

    def _owners(self, board: Board, frame: Frame, place: Zone, seat: i64) -> list[int]:
        state = frame.step.selector.state
        if place.is_shared:
            return [seat] if seat == frame.seat or place is not GARDEN_TOP else []
        if state & f.OF_RIVALS:
            return [each for each in board.rivals() if not board.players[each].ignores]
        is_anyones = place is REMOVED or (place is TOP and not state & f.OTHERS)
        return list(range(board.seats)) if is_anyones else [seat]

    def _found_in(self, board: Board, frame: Frame, seat: i64, place: Zone, owner: i64) -> list[Chosen]:
        selector, found = frame.step.selector, []
        slots = board.slots_in(place, owner)
        for index, slot in enumerate(slots):
            if slot.card.kind == c.GNOME or not self.allows(board, frame, place, slot):
                continue
            if place is HAND and owner == board.turn and not can_give_up(board, frame, slot):
                continue
            if place is LASTING and owner != seat and not taking.is_exposed(board.players[owner], slot):
                continue
            if place is ZONE and selector.state & f.IT and 0 < frame.it != slot.serial:
                continue
            if board.fits_for(frame, slot, selector, _price(board, place, slot)):
                found.append(Chosen(seat, slot.card, place, owner, index))
        if place is DISCARD and owner == board.turn and selector.state & (f.TO_HAND | f.TO_DECK):
            for card in board.ledger.put_down:  # They can't be played again this turn.
                copies = [each for each in found if each.card.number == card]
                if copies:
                    found.remove(copies[0])
        return sorted(found, key=lambda each: each.card.number) if place is DECK else found

    def can_act_for(self, board: Board, frame: Frame, seat: i64) -> bool:
        """What a rival has yet to draw is a secret, so it is taken that they will have something."""
        state = frame.step.selector.state
        if state & f.TOPMOST:
            return looking.depth(board, places_in(state)[0], seat) > 0
        if any(not board.players[each].has_drawn for each in self._touched(board, frame, seat)):
            return True
        return len(self.candidates(board, frame, seat)) > (frame.step.number if state & f.ALL_BUT else 0)

    def _touched(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        """The rivals who must draw early."""
        state = frame.step.selector.state
        if state & f.ANYWHERE in (f.OUT, f.IN_TROPHIES):
            return []
        if state & (f.OF_RIVALS | f.TO_NEXT_RIVAL):
            return board.rivals() if state & f.OF_RIVALS else board.rivals()[:1]
        return [] if seat == board.turn else [seat]

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        state = frame.step.selector.state
        if state & (f.OTHERS | f.OF_RIVALS | f.EVERY | f.ALL_BUT | f.IT) or frame.step.may_stop:
            return self.can_act(board, frame)
        if state & f.TOPMOST:
            return looking.depth(board, places_in(state)[0], frame.seat) >= amount
        shares = [_share(board, each) for each in self.candidates(board, frame, frame.seat)]
        return _can_all_go(board, shares, amount, None)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        if frame.left == 0:
            return super().choices(board, frame)
        found = self._payable(board, frame, self.chooser(board, frame), frame.left)
        return list(dict.fromkeys([_move_for(board, each) for each in found]))

    def _payable(self, board: Board, frame: Frame, seat: i64, left: i64) -> list[Chosen]:
        """In a cost, a card is offered only if the rest could still be paid."""
        step, found = frame.step, self.candidates(board, frame, seat)
        if step.selector.state & f.ONE_FROM_EACH:  # `frame.player` was the last to lose one.
            passed = (frame.player - board.turn) % board.seats
            later = [each for each in found if (each.owner - board.turn) % board.seats > passed]
            return [each for each in later if each.owner == later[0].owner]
        if not step.is_cost or step.may_stop or left == 1 or step.selector.state & f.OTHERS:
            return found
        shares = [_share(board, each) for each in found]
        open_to = {share for share in set(shares) if _can_all_go(board, shares, left, share)}
        return [each for each, share in zip(found, shares, strict=True) if share in open_to] or found

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        step, actors = frame.step, self.actors(board, frame)
        state = step.selector.state
        for seat in actors:
            for rival in self._touched(board, frame, seat):
                piles.draw_early(board, rival)
        if state & f.TOPMOST:
            looking.stop(board)
        if not state & (f.IT | f.BESIDE_IT):
            frame.it, frame.it_card = 0, NO_CARD
        asked: list[int] = []
        for seat in actors:
            if state & f.TOPMOST:
                looking.turn_up(board, places_in(state)[0], seat, amount)
            there = len(self.candidates(board, frame, seat))
            if state & f.TOPMOST and there < len(board.cards_in(places_in(state)[0], seat)):
                looking.report(board, frame, places_in(state)[0], seat)  # Some will stay, and have been seen.
            count = (
                there if state & (f.EVERY | f.ANY_NUMBER) else there - amount if state & f.ALL_BUT else amount
            )
            count = board.capped(min(int(count), there), MAX_CHOSEN, "cards chosen in one step", frame.card)
            if state & f.ONE_FROM_EACH:
                count, frame.player = len({each.owner for each in self.candidates(board, frame, seat)}), seat
            is_forced = count == there and not step.may_stop and not state & (f.TO_DECK | f.IN_HAND)
            if state & (f.EVERY | f.AT_RANDOM | f.TOPMOST | f.IT) or is_forced:
                self._take_unasked(board, frame, seat, count)
            else:
                asked += [seat] * count
        frame.ask(asked)

    def _take_unasked(self, board: Board, frame: Frame, seat: i64, count: i64) -> None:
        moved: list[tuple[Chosen, Zone]] = []
        it, it_card = frame.it, frame.it_card
        for taken in range(count):
            frame.it, frame.it_card = it, it_card
            found = self._payable(
                board, frame, seat, count - taken if frame.step.selector.state & f.AT_RANDOM else 1
            )
            if not found:
                break
            chosen = found[board.chance.below(len(found)) if frame.step.selector.state & f.AT_RANDOM else -1]
            moved.append((chosen, self.move(board, frame, chosen)))
        frame.amount += len(moved)
        self._report(board, frame, moved)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        found = self.candidates(board, frame, self.chooser(board, frame))
        chosen = [each for each in found if _move_for(board, each) == move][-1]
        self._report(board, frame, [(chosen, self.move(board, frame, chosen))])

    def move(self, board: Board, frame: Frame, chosen: Chosen) -> Zone:
        self.take_back(board, chosen)
        if frame.step.selector.state & f.ONE_FROM_EACH:
            frame.player = chosen.owner
        target, seat = self.target(board, frame, chosen)
        chosen.move_to(board, target, seat)
        return target

    def take_back(self, board: Board, chosen: Chosen) -> None:
        """A card that leaves the active hand has not been played after all."""
        if chosen.place is not HAND or chosen.owner != board.turn:
            return
        slot = board.player.hand[chosen.index]
        piles.join_pools(board, slot, -1)
        deeds, played = board.ledger.deeds.copy(), p.deed(p.PLAYED, slot.number)
        if played in deeds:
            deeds.remove(played)
            board.ledger.deeds = deeds

    def _report(self, board: Board, frame: Frame, moved: list[tuple[Chosen, Zone]]) -> None:
        if not moved:
            return
        last, target = moved[-1]
        if last.place is DECK:
            self._hide_order(board, last.owner, target)
        if not (frame.step.selector.state & f.BESIDE_IT and frame.left):
            frame.it = (
                place_mark(target)
                if last.chooser == frame.seat and self.event is not MarvinEvent.BURIED
                else 0
            )
            frame.it_card = last.card.number
        board.emit(self.event_for(frame.step), last.chooser, frame.card)
        for chosen, place in reversed(moved):
            self.follow_up(board, chosen, place)

    def _hide_order(self, board: Board, owner: i64, target: Zone) -> None:
        """A deck that has been searched is shuffled, under any card that has just gone on top."""
        player = board.players[owner]
        under = len(player.deck) - player.looking - 1
        top = player.deck[under : under + 1] if target is DECK else []
        player.deck = player.deck[:under] + player.deck[under + 1 :] if top else player.deck
        piles.shuffle(board, owner)
        player.deck, player.known = player.deck + top, len(top)

    def event_for(self, step: Step) -> MarvinEvent:
        return self.event

    def follow_up(self, board: Board, chosen: Chosen, target: Zone) -> None:
        if self.deed >= 0 and not target.is_shared:
            seat = chosen.owner if self.deed in (p.DISCARDED, p.REMOVED_NOW) else chosen.chooser
            watchers.done(board, seat, self.deed, chosen.card.number, place_mark(target))


def _is_of_picks(pattern: str) -> bool:
    """Whether a phrase's number says how many cards, and is not a price or the like."""
    return "{cards}" in pattern or " of " in pattern


def _places_of_it(frame: Frame) -> list[Zone]:
    return [] if frame.it == 0 else [ZONE if frame.it > 0 else PLACES[-1 - frame.it]]


def _price(board: Board, place: Zone, slot: Slot) -> int:
    return board.price(slot) if place is ZONE or place is STOCK else slot.card.price


def _move_for(board: Board, chosen: Chosen) -> int:
    place, index = chosen.place, chosen.index
    if not has_slots(place):
        index = chosen.card.number
    elif place is not ZONE:
        index = twin_of(board.slots_in(place, chosen.owner), index)
    return m.choice(place, chosen.owner, index)


def can_give_up(board: Board, frame: Frame, slot: Slot) -> bool:
    """A card in the active hand can be picked only while it is as good as unplayed."""
    if slot.is_changed() or slot.serial == frame.serial:
        return False
    ledger = board.ledger
    return (
        piles.gives(board, slot, c.PURCHASE) <= ledger.purchase
        and piles.gives(board, slot, c.COMBAT) <= ledger.combat
    )


def _share(board: Board, chosen: Chosen) -> tuple[int, int]:
    """The purchase and combat that would leave with it."""
    if chosen.place is not HAND or chosen.owner != board.turn:
        return 0, 0
    slot = board.player.hand[chosen.index]
    return piles.gives(board, slot, c.PURCHASE), piles.gives(board, slot, c.COMBAT)


def _can_all_go(
    board: Board, shares: list[tuple[int, int]], count: int, first: tuple[int, int] | None
) -> bool:
    """Whether the pools can spare so many of these shares, with `first` among them."""
    purchase, combat, rest = int(board.ledger.purchase), int(board.ledger.combat), sorted(shares)
    if first is not None:
        rest.remove(first)
        purchase, combat, count = purchase - first[0], combat - first[1], count - 1
    if len(rest) < count or sum([share[0] for share in rest[:count]]) > purchase:
        return False
    if sum([share[1] for share in rest[:count]]) <= combat:
        return True
    least = {(0, 0): 0}  # The least combat that goes, by the number of cards and the purchase that goes.
    for more_purchase, more_combat in rest:
        for (cards, spent), used in list(least.items()):
            key = cards + 1, spent + more_purchase
            if key[1] <= purchase and used + more_combat <= least.get(key, combat):
                if cards + 1 >= count:
                    return True
                least[key] = used + more_combat
    return False
