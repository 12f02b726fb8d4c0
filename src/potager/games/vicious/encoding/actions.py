"""Numbers the moves. Seats count from the mover, and a Victory Card is named without its owner."""

from collections.abc import Iterator
from itertools import combinations, product

from potager.abilities.grammar import MAX_MODES
from potager.engine.encoding import Actions, seat_names
from potager.engine.game import State
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.card_types import BIRD_BATH, PESTILENCE, POLLINATOR, WILD
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.extras import LOOSE
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.model.stack import ACCEPT, is_option, option, option_spelling


class ViciousActions(Actions):
    def __init__(self, options: Options) -> None:
        self._options = options
        self._cards = options.set.names.spelt
        self._seats = seat_names(options.seats)
        self.names = list(dict.fromkeys(self._name(move, 0) for move in _first_seats_moves(options)))
        self._numbers = {name: action for action, name in enumerate(self.names)}
        self._met: list[dict[int, int]] = [{} for _ in self._seats]  # Each mover's actions so far, by move.

    def moves(self, state: State) -> dict[int, int]:
        mover, moves = state.to_move, state._moves()
        met = self._met[mover]
        try:
            return {met[move]: move for move in moves}
        except KeyError:
            met.update({move: self._numbers[self._name(move, mover)] for move in moves})
            return {met[move]: move for move in moves}

    def _name(self, move: int, mover: int) -> str:
        move_type, what, where = m.type_of(move), m.what_of(move), m.where_of(move)
        if move_type == ACCEPT:
            return option_spelling(move) if is_option(move) else "yes"
        if move_type == m.USE_ABILITY:
            return m.ability_spelling(self._options, move)
        if move_type == m.PICK:
            return f"pick {self._cards[what]} from {self._place(where, mover)}"
        if move_type in (m.CHOOSE, m.NAME):
            return f"choose {self._place(what, mover) if move_type == m.CHOOSE else self._seat(where, mover)}"
        if move_type in m.PLAIN:
            return m.PLAIN[move_type]
        if move_type in m.ON_A_CARD:
            return f"{m.ON_A_CARD[move_type]} {self._cards[what]}"
        if move_type in (m.PLANT, m.PAY):
            card = f"wild as {self._cards[slot_of(where)]}" if what == WILD else self._cards[what]
            teammate = "" if seat_of(where) == mover else f" for {self._seat(seat_of(where), mover)}"
            return f"{'pay' if move_type == m.PAY else 'plant'} {card}{teammate}"
        if move_type in (m.TAKE, m.PUT):
            return self._carrying(move_type == m.TAKE, what, where, mover)
        if move_type == m.SWAP:
            return "swap " + " with ".join(sorted([self._spot(what, mover), self._spot(where, mover)]))
        if move_type == m.GIVE:
            return f"give {self._spot(what, mover)} to {self._seat(where, mover)}"
        if move_type == m.STEAL:
            return f"steal {p.back_name(what)} from {self._seat(where, mover)}"
        return f"ban {self._seat(where, mover)}" if move_type == m.BAN else f"draw {p.back_name(what)}"

    def _carrying(self, taking: bool, card: int, place: int, mover: int) -> str:
        name = self._cards[card]
        if not p.in_garden(place) or CATEGORIES <= card == slot_of(place):
            return f"take {name}" if taking else f"retire {name}"
        if card == slot_of(place):
            seat = self._seat(seat_of(place), mover)
            return f"take {name} from {seat}" if taking else f"give {name} to {seat}"
        spot = self._spot(place, mover)
        return f"take {name} from {spot}" if taking else f"put {name} on {spot}"

    def _seat(self, seat: int, mover: int) -> str:
        return self._seats[seat - mover]

    def _place(self, place: int, mover: int) -> str:
        if p.is_spot(place):
            return self._spot(place, mover)
        zone = p.zone_of(place).name
        return f"{zone} of {self._seat(seat_of(place), mover)}" if p.in_garden(place) else zone

    def _spot(self, place: int, mover: int) -> str:
        name, seat = self._cards[slot_of(place)], seat_of(place)
        if not p.is_plot(place):
            return name
        return f"my {name}" if seat == mover else f"{self._seat(seat, mover)}'s {name}"


def _first_seats_moves(options: Options) -> Iterator[int]:
    """A move of seat 0 for each action. Their order is the actions' numbers, which users' agents rely on."""
    seats, victories = range(options.seats), [card.number for card in options.victory_cards]
    team = [seat for seat in seats if options.friendly(0, seat)]
    decks, categories = (p.PLANT_DECK, p.SPECIALIST_DECK), range(CATEGORIES)
    specialists = [card.number for card in options.set.of_kind(c.ANY_SPECIALIST)]
    abilities = [card.number for card in options.victory_cards if card.is_usable]
    plots, won = (
        [at(seat, slot) for seat in seats for slot in categories],
        [at(0, card) for card in victories],
    )

    yield from (m.move(move_type) for move_type in m.PLAIN)
    yield from (m.move(m.DRAW, deck) for deck in decks)
    for move_type, gardeners in ((m.PLANT, team), (m.PAY, [0])):
        for seat, slot in product(gardeners, categories):
            yield from (m.move(move_type, card, at(seat, slot)) for card in (slot, WILD))
    yield from (m.move(m.BUY, card) for card in victories)
    yield from (m.move(m.USE, card) for card in [*specialists, *abilities])
    yield from (m.move(m.DISCARD, card) for card in specialists)
    yield from (m.move(m.TAKE, card, p.COMPOST) for card in [*categories, WILD, *specialists, *victories])
    for move_type in (m.TAKE, m.PUT):
        yield from (m.move(move_type, card, plot) for plot in plots for card in (slot_of(plot), BIRD_BATH))
        yield from (
            m.move(move_type, card, spot) for spot in plots + won for card in (POLLINATOR, PESTILENCE)
        )
    yield from (m.move(m.PUT, card, p.RETIRED) for card in (POLLINATOR, PESTILENCE))
    for one, other in combinations(plots, 2):
        if seat_of(one) != seat_of(other) and (slot_of(one) == slot_of(other) or seat_of(one) == 0):
            yield m.move(m.SWAP, one, other)
    yield from (m.move(m.SWAP, one, other) for one, other in combinations(won, 2))
    if options.teams:
        yield from (m.move(m.GIVE, card, seat) for card in won for seat in team)
    for seat in seats[1:]:
        yield m.move(m.BAN, 0, seat)
        yield from (m.move(m.STEAL, deck, seat) for deck in decks)
        if options.used_by_rivals:
            yield from (m.move(m.GIVE, at(0, slot), seat) for slot in categories)

    if any(
        card.is_usable and card.is_added and not card.is_typed and options.counts[card.number]
        for card in options.cards
    ):
        # The box's cards offer only the moves above. Another may offer any of these.
        yield from (m.move(move_type, WILD, plot) for move_type in (m.TAKE, m.PUT) for plot in plots)
        yield from (m.move(m.SWAP, one, other) for one, other in combinations(plots, 2))
        yield from (m.move(m.GIVE, spot, seat) for spot in plots + won for seat in seats)
        yield m.move(m.BAN, 0, 0)
    if options.has_effects:
        yield from _sheet_moves(options, plots, won)


def _sheet_moves(options: Options, plots: list[int], won: list[int]) -> Iterator[int]:
    """All that a card with an effect may offer, whatever its effect is."""
    seats, held = (
        range(options.seats),
        [card.number for card in options.set.of_kind(c.PLANT | c.ANY_SPECIALIST)],
    )
    further = [card for card in held if card > WILD and c.is_plant(card)]
    helpers = [card.number for card in options.set.of_kind(c.HELPER)]
    yield from (ACCEPT, *[option(number) for number in range(MAX_MODES)])
    for card in further:
        yield from (
            m.move(m.PLANT, card, at(seat, p.FURTHER_PLOT)) for seat in seats if options.friendly(0, seat)
        )
        yield m.move(m.TAKE, card, p.COMPOST)
    for each in [each for each in options.set.listed if each.is_typed]:
        hosts = [LOOSE, *range(CATEGORIES), *map(slot_of, won)] if each.kind == c.HELPER else [LOOSE]
        yield from (
            m.ability_move(each.number, ability.number, host)
            for ability in each.used_abilities
            for host in hosts
        )
    for card in held:
        piles = [p.deck_of(card), p.discards_of(p.deck_of(card)), *[p.IN_PLAY] * c.is_plant(card)]
        yield from (m.move(m.PICK, card, place) for place in piles + [at(seat, p.HAND) for seat in seats])
    for spot in plots + won:
        cards = [slot_of(spot), POLLINATOR, PESTILENCE, *([WILD, BIRD_BATH] if p.is_plot(spot) else [])]
        yield from (m.move(m.PICK, card, spot) for card in cards)
        yield m.move(m.CHOOSE, spot)
    for pile in (p.FIRST_PILE, p.SECOND_PILE):
        yield from (m.move(m.PICK, slot_of(card), pile) for card in won)
    yield from (
        m.move(m.PICK, event.number, p.PLANT_DECK if event.is_among_plants else p.SPECIALIST_DECK)
        for event in options.set.events
    )
    yield from (m.move(m.CHOOSE, pile) for pile in range(p.PLANT_DECK, p.PAST_EVENTS) if pile != p.IN_PLAY)
    for seat in seats:
        yield m.move(m.NAME, 0, seat)
        yield from (m.move(m.PICK, card, at(seat, p.FURTHER_PLOT)) for card in further)
        yield from (m.move(m.PICK, card, at(seat, p.HELPERS)) for card in helpers)
        yield from (
            m.move(m.CHOOSE, at(seat, slot)) for slot in (p.HAND, p.VICTORY_ROW, p.HELPERS, p.FURTHER_PLOT)
        )
