"""How a table comes to be: from a request or a rematch, by way of a waiting room if a seat is a friend's."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from msgspec.structs import replace

from potager.bots import BOTS
from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.passing import Passing, checked_stops
from potager.records.starts import beginning
from potager.server import tokens
from potager.server.limits import MAX_NAME_LENGTH
from potager.server.logs import short
from potager.server.names import checked_player_name, is_taken, require_visible
from potager.server.protocol import NewTable, Seat
from potager.server.registry import GameRegistry, LoadedGame
from potager.server.store import Store, card_sets, chat, credentials, expansions, tables, waiting_rooms
from potager.server.store.tables import Progress, Setup
from potager.server.store.waiting_rooms import SeatSlot, UndealtTable
from potager.server.tables.pending_moves import deadline_from_now, snapshot_of
from potager.server.tables.table import Table

_log = logging.getLogger(__name__)


async def create(
    store: Store, registry: GameRegistry, request: NewTable, player: str, start: Json | None = None
) -> tuple[str, str]:
    """Returns the table's id and the token of its host, whose seats are also the player's.

    With a `start`, play begins there in place of a deal: see `records/starts.py`.
    """
    if isinstance(decks := request.options.get("decks"), list):
        for deck in decks:
            check_deck_name(deck)
    rows, set_name = await store.read(lambda db: _chosen_cards(db, registry, request))
    if decks is None and start is None and request.card_set in expansions.GAME_OF:
        expansion = registry.kit(request.game).expansion
        if expansion and expansion.decks:
            request = replace(request, options=request.options | {"decks": list(expansion.decks)})
    return await create_with_cards(store, registry, request, player, rows, set_name, start)


async def create_with_cards(
    store: Store,
    registry: GameRegistry,
    request: NewTable,
    player: str,
    rows: list[Row] | None,
    set_name: str | None,
    start: Json | None = None,
) -> tuple[str, str]:
    """As `create`, for cards that are in hand, such as a record's."""
    about, players = registry.kit(request.game).about, len(request.seats)
    if request.options.get("players", players) != players:
        raise BadInput(f"The option players does not match the {players} seats.")
    if not set(request.invited) <= set(range(players)):
        raise BadInput(f"An invited seat must be a number from 0 to {players - 1}.")
    if request.seed is not None and request.invited:
        raise BadInput("A table with friends takes no seed: whoever chose it would know every card.")
    if request.seed is not None and not 0 <= request.seed < 2**53:
        raise BadInput(f"The seed must be a whole number from 0 to {2**53 - 1}.")
    if start is not None and request.invited:
        raise BadInput("A table with friends can’t start from a position: its host would know every card.")
    loaded = await asyncio.to_thread(
        registry.load, request.game, request.options | {"players": players}, rows
    )
    token = tokens.new_token()
    key, stops, options = tokens.hashed(token), checked_stops(about, request.stops), loaded.game.options
    slots = []
    for number, seat in enumerate(request.seats):
        slot = SeatSlot(deck=options["decks"][number] if about.has_decks else None)
        if number not in request.invited:
            slot = replace(slot, name=seat_name(number, seat.name), bot=checked_bot(seat.bot))
            slot = slot if slot.bot else replace(slot, key=key, stops=stops)
        slots.append(slot)
    undealt = UndealtTable(
        request.game, options, loaded.rows, set_name, slots, key, request.timer, request.hints
    )
    check_names(loaded, slots)
    await register(store, token, player)
    return await _create_table(store, registry, undealt, bool(request.invited), request.seed, start), token


async def register(store: Store, token: str, player: str) -> str:
    """Makes a key for a new token and its player. It is the token's hash, and outlives the token."""
    key = tokens.hashed(token)
    await store.transact(lambda db: credentials.grant(db, key, key, player))
    return key


async def rematch(store: Store, registry: GameRegistry, table: Table, host: str, bot: str | None) -> str:
    """The same seats, with the same holders. Friends meet in a waiting room first."""
    setup = table.setup
    slots = [
        SeatSlot(
            seat.name,
            seat.bot and (bot or seat.bot),
            setup.keys[number] if setup.keys else "" if seat.bot else host,
            setup.options["decks"][number] if table.loaded.kit.about.has_decks else None,
            table.passing(number).stops,
        )
        for number, seat in enumerate(setup.seats)
    ]
    undealt = UndealtTable(
        setup.game, setup.options, setup.cards, setup.set_name, slots, host, setup.timer, setup.hints
    )
    return await _create_table(store, registry, undealt, table.is_online, None)


async def _create_table(
    store: Store,
    registry: GameRegistry,
    undealt: UndealtTable,
    waits: bool,
    seed: int | None,
    start: Json | None = None,
) -> str:
    table_id = secrets.token_urlsafe(12)
    if waits:
        await store.transact(lambda db: waiting_rooms.save_undealt(db, table_id, undealt))
        _log.info("Table %s of %s waits for friends.", short(table_id), undealt.game)
    else:
        await deal(store, await load_game_for(registry, undealt), table_id, undealt, seed, start)
    return table_id


async def load_game_for(registry: GameRegistry, undealt: UndealtTable) -> LoadedGame:
    """With each seat's deck, or `BadInput` naming one that can't be played."""
    decks = {"decks": [slot.deck for slot in undealt.slots]} if "decks" in undealt.options else {}
    return await asyncio.to_thread(registry.load, undealt.game, undealt.options | decks, undealt.cards)


async def deal(
    store: Store,
    loaded: LoadedGame,
    table_id: str,
    undealt: UndealtTable,
    seed: int | None = None,
    start: Json | None = None,
    *,
    daily: str | None = None,
    moved: Mapping[int, int] | None = None,
) -> tuple[Setup, Progress]:
    """`moved` has the new numbers of those whose seats have changed since the waiting room was saved."""
    slots, seed = undealt.slots, checked_seed(seed)
    setup = Setup(
        game=undealt.game,
        options=loaded.game.options,
        cards=loaded.rows,
        seats=[Seat(slot.name, slot.bot) for slot in slots],
        seed=seed,
        set_name=undealt.set_name,
        keys=[slot.key for slot in slots],
        host=undealt.host,
        timer=undealt.timer,
        hints=undealt.hints,
        start=start,
        daily=daily,
    )
    presenter, opening = beginning(loaded.kit, loaded.game, seed, start)
    passing = {seat: Passing(slot.stops) for seat, slot in enumerate(slots) if slot.stops}
    progress = Progress(0, 1, snapshot_of(presenter), [], passing, deadline=deadline_from_now(setup))

    def write(db: Connection) -> None:
        waiting_rooms.delete_undealt(db, table_id)
        chat.move_speakers(db, table_id, moved or {})
        tables.create_table(db, table_id, setup, progress, opening)

    await store.transact(write)
    _log.info("Table %s of %s is dealt, for %d.", short(table_id), setup.game, len(slots))
    return setup, progress


def seat_name(number: int, typed: str) -> str:
    return checked_player_name(typed, f"Seat {number + 1}", MAX_NAME_LENGTH)


def checked_bot(name: str | None) -> str | None:
    if name is not None and name not in BOTS:
        raise BadInput(f"There is no bot called {quoted(name)}.{suggestion(name, BOTS)}")
    return name


def check_names(loaded: LoadedGame, slots: list[SeatSlot], before: Sequence[SeatSlot] = ()) -> None:
    """Names that the table had `before` may stay, even if an earlier release let two look alike."""
    names = [slot.name for slot in slots if slot.name] + loaded.kit.automata(loaded.game)
    for at, name in enumerate(names):
        is_new = [slot.name for slot in slots].count(name) > [slot.name for slot in before].count(name)
        if is_new and is_taken(name, names[:at] + names[at + 1 :]):
            raise BadInput(f"Two seats are called {name}. Give each a name of its own.")


def check_deck_name(deck: object) -> None:
    """The game checks the rest of a deck, and still takes any name that a stored one has."""
    if isinstance(deck, dict) and isinstance(name := deck.get("name"), str) and name:
        require_visible(name, "The deck’s name")


def _chosen_cards(
    db: Connection, registry: GameRegistry, request: NewTable
) -> tuple[list[Row] | None, str | None]:
    """The rows that a new table asks for, and the name of their set."""
    if request.card_set is not None and request.cards_of_table is not None:
        raise BadInput("Give card_set or cards_of_table, not both.")
    name: str | None
    if request.card_set is not None:
        if (kept := card_sets.load_set(db, request.card_set)) is None:
            raise BadInput(card_sets.SET_GONE)
        game, name, rows = kept[0].game, kept[0].name, kept[1]
    elif request.cards_of_table is not None:
        if (table := tables.load_table(db, request.cards_of_table)) is None:
            raise BadInput("The table to take the cards from is not here.")
        game, name, rows = table[0].game, table[0].set_name, table[0].cards
    else:
        return None, None
    if game != request.game:
        raise BadInput(f"Those cards are for {registry.kit(game).about.title}.")
    return rows, name
