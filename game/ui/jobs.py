"""Every thread and process of the window.

Each kind of work has a thread of its own, so that a move never waits behind a slow file. A job
gets values and returns a value. It never touches a scene: the scene asks its future instead.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import TypeVar

from cloudcastle.game.userdata.error_log import log_failure
from cloudcastle.game.userdata.files import sweep_drafts, write_whole
from cloudcastle.game.workers import Thinker

Result = TypeVar("Result")


class Jobs:
    def __init__(self, home: Path, cannot_save: Callable[[], None]) -> None:
        self._cannot_save = cannot_save
        self._log_failure = partial(log_failure, home)
        self.thinker = Thinker(self._log_failure)  # for bots and hints
        self._examiner = Thinker(self._log_failure)
        self._threads = [ThreadPoolExecutor(1) for _ in range(4)]
        self._moves, self._saves, self._files, self._voice = self._threads
        self._writing: list[Future[None]] = []
        self._last_save = self._saves.submit(sweep_drafts, home)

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
        """Statics, in a process of its own, so that it holds up no bot and no frame."""
        return self._examiner.run(work)

    def save(self, work: Callable[[], None]) -> Future[None]:
        """Writes a small file. Saves are done in order, and the player is told if one fails."""
        self._last_save = self._submit(self._saves, work)
        self._writing.append(self._last_save)
        return self._last_save

    def write(self, path: Path, content: Callable[[], str | bytes]) -> Future[None]:
        return self.save(lambda: write_whole(path, content()))

    def write_photo(self, path: Path, content: Callable[[], bytes]) -> Future[None]:
        self._writing.append(job := self.slow_file(lambda: write_whole(path, content())))
        return job

    def flush(self) -> None:
        """Waits until all that was saved is on the disk."""
        wait([self._last_save])
        self.report_failures()

    def report_failures(self) -> None:
        for job in [job for job in self._writing if job.done()]:
            self._writing.remove(job)
            if job.exception():
                self._cannot_save()

    def close(self) -> None:
        wait(self._writing)
        for thread in self._threads:
            thread.shutdown(cancel_futures=True)
        self.thinker.close()
        self._examiner.close()

    def _submit(self, thread: ThreadPoolExecutor, work: Callable[[], Result]) -> Future[Result]:
        job = thread.submit(work)
        job.add_done_callback(self._log_failure)
        return job
