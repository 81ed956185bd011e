"""`cloudcastle lab`."""

from typing import Annotated

import typer

from cloudcastle.game.cli.options import WidthMm
from cloudcastle.physics.errors import InputError


def lab(
    stack: Annotated[
        str | None,
        typer.Argument(metavar="[STACK]", help="A stack file, an SVG, a saved game or an example."),
    ] = None,
    width_mm: WidthMm = None,
) -> None:
    """Open the lab, to build stacks and test them."""
    from cloudcastle.game.lab.stack_files import read_build

    if stack is None and width_mm is not None:
        raise InputError("--width-mm: needs an SVG drawing")
    build = None if stack is None else read_build(stack, width_mm)

    from cloudcastle.game.ui import launch

    launch.open_lab(build)
