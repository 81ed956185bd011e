"""`cloudcastle stability`."""

import math
import re
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cloudcastle.game.cli import stack_csv
from cloudcastle.game.cli.options import AsJson, Jobs, WidthMm
from cloudcastle.game.cli.output import (
    BAD_INPUT,
    CHECK_FAILED,
    complain,
    print_json,
    with_progress,
)
from cloudcastle.game.cli.stack_batch import Job, Result, Tester, jobs_for, with_pictures
from cloudcastle.game.userdata.pictures import check_picture_path
from cloudcastle.game.workers import usable_cores
from cloudcastle.physics.errors import InputError, check_range
from cloudcastle.physics.files.stacks import EXAMPLES
from cloudcastle.physics.model import EASED_MM, MOST_EASED_MM
from cloudcastle.physics.tester.options import MOST_SHAKE_DEG, MOST_SHAKE_MM, MOST_TRIALS, Options

if TYPE_CHECKING:
    from cloudcastle.physics.tester.report import Report

_PICTURES = (".png", ".svg", ".gif")
_LEAST_PX, _LEAST_FIGURE_PX, _MOST_PX = (32, 32), (160, 100), (7680, 4320)
_MOST_GIF_PX = 3840, 2160


class Methods(StrEnum):
    BOTH = "both"
    STATICS = "statics"


def stability(
    stacks: Annotated[
        list[str],
        typer.Argument(
            metavar="STACK...",
            help=f"Stack files, SVGs, saved games, folders, or examples: {', '.join(EXAMPLES)}.",
        ),
    ],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row for each file.")] = False,
    settle: Annotated[
        bool, typer.Option("--settle", help="Let it come to rest, and test it as it then lies.")
    ] = False,
    tolerance_mm: Annotated[
        float, typer.Option(metavar="X", help="The largest overlap or gap that is eased out.")
    ] = EASED_MM,
    method: Annotated[
        Methods, typer.Option(help="With statics, nothing is simulated.")
    ] = Methods.BOTH,
    tilt: Annotated[
        bool, typer.Option("--tilt", help="Also tilt the simulated table until a piece runs away.")
    ] = False,
    order: Annotated[
        bool, typer.Option("--order", help="Find an order of building in which every step stands.")
    ] = False,
    at: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Test a saved game after N turns.")
    ] = None,
    width_mm: WidthMm = None,
    trials: Annotated[int, typer.Option(metavar="N", help="Shaken copies to test.")] = 50,
    shake_mm: Annotated[
        float, typer.Option(metavar="X", help="The SD of each piece's sideways error.")
    ] = 1.0,
    shake_deg: Annotated[
        float, typer.Option(metavar="X", help="The SD of the angle by which each is turned.")
    ] = 0.5,
    seed: Annotated[int, typer.Option(metavar="N", help="For the shaken copies.")] = 0,
    jobs: Jobs = None,
    picture: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Draw it as PNG, SVG or GIF; a folder for several."),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Of the picture.")] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Draw the stack alone, with no hint of the answer.")
    ] = False,
) -> None:
    """Test whether stacks stand, how safely, and where they give way."""
    from cloudcastle.game.cli.stack_words import print_many

    check_range("--trials:", trials, MOST_TRIALS)
    check_range("--shake-mm:", shake_mm, MOST_SHAKE_MM)
    check_range("--shake-deg:", shake_deg, MOST_SHAKE_DEG)
    check_range("--tolerance-mm:", tolerance_mm, MOST_EASED_MM)
    if as_json and as_csv:
        raise InputError("--csv: choose either it or --json")
    if tilt and method is Methods.STATICS:
        raise InputError("--tilt: needs the simulation, which --method statics leaves out")
    if (plain or size) and not picture:
        raise InputError(f"{'--plain' if plain else '--size'}: needs --picture")
    options = Options(trials, shake_mm, seed, shake_deg, settle, tolerance_mm, method, tilt, order)
    pixels = None if size is None else _pixels(size, plain, picture)
    testing = Tester(options, at, plain, pixels, width_mm)
    work, processes = list(jobs_for(stacks)), jobs or usable_cores()
    if picture:
        work = _pictured(work, picture, several=len(work) > 1 or work[0].source != stacks[0])
    for_people = not (as_json or as_csv)
    if as_csv:
        stack_csv.print_header()

    running: Iterable[Result]
    if len(work) == 1:
        running = [_alone(testing, work[0], processes, for_people)]
    else:
        running = with_progress(testing.run(work, processes), len(work), "Testing")
    status, results = 0, []
    for result in running:
        status = max(status, _status(result))
        if "error" in result:
            complain(result["error"])
        if for_people:
            results.append(result)
        else:
            (print_json if as_json else stack_csv.print_row)(result)
    if len(results) > 1:
        print_many(results)
    raise typer.Exit(status)


def _alone(tester: Tester, job: Job, processes: int, for_people: bool) -> Result:
    """People get the verdict at once, and the survival when its trials are done."""
    from cloudcastle.game.cli import stack_words
    from cloudcastle.game.cli.stack_trials import survivors
    from cloudcastle.physics.tester import description

    def tell(report: "Report") -> None:
        headline = stack_words.headline(report)
        if for_people:
            print(headline, end="\n\n", flush=True)
            stack_words.print_findings(description.findings(report))
        if report.trials:
            count = survivors(report, processes, None if for_people else headline)
            report.survival = count / report.trials
        if for_people:
            stack_words.print_findings(description.survival(report))

    return tester.test(job, tell)


def _status(result: Result) -> int:
    if "error" in result:
        return BAD_INPUT
    return 0 if result["verdict"] == "stands" else CHECK_FAILED


def _pixels(size: str, plain: bool, picture: Path | None) -> tuple[int, int]:
    given = re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", size.strip().lower())
    if not given:
        raise InputError(f"--size: write a width and a height, as in 1280x800, not {size!r}")
    pixels, least = (int(given[1]), int(given[2])), _LEAST_PX if plain else _LEAST_FIGURE_PX
    if not all(low <= px <= high for low, px, high in zip(least, pixels, _MOST_PX, strict=True)):
        raise InputError("--size: {} is not from {}x{} to {}x{}".format(size, *least, *_MOST_PX))
    is_film = picture and picture.suffix.lower() == ".gif" and not plain
    if is_film and math.prod(pixels) > math.prod(_MOST_GIF_PX):
        most = "{}x{}".format(*_MOST_GIF_PX)
        raise InputError(f"--size: a GIF has at most as many pixels as {most}, and {size} has more")
    return pixels


def _pictured(work: list[Job], picture: Path, several: bool) -> list[Job]:
    is_picture = picture.suffix.lower() in _PICTURES
    if not (several or picture.is_dir()):
        if not is_picture:
            raise InputError(f"--picture: {picture} must end in .png, .svg or .gif, or be a folder")
        check_picture_path(picture)
        picture.parent.mkdir(parents=True, exist_ok=True)
        return [work[0]._replace(picture=picture)]
    if not picture.is_dir() and (is_picture or picture.exists()):
        raise InputError(f"--picture: with several stacks it takes a folder, not {picture}")
    picture.mkdir(parents=True, exist_ok=True)
    return list(with_pictures(work, picture))
