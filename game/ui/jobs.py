"""Every thread and process of the window, but for the keeper's, which writes.

Each kind of work has a thread of its own, so that a move never waits behind a slow file. A job
gets values and returns a value. It never touches a scene: the scene asks its future instead.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cloudcastle.game.userdata.error_log import log_failure
from cloudcastle.game.workers import Thinker

Result = TypeVar("Result")

LONG_S = 1.5  # work that takes longer is shown to be going on
_PATIENCE_S = 0.3  # at the close, with work whose result nobody will see


class Jobs:
    def __init__(self, home: Path) -> None:
        self._log_failure = partial(log_failure, home)
        self.thinker = Thinker(self._log_failure)  # for bots and hints
        self._examiner = Thinker(self._log_failure)
        self._moves, self._files, self._voice = map(ThreadPoolExecutor, [1] * 3)
        self._begun_s: dict[Future[Any], float] = {}
        self._examining: Future[Any] | None = None

    @property
    def taking_long(self) -> bool:
        return any(map(self.is_taking_long, self._begun_s))

    def is_taking_long(self, job: Future[Any] | None) -> bool:
        if job is None or job.done():
            return False
        return time.monotonic() - self._begun_s[job] > LONG_S

    def compute(self, work: Callable[[], Result]) -> Future[Result]:
        """Physics that a player is waiting for. The engine runs outside Python's lock."""
        return self._submit(self._moves, work)

    def slow_file(self, work: Callable[[], Result]) -> Future[Result]:
        """Work on photos and stack files, which may take seconds. It is done in order."""
        return self._submit(self._files, work)

    def decode(self, work: Callable[[], Result]) -> Future[Result]:
        """The narrator's next line."""
        return self._submit(self._voice, work)

    def examine(self, work: Callable[[], Result]) -> Future[Result]:
        """Statics, in a process of its own. It ends any long work that is still going on there."""
        if self.is_taking_long(self._examining):
            self._examiner.close()
        self._examining = self._timed(self._examiner.run(work))
        return self._examining

    def close(self) -> None:
        """Threads may go on, so the program must not wait for them."""
        self.thinker.close()
        self._examiner.close()
        for thread in (self._moves, self._files):
            thread.shutdown(wait=False, cancel_futures=True)
        self._voice.shutdown(cancel_futures=True)  # it uses the mixer, which is about to close
        wait([job for job in self._begun_s if job.running()], _PATIENCE_S)

    def _submit(self, thread: ThreadPoolExecutor, work: Callable[[], Result]) -> Future[Result]:
        job = thread.submit(work)
        job.add_done_callback(self._log_failure)
        return self._timed(job)

    def _timed(self, job: Future[Result]) -> Future[Result]:
        going_on = {other: at for other, at in self._begun_s.items() if not other.done()}
        self._begun_s = going_on | {job: time.monotonic()}
        return job
