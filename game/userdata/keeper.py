"""The one way in which the window writes a family's things."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cloudcastle.game.userdata.error_log import log_failure
from cloudcastle.game.userdata.files import sweep_drafts

Result = TypeVar("Result")

RETRY_S = 3.0


class _Write(NamedTuple):
    work: Callable[[], object]
    job: Future[Any]


class Keeper:
    """Writes in order, on a thread of its own, and tries again whatever the disk refused."""

    def __init__(self, home: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        """`tell` takes the text id of a notice."""
        self.home, self.tell = home, tell
        self.error: BaseException | None = None  # while anything is not saved
        self._thread = ThreadPoolExecutor(1)
        self._owed: dict[Hashable, _Write] = {}
        self._last: Future[Any] = self._thread.submit(sweep_drafts, home)
        self._tried_s = time.monotonic()

    def keep(self, thing: Hashable, write: Callable[[], object]) -> None:
        """`write` takes the place of any write of the same `thing` that is still to be done."""
        self.forget(thing)
        self._retry()
        self._owed[thing] = _Write(write, self._submit(write))

    def keep_now(self, write: Callable[[], Result]) -> Result | None:
        """For a file that the player asks for and waits for. None if it could not be written."""
        job = self._submit(write)
        self.error = job.exception()
        return None if self.error else job.result()

    def forget(self, thing: Hashable) -> None:
        if earlier := self._owed.pop(thing, None):
            earlier.job.cancel()

    def owes(self, thing: Hashable) -> bool:
        """Whether it is not on the disk, once all has been tried."""
        self.flush()
        return thing in self._owed

    def update(self) -> None:
        self._collect()
        if time.monotonic() - self._tried_s > RETRY_S:
            self._retry()

    def flush(self) -> None:
        """Waits until all that was to be kept has been tried."""
        wait([self._last])
        self._collect()

    def close(self) -> None:
        self.flush()
        self._retry()
        self._thread.shutdown()

    def _collect(self) -> None:
        """Only the disk's troubles pass, so only those are tried again."""
        done = {thing: job.exception() for thing, (_, job) in self._owed.items() if job.done()}
        for thing, error in done.items():
            if not isinstance(error, OSError):
                del self._owed[thing]
        if done:
            self.error = next(filter(None, done.values()), None)
            if self.error:
                self.tell("notice.cannot-save")

    def _retry(self) -> None:
        self._collect()
        self._tried_s = time.monotonic()
        for thing, (write, job) in self._owed.items():
            if job.done() and isinstance(job.exception(), OSError):
                self._owed[thing] = _Write(write, self._submit(write))

    def _submit(self, write: Callable[[], Result]) -> Future[Result]:
        self._last = job = self._thread.submit(write)
        job.add_done_callback(partial(log_failure, self.home))
        return job
