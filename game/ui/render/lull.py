"""The time between two frames, in which other threads begin their work.

Begun during a frame, it would take turns with the frame at Python's lock.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")

_LONGEST_WAIT_S = 0.05

_has_come = threading.Event()
_has_come.set()
_held_back: deque[Callable[[], object]] = deque()  # as even waking a thread costs a frame time
_releasing = threading.Lock()


@contextmanager
def frame() -> Iterator[None]:
    _has_come.clear()
    try:
        yield
    finally:
        _begin()


def submit(threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Future[Result]:
    """Work for the same `threads` keeps its order."""
    outcome: Future[Result] = Future()
    _held_back.append(partial(threads.submit, _carry_out, work, outcome))
    if _has_come.is_set():
        _begin()
    return outcome


def wait(work: Future[Result]) -> Future[Result]:
    """For a frame that cannot go on without it."""
    if not work.done():
        _begin()
        work.exception()
    return work


def _begin() -> None:
    with _releasing:
        _hand_over()  # first, or the work that began would hold up the handing over
        _has_come.set()
        _hand_over()  # what another thread submitted just then


def _hand_over() -> None:
    while _held_back:
        _held_back.popleft()()


def _carry_out(work: Callable[[], Result], outcome: Future[Result]) -> None:
    _has_come.wait(_LONGEST_WAIT_S)
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
