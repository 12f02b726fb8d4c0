"""One table: a game, its seats and its history. Every change is on disk before it counts."""

import asyncio
import secrets

from msgspec.structs import replace

import potager
from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event
from potager.engine.kit import Row
from potager.engine.passing import Passing, When, checked_stops, pass_until_my_turn
from potager.engine.records import Step, opening_step, sight_of
from potager.engine.stage import Prompt, Stage
from potager.engine.undo import NOTHING_TO_UNDO
from potager.games import kit
from potager.server.names import checked_name
from potager.server.protocol import MOST_NAME_LENGTH, NewTable, Seat
from potager.server.run import Run, Wait, waits_for
from potager.server.shelf import Shelf
from potager.server.store import Progress, Setup, Store


class Table:
    """Callers make one change at a time."""

    def __init__(self, store: Store, table_id: str, setup: Setup, progress: Progress) -> None:
        self.id = table_id
        self.setup = setup
        self.kit = kit(setup.game)
        self.game = self.kit.load(setup.options, setup.cards)
        self.names = [seat.name for seat in setup.seats] + self.kit.automata(self.game)
        self.people = [number for number, seat in enumerate(setup.seats) if seat.bot is None]
        self._store = store
        self._progress = progress
        self.stage = self._spare_stage()
        self.sight = sight_of(self.stage, self.game.players)

    @property
    def revision(self) -> int:
        return self._progress.revision

    @property
    def to_move(self) -> int | None:
        return None if self.stage.state.is_over else self.stage.state.to_move

    @property
    def waits_for(self) -> Wait:
        return waits_for(self.stage, self.people, self._progress.passing)

    @property
    def asked(self) -> int | None:
        """The person who has a question to answer."""
        return self.to_move if self.waits_for == "answer" else None

    @property
    def can_undo(self) -> bool:
        return bool(self._progress.undo)

    async def history(self) -> list[Event]:
        return [event for entry in await self._store.entries(self.id) for event in entry.events]

    def prompt(self, seat: int | None, revision: int, draft: str) -> Prompt:
        self._check_turn(seat, revision)
        return self.stage.prompt(self.names, draft)

    def passing(self, seat: int) -> Passing:
        return self._progress.passing.get(seat, Passing())

    async def move(
        self, seat: int | None, revision: int, moves: list[str], touched: str | None
    ) -> list[Event]:
        self._check_turn(seat, revision)
        run = self._run()
        run.play_chosen(moves, touched)
        return await self._finish(run)

    async def pass_until_my_turn(self, seat: int | None, revision: int) -> list[Event]:
        seat, run = self._check_turn(seat, revision), self._run()
        run.passing = run.passing | {seat: replace(self.passing(seat), until_my_turn=True)}
        run.play_chosen([pass_until_my_turn(self.kit.about, self.stage)], None)
        return await self._finish(run)

    async def time_out(self) -> list[Event]:
        """Pass the window whose countdown has run out."""
        run = self._run()
        run.pass_window()
        return await self._finish(run)

    async def hold(self, revision: int) -> None:
        if revision != self.revision or self.waits_for != "countdown":
            raise IllegalMove("That chance to step in has gone by.")
        seat = self.stage.state.to_move
        await self._set_passing(seat, self.passing(seat).holding(self.stage))

    async def set_stops(self, seat: int, stops: dict[str, When]) -> None:
        """A question that has been asked stays asked."""
        settings = self.passing(seat)
        settings = replace(settings, stops=checked_stops(self.kit.about, settings.stops | stops))
        await self._set_passing(seat, settings.holding(self.stage) if seat == self.asked else settings)

    async def stop_passing(self, seat: int) -> None:
        await self._set_passing(seat, replace(self.passing(seat), until_my_turn=False))

    async def undo(self, seat: int | None, revision: int) -> None:
        """Take back the last action, or the one under way, and ask again whatever the stops now are."""
        seat = self._check_turn(seat, revision)
        if not self.can_undo:
            raise IllegalMove(NOTHING_TO_UNDO)
        *earlier, point = self._progress.undo
        stage = self.kit.restore(self.game, point.snapshot)
        passing = self._progress.passing | {seat: Passing(self.passing(seat).stops).holding(stage)}
        await self._save(Progress(self.revision + 1, point.entries, point.snapshot, earlier, passing), [])
        self.stage, self.sight = stage, sight_of(stage, self.game.players)

    async def think(self) -> Run:
        """Play out the moves that the server makes next. This changes nothing, so others needn't wait."""
        run = self._run()
        if self.to_move not in self.people:
            await asyncio.to_thread(run.play_bot)
        await self._pass_on(run)
        return run

    async def commit(self, run: Run) -> bool:
        """Returns false if the table has changed since the run began, as when a stop was set meanwhile."""
        if run.start is not self._progress:
            return False
        await self._save(run.progress(), run.entries)
        self.stage, self.sight = run.stage, run.sight
        return True

    def _run(self) -> Run:
        return Run(self.game, self.setup, self.people, self._progress, self._spare_stage(), self.sight)

    async def _pass_on(self, run: Run) -> None:
        if run.stage.window() is not None:
            await asyncio.to_thread(run.pass_on)

    async def _finish(self, run: Run) -> list[Event]:
        await self._pass_on(run)
        await self.commit(run)
        return run.events

    async def _set_passing(self, seat: int, settings: Passing) -> None:
        """The revision stays: it would tell the others, and spoil a move that is on its way."""
        await self._save(replace(self._progress, passing=self._progress.passing | {seat: settings}), [])

    async def _save(self, progress: Progress, entries: list[Step]) -> None:
        await self._store.advance(self.id, self.revision, progress, entries)
        self._progress = progress

    def _spare_stage(self) -> Stage:
        return self.kit.restore(self.game, self._progress.snapshot)

    def _check_turn(self, seat: int | None, revision: int) -> int:
        if revision != self.revision:
            raise IllegalMove(
                "The table has changed since then, so that was not played. Please choose again."
            )
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        if seat != self.to_move:
            raise IllegalMove(f"It is {self.names[self.to_move]}’s move.")
        if seat != self.asked:
            raise IllegalMove("This window passes by itself, unless you step in.")
        return self.to_move


async def create_table(store: Store, shelf: Shelf, request: NewTable) -> str:
    """Deal a new table, and return its id."""
    box = shelf.kit(request.game)
    players = len(request.seats)
    if request.options.get("players", players) != players:
        raise BadInput(f"The option players does not match the {players} seats.")
    rows, set_name = await _chosen_cards(store, request)
    game = await asyncio.to_thread(box.load, request.options | {"players": players}, rows)
    seats = [_checked_seat(number, seat) for number, seat in enumerate(request.seats, start=1)]
    names = [name.casefold() for name in [seat.name for seat in seats] + box.automata(game)]
    for seat in seats:
        if names.count(seat.name.casefold()) > 1:
            raise BadInput(f"Two seats are called {seat.name}. Give each a name of its own.")
    if request.seed is not None and not 0 <= request.seed < 2**53:
        raise BadInput(f"The seed must be a whole number from 0 to {2**53 - 1}.")
    seed = checked_seed(request.seed)
    stage = box.stage(game.new(seed))
    opening = opening_step(stage, game.players)
    table_id = secrets.token_urlsafe(12)
    setup = Setup(request.game, game.options, box.card_rows(game), seats, seed, set_name)
    stops = checked_stops(box.about, request.stops)
    passing = {number: Passing(stops) for number, seat in enumerate(seats) if stops and seat.bot is None}
    await store.create(table_id, setup, Progress(0, 1, stage.snapshot(), [], passing), opening)
    return table_id


async def _chosen_cards(store: Store, request: NewTable) -> tuple[list[Row] | None, str | None]:
    """The rows that a new table asks for, and the name of their set."""
    if request.card_set is not None and request.cards_of_table is not None:
        raise BadInput("Give card_set or cards_of_table, not both.")
    name: str | None
    if request.card_set is not None:
        if (kept := await store.load_set(request.card_set)) is None:
            raise BadInput("That card set is not here. It may have been deleted: choose another.")
        game, name, rows = kept[0].game, kept[0].name, kept[1]
    elif request.cards_of_table is not None:
        if (table := await store.load(request.cards_of_table)) is None:
            raise BadInput("The table to take the cards from is not here.")
        game, name, rows = table[0].game, table[0].set_name, table[0].cards
    else:
        return None, None
    if game != request.game:
        raise BadInput(f"Those cards are for {kit(game).about.title}.")
    return rows, name


def _checked_seat(number: int, seat: Seat) -> Seat:
    name = checked_name(seat.name, f"Seat {number}", MOST_NAME_LENGTH)
    if seat.bot is not None:
        potager.bot(seat.bot)
    return Seat(name, seat.bot)
