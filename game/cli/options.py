"""The arguments that several commands take."""

from typing import Annotated

import typer

from cloudcastle.game.catalog import GAMES, Game
from cloudcastle.physics.errors import InputError

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
LevelName = Annotated[
    str | None, typer.Option("--level", metavar="LEVEL", help="A built-in name or a YAML file.")
]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many play.  [default: 2]")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes to use.  [default: one a core]")
]
WidthMm = Annotated[
    float | None, typer.Option(metavar="X", help="Scale a whole SVG drawing to this width.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for a script.")]

DEFAULT_PLAYERS = 2


def check_players(game: Game, players: int) -> None:
    if players not in game.players:
        allowed = f"{game.players[0]} to {game.players[-1]}"
        raise InputError(f"--players: {game.name} is for {allowed} players, not {players}")
