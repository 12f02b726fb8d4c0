"""One table: a game, its seats and its history. Every change is on disk before it counts."""

import asyncio
import secrets

import potager
from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, IllegalMove, quoted
from potager.engine.events import Event
from potager.engine.kit import Row
from potager.engine.stage import Prompt, Stage
from potager.engine.undo import NOTHING_TO_UNDO, undo_points
from potager.games import kit
from potager.server.names import checked_name
from potager.server.protocol import MOST_NAME_LENGTH, NewTable, Seat
from potager.server.store import Entry, Progress, Setup, Store, UndoPoint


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

    @property
    def revision(self) -> int:
        return self._progress.revision

    @property
    def to_move(self) -> int | None:
        return None if self.stage.state.is_over else self.stage.state.to_move

    @property
    def bot_to_move(self) -> bool:
        return self.to_move is not None and self.to_move not in self.people

    @property
    def can_undo(self) -> bool:
        return bool(self._progress.undo)

    async def history(self) -> list[Event]:
        return [event for entry in await self._store.entries(self.id) for event in entry.events]

    def prompt(self, seat: int | None, revision: int, draft: str) -> Prompt:
        self._check_turn(seat, revision)
        return self.stage.prompt(self.names, draft)

    async def move(
        self, seat: int | None, revision: int, moves: list[str], touched: str | None
    ) -> list[Event]:
        self._check_turn(seat, revision)
        stage = self._spare_stage()
        entry = Entry(seat, [], [])
        for text in moves:
            if _is_finished(stage, entry):
                raise IllegalMove(f"{quoted(text)} would come after the end of your turn.")
            _play(stage, entry, stage.state.parse_move(text), touched)
        before = UndoPoint(self._progress.entries, self._progress.snapshot)
        undo = undo_points(self._progress.undo, before, self.stage.mid_action, entry.events)
        await self.commit(stage, entry, undo)
        return entry.events

    async def undo(self, seat: int | None, revision: int) -> None:
        """Take back the last action, or the one under way."""
        self._check_turn(seat, revision)
        if not self.can_undo:
            raise IllegalMove(NOTHING_TO_UNDO)
        *earlier, point = self._progress.undo
        progress = Progress(self.revision + 1, point.entries, point.snapshot, earlier)
        await self._store.advance(self.id, progress, None)
        self._progress = progress
        self.stage = self._spare_stage()

    def think(self) -> tuple[Stage, Entry]:
        """Play out the turn of the bot to move. This changes nothing, so it can run on another thread."""
        stage = self._spare_stage()
        state = stage.state
        seat = state.to_move
        bot = potager.bot(self.setup.seats[seat].bot, seed=self.setup.seed + self._progress.entries)
        entry = Entry(seat, [], [])
        while not _is_finished(stage, entry):
            _play(stage, entry, bot.choose(self.game, state.view(seat)), None)
        return stage, entry

    async def commit(self, stage: Stage, entry: Entry, undo: list[UndoPoint]) -> None:
        progress = Progress(self.revision + 1, self._progress.entries + 1, stage.snapshot(), undo)
        await self._store.advance(self.id, progress, entry)
        self._progress = progress
        self.stage = stage

    def _spare_stage(self) -> Stage:
        return self.kit.restore(self.game, self._progress.snapshot)

    def _check_turn(self, seat: int | None, revision: int) -> None:
        if revision != self.revision:
            raise IllegalMove(
                "The table has changed since then, so that was not played. Please choose again."
            )
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        if seat != self.to_move:
            raise IllegalMove(f"It is {self.names[self.to_move]}’s move.")


def _is_finished(stage: Stage, entry: Entry) -> bool:
    """An entry never runs past the end of a turn, or into another seat's decision."""
    state = stage.state
    return state.is_over or state.to_move != entry.seat or any(event.opens_turn for event in entry.events)


def _play(stage: Stage, entry: Entry, move: int, touched: str | None) -> None:
    entry.moves.append(stage.state.move_text(move))
    entry.events += stage.play(move, touched)


async def create_table(store: Store, request: NewTable) -> str:
    """Deal a new table, and return its id."""
    box = kit(request.game)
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
    opening = Entry(None, [], stage.opening())
    table_id = secrets.token_urlsafe(12)
    setup = Setup(request.game, game.options, box.card_rows(game), seats, seed, set_name)
    await store.create(table_id, setup, Progress(0, 1, stage.snapshot(), []), opening)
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
