"""The Specialists that act and are then retired (V12 to V18), each with Fern's way of playing it (V38)."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import effects, fern_garden
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.carrying import hand_for
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.fern_garden import YOU, largest, plots
from potager.games.vicious.rules.garden import HARVESTING, NO_TAKING, PLANTING, Garden, Spot
from potager.games.vicious.rules.gardening import may
from potager.games.vicious.rules.markers import fern_passes_pestilence_on, fern_places
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import at
from potager.games.vicious.rules.targets import Targets
from potager.games.vicious.rules.verb import Specialist, verb_of
from potager.model.abilities import Frame
from potager.model.events import Common


class Beebeard(Specialist):
    name = "Beebeard"
    text = "Move any Pollinator or Pestilence somewhere new, or retire it."

    def find_targets(self, board: Board, targets: Targets) -> None:
        for garden in board.gardens:
            for plot in garden.plots:
                if plot.markers and targets.stands(garden, plot):
                    self._offer_markers(garden, plot, targets)
            for won in garden.victory:
                self._offer_markers(garden, won, targets)
            if targets.is_answered:
                return

    def _offer_markers(self, garden: Garden, spot: Spot, targets: Targets) -> None:
        if spot.pollinators:
            targets.offer(m.TAKE, c.POLLINATOR, at(garden.seat, spot.slot))
        if spot.pestilence:
            targets.offer(m.TAKE, c.PESTILENCE, at(garden.seat, spot.slot))

    def fern_plays(self, board: Board, card: i64) -> bool:
        source = largest(board, [plot for plot in plots(board, YOU) if board.spot(plot).pollinated])
        for won in board.gardens[YOU].victory:
            if source == p.NOWHERE and won.pollinated:
                source = at(YOU, won.slot)
        if source != p.NOWHERE and fern_places(board, c.POLLINATOR, source):
            return True
        source = largest(board, [plot for plot in plots(board, FERN) if board.spot(plot).afflicted])
        if source != p.NOWHERE:
            fern_passes_pestilence_on(board, source)
        return source != p.NOWHERE


class Botanist(Specialist):
    name = "Botanist"
    text = "Take a Specialist from the Retired Pile into your hand."
    may_be_free = False

    def find_targets(self, board: Board, targets: Targets) -> None:
        targets.offer_each_in(board, p.RETIRED)

    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        for plot in board.garden.plots:
            if emptied >> plot.slot & 1 and plot.markers + plot.bird_bath:
                return True
        return len(board.pile(p.RETIRED)) > 0

    def gains_targets_by_paying(self) -> bool:
        return True

    def fern_plays(self, board: Board, card: i64) -> bool:
        retired = board.pile(p.RETIRED)
        if not retired:
            return False
        rejected: list[i64] = []
        while retired and len(rejected) < fern_garden.tries(board):
            taken = board.card(retired[-1])
            board.move_card(taken.number, p.RETIRED, p.IN_PLAY)
            board.emit_own(ViciousEvent.TOOK)
            # Whether a card has a use can depend on its payment, so she tries it on a copy first.
            # Another Botanist needs no trial, which would double the work for each one in the pile.
            is_sure = taken.verb is self and len(retired) > 0 and fern_garden.can_afford(board, taken.cost)
            if is_sure or self._fern_pays_and_plays(board.copy(), taken):
                self._fern_pays_and_plays(board, taken)
                fern_garden.clear_up(board, taken.number)
                break
            rejected.append(taken.number)
        if rejected:
            while rejected:
                board.move_card(rejected.pop(), p.IN_PLAY, p.RETIRED)
            board.emit_own(ViciousEvent.COULD_NOT_USE)
        return True

    def _fern_pays_and_plays(self, board: Board, card: c.Card) -> bool:
        if not card.discount:  # She always pays for one of those, as she plays it.
            if not fern_garden.can_afford(board, card.cost):
                return False
            fern_garden.pay(board, card.cost, from_largest=False)
        return verb_of(card).fern_plays(board, card.number)


class Curmudgeon(Specialist):
    name = "Curmudgeon"
    text = "Steal two cards from other hands, seeing only their backs."
    solo_text = "Draw two cards, and compost one from the biggest Plot that Fern has left unguarded."
    may_be_free = False
    choices_asked = 2

    def find_targets(self, board: Board, targets: Targets) -> None:
        for garden in board.gardens:
            for deck in range(p.PLANT_DECK, p.SPECIALIST_DECK + 1):
                if garden.is_fern and board.can_draw(deck):
                    targets.offer(m.DRAW, deck, 0)
                elif garden is not board.garden and garden.backs(deck) and not _hides_hand(board, garden):
                    targets.offer(m.STEAL, deck, garden.seat)

    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        """Against Fern, the Compost can make a new deck."""
        return (board.options.solo and emptied != 0) or super().will_have_target(board, card, emptied)

    def gains_targets_by_paying(self) -> bool:
        return True

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        super().repeat(board, frame, move)
        if board.options.solo and not (frame.left and self.has_choices(board, frame)):
            frame.left = 0
            plot = largest(board, fern_garden.unprotected(board, FERN))
            if plot != p.NOWHERE:
                fern_garden.pluck(board, plot, p.COMPOST)  # V37
                board.emit_own(ViciousEvent.LOST_PLANT, plot)

    def fern_plays(self, board: Board, card: i64) -> bool:
        hand = [] if _hides_hand(board, board.gardens[YOU]) else board.gardens[YOU].hand.copy()
        board.chance.shuffle(hand)
        for taken in hand[:2]:
            target = hand_for(board, FERN, taken)
            board.note(t.ON_STEAL, FERN, taken, at(YOU, p.HAND))
            board.move_card(taken, at(YOU, p.HAND), target)
            board.emit_own(ViciousEvent.TOOK_FROM_HAND)
        return len(hand) > 0


def _hides_hand(board: Board, garden: Garden) -> bool:
    return garden.granted & c.HAND_PROTECTED != 0 and not board.options.friendly(board.turn, garden.seat)


class Hareman(Specialist):
    name = "Hareman of the Gourd"
    text = "Swap two Victory Cards between gardens, or pass one within your team."

    def find_targets(self, board: Board, targets: Targets) -> None:
        options = board.options
        for garden in board.gardens:
            for won in garden.victory:
                if board.can_take(garden, won):
                    self._offer_swaps(board, garden.seat, won, targets)
        if options.teams:
            team = range(board.turn % options.teams, options.seats, options.teams)
            for giver in team:
                for won in board.gardens[giver].victory:
                    for seat in team:
                        if seat != giver:
                            targets.offer(m.GIVE, at(giver, won.slot), seat)

    def _offer_swaps(self, board: Board, owner: i64, won: Spot, targets: Targets) -> None:
        """Only with later seats, so that each pair is offered once."""
        for seat in range(owner + 1, board.options.seats):
            garden = board.gardens[seat]
            for other in garden.victory:
                if board.can_take(garden, other):
                    targets.offer(m.SWAP, at(owner, won.slot), at(seat, other.slot))

    def fern_plays(self, board: Board, card: i64) -> bool:
        hers = board.gardens[FERN].victory
        yours = [won for won in board.gardens[YOU].victory if board.can_take(board.gardens[YOU], won)]
        if not hers or not yours:
            return False
        given, taken = hers[board.chance.below(len(hers))], yours[board.chance.below(len(yours))]
        effects.swap(board, at(FERN, given.slot), at(YOU, taken.slot))
        return True


class Landscaper(Specialist):
    name = "Landscaper"
    text = "Move one or two Plants between gardens, or move the Bird Bath. Pollinated Plots are safe."
    choices_asked = 2
    may_stop = True

    def find_targets(self, board: Board, targets: Targets) -> None:
        """After the first move, the Plot at `origin` holds a Plant that can't move again."""
        for garden in board.gardens:
            for plot in garden.plots:
                if not targets.stands(garden, plot) or garden.is_protected(plot):
                    continue
                if board.is_guarded(garden, plot, NO_TAKING):
                    continue
                place = at(garden.seat, plot.slot)
                if plot.plants > (1 if place == targets.origin else 0):
                    targets.offer_if_movable(board, plot.slot, place)
                if plot.bird_bath and targets.origin == p.NOWHERE:
                    targets.offer_if_movable(board, c.BIRD_BATH, place)
                if targets.is_answered:
                    return

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        """He doesn't ask where a card goes if there is only one place."""
        card = m.what_of(move)
        if m.type_of(move) == m.TAKE:
            effects.lift(board, frame, card, m.where_of(move))
            destinations = self.choices(board, frame)
            if len(destinations) > 1:
                board.emit_own(Common.CARDS_MOVED)
                return
            frame.left -= 1
            move = destinations[0]
        effects.put(board, frame, card, m.where_of(move))
        if card == c.BIRD_BATH:
            frame.left = 0

    def fern_plays(self, board: Board, card: i64) -> bool:
        yours = [plot for plot in fern_garden.unprotected(board, YOU) if not board.guards(plot) & NO_TAKING]
        for plot in yours:
            if board.spot(plot).bird_bath and fern_places(board, c.BIRD_BATH, plot):
                return True
        if not yours:
            return False
        plot = largest(board, yours)
        category = p.slot_of(plot)
        for _ in range(min(2, board.spot(plot).plants)):
            board.move_card(category, plot, at(FERN, category))
            board.note(t.ON_STEAL, FERN, category, plot)
        board.emit_own(ViciousEvent.MOVED)
        return True


class MotherNature(Specialist):
    name = "Mother Nature"
    text = "Swap two whole Plots of one category. A rival’s Pollinated Plot is safe."

    def find_targets(self, board: Board, targets: Targets) -> None:
        for garden in board.gardens:
            for plot in garden.plots:
                if not targets.stands(garden, plot) or not board.can_take(garden, plot):
                    continue
                for seat in range(garden.seat + 1, board.options.seats):
                    other = board.gardens[seat]
                    theirs = other.plots[plot.slot]
                    if targets.stands(other, theirs) and board.can_take(other, theirs):
                        targets.offer(m.SWAP, at(garden.seat, plot.slot), at(seat, plot.slot))
                if targets.is_answered:
                    return

    def fern_plays(self, board: Board, card: i64) -> bool:
        best, best_gain = 0, 0
        for category in range(CATEGORIES):
            hers, yours = board.gardens[FERN].plots[category], board.gardens[YOU].plots[category]
            if yours.guards & NO_TAKING:
                continue
            if hers.size and not hers.markers and not yours.markers and yours.size - hers.size > best_gain:
                best, best_gain = category, yours.size - hers.size
        if best_gain:
            effects.swap(board, at(FERN, best), at(YOU, best))
        return best_gain > 0


class Wormsworth(Specialist):
    name = "Wormsworth"
    text = "Take two cards from the Compost, to keep or to plant."
    choices_asked = 2

    def find_targets(self, board: Board, targets: Targets) -> None:
        targets.offer_each_in(board, p.COMPOST)

    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        """He may take what paid for him (V16)."""
        return board.card(card).cost.total > 0 or len(board.pile(p.COMPOST)) > 0

    def gains_targets_by_paying(self) -> bool:
        return True

    def fern_plays(self, board: Board, card: i64) -> bool:
        compost, older = board.pile(p.COMPOST), board.older_compost
        plants = [plant for plant in reversed(compost[:older]) if plant < c.WILD]
        if not plants or not may(board, PLANTING):
            return False
        just_harvested = compost[older:]
        del compost[older:]
        for _ in range(min(2, len(plants))):
            is_smart = "smart_wormsworth" in board.options.fern
            plant = fern_garden.most_useful(board, plants) if is_smart else plants[0]
            plants.remove(plant)
            board.move_card(plant, p.COMPOST, at(FERN, plant))
        compost.extend(just_harvested)
        board.emit_own(ViciousEvent.REPLANTED)
        return True


class Weedle(Specialist):
    def find_targets(self, board: Board, targets: Targets) -> None:
        action: i64 = self.bans
        for garden in board.gardens:
            if garden is not board.garden and not garden.banned & action:
                targets.offer(m.BAN, 0, garden.seat)

    def fern_plays(self, board: Board, card: i64) -> bool:
        if board.gardens[YOU].banned & self.bans:
            return False
        effects.ban(board, card, self.bans, YOU)
        return True


class Weedledee(Weedle):
    name = "Weedledee"
    text = "A gardener of your choice can’t plant next turn."
    bans = PLANTING


class Weedledum(Weedle):
    name = "Weedledum"
    text = "A gardener of your choice can’t harvest next turn."
    bans = HARVESTING
