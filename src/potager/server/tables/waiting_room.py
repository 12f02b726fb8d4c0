"""The waiting room: people take seats and choose decks, until someone deals."""

from sqlite3 import Connection

from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.events import NOBODY
from potager.engine.passing import checked_stops
from potager.server import limits, tokens
from potager.server import protocol as p
from potager.server.registry import Box
from potager.server.store import chat, waiting_rooms
from potager.server.store.waiting_rooms import Chair, Gathering
from potager.server.tables import dealing
from potager.server.tables.connection import Screen
from potager.server.tables.playing import Play
from potager.server.tables.room_phase import Audience, House, Party
from potager.server.tables.table import Table


class WaitingRoom(Party):
    def __init__(self, house: House, audience: Audience, gathering: Gathering, box: Box) -> None:
        super().__init__(house, audience)
        self._gathering = gathering
        self._box = box

    @property
    def game(self) -> str:
        return self._gathering.game

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self._gathering.chairs]

    @property
    def is_guarded(self) -> bool:
        return True

    def seats_of(self, key: str) -> list[int]:
        return tokens.held_by(key, [chair.key for chair in self._gathering.chairs])

    async def greet(self, screen: Screen) -> None:
        gathering, kit = self._gathering, self._box.kit
        places = [p.Place(chair.name or None, chair.bot, _deck_name(chair)) for chair in gathering.chairs]
        screen.send(
            p.Waiting(
                game=gathering.game,
                title=kit.about.title,
                options={key: value for key, value in gathering.options.items() if key != "decks"},
                set_name=gathering.set_name,
                timer=gathering.timer,
                hints=gathering.hints,
                seats=places,
                teams=kit.teams(self._box.game),
                decks=self._box.decks,
                held=screen.seats,
                is_host=screen.key == gathering.host,
            )
        )

    async def obey(self, screen: Screen, request: p.Request) -> Party:
        self._house.addresses.spend(screen.address, limits.SEAT_CHANGES)
        chairs = list(self._gathering.chairs)
        match request:
            case p.Sit():
                await self._sit(screen, request, chairs)
                return self
            case p.Stand():
                self._check_own(screen, request.seat)
                chairs[request.seat] = Chair(deck=chairs[request.seat].deck)
            case p.SeatBot():
                self._check_host(screen, request.seat)
                if chairs[request.seat].key:
                    raise BadInput(f"{chairs[request.seat].name} has that seat.")
                name, bot = dealing.seat_name(request.seat, request.name), dealing.checked_bot(request.bot)
                chairs[request.seat] = Chair(name, bot, deck=chairs[request.seat].deck)
            case p.Swap():
                self._check_host(screen, *request.seats)
                one, other = request.seats
                chairs[one], chairs[other] = chairs[other], chairs[one]
            case p.ChooseDeck():
                self._check_own(screen, request.seat, host_too=not self._chair(request.seat).key)
                if not self._box.kit.about.has_decks:
                    raise BadInput(f"{self._box.kit.about.title} has no decks to choose.")
                dealing.check_deck_name(request.deck)
                chairs[request.seat] = replace(chairs[request.seat], deck=request.deck)
            case p.AllowHints():
                self._check_host(screen)
                await self._keep(replace(self._gathering, hints=request.allowed))
                await self._tell()
                return self
            case p.Start():
                return await self._start(screen, request.drop_free)
            case _:
                raise BadInput("The cards have not been dealt yet.")
        await self._save(chairs)
        await self._tell()
        return self

    async def _sit(self, screen: Screen, request: p.Sit, chairs: list[Chair]) -> None:
        """Someone who has a seat changes their name, or moves to a free seat with their deck."""
        free = [seat for seat, chair in enumerate(chairs) if not chair.name]
        seat = request.seat if request.seat is not None else next(iter(screen.seats + free), None)
        if seat is None:
            raise BadInput("Every seat has been taken. You can stay and watch.")
        if self._chair(seat).name and seat not in screen.seats:
            raise BadInput(f"{chairs[seat].name} has that seat.")
        token = None if screen.seats or screen.key == self._gathering.host else tokens.new_token()
        key = tokens.hashed(token) if token else screen.key
        if len(screen.seats) == 1:
            chairs[seat], chairs[screen.seats[0]] = chairs[screen.seats[0]], chairs[seat]
        stops = checked_stops(self._box.kit.about, request.stops) or chairs[seat].stops
        chairs[seat] = Chair(dealing.seat_name(seat, request.name), None, key, chairs[seat].deck, stops)
        if token:
            await dealing.register(self._house.store, token, screen.player)
        await self._save(chairs)
        if token:
            screen.credential = key
            for each in self._audience.screens:
                is_other_tab = screen.player and each.credential == screen.player and not each.seats
                if each is screen or (is_other_tab and each.key != self._gathering.host):
                    each.key = key
            screen.send(p.Seated(token))
        await self._tell()

    async def _start(self, screen: Screen, drop_free: bool) -> Party:
        gathering, box, house, table_id = self._gathering, self._box, self._house, self._audience.table_id
        if not screen.seats and screen.key != gathering.host:
            raise BadInput("Only someone at the table can deal.")
        if not all(self.names):
            if not drop_free:
                raise BadInput("A seat is still free. Wait for a friend, or have the host give it to a bot.")
            self._check_host(screen)
            gathering = _without_free_seats(gathering)
            box = await dealing.box_for(house.shelf, gathering)
        moved = _moved(self._gathering.chairs, gathering.chairs)
        setup, progress = await dealing.deal(house.store, box, table_id, gathering, moved=moved)
        table = Table(house.store, house.thinkers, table_id, box, setup, progress)
        for each in self._audience.screens:
            each.seats = table.seats_of(each.key)
        return Play(house, self._audience, table)

    def _chair(self, seat: int) -> Chair:
        if not 0 <= seat < len(self._gathering.chairs):
            raise BadInput(f"There is no seat {seat}; seats run from 0 to {len(self._gathering.chairs) - 1}.")
        return self._gathering.chairs[seat]

    def _check_host(self, screen: Screen, *seats: int) -> None:
        for seat in seats:
            self._chair(seat)
        if screen.key != self._gathering.host:
            raise BadInput("Only the host can do that.")

    def _check_own(self, screen: Screen, seat: int, host_too: bool = True) -> None:
        self._chair(seat)
        if seat not in screen.seats and not (host_too and screen.key == self._gathering.host):
            raise BadInput("That is not your seat.")

    async def _save(self, chairs: list[Chair]) -> None:
        dealing.check_names(self._box, chairs, self._gathering.chairs)
        gathering = replace(self._gathering, chairs=chairs)
        box = await dealing.box_for(self._house.shelf, gathering)
        if box.kit.about.has_decks:  # As the game spells them.
            decks = box.game.options["decks"]
            gathering = replace(
                gathering, chairs=[replace(each, deck=decks[at]) for at, each in enumerate(chairs)]
            )
        await self._keep(gathering)
        self._box = box

    async def _keep(self, gathering: Gathering) -> None:
        table_id, moved = self._audience.table_id, _moved(self._gathering.chairs, gathering.chairs)

        def write(db: Connection) -> None:
            waiting_rooms.save_gathering(db, table_id, gathering)
            chat.move_speakers(db, table_id, moved)

        await self._house.store.transact(write)
        self._gathering = gathering

    async def _tell(self) -> None:
        for screen in list(self._audience.screens):
            screen.seats = self.seats_of(screen.key)
            await self.greet(screen)
        self.tell_company()


def _moved(before: list[Chair], after: list[Chair]) -> dict[int, int]:
    """The new seat of each person who has another, or `NOBODY` for one who has left."""
    moved = {}
    for seat, chair in enumerate(before):
        held = tokens.held_by(chair.key, [each.key for each in after])
        # People who share a screen share a key, and then only their names tell them apart.
        named = [each for each in held if after[each].name == chair.name]
        renamed = [each for each in held if after[each].name not in [other.name for other in before]]
        if chair.key and (now := next(iter(named + renamed), NOBODY)) != seat:
            moved[seat] = now
    return moved


def _without_free_seats(gathering: Gathering) -> Gathering:
    taken = [seat for seat, chair in enumerate(gathering.chairs) if chair.name]
    if len(taken) < 2:
        raise BadInput("It takes two to deal. Wait for a friend, or give a seat to a bot.")
    first = gathering.options.get("first")
    options = {"players": len(taken), "first": taken.index(first) if first in taken else None}
    return replace(
        gathering, chairs=[gathering.chairs[seat] for seat in taken], options=gathering.options | options
    )


def _deck_name(chair: Chair) -> str | None:
    name: str | None = chair.deck["name"] if isinstance(chair.deck, dict) else chair.deck
    return name
