"""Finds the stack files that a command names, and tests them. Workers import only this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from cloudcastle import physics
from cloudcastle.game.workers import map_in_order
from cloudcastle.physics.files.document import SUFFIXES

_LARGEST_BATCH = 8  # more would leave one worker idle at the end

Result = dict[str, Any]  # a report's JSON, or `file` and `error`


class Job(NamedTuple):
    source: str
    picture: Path | None = None
    error: str | None = None  # known before the file is read


def jobs_for(arguments: Iterable[str]) -> Iterator[Job]:
    for argument in arguments:
        try:
            if not argument or not Path(argument).is_dir():
                yield Job(argument)
            elif inside := sorted(map(str, filter(_is_stack_file, Path(argument).iterdir()))):
                yield from map(Job, inside)
            else:
                yield Job(argument, error=f"{argument}: holds no .yaml, .yml or .json file")
        except OSError as error:
            yield Job(argument, error=f"{argument}: cannot be read: {error.strerror}")


def _is_stack_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and not path.is_dir()


def with_pictures(jobs: Iterable[Job], folder: Path) -> Iterator[Job]:
    """Names each picture after its file. No two clash, even where case does not count."""
    taken: set[str] = set()
    numbers: dict[str, Iterator[int]] = {}
    for job in jobs:
        name = stem = Path(job.source).stem
        while name.casefold() in taken:
            name = f"{stem}-{next(numbers.setdefault(stem.casefold(), count(2)))}"
        taken.add(name.casefold())
        yield job._replace(picture=folder / f"{name}.png")


@dataclass(frozen=True)
class Tester:
    trials: int
    shake_mm: float
    seed: int

    def run(self, jobs: Sequence[Job], processes: int) -> Iterator[Result]:
        batch = min(_LARGEST_BATCH, 1 + len(jobs) // (50 * processes))
        return map_in_order(self.test, jobs, processes, batch)

    def test(self, job: Job) -> Result:
        try:
            if job.error is None:
                return self._report(job)
            cause = job.error
        except physics.InputError as error:
            cause = str(error)
        except OSError as error:
            cause = f"{job.source}: cannot write {job.picture}: {error.strerror}"
        except Exception as error:  # our fault, but the other files still deserve their answers
            cause = f"{job.source}: could not be tested, through a fault in Cloudcastle: {error!r}"
        return {"file": job.source, "error": cause}

    def _report(self, job: Job) -> Result:
        stack = physics.load_stack(job.source)
        report = physics.check_stack(
            stack, trials=self.trials, shake_mm=self.shake_mm, seed=self.seed
        )
        if job.picture:
            from cloudcastle.game.ui.stacks.report_picture import draw_report

            draw_report(stack, report, job.picture)
        return report.as_json()
