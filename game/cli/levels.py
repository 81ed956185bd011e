"""`cloudcastle levels`."""

from pathlib import Path
from typing import Annotated

import typer

from cloudcastle.game.catalog import GAMES, find_game
from cloudcastle.game.cli.options import GameName
from cloudcastle.game.cli.output import BAD_INPUT, complain, print_rows, printable
from cloudcastle.game.loader.levels import built_in_text, parse_level, stated_game
from cloudcastle.physics.files.document import InputError, read_document
from cloudcastle.physics.files.schema import unknown

app = typer.Typer(help="List, print and check levels.", rich_markup_mode=None)


@app.command("list")
def list_levels() -> None:
    """List the built-in levels."""
    print_rows([(game.name, level) for game in GAMES.values() for level in game.levels])


@app.command()
def show(game: GameName, name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Print a level as YAML, ready to edit."""
    levels = find_game(game).levels
    if name not in levels:
        raise InputError(unknown("level", name, levels))
    print(built_in_text(game, name), end="")


@app.command()
def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    """Check level files."""
    status = 0
    for path in files:
        try:
            print(printable(f"{path}: a sound level for {_checked_game(path)}"))
        except InputError as error:
            complain(str(error))
            status = BAD_INPUT
    raise typer.Exit(status)


def _checked_game(path: Path) -> str:
    document = read_document(path)
    name = stated_game(document)
    if name is None or name not in GAMES:
        raise document.error(("game",), unknown("game", name, GAMES) if name else "is missing")
    parse_level(name, GAMES[name].level_file, document)
    return name
