"""One table: a game, its seats and its history. Every change is on disk before it counts."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from potager.bots.levels import SLOW_BOTS
from potager.bots.pauses import TimeSpent
from potager.engine.errors import IllegalMove
from potager.engine.events import Event
from potager.engine.passing import Passing, When, checked_stops, pass_until_my_turn
from potager.engine.presenter import Presenter, Prompt
from potager.engine.steps import Step
from potager.engine.undo import UNDO_STOPS
from potager.server import tokens
from potager.server.protocol import Absence
from potager.server.registry import LoadedGame
from potager.server.store import Store, tables
from potager.server.store.tables import Progress, Setup
from potager.server.tables.bot_pool import BotPool
from potager.server.tables.bot_worker import BotRequest
from potager.server.tables.pending_moves import (
    USUAL_PASSING,
    PendingMoves,
    Wait,
    deadline_from_now,
    packed_visible_state,
    people_playing,
    snapshot_of,
    waits_for,
)
from potager.server.tables.prompt_cache import PromptCache
from potager.server.tables.stand_ins import STAND_IN_LEVEL


class StaleRevision(IllegalMove):
    """A request that answers a revision that has gone by."""


class Table:
    """Callers make one change at a time, and read the presenter only between changes."""

    def __init__(
        self,
        store: Store,
        bot_pool: BotPool,
        table_id: str,
        loaded: LoadedGame,
        setup: Setup,
        progress: Progress,
    ) -> None:
        self.id = table_id
        self.loaded = loaded
        self.setup = replace(setup, cards=loaded.rows)
        self.names = [seat.name for seat in setup.seats] + loaded.kit.automata(loaded.game)
        self.is_online = setup.is_online
        self.has_hints = setup.hints or not (self.is_online or setup.daily)
        self._store = store
        self._bot_pool = bot_pool
        self._prompts = PromptCache(self.names)
        self._time_spent: dict[int, TimeSpent] = {}  # By seat.
        self.presenter = loaded.restore(progress.snapshot)
        self.visible = packed_visible_state(self.presenter, setup)
        playing = people_playing(setup, progress)
        self._set_progress(progress, playing, waits_for(self.presenter, playing, progress.passing))

    def _set_progress(self, progress: Progress, playing: list[int], wait: Wait) -> None:
        self.progress = progress
        self.revision = progress.revision
        self.to_move = None if wait == "nothing" else self.presenter.state.to_move
        self.playing = playing
        self.waits_for = wait

    def seats_of(self, key: str) -> list[int]:
        if self.setup.keys:
            return tokens.held_by(key, self.setup.keys)
        return [seat for seat, each in enumerate(self.setup.seats) if each.bot is None]

    def passing(self, seat: int) -> Passing:
        return self.progress.passing.get(seat, USUAL_PASSING)

    def goes_on_unwatched(self, playing: list[int]) -> bool:
        """At one screen, bots wait for it, so that nobody misses a turn. Nor do they play for nobody."""
        return (self.is_online or self.setup.timer is not None) and bool(playing)

    async def note_due(self, deadline: float | None) -> None:
        """Put right the time at which the store says to wake this table. Downtime moves its `deadline`."""
        progress = replace(self.progress, deadline=deadline)
        revision, due = self.revision, self._due(progress, self.playing, self.waits_for)
        await self._store.transact(lambda db: tables.set_due(db, self.id, revision, due))

    def check_turn(self, seat: int | None, revision: int) -> int:
        if revision != self.revision:
            raise StaleRevision(
                "The table has changed since then, so that was not played. Please choose again."
            )
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        if seat != self.to_move:
            raise IllegalMove(f"It is {self.names[self.to_move]}’s move.")
        if seat in self.progress.away:
            raise IllegalMove("A bot is playing for you. Take your seat back first.")
        if self.waits_for == "server":
            raise IllegalMove("This window passes by itself.")
        return self.to_move

    def prompt(self, draft: str = "") -> Prompt:
        return self._prompts.prompt(self.presenter, draft)

    async def move(self, moves: list[str], touched: str | None) -> list[Event]:
        spelt = self._prompts.spelt_out(self.presenter, moves)
        return await self._apply(lambda pending: pending.play_chosen(spelt, touched))

    async def pass_until_my_turn(self, seat: int) -> list[Event] | None:
        """In a countdown, the window in hand still takes its time, and there are no events."""
        passing = pass_until_my_turn(self.loaded.kit.about, self.presenter)
        settings = replace(self.passing(seat), until_my_turn=True)
        if self.waits_for == "countdown":
            await self._set_passing(seat, settings)
            return None

        def play(pending: PendingMoves) -> None:
            pending.passing = pending.passing | {seat: settings}
            pending.play_chosen([passing], None)

        return await self._apply(play)

    async def pass_window(self) -> list[Event]:
        return await self._apply(PendingMoves.pass_window)

    async def think(self) -> list[str]:
        """The moves of the bot to move. This reads nothing that a change under way could alter."""
        assert self.to_move is not None
        return await self._bot_moves(self.to_move, bytes(self.progress.snapshot), 0)

    async def play_bot(self, moves: list[str]) -> list[Event]:
        return await self._apply(lambda pending: pending.play_unasked(moves))

    async def hold(self, seat: int) -> None:
        await self._set_passing(seat, self.passing(seat).holding(self.presenter))

    async def set_stops(self, seat: int, stops: dict[str, When]) -> None:
        """A question that has been asked stays asked."""
        settings = self.passing(seat)
        settings = replace(settings, stops=checked_stops(self.loaded.kit.about, settings.stops | stops))
        is_asked = seat == self.to_move and self.waits_for == "answer"
        await self._set_passing(seat, settings.holding(self.presenter) if is_asked else settings)

    async def stop_passing(self, seat: int) -> None:
        await self._set_passing(seat, replace(self.passing(seat), until_my_turn=False))

    async def undo(self, seat: int) -> None:
        """Take back the last action, or the one under way, and ask again whatever the stops now are."""
        if not self.progress.undo:
            raise IllegalMove(UNDO_STOPS[self.progress.undo_stop])
        *earlier, point = self.progress.undo
        presenter = self.loaded.restore(point.snapshot)
        progress = replace(
            self.progress,
            revision=self.revision + 1,
            entries=point.entries,
            snapshot=point.snapshot,
            undo=earlier,
            deadline=deadline_from_now(self.setup),
            undos=self.progress.undos + (not self.presenter.mid_action),
            passing=self.progress.passing | {seat: Passing(self.passing(seat).stops).holding(presenter)},
        )
        await self._save(progress, presenter, [])
        self.visible = packed_visible_state(presenter, self.setup)

    async def set_away(self, seats: list[int], absence: Absence | None) -> None:
        """Hand seats to a bot or, with no absence, back. Whoever comes back has a full turn's time."""
        away = {seat: each for seat, each in self.progress.away.items() if seat not in seats}
        away |= dict.fromkeys(seats, absence) if absence else {}
        progress = replace(self.progress, away=away)
        if self.to_move in seats:
            self.presenter.end_line()
            progress = replace(
                progress, snapshot=snapshot_of(self.presenter), deadline=deadline_from_now(self.setup)
            )
        await self._save(progress, self.presenter, [])

    async def note_rematch(self, table_id: str) -> None:
        await self._save(replace(self.progress, rematch=table_id), self.presenter, [])

    async def _bot_moves(self, seat: int, snapshot: bytes, steps_ahead: int) -> list[str]:
        # The same moves can come in more steps or fewer, and in a daily deal they must meet the same reply.
        seed = self.setup.seed + (0 if self.setup.daily else self.progress.entries + steps_ahead)
        bot = self.setup.seats[seat].bot or STAND_IN_LEVEL
        request = BotRequest(self.loaded.spec, snapshot, bot, seed, self._time_spent.get(seat))
        # A step ahead of the table is a window, at which every bot is brief.
        step = await self._bot_pool.next_step(request, is_long=bot in SLOW_BOTS and not steps_ahead)
        self._time_spent[seat] = step.time_spent
        return step.moves

    async def _apply(self, play: Callable[[PendingMoves], None]) -> list[Event]:
        pending = PendingMoves(self.setup, self.progress, self.presenter, self.visible)
        try:
            play(pending)
            await self._pass_windows(pending)
            await self._save(pending.progress(), pending.presenter, pending.steps)
        except BaseException:
            self.presenter = self.loaded.restore(self.progress.snapshot)
            raise
        self.visible = pending.visible
        return pending.events

    async def _pass_windows(self, pending: PendingMoves) -> None:
        """Windows that no person is asked at are passed with these moves, so that no client is shown them.

        A bot is asked even if it can only pass, or the time that this takes would give away its hand.
        """
        presenter = pending.presenter
        while presenter.window() and waits_for(presenter, pending.people, pending.passing) == "server":
            seat = presenter.state.to_move
            if seat in pending.people:
                pending.pass_window()
            else:
                pending.play_unasked(
                    await self._bot_moves(seat, bytes(snapshot_of(presenter)), len(pending.steps))
                )

    async def _set_passing(self, seat: int, settings: Passing) -> None:
        """The revision stays: it would tell the others, and spoil a move that is on its way."""
        await self._save(
            replace(self.progress, passing=self.progress.passing | {seat: settings}), self.presenter, []
        )

    async def _save(self, progress: Progress, presenter: Presenter, steps: list[Step]) -> None:
        before, playing = self.progress, people_playing(self.setup, progress)
        wait = waits_for(presenter, playing, progress.passing)
        due = self._due(progress, playing, wait)
        await self._store.transact(tables.advancing(self.id, before, progress, steps, due))
        self.presenter = presenter
        if progress.revision != before.revision:
            self._prompts = PromptCache(self.names)
        self._set_progress(progress, playing, wait)

    def _due(self, progress: Progress, playing: list[int], wait: Wait) -> float | None:
        """When the server has something to do here, even if nobody comes."""
        if wait == "nothing" or not self.goes_on_unwatched(playing):
            return None
        return progress.deadline if wait == "answer" else time.time()
