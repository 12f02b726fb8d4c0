"""Reviews wait their turn, are worked out in processes of their own, and are kept in memory."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.server import limits
from potager.server.features.replays.messages import Reviewing
from potager.server.features.replays.review_worker import reviewed
from potager.server.http.requests import Refused
from potager.server.limits import TooFast
from potager.server.store import StoreError
from potager.workers import Worker

# Gives a record as JSON. It is fetched only when its turn comes, so the queue takes no memory.
Fetch = Callable[[], Awaitable[bytes]]
_NICENESS = 15  # Below the bots of live tables.
_log = logging.getLogger(__name__)


class _Job:
    def __init__(self) -> None:
        self.status = Reviewing(0.0)
        self.asked = time.monotonic()
        self.has_begun = False
        self.has_failed = False  # Through no fault of the record's, so it is reported once and not kept.
        self.task: asyncio.Task[None] | None = None

    @property
    def is_done(self) -> bool:
        return self.status.review is not None or bool(self.status.refusal)


class Reviews:
    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}  # The oldest first.
        self._places = asyncio.Semaphore(limits.MAX_REVIEWS_AT_ONCE)

    def status(self, record_id: str) -> Reviewing | None:
        """None if nobody has asked for it lately."""
        if (job := self._jobs.get(record_id)) is None:
            return None
        job.asked = time.monotonic()
        if job.has_failed:
            del self._jobs[record_id]
        if job.has_begun:
            return job.status
        return replace(job.status, ahead=max(0, self._open().index(job) + 1 - limits.MAX_REVIEWS_AT_ONCE))

    def start(self, record_id: str, fetch: Fetch) -> None:
        if record_id in self._jobs:
            return
        if len(self._open()) >= limits.MAX_REVIEWS_AT_ONCE + limits.MAX_REVIEWS_WAITING:
            raise TooFast(f"{limits.MAX_REVIEWS_WAITING} reviews are waiting already. Try again in a minute.")
        done = [key for key, job in self._jobs.items() if job.is_done]
        for key in done[: max(0, len(done) + 1 - limits.MAX_REVIEWS_KEPT)]:
            del self._jobs[key]
        job = self._jobs[record_id] = _Job()
        job.task = asyncio.create_task(self._work(record_id, job, fetch))

    def forget(self, record_id: str) -> None:
        if (job := self._jobs.pop(record_id, None)) and job.task:
            job.task.cancel()

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values() if job.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _open(self) -> list[_Job]:
        return [job for job in self._jobs.values() if not job.is_done]

    async def _work(self, record_id: str, job: _Job, fetch: Fetch) -> None:
        failure = "The review broke off. Try again."
        async with self._places:
            if time.monotonic() - job.asked > limits.REVIEW_ABANDONED_SECONDS:
                del self._jobs[record_id]
                return
            job.has_begun = True
            try:
                async with asyncio.timeout(limits.MAX_REVIEW_SECONDS):
                    await _run(job, await fetch())
            except TimeoutError:
                failure = (
                    f"A review may take {limits.MAX_REVIEW_SECONDS // 60} minutes here, and this one needs "
                    "more. Download the record, and give it to: potager review"
                )
            except (BadInput, Refused, StoreError, OSError, ValueError) as error:
                _log.error("A review failed: %s", error)
            except Exception:
                _log.exception("A review failed.")
            finally:
                if not job.is_done:
                    job.status, job.has_failed = Reviewing(1.0, refusal=failure), True


async def _run(job: _Job, record: bytes) -> None:
    status = job.status

    def on_progress(done: float) -> None:
        status.done = round(done, 3)

    with Worker(fork=False, niceness=_NICENESS, on_progress=on_progress) as worker:
        job.status = await worker.run(reviewed, record)
