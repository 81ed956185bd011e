"""`cloudcastle lab`."""

from typing import Annotated

import typer


def lab(
    stack: Annotated[
        str | None,
        typer.Argument(metavar="[STACK]", help="A stack file, a saved game or an example."),
    ] = None,
) -> None:
    """Open the lab, to build stacks and test them."""
    from cloudcastle.game.lab.stack_files import read_build

    build = None if stack is None else read_build(stack)

    from cloudcastle.game.ui import launch

    launch.open_lab(build)
