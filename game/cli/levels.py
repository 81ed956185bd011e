"""`cloudcastle levels`."""

from pathlib import Path
from typing import Annotated

import typer

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.cli.output import BAD_INPUT, complain, print_rows, printable
from cloudcastle.game.cli.puzzle_check import check_puzzle
from cloudcastle.game.levels.level_file import built_in_text, parse_level, stated_game
from cloudcastle.game.puzzles.files import BUILT_IN, built_in_puzzle_text
from cloudcastle.game.userdata.files import home
from cloudcastle.game.userdata.own_levels import PUZZLE, game_of, levels_folder, own_levels
from cloudcastle.physics.documents.document import read_document
from cloudcastle.physics.documents.schema import unknown
from cloudcastle.physics.errors import InputError

app = typer.Typer(help="List, print and check levels.", rich_markup_mode=None)

_KINDS = [*GAMES, PUZZLE]


@app.command("list")
def list_levels() -> None:
    """List the built-in levels and puzzles, and your own files."""
    rows = [(game.name, level) for game in GAMES.values() for level in game.levels]
    rows += [(PUZZLE, name) for name in BUILT_IN]
    own, faults = _own_files()
    print_rows([*rows, *own])
    for fault in faults:
        complain(fault)


@app.command()
def show(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(_KINDS)}.")],
    name: Annotated[str, typer.Argument(metavar="NAME")],
) -> None:
    """Print a level or a puzzle as YAML, ready to edit."""
    if game not in _KINDS:
        raise InputError(unknown("game", game, _KINDS))
    if game != PUZZLE and name not in GAMES[game].levels:
        raise InputError(unknown("level", name, GAMES[game].levels))
    print(built_in_puzzle_text(name) if game == PUZZLE else built_in_text(game, name), end="")


@app.command()
def check(
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE...]")] = None,
    tries: Annotated[
        int, typer.Option(metavar="N", min=1, help="Shaky and random tries at each puzzle.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="For the tries and the search.")] = 0,
) -> None:
    """Check level and puzzle files; with none given, those in your own levels folder."""
    status = 0
    if not files:
        own, faults = _own_files()
        if not own and not faults:
            raise InputError(f"no FILE is given, and {levels_folder(home())} holds no levels")
        for fault in faults:
            complain(fault)
            status = BAD_INPUT
        files = [path for _, path in own]
    for path in files:
        try:
            status = max(status, _check(path, tries, seed))
        except InputError as error:
            complain(str(error))
            status = BAD_INPUT
    raise typer.Exit(status)


def _own_files() -> tuple[list[tuple[str, Path]], list[str]]:
    """Each with its game, and the faults of those that cannot be read."""
    own = own_levels(home())
    levels = [(game, path) for game, paths in own.levels.items() for path in paths]
    return [*levels, *((PUZZLE, path) for path in own.puzzles)], own.faults


def _check(path: Path, tries: int, seed: int) -> int:
    document = read_document(path)
    if stated_game(document) == PUZZLE:
        return check_puzzle(document, tries, seed)
    game = game_of(document)
    parse_level(game.name, game.level_file, document)
    print(printable(f"{path}: a sound level for {game.name}"))
    return 0
