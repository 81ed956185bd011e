"""`cloudcastle stability`."""

from pathlib import Path
from typing import Annotated

import typer

from cloudcastle.game.cli.options import AsJson, Jobs
from cloudcastle.game.cli.output import (
    BAD_INPUT,
    CHECK_FAILED,
    complain,
    print_json,
    with_progress,
)
from cloudcastle.game.cli.stack_batch import Job, Tester, jobs_for, with_pictures
from cloudcastle.game.cli.stack_words import print_many, print_one
from cloudcastle.game.workers import usable_cores
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.stacks import EXAMPLES


def stability(
    stacks: Annotated[
        list[str],
        typer.Argument(
            metavar="STACK...", help=f"Files, folders, or examples: {', '.join(EXAMPLES)}."
        ),
    ],
    as_json: AsJson = False,
    trials: Annotated[int, typer.Option(metavar="N", help="Shaken copies to test.")] = 50,
    shake_mm: Annotated[
        float, typer.Option(metavar="X", help="The SD of each piece's sideways error.")
    ] = 1.0,
    seed: Annotated[int, typer.Option(metavar="N", help="For the shaken copies.")] = 0,
    jobs: Jobs = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Draw the forces; a folder for several.")
    ] = None,
) -> None:
    """Test whether stacks stand, how safely, and where they give way."""
    _check_shaking(trials, shake_mm)
    work = list(jobs_for(stacks))
    several = len(work) > 1 or work[0].source != stacks[0]
    if picture:
        work = _pictured(work, picture, several)
    running = Tester(trials, shake_mm, seed).run(work, jobs or usable_cores())
    status, results = 0, []
    for result in with_progress(running, len(work), "Testing"):
        if "error" in result:
            complain(result["error"])
            status = BAD_INPUT
        elif not result["stands"]:
            status = max(status, CHECK_FAILED)
        if as_json:
            print_json(result)
        else:
            results.append(result)
    if len(results) > 1:
        print_many(results)
    elif results and status != BAD_INPUT:
        print_one(results[0], shake_mm)
    raise typer.Exit(status)


def _check_shaking(trials: int, shake_mm: float) -> None:
    from cloudcastle.physics.tester.stability import MOST_SHAKE_MM, MOST_TRIALS

    limits = ("--trials", trials, MOST_TRIALS), ("--shake-mm", shake_mm, MOST_SHAKE_MM)
    for option, value, most in limits:
        if not 0 <= value <= most:
            raise InputError(f"{option}: must be from 0 to {most:,}, not {value}")


def _pictured(work: list[Job], picture: Path, several: bool) -> list[Job]:
    is_png = picture.suffix.lower() == ".png"
    if not (several or picture.is_dir()):
        if not is_png:
            raise InputError(f"--picture: {picture} must end in .png, or be a folder")
        picture.parent.mkdir(parents=True, exist_ok=True)
        return [work[0]._replace(picture=picture)]
    if not picture.is_dir() and (is_png or picture.exists()):
        raise InputError(f"--picture: with several stacks it takes a folder, not {picture}")
    picture.mkdir(parents=True, exist_ok=True)
    return list(with_pictures(work, picture))
