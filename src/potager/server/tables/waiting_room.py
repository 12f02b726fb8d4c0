"""The waiting room: people take seats and choose decks, until someone deals."""

from sqlite3 import Connection

from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.events import NOBODY
from potager.engine.passing import checked_stops
from potager.server import limits, tokens
from potager.server import protocol as p
from potager.server.registry import LoadedGame
from potager.server.store import chat, waiting_rooms
from potager.server.store.waiting_rooms import SeatSlot, UndealtTable
from potager.server.tables import dealing
from potager.server.tables.client import Client
from potager.server.tables.playing import PlayingPhase
from potager.server.tables.room_phase import ClientGroup, RoomPhase, Services
from potager.server.tables.table import Table


class WaitingRoom(RoomPhase):
    def __init__(
        self, services: Services, group: ClientGroup, undealt: UndealtTable, loaded: LoadedGame
    ) -> None:
        super().__init__(services, group)
        self._undealt = undealt
        self._loaded = loaded

    @property
    def game(self) -> str:
        return self._undealt.game

    @property
    def names(self) -> list[str]:
        return [slot.name for slot in self._undealt.slots]

    @property
    def is_guarded(self) -> bool:
        return True

    def seats_of(self, key: str) -> list[int]:
        return tokens.held_by(key, [slot.key for slot in self._undealt.slots])

    async def send_state(self, client: Client) -> None:
        undealt, kit = self._undealt, self._loaded.kit
        places = [p.Place(slot.name or None, slot.bot, _deck_name(slot)) for slot in undealt.slots]
        client.send(
            p.Waiting(
                game=undealt.game,
                title=kit.about.title,
                options={key: value for key, value in undealt.options.items() if key != "decks"},
                set_name=undealt.set_name,
                timer=undealt.timer,
                hints=undealt.hints,
                seats=places,
                teams=kit.teams(self._loaded.game),
                decks=self._loaded.decks,
                held=client.seats,
                is_host=client.key == undealt.host,
            )
        )

    async def handle(self, client: Client, request: p.Request) -> RoomPhase:
        self._services.rate_limiter.spend(client.address, limits.SEAT_CHANGES)
        slots = list(self._undealt.slots)
        match request:
            case p.Sit():
                await self._sit(client, request, slots)
                return self
            case p.Stand():
                self._check_own(client, request.seat)
                slots[request.seat] = SeatSlot(deck=slots[request.seat].deck)
            case p.SeatBot():
                self._check_host(client, request.seat)
                if slots[request.seat].key:
                    raise BadInput(f"{slots[request.seat].name} has that seat.")
                name, bot = dealing.seat_name(request.seat, request.name), dealing.checked_bot(request.bot)
                slots[request.seat] = SeatSlot(name, bot, deck=slots[request.seat].deck)
            case p.Swap():
                self._check_host(client, *request.seats)
                one, other = request.seats
                slots[one], slots[other] = slots[other], slots[one]
            case p.ChooseDeck():
                self._check_own(client, request.seat, host_too=not self._slot(request.seat).key)
                if not self._loaded.kit.about.has_decks:
                    raise BadInput(f"{self._loaded.kit.about.title} has no decks to choose.")
                dealing.check_deck_name(request.deck)
                slots[request.seat] = replace(slots[request.seat], deck=request.deck)
            case p.AllowHints():
                self._check_host(client)
                await self._store(replace(self._undealt, hints=request.allowed))
                await self._broadcast()
                return self
            case p.Start():
                return await self._start(client, request.drop_free)
            case _:
                raise BadInput("The cards have not been dealt yet.")
        await self._save_slots(slots)
        await self._broadcast()
        return self

    async def _sit(self, client: Client, request: p.Sit, slots: list[SeatSlot]) -> None:
        """Someone who has a seat changes their name, or moves to a free seat with their deck."""
        free = [seat for seat, slot in enumerate(slots) if not slot.name]
        seat = request.seat if request.seat is not None else next(iter(client.seats + free), None)
        if seat is None:
            raise BadInput("Every seat has been taken. You can stay and watch.")
        if self._slot(seat).name and seat not in client.seats:
            raise BadInput(f"{slots[seat].name} has that seat.")
        token = None if client.seats or client.key == self._undealt.host else tokens.new_token()
        key = tokens.hashed(token) if token else client.key
        if len(client.seats) == 1:
            slots[seat], slots[client.seats[0]] = slots[client.seats[0]], slots[seat]
        stops = checked_stops(self._loaded.kit.about, request.stops) or slots[seat].stops
        slots[seat] = SeatSlot(dealing.seat_name(seat, request.name), None, key, slots[seat].deck, stops)
        if token:
            await dealing.register(self._services.store, token, client.player)
        await self._save_slots(slots)
        if token:
            client.credential = key
            for each in self._group.clients:
                is_other_tab = client.player and each.credential == client.player and not each.seats
                if each is client or (is_other_tab and each.key != self._undealt.host):
                    each.key = key
            client.send(p.Seated(token))
        await self._broadcast()

    async def _start(self, client: Client, drop_free: bool) -> RoomPhase:
        undealt, loaded, services, table_id = (
            self._undealt,
            self._loaded,
            self._services,
            self._group.table_id,
        )
        if not client.seats and client.key != undealt.host:
            raise BadInput("Only someone at the table can deal.")
        if not all(self.names):
            if not drop_free:
                raise BadInput("A seat is still free. Wait for a friend, or have the host give it to a bot.")
            self._check_host(client)
            undealt = _without_free_seats(undealt)
            loaded = await dealing.load_game_for(services.registry, undealt)
        moved = _moved(self._undealt.slots, undealt.slots)
        setup, progress = await dealing.deal(services.store, loaded, table_id, undealt, moved=moved)
        table = Table(services.store, services.bot_pool, table_id, loaded, setup, progress)
        for each in self._group.clients:
            each.seats = table.seats_of(each.key)
        return PlayingPhase(services, self._group, table)

    def _slot(self, seat: int) -> SeatSlot:
        if not 0 <= seat < len(self._undealt.slots):
            raise BadInput(f"There is no seat {seat}; seats run from 0 to {len(self._undealt.slots) - 1}.")
        return self._undealt.slots[seat]

    def _check_host(self, client: Client, *seats: int) -> None:
        for seat in seats:
            self._slot(seat)
        if client.key != self._undealt.host:
            raise BadInput("Only the host can do that.")

    def _check_own(self, client: Client, seat: int, host_too: bool = True) -> None:
        self._slot(seat)
        if seat not in client.seats and not (host_too and client.key == self._undealt.host):
            raise BadInput("That is not your seat.")

    async def _save_slots(self, slots: list[SeatSlot]) -> None:
        dealing.check_names(self._loaded, slots, self._undealt.slots)
        undealt = replace(self._undealt, slots=slots)
        loaded = await dealing.load_game_for(self._services.registry, undealt)
        if loaded.kit.about.has_decks:  # As the game spells them.
            decks = loaded.game.options["decks"]
            undealt = replace(undealt, slots=[replace(each, deck=decks[at]) for at, each in enumerate(slots)])
        await self._store(undealt)
        self._loaded = loaded

    async def _store(self, undealt: UndealtTable) -> None:
        table_id, moved = self._group.table_id, _moved(self._undealt.slots, undealt.slots)

        def write(db: Connection) -> None:
            waiting_rooms.save_undealt(db, table_id, undealt)
            chat.move_speakers(db, table_id, moved)

        await self._services.store.transact(write)
        self._undealt = undealt

    async def _broadcast(self) -> None:
        for client in list(self._group.clients):
            client.seats = self.seats_of(client.key)
            await self.send_state(client)
        self.send_attendance()


def _moved(before: list[SeatSlot], after: list[SeatSlot]) -> dict[int, int]:
    """The new seat of each person who has another, or `NOBODY` for one who has left."""
    moved = {}
    for seat, slot in enumerate(before):
        held = tokens.held_by(slot.key, [each.key for each in after])
        # People who share a screen share a key, and then only their names tell them apart.
        named = [each for each in held if after[each].name == slot.name]
        renamed = [each for each in held if after[each].name not in [other.name for other in before]]
        if slot.key and (now := next(iter(named + renamed), NOBODY)) != seat:
            moved[seat] = now
    return moved


def _without_free_seats(undealt: UndealtTable) -> UndealtTable:
    taken = [seat for seat, slot in enumerate(undealt.slots) if slot.name]
    if len(taken) < 2:
        raise BadInput("It takes two to deal. Wait for a friend, or give a seat to a bot.")
    first = undealt.options.get("first")
    options = {"players": len(taken), "first": taken.index(first) if first in taken else None}
    return replace(undealt, slots=[undealt.slots[seat] for seat in taken], options=undealt.options | options)


def _deck_name(slot: SeatSlot) -> str | None:
    name: str | None = slot.deck["name"] if isinstance(slot.deck, dict) else slot.deck
    return name
