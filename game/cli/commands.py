"""Joins the commands, and turns every kind of bad input into one message and status 2."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from cloudcastle.game.cli import levels, play, replay, simulate
from cloudcastle.game.cli.output import BAD_INPUT, complain
from cloudcastle.physics.files.document import InputError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.add_typer(levels.app, name="levels")


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A cloud castle to stack and topple. With no command, opens the menu."""
    if version:
        from importlib import metadata

        print(f"cloudcastle {metadata.version('cloudcastle')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from cloudcastle.game.ui import launch

        launch.open_menu()


def run(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(list(arguments), prog_name="cloudcastle")
    except SystemExit as stop:
        return int(stop.code or 0)
    except InputError as error:
        complain(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return BAD_INPUT
