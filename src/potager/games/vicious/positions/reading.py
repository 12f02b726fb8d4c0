"""Reads a position into a board, refusing any that can't be."""

from collections.abc import Collection
from typing import Final

from mypy_extensions import i64

from potager.engine.chance import Chance, seeded
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.schemas import read_form
from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    CARDS,
    CATEGORIES,
    FIRST_SPECIALIST,
    FIRST_VICIOUS,
    FIRST_VICTORY,
    NAMES,
    NO_CARD,
    NUMBERS,
    PESTILENCE,
    POLLINATOR,
    WILD,
)
from potager.games.vicious.positions import checks
from potager.games.vicious.positions.schema import GardenerForm, PositionForm, ProgressForm, VictoryForm
from potager.games.vicious.positions.writing import BAN_BITS, DONE_BITS, PICK_NAMES, STEP_NAMES
from potager.games.vicious.rules import memory
from potager.games.vicious.rules.board import NO_SEAT, Board, empty_board
from potager.games.vicious.rules.garden import Garden, Spot
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    IN_PLAY,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    at,
    place_name,
)
from potager.games.vicious.rules.turn import let_fern_play, shuffle_in

_AS_TYPED: Final = {name.casefold(): card for name, card in NUMBERS.items()}


def read_position(options: Options, position: object) -> Board:
    form = read_form(position, PositionForm, "Position")
    _check_option("players", form.options.players, options.players)
    _check_option("teams", form.options.teams, options.teams)
    board = as_typed(options, form)
    let_fern_play(board)
    return board


def _check_option(key: str, stated: int | None, loaded: int) -> None:
    """These say who sits where, so the cards would mean something else at another table."""
    if stated is not None and stated != loaded:
        raise _fault(f"options.{key}", f"it is {quoted(stated)}, but this game was loaded with {loaded}.")


def as_typed(options: Options, form: PositionForm) -> Board:
    """The board before Fern has played, if the turn is hers."""
    chance = seeded(form.seed) if form.chance is None else Chance(int(form.chance, 16))
    board = empty_board(options, form.seed, chance)
    lay_out(board, form, form.gardeners)
    _fill(board, PLANT_DECK, _cards(form.plant_deck, 0, FIRST_SPECIALIST, "plant_deck"))
    _fill(
        board,
        SPECIALIST_DECK,
        _cards(form.specialist_deck, FIRST_SPECIALIST, FIRST_VICTORY, "specialist_deck"),
    )
    for index, pile in enumerate(form.victory_piles):
        _fill(board, FIRST_PILE + index, victory_cards(pile, f"victory_piles[{index}]"))
    rest = unplaced(board)
    for seat, gardener in enumerate(form.gardeners):
        _top_up_face_down(board.gardens[seat], gardener.face_down, rest, f"gardeners[{seat}].face_down")
    shuffle_in(board, rest)
    checks.check(board)
    return board


def lay_out(board: Board, form: ProgressForm, gardeners: Collection[GardenerForm]) -> None:
    """Everything but the decks and Victory piles."""
    seats = board.options.seats
    if len(gardeners) > seats:
        raise _fault("gardeners", f"there are {len(gardeners)}, but this game has {seats}.")
    for seat, gardener in enumerate(gardeners):
        _lay_garden(board, board.gardens[seat], gardener, f"gardeners[{seat}]")
    board.give_turn(_seat(board, form.turn, "turn"))
    board.token = NO_SEAT if form.token is None else _seat(board, form.token, "token")
    if form.ends_at is not None and form.token is None:
        raise _fault("ends_at", "nobody holds the token.")
    board.ends_at = board.token if form.ends_at is None else _seat(board, form.ends_at, "ends_at")
    board.turns_taken = form.turns_taken
    board.done = _bits(form.done, DONE_BITS, "done")
    _fill(board, COMPOST, _cards(form.compost, 0, FIRST_SPECIALIST, "compost"))
    _fill(board, RETIRED, _cards(form.retired, FIRST_SPECIALIST, FIRST_VICTORY, "retired"))

    choice = form.pending
    board.step = _index(choice.step, STEP_NAMES, "pending.step")
    board.card = (
        NO_CARD if choice.card is None else _card(choice.card, FIRST_SPECIALIST, CARDS, "pending.card")
    )
    board.pile(IN_PLAY).extend(_cards(choice.in_play, 0, FIRST_VICTORY, "pending.in_play"))
    board.paid = [_index(pick, PICK_NAMES, "pending.paid") for pick in choice.paid]
    board.left = choice.left
    if choice.origin is not None:
        places = [at(seat, category) for seat in range(seats) for category in range(CATEGORIES)]
        places += [*board.spots(), PLANT_DECK, SPECIALIST_DECK]
        board.origin = places[
            _index(choice.origin, [place_name(place) for place in places], "pending.origin")
        ]


def unplaced(board: Board) -> list[i64]:
    """How many of each card in the box are not on the board."""
    rest: list[i64] = board.options.counts.copy()
    for pile in board.piles:
        for card in pile:
            _take(rest, card, 1)
    for garden in board.gardens:
        for card in garden.hand_cards() + garden.face_down:
            _take(rest, card, 1)
        for plot in garden.plots:
            _take(rest, plot.slot, plot.plants)
            _take(rest, WILD, plot.wilds)
            _take(rest, BIRD_BATH, plot.bird_bath)
            _take(rest, POLLINATOR, plot.pollinators)
            _take(rest, PESTILENCE, plot.pestilence)
        for spot in garden.victory:
            _take(rest, spot.slot, 1)
            _take(rest, POLLINATOR, spot.pollinators)
            _take(rest, PESTILENCE, spot.pestilence)
    for card in range(CARDS):
        if rest[card] >= 0:
            continue
        in_box = board.options.counts[card]
        if card >= FIRST_VICIOUS and not in_box:
            raise BadInput(f"Position: {NAMES[card]} is not in this game. See the option vicious_victories.")
        raise BadInput(
            f"Position: it has {in_box - rest[card]} of {NAMES[card]!r}, but the box has {in_box}."
        )
    return rest


def _take(rest: list[i64], card: i64, count: i64) -> None:
    if count:
        rest[card] = rest[card] - count  # mypyc would box a `-=`.


def victory_cards(names: list[str], where: str) -> list[int]:
    return _cards(names, FIRST_VICTORY, CARDS, where)


def _lay_garden(board: Board, garden: Garden, form: GardenerForm, where: str) -> None:
    if garden.is_fern and form.hand:
        raise _fault(f"{where}.hand", "Fern has no hand.")
    if not garden.is_fern and (form.face_down or form.face_down_cards):
        raise _fault(f"{where}.face_down", "only Fern, seat 1 of a solo game, lays cards face down.")
    for card in _cards(form.hand, 0, FIRST_VICTORY, f"{where}.hand"):
        garden.add_to_hand(card, 1)
    garden.face_down = _cards(form.face_down_cards, 0, FIRST_SPECIALIST, f"{where}.face_down_cards")
    del garden.face_down[form.face_down :]
    garden.banned = _bits(form.banned, BAN_BITS, f"{where}.banned")
    for category, stated in form.plots.items():
        plot = garden.plots[_card(category, 0, CATEGORIES, f"{where}.plots")]
        if not plot.is_bare:
            raise _fault(f"{where}.plots", f"{NAMES[plot.slot]} is given twice.")
        plot.plants, plot.wilds, plot.bird_bath = stated.plants, stated.wilds, int(stated.bird_bath)
        _mark(board, plot, stated.pollinators, stated.pestilence, f"{where}.plots.{category}")
    for index, entry in enumerate(form.victory):
        won = VictoryForm(entry) if isinstance(entry, str) else entry
        garden.victory.append(Spot(_card(won.name, FIRST_VICTORY, CARDS, f"{where}.victory[{index}]")))
        _mark(board, garden.victory[-1], won.pollinators, won.pestilence, f"{where}.victory[{index}]")
    for seen in form.seen:
        card = _card(seen.card, 0, FIRST_VICTORY, f"{where}.seen")
        viewers = 0
        for seat in seen.by:
            viewer = memory.SPECTATOR if seat is None else _seat(board, seat, f"{where}.seen")
            # Someone who edits a hand shouldn't have to edit what others remember of it too.
            if memory.copies_known(garden, card, viewer) < garden.hand[card]:
                viewers |= 1 << viewer
        memory.remember(garden, card, viewers)


def _mark(board: Board, spot: Spot, pollinators: int, pestilence: int, where: str) -> None:
    if pollinators + pestilence > 1 and not board.options.stacked_markers:
        raise _fault(where, "only one Pollinator or Pestilence fits here without the option stacked_markers.")
    spot.pollinators, spot.pestilence = pollinators, pestilence


def _top_up_face_down(garden: Garden, count: int, rest: list[int], where: str) -> None:
    """Face-down cards that aren't named come from each category in turn."""
    category = 0
    while len(garden.face_down) < count:
        if not sum(rest[:FIRST_SPECIALIST]):
            raise _fault(where, f"the box has too few Plants left to lay {count} face down.")
        card = category % CATEGORIES if sum(rest[:CATEGORIES]) else WILD
        if rest[card]:
            rest[card] -= 1
            garden.face_down.append(card)
        category += 1


def _fill(board: Board, place: int, top_first: list[int]) -> None:
    board.pile(place).extend(top_first[::-1])


def _fault(where: str, cause: str) -> BadInput:
    return BadInput(f"Position, at {where}: {cause}")


def _card(name: str, first: int, end: int, where: str) -> int:
    card = NUMBERS.get(name, NO_CARD)
    if card == NO_CARD:
        card = _AS_TYPED.get(" ".join(name.split()).casefold(), NO_CARD)
    if first <= card < end:
        return card
    if card != NO_CARD:
        raise _fault(where, f"{name!r} can't be here.")
    raise _fault(where, f"there is no card called {quoted(name)}.{suggestion(name, NAMES[first:end])}")


def _cards(names: list[str], first: int, end: int, where: str) -> list[int]:
    return [_card(name, first, end, where) for name in names]


def _seat(board: Board, seat: int, where: str) -> int:
    seats = len(board.gardens)
    if not 0 <= seat < seats:
        raise _fault(where, f"there is no seat {quoted(seat)}; seats run from 0 to {seats - 1}.")
    return seat


def _index(name: str, known: list[str], where: str) -> int:
    if name not in known:
        raise _fault(where, f"{quoted(name)} means nothing here.{suggestion(name, known)}")
    return known.index(name)


def _bits(names: list[str], known: dict[str, int], where: str) -> int:
    bits = 0
    for name in names:
        _index(name, list(known), where)
        bits |= known[name]
    return bits
