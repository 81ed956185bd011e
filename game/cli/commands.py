"""Joins the commands, and turns every kind of bad input into one message and status 2."""

import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from cloudcastle.game.cli import lab, levels, play, replay, simulate, stability
from cloudcastle.game.cli.output import BAD_INPUT, CUT_SHORT, CutShort, complain
from cloudcastle.game.cli.streams import guarded_streams
from cloudcastle.game.cli.windows import with_wildcards_expanded
from cloudcastle.physics.errors import InputError

# Typer does not export it, and its home depends on whether this typer bundles click.
_UsageError: Any = typer.BadParameter.__base__

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(play.play)
app.command()(lab.lab)
app.command()(stability.stability)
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
    with guarded_streams():
        try:
            words = list(with_wildcards_expanded(arguments))
            status = app(words, prog_name="cloudcastle", standalone_mode=False)
            sys.stdout.flush()
            return int(status or 0)
        except CutShort:
            return CUT_SHORT
        except _UsageError as error:
            command = error.ctx.command_path if error.ctx else "cloudcastle"
            complain(f"{error.format_message()} (see `{command} --help`)")
        except InputError as error:
            complain(str(error))
        except OSError as error:
            complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return BAD_INPUT
