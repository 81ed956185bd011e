"""Work in other processes. They are spawned, as they must be on Windows and macOS."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from multiprocessing import resource_tracker
from typing import Any, TypeVar

from cloudcastle.physics.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61  # Python refuses a larger pool there
_SPAWN = multiprocessing.get_context("spawn")

_wanted: Any = None  # in the thinker's process: the number of the thought that is still wanted
_thinking = 0


class Cancelled(Exception):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int, batch: int = 1
) -> Iterator[Result]:
    jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs <= 1:
        yield from map(work, items)
        return
    pool = _Pool(jobs, _follow_parent)
    try:
        starts = range(0, len(items), batch)
        batches = deque(pool.start(_each, work, items[at : at + batch]) for at in starts)
        while batches:
            yield from batches.popleft().result()
    except BrokenProcessPool:
        raise InputError(
            "a worker process was killed or ran out of memory, so the batch is not finished"
        ) from None
    finally:
        pool.kill()


def stop_if_cancelled() -> None:
    """Long searches call this between trials."""
    if _wanted is not None and _wanted.value != _thinking:
        raise Cancelled


class _Pool(ProcessPoolExecutor):
    def __init__(self, size: int, begin: Callable[[], None]) -> None:
        super().__init__(size, _SPAWN, begin)
        self._workers: set[multiprocessing.process.BaseProcess] = set()

    def start(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        others = set(multiprocessing.active_children())
        with _ctrl_c_held():
            started = self.submit(work, *arguments)
            self._workers |= set(multiprocessing.active_children()) - others
        return started

    def kill(self) -> None:
        """`shutdown` alone would wait for the work in hand, however long."""
        for worker in self._workers:
            worker.kill()
        self.shutdown()


class Thinker:
    """One low-priority process for bots and hints. A new thought cancels the last."""

    def __init__(self, ended: Callable[[Future[Any]], None] = lambda _: None) -> None:
        self._ended = ended
        self._wanted: Any = None
        self._pool: _Pool | None = None

    def wake(self, module: str) -> None:
        """Starts the process and its imports ahead of the first thought."""
        self._submit(_import, module)

    def think(self, thought: Callable[[], Result]) -> Future[Result]:
        self.cancel()
        return self.run(partial(_think, self._wanted.value if self._wanted else 0, thought))

    def run(self, work: Callable[[], Result]) -> Future[Result]:
        """Work that nothing cancels."""
        running = self._submit(work)
        running.add_done_callback(partial(self._report, self._pool))
        return running

    def cancel(self) -> None:
        if self._wanted is not None:
            self._wanted.value += 1

    def close(self) -> None:
        """Ends the process at once. Later work starts another."""
        pool, self._pool = self._pool, None
        if pool:
            pool.kill()

    def _report(self, pool: _Pool | None, work: Future[Any]) -> None:
        if pool is self._pool:  # else it was ended on purpose
            self._ended(work)

    def _submit(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        """A process that cannot start, as on a full disk, counts as one that died."""
        try:
            return self._send(work, *arguments)
        except OSError as error:
            self._pool = None
            failed: Future[Result] = Future()
            failed.set_exception(BrokenProcessPool(str(error)))
            return failed

    def _send(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        if self._wanted is None:
            self._wanted = _SPAWN.RawValue("q", 0)
        if self._pool:
            try:
                return self._pool.start(work, *arguments)
            except BrokenProcessPool:
                self._pool.shutdown(wait=False)
        self._pool = _Pool(1, partial(_start_thinker, self._wanted))
        return self._pool.start(work, *arguments)


def _each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]


def _import(module: str) -> None:
    import_module(module)


def _think(number: int, thought: Callable[[], Result]) -> Result:
    global _thinking
    _thinking = number
    stop_if_cancelled()
    return thought()


def _start_thinker(wanted: object) -> None:
    global _wanted
    _wanted = wanted
    _follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits the hold, which lasts it until it can ignore Ctrl-C for itself."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # starting it would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a killed parent must leave no workers behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
