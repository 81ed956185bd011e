"""Finds the stack files that a command names, and tests them. Workers import only this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cloudcastle import physics
from cloudcastle.game.userdata.pictures import check_picture_path, write_picture
from cloudcastle.game.workers import map_in_order
from cloudcastle.physics.documents.document import SUFFIXES, Document, parse_document
from cloudcastle.physics.files.saved_castle import is_save
from cloudcastle.physics.files.stacks import read_source, stack_in
from cloudcastle.physics.model import Stack

if TYPE_CHECKING:  # the other commands must not wait for the solver
    from cloudcastle.physics.tester.options import Options
    from cloudcastle.physics.tester.report import Report

_LARGEST_BATCH = 8  # more would leave one worker idle at the end
_SVG_PX = 1280, 720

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
        path = folder / f"{name}.png"
        try:
            check_picture_path(path, named=False)
        except physics.InputError as error:
            job = job._replace(error=f"{job.source}: {error}")
        yield job._replace(picture=path)


@dataclass(frozen=True)
class Tester:
    options: "Options"
    at: int | None = None  # the turn of a saved game
    plain: bool = False
    size_px: tuple[int, int] | None = None
    width_mm: float | None = None  # of a drawing

    def run(self, jobs: Sequence[Job], processes: int) -> Iterator[Result]:
        batch = min(_LARGEST_BATCH, 1 + len(jobs) // (50 * processes))
        return map_in_order(self.test, jobs, processes, batch)

    def test(self, job: Job, tell: "Callable[[Report], None] | None" = None) -> Result:
        """`tell` is given the report before anything in it is worked out."""
        try:
            if job.error is None:
                return self._report(job, tell)
            cause = job.error
        except physics.InputError as error:
            cause = str(error)
        except OSError as error:
            if job.picture is None or isinstance(error, BrokenPipeError):
                raise
            cause = f"{job.source}: cannot write {job.picture}: {error.strerror}"
        except Exception as error:  # our fault, but the other files still deserve their answers
            cause = f"{job.source}: could not be tested, through a fault in Cloudcastle: {error!r}"
        return {"file": job.source, "error": cause}

    def _report(self, job: Job, tell: "Callable[[Report], None] | None") -> Result:
        from cloudcastle.physics.tester.report import Report

        tolerance_mm = self.options.tolerance_mm
        stack = stack_in(_document(job.source, self.at, self.width_mm), tolerance_mm)
        report = Report(stack, self.options)
        if tell:
            tell(report)
        if job.picture:
            self._draw(stack, report, job.picture)
        return report.as_json()

    def _draw(self, stack: Stack, report: "Report", path: Path) -> None:
        from cloudcastle.physics.tester.diagram import diagram

        if path.suffix.lower() == ".svg":
            size = self.size_px or _SVG_PX
            text = stack.sketch(size).svg() if self.plain else diagram(report, size)
            write_picture(path, text.encode())
            return
        from cloudcastle.game.cli.stack_pictures import film, page

        if self.plain:
            page.draw_plain(stack, path, self.size_px)
        elif path.suffix.lower() == ".gif":
            film.draw_film(report, path, self.size_px)
        else:
            page.draw_report(report, path, self.size_px)


def _document(source: str, at: int | None, width_mm: float | None) -> Document:
    """A saved game is checked by its rules, and taken back to that turn."""
    document = read_source(source, width_mm)
    if not is_save(document):
        if at is not None:
            raise physics.InputError(f"{source}: is no saved game, so --at has no turn to go to")
        return document
    from cloudcastle.game.runs.replay import Replay
    from cloudcastle.game.userdata.saves import open_save

    played = open_save(Path(source))
    if at is None:
        return document
    if at > (turns := played.session.state.turns):
        raise physics.InputError(f"--at: {source} has only {turns} turns, not {at}")
    again = Replay(played)
    again.skip_to(at)
    return parse_document(again.table.save().text(), source)
