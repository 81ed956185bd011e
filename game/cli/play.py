"""`cloudcastle play`."""

from typing import Annotated

import typer

from cloudcastle.game.catalog import find_game
from cloudcastle.game.cli.options import (
    DEFAULT_PLAYERS,
    GameName,
    LevelName,
    Players,
    check_players,
)
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics.errors import InputError


def play(
    game: GameName,
    level: LevelName = None,
    players: Players = None,
    bots: Annotated[
        int, typer.Option(metavar="N", min=0, help="How many of the players are the computer's.")
    ] = 0,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes tiles and dice.")] = None,
) -> None:
    """Open a game."""
    chosen = find_game(game)
    if players is None:
        players = min(max(DEFAULT_PLAYERS, bots + 1), chosen.players[-1])
    check_players(chosen, players)
    if bots > players:
        raise InputError(f"--bots: {bots} is more than the {players} players")
    seats = seats_for([None] * (players - bots) + [chosen.companion] * bots)
    table = Table.new(chosen, chosen.level(level), seats, seed)

    from cloudcastle.game.ui import launch

    launch.open_game(table)
