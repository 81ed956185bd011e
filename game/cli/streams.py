"""Standard output and error, which may be closed, full, or left by their reader."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from cloudcastle.game.cli.windows import is_closed_pipe
from cloudcastle.physics.errors import InputError


class _Guarded:
    """A reader that leaves, as `head` does, is no failure and must not hide the exit status."""

    def __init__(self, stream: TextIO, holds_results: bool) -> None:
        self._stream, self._holds_results = stream, holds_results
        self.reader_left = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is still in the buffer would fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            self.reader_left = isinstance(error, BrokenPipeError) or is_closed_pipe(error)
            if self._holds_results and not self.reader_left:
                cause = "it is closed" if error.errno == errno.EBADF else error.strerror
                raise InputError(f"cannot write to standard output: {cause}") from None


def reader_left() -> bool:
    return getattr(sys.stdout, "reader_left", False)


@contextmanager
def guarded_streams() -> Iterator[None]:
    usual = sys.stdout, sys.stderr
    out, err = (stream or _refusing() for stream in usual)
    if isinstance(out, io.TextIOWrapper):
        out.reconfigure(errors="backslashreplace")
    guards = sys.stdout, sys.stderr = _Guarded(out, True), _Guarded(err, False)
    try:
        yield
    finally:
        for guard in guards:
            with suppress(InputError):
                guard.flush()
        sys.stdout, sys.stderr = usual


def _refusing() -> TextIO:
    """Stands in for a closed stream. It fails only if it is used, so the window still opens."""
    return open(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8", errors="replace")
