"""Builds situations in Cloud Stacking, and plays it with stand-in landings instead of physics."""

from dataclasses import replace
from functools import cache

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import ExactPose, Roll, Seat
from cloudcastle.game.referee import Ruling
from cloudcastle.game.rules.stacking.moves import ChooseTile, Deal, DieShows, Landing, Place
from cloudcastle.game.rules.stacking.state import (
    ROSALIE,
    Back,
    Face,
    Phase,
    Stacking,
    Standing,
    Tile,
)
from cloudcastle.game.table import Table, seats_for

GAME = GAMES["stacking"]
SOMEWHERE = ExactPose(0, 200_000, 0, False)

_FACES = {"W": Face.WHITE_CLOUD, "B": Face.BLUE_CLOUD, "U": Face.UNICORN, "C": Face.CRYSTAL}

level = cache(GAME.level)


def situation(circle="WBUC", *, level_name="standard", standing=(), crystals=0, storms=0, **fields):
    """A game waiting for a roll. A small letter is a cloud tile with a storm on its back."""
    tiles = []
    for number, letter in enumerate(circle):
        face, back = _FACES[letter.upper()], Back.STORM if letter.islower() else Back.SUN
        tiles.append(Tile(number, face, back if face.is_cloud else None))
    return Stacking(
        **{"players": 2, "phase": Phase.ROLL, "rosalie": 0} | fields,
        setup=level(level_name).setup,
        circle=tuple(tiles),
        standing=tuple(Standing(name, SOMEWHERE) for name in standing),
        hollows=tuple(range(crystals)),
        turned=tuple(Tile(100 + n, Face.WHITE_CLOUD, Back.STORM) for n in range(storms)),
    )


def placing(state, piece, fallen=()):
    """A placement in which just these pieces fall."""
    gone = {*fallen, ROSALIE} if fallen else set()
    pieces = (*state.standing, Standing(piece, SOMEWHERE))
    standing = tuple(piece for piece in pieces if piece.name not in gone)
    return Place(piece, SOMEWHERE, Landing(standing, tuple(fallen)))


def place_offered(table, *, falls=False):
    piece = table.options[0].piece
    return table.commit(Ruling(placing(table.session.state, piece, [piece] if falls else [])))


def step(table):
    """Takes the first option. A piece stays up."""
    return place_offered(table) if table.options[0].physical else table.act(table.options[0])


def new_table(level_name="standard", seed=1, bots=(None, None)):
    return Table.new(GAME, level(level_name), seats_for(bots), seed)


def table_at(phase, level_name="standard", bots=(None, None), seed=1):
    table = new_table(level_name, seed, bots)
    while table.session.state.phase is not phase:
        step(table)
    return table


def about_to_stack(face=Face.UNICORN, level_name="standard", hand=None):
    """One player, an empty castle, and a star that has taken Rosalie to this kind of tile."""
    table = Table(GAME, level(level_name), [Seat("fox", hand=hand)], seed=1)
    setup = table.level.setup
    deal = Deal(setup.faces, setup.backs)
    for action in (deal, ChooseTile(0), Roll(), DieShows("star")):
        table.session.restore(action)
    table.act(ChooseTile(setup.faces.index(face)))
    return table


def with_hand(state, hand):
    return replace(state, setup=replace(state.setup, hand=hand))
