"""Every thread and process of the window.

Each kind of work has a thread of its own, so that a move never waits behind a slow file. A job
gets values and returns a value. It never touches a scene: the scene asks its future instead.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cloudcastle.game.userdata.error_log import log_failure
from cloudcastle.game.userdata.files import sweep_drafts, write_whole
from cloudcastle.game.workers import Thinker

Result = TypeVar("Result")

LONG_S = 1.5  # work that takes longer is shown to be going on
_PATIENCE_S = 0.3  # at the close, with work whose result nobody will see


class Jobs:
    def __init__(self, home: Path, cannot_save: Callable[[], None]) -> None:
        self._cannot_save = cannot_save
        self.write_error: BaseException | None = None  # of the last write
        self._log_failure = partial(log_failure, home)
        self.thinker = Thinker(self._log_failure)  # for bots and hints
        self._examiner = Thinker(self._log_failure)
        self._moves, self._saves, self._files, self._voice = map(ThreadPoolExecutor, [1] * 4)
        self._writing: list[Future[None]] = []
        self._photos: dict[Future[None], Callable[[], None]] = {}
        self._begun_s: dict[Future[Any], float] = {}
        self._examining: Future[Any] | None = None
        self._last_save = self._saves.submit(sweep_drafts, home)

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

    def save(self, work: Callable[[], None]) -> Future[None]:
        """Writes a small file. Saves are done in order, and the player is told if one fails."""
        self._last_save = self._submit(self._saves, work)
        self._writing.append(self._last_save)
        return self._last_save

    def write(self, path: Path, content: Callable[[], str | bytes]) -> Future[None]:
        return self.save(lambda: write_whole(path, content()))

    def write_photo(self, path: Path, content: Callable[[], bytes]) -> Future[None]:
        def write() -> None:
            write_whole(path, content())

        self._writing.append(job := self.slow_file(write))
        self._photos[job] = write
        return job

    def flush(self) -> None:
        """Waits until all that was saved is on the disk."""
        wait([self._last_save])
        self.report_failures()

    def report_failures(self) -> None:
        for job in [job for job in self._writing if job.done()]:
            self._writing.remove(job)
            self._photos.pop(job, None)
            self.write_error = job.exception()
            if self.write_error:
                self._cannot_save()

    def close(self) -> None:
        """Finishes every write. Other threads may go on, so the program must not wait for them."""
        self.thinker.close()
        self._examiner.close()
        for thread in (self._moves, self._files):
            thread.shutdown(wait=False, cancel_futures=True)
        while self._photos:
            photo, write = self._photos.popitem()
            with suppress(OSError):
                (write if photo.cancelled() else photo.result)()
        self._saves.shutdown()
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
