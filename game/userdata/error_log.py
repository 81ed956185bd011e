"""Logs of the errors that nobody expected, for a parent to send with a report."""

import platform
import time
import traceback
import zlib
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.workers import Cancelled
from cloudcastle.physics.errors import InputError

MOST_LOGS = 20


def log_error(home: Path, error: BaseException) -> Path | None:
    """Returns the log, if it could be written. An error that recurs replaces its own log."""
    trace = "".join(traceback.format_exception(error)).encode(errors="backslashreplace")
    heading = f"{time.ctime()}, {platform.platform()}, Python {platform.python_version()}\n\n"
    path = home / "logs" / f"error-{zlib.crc32(trace):08x}.log"
    try:
        write_whole(path, heading.encode() + trace)
    except OSError:
        return None
    with suppress(OSError):  # another copy of the program may be clearing them too
        others = set(path.parent.glob("error-*.log")) - {path}
        for old in sorted(others, key=lambda log: -log.stat().st_mtime_ns)[MOST_LOGS - 1 :]:
            old.unlink()
    return path


def log_failure(home: Path, job: Future[Any]) -> None:
    """For a background job that has ended. Bad input and disk trouble have their own notices."""
    error = None if job.cancelled() else job.exception()
    if error and not isinstance(error, Cancelled | InputError | OSError):
        log_error(home, error)
