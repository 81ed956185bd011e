"""The trials of a single stack: on every core if they are long, and with a word on how long."""

import sys
import time
from collections.abc import Iterator
from itertools import islice

from cloudcastle.game.cli.output import with_progress
from cloudcastle.game.workers import map_in_order
from cloudcastle.physics.tester.report import Report

_WORTH_PROCESSES_S = 3.0  # they take about a second to start
_WORTH_TELLING_S = 10.0
_TIMED_FOR_S = 0.3
_AT_ONCE = 2000  # copies whose errors are held in memory


def survivors(report: Report, processes: int, verdict: str | None) -> int:
    """The first trials are timed, to see whether the rest are worth sharing out."""
    errors, done, stood, began = report.errors(), 0, 0, time.monotonic()
    for copy in errors:
        stood, done = stood + report.shaken_copy(copy), done + 1
        if time.monotonic() - began > _TIMED_FOR_S:
            break
    each_s = (time.monotonic() - began) / done
    if (report.trials - done) * each_s < _WORTH_PROCESSES_S:
        return stood + sum(map(report.shaken_copy, errors))
    return stood + shared_out(report, done, each_s, processes, verdict)


def shared_out(
    report: Report, done: int, each_s: float, processes: int, verdict: str | None
) -> int:
    """`verdict` is told with the estimate, for those who have not yet been shown it."""
    errors, left = islice(report.errors(), done, None), report.trials - done
    processes = min(processes, left)
    if (seconds := left * each_s / processes) > _WORTH_TELLING_S:
        cores = "one core" if processes == 1 else f"{processes} cores"
        wait = f"The shaken copies will take about {_spelled(seconds)} on {cores}"
        print(*filter(None, [verdict, f"{wait}; --trials 0 skips them."]), file=sys.stderr)

    def results() -> Iterator[bool]:
        while some := list(islice(errors, _AT_ONCE)):
            yield from map_in_order(report.shaken_copy, some, processes, 1 + int(0.2 / each_s))

    return sum(with_progress(results(), left, "Shaking"))


def _spelled(seconds: float) -> str:
    if seconds < 90:
        return f"{5 * round(seconds / 5)} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 5400 else f"{seconds / 3600:.0f} hours"
